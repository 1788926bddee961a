import DuskModel

extension Interpreter {
    func assign(_ value: Value, to target: Expression, at site: Site) {
        switch target.kind {
        case .name("self"):
            if let receiver = frame.receiver, let type = receiver.type {
                receiver.assign(coerce(value, to: type), when: when)
            }
        case .name(let name):
            if let variable = scope.variable(name) {
                // How often a loop runs is unknown, and so is what it counts up.
                let isCounted: Bool = loopDepth > 0 && value.contains { $0.number != nil || $0.string != nil }
                variable.assign(isCounted ? .unknown(at: site) : coerce(value, to: variable.type), when: when)
                self.name(viewsIn: value, as: name)
            } else if receiverDeclaring(name, at: site) != nil || types.globals(name, from: site.file).isEmpty {
                let isDirect: Bool = site.file.isObjectiveC || name != name.withoutUnderscore
                _ = each(frame.receiver?.value ?? Value()) {
                    set(name.withoutUnderscore, of: $0, to: value, isDirect: isDirect, at: site)
                }
            }
        case .member(let base?, let name):
            _ = each(evaluate(base)) { set(name, of: $0, to: value, isDirect: base.isSuper, at: site) }
        case .index(let base, let keys):
            guard let key = keys.first.flatMap({ evaluate($0.value).only }) else { return }
            let container: Value = evaluate(base)
            guard container.contains(where: { !$0.isUnknown }) else { return }
            let stored: Value = attribute(value, for: key, at: site)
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
                assign(each(value) { read(String(position), of: $0, at: site) }, to: part.value, at: site)
            }
        default: break
        }
    }

    /// `receiver.name = value`. A direct assignment bypasses the app's setter.
    @discardableResult
    func set(_ name: String, of receiver: Atom, to value: Value, isDirect: Bool = false, at site: Site) -> Value {
        if case .unknown(let unknown) = receiver {
            guard let object = standIn(for: unknown, setting: name, at: site) else { return Value() }
            return set(name, of: .object(object), to: value, at: site)
        }
        if case .type(let type) = receiver, type.name == "NSAppearance" { pass.hasOwnAppearance = true }
        if case .image(let picture) = receiver, name == "isTemplate", let asset = picture.asset {
            ledger.mark(Topic.templateImage.of(asset.path))
        }
        if case .type(let type) = receiver, type.name == "NSApp" {
            set(name, of: .unknown(.application), to: value, at: site)
        }
        guard let instance = receiver.instance, !instance.isShared || staticDepth > 0 else { return Value() }
        let candidates: [Member] = members(name, of: receiver, at: site)
        let own: Member? = candidates.first { $0.property != nil && !$0.isFrameworkOverride }
        if let own { noteStyle(value, in: own, of: instance, at: site) }
        if !isDirect, let setter = objectiveCSetter(of: name, on: instance, at: site) {
            _ = invoke(setter, on: receiver, [Actual(value: value)], at: site)
        } else if let member = own {
            store(value, in: member, of: instance, at: site)
            if !isDirect { observe(value, by: member, of: instance) }
        } else {
            write(value, to: Instance.Key(property: name), of: instance, at: site)
            if !isDirect, let observer = candidates.first(where: { $0.property != nil }) {
                observe(value, by: observer, of: instance)
            }
        }
        return Value()
    }

    private func objectiveCSetter(of name: String, on instance: Instance, at site: Site) -> Member? {
        guard instance.type.hasObjectiveC else { return nil }
        return [name, String(name.trimmingPrefix("is"))].flatMap {
            members("set" + $0.uppercasingFirst, of: .object(instance), at: site)
        }
        .first { $0.file.isObjectiveC && $0.hasCode && $0.function?.parameters.count == 1 && canRun($0) }
    }

    private func store(_ value: Value, in member: Member, of instance: Instance, at site: Site) {
        guard member.property?.getter == nil else { return }
        let name: String = member.name.withoutUnderscore
        let slot: Variable = slot(for: member, of: instance)
        let typed: Value = coerce(value, to: member.resultType, at: member.site)
        // What an unknown value replaces a view with is most likely that same view, found again.
        if typed.only?.isUnknown == true && slot.value.only?.instance?.isView == true { return }
        let isFirstView: Bool = slot.value.isEmpty && typed.only?.instance != nil
        if typed.only?.isNull == true && slot.value.only?.instance != nil { return }
        slot.assign(typed, when: isFirstView ? instance.birth : when)
        slot.pass = pass
        if typed.contains(where: { $0.isDrawn || $0.instance?.isView == true }) { yields.effects += 1 }
        hold(typed, as: name, by: instance)
        if case .bool? = typed.only { pass.latches.insert(Unknown(id: instance.id).child(name).id) }
    }

    /// Notes what an assignment to one of the app's own properties says about the appearance.
    private func noteStyle(_ value: Value, in member: Member, of instance: Instance, at site: Site) {
        let name: String = member.name.withoutUnderscore
        if frame.member?.name.hasPrefix("set") == true
            && frame.member?.name.hasPrefix("set" + name.uppercasingFirst) == true
        {
            return
        }
        if member.resultType?.name == "UIKeyboardAppearance" && instance.isView
            && value.contains(where: { $0.caseName != nil }) && !when.appearances.isOneStyle
        {
            record(value, for: Instance.Key(property: "keyboardAppearance"), of: instance, at: site)
        }
        guard value.dependsOnStyle || when.appearances.isOneStyle,
            Vocabulary.concernsTheme(name) || value.contains(where: \.isDrawn)
        else { return }
        if instance.isView {
            record(value, for: Instance.Key(property: name, state: Instance.Key.stored), of: instance, at: site)
        } else if frame.member?.isInitializer == true && member.owner?.kind == .classType
            && !project.symbols.isReassigned(member)
            && member.resultType?.name.lowercased() == "bool"
        {
            ledger.notes.styleSnapshots.append(Shade.Mention(name: name, location: site.location))
        }
    }

    /// Runs a property's `set` or `didSet`. A nil value is an unknown one.
    func observe(_ value: Value?, by member: Member, of instance: Instance) {
        let isOwnInitializer: Bool =
            member.property?.getter == nil && frame.member?.isInitializer == true
            && frame.owner === member.owner && isSelf(.object(instance))
        guard let body = member.property?.setter, !isOwnInitializer, canRun(member),
            isWorthFollowing(member, on: .object(instance), [])
        else { return }
        instance.executed.insert(ObjectIdentifier(member))
        running(member, on: Variable(Value(.object(instance)))) {
            let unknown: Value = placeholder(for: member, of: .object(instance), at: member.site)
            bind("newValue", to: value.map { coerce($0, to: member.resultType, at: member.site) } ?? unknown)
            bind("oldValue", to: .unknown(at: member.site))
            // An observer reads its own property, which an accessor would take for the framework's.
            let observer: CallFrame = CallFrame(
                file: member.file, owner: member.owner, member: nil, receiver: frame.receiver, entry: when)
            _ = within(observer, scope: scope) { execute(body) }
        }
    }
}

extension Instance.Key {
    /// The state under which a style-dependent value of one of the app's own properties is recorded.
    static let stored: String = "stored"
}
