import DuskModel

/// Something that has a name for `dusk why` to print.
@usableFromInline
package protocol Named: BitwiseCopyable, CaseIterable, Hashable, Sendable {
    /// A clause in lower case that says what it means.
    var summary: String { get }
    /// The names of `allCases`, which are slow to work out.
    static var names: [String] { get }
}

extension Named {
    /// Its case in kebab case, such as `default-surface`.
    package var name: String { Self.names[position] }

    /// Its place in `allCases`, which is how a case without a payload is stored.
    package var position: Int { Int(unsafeBitCast(self, to: UInt8.self)) }

    static func spellNames() -> [String] {
        allCases.map { String(describing: $0).words.joined(separator: "-").lowercased() }
    }

    /// This as a step of an explanation, with what is particular to the case.
    package func step(_ detail: String? = nil, at location: Location?) -> Explanation.Step {
        Explanation.Step(name: name, summary + (detail.map { " (\($0))" } ?? ""), at: location)
    }
}

extension Named where Self: RawRepresentable<String> {
    package var summary: String { rawValue }
}

/// A judgment call of dusk's, which a debugging run can do without to show what it earns.
@usableFromInline
package protocol Heuristic: Named {}

extension Heuristic {
    @inlinable package var isOn: Bool { !Switches.wereUsed || !isSwitchedOff }
    @usableFromInline var isSwitchedOff: Bool { Switches.off.contains(name) }

    /// Whether it takes effect, given that its condition does or does not hold.
    @inlinable package func applies(if condition: Bool) -> Bool { condition && isOn }
}

/// Every heuristic, by kind.
package enum Heuristics {
    package static var all: [(kind: String, members: [any Heuristic])] {
        [
            ("guess", Guess.allCases), ("excuse", Excuse.allCases), ("demotion", Demotion.allCases),
            ("words", Words.allCases),
            ("threshold", Threshold.allCases), ("limit", Limit.allCases),
        ]
    }

    package static var names: [String] { all.flatMap(\.members).map { $0.name } }
}
