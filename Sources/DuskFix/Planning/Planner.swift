import DuskEngine
import DuskKit
import DuskModel

/// Applies verified batches of fixes in memory until a round accepts none.
///
/// That last round is also the first round of a second run, which therefore changes nothing.
struct Planner {
    private let first: Draft
    private var draft: Draft
    private var patches: [Patch] = []
    private var changes: [FindingKey: (fix: Fix, after: [Appearance: Finding.Sample])] = [:]

    /// What was changed without an error or a warning of its own.
    private var extras: [Finding] = []

    private let before: Audit
    /// What the baselines know, by its place before any edit.
    private var known: [FindingKey: Silence] = [:]
    /// Each fix of the first round on its own. Later ones do not apply to the files as they are.
    private var replacements: [FindingKey: [Replacement]] = [:]

    init(_ bench: Workbench) throws {
        first = try bench.draft(overlay: [:])
        draft = first
        bench.palette.gather(from: first)
        before = try first.auditOfNews()
        for reason in bench.options.baselines.keys {
            for finding in before.silenced[reason] ?? [] { known[FindingKey(finding)] = reason }
        }
    }

    mutating func plan() throws -> FixPlan {
        // What was refused waits until the rest is done, and then has one more try on the result.
        var refused: Set<FindingKey> = []
        while true {
            var batch = Batch(on: draft)
            let open: [Finding] = (wanted(in: draft) + looseEnds).filter {
                !refused.contains(originalKey(of: $0))
            }
            guard let (trial, accepted) = batch.settle(batch.candidates(for: open)) else {
                if refused.isEmpty { return result(reasons: batch.reasons) }
                refused = []
                continue
            }
            refused.formUnion(batch.reasons.keys.map(originalKey))
            for candidate in accepted {
                let fix: Fix = candidate.fixes[0]
                changes[originalKey(of: candidate.finding)] = (fix, samples(of: candidate.finding, after: fix, trial))
                if candidate.finding.severity == .note, candidate.finding.rule != OptOutRemedy.rule {
                    extras.append(original(candidate.finding))
                }
                guard patches.isEmpty, first.options.listsReplacements else { continue }
                replacements[FindingKey(candidate.finding)] = try Patch(fix.edits, to: first).replacements
            }
            patches.append(trial.patch)
            draft = trial.draft
        }
    }

    private func wanted(in draft: Draft) -> [Finding] {
        let rules: Set<String> = draft.options.rules
        return draft.faults.filter {
            rules.isEmpty || rules.contains($0.rule) || ($0.rule == OptOutRemedy.rule && draft.options.adopts)
        }
        .filter { known[draft === first ? FindingKey($0) : originalKey(of: $0)] == nil }
    }

    private var looseEnds: [Finding] {
        LooseEnds(draft: draft).findings.filter { changes[originalKey(of: $0)] == nil }
    }

    private func original(_ finding: Finding) -> Finding {
        var moved: Finding = finding
        moved.location = location(of: originalKey(of: finding).place)
        return moved
    }

    /// For a place before any edit.
    private func location(of place: Place) -> Location {
        let range = ByteRange(start: place.offset, end: place.offset)
        return first.lines(of: place.path).map { Location(path: place.path, range: range, lines: $0) }
            ?? Location(path: place.path)
    }

    private func originalKey(of finding: Finding) -> FindingKey {
        var key = FindingKey(finding)
        key.place = patches.reversed().reduce(key.place) { $1.origin(of: $0) }
        return key
    }

    private func samples(of finding: Finding, after fix: Fix, _ trial: Trial) -> [Appearance: Finding.Sample] {
        if let judged = trial.samples(after: finding) { return judged.filter { finding.samples[$0.key] != nil } }
        guard let color = fix.color else { return [:] }
        return Dictionary(
            uniqueKeysWithValues: finding.samples.map { appearance, old in
                let shown: ColorValue = color[appearance].composited(over: old.background)
                return (appearance, Finding.Sample(foreground: shown, background: old.background))
            })
    }

