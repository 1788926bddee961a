/// Words to look for in camel-case or snake-case names: `line` is in `topLine` and `LINES`, but not in `timeline`.
///
/// An entry is in lower case and has two letters or more. It may span several words of a name, as `webview` does.
package final class WordList: Sendable {
    private let words: [[UInt8]]
    /// For each letter, a bit for each letter that follows it at the start of an entry.
    private let openings: SIMD32<UInt32>

    package init(_ words: [String]) {
        self.words = words.map { Array($0.utf8) }
        openings = self.words.reduce(into: .zero) { $0[Int($1[0] & 31)] |= 1 << ($1[1] & 31) }
    }

    package func occurs(in identifier: String) -> Bool {
        var identifier = identifier
        return identifier.withUTF8 { name in
            var start = 0
            while start + 1 < name.count {
                if openings[Int(name[start] & 31)] &>> UInt32(name[start + 1] & 31) & 1 != 0,
                    name.hasBoundary(at: start), hasWord(in: name, at: start)
                {
                    return true
                }
                start += 1
            }
            return false
        }
    }

    private func hasWord(in name: UnsafeBufferPointer<UInt8>, at start: Int) -> Bool {
        words.withUnsafeBufferPointer { words in
            words.indices.contains { name.spells(words[$0], at: start) && name.endsWord(at: start + words[$0].count) }
        }
    }
}

extension UnsafeBufferPointer<UInt8> {
    private static let endings: [[UInt8]] = ["", "s", "es", "d", "ed", "ing"].map { [UInt8]($0.utf8) }

    fileprivate func endsWord(at end: Int) -> Bool {
        Self.endings.contains { spells($0, at: end) && hasBoundary(at: end + $0.count) }
    }

    fileprivate func spells(_ word: [UInt8], at start: Int) -> Bool {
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
