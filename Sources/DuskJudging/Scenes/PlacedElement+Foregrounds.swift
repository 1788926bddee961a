import DuskModel

extension PlacedElement {
    /// The element's text, placeholder or glyph on what lies behind it. Nil when it draws nothing in that role.
    func pairing(_ role: Paint.Role) -> Pairing? {
        let foregrounds: [Layer] =
            role == .glyph ? glyphLayers : role == .text && isTitledByTint ? tintLayers(as: .text) : layers(role)
        guard !foregrounds.isEmpty, !isExcused(foregrounds, by: [.hidden: isHidden, .vibrant: isVibrant]) else {
            return nil
        }
        return Pairing(
            foregrounds.filter { $0.color(in: .light)?.alpha != 0 || $0.followsSystem },
            on: role == .stroke ? behind : surface, at: self)
    }

    /// Whether it takes its color from a material.
    private var isVibrant: Bool { ancestors.contains { $0.element.paint(.background)?.shades.first?.vibrancy != nil } }

    /// Alerts and system buttons write their titles in the tint.
    private var isTitledByTint: Bool {
        if element.paint(.text) != nil { return false }
        return element.settings["buttonType"]?.value == "system" && element.text?.isEmpty == false
            || parent?.element.systemClass == "UIAlertController"
    }

    private var glyphLayers: [Layer] {
        guard !element.paints.isEmpty else { return [] }
        let artwork: Paint? = element.paint(.artwork)
        let own: [Paint] = element.paints.filter { $0.role == .glyph && $0.state == nil }
        if own.contains(where: { $0.property == "image" || $0.property == "foregroundStyle" }) {
            return own.filter { $0.property != "tintColor" }.flatMap { layers(of: $0) }
        }
        if artwork?.isTemplate == true { return tintLayers(as: .glyph) }
        if element.kind == .spinner && own.contains(where: { $0.property == "color" }) { return layers(.glyph) }
        // A tint on something whose image is not known is there for a reason.
        let isUnknown: Bool = artwork.map { $0.shades.allSatisfy { $0.doubt != nil } } ?? true
        let isTinted: Bool = [.image, .button, .bar, .spinner].contains(element.kind) && !isTitledByTint
        return isUnknown && isTinted && (artwork != nil || element.frame == nil) ? layers(.glyph) : []
    }

    /// The nearest tint, which UIKit's views inherit.
    private func tintLayers(as role: Paint.Role) -> [Layer] {
        let holder: PlacedElement? =
            platform == .macOS ? self : sequence(first: self, next: \.parent).first { $0.element.paint(.glyph) != nil }
        return holder?.element.paint(.glyph).map { layers(of: $0, as: role) } ?? []
    }
}
