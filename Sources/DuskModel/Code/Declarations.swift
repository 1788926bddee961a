/// A function, method, initializer (`init`), subscript (`subscript`), closure or macro with arguments.
package struct Function: Hashable, Sendable, Codable {
    package var name: String = ""
    package var parameters: [Parameter] = []
    package var returnType: TypeName?
    /// Nil for a requirement or a prototype. A last expression without `return` stays an expression.
    package var body: [Statement]?
    package var modifiers: Modifiers = []
    package var platforms: PlatformSet = .all
    package var range: ByteRange

    package init(range: ByteRange) { self.range = range }
}

/// A parameter of a function, or a value that an enum case carries.
package struct Parameter: Hashable, Sendable, Codable {
    package let label: String?
    package let name: String
    package let type: TypeName?
    package let defaultValue: Expression?

    package init(label: String?, name: String, type: TypeName? = nil, defaultValue: Expression? = nil) {
        self.label = label
        self.name = name
        self.type = type
        self.defaultValue = defaultValue
    }
}

/// A stored or computed property, a variable, an instance variable or a macro without arguments.
package struct Property: Hashable, Sendable, Codable {
    package var name: String
    package var type: TypeName?
    package var initialValue: Expression?
    package var getter: [Statement]?
    /// The body of `set`, or of `willSet` and `didSet` when there is no getter. It reads `newValue`.
    package var setter: [Statement]?
    /// Property wrappers as written: `@Environment(\.colorScheme)` is a call, `@State` a name.
    package var wrappers: [Expression] = []
    package var modifiers: Modifiers = []
    package var platforms: PlatformSet = .all
    package var range: ByteRange

    package init(name: String, range: ByteRange) {
        self.name = name
        self.range = range
    }
}

/// The keywords and attributes of a declaration that matter to an audit.
@usableFromInline
package struct Modifiers: OptionSet, Hashable, Sendable, Codable, BitwiseCopyable {
    @usableFromInline package let rawValue: UInt16

    @inlinable package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// `static`, `class` and `+`.
    package static let typeLevel: Modifiers = Modifiers(rawValue: 1)
    /// `let`, `const` and macros.
    package static let constant: Modifiers = Modifiers(rawValue: 2)
    /// `private`, `fileprivate`, and `static` in C.
    package static let fileScoped: Modifiers = Modifiers(rawValue: 4)
    package static let overriding: Modifiers = Modifiers(rawValue: 8)
    /// `IBOutlet`.
    package static let outlet: Modifiers = Modifiers(rawValue: 16)
    /// `IBAction`.
    package static let action: Modifiers = Modifiers(rawValue: 32)
    /// `public` and `open`: code that dusk does not see may use it.
    package static let exported: Modifiers = Modifiers(rawValue: 64)
}

/// A case of an enum.
package struct EnumCase: Hashable, Sendable, Codable {
    package let name: String
    package let rawValue: Expression?
    package let payload: [Parameter]

    package init(name: String, rawValue: Expression? = nil, payload: [Parameter] = []) {
        self.name = name
        self.rawValue = rawValue
        self.payload = payload
    }
}

/// A type, or one extension or category of it. An `@interface` and its `@implementation` are two of these.
package struct TypeDeclaration: Hashable, Sendable, Codable {
    package enum Kind: String, Hashable, Sendable, Codable {
        case classType, structType, enumType, protocolType, extensionOfType
        /// `typealias`, whose target is the one inherited name.
        case alias
    }

    package var kind: Kind
    /// With the enclosing types: `Theme.Colors`.
    package var name: String
    /// The superclass first, then protocols. For `extension P where Self == T`, the name is `T`.
    package var inherits: [String] = []
    package var properties: [Property] = []
    package var functions: [Function] = []
    package var cases: [EnumCase] = []
    package var modifiers: Modifiers = []
    package var platforms: PlatformSet = .all
    package var range: ByteRange

    package init(kind: Kind, name: String, range: ByteRange) {
        self.kind = kind
        self.name = name
        self.range = range
    }
}
