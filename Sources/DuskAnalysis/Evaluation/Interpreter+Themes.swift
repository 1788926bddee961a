import DuskModel

/// An unknown value of a type that holds colors stands for each of the app's themes in turn.
extension Interpreter {
    /// More themes than this are left undecided.
    private static let themeLimit: Int = 24

    /// Every theme of a type that holds colors: its static instances, or the types that conform to it.
    func themes(of declared: AppType, as type: ResolvedType, at site: Site) -> Value? {
        if let known = themes[ObjectIdentifier(declared)] { return known.isEmpty ? nil : known }
        themes[ObjectIdentifier(declared)] = Value()
        guard declared.kind != .enumType, Vocabulary.concernsTheme(declared.name) || declared.name.contains("Color")
        else { return nil }
        let saved: Circumstance = when
        when = .always
        staticDepth += 1
        let candidates: [Instance] =
            declared.kind == .protocolType
            ? conformers(of: declared, at: site) : staticInstances(of: declared, as: type)
        let sole: Instance? = candidates.isEmpty ? soleInstance(of: declared, as: type, at: site) : nil
        staticDepth -= 1
        when = saved
        if let sole {
            themes[ObjectIdentifier(declared)] = Value(.object(sole))
            return Value(.object(sole))
        }
        guard (2...Self.themeLimit).contains(candidates.count) else { return nil }
        let decision: Unknown = Unknown(id: StableHash.combine(0, declared.name), doubt: .theme)
        var value: Value = Value()
        for (position, candidate) in candidates.enumerated() {
            value.add(Value(.object(candidate), when: Circumstance(choice: choice(decision, is: String(position)))))
        }
        themes[ObjectIdentifier(declared)] = value
        return value
    }

    /// A color that the current theme object copies from the chosen theme, as in `self.ink = chosen.ink`.
    func copiedFromTheme(_ member: Member, at site: Site) -> Value? {
        let copies: (Member) -> Bool = { assigner in
            !assigner.isInitializer && assigner.assigned.contains(member.name)
                && !assigner.expressions { expression in
                    guard case .assign(let target, let source) = expression.kind,
                        case .member(_?, member.name) = source.kind
                    else { return false }
                    return target.lastName == member.name
                }.isEmpty
        }
        guard let owner = member.owner, owner.kind == .classType, Vocabulary.concernsTheme(owner.name),
            resolve(member.resultType, at: member.site)?.isColor == true,
            owner.members.contains(where: copies),
            let source = project.symbols.firstProtocol(declaring: member.name),
            let all = themes(of: source, as: types.resolve(source), at: site)
        else { return nil }
        return each(all) { read(member.name, of: $0, at: site) }
    }

    /// A class with one way to be created has the same constants in every instance, as far as its arguments leave them.
    private func soleInstance(of declared: AppType, as type: ResolvedType, at site: Site) -> Instance? {
        let initializers: [Member] =
            declared.members(named: "init").filter { !$0.mentions.contains("init") || $0.mentions.contains("super") }
        guard declared.kind == .classType, !type.isView, initializers.count == 1, initializers[0].touchesInterface,
            !project.symbols.hasSubtypes(declared.name)
        else { return nil }
        let instance: Instance = makeInstance(of: type, at: site.location, .standalone)
        initialize(instance, with: initializers[0], nil, at: site)
        return instance
    }

    private func conformers(of declared: AppType, at site: Site) -> [Instance] {
        let direct: [AppType] = project.symbols.subtypes(of: declared.name)
        return (direct + direct.flatMap { project.symbols.subtypes(of: $0.name) }).filter { $0.kind != .protocolType }
            .map(types.resolve).filter { !$0.isView }.compactMap { construct($0, [], at: site).only?.instance }
    }

    private func staticInstances(of declared: AppType, as type: ResolvedType) -> [Instance] {
        declared.members.filter {
            $0.isTypeLevel && $0.property?.initialValue != nil && $0.platforms.includes(platform)
        }
        .compactMap { read($0, of: .type(type), at: $0.site).only?.instance }.filter {
            $0.type.ancestry.contains(type.name)
        }
    }
}
