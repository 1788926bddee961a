import DuskModel

enum FaintDrawing: Rule {
    static let description: RuleDescription = RuleDescription(
        name: "faint-drawing", severity: .warning,
        summary: "A line that a view draws itself disappears in dark.",
        details: """
            This covers strokes in `draw`, Core Graphics and shape layers. Lines may be subtle, so only one that all \
            but vanishes is a warning. Fills count as surfaces and drawn strings as text.
            """,
        failing: Examples.drawing("UIColor.black.setStroke()\n        UIBezierPath(ovalIn: rect).stroke()"),
        passing: Examples.drawing("UIColor.label.setStroke()\n        UIBezierPath(ovalIn: rect).stroke()"))

    static func claims(in scene: JudgedScene) -> [Claim] {
        scene.faults.filter { $0.pair.foreground.role == .stroke && $0.appearance == .dark && !$0.blamesBackground }
            .map { fault in
                var claim: Claim = Claim(fault, of: description)
                // A translucent fill is a scrim.
                let isScrim: Bool =
                    fault.pair.foreground.color(in: .dark)?.alpha ?? 1 < 0.9
                    && fault.sighting.element.paint(.stroke)?.property == "fillColor"
                if fault.ratio >= 1.5 || isScrim { claim.finding.severity = .note }
                return claim
            }
    }
}
