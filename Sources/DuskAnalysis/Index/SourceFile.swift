import DuskModel

/// Where a file stands in the app, whatever it says.
struct FileStanding: Sendable {
    let path: String
    /// The targets that it belongs to.
    let signature: [Int]
    let isObjectiveC: Bool
    /// The audited platforms that it is built for. Empty for a file of tvOS, watchOS or visionOS alone.
    let platforms: [Platform]
    /// Stands for the path.
    let key: HashKey
    /// Stands for all of the above, and for the style that the user says it has.
    let stamp: HashKey

    init(path: String, isObjectiveC: Bool = false, platforms: [Platform], targets: TargetIndex, options: AuditOptions) {
        (self.path, self.isObjectiveC, self.platforms) = (path, isObjectiveC, platforms)
        (signature, key) = (targets.signature(of: path), HashKey(path))
        stamp = signature.reduce(key.and(isObjectiveC)) { $0.and($1) }
            .and(platforms.reduce(0) { $0 | PlatformSet($1).rawValue }).and(options.fixedStyles[path]?.rawValue ?? "")
    }
}

/// A file that code or Interface Builder values come from.
final class SourceFile {
    let standing: FileStanding
    /// A hash of the path, from which its sites' identities are made.
    let seed: Int
    private let readLines: () -> LineTable
    private lazy var lines: LineTable = readLines()

    init(_ standing: FileStanding, lines: @escaping () -> LineTable) {
        (self.standing, seed, readLines) = (standing, StableHash.combine(0, standing.path), lines)
    }

    var path: String { standing.path }
    var signature: [Int] { standing.signature }
    var isObjectiveC: Bool { standing.isObjectiveC }
    var platforms: [Platform] { standing.platforms }

    func location(_ range: ByteRange) -> Location { Location(path: path, range: range, lines: lines) }
}
