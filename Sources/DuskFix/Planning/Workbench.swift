import DuskEngine
import DuskModel
import DuskReaders
import Foundation

/// What stays the same throughout a run: the files as they were first read, where it may write, and its palette.
final class Workbench {
    let options: FixOptions
    let paths: [String]
    let files: SteadyFileSystem
    let artwork: ArtworkMemory = ArtworkMemory()
    let palette: Palette
    let homes: PaletteHomes = PaletteHomes()
    private var engine: Engine
    private var newSets: [String: [UInt8]] = [:]
    private var styles: [ColorInventory.Folder: [[Int]: SetStyle]] = [:]
    private var manifests: [String: [DuskModel.Expression]] = [:]

    init(engine: Engine, paths: [String], options: FixOptions) {
        (self.engine, self.paths, self.options) = (engine, paths, options)
        (files, palette) = (SteadyFileSystem(engine.fileSystem), Palette(wishes: options.wishes))
        self.engine.memory = RunMemory()
        self.engine.options.keepsEvidence = true
        self.engine.options.judgesReplacedColors = options.adopts && options.allowsUnsafe
        self.engine.options.assumesAdaptive = engine.options.assumesAdaptive || options.adopts
        self.engine.analyze = { [artwork] facts, options, source, memory in
            engine.analyze(facts, options, artwork.remembering(source), memory)
        }
    }

    /// The paths of the color sets that this run has proposed.
    var createdSets: Dictionary<String, [UInt8]>.Keys { newSets.keys }

    func draft(overlay: [String: [UInt8]]) throws(EngineError) -> Draft {
        var engine: Engine = engine
        engine.fileSystem = overlay.isEmpty ? files : OverlayFileSystem(overlay, over: files)
        let app: App = try engine.read(paths: paths)
        return Draft(bench: self, overlay: overlay, app: app, engine: engine)
    }

    /// False when another color has been proposed for the path.
    func claim(_ set: String, for bytes: [UInt8]) -> Bool {
        if newSets[set] == nil { newSets[set] = bytes }
        return newSets[set] == bytes
    }

    /// As it was before the run's own uses could sway it.
    func style(in folder: ColorInventory.Folder, for deployment: Deployment, of draft: Draft) throws -> SetStyle {
        let style: SetStyle =
            try styles[folder]?[deployment.targetNumbers] ?? SetStyle(in: folder, for: deployment, in: draft)
        styles[folder, default: [:]][deployment.targetNumbers] = style
        return style
    }

    func expressions(inManifest path: String, of draft: Draft) throws -> [DuskModel.Expression] {
        let all =
            try manifests[path]
            ?? SwiftReader.read(draft.text(of: path).bytes).members.flatMap { Node.statement($0.statement).descendants }
            .compactMap(\.expression)
        manifests[path] = all
        return all
    }
}

/// Measures each image once in a run. No fix changes an image that exists.
final class ArtworkMemory: @unchecked Sendable {
    private struct Source: ArtworkSource {
        let memory: ArtworkMemory
        let base: any ArtworkSource

        func artwork(at paths: [String]) -> [String: Artwork] {
            let measured: [String: Artwork] = base.artwork(at: paths.filter { memory[$0] == nil })
            return memory.lock.withLock {
                memory.known.merge(measured) { $1 }
                return memory.known
            }
        }
    }

    private let lock: NSLock = NSLock()
    private var known: [String: Artwork] = [:]
    private var latest: (any ArtworkSource)?

    subscript(path: String) -> Artwork? { lock.withLock { known[path] } }

    func remembering(_ base: any ArtworkSource) -> any ArtworkSource {
        lock.withLock { latest = base }
        return Source(memory: self, base: base)
    }

    /// For an image that no rule may have looked at.
    func measuring(_ path: String) -> Artwork? {
        self[path] ?? lock.withLock { latest }.flatMap { Source(memory: self, base: $0).artwork(at: [path])[path] }
    }
}
