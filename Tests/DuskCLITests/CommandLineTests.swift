import DuskEngine
import DuskModel
import Foundation
import Testing

@testable import DuskCLI

@Suite struct CommandLineTests {
    /// An engine whose one finding repeats the options that reached the analysis.
    private func engine(reporting severity: Severity) -> Engine {
        var engine = Engine(files: ["A.swift": "let tint = 1", "Pods/B.swift": ""])
        engine.analyze = { _, options, _, _ in
            var audit = Audit()
            let message = "\(options.assumesAdaptive) \(options.level?.rawValue ?? "none")"
            let place = Location(path: "A.swift", column: 5)
            audit.findings = [Finding(rule: "echo", severity: severity, message: message, location: place)]
            return audit
        }
        return engine
    }

    @Test(arguments: [(Severity.error, 1, 1), (.warning, 0, 1), (.note, 0, 0)] as [(Severity, Int32, Int32)])
    func exitStatusFollowsSeverity(severity: Severity, plain: Int32, strict: Int32) {
        #expect(Run("check", engine: engine(reporting: severity)).status == plain)
        #expect(Run("check --strict --verbose", engine: engine(reporting: severity)).status == strict)
    }

    @Test func optionsReachTheAnalysis() {
        let run = Run("check --level=AAA --assume-adaptive -- A.swift", engine: engine(reporting: .error))
        #expect(run.output == "A.swift:1:5: error: true aaa [echo]\n")
        #expect(run.errors == "1 error, 0 warnings.\nRead 1 file and found no color use to judge.\n")
    }

    @Test(arguments: ["text", "json"])
    func notesAndSkipsNeedVerbose(format: String) {
        let quiet = Run("check --format \(format)", engine: engine(reporting: .note))
        #expect(!quiet.output.contains("echo"))
        #expect(quiet.errors.hasPrefix("0 errors, 0 warnings, 1 note (see --verbose).\n"))
        let verbose = Run("check --verbose --format \(format)", engine: engine(reporting: .note))
        #expect(verbose.output.contains("echo"))
        #expect(verbose.errors.hasPrefix("skipped Pods: dependencies\n"))
    }

    @Test func aTerminalGetsTheSourceLine() {
        #expect(Run("check", engine: engine(reporting: .error), isStyled: true).output.contains("let tint = 1"))
    }

    @Test(arguments: [
        ("chekc", "unknown command 'chekc'; did you mean 'check'?"),
        ("--verison", "unknown option '--verison'; did you mean '--version'?"),
        ("check --stirct", "unknown option '--stirct'; did you mean '--strict'?"),
        ("check -v", "unknown option '-v'; did you mean '--verbose'?"),
        ("check --format jsno", "unknown --format value 'jsno'; did you mean 'json'?"),
        ("check --level strongest", "unknown --level value 'strongest'; expected one of: aa, aaa"),
        ("check --level", "--level needs a value: aa or aaa"),
        ("check --strict=no", "--strict takes no value"),
        ("check Gone\u{1B}", "cannot read 'Gone\\u{1B}': no such file or directory"),
    ])
    func aBadCommandLineFails(line: String, message: String) {
        let run = Run(line)
        #expect((run.status, run.output) == (2, ""))
        #expect(run.errors.split(separator: "\n").first == "dusk: \(message)")
    }

    @Test func failsWhenNoFileCanBeRead() {
        let run = Run("check", engine: Engine(files: ["A.xib": ""]))
        #expect(run.status == 2)
        #expect(
            run.errors == """
                A.xib:1: could not read: the file is empty
                dusk: nothing to check in '.': no file could be read

                """)
    }

    @Test func helpAndTheManualCoverEveryCommandAndOption() throws {
        let manual = try String(
            contentsOf: URL(fileURLWithPath: #filePath + "/../../../docs/commands.md").standardized, encoding: .utf8)
        for command in Dusk.commands {
            #expect(Run("--help").output.contains(command.summary))
            #expect(Run("\(command.name) --help").output == command.help)
            #expect(Run("help \(command.name)").output == command.help)
            #expect(manual.contains("## dusk \(command.name)\n"))
            for option in command.options { #expect(manual.contains("`\(option.name)")) }
        }
        #expect(Run("--version").output == "dusk \(Dusk.version)\n")
        #expect(Run("").status == 2)
    }

    @Test func rulesListsEachRuleAndRejectsOthers() {
        #expect(
            Run("rules").output.split(separator: "\n").map { String($0.prefix { $0 != " " }) }
                == Engine.rules.map(\.name))
        #expect(Run("rules no-such-rule").status == 2)
    }

    @Test func styleNeedsATerminalThatAllowsIt() {
        #expect(Channel.allowsStyle(isTerminal: true, environment: ["NO_COLOR": ""]))
        #expect(!Channel.allowsStyle(isTerminal: false, environment: [:]))
        #expect(!Channel.allowsStyle(isTerminal: true, environment: ["NO_COLOR": "1"]))
        #expect(!Channel.allowsStyle(isTerminal: true, environment: ["TERM": "dumb"]))
    }

    @Test(arguments: [(true, "\r\u{1B}[KReading file 3 of 9\r\u{1B}[K"), (false, "")])
    func progressShowsOnlyInATerminalAndErasesItself(isStyled: Bool, expected: String) {
        let recorder = Recorder()
        let line = ProgressLine(on: recorder.channel(isStyled: isStyled), delay: -1)
        line.show(.reading(3, of: 9))
        line.clear()
        #expect(recorder.text == expected)
    }
}
