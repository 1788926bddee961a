import DuskEngine
import DuskModel
import Testing

@Suite struct DiscoveryTests {
    @Test(arguments: [
        ("Pods", "dependencies"), ("Carthage", "dependencies"), ("Charts.framework", "dependencies"),
        ("Vendor", "vendored code"), ("Third-Party", "vendored code"), ("External", "vendored code"),
        ("deps", "vendored code"), ("DerivedData", "build products"), (".build", "build products"),
        ("build", "build products"), ("Tests", "tests"), ("__tests__", "tests"),
        ("Preview Content", "preview content"), ("Sketch.playground", "playground"), (".cache", "hidden folder"),
    ])
    func skipsAFolderUnlessItIsNamed(name: String, reason: String) throws {
        let files = ["App/Main.swift": "", "App/\(name)/Inner/Other.swift": ""]
        let app = try readApp(files)
        #expect(app.sourcePaths == ["App/Main.swift"])
        #expect(app.skips == ["App/\(name): \(reason)"])
        let named = try readApp(files, paths: ["App/\(name)"])
        #expect(Set(named.sourcePaths) == Set(files.keys))
        #expect(named.skips == [])
    }

    @Test(arguments: [
        "External Links", "Testing", "Build settings", "Build", "Packages", "Frameworks", "Preview", "Previews",
        "LabTests", "Contests", "VendorProfile", "Dependencies", "Notes.app",
    ])
    func readsTheAppsOwnFolder(name: String) throws {
        #expect(try readApp(["\(name)/Screen.swift": "import UIKit"]).sourcePaths == ["\(name)/Screen.swift"])
    }

    @Test func aFolderEndingInTestsIsSkippedWhenItImportsATestFramework() throws {
        let app = try readApp(["A.swift": "", "AppTests/Mock.swift": "", "AppTests/Spec.swift": "import XCTest"])
        #expect(app.skips == ["AppTests: tests"])
    }

    @Test func targetsDecideBeforeFolderNames() throws {
        let project = SampleProject(targets: [
            .init(files: ["Tests/Quiz.swift", "App/Shared.swift"]),
            .init(name: "Checks", product: "bundle.unit-test", files: ["App/Shared.swift", "App/Spec.swift"]),
        ])
        let app = try readApp([
            "A.xcodeproj/project.pbxproj": project.text, "Tests/Quiz.swift": "", "App/Shared.swift": "",
            "App/Spec.swift": "",
        ])
        #expect(app.sourcePaths == ["App/Shared.swift", "Tests/Quiz.swift"])
        #expect(app.skips == ["App/Spec.swift: tests"])
    }

    @Test func skipsSubmodules() throws {
        let app = try readApp(["A.swift": "", "Kit/.git": "gitdir: ../.git/modules/Kit", "Kit/B.swift": ""])
        #expect(app.skips == ["Kit: git submodule"])
    }

    @Test func aFileInALibraryBringsThatLibraryOnly() throws {
        let files = ["Vendor/Charts/Bar.swift": "", "Vendor/Charts/Colors.swift": "", "Vendor/Maps/Map.swift": ""]
        let app = try readApp(files, paths: ["Vendor/Charts/Bar.swift"])
        #expect(app.sourcePaths == ["Vendor/Charts/Bar.swift", "Vendor/Charts/Colors.swift"])
    }

    private let twoApps = [
        "Phone/Phone.xcodeproj/project.pbxproj":
            SampleProject(targets: [.init(files: ["Feed/Cell.swift", "../Shared/Palette.swift"])]).text,
        "Phone/Mac.xcodeproj/project.pbxproj": SampleProject(targets: [.init(files: ["Window.swift"])]).text,
        "Phone/Feed/Cell.swift": "", "Phone/Feed2/Row.swift": "", "Phone/Window.swift": "",
        "Shared/Palette.swift": "", "Other/Tool.swift": "",
    ]

    @Test func readsTheNearestProjectAndWhatItNamesOutsideItsFolder() throws {
        let app = try readApp(twoApps, paths: ["Phone/Feed/Cell.swift"])
        #expect(
            app.sourcePaths == [
                "Phone/Feed/Cell.swift", "Phone/Feed2/Row.swift", "Phone/Window.swift", "Shared/Palette.swift",
            ])
        #expect(app.facts.isComplete)
    }

    @Test func readsTheWorkspaceThatListsTheProject() throws {
        var files = twoApps
        files["All.xcworkspace/contents.xcworkspacedata"] =
            #"<Workspace><Group location="group:Phone"><FileRef location="group:Phone.xcodeproj"/></Group></Workspace>"#
        #expect(try readApp(files, paths: ["Phone/Feed"]).sourcePaths.contains("Other/Tool.swift"))
    }

    @Test(arguments: [
        (["Phone/Feed"], ["Phone/Feed/Cell.swift"]),
        (
            ["./Phone/../Phone/Window.swift", "/app/Other/", "Other"],
            ["Other/Tool.swift", "Phone/Window.swift"]
        ),
        (["Phone/Phone.xcodeproj"], ["Phone/Feed/Cell.swift", "Phone/Feed2/Row.swift", "Shared/Palette.swift"]),
    ])
    func reportsOnlyUnderTheGivenPaths(paths: [String], expected: [String]) throws {
        var engine = Engine(files: twoApps)
        engine.analyze = { facts, _, _, _ in
            var audit = Audit()
            audit.findings = facts.sources.keys.sorted().map {
                Finding(rule: "any", severity: .error, message: "", location: Location(path: $0))
            }
            return audit
        }
        #expect(try engine.audit(paths: paths).findings.map(\.location.path) == expected)
    }

    @Test(arguments: [
        ("Notes.txt", false), ("Package.swift", true), ("project.yml", true), ("Apps/Main/project.yml", true),
    ])
    func isCompleteOnlyWithAKnownRoot(marker: String, isComplete: Bool) throws {
        let engine = Engine(fileSystem: OverlayFileSystem([marker: [], "Feed/Cell.swift": []]))
        #expect(try engine.read(paths: []).facts.isComplete == isComplete)
    }

    @Test func failsOnAMissingPathOrNothingToCheck() {
        #expect(throws: EngineError.inaccessible(path: "Gone", cause: "no such file or directory")) {
            try readApp(["A.swift": ""], paths: ["Gone"])
        }
        #expect(throws: EngineError.nothingToRead(paths: ["docs"], unreadable: [])) {
            try readApp(["A.swift": "", "docs/index.html": ""], paths: ["docs"])
        }
    }

    @Test func anEmptyPathIsNotTheWorkingDirectory() {
        #expect(throws: EngineError.inaccessible(path: "", cause: "the path is empty")) {
            try readApp(["A.swift": ""], paths: [""])
        }
    }

    @Test func aNamedFileOfAnotherKindIsListedAsSkipped() throws {
        let app = try readApp(["A.swift": "", "Notes.txt": ""], paths: ["A.swift", "Notes.txt"])
        #expect(app.skips == ["Notes.txt: not a kind of file that dusk reads"])
    }

    @Test func namesAMalformedFileAndKeepsWhatParsed() throws {
        let app = try readApp(["Good.m": "", "Half.swift": "struct Kept {}\nfunc (", "Broken.xib": ""])
        #expect(app.coverage.unreadable.map(\.path) == ["Broken.xib", "Half.swift"])
        #expect(app.coverage.unreadable.map(\.line) == [1, 2])
        #expect(app.facts.sources["Half.swift"]?.types.map(\.name) == ["Kept"])
        #expect(Engine.audit(files: ["Good.m": "", "Page.html": ""]).coverage.files == 2)
    }
}
