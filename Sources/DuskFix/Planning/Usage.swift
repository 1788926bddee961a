import DuskKit
import DuskModel

/// An element among its ancestors.
final class Spot {
    let element: Element
    let parent: Spot?
    let platform: Platform
    let isScreen: Bool
    /// The style that its target, its host or an override holds it to.
    let style: Traits.Style
    /// The element with the nearest fill that shows behind it.
    let under: Spot?
    /// That fill, or else the host's.
    let backdrop: Shade?

    /// An image that is spread out between it and that fill.
    private(set) var wallpaper: Wallpaper?

    /// `layer` is an earlier sibling that it is known to lie on.
    init(
        _ element: Element, in parent: Spot?, on layer: Spot? = nil, over wallpaper: Wallpaper? = nil, of scene: Scene
    ) {
        (self.element, self.parent, platform) = (element, parent, scene.platform)
        isScreen = [.screen, .launchScreen].contains(scene.kind)
        let outer: Traits.Style =
            parent?.style ?? (scene.forcedStyle == .unspecified ? scene.host.style : scene.forcedStyle)
        style = element.pinnedStyle == .unspecified ? outer : element.pinnedStyle
        under = layer ?? (parent?.fill != nil ? parent : parent?.under)
        backdrop = under?.fill ?? { if case .fill(let fill) = scene.host.surface { fill.shade } else { nil } }()
        if fill == nil { self.wallpaper = wallpaper ?? parent?.wallpaper }
    }

    var name: String { element.name ?? element.className }
    var adapts: Bool { style == .unspecified }
    var fill: Shade? { element.paint(.background)?.shades.first { $0.color(in: .light)?.alpha != 0 } }

    var isInGroupedList: Bool {
        ["grouped", "insetGrouped"].contains(
            lineage.first { $0.element.kind == .list }?.element.settings["style"]?.value)
    }

    var lineage: some Sequence<Spot> { sequence(first: self, next: \.parent) }
}

/// One color in one property of one element.
struct Use {
    let shade: Shade
    let paint: Paint
    let spot: Spot

    /// The color in light, dimmed as its element is.
    var light: ColorValue? { shade.color(in: .light).map { $0.withAlpha($0.alpha * spot.element.opacity) } }
}

/// An audit's evidence, by the places that name a color.
struct Usage {
    private(set) var all: [Use] = []
    /// The outermost elements that an override holds light.
    private(set) var pinnedLight: [Spot] = []
    private(set) var textViews: [Spot] = []
    private var uses: [Location: [Use]] = [:]
    private var inked: [Location: [JudgedPair]] = [:]
    private var backed: [Location: [JudgedPair]] = [:]
    private var created: [Location: [Spot]] = [:]
    private var configured: [Location: [Spot]] = [:]
    private var painted: [Location: [(paint: Paint, spot: Spot)]] = [:]
    private var shown: [String: [Use]] = [:]
    /// Positions in `all`, by the color in each appearance.
    private var adaptiveConstants: [[ColorValue]: [Int]] = [:]

    init(_ evidence: [JobEvidence]) {
        for job in evidence {
            for scene in job.scenes { visit(Spot(scene.root, in: nil, of: scene), of: scene) }
            for pair in job.pairs {
                for mention in pair.foreground.trail { inked[mention.location, default: []].append(pair) }
                for place in pair.background?.places.distinct ?? [] { backed[place, default: []].append(pair) }
            }
        }
    }

    /// Everything that is painted with the color that this place names or defines.
    func uses(at location: Location) -> [Use] { uses[location] ?? [] }

    /// The pairs whose foreground comes from this place.
    func pairs(inkedAt location: Location) -> [JudgedPair] { inked[location] ?? [] }

    /// The pairs whose backdrop comes from this place.
    func pairs(filledAt location: Location) -> [JudgedPair] { backed[location] ?? [] }

