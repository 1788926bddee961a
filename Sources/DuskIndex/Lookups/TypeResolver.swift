import DuskKnowledge
import DuskModel

/// Looks up types and members as one platform and set of targets sees them.
package final class TypeResolver {

    private var lookups: [HashKey: QuestionLog.Answer<ResolvedType?>] = [:]
    /// Each holds its type, so that no later one can take the same identity.
    private var memberLookups: [HashKey: (type: ResolvedType, members: QuestionLog.Answer<ResolvedType.Members>)] = [:]
    private var nestedTypes: [HashKey: (outer: ResolvedType, found: QuestionLog.Answer<ResolvedType?>)] = [:]
    @exclusivity(unchecked) private var namedTypes: [HashKey: QuestionLog.Answer<ResolvedType>] = [:]
    private var enclosures: [HashKey: QuestionLog.Answer<[ResolvedType]>] = [:]
    private var declaredTypes: [HashKey: QuestionLog.Answer<ResolvedType>] = [:]
    private var frameworkTypes: [HashKey: QuestionLog.Answer<ResolvedType>] = [:]
    private lazy var knownBuiltIns: QuestionLog.Answer<BuiltInTypes> = log.answer { BuiltInTypes(self) }
    private var resolving: [AppType] = []
    private let index: SymbolIndex
    private let targets: TargetIndex
    private let log: QuestionLog
    package let platform: Platform
    /// It has cut a circle or an endless line of ancestors, so its answers depend on what it was asked first.
    package private(set) var hasCutAncestry: Bool = false

    package init(project: Project, platform: Platform) {
        (index, targets, log, self.platform) = (project.symbols, project.targets, project.reader.log, platform)
    }

    package var builtIns: BuiltInTypes { log.use(knownBuiltIns) }

    /// The app's type with this name as seen from inside `scope`, following aliases.
    package func appType(named name: String, from file: SourceFile, in scope: AppType?) -> ResolvedType? {
        guard index.isTypeNameEnding(name) else { return nil }
        let key = HashKey(name).and(file.key).and(scope?.number ?? -1)
        if let known = lookups[key] { return log.use(known) }
        if !resolving.isEmpty { return search(name, from: file, in: scope) }
        let found: QuestionLog.Answer<ResolvedType?> = log.answer { search(name, from: file, in: scope) }
        lookups[key] = found
        return log.use(found)
    }

    private func search(_ name: String, from file: SourceFile, in scope: AppType?) -> ResolvedType? {
        var prefix: Substring = scope.map { Substring($0.name) } ?? ""
        while true {
            let full: String = prefix.isEmpty ? name : "\(prefix).\(name)"
            if let found = declaration(named: full, from: file) { return resolve(found) }
            if prefix.isEmpty { return nil }
            prefix = prefix[..<(prefix.utf8.lastIndex(of: UInt8(ascii: ".")) ?? prefix.startIndex)]
        }
    }

    package func type(named name: String, from file: SourceFile, in scope: AppType?) -> ResolvedType {
        let key: HashKey = HashKey(name).and(file.key).and(scope?.number ?? -1)
        if let known = namedTypes[key] { return log.use(known) }
        let found: QuestionLog.Answer<ResolvedType> = log.answer {
            appType(named: name, from: file, in: scope) ?? frameworkType(name)
        }
        if resolving.isEmpty { namedTypes[key] = found }
        return log.use(found)
    }

    package func nestedType(_ name: String, in outer: ResolvedType, from file: SourceFile) -> ResolvedType? {
        guard index.isNestedTypeName(name) else { return nil }
        let key: HashKey = HashKey(name).and(file.key).and(Int(bitPattern: ObjectIdentifier(outer)))
        let found: QuestionLog.Answer<ResolvedType?> =
            nestedTypes[key]?.found
            ?? log.answer {
                let names: [String] = [outer.name] + outer.searchOrder.map(\.name)
                return names.lazy.compactMap { self.declaration(named: "\($0).\(name)", from: file) }.first.map(resolve)
            }
        nestedTypes[key] = (outer, found)
        return log.use(found)
    }

    package func frameworkType(_ name: String) -> ResolvedType {
        if let known = frameworkTypes[HashKey(name)] { return log.use(known) }
        let type: QuestionLog.Answer<ResolvedType> = log.answer {
            let names: [String] = Vocabulary.ancestry(ofFrameworkType: name)
            let extended: [AppType] = names.flatMap {
                (index.extensions(of: $0).map { [$0] } ?? []) + index.aliasExtensions(of: $0, on: platform)
            }
            let adopted: [AppType] = extended.flatMap(protocols(of:))
            return ResolvedType(
                name: name, lineage: [], searchOrder: extended + adopted, frameworkName: name,
                ancestry: Set(names + adopted.map(\.name)))
        }
        frameworkTypes[HashKey(name)] = type
        return log.use(type)
    }

    package func resolve(_ type: AppType) -> ResolvedType {
        if type.kind == .extensionOfType {
            return appType(named: type.name, from: type.file, in: nil) ?? frameworkType(type.name)
        }
        if let known = declaredTypes[HashKey(addressOf: type)] { return log.use(known) }
        // A type may take the name of the one that it inherits, and code that does not compile may inherit in a circle.
        guard !Limit.ancestors.isReached(by: resolving.count), !resolving.contains(where: { $0 === type }) else {
            hasCutAncestry = hasCutAncestry || resolving.last !== type
            return frameworkType(type.name)
        }
        resolving.append(type)
        defer { resolving.removeLast() }
        let resolved: QuestionLog.Answer<ResolvedType> = log.answer {

            let parents: [ResolvedType] = index.parents(of: type).enumerated().map { position, name in
                let isAdopted: Bool = position > 0 || type.kind == .protocolType
                return (isAdopted ? protocolBesideClass(named: name).map(resolve) : nil)
                    ?? self.type(named: name, from: type.file, in: type)
            }
            // Each type lists all its ancestors, so a longer line of them would take quadratic time and memory.
            let usable: [ResolvedType] = parents.filter { !Limit.ancestors.isReached(by: $0.searchOrder.count) }
            hasCutAncestry = hasCutAncestry || usable.count < parents.count
            return type.kind == .alias ? usable.first ?? frameworkType(type.name) : combine(type, with: usable)
        }
        declaredTypes[HashKey(addressOf: type)] = resolved
        return log.use(resolved)
    }

    private func combine(_ type: AppType, with parents: [ResolvedType]) -> ResolvedType {
        let superclass: ResolvedType? = parents.first.flatMap {
            type.kind == .classType && $0.declared?.kind != .protocolType ? $0 : nil
        }
        var seen: Set<ObjectIdentifier> = []
        let order: [AppType] =
            ([type] + index.aliasExtensions(of: type.name, on: platform) + parents.flatMap(\.searchOrder))
            .filter { seen.insert(ObjectIdentifier($0)).inserted }
        return ResolvedType(
            name: type.name, lineage: [type] + (superclass?.lineage ?? []), searchOrder: order,
            frameworkName: superclass?.frameworkName, ancestry: parents.reduce([type.name]) { $0.union($1.ancestry) })
    }

    private func protocols(of extended: AppType) -> [AppType] {
        extended.inherits.compactMap { declaration(named: $0, from: extended.file) }.filter { $0.kind == .protocolType }
    }

    /// Objective-C lets a protocol share the name of a class. The name means the protocol only where one is adopted.
    private func protocolBesideClass(named name: String) -> AppType? {
        let all: [AppType] = index.types(named: name).filter(\.file.isObjectiveC)
        return all.contains { $0.kind == .classType } ? all.first { $0.kind == .protocolType } : nil
    }

    private func declaration(named name: String, from file: SourceFile) -> AppType? {
        var candidates: [AppType] = index.types(named: name)
        if candidates.isEmpty { return nil }
        if candidates.count > 1, protocolBesideClass(named: name) != nil {
            candidates.removeAll { $0.kind == .protocolType && $0.file.isObjectiveC }
        }
        // An app type that shares its name with one of Apple's hides it only inside its own targets.
        let hidesApples: Bool = Vocabulary.isAppleName(name)
        let usable: [AppType] = candidates.filter { type in
            guard type.platforms.includes(platform) else { return false }
            var isInReach: Bool {
                type.file.platforms.contains(platform)
                    && (type.file.signature.isEmpty || type.file.signature.contains(where: file.signature.contains))
            }
            return type.file === file || !type.modifiers.contains(.fileScoped) && (!hidesApples || isInReach)
        }
        if usable.count < 2 { return usable.first }
        return usable.map { ($0, targets.nearness(of: $0.file.standing, to: file.standing, on: platform)) }.max {
            $0.1 < $1.1
        }?.0
    }

    /// A type and those that it is nested in, innermost first.
    package func enclosingTypes(of owner: AppType, from file: SourceFile) -> [ResolvedType] {
        let key = file.key.and(owner.number)
        if let known = enclosures[key] { return log.use(known) }
        let found: QuestionLog.Answer<[ResolvedType]> = log.answer {
            let names = sequence(first: owner.name) { name in
                name.utf8.lastIndex(of: UInt8(ascii: ".")).map { String(name[..<$0]) }
            }
            return names.map { type(named: $0, from: file, in: nil) }
        }
        enclosures[key] = found
        return log.use(found)
    }

    package func members(_ name: String, of type: ResolvedType, typeLevel: Bool, from file: SourceFile) -> [Member] {
        if type.searchOrder.isEmpty { return [] }
        let found: ResolvedType.Members = log.use(
            type.commonMembers[HashKey(name)] ?? lookUp(name, of: type, from: file))
        return typeLevel ? found.typeLevel : found.instance
    }

    private func lookUp(_ name: String, of type: ResolvedType, from file: SourceFile)
        -> QuestionLog.Answer<ResolvedType.Members>
    {
        let key = HashKey(name).and(file.key).and(Int(bitPattern: ObjectIdentifier(type)))
        if let known = memberLookups[key] { return known.members }
        var isCommon = true
        let found: QuestionLog.Answer<ResolvedType.Members> = log.answer {
            let groups: [[Member]] = type.searchOrder.lazy.map { $0.members(named: name) }.reduce(into: []) {
                if !$1.isEmpty { $0.append($1) }
            }
            isCommon = groups.allSatisfy { group in
                group.allSatisfy { !$0.isHiddenFromOtherFiles && $0.file === group[0].file }
            }
            let all: [Member] = groups.flatMap { ranked($0, from: file) }
            return (all.filter { !$0.isTypeLevel }, all.filter(\.isTypeLevel))
        }
        if isCommon { type.commonMembers[HashKey(name)] = found } else { memberLookups[key] = (type, found) }
        return found
    }

    /// The members with this name, best first: own before inherited, code before requirements, near before far.
    package func members(_ name: String, in order: [AppType], typeLevel: Bool, from file: SourceFile)
        -> [Member]
    {
        order.flatMap { ranked($0.members(named: name).filter { $0.isTypeLevel == typeLevel }, from: file) }
    }

    package func globals(_ name: String, from file: SourceFile) -> [Member] {
        ranked(index.globals(named: name), from: file)
    }

    private func ranked(_ candidates: [Member], from file: SourceFile) -> [Member] {
        if candidates.isEmpty { return [] }
        let visible: [Member] = candidates.filter {
            $0.platforms.includes(platform)
                && (!$0.isHiddenFromOtherFiles || $0.file === file)
        }
        if visible.count < 2 { return visible }
        let scores: [Int] = visible.map {
            ($0.hasCode ? 10_000_000 : 0) + targets.nearness(of: $0.file.standing, to: file.standing, on: platform)
        }
        // Of the copies that several targets have of one member, only the nearest can be meant.
        return zip(visible, scores).sorted { $0.1 > $1.1 }.reduce(into: []) { nearest, next in
            if !nearest.contains(where: next.0.isCopy) { nearest.append(next.0) }
        }
    }
}
