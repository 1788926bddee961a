import DuskIndex
import DuskKit
import DuskKnowledge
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
        let guesses: GuessSet
        let isReached: Bool
    }

    static func findings(in evidence: Evidence) -> [Finding] {
        let uses: [Use] = (shownUses(in: evidence) + unseenUses(in: evidence)).filter {
            excuse(for: $0.asset, in: evidence.index.assets) == nil
                && !evidence.has(Mark.templateImage.of($0.asset.path))
        }
        let measured: [String: Artwork] = evidence.artwork.artwork(
            at: Set(uses.filter { $0.surfaces.allSatisfy(ArtworkFault.turnsDark) }.compactMap(\.asset.artworkPath))
                .sorted())
        return uses.groups(by: \.asset.path).compactMap { uses in
            guard let artwork = uses[0].asset.artworkPath.flatMap({ measured[$0] }) else {
                return nil
            }
            let suffering: [Use] = uses.filter { use in
                use.surfaces.allSatisfy { ArtworkFault(artwork, on: $0).map { $0.excuse == nil } ?? false }
            }
            .sorted { $0.location < $1.location }
            let findings: [Finding] = suffering.compactMap { finding(about: artwork, at: $0, in: evidence) }
            guard var finding = findings.first(where: { $0.severity != .note }) ?? findings.first else { return nil }
            if !uses[0].asset.isLoose && !evidence.index.facts.dependencies.contains(uses[0].asset.path) {
                finding.location = Location(path: uses[0].asset.path)
            }
            finding.related = Set(suffering.map(\.location)).subtracting([finding.location]).sorted().map {
                Finding.Related(location: $0, role: .use, name: uses[0].asset.name)
            }
            return finding
        }
    }

    private static func finding(about artwork: Artwork, at use: Use, in evidence: Evidence) -> Finding? {
        guard let surface = use.surfaces.first, let fault = ArtworkFault(artwork, on: surface) else { return nil }
        var finding = Finding(
            description, use.isCertain() ? .warning : .note, at: use.location, about: use.asset.name,
            "image '\(use.asset.name)' \(fault.text), and it has no dark variant",
            suggestion: artwork.ink.count == 1 ? "Render it as a template." : "Add a dark variant.")
        finding.guesses = use.guesses.names
        finding.samples = [
            .light: Finding.Sample(foreground: fault.color.composited(over: surface.light), background: surface.light),
            .dark: Finding.Sample(foreground: fault.color.composited(over: surface.dark), background: surface.dark),
        ]
        return evidence.confidence.weighed(finding, isReached: use.isReached)
    }

    static func uses(in scene: JudgedScene) -> [Verdict.ImageUse] {
        scene.elements.filter(\.seesBothStyles).flatMap { placed -> [Verdict.ImageUse] in
            let images: [Layer] = placed.layers(.artwork) + placed.layers(.background)
            return images.compactMap { layer in
                guard case .artwork(let asset) = layer.shade.content, !asset.hasDarkVariant,
                    !layer.shade.followsAppearance, layer.when.appearances.includes(.dark),
                    let location = layer.shade.location,
                    !placed.isExcused(
                        [layer], by: [.hidden: placed.isHidden, .themeColor: layer.when.depends(on: .theme)])
                else { return nil }
                let backdrops: [Backdrop] = (layer.role == .artwork ? placed.surface : placed.behind).filter {
                    $0.standing != .remote && $0.when.agrees(with: layer.when)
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
                return Verdict.ImageUse(
                    path: asset.path, location: location, light: light, darks: darks,
                    guesses: GuessSet(joining: backdrops.map(\.guesses)))
            }
        }
    }

    private static func shownUses(in evidence: Evidence) -> [Use] {
        zip(evidence.verdicts, evidence.reached).flatMap { verdict, isReached in
            verdict.imageUses.map { ($0, isReached) }
        }.compactMap { use, isReached in
            evidence.index.assets.imagesByPath[use.path].map {
                Use(
                    asset: $0, location: use.location, surfaces: use.darks.map { (use.light, $0) }, isCertain: { true },
                    guesses: use.guesses, isReached: isReached)
            }
        }
    }

    /// The first mention of each image that no scene shows and no code tints.
    private static func unseenUses(in evidence: Evidence) -> [Use] {
        guard Guess.shownUntinted.isOn else { return [] }
        var seen: Set<String> = []
        return evidence.notes.flatMap(\.imageReferences).compactMap { reference in
            guard seen.insert(reference.path).inserted, let asset = evidence.index.assets.imagesByPath[reference.path],
                !evidence.has(Mark.shownImage.of(asset.path)), !evidence.has(Mark.tintedImage.of(asset.path)),
                evidence.index.forcedStyle(of: reference.location.path, on: reference.platform) == .unspecified
            else { return nil }
            return Use(
                asset: asset, location: reference.location, surfaces: [(.white, .black)],
                isCertain: { evidence.index.assets.hasAdaptiveSiblings(asset) }, guesses: GuessSet(.shownUntinted),
                isReached: true)
        }
    }

    static func excuse(for image: ImageAsset, in assets: AssetIndex) -> Excuse? {
        let isHandPicked: Bool = Words.handPickedWords.occur(in: image.name) || assets.hasDarkCounterpart(image)
        if Excuse.handPickedImage.applies(if: isHandPicked) { return .handPickedImage }
        let names: [String] = image.path.split(separator: "/").suffix(4).map(String.init)
        return Excuse.tileImage.applies(if: names.contains(where: Words.tileWords.occur)) ? .tileImage : nil
    }
}
