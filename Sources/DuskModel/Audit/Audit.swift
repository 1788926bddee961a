import DuskKit

/// The outcome of checking an app.
package struct Audit: Sendable {
    /// Sorted by place, then rule.
    package var findings: [Finding] = []
    package var silenced: [Silence: [Finding]] = [:]
    /// All findings as the rules made them, before comments and the configuration had their say.
    package var unsifted: [Finding] = []
    /// How many findings of the baseline no longer occur.
    package var staleBaselineEntries: Int = 0
    package var coverage: Coverage = Coverage()
    /// Empty unless the options ask for them. A view has a scene, or a part of one, for each of its uses.
    package var scenes: [Scene] = []
    package var pairs: [JudgedPair] = []
    /// The same scenes and pairs, job by job.
    package var evidence: [JobEvidence] = []
    /// The code that holds every window light, and that the audit ignored because it assumes an adaptive app.
    package var ignoredOptOuts: [Location] = []
    /// Nil unless the options name a line.
    package var explanation: Explanation?

    package init() {}
}

/// What one job drew. Audits that share a memory share the object while the job's result stands.
package final class JobEvidence: Sendable {
    package let scenes: [Scene]
    package let pairs: [JudgedPair]

    package init(scenes: [Scene], pairs: [JudgedPair]) { (self.scenes, self.pairs) = (scenes, pairs) }
}

/// How much of an app an audit could judge.
package struct Coverage: Hashable, Sendable {
    /// A file or folder that was not checked, or not all of it.
    package struct Gap: Hashable, Sendable {
        package let path: String
        package let line: Int?
        package let reason: String

        package init(path: String, line: Int? = nil, reason: String) {
            self.path = path
            self.line = line
            self.reason = reason
        }
    }

    package var files: Int = 0
    /// Every place that paints with a color, resolved or not.
    package var colorUses: Int = 0
    package var resolved: Int = 0
    /// The other uses, by the reason that dusk could not tell.
    package var undecided: [String: Int] = [:]
    /// Where those are, in order.
    package var undecidedPlaces: [Gap] = []
    package var unreadable: [Gap] = []
    /// Dependencies, build products, tests and previews.
    package var skipped: [Gap] = []

    package init() {}
}

/// What the user asked an audit to assume and require.
package struct AuditOptions: Hashable, Sendable {
    /// A WCAG conformance level.
    package enum Level: String, Hashable, Sendable, CaseIterable {
        case aa, aaa
    }

    /// Audit targets that opt out of Dark Mode as if they did not.
    package var assumesAdaptive: Bool = false
    package var level: Level?
    /// The files that are always shown in one style, whatever their targets say.
    package var fixedStyles: [String: Traits.Style] = [:]
    /// The themes that the configuration declares, by the name of their type.
    package var themes: [String: [DeclaredTheme]] = [:]
    /// The line to explain.
    package var focus: Focus?
    /// The heuristics to do without, by name.
    package var switchedOff: Set<String> = []
    /// The classes of notes to report as warnings, by name.
    package var raised: Set<String> = []
    /// Keep the scenes and pairs, for commands that draw or fix them.
    package var keepsEvidence: Bool = false
    /// Judges a storyboard's color although code replaces it in some instances. Mending one in vain does no harm.
    package var judgesReplacedColors: Bool = false

    package init() {}
}
