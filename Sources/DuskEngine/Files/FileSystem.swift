import DuskModel

/// What stands at a path. A symbolic link is not followed.
package enum FileType: UInt8, Hashable, Sendable {
    case file, folder, link
    /// A named pipe, a socket or a device.
    case special
}

/// One name in a folder. It has no type when it has vanished, or when the name is not UTF-8.
package typealias FolderEntry = (name: String, type: FileType?)

/// The read-only view through which the engine sees files. All paths are absolute.
package protocol FileSystem: Sendable {
    /// The folder that the user's paths, and those in an audit, are relative to.
    var workingDirectory: String { get }

    /// Nil when nothing is there.
    func type(at path: String) -> FileType?
    /// The names in a folder, in any order.
    func names(in folder: String) throws(ReadFailure) -> [String]
    func entries(in folder: String) throws(ReadFailure) -> [FolderEntry]
    func contents(of file: String) throws(ReadFailure) -> [UInt8]
    /// The path without symbolic links. It fails when nothing is there.
    func realPath(of path: String) throws(ReadFailure) -> String
}

extension FileSystem {
    package func entries(in folder: String) throws(ReadFailure) -> [FolderEntry] {
        try names(in: folder).map { ($0, type(at: folder.child($0))) }
    }

    /// The absolute form of a path from an audit.
    package func absolute(_ path: String) -> String { workingDirectory.resolving(path) }

    /// A path as audits spell it.
    package func relative(_ path: String) -> String { path.relative(to: workingDirectory) }
}
