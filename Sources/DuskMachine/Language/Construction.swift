import DuskIndex
import DuskKnowledge
import DuskModel

/// Creates objects and runs initializers.
struct Construction: LanguagePart {
    let machine: Machine

    private static let colorTypes: [String] = Vocabulary.colorTypes.sorted()

    /// `Type(arguments)`.
    func construct(_ type: ResolvedType, _ arguments: [ArgumentValue], at site: Site) -> Value {
        var initializer: Member? {
            overloads.overload(
                among: types.members("init", of: type, typeLevel: false, from: site.file), for: arguments
            )
            .flatMap { $0.hasCode ? $0 : nil }
        }
        if type.isColor || type.isImage || type.declared?.kind == .enumType || type.declared == nil && !type.isView {
            guard let initializer, callFilter.canRun(initializer) else {
                return swiftFactoryValue(of: type, arguments, at: site) ?? foreignValue(of: type, arguments, at: site)
            }
            return initializeValue(of: type, with: initializer, arguments, at: site)
        }
        // Each controller is a scene of its own; here only what its creator does to it matters.
        let isOtherScreen: Bool = type.viewClass?.kind == .controller && type.declared != nil
        guard !isOtherScreen, type.declared?.kind != .protocolType, canCreate(type) else {
            let instance: Instance = machine.makeInstance(of: type, at: site.location, .borrowed)
            machine.objects.didHandOver(arguments)
            return type.isView ? Value(.object(instance)) : coercion.coerce(.unknown(at: site), to: type)
        }
        let instance: Instance = machine.makeInstance(of: type, at: site.location, .created)
        initialize(instance, with: initializer, arguments, at: site)
        return Value(.object(instance))
    }

    /// `[UIColor colorWithName:x]` is read as an initializer, but may mean a Swift `static func color(name:)`.
    private func swiftFactoryValue(of type: ResolvedType, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        guard site.file.isObjectiveC, type.isColor || type.isImage, !type.searchOrder.isEmpty,
            let label = arguments.first?.label
        else { return nil }
        let (noun, rest): (String, String) = (type.isColor ? "color" : "image", label.uppercasingFirst)
        let spellings: [(name: String, label: String?)] = [
            (noun, label), (noun, "with" + rest), (noun + "With" + rest, nil),
        ]
        for (name, first) in spellings {
            let factory: Member? = types.members(name, of: type, typeLevel: true, from: site.file).first {
                !$0.file.isObjectiveC && $0.hasCode
                    && $0.parameters.map(\.label) == [first] + arguments.dropFirst().map(\.label)
            }
            if let factory { return invocation.invoke(factory, on: .type(type), arguments, at: site) }
        }
        return nil
    }

    /// A value of a type that the app does not declare, or an enum of the app's from its raw value.
    private func foreignValue(of type: ResolvedType, _ arguments: [ArgumentValue], at site: Site) -> Value {
        if let modelled = machine.frameworks.construct(type, arguments, at: site) { return modelled }
        // Only a type gives `image: .done` a meaning.
        if let image = arguments["image"] { _ = coercion.coerce(image, to: machine.builtIns.image) }
        let escaped: Value = calls.escape(arguments, to: type.name, at: site)
        if escaped.contains(where: \.isSwiftUIView) { return escaped }
        let instance: Instance = machine.makeInstance(of: type, at: site.location, .borrowed)
        for argument in arguments { instance.slots[argument.label ?? ""] = Variable(argument.value) }
        return Value(.object(instance))
    }

    func canCreate(_ type: ResolvedType) -> Bool {
        let isInsideItself: Bool =
            type.isView && machine.calls.members.contains { $0.isInitializer && $0.owner === type.declared }
        return !machine.calls.isFull && !Limit.viewCount.isReached(by: machine.objects.viewCount) && !isInsideItself
    }

    /// Nil arguments are unknown ones.
    func initialize(_ instance: Instance, with initializer: Member?, _ arguments: [ArgumentValue]?, at site: Site) {
        guard instance.isView else { return runInitializer(initializer, of: instance, arguments, at: site) }
        machine.objects.create(instance) { runInitializer(initializer, of: instance, arguments, at: site) }
    }

    private func runInitializer(
        _ initializer: Member?, of instance: Instance, _ arguments: [ArgumentValue]?, at site: Site
    ) {
        let type: ResolvedType = instance.type
        if let initializer {
            if machine.job.budget.isEmpty { return instance.leaveUnfinished(initializer) }
            guard callFilter.canRun(initializer),
                type.isView || type.isSwiftUIView || callFilter.isWorthInitializing(initializer, arguments)
            else {
                instance.provenance = .borrowed
                return
            }
            let (effectsBefore, stepsBefore): (Int, Int) = (machine.history.effects, machine.job.budget.spent)
            run(initializer, on: instance, arguments)
            machine.history.note(
                machine.job.budget.spent - stepsBefore, of: initializer, for: Value(.object(instance)),
                effectsBefore: effectsBefore)
        } else if type.declared?.kind == .structType, let arguments {
            initializeMembers(of: instance, with: arguments)
        } else {
            let plain: Member? = type.lineage.lazy.flatMap { $0.members(named: "init") }.first { member in
                let labels: [String?] = member.parameters.map(\.label)
                return member.hasCode && labels.first == "frame"
                    && (labels.count == 1 || member.modifiers.contains(.overriding))
            }
            if let plain, type.isView, callFilter.canRun(plain) || machine.job.budget.isEmpty {
                run(plain, on: instance, nil)
            }
            machine.objects.initialize(instance, with: arguments ?? [], at: site)
        }
    }

