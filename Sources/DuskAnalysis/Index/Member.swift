import DuskModel

/// A function or property of the app, with where it was declared and what its code mentions.
final class Member {
    let number: Int
    let identity: HashKey
    let function: Function?
    let property: Property?
    let name: String
    let resultType: TypeName?
    let modifiers: Modifiers
    let platforms: PlatformSet
    let range: ByteRange
    let file: SourceFile
    unowned(unsafe) let owner: AppType?
    let mentions: Names
    /// The names that it assigns to.
    let assigned: Names
    /// The number of expressions in it.
    let size: Int
    /// Whether it can affect what is drawn, by itself or through what it calls.
    let isRelevant: Bool
    let isOnRefreshPath: Bool
    var reassignment: QuestionLog.Answer<Bool>?
    private let flags: MemberOutline.Flags

    init(_ number: Int, in symbols: SymbolIndex) {
        let index: ProjectIndex = symbols.index
        let row: MemberRow = index.symbols.members[number]
        (self.number, identity, file, owner) = (
            number, index.symbols.identity(of: number), symbols.file(row.file), row.owner.map(symbols.type)
        )
        (modifiers, platforms, flags, size) = (
            row.outline.modifiers, row.outline.platforms, row.outline.flags, Int(row.outline.size)
        )
        mentions = Names(keys: index.symbols.names(.mentions, of: number))
        assigned = Names(keys: index.symbols.names(.assigned, of: number))
        (isRelevant, isOnRefreshPath) = (index.relevance.includes(number), index.refreshPaths.includes(number))
        (function, property) = index.symbols.files[row.file].declaration(of: row)
        name = function?.name ?? property?.name ?? ""
        range = function?.range ?? property?.range ?? .none
        resultType = function?.returnType ?? property?.type ?? property?.environmentType
    }

    var touchesInterface: Bool { flags.contains(.touchesInterface) }
    var mentionsTheme: Bool { flags.contains(.mentionsTheme) }

    func expressions(where matches: (Expression) -> Bool) -> [Expression] {
        var found: [Expression] = []
        (function?.body ?? property?.statements)?.forEachExpression { if matches($0) { found.append($0) } }
        return found
    }

    /// Whether another file declares the same signature.
    func isCopy(of other: Member) -> Bool { file !== other.file && signature == other.signature }

    private lazy var signature: HashKey = (function?.parameters ?? []).reduce(
        HashKey(contentOf: resultType).and(modifiers.rawValue).and(hasCode).and(function == nil)
    ) { $0.and($1.label ?? "_").and(HashKey(contentOf: $1.type)).and($1.defaultValue == nil) }

    /// The string literals in its code.
    var strings: [String] {
        expressions { _ in true }.compactMap { if case .string(let text) = $0.kind { text } else { nil } }
    }

    var isTypeLevel: Bool { modifiers.contains(.typeLevel) }
    var isInitializer: Bool { flags.contains(.initializer) }
    var isHiddenFromOtherFiles: Bool { modifiers.contains(.fileScoped) && owner?.kind != .classType }
    var location: Location { file.location(range) }
    var hasCode: Bool { flags.contains(.hasCode) }
}

extension Property {
    /// The `Model` of `@Environment(Model.self)`.
    fileprivate var environmentType: TypeName? {
        guard let wrapper = wrappers.first, wrapper.calleeName == "Environment",
            case .call(_, let arguments) = wrapper.kind
        else { return nil }
        return arguments.first?.value.dottedName.map { TypeName($0) }
    }
}

extension FileRow {
    fileprivate func declaration(of member: MemberRow) -> (Function?, Property?) {
        let facts: SourceFacts = content.facts
        let offset: Int =
            member.position - (member.declaration.map { outline.declarations[$0].members.lowerBound } ?? 0)
        let properties: [Property] = member.declaration.map { facts.types[$0].properties } ?? facts.variables
        let functions: [Function] = member.declaration.map { facts.types[$0].functions } ?? facts.functions
        return offset < properties.count ? (nil, properties[offset]) : (functions[offset - properties.count], nil)
    }
}
