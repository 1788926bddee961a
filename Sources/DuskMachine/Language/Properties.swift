import DuskIndex
import DuskKnowledge
import DuskModel

/// Reads the app's stored, computed and static properties.
struct Properties: LanguagePart {
    let machine: Machine

    /// The value of one of the app's declarations. A global has no receiver.
    func read(_ member: Member, of receiver: Atom?, at site: Site) -> Value {
        guard member.isProperty else { return reference(to: member, on: receiver, at: site) }
        if member.hasWrappers, let wrapped = machine.objects.wrappedValue(of: member, on: receiver) { return wrapped }
        if let theme = receiver?.instance, theme.isTheme, member.body != nil,
            let known = themes.color(member, of: theme, at: site)
        {
            return known
        }
        if member.body != nil {
            return member.isTypeLevel || member.owner == nil
                ? computedStatic(member, of: receiver, at: site) : invocation.invoke(member, on: receiver, [], at: site)
        }
        guard let receiver, !member.isTypeLevel else {
            return staticValue(of: member, at: site).mentioned(as: member.name, at: site, declaredBy: member)
        }
        let isReassigned: Bool = symbols.isReassigned(member)
        if isReassigned, receiver.instance?.isTheme != true, let copied = themes.copiedFromTheme(member, at: site) {
            return copied
        }
        guard case .object(let instance) = receiver, instance.provenance != .borrowed else {
            let isSettled: Bool =
                member.modifiers.contains(.constant) || !isReassigned && member.owner?.kind == .classType
            guard isSettled, member.property?.initialValue != nil, receiver.instance == nil || !member.touchesInterface
            else {
                return placeholder(for: member, of: receiver, at: site)
            }
            return initialValue(of: member, on: receiver).mentioned(as: member.name, at: site, declaredBy: member)
        }
        let slot: Variable = slot(for: member, of: instance)
        if slot.value.isEmpty { return placeholder(for: member, of: receiver, at: site) }
        if isReassigned && mayHaveChanged(slot, member, of: instance) {
            // Whenever a list of views is not empty, it holds views like those that it was seen to take.
            if let views = slot.value.options.last(where: \.atom.listsViews), !instance.isShared {
                return Value(views.atom)
            }
            return placeholder(for: member, of: receiver, like: slot.value, at: site)
        }
        let value: Value = slot.value.possible(in: when)
        return slot.source != nil || instance.isShared
            ? value.mentioned(as: member.name, at: site, declaredBy: member) : value
    }

    /// Whether code that dusk has not followed may have assigned a property since it got this value.
    private func mayHaveChanged(_ slot: Variable, _ member: Member, of instance: Instance) -> Bool {
        if instance.isTheme && slot.value.contains(where: { $0.isDrawn || $0.string != nil || $0.instance != nil }) {
            return false
        }
        if instance.isShared { return !machine.isMakingSharedValue }
        if slot.pass?.ranOutOfBudget == true
            || instance.unfinished.contains(where: { $0.assigned.contains(member.name) })
        {
            return true
        }
        if slot.pass === machine.pass || slot.value.dependsOnStyle { return false }
        if member.owner?.kind == .structType && !member.hasWrappers
            && instance.provenance == .created
        {
            return false
        }
        if slot.value.contains(where: \.isScalar) { return true }
        if slot.source != nil && slot.type?.declared?.kind == .protocolType && instance.provenance == .standalone {
            return true
        }
        guard slot.source != nil, instance.provenance == .standalone, slot.value.contains(where: \.isDrawn) else {
            return false
        }
        return symbols.isAssignedOutsideOwner(member)
    }

    func slot(for member: Member, of instance: Instance) -> Variable {
        let name: String = member.name.withoutUnderscore
        if let slot = instance.slots[name] { return slot }
        let slot = Variable(
            Value(), type: machine.resolve(member.resultType, at: member.site), isMutable: true, birth: instance.birth)
        instance.slots[name] = slot
        slot.value = machine.under(instance.birth) {
            machine.makingSharedValue(if: instance.isShared) { initialValue(of: member, on: .object(instance)) }
        }
        slot.source = member
        instance.hold(slot.value, as: name)
        return slot
    }

