import DuskEngine
import Testing

/// Where several causes are equally good, the first is named in every run.
struct TieTests {
    @Test func theFirstOfEqualDefinitionsIsRelated() {
        let variants = (1...9).map {
            """
            enum Theme\($0) { static let ink = UIColor(white: 0.1, alpha: 1) }
            class Screen\($0): Screen { override var ink: UIColor { Theme\($0).ink } }

            """
        }
        let base = screen("label.textColor = ink", members: "var ink: UIColor { .label }")
        let audit = Engine.audit(files: ["Screen.swift": base, "Variants.swift": variants.joined()])
        let definitions = audit.findings.flatMap(\.related).filter { $0.role == .definition }
        #expect(Set(definitions.map(\.location.line)).isSubset(of: [1, 2]) && !definitions.isEmpty)
    }

    @Test func aMissingColorKeepsTheSpellingOfItsPlace() {
        let uses = ["Caf\u{E9}"] + Array(repeating: "Cafe\u{301}", count: 9)
        let view = swiftUI(uses.map { "Color(\"\($0)\")" }.joined(separator: "\n"))
        let audit = Engine.audit(files: ["Card.swift": view] + colorSet("A.xcassets/Ink", light: "000000"))
        #expect(audit.findings.filter { $0.rule == "missing-color-set" }.map(\.subject.utf8.count) == [5])
    }
}
