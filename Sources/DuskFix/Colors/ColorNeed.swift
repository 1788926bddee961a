import DuskKit
import DuskModel

/// What the uses of one color ask of its replacement: the same light value, and a dark one that works for them all.
struct ColorNeed {
    /// Only needs of one kind share a color.
    enum Kind: Hashable {
        case ink(ColorRole)
        /// The fill of a screen.
        case page
        /// A fill that blends into what lies under it, and one that is set off from it.
        case flush, raised
        case line
    }

    /// A little under the visible distance, since the backdrop and rounding add to it.
    static let sameColor: Double = ColorValue.visibleDistance * 0.8

    let light: ColorValue
    let role: ColorRole
    private(set) var uses: [Use]
    /// True inside a constant, which a token might itself be made from.
    private(set) var isDefinition: Bool = false
    /// Nil for anything but a fill.
    private(set) var elevation: Elevation?
    /// What an ink is drawn on, or what lies under a surface.
    private var backdrops: [AdaptiveColor]
    private var goal: Double

    var kind: Kind { role == .surface ? elevation?.kind ?? .line : .ink(role) }

    /// An ink that no element shows yet, on the default surfaces.
    init(ink: ColorValue, on backdrops: [AdaptiveColor] = []) {
        (light, role, uses, goal) = (ink, ink.isColorful ? .accent : .text, [], 4.5)
        self.backdrops = backdrops
    }

    /// The first need, with the uses and backdrops of all.
    init(merging needs: [ColorNeed]) {
        self = needs[0]
        uses = needs.flatMap(\.uses)
        guard role != .surface else { return }
        let turning: [AdaptiveColor] = needs.flatMap(\.backdrops).filter { $0[.dark].luminance < 0.05 }
        if needs.count > 1 { backdrops = turning.groups { [$0[.light], $0[.dark], $0[.darkElevated]] }.map { $0[0] } }
    }

    /// `isLine` holds for a mark that has to stay as faint as it is, whatever paints it.
    init(at location: Location, isLine: Bool = false, in draft: Draft) throws {
        let every: [Use] = draft.usage.uses(at: location)
        isDefinition = every.contains { $0.shade.location != location }
        // A constant is what most of its uses take it for. The trial shows what becomes of the others.
        let inks: [Use] = every.filter { [.text, .placeholder, .glyph].contains($0.paint.role) }
        let count: ([Use]) -> Int = { Set($0.map(\.shade.location)).count }
        uses = isDefinition && count(inks) * 3 >= count(every) * 2 ? inks : every
        let lights: [ColorValue] = uses.compactMap { $0.shade.color(in: .light) }
        guard let first = lights.first else { throw Refusal("it is a default, an image or a material, not a color") }
        guard !uses.contains(where: { $0.shade.when.depends(on: .theme) }) else {
            throw Refusal("the app's own theme picks the color")
        }
        guard lights.allSatisfy({ $0.hexString == first.hexString }) else {
            throw Refusal("the color has several values in light")
        }
        light = first
        let roles: Set<Paint.Role> = Set(uses.map(\.paint.role))
        // A pale line should stay as close to its backdrop in dark, as a fill does.
        let isPaleLine: Bool =
            isLine && roles.isDisjoint(with: [.text, .placeholder, .glyph])
            || roles.isSubset(of: [.border, .stroke, .decoration]) && first.contrastRatio(on: .white) <= 1.5
        guard !roles.contains(.background) && !isPaleLine else {
            guard roles.count == 1 || isPaleLine else { throw Refusal("the color is used both as a fill and on one") }
            guard !first.isColorful || first.alpha < 0.3 || isLine else {
                throw Refusal("the fill is a brand color and stays as it is; give the text on it a fixed color")
            }
            (role, goal) = (.surface, 1)
            let page: AdaptiveColor? =
                uses[0].spot.platform == .macOS ? SystemColors.appKit("textBackgroundColor") : nil
            backdrops = [uses.compactMap(\.spot.backdrop).first(where: \.adapts)?.adaptive ?? page].compactMap { $0 }
            guard !isPaleLine else { return }
            let levels: [Elevation] = uses.groups(by: \.spot.element.location).map {
                Elevation(of: $0[0].shade, at: $0[0].spot, in: draft)
            }
            elevation = levels.first { $0.kind == .page } ?? levels.first { $0.kind == .raised } ?? levels[0]
            return
        }
        let isText: Bool = roles.contains(.text)
        role = isText ? .text : roles == [.stroke] ? .border : first.isColorful ? .accent : .text
        // Text that is faint by design stays below the levels above it.
        goal = isText ? min(4.5, max(PairTable.readable, first.contrastRatio(on: .white))) : PairTable.readable
        var seen: Set<[ColorValue]> = []
        let pairs: [JudgedPair] = draft.usage.pairs(inkedAt: location)
        let hasOthers: Bool = !pairs.allSatisfy(FixedFillRemedy.keepsFill)
        let all: [[ColorValue]] = pairs.compactMap { pair in
            // A fixed fill that it only may lie on would push it to white.
            guard let dark = pair.samples[.dark]?.background,
                !pair.isUncertain || !FixedFillRemedy.keepsFill(of: pair) || !hasOthers
            else { return nil }
            let light: ColorValue = pair.samples[.light]?.background ?? .white
            return Appearance.allCases.map { pair.samples[$0]?.background ?? ($0.isDark ? dark : light) }
        }.filter { seen.insert($0).inserted }
        let turning: [[ColorValue]] = all.filter { $0[Appearance.dark.index].luminance < 0.3 }
        backdrops = (turning.isEmpty ? all : turning).compactMap { Shade(.color($0)).adaptive }
    }

