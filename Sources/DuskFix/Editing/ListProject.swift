import DuskModel
import DuskReaders

/// Edits a `project.pbxproj` as Xcode would.
struct ListProject {
    private static let fileTypes: [String: String] = [
        "swift": "sourcecode.swift", "m": "sourcecode.c.objc", "h": "sourcecode.c.h",
    ]

    private let text: SourceText
    private let objects: ProjectObjects

    init(_ text: SourceText) throws { (self.text, objects) = (text, try XcodeProjectReader.objects(in: text.bytes)) }

    /// `file` is relative to the folder around the project.
    func adding(_ file: String, hasHeader: Bool, to names: [String]) throws -> [Edit] {
        let targets: [String] = objects.project.lacking(file, among: names)
        guard !targets.isEmpty else { return [] }
        var edits: [Edit] = []
        for path in (hasHeader ? [file.withoutExtension + ".h"] : []) + [file] where objects.files[path] == nil {
            edits += try referring(to: path)
        }
        let (name, reference) = (file.fileName, objects.files[file] ?? Self.key(for: file))
        for target in targets {
            guard let phase = objects.sourcePhases[target] else { throw Refusal("'\(target)' compiles no sources") }
            let entry = "\(Self.key(for: target + "/" + file)) /* \(name) in Sources */"
            edits.append(
                try object(
                    "\(entry) = {isa = PBXBuildFile; fileRef = \(reference) /* \(name) */; };", in: "PBXBuildFile"))
            edits.append(try listing(entry, in: "files", of: phase))
        }
        return edits
    }

    private func referring(to path: String) throws -> [Edit] {
        let own: String? = objects.groups[path.parent]
        guard let group = own ?? objects.mainGroup else { throw Refusal("\(text.path) has no main group") }
        let name: String = ColorLiterals.quoted(path.fileName)
        let place: String =
            own != nil
            ? "path = \(name); sourceTree = \"<group>\""
            : "name = \(name); path = \(ColorLiterals.quoted(path)); sourceTree = SOURCE_ROOT"
        let entry = "\(Self.key(for: path)) /* \(path.fileName) */"
        let type: String = Self.fileTypes[path.fileExtension] ?? "text"
        return [
            try object(
                "\(entry) = {isa = PBXFileReference; lastKnownFileType = \(type); \(place); };", in: "PBXFileReference"),
            try listing(entry, in: "children", of: group),
        ]
    }

    /// Xcode keeps the objects of a section in the order of their keys, a line each.
    private func object(_ line: String, in section: String) throws -> Edit {
        guard let begin = text.bytes.firstRange(of: "/* Begin \(section) section */".utf8),
            let end = text.bytes[begin.upperBound...].firstRange(of: "/* End \(section) section */".utf8)
        else { return text.inserting(" " + line, at: try opening("{", after: ["objects"])) }
        let rows = text.bytes[begin.upperBound..<end.lowerBound].split(whereSeparator: SourceText.endsLine)
        let next = rows.first {
            $0.prefix { $0 == 0x09 }.count == 2 && line.utf8.lexicographicallyPrecedes($0.dropFirst(2))
                && $0.dropFirst(2).first != UInt8(ascii: "}")
        }
        let place: Int = next?.startIndex ?? end.lowerBound
        return Edit(path: text.path, range: place..<place, bytes: Array("\t\t\(line)\(text.newline)".utf8))
    }

    /// First in the list, where no comma can be missing.
    private func listing(_ entry: String, in list: String, of object: String) throws -> Edit {
        let place: Int = try opening("(", after: ["objects", object, list])
        let gap: String = text.lineEnd(at: place) == place ? text.newline + text.margin(at: place) + "\t" : ""
        return Edit(path: text.path, range: place..<place, bytes: Array("\(gap)\(entry),".utf8))
    }

    private func opening(_ bracket: Unicode.Scalar, after keyPath: [String]) throws -> Int {
        guard let key = Outline.range(of: keyPath, in: text.bytes),
            let found = text.bytes[key.end...].firstIndex(of: UInt8(ascii: bracket))
        else { throw Refusal("\(text.path) has no list to add a file to") }
        return found + 1
    }

    /// 24 hex digits that are the same in every run.
    private static func key(for subject: String) -> String {
        String(
            (1...2).map { String(HashKey(lasting: subject, seed: $0).bits | 1 << 63, radix: 16, uppercase: true) }
                .joined()
                .suffix(24))
    }
}
