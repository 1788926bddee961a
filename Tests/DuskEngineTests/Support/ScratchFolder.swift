import DuskEngine
import Foundation
import Testing

/// An empty folder that lasts as long as this object.
final class ScratchFolder: Sendable {
    let path: String

    init() throws {
        path = try DiskFileSystem().realPath(of: NSTemporaryDirectory()) + "/dusk-\(UUID())"
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    deinit { #expect(throws: Never.self) { try FileManager.default.removeItem(atPath: self.path) } }

    func url(_ name: String) -> URL { URL(fileURLWithPath: "\(path)/\(name)") }

    /// The entries of a cache that are under one of its folders.
    func cacheEntries(in name: String) throws -> [URL] {
        try FileManager.default.subpathsOfDirectory(atPath: path).filter { $0.hasPrefix(name + "/") }.map(url)
            .filter { $0.lastPathComponent.count == 32 }
    }
}
