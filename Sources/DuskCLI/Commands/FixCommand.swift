import DuskEngine
import DuskFix
import DuskModel
import DuskReport
import Foundation

/// `dusk fix`.
enum FixCommand {
    private static let write: Option = Option(name: "--write", summary: "Apply the changes instead of printing a diff.")
    private static let rule: Option = Option(
        name: "--rule", value: .text("NAME", offering: RulesCommand.names),
        summary: "Fix only this rule's findings. May be repeated.")
    private static let planFile: Option = Option(
        name: "--plan", value: .path, summary: "Write the proposed palette to this file, for a designer to edit.")

    static let command: Command = Command(
        name: "fix", operands: "[PATH...]", summary: "Fix what check finds, and leave light as it is.",
        details: """
            Prints a diff, the contrast before and after each change, and what it cannot fix. Only --write changes files.
            The exit status is 0 when the fixes leave no error, 1 when they do, and 2 when dusk could not do its job.
            """,
        options: [
            write, FixRequest.unsafe, rule, FixRequest.preferSystem, FixRequest.adopt, planFile, FixRequest.fromPlan,
        ] + Session.options, run: run)

    private static func run(_ arguments: Arguments, in context: Context) throws -> ExitCode {
        try arguments.allowOne(of: planFile, write)
        let request = try FixRequest(arguments, in: context)
        var plan: FixPlan = try makePlan(request, arguments, in: context)
        if arguments.has(write) {
            if !plan.debris.isEmpty {
                try plan.recover()
                plan = try makePlan(request, arguments, in: context)
            }
            try plan.write(to: context.engine.fileSystem)
        } else if !plan.files.isEmpty {
            let lines: [[UInt8]] = plan.files.flatMap(\.diff).map {
                context.output.isStyled ? Array(styled(String(decoding: $0, as: UTF8.self)).utf8) : $0
            }
            context.output.writeBytes(Array((lines + [[], []]).joined(separator: [0x0A])))
        }
        let lines: [String] =
            plan.changes.flatMap(describe) + plan.leftovers.flatMap(describe) + plan.palette.map(describe)
            + plan.heldLight.map { "\($0.location.path):\($0.location.line): stays light: \($0.subject)" }
        context.output.write(lines.map { $0.printable + "\n" }.joined())
        context.errors.write(Summary.unreadable(plan.before.coverage.unreadable))
        for wish in request.options.wishes where !plan.palette.contains(where: { $0.id == wish.id }) {
            context.errors.write("dusk: no change uses the plan's color '\(wish.name.printable)'\n")
        }
        if let path = arguments[planFile] {
            try save(PalettePlan(colors: plan.palette, flags: request.flags), to: path, arguments, in: context)
        }
        context.errors.write(summary(of: plan, isWritten: arguments.has(write)) + Summary.setAside(plan.before))
        return plan.leftovers.contains { $0.finding.severity == .error } ? .foundFaults : .passed
    }

    private static func makePlan(_ request: FixRequest, _ arguments: Arguments, in context: Context) throws -> FixPlan {
        var options: FixOptions = request.options
        options.rules = Set(try arguments.all(rule).map { try RulesCommand.rule(named: $0).name })
        return try Session.run(arguments, in: context, assumesAdaptive: options.adopts) { try $0.plan(options) }
    }

    /// A file that is there may hold a designer's work, which only a plan made from it keeps.
    private static func save(_ plan: PalettePlan, to path: String, _ arguments: Arguments, in context: Context) throws {
        let disk: any FileSystem = context.engine.fileSystem
        let (file, bytes) = (disk.absolute(path), try plan.bytes())
        if disk.type(at: file) == .file, arguments[FixRequest.fromPlan].map(disk.absolute) != file,
            try ![bytes, []].contains(disk.contents(of: file))
        {
            throw Failure("\(path.printable) exists; remove it, or keep its edits with --from-plan")
        }
        try context.write(bytes, to: path)
        context.errors.write("Wrote \(plan.colors.count.counting("color")) to \(path.printable).\n")
    }

    private static func describe(_ color: PalettePlan.Color) -> String {
        "palette: \(color.name) is \(color.light.hexString) in light and \(color.dark.hexString) in dark, \(color.uses.count.counting("use"))"
    }

    private static func styled(_ line: String) -> String {
        let code: String =
            line.hasPrefix("+++ ") || line.hasPrefix("--- ")
            ? "1" : ["+": "32", "-": "31", "@": "36"][line.first] ?? "0"
        let cells: [Substring] = line.dropLast(line.last == "\r" ? 1 : 0).split(
            separator: "\t", omittingEmptySubsequences: false)
        return "\u{1B}[\(code)m\(cells.map { String($0).printable }.joined(separator: "\t"))\u{1B}[0m"
    }

    private static func heading(_ finding: Finding, _ kind: String, _ text: String) -> String {
        "\(finding.location.path):\(finding.location.line):\(finding.location.column): \(kind): \(text) [\(finding.rule)]"
    }

    private static func describe(_ change: FixPlan.Change) -> [String] {
        let ratios: [String] = Appearance.allCases.compactMap { appearance in
            guard let old = change.before[appearance], let new = change.after[appearance] else { return nil }
            return "\(appearance.title) " + String(format: "%.2f:1 -> %.2f:1", old.ratio, new.ratio)
        }
        var details: [String] = ratios.isEmpty ? [] : [ratios.joined(separator: ", ")]
        if change.changesLight {
            let looks: [String] = [change.before[.light], change.after[.light]].compactMap { sample in
                sample.map { "\($0.foreground.hexString) on \($0.background.hexString)" }
            }
            details.append(
                Set(looks).count == 2 ? "light changes from \(looks[0]) to \(looks[1])" : "light changes too")
        }
        details += change.companions.map { "with \($0)" } + (change.risk.map { ["look at it: \($0)"] } ?? [])
        return [heading(change.finding, "\(change.safety.rawValue) fix", change.description)]
            + details.map { "  \($0)" }
    }

    private static func describe(_ leftover: FixPlan.Leftover) -> [String] {
        [heading(leftover.finding, "not fixed", leftover.finding.message), "  \(leftover.reason)"]
    }

    private static func summary(of plan: FixPlan, isWritten: Bool) -> String {
        let shares: [String] = [Severity.error, .warning].map { severity in
            let fixed: Int = plan.changes.count { $0.finding.severity == severity }
            let total: Int = fixed + plan.leftovers.count { $0.finding.severity == severity }
            return "\(fixed) of \(total.counting(severity.rawValue))"
        }
        let files: String = plan.files.count.counting("file")
        let tally = "\(shares[0]) and \(shares[1])"
        guard !plan.files.isEmpty else {
            return plan.leftovers.isEmpty ? "Nothing to fix.\n" : "Can fix \(tally). No file changes.\n"
        }
        return isWritten
            ? "Fixed \(tally) in \(files).\n" : "Would fix \(tally) in \(files). Run with --write to apply.\n"
    }
}
