import DuskIndex
import DuskKnowledge
import DuskModel

/// Assigns to variables and properties, and runs their observers.
struct Assignments: LanguagePart {
    let machine: Machine

    func assign(_ value: Value, to target: Expression, at site: Site) {
        switch target.kind {
        case .name("self"):
            if let receiver = frame.receiver, let type = receiver.type {
                receiver.assign(coercion.coerce(value, to: type), when: when)
            }
        case .name(let name):
            if let variable = scope.variable(name) {
                // How often a loop runs is unknown, and so is what it counts up.
                let isCounted: Bool = machine.isInLoop && value.contains { $0.number != nil || $0.string != nil }
                variable.assign(isCounted ? .unknown(at: site) : coercion.coerce(value, to: variable.type), when: when)
                value.nameViews(name)
            } else if names.receiverDeclaring(name, at: site) != nil || types.globals(name, from: site.file).isEmpty {
                let isDirect: Bool = site.file.isObjectiveC || name != name.withoutUnderscore
                set(
                    name.withoutUnderscore, ofEach: frame.receiver?.value ?? Value(), to: value, isDirect: isDirect,
                    at: site)
            }
        case .member(let base?, let name):
            set(name, ofEach: machine.evaluate(base), to: value, isDirect: base.isSuper, at: site)
        case .index(let base, let keys):
            guard let key = keys.first.flatMap({ machine.evaluate($0.value).only }) else { return }
            let container: Value = machine.evaluate(base)
            if let palette = container.only, palette.instance?.isLibraryPalette == true {
                let arguments = [ArgumentValue(value: Value(key)), ArgumentValue(label: "newValue", value: value)]
                let changed: Value? = machine.frameworks.call("subscript", on: palette, arguments, at: site)
                return assign(changed ?? .unknown(at: site), to: base, at: site)
            }
            guard container.contains(where: { !$0.isUnknown }) else {
                trace?.noteLoss(of: value, Reason.unknownReceiver, at: site.location)
                return
            }
            let stored: Value = machine.objects.entry(value, for: key, at: site)
            let updated: Value = container.map { atom in
                if case .dictionary(let entries) = atom {
                    .dictionary(entries + [(key, stored)])
                } else {
                    .unknown(Unknown(id: site.id))
                }
            }
            assign(updated, to: base, at: site)
        case .tuple(let targets):
            for (position, part) in targets.enumerated() {
                assign(machine.each(value) { names.read(String(position), of: $0, at: site) }, to: part.value, at: site)
            }
        default: break
        }
    }

    private func set(_ name: String, ofEach receiver: Value, to value: Value, isDirect: Bool, at site: Site) {
        _ = machine.each(receiver) {
            set(name, of: $0, to: value, isDirect: isDirect, at: site)
            return Value()
        }
    }

    /// `receiver.name = value`. A direct assignment bypasses the app's setter.
    func set(_ name: String, of receiver: Atom, to value: Value, isDirect: Bool = false, at site: Site) {
        if case .unknown(let unknown) = receiver {
            guard let object = machine.objects.standIn(for: unknown, setting: name, at: site) else {
                trace?.noteLoss(of: value, Reason.unknownReceiver, "'\(name)'", at: site.location)
                return
            }
            return set(name, of: .object(object), to: value, at: site)
        }
        machine.objects.willAssign(value, to: name, of: receiver, at: site)
        guard let instance = receiver.instance, !instance.isShared || machine.isMakingSharedValue else {
            let reason: Reason = receiver.instance == nil ? .unknownReceiver : .sharedObject
            trace?.noteLoss(of: value, reason, "'\(name)'", at: site.location)
            return
        }
        let candidates: [Member] = names.members(name, of: receiver, at: site)
        let own: Member? = candidates.first { $0.isProperty && !$0.isFrameworkOverride }
        if let own { machine.objects.willStore(value, in: own, of: instance, at: site) }
        if !isDirect, let setter = objectiveCSetter(of: name, on: instance, at: site) {
            _ = invocation.invoke(setter, on: receiver, [ArgumentValue(value: value)], at: site)
        } else if let member = own {
            store(value, in: member, of: instance, at: site)
            if !isDirect { observe(value, by: member, of: instance) }
        } else {
            machine.objects.write(value, to: Instance.Key(property: name), of: instance, at: site)
            if !isDirect, let observer = candidates.first(where: { $0.isProperty }) {
                observe(value, by: observer, of: instance)
            }
        }
    }

    private func objectiveCSetter(of name: String, on instance: Instance, at site: Site) -> Member? {
        guard instance.type.hasObjectiveC else { return nil }
        return [name, String(name.trimmingPrefix("is"))].flatMap {
            names.members("set" + $0.uppercasingFirst, of: .object(instance), at: site)
        }
        .first { $0.file.isObjectiveC && $0.hasCode && $0.function?.parameters.count == 1 && callFilter.canRun($0) }
    }

    private func store(_ value: Value, in member: Member, of instance: Instance, at site: Site) {
        guard member.property?.getter == nil else { return }
        let name: String = member.name.withoutUnderscore
        let slot: Variable = properties.slot(for: member, of: instance)
        let typed: Value = coercion.coerce(value, to: member.resultType, at: member.site)
        if Guess.viewStaysPut.applies(if: typed.only?.isUnknown == true && slot.value.only?.instance?.isView == true) {
            return
        }
        let isFirstView: Bool = slot.value.isEmpty && typed.only?.instance != nil
        if typed.only?.isNull == true && slot.value.only?.instance != nil { return }
        slot.assign(typed, when: isFirstView ? instance.birth : when)
        slot.pass = machine.pass
        if typed.contains(where: { $0.isDrawn || $0.instance?.isView == true }) { machine.noteEffect() }
        instance.hold(typed, as: name)
        trace?.noteLoss(of: typed, Reason.keptInProperty, "'\(name)'", at: site.location)
        if case .bool? = typed.only { latch(name, of: instance) }
        // An object that other code takes away again is made anew.
        if typed.only?.instance != nil, machine.pass.isRefresh,
            member.owner?.members.count(where: { $0.assigned.contains(name) }) == 1
        {
            latch(name, of: instance)
        }
    }

    private func latch(_ name: String, of instance: Instance) {
        let key: Int = Unknown(id: instance.id).child(name).id
        machine.pass.latches.formUnion(when.choices.filter { $0.key == key })
    }

    /// Runs a property's `set` or `didSet`. A nil value is an unknown one.
    func observe(_ value: Value?, by member: Member, of instance: Instance) {
        let isOwnInitializer: Bool =
            member.property?.getter == nil && frame.member?.isInitializer == true
            && frame.owner === member.owner && names.isSelf(.object(instance))
        guard let body = member.property?.setter, !isOwnInitializer, callFilter.canRun(member),
            callFilter.reasonToSkip(member, on: .object(instance), []) == nil
        else { return }
        instance.executed.insert(HashKey(addressOf: member))
        machine.running(member, on: Variable(Value(.object(instance)))) {
            let unknown: Value = properties.placeholder(for: member, of: .object(instance), at: member.site)
            bind("newValue", to: value.map { coercion.coerce($0, to: member.resultType, at: member.site) } ?? unknown)
            bind("oldValue", to: .unknown(at: member.site))
            // An observer reads its own property, which an accessor would take for the framework's.
            let observer = CallFrame(
                file: member.file, owner: member.owner, member: nil, receiver: frame.receiver, entry: when)
            _ = machine.within(observer, scope: scope) { statements.execute(body) }
        }
    }
}
