import DuskIndex
import DuskKnowledge
import DuskModel

/// Finds out what a call calls.
struct Calls: LanguagePart {
    let machine: Machine

    func call(_ callee: Expression, _ arguments: [Argument], at site: Site) -> Value {
        switch callee.kind {
        case .member(nil, "some") where arguments.count == 1: return machine.evaluate(arguments[0].value)
        case .member(nil, let name):
            return Value(.implicit([Step(name: name, arguments: machine.evaluate(arguments), site: site)]))
        case .member(let base?, "init") where base.isSelf || base.isSuper:
            return construction.delegateInitializer(toSuper: base.isSuper, machine.evaluate(arguments), at: site)
        case .member(let base?, let name):
            if base.isSuper { return callSuper(Step(name: name, arguments: machine.evaluate(arguments), site: site)) }
            var site: Site = site
            site.nameStart = max(site.range.start, callee.range.end - name.utf8.count)
            let receiver: Value = machine.evaluate(base)
            let written = WrittenCall(name: name, receiver: (base, receiver), arguments: arguments, site: site)
            if let result = machine.objects.call(asWritten: written) { return result }
            var values: [ArgumentValue] = machine.evaluate(arguments)
            if name == "forEach", values.count == 1, values[0].value.only?.isUnknown == true,
                let closure = closure(calling: arguments[0].value)
            {
                values = [ArgumentValue(value: closure)]
            }
            return machine.each(receiver) { call(name, on: $0, values, at: site) }
        case .name(let name) where scope.variable(name) == nil && name != "Self" && name != "self":
            return call(named: name, arguments, at: site)
        default:
            let function: Value = machine.evaluate(callee)
            let values: [ArgumentValue] = machine.evaluate(arguments)
            return machine.each(function) { call($0, with: values, at: site) }
        }
    }

    /// `{ view.addSubview($0) }` for `view.addSubview`, since a framework's method is no value to dusk.
    private func closure(calling method: Expression) -> Value? {
        guard method.dottedName != nil else { return nil }
        // No source can spell it, so it hides no name that the method uses.
        let name = "(item)"
        let item = Argument(value: Expression(.name(name), method.range))
        var function = Function(range: method.range)
        function.parameters = [Parameter(label: nil, name: name)]
        function.body = [.expression(Expression(.call(method, [item]), method.range))]
        return machine.evaluate(Expression(.closure(function), method.range))
    }

    private func call(named name: String, _ arguments: [Argument], at site: Site) -> Value {
        let written = WrittenCall(name: name, receiver: nil, arguments: arguments, site: site)
        if let result = machine.objects.call(asWritten: written) { return result }
        let values: [ArgumentValue] = machine.evaluate(arguments)
        if !site.file.isObjectiveC, let receiver = names.receiverDeclaring(name, at: site) {
            return machine.each(receiver) { call(name, on: $0, values, at: site) }
        }
        let globals: [Member] = types.globals(name, from: site.file)
        if let global = overloads.overload(among: globals, for: values) {
            return invocation.invoke(global, on: nil, values, at: site)
        }
        if let result = machine.frameworks.function(name, values, at: site) { return result }
        if name.startsUppercase && globals.isEmpty && !site.file.isObjectiveC {
            return construction.construct(names.type(named: name, at: site), values, at: site)
        }
        if name.startsUppercase || !globals.isEmpty {
            if site.file.isObjectiveC { forgetOutputs(among: arguments, of: name) }
            return machine.each(names.read(name: name, at: site)) { call($0, with: values, at: site) }
        }
        forgetOutputs(among: arguments, of: name)
        guard let receiver = frame.receiver?.value, !receiver.isEmpty, !site.file.isObjectiveC else {
            return escape(values, to: name, at: site)
        }
        return machine.each(receiver) { call(name, on: $0, values, at: site) }
    }

    /// A function that dusk cannot see may write through a pointer to a number.
    private func forgetOutputs(among arguments: [Argument], of function: String) {
        guard Words.outputWords.occur(in: function) else { return }
        for argument in arguments {
            guard case .name(let name) = argument.value.kind, let variable = scope.variable(name), variable.isMutable,
                variable.value.contains(where: { $0.number != nil })
            else { continue }
            variable.value = .unknown(at: machine.site(argument.value.range))
        }
    }

    /// Calls a value: a closure, or a type for a new instance.
    private func call(_ callee: Atom, with arguments: [ArgumentValue], at site: Site) -> Value {
        switch callee {
        case .function(let closure): return invocation.invoke(closure, with: arguments.map(\.value))
        case .type(let type): return construction.construct(type, arguments, at: site)
        case .unknown(let unknown): return escape(arguments, to: unknown.name, at: site)
        case .null: return Value()
        // R.swift's accessors are called, and a stored view stands for its builder.
        default: return callDeclared("callAsFunction", on: callee, arguments, at: site) ?? Value(callee)
        }
    }

