import DuskModel
import DuskReaders

/// The files of the apps that some paths belong to, with their targets. Paths are absolute.
struct Inventory {
    private(set) var files: [String: FileKind] = [:]
    private(set) var targets: [LinkedTarget] = []
    private(set) var isComplete: Bool = true
    private(set) var unbuilt: Set<String> = []
    /// The files of libraries that may be read for the app's sake. None of them is in `files`.
    private(set) var dependencies: [String: FileKind] = [:]
    private(set) var absentDependencies: Set<String> = []
    private(set) var dataFiles: [String] = []
    /// What the user asked about. The rest is read only so that colors resolve.
    private(set) var scope: Scope = Scope()

    /// An included path under one of the paths counts as named, so it is read even in a folder that is skipped.
    init(
        paths: [String], including included: [String] = [], gaps: Gaps, didWalk: ([String: FileKind]) -> Void = { _ in }
    ) throws(EngineError) {
        let given: [String] = try Self.realPaths(paths, in: gaps.fileSystem)
        let named: [String] =
            given + included.filter { given.contains(where: $0.isWithin) && gaps.fileSystem.type(at: $0) != nil }
        let finder = AppRoot(gaps: gaps)
        let roots: [String?] = named.map(finder.find)
        var walker = Walker(gaps: gaps)
        for path in Set(roots.compactMap { $0 } + named).sorted() { walker.walk(path) }
        walker.followLinks()

        // Projects and workspaces also name files that lie outside their own folders.
        let walked: [String] = roots.compactMap { $0 } + named
        func walkOutside(_ paths: [String]) {
            for path in paths where !walked.contains(where: { path.isWithin($0) || $0.isWithin(path) }) {
                let steps: [String] = path.relative(to: walked[0]).pathParts.filter { $0 != ".." }
                let isOwn: Bool = steps.allSatisfy { SkipReason(folderName: $0) == nil }
                if isOwn, gaps.fileSystem.type(at: path) != nil { walker.walk(path) }
            }
        }
        walkOutside(named.filter { $0.fileExtension == "xcworkspace" }.flatMap(finder.members))
        didWalk(walker.files)
        let projects = ProjectFiles(among: walker.files, gaps: gaps)
        walkOutside(projects.linkers.flatMap(\.references))
        walker.followLinks()
        files = walker.files
        for path in named where files[path] == nil && gaps.fileSystem.type(at: path) != .folder {
            if path.fileExtension != "xcconfig", gaps.skipped[path] == nil { gaps.skipped[path] = .otherKind }
        }

        let index = FileIndex(files)
        let packages: [LocalPackage] = LocalPackage.all(in: index, gaps: gaps)
        let stated: [LinkedTarget] = projects.linkers.flatMap { $0.targets(in: index) }
        let guessed: [LinkedTarget] = InfoPlistTargets.find(in: index, beside: stated, gaps: gaps)
        targets = stated + PackageTargets(packages, beside: stated + guessed, index: index, gaps: gaps).all + guessed
        for (path, root) in zip(named, roots) where root == nil {
            if !files.contains(where: { $0.value.declaresApp && $0.key.isWithin(path) }) { isComplete = false }
        }
        isComplete = isComplete && gaps.listedEveryFolder
        scope = Scope(named: named, targets: targets, members: finder.members)
        let unwanted = UnwantedFiles(files: files, targets: targets, roots: walked, gaps: gaps)
        findDependencies(
            of: projects.linkers, packages, index: index, landmarks: walker.landmarks, roots: walked, gaps: gaps)
        files = unwanted.removed(sparing: named)
        // The nearest to the root are kept.
        dataFiles = walker.landmarks.dataFiles.filter { !$0.lineage.contains { gaps.skipped[$0] != nil } }
            .map { ($0.pathParts.count, $0) }.sorted(by: <).prefix(DataFiles.countLimit).map(\.1)
        guard isComplete else { return }
        unbuilt = UnbuiltFiles(projects: projects, packages: packages, targets: targets, landmarks: walker.landmarks)
            .find(among: files)
    }

    private mutating func findDependencies(
        of projects: [ProjectLinker], _ packages: [LocalPackage], index: FileIndex, landmarks: Landmarks,
        roots: [String], gaps: Gaps
    ) {
        let modules: [String] = packages.flatMap { package in
            package.manifest.modules.filter { $0.kind != .tests }.compactMap { package.folder(of: $0, in: index) }
        }
        // A workspace builds the projects that it lists. One that cannot be read costs only their colors.
        let listed: [String] = landmarks.workspaces.flatMap(AppRoot(gaps: Gaps(fileSystem: gaps.fileSystem)).members)
        let references: [String] =
            projects.flatMap(\.shippingReferences) + packages.flatMap(\.references) + modules + listed
        let found = Dependencies(skipped: gaps.skipped, references: references, fileSystem: gaps.fileSystem)
        dependencies = found.files.filter { files[$0.key] == nil }

        let absent = AbsentDependencies(gaps: gaps)
        let addresses: [String] =
            projects.flatMap(\.project.remotePackages) + packages.flatMap(\.manifest.remotePackages)
        absentDependencies = Set(absent.packages(at: addresses, fetched: found.fetched))
            .union(landmarks.dependencyLists.flatMap(absent.libraries)).union(
                absent.submodules(in: roots, references: references))
    }

    static func realPaths(_ paths: [String], in fileSystem: any FileSystem) throws(EngineError) -> [String] {
        var real: [String] = []
        for path in paths.isEmpty ? ["."] : paths {
            guard !path.isEmpty else { throw .inaccessible(path: path, cause: "the path is empty") }
            do {
                real.append(
                    try fileSystem.realPath(of: path.hasPrefix("/") ? path : fileSystem.workingDirectory.child(path)))
            } catch {
                throw .inaccessible(path: path, cause: error.cause)
            }
        }
        // A file inside a project, a workspace or an asset's set stands for the whole of it.
        return real.map { path in
            let set = AssetCatalogReader.Kind(rawValue: path.parent.fileExtension) ?? .folder
            return set != .folder || AppRoot.isBundle(path.parent) ? path.parent : path
        }
    }
}
