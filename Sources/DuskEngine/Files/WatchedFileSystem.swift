import DuskModel
import Foundation

/// Notes every question to a file system with its answer, so that a later run can tell that nothing has changed.
final class WatchedFileSystem: FileSystem, @unchecked Sendable {
    private let base: any FileSystem
    private let lock: NSLock = NSLock()
    private var log: [Observation] = []

    init(_ base: any FileSystem) { self.base = base }

    var observations: [Observation] { lock.withLock { log } }
    var workingDirectory: String { base.workingDirectory }

    func type(at path: String) -> FileType? {
        let type: FileType? = base.type(at: path)
        lock.withLock { log.append(Observation(question: .type, path: path, answer: Observation.answer(type))) }
        return type
    }

    func names(in folder: String) throws(ReadFailure) -> [String] { try entries(in: folder).map(\.name) }

    func entries(in folder: String) throws(ReadFailure) -> [FolderEntry] {
        try noting(.entries, folder, base.entries, Observation.answer)
    }

    func contents(of file: String) throws(ReadFailure) -> [UInt8] {
        try noting(.contents, file, base.contents, Observation.answer)
    }

    func realPath(of path: String) throws(ReadFailure) -> String {
        try noting(.realPath, path, base.realPath, Observation.answer)
    }

    private func noting<Value>(
        _ question: Observation.Question, _ path: String, _ ask: (String) throws(ReadFailure) -> Value,
        _ reduce: (Value) -> UInt64
    ) throws(ReadFailure) -> Value {
        var answer: UInt64 = 0
        defer { lock.withLock { log.append(Observation(question: question, path: path, answer: answer)) } }
        do {
            let value: Value = try ask(path)
            answer = reduce(value)
            return value
        } catch {
            answer = Observation.answer(error)
            throw error
        }
    }
}
