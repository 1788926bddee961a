import DuskModel
import DuskReaders
import Foundation

/// A baseline as users commit it. Its paths are relative to the file.
extension Baseline {
    /// Every later release reads each version up to its own.
    private static let version: Int = 1
    private static let format: String = "dusk-baseline"

    package static func read(at path: String, in fileSystem: any FileSystem) throws(StoredFileError) -> Baseline {
        let file: String = fileSystem.absolute(path)
        return try fileSystem.stored(at: file) { bytes throws(ReadFailure) in
            let members: [StoredDocument.Node] = try StoredDocument(bytes, limit: .baseline, newestVersion: version)
                .members
            guard isBaseline(bytes), let list = members.first(where: { $0.key == "findings" }) else {
                throw ReadFailure(cause: "not a baseline; write one with --write-baseline")
            }
            let folder: String = try realFolder(of: file, in: fileSystem)
            return Baseline(
                entries: try list.elements().map { node throws(ReadFailure) in
                    try Entry(node) { path in
                        // Version 1 may also count from the folder as it was typed, through a link.
                        let real: String = folder.resolving(path)
                        return folder == file.parent || fileSystem.type(at: real) != nil
                            ? real : file.parent.resolving(path)
                    }
                })
        }
    }

    /// Fails unless writing a baseline there loses only an old one, even one that a merge has damaged.
    package static func checkReplaceable(at path: String, in fileSystem: any FileSystem) throws(StoredFileError) {
        let file: String = fileSystem.absolute(path)
        guard fileSystem.type(at: file) != nil else { return }
        try fileSystem.stored(at: file) { bytes throws(ReadFailure) in
            guard bytes.isEmpty || isBaseline(bytes) else {
                throw ReadFailure(cause: "not a baseline, so dusk will not replace it")
            }
            // A damaged baseline has no newer version to protect.
            guard case .success = Result(catching: { try StoredDocument(bytes, limit: .baseline, newestVersion: .max) })
            else { return }
            _ = try StoredDocument(bytes, limit: .baseline, newestVersion: version)
        }
    }

    /// Sorted, with one finding a line, so that it merges well.
    package func bytes(at absolutePath: String, in fileSystem: any FileSystem) throws -> [UInt8] {
        let folder: String = try Self.realFolder(of: absolutePath, in: fileSystem)
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        let rows: [String] = try entries.sorted().map { entry in
            let fields: KeyValuePairs<String, String> = [
                "path": entry.path.relative(to: folder), "rule": entry.rule,
                "severity": entry.severity.rawValue, "subject": entry.subject, "code": entry.code,
                "preceding": entry.preceding, "message": entry.message,
            ]
            let members: [String] = try fields.map {
                "\"\($0.key)\": " + String(decoding: try encoder.encode($0.value), as: UTF8.self)
            }
            return "\n    { \(members.joined(separator: ", ")) }"
        }
        let text: String = """
            {
              "format": "\(Self.format)",
              "version": \(Self.version),
              "findings": [\(rows.joined(separator: ","))
              ]
            }

            """
        let bytes: [UInt8] = Array(text.utf8)
        do {
            try JSONLimit.baseline.check(bytes)
        } catch {
            throw StoredFileError(
                description: "\(absolutePath.fileName): dusk could not read this baseline back: \(error.cause)")
        }
        return bytes
    }

    /// Findings have real paths, so entries must count from one. The folder may not exist yet.
    private static func realFolder(of path: String, in fileSystem: any FileSystem) throws(ReadFailure) -> String {
        let folder: String = path.parent
        if folder == path || fileSystem.type(at: folder) != nil { return try fileSystem.realPath(of: folder) }
        return try realFolder(of: folder, in: fileSystem).child(folder.fileName)
    }

    private static func isBaseline(_ bytes: [UInt8]) -> Bool {
        String(decoding: bytes, as: UTF8.self).range(of: #""format"\s*:\s*"\#(format)""#, options: .regularExpression)
            != nil
    }
}

extension Baseline.Entry {
    fileprivate init(_ node: StoredDocument.Node, resolving resolve: (String) -> String) throws(ReadFailure) {
        let members: [StoredDocument.Node] = try node.members()
        func member(_ key: String) throws(ReadFailure) -> StoredDocument.Node {
            guard let member = members.first(where: { $0.key == key }) else {
                throw node.failure("a finding has no '\(key)'")
            }
            return member
        }
        self.init(
            path: resolve(try member("path").text()), rule: try member("rule").text(),
            severity: try member("severity").choice(
                of: "severity", among: ["note": .note, "warning": .warning, "error": .error]),
            subject: try member("subject").text(), message: try member("message").text(),
            code: try member("code").text(), preceding: try member("preceding").text())
    }
}
