import DuskModel
import Foundation

/// Reads code on an idle core while discovery still works out which files count.
final class ReadAhead: @unchecked Sendable {
    private let reader: FileReader
    private let group: DispatchGroup = DispatchGroup()
    /// Guards what follows.
    private let lock: NSLock = NSLock()
    private var waiting: [(key: String, value: FileKind)] = []
    private var current: String?
    private var outcomes: [String: FileReader.Outcome] = [:]

    init(_ reader: FileReader) { self.reader = reader }

    func start(on files: [String: FileKind]) {
        // Tests are seldom wanted.
        let likely = files.filter { $0.value.isCode && !$0.key.parent.pathParts.contains { $0.hasSuffix("Tests") } }
        lock.withLock { waiting = Array(likely) }
        Workers.start(in: group, stackMegabytes: 64) { [self] in
            while let (path, kind) = next() {
                let outcome: FileReader.Outcome = reader.read(path, as: kind)
                lock.withLock { outcomes[path] = outcome }
            }
        }
    }

    /// It starts on no further file.
    func stop() { lock.withLock { waiting = [] } }

    /// A file of the app's own, by its absolute path. Ask only after `stop`.
    func outcome(at path: String) -> FileReader.Outcome? {
        if lock.withLock({ current == path }) { group.wait() }
        return lock.withLock { outcomes[path] }
    }

    private func next() -> (String, FileKind)? {
        lock.withLock {
            current = waiting.last?.key
            return waiting.popLast()
        }
    }
}
