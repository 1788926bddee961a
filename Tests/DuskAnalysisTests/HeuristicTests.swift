import DuskEngine
import DuskKnowledge
import DuskModel
import Testing

struct HeuristicTests {
    private func panel(_ name: String, _ mark: String = "") -> String {
        screen(
            """
            let \(name) = UIView()
            \(name).backgroundColor = .white \(mark)
            \(name).addSubview(UISwitch())
            view.addSubview(\(name))
            """)
    }

    @Test func aWordInsideAnotherExcusesNothing() {
        expectMarkedFindings(panel("timelineCard", "// expect: warning glaring-surface"))
        expectMarkedFindings(panel("topLine"))
        expectMarkedFindings(
            screen("if urlScheme == \"mail\" { label.textColor = .black } // expect: error unreadable-text"))
    }

    @Test func anExcuseCanBeSwitchedOff() {
        var options = AuditOptions()
        options.switchedOff = ["line-name"]
        expectMarkedFindings(
            in: ["App.swift": panel("topLine", "// expect: warning glaring-surface")], options: options)
    }

    @Test func noTwoHaveOneName() {
        let names = Heuristics.names + Reason.names
        #expect(Set(names).count == names.count)
    }

    @Test(arguments: ["topLine", "LINES", "line_view", "PDFLine", "_line2", "lined", "lineView"])
    func aWholeWordIsFound(name: String) { #expect(WordList(["line"]).occurs(in: name)) }

    @Test(arguments: ["timeline", "OnlineBadge", "linear", "OFFLINE", "lin", ""])
    func aPartOfAWordIsNot(name: String) { #expect(!WordList(["line"]).occurs(in: name)) }

    /// Every name of three of these parts, in each style, against the parts themselves.
    @Test func aListFindsExactlyTheWordsThatANameIsMadeOf() {
        let parts = ["line", "timeline", "card", "linear", "dot", "dotty"]
        let list = WordList(["line", "dot"])
        for number in 0..<216 {
            let words = [number % 6, number / 6 % 6, number / 36].map { parts[$0] }
            let camel = words[0] + words.dropFirst().map(\.capitalized).joined()
            for name in [camel, words.joined(separator: "_"), words.joined(separator: "_").uppercased()] {
                #expect(list.occurs(in: name) == words.contains { $0 == "line" || $0 == "dot" }, "\(name)")
            }
        }
    }

    @Test func theWrittenOutSetsOfAppearancesAreTheOnesThatTheyName() {
        #expect(AppearanceSet.all == AppearanceSet { _ in true })
        #expect(AppearanceSet.dark == AppearanceSet(where: \.isDark) && .light == AppearanceSet { !$0.isDark })
    }

    @Test func namesThatDifferInOneByteHaveDifferentKeys() {
        let names = (0...24).flatMap { length in
            (0...length).map { String(repeating: "a", count: $0) + "b" + String(repeating: "a", count: length - $0) }
        }
        #expect(Set(names.map { HashKey($0) }).count == names.count)
        #expect(names.allSatisfy { HashKey($0) == HashKey(bytes: ("." + $0).utf8.dropFirst()) })
        #expect(HashKey(lasting: "a").bits == 0xAF63_DC4C_8601_EC8C)
    }
}
