import DuskModel

/// A type of the app with all its extensions, or the app's extensions of a type from elsewhere.
///
/// What it keeps is its shape. What comes from its code is noted each time it is asked for.
final class AppType {
    let number: Int
    let name: String
    let nameKey: HashKey
    let identity: HashKey
    let kind: TypeDeclaration.Kind
    let file: SourceFile
    let modifiers: Modifiers
    let platforms: PlatformSet
    /// The inherited names of all its declarations, the superclass first.
    let inherits: [String]
    let hasObjectiveC: Bool
    private let hasCases: Bool
    private let rows: Range<Int>
    private unowned(unsafe) let symbols: SymbolIndex

    init(_ number: Int, in symbols: SymbolIndex) {
        let row: TypeRow = symbols.index.symbols.types[number]
        let first: SourceOutline.Declaration = symbols.index.symbols.declaration(of: row.parts[0])
        (self.number, self.symbols, rows, file) = (number, symbols, row.members, symbols.file(row.parts[0].file))
        (name, nameKey, identity, kind, inherits) = (row.name, row.nameKey, row.identity, row.kind, row.inherits)
        (modifiers, platforms, hasObjectiveC, hasCases) = (
            first.modifiers, first.platforms, row.hasObjectiveC, row.hasCases
        )
    }

    private(set) lazy var shortName: String = String(Substring(name.utf8.shortName))

    /// The file with its code: for Objective-C that is not the header.
    var implementationFile: SourceFile { symbols.file(symbols.index.symbols.implementationFile(of: number)) }

    var range: ByteRange { content.ownRange }
    var location: Location { file.location(range) }
    var members: [Member] { content.allMembers }
    var cases: [EnumCase] { hasCases ? content.allCases : [] }

    func enumCase(_ name: String) -> EnumCase? { hasCases ? content.casesByName[name] : nil }

    func members(named name: String) -> [Member] {
        let key: HashKey = HashKey(name)
        // Many files extend a type such as `UIView`, and a new member in one of them concerns few of its users.
        symbols.log.note(
            kind == .extensionOfType ? Topic.extensionMember.of(nameKey.and(key)) : Topic.memberNames.of(identity))
        return rowsByName[key]?.map(symbols.member) ?? []
    }

    private var content: AppType {
        symbols.log.note(Topic.typeContent.of(identity))
        return self
    }

    private lazy var ownRange: ByteRange = declaration(of: symbols.index.symbols.types[number].parts[0]).range
    private lazy var allMembers: [Member] = rows.map(symbols.member)
    private lazy var allCases: [EnumCase] = symbols.index.symbols.types[number].parts
        .filter { symbols.index.symbols.declaration(of: $0).hasCases }.flatMap { declaration(of: $0).cases }
    private lazy var casesByName: [String: EnumCase] = Dictionary(allCases.map { ($0.name, $0) }) { first, _ in first }
    private lazy var rowsByName: [HashKey: [Int]] = Dictionary(grouping: rows) {
        symbols.index.symbols.lookupName(of: $0)
    }

    private func declaration(of part: TypeRow.Part) -> TypeDeclaration {
        symbols.index.symbols.files[part.file].content.facts.types[part.declaration]
    }
}
