import DuskModel

/// Where a file stands in the app, whatever it says.
package struct FileStanding: Sendable {
    package let path: String
    /// The targets that it belongs to.
    package let signature: [Int]
    package let isObjectiveC: Bool
    /// The audited platforms that it is built for. Empty for a file of tvOS, watchOS or visionOS alone.
    package let platforms: [Platform]
    /// Stands for the path.
    package let key: HashKey
    /// Stands for all of the above, and for the style that the user says it has.
    package let stamp: HashKey

    init(path: String, isObjectiveC: Bool = false, platforms: [Platform], targets: TargetIndex, options: AuditOptions) {
        (self.path, self.isObjectiveC, self.platforms) = (path, isObjectiveC, platforms)
        (signature, key) = (targets.signature(of: path), HashKey(path))
        stamp = signature.reduce(key.and(isObjectiveC)) { $0.and($1) }
            .and(platforms.reduce(0) { $0 | PlatformSet($1).rawValue }).and(options.fixedStyles[path]?.rawValue ?? "")
    }
}

/// A file that code or Interface Builder values come from.
package final class SourceFile {
    package let standing: FileStanding
    package let key: HashKey

    private let readLines: () -> LineTable
    private lazy var lines: LineTable = readLines()

    init(_ standing: FileStanding, lines: @escaping () -> LineTable) {
        (self.standing, key, readLines) = (standing, standing.key, lines)
    }

    package var path: String { standing.path }
    package var signature: [Int] { standing.signature }
    package var isObjectiveC: Bool { standing.isObjectiveC }
    package var platforms: [Platform] { standing.platforms }

    package func location(_ range: ByteRange) -> Location { Location(path: path, range: range, lines: lines) }
}
