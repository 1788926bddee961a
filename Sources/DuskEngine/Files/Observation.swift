import DuskModel

/// One question about a path, with a hash of the answer that it got.
struct Observation: Sendable {
    enum Question: String, Packable {
        case type, entries, contents, realPath
    }

    let question: Question
    let path: String
    let answer: UInt64

    func holds(in fileSystem: any FileSystem) -> Bool {
        do {
            switch question {
            case .type: return answer == Self.answer(fileSystem.type(at: path))
            case .entries: return answer == Self.answer(try fileSystem.entries(in: path))
            case .contents: return answer == Self.answer(try fileSystem.contents(of: path))
            case .realPath: return answer == Self.answer(try fileSystem.realPath(of: path))
            }
        } catch {
            return answer == Self.answer(error)
        }
    }

    static func answer(_ type: FileType?) -> UInt64 { UInt64(type?.rawValue ?? .max) }
    static func answer(_ bytes: [UInt8]) -> UInt64 { Digest(bytes[...]).stamp }
    static func answer(_ text: String) -> UInt64 { answer(Array(text.utf8)) }
    static func answer(_ failure: ReadFailure) -> UInt64 { ~answer(failure.cause) }

    /// The same in any order.
    static func answer(_ entries: [FolderEntry]) -> UInt64 {
        entries.reduce(0) { $0 &+ answer($1.name) &* (2 * answer($1.type) + 1) }
    }
}

extension Observation: Packable {
    func pack(into packer: inout Packer) { packer.add(question, path, answer) }

    static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(question: input.next(), path: input.next(), answer: input.next())
    }
}
