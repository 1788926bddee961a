import DuskModel

enum FixedControlStyle: CodeRule {
    static let description: RuleDescription = RuleDescription(
        name: "fixed-control-style", severity: .warning,
        summary: "A system control is given a style that names a color and does not adapt.",
        details: """
            This covers spinners with a legacy style and no color, a fixed keyboard appearance, a black or white Sign in \
            with Apple button, and `.default` standing for dark status bar text, which it no longer means. A control \
            on a backdrop that is fixed too is exempt.
            """,
        failing: Examples.screen("view.addSubview(UIActivityIndicatorView(style: .gray))"),
        passing: Examples.screen("view.addSubview(UIActivityIndicatorView(style: .medium))"))

    /// A value of a property that suits one style only.
    private struct Trap {
        let properties: [String]
        let values: Set<String>
        let kind: Element.Kind?
        let failsIn: Appearance
        let advice: String
    }

    private static let spinnerStyles: [String] = ["style", "activityIndicatorStyle", "activityIndicatorViewStyle"]
    private static let traps: [Trap] = [
        Trap(properties: spinnerStyles, values: ["gray"], kind: .spinner, failsIn: .dark, advice: "Use medium."),
        Trap(
            properties: spinnerStyles, values: ["white", "whiteLarge"], kind: .spinner, failsIn: .light,
            advice: "Use medium or large."),
        Trap(properties: ["keyboardAppearance"], values: ["light"], kind: nil, failsIn: .dark, advice: "Use default."),
        Trap(properties: ["keyboardAppearance"], values: ["dark"], kind: nil, failsIn: .light, advice: "Use default."),
        Trap(
            properties: ["authorizationButtonStyle"], values: ["black"], kind: nil, failsIn: .dark,
            advice: "Use white in dark."),
        Trap(
            properties: ["authorizationButtonStyle"], values: ["white"], kind: nil, failsIn: .light,
            advice: "Use black in light."),
    ]

    static func findings(in scene: JudgedScene) -> [Finding] {
        scene.sightings.filter { $0.seesBothStyles && !$0.element.settings.isEmpty }.flatMap { sighting in
            traps.compactMap { finding($0, at: sighting) }
        }
    }

    private static func finding(_ trap: Trap, at sighting: Sighting) -> Finding? {
        let settings: [Setting] = trap.properties.compactMap { sighting.element.settings[$0] }
        guard let setting = settings.last, settings.allSatisfy({ $0.value.map(trap.values.contains) ?? false }),
            let value = setting.value,
            trap.kind == nil
                || trap.kind == sighting.element.kind && sighting.element.paint(.glyph)?.property != "color"
        else { return nil }
        // Something light is most likely meant for a dark backdrop, unless the backdrop is known.
        let isKeyboard: Bool = trap.properties == ["keyboardAppearance"]
        let backdrops: [Backdrop] = (isKeyboard ? sighting.behind : sighting.surface).filter {
            trap.failsIn == .light || $0.standing != .remote
        }
        let clashes: (Backdrop) -> Bool = {
            $0.color(in: trap.failsIn).map { trap.failsIn == .dark ? $0.luminance < 0.2 : $0.luminance > 0.5 } ?? false
        }
        guard backdrops.allSatisfy({ clashes($0) && $0.followsSystem && (trap.failsIn == .dark || !$0.isAssumed) })
        else { return nil }
        return Finding(
            description, at: setting.location, about: sighting.subject,
            "\(sighting.subject) has the fixed style '\(value)', which does not suit \(trap.failsIn.title)",
            suggestion: trap.advice)
    }

    /// Code that picks `.lightContent` or `.default` by the app's own idea of dark and light.
    static func findings(about member: Member, in project: Project) -> [Finding] {
        guard member.resultType?.name == "UIStatusBarStyle",
            member.mentions.isSuperset(of: ["default", "lightContent"]),
            member.mentions.isDisjoint(with: ["darkContent", "userInterfaceStyle"]),
            member.mentionsTheme,
            let place = member.expressions(where: { $0.lastName == "default" }).first
        else { return [] }
        return [
            Finding(
                description, at: member.file.location(place.range), about: member.name,
                "the status bar style 'default' stands for dark text here, but it turns white in dark",
                suggestion: "Use darkContent.")
        ]
    }
}
