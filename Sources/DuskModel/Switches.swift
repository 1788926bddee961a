/// The heuristics that a debugging run does without, by name. `Workers` hands them on to its threads.
@usableFromInline
package enum Switches {
    private static let names: TaskLocal<Set<String>> = TaskLocal(wrappedValue: [])

    /// Spares an ordinary run from asking the thread. One that reads a stale false has no switches of its own.
    @usableFromInline nonisolated(unsafe) package private(set) static var wereUsed: Bool = false

    package static var off: Set<String> { names.get() }

    package static func turningOff<Output>(_ off: Set<String>, _ work: () -> Output) -> Output {
        if off.isEmpty { return work() }
        wereUsed = true
        return names.withValue(off, operation: work)
    }
}
