/// One color that never changes, held in extended sRGB.
///
/// Channels outside 0...1 describe colors beyond the sRGB gamut, so Display P3 colors lose nothing.
public struct ColorValue: Hashable, Sendable, Codable {
    /// The red channel, not premultiplied.
    public var red: Double
    /// The green channel, not premultiplied.
    public var green: Double
    /// The blue channel, not premultiplied.
    public var blue: Double
    /// The opacity, from 0 to 1.
    public var alpha: Double

    /// Opaque white.
    public static let white: ColorValue = ColorValue(white: 1)
    /// Opaque black.
    public static let black: ColorValue = ColorValue(white: 0)
    /// Fully transparent black.
    public static let clear: ColorValue = ColorValue(white: 0, alpha: 0)

    /// Creates a color from channels in the given space. Alpha is limited to 0...1.
    public init(red: Double, green: Double, blue: Double, alpha: Double = 1, space: Space = .sRGB) {
        (self.red, self.green, self.blue) = space.extendedSRGB(red, green, blue)
        self.alpha = alpha.unitClamped
    }

    /// Creates a gray. Apple's "Gray Gamma 2.2" space has the tone curve of ``Space/sRGB``.
    public init(white: Double, alpha: Double = 1, space: Space = .sRGB) {
        let level: Double = space.sRGBLevel(white)
        self.init(red: level, green: level, blue: level, alpha: alpha)
    }

    /// Creates an sRGB color from hue, saturation and brightness, each from 0 to 1. The hue wraps around.
    public init(hue: Double, saturation: Double, brightness: Double, alpha: Double = 1) {
        let sector: Double = (hue - hue.rounded(.down)) * 6
        func channel(_ offset: Double) -> Double {
            let position: Double = (offset + sector).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation.unitClamped * min(position, 4 - position).unitClamped)
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
    }

    /// The same color with its alpha replaced.
    public func withAlpha(_ alpha: Double) -> ColorValue {
        ColorValue(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// The color seen when this one is drawn over `background`, blended in sRGB as Core Animation blends.
    public func composited(over background: ColorValue) -> ColorValue {
        if alpha >= 1 { return self }
        if alpha <= 0 { return background }
        let behind: Double = background.alpha * (1 - alpha)
        let total: Double = background.alpha >= 1 ? 1 : alpha + behind
        func blend(_ top: Double, _ bottom: Double) -> Double { (top * alpha + bottom * behind) / total }
        return ColorValue(
            red: blend(red, background.red), green: blend(green, background.green),
            blue: blend(blue, background.blue), alpha: total)
    }

    /// The WCAG 2 relative luminance, from 0 for black to 1 for white. Alpha is ignored.
    public var luminance: Double {
        // Most colors are grays, which need one power and not three.
        let first: Double = Space.linear(fromSRGB: red)
        let second: Double = green == red ? first : Space.linear(fromSRGB: green)
        let third: Double = blue == red ? first : Space.linear(fromSRGB: blue)
        return (0.2126 * first + 0.7152 * second + 0.0722 * third).unitClamped
    }

    /// The WCAG 2 contrast ratio, from 1 to 21, of this color drawn on `background`.
    ///
    /// The background counts as opaque: composite a translucent one over its own backdrop first.
    public func contrastRatio(on background: ColorValue) -> Double {
        let front: Double = composited(over: background.withAlpha(1)).luminance
        let back: Double = background.luminance
        return (max(front, back) + 0.05) / (min(front, back) + 0.05)
    }
}

extension Double {
    /// The nearest value in 0...1, and 0 for NaN.
    var unitClamped: Double { self > 0 ? Swift.min(self, 1) : 0 }
}
