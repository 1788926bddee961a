import DuskModel

/// A hash of today's answer to each question that a job may ask.
///
/// Questions are cut to 32 bits. Two that then collide share a stamp, which can only make a job run without need.
struct Stamps: Sendable {
    /// Stands for what every job depends on.
    private let base: HashKey
    private var stamps: [HashKey: UInt64] = [:]
    private var everything: UInt64 = 0

    init(base: HashKey, capacity: Int = 0) {
        self.base = base
        stamps.reserveCapacity(capacity)
    }

    /// Adds a part of an answer. The order of the parts does not count, so a part has to say where it stands.
    mutating func add(_ stamp: HashKey, to question: HashKey) {
        let part: UInt64 = question.and(stamp).bits
        stamps[HashKey(bits: UInt64(question.question)), default: 0] &+= part
        everything &+= part
    }

    /// Answers yes.
    mutating func set(_ question: HashKey) { add(question, to: question) }

    func basis(of questions: [UInt32]) -> Basis { Basis(questions: questions, answers: answers(to: questions)) }

    func uphold(_ basis: Basis) -> Bool { answers(to: basis.questions) == basis.answers }

    private func answers(to questions: [UInt32]) -> HashKey {
        let anything: UInt32 = Topic.anything.key.question
        return questions.reduce(base) { answers, question in
            answers.and(question == anything ? everything : stamps[HashKey(bits: UInt64(question))] ?? 0)
        }
    }
}

/// What a result was worked out from. The result holds as long as the answers are the same.
struct Basis: Sendable {
    /// For a run that remembers nothing.
    static let none: Basis = Basis(questions: [], answers: HashKey(bits: 0))

    let questions: [UInt32]
    let answers: HashKey
}

extension Basis: Packable {
    func pack(into packer: inout Packer) {
        packer.add(raw: questions)
        packer.add(answers)
    }

    static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(questions: input.raw(), answers: input.next())
    }
}

extension HashKey {
    var question: UInt32 { UInt32(truncatingIfNeeded: bits) }
}
