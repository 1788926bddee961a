import DuskModel

extension Interpreter {
    /// Functions no larger than this are followed for their result even when they say nothing about the interface.
    private static let smallFunctionSize: Int = 60

    func call(_ callee: Expression, _ arguments: [Argument], at site: Site) -> Value {
        switch callee.kind {
        case .member(nil, let name):
            return Value(.implicit([Step(name: name, arguments: evaluate(arguments), site: site)]))
        case .member(let base?, "init") where base.isSelf || base.isSuper:
            return delegateInitializer(toSuper: base.isSuper, evaluate(arguments), at: site)
        case .member(let base?, let name):
            if base.isSuper { return callSuper(Step(name: name, arguments: evaluate(arguments), site: site)) }
            var site: Site = site
            site.nameStart = max(site.range.start, callee.range.end - name.utf8.count)
            let receiver: Value = evaluate(base)
            if let result = mutate(receiver, storedIn: base, by: name, arguments, at: site) { return result }
            let actuals: [Actual] = evaluate(arguments)
            let observed: Bool = Hooks.observers.contains(name) && Self.concernsTheme([base] + arguments.map(\.value))
            if observed || Hooks.registrations.contains(name) { return register(actuals, at: site) }
            return each(receiver) { call(name, on: $0, actuals, at: site) }
        case .name(let name) where scope.variable(name) == nil && name != "Self" && name != "self":
            return call(named: name, arguments, at: site)
        default:
            let function: Value = evaluate(callee)
            let actuals: [Actual] = evaluate(arguments)
            return each(function) { call($0, with: actuals, at: site) }
        }
    }

    private static func concernsTheme(_ expressions: [Expression]) -> Bool {
        var found: Bool = false
        for expression in expressions {
            if case .closure = expression.kind { continue }
            expression.forEachExpression { part in
                switch part.kind {
                case .name(let word), .member(_, let word), .string(let word), .selector(let word):
                    found = found || Vocabulary.concernsTheme(word)
                case .keyPath(let words): found = found || words.contains(where: Vocabulary.concernsTheme)
                default: break
                }
            }
        }
        return found
    }

    private func call(named name: String, _ arguments: [Argument], at site: Site) -> Value {
        let actuals: [Actual] = evaluate(arguments)
        if Hooks.registrations.contains(name) { return register(actuals, at: site) }
        if !site.file.isObjectiveC, let receiver = receiverDeclaring(name, at: site) {
            return each(receiver) { call(name, on: $0, actuals, at: site) }
        }
        let globals: [Member] = types.globals(name, from: site.file)
        if let global = overload(among: globals, for: actuals) { return invoke(global, on: nil, actuals, at: site) }
        if let result = frameworkFunction(name, actuals, at: site) { return result }
        if name.startsUppercase || !globals.isEmpty {
            if site.file.isObjectiveC { forgetOutputs(among: arguments, of: name) }
            return each(read(name: name, at: site)) { call($0, with: actuals, at: site) }
        }
        forgetOutputs(among: arguments, of: name)
        guard let receiver = frame.receiver?.value, !receiver.isEmpty, !site.file.isObjectiveC else {
            return escape(actuals, to: name, at: site)
        }
        return each(receiver) { call(name, on: $0, actuals, at: site) }
    }

    /// A function that dusk cannot see may write through a pointer to a number.
    private func forgetOutputs(among arguments: [Argument], of function: String) {
        guard Vocabulary.namesOutput(function) else { return }
        for argument in arguments {
            guard case .name(let name) = argument.value.kind, let variable = scope.variable(name), variable.isMutable,
                variable.value.contains(where: { $0.number != nil })
            else { continue }
            variable.value = .unknown(at: site(argument.value.range))
        }
    }