    /// `receiver.name(arguments)`.
    func call(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site) -> Value {
        switch receiver {
        case .null: return Value(.null)
        case .implicit(let steps): return Value(.implicit(steps + [Step(name: name, arguments: arguments, site: site)]))
        case .unknown(let unknown):
            if let known = names.concrete(unknown, at: site) {
                return machine.each(known) { call(name, on: $0, arguments, at: site) }
            }
        case .type(let type):
            if name == "init" { return construction.construct(type, arguments, at: site) }
            if let declared = type.declared?.enumCase(name) {
                let payload: [ArgumentValue] = zip(arguments, declared.payload).map {
                    ArgumentValue(label: $0.label, value: coercion.coerce($0.value, to: $1.type, at: site))
                }
                return Value(.enumCase(name, type: type, payload: payload))
            }
        default: break
        }
        if let result = callDeclared(name, on: receiver, arguments, at: site) { return result }
        if case .type(let outer) = receiver, name.startsUppercase,
            let nested = types.nestedType(name, in: outer, from: site.file)
        {
            return construction.construct(nested, arguments, at: site)
        }
        if let result = machine.frameworks.call(name, on: receiver, arguments, at: site) { return result }
        if case .type = receiver {
            let found: Value = names.read(name, of: receiver, at: site)
            if !found.contains(where: \.isUnknown) {
                return machine.each(found) { call($0, with: arguments, at: site) }
            }
        }
        let result: Value = escape(arguments, to: name, at: site)
        if arguments.isEmpty { return names.unknownMember(name + "()", of: receiver, at: site) }
        // A stored setting goes by its key.
        if arguments.count == 1, let key = arguments["forKey"]?.only?.string {
            return Value(.unknown(Unknown(id: HashKey(name).and(key).number, name: key)))
        }
        guard receiver.isUnknown, Words.testWords.occur(in: name), result.only?.isUnknown == true else {
            return result.inheritingDoubt(of: receiver)
        }
        return Value(.unknown(Unknown(resultOf: name, on: [Value(receiver)] + arguments.map(\.value), at: site)))
            .inheritingDoubt(of: receiver)
    }

    /// Calls the app's own method, or its property that holds a closure. Nil when there is none.
    func callDeclared(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        let candidates: [Member] = names.members(name, of: receiver, at: site)
        if let method = overloads.overload(among: candidates, for: arguments)
            ?? bridged(name, on: receiver, arguments, at: site)
        {
            return invocation.invoke(method, on: receiver, arguments, at: site)
        }
        guard let stored = candidates.first(where: { $0.isProperty }),
            !receiver.isSwiftUIView || names.isSelf(receiver),
            stored.resultType.map({ $0.name == "Function" || machine.resolve($0, at: stored.site)?.isColor != true })
                ?? true
        else { return nil }
        return machine.each(properties.read(stored, of: receiver, at: site)) { call($0, with: arguments, at: site) }
    }

    /// The method that a call from the other language means: `shadeWithName:` is `shade(name:)` or `shade(withName:)`.
    private func bridged(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site) -> Member? {
        guard site.file.isObjectiveC || names.type(of: receiver)?.hasObjectiveC == true else { return nil }
        var spellings: [String] = []
        if site.file.isObjectiveC, let joint = name.firstRange(of: "With") ?? name.firstRange(of: "For") {
            spellings = [String(name[..<joint.lowerBound])]
        } else if let label = arguments.first?.label?.uppercasingFirst {
            spellings = [name + label, name + "With" + label]
        }
        return spellings.lazy.flatMap { names.members($0, of: receiver, at: site) }.first {
            $0.file.isObjectiveC != site.file.isObjectiveC && $0.hasCode
                && $0.function?.parameters.count == arguments.count
        }
    }

    func callSuper(_ step: Step) -> Value {
        guard let receiver = frame.receiver?.value.only, let type = names.type(of: receiver) else {
            return .unknown(at: step.site)
        }
        let above: [AppType] = Array(type.searchOrder.drop { $0 !== frame.owner }.dropFirst())
        let found: [Member] = types.members(
            step.name, in: above, typeLevel: frame.member?.isTypeLevel ?? false, from: step.site.file)
        if let method = overloads.overload(among: found, for: step.arguments ?? []) {
            return invocation.invoke(method, on: receiver, step.arguments ?? [], at: step.site)
        }
        if let property = found.first(where: { $0.isProperty }) {
            return properties.read(property, of: receiver, at: step.site)
        }
        let result: Value? =
            step.arguments.map { machine.frameworks.call(step.name, on: receiver, $0, at: step.site) }
            ?? machine.frameworks.member(step.name, of: receiver, at: step.site)
        return result ?? names.unknownMember(step.name, of: receiver, at: step.site)
    }

    /// Runs the closures that are handed to code that dusk cannot see, since they may run at any time.
    func escape(_ arguments: [ArgumentValue], to function: String, at site: Site) -> Value {
        for argument in trace == nil ? [] : arguments {
            trace?.noteLoss(of: argument.value, Reason.handedToUnknownCode, "'\(function)'", at: site.location)
        }
        var views: [Value] = []
        for case .function(let closure) in arguments.filter(\.isBuilder).flatMap(\.value.options).map(\.atom) {
            let circumstance: Circumstance = Hooks.immediate.contains(function) ? .always : machine.perhaps(at: site)
            let result: Value = machine.assuming(circumstance) { invocation.invoke(closure, with: []) } ?? Value()
            if result.contains(where: \.isSwiftUIView) { views.append(result) }
        }
        return views.isEmpty
            ? .unknown(at: site)
            : Value(
                .view(ViewNode(.primitive(function), arguments: views.map { ArgumentValue(value: $0) }, site: site)))
    }
}

extension Value {
    /// An unknown result is unknown for the same reason as the receiver that it came from.
    fileprivate func inheritingDoubt(of receiver: Atom) -> Value {
        let doubt: Doubt? =
            switch receiver {
            case .unknown(let base): base.doubt
            case .type(let type) where type.declared == nil: .definedElsewhere
            default: nil
            }
        guard let doubt else { return self }
        return map { atom in
            guard case .unknown(var unknown) = atom else { return atom }
            unknown.doubt = doubt
            return .unknown(unknown)
        }
    }
}
