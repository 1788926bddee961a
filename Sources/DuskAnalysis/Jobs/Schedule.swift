import DuskModel
import Foundation

/// Finds the jobs that count, and recalls or runs each.
///
/// A job counts unless an earlier one that counts has covered its subject. Threads run ahead of that order and may run
/// a job in vain, so the choice is the same on any number of cores.
struct Schedule {
    /// A job that counts.
    struct Entry: Sendable {
        let job: Job
        /// From an earlier run, and still true of the code.
        var record: JobRecord?
        var outcome: Evaluator.Outcome?

        var notes: Notes { outcome?.notes ?? record?.notes ?? Notes() }
    }

    private(set) var entries: [Entry] = []
    private(set) var jobsRun: Int = 0

    /// `holds` says whether what a record was worked out from is unchanged.
    init(jobs: [Job], records: [HashKey: JobRecord], pool: EvaluatorPool, holds: (Basis) -> Bool) {
        var known: [HashKey: Entry] = [:]
        while true {
            var (covered, missing): (Set<HashKey>, [Job]) = ([], [])
            entries = []
            for job in jobs where !covered.contains(job.subject) {
                let record: JobRecord? = records[job.key]
                if known[job.key] == nil, let record, !record.setsProxies, holds(record.basis) {
                    known[job.key] = Entry(job: job, record: record)
                }
                if let entry = known[job.key] { entries.append(entry) } else { missing.append(job) }
                // Until it has run again, a job is expected to cover what it did before.
                covered.formUnion(known[job.key]?.notes.covered ?? record?.notes.covered ?? [])
            }
            if missing.isEmpty { return }
            for (job, outcome) in zip(missing, Self.run(missing, in: pool)) where outcome != nil {
                known[job.key] = Entry(job: job, outcome: outcome)
                jobsRun += 1
            }
        }
    }

    /// Leaves out the jobs that turn out to be covered while they wait, but never the first.
    private static func run(_ jobs: [Job], in pool: EvaluatorPool) -> [Evaluator.Outcome?] {
        let covered: SharedKeys = SharedKeys()
        return Workers.map(Array(jobs.indices), stackMegabytes: 64) { position in
            guard position == 0 || !covered.contains(jobs[position].subject) else { return nil }
            let outcome: Evaluator.Outcome = pool.run(jobs[position])
            covered.add(outcome.notes.covered)
            return outcome
        }
    }

    private final class SharedKeys: @unchecked Sendable {
        private let lock: NSLock = NSLock()
        private var keys: Set<HashKey> = []

        func contains(_ key: HashKey) -> Bool { lock.withLock { keys.contains(key) } }
        func add(_ more: [HashKey]) { lock.withLock { keys.formUnion(more) } }
    }
}
