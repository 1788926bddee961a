import DuskModel

/// Fixed text that is faint in light, as if disabled, and the brightest thing on its fill in dark.
///
/// It is only named, since no fix lowers a ratio.
struct FaintInks {
    /// Text that is fainter still is meant for a backdrop that dusk does not see.
    private static let faint: Range<Double> = 1.1..<2
    private static let bright: Double = 7

    let draft: Draft

    var all: [(location: Location, subject: String)] {
        draft.usage.all.compactMap { use in
            guard use.paint.role == .text, !use.shade.followsAppearance, let color = use.light, !color.isColorful,
                Self.faint.contains(color.contrastRatio(on: .white)), let place = use.shade.location,
                draft.mayEdit(place.path), draft.usage.pairs(inkedAt: place).contains(where: Self.turnsBright)
            else { return nil }
            return (place, "the faint \(color.hexString) text of '\(use.spot.name)', which stands out in dark")
        }
    }

    private static func turnsBright(_ pair: JudgedPair) -> Bool {
        guard let light = pair.samples[.light], let dark = pair.samples[.dark] else { return false }
        return faint.contains(light.ratio) && dark.ratio >= bright
    }
}
