import DuskModel

/// The app's color sets and images, by their names and by the symbols that tools generate for them.
struct AssetIndex: Sendable {
    private let targets: TargetIndex
    private let colorsByName: [String: [ColorAsset]]
    private let imagesByName: [String: [ImageAsset]]
    private let imageSetsByFolder: [String: [ImageAsset]]
    let imagesByPath: [String: ImageAsset]
    private var colorNames: [String: String] = [:]
    private var imageNames: [String: String] = [:]

    init(facts: AppFacts, targets: TargetIndex) {
        self.targets = targets
        colorsByName = Dictionary(grouping: facts.colors.sorted { $0.path < $1.path }, by: \.name)
        imagesByName = Dictionary(grouping: facts.images.sorted { $0.path < $1.path }, by: \.name)
        imageSetsByFolder = Dictionary(grouping: facts.images.filter { !$0.isLoose }, by: \.path.parent.parent)
        imagesByPath = Dictionary(facts.images.map { ($0.path, $0) }) { first, _ in first }
        // Exact names go last, so that `inkColor` prefers a set of that name to the symbol of another.
        for dropsSuffix in [true, false] {
            for name in colorsByName.keys.sorted() {
                colorNames[Self.key(name, dropping: dropsSuffix ? "color" : "")] = name
            }
            for name in imagesByName.keys.sorted() {
                imageNames[Self.key(name, dropping: dropsSuffix ? "image" : "")] = name
            }
        }
    }

    func addStamps(to stamps: inout Stamps) {
        for (name, sets) in colorsByName.sorted(by: { $0.key < $1.key }) {
            stamps.add(HashKey(name), to: Topic.colorSetNames.key)
            for asset in sets {
                stamps.add(
                    standing(of: asset.path).and(HashKey(contentOf: asset.set)), to: Topic.colorSet.of(sets[0].name))
            }
        }
        for (name, images) in imagesByName.sorted(by: { $0.key < $1.key }) {
            stamps.add(HashKey(name), to: Topic.imageNames.key)
            for image in images {
                stamps.add(standing(of: image.path).and(HashKey(contentOf: image)), to: Topic.image.of(images[0].name))
            }
        }
    }

    private func standing(of path: String) -> HashKey {
        targets.signature(of: path).reduce(HashKey(path)) { $0.and($1) }
    }

    var colorSetNames: [String] { colorsByName.keys.sorted() }

    func color(named name: String, from viewpoint: String, on platform: Platform, log: QuestionLog) -> ColorAsset? {
        let all: [ColorAsset] = colorsByName[name] ?? []
        // A folder's name may be other bytes for the same text, so the question takes the catalog's spelling.
        log.note(all.first.map { Topic.colorSet.of($0.name) } ?? Topic.colorSetNames.key)
        return targets.nearest(all, to: viewpoint, on: platform, path: \.path)
    }

    func image(named name: String, from viewpoint: String, on platform: Platform, log: QuestionLog) -> ImageAsset? {
        let stem: String = name.withoutExtension
        let all: [ImageAsset] = imagesByName[name] ?? imagesByName[stem] ?? []
        if imagesByName[name] == nil { log.note(Topic.imageNames.key) }
        if let first = all.first { log.note(Topic.image.of(first.name)) }
        let inCatalogs: [ImageAsset] = all.filter { !$0.isLoose }
        return targets.nearest(inCatalogs.isEmpty ? all : inCatalogs, to: viewpoint, on: platform, path: \.path)
    }

    /// Whether most of the other image sets in a set's folder adapt by themselves.
    func hasAdaptiveSiblings(_ image: ImageAsset) -> Bool {
        let siblings: [ImageAsset] = imageSetsByFolder[image.path.parent.parent, default: []].filter {
            $0.path != image.path
        }
        return !image.isLoose && siblings.count >= 3
            && siblings.count { $0.hasDarkVariant || $0.isTemplate == true } * 2 > siblings.count
    }

    /// The color set that Xcode, SwiftGen or R.swift would spell as this path, such as `["Brand", "ink"]`.
    func colorName(forSymbol path: [String], log: QuestionLog) -> String? {
        log.note(Topic.colorSetNames.key)
        return colorNames[Self.key(path.joined(), dropping: "")]
    }

    func imageName(forSymbol path: [String], log: QuestionLog) -> String? {
        log.note(Topic.imageNames.key)
        return imageNames[Self.key(path.joined(), dropping: "")]
    }

    /// The generators differ only in case and punctuation, so the key keeps neither.
    private static func key(_ name: String, dropping suffix: String) -> String {
        let key: String = name.lowercased().filter { $0.isLetter || $0.isNumber }
        return key.hasSuffix(suffix) && key != suffix ? String(key.dropLast(suffix.count)) : key
    }
}
