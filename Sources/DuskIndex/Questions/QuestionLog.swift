import DuskModel

/// The questions that the running job has asked, also those that an answer kept from an earlier job rests on.
package final class QuestionLog {
    /// A value that a thread keeps from job to job, with the questions that it was made from.
    package final class Answer<Value> {
        fileprivate let value: Value
        fileprivate let questions: [UInt32]
        fileprivate var lastJob: Int = -1

        fileprivate init(_ value: Value, questions: [UInt32]) { (self.value, self.questions) = (value, questions) }
    }

    /// An answer that rests on more than this is taken to rest on the whole app.
    private static let limit: Int = 500

    private let isOn: Bool
    private var questions: [UInt32] = []
    /// Lets most repeats out, which would be nearly all entries.
    private var recent: [UInt32] = Array(repeating: 0, count: 1024)
    private var job: Int = 0
    private var openAnswers: Int = 0

    /// A log that is off costs nothing, for runs that remember nothing.
    package init(isOn: Bool) { self.isOn = isOn }

    func note(_ question: @autoclosure () -> HashKey) {
        guard isOn else { return }
        let question: UInt32 = question().question
        let slot = Int(question) % recent.count
        if openAnswers == 0 && recent[slot] == question && question != 0 { return }
        recent[slot] = question
        questions.append(question)
    }

    func answer<Value>(_ make: () -> Value) -> Answer<Value> {
        guard isOn else { return Answer(make(), questions: []) }
        let start: Int = questions.count
        openAnswers += 1
        let value: Value = make()
        openAnswers -= 1
        let own: [UInt32] = Self.distinct(questions[start...])
        return Answer(value, questions: own.count > Self.limit ? [Topic.anything.key.question] : own)
    }

    func use<Value>(_ answer: Answer<Value>) -> Value {
        if isOn && (openAnswers > 0 || answer.lastJob != job) {
            answer.lastJob = job
            questions += answer.questions
        }
        return answer.value
    }

    /// Ends a job, and returns what it asked.
    package func close() -> [UInt32] {
        defer {
            job += 1
            for question in questions { recent[Int(question) % recent.count] = 0 }
            questions.removeAll(keepingCapacity: true)
        }
        return Self.distinct(questions[...])
    }

    private static func distinct(_ questions: ArraySlice<UInt32>) -> [UInt32] {
        questions.sorted().reduce(into: []) { if $0.last != $1 { $0.append($1) } }
    }
}
