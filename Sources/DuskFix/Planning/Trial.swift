import DuskKit
import DuskModel

/// A finding's identity across edits. Fingerprints will not do: they count a finding's rank among its like.
struct FindingKey: Hashable {
    let rule: String
    var place: Place

    init(_ finding: Finding) { (rule, place) = (finding.rule, Place(finding.location)) }
}

/// A batch of edits, audited and compared with the app before them.
struct Trial {
    /// Something that the edits made worse.
    struct Harm {
        enum Kind {
            case finding(Finding)
            /// As it is after the edits, and whether it can still be read.
            case weakerPair(JudgedPair, isReadable: Bool)
            case lightMoved
            case other
        }

        let kind: Kind
        let reason: String
        /// The places that may have caused it, before the edits, in order of suspicion.
        let suspects: [[Place]]
    }

    /// The ratios that will do for what is meant to be faint.
    private static let faintRoles: [Paint.Role: Double] = [.placeholder: 1.7, .stroke: 2.2]

    let base: Draft
    let draft: Draft
    let patch: Patch
    /// Only of the jobs that the edits have reached.
    private let before: PairTable
    private let after: PairTable
    private let usage: (before: Usage, after: Usage)
    private let needs: [Requirement]
    /// The errors and warnings after the edits, by their places before them.
    private var remaining: Set<FindingKey> = []

    init(_ edits: [Edit], on base: Draft) throws {
        let patch: Patch = try Patch(edits, to: base)
        (self.base, self.patch) = (base, patch)
        draft = try base.bench.draft(overlay: base.overlay.merging(patch.files) { $1 })
        let kept = Set(base.audit.evidence.map(ObjectIdentifier.init)).intersection(
            draft.audit.evidence.map(ObjectIdentifier.init))
        let isReached: (JobEvidence) -> Bool = { !kept.contains(ObjectIdentifier($0)) }
        let (old, new) = (base.audit.evidence.filter(isReached), draft.audit.evidence.filter(isReached))
        before = PairTable(old.flatMap(\.pairs)) { Place($0) }
        after = PairTable(new.flatMap(\.pairs)) { patch.origin(of: Place($0)) }
        (usage, needs) = ((Usage(old), Usage(new)), edits.flatMap(\.needs))
        remaining = Set(draft.faults.map(key))
    }

    var harms: [Harm] {
        syntaxErrors + unbuiltPalettes + newFindings + darkenedInks + disturbedFindings + harmedPairs + movedPaints
            + turnedInksOnWallpaper
    }

    /// Why a finding does not count as cleared, if it does not.
    func shortcoming(of finding: Finding) -> String? {
        if remaining.contains(FindingKey(finding)) { return "it would not clear the finding" }
        guard before.pair(of: finding) != nil else { return nil }
        guard let samples = samples(after: finding) else { return "the pair could no longer be judged" }
        // Text that is faint by design stays so in light.
        let isAboutDark: Bool = finding.failingSample?.appearance.isDark == true
        let failing: [Appearance] = finding.samples.filter {
            $0.value.ratio < PairTable.readable && $0.key.isDark == isAboutDark
        }.map(\.key)
        return failing.allSatisfy { samples[$0]?.ratio ?? .infinity >= PairTable.readable }
            ? nil : "the pair would still fail"
    }

    /// What became of the pair that a finding is about.
    func samples(after finding: Finding) -> [Appearance: Finding.Sample]? {
        before.pair(of: finding).flatMap { after.entry(like: before.key(of: $0)) }?.worst.mapValues(\.sample)
    }

    private func key(of later: Finding) -> FindingKey {
        var key = FindingKey(later)
        key.place = patch.origin(of: key.place)
        return key
    }

    private func origins(_ locations: [Location]) -> [Place] { locations.map { patch.origin(of: Place($0)) } }

    private var syntaxErrors: [Harm] {
        let known: Set<String> = Set(base.audit.coverage.unreadable.map(\.path))
        return draft.audit.coverage.unreadable.filter { !known.contains($0.path) && patch.files[$0.path] != nil }.map {
            Harm(kind: .other, reason: "\($0.path) would no longer parse: \($0.reason)", suspects: [])
        }
    }

    private var unbuiltPalettes: [Harm] {
        needs.compactMap { need in
            guard case .built(let home, let numbers) = need,
                let target = numbers.map({ draft.facts.targets[$0] }).first(where: { !$0.files.contains(home.path) })
            else { return nil }
            return Harm(kind: .other, reason: "'\(target.name)' would not build \(home.path)", suspects: [])
        }
    }

    private var newFindings: [Harm] {
        let known: [FindingKey: Severity] = Dictionary(
            base.audit.unsifted.map { (FindingKey($0), $0.severity) }, uniquingKeysWith: max)
        return draft.audit.unsifted.filter { $0.severity > known[key(of: $0)] ?? .note }.map(harm)
    }

    private var darkenedInks: [Harm] {
        let known = Set(ImplicitInks(usage: usage.before, facts: base.facts).findings.map(FindingKey.init))
        return ImplicitInks(usage: usage.after, facts: draft.facts).findings.filter { !known.contains(key(of: $0)) }
            .map(harm)
    }

    private func harm(adding finding: Finding) -> Harm {
        let named: [Location] = [finding.location] + finding.related.map(\.location)
        let uses: [Use] = named.flatMap(usage.after.uses)
        let spots: [Spot] = uses.map(\.spot) + usage.after.spots(at: finding.location)
        let behind: [Location] = spots.flatMap { ($0.element.paint(.background)?.shades ?? []) + [$0.backdrop] }
            .flatMap { $0?.places ?? [] }
        return Harm(
            kind: .finding(finding), reason: "it would add a finding: \(finding.message)",
            suspects: [origins(named), origins(uses.flatMap(\.shade.places)), origins(behind)])
    }

