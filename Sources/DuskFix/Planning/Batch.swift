import DuskModel

/// Finds fixes that pass together, with as few audits as it can.
///
/// A harm is laid at the fixes whose edits it names. They get a companion edit that undoes it, or else give way to
/// their next alternative. Only a harm that names no edit is tracked down by bisection.
struct Batch {
    /// A finding and the fixes that are left to try for it.
    struct Candidate {
        let finding: Finding
        var fixes: [Fix]
        /// How often the first fix has been given companions.
        var extensions: Int = 0
        /// The first fix without its companions.
        var bare: Fix?
        /// True once a companion at a definition has failed, so that companions go to the uses.
        var isCautious: Bool = false

        var colors: [PaletteColor] { fixes[0].edits.compactMap(\.color) }
    }

    /// A fill may need its text to change, and that text's layer a refresh.
    private static let mostExtensions: Int = 5

    let draft: Draft
    private(set) var reasons: [Finding: String] = [:]

    init(on draft: Draft) { self.draft = draft }

    mutating func candidates(for findings: [Finding]) -> [Candidate] {
        findings.compactMap { finding in
            do {
                return Candidate(finding: finding, fixes: try Remedies(draft: draft).allowedFixes(for: finding))
            } catch {
                reasons[finding] = Refusal(error).reason
                return nil
            }
        }
    }

    /// Some of the candidates and their trial, which shows no harm. Nil when every one is refused.
    mutating func settle(_ all: [Candidate]) -> (trial: Trial, accepted: [Candidate])? {
        var open: [Candidate] = all
        while !open.isEmpty {
            // Those that edit the same bytes as another wait for the next round, or for its refusal.
            var (chosen, waiting, edits): ([Candidate], [Candidate], EditSet) = ([], [], EditSet())
            let constants = Set(open.flatMap(\.colors).filter(\.isConstant).map(\.values))
            for candidate in open {
                // A constant that adapts in this round can be named in the next, in place of a twin.
                let isTwin: Bool =
                    !candidate.colors.contains(where: \.isConstant)
                    && candidate.colors.contains { constants.contains($0.values) }
                let isFree: Bool = !isTwin && !edits.conflicts(with: candidate.fixes[0].edits)
                if isFree { chosen.append(candidate) } else { waiting.append(candidate) }
                if isFree { edits.add(candidate.fixes[0].edits) }
            }
            var failure = ""
            var revised: [Candidate]?
            do {
                let trial: Trial = try Trial(edits.all, on: draft)
                let harms: [Trial.Harm] = trial.harms.filter { !isIntended($0, by: chosen, making: edits) }
                revised = revise(chosen, making: edits, after: trial, harms: harms)
                guard revised != nil || !harms.isEmpty else { return (trial, chosen) }
                failure = harms.first?.reason ?? ""
            } catch {
                failure = Refusal(error).reason
            }
            if revised == nil && chosen.count > 1 {
                let middle: Int = chosen.count / 2
                return settle(Array(chosen[..<middle])) ?? settle(chosen[middle...] + waiting)
            }
            open = (revised ?? chosen.compactMap { refusing($0, because: failure) }) + waiting
        }
        return nil
    }

    private func isIntended(_ harm: Trial.Harm, by chosen: [Candidate], making edits: EditSet) -> Bool {
        switch harm.kind {
        case .lightMoved, .weakerPair(_, isReadable: true):
            culprits(of: harm, among: chosen, making: edits).contains { chosen[$0].fixes[0].changesLight }
        default: false
        }
    }

    private func culprits(of harm: Trial.Harm, among chosen: [Candidate], making edits: EditSet) -> [Int] {
        if chosen.count == 1 { return [0] }
        for places in harm.suspects {
            let found = edits.fixes(touching: places)
            if !found.isEmpty { return found }
        }
        return []
    }

