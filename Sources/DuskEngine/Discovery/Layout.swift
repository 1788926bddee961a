import DuskModel

/// All that discovery finds out about an app, with paths as an audit spells them.
struct Layout: Sendable {
    /// The files to read, in order, and the kind of each.
    private(set) var paths: [String] = []
    private(set) var kinds: [FileKind] = []
    /// How many of them are the app's own. The rest, which come last, are those of its dependencies.
    private(set) var ownCount: Int = 0
    private(set) var looseImages: [ImageAsset] = []
    private(set) var dataFiles: [String] = []
    /// They may list files that turn out to be unreadable.
    private(set) var targets: [Target] = []
    private(set) var isComplete: Bool = true
    private(set) var unbuilt: [String] = []
    private(set) var absentDependencies: [String] = []
    private(set) var scope: Scope = Scope()
    private(set) var coverage: Coverage = Coverage()
    /// What it was made from.
    private var observations: [Observation] = []

    /// A remembered one while the files that it was made from are unchanged, or else a new one.
    static func find(
        paths: [String], including included: [String], in fileSystem: any FileSystem, notebook: Notebook?,
        memory: RunMemory? = nil, didWalk: ([String: FileKind]) -> Void = { _ in }
    ) throws(EngineError) -> Layout {
        guard notebook != nil || memory != nil else {
            return try Layout(paths: paths, including: included, in: fileSystem, didWalk: didWalk)
        }
        if let known: Layout = memory?.layout ?? notebook?.recall("layout"), known.holds(in: fileSystem) {
            return known
        }
        let watched = WatchedFileSystem(fileSystem)
        var layout: Layout = try Layout(paths: paths, including: included, in: watched, didWalk: didWalk)
        layout.observations = watched.observations
        notebook?.keep(layout, as: "layout")
        memory?.layout = layout
        return layout
    }

    private init() {}

    private init(
        paths named: [String], including included: [String], in fileSystem: any FileSystem,
        didWalk: ([String: FileKind]) -> Void
    ) throws(EngineError) {
        let gaps = Gaps(fileSystem: fileSystem)
        let inventory: Inventory = try Inventory(paths: named, including: included, gaps: gaps, didWalk: didWalk)
        let allIcons: [String] = inventory.files.filter { $0.value == .appIcon }.keys.sorted()
        let icons: [String?] = inventory.targets.map { $0.icon(among: allIcons) }
        let own: [(key: String, value: FileKind)] = inventory.files.filter {
            $0.value != .image && ($0.value != .appIcon || icons.contains($0.key))
        }
        .sorted { $0.key < $1.key }
        let files: [(key: String, value: FileKind)] = own + inventory.dependencies.sorted { $0.key < $1.key }
        ownCount = own.count
        unbuilt = inventory.unbuilt.map(fileSystem.relative).sorted()
        absentDependencies = inventory.absentDependencies.sorted()
        (paths, kinds) = (files.map { fileSystem.relative($0.key) }, files.map(\.value))
        looseImages = Assets.looseImages(inventory.files.filter { $0.value == .image }.map(\.key), in: fileSystem)
        dataFiles = inventory.dataFiles.map(fileSystem.relative)
        targets = zip(inventory.targets, icons).map { linked, icon in
            var target: Target = linked.target
            target.iconPath = icon.map(fileSystem.relative)
            target.files = Set(linked.files.filter { inventory.files[$0] != nil }.map(fileSystem.relative))
            return target
        }
        (isComplete, scope, coverage) = (inventory.isComplete, inventory.scope, gaps.coverage)
    }

    private func holds(in fileSystem: any FileSystem) -> Bool {
        Workers.map(observations, stackMegabytes: 1) { $0.holds(in: fileSystem) }.allSatisfy { $0 }
    }
}

extension Layout: Packable {
    func pack(into packer: inout Packer) {
        packer.add(paths, kinds, looseImages, targets, isComplete, scope)
        packer.add(coverage.unreadable, coverage.skipped, observations)
        packer.add(ownCount, unbuilt, absentDependencies, dataFiles)
    }

    static func unpack(from input: inout Unpacker) throws -> Self {
        var layout = Layout()
        (layout.paths, layout.kinds, layout.looseImages) = try (input.next(), input.next(), input.next())
        (layout.targets, layout.isComplete, layout.scope) = try (input.next(), input.next(), input.next())
        (layout.coverage.unreadable, layout.coverage.skipped) = try (input.next(), input.next())
        layout.observations = try input.next()
        (layout.ownCount, layout.unbuilt, layout.absentDependencies) = try (input.next(), input.next(), input.next())
        layout.dataFiles = try input.next()
        return layout
    }
}
