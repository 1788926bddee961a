import DuskIndex
import DuskKnowledge
import DuskModel

/// Runs functions and closures.
struct Invocation: LanguagePart {
    let machine: Machine

    /// Runs a method or a getter. Arguments that are left out without a default are unknown.
    func invoke(_ member: Member, on receiver: Atom?, _ arguments: [ArgumentValue]?, at site: Site) -> Value {
        guard let body = member.body else {
            return unknownResult(of: member, on: receiver, arguments, at: site)
        }
        if let reason = callFilter.reasonNotToCall(member, on: receiver, arguments) {
            let result: Value = unknownResult(of: member, on: receiver, arguments, at: site)
            trace?.noteSkip(of: member, reason, at: site)
            trace?.noteOrigin(ofUnknownsIn: result) { _ in reason.step("'\(member.name)'", at: site.location) }
            for argument in arguments ?? [] {
                trace?.noteLoss(of: argument.value, reason, "'\(member.name)'", at: site.location)
            }
            return result
        }
        receiver?.instance?.executed.insert(HashKey(addressOf: member))
        let (effectsBefore, stepsBefore): (Int, Int) = (machine.history.effects, machine.job.budget.spent)
        let result: Value =
            literal(member, body, on: receiver, arguments)
            ?? ThemeLookups(machine: machine).result(of: member, on: receiver, arguments) {
                machine.calling(member, from: site) { run(member, body, on: receiver, arguments) }
            }
        machine.history.note(
            machine.job.budget.spent - stepsBefore, of: member, for: result, effectsBefore: effectsBefore)
        if machine.job.budget.isEmpty { return .cutOff(.jobSteps, at: site) }
        machine.history.note(result, of: member, given: arguments ?? [], effectsBefore: effectsBefore)
        if result.isEmpty {
            return member.resultType == nil
                ? result : coercion.coerce(.unknown(at: site), to: member.resultType, at: member.site)
        }
        // The bounds that a function clamps an unknown number to say nothing of the number.
        if result.isPartlyKnownNumber { return .unknown(at: site) }
        // A function that builds a color from its arguments is a spelling of a literal, not a shared definition.
        guard result.contains(where: \.isDrawn) else { return result }
        let given: [Atom] = arguments?.compactMap(\.value.only) ?? []
        if given.contains(where: \.isDrawn) { return result }
        if given.contains(where: { $0.number != nil || $0.string != nil }) { return spelled(result, at: site) }
        // One that looks a color up by its arguments is not its definition either.
        let isLookup: Bool =
            !given.isEmpty && result.contains { $0.shade?.definition != nil || $0.shade?.origin == .system }
        return result.mentioned(as: member.name, at: site, declaredBy: isLookup ? nil : member)
    }

    private func run(_ member: Member, _ body: [Statement], on receiver: Atom?, _ arguments: [ArgumentValue]?) -> Value
    {
        machine.running(member, on: receiver.map { Variable(Value($0)) }) {
            bind(member.parameters, to: arguments, at: member.site)
            return result(of: body, as: member.resultType, at: member.site)
        }
    }

    private func literal(_ member: Member, _ body: [Statement], on receiver: Atom?, _ arguments: [ArgumentValue]?)
        -> Value?
    {
        guard member.isTypeLevel || member.owner == nil, let arguments, !arguments.isEmpty,
            machine.resolve(member.resultType, at: member.site)?.isColor == true
        else { return nil }
        return LiteralCall(of: member, on: receiver.flatMap(names.type), arguments) {
            Invocation(machine: $0).run(member, body, on: receiver, arguments)
        }.flatMap(machine.objects.color)
    }

    private func unknownResult(of member: Member, on receiver: Atom?, _ arguments: [ArgumentValue]?, at site: Site)
        -> Value
    {
        if member.property != nil || arguments?.isEmpty == true {
            return properties.placeholder(for: member, of: receiver ?? .null, at: site)
        }
        return coercion.coerce(
            calls.escape(arguments ?? [], to: member.name, at: site), to: member.resultType, at: member.site)
    }

    /// A color that a helper made from what was written at `site` starts its trail there.
    func spelled(_ value: Value, at site: Site) -> Value {
        let fresh: Value = value.mapShades { shade in
            var shade: Shade = shade
            if shade.doubt == .missingAsset, let inner = shade.trail.first?.location {
                machine.objects.moveMissingColor(from: inner, to: site.location)
            }
            if value.options.count == 1 && !shade.trail.contains(where: \.isDeclaration) { shade.trail = [] }
            return shade
        }
        return fresh.mentioned(as: "", at: site)
    }

    func bind(_ parameters: [Parameter], to arguments: [ArgumentValue]?, at site: Site) {
        let values: [Value?]? = arguments.map { Overloads.align($0, with: parameters) ?? $0.map(\.value) }
        for (position, parameter) in parameters.enumerated() {
            let given: Value? = values.flatMap {
                (position < $0.count ? $0[position] : nil) ?? parameter.defaultValue.map(machine.evaluate)
            }
            let type: TypeName? = Guess.sameParameter.applies(if: given == nil) ? parameter.type : nil
            let value: Value =
                given
                ?? Value(.unknown(Unknown(id: type.map { HashKey($0.name).number } ?? site.id).child(parameter.name)))
            scope.declare(
                parameter.name,
                Variable(coercion.coerce(value, to: parameter.type, at: site), isMutable: true, birth: when))
        }
    }

    private func result(of body: [Statement], as type: TypeName?, at site: Site) -> Value {
        let last: Value = statements.execute(body)
        var result: Value = frame.returned
        let yieldsLast: Bool =
            type != nil || frame.member?.function == nil || body.count == 1 && !site.file.isObjectiveC
        if !frame.hasExited && yieldsLast { result.add(last.restricted(to: when.given(frame.entry))) }
        return machine.under(frame.entry) { coercion.coerce(result, to: type, at: site) }
    }

    /// Runs a closure. Parameters beyond the given values are unknown.
    func invoke(_ closure: Closure, with values: [Value]) -> Value {
        let here: Site = closure.site
        machine.handlers.noteCall(at: here)
        if machine.calls.isFull { return .cutOff(.callDepth, at: here) }
        guard !Limit.closureRecursion.isReached(by: machine.calls.count(ofClosure: here.id)),
            let body = closure.function.body
        else { return .cutOff(.closureRecursion, at: here) }
        return machine.running(closure) {
            let parameters: [Parameter] = closure.function.parameters
            if parameters.isEmpty { scope.unnamedParameters = Unknown(id: here.id) }
            for position in 0..<(parameters.isEmpty ? values.count : parameters.count) {
                let parameter: Parameter? = parameters.dropFirst(position).first
                let name: String = parameter?.name ?? (position == 0 ? "$0" : "$\(position)")
                let value: Value = values.dropFirst(position).first ?? Value(.unknown(Unknown(id: here.id).child(name)))
                if name != "self" { bind(name, to: coercion.coerce(value, to: parameter?.type, at: here)) }
            }
            return result(of: body, as: closure.function.returnType, at: here)
        }
    }
}
