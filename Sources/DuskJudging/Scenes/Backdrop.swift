import DuskKit
import DuskKnowledge
import DuskModel

/// One thing that may lie behind an element, composited down to an opaque color in each appearance.
struct Backdrop {
    /// How sure dusk is that it is what lies behind.
    enum Standing {
        case known
        /// It shows where a conditional fill above it does not, or it is a sibling that may lie underneath.
        case possible
        /// An image beside the element, which matters only to content so light that it must lie on one.
        case remote
    }

    var when: Circumstance = .always
    /// Nil when it cannot be told.
    var colors: [ColorValue]?
    /// The layer that decides its color. Nil for the platform's default surface.
    var layer: Layer?
    var standing: Standing = .known
    /// True when black or white stands in for what lies behind a translucent fill.
    var isBound: Bool = false
    /// The guesses that put it there.
    var guesses: GuessSet = []
    /// The element that keeps its color from being known. Nil for a picture, whose parts may differ.
    var maker: Location?
    /// What it is, when no layer says. Only kept for `dusk why`.
    var source: Source?

    final class Source {
        let step: Explanation.Step

        init(_ step: Explanation.Step) { self.step = step }
    }

    private static let aboutUnseenLayers: GuessSet = GuessSet(
        .defaultSurface, .namingHost, .outsideHost, .noUnseenFill, .plainBar, .insideHolder, .pageAdapts, .adaptiveHost)

    /// True when it rests on the assumption that nothing unseen lies behind the element.
    var isAssumed: Bool { !guesses.isDisjoint(with: Self.aboutUnseenLayers) }

    /// All that a finding on it rests on.
    var allGuesses: GuessSet { standing == .known ? guesses : guesses.union(GuessSet(.possibleBackdrop)) }

    static func defaultSurface(on platform: Platform, effective: [Appearance]) -> Backdrop {
        let color: AdaptiveColor? =
            platform == .macOS ? SystemColors.appKit("windowBackgroundColor") : .systemBackground
        return Backdrop(colors: color.map { color in effective.map { color.resolved(for: $0.traits) } })
    }

    /// What lies behind the root of a scene.
    static func surface(of scene: Scene, effective: [Appearance], root: Location) -> Backdrop {
        var backdrop: Backdrop = defaultSurface(on: scene.platform, effective: effective)
        let place: Location = scene.host.location ?? root
        if root.path.stem.contains(AppStructure.touchBar) {
            return Backdrop(source: Source(Explanation.Step("the Touch Bar, which has no light appearance", at: root)))
        }
        switch scene.host.surface {
        case .inherited: return backdrop.resting(on: .defaultSurface)
        case .system:
            if scene.host.basis != .none {
                backdrop.source = Source(Explanation.Step("the default surface of what shows it", at: place))
            }
        case .unknown:
            return Backdrop(
                maker: root, source: Source(Explanation.Step("what shows it, whose look is not known", at: place)))
        case .fill(let fill):
            backdrop = Backdrop(
                colors: effective.map { fill.colors[$0.index] }, layer: Layer(fill, effective: effective, at: place))
        }
        switch scene.host.basis {
        case .followed: return backdrop
        case .named: return backdrop.resting(on: .namingHost)
        case .outside: return backdrop.resting(on: .outsideHost)
        case .none: return backdrop.resting(on: .defaultSurface)
        }
    }

    /// Without the guess its color cannot be told.
    func resting(on guess: Guess) -> Backdrop {
        var result: Backdrop = self
        result.guesses.formUnion(GuessSet(guess))
        if !guess.isOn { result.colors = nil }
        return result
    }

    var location: Location? { layer?.shade.paintedAt ?? layer?.elementLocation ?? source?.step.location }

    func color(in appearance: Appearance) -> ColorValue? { colors?[appearance.index] }

    var followsSystem: Bool { color(in: .light) != color(in: .dark) || layer?.followsSystem == true }

    /// What it counts for when it is only one of the things inside a view that lies behind.
    var asPartOfSibling: Backdrop { with(colors == nil && layer == nil ? .remote : .possible) }

    /// What is only possible may be possible more widely, which only adds doubt.
    fileprivate func canStand(for other: Backdrop) -> Bool {
        standing == other.standing && colors?.first == other.colors?.first && colors == other.colors
            && (standing != .known || when == other.when)
    }

    func with(_ standing: Standing) -> Backdrop {
        var result: Backdrop = self
        if result.standing != .remote { result.standing = standing }
        return result
    }
}

