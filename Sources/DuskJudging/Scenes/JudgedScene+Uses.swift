import DuskIndex
import DuskKit
import DuskKnowledge
import DuskModel

extension JudgedScene {
    /// For each known color that it paints with, why a mistake there would go unreported. Nil when it would not.
    var uses: [Notes.ColorUse] {
        var doubts: [HashKey: Doubt?] = [:]
        func note(_ layer: Layer?, _ doubt: Doubt?) {
            guard let layer, let place = layer.shade.paintedAt.map({ HashKey($0) }), layer.shade.doubt == nil else {
                return
            }
            if doubt == nil || doubts[place] == nil { doubts[place] = .some(doubt) }
        }
        for pairing in pairings {
            let pairs: [Pair] = pairing.pairs
            for run in pairing.runs(of: Array(pairs.indices)) {
                let foreground: Layer = pairs[run[run.startIndex]].foreground
                note(foreground, Self.doubt(about: run.lazy.map { pairs[$0].backdrop }, at: pairing.placed))
                guard foreground.shade.doubt == nil else { continue }
                for index in run where pairs[index].backdrop.standing == .known {
                    note(pairs[index].backdrop.layer, nil)
                }
            }
        }
        for placed in elements where !placed.element.paints.isEmpty {
            for paint in placed.element.paints where paint.state == nil && paint.paintsExplicitly {
                // Nothing can differ between the styles where only one is shown.
                guard [.background, .border].contains(paint.role) || !placed.seesBothStyles else { continue }
                let doubt: Doubt? = Self.doubt(about: placed.behind, at: placed)
                for layer in placed.layers(of: paint) { note(layer, doubt) }
            }
        }
        return doubts.map { Notes.ColorUse(place: $0.key, doubt: $0.value) }
    }

    private static func doubt(about backdrops: some Sequence<Backdrop>, at placed: PlacedElement) -> Doubt? {
        guard placed.seesBothStyles else { return nil }
        var doubt: Doubt? = .unknownBackdrop
        for backdrop in backdrops where backdrop.standing != .remote {
            if backdrop.colors == nil { return .unknownBackdrop }
            if doubt != .unknownHost {
                doubt = backdrop.guesses.contains(GuessSet(.defaultSurface)) ? .unknownHost : nil
            }
        }
        return doubt
    }
}
