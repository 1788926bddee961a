import DuskKit
import DuskModel

/// A pair that can be read in one appearance or theme and not in another.
struct ContrastFault {
    /// WCAG's floor for large text and for glyphs.
    static let readable: Double = 3
    /// How much better the other appearance has to be for the appearance to be the cause.
    private static let factor: Double = 1.5

    let sighting: Sighting
    let pair: Pair
    let appearance: Appearance
    /// The same element where it works.
    let working: (pair: Pair, appearance: Appearance)
    let isBetweenThemes: Bool
    /// Its ratio on the kindest of the backdrops that may lie in between.
    private let bestRatio: Double
    let samples: [Appearance: Finding.Sample]

    var ratio: Double { pair.ratio(in: appearance) ?? 0 }

    static func all(in pairing: Pairing) -> [ContrastFault] {
        var faults: [ContrastFault] = []
        for appearance in [
            Appearance.dark, .light, .darkElevated, .darkHighContrast, .lightHighContrast, .darkElevatedHighContrast,
        ] {
            for pair in pairing.failures(under: readable, in: appearance) {
                guard let fault = ContrastFault(pair, in: appearance, of: pairing) else { continue }
                if !faults.contains(where: {
                    $0.culprit.shade.location == fault.culprit.shade.location
                        && $0.culprit.shade.trail == fault.culprit.shade.trail
                }) {
                    faults.append(fault)
                }
            }
        }
        return faults
    }

    private init?(_ pair: Pair, in appearance: Appearance, of pairing: Pairing) {
        isBetweenThemes = pair.depends(on: .theme)
        let opposite: Appearance = appearance.isDark ? .light : .dark
        // A theme may follow the system, so it can be judged only against itself or a fixed color.
        if isBetweenThemes && (pair.foreground.followsSystem || pair.backdrop.followsSystem || pair.backdrop.isAssumed)
        {
            return nil
        }
        if isBetweenThemes && !pairing.failsWholly(like: pair, under: Self.readable, in: appearance) { return nil }
        // Its author has seen it in light, so light content whose place is not known lies on something dark.
        if !appearance.isDark && pair.backdrop.isAssumed && !pairing.sighting.hasKnownPlace { return nil }
        // The system draws its own fill behind what is selected.
        if pair.foreground.when.depends(on: .selection) && !pair.backdrop.when.depends(on: .selection)
            && !appearance.isDark
        {
            return nil
        }
        let elsewhere: Appearance = isBetweenThemes ? appearance : opposite
        guard
            let other = isBetweenThemes
                ? pairing.bestUnderOtherTheme(than: pair, in: appearance) : pairing.counterpart(of: pair, in: opposite),
            let good = other.ratio(in: elsewhere), let bad = pair.ratio(in: appearance), good >= Self.readable,
            good >= bad * Self.factor
        else { return nil }
        (sighting, self.pair, self.appearance, working) = (pairing.sighting, pair, appearance, (other, elsewhere))
        bestRatio = pairing.pairs.filter {
            $0.foreground === pair.foreground && $0.backdrop.standing == .possible && $0.occurs(in: appearance)
                && $0.backdrop.when.agrees(with: pair.backdrop.when)
        }.compactMap { $0.ratio(in: appearance) }.reduce(bad, max)
        var samples: [Appearance: Finding.Sample] = [:]
        for shown in [.light, .dark, appearance] where !isBetweenThemes {
            samples[shown] = pairing.counterpart(of: pair, in: shown)?.sample(in: shown)
        }
        self.samples = samples
    }

    /// The half to change: the one that stays fixed, or else the app's own.
    var culprit: Coat {
        guard let fill = pair.backdrop.coat, fill.shade.location != nil else { return pair.foreground }
        let ink: Coat = pair.foreground
        if ink.shade.location == nil { return fill }
        if isBetweenThemes { return ink.when.depends(on: .theme) ? ink : fill }
        if !ink.followsSystem { return ink }
        // A brand fill is meant to stay as it is; the text on it should not adapt.
        let isBrand: Bool = (pair.backdrop.color(in: appearance)?.colorfulness ?? 0) > 0.25
        if !fill.followsSystem { return isBrand ? ink : fill }
        return ink.shade.origin == .system && fill.shade.origin != .system ? fill : ink
    }

    var blamesBackground: Bool { culprit.role == .background }

    /// Whether a use of its foreground on a known backdrop would speak against it.
    var isAssumption: Bool { pair.backdrop.isAssumed && !blamesBackground }

    var severity: Severity {
        let role: Paint.Role = pair.foreground.role
        let isFaint: Bool = (pair.foreground.color(in: appearance)?.alpha ?? 1) < 0.35
        if pair.isApples || role == .placeholder || isFaint || sighting.isDisabled || pair.depends(on: .availability) {
            return .note
        }
        // A mid-tone that is weak on white, or only just short in a sheet, is a choice that its designer has seen.
        let isGray: Bool = (pair.foreground.color(in: appearance)?.colorfulness ?? 0) < 0.15
        let limit: Double =
            appearance == .dark && !isBetweenThemes ? (role != .text ? 2.2 : isGray ? Self.readable : 2.75) : 1.6
        if bestRatio >= limit && (bestRatio < Self.readable || ratio >= limit) { return .note }
        // Its hue keeps colored text legible for longer than its ratio says.
        if !isGray && ratio >= 2.2 { return .warning }
        // Authors work in light, so a fault there needs both halves in sight of each other.
        if !appearance.isDark
            && pair.foreground.shade.paintedAt?.path
                != (pair.backdrop.coat?.shade.paintedAt ?? sighting.element.location).path
        {
            return .warning
        }
        // Text that nobody colored, and that code hides, may never show here.
        if pair.foreground.shade.location == nil && sighting.element.settings["isHidden"] != nil { return .warning }
        return pair.backdrop.isAssumed || pair.backdrop.standing != .known || role != .text || isBetweenThemes
            ? .warning : .error
    }

    var message: String {
        let good: String = Self.format(working.pair.ratio(in: working.appearance))
        let place: String = isBetweenThemes ? "in one theme" : "in \(appearance.title)"
        let comparison: String = "\(isBetweenThemes ? "another theme" : working.appearance.title) \(good)"

        let verdict: String =
            pair.foreground.role == .text || pair.foreground.role == .placeholder ? "unreadable" : "hard to see"
        return
            "\(pair.foreground.subject) is \(verdict) \(place): \(pair.describe(in: appearance)) is \(Self.format(ratio)) (\(comparison))\(pair.assumption)"
    }

    static func format(_ ratio: Double?) -> String {
        let hundredths: Int = Int(((ratio ?? 0) * 100).rounded())
        return "\(hundredths / 100).\(hundredths % 100 < 10 ? "0" : "")\(hundredths % 100):1"
    }

    func finding(rule: String) -> Finding {
        let place: Location = culprit.shade.location ?? sighting.element.location
        var finding: Finding = Finding(rule: rule, severity: severity, message: message, location: place)
        finding.relate(culprit, in: pair, element: sighting.element.location)
        finding.samples = samples
        finding.fingerprint = culprit.subject
        finding.suggestion = Suggestions.replacement(for: culprit, against: pair, on: sighting.platform)
        return finding
    }
}
