import DuskEngine
import DuskModel
import Foundation

/// What stays the same throughout a run: the files as they were first read, and where it may write.
final class Workbench {
    let options: FixOptions
    let paths: [String]
    let files: any FileSystem
    let artwork: ArtworkMemory = ArtworkMemory()
    private var engine: Engine

    init(engine: Engine, paths: [String], options: FixOptions) {
        (self.engine, self.paths, self.options) = (engine, paths, options)
        files = SteadyFileSystem(engine.fileSystem)
        self.engine.options.keepsEvidence = true
        self.engine.options.assumesAdaptive = engine.options.assumesAdaptive || options.adopts
        self.engine.analyze = { [artwork] facts, options, source, memory in
            engine.analyze(facts, options, artwork.remembering(source), memory)
        }
    }

    func draft(overlay: [String: [UInt8]]) throws(EngineError) -> Draft {
        var engine: Engine = engine
        engine.fileSystem = overlay.isEmpty ? files : OverlayFileSystem(overlay, over: files)
        let app: App = try engine.read(paths: paths)
        return Draft(bench: self, overlay: overlay, app: app, engine: engine)
    }
}

/// Gives every audit of a run the same bytes, so that byte ranges hold even if a file is saved meanwhile.
private final class SteadyFileSystem: FileSystem, @unchecked Sendable {
    private let base: any FileSystem
    private let lock: NSLock = NSLock()
    private var known: [String: [UInt8]] = [:]

    init(_ base: any FileSystem) { self.base = base }

    var workingDirectory: String { base.workingDirectory }
    func type(at path: String) -> FileType? { base.type(at: path) }
    func names(in folder: String) throws(ReadFailure) -> [String] { try base.names(in: folder) }
    func realPath(of path: String) throws(ReadFailure) -> String { try base.realPath(of: path) }

    func contents(of file: String) throws(ReadFailure) -> [UInt8] {
        if let bytes = lock.withLock({ known[file] }) { return bytes }
        let bytes: [UInt8] = try base.contents(of: file)
        lock.withLock { known[file] = bytes }
        return bytes
    }
}

/// Measures each image once in a run. No fix changes pixels.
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

    subscript(path: String) -> Artwork? { lock.withLock { known[path] } }

    func remembering(_ base: any ArtworkSource) -> any ArtworkSource { Source(memory: self, base: base) }
}