    private func initialValue(of member: Member, on receiver: Atom?) -> Value {
        guard let expression = member.property?.initialValue else { return Value() }
        if machine.calls.isFull { return .cutOff(.callDepth, at: member.site) }
        if machine.calls.count(of: member) > 0 { return .cutOff(.recursion, at: member.site) }
        return machine.running(member, on: receiver.map { Variable(Value($0)) }) {
            coercion.coerce(machine.evaluate(expression), to: member.resultType, at: member.site)
        }
    }

    /// A palette's computed colors and lists are asked for thousands of times, so the plain ones are kept.
    private func computedStatic(_ member: Member, of receiver: Atom?, at site: Site) -> Value {
        if let known = machine.staticValues[member.identity] { return known.mentioned(as: member.name, at: site) }
        let value: Value = invocation.invoke(member, on: receiver, [], at: site)
        if var shade = value.only?.shade, shade.colors != nil, value.options[0].when.isAlways, when.appearances == .all
        {
            shade.trail.removeLast()
            machine.staticValues[member.identity] = Value(.color(shade))
        } else if case .array(let items)? = value.only, value.options[0].when.isAlways, when.appearances == .all,
            !items.contains(where: { $0.contains { $0.instance?.isView == true || $0.isSwiftUIView } })
        {
            machine.staticValues[member.identity] = value
        }
        return value
    }

    private func staticValue(of member: Member, at site: Site) -> Value {
        if let known = machine.staticValues[member.identity] { return known }
        let owner: Atom? = member.owner.map { .type(types.resolve($0)) }
        var value: Value = machine.detached { initialValue(of: member, on: owner) }
        let hasRunBefore: Bool = machine.cutStaticValues[member.identity] != nil
        if value.isEmpty || symbols.isReassigned(member) {
            value = placeholder(for: member, of: owner ?? .null, like: value, at: member.site)
        } else if value.dependsOnStyle && member.property?.initialValue != nil {
            machine.objects.didKeep(value, in: member)
        }
        // A view belongs to one scene, and a value cut short by a limit may come out whole the second time.
        if machine.job.budget.isEmpty || value.contains(where: { $0.instance?.isView == true }) { return value }
        let isCut: Bool = value.contains {
            if case .unknown(let unknown) = $0 { unknown.doubt == .tooComplex } else { false }
        }
        (isCut && !hasRunBefore ? machine.cutStaticValues : machine.staticValues)[member.identity] = value
        return value
    }

    /// The unknown value of a property, with as much of its type as is known.
    func placeholder(for member: Member, of receiver: Atom, like former: Value = Value(), at site: Site) -> Value {
        var unknown = Unknown(id: HashKey(member.owner?.name ?? "").number)
        if case .unknown(let base) = receiver { unknown = base }
        if case .object(let instance) = receiver { unknown = Unknown(id: instance.id) }
        unknown = unknown.child(member.name.withoutUnderscore)
        if unknown.doubt == .definedElsewhere { unknown.doubt = .runtimeValue }
        if member.name.hasSuffix("nabled") && Words.featureWords.occur(in: member.owner?.name ?? "") {
            unknown = Unknown(id: unknown.id, name: "feature")
        }
        if Words.themeWords.occur(in: member.name) || Words.themeWords.occur(in: member.owner?.name ?? "") {
            unknown.doubt = .theme
        }
        if member.resultType == nil { unknown.type = former.options.first.flatMap { names.type(of: $0.atom) } }
        let value: Value = coercion.coerce(Value(.unknown(unknown)), to: member.resultType, at: member.site)
        machine.objects.didMiss(member, getting: value)
        return value
    }

    /// A method used as a value.
    private func reference(to member: Member, on receiver: Atom?, at site: Site) -> Value {
        guard let function = member.function, function.body != nil else {
            return placeholder(for: member, of: receiver ?? .null, at: site)
        }
        receiver?.instance?.executed.insert(HashKey(addressOf: member))
        let home = CallFrame(
            file: member.file, owner: member.owner, member: member, receiver: receiver.map { Variable(Value($0)) },
            entry: when)
        return Value(.function(Closure(function: function, scope: Scope(), frame: home)))
    }
}
