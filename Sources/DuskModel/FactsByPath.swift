import Foundation

/// The facts of an app's files of one kind. Those of a file that the cache knows are read only when asked for.
package struct FactsByPath<Facts: Sendable>: Sendable {
    /// One file. Ask for its facts on a thread with a large stack.
    package final class File: @unchecked Sendable {
        private enum State {
            case unread(@Sendable () -> Facts)
            case read(Facts)
        }

        /// A hash of its content. Zero in a run without a cache.
        package let stamp: UInt64
        private let lock: NSLock = NSLock()
        private var state: State

        package init(_ facts: Facts, stamp: UInt64 = 0) { (self.stamp, state) = (stamp, .read(facts)) }

        package init(stamp: UInt64, read: @escaping @Sendable () -> Facts) {
            (self.stamp, state) = (stamp, .unread(read))
        }

        package var facts: Facts {
            lock.withLock {
                switch state {
                case .read(let facts): return facts
                case .unread(let read):
                    let facts: Facts = read()
                    state = .read(facts)
                    return facts
                }
            }
        }
    }

    package var files: [String: File] = [:]

    package init() {}

    package subscript(path: String) -> Facts? { files[path]?.facts }

    package var keys: Dictionary<String, File>.Keys { files.keys }
    package var count: Int { files.count }

    /// Reads every file.
    package var all: [String: Facts] { files.mapValues(\.facts) }
}
