import DuskEngine
import DuskModel

/// The edits that mend an app's findings, verified in memory. Making a plan writes nothing.
package struct FixPlan: Sendable {
    /// Whether a change can be taken without a look at the running app.
    package enum Safety: String, Hashable, Sendable {
        case safe, unsafe
    }

    /// What is done about one finding.
    package struct Change: Sendable {
        /// From the audit before the fix.
        package let finding: Finding
        /// Such as `use label`.
        package let description: String
        /// Why it is unsafe. Nil when it is safe.
        package let risk: String?
        /// What changes with it, such as the other half of its pair, each as `path:line: description`.
        package let companions: [String]
        package let changesLight: Bool
        /// The finding's pair after the fix. Empty when it is about no pair, or its cause was removed.
        package let after: [Appearance: Finding.Sample]
        /// The change on its own, if the options ask. Empty when it writes an image or builds on another change.
        package let replacements: [Replacement]

        package var safety: Safety { risk == nil ? .safe : .unsafe }
        package var fingerprint: String { finding.fingerprint }
        package var before: [Appearance: Finding.Sample] { finding.samples }
    }

    /// An error or warning that stays.
    package struct Leftover: Sendable {
        package let finding: Finding
        package let reason: String
    }

    /// One file, as it was read and as it will be.
    package struct File: Sendable {
        /// Spelled as in an audit.
        package let path: String
        /// Nil for a new file.
        package let original: [UInt8]?
        package let edited: [UInt8]
    }

    /// In the order in which to write them: definitions before their uses.
    package let files: [File]
    package let changes: [Change]
    package let leftovers: [Leftover]
    /// The colors that it defines, by name.
    package let palette: [PalettePlan.Color]
    /// The image sets that it changes, as they will be.
    package let images: [ImageAsset]
    /// When adopting, the targets, views, fills and faint text that are still light afterwards.
    package let heldLight: [(location: Location, subject: String)]
    /// The temporary files of a run that was cut short.
    package let debris: [String]
    /// Both audits keep their scenes and pairs.
    package let before: Audit
    package let after: Audit
    /// The paths that it was made for, outside which it writes nothing.
    let paths: [String]

    /// The edited bytes by path, for an `OverlayFileSystem`.
    package var overlay: [String: [UInt8]] { Dictionary(files.map { ($0.path, $0.edited) }) { $1 } }

    /// Plans the fixes for folders, projects, workspaces or files; with none, for the working directory.
    package static func make(engine: Engine, paths: [String], options: FixOptions = FixOptions()) throws -> FixPlan {
        var planner: Planner = try Planner(Workbench(engine: engine, paths: paths, options: options))
        return try planner.plan()
    }
}
