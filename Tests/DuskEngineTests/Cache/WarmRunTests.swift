import DuskAnalysis
import DuskModel
import Foundation
import Testing

@testable import DuskEngine

/// A run that remembers the one before gives what a run from nothing gives.
struct WarmRunTests {
    private final class Counter: @unchecked Sendable {
        var value = 0
    }

    private let folder: ScratchFolder

    init() throws { folder = try ScratchFolder() }

    /// Checks a run with the cache against one without, and says how many jobs it had to run.
    @discardableResult
    private func run(_ cold: Engine, _ note: Comment? = nil, sourceLocation: SourceLocation = #_sourceLocation) throws
        -> (audit: Audit, jobs: Int)
    {
        let jobs = Counter()
        var warm = cold
        warm.cache = FactsCache(path: folder.path, build: "first")
        warm.analyze = { facts, options, artwork, memory in
            defer { jobs.value = memory?.jobsRun ?? -1 }
            return Analyzer.audit(facts, options: options, artwork: artwork, memory: memory)
        }
        let (expected, found) = (try cold.audit(paths: []), try warm.audit(paths: []))
        #expect(found.findings == expected.findings, note, sourceLocation: sourceLocation)
        #expect(found.silenced == expected.silenced, note, sourceLocation: sourceLocation)
        #expect(found.coverage == expected.coverage, note, sourceLocation: sourceLocation)
        return (found, jobs.value)
    }

    private func screens(ink: String = "black", last: String = "label") -> Engine {
        let screens = (0..<20).map { number in
            let color = number < 2 ? "ink" : number == 19 ? last : "label"
            return (
                "Screen\(number).swift",
                """
                import UIKit
                class Screen\(number): UIViewController {
                    let label = UILabel()
                    override func viewDidLoad() { view.addSubview(label); label.textColor = .\(color) }
                }
                """
            )
        }
        let palette = ("Palette.swift", "import UIKit\nextension UIColor { static let ink = UIColor.\(ink) }")
        return Engine(files: Dictionary(uniqueKeysWithValues: screens + [palette]))
    }

    @Test func eachEditAndItsReversalIsNoticed() throws {
        var app = ChangingApp()
        var results: Set<[Finding]> = [try run(app.engine).audit.findings]
        for edit in app.edits.flatMap({ [$0, $0] }) {
            let change = app.toggle(edit)
            results.insert(try run(app.engine, "\(change)").audit.findings)
        }
        #expect(results.count > app.edits.count / 2, "the edits have to matter")
    }

    @Test(arguments: 0..<4)
    func editsThatBuildOnEachOtherAreNoticed(seed: Int) throws {
        var app = ChangingApp()
        try run(app.engine)
        for step in 0..<40 {
            let draw = Digest(ArraySlice("\(seed) \(step)".utf8)).stamp
            let change = app.toggle(app.edits[Int(draw % UInt64(app.edits.count))])
            try run(app.engine, "step \(step), \(change)")
        }
    }

    @Test func onlyWhatAnEditTouchesRunsAgain() throws {
        // Each file has a job for its screen, and one for the rules about code.
        #expect(try run(screens()).jobs >= 41)
        #expect(try run(screens()).jobs == 0)
        #expect(try run(screens(last: "black")).jobs == 2)
        #expect(try run(screens(ink: "label", last: "black")).jobs == 3)
    }

    @Test func aLookupThatFindsNothingSurvivesAnEditToTheType() throws {
        func app(_ helper: String) -> Engine {
            Engine(files: [
                "Helper.swift": helper,
                "Card.swift": "import UIKit\nclass Card: UIView, Helping { func fill() { backgroundColor = paper } }",
            ])
        }
        try run(app("protocol Helping { func help() }"))
        #expect(try run(app("struct Above {}\nprotocol Helping { func help() }")).jobs == 1)
        let filled = try run(app("protocol Helping {}\nextension Helping { var paper: UIColor { .white } }"))
        #expect(filled.audit.coverage.resolved == 1)
    }

    @Test func eachSetOfOptionsHasItsOwnResults() throws {
        var engine = ChangingApp().engine
        let counts = try [nil, AuditOptions.Level.aaa, nil].map { level in
            engine.options.level = level
            return try run(engine).audit.findings.count
        }
        #expect(counts[0] < counts[1])
        engine.options.assumesAdaptive = true
        try run(engine)
    }

    @Test func damagedPagesAreWrittenAgain() throws {
        try run(screens())
        let pages = try folder.cacheEntries(in: "apps")
        #expect(pages.count == 3)
        for page in pages {
            let intact = try Data(contentsOf: page)
            for damaged in [Data(), intact.dropLast(), intact.dropLast() + [intact[intact.count - 1] ^ 1]] {
                try damaged.write(to: page)
                try run(screens())
                #expect(try Data(contentsOf: page) != damaged)
            }
        }
        #expect(try run(screens()).jobs == 0)
    }

    @Test func aNotebookThatCannotBeWrittenCostsOnlyTime() throws {
        // Permissions do not stop the root user, but a file in the folder's place does.
        try Data().write(to: folder.url("apps"))
        #expect(try [run(screens()), run(screens())].allSatisfy { $0.jobs > 0 && !$0.audit.findings.isEmpty })
    }

    @Test func runsAtOnceOnTwoStatesOfAnAppDoNotMix() async throws {
        try await withThrowingTaskGroup(of: Void.self) { group in
            for ink in ["black", "label"] {
                group.addTask {
                    for _ in 0..<5 {
                        let findings = try run(screens(ink: ink)).audit.findings
                        #expect(findings.isEmpty == (ink == "label"))
                    }
                }
            }
            try await group.waitForAll()
        }
    }
}
