import DuskIndex
import DuskModel

/// Says what a bare name or a member of a value means.
struct NameLookup: LanguagePart {
    let machine: Machine

    /// What a bare name means: a local, a member of `self` or an enclosing type, a global, or a type.
    func read(name: String, at site: Site) -> Value {
        if let variable = scope.variable(name) {
            return variable.value.isEmpty ? .unknown(at: site) : variable.value.possible(in: when)
        }
        if name == "self" || name == "super" { return frame.receiver?.value.possible(in: when) ?? .unknown(at: site) }
        if name == "Self" { return selfType.map { Value(.type($0)) } ?? .unknown(at: site) }
        if let receiver = receiverDeclaring(name, at: site) {
            return machine.each(receiver) { read(name, of: $0, at: site) }
        }
        if let global = types.globals(name, from: site.file).first { return properties.read(global, of: nil, at: site) }
        if name.startsUppercase { return Value(.type(type(named: name, at: site))) }
        if let type = types.appType(named: name, from: site.file, in: site.owner) { return Value(.type(type)) }
        guard let receiver = frame.receiver?.value, !receiver.isEmpty,
            !site.file.isObjectiveC || name != name.withoutUnderscore
        else { return Value(.unknown(Unknown(id: HashKey(name).number, name: name, doubt: .definedElsewhere))) }
        return machine.each(receiver) { read(name.withoutUnderscore, of: $0, at: site) }
    }

    /// What a capitalized name means when no variable or member has it.
    func type(named name: String, at site: Site) -> ResolvedType {
        types.appType(named: name, from: site.file, in: site.owner)
            ?? selfType.flatMap { types.nestedType(name, in: $0, from: site.file) } ?? types.frameworkType(name)
    }

    var selfType: ResolvedType? {
        frame.receiver?.value.only.flatMap(type(of:)) ?? frame.owner.map(types.resolve)
    }

    /// `self` or the enclosing type, if the app declares a member of this name there.
    func receiverDeclaring(_ name: String, at site: Site) -> Value? {
        guard let owner = frame.owner else { return nil }
        let key: String = site.file.isObjectiveC ? name.withoutUnderscore : name
        if let receiver = frame.receiver?.value, !receiver.isEmpty,
            !members(key, of: receiver.options[0].atom, at: site).isEmpty
        {
            return receiver.possible(in: when)
        }
        for type in types.enclosingTypes(of: owner, from: site.file)
        where type.declared?.enumCase(name) != nil || !members(name, of: .type(type), at: site).isEmpty {
            return Value(.type(type))
        }
        return nil
    }

    func type(of atom: Atom) -> ResolvedType? {
        switch atom {
        case .object(let instance): instance.type
        case .type(let type): type
        case .enumCase(_, let type, _): type
        case .unknown(let unknown): unknown.type
        case .string: machine.builtIns.string
        case .number: machine.builtIns.number
        case .image: machine.builtIns.image
        case .traits: machine.builtIns.traits
        case .color: machine.builtIns.color
        case .view: machine.builtIns.view
        default: nil
        }
    }

    /// The app's own members of this name on a value, best first.
    func members(_ name: String, of atom: Atom, at site: Site) -> [Member] {
        switch atom {
        case .type(let type): types.members(name, of: type, typeLevel: true, from: site.file)
        case .color: types.members(name, of: machine.builtIns.anyColor, typeLevel: false, from: site.file)
        case .view: types.members(name, of: machine.builtIns.anyView, typeLevel: false, from: site.file)
        case .number: types.members(name, of: machine.builtIns.anyNumber, typeLevel: false, from: site.file)
        default: type(of: atom).map { types.members(name, of: $0, typeLevel: false, from: site.file) } ?? []
        }
    }

