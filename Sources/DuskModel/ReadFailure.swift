/// Why a file, or part of it, could not be read.
package struct ReadFailure: Error, Hashable, Sendable, Codable {
    package static let mergeConflict: String = "the file has an unresolved merge conflict"
    package static let utf16: ReadFailure = ReadFailure(line: 1, cause: "the file is UTF-16; save it as UTF-8")

    package let line: Int?
    package let cause: String

    package init(line: Int? = nil, cause: String) {
        self.line = line
        self.cause = cause
    }
}

extension ReadFailure: CustomStringConvertible {
    package var description: String { (line.map { "line \($0): " } ?? "") + cause }
}
