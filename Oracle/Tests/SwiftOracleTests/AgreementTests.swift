import Foundation
import SwiftOracle
import Testing

/// What the quick reader reads whole, it must read as SwiftSyntax does.
struct AgreementTests {
    private static let folder = ProcessInfo.processInfo.environment["DUSK_COMPARE"]

    /// The fuzzer's seeds, which cover the grammar.
    private static func samples() throws -> [String] {
        let file = URL(fileURLWithPath: #filePath + "/../../../../Fuzz/Seeds/swift.txt").standardized
        return try String(contentsOf: file, encoding: .utf8).components(separatedBy: "\n\n")
    }

    private static func verdicts(on sources: [[UInt8]]) async -> [Oracle.Verdict] {
        await withCheckedContinuation { continuation in
            let thread = Thread { continuation.resume(returning: sources.map(Oracle.verdict)) }
            thread.stackSize = 64 << 20
            thread.start()
        }
    }

    @Test(arguments: ["\n", "\r\n"])
    func theGrammarReadsTheSameBothWays(lineBreak: String) async throws {
        let samples = try Self.samples().map { $0.replacingOccurrences(of: "\n", with: lineBreak) }
        let verdicts = await Self.verdicts(on: samples.map { Array($0.utf8) })
        #expect(zip(samples, verdicts).filter { $0.1 != .agrees }.map { "\($0.1): \($0.0)" } == [])
    }

    @Test(arguments: [
        "a b", "f(a,, b)", "let x = ", "a =b", "let 1x = 2", "x = 0b12", "x = \"a", "x = \"\\q\"", "/* a",
        "x = \"\"\"\n a\n  \"\"\"", "if a { } else b", "if let a = b, c = d {}", "switch a { go() }",
        "#if A\nlet a = 1",
        "struct A { go() }", "func f(a) {}", "func f(); {}", "var a: Int { get set {} }", "let a: some P &Q",
        "#if A\n#endif0", "_ = [() -> async ()]()", "_ = any <Int>.self", "_ = () -> try a", "a = <#value#>",
        "a\n<<<<<<< b\nc\n=======\nd\n>>>>>>> e", "switch a { case 1: return @unknown default: break }",
    ])
    func brokenCodeIsNeverAccepted(source: String) async {
        #expect(await Self.verdicts(on: [Array(source.utf8)]) == [.bothRefuse])
    }

    @Test(arguments: [
        "a\n#if os(b\n#if c\n.d\n#endif\n)\n.e\n#endif", "a < (2> )", #"\L.?.>Z"#, "#_", "if case a* .b(_) = c {}",
        "_\n/,/", "L<@L<l>!i",
        "l<@L<i>?i",
    ])
    func oddSourceIsNotMisread(source: String) async {
        #expect(await Self.verdicts(on: [Array(source.utf8)]) != [.differs])
    }

    @Test(arguments: ["\0", "\u{A0}", "\u{B}", "\u{C}"])
    func rareSpacesBindOperatorsTheSameBothWays(space: String) async {
        let sources = ["a_~_\nb", "a_+ b", "a +_b", "x_=_y", "a_<_<<b", "a_? b : c", "a_-b"].map {
            Array($0.replacingOccurrences(of: "_", with: space).utf8)
        }
        let verdicts = await Self.verdicts(on: sources)
        #expect(verdicts.allSatisfy { [.agrees, .bothRefuse].contains($0) }, "\(verdicts)")
    }

    @Test(arguments: [1, 2] as [UInt64])
    func mutatedSourceIsRefusedOrReadTheSame(seed: UInt64) async throws {
        let samples = try Self.samples().map(Self.pieces)
        var random = SeededGenerator(state: seed)
        let sources = (0..<1000).map { _ in Self.mutation(of: samples, using: &random) }
        let verdicts = await Self.verdicts(on: sources.map { Array($0.utf8) })
        #expect(zip(sources, verdicts).filter { $0.1 == .differs }.map(\.0) == [])
        #expect((200..<800).contains(verdicts.count { $0 == .agrees }))
        #expect(verdicts.count { $0 == .isLenient } * 20 < verdicts.count { $0 == .bothRefuse })
    }

    /// Run it with `DUSK_COMPARE=FOLDER make oracle`.
    @Test(.enabled(if: folder != nil))
    func aFolderReadsTheSameBothWays() async throws {
        let folder = try #require(Self.folder)
        let names = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }
        for name in names.sorted() {
            guard let source = FileManager.default.contents(atPath: "\(folder)/\(name)") else { continue }
            let verdict = await Self.verdicts(on: [Array(source)])[0]
            #expect(verdict != .differs, "\(name)")
            if verdict != .agrees { print("\(name): \(verdict)") }
        }
        print("Compared \(names.count) files.")
        #expect(!names.isEmpty)
    }

    /// Words and single characters.
    private static func pieces(of source: String) -> [String] {
        source.reduce(into: []) { pieces, character in
            if character.isLetter, pieces.last?.last?.isLetter == true {
                pieces[pieces.count - 1].append(character)
            } else {
                pieces.append(String(character))
            }
        }
    }

    private static func mutation(of samples: [[String]], using random: inout SeededGenerator) -> String {
        var pieces = samples[.random(in: samples.indices, using: &random)]
        let donor = samples[.random(in: samples.indices, using: &random)]
        let graft = donor[Int.random(in: donor.indices, using: &random)...].prefix(.random(in: 0...2, using: &random))
        let cut = pieces[Int.random(in: pieces.indices, using: &random)...].prefix(.random(in: 0...1, using: &random))
        pieces.replaceSubrange(cut.indices, with: graft)
        return pieces.joined()
    }
}
