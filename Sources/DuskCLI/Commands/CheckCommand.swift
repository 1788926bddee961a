import DuskEngine
import DuskFix
import DuskModel
import DuskReport

/// `dusk check`.
enum CheckCommand {
    private static let format: Option = Option(
        name: "--format", value: .choice(FindingsFormat.allCases.map(\.rawValue)),
        summary: "How to print findings. The default is text.")
    private static let output: Option = Option(
        name: "--output", value: .path, summary: "Write the findings to this file.")
    private static let strict: Option = Option(name: "--strict", summary: "Fail on warnings too.")
    private static let quiet: Option = Option(name: "--quiet", summary: "Leave out the summary.")
    private static let fixes: Option = FixPolicy.option(for: "SARIF and Markdown carry the safe fixes", isLimited: true)
    private static let writeBaseline: Option = Option(
        name: "--write-baseline", value: .path, summary: "Record the errors and warnings as known, and pass.")

    static let command: Command = Command(
        name: "check", operands: "[PATH...]", summary: "Find what is unreadable or glaring in dark or light.",
        details: """
            A path is a folder, an .xcodeproj, an .xcworkspace or a file. The default is the current folder.
            The exit status is 0 without errors, 1 with errors, and 2 when dusk could not do its job.
            """,
        options: [
            format, output, strict, .verbose, quiet, Session.assumeAdaptive, Session.level, Session.without, fixes,
            writeBaseline,
        ]
            + Session.options, run: run)

    private static func run(_ arguments: Arguments, in context: Context) throws -> ExitCode {
        try arguments.allowOne(of: .verbose, quiet)
        if let path = arguments[writeBaseline] { return try record(to: path, arguments, in: context) }
        let form: FindingsFormat = arguments[format].flatMap(FindingsFormat.init) ?? .text
        let (audit, plan, isStrict): (Audit, FixPlan?, Bool) = try Session.run(arguments, in: context) {
            var kept: [any Sendable] = []
            // The command does not wait for the app's code to be freed.
            defer { Workers.discard(&kept, stackMegabytes: 64) }
            let app: App = try $0.engine.read(paths: $0.paths)
            kept = [app]
            let isStrict: Bool = arguments.has(strict) || $0.engine.configuration.isStrict
            guard form.showsFixes, FixPolicy(arguments[fixes]).plans(for: app) else {
                return (try $0.audit(app), nil, isStrict)
            }
            var options = FixOptions()
            options.listsReplacements = form == .sarif
            let plan: FixPlan = try $0.plan(options)
            return (plan.before, plan, isStrict)
        }
        let isStyled = context.output.isStyled && !arguments.has(output)
        let report = try form.report(audit, plan: plan, arguments, isStyled: isStyled, in: context)
        try context.deliver(report, to: arguments[output])
        let summary: String =
            arguments.has(quiet)
            ? Summary.unreadable(audit.coverage.unreadable)
            : Summary.text(for: audit, isVerbose: arguments.has(.verbose))
        context.errors.write(form == .github ? GitHubReport.inert(summary) : summary)
        return audit.findings.contains { $0.severity >= (isStrict ? .warning : .error) } ? .foundFaults : .passed
    }

    private static func record(to path: String, _ arguments: Arguments, in context: Context) throws -> ExitCode {
        for other in [Session.since, format, output] { try arguments.allowOne(of: writeBaseline, other) }
        let disk: any FileSystem = context.engine.fileSystem
        try Baseline.checkReplaceable(at: path, in: disk)
        let (app, audit): (App, Audit) = try Session.run(arguments, in: context, readsBaseline: false) {
            let app: App = try $0.engine.read(paths: $0.paths)
            return (app, $0.engine.audit(app))
        }
        var baseline: Baseline = try Baseline(of: audit.findings.filter { $0.severity != .note }, in: disk)
        // One that is absent or damaged has nothing to keep.
        if case .success(let earlier) = Result(catching: { try Baseline.read(at: path, in: disk) }) {
            baseline = baseline.keeping(from: earlier, outside: app, in: disk)
        }
        try context.write(try baseline.bytes(at: disk.absolute(path), in: disk), to: path)
        let outcome: String = "Wrote \(baseline.count.counting("finding")) to \(path.printable).\n"
        context.errors.write(
            arguments.has(quiet)
                ? Summary.unreadable(audit.coverage.unreadable)
                : Summary.text(for: audit, isVerbose: arguments.has(.verbose)) + outcome)
        return .passed
    }
}