extension [Backdrop] {
    private static var extremes: [Backdrop] {
        [ColorValue.black, .white].map { Backdrop(colors: Shade(fixed: $0).colors, isBound: true) }
    }

    /// What lies behind after a fill with any of these layers.
    func covered(by layers: [Layer]) -> [Backdrop] {
        if layers.isEmpty { return self }
        if layers.count == 1, layers[0].when.isAlways { return covered(by: layers[0]).capped }
        // The translucent ones multiply, and must not crowd out the others.
        var result: [Backdrop] = []
        result.reserveCapacity(layers.count + count)
        for layer in layers.filter(\.isOpaque) + layers.filter({ !$0.isOpaque }) { result += covered(by: layer) }
        var open: [Circumstance] = [.always]
        for layer in layers where !open.isEmpty {
            let isFull: Bool = Limit.fillGaps.isReached(by: open.count)
            guard open.contains(where: layer.when.overlaps) else { continue }
            open = open.flatMap { gap in
                let pieces: [Circumstance] = gap.subtracting(layer.when)
                // A gap without decisions is taken as certain, so it must be exact.
                return isFull && pieces.count > 1 && !gap.choices.isEmpty ? [gap] : pieces
            }
        }
        for gap in open {
            for index in indices {
                guard let when = self[index].when.and(gap) else { continue }
                result.append(self[index])
                result[result.count - 1].when = when
                if !gap.choices.isEmpty && self[index].standing == .known {
                    result[result.count - 1].standing = .possible
                }
            }
        }
        return result.capped
    }

    /// Too many make one backdrop that cannot be told, since a pair is excused by any that is left out.
    var capped: [Backdrop] {
        guard Limit.backdropCount.isPassed(by: count) else { return self }
        var kept: [Backdrop] = []
        for next in indices {
            if let twin = kept.indices.first(where: { kept[$0].canStand(for: self[next]) }) {
                kept[twin].when = kept[twin].when.hull(self[next].when)
                continue
            }
            kept.append(self[next])
            if Limit.backdropCount.isPassed(by: kept.count) {
                return [Backdrop(source: Backdrop.Source(Limit.backdropCount.step(at: nil)))]
            }
        }
        return kept
    }

    private func covered(by layer: Layer) -> [Backdrop] {
        if case .material(let material) = layer.shade.content {
            // What a material blurs may scroll, so both extremes are possible besides what is known.
            let isClear: Bool = allSatisfy { $0.colors != nil && $0.standing == .known }
            return (isClear ? self : Self.extremes).compactMap { under in
                mix(layer, on: under, decides: true) { appearance, color in
                    var traits: Traits = layer.effective[appearance.index].traits
                    if appearance.isHighContrast { traits.transparency = .reduced }
                    return material.resolved(over: color, for: traits)
                }
            }
        }
        let colors: [ColorValue] = Appearance.allCases.compactMap(layer.color)
        if colors.isEmpty && Guess.pageAdapts.applies(if: layer.shade.isNamedLikePage) {
            var page: Backdrop = .defaultSurface(on: .iOS, effective: layer.effective).resting(on: .pageAdapts)
            page.when = layer.when
            return [page]
        }
        if colors.isEmpty {
            let maker: Location? = layer.shade.doubt == .media ? nil : layer.elementLocation
            return [Backdrop(when: layer.when, layer: layer, maker: maker)]
        }
        if colors.allSatisfy({ $0.alpha >= Threshold.opaqueAlpha.value }) {
            return [Backdrop(when: layer.when, colors: colors.map { $0.withAlpha(1) }, layer: layer)]
        }
        // What is not known behind it is taken for each extreme.
        let isDense: Bool =
            colors.allSatisfy { $0.alpha >= Threshold.denseAlpha.value } && contains { $0.colors == nil }
        let decides: Bool = colors.contains { $0.alpha >= Threshold.decidingAlpha.value }
        return (isDense ? Self.extremes : self).compactMap { under in
            mix(layer, on: under, decides: decides) { colors[$0.index].composited(over: $1) }
        }
    }

    private func mix(_ layer: Layer, on under: Backdrop, decides: Bool, _ blend: (Appearance, ColorValue) -> ColorValue)
        -> Backdrop?
    {
        guard let when = under.when.and(layer.when) else { return nil }
        var result: Backdrop = under
        result.when = when
        result.colors = under.colors.map { zip(Appearance.allCases, $0).map(blend) }
        if decides { result.layer = layer }
        return result
    }
}
