import DuskModel

extension Interpreter {
    /// The function whose labels fit and whose parameter types fit best.
    func overload(among candidates: [Member], for arguments: [Actual]) -> Member? {
        var best: (member: Member, score: Int)?
        for member in candidates {
            guard let function = member.function, let values = Self.align(arguments, with: function.parameters) else {
                continue
            }
            let fits: [Int] = zip(function.parameters, values).map {
                fit($1?.options.first?.atom, $0.type, at: member.site)
            }
            // An extension may overload one of Apple's functions by type alone, and then calls that one.
            if fits.contains(-1) { continue }
            if member === frame.member && member.owner?.kind == .extensionOfType { continue }
            let score: Int = fits.reduce(member.hasCode ? 100 : 0, +)
            if score > best?.score ?? -1 { best = (member, score) }
        }
        return best?.member
    }

    /// 1 when a value is of a parameter's type, -1 when it cannot be, else 0.
    private func fit(_ atom: Atom?, _ name: TypeName?, at site: Site) -> Int {
        guard let atom, let type = resolve(name, at: site) else { return 0 }
        let isNumeric: Bool = Vocabulary.integerTypes.contains(type.name) || Vocabulary.realTypes.contains(type.name)
        let isText: Bool = type.name == "String" || type.name == "NSString"
        switch atom {
        case .number(let number):
            if Vocabulary.integerTypes.contains(type.name) && number != number.rounded() { return -1 }
            return isNumeric ? 1 : isText || type.isColor ? -1 : 0
        case .string: return isText ? 1 : isNumeric || type.isColor ? -1 : 0
        case .color: return type.isColor ? 1 : isNumeric || isText || type.declared?.kind == .enumType ? -1 : 0
        case .function:
            return type.name == "Function"
                ? 1 : isNumeric || isText || type.isColor || type.isImage || type.declared != nil ? -1 : 0
        case .implicit(let steps):
            let name: String = steps[0].name
            if type.declared?.enumCase(name) != nil { return 1 }
            if !members(name, of: .type(type), at: site).isEmpty { return 1 }
            return isText || type.declared?.kind == .enumType && name != "init" ? -1 : 0
        default: return self.type(of: atom)?.ancestry.contains(type.name) == true ? 1 : 0
        }
    }

    /// The value for each parameter, nil where its default applies. Nil when the labels do not fit.
    static func align(_ arguments: [Actual], with parameters: [Parameter]) -> [Value?]? {
        var rest: ArraySlice<Actual> = arguments[...]
        var values: [Value?] = []
        for (position, parameter) in parameters.enumerated() {
            let isOptional: Bool = parameter.defaultValue != nil
            let takesClosure: Bool =
                parameter.type?.name == "Function" || !isOptional || position == parameters.count - 1
            let laterNeedsIt: Bool =
                isOptional && rest.count == 1 && parameters[(position + 1)...].contains { $0.defaultValue == nil }
            if let next = rest.first, next.isTrailing ? takesClosure && !laterNeedsIt : next.label == parameter.label {
                rest.removeFirst()
                let more: ArraySlice<Actual> =
                    parameter.type?.name == "Array" ? rest.prefix { $0.label == nil && !$0.isTrailing } : []
                let isVariadic: Bool =
                    !more.isEmpty && parameters.dropFirst(position + 1).first.map { $0.label != nil } ?? true
                values.append(isVariadic ? Value(.array([next.value] + more.map(\.value))) : next.value)
                if isVariadic { rest.removeFirst(more.count) }
            } else if isOptional {
                values.append(nil)
            } else {
                return nil
            }
        }
        return rest.isEmpty ? values : nil
    }

    /// Runs a method or a getter. Arguments that are left out without a default are unknown.
    func invoke(_ member: Member, on receiver: Atom?, _ arguments: [Actual]?, at site: Site) -> Value {
        guard let body = member.function?.body ?? member.property?.getter, canRun(member),
            colorDepth > 0 || !yields.isBarren(member, given: arguments ?? []),
            arguments.map({ isWorthFollowing(member, on: receiver, $0) && !isRepetition(member, on: receiver, $0) })
                ?? true
        else {
            if member.property != nil || arguments?.isEmpty == true {
                return placeholder(for: member, of: receiver ?? .null, at: site)
            }
            return coerce(escape(arguments ?? [], to: member.name, at: site), to: member.resultType, at: member.site)
        }
        receiver?.instance?.executed.insert(ObjectIdentifier(member))
        let effectsBefore: Int = yields.effects
        let result: Value = running(member, on: receiver.map { Variable(Value($0)) }) {
            bind(member.function?.parameters ?? [], to: arguments, at: member.site)
            return self.result(of: body, as: member.resultType, at: member.site)
        }
        yields.note(result, of: member, given: arguments ?? [], effectsBefore: effectsBefore)
        if result.isEmpty {
            return member.resultType == nil
                ? result : coerce(.unknown(at: site), to: member.resultType, at: member.site)
        }
        // A function that builds a color from its arguments is a spelling of a literal, not a shared definition.
        let given: [Atom] = arguments?.compactMap(\.value.only) ?? []
        if given.contains(where: \.isDrawn) { return result }
        if given.contains(where: { $0.number != nil || $0.string != nil }) { return spelled(result, at: site) }
        // One that looks a color up by its arguments is not its definition either.
        let isLookup: Bool =
            !given.isEmpty && result.contains { $0.shade?.definition != nil || $0.shade?.origin == .system }
        return mentioning(result, as: member.name, at: site, declaredBy: isLookup ? nil : member)
    }