    /// Calls a value: a closure, or a type for a new instance.
    func call(_ callee: Atom, with arguments: [Actual], at site: Site) -> Value {
        switch callee {
        case .function(let closure): return invoke(closure, with: arguments.map(\.value))
        case .type(let type): return construct(type, arguments, at: site)
        case .unknown(let unknown): return escape(arguments, to: unknown.name, at: site)
        case .null: return Value()
        // R.swift's accessors are called, and a stored view stands for its builder.
        default: return callDeclared("callAsFunction", on: callee, arguments, at: site) ?? Value(callee)
        }
    }

    /// `receiver.name(arguments)`.
    func call(_ name: String, on receiver: Atom, _ arguments: [Actual], at site: Site) -> Value {
        switch receiver {
        case .null: return Value(.null)
        case .implicit(let steps): return Value(.implicit(steps + [Step(name: name, arguments: arguments, site: site)]))
        case .unknown(let unknown):
            if let known = concrete(unknown, at: site) {
                return each(known) { call(name, on: $0, arguments, at: site) }
            }
        case .type(let type):
            if name == "init" { return construct(type, arguments, at: site) }
            if let declared = type.declared?.enumCase(name) {
                let payload: [Actual] = zip(arguments, declared.payload).map {
                    Actual(label: $0.label, value: coerce($0.value, to: $1.type, at: site))
                }
                return Value(.enumCase(name, type: type, payload: payload))
            }
        default: break
        }
        if let result = callDeclared(name, on: receiver, arguments, at: site) { return result }
        if let result = frameworkCall(name, on: receiver, arguments, at: site) { return result }
        if case .type = receiver {
            let found: Value = read(name, of: receiver, at: site)
            if !found.contains(where: \.isUnknown) { return each(found) { call($0, with: arguments, at: site) } }
        }
        let result: Value = escape(arguments, to: name, at: site)
        return arguments.isEmpty
            ? unknownMember(name + "()", of: receiver, at: site) : result.inheritingDoubt(of: receiver)
    }

    /// Calls the app's own method, or its property that holds a closure. Nil when there is none.
    func callDeclared(_ name: String, on receiver: Atom, _ arguments: [Actual], at site: Site) -> Value? {
        let candidates: [Member] = members(name, of: receiver, at: site)
        if let method = overload(among: candidates, for: arguments) ?? bridged(name, on: receiver, arguments, at: site)
        {
            return invoke(method, on: receiver, arguments, at: site)
        }
        guard let stored = candidates.first(where: { $0.property != nil }), !receiver.isSwiftUIView || isSelf(receiver),
            stored.resultType.map({ $0.name == "Function" || resolve($0, at: stored.site)?.isColor != true }) ?? true
        else { return nil }
        return each(read(stored, of: receiver, at: site)) { call($0, with: arguments, at: site) }
    }

    /// The method that a call from the other language means: `shadeWithName:` is `shade(name:)` or `shade(withName:)`.
    private func bridged(_ name: String, on receiver: Atom, _ arguments: [Actual], at site: Site) -> Member? {
        guard site.file.isObjectiveC || type(of: receiver)?.hasObjectiveC == true else { return nil }
        var names: [String] = []
        if site.file.isObjectiveC, let joint = name.firstRange(of: "With") ?? name.firstRange(of: "For") {
            names = [String(name[..<joint.lowerBound])]
        } else if let label = arguments.first?.label?.uppercasingFirst {
            names = [name + label, name + "With" + label]
        }
        return names.lazy.flatMap { self.members($0, of: receiver, at: site) }.first {
            $0.file.isObjectiveC != site.file.isObjectiveC && $0.hasCode
                && $0.function?.parameters.count == arguments.count
        }
    }

