import Testing

struct KnownFindingsTests {
    private let repository: Repository

    init() throws { repository = try Repository() }

    private func breakInk() throws { try repository.write("App/Ink.swift", "import SwiftUI\nlet ink = Color.black\n") }

    @Test func raiseTurnsAClassOfNotesIntoWarnings() throws {
        let menu = #"struct Menu: View { var body: some View { List { Text("A").foregroundStyle(.black) } } }"#
        try repository.write("App/DebugMenu.swift", "import SwiftUI\n" + menu)
        #expect(!repository.run("check").output.contains("DebugMenu.swift"))
        try repository.write(".dusk.json", #"{ "raise": ["developer-screen"] }"#)
        #expect(repository.run("check").output.contains(/DebugMenu.swift:2:\d+: warning/))
        try repository.write(".dusk.json", #"{ "raise": ["developer-screens"] }"#)
        #expect(repository.run("check").status == 2)
    }

    @Test func aBaselineGovernsCheckFixAndPreview() throws {
        #expect(repository.run("check --write-baseline ci/known.json").status == 0)
        try repository.write(".dusk.json", #"{ "baseline": "ci/known.json" }"#)
        let clean = repository.run("check", in: "/App")
        #expect((clean.status, clean.output) == (0, ""))
        #expect(clean.errors.hasSuffix("Set aside: 1 in the baseline.\n"))
        #expect(repository.run("check --no-baseline").places == ["App/Card.swift:3"])

        try breakInk()
        #expect(repository.run("check").places == ["App/Card.swift:4"])
        #expect(repository.run("preview").errors.hasPrefix("1 error, 0 warnings"))
        #expect(try repository.read("dusk-report.html").contains("Set aside: 1 in the baseline."))
        #expect(repository.run("check").errors.contains("Read 2 files"))
        #expect(repository.run("fix --write").status == 0)
        #expect(repository.run("check --no-baseline").places == ["App/Card.swift:3"])
        #expect(repository.run("fix --write --no-baseline").status == 0)
        #expect(
            repository.run("check").errors.hasSuffix("Gone from the baseline: 1. Renew it with --write-baseline.\n"))
    }

    @Test func aBaselineOfOneFolderKeepsWhatItKnowsOfTheOthers() throws {
        try repository.write("New/Twin.swift", Repository.card("Twin", ["Color.black"]))
        #expect(repository.run("check --write-baseline known.json").errors.contains("Wrote 2 findings"))
        try repository.write("New/Twin.swift", Repository.card("Twin", ["Color.primary"]))
        #expect(repository.run("check New --write-baseline known.json").errors.contains("Wrote 1 finding "))
        #expect(repository.run("check --baseline known.json").output == "")
    }

    @Test func aBaselineIsTheSameThroughALinkToItsFolder() throws {
        try repository.shell("ln -s . same")
        #expect(repository.run("check --write-baseline known.json").status == 0)
        let direct = try repository.read("known.json")
        #expect(repository.run("check --baseline same/known.json").output == "")
        #expect(repository.run("check --write-baseline same/known.json").status == 0)
        #expect(try repository.read("known.json") == direct)

        let asTyped = direct.replacing("App/Card.swift", with: "../App/Card.swift")
        try repository.write("known.json", asTyped)
        #expect(repository.run("check --baseline same/known.json").output == "")
    }

    @Test func aBaselineNeverReplacesAnotherFile() throws {
        let run = repository.run("check --write-baseline App/Ink.swift")
        #expect((run.status, run.errors) == (2, "dusk: App/Ink.swift: not a baseline, so dusk will not replace it\n"))
    }

    @Test func sinceSeesAnEditedColorInAnUntouchedFile() throws {
        try repository.commit()
        #expect(repository.run("check --since HEAD").status == 0)
        try breakInk()
        #expect(repository.run("check --since HEAD").places == ["App/Card.swift:4"])
        try repository.commit()
        #expect(repository.run("check --since HEAD~1", in: "/App").places == ["Card.swift:4"])
    }

    @Test func sinceFollowsAddedMovedAndRemovedFiles() throws {
        try repository.commit()
        try repository.shell("mkdir Views && git mv App/Card.swift 'Views/Mövé d.swift' && git rm -rq App")
        try repository.write("New/Twin.swift", Repository.card("Twin", ["Color.black"]))
        #expect(repository.run("check --since HEAD").places == ["New/Twin.swift:3"])
        try repository.commit()
        #expect(repository.run("check --since HEAD~1 Views").places == [])
        #expect(repository.run("check --since HEAD~1 New/Twin.swift").places == ["New/Twin.swift:3"])
    }

    @Test func sinceComparesWithWhereTheBranchBegan() throws {
        try repository.commit()
        try repository.shell("git branch topic")
        try repository.write("App/Card.swift", Repository.card("Card", ["ink"]))
        try repository.commit()
        try repository.shell("git checkout -q topic")
        #expect(repository.run("check --since main").status == 0)
        try repository.shell("git checkout -q --orphan lone && git commit -q -m Lone")
        let lone = repository.run("check --since main")
        #expect(lone.status == 1 && lone.errors.hasPrefix("dusk: no history links HEAD to 'main'"))
    }

    @Test(arguments: ["mian", "--output=gone"])
    func anUnknownRefFails(ref: String) throws {
        try repository.commit()
        let run = repository.run("check --since=\(ref)")
        #expect(run.status == 2 && run.errors.hasPrefix("dusk: git has no commit '\(ref)'"))
    }
}
