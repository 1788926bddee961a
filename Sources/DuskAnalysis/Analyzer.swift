import DuskIndex
import DuskJudging
import DuskModel

/// Turns the facts of an app into findings and the coverage of its color uses.
package enum Analyzer {
    package static var rules: [RuleDescription] { Rules.descriptions }

    /// Recurses deeply: call it on a thread with a large stack. The memory is brought up to date.
    package static func audit(
        _ facts: AppFacts, options: AuditOptions, artwork: any ArtworkSource, memory: AnalysisMemory?
    ) -> Audit {
        Switches.turningOff(options.switchedOff) {
            analyze(facts, options: options, artwork: artwork, memory: options.switchedOff.isEmpty ? memory : nil)
        }
    }

    private static func analyze(
        _ facts: AppFacts, options: AuditOptions, artwork: any ArtworkSource, memory: AnalysisMemory?
    ) -> Audit {
        memory?.outlines.startRun()
        let index = ProjectIndex(facts: facts, options: options, memory: memory?.outlines ?? OutlineMemory())
        memory?.hasNews = memory?.outlines.hasNews ?? false
        var results: JobResults = Workers.both(stackMegabytes: 8) {
            JobResults(index, memory: memory)
        } and: {
            memory?.packOutlines()
        }.0
        // A command may well have ended before they are freed.
        defer { Workers.discard(&results.leftovers, stackMegabytes: 64) }
        return Workers.both(stackMegabytes: 64) {
            conclude(results, index: index, artwork: artwork)
        } and: {
            if let memory, memory.hasNews { memory.keep?(memory) }
        }.0
    }

    private static func conclude(_ results: JobResults, index: ProjectIndex, artwork: any ArtworkSource) -> Audit {
        let evidence = Evidence(
            index: index, notes: results.records.map(\.notes), verdicts: results.records.map(\.verdict),
            reached: results.reached,
            marks: results.marks, artwork: artwork)
        var audit = Audit()
        audit.findings = fingerprinted(Rules.findings(in: evidence))
        (audit.scenes, audit.pairs, audit.coverage) = (results.scenes, results.pairs, evidence.coverage)
        (audit.evidence, audit.ignoredOptOuts) = (results.records.compactMap(\.evidence), results.ignoredOptOuts)
        audit.explanation = index.options.focus.map {
            LineExplainer(focus: $0, index: index, results: results).explanation(
                given: evidence, findings: audit.findings)
        }
        return audit
    }

    /// Replaces each finding's subject by a hash of its rule, file, subject and rank among its like.
    package static func fingerprinted(_ findings: [Finding]) -> [Finding] {
        var counts: [String: Int] = [:]
        return findings.map { original in
            var finding: Finding = original
            finding.subject = original.fingerprint
            let identity: String = [finding.rule, finding.location.path.fileIdentity, finding.fingerprint].joined(
                separator: "\n")
            counts[identity, default: 0] += 1
            let digits = String(
                HashKey(lasting: identity, seed: counts[identity] ?? 0).bits, radix: 16)
            finding.fingerprint = String(repeating: "0", count: 16 - digits.count) + digits
            return finding
        }
    }
}

extension String {
    /// The file and its folder, which stay the same wherever dusk is run from.
    fileprivate var fileIdentity: String {
        split(separator: "/").suffix(hasSuffix("Contents.json") ? 2 : 1).joined(separator: "/")
    }
}
