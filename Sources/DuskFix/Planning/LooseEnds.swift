import DuskKnowledge
import DuskModel

/// What an adoption has to reach although `dusk check` gives no error or warning for it.
struct LooseEnds {
    let draft: Draft

    var findings: [Finding] {
        let options: FixOptions = draft.options
        guard options.adopts, options.rules.isEmpty else { return [] }
        let inks: [Finding] = ImplicitInks(usage: draft.usage, facts: draft.facts).findings
        return options.allowsUnsafe ? inks + LightFills(draft: draft).findings + unplacedInks : inks
    }

    /// Dark text in code that seems unreached, or on a part of a view that the same code has made adapt.
    private var unplacedInks: [Finding] {
        draft.audit.findings.filter { finding in
            finding.severity == .note && ["unreadable-text", "unreadable-glyph"].contains(finding.rule)
                && !finding.demotions.isEmpty && finding.isOnlyUnplaced
                && finding.failingSample?.appearance.isDark == true
                && !draft.usage.pairs(inkedAt: finding.location).isEmpty
                && (!finding.demotions.contains(Demotion.unknownHost.name) || liesOnAdaptedFill(finding.location))
        }
    }

    /// Whether the same file gives a fill that adapts to a view that the ink goes to a part of.
    private func liesOnAdaptedFill(_ ink: Location) -> Bool {
        let owners: Set<String> = draft.owners(paintedAt: ink)
        return draft.usage.all.contains { use in
            use.paint.role == .background && use.shade.adapts && use.shade.paintedAt?.path == ink.path
                && use.spot.element.name.map(owners.contains) == true
        }
    }
}

extension Draft {
    /// The names on the way to the view that a statement paints: `bar` and `title` in `bar.title.textColor = …`.
    func owners(paintedAt place: Location) -> Set<String> {
        let around: [Expression] = declarations.members(near: place).flatMap {
            Node.statement($0.statement).descendants
        }
        .compactMap(\.expression).filter { $0.range.contains(place.range) }
        return Set(around.compactMap { ($0.assignment?.target ?? $0.call?.callee)?.words?.dropLast() }.joined())
    }
}

extension Finding {
    /// Whether nothing demotes it but doubt about where, or whether, it is shown.
    var isOnlyUnplaced: Bool {
        demotions.allSatisfy([Demotion.unreachedCode.name, Demotion.unknownHost.name].contains)
    }
}
