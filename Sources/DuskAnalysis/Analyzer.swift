import DuskModel

/// Turns the facts of an app into findings and the coverage of its color uses.
package enum Analyzer {
    static var all: [any Rule.Type] {
        [
            UnreadableText.self, UnreadableGlyph.self, UncoloredText.self, GlaringSurface.self, GlaringLine.self,
            ColorSetDarkValue.self,
            MissingColorSet.self, ImageWithoutDarkVariant.self, StaleColor.self, MismatchedBackground.self,
            FaintDrawing.self,
            UnfilledShape.self, DeprecatedMaterial.self, VibrancyMisuse.self, FixedControlStyle.self, WebViewFlash.self,
            WebContentWithoutDark.self,
            PinnedAppearance.self, FaultyDarkTest.self, ExportInCurrentAppearance.self, ContrastLevel.self,
            WeakContrast.self, MissingHighContrast.self,
            SystemColorCopy.self, SemanticColorRole.self, OptOut.self,
        ]
    }

    package static var rules: [RuleDescription] { all.map { $0.description } }

    static var codeRules: [any CodeRule.Type] {
        [FaultyDarkTest.self, FixedControlStyle.self, WebContentWithoutDark.self]
    }

    /// Recurses deeply: call it on a thread with a large stack. The memory is brought up to date.
    package static func audit(
        _ facts: AppFacts, options: AuditOptions, artwork: any ArtworkSource, memory: AnalysisMemory?
    ) -> Audit {
        memory?.hasNews = false
        let index: ProjectIndex = ProjectIndex(facts: facts, options: options, memory: memory ?? AnalysisMemory())
        var hearing: Hearing = Hearing(index, memory: memory)
        Workers.discard(&hearing.leftovers, stackMegabytes: 64)
        return Workers.both(stackMegabytes: 64) {
            conclude(hearing, index: index, artwork: artwork)
        } and: {
            if let memory, memory.hasNews { memory.keep(memory) }
        }.0
    }

    private static func conclude(_ hearing: Hearing, index: ProjectIndex, artwork: any ArtworkSource) -> Audit {
        let evidence: Evidence = Evidence(
            index: index, records: hearing.records, marks: hearing.marks, artwork: artwork)
        var audit: Audit = Audit()
        audit.findings = fingerprinted(
            RootCauses.byPlace(all.flatMap { $0.findings(in: evidence) }).sorted {
                ($0.location, $0.rule) < ($1.location, $1.rule)
            })
        (audit.scenes, audit.pairs, audit.coverage) = (hearing.scenes, hearing.pairs, evidence.coverage)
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
            let digits: String = String(
                UInt(bitPattern: StableHash.combine(counts[identity] ?? 0, identity)), radix: 16)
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
