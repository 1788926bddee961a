import DuskKit
import DuskModel

enum GlaringLine: Rule {
    static let description: RuleDescription = RuleDescription(
        name: "glaring-line", severity: .warning,
        summary: "A border or separator that is barely there in light is a bright line in dark.",
        details: """
            A pale gray hairline, or a white outline that sets a badge off from a white screen, keeps its color when \
            the surface around it turns dark. Lines on images, brand fills and other fixed backdrops are exempt, as \
            are those of a selected state.
            """,
        failing: Examples.screen(
            "let card = UIView()\ncard.layer.borderWidth = 1\ncard.layer.borderColor = UIColor(white: 0.9, alpha: 1).cgColor\nview.addSubview(card)"
        ),
        passing: Examples.screen(
            "let card = UIView()\ncard.layer.borderWidth = 1\ncard.layer.borderColor = UIColor.gray.cgColor\nview.addSubview(card)"
        ))

    /// A line up to the first ratio in light is meant to be subtle. From the second in dark it outshines the text.
    private static let subtle: Double = 1.5
    private static let bright: Double = 10
    /// The points up to which a view is a line.
    private static let thickness: Double = 2

    static func claims(in scene: JudgedScene) -> [Claim] {
        scene.sightings.filter { $0.seesBothStyles && !$0.isHidden && $0.hasKnownPlace }.flatMap { sighting in
            lines(of: sighting).compactMap { line in
                finding(for: line, at: sighting).map { Claim($0, about: line.shade) }
            }
        }
    }

    static func findings(in evidence: Evidence) -> [Finding] {
        RootCauses.byDefinition(evidence.claims(of: description), in: evidence)
    }

    private static func lines(of sighting: Sighting) -> [Coat] {
        let element: Element = sighting.element
        let isThin: Bool =
            element.frame.map { (0.1...thickness).contains(min($0.width, $0.height)) && max($0.width, $0.height) > 40 }
            ?? Vocabulary.namesSeparator(element.name ?? "")
        if isThin && element.children.isEmpty && [.container, .shape].contains(element.kind) {
            return sighting.coats(.background)
        }
        let width: Setting? = element.settings["borderWidth"]
        let isBordered: Bool = element.kind == .shape || width != nil && width?.value != "0.0"
        return element.paints.filter {
            $0.role == .border && isBordered
                || $0.property == "separatorColor" && element.settings["separatorStyle"]?.value != "none"
        }
        .flatMap { sighting.coats(of: $0) }
    }

    private static func finding(for line: Coat, at sighting: Sighting) -> Finding? {
        // An outline that a view draws lies on the view, whatever else it draws.
        let isDrawn: Bool = sighting.element.className == "Drawing"
        let pairs: [Pair] = (sighting.element.kind == .list ? sighting.surface : sighting.behind).filter {
            $0.when.agrees(with: line.when) && (!isDrawn || $0.standing == .known)
        }.map { Pair(foreground: line, backdrop: $0) }
        guard !line.followsSystem, !line.when.depends(on: .theme), !line.when.depends(on: .selection),
            let place = line.shade.location,
            line.color(in: .dark)?.colorfulness ?? 1 < 0.12, let pair = pairs.first,
            pairs.allSatisfy({ $0.ratio(in: .light) ?? .infinity <= subtle && $0.ratio(in: .dark) ?? 0 >= bright })
        else { return nil }
        let subject: String =
            sighting.element.kind == .shape
            ? "a line"
            : line.role == .background
                ? line.subject : "the \(line.role == .border ? "border" : "separator") of \(line.subject)"
        var finding: Finding = Finding(
            description, at: place, about: subject,
            "\(subject) glares in dark: \(pair.describe(in: .dark)) is \(ContrastFault.format(pair.ratio(in: .dark))), where in light it is \(ContrastFault.format(pair.ratio(in: .light)))\(pair.assumption)",
            suggestion:
                "Use \(sighting.platform == .macOS ? "separatorColor" : "separator"), or the backdrop's own color for an outline."
        )
        finding.relate(to: [line.shade])
        for appearance in [Appearance.light, .dark] { finding.samples[appearance] = pair.sample(in: appearance) }
        return finding
    }
}