    /// What the user has disabled must stay disabled and look as it did, even if it shares a line or a color with a fix.
    private var disturbedFindings: [Harm] {
        let later: [FindingKey: Finding] = Dictionary(draft.keptOnPurpose.map { (key(of: $0), $0) }) { $1 }
        return base.keptOnPurpose.filter { later[FindingKey($0)]?.samples != $0.samples }.map { finding in
            Harm(
                kind: .other,
                reason: "it would change what is disabled at \(finding.location.path):\(finding.location.line)",
                suspects: [([finding.location] + finding.related.map(\.location)).map(Place.init)])
        }
    }

    private var harmedPairs: [Harm] {
        before.keys.compactMap { key in
            guard let exact = before.entry(like: key), let first = exact.pairs.first else { return nil }
            let line = "the pair at \(first.element.path):\(first.element.line)"
            let suspects: [[Place]] = [exact.pairs.flatMap(\.places).map(Place.init)]
            guard let new = after.entry(like: key), let old = after.has(key) ? exact : before.entry(like: key.loose)
            else { return Harm(kind: .other, reason: "\(line) could no longer be judged", suspects: suspects) }
            let lights = new.lights
            if !old.lights.subtracting(lights).allSatisfy({ sample in lights.contains { $0.looksLike(sample) } }) {
                return Harm(kind: .lightMoved, reason: "\(line) would change in light", suspects: suspects)
            }
            return nil
        } + weakerPairs
    }

    private var weakerPairs: [Harm] {
        after.keys.compactMap { key in
            guard let old = before.entry(like: key), let new = after.entry(like: key),
                !usage.after.spots(at: new.pairs[0].element).contains(where: {
                    steadyWallpaper(under: $0)?.isCertain == true
                })
            else { return nil }
            for appearance in Appearance.allCases {
                guard let was = old.worst[appearance]?.sample.ratio, let (sample, pair) = new.worst[appearance]
                else { continue }
                // A system color is a little darker there, which is no loss to a pair that is faint by design.
                if appearance == .lightHighContrast, was < PairTable.readable { continue }
                let isStrict: Bool = pair.role == .text && !appearance.isHighContrast && !base.options.prefersSystem
                let enough: Double = Self.faintRoles[pair.role] ?? (isStrict ? 4.5 : PairTable.readable)
                // A color within the invisible distance may cost a little contrast in light.
                guard sample.ratio < min(was * (appearance.isDark ? 1 : 0.92), enough) else { continue }
                return Harm(
                    kind: .weakerPair(pair, isReadable: sample.ratio >= min(was * 0.92, PairTable.readable)),
                    reason: "the pair at \(pair.element.path):\(pair.element.line) would fall from \(was):1 to "
                        + "\(sample.ratio):1 in \(appearance.title)",
                    suspects: [origins(pair.places) + old.pairs.flatMap(\.places).map(Place.init)])
            }
            return nil
        }
    }

    private func steadyWallpaper(under spot: Spot) -> Wallpaper? {
        spot.wallpaper.flatMap { $0.isSteady(by: base.bench.artwork) ? $0 : nil }
    }

    /// Text that only may lie on one can neither turn nor stay, so the fill behind it is left alone.
    private var turnedInksOnWallpaper: [Harm] {
        let inks: [Use] = usage.after.all.filter {
            $0.spot.wallpaper != nil && $0.paint.role == .text && $0.shade.adapts
        }
        if inks.isEmpty { return [] }
        let adapting = Set(usage.before.all.filter(\.shade.adapts).compactMap(\.shade.paintedAt).map(Place.init))
        return inks.compactMap { use in
            guard let place = use.shade.paintedAt, !adapting.contains(patch.origin(of: Place(place))),
                steadyWallpaper(under: use.spot) != nil
            else { return nil }
            return Harm(
                kind: .other,
                reason: "the text at \(place.path):\(place.line) may lie on a picture that stays as it is",
                suspects: [origins(use.shade.places)])
        }
    }

    /// Fills, borders and tints whose light value moved, whether or not they are half of a pair.
    private var movedPaints: [Harm] {
        let later: [Place?: [Use]] = Dictionary(grouping: usage.after.all) {
            $0.shade.paintedAt.map { patch.origin(of: Place($0)) }
        }
        var seen: Set<[Location]> = []
        return usage.before.all.compactMap { use in
            guard use.shade.trail.contains(where: { patch.files[$0.location.path] != nil }),
                use.shade.when.appearances.includes(.light), let old = use.light,
                let place = use.shade.paintedAt, let news = later[Place(place)], seen.insert(use.shade.places).inserted
            else { return nil }
            let isKept: Bool = news.lazy.compactMap(\.light).contains {
                $0.alpha == 0 || $0.distance(to: old, over: .white) < ColorValue.visibleDistance
            }
            let reason = "the color at \(place.path):\(place.line) would change in light"
            return isKept ? nil : Harm(kind: .lightMoved, reason: reason, suspects: [use.shade.places.map(Place.init)])
        }
    }
}

extension Finding.Sample {
    fileprivate func looksLike(_ other: Finding.Sample) -> Bool {
        max(foreground.distance(to: other.foreground), background.distance(to: other.background))
            < ColorValue.visibleDistance
    }
}
