import DuskModel

/// What all jobs together say about the app, against which the rules weigh their claims.
final class Evidence {
    let index: ProjectIndex
    let artwork: any ArtworkSource
    let records: [JobRecord]
    private var marks: Set<HashKey>
    private var faults: [HashKey: [Verdict.Fault]] = [:]
    private var claims: [String: [Claim]] = [:]

    init(index: ProjectIndex, records: [JobRecord], marks noted: Set<HashKey>, artwork: any ArtworkSource) {
        (self.index, self.records, marks, self.artwork) = (index, records, noted, artwork)
        for record in records { marks.formUnion(record.verdict.marks) }
        for record in records {
            for fault in record.verdict.faults where !fault.isAssumption || !has(Topic.steadyForeground.of(fault.use)) {
                faults[fault.use, default: []].append(fault)
            }
        }
        for record in records {
            for claim in record.verdict.claims where holds(claim) {
                claims[claim.finding.rule, default: []].append(claim)
            }
        }
    }

    private func holds(_ claim: Claim) -> Bool {
        switch claim.condition {
        case .none: true
        case .unlessSteady: !has(Topic.steadyForeground.of(claim.use))
        case .unlessBlamed: faults(at: claim.use).allSatisfy(\.isNote)
        case .unlessFaulty: faults(at: claim.use).isEmpty
        }
    }

    func has(_ mark: HashKey) -> Bool { marks.contains(mark) }

    /// Those that no other scene makes void.
    func claims(of rule: RuleDescription) -> [Claim] { claims[rule.name] ?? [] }

    /// The contrast faults whose culprit is used at a place.
    func faults(at use: HashKey) -> [Verdict.Fault] { faults[use] ?? [] }

    /// Whether every use that could be judged would be served by changing a color where it is defined.
    func canChangeDefinition(for claim: Claim) -> Bool {
        claim.definition.map { !has(Topic.pinnedDefinition.of(HashKey($0.location))) } ?? false
    }

    /// Whether a fault is reported at its color set.
    func blamesColorSet(_ claim: Claim) -> Bool { claim.colorSet != nil && canChangeDefinition(for: claim) }

    /// The color uses, and why those that no job could resolve are undecided.
    var coverage: Coverage {
        var uses: [HashKey: Doubt?] = [:]
        for record in records {
            for use in record.notes.colorUses where use.doubt == nil || uses[use.place] == nil {
                uses[use.place] = .some(use.doubt)
            }
        }
        var coverage: Coverage = Coverage()
        (coverage.colorUses, coverage.resolved) = (uses.count, uses.values.count { $0 == nil })
        for case let doubt? in uses.values { coverage.undecided[doubt.rawValue, default: 0] += 1 }
        return coverage
    }
}
