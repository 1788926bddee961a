import DuskKnowledge
import DuskModel

/// Everything that an expression may be, each option with the circumstance in which it is.
package struct Value {
    package struct Option {
        package var when: Circumstance
        package var atom: Atom
    }

    package private(set) var options: [Option] = []

    package init() {}

    package init(_ atom: Atom, when: Circumstance = .always) { options = [Option(when: when, atom: atom)] }

    package static func unknown(_ doubt: Doubt = .runtimeValue, at site: Site) -> Value {
        Value(.unknown(Unknown(id: site.id, doubt: doubt)))
    }

    /// What lies past a limit.
    static func cutOff(_ limit: Limit, at site: Site) -> Value {
        Value(.unknown(Unknown(id: site.id, pastLimit: limit)))
    }

    package var isEmpty: Bool { options.isEmpty }

    /// The atom, if there is just one.
    package var only: Atom? { options.count == 1 ? options[0].atom : nil }

    package func contains(where matches: (Atom) -> Bool) -> Bool {
        options.indices.contains { matches(options[$0].atom) }
    }

    /// Whether a test of the style chose between its options.
    package var dependsOnStyle: Bool { options.contains { $0.when.appearances.isOneStyle } }

    /// Whether run-time state alone decides between some numbers and an unknown one.
    var isPartlyKnownNumber: Bool {
        options.count > 1 && contains { $0.number != nil } && contains(where: \.isUnknown)
            && options.allSatisfy { $0.when.appearances == .all && !$0.when.depends(on: .theme) }
    }

    package mutating func add(_ other: Value) {
        if options.isEmpty { options = other.options } else { options += other.options }
        if Limit.valueOptions.isPassed(by: options.count) { compact() }
    }

    var withoutNull: Value {
        guard contains(where: \.isNull) else { return self }
        var present = Value()
        present.options = options.filter { !$0.atom.isNull }
        return present
    }

    package func restricted(to circumstance: Circumstance) -> Value {
        if circumstance.isAlways || options.isEmpty { return self }
        var result = Value()
        result.options.reserveCapacity(options.count)
        for option in options {
            if let when = option.when.and(circumstance) { result.options.append(Option(when: when, atom: option.atom)) }
        }
        return result
    }

    /// The options that can occur within a circumstance, unchanged.
    package func possible(in circumstance: Circumstance) -> Value {
        if circumstance.isAlways || (options.count == 1 && options[0].when.isAlways) { return self }
        if options.indices.allSatisfy({ options[$0].when.overlaps(circumstance) }) { return self }
        var result = Value()
        result.options = options.filter { $0.when.overlaps(circumstance) }
        return result
    }

    func excluding(_ circumstance: Circumstance) -> Value {
        var result = Value()
        result.options.reserveCapacity(options.count)
        for option in options {
            guard option.when.overlaps(circumstance) else {
                result.options.append(option)
                continue
            }
            for when in option.when.subtracting(circumstance) {
                result.options.append(Option(when: when, atom: option.atom))
            }
        }
        return result
    }

    /// This value after an assignment that happens only in some circumstance.
    package func replaced(by new: Value, when circumstance: Circumstance) -> Value {
        if circumstance.isAlways { return new }
        var result: Value = excluding(circumstance)
        result.add(new.restricted(to: circumstance))
        return result
    }

    package func map(_ transform: (Atom) -> Atom) -> Value {
        var result: Value = self
        for index in options.indices { result.options[index].atom = transform(options[index].atom) }
        return result
    }

    package func mapShades(_ transform: (Shade) -> Shade) -> Value {
        guard contains(where: { $0.isColor }) else { return self }
        return map { atom in atom.shade.map { .color(transform($0)) } ?? atom }
    }

    package func flatMap(_ transform: (Atom) -> Value) -> Value {
        if options.count == 1 { return transform(options[0].atom).restricted(to: options[0].when) }
        var result = Value()
        for option in options { result.add(transform(option.atom).restricted(to: option.when)) }
        return result
    }

    /// Applies a function to every pair of options that can occur together.
    static func pairing(_ left: Value, _ right: Value, _ transform: (Atom, Atom) -> Value) -> Value {
        if Limit.combinations.isPassed(by: left.options.count * right.options.count) {
            return combining([left, right]) { transform($0[0], $0[1]) }
        }
        var result = Value()
        for one in left.options {
            for other in right.options {
                if let when = one.when.and(other.when) {
                    result.add(transform(one.atom, other.atom).restricted(to: when))
                }
            }
        }
        return result
    }

    /// Applies a function to every combination of options that can occur together.
    package static func combining(_ values: [Value], _ transform: ([Atom]) -> Value) -> Value {
        if values.allSatisfy({ $0.options.count == 1 && $0.options[0].when.isAlways }) {
            return transform(values.map { $0.options[0].atom })
        }
        var combinations: [(when: Circumstance, atoms: [Atom])] = [(.always, [])]
        for value in values {
            combinations = combinations.flatMap { partial in
                value.options.compactMap { option in
                    partial.when.and(option.when).map { ($0, partial.atoms + [option.atom]) }
                }
            }
            if Limit.combinations.isPassed(by: combinations.count) {
                return Value(.unknown(Unknown(id: 0, pastLimit: .combinations)))
            }
        }
        var result = Value()
        for combination in combinations { result.add(transform(combination.atoms).restricted(to: combination.when)) }
        return result
    }

    private mutating func compact() {
        var merged: [Option] = []
        var digests: [Int] = []
        for option in options {
            let digest: Int = option.atom.digest
            let twin: Int? = digests.indices.first {
                digests[$0] == digest && merged[$0].when.appearances == option.when.appearances
                    && (option.atom.isUnknown ? merged[$0].atom.isUnknown : merged[$0].atom.isSame(as: option.atom))
            }
            if let twin {
                merged[twin].when = merged[twin].when.hull(option.when)
            } else {
                merged.append(option)
                digests.append(digest)
            }
        }
        let rest = Option(when: .always, atom: .unknown(Unknown(id: 0, pastLimit: .valueOptions)))
        // A quarter is left free, or the next addition would compact again.
        let limit: Int = Limit.valueOptions.count
        options = merged.count > limit ? merged.prefix(limit * 3 / 4) + [rest] : merged
    }
}
