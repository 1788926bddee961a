import DuskModel

/// Brings every job that counts to a record: an earlier one if that still holds, or else from judging its scenes.
struct Hearing {
    private struct Result: Sendable {
        let record: JobRecord
        let scenes: [Scene]
        let pairs: [JudgedPair]
    }

    private(set) var records: [JobRecord] = []
    /// What evaluation says of the whole app.
    let marks: Set<HashKey>
    /// Empty unless the options ask for them.
    private(set) var scenes: [Scene] = []
    private(set) var pairs: [JudgedPair] = []

    init(_ index: ProjectIndex, memory: AnalysisMemory?) {
        let pool: EvaluatorPool = EvaluatorPool(index, keepsLog: memory != nil)
        let (jobs, codeStamps): ([Job], Stamps?) = Workers.both(stackMegabytes: 64) {
            Agenda(index).jobs
        } and: {
            memory == nil ? nil : Stamps(of: index)
        }
        let schedule: Schedule = Schedule(jobs: jobs, records: memory?.records ?? [:], pool: pool) {
            codeStamps?.uphold($0) ?? false
        }
        let styling: AppWideStyling = AppWideStyling(schedule.entries, in: index)
        let stylingStamps: Stamps? = codeStamps.map { styling.stamps(of: schedule.entries, given: $0) }
        marks = styling.marks

        let standing: [JobRecord?] = schedule.entries.map { entry in
            entry.record.flatMap { stylingStamps?.uphold($0.stylingBasis) == true ? $0 : nil }
        }
        let open: [Schedule.Entry] = zip(schedule.entries, standing).filter { $1 == nil }.map(\.0)
        let results: [Result] = Workers.map(open, stackMegabytes: 64) { entry in
            let outcome: Evaluator.Outcome = entry.outcome ?? pool.run(entry.job)
            let log: QuestionLog = QuestionLog(isOn: stylingStamps != nil)
            let scenes: [Scene] = styling.scenes(of: outcome, from: entry.job, log: log)
            let judged: [JudgedScene] = scenes.map { JudgedScene($0, level: index.options.level) }
            let record: JobRecord = JobRecord(
                notes: outcome.notes, basis: codeStamps?.basis(of: outcome.questions) ?? .none,
                setsProxies: !outcome.proxyPaints.isEmpty, verdict: Verdict(judged, claims: outcome.claims),
                stylingBasis: stylingStamps?.basis(of: log.close()) ?? .none)
            let keeps: Bool = index.options.keepsEvidence
            return Result(
                record: record, scenes: keeps ? scenes : [], pairs: keeps ? judged.flatMap(\.judgedPairs) : [])
        }
        var fresh: ArraySlice<Result> = results[...]
        records = standing.map { $0 ?? fresh.removeFirst().record }
        (scenes, pairs) = (results.flatMap(\.scenes), results.flatMap(\.pairs))

        guard let memory else { return }
        memory.jobsRun = schedule.jobsRun + open.count { $0.outcome == nil }
        memory.hasNews =
            memory.hasNews || zip(open, results).contains { !$1.record.restsOnTheSame(as: memory.records[$0.job.key]) }
        memory.records = Dictionary(zip(schedule.entries.map(\.job.key), records)) { first, _ in first }
    }
}