    var derived: AdaptiveColor {
        if let elevation { return AdaptiveColor(light: light, dark: elevation.dark(for: light)) }
        guard role != .surface else { return AdaptiveColor(deriving: light, role: .border, on: backdrops).inBothStyles }
        // A pale fill that is still fixed turns dark with its text.
        let turning: [AdaptiveColor] = backdrops.filter { $0[.dark].luminance < 0.3 }
        return AdaptiveColor(
            deriving: light, role: role, on: turning + [.systemBackground, .secondarySystemBackground])
    }

    /// Whether it would fail once the app is dark.
    var hasToChange: Bool {
        role == .surface
            ? light.luminance > 0.3 && light.alpha > 0 : light.alpha > 0 && light.contrastRatio(on: .black) < 4.5
    }

    /// True for an ink whose every backdrop keeps its lightness, as a brand fill does.
    var isOnFixedFill: Bool {
        role != .surface && !backdrops.isEmpty
            && backdrops.allSatisfy {
                $0[.light].distance(to: $0[.dark]) < 0.1 && light.contrastRatio(on: $0[.dark]) >= PairTable.readable
            }
    }

    func keepsLight(_ color: AdaptiveColor) -> Bool {
        (role != .surface || abs(color[.light].alpha - light.alpha) < 0.02) && distance(to: color) < Self.sameColor
    }

    func distance(to color: AdaptiveColor) -> Double {
        (backdrops.map { $0[.light] } + [.white]).map { light.distance(to: color[.light], over: $0) }.max() ?? 0
    }

    /// Whether a color serves in dark: a surface turns dark, and an ink can be read on every backdrop.
    func worksInDark(_ color: AdaptiveColor) -> Bool {
        if let elevation {
            return color[.dark].composited(over: .black).luminance < 0.15 && elevation.isKept(by: color[.dark])
        }
        guard role != .surface else {
            let ratio: Double = color[.dark].contrastRatio(on: backdrops.first?[.dark] ?? .black)
            return ratio > 1.1 && ratio < max(3, light.contrastRatio(on: .white) * 1.5)
                || light.contrastRatio(on: .white) >= 3 && ratio >= 3
        }
        let turning: [AdaptiveColor] = backdrops.filter { $0[.dark].luminance < 0.3 }
        return (turning.isEmpty ? [.systemBackground] : turning).allSatisfy { backdrop in
            [Appearance.dark, .darkElevated].allSatisfy { color[$0].contrastRatio(on: backdrop[$0]) >= goal }
        }
    }

    /// The same need, for which any color will do that `dusk check` accepts.
    var lenient: ColorNeed {
        var need: ColorNeed = self
        need.goal = min(goal, PairTable.readable)
        return need
    }

    /// Whether a color may stand in although it looks different: it is of the same kind, and keeps a ratio in light.
    func resembles(_ color: AdaptiveColor, keeping ratio: Double) -> Bool {
        let (old, new): (OKLCH, OKLCH) = (OKLCH(light), OKLCH(color[.light]))
        let isSameHue: Bool = light.isColorful ? min(abs(old.hue - new.hue), 360 - abs(old.hue - new.hue)) < 25 : true
        return light.isColorful == color[.light].isColorful && isSameHue && (role != .surface || light.alpha == 1)
            && (role == .surface
                || backdrops.allSatisfy {
                    color[.light].contrastRatio(on: $0[.light])
                        >= min(ratio, light.contrastRatio(on: $0[.light]))
                })
    }
}

extension AdaptiveColor {
    /// Without its variants for increased contrast.
    fileprivate var inBothStyles: AdaptiveColor { AdaptiveColor(light: self[.light], dark: self[.dark]) }
}
