import DuskAnalysis
import DuskModel

/// Turns paths into an audit: finds the app's files, reads them in parallel and runs the analysis.
///
/// It writes only to its cache, when it is given one.
package struct Engine: Sendable {
    /// How far a run has come.
    package enum Progress: Hashable, Sendable {
        case reading(Int, of: Int)
        case analyzing
    }

    /// Called from several threads at once.
    package typealias Observer = @Sendable (Progress) -> Void

    package var fileSystem: any FileSystem
    package var options: AuditOptions
    package var configuration: Configuration = Configuration()
    package var rasterizer: any Rasterizer = ToolRasterizer()
    package var cache: FactsCache?
    package var memory: RunMemory?
    package var progress: Observer = { _ in }
    package var analyze: @Sendable (AppFacts, AuditOptions, any ArtworkSource, AnalysisMemory?) -> Audit = Analyzer
        .audit

    package static var rules: [RuleDescription] { Analyzer.rules + CommentRules.all }

    package init(fileSystem: any FileSystem = DiskFileSystem(), options: AuditOptions = AuditOptions()) {
        self.fileSystem = fileSystem
        self.options = options
    }

    /// An engine whose working directory is a repository that holds just these files, by relative path.
    package init(files: [String: String], options: AuditOptions = AuditOptions()) {
        let repository: [String: String] = files.merging([".git": ""]) { own, _ in own }
        self.init(fileSystem: OverlayFileSystem(repository.mapValues { Array($0.utf8) }), options: options)
    }

    /// Audits a whole app that is held in memory. When nothing in it can be read, its coverage says why.
    package static func audit(files: [String: String], options: AuditOptions = AuditOptions()) -> Audit {
        var audit = Audit()
        do {
            audit = try Engine(files: files, options: options).audit(paths: [])
        } catch {
            audit.coverage.unreadable = error.unreadable + [Coverage.Gap(path: ".", reason: error.description)]
        }
        return audit
    }

    /// Audits folders, projects, workspaces or files; with none, the working directory.
    package func audit(paths: [String]) throws(EngineError) -> Audit {
        audit(try read(paths: paths))
    }

    /// Reads the paths and the app around them.
    package func read(paths: [String]) throws(EngineError) -> App {
        let outcome: Result<App, EngineError> = Workers.run(stackMegabytes: 64) {
            Result { () throws(EngineError) in try App(paths: paths, engine: self) }
        }
        return try outcome.get()
    }

    /// Keeps the findings under the paths that the app was read from. The coverage is that of all that was read.
    package func audit(_ app: App) -> Audit {
        progress(.analyzing)
        return Workers.run(stackMegabytes: 64) { sifted(app) }
    }

    private func sifted(_ app: App) -> Audit {
        let artwork = FileArtworkSource(fileSystem: fileSystem, rasterizer: rasterizer, cache: cache)
        let exemptions = Exemptions(of: app, in: self)
        var options: AuditOptions = options
        options.fixedStyles = exemptions.fixedStyles
        options.themes.merge(configuration.themes) { $1 }
        let page: String = "analysis \(options.assumesAdaptive) \(options.level?.rawValue ?? "")"
        let notebook: Notebook? = options.keepsEvidence ? nil : app.notebook
        let memory: AnalysisMemory? = self.memory?.analysis ?? notebook.map { $0.recall(page) ?? AnalysisMemory() }
        memory?.keep = notebook.map { notebook in { @Sendable in notebook.keep($0, as: page) } }
        var audit: Audit = analyze(app.facts, options, artwork, memory)
        cache?.trim()
        let remarks: [Finding] = exemptions.commentFindings(beside: audit.findings, options: options)
        if !remarks.isEmpty {
            audit.findings = (audit.findings + remarks).sorted { ($0.location, $0.rule) < ($1.location, $1.rule) }
        }
        audit.findings = audit.findings.filter { app.scope.contains(fileSystem.absolute($0.location.path)) }
        audit.coverage.files = app.coverage.files
        audit.coverage.unreadable += app.coverage.unreadable + artwork.gaps
        // Artwork lies beside the `Contents.json` of its set.
        audit.coverage.unreadable.removeAll { gap in
            [gap.path, gap.path.parent.child("Contents.json")].contains(where: app.facts.dependencies.contains)
        }
        audit.coverage.unreadable.sort(by: Coverage.Gap.precedes)
        audit.coverage.skipped += app.coverage.skipped
        audit.unsifted = audit.findings
        exemptions.apply(to: &audit)
        return audit
    }
}
