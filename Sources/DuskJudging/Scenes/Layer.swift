import DuskKit
import DuskKnowledge
import DuskModel

/// A shade as it appears on one element: after style overrides, opacity and the element's own circumstance.
package final class Layer: Sendable {
    let shade: Shade
    package let role: Paint.Role
    /// The appearances here are the system's, whatever the element is pinned to.
    let when: Circumstance
    /// The appearance that the element has in each of the system's.
    let effective: [Appearance]
    let opacity: Double
    /// How messages name the element.
    package var subject: String { label.spelled }
    private let label: ElementLabel
    let elementLocation: Location
    package let property: String
    /// The control state, unless it is the normal one.
    let state: String?

    init?(_ shade: consuming Shade, of paint: Paint, role: Paint.Role, on placed: PlacedElement) {
        let effective: [Appearance] = placed.effective
        let reached: (AppearanceSet) -> AppearanceSet = { own in
            AppearanceSet(where: { own.includes(effective[$0.index]) })
        }
        guard var both = shade.when.and(placed.when) else { return nil }
        both.appearances = reached(both.appearances)
        if both.appearances.isEmpty { return nil }
        self.when = both
        (self.shade, self.role, self.effective, opacity) = (shade, role, effective, placed.opacity)
        (label, elementLocation) = (ElementLabel(of: placed.element), placed.element.location)
        (property, state) = (paint.property, paint.state)
    }

    /// The fill of what shows a scene.
    init(_ fill: Host.Fill, effective: [Appearance], at place: Location) {
        (shade, role, when, self.effective, opacity) = (fill.shade, .background, .always, effective, 1)
        (label, elementLocation, property, state) = (ElementLabel(spelled: fill.subject), place, "background", nil)
    }

    func color(in appearance: Appearance) -> ColorValue? {
        shade.color(in: effective[appearance.index]).map { $0.withAlpha($0.alpha * opacity) }
    }

    var isOpaque: Bool { color(in: .dark)?.alpha ?? 1 >= Threshold.opaqueAlpha.value }

    /// Whether it lies on its element's own fill.
    var isContent: Bool { [.text, .placeholder, .glyph, .artwork].contains(role) }

    /// What a developer calls the property.
    var title: String { property == "default" ? "default \(role == .background ? "fill" : "foreground")" : property }

    /// Whether both come from one shade of one element.
    func isSame(as other: Layer) -> Bool {
        property == other.property && elementLocation == other.elementLocation && when == other.when
            && shade.paintedAt == other.shade.paintedAt && shade.trail == other.shade.trail && state == other.state
    }

    /// Whether it looks different when the system is light and when it is dark.
    var followsSystem: Bool {
        shade.followsAppearance && effective[Appearance.light.index] != effective[Appearance.dark.index]
    }

    /// The color as a message gives it: `secondaryLabel #EBEBF599`.
    func describe(in appearance: Appearance) -> String {
        [shade.title, color(in: appearance)?.hexString].compactMap { $0 }.joined(separator: " ")
    }
}

extension Shade {
    /// The name that a developer knows it by: Apple's, or else that of the app's outermost constant.
    var title: String? { (origin == .system ? name : nil) ?? trail.last(where: \.isDeclaration)?.name ?? name }
}

extension ColorValue {
    /// How far it is from gray, from 0 to 1.
    var colorfulness: Double { max(red, green, blue) - min(red, green, blue) }
}