    private func run(_ initializer: Member, on instance: Instance, _ arguments: [ArgumentValue]?) {
        instance.executed.insert(HashKey(addressOf: initializer))
        machine.running(initializer, on: Variable(Value(.object(instance)))) {
            invocation.bind(initializer.parameters, to: arguments, at: initializer.site)
            _ = statements.execute(initializer.body ?? [])
        }
    }

    /// Swift's memberwise initializer.
    private func initializeMembers(of instance: Instance, with arguments: [ArgumentValue]) {
        guard !arguments.isEmpty else { return }
        var stored: ArraySlice<Member> = (instance.type.declared?.members ?? [])
            .filter { $0.isProperty && $0.body == nil && !$0.isTypeLevel }[...]
        for argument in arguments {
            let position: Int? = stored.firstIndex { member in
                guard argument.isTrailing else { return member.name == argument.label }
                return member.resultType?.name == "Function"
                    || member.property?.initialValue == nil && member.property?.wrappers.isEmpty == true
            }
            guard let position else { continue }
            let member: Member = stored[position]
            stored = stored[(position + 1)...]
            let slot = Variable(
                builtContent(argument.value, for: member, of: instance)
                    ?? coercion.coerce(
                        argument.value, to: member.resultType ?? Self.inferredType(of: member), at: member.site),
                isMutable: true, birth: when)
            slot.pass = machine.pass
            machine.objects.didKeep(slot.value, in: member)
            instance.slots[member.name.withoutUnderscore] = slot
        }
    }

    /// A closure for a property that is no function is `@ViewBuilder` content, and stands for the view that it builds.
    private func builtContent(_ value: Value, for member: Member, of instance: Instance) -> Value? {
        guard instance.type.isSwiftUIView, case .function(let builder)? = value.only,
            builder.function.parameters.isEmpty,
            let type = machine.resolve(member.resultType, at: member.site), type.name != "Function",
            !Words.actionWords.occur(in: member.name + " " + type.name)
        else { return nil }
        return Value(.view(ViewNode(.group([value]), site: builder.site)))
    }

    /// The `Color` of `var tint = Color.red`.
    private static func inferredType(of member: Member) -> TypeName? {
        colorTypes.first(where: member.mentions.contains).map { TypeName($0) }
    }

    /// Runs an initializer that ends by assigning `self`, delegating or, in Objective-C, returning.
    private func initializeValue(
        of type: ResolvedType, with initializer: Member, _ arguments: [ArgumentValue], at site: Site
    )
        -> Value
    {
        let run: (Machine) -> Value = { Construction(machine: $0).made(type, by: initializer, arguments) }
        let literal: LiteralCall? = type.isColor ? LiteralCall(of: initializer, on: type, arguments, run: run) : nil
        let result: Value = literal.flatMap(machine.objects.color) ?? run(machine)
        if result.isEmpty { return .unknown(at: site) }
        return type.isColor && result.only?.isUnknown == true ? result : invocation.spelled(result, at: site)
    }

    private func made(_ type: ResolvedType, by initializer: Member, _ arguments: [ArgumentValue]) -> Value {
        let made = Variable(Value(), type: type, isMutable: true, birth: when)
        let result: Value = machine.running(initializer, on: made) {
            invocation.bind(initializer.parameters, to: arguments, at: initializer.site)
            _ = statements.execute(initializer.body ?? [])
            return frame.returned.options.reduce(made.value) { $0.replaced(by: Value($1.atom), when: $1.when) }
        }
        // With unknown input, a parser's fallback color says nothing about what is shown.
        return result.options.first { type.isColor && $0.atom.isUnknown }.map { Value($0.atom) } ?? result
    }

    /// `self.init(...)` and `super.init(...)`.
    func delegateInitializer(toSuper: Bool, _ arguments: [ArgumentValue], at site: Site) -> Value {
        guard let receiver = frame.receiver else { return .unknown(at: site) }
        if case .type(let type)? = receiver.value.only { return construct(type, arguments, at: site) }
        if let type = receiver.type {
            receiver.assign(construct(type, arguments, at: site), when: when)
            return receiver.value
        }
        guard let instance = receiver.value.only?.instance else { return .unknown(at: site) }
        let order: [AppType] =
            toSuper
            ? Array(instance.type.searchOrder.drop { $0 !== frame.owner }.dropFirst()) : instance.type.searchOrder
        let candidates: [Member] = types.members("init", in: order, typeLevel: false, from: site.file).filter {
            $0.hasCode && callFilter.canRun($0)
        }
        if let next = overloads.overload(among: candidates, for: arguments) {
            run(next, on: instance, arguments)
        } else if instance.type.declared?.kind == .structType {
            initializeMembers(of: instance, with: arguments)
        } else {
            machine.objects.initialize(instance, with: arguments, at: site)
        }
        return receiver.value
    }
}
