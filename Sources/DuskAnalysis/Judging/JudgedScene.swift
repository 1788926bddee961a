import DuskModel

/// One scene with each element in its place, as the rules see it.
struct JudgedScene {
    let sightings: [Sighting]
    /// Its text, placeholders, glyphs and strokes on their backdrops.
    let pairings: [Pairing]
    let faults: [ContrastFault]
    let glares: [Glare]
    let level: AuditOptions.Level?

    init(_ scene: Scene, level: AuditOptions.Level?) {
        sightings = SceneWalker(scene).sightings
        pairings = sightings.flatMap { [Paint.Role.text, .placeholder, .glyph, .stroke].compactMap($0.pairing) }
        (faults, glares, self.level) = (pairings.flatMap(ContrastFault.all), sightings.flatMap(Glare.all), level)
    }

    /// What it shows that bears on the faults of other scenes.
    var marks: [HashKey] {
        var marks: [HashKey] = []
        for pairing in pairings {
            for pair in pairing.pairs where pair.backdrop.standing == .known && !pair.backdrop.isAssumed {
                let isSteady: Bool = !pair.foreground.followsSystem && !pair.backdrop.followsSystem
                guard isSteady, pair.ratio(in: .light).map({ $0 >= 2 }) ?? true else { continue }
                marks.append(Topic.steadyForeground.of(HashKey(pair.foreground.shade.location)))
                guard pair.backdrop.colors != nil else { continue }
                marks += [pair.foreground, pair.backdrop.coat].compactMap { $0?.shade.definition }
                    .map { Topic.pinnedDefinition.of(HashKey($0.location)) }
            }
        }
        for sighting in sightings {
            for paint in sighting.element.paints {
                for case .artwork(let asset) in paint.shades.lazy.map(\.content) {
                    marks.append(Topic.shownImage.of(asset.path))
                }
            }
        }
        return marks
    }

    var judgedPairs: [JudgedPair] {
        pairings.flatMap { pairing in
            pairing.pairs.compactMap { pair in
                var samples: [Appearance: Finding.Sample] = [:]
                for appearance in Appearance.allCases where pair.occurs(in: appearance) {
                    samples[appearance] = pair.sample(in: appearance)
                }
                guard !samples.isEmpty, pair.backdrop.standing != .remote else { return nil }
                return JudgedPair(
                    role: pair.foreground.role, foreground: pair.foreground.shade,
                    background: pair.backdrop.coat?.shade, element: pairing.sighting.element.location,
                    isUncertain: pair.backdrop.isAssumed || pair.backdrop.standing != .known, samples: samples)
            }
        }
    }
}
