import DuskKit
import DuskKnowledge
import DuskModel

/// What is wrong with an image's own colors on a backdrop that turns dark.
struct ArtworkFault {
    /// Heights over widths.
    private static let phoneShapes: ClosedRange<Double> = 1.7...2.3

    let text: String
    /// The color that suffers most.
    let color: ColorValue
    let excuse: Excuse?

    /// Only there can artwork have a fault.
    static func turnsDark(_ surface: (light: ColorValue, dark: ColorValue)) -> Bool {
        surface.dark.luminance < Threshold.darkSurface.value && surface.light.luminance > Threshold.lightSurface.value
    }

    init?(_ artwork: Artwork, on surface: (light: ColorValue, dark: ColorValue)) {
        guard Self.turnsDark(surface) else { return nil }
        let hasPhoneShape: Bool =
            Double(artwork.height) >= Threshold.screenHeight.value
            && Self.phoneShapes.contains(Double(artwork.height) / Double(artwork.width))
        let photograph: Excuse? =
            Excuse.photograph.applies(if: artwork.isPhotographic)
            ? .photograph : Excuse.screenshot.applies(if: hasPhoneShape && artwork.ink.count > 1) ? .screenshot : nil
        if let glare = Self.glare(of: artwork) {
            (text, color, excuse) = (glare.text, glare.color, photograph)
            return
        }
        func vanishing(_ swatches: [Artwork.Swatch]) -> [Artwork.Swatch] {
            swatches.filter {
                $0.color.contrastRatio(on: surface.dark) < Threshold.vanishing.value
                    && $0.color.colorfulness < Threshold.saturated.value
                    && $0.color.contrastRatio(on: surface.light) >= Threshold.minimumRatio.value
            }
        }
        let (ink, outline) = (artwork.ink.seen(on: surface), artwork.outline.seen(on: surface))
        let lost: [Artwork.Swatch] = vanishing(ink)
        // Where all of the outline is unseen, the ink inside it meets the backdrop.
        let lostOutline: Double = outline.isEmpty && !artwork.outline.isEmpty ? lost.share : vanishing(outline).share
        let isFramed: Bool = lostOutline > Threshold.plateOutlineShare.value
        // However bright the rest is, nothing shows where such shapes are.
        let losesShapes: Bool =
            min(artwork.darkShapeShare, lost.share) >= Threshold.lostShapeShare.value
            && artwork.transparentShare >= Threshold.fullPlateTransparency.value
        guard let main = lost.first,
            losesShapes || lost.share >= Threshold.lostShare.value && lostOutline >= Threshold.lostOutlineShare.value
        else { return nil }
        let bright: Double = ink.filter {
            $0.color.contrastRatio(on: surface.dark) > Threshold.plateContent.value
        }.share
        let isPlate: Bool =
            artwork.transparentShare < Threshold.plateTransparency.value && bright > Threshold.plateContentShare.value
            && (artwork.transparentShare < Threshold.fullPlateTransparency.value
                || isFramed)
        let ratio: String = ContrastFault.format(Finding.Sample(foreground: main.color, background: surface.dark).ratio)
        text =
            "is hard to see in dark: \(Int((lost.share * 100).rounded()))% of it is like \(main.color.hexString), which is \(ratio) on \(surface.dark.hexString)"
        let isRimmed: Bool = isFramed && 1 - lost.share >= Threshold.brightShare.value
        let isBlack: Bool =
            main.color.luminance < Threshold.blackInk.value && main.color.colorfulness < Threshold.neutralArtwork.value
        let isOnlyShaded: Bool = lost.share < Threshold.mostlyLost.value && !isBlack
        color = main.color
        excuse =
            photograph
            ?? (Excuse.darkPlate.applies(if: isPlate && (isFramed || !losesShapes))
                ? .darkPlate
                : Excuse.plainToSee.applies(if: (isRimmed || isOnlyShaded) && !losesShapes) ? .plainToSee : nil)
    }

    private static func glare(of artwork: Artwork) -> (text: String, color: ColorValue)? {
        let neutral: Double = Threshold.neutralArtwork.value
        if let backdrop = artwork.backdrop, backdrop.share >= Threshold.bakedBackdropShare.value,
            backdrop.color.luminance > Threshold.bakedBackdropLuminance.value, backdrop.color.colorfulness < neutral
        {
            return ("glares in dark: it has a \(backdrop.color.hexString) backdrop baked in", backdrop.color)
        }
        let pale: [Artwork.Swatch] = artwork.ink.filter {
            $0.color.alpha > Threshold.paleAlpha.value && $0.color.luminance > Threshold.paleLuminance.value
                && $0.color.colorfulness < neutral
        }
        guard artwork.transparentShare < Threshold.solidTransparency.value, let main = pale.first,
            pale.share > Threshold.paleShare.value
        else { return nil }
        return ("glares in dark: it is a plate of \(main.color.hexString)", main.color)
    }
}

extension [Artwork.Swatch] {
    var share: Double { reduce(0) { $0 + $1.share } }

    /// Without the colors that show on neither surface, whose share goes to the others.
    fileprivate func seen(on surface: (light: ColorValue, dark: ColorValue)) -> [Artwork.Swatch] {
        let seen: [Artwork.Swatch] = filter {
            Swift.max($0.color.contrastRatio(on: surface.light), $0.color.contrastRatio(on: surface.dark))
                >= Threshold.unseenInk.value
        }
        let whole: Double = 1 - share + seen.share
        return seen.map { Artwork.Swatch(color: $0.color, share: $0.share / whole) }
    }
}
