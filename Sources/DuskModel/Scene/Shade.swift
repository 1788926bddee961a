import DuskKit

/// Why dusk cannot judge a place that paints. The coverage line counts uses under these names.
package enum Doubt: String, Hashable, Sendable, BitwiseCopyable {
    case runtimeValue = "runtime-value"
    case definedElsewhere = "defined-elsewhere"
    case theme = "runtime-theme"
    case missingAsset = "missing-asset"
    case media = "image-or-video"
    case tooComplex = "too-complex"
    case outOfBudget = "out-of-budget"
    // The color is known, but a mistake in it would not be reported.
    case unknownBackdrop = "unknown-backdrop"
    case unknownHost = "unknown-host"
    case unreached = "unreached-code"
    case unpaired
    case notEvaluated = "not-evaluated"
}

/// One thing that a place may be painted with, and how it got there.
package struct Shade: Sendable {
    package enum Content: Sendable {
        /// One value for each of `Appearance.allCases`.
        case color([ColorValue])
        indirect case material(AdaptiveMaterial)
        /// Artwork in its own colors.
        indirect case artwork(ImageAsset)
        case unknown(Doubt)
    }

    /// Who chose the value.
    package enum Origin: Hashable, Sendable {
        /// One of Apple's adaptive colors or materials, or a class's default.
        case system
        /// Components, or one of Apple's fixed colors.
        case literal
        indirect case asset(ColorAsset)
        /// The app's own dynamic provider.
        case provider
        /// The black that attributed text gets when it names no color.
        case omission
    }

    /// A place that names the value on its way to the screen. It is a class because trails are copied all the time.
    package final class Mention: Hashable, Sendable {
        package let name: String
        package let location: Location
        /// True when `location` is the declaration of a constant of the app.
        package let isDeclaration: Bool

        package init(name: String, location: Location, isDeclaration: Bool = false) {
            self.name = name
            self.location = location
            self.isDeclaration = isDeclaration
        }

        package static func == (left: Mention, right: Mention) -> Bool {
            left === right
                || left.location == right.location && left.isDeclaration == right.isDeclaration
                    && left.name == right.name
        }

        package func hash(into hasher: inout Hasher) { hasher.combine(location.range) }
    }

    package var content: Content
    package var origin: Origin
    /// The name of the system color, material or color set.
    package var name: String?
    /// The vibrancy style, when the content of a material's view takes its color from the material.
    package var vibrancy: String?
    /// True for `nil`, which stands for the class's default.
    package var isReset: Bool = false
    /// True for an unknown color whose name says that it is the fill of a page or a card.
    package var isNamedLikePage: Bool = false
    package var when: Circumstance = .always
    /// From the definition to the last place that names it. Empty for a default.
    package var trail: [Mention] = []
    /// The assignment or modifier that paints with it. Nil for a default.
    package var paintedAt: Location?
    /// The name of the guess that made a known color unknown.
    package var unknownBecause: String?
    /// Where it stopped following the appearance, as a `CGColor` or a bitmap does.
    package var frozenAt: Location?

    package init(_ content: Content, origin: Origin = .literal, name: String? = nil) {
        self.content = content
        self.origin = origin
        self.name = name
    }

    package init(_ color: AdaptiveColor, origin: Origin, name: String?) {
        self.init(.color(Appearance.allCases.map { color.resolved(for: $0.traits) }), origin: origin, name: name)
    }

    package init(fixed color: ColorValue) {
        self.init(.color(Array(repeating: color, count: Appearance.allCases.count)))
    }

    @inlinable package func color(in appearance: Appearance) -> ColorValue? {
        if case .color(let colors) = content { colors[appearance.index] } else { nil }
    }

    /// Whether the value itself differs between light and dark.
    package var adapts: Bool {
        if case .material(let material) = content { return material.adapts }
        return color(in: .light) != color(in: .dark)
    }

    /// Whether it adapts, or the app picks it after a test of the style.
    package var followsAppearance: Bool { adapts || when.appearances.isOneStyle }

    @inlinable package var doubt: Doubt? {
        if case .unknown(let doubt) = content { doubt } else { nil }
    }

    /// Where a fix for this one use belongs.
    package var location: Location? { trail.last { !$0.isDeclaration }?.location ?? paintedAt }

    /// Where the app defines the value: its color set, or the expression inside its innermost constant.
    package var definition: Mention? {
        guard let index = trail.firstIndex(where: \.isDeclaration) else { return nil }
        return Mention(name: trail[index].name, location: trail[max(0, index - 1)].location, isDeclaration: true)
    }

    @inlinable package var asset: ColorAsset? { if case .asset(let asset) = origin { asset } else { nil } }
    @inlinable package var colors: [ColorValue]? { if case .color(let colors) = content { colors } else { nil } }

    package func mapColors(_ transform: (ColorValue) -> ColorValue) -> Shade {
        guard case .color(let colors) = content else { return self }
        var result: Shade = self
        result.content = .color(colors.map(transform))
        return result
    }
}
