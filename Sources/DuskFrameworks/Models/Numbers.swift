import DuskIndex
import DuskMachine

/// Conversions and functions of numbers.
enum Numbers {
    private static let unary: [String: @Sendable (Double) -> Double] = [
        "abs": { abs($0) }, "round": { $0.rounded() }, "floor": { $0.rounded(.down) }, "ceil": { $0.rounded(.up) },
    ]

    static func conversion(to type: ResolvedType, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        let isInteger: Bool = type.isInteger
        let isText: Bool =
            type.isString || type.name == "Substring" || type.name == "LocalizedStringKey"
            || type.name.hasSuffix(".Name")
        guard type.isNumeric || isText else { return nil }
        if type.isString && arguments.isEmpty { return Value(.string("")) }
        guard let argument = arguments.first, [nil, "rawValue", "truncatingIfNeeded"].contains(argument.label) else {
            return .unknown(at: site)
        }
        let radix: Int? = arguments["radix"] == nil ? 10 : arguments["radix"]?.only?.number.flatMap { Int(exactly: $0) }
        return argument.value.flatMap { atom in
            if isText, case .array(let items) = atom, items.allSatisfy({ $0.only?.string != nil }) {
                return Value(.string(items.compactMap(\.only?.string).joined()))
            }
            if isText { return atom.string != nil ? Value(atom) : .unknown(at: site) }
            if let number = atom.number { return Value(.number(isInteger ? number.rounded(.towardZero) : number)) }
            guard isInteger, let text = atom.string, let radix, (2...36).contains(radix) else {
                return .unknown(at: site)
            }
            return Value(Int(text, radix: radix).map { .number(Double($0)) } ?? .null)
        }
    }

    static func function(_ name: String, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        if name == "strtoul" || name == "strtol" {
            let number: Double? =
                arguments.last?.value.only?.number == 16
                ? arguments.first?.value.only?.string.flatMap(Strings.hexPrefix) : nil
            return number.map { Value(.number($0)) } ?? .unknown(at: site)
        }
        if arguments.count == 1, !name.startsUppercase, let apply = unary[name] {
            return arguments[0].value.flatMap { $0.number.map { Value(.number(apply($0))) } ?? .unknown(at: site) }
        }
        guard arguments.count == 2, name.utf8.count == 3, ["min", "max", "MIN", "MAX"].contains(name) else {
            return nil
        }
        return Value.combining(arguments.map(\.value)) { pair in
            guard let one = pair[0].number, let other = pair[1].number else { return .unknown(at: site) }
            return Value(.number(name.lowercased() == "min" ? min(one, other) : max(one, other)))
        }
    }
}
