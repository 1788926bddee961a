import DuskKnowledge
import DuskModel

/// Every way in which the foregrounds of one element may meet its backdrops.
struct Pairing {
    private typealias Rated = (sample: Finding.Sample, ratio: Double)

    let placed: PlacedElement
    let foregrounds: [Layer]
    let backdrops: [Backdrop]
    let pairs: [Pair]
    /// For each pair, the positions of its foreground and its backdrop.
    private let positions: [(foreground: Int, backdrop: Int)]

    /// For each pair, its ratio in each appearance. Infinite where it does not occur or cannot be told.
    private let ratios: [Double]

    init(_ foregrounds: [Layer], on backdrops: [Backdrop], at placed: PlacedElement) {
        var pairs: [Pair] = []
        var positions: [(Int, Int)] = []
        pairs.reserveCapacity(foregrounds.count * backdrops.count)
        for (row, foreground) in foregrounds.enumerated() {
            for column in backdrops.indices where foreground.when.overlaps(backdrops[column].when) {
                pairs.append(Pair(foreground: foreground, backdrop: backdrops[column]))
                positions.append((row, column))
            }
        }
        var ratios: [Double] = []
        ratios.reserveCapacity(pairs.count * Appearance.allCases.count)
        for pair in pairs {
            // Most appearances look like plain light or dark, which come first.
            var plain: (light: Rated?, dark: Rated?)
            for appearance in Appearance.allCases {
                guard pair.occurs(in: appearance), let sample = pair.sample(in: appearance) else {
                    ratios.append(.infinity)
                    continue
                }
                let like: Rated? = appearance.isDark ? plain.dark : plain.light
                let ratio: Double = like.flatMap { $0.sample == sample ? $0.ratio : nil } ?? sample.ratio
                if appearance == .light { plain.light = (sample, ratio) }
                if appearance == .dark { plain.dark = (sample, ratio) }
                ratios.append(ratio)
            }
        }
        (self.foregrounds, self.backdrops) = (foregrounds, backdrops)
        (self.placed, self.pairs, self.positions, self.ratios) = (placed, pairs, positions, ratios)
    }

    /// Whether the foreground is any of a design system's colors, of which the app may never use the few that fail.
    func offersPalette(in appearance: Appearance) -> Bool {
        let live: [Int] = pairs.indices.filter { ratio(at: $0, in: appearance).isFinite }
        let colors: ([Int]) -> Int = { Set($0.map { pairs[$0].foreground.color(in: appearance) }).count }
        let failing: [Int] = live.filter { ratio(at: $0, in: appearance) < Threshold.outsideDark.value }
        return Double(colors(live)) >= Threshold.paletteSize.value && colors(failing) * 2 < colors(live)
    }

    /// Whether an appearance changes no ratio of plain light or dark.
    func isPlain(in appearance: Appearance) -> Bool {
        let plain: Appearance = appearance.isDark ? .dark : .light
        return pairs.indices.allSatisfy { ratio(at: $0, in: appearance) == ratio(at: $0, in: plain) }
    }

    /// The pairs under a ratio that no doubt about which halves meet can excuse.
    ///
    /// Either the foreground fails on everything that it may lie on, or everything that may lie on the backdrop fails.
    func failures(under minimum: Double, in appearance: Appearance) -> [Pair] {
        func isFailure(_ index: Int) -> Bool { ratio(at: index, in: appearance) < minimum }
        guard pairs.indices.contains(where: isFailure) else { return [] }
        let fails: [Bool] = pairs.indices.map(isFailure)
        let live: [Int] = pairs.indices.filter { pairs[$0].occurs(in: appearance) }
        var isSpared: [Bool] = Array(repeating: false, count: backdrops.count)
        for index in live where !fails[index] { isSpared[positions[index].backdrop] = true }
        return runs(of: live).flatMap { group -> [Pair] in
            guard group.contains(where: { fails[$0] }) else { return [] }
            let foreground: Layer = pairs[group[group.startIndex]].foreground
            let isLight: Bool =
                (foreground.color(in: appearance)?.luminance ?? 0) > Threshold.lightContent.value
                && !foreground.followsSystem
            let rivals: [Int] = group.filter { isLight || pairs[$0].backdrop.standing != .remote }
            let spared: [Int] = rivals.filter { !fails[$0] }
            let knowsBackdrop: Bool = rivals.contains { pairs[$0].backdrop.standing == .known }
            func isCertain(_ index: Int) -> Bool {
                if spared.isEmpty { return pairs[index].backdrop.standing == .known || !knowsBackdrop }
                guard !isSpared[positions[index].backdrop], pairs[index].backdrop.standing == .known,
                    let fill = pairs[index].backdrop.layer?.shade.paintedAt
                else { return false }
                return !spared.contains {
                    pairs[$0].backdrop.when.agrees(with: pairs[index].backdrop.when)
                        && (pairs[$0].backdrop.standing != .known || pairs[$0].backdrop.layer?.shade.paintedAt == fill)
                }
            }
            return group.filter { index in
                guard fails[index], pairs[index].backdrop.standing != .remote else { return false }
                if isCertain(index) { return pairs[index].backdrop.standing == .known || Guess.possibleBackdrop.isOn }
                return !placed.isExcused(
                    pairs[index].layers, by: [.mayLieElsewhere: true],
                    at: spared.first.flatMap { pairs[$0].backdrop.location })
            }.map { pairs[$0] }
        }
    }