    private func result(reasons: [Finding: String]) -> FixPlan {
        let remaining: [FindingKey: Finding] = Dictionary(draft.faults.map { (originalKey(of: $0), $0) }) { $1 }
        var (made, left): ([FixPlan.Change], [FixPlan.Leftover]) = ([], [])
        for finding in wanted(in: first) + extras {
            if let still = remaining[FindingKey(finding)] {
                left.append(FixPlan.Leftover(finding: finding, reason: reasons[still] ?? "no fix is known"))
                continue
            }
            let (fix, after): (Fix, [Appearance: Finding.Sample]) =
                changes[FindingKey(finding)] ?? (Fix([], "nothing more: another change clears it"), [:])
            made.append(
                FixPlan.Change(
                    finding: finding, description: fix.description, risk: fix.risk, companions: fix.companions,
                    changesLight: fix.changesLight, after: after, replacements: replacements[FindingKey(finding)] ?? [])
            )
        }
        var after: Audit = draft.audit
        after.silence { known[originalKey(of: $0)] }
        return FixPlan(
            files: files, changes: made, leftovers: left, palette: palette,
            images: draft.facts.images.filter { draft.overlay[$0.path] != nil }, heldLight: heldLight,
            debris: first.bench.files.debris, before: before, after: after,
            paths: first.bench.paths)
    }

    private var palette: [PalettePlan.Color] {
        var uses: [(color: PaletteColor, location: Location)] = []
        for (round, patch) in patches.enumerated() {
            for edit in patch.edits.values.joined() {
                guard let color = edit.color else { continue }
                let start = Place(
                    Location(
                        path: edit.path, range: ByteRange(start: edit.range.lowerBound, end: edit.range.upperBound)))
                uses.append((color, location(of: patches[..<round].reversed().reduce(start) { $1.origin(of: $0) })))
            }
        }
        var colors: [PalettePlan.Color] = uses.groups(by: \.color.id).map { group in
            let color: PaletteColor = group[0].color
            return PalettePlan.Color(
                id: color.id, name: color.name, role: color.role, light: color.light, dark: color.dark,
                uses: group.map(\.location).sorted())
        }.sorted { ($0.role.rawValue, $0.name, $0.id) < ($1.role.rawValue, $1.name, $1.id) }
        PalettePlan.rate(&colors, by: draft.audit.pairs)
        return colors
    }

    private var heldLight: [(location: Location, subject: String)] {
        guard draft.options.adopts else { return [] }
        let targets = draft.facts.targets.compactMap { target in
            target.optOut.flatMap {
                $0.style == .light ? (location: $0.location, subject: "the target '\(target.name)'") : nil
            }
        }
        let views = draft.usage.pinnedLight.map(\.element).map {
            (location: $0.styleSetting?.location ?? $0.location, subject: "'\($0.screen ?? $0.name ?? $0.className)'")
        }
        let windows = draft.audit.ignoredOptOuts.map { (location: $0, subject: "the whole app") }
        let fills = LightFills(draft: draft).all.compactMap { use in
            use.shade.location.map { (location: $0, subject: use.subject) }
        }
        let all: [(location: Location, subject: String)] =
            targets + windows + views + fills + FaintInks(draft: draft).all
        return all.groups(by: \.location).map { $0[0] }.sorted { $0.location < $1.location }
    }

    private var files: [FixPlan.File] {
        let stage: (String) -> Edit.Stage = { path in
            patches.flatMap { $0.edits[path] ?? [] }.map(\.stage).min() ?? .use
        }
        return draft.overlay.sorted { (stage($0.key), $0.key) < (stage($1.key), $1.key) }.map { path, bytes in
            FixPlan.File(path: path, original: patches.first { $0.files[path] != nil }?.originals[path], edited: bytes)
        }
    }
}