    func callSuper(_ step: Step) -> Value {
        guard let receiver = frame.receiver?.value.only, let type = type(of: receiver) else {
            return .unknown(at: step.site)
        }
        let above: [AppType] = Array(type.searchOrder.drop { $0 !== frame.owner }.dropFirst())
        let found: [Member] = types.members(
            step.name, in: above, typeLevel: frame.member?.isTypeLevel ?? false, from: step.site.file)
        if let method = overload(among: found, for: step.arguments ?? []) {
            return invoke(method, on: receiver, step.arguments ?? [], at: step.site)
        }
        if let property = found.first(where: { $0.property != nil }) {
            return read(property, of: receiver, at: step.site)
        }
        let result: Value? =
            step.arguments.map { frameworkCall(step.name, on: receiver, $0, at: step.site) }
            ?? frameworkMember(step.name, of: receiver, at: step.site)
        return result ?? unknownMember(step.name, of: receiver, at: step.site)
    }

    /// Runs the closures that are handed to code that dusk cannot see, since they may run at any time.
    func escape(_ arguments: [Actual], to function: String, at site: Site) -> Value {
        var views: [Value] = []
        for case .function(let closure) in arguments.flatMap(\.value.options).map(\.atom) {
            let circumstance: Circumstance = Hooks.immediate.contains(function) ? .always : perhaps(at: site)
            let result: Value = assuming(circumstance) { invoke(closure, with: []) } ?? Value()
            if result.contains(where: \.isSwiftUIView) { views.append(result) }
        }
        return views.isEmpty
            ? .unknown(at: site)
            : Value(.view(ViewNode(.primitive(function), arguments: views.map { Actual(value: $0) }, site: site)))
    }

    /// Notes the closures and selectors that run again after a change of appearance.
    private func register(_ arguments: [Actual], at site: Site) -> Value {
        yields.effects += 1
        for atom in arguments.flatMap(\.value.options).map(\.atom) {
            if case .enumCase(let selector, nil, _) = atom {
                frame.receiver?.value.only?.instance?.refreshSelectors.insert(selector)
            }
            guard case .function(let closure) = atom else { continue }
            let own: [Value] = frame.receiver.map { [$0.value] } ?? []
            enter(Pass(.update, isRefresh: true)) { _ = invoke(closure, with: own) }
        }
        return .unknown(at: site)
    }

    /// Whether a function can matter to what is drawn. Following all of an app's logic would only cost time.
    func isWorthFollowing(_ member: Member, on receiver: Atom?, _ arguments: [Actual]) -> Bool {
        if let instance = receiver?.instance, instance.isView || instance.type.isSwiftUIView {
            if instance.provenance == .borrowed && member.owner?.kind == .classType { return false }
            if member.isRelevant || instance.type.isSwiftUIView { return true }
        }
        if colorDepth == 0 && receiver?.instance?.isView != true
            && (Vocabulary.inertTypes.contains(member.resultType?.name ?? "") && !member.mentions.contains("draw")
                || yields.isWornOut(member, given: arguments))
        {
            return false
        }
        if member.touchesInterface || colorDepth > 0 || receiver?.isDrawn == true || receiver?.isSwiftUIView == true {
            return true
        }
        if arguments.contains(where: {
            $0.value.contains { $0.isDrawn || $0.isSwiftUIView || $0.instance?.isView == true }
        }) {
            return true
        }
        guard let result = resolve(member.resultType, at: member.site) else {
            return member.file.isObjectiveC && member.owner == nil
        }
        // Plain logic is followed only a few calls deep.
        let isShallow: Bool = callStack.reversed().prefix { !$0.touchesInterface }.count < 4
        return member.size <= Self.smallFunctionSize && isShallow || result.isColor || result.isImage || result.isView
            || result.name == "View"
    }
}

extension Value {
    /// An unknown result is unknown for the same reason as the receiver that it came from.
    fileprivate func inheritingDoubt(of receiver: Atom) -> Value {
        map { atom in
            guard case .unknown(var unknown) = atom else { return atom }
            if case .unknown(let base) = receiver { unknown.doubt = base.doubt }
            if case .type(let type) = receiver, type.declared == nil { unknown.doubt = .definedElsewhere }
            return .unknown(unknown)
        }
    }
}
