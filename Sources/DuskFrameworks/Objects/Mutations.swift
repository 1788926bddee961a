import DuskMachine
import DuskModel

/// Calls that change their receiver or write to their arguments.
struct Mutations: StagePart {
    unowned(unsafe) let stage: Stage

    private static let mutators: NameSet = [
        "append", "insert", "remove", "removeFirst", "removeLast", "removeAll", "merge", "updateValue", "toggle",
        "removeValue", "replaceSubrange", "removeSubrange", "addEntriesFromDictionary", "trimPrefix", "setValue",
        "setObject",
    ]

    func mutate(_ receiver: Value, storedIn base: Expression, by name: String, _ arguments: [Argument], at site: Site)
        -> Value?
    {
        if name.hasPrefix("scanHex"), let output = arguments.first?.value {
            let number: Value = receiver.flatMap {
                scannedNumber($0.instance).map { Value(.number($0)) } ?? .unknown(at: site)
            }
            machine.assign(number, to: output, at: site)
            return number.map { $0.isUnknown ? $0 : .bool(true) }
        }
        if ["getRed", "getWhite", "getHue"].contains(name) {
            for (position, output) in arguments.enumerated() {
                machine.assign(
                    receiver.flatMap { component(position, of: $0.shade, through: name, at: site) }, to: output.value,
                    at: site)
            }
            return Value(.bool(true))
        }
        guard receiver.contains(where: \.isHeldByValue), Self.mutators.contains(name) else { return nil }
        let actuals: [ArgumentValue] = machine.evaluate(arguments)
        let changed: Value = receiver.flatMap { atom in
            switch (atom, name, actuals.first?.label) {
            // One view that a loop adds stands for them all.
            case (.array(let items), "append", nil)
            where !machine.isInLoop || actuals.first?.value.only?.instance?.isView == true:
                return Value(.array(items + actuals.prefix(1).map(\.value)))
            case (.array(let items), "insert", nil) where actuals.first?.value.only?.instance?.isView == true:
                return Value(
                    .array(actuals["at"]?.only?.number == 0 ? [actuals[0].value] + items : items + [actuals[0].value]))
            case (.array(let items), "append", "contentsOf") where !machine.isInLoop:
                guard case .array(let more)? = actuals[0].value.only else { return .unknown(at: site) }
                return Value(.array(items + more))
            case (.string(let text), "append", _) where !machine.isInLoop && machine.computesColor:
                return Strings.call("appending", on: text, actuals) ?? .unknown(at: site)
            case (.string(let text), "trimPrefix", _):
                return Strings.call("trimmingPrefix", on: text, actuals) ?? .unknown(at: site)
            case (.string(let text), "removeLast", _):
                return Strings.call("dropLast", on: text, actuals) ?? .unknown(at: site)
            case (.dictionary(let entries), "setValue", _), (.dictionary(let entries), "setObject", _),
                (.dictionary(let entries), "updateValue", _):
                guard let key = actuals["forKey"]?.only else { return .unknown(at: site) }
                return Value(.dictionary(entries + [(key, stage.text.attribute(actuals[0].value, for: key, at: site))]))
            case (.string(let text), "removeFirst", _):
                return Strings.call("dropFirst", on: text, actuals) ?? .unknown(at: site)
            case (.string(let text), "remove", "at") where actuals[0].value.only?.number == 0:
                return Value(.string(String(text.dropFirst())))
            default: return .unknown(at: site)
            }
        }
        machine.assign(changed, to: base, at: site)
        return .unknown(at: site)
    }

    private func scannedNumber(_ scanner: Instance?) -> Double? {
        guard let scanner, var text = scanner.slots["string"]?.value.only?.string else { return nil }
        for property in ["scanLocation", "currentIndex"] {
            guard let moved = scanner.history(of: property).last else { continue }
            guard let offset = moved.value.only?.number.flatMap({ Int(exactly: $0) }), offset >= 0 else { return nil }
            text = String(text.dropFirst(offset))
        }
        if let skipped = scanner.history(of: "charactersToBeSkipped").last?.value.only.flatMap(Strings.characterSet) {
            text = text.trimmingCharacters(in: skipped)
        }
        return Strings.hexPrefix(of: text)
    }

    /// One component of a color, which for an adaptive color depends on the style at the time.
    private func component(_ position: Int, of shade: Shade?, through getter: String, at site: Site) -> Value {
        let number: (Appearance) -> Atom = { appearance in
            guard let color = shade?.color(in: appearance), getter != "getHue" || position == 3 else {
                return .unknown(Unknown(id: site.id, name: "brightness"))
            }
            let isGray: Bool = color.red == color.green && color.green == color.blue
            let all: [Double] =
                getter == "getWhite"
                ? (isGray ? [color.red, color.alpha] : []) : [color.red, color.green, color.blue, color.alpha]
            return all.dropFirst(position).first.map { .number($0) } ?? .unknown(Unknown(id: site.id))
        }
        guard shade?.adapts == true else { return Value(number(.light)) }
        var value = Value(number(.light), when: Circumstance(.light))
        value.add(Value(number(.dark), when: Circumstance(.dark)))
        return value
    }
}

extension Atom {
    fileprivate var isHeldByValue: Bool {
        switch self {
        case .array, .dictionary, .string, .bool: true
        default: false
        }
    }
}
