import DuskIndex
import DuskKit
import DuskKnowledge
import DuskModel

/// What the machines of one job share.
package final class JobState {
    package let budget: Budget
    /// Nil unless someone asks about a line.
    package let trace: Trace?
    /// The members that paint and that have run to their end.
    package private(set) var paintersRun: Set<HashKey> = []
    private var outcomes: [HashKey: [String]] = [:]
    /// By the name and the outcome.
    private var subjects: [HashKey: Choice.Subject] = [:]
    /// The decisions that may be among themes, by their keys.
    private(set) var themeDecisions: [Int: Unknown] = [:]
    /// The styles of the themes that are objects, by the decision's key and the theme's name.
    var themeStyles: [Int: [String: Traits.Style]] = [:]

    package init(budget: Budget, trace: Trace? = nil) { (self.budget, self.trace) = (budget, trace) }

    func noteRun(of member: Member) { if member.touchesInterface { paintersRun.insert(member.identity) } }

    package func noteRuns(of painters: Set<HashKey>) { paintersRun.formUnion(painters) }

    /// The decision in which an unknown value has this outcome.
    func choice(_ unknown: Unknown, is outcome: String) -> Choice {
        // Both spellings of a flag's test are one decision.
        if outcome == "false" { return choice(unknown, is: "true").negated }
        let subject: Choice.Subject =
            unknown.doubt == .theme ? .theme : subject(ofDecisionOn: unknown.name, outcome: outcome)
        if subject == .theme && themeDecisions[unknown.id]?.type == nil { themeDecisions[unknown.id] = unknown }
        return Choice(key: unknown.id, outcomes: bit(for: outcome, of: unknown.key), subject: subject)
    }

    /// The outcomes that a decision has been tested for.
    func outcomes(of key: Int) -> [String] { outcomes[HashKey(number: key)] ?? [] }

    private func subject(ofDecisionOn name: String, outcome: String) -> Choice.Subject {
        let key: HashKey = HashKey(name).and(outcome)
        if let known = subjects[key] { return known }
        let subject: Choice.Subject = Words.subject(ofDecisionOn: name, outcome: outcome)
        subjects[key] = subject
        return subject
    }

    /// The last bit is left for all other outcomes.
    private func bit(for outcome: String, of key: HashKey) -> UInt64 {
        if outcome == "true" { return Choice.truth }
        if let index = outcomes[key]?.firstIndex(of: outcome) { return 2 << UInt64(min(index, UInt64.bitWidth - 3)) }
        outcomes[key, default: []].append(outcome)
        return bit(for: outcome, of: key)
    }
}
