import DuskKnowledge
import DuskModel

/// Decides in which circumstances a test passes, and runs `if` and `guard`.
struct Branches: LanguagePart {
    let machine: Machine

    func truth(of value: Value, at site: Site) -> Truth {
        var result = Truth()
        for option in value.options {
            let truth: Truth
            switch option.atom {
            case .bool(let holds): truth = holds ? .yes : .no
            case .number(let number): truth = number == 0 ? .no : .yes
            case .null: truth = .no
            case .object, .color, .image, .string, .array, .dictionary, .function: truth = .yes
            case .unknown(let unknown): truth = Truth(machine.job.choice(unknown, is: "true"))
            default: truth = Truth(machine.job.choice(Unknown(id: site.id), is: "true"))
            }
            result.add(truth, within: option.when)
        }
        return value.isEmpty ? Truth(machine.job.choice(Unknown(id: site.id), is: "true")) : result
    }

    /// The same test with at most one circumstance for each outcome and style, so that each branch runs once.
    func simplified(_ truth: Truth) -> Truth {
        if truth.passes.isEmpty { return .no }
        if truth.passes.count == 1 && truth.fails.count <= 1 {
            if !truth.passes[0].overlaps(when) { return .no }
            return truth.fails.first?.overlaps(when) == true ? truth : .yes
        }
        let possible = Truth(
            passes: truth.passes.filter { $0.overlaps(when) }, fails: truth.fails.filter { $0.overlaps(when) })
        if possible.passes.isEmpty { return .no }
        if possible.fails.isEmpty { return .yes }
        let passes: [Circumstance] = Self.joined(possible.passes)
        let fails: [Circumstance] = Self.joined(possible.fails)
        if passes.count == 1 && fails.count == 1 { return Truth(passes: passes, fails: fails) }
        // One new decision stands for the whole test, wherever the appearance alone does not settle it.
        let choices: [Choice] = passes.flatMap(\.choices)
        let key: Int = choices.reduce(17) { $0 &* 31 &+ $1.key &+ Int(truncatingIfNeeded: $1.outcomes) }
        var subject: Choice.Subject = choices.map(\.subject).first { $0 != .state } ?? .state
        if subject == .press && !passes.allSatisfy(\.isMomentary) { subject = .selection }
        var decision = Choice(key: key, outcomes: Choice.truth, subject: subject)
        let passing: AppearanceSet = passes.reduce([]) { $0.union($1.appearances) }
        let failing: AppearanceSet = fails.reduce([]) { $0.union($1.appearances) }
        let both: AppearanceSet = passing.intersection(failing)
        // A test of one flag and the style stays a test of that flag.
        let open: [Circumstance] = passes.filter { !$0.appearances.isDisjoint(with: both) }
        if open.count == 1, open[0].choices.count == 1 { decision = open[0].choices[0] }
        let pieces: (AppearanceSet, Choice) -> [Circumstance] = { appearances, choice in
            [Circumstance(appearances.subtracting(both)), Circumstance(both, choice: choice)]
                .filter { !$0.appearances.isEmpty }
        }
        return Truth(passes: pieces(passing, decision), fails: pieces(failing, decision.negated))
    }

    /// Joins the pieces that differ in one thing only, which loses nothing.
    private static func joined(_ pieces: [Circumstance]) -> [Circumstance] {
        pieces.reduce(into: []) { result, piece in
            let twin: Int? = result.firstIndex { other in
                other.choices == piece.choices
                    || other.appearances == piece.appearances
                        && other.choices.elementsEqual(piece.choices) { $0.key == $1.key }
                        && zip(other.choices, piece.choices).count { $0 != $1 } == 1
            }
            if let twin { result[twin] = result[twin].hull(piece) } else { result.append(piece) }
        }
    }

    func branch(on conditions: [Condition], then: [Statement], otherwise: [Statement], at site: Site) -> Value {
        let isGuard: Bool = then.isEmpty
        let (outer, inner) = (scope, Scope(parent: scope))
        var truth: Truth = .yes
        machine.inScope(inner) {
            for condition in conditions where !truth.passes.isEmpty {
                let givesUp: Bool =
                    Guess.guardPasses.applies(if: isGuard && Self.onlyLeaves(otherwise))
                    || Guess.fallbackUnused.applies(
                        if: machine.computesColor && (isGuard || Self.returnsBoundValue(of: condition, in: then)))
                truth = simplified(truth.and(test(condition, presumingValues: givesUp, at: site)))
            }
        }
        if truth.passes.isEmpty { trace?.noteSkip(of: then, Reason.branchNotTaken, at: site) }
        if truth.fails.isEmpty { trace?.noteSkip(of: otherwise, Reason.branchNotTaken, at: site) }
        var arms: [Arm] = []
        arms.reserveCapacity(truth.passes.count + truth.fails.count)
        for when in truth.passes { arms.append(Arm(when: when, body: then, scope: inner)) }
        for when in truth.fails { arms.append(Arm(when: when, body: otherwise, scope: outer)) }
        let result: Value = machine.run(arms)
        if isGuard { outer.absorb(inner) }
        return result
    }

    /// Whether a block just gives up, as the `else` of most guards does.
    private static func onlyLeaves(_ statements: [Statement]) -> Bool {
        guard case .exit(let value?)? = statements.last else { return true }
        switch value.kind {
        case .null, .bool: return true
        case .call(_, let arguments): return arguments.isEmpty
        default: return false
        }
    }

    /// Whether a block makes its result from what a condition binds, so that the code after it is a fallback.
    private static func returnsBoundValue(of condition: Condition, in block: [Statement]) -> Bool {
        guard case .binding(let name, _) = condition, case .exit(let result?)? = block.last else { return false }
        var usesValue = false
        result.forEachExpression { if case .name(name) = $0.kind { usesValue = true } }
        return usesValue
    }

    private func test(_ condition: Condition, presumingValues: Bool, at site: Site) -> Truth {
        switch condition {
        case .test(let expression): return truth(of: machine.evaluate(expression), at: machine.site(expression.range))
        case .match(let pattern, let subject):
            return patterns.match(machine.evaluate(subject), against: pattern, at: site)
        case .available(let versions, let isNegated):
            let truth: Truth = isAvailable(versions[machine.platform.rawValue])
            return isNegated ? truth.negated : truth
        case .binding(let name, let expression):
            let value: Value = machine.evaluate(expression)
            if name != "self" { bind(name, to: value.withoutNull) }
            if presumingValues && value.contains(where: \.isUnknown) { return .yes }
            return value.isEmpty ? .yes : operators.equality(value, Value(.null), at: site).negated
        }
    }

    /// Systems from before Dark Mode do not count; a later one is a decision unless the target requires it.
    private func isAvailable(_ version: SystemVersion?) -> Truth {
        let firstDark: SystemVersion = Vocabulary.firstSystemWithDarkMode(on: machine.platform)
        guard let version, version > max(firstDark, machine.deploymentVersion ?? firstDark) else { return .yes }
        return Truth(machine.job.choice(Unknown(id: version.major * 100 + version.minor), is: "true"))
    }

}
