import DuskKit
import DuskKnowledge
import DuskModel

/// An element in its place: what reaches it and what lies behind it.
/// Nothing changes it after its initializer.
final class PlacedElement: @unchecked Sendable {
    let element: Element
    let parent: PlacedElement?
    let sceneKind: Scene.Kind
    let platform: Platform
    let isInAdaptiveApp: Bool
    let themes: SceneThemes
    /// The appearance that it has in each of the system's.
    let effective: [Appearance]
    let when: Circumstance
    let opacity: Double
    let isHidden: Bool
    let isDisabled: Bool
    /// The name of the screen that shows it.
    let screen: String?
    /// What lies behind the element.
    let behind: [Backdrop]
    /// What lies behind its content, its own fill included.
    private(set) var surface: [Backdrop] = []
    /// The same without what the view draws by itself.
    private(set) var canvas: [Backdrop] = []

    /// Nil unless someone asks why.
    let log: ExcuseLog?

    init(_ element: Element, in scene: Scene, parent: PlacedElement?, behind: [Backdrop]?, log: ExcuseLog?) {
        (self.element, self.parent, self.log) = (element, parent, log)
        (sceneKind, platform, isInAdaptiveApp) = (scene.kind, scene.platform, scene.forcedStyle == .unspecified)
        themes = parent?.themes ?? SceneThemes(of: scene)
        // AppKit has no elevated level.
        var system: Traits {
            Traits(
                style: scene.host.style == .unspecified ? scene.forcedStyle : scene.host.style,
                level: scene.platform == .macOS ? .base : scene.host.isElevated ? .elevated : .unspecified)
        }
        let inherited: [Appearance] = parent?.effective ?? Self.applying(system, to: Appearance.allCases)
        effective =
            element.pinnedStyle == .unspecified && !element.isElevated
            ? inherited
            : Self.applying(
                Traits(style: element.pinnedStyle, level: element.isElevated ? .elevated : .unspecified), to: inherited)
        screen = element.screen ?? (parent == nil ? scene.host.screen : parent?.screen)
        when = parent?.when.and(element.when) ?? element.when
        opacity = (parent?.opacity ?? 1) * element.opacity
        isHidden = element.isHidden || parent?.isHidden == true
        isDisabled = element.isDisabled || parent?.isDisabled == true
        // A bar lies on the system's own surface, not on the screen that configures it.
        if element.kind == .bar && element.frame == nil || element.systemClass.hasSuffix("BarItem") {
            self.behind = [Backdrop.defaultSurface(on: scene.platform, effective: effective).resting(on: .plainBar)]
        } else {
            self.behind = behind ?? [.surface(of: scene, effective: effective, root: element.location)]
        }
        let fills: [Paint] = element.paints.filter { $0.role == .background && $0.state == nil }
        func fill(isImage: Bool) -> [Layer] {
            fills.filter { ($0.property == "backgroundImage") == isImage }.flatMap { layers(of: $0) }
        }
        surface = surface(filledWith: fill(isImage: false)).covered(by: fill(isImage: true))
        canvas = surface
        // What a view draws by itself may lie under its content.
        let drawn: [Layer] = element.children.indices.filter { element.children[$0].className == "Drawing" }
            .compactMap { element.children[$0].paint(.background) }
            .flatMap { layers(of: $0) }
        if !drawn.isEmpty {
            surface =
                (surface + surface.covered(by: drawn).filter { $0.standing == .known }.map { $0.with(.possible) })
                .capped
        }
    }

    private static func applying(_ overrides: Traits, to appearances: [Appearance]) -> [Appearance] {
        appearances.map { Appearance(Traits.inherited(from: $0.traits, overrides: overrides)) }
    }

    private func surface(filledWith fills: [Layer]) -> [Backdrop] {
        if element.kind == .media {
            let unknown: [Backdrop] = [undecided("video, a map or an effect that dusk does not model")]
            return unknown.covered(by: fills.filter { $0.property == "default" })
        }
        if element.kind == .effect && fills.isEmpty { return [undecided("a visual effect that is not known")] }
        var under: [Backdrop] = behind
        for guess in element.guesses {
            for index in under.indices where !under[index].guesses.contains(GuessSet(guess)) {
                under[index] = under[index].resting(on: guess)
            }
        }
        if Words.mediaWords.occur(in: element.className) {
            under.append(undecided("video or a camera, by the name \(element.className)", .remote))
        } else if !element.settings.isEmpty && element.settings["colorScheme"].map({ $0.value == nil }) == true {
            under.append(undecided("a surface in a color scheme that run time picks", .remote))
        }
        return under.covered(by: fills)
    }

    /// A backdrop that this element makes, and whose color cannot be told.
    func undecided(_ what: @autoclosure () -> String, _ standing: Backdrop.Standing = .known) -> Backdrop {
        Backdrop(
            standing: standing, maker: element.kind == .foreign ? element.location : nil,
            source: log.map { _ in Backdrop.Source(Explanation.Step(what(), at: element.location)) }
        )
    }

    /// Whether both light and dark reach it.
    var seesBothStyles: Bool { effective[Appearance.light.index].isDark != effective[Appearance.dark.index].isDark }

    var ancestors: some Sequence<PlacedElement> { sequence(first: self, next: \.parent).dropFirst() }

    /// Whether it was followed up to a screen or a whole view, with no bar or unknown container on the way.
    var hasKnownPlace: Bool {
        sceneKind != .fragment
            && sequence(first: self, next: \.parent).allSatisfy {
                $0.element.isPlaced && !$0.element.isBorrowed && $0.element.kind != .bar && $0.element.kind != .foreign
                    && !$0.element.systemClass.hasSuffix("Item")
            }
    }

    /// How messages name it.
    var subject: String { ElementLabel(of: element).spelled }

    /// The element's paints in a role, for its normal state.
    func layers(_ role: Paint.Role) -> [Layer] {
        var all: [Layer] = []
        for index in element.paints.indices
        where element.paints[index].role == role && element.paints[index].state == nil {
            all += layers(of: element.paints[index])
        }
        return all
    }

    func layers(of paint: Paint, as role: Paint.Role? = nil) -> [Layer] {
        paint.shades.indices.compactMap { index in
            guard paint.shades[index].vibrancy == nil, paint.shades[index].when.overlaps(when) else { return nil }
            var shade: Shade = paint.shades[index]
            // No text color means the default one, and no tint the inherited one.
            if shade.isReset && paint.role != .background { shade.content = .unknown(.runtimeValue) }
            return Layer(shade, of: paint, role: role ?? paint.role, on: self)
        }
    }
}
