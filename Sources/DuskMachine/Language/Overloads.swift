import DuskIndex
import DuskKnowledge
import DuskModel

/// Picks among the functions of one name.
struct Overloads: LanguagePart {
    let machine: Machine

    /// The function whose labels fit and whose parameter types fit best.
    func overload(among candidates: [Member], for arguments: [ArgumentValue]) -> Member? {
        if candidates.isEmpty { return nil }
        var best: (member: Member, score: Int)?
        for member in candidates {
            guard !member.isProperty, member.parameters.count >= arguments.count(where: { $0.label != nil }),
                let values = Self.align(arguments, with: member.parameters)
            else {
                continue
            }
            var (score, fits) = (member.hasCode ? 100 : 0, true)
            for (parameter, value) in zip(member.parameters, values) {
                let fit: Int = fit(value?.options.first?.atom, parameter.type, at: member.site)
                (score, fits) = (score + fit, fits && fit >= 0)
            }
            // An extension may overload one of Apple's functions by type alone, and then calls that one.
            if !fits || member === frame.member && member.owner?.kind == .extensionOfType { continue }
            if score > best?.score ?? -1 { best = (member, score) }
        }
        return best?.member
    }

    /// 1 when a value is of a parameter's type, -1 when it cannot be, else 0.
    private func fit(_ atom: Atom?, _ name: TypeName?, at site: Site) -> Int {
        guard let atom, let type = machine.resolve(name, at: site) else { return 0 }
        let (isNumeric, isText) = (type.isNumeric, type.isString)
        switch atom {
        case .number(let number):
            if type.isInteger && number != number.rounded() { return -1 }
            return isNumeric ? 1 : isText || type.isColor ? -1 : 0
        case .string: return isText ? 1 : isNumeric || type.isColor ? -1 : 0
        case .color: return type.isColor ? 1 : isNumeric || isText || type.declared?.kind == .enumType ? -1 : 0
        case .function:
            return type.name == "Function"
                ? 1 : isNumeric || isText || type.isColor || type.isImage || type.declared != nil ? -1 : 0
        case .implicit(let steps):
            let name: String = steps[0].name
            if type.declared?.enumCase(name) != nil { return 1 }
            if !names.members(name, of: .type(type), at: site).isEmpty { return 1 }
            if name.startsUppercase && types.nestedType(name, in: type, from: site.file) != nil { return 1 }
            return isText || type.declared?.kind == .enumType && name != "init" ? -1 : 0
        default: return names.type(of: atom)?.ancestry.contains(type.name) == true ? 1 : 0
        }
    }

    /// The value for each parameter, nil where its default applies. Nil when the labels do not fit.
    static func align(_ arguments: [ArgumentValue], with parameters: [Parameter]) -> [Value?]? {
        let isPlain: Bool =
            arguments.count == parameters.count
            && arguments.indices.allSatisfy {
                !arguments[$0].isTrailing && arguments[$0].label == parameters[$0].label
                    && ($0 == 0 || arguments[$0].label != nil)
            }
        if isPlain { return arguments.map(\.value) }
        var rest: ArraySlice<ArgumentValue> = arguments[...]
        var values: [Value?] = []
        values.reserveCapacity(parameters.count)
        for (position, parameter) in parameters.enumerated() {
            let isOptional: Bool = parameter.defaultValue != nil
            let takesClosure: Bool =
                parameter.type?.name == "Function" || !isOptional || position == parameters.count - 1
            let laterNeedsIt: Bool =
                isOptional && rest.count == 1 && parameters[(position + 1)...].contains { $0.defaultValue == nil }
            if let next = rest.first, next.isTrailing ? takesClosure && !laterNeedsIt : next.label == parameter.label {
                rest.removeFirst()
                let more: ArraySlice<ArgumentValue> =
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

}
