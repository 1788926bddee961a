import DuskModel

/// A source file in the symbol table.
final class FileRow: Sendable {
    let standing: FileStanding
    let outline: SourceOutline
    let content: FactsByPath<SourceFacts>.File

    init(standing: FileStanding, outline: SourceOutline, content: FactsByPath<SourceFacts>.File) {
        (self.standing, self.outline, self.content) = (standing, outline, content)
    }
}

/// A type of the app with all its extensions, or the app's extensions of a type from elsewhere.
struct TypeRow: Sendable {
    /// One declaration in one file.
    struct Part: Sendable {
        let file: Int
        let declaration: Int
    }

    let name: String
    let nameKey: HashKey
    /// The same in every run in which its file declares it.
    let identity: HashKey
    let kind: TypeDeclaration.Kind
    /// The declaration first, then the extensions in the order of their paths.
    var parts: [Part]
    /// The inherited names of all its parts, the superclass first.
    var inherits: [String] = []
    var firstParent: HashKey?
    var members: Range<Int> = 0..<0
    var hasCases: Bool = false
    var hasObjectiveC: Bool = false
}

/// A function or property. An extension that several targets share has a row for each type that it extends.
struct MemberRow: Sendable {
    let outline: MemberOutline
    private let numbers: (file: Int32, position: Int32, declaration: Int32, owner: Int32)

    init(_ outline: MemberOutline, file: Int, position: Int, declaration: Int? = nil, owner: Int? = nil) {
        self.outline = outline
        numbers = (Int32(file), Int32(position), Int32(declaration ?? -1), Int32(owner ?? -1))
    }

    var file: Int { Int(numbers.file) }
    /// Among the members of the file's outline.
    var position: Int { Int(numbers.position) }
    var declaration: Int? { numbers.declaration < 0 ? nil : Int(numbers.declaration) }
    var owner: Int? { numbers.owner < 0 ? nil : Int(numbers.owner) }

    func has(_ flags: MemberOutline.Flags) -> Bool { outline.flags.contains(flags) }
}

extension String.UTF8View {
    /// The last part of a dotted name.
    var shortName: Substring.UTF8View {
        self[(lastIndex(of: UInt8(ascii: ".")).map { index(after: $0) } ?? startIndex)...]
    }
}
