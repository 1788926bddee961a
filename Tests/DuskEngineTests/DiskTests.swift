import DuskEngine
import DuskModel
import Foundation
import Testing

/// Each test has a repository of its own on the disk, which holds `App/Main.swift`.
struct DiskTests {
    private let scratch: ScratchFolder
    private var root: String { scratch.path }
    private let manager = FileManager.default
    private var disk: DiskFileSystem { DiskFileSystem(workingDirectory: root) }

    init() throws {
        scratch = try ScratchFolder()
        for folder in [".git", "App"] {
            try manager.createDirectory(atPath: "\(root)/\(folder)", withIntermediateDirectories: true)
        }
        try Data("struct Saved {}".utf8).write(to: URL(fileURLWithPath: "\(root)/App/Main.swift"))
    }

    @Test func namesWhatCannotBeReadAndChecksTheRest() throws {
        #expect(mkfifo("\(root)/App/Pipe.swift", 0o600) == 0)
        try manager.createSymbolicLink(atPath: "\(root)/App/Up", withDestinationPath: "..")
        try manager.createSymbolicLink(atPath: "\(root)/App/Gone.swift", withDestinationPath: "Nowhere.swift")
        try manager.createSymbolicLink(atPath: "\(root)/App/Self.swift", withDestinationPath: "Self.swift")
        try Data().write(to: URL(fileURLWithPath: "\(root)/App/Huge.swift"))
        #expect(truncate("\(root)/App/Huge.swift", 17 << 20) == 0)
        let before = try manager.subpathsOfDirectory(atPath: root).sorted()

        let app = try Engine(fileSystem: disk).read(paths: [])
        #expect(app.sourcePaths == ["App/Main.swift"])
        #expect(
            app.failures == [
                "App/Gone.swift: a symbolic link that leads nowhere: no such file or directory",
                "App/Huge.swift: larger than 16 MB",
                "App/Pipe.swift: not a regular file",
                "App/Self.swift: a symbolic link that leads nowhere: too many levels of symbolic links",
                "App/Up: a symbolic link to a folder that contains it",
            ])
        #expect(try manager.subpathsOfDirectory(atPath: root).sorted() == before)
    }

    @Test func readsALinkedFolderOnceUnderItsRealPath() throws {
        try manager.createSymbolicLink(atPath: "\(root)/Alias", withDestinationPath: "App")
        let app = try Engine(fileSystem: disk).read(paths: [])
        #expect(app.sourcePaths == ["App/Main.swift"])
        #expect(app.skips == ["Alias: link to something already read"])
    }

    @Test func pathsAreRelativeToTheWorkingDirectory() throws {
        let engine = Engine(fileSystem: DiskFileSystem(workingDirectory: "\(root)/.git"))
        #expect(try engine.read(paths: ["\(root)/App"]).sourcePaths == ["../App/Main.swift"])
    }

    @Test func readsTheWholeExampleFromOneOfItsFiles() throws {
        let example = try disk.realPath(of: disk.absolute(#filePath + "/../../../Examples/Moments"))
        let app = try Engine(fileSystem: DiskFileSystem(workingDirectory: example)).read(paths: ["Moments/Moment.swift"]
        )
        #expect(app.failures == [])
        #expect(app.facts.targets.map(\.launchScreenName) == ["LaunchScreen"])
        #expect(app.facts.targets.map(\.files.count) == [app.coverage.files])
        #expect(app.facts.colors.map(\.name) == ["AccentColor", "Caption", "Timestamp"])
    }

    @Test func anOverlayReplacesAndAddsFiles() throws {
        let edits = ["App/Main.swift": Array("struct Edited {}".utf8), "App/New/Added.swift": []]
        let app = try Engine(fileSystem: OverlayFileSystem(edits, over: disk)).read(paths: ["App"])
        #expect(app.sourcePaths == ["App/Main.swift", "App/New/Added.swift"])
        #expect(app.facts.sources["App/Main.swift"]?.types.map(\.name) == ["Edited"])
        #expect(try disk.contents(of: "\(root)/App/Main.swift") == Array("struct Saved {}".utf8))
    }
}
