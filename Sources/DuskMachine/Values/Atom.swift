import DuskIndex
import DuskModel

/// One thing that an expression may evaluate to.
package enum Atom {
    case unknown(Unknown)
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    indirect case enumCase(String, type: ResolvedType?, payload: [ArgumentValue])
    /// A leading-dot chain such as `.black.opacity(0.5)`, waiting for the type that gives it a meaning.
    case implicit([Step])
    indirect case color(Shade)
    indirect case image(Picture)
    case array([Value])
    case dictionary([(key: Atom, value: Value)])
    case tuple([ArgumentValue])
    case object(Instance)
    case type(ResolvedType)
    indirect case function(Closure)
    case view(ViewNode)
    /// An appearance as an object: of one style, or the one in force.
    case traits(AppearanceSet?)

    /// The name of the constant that it is, for comparing with a case of a framework's enum.
    package var caseName: String? {
        switch self {
        case .enumCase(let name, _, _): name
        case .implicit(let steps): steps.last?.name
        case .unknown(let unknown) where unknown.isTypeMember: unknown.name
        default: nil
        }
    }

    package var isUnknown: Bool { if case .unknown = self { true } else { false } }
    package var isNull: Bool { if case .null = self { true } else { false } }
    package var number: Double? { if case .number(let number) = self { number } else { nil } }
    package var string: String? { if case .string(let string) = self { string } else { nil } }
    package var isDrawn: Bool {
        switch self {
        case .color, .image: true
        default: false
        }
    }
    package var isColor: Bool { if case .color = self { true } else { false } }
    package var shade: Shade? { if case .color(let shade) = self { shade } else { nil } }
    package var picture: Picture? { if case .image(let picture) = self { picture } else { nil } }
    package var instance: Instance? { if case .object(let instance) = self { instance } else { nil } }

    /// State that decides which branch runs, as opposed to something that is drawn.
    var isScalar: Bool {
        switch self {
        case .null, .bool, .number, .string, .enumCase, .implicit: true
        case .array(let items): items.isEmpty
        default: false
        }
    }

    var listsViews: Bool {
        if case .array(let items) = self { items.contains { $0.only?.instance?.isView == true } } else { false }
    }

    package var isSwiftUIView: Bool {
        switch self {
        case .view: true
        case .object(let instance): instance.type.isSwiftUIView
        default: false
        }
    }

    /// Equal for atoms that are the same, and quick to compare.
    var digest: Int {
        guard case .color(let shade) = self else { return 0 }
        return shade.trail.reduce(1) { $0 &* 31 &+ $1.location.range.start }
    }

    /// Whether it is plainly the same as another, so that two options can become one.
    package func isSame(as other: Atom) -> Bool {
        switch (self, other) {
        case (.null, .null): true
        case (.unknown(let left), .unknown(let right)): left.id == right.id
        case (.bool(let left), .bool(let right)): left == right
        case (.number(let left), .number(let right)): left == right
        case (.string(let left), .string(let right)): left == right
        case (.object(let left), .object(let right)): left === right
        case (.color(let left), .color(let right)):
            left.trail == right.trail && Appearance.allCases.allSatisfy { left.color(in: $0) == right.color(in: $0) }
        default: false
        }
    }
}

/// A closure or local function with what it captured.
package struct Closure {
    package let function: Function
    let scope: Scope
    package let frame: CallFrame

    package var site: Site { Site(file: frame.file, owner: frame.owner, range: function.range) }
}
