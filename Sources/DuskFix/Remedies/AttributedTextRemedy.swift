import DuskKit
import DuskModel

/// Gives attributed text the system's text color, which in light is the black that it had.
struct AttributedTextRemedy {
    private static let labels: Set<String?> = ["attributes", "withAttributes"]
    private static let elsewhere: Refusal = Refusal("the attributes are made elsewhere; add a foreground color there")

    let draft: Draft

    func fix(for finding: Finding) throws -> Fix {
        let path: String = finding.location.path
        let spot = draft.usage.spots(at: finding.location).first
        let deployment: Deployment = try Deployment(of: path, on: spot?.platform ?? .iOS, in: draft)
        guard let black = SystemColor.inks(for: deployment).first(where: { $0.value[.light] == .black }) else {
            throw Refusal("the platform has no such color")
        }
        let description = "give the text the color \(black.name)"
        guard draft.facts.interfaces[path] != nil else {
            let site: CodeSite = try CodeSite(at: finding.location, in: draft)
            let color: Snippet = try ColorSpeller(isSwift: site.isSwift, deployment: deployment, in: draft).spell(
                .system(black))
            return Fix([try edit(site, color: color.text).using(color)], description)
        }
        let document = InterfaceDocument(try draft.text(of: path))
        let tag: Tag = try document.tag(at: finding.location.range.start)
        let slot: any ColorSlot
        if tag.name == "color" {
            slot = try draft.slot(at: finding.location, uses: draft.usage.uses(at: finding.location))
        } else if tag.name == "textView" {
            slot = document.newColor("textColor", of: tag, for: deployment, in: draft)
        } else if let attributes = tag.children.first(where: { $0.name == "attributes" }) {
            slot = document.newColor("NSColor", of: attributes, for: deployment, in: draft)
        } else {
            throw Refusal("the text has no attributes to add a color to")
        }
        let risk: String? =
            tag.name == "color" ? "Interface Builder may not keep the color adaptive in attributed text" : nil
        return Fix([try slot.edit(for: .system(black))], description, risk: risk)
    }

    private func edit(_ site: CodeSite, color: String) throws -> Edit {
        let arguments: [Argument] = site.expression.call?.arguments ?? []
        let entry: String = (site.isSwift ? ".foregroundColor: " : "NSForegroundColorAttributeName: ") + color
        let (opening, closing): (String, String) = site.isSwift ? ("[", "]") : ("@{", "}")
        guard let given = arguments.first(where: { Self.labels.contains($0.label) })?.value else {
            let end: Int = site.expression.range.end - 1
            guard arguments.map(\.label) == ["string"], site.text[end..<end + 1] == (site.isSwift ? ")" : "]") else {
                throw Refusal("the text is imported, and its own markup may color it")
            }
            return site.text.inserting(
                (site.isSwift ? ", attributes: " : " attributes:") + opening + entry + closing, at: end)
        }
        let attributes: Expression = local(given, in: site) ?? given
        let range: Range<Int> = attributes.range.offsets
        switch attributes.kind {
        case .null where attributes == given, .dictionary([]) where attributes == given:
            return site.text.replacing(range, with: opening + entry + closing)
        case .dictionary(let entries) where !entries.isEmpty && site.text[range].hasPrefix(opening):
            let start: Int = entries[0].key.range.start
            let prefix: String =
                site.isSwift && site.text.bytes[start] != UInt8(ascii: ".") ? "NSAttributedString.Key" : ""
            return site.text.inserting(prefix + entry + (site.text.startsLine(start) ? ",\n" : ", "), at: start)
        case .dictionary(let entries) where site.text[range].hasPrefix("[NSDictionary dictionaryWithObject:"):
            let old: String = entries.map { ", \(site.text[$0.key.range]): \(site.text[$0.value.range])" }.joined()
            guard !old.contains(where: \.isNewline) else { throw Self.elsewhere }
            return site.text.replacing(range, with: opening + entry + old + closing)
        default: throw Self.elsewhere
        }
    }

    /// The value of a local variable whose type leaves room for a color.
    private func local(_ value: Expression, in site: CodeSite) -> Expression? {
        let variables: [Property] = Node.statement(site.member).descendants.compactMap(\.statement?.property)
            .filter { value.kind == .name($0.name) }
        guard variables.count == 1, !site.isSwift || site.text.header(of: variables[0].range).contains("Any") else {
            return nil
        }
        return variables[0].initialValue
    }
}
