import DuskModel

/// The answers to all that `Project` and its symbols note. What they hand out has to be covered here.
extension Stamps {
    init(of index: ProjectIndex) {
        let symbols: SymbolTable = index.symbols
        self.init(base: Self.base(of: index), capacity: symbols.files.count + 6 * symbols.types.count)
        let contents: [HashKey] = Self.contents(of: index)
        for (file, content) in zip(symbols.files, contents) { add(content, to: Topic.file.of(file.standing.key)) }
        for type in symbols.types.indices { addType(type, of: symbols, contents: contents) }
        for member in symbols.members.indices { addMember(member, of: symbols, contents: contents) }
        for name in symbols.typeNameEndings { set(Topic.typeNameEnding.of(name)) }
        for name in symbols.nestedTypeNames { set(Topic.nestedTypeName.of(name)) }

        let nibs: [HashKey] = index.interfaces.files.map { $0.standing.stamp.and($0.content.stamp) }
        for (file, stamp) in zip(index.interfaces.files, nibs) { add(stamp, to: Topic.file.of(file.standing.key)) }
        for (name, files) in index.interfaces.xibsByClass {
            for file in files { add(nibs[file], to: Topic.xib.of(name)) }
        }
        index.assets.addStamps(to: &self)
        for (path, document) in index.facts.documents.sorted(by: { $0.key < $1.key }) {
            add(HashKey(contentOf: document).and(path), to: Topic.documents.key)
        }
    }

    private static func base(of index: ProjectIndex) -> HashKey {
        let targets: [Target] = index.targets.targets.map { listed in
            var target: Target = listed
            target.files = []
            return target
        }
        return HashKey(contentOf: targets).and(index.importsDuskKit).and(index.options.assumesAdaptive)
            .and(index.options.level?.rawValue ?? "")
    }

    /// For each file: its place, its text, and what the rest of the app makes of its members.
    private static func contents(of index: ProjectIndex) -> [HashKey] {
        let symbols: SymbolTable = index.symbols
        var contents: [HashKey] = symbols.files.map { $0.standing.stamp.and($0.content.stamp) }
        for (member, row) in symbols.members.enumerated() {
            let standing: Int =
                (index.relevance.includes(member) ? 1 : 0) + (index.refreshPaths.includes(member) ? 2 : 0)
            // Summed, because the rows follow the order of their owners' files.
            let stamp: HashKey = symbols.identity(of: member).and(standing)
            contents[row.file] = HashKey(bits: contents[row.file].bits &+ stamp.bits)
        }
        return contents
    }

    private mutating func addType(_ type: Int, of symbols: SymbolTable, contents: [HashKey]) {
        let row: TypeRow = symbols.types[type]
        let first: SourceOutline.Declaration = symbols.declaration(of: row.parts[0])
        let home: HashKey = symbols.files[row.parts[0].file].standing.stamp
        let shape: HashKey = row.inherits.reduce(home) { $0.and($1) }.and(row.identity).and(row.kind.rawValue)
            .and(first.modifiers.rawValue).and(first.platforms.rawValue).and(row.hasCases).and(row.hasObjectiveC)
            .and(symbols.files[symbols.implementationFile(of: type)].standing.stamp)
        add(shape, to: Topic.type.of(row.nameKey))
        for part in row.parts { add(contents[part.file], to: Topic.typeContent.of(row.identity)) }
        let names: HashKey = row.members.reduce(row.identity) {
            $0.and(symbols.lookupName(of: $1)).and(symbols.files[symbols.members[$1].file].standing.key)
        }
        add(names, to: Topic.memberNames.of(row.identity))
        if row.kind == .alias {
            // Extensions of an alias belong to the type that it stands for.
            if let target = row.firstParent, symbols.extensions[row.nameKey] != nil {
                add(shape, to: Topic.type.of(target))
            }
        } else if row.kind != .extensionOfType {
            for parent in row.inherits { add(shape, to: Topic.subtypes.of(parent)) }
        }
    }

    private mutating func addMember(_ member: Int, of symbols: SymbolTable, contents: [HashKey]) {
        let row: MemberRow = symbols.members[member]
        if let owner = row.owner {
            let kind: TypeDeclaration.Kind = symbols.types[owner].kind
            if kind == .extensionOfType {
                add(
                    contents[row.file],
                    to: Topic.extensionMember.of(symbols.types[owner].nameKey.and(symbols.lookupName(of: member))))
            } else if kind == .protocolType {
                add(symbols.types[owner].identity, to: Topic.protocolMember.of(symbols.lookupName(of: member)))
            }
        } else {
            add(contents[row.file], to: Topic.global.of(row.outline.name))
        }
        guard !row.has(.initializer), !row.outline.range(of: .assigned).isEmpty else { return }
        let assigner: HashKey = (row.owner.map { symbols.types[$0].inherits } ?? [])
            .reduce(symbols.files[row.file].standing.key) { $0.and($1) }
            .and(row.owner.map { symbols.types[$0].identity.and(symbols.types[$0].nameKey).bits } ?? 0)
        for name in symbols.names(.assigned, of: member) {
            add(assigner.and(symbols.names(.outward, of: member).contains(name)), to: Topic.assigners.of(name))
        }
    }
}
