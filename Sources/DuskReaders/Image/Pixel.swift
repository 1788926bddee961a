import DuskKit

/// An 8-bit sRGB color with straight alpha, laid out as libpng writes it.
package struct Pixel: Hashable, Sendable {
    static let clear: Pixel = Pixel(red: 0, green: 0, blue: 0, alpha: 0)

    package var red: UInt8
    package var green: UInt8
    package var blue: UInt8
    package var alpha: UInt8

    /// As one word, which is quicker to compare and to hash.
    var bits: UInt32 { UInt32(red) | UInt32(green) << 8 | UInt32(blue) << 16 | UInt32(alpha) << 24 }

    package static func == (left: Pixel, right: Pixel) -> Bool { left.bits == right.bits }
    package func hash(into hasher: inout Hasher) { hasher.combine(bits) }

    /// Exporters leave traces of alpha where nothing is drawn, and just short of full where something is.
    var isVisible: Bool { alpha > 5 }
    var isOpaque: Bool { alpha >= 250 }
    var isDark: Bool { alpha >= 128 && max(red, green, blue) < 112 }

    package var color: ColorValue {
        ColorValue(
            red: Double(red) / 255, green: Double(green) / 255, blue: Double(blue) / 255,
            alpha: isOpaque ? 1 : Double(alpha) / 255)
    }

    /// The form in which antialiasing mixes colors.
    var premultiplied: Pixel {
        func scale(_ channel: UInt8) -> UInt8 { UInt8(truncatingIfNeeded: Int(channel) * Int(alpha) / 255) }
        return Pixel(red: scale(red), green: scale(green), blue: scale(blue), alpha: alpha)
    }

    /// The sum of the differences in all four channels.
    func distance(to other: Pixel) -> Int {
        func gap(_ one: UInt8, _ two: UInt8) -> Int { abs(Int(one) - Int(two)) }
        return gap(red, other.red) + gap(green, other.green) + gap(blue, other.blue) + gap(alpha, other.alpha)
    }
}
