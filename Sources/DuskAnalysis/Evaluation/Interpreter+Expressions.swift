import DuskModel

extension Interpreter {
    func evaluate(_ expression: Expression) -> Value {
        steps += 1
        totalSteps += 1
        let here: Site = site(expression.range)
        if steps > Self.stepLimit || nesting >= Self.nestingLimit { return .unknown(.tooComplex, at: here) }
        nesting += 1
        defer { nesting -= 1 }
        switch expression.kind {
        case .unknown(let operands):
            for operand in operands { _ = evaluate(operand) }
            return .unknown(at: here)
        case .null: return Value(.null)
        case .bool(let value): return Value(.bool(value))
        case .number(let value): return Value(.number(value))
        case .string(let value): return Value(.string(value))
        case .interpolation(let parts):
            return Strings.joining(parts.map { describing(evaluate($0), at: here) }, at: here)
        case .color(let color): return mentioning(Value(.color(Shade(fixed: color))), as: "", at: here)
        case .namedColor(let name, let cached): return namedColor(name, cached: cached, at: here)
        case .name(let name): return read(name: name, at: here)
        case .member(nil, let name): return Value(.implicit([Step(name: name, arguments: nil, site: here)]))
        case .member(let base?, let name):
            if base.isSuper { return callSuper(Step(name: name, arguments: nil, site: here)) }
            return each(evaluate(base)) { read(name, of: $0, at: here) }
        case .call(let callee, let arguments): return call(callee, arguments, at: here)
        case .index(let base, let arguments): return index(evaluate(base), by: evaluate(arguments), at: here)
        case .array(let items): return Value(.array(items.map(evaluate)))
        case .dictionary(let entries): return dictionary(entries, at: here)
        case .tuple(let items): return Value(.tuple(evaluate(items)))
        case .closure(let function): return Value(.function(closure(function)))
        case .unary(let symbol, let operand): return apply(symbol, to: evaluate(operand), at: here)
        case .binary(let symbol, let left, let right): return apply(symbol, left, right, at: here)
        case .assign(let target, let source):
            assign(evaluate(source), to: target, at: here)
            return Value()
        case .cast(let operand, let type): return cast(evaluate(operand), to: type, at: here)
        case .conditional(let conditions, let then, let otherwise):
            return branch(on: conditions, then: then, otherwise: otherwise, at: here)
        case .selection(let subject, let cases): return select(evaluate(subject), among: cases, at: here)
        case .selector(let name): return Value(.enumCase(name, type: nil, payload: []))
        case .keyPath(let path): return Value(.enumCase(path.last ?? "", type: nil, payload: []))
        }
    }

    func evaluate(_ arguments: [Argument]) -> [Actual] {
        arguments.map { Actual(label: $0.label, value: evaluate($0.value), isTrailing: $0.isTrailing) }
    }

    /// Gives leading-dot chains their meaning, and unknown values their type.
    func coerce(_ value: Value, to type: ResolvedType?, element: ResolvedType? = nil) -> Value {
        guard let type else { return value }
        return each(value) { atom in
            switch atom {
            case .implicit(let steps)
            where type.declared != nil || !type.searchOrder.isEmpty || type.isColor || type.isImage:
                return follow(steps, from: type)
            case .implicit(let steps)
            where steps[0].name == "init" || Vocabulary.isResource(type.name) || type.name == "Palette":
                return follow(steps, from: type)
            case .unknown(var unknown) where unknown.type == nil || type.isView:
                (unknown.type, unknown.element) = (type, element ?? unknown.element)
                return Value(.unknown(unknown))
            case .array(let items) where element != nil: return Value(.array(items.map { coerce($0, to: element) }))
            default: return Value(atom)
            }
        }
    }

    func coerce(_ value: Value, to name: TypeName?, at site: Site) -> Value {
        guard let name, value.contains(where: \.needsType) else { return value }
        return coerce(value, to: resolve(name, at: site), element: resolve(name.element.map { TypeName($0) }, at: site))
    }

