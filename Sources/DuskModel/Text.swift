extension String {
    package var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }
}

extension Sequence<UInt8> {
    /// The bytes to skip at the start of a file.
    @inlinable package var byteOrderMarkLength: Int { starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0 }

    @inlinable package var hasUTF16Mark: Bool { starts(with: [0xFF, 0xFE]) || starts(with: [0xFE, 0xFF]) }
}
