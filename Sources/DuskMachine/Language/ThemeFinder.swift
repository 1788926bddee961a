import DuskIndex
import DuskKit
import DuskKnowledge
import DuskModel

/// Lists an app's themes, each with its name and the style that goes with it.
struct ThemeFinder: LanguagePart {
    struct Found {
        let name: String
        let instance: Instance
        var style: Traits.Style = .unspecified
    }

    let machine: Machine

    private static let styleProperties: [String] = [
        "colorScheme", "scheme", "preferredColorScheme", "userInterfaceStyle", "interfaceStyle", "isDark",
        "isDarkTheme",
        "isDarkMode",
    ]

    /// The types that conform to it or the static values that hold one, and those that only the configuration has.
    func themes(of type: ResolvedType, stated: [DeclaredTheme], at site: Site) -> [Found] {
        guard let declared = type.declared else { return [] }
        var all: [Found] = []
        for found in declared.kind == .protocolType ? conformers(of: declared, at: site) : staticValues(of: declared)
        where !all.contains(where: { $0.instance === found.instance || $0.name == found.name }) { all.append(found) }
        for theme in stated where !theme.colors.isEmpty {
            let instance: Instance = machine.makeInstance(of: type, at: site.location, .standalone)
            for (name, color) in theme.colors { instance.slots[name] = Variable(Value(.color(Shade(fixed: color)))) }
            all = all.filter { $0.name != theme.name } + [Found(name: theme.name, instance: instance)]
        }
        return all.map { found in
            var styled: Found = found
            styled.style = style(of: .object(found.instance), named: found.name, stated: stated, at: site)
            return styled
        }
    }

    /// The themes that each of the job's decisions chooses among.
    func table(at site: Site) -> [Int: [AppTheme]] {
        var table: [Int: [AppTheme]] = [:]
        for (key, decision) in machine.job.themeDecisions.sorted(by: { $0.key < $1.key }) {
            let themes: [AppTheme] = themes(pickedBy: decision, at: site)
            if !themes.isEmpty { table[key] = themes }
        }
        return table
    }

    private func themes(pickedBy decision: Unknown, at site: Site) -> [AppTheme] {
        func theme(_ name: String, _ style: Traits.Style) -> AppTheme {
            AppTheme(name: name, style: style, outcomes: machine.job.choice(decision, is: name).outcomes)
        }
        let tested: [String] = machine.job.outcomes(of: decision.id)
        if let styles = machine.job.themeStyles[decision.id] {
            // One of DuskKit's that fixes no style is known to go with both.
            let open: [Traits.Style] = decision.id == LibraryThemes.decision ? [.light, .dark] : [.unspecified]
            return tested.flatMap { name in
                let style: Traits.Style = styles[name] ?? .unspecified
                return (style == .unspecified ? open : [style]).map { theme(name, $0) }
            }
        }
        if let type = decision.type, let declared = type.declared, declared.kind == .enumType {
            let stated: [DeclaredTheme] = machine.project.declaredThemes[declared.name] ?? []
            guard Words.themeWords.occur(in: declared.shortName) || !stated.isEmpty,
                !Limit.themeCount.isPassed(by: declared.cases.count)
            else { return [] }
            return declared.cases.map {
                theme(
                    $0.name,
                    style(of: .enumCase($0.name, type: type, payload: []), named: $0.name, stated: stated, at: site))
            }
        }
        guard tested.isEmpty, Words.themeWords.occur(in: decision.name), Words.darkThemeWords.occur(in: decision.name)
        else {
            return tested.filter { Self.style(byName: $0) != .unspecified }.map { theme($0, Self.style(byName: $0)) }
        }
        return [
            AppTheme(name: "dark", style: .dark, outcomes: Choice.truth),
            AppTheme(name: "light", style: .light, outcomes: ~Choice.truth),
        ]
    }

    private func style(of theme: Atom, named name: String, stated: [DeclaredTheme], at site: Site) -> Traits.Style {
        if let style = stated.first(where: { $0.name == name })?.style { return style }
        for property in Self.styleProperties {
            guard let member = names.members(property, of: theme, at: site).first(where: \.isProperty) else { continue }
            let answer: Atom? = machine.computingColor { properties.read(member, of: theme, at: site) }.only
            if case .bool(let isDark)? = answer { return isDark ? .dark : .light }
            if let style = answer?.caseName { return Self.style(byName: style) }
            if answer?.isNull == true { return .unspecified }
        }
        return Self.style(byName: name)
    }

    private static func style(byName name: String) -> Traits.Style {
        let (isDark, isLight) = (Words.darkThemeWords.occur(in: name), Words.lightThemeWords.occur(in: name))
        return isDark == isLight ? .unspecified : isDark ? .dark : .light
    }

    private func conformers(of declared: AppType, at site: Site) -> [Found] {
        let direct: [AppType] = symbols.subtypes(of: declared.name)
        return (direct + direct.flatMap { symbols.subtypes(of: $0.name) }).filter { $0.kind != .protocolType }
            .map(types.resolve).filter { !$0.isView }.compactMap { type in
                construction.construct(type, [], at: site).only?.instance.map {
                    Found(name: type.declared?.shortName ?? type.name, instance: $0)
                }
            }
    }

    /// Its own static properties, and else those of other types and the lists that the app loads.
    private func staticValues(of declared: AppType) -> [Found] {
        let own: [Found] = declared.members.filter { $0.isTypeLevel && $0.property?.initialValue != nil }
            .flatMap { instances(of: declared, in: $0) }
        guard own.count < 2, !Words.colorWords.occur(in: declared.name) || Words.themeWords.occur(in: declared.name)
        else { return own }
        return own
            + symbols.makers(ofTheme: declared).filter { member in
                let made: String? =
                    member.resultType.map { $0.element ?? $0.name } ?? member.property?.initialValue?.calleeName
                return made == declared.shortName && member.parameters.isEmpty
                    && (member.property?.initialValue != nil || member.resultType?.element != nil)
            }.flatMap { instances(of: declared, in: $0) }
    }

    private func instances(of declared: AppType, in member: Member) -> [Found] {
        guard member.platforms.includes(machine.platform) else { return [] }
        let owner: Atom? = member.owner.map { .type(types.resolve($0)) }
        let value: Value =
            member.isProperty
            ? properties.read(member, of: owner, at: member.site)
            : machine.computingColor { invocation.invoke(member, on: owner, [], at: member.site) }
        return value.options.flatMap { option -> [Found] in
            guard case .array(let items) = option.atom else {
                return value.only?.instance.map { [Found(name: member.name, instance: $0)] } ?? []
            }
            return items.compactMap(\.only?.instance).enumerated().map { position, instance in
                let title: String? = ["name", "title", "id"].lazy.compactMap { instance.slots[$0]?.value.only?.string }
                    .first
                return Found(name: title ?? "\(member.name)[\(position)]", instance: instance)
            }
        }.filter { $0.instance.type.ancestry.contains(declared.name) }
    }
}
