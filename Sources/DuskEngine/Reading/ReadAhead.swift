import DuskModel
import Foundation

/// Reads code on an idle core while discovery still works out which files count.
final class ReadAhead: @unchecked Sendable {
    private let reader: FileReader
    private let group: DispatchGroup = DispatchGroup()
    /// Guards the two collections.
    private let lock: NSLock = NSLock()
    private var waiting: [(key: String, value: FileKind)] = []
    private var outcomes: [String: FileReader.Outcome] = [:]

    init(_ reader: FileReader) { self.reader = reader }

    func start(on files: [String: FileKind]) {
        // Tests are seldom wanted.
        let likely = files.filter { $0.value.isCode && !$0.key.parent.pathParts.contains { $0.hasSuffix("Tests") } }
        lock.withLock { waiting = Array(likely) }
        Workers.start(in: group, stackMegabytes: 64) { [self] in
            while let (path, kind) = lock.withLock({ waiting.popLast() }) {
                let outcome: FileReader.Outcome = reader.read(path, as: kind)
                lock.withLock { outcomes[path] = outcome }
            }
        }
    }

    /// What it has read as the app's own, by absolute path.
    func stop() -> [String: FileReader.Outcome] {
        lock.withLock { waiting = [] }
        group.wait()
        return outcomes
    }
}