    /// A color that a helper made from what was written at `site` starts its trail there.
    func spelled(_ value: Value, at site: Site) -> Value {
        let fresh: Value = value.mapShades { shade in
            var shade: Shade = shade
            if shade.doubt == .missingAsset, let inner = shade.trail.first?.location {
                ledger.missingColors[site.location] = ledger.missingColors.removeValue(forKey: inner)
            }
            if value.options.count == 1 && !shade.trail.contains(where: \.isDeclaration) { shade.trail = [] }
            return shade
        }
        return mentioning(fresh, as: "", at: site)
    }

    /// Whether a method has already run on a view often enough, with nothing new to tell it.
    private func isRepetition(_ member: Member, on receiver: Atom?, _ arguments: [Actual]) -> Bool {
        guard let instance = receiver?.instance, instance.isView, member.resultType == nil, pass.phase != .setup,
            !arguments.contains(where: { $0.value.contains { $0.isDrawn || $0.instance?.isView == true } })
        else { return false }
        let key: Instance.Run = Instance.Run(member: ObjectIdentifier(member), isRefresh: pass.isRefresh)
        instance.runCounts[key, default: 0] += 1
        if !yields.isBarren(member, given: arguments) && instance.runCounts[key] ?? 0 > 2 { yields.effects += 1 }
        return instance.runCounts[key] ?? 0 > (arguments.isEmpty ? 2 : 4)
    }

    func canRun(_ member: Member) -> Bool {
        depth < Self.depthLimit && steps < Self.stepLimit
            && callStack.count(where: { $0 === member }) < (colorDepth > 0 ? 3 : 1)
    }

    /// Runs code of a member in a frame of its own.
    func running<Result>(_ member: Member, on receiver: Variable?, _ body: () -> Result) -> Result {
        let computesColor: Bool =
            (member.isInitializer ? member.owner.map(types.resolve) : resolve(member.resultType, at: member.site))?
            .isColor == true
        if member.touchesInterface { ledger.covered.insert(member.identity) }
        callStack.append(member)
        colorDepth += computesColor ? 1 : 0
        let outerLoops: Int = loopDepth
        loopDepth = 0
        defer {
            callStack.removeLast()
            colorDepth -= computesColor ? 1 : 0
            loopDepth = outerLoops
        }
        let callee: CallFrame = CallFrame(
            file: member.file, owner: member.owner, member: member, receiver: receiver, entry: when)
        return within(callee, scope: Scope(), body)
    }

    func bind(_ parameters: [Parameter], to arguments: [Actual]?, at site: Site) {
        let values: [Value?]? = arguments.map { Self.align($0, with: parameters) ?? $0.map(\.value) }
        for (position, parameter) in parameters.enumerated() {
            let given: Value? = values.flatMap {
                (position < $0.count ? $0[position] : nil) ?? parameter.defaultValue.map(evaluate)
            }
            // Methods that are handed the same name and type most likely mean the same thing.
            let value: Value =
                given
                ?? Value(
                    .unknown(
                        Unknown(id: parameter.type.map { StableHash.combine(0, $0.name) } ?? site.id).child(
                            parameter.name)))
            scope.declare(
                parameter.name, Variable(coerce(value, to: parameter.type, at: site), isMutable: true, birth: when))
        }
    }

    func result(of body: [Statement], as type: TypeName?, at site: Site) -> Value {
        let last: Value = execute(body)
        var result: Value = frame.returned
        let yieldsLast: Bool =
            type != nil || frame.member?.function == nil || body.count == 1 && !site.file.isObjectiveC
        if !frame.hasExited && yieldsLast { result.add(last.restricted(to: when.given(frame.entry))) }
        when = frame.entry
        return coerce(result, to: type, at: site)
    }

    /// Runs a closure. Parameters beyond the given values are unknown.
    func invoke(_ closure: Closure, with values: [Value]) -> Value {
        let home: CallFrame = closure.frame
        let here: Site = closure.site
        if stage.metClosures.contains(here.id) { stage.calledClosures.insert(here.id) }
        guard depth < Self.depthLimit, runningClosures.count(where: { $0 == here.id }) < 2,
            let body = closure.function.body
        else { return .unknown(.tooComplex, at: here) }
        runningClosures.append(here.id)
        defer { runningClosures.removeLast() }
        let callee: CallFrame = CallFrame(
            file: home.file, owner: home.owner, member: nil, receiver: home.receiver, entry: when)
        return within(callee, scope: Scope(parent: closure.scope)) {
            let parameters: [Parameter] = closure.function.parameters
            if parameters.isEmpty { scope.unnamedParameters = Unknown(id: here.id) }
            for position in 0..<(parameters.isEmpty ? values.count : parameters.count) {
                let parameter: Parameter? = parameters.dropFirst(position).first
                let name: String = parameter?.name ?? "$\(position)"
                let value: Value = values.dropFirst(position).first ?? Value(.unknown(Unknown(id: here.id).child(name)))
                if name != "self" { bind(name, to: coerce(value, to: parameter?.type, at: here)) }
            }
            return result(of: body, as: closure.function.returnType, at: here)
        }
    }
}