    /// The pair that a contrast finding is about.
    func pair(of finding: Finding) -> JudgedPair? {
        guard let (appearance, sample) = finding.failingSample else { return nil }
        return [pairs(inkedAt: finding.location), pairs(filledAt: finding.location)].joined().first {
            $0.samples[appearance] == sample
        }
    }

    /// The elements that this place creates.
    func spots(at location: Location) -> [Spot] { created[location] ?? [] }

    /// The elements that take a setting from this place.
    func spots(configuredAt location: Location) -> [Spot] { configured[location] ?? [] }

    /// The paints in which this place has a say.
    func paints(at location: Location) -> [(paint: Paint, spot: Spot)] { painted[location] ?? [] }

    /// The shades of the fills in which this place has a say.
    func fills(at location: Location) -> [Shade] {
        paints(at: location).flatMap { $0.spot.element.paint(.background)?.shades ?? [] }
    }

    /// Everything that shows the image with this path.
    func uses(ofImage path: String) -> [Use] { shown[path] ?? [] }

    /// The uses of the named colors that follow the system's appearance and pass a test.
    func ofAdaptiveConstants(where passes: (AdaptiveColor) -> Bool) -> [Use] {
        adaptiveConstants.values.filter { all[$0[0]].shade.adaptive.map(passes) == true }.joined().sorted()
            .map { all[$0] }
    }

    /// Returns the shape that fills it, if it is one or only wraps one.
    @discardableResult
    private mutating func visit(_ spot: Spot, of scene: Scene) -> Spot? {
        if spot.element.pinnedStyle == .light, spot.parent?.style != .light { pinnedLight.append(spot) }
        if spot.element.kind == .textView { textViews.append(spot) }
        created[spot.element.location, default: []].append(spot)
        for location in Set(spot.element.settings.values.compactMap(\.location)) {
            configured[location, default: []].append(spot)
        }
        for paint in spot.element.paints {
            for location in Set(paint.shades.flatMap(\.places)) { painted[location, default: []].append((paint, spot)) }
            for shade in paint.shades where !shade.trail.isEmpty {
                let use = Use(shade: shade, paint: paint, spot: spot)
                if shade.isAdaptiveConstant, let colors = shade.colors {
                    adaptiveConstants[colors, default: []].append(all.count)
                }
                if case .artwork(let image) = shade.content { shown[image.path, default: []].append(use) }
                all.append(use)
                for mention in shade.trail { uses[mention.location, default: []].append(use) }
            }
        }
        var layer: Spot?
        var wallpaper: Wallpaper?
        for child in spot.element.children {
            let isLayered: Bool = spot.element.layout == .layered
            let shape: Spot? = visit(
                Spot(child, in: spot, on: isLayered ? layer : nil, over: wallpaper, of: scene), of: scene)
            layer = layer ?? shape
            wallpaper = Wallpaper(child, in: spot.element) ?? wallpaper
        }
        if spot.element.kind == .shape, spot.fill != nil { return spot }
        return spot.element.children.count == 1 ? layer : nil
    }
}

extension Shade {
    /// Every place that has a say in it.
    var places: [Location] { trail.map(\.location) + (paintedAt.map { [$0] } ?? []) }

    fileprivate var isAdaptiveConstant: Bool {
        definition != nil && adapts && frozenAt == nil && !when.depends(on: .theme)
            && trail.contains(where: \.isDeclaration)
    }

    var adaptive: AdaptiveColor? { colors.map { colors in AdaptiveColor { colors[Appearance($0).index] } } }
}

extension AdaptiveColor {
    subscript(appearance: Appearance) -> ColorValue { resolved(for: appearance.traits) }
}

extension ColorValue {
    /// The OKLab distance from which a change of color counts as visible.
    static let visibleDistance: Double = 0.02

    /// How far apart two colors look on the same backdrop.
    func distance(to other: ColorValue, over backdrop: ColorValue) -> Double {
        composited(over: backdrop).distance(to: other.composited(over: backdrop))
    }

    var isColorful: Bool { OKLCH(self).chroma > 0.07 }
}
