extension String {
    /// An Objective-C instance variable and its property are one thing.
    package var withoutUnderscore: String {
        utf8.first == UInt8(ascii: "_") && utf8.count > 1 ? String(Substring(utf8.dropFirst())) : self
    }

    /// Whether an author would know a value by it, unlike `$0`, `[]` or `file.0`.
    package var isPlainName: Bool { first?.isLetter == true && allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } }

    /// The same as `==` for names, and quicker to tell that they differ.
    package func isSpelled(_ other: String) -> Bool { utf8.count == other.utf8.count && self == other }

    package var startsUppercase: Bool { utf8.first.map { $0 >= UInt8(ascii: "A") && $0 <= UInt8(ascii: "Z") } ?? false }
}
