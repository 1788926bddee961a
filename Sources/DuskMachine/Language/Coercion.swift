import DuskIndex
import DuskKnowledge
import DuskModel

/// Gives values the types that their places ask for.
struct Coercion: LanguagePart {
    let machine: Machine

    /// Gives leading-dot chains their meaning, and unknown values their type.
    func coerce(_ value: Value, to type: ResolvedType?, element: ResolvedType? = nil) -> Value {
        guard let type else { return value }
        if value.options.count == 1 && value.options[0].when.isAlways && !value.options[0].atom.needsType {
            return value
        }
        return machine.each(value) { atom in
            switch atom {
            case .implicit(let steps)
            where type.declared != nil || !type.searchOrder.isEmpty || type.isColor || type.isImage:
                return follow(steps, from: type)
            case .implicit(let steps)
            where steps[0].name == "init" || Vocabulary.isResource(type.name) || type.name == "Palette":
                return follow(steps, from: type)
            case .unknown(let unknown)
            where type.declared == nil && type.name == "ColorScheme"
                && Guess.currentScheme.applies(if: unknown.name == "colorScheme" || unknown.name == "scheme"):
                return machine.frameworks.member("userInterfaceStyle", of: .traits(nil), at: machine.site(.none))
                    ?? Value(atom)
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
        return coerce(
            value, to: machine.resolve(name, at: site),
            element: machine.resolve(name.element.map { TypeName($0) }, at: site))
    }

    private func follow(_ steps: [Step], from type: ResolvedType) -> Value {
        if steps.count == 1 && steps[0].name == "none" && type.declared?.kind != .enumType { return Value(.null) }
        let result: Value = steps.reduce(Value(.type(type))) { value, step in machine.each(value) { take(step, on: $0) }
        }
        // A case of a framework's enum that the app happens to extend keeps its name.
        if case .unknown(let unknown)? = result.only, unknown.isTypeMember, !type.isColor, !type.isImage {
            return Value(.enumCase(unknown.name, type: type, payload: []))
        }
        return result
    }

    private func take(_ step: Step, on receiver: Atom) -> Value {
        guard let arguments = step.arguments else { return names.read(step.name, of: receiver, at: step.site) }
        return calls.call(step.name, on: receiver, arguments, at: step.site)
    }

}

extension Atom {
    fileprivate var needsType: Bool {
        switch self {
        case .implicit, .unknown, .array: true
        default: false
        }
    }
}
