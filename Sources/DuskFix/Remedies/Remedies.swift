import DuskKnowledge
import DuskModel

/// Which remedy answers which rule, and which of its fixes the user allows.
struct Remedies {
    private static let byHand: [String: String] = [
        "web-content-without-dark": "a page's dark styles are a matter of design",
        "faulty-dark-test": "only its author knows what the test should decide",
        "invalid-disable": "only its author knows what the comment should disable",
        "accented-widget": "how a widget looks when it is tinted is a matter of design",
        "app-icon-variant": "an icon is a matter of design",

        "contrast-level": "more contrast in light is a matter of design",
        "vibrancy-misuse": "another vibrancy style changes the design",
        "export-in-current-appearance": "the override belongs to code that dusk does not follow",
    ]

    let draft: Draft
    /// True when the findings are ones that another change would add.
    var isCompanion: Bool = false

    /// Best first, and never empty.
    func allowedFixes(for finding: Finding) throws -> [Fix] {
        try draft.checkEnabled(finding)
        return try allowed(fixes(for: finding), for: finding.rule, restingOn: finding.guesses)
    }

    /// None is safe when the finding rests on a guess: if that is wrong, the edit creates the fault.
    func allowed(_ fixes: [Fix], for rule: String, restingOn guesses: [String]) throws -> [Fix] {
        let guess: Guess? = Guess.allCases.first { guesses.contains($0.name) }
        var attempts = Attempts()
        for var fix in fixes {
            fix.risk = fix.risk ?? guess?.summary
            attempts.add {
                for path in Set(fix.edits.map(\.path)).sorted() { try draft.checkEditable(path) }
                for edit in fix.edits { try draft.checkEnabled(edit, for: rule) }
                if let risk = fix.risk, !draft.options.allowsUnsafe {
                    throw Refusal("with --unsafe dusk would \(fix.description), but \(risk)")
                }
                return [fix]
            }
        }
        return try attempts.successes()
    }

    /// A layer that took its color from a constant can also go on as it was before the constant adapted.
    private func staleColorFixes(for finding: Finding) throws -> [Fix] {
        var attempts = Attempts()
        attempts.add { [try RefreshRemedy(draft: draft).fix(for: finding)] }
        guard attempts.isEmpty,
            let shade = draft.usage.paints(at: finding.location).flatMap(\.paint.shades).first(where: \.adapts),
            let constant = shade.trail.lastIndex(where: \.isDeclaration), let light = shade.color(in: .light),
            let place = shade.trail.dropFirst(constant + 1).first?.location
        else { return try attempts.successes() }
        return [
            try draft.slot(at: place, uses: draft.usage.uses(at: place)).fix(
                .lightValue(light, of: shade.trail[constant].name.fileName))
        ]
    }

    private func fixes(for finding: Finding) throws -> [Fix] {
        switch finding.rule {
        case "glaring-surface" where finding.severity == .note:
            try Recoloring(draft: draft).fixes(at: finding.location).map { $0.risking("no rule has judged the fill") }
        case "unreadable-text" where finding.severity == .note, "unreadable-glyph" where finding.severity == .note:
            try Recoloring(draft: draft).fixes(for: finding).map { $0.risking("dusk did not see where it is shown") }
        case "stale-color" where isCompanion: try staleColorFixes(for: finding)
        case "unreadable-text", "unreadable-glyph", "glaring-surface", "melting-surface", "color-set-dark-value",
            "faint-drawing":
            try StyleRemedy(draft: draft).blurFix(for: finding).map { [$0] }
                ?? Recoloring(draft: draft).fixes(for: finding)
        case "glaring-line", "vanishing-mark": try Recoloring(draft: draft, isLine: true).fixes(for: finding)
        case "covered-background": [try ModifierRemedy(draft: draft).uncovering(finding)]
        case "unfilled-shape": [try ModifierRemedy(draft: draft).filling(finding)]
        case "code-without-margin": [try ModifierRemedy(draft: draft).padding(finding)]
        case "undelivered-scheme": [try ModifierRemedy(draft: draft).passingScheme(finding)]
        case "text-on-artwork": [try ArtworkRemedy(draft: draft).fixingText(of: finding)]
        case "swapped-image-variants": [try ArtworkRemedy(draft: draft).exchanging(finding)]
        case "launch-screen-flash": [try ScreenRemedy(draft: draft).matchingLaunchScreen(finding)]
        case "semantic-color-role": [try ScreenRemedy(draft: draft).uninverting(finding)]
        case "mismatched-background": try Recoloring(draft: draft).blendingIn(finding)
        case "missing-color-set": [try NameRemedy(draft: draft).fix(for: finding)]
        case "uncolored-text": [try AttributedTextRemedy(draft: draft).fix(for: finding)]
        case "image-without-dark-variant": try ArtworkRemedy(draft: draft).fixes(for: finding)
        case "stale-color": [try RefreshRemedy(draft: draft).fix(for: finding)]
        case "web-view-flash": [try WebViewRemedy(draft: draft).fix(for: finding)]
        case "fixed-control-style": [try StyleRemedy(draft: draft).controlFix(for: finding)]
        case "deprecated-material": [try StyleRemedy(draft: draft).materialFix(for: finding)]
        case "pinned-appearance", OptOutRemedy.rule: [try OptOutRemedy(draft: draft).fix(for: finding)]
        default: throw Refusal(Self.byHand[finding.rule] ?? "no fix is known")
        }
    }
}
