import DuskModel

/// One thread's objects for the rows of the symbol table. Each is made, and its file read, when it is first needed.
final class SymbolIndex {
    let log: QuestionLog
    let index: ProjectIndex
    private let table: SymbolTable
    private var files: [SourceFile?]
    private var types: [AppType?]
    private var members: [Member?]

    init(_ index: ProjectIndex, log: QuestionLog) {
        (self.index, self.log, table) = (index, log, index.symbols)
        files = Array(repeating: nil, count: table.files.count)
        types = Array(repeating: nil, count: table.types.count)
        members = Array(repeating: nil, count: table.members.count)
    }

    func file(_ number: Int) -> SourceFile {
        if let known = files[number] { return known }
        let row: FileRow = table.files[number]
        let file: SourceFile = SourceFile(row.standing) { row.content.facts.lines }
        files[number] = file
        return file
    }

    func type(_ number: Int) -> AppType {
        let type: AppType = types[number] ?? AppType(number, in: self)
        types[number] = type
        log.note(Topic.type.of(type.nameKey))
        return type
    }

    /// Whoever asks has to note how it came by the number.
    func member(_ number: Int) -> Member {
        let member: Member = members[number] ?? Member(number, in: self)
        members[number] = member
        log.note(Topic.file.of(member.file.standing.key))
        if let owner = member.owner { log.note(Topic.type.of(owner.nameKey)) }
        return member
    }

    func types(named name: String) -> [AppType] { table.typesByName[ask(.type, name)].map(type) }
    func isTypeNameEnding(_ name: String) -> Bool { table.typeNameEndings.contains(ask(.typeNameEnding, name)) }
    func isNestedTypeName(_ name: String) -> Bool { table.nestedTypeNames.contains(ask(.nestedTypeName, name)) }
    func subtypes(of name: String) -> [AppType] { table.subtypes[ask(.subtypes, name)].map(type) }
    func hasSubtypes(_ name: String) -> Bool { !table.subtypes[ask(.subtypes, name)].isEmpty }
    func globals(named name: String) -> [Member] { table.globals[ask(.global, name)].map(member) }

    /// The app's extensions of a type that it does not declare.
    func extensions(of name: String) -> AppType? { table.extensions[ask(.type, name)].map(type) }

    /// The extensions that are written against aliases of a type.
    func aliasExtensions(of name: String, on platform: Platform) -> [AppType] {
        table.extendedAliases[ask(.type, name)].map(type).filter { $0.platforms.includes(platform) }
            .compactMap { extensions(of: $0.name) }
    }

    func firstProtocol(declaring name: String) -> AppType? {
        let key: HashKey = ask(.protocolMember, name)
        return table.types.indices.first { type in
            table.types[type].kind == .protocolType
                && table.types[type].members.contains { table.lookupName(of: $0) == key }
        }.map(type)
    }

    func isAssigned(_ name: String) -> Bool { !table.assigners[ask(.assigners, name)].isEmpty }

    func isAssignedOutsideOwner(_ member: Member) -> Bool {
        table.assigners[ask(.assigners, member.name)].contains { table.members[$0].owner != member.owner?.number }
    }

    /// Whether code outside an initializer may give a stored property another value.
    func isReassigned(_ member: Member) -> Bool {
        guard let property = member.property, !member.modifiers.contains(.constant) else { return false }
        if !property.wrappers.isEmpty { return true }
        let answer: QuestionLog.Answer<Bool> =
            member.reassignment
            ?? log.answer {
                table.assigners[ask(.assigners, member.name.withoutUnderscore)].contains { mayAssign($0, to: member) }
            }
        member.reassignment = answer
        return log.use(answer)
    }

    /// Assignments are matched by name. The wrappers that SwiftGen makes for assets cannot be set from outside.
    private func mayAssign(_ assigner: Int, to member: Member) -> Bool {
        let (row, own): (MemberRow, MemberRow) = (table.members[assigner], table.members[member.number])
        if member.modifiers.contains(.fileScoped) && row.file != own.file { return false }
        guard let owner = member.owner, row.owner != own.owner else { return true }
        guard table.names(.outward, of: assigner).contains(own.outline.storageName) else {
            return row.owner.map {
                table.types[$0].inherits.contains(owner.name) || owner.inherits.contains(table.types[$0].name)
                    || hasSubtypes(owner.name)
            } ?? false
        }
        return !["ColorAsset", "ImageAsset"].contains(owner.name)
    }

    private func ask(_ topic: Topic, _ name: String) -> HashKey {
        let key: HashKey = HashKey(name)
        log.note(topic.of(key))
        return key
    }
}