    /// `receiver.name`.
    func read(_ name: String, of receiver: Atom, at site: Site) -> Value {
        switch receiver {
        case .null: return Value(.null)
        case .implicit(let steps): return Value(.implicit(steps + [Step(name: name, arguments: nil, site: site)]))
        case .tuple(let items):
            return items[name] ?? Int(name).flatMap { items.dropFirst($0).first?.value } ?? .unknown(at: site)
        case .unknown(let unknown):
            if let known = concrete(unknown, at: site) { return machine.each(known) { read(name, of: $0, at: site) } }
        case .type(let type):
            if let nested = types.nestedType(name, in: type, from: site.file) {
                return Value(.type(nested))
            }
            if type.declared?.enumCase(name) != nil {
                return Value(.enumCase(name, type: type, payload: []))
            }
        default: break
        }
        if let declared = readDeclared(name, of: receiver, at: site) { return declared }
        return machine.frameworks.member(name, of: receiver, at: site)
            ?? Subscripts(machine: machine).dynamicMember(name, of: receiver, at: site)
            ?? unknownMember(name, of: receiver, at: site)
    }

    /// What an unknown value can be taken for, given its type: a framework's object, or each of the app's themes.
    func concrete(_ unknown: Unknown, at site: Site) -> Value? {
        if let standIn = machine.objects.standIn(for: unknown, at: site) { return standIn }
        guard let type = unknown.type, let declared = type.declared, !type.isView else { return nil }
        return themes.all(of: declared, as: type, at: site)
    }

    private func readDeclared(_ name: String, of receiver: Atom, at site: Site) -> Value? {
        var candidates: [Member] = members(
            site.file.isObjectiveC ? name.withoutUnderscore : name, of: receiver, at: site)
        if candidates.isEmpty, case .type(let type) = receiver, type.isColor, type.hasObjectiveC {
            // Swift drops the type's name from the end of an Objective-C class property.
            candidates = members(name + "Color", of: receiver, at: site).filter(\.file.isObjectiveC)
        }
        if candidates.isEmpty { return nil }
        // Inside its own accessor, a name means the storage or the framework's property.
        let isHidden: (Member) -> Bool = { $0.isFrameworkOverride || $0 === frame.member && isSelf(receiver) }
        if candidates.contains(where: isHidden) { candidates.removeAll(where: isHidden) }
        let isSendable: (Member) -> Bool = {
            !$0.isProperty && $0.parameters.isEmpty && ($0.file.isObjectiveC || site.file.isObjectiveC)
        }
        let isIvar: Bool = site.file.isObjectiveC && name != name.withoutUnderscore
        if !isIvar, let method = candidates.first(where: { isSendable($0) && $0.hasCode }) {
            return invocation.invoke(method, on: receiver, [], at: site)
        }
        if let property = candidates.first(where: \.isProperty) {
            return properties.read(property, of: receiver, at: site)
        }
        // A method that shares its name with a framework's property is meant only when it is called.
        return candidates.first.map {
            machine.frameworks.member(name, of: receiver, at: site) ?? properties.read($0, of: receiver, at: site)
        }
    }

    func isSelf(_ atom: Atom) -> Bool {
        guard let own = frame.receiver?.value.only else { return false }
        if case .type(let one) = atom, case .type(let other) = own { return one === other }
        return own.isSame(as: atom)
    }

    func unknownMember(_ name: String, of receiver: Atom, at site: Site) -> Value {
        switch receiver {
        case .unknown(let unknown): return Value(.unknown(unknown.child(name)))
        case .object(let instance): return Value(.unknown(Unknown(id: instance.id).child(name)))
        case .type(let type):
            if name.startsUppercase || type.name == "R" {
                // The base may be a module.
                let inModule: ResolvedType? =
                    type.searchOrder.isEmpty ? types.appType(named: name, from: site.file, in: nil) : nil
                return Value(.type(inModule ?? types.frameworkType("\(type.name).\(name)")))
            }
            var unknown = Unknown(id: HashKey(type.name).number, doubt: .definedElsewhere).child(name)
            unknown.isTypeMember = type.declared == nil
            return Value(.unknown(unknown))
        default: return Value(.unknown(Unknown(id: site.id, name: name, doubt: receiver.shade?.doubt ?? .runtimeValue)))
        }
    }
}
