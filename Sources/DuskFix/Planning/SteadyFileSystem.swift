import DuskEngine
import DuskGenerate
import DuskModel
import Foundation

/// Gives every audit of a run the same files, so that byte ranges hold even if one is saved meanwhile.
final class SteadyFileSystem: FileSystem, @unchecked Sendable {
    private let base: any FileSystem
    private let lock: NSLock = NSLock()
    private var files: [String: [UInt8]] = [:]
    private var folders: [String: [FolderEntry]] = [:]
    private var types: [String: FileType?] = [:]
    private var realPaths: [String: String] = [:]

    init(_ base: any FileSystem) { self.base = base }

    var workingDirectory: String { base.workingDirectory }

    /// The temporary files in the folders that were listed.
    var debris: [String] {
        lock.withLock { folders }.flatMap { folder, entries in
            entries.map(\.name).filter(AtomicFile.isTemporary).map(folder.child)
        }.sorted()
    }

    func type(at path: String) -> FileType? { remembering(\.types, path) { base.type(at: path) } }
    func names(in folder: String) throws(ReadFailure) -> [String] { try entries(in: folder).map(\.name) }

    func entries(in folder: String) throws(ReadFailure) -> [FolderEntry] {
        try remembering(\.folders, folder) { () throws(ReadFailure) in try base.entries(in: folder) }
    }

    func realPath(of path: String) throws(ReadFailure) -> String {
        try remembering(\.realPaths, path) { () throws(ReadFailure) in try base.realPath(of: path) }
    }

    func contents(of file: String) throws(ReadFailure) -> [UInt8] {
        try remembering(\.files, file) { () throws(ReadFailure) in try base.contents(of: file) }
    }

    private func remembering<Value, Failure>(
        _ table: ReferenceWritableKeyPath<SteadyFileSystem, [String: Value]>, _ path: String,
        _ ask: () throws(Failure) -> Value
    ) throws(Failure) -> Value {
        if let known = lock.withLock({ self[keyPath: table][path] }) { return known }
        let value: Value = try ask()
        return lock.withLock {
            // Another thread may have asked meanwhile, and both must go on with one answer.
            if let known = self[keyPath: table][path] { return known }
            self[keyPath: table].updateValue(value, forKey: path)
            return value
        }
    }
}
