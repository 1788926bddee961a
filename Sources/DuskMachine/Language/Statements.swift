import DuskKnowledge
import DuskModel

/// Runs blocks, declarations and loops.
struct Statements: LanguagePart {
    let machine: Machine

    /// Runs a block in the current scope. Its value is that of its last expression, or the views that it lists.
    func execute(_ statements: [Statement]) -> Value {
        if statements.count == 1, !frame.hasExited, case .expression(let only) = statements[0] {
            return machine.evaluate(only)
        }
        let start: Int = machine.yielded.count
        yieldValues(of: statements)
        let count: Int = machine.yielded.count - start
        guard count > 1 else { return count == 1 ? machine.yielded.removeLast() : Value() }
        defer { machine.yielded.removeLast(count) }
        let listsViews: Bool = machine.yielded[start...].contains { $0.contains(where: \.isSwiftUIView) }
        return listsViews
            ? Value(.view(ViewNode(.group(Array(machine.yielded[start...])), site: machine.site(.none))))
            : machine.yielded[start + count - 1]
    }

    private func yieldValues(of statements: [Statement]) {
        // A local function may be called above its declaration.
        for position in statements.indices {
            guard case .function(let function) = statements[position] else { continue }
            scope.declare(function.name, Variable(Value(.function(machine.closure(of: function)))))
        }
        for position in statements.indices {
            if frame.hasExited {
                trace?.noteSkip(
                    of: Array(statements[position...]), Reason.afterExit, at: machine.site(frame.member?.range ?? .none)
                )
                return
            }
            switch statements[position] {
            case .expression(let expression):
                let value: Value = machine.evaluate(expression)
                if !value.isEmpty { machine.yielded.append(value) }
            case .variable(let property): declare(property)
            case .function: break
            case .exit(let result):
                let value: Value = result.map(machine.evaluate) ?? Value()
                frame.returned.add(value.restricted(to: when.given(frame.entry)))
                frame.hasExited = true
            case .skip: frame.hasExited = true
            case .loop(let variable, let sequence, let body): loop(variable, in: sequence, body)
            case .compiled(let platforms, let body):
                if platforms.includes(machine.platform) {
                    yieldValues(of: body)
                } else {
                    trace?.noteSkip(of: body, Reason.otherPlatform, at: machine.site(frame.member?.range ?? .none))
                }
            }
        }
    }

    private func declare(_ property: Property) {
        let here: Site = machine.site(property.range)
        var value: Value = property.initialValue.map(machine.evaluate) ?? Value()
        if let getter = property.getter {
            var function = Function(range: property.range)
            function.body = getter
            value = invocation.invoke(machine.closure(of: function), with: [])
        }
        if case .unknown(let made)? = value.only, made.isTypeMember, here.file.isObjectiveC,
            property.type?.name.lowercased().hasSuffix(made.name.lowercased()) == true
        {
            // `[Page page]` makes a new object each time.
            value = .unknown(made.doubt, at: here)
        }
        value = coercion.coerce(value, to: property.type, at: here)
        if !property.modifiers.contains(.constant) { value = value.map(copied) }
        value.nameViews(property.name)
        scope.declare(
            property.name,
            Variable(
                value, type: machine.resolve(property.type, at: here),
                isMutable: !property.modifiers.contains(.constant),
                birth: when))
    }

    /// A variable may be changed, and the struct that it was given is not.
    private func copied(_ atom: Atom) -> Atom {
        guard let original = atom.instance, original.isShared, original.type.declared?.kind == .structType else {
            return atom
        }
        let copy: Instance = machine.makeInstance(of: original.type, at: original.location, original.provenance)
        for (name, slot) in original.slots.all {
            copy.slots[name] = Variable(slot.value, type: slot.type, isMutable: true, birth: when)
        }
        return .object(copy)
    }

    private func loop(_ variable: String?, in sequence: Expression?, _ body: [Statement]) {
        let here: Site = machine.site(sequence?.range ?? frame.member?.range ?? .none)
        forEachItem(of: sequence.map(machine.evaluate) ?? .unknown(at: here), at: here) { item in
            machine.under(when) {
                machine.inScope(Scope(parent: scope)) {
                    if let variable { bind(variable, to: item) }
                    _ = execute(body)
                }
            }
            frame.hasExited = false
        }
    }

    /// Runs a loop's body for each known item, or once for an unknown one.
    func forEachItem(of sequence: Value, at site: Site, _ body: (Value) -> Void) {
        if let text = sequence.only?.string, machine.computesColor, !Limit.loopItems.isPassed(by: text.count) {
            for letter in text { body(Value(.string(String(letter)))) }
            return
        }
        if case .array(let items)? = sequence.only, !items.isEmpty, !Limit.loopItems.isPassed(by: items.count) {
            return items.forEach(body)
        }
        var item = Unknown(id: site.id &+ 1)
        if case .unknown(let unknown)? = sequence.only { item.type = unknown.element }
        machine.inLoop { machine.assuming(machine.perhaps(at: site)) { body(Value(.unknown(item))) } }
    }
}
