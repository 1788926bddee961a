import DuskKit

/// What is drawn on what: one screen, or one piece whose screen is not known.
package struct Scene: Sendable {
    package enum Kind: Hashable, Sendable {
        case screen, launchScreen
        /// A view that something else places.
        case component
        /// What a helper does to a view that it is handed.
        case fragment
    }

    package var kind: Kind
    package var platform: Platform
    /// The style that its whole target or window is held to.
    package var forcedStyle: Traits.Style = .unspecified
    package var root: Element
    /// Its name in the app graph, whose hosts for that name complete its own.
    package var node: String?
    package var host: Host = Host()
    /// A mark that some job has to make for it to be shown at all.
    package var requirement: HashKey?
    /// The themes that each decision among them chooses from, by the decision's key.
    package var themes: [Int: [AppTheme]] = [:]
    /// True when no code sets or reads the style, so that any theme may meet either.
    package var ignoresStyle: Bool = false
    /// True when it holds a widget, or asks how widgets are rendered.
    package var concernsWidget: Bool = false

    package init(kind: Kind, platform: Platform, root: Element) {
        self.kind = kind
        self.platform = platform
        self.root = root
    }
}

/// A view, layer, shape or run of text.
package struct Element: Sendable {
    package enum Kind: Hashable, Sendable {
        case container, controller, window, list, cell, bar, button, control
        case label, field, textView, image, shape, effect, spinner, webView
        /// Video, a map, a camera or a game.
        case media
        /// A class whose source and defaults dusk does not know.
        case foreign
    }

    /// How the children lie relative to each other.
    package enum Layout: Hashable, Sendable {
        /// By their frames or constraints: any may lie on an earlier one.
        case free
        case sideBySide
        /// Each on top of the earlier ones.
        case layered
        /// As the container around it lays them out.
        case group
    }

    /// A view that is judged in a scene of its own.
    package final class Guest: Sendable {
        package let node: String
        /// What it is given besides its place. A surface here outranks the one that lies behind it.
        package let host: Host

        package init(_ node: String, in host: Host = Host()) { (self.node, self.host) = (node, host) }
    }

    package var kind: Kind
    /// One of the app's views that has a scene of its own, and that this element stands for.
    package var guest: Guest?
    /// The name of the screen that it makes up.
    package var screen: String?
    /// True for a sheet or a popover, whose system backgrounds are lighter in dark.
    package var isElevated: Bool = false
    /// The property, outlet or label by which a developer knows it.
    package var name: String?
    package var className: String
    /// The framework class that it is or inherits from.
    package var systemClass: String
    package var location: Location
    package var frame: Frame?
    package var text: String?
    package var fontSize: Double?
    package var isBold: Bool = false
    package var isHidden: Bool = false
    package var isDisabled: Bool = false
    package var opacity: Double = 1
    /// Its own style override.
    package var pinnedStyle: Traits.Style = .unspecified
    /// False when its owner holds it but the code that places it was not found.
    package var isPlaced: Bool = true
    /// True for a cell that was put into a list for want of the code that does so.
    package var isInLikelyList: Bool = false
    /// True when code that dusk did not follow creates it, and may style it too.
    package var isBorrowed: Bool = false
    /// True when its first child is a background that takes the size of the second.
    package var hasFittedLayers: Bool = false
    /// True when its second child is an overlay on the first.
    package var hasOverlay: Bool = false
    /// When it is shown.
    package var when: Circumstance = .always
    package var paints: [Paint] = []
    /// Properties other than colors, by name.
    package var settings: [String: Setting] = [:]
    package var layout: Layout = .free
    package var children: [Element] = []

    package init(kind: Kind, className: String, location: Location) {
        self.kind = kind
        self.className = className
        systemClass = className
        self.location = location
    }

    /// What overrides its style.
    package var styleSetting: Setting? {
        settings["overrideUserInterfaceStyle"] ?? settings["appearance"] ?? settings["colorScheme"]
    }

    package func paint(_ role: Paint.Role) -> Paint? {
        paints.indices.first { paints[$0].role == role }.map { paints[$0] }
    }

    package func contains(where matches: (Element) -> Bool) -> Bool {
        matches(self) || children.indices.contains { children[$0].contains(where: matches) }
    }
}

/// One property of an element that puts color on the screen.
package struct Paint: Sendable {
    package enum Role: Hashable, Sendable {
        case background, text, placeholder, glyph, artwork, border, shadow
        /// A line or a mark in custom drawing.
        case stroke
        /// A color that dusk does not pair with another.
        case decoration
    }

    /// The state under which a style-dependent value of one of the app's own properties is kept.
    package static let storedState: String = "stored"

    package var role: Role
    package var property: String
    /// Everything that it may be.
    package var shades: [Shade]
    /// True when some of its images are drawn in the element's tint.
    package var isTemplate: Bool = false
    /// The control state, unless it is the normal one.
    package var state: String?
    /// True when the value is worked out again after the appearance changes, or its owner is not known.
    package var staysCurrent: Bool = true
    /// Where code in another file asked for a value that may go stale.
    package var askedAt: Location?

    package init(role: Role, property: String, shades: [Shade]) {
        self.role = role
        self.property = property
        self.shades = shades
    }

    /// False for a class's default.
    package var paintsExplicitly: Bool { shades.contains { $0.paintedAt != nil } }
}

/// The value of a property that is not a color, such as a style or a flag.
package struct Setting: Sendable {
    /// The case name, or `true` or `false`. Nil when it varies or is not known.
    package let value: String?
    package let location: Location

    package init(value: String?, location: Location) {
        self.value = value
        self.location = location
    }
}
