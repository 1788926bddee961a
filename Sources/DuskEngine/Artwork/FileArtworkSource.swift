import DuskModel
import DuskReaders
import Foundation

/// Measures image files in parallel. A file is measured once; one that failed is tried again.
package final class FileArtworkSource: ArtworkSource, @unchecked Sendable {
    private typealias Outcome = Result<Artwork, ReadFailure>

    private let fileSystem: any FileSystem
    private let rasterizer: any Rasterizer
    private let cache: FactsCache?
    /// Guards the two collections.
    private let lock: NSLock = NSLock()
    private var measured: [String: Artwork] = [:]
    private var failures: [String: ReadFailure] = [:]

    package init(fileSystem: any FileSystem, rasterizer: any Rasterizer = ToolRasterizer(), cache: FactsCache? = nil) {
        (self.fileSystem, self.rasterizer, self.cache) = (fileSystem, rasterizer, cache)
    }

    /// The files that were asked for and could not be measured, in order of path.
    package var gaps: [Coverage.Gap] {
        lock.withLock { failures.map { Coverage.Gap(path: $0.key, reason: $0.value.cause) } }
            .sorted(by: Coverage.Gap.precedes)
    }

    package func artwork(at paths: [String]) -> [String: Artwork] {
        let wanted: Set<String> = Set(paths)
        let missing: [String] = lock.withLock { wanted.filter { measured[$0] == nil }.sorted() }
        let tools: String =
            cache == nil || missing.isEmpty ? "" : VectorFormat.allCases.map(rasterizer.edition).joined(separator: ",")
        let outcomes: [Outcome] = Workers.map(missing, stackMegabytes: 8, perCore: 2) { path in
            Result { () throws(ReadFailure) in try self.read(path, tools: tools) }
        }
        return lock.withLock {
            for (path, outcome) in zip(missing, outcomes) {
                switch outcome {
                case .success(let artwork): (measured[path], failures[path]) = (artwork, nil)
                case .failure(let failure): failures[path] = failure
                }
            }
            return measured.filter { wanted.contains($0.key) }
        }
    }

    private func read(_ path: String, tools: String) throws(ReadFailure) -> Artwork {
        let bytes: [UInt8] = try fileSystem.image(at: path)
        let format: ImageFormat? = ImageFormat(bytes, at: path)
        let name: String = format?.rawValue ?? path.fileExtension.uppercased()
        let reader = "\(name) \(tools)"
        if let known = cache?.artwork(of: bytes, reader: reader) { return known }
        let artwork: Artwork = try measure(bytes, as: format, named: name)
        cache?.remember(artwork, of: bytes, reader: reader)
        return artwork
    }

    private func measure(_ bytes: [UInt8], as format: ImageFormat?, named name: String) throws(ReadFailure) -> Artwork {
        switch format {
        case .png: return try ImageReader.read(bytes)
        case .pdf: return try rasterizer.artwork(of: bytes, format: .pdf)
        case .svg: return try rasterizer.artwork(of: bytes, format: .svg)
        case .jpeg, .heic:
            var photograph = Artwork()
            photograph.isPhotographic = true
            return photograph
        default: throw ReadFailure(cause: "\(name) images are not measured; PNG, PDF and SVG are")
        }
    }
}
