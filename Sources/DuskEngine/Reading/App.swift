import DuskModel
import DuskReaders
import Foundation

/// An app as it was read, ready for the analysis.
package struct App: Sendable {
    package private(set) var facts: AppFacts = AppFacts()
    /// How many files were read, and which were unreadable or skipped.
    package private(set) var coverage: Coverage = Coverage()
    var scope: Scope
    /// By path, for the files that have any.
    private(set) var comments: [String: [DisableComment]] = [:]

    /// What the last run on the same paths has left. Nil without a cache.
    let notebook: Notebook?

    init(paths: [String], engine: Engine) throws(EngineError) {
        let fileSystem: any FileSystem = engine.fileSystem
        let included: [String] = engine.configuration.included.compactMap(\.literal)
        // Commands that draw or fix read every file anyway.
        notebook =
            engine.options.keepsEvidence
            ? nil
            : engine.cache?.notebook(for: [fileSystem.workingDirectory, NSHomeDirectory()] + paths + [""] + included)
        let reader = FileReader(
            fileSystem: fileSystem, cache: engine.cache, gists: notebook.map { $0.recall("files") ?? [:] },
            memory: engine.memory)
        let readAhead = ReadAhead(reader)
        defer { readAhead.stop() }
        let layout: Layout = try Layout.find(
            paths: paths, including: included, in: fileSystem, notebook: notebook, memory: engine.memory,
            didWalk: readAhead.start)
        (scope, coverage, facts.isComplete) = (layout.scope, layout.coverage, layout.isComplete)
        facts.absentDependencies = Set(layout.absentDependencies)
        scope.dependencies = Set(layout.paths.dropFirst(layout.ownCount).map(fileSystem.absolute))

        readAhead.stop()
        let outcomes: [FileReader.Outcome] = read(layout, with: reader, after: readAhead, engine: engine)
        let hasSubject: Bool = add(outcomes, of: layout, in: fileSystem)
        let readPaths: [String] = facts.paths
        facts.dependencies = Set(layout.paths.dropFirst(layout.ownCount)).intersection(readPaths)
        facts.unbuilt = Set(layout.unbuilt).intersection(readPaths)
        coverage.files = readPaths.count - facts.dependencies.count
        facts.images += layout.looseImages
        facts.dataFiles = DataFiles.read(layout.dataFiles, in: fileSystem)
        facts.catalogs = Set(layout.paths.prefix(layout.ownCount).compactMap(Self.catalog))
        addTargets(layout.targets)

        // An Info.plist or a style sheet that the user names has nothing to check itself, but may be at fault.
        let namesPart: Bool = coverage.files > 0 && paths.contains { Self.isPart($0, in: fileSystem) }
        guard hasSubject || namesPart else {
            let failures: [Coverage.Gap] = coverage.unreadable.filter { scope.contains(fileSystem.absolute($0.path)) }
            throw .nothingToRead(paths: paths, unreadable: failures)
        }
    }

    private func read(
        _ layout: Layout, with reader: FileReader, after readAhead: ReadAhead, engine: Engine
    ) -> [FileReader.Outcome] {
        let outcomes: [FileReader.Outcome] = Workers.map(Array(layout.paths.indices), stackMegabytes: 64) { index in
            engine.progress(.reading(index + 1, of: layout.paths.count))
            let (path, isDependency) = (engine.fileSystem.absolute(layout.paths[index]), index >= layout.ownCount)
            return (isDependency ? nil : readAhead.outcome(at: path))
                ?? reader.read(path, as: layout.kinds[index], isDependency: isDependency)
        }
        if let notebook, outcomes.contains(where: { $0.facts?.gist != nil && reader.gists?[$0.stamp] == nil }) {
            let gists: [(UInt64, FileFacts.Gist)] = outcomes.compactMap { file in
                file.facts?.gist.map { (file.stamp, $0) }
            }
            notebook.keep(Dictionary(gists) { first, _ in first }, as: "files")
        }
        engine.cache?.trim()
        return outcomes
    }

    /// Returns whether there is anything to check in what the user asked about.
    private mutating func add(_ outcomes: [FileReader.Outcome], of layout: Layout, in fileSystem: any FileSystem)
        -> Bool
    {
        var entries: [String: AssetCatalogReader.Entry] = [:]
        var failures: [Coverage.Gap] = []
        var hasSubject = false
        for (index, outcome) in outcomes.enumerated() {
            let (path, kind) = (layout.paths[index], layout.kinds[index])
            let record: (ReadFailure) -> Void = {
                if index < layout.ownCount {
                    failures.append(Coverage.Gap(path: path, line: $0.line, reason: $0.cause))
                }
            }
            if !outcome.comments.isEmpty { comments[path] = outcome.comments }
            switch outcome.facts {
            case .source(let file, let failure):
                facts.sources.files[path] = file
                failure.map(record)
            case .interface(let file): facts.interfaces.files[path] = file
            case .document(let document): facts.documents[path] = document
            case .asset(let entry): entries[fileSystem.absolute(path)] = entry
            case .icon(let icon): facts.icons[path] = icon
            case .failed(let failure):
                record(failure)
                // A set that could not be read may be the one that a name refers to.
                if case .asset = kind { facts.isComplete = false }
                continue
            case nil: continue
            }
            hasSubject = hasSubject || (kind.isCheckable && scope.contains(fileSystem.absolute(path)))
        }
        coverage.unreadable = Set(coverage.unreadable + failures).sorted(by: Coverage.Gap.precedes)
        Assets.addCatalogs(entries, to: &facts, in: fileSystem)
        return hasSubject
    }

    private static func isPart(_ path: String, in fileSystem: any FileSystem) -> Bool {
        guard fileSystem.type(at: fileSystem.absolute(path)) == .file else { return false }
        return path.fileExtension == "xcconfig" || FileKind(path: path)?.isCheckable == false
    }

    private static func catalog(around path: String) -> String? {
        path.hasSuffix("/Contents.json") ? path.enclosingCatalog : nil
    }

    private mutating func addTargets(_ targets: [Target]) {
        let assets: Set<String> = Set(facts.colors.map(\.path) + facts.images.map(\.path))
        facts.targets = targets.map { [facts] listed in
            var target: Target = listed
            target.catalogs = Set(listed.files.compactMap(Self.catalog))
            target.files = listed.files.filter {
                facts.sources.files[$0] != nil || facts.interfaces.files[$0] != nil || facts.documents[$0] != nil
                    || assets.contains($0)
            }
            return target
        }
    }
}

extension AppFacts {
    fileprivate var paths: [String] {
        [Array(sources.keys), Array(interfaces.keys), Array(documents.keys), colors.map(\.path), images.map(\.path)]
            .flatMap { $0 }
    }
}
