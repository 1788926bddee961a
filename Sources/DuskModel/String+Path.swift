/// Arithmetic on absolute paths, which never touches the disk. It works on bytes, since a slash followed by a
/// combining mark is one `Character`.
extension String {
    private static let slash: UInt8 = UInt8(ascii: "/")

    package var pathParts: [String] { utf8.split(separator: Self.slash).map { String(Substring($0)) } }

    package var fileName: String {
        part { bytes in bytes.lastIndex(of: Self.slash).map { bytes[($0 + 1)...] } } ?? self
    }

    /// The root is its own parent.
    package var parent: String {
        part { bytes in bytes.lastIndex(of: Self.slash).flatMap { $0 == 0 ? nil : bytes[..<$0] } } ?? "/"
    }

    /// In lower case, without the dot.
    package var fileExtension: String {
        part { bytes in
            let name = bytes[(bytes.lastIndex(of: Self.slash).map { $0 + 1 } ?? 0)...]
            return name.lastIndex(of: UInt8(ascii: ".")).flatMap { $0 == name.startIndex ? nil : bytes[($0 + 1)...] }
        }?.lowercased() ?? ""
    }

    /// The file name without its extension.
    package var stem: String {
        let name: String = fileName
        guard let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")), dot != name.startIndex else { return name }
        return String(Substring(name.utf8[..<dot]))
    }

    package var withoutExtension: String { String(self[..<(lastIndex(of: ".") ?? endIndex)]) }

    /// The path itself, then each folder above it up to the root.
    package var lineage: UnfoldFirstSequence<String> { sequence(first: self) { $0 == "/" ? nil : $0.parent } }

    package func child(_ name: String) -> String { self == "/" ? self + name : self + "/" + name }

    /// The asset catalog that it lies in. This one also takes a relative path.
    package var enclosingCatalog: String? {
        lineage.first { $0.fileExtension == "xcassets" }
    }

    /// Whether this is `folder` or lies under it.
    package func isWithin(_ folder: String) -> Bool {
        var (path, folder): (String, String) = (self, folder)
        return path == folder || folder == "/"
            || path.withUTF8 { path in
                folder.withUTF8 { path.count > $0.count && path[$0.count] == Self.slash && path.starts(with: $0) }
            }
    }

    /// Where `path` leads from this folder, without `.` and `..`.
    package func resolving(_ path: String) -> String {
        if isPlain, path.isPlain { return path.utf8.first == Self.slash ? path : child(path) }
        var parts: [String] = path.utf8.first == Self.slash ? [] : pathParts
        for part in path.pathParts where part != "." {
            if part == ".." { _ = parts.popLast() } else { parts.append(part) }
        }
        return "/" + parts.joined(separator: "/")
    }

    package func relative(to folder: String) -> String {
        if isPlain, folder.isPlain, self != folder, isWithin(folder) {
            return String(Substring(utf8.dropFirst(folder.utf8.count + 1)))
        }
        let own: [String] = pathParts
        let other: [String] = folder.pathParts
        let shared: Int = zip(own, other).prefix { $0 == $1 }.count
        let parts: [String] = Array(repeating: "..", count: other.count - shared) + own.dropFirst(shared)
        return parts.isEmpty ? "." : parts.joined(separator: "/")
    }

    /// Whether no part is empty or starts with a dot, so that the path need not be taken apart.
    private var isPlain: Bool {
        var previous: UInt8 = utf8.first == Self.slash ? 0 : Self.slash
        for byte in utf8 {
            if previous == Self.slash, byte == Self.slash || byte == UInt8(ascii: ".") { return false }
            previous = byte
        }
        return previous != Self.slash
    }

    /// Searching the bytes themselves is many times quicker than a string's indices.
    private func part(_ find: (UnsafeBufferPointer<UInt8>) -> Slice<UnsafeBufferPointer<UInt8>>?) -> String? {
        var text: String = self
        return text.withUTF8 { find($0).map { String(decoding: UnsafeBufferPointer(rebasing: $0), as: UTF8.self) } }
    }
}