    /// The candidates to try next. Nil when the trial gives no reason to change any of them.
    private mutating func revise(_ chosen: [Candidate], making edits: EditSet, after trial: Trial, harms: [Trial.Harm])
        -> [Candidate]?
    {
        var result: [Candidate] = chosen
        var refused: [Int: String] = [:]
        var extended: Set<Int> = []
        for harm in harms {
            let blamed: [Int] = culprits(of: harm, among: chosen, making: edits)
            guard !blamed.isEmpty else { continue }
            do {
                let companion: Fix = try companion(
                    for: harm, in: trial, isCautious: blamed.contains { chosen[$0].isCautious })
                for index in blamed where !companion.edits.allSatisfy(result[index].fixes[0].edits.contains) {
                    guard chosen[index].extensions < Self.mostExtensions else { throw Refusal(harm.reason) }
                    // Two harms to one color may ask for different cures. The next trial judges the first.
                    if companion.conflicts(with: result[index].fixes[0].edits) { continue }
                    result[index].bare = result[index].bare ?? result[index].fixes[0]
                    result[index].fixes[0].absorb(companion)
                    result[index].fixes[0].companions.append(companion.description)
                    extended.insert(index)
                }
                if extended.isDisjoint(with: blamed) { throw Refusal(harm.reason) }
            } catch {
                for index in blamed { refused[index] = refused[index] ?? Refusal(error).reason }
            }
        }
        for index in chosen.indices where !extended.contains(index) {
            refused[index] = refused[index] ?? trial.shortcoming(of: chosen[index].finding)
        }
        guard !refused.isEmpty || !extended.isEmpty else { return nil }
        for index in extended { result[index].extensions += 1 }
        return result.indices.compactMap { index in
            guard let reason = refused[index] else { return result[index] }
            return refusing(result[index], because: reason)
        }
    }

    /// The edits that undo a harm, as edits of the draft before the trial.
    private func companion(for harm: Trial.Harm, in trial: Trial, isCautious: Bool) throws -> Fix {
        let remedies = Remedies(draft: trial.draft, isCompanion: true)
        let (fixes, location): ([Fix], Location)
        do {
            switch harm.kind {
            case .finding(let finding): (fixes, location) = (try remedies.allowedFixes(for: finding), finding.location)
            case .weakerPair(let pair, _):
                let (all, place): ([Fix], Location) = try Recoloring(draft: trial.draft).fixes(restoring: pair)
                (fixes, location) = (try remedies.allowed(all, for: "unreadable-text", restingOn: []), place)
            case .lightMoved, .other: (fixes, location) = ([], Location(path: ""))
            }
        } catch {
            throw Refusal("\(harm.reason); \(Refusal(error).reason)")
        }
        for var fix in fixes.filter({ !isCautious || !$0.reachesFar }) + fixes {
            let edits: [Edit] = fix.edits.compactMap(trial.patch.rebased)
            guard edits.count == fix.edits.count else { continue }
            fix.edits = edits
            for index in edits.indices where edits[index].stage == .use { fix.edits[index].stage = .support }
            let start: Int = trial.patch.origin(of: Place(location)).offset
            let lines = try draft.lines(of: location.path) ?? LineTable(draft.text(of: location.path).bytes)
            let line = lines.position(of: start).line
            fix.description = "\(location.path):\(line): \(fix.description)"
            return fix
        }
        throw Refusal(harm.reason)
    }

    private mutating func refusing(_ candidate: Candidate, because reason: String) -> Candidate? {
        reasons[candidate.finding] = "dusk could \(candidate.fixes[0].description), but \(reason)"
        let rest: [Fix] = Array(candidate.fixes.dropFirst())
        if let bare = candidate.bare, !candidate.isCautious, !bare.reachesFar, candidate.fixes[0].reachesFar {
            return Candidate(finding: candidate.finding, fixes: [bare] + rest, isCautious: true)
        }
        return rest.isEmpty ? nil : Candidate(finding: candidate.finding, fixes: rest)
    }
}