    private func follow(_ steps: [Step], from type: ResolvedType) -> Value {
        if steps.count == 1 && steps[0].name == "none" && type.declared?.kind != .enumType { return Value(.null) }
        let result: Value = steps.reduce(Value(.type(type))) { value, step in each(value) { take(step, on: $0) } }
        // A case of a framework's enum that the app happens to extend keeps its name.
        if case .unknown(let unknown)? = result.only, unknown.isTypeMember, !type.isColor, !type.isImage {
            return Value(.enumCase(unknown.name, type: type, payload: []))
        }
        return result
    }

    func take(_ step: Step, on receiver: Atom) -> Value {
        guard let arguments = step.arguments else { return read(step.name, of: receiver, at: step.site) }
        return call(step.name, on: receiver, arguments, at: step.site)
    }

    /// A value as string interpolation spells it.
    private func describing(_ value: Value, at site: Site) -> Value {
        each(value) { atom in
            guard case .enumCase(let name, _?, let payload) = atom, payload.isEmpty else { return Value(atom) }
            return members("description", of: atom, at: site).isEmpty
                ? Value(.string(name)) : read("description", of: atom, at: site)
        }
    }

    private func cast(_ value: Value, to name: TypeName, at site: Site) -> Value {
        guard let type = resolve(name, at: site), type.isView else { return coerce(value, to: name, at: site) }
        return value.map { atom in
            switch atom {
            case .object(let instance) where instance.type.ancestry.contains(type.name): return atom
            case .object(let instance) where instance.isView && type.declared == nil: return atom
            default:
                var unknown: Unknown = Unknown(id: StableHash.combine(site.id, type.name))
                unknown.type = type
                return .unknown(unknown)
            }
        }
    }

    private func dictionary(_ entries: [DictionaryEntry], at here: Site) -> Value {
        let pairs: [(key: Atom, value: Value)] = entries.map { entry in
            let key: Atom = evaluate(entry.key).only ?? .unknown(Unknown(id: site(entry.key.range).id))
            return (key, attribute(evaluate(entry.value), for: key, at: site(entry.value.range)))
        }
        noteAttributes(pairs, at: here)
        return Value(.dictionary(pairs))
    }

    private func index(_ base: Value, by arguments: [Actual], at site: Site) -> Value {
        guard let key = arguments.first?.value else { return .unknown(at: site) }
        return each(base) { atom in
            switch atom {
            case .array(let items):
                return key.flatMap { position in
                    guard let offset = position.number.flatMap({ Int(exactly: $0) }), items.indices.contains(offset)
                    else { return .unknown(at: site) }
                    return items[offset]
                }
            case .dictionary(let entries):
                return key.flatMap { wanted in
                    entries.last { Self.areEqual($0.key, wanted) == true }?.value ?? .unknown(at: site)
                }
            case .string(let text): return key.flatMap { Strings.slice(text, by: $0) ?? .unknown(at: site) }
            case .unknown(let unknown): return coerce(Value(.unknown(unknown.child("[]"))), to: unknown.element)
            default: return callDeclared("subscript", on: atom, arguments, at: site) ?? .unknown(at: site)
            }
        }
    }

    /// Notes on every color and image in a value that this place names it.
    func mentioning(_ value: Value, as name: String, at site: Site, declaredBy member: Member? = nil) -> Value {
        guard value.contains(where: \.isDrawn) else { return value }
        let declaration: [Shade.Mention] =
            member.map { [.init(name: name, location: $0.location, isDeclaration: true)] } ?? []
        let mentions: [Shade.Mention] = declaration + [Shade.Mention(name: name, location: site.location)]
        return value.map { atom in
            switch atom {
            case .color(var shade):
                shade.trail += mentions
                return .color(shade)
            case .image(var picture):
                picture.trail += mentions
                return .image(picture)
            default: return atom
            }
        }
    }
}

extension Atom {
    fileprivate var needsType: Bool {
        switch self {
        case .implicit, .unknown, .array: true
        default: false
        }
    }

    var isDrawn: Bool {
        switch self {
        case .color, .image: true
        default: false
        }
    }
}

extension Expression {
    var isSuper: Bool { if case .name("super") = kind { true } else { false } }
    var isSelf: Bool { if case .name("self") = kind { true } else { false } }
}
