import DuskModel

/// Brings every job that counts to a record: an earlier one if that still holds, or else from judging its scenes.
struct Hearing {
    /// A job's outcome with its scenes as the app shows them.
    private struct Showing: Sendable {
        let outcome: Evaluator.Outcome
        let scenes: [Scene]
        let basis: Basis
        let stylingBasis: Basis
    }

    private(set) var records: [JobRecord] = []
    /// What evaluation says of the whole app.
    let marks: Set<HashKey>
    /// Empty unless the options ask for them.
    private(set) var scenes: [Scene] = []
    private(set) var pairs: [JudgedPair] = []

    /// What it is done with, which takes a while to free.
    var leftovers: [any Sendable] = []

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
        let showings: [Showing] = Workers.map(open, stackMegabytes: 64) { entry in
            let outcome: Evaluator.Outcome = entry.outcome ?? pool.run(entry.job)
            let log: QuestionLog = QuestionLog(isOn: stylingStamps != nil)
            return Showing(
                outcome: outcome, scenes: styling.scenes(of: outcome, from: entry.job, log: log),
                basis: codeStamps?.basis(of: outcome.questions) ?? .none,
                stylingBasis: stylingStamps?.basis(of: log.close()) ?? .none)
        }
        let made: [JobRecord] = judge(showings, options: index.options)
        var fresh: ArraySlice<JobRecord> = made[...]
        records = standing.map { $0 ?? fresh.removeFirst() }

        leftovers = [pool, schedule.entries, showings]
        guard let memory else { return }
        memory.jobsRun = schedule.jobsRun + open.count { $0.outcome == nil }
        memory.hasNews =
            memory.hasNews || zip(open, made).contains { !$1.restsOnTheSame(as: memory.records[$0.job.key]) }
        memory.records = Dictionary(zip(schedule.entries.map(\.job.key), records)) { first, _ in first }
    }

    /// Scene by scene, so that the many scenes of one job use every core.
    private mutating func judge(_ showings: [Showing], options: AuditOptions) -> [JobRecord] {
        let all: [Scene] = showings.flatMap(\.scenes)
        let results: [(verdict: Verdict, pairs: [JudgedPair])] = Workers.map(all, stackMegabytes: 64) { scene in
            let judged: JudgedScene = JudgedScene(scene, level: options.level)
            return (Verdict(judged), options.keepsEvidence ? judged.judgedPairs : [])
        }
        if options.keepsEvidence { (scenes, pairs) = (all, results.flatMap(\.pairs)) }
        var rest: ArraySlice<Verdict> = results.map(\.verdict)[...]
        return showings.map { showing in
            defer { rest.removeFirst(showing.scenes.count) }
            return JobRecord(
                notes: showing.outcome.notes, basis: showing.basis, setsProxies: !showing.outcome.proxyPaints.isEmpty,
                verdict: Verdict(joining: Array(rest.prefix(showing.scenes.count)), claims: showing.outcome.claims),
                stylingBasis: showing.stylingBasis)
        }
    }
}