    /// Splits the positions of pairs, which are in order, by their foregrounds.
    func runs(of indices: [Int]) -> [ArraySlice<Int>] {
        var runs: [ArraySlice<Int>] = []
        var rest: ArraySlice<Int> = indices[...]
        while let first = rest.first {
            runs.append(rest.prefix { positions[$0].foreground == positions[first].foreground })
            rest = rest.dropFirst(runs[runs.count - 1].count)
        }
        return runs
    }

    /// Whether a flag that leaves the backdrop as it is picks this foreground, and otherwise one that works.
    func isPickedByFlag(_ pair: Pair, in appearance: Appearance) -> Bool {
        best(in: appearance) {
            !$0.foreground.when.agrees(with: pair.foreground.when) && $0.backdrop.when == pair.backdrop.when
                && $0.backdrop.layer === pair.backdrop.layer
                && $0.foreground.shade.paintedAt == pair.foreground.shade.paintedAt
        }.map { ratio(at: $0, in: appearance) >= Threshold.minimumRatio.value } ?? false
    }

    /// What the same element is in another appearance, after the same run-time decisions, at its best.
    func counterpart(of pair: Pair, in appearance: Appearance) -> Pair? {
        pair.occurs(in: appearance)
            ? pair
            : best(in: appearance) {
                $0.backdrop.standing == pair.backdrop.standing && $0.foreground.when.agrees(with: pair.foreground.when)
                    && $0.backdrop.when.agrees(with: pair.backdrop.when)
            }.map { pairs[$0] }
    }

    /// The highest ratio of a foreground on what may lie between it and its backdrop, or show through that.
    func bestRatio(besides pair: Pair, in appearance: Appearance) -> Double? {
        best(in: appearance) {
            $0.foreground === pair.foreground
                && ($0.backdrop.standing == .possible || $0.backdrop.isBound && pair.backdrop.isBound)
                && $0.backdrop.when.agrees(with: pair.backdrop.when)
        }.map { ratio(at: $0, in: appearance) }
    }

    private func ratio(at index: Int, in appearance: Appearance) -> Double {
        ratios[index * Appearance.allCases.count + appearance.index]
    }

    private func best(in appearance: Appearance, where matches: (Pair) -> Bool) -> Int? {
        var found: Int?
        for index in pairs.indices where ratio(at: index, in: appearance).isFinite {
            let isBetter: Bool = found.map { ratio(at: $0, in: appearance) < ratio(at: index, in: appearance) } ?? true
            if isBetter && matches(pairs[index]) { found = index }
        }
        return found
    }

    /// Whether everything that the element may be under a pair's theme fails.
    func failsWholly(like pair: Pair, under minimum: Double, in appearance: Appearance) -> Bool {
        let themes: [Circumstance] = (pair.foreground.when.choices + pair.backdrop.when.choices).filter {
            $0.subject == .theme
        }.map { Circumstance(choice: $0) }
        return pairs.allSatisfy { other in
            let isSameTheme: Bool = themes.allSatisfy {
                other.foreground.when.agrees(with: $0) && other.backdrop.when.agrees(with: $0)
            }
            let isSameState: Bool =
                other.foreground.when.agrees(with: pair.foreground.when) && other.backdrop.standing != .remote
            return !isSameTheme || !isSameState || !other.occurs(in: appearance)
                || other.ratio(in: appearance) ?? .infinity < minimum
        }
    }

    /// Whether a fixed color fails on the fill of each theme, all of which adapt, so that no theme is the cause.
    func failsInEveryTheme(like pair: Pair, in appearance: Appearance) -> Bool {
        !pair.foreground.when.depends(on: .theme) && !pair.foreground.followsSystem
            && pairs.indices.allSatisfy { index in
                pairs[index].foreground !== pair.foreground || pairs[index].backdrop.standing != .known
                    || pairs[index].backdrop.layer?.shade.adapts == true
                        && ratio(at: index, in: appearance) < Threshold.minimumRatio.value
            }
    }

    /// The best that the same element is under another of the app's themes.
    func bestUnderOtherTheme(than pair: Pair, in appearance: Appearance) -> Pair? {
        pairs.filter { other in
            other.occurs(in: appearance) && other.backdrop.standing == pair.backdrop.standing
                && other.foreground.shade.paintedAt == pair.foreground.shade.paintedAt
                && other.backdrop.layer?.shade.paintedAt == pair.backdrop.layer?.shade.paintedAt
        }.max { ($0.ratio(in: appearance) ?? 0) < ($1.ratio(in: appearance) ?? 0) }
    }
}
