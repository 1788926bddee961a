import DuskKit
import DuskModel

/// A fill that stays light among dark surroundings, or dark among light ones.
struct Glare {
    /// Below this size either way, in points, a light fill is a knob, a badge or a line.
    private static let smallestPanel: Double = 20

    private static let glaring: Double = 0.42

    let sighting: Sighting
    let fill: Coat
    let appearance: Appearance
    private let surroundings: Backdrop

    static func all(at sighting: Sighting) -> [Glare] {
        guard sighting.seesBothStyles, !sighting.isHidden, sighting.element.paint(.background) != nil,
            isPanel(sighting),
            let surroundings = surroundings(of: sighting),
            sighting.behind.allSatisfy({
                $0.standing == .remote || $0.followsSystem && $0.colors != nil || isGlaring($0)
            })
        else { return [] }
        let fills: [Coat] = sighting.coats(.background)
        return fills.compactMap { fill in
            guard fill.shade.location != nil, fill.shade.origin != .system, !fill.when.depends(on: .theme),
                !fill.when.depends(on: .selection)
                    || fills.allSatisfy({
                        $0.color(in: .dark)?.luminance ?? 0 > glaring && $0.color(in: .dark)?.alpha == 1
                    }),
                fill.when.appearances.includes(.dark),
                // A light fill that is chosen for dark is an inverted design, unless the one for light is light too.
                fills.contains(where: {
                    $0.when.appearances.includes(.light) && $0.when.agrees(with: fill.when)
                        && (fill.when.appearances.includes(.light) || $0.color(in: .light)?.luminance ?? 0 > glaring)
                })
            else { return nil }
            let stops: [Coat] = fills.filter { $0.shade.paintedAt == fill.shade.paintedAt && $0.when == fill.when }
            return [Appearance.dark, .light].lazy.map {
                Glare(sighting: sighting, fill: fill, appearance: $0, surroundings: surroundings)
            }
            .first { glare in stops.allSatisfy(glare.clashes) }
        }
    }

    /// The nearest backdrop that adapts. A white panel inside another needs its own fix.
    private static func surroundings(of sighting: Sighting) -> Backdrop? {
        sequence(first: sighting, next: \.parent).lazy.compactMap { $0.behind.first { $0.standing == .known } }.first {
            !isGlaring($0)
        }
    }

    private static func isGlaring(_ backdrop: Backdrop) -> Bool {
        backdrop.color(in: .dark).map { $0.luminance > glaring && $0.colorfulness < 0.12 } ?? false
    }

    private func clashes(_ coat: Coat) -> Bool {
        guard let color = coat.color(in: appearance), let around = surroundings.color(in: appearance),
            color.colorfulness < 0.12
        else { return false }
        let shown: Double = color.composited(over: around).luminance
        if appearance == .dark {
            return (coat.color(in: .light)?.luminance ?? 0) > Self.glaring && shown > Self.glaring
                && around.luminance < 0.1
        }
        // Black is the backdrop of media and dimming; a dark gray list is a screen that was only seen in dark.
        return !surroundings.isAssumed && color.alpha == 1 && (0.004...0.03).contains(shown) && around.luminance > 0.5
            && coat.color(in: .dark) == color
            && [.list, .cell, .textView].contains(sighting.element.kind)
    }

    /// Whether it is a surface that holds content, rather than a part of a control or a plate behind artwork.
    private static func isPanel(_ sighting: Sighting) -> Bool {
        let element: Element = sighting.element
        let names: [String] = ([sighting] + sighting.ancestors.prefix(4)).flatMap {
            [$0.element.name ?? "", $0.element.className]
        }
        if names.contains(where: { Vocabulary.namesPaper($0) }) || Vocabulary.namesLine(element.name ?? "") {
            return false
        }
        if element.isCovered || Vocabulary.namesBadge(element.name ?? element.className) { return false }
        if let frame = element.frame, min(frame.width, frame.height) < smallestPanel { return false }
        let isRoot: Bool =
            sighting.parent.map { $0.element.kind == .controller || $0.element.kind == .window }
            ?? (sighting.sceneKind != .fragment)
        switch element.kind {
        case .list, .cell, .textView, .field, .bar: return true
        case .window: return sighting.platform == .macOS
        case .shape where element.className == "Drawing": return false
        case .shape:
            guard
                let layers = sighting.ancestors.prefix(3).first(where: {
                    $0.element.layout == .layered && $0.element.children.count > 1
                })
            else { return false }
            let isTile: Bool = layers.element.frame.map { min($0.width, $0.height) >= 100 && $0.area.isFinite } ?? false
            let isButton: Bool = !isTile && layers.ancestors.prefix(3).contains { $0.element.kind == .button }
            let isSmall: Bool = layers.element.children.contains {
                $0.frame.map { max($0.width, $0.height) < 60 } ?? false
            }
            return !isButton && !isSmall && element.className != "Circle"
                && layers.element.contains { [.label, .field, .list, .button, .foreign].contains($0.kind) }
        case .container, .foreign, .effect:
            let holdsOnlyArtwork: Bool = !element.children.isEmpty && element.children.allSatisfy { $0.kind == .image }
            if sighting.sceneKind == .launchScreen { return true }
            if element.systemClass == "UIControl" || holdsOnlyArtwork { return false }
            return isRoot || element.children.contains { $0.contains { $0.kind != .container && $0.kind != .shape } }
        default: return false
        }
    }

    func claim(_ rule: RuleDescription) -> Claim? {
        guard let place = fill.shade.location, let around = surroundings.color(in: appearance) else { return nil }
        let subject: String =
            sighting.sceneKind == .launchScreen
            ? "the launch screen" : sighting.element.kind == .shape ? "a background" : fill.subject
        let verdict: String = appearance == .dark ? "glares in dark" : "stays dark in light"
        var finding: Finding = Finding(
            rule, at: place, about: subject,
            "\(subject) \(verdict): it is \(fill.describe(in: appearance)) amid \(around.hexString)",
            suggestion: Suggestions.surface(fill, on: sighting.platform))
        finding.relate(to: [fill.shade])
        for shown in [Appearance.light, .dark] {
            finding.samples[shown] = Pair(foreground: fill, backdrop: surroundings).sample(in: shown)
        }
        return Claim(finding, about: fill.shade, .unlessBlamed)
    }
}
