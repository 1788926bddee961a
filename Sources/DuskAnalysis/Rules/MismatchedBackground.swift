import DuskKit
import DuskModel

enum MismatchedBackground: Rule {
    static let description: RuleDescription = RuleDescription(
        name: "mismatched-background", severity: .warning,
        summary: "A system background blends into its parent in light and shows as a black patch in dark.",
        details: """
            Interface Builder gives every new view `systemBackground`. Inside a card or a grouped cell that is white \
            too, nobody notices until dark. The parent's color has to be known.
            """,
        failing: Examples.screen(
            "view.backgroundColor = .secondarySystemGroupedBackground\nlet row = UIView()\nrow.backgroundColor = .systemBackground\nview.addSubview(row)"
        ),
        passing: Examples.screen(
            "view.backgroundColor = .secondarySystemGroupedBackground\nlet row = UIView()\nview.addSubview(row)"))

    static func findings(in scene: JudgedScene) -> [Finding] {
        scene.sightings.compactMap { sighting in
            let fills: [Coat] = sighting.coats(.background)
            let backdrops: [Backdrop] = sighting.behind.filter { $0.standing != .remote }
            guard sighting.seesBothStyles, !sighting.isHidden, fills.count == 1,
                fills[0].shade.name?.hasPrefix("systemBackground") == true,
                fills[0].shade.definition == nil, let place = fills[0].shade.location, sighting.element.isPlaced,
                sighting.element.frame?.area != 0, !sighting.element.isCovered,
                [.container, .label, .image, .textView, .button].contains(sighting.element.kind),
                sighting.element.settings["cornerRadius"] == nil,
                let backdrop = backdrops.first, backdrops.allSatisfy({ isPatch(fills[0], on: $0) })
            else { return nil }
            let pair: Pair = Pair(foreground: fills[0], backdrop: backdrop)
            var finding: Finding = Finding(
                description, at: place, about: sighting.subject,
                "\(sighting.subject) shows as a patch in dark: \(pair.describe(in: .dark)), where in light both are white",
                suggestion: "Make its background clear.")
            finding.related =
                backdrop.coat?.shade.location.map {
                    [Finding.Related(location: $0, role: .background, name: backdrop.coat?.subject ?? "")]
                } ?? []
            for appearance in [Appearance.light, .dark] { finding.samples[appearance] = pair.sample(in: appearance) }
            return finding
        }
    }

    private static func isPatch(_ fill: Coat, on backdrop: Backdrop) -> Bool {
        let pair: Pair = Pair(foreground: fill, backdrop: backdrop)
        guard !backdrop.isAssumed, backdrop.followsSystem, let light = pair.ratio(in: .light),
            let dark = pair.ratio(in: .dark)
        else { return false }
        return light <= 1.02 && dark >= 1.1
    }
}
