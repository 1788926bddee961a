import DuskKnowledge
import DuskModel

/// The types, members, storyboards and xibs that the app's entry points lead to.
///
/// It goes by names, so it errs only toward calling something reached.
package struct Reachability: Sendable {
    package private(set) var types: [Bool]
    package private(set) var members: [Bool]
    package private(set) var interfaces: [Bool]
    /// The types that something outside the sources may use.
    package let roots: [Bool]

    init(symbols: SymbolTable, interfaces: InterfaceIndex, facts: AppFacts) {
        var roots = Roots(symbols: symbols, facts: facts)
        var search = Search(symbols: symbols, files: interfaces.files, unbuilt: facts.unbuilt)
        search.run(from: roots)
        // Entry points that lead to no screen at all are not how the app really starts.
        let showsScreen: Bool = zip(symbols.types, search.types).contains { row, isReached in
            isReached && row.inherits.contains { $0.hasSuffix("Controller") || $0.hasSuffix("View") }
        }
        if !showsScreen {
            roots = Roots(symbols: symbols, facts: facts, trustsEntries: false)
            search.run(from: roots)
        }
        (types, members, self.interfaces, self.roots) = (search.types, search.members, search.interfaces, roots.types)
    }
}

private struct Search {
    private enum Node {
        case type(Int)
        case member(Int)
        case interface(Int)
    }

    private static let calledFromOutside: Modifiers = [.overriding, .action, .outlet, .exported]

    private(set) var types: [Bool]
    private(set) var members: [Bool]
    private(set) var interfaces: [Bool]

    private let symbols: SymbolTable
    private let files: [InterfaceRow]
    private let unbuilt: Set<String>
    private let isBuilt: [Bool]
    private let isObjectiveC: [Bool]
    private let hasObjectiveC: Bool
    private var names: Set<HashKey> = []
    /// What is reached as soon as its name is.
    private var waiting: [HashKey: [Node]] = [:]
    private var pending: [Node] = []
    private var openedFiles: [Bool]

    init(symbols: SymbolTable, files: [InterfaceRow], unbuilt: Set<String>) {
        (self.symbols, self.files, self.unbuilt) = (symbols, files, unbuilt)
        (types, members) = (symbols.types.map { _ in false }, Array(repeating: false, count: symbols.members.count))
        (interfaces, openedFiles) = (files.map { _ in false }, symbols.files.map { _ in false })
        isBuilt = symbols.files.map { !unbuilt.contains($0.standing.path) }
        isObjectiveC = symbols.files.map(\.standing.isObjectiveC)
        hasObjectiveC = isObjectiveC.contains(true)
    }

    mutating func run(from roots: Roots) {
        for (number, row) in symbols.types.enumerated() {
            let isStart: Bool = roots.types[number] || row.kind == .extensionOfType
            expect(.type(number), by: isStart ? nil : HashKey(bytes: row.name.utf8.shortName))
            for alias in symbols.files[row.parts[0].file].outline.aliases where row.kind == .classType {
                expect(.type(number), by: alias)
            }
        }
        for (number, row) in symbols.members.enumerated().prefix(while: { $1.owner == nil }) {
            let isOpen: Bool =
                row.outline.modifiers.contains(.exported) || isObjectiveC[row.file]
            // A variable in `main.swift` is initialized whether or not it is read.
            let isEager: Bool = symbols.files[row.file].standing.path.hasSuffix("main.swift")
            expect(.member(number), by: isOpen || isEager ? nil : row.outline.name)
        }
        for (number, file) in files.enumerated() where !unbuilt.contains(file.standing.path) {
            let classes: [String] = (file.outline.rootClasses + [file.outline.ownerClass ?? ""]).filter {
                !symbols.typesByName[$0].isEmpty
            }
            // Code may spell a storyboard's name in too many ways, and so that of a xib without a class.
            if file.isStoryboard || classes.isEmpty || file.name == "MainMenu" { expect(.interface(number), by: nil) }
            for name in classes + [file.name] { expect(.interface(number), by: HashKey(name)) }
        }
        for name in AppStructure.requirements + roots.names { reach(HashKey(name)) }
        while let node = pending.popLast() {
            switch node {
            case .type(let number): open(type: number)
            case .member(let number): open(member: number)
            case .interface(let number): open(interface: number)
            }
        }
    }

    /// Without a name it is reached at once.
    private mutating func expect(_ node: Node, by name: HashKey?) {
        if let name, !names.contains(name) { waiting[name, default: []].append(node) } else { pending.append(node) }
    }

    private mutating func reach(_ name: HashKey) {
        if names.insert(name).inserted, let nodes = waiting.removeValue(forKey: name) { pending += nodes }
    }

    private mutating func open(type number: Int) {
        let row: TypeRow = symbols.types[number]
        guard !types[number], row.parts.contains(where: { isBuilt[$0.file] }) else { return }
        types[number] = true
        for name in row.inherits + [row.name] { reach(HashKey(bytes: name.utf8.shortName)) }
        for part in row.parts { open(file: part.file) }
        let isClosed: Bool = isClosed(row, depth: 0)
        for member in row.members {
            let own: MemberRow = symbols.members[member]
            expect(.member(member), by: needsName(own, inClosedType: isClosed) ? own.outline.name : nil)
        }
    }

    private mutating func open(member number: Int) {
        guard !members[number], isBuilt[symbols.members[number].file] else { return }
        members[number] = true
        open(file: symbols.members[number].file)
        for name in symbols.names(.mentions, of: number) { reach(name) }
        for name in symbols.names(.spelled, of: number) { reach(name) }
    }

    private mutating func open(interface number: Int) {
        guard !interfaces[number] else { return }
        interfaces[number] = true
        for name in files[number].outline.names { reach(HashKey(name)) }
    }

    private mutating func open(file number: Int) {
        guard !openedFiles[number], isBuilt[number] else { return }
        openedFiles[number] = true
        for name in symbols.files[number].outline.looseNames { reach(name) }
    }

    /// Whether only the app's Swift code can call a type's members.
    private func isClosed(_ row: TypeRow, depth: Int) -> Bool {
        let isApplesClass: Bool = row.kind == .extensionOfType && (row.name.hasPrefix("NS") || row.name.hasPrefix("UI"))
        return !row.hasObjectiveC && !(isApplesClass && hasObjectiveC)
            && row.inherits.allSatisfy { name in
                AppStructure.plainProtocols.contains(name)
                    || depth < 3
                        && symbols.typesByName[name].first.map { isClosed(symbols.types[$0], depth: depth + 1) } == true
            }
    }

    private func needsName(_ member: MemberRow, inClosedType isClosed: Bool) -> Bool {
        let modifiers: Modifiers = member.outline.modifiers
        let isStored: Bool = !member.has(.function) && !modifiers.contains(.typeLevel) && !member.has(.isComputed)
        return !isStored && !member.has(.initializer) && !isObjectiveC[member.file]
            && modifiers.isDisjoint(with: Self.calledFromOutside)
            && (isClosed || modifiers.contains(.fileScoped))
    }
}
