import DuskModel
import Testing

@testable import DuskEngine

struct BaselineTests {
    private func card(_ lines: [String]) -> String {
        "import SwiftUI\nstruct Card: View { var body: some View { List {\n\(lines.joined(separator: "\n"))\n} } }"
    }

    private func text(_ words: String, _ color: String = "Color.black") -> String {
        #"Text("\#(words)").foregroundStyle(\#(color))"#
    }

    private func written(_ files: [String: String]) throws -> String {
        let engine = Engine(files: files)
        let baseline = try Baseline(of: engine.audit(paths: []).findings, in: engine.fileSystem)
        return String(decoding: try baseline.bytes(at: "/app/ci/known.json", in: engine.fileSystem), as: UTF8.self)
    }

    /// The lines of the new findings, and how many known ones are gone.
    private func news(_ files: [String: String], since json: String, paths: [String] = []) throws -> ([Int], Int) {
        let engine = Engine(files: files.merging(["ci/known.json": json]) { $1 })
        let app = try engine.read(paths: paths)
        var audit = engine.audit(app)
        try engine.silence([.baseline: Baseline.read(at: "ci/known.json", in: engine.fileSystem)], in: &audit, of: app)
        return (audit.findings.map(\.location.line), audit.staleBaselineEntries)
    }

    @Test func theFileIsTheSameWhenLinesMove() throws {
        let source = card([text("A"), text("B")])
        let moved = "// New.\n\n" + source.replacing("\n", with: "\r\n\r\n  ")
        #expect(try written(["Card.swift": source]) == written(["Card.swift": moved]))
    }

    @Test func editsKeepAFindingKnown() throws {
        let json = try written(["Card.swift": card([text("A"), text("B")])])
        #expect(try news(["Card.swift": card([text("B"), "Spacer()", text("A")])], since: json) == ([], 0))
        #expect(try news(["Card.swift": card([text("A", "Color(white: 0.04)"), text("B")])], since: json) == ([], 0))
        #expect(try news(["Views/Renamed.swift": card([text("A"), text("B")])], since: json) == ([], 0))
        #expect(try news(["Card.swift": card([text("A"), text("C")])], since: json) == ([4], 1))
    }

    @Test(arguments: 0...4)
    func aNewTwinIsTheOneReported(position: Int) throws {
        var blocks = (0..<4).map { "Image(systemName: \"\($0)\")\n" + text("A") }
        let json = try written(["Card.swift": card(blocks)])
        blocks.insert("Spacer()\n" + text("A"), at: position)
        #expect(try news(["Card.swift": card(blocks)], since: json) == ([4 + 2 * position], 0))
    }

    @Test(arguments: [#"\0"#, #"\"\\"#, #"\n\u{1B}"#, "🌙 e\u{301}\u{2028}", "<<<<<<< "])
    func anyTextSurvivesTheFile(words: String) throws {
        let files = ["A \"b\".swift": card([text("Say " + words)])]
        #expect(try news(files, since: #"{ "format": "dusk-baseline", "findings": [] }"#).0.count == 1)
        #expect(try news(files, since: written(files)) == ([], 0))
    }

    @Test func aWarningThatAnEditMadeAnErrorIsNew() throws {
        let json = try written(["Card.swift": card([text("A", "Color(white: 0.38)")])])
        #expect(json.contains(#""warning""#))
        #expect(try news(["Card.swift": card([text("A")])], since: json) == ([3], 1))
    }

    @Test func aWarningThatOnlyDuskMadeAnErrorStaysKnown() throws {
        let files = ["Card.swift": card([text("A")])]
        let milder = try written(files).replacing(#""error""#, with: #""warning""#)
        #expect(try news(files, since: milder) == ([], 0))
        let assumed = milder.replacing("#1C1C1E", with: "#000000, assuming nothing else lies behind it,")
        #expect(assumed != milder)
        #expect(try news(files, since: assumed) == ([], 0))
    }

    @Test func aFaultStaysKnownWhenItsOtherHalfIsBlamed() throws {
        let files = ["Card.swift": card([#"Text("A")"#, ".foregroundStyle(.primary)", ".background(Color.white)"])]
        let json = """
            { "format": "dusk-baseline", "findings": [{ "path": "../Card.swift", "rule": "unreadable-text",
              "severity": "error", "subject": "Text", "code": ".foregroundStyle(.primary)", "preceding": "Text(\\"A\\")",
              "message": "In an older release's words" }] }
            """
        #expect(try news(files, since: #"{ "format": "dusk-baseline", "findings": [] }"#).0 == [5])
        #expect(try news(files, since: json) == ([], 0))
    }

    @Test func mendingOneUseOfAConstantRaisesNoNewFinding() throws {
        let uses = ["A", "B", "C"].map { text($0, "ink") }
        let ink = "import SwiftUI\nlet ink = Color.black"
        let json = try written(["Card.swift": card(uses), "Ink.swift": ink])
        #expect(try news(["Card.swift": card(uses.dropLast()), "Ink.swift": ink], since: json) == ([], 0))
    }

    @Test func filesThatWereNotCheckedNeitherExcuseNorCountAsGone() throws {
        let other = card([text("A")]).replacing("Card", with: "Other")
        let json = try written(["Other.swift": other])
        #expect(
            try news(["Card.swift": card([text("A")]), "Other.swift": other], since: json, paths: ["Card.swift"]) == (
                [3], 0
            ))
    }

    /// Users have committed files like this one. Never edit it: add another for a new version.
    @Test func versionOneStillOpens() throws {
        let json = #"""
            {
              "format": "dusk-baseline",
              "version": 1,
              "findings": [
                { "path": "../Card.swift", "rule": "unreadable-text", "severity": "error", "subject": "\"A\"", "code": "Text(\"A\").foregroundStyle(Color.black)", "preceding": "Spacer()", "message": "In an older release's words" }
              ]
            }
            """#
        #expect(try news(["Card.swift": card([text("B"), text("A")])], since: json) == ([3], 0))
    }

    @Test(arguments: [
        (
            #"{ "format": "dusk-baseline", "version": 2 }"#,
            ":1: the file is of version 2, and this dusk reads up to 1; update dusk", false
        ),
        (#"{ "version": 1, "findings": [] }"#, ": not a baseline; write one with --write-baseline", false),
        (#"{ "format": "dusk-baseline", "findings": [{}] }"#, ":1: a finding has no 'path'", true),
        ("{ \"format\": \"dusk-baseline\",\n<<<<<<< HEAD\n", ":2: the file has an unresolved merge conflict", true),
    ])
    func otherFilesAreRefused(json: String, message: String, isReplaceable: Bool) {
        let files = Engine(files: ["b.json": json]).fileSystem
        let error = #expect(throws: StoredFileError.self) { try Baseline.read(at: "b.json", in: files) }
        #expect(error?.description == "b.json" + message)
        #expect(((try? Baseline.checkReplaceable(at: "b.json", in: files)) != nil) == isReplaceable)
    }
}
