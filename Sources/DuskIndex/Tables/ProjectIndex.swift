import DuskKit
import DuskModel

/// The facts of an app, linked and indexed without reading a file that is remembered. All threads share it.
package final class ProjectIndex: Sendable {
    package typealias Document = (path: String, facts: DocumentFacts)

    package let facts: AppFacts
    package let options: AuditOptions
    package let importsDuskKit: Bool
    package let targets: TargetIndex
    package let symbols: SymbolTable
    let relevance: Relevance
    let refreshPaths: RefreshPaths
    let themeMakers: [HashKey: [Int]]
    package let assets: AssetIndex
    package let interfaces: InterfaceIndex
    package let reach: Reachability
    /// With and without the extension.
    let documentsByName: [String: [Document]]
    let dataFilesByName: [HashKey: [FactsByPath<JSONValue?>.File]]
    private let heedsOptOuts: Bool

    package init(facts: AppFacts, options: AuditOptions, memory: OutlineMemory = OutlineMemory()) {
        (self.facts, self.options) = (facts, options)
        heedsOptOuts = !options.assumesAdaptive && facts.targets.contains { $0.optOut != nil }
        let targets = TargetIndex(facts.targets)
        self.targets = targets
        let sources: [(key: String, value: FactsByPath<SourceFacts>.File)] = facts.sources.files.sorted {
            $0.key < $1.key
        }
        let nibs: [(key: String, value: FactsByPath<InterfaceFacts>.File)] = facts.interfaces.files.sorted {
            $0.key < $1.key
        }
        let outlines: [SourceOutline] = memory.outlines(of: sources.map(\.value), in: \.sources) { SourceOutline($0) }
        let nibOutlines: [InterfaceOutline] = memory.outlines(of: nibs.map(\.value), in: \.interfaces) {
            InterfaceOutline($0)
        }
        importsDuskKit = outlines.contains(where: \.importsDuskKit)

        let finder = PlatformFinder(sources: outlines, interfaces: nibOutlines, targets: targets)
        let files: [FileRow] = zip(sources, outlines).map { source, outline in
            let standing = FileStanding(
                path: source.key, isObjectiveC: outline.isObjectiveC,
                platforms: finder.platforms(of: source.key, importing: outline.importedPlatforms), targets: targets,
                options: options)
            return FileRow(standing: standing, outline: outline, content: source.value)
        }
        let (symbols, (assets, interfaces)) = Workers.both(stackMegabytes: 8) {
            SymbolTable(files: files, targets: targets)
        } and: {
            let rows: [InterfaceRow] = zip(nibs, nibOutlines).map { nib, outline in
                InterfaceRow(
                    standing: FileStanding(
                        path: nib.key, platforms: [outline.platform], targets: targets, options: options),
                    outline: outline, content: nib.value)
            }
            return (AssetIndex(facts: facts), InterfaceIndex(rows))
        }
        (self.symbols, self.assets, self.interfaces) = (symbols, assets, interfaces)
        let importsDuskKit: Bool = importsDuskKit
        ((relevance, refreshPaths, themeMakers), reach) = Workers.both(stackMegabytes: 64) {
            (
                Relevance(symbols: symbols), RefreshPaths(symbols: symbols),
                ThemeMakers.table(of: symbols, declared: options.themes, importsDuskKit: importsDuskKit)
            )
        } and: {
            Reachability(symbols: symbols, interfaces: interfaces, facts: facts)
        }
        dataFilesByName = facts.dataFiles.files.reduce(into: [:]) {
            $0[HashKey($1.key.fileName), default: []].append($1.value)
        }
        documentsByName = facts.documents.sorted { $0.key < $1.key }.reduce(into: [:]) { byName, document in
            for name in [document.key.fileName, document.key.stem] {
                byName[name, default: []].append((document.key, document.value))
            }
        }
    }

    /// The style that a file is always shown in, because the user says so or every target that ships it opts out.
    package func forcedStyle(of path: String, on platform: Platform) -> Traits.Style {
        if let style = options.fixedStyles[path] { return style }
        guard heedsOptOuts else { return .unspecified }
        let styles: Set<Traits.Style> = Set(
            targets.products(of: path, on: platform).map { $0.optOut?.style ?? .unspecified })
        return styles.count != 1 ? .unspecified : styles.first ?? .unspecified
    }

    /// Whether a member runs in light and in dark.
    package func isAdaptive(_ member: Int) -> Bool {
        let row: MemberRow = symbols.members[member]
        let file: FileStanding = symbols.files[row.file].standing
        return file.platforms.contains {
            row.outline.platforms.includes($0) && forcedStyle(of: file.path, on: $0) == .unspecified
        }
    }
}
