import DuskKit
import DuskModel

enum ImageWithoutDarkVariant: Rule {
    static let description: RuleDescription = RuleDescription(
        name: "image-without-dark-variant", severity: .warning,
        summary: "Artwork that is shown untinted vanishes or glares in dark.",
        details: """
            Dusk measures the pixels of PNG, PDF and SVG images that have no dark variant and reach a view as they are. \
            It reports dark artwork on transparency, also when only part of a logo is dark, and a baked-in white \
            backdrop. Templates, images that a bar or system button tints, photos and app icons are exempt; a \
            `tintColor` alone does not make an image a template. An image that code loads but that dusk cannot follow \
            to a view is a note, unless most images in its folder have a dark variant or are templates.
            """,
        failing: Examples.joining(Examples.swiftUI(#"Image("Ring")"#), Examples.ring(properties: "")),
        passing: Examples.joining(
            Examples.swiftUI(#"Image("Ring")"#), Examples.ring(properties: #""template-rendering-intent": "template""#))
    )

    /// A place that shows an image, and the light and dark colors behind it.
    private struct Use {
        let asset: ImageAsset
        let location: Location
        let surfaces: [(light: ColorValue, dark: ColorValue)]
        /// It is seen untinted, or the images beside it show that the app does not tint them in code.
        let isCertain: () -> Bool
    }

    /// Words in the name of an image that code picks or tints by itself.
    private static let handPicked: WordList = ["dark", "template", "mask"]

    static func findings(in evidence: Evidence) -> [Finding] {
        let uses: [Use] = (shownUses(in: evidence) + unseenUses(in: evidence)).filter {
            !handPicked.occurs(in: $0.asset.name) && !evidence.has(Topic.templateImage.of($0.asset.path))
        }
        let measured: [String: Artwork] = evidence.artwork.artwork(
            at: Set(uses.compactMap(\.asset.artworkPath)).sorted())
        return uses.groups(by: \.asset.path).compactMap { uses in
            guard let artwork = uses[0].asset.artworkPath.flatMap({ measured[$0] }), !artwork.isPhotographic else {
                return nil
            }
            let suffering: [Use] = uses.filter { use in use.surfaces.allSatisfy { fault(of: artwork, on: $0) != nil } }
                .sorted { $0.location < $1.location }
            guard let use = suffering.first, let surface = use.surfaces.first,
                let fault = fault(of: artwork, on: surface)
            else { return nil }
            var finding: Finding = Finding(
                description, use.isCertain() ? .warning : .note,
                at: use.asset.isLoose ? use.location : Location(path: use.asset.path), about: use.asset.name,
                "image '\(use.asset.name)' \(fault.text), and it has no dark variant",
                suggestion: artwork.ink.count == 1 ? "Render it as a template." : "Add a dark variant.")
            finding.related = Set(suffering.map(\.location)).subtracting([finding.location]).sorted().map {
                Finding.Related(location: $0, role: .use, name: use.asset.name)
            }
            finding.samples = [
                .light: Finding.Sample(
                    foreground: fault.color.composited(over: surface.light), background: surface.light),
                .dark: Finding.Sample(foreground: fault.color.composited(over: surface.dark), background: surface.dark),
            ]
            return finding
        }
    }

    static func uses(in scene: JudgedScene) -> [Verdict.ImageUse] {
        scene.sightings.filter { $0.seesBothStyles && !$0.isHidden }.flatMap { sighting -> [Verdict.ImageUse] in
            let images: [Coat] = sighting.coats(.artwork) + sighting.coats(.background)
            return images.compactMap { coat in
                guard case .artwork(let asset) = coat.shade.content, !asset.hasDarkVariant,
                    !coat.shade.followsAppearance,
                    !coat.when.depends(on: .theme),
                    let location = coat.shade.location
                else { return nil }
                let backdrops: [Backdrop] = (coat.role == .artwork ? sighting.surface : sighting.behind).filter {
                    $0.standing != .remote && $0.when.agrees(with: coat.when)
                }
                let lights: [ColorValue] = backdrops.filter { $0.when.appearances.includes(.light) }.compactMap {
                    $0.color(in: .light)
                }
                guard let light = lights.first,
                    backdrops.allSatisfy({ $0.colors != nil && !$0.when.depends(on: .theme) })
                else { return nil }
                let darks: [ColorValue] = backdrops.filter { $0.when.appearances.includes(.dark) }.compactMap {
                    $0.color(in: .dark)
                }
                return Verdict.ImageUse(path: asset.path, location: location, light: light, darks: darks)
            }
        }
    }

    private static func shownUses(in evidence: Evidence) -> [Use] {
        evidence.records.flatMap(\.verdict.imageUses).compactMap { use in
            evidence.index.assets.imagesByPath[use.path].map {
                Use(asset: $0, location: use.location, surfaces: use.darks.map { (use.light, $0) }, isCertain: { true })
            }
        }
    }

    /// The first mention of each image that no scene shows and no code tints.
    private static func unseenUses(in evidence: Evidence) -> [Use] {
        var seen: Set<String> = []
        return evidence.records.flatMap(\.notes.imageReferences).compactMap { reference in
            guard seen.insert(reference.path).inserted, let asset = evidence.index.assets.imagesByPath[reference.path],
                !evidence.has(Topic.shownImage.of(asset.path)), !evidence.has(Topic.tintedImage.of(asset.path)),
                evidence.index.forcedStyle(of: reference.location.path, on: reference.platform) == .unspecified
            else { return nil }
            return Use(
                asset: asset, location: reference.location, surfaces: [(.white, .black)],
                isCertain: { evidence.index.assets.hasAdaptiveSiblings(asset) })
        }
    }

    private static func fault(of artwork: Artwork, on surface: (light: ColorValue, dark: ColorValue)) -> (
        text: String, color: ColorValue
    )? {
        guard surface.dark.luminance < 0.1, surface.light.luminance > 0.5 else { return nil }
        if let backdrop = artwork.backdrop, backdrop.share >= 0.25, backdrop.color.luminance > 0.75,
            backdrop.color.colorfulness < 0.08
        {
            return ("glares in dark: it has a \(backdrop.color.hexString) backdrop baked in", backdrop.color)
        }
        let pale: [Artwork.Swatch] = artwork.ink.filter {
            $0.color.alpha > 0.9 && $0.color.luminance > 0.55 && $0.color.colorfulness < 0.08
        }
        if artwork.transparentShare < 0.05, let main = pale.first, pale.reduce(0, { $0 + $1.share }) > 0.8 {
            return ("glares in dark: it is a plate of \(main.color.hexString)", main.color)
        }
        let vanishing: ([Artwork.Swatch]) -> [Artwork.Swatch] = { swatches in
            swatches.filter {
                $0.color.contrastRatio(on: surface.dark) < 1.9
                    && $0.color.contrastRatio(on: surface.light) >= ContrastFault.readable
            }
        }
        let share: ([Artwork.Swatch]) -> Double = { $0.reduce(0) { $0 + $1.share } }
        let lost: [Artwork.Swatch] = vanishing(artwork.ink)
        // A dark plate with light content on it loses its edge, but stays legible.
        let isPlate: Bool =
            artwork.transparentShare < 0.3
            && share(artwork.ink.filter { $0.color.contrastRatio(on: surface.dark) > 4.5 }) > 0.03
            && (artwork.transparentShare < 0.1 || share(vanishing(artwork.outline)) > 0.9)
        guard let main = lost.first, share(lost) >= 0.15, share(vanishing(artwork.outline)) >= 0.25, !isPlate else {
            return nil
        }
        let ratio: String = ContrastFault.format(Finding.Sample(foreground: main.color, background: surface.dark).ratio)
        return (
            "is hard to see in dark: \(Int((share(lost) * 100).rounded()))% of it is like \(main.color.hexString), which is \(ratio) on \(surface.dark.hexString)",
            main.color
        )
    }
}
