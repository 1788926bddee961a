import Foundation

/// Runs work on threads of its own. Parsing and evaluation recurse too deeply for the stacks of Dispatch and tasks.
package enum Workers {
    private static let cores: Int = ProcessInfo.processInfo.activeProcessorCount

    /// Some for each core, or fewer under `ulimit -v`: each reserves far more addresses than it fills.
    private static func threadCount(perCore: Int) -> Int {
        #if canImport(Glibc)
            let resource: __rlimit_resource_t = __rlimit_resource_t(RLIMIT_AS.rawValue)
        #else
            let resource: Int32 = RLIMIT_AS
        #endif
        var limit: rlimit = rlimit(rlim_cur: .max, rlim_max: .max)
        getrlimit(resource, &limit)
        return min(cores * perCore, max(1, Int(limit.rlim_cur / (512 << 20))))
    }

    /// Transforms the items on all cores, and keeps their order.
    ///
    /// With several threads for each core, a slow item among a few does not start last and finish alone.
    package static func map<Item: Sendable, Output: Sendable>(
        _ items: [Item], stackMegabytes: Int, perCore: Int = 1, _ transform: @escaping @Sendable (Item) -> Output
    ) -> [Output] {
        let board: Board<Output> = Board(count: items.count)
        let group = DispatchGroup()
        for _ in 0..<min(items.count, threadCount(perCore: perCore)) {
            start(in: group, stackMegabytes: stackMegabytes) {
                while let index = board.claim() { board.finish(index, with: transform(items[index])) }
            }
        }
        group.wait()
        return board.outputs.compactMap { $0 }
    }

    package static func run<Output: Sendable>(stackMegabytes: Int, _ work: @escaping @Sendable () -> Output) -> Output {
        map([work], stackMegabytes: stackMegabytes) { $0() }[0]
    }

    /// Runs the first on the calling thread, and the second beside it.
    package static func both<First, Second: Sendable>(
        stackMegabytes: Int, _ first: () -> First, and second: @escaping @Sendable () -> Second
    ) -> (First, Second) {
        let board: Board<Second> = Board(count: 1)
        let group = DispatchGroup()
        start(in: group, stackMegabytes: stackMegabytes) { board.finish(0, with: second()) }
        let own: First = first()
        group.wait()
        return (own, board.outputs.compactMap { $0 }[0])
    }

    /// Frees large values on another thread, for which nothing waits.
    package static func discard(_ values: inout [any Sendable], stackMegabytes: Int) {
        let board: Board<[any Sendable]> = Board(count: 1)
        board.finish(0, with: values)
        values = []
        start(in: DispatchGroup(), stackMegabytes: stackMegabytes) { board.finish(0, with: []) }
    }

    /// Runs work beside the calling thread, which can wait for the group.
    package static func start(in group: DispatchGroup, stackMegabytes: Int, _ work: @escaping @Sendable () -> Void) {
        group.enter()
        let off: Set<String> = Switches.off
        let thread = Thread {
            Switches.turningOff(off, work)
            group.leave()
        }
        thread.stackSize = stackMegabytes << 20
        thread.start()
    }

    /// Hands out indices and collects their outputs, under a lock.
    private final class Board<Output>: @unchecked Sendable {
        private let lock: NSLock = NSLock()
        private var next: Int = 0
        private(set) var outputs: [Output?]

        init(count: Int) {
            outputs = Array(repeating: nil, count: count)
        }

        func claim() -> Int? {
            lock.withLock {
                next += 1
                return next <= outputs.count ? next - 1 : nil
            }
        }

        func finish(_ index: Int, with output: Output) {
            lock.withLock { outputs[index] = output }
        }
    }
}
