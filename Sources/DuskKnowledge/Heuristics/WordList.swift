/// Words to look for in camel-case or snake-case names: `line` is in `topLine` and `LINES`, but not in `timeline`.
///
/// An entry is in lower case and has two letters or more. It may span several words of a name, as `webview` does.
/// Its memory is never freed: every thread asks it all the time, and would contend for a reference count.
package struct WordList: @unchecked Sendable {
    private typealias Bytes = UnsafeBufferPointer<UInt8>

    private static let endings: WordList = WordList(["es", "ed", "ing"])

    private let words: UnsafeBufferPointer<Bytes>
    /// For each letter, a bit for each letter that follows it at the start of an entry.
    private let openings: UnsafeBufferPointer<UInt32>

    package init(_ entries: [String]) {
        words = Self.keeping(entries.map { Self.keeping(Array($0.utf8)) })
        openings = Self.keeping(
            words.reduce(into: Array(repeating: 0, count: 32)) { $0[Int($1[0] & 31)] |= 1 << ($1[1] & 31) })
    }

    package func occurs(in identifier: String) -> Bool {
        var identifier = identifier
        return identifier.withUTF8 { name in
            (0..<max(0, name.count - 1)).contains { start in
                openings[Int(name[start] & 31)] &>> UInt32(name[start + 1] & 31) & 1 != 0 && name.hasBoundary(at: start)
                    && words.contains { name.spells($0, at: start) && Self.ends(name, at: start + $0.count) }
            }
        }
    }

    /// Whether the word ends here, or after an `s`, a `d` or a longer ending.
    private static func ends(_ name: Bytes, at end: Int) -> Bool {
        name.hasBoundary(at: end) || "sd".utf8.contains(name[end] | 0x20) && name.hasBoundary(at: end + 1)
            || endings.words.contains { name.spells($0, at: end) && name.hasBoundary(at: end + $0.count) }
    }

    private static func keeping<Item>(_ items: [Item]) -> UnsafeBufferPointer<Item> {
        let memory = UnsafeMutableBufferPointer<Item>.allocate(capacity: items.count)
        _ = memory.initialize(from: items)
        return UnsafeBufferPointer(memory)
    }
}

extension UnsafeBufferPointer<UInt8> {
    fileprivate func spells(_ word: Self, at start: Int) -> Bool {
        start + word.count <= count && word.indices.allSatisfy { self[start + $0] | 0x20 == word[$0] }
    }

    /// Whether no word runs across this place. The last of several capitals starts the next word, as in `PDFView`.
    fileprivate func hasBoundary(at index: Int) -> Bool {
        guard index > 0, index < count, self[index - 1].isLetter, self[index].isLetter else { return true }
        return !self[index].isLowercase
            && (self[index - 1].isLowercase || index + 1 < count && self[index + 1].isLowercase)
    }
}

extension UInt8 {
    fileprivate var isLowercase: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self) }
    fileprivate var isLetter: Bool { (self | 0x20).isLowercase }
}
