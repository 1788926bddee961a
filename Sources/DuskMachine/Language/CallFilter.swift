import DuskIndex
import DuskKnowledge
import DuskModel

/// Decides which calls are followed. Following all of an app's logic would only cost time.
struct CallFilter: LanguagePart {
    let machine: Machine

    func canRun(_ member: Member) -> Bool { limit(onRunning: member) == nil }

    /// Nil when the call is to be followed. Nil arguments mark an entry point.
    func reasonNotToCall(_ member: Member, on receiver: Atom?, _ arguments: [ArgumentValue]?) -> (any Named)? {
        if let limit = limit(onRunning: member) { return limit }
        if !machine.computesColor && machine.history.keepsComingUpEmpty(member, given: arguments ?? []) {
            return Limit.emptyRuns
        }
        guard let arguments else { return nil }
        if receiver?.instance?.isView != true && isWasted(member, given: arguments) {
            return Limit.fruitlessSteps
        }
        if isCostlyRepetition(of: member, on: receiver, arguments) { return Limit.repeatedSteps }
        return reasonToSkip(member, on: receiver, arguments) ?? countRepetition(of: member, on: receiver, arguments)
    }

    /// Why a function cannot matter to what is drawn. Nil when it can.
    func reasonToSkip(_ member: Member, on receiver: Atom?, _ arguments: [ArgumentValue]) -> (any Named)? {
        if let instance = receiver?.instance, instance.isView || instance.type.isSwiftUIView {
            if instance.provenance == .borrowed && member.owner?.kind == .classType { return Reason.borrowedReceiver }
            if member.isRelevant || instance.type.isSwiftUIView { return nil }
        }
        if !machine.computesColor && receiver?.instance?.isView != true {
            if Vocabulary.inertTypes.contains(member.resultType?.name ?? "") && !member.mentions.contains("draw") {
                return Reason.inertResult
            }
            if let limit = machine.history.countRun(of: member, given: arguments) { return limit }
        }
        if member.touchesInterface || machine.computesColor || receiver?.isDrawn == true
            || receiver?.isSwiftUIView == true
            || arguments.contains(where: {
                $0.value.contains { $0.isDrawn || $0.isSwiftUIView || $0.instance?.isView == true }
            })
        {
            return nil
        }
        guard let result = machine.resolve(member.resultType, at: member.site) else {
            return member.file.isObjectiveC && member.owner == nil ? nil : Reason.nothingAboutColor
        }
        if result.isColor || result.isImage || result.isView || SwiftUIVocabulary.contentTypes.contains(result.name) {
            return nil
        }
        // A switch on a known case takes one arm, however many it has.
        if case .enumCase? = receiver, result.isString { return nil }
        if Limit.plainFunctionSize.isPassed(by: member.size) { return Limit.plainFunctionSize }
        let plainCallers: Int = machine.calls.members.reversed().prefix { !$0.touchesInterface }.count
        return Limit.plainCallDepth.isPassed(by: plainCallers) ? Limit.plainCallDepth : nil
    }

    func isWorthInitializing(_ initializer: Member, _ arguments: [ArgumentValue]?) -> Bool {
        if isWasted(initializer, given: arguments ?? []) { return false }
        let isBlind: Bool = arguments.map { !$0.isEmpty && $0.allSatisfy { $0.value.only?.isUnknown == true } } ?? false
        if isBlind && Limit.trivialSize.isPassed(by: initializer.size) && !initializer.touchesInterface { return false }
        return !Limit.initializerSize.isPassed(by: initializer.size)
            || reasonToSkip(initializer, on: nil, arguments ?? []) == nil
    }

    private func isWasted(_ member: Member, given arguments: [ArgumentValue]) -> Bool {
        machine.history.hasWastedSteps(on: member) && !arguments.contains { $0.value.contains(where: \.isDrawn) }
    }

    /// A refresh must be seen to assign again, and a result that can be drawn is always worth having.
    private func isCostlyRepetition(of member: Member, on receiver: Atom?, _ arguments: [ArgumentValue]) -> Bool {
        member.resultType == nil && member.function != nil && !machine.pass.isRefresh
            && receiver?.instance?.executed.contains(HashKey(addressOf: member)) == true
            && machine.history.isCostly(member)
            && !arguments.contains { $0.value.contains { $0.isDrawn || $0.instance?.isView == true } }
    }

    private func limit(onRunning member: Member) -> Limit? {
        if machine.calls.isFull { return .callDepth }
        if machine.job.budget.isEmpty { return .jobSteps }
        let recursion: Limit = machine.computesColor ? .colorRecursion : .recursion
        return recursion.isReached(by: machine.calls.count(of: member)) ? recursion : nil
    }

    /// The limit that a method has passed by running on a view again, with nothing new to tell it.
    private func countRepetition(of member: Member, on receiver: Atom?, _ arguments: [ArgumentValue]) -> Limit? {
        guard let instance = receiver?.instance, instance.isView, member.resultType == nil,
            machine.pass.phase != .setup,
            !arguments.contains(where: { $0.value.contains { $0.isDrawn || $0.instance?.isView == true } })
        else { return nil }
        let key = Instance.Run(member: ObjectIdentifier(member), isRefresh: machine.pass.isRefresh)
        instance.runCounts[key, default: 0] += 1
        let count: Int = instance.runCounts[key] ?? 0
        if !machine.history.keepsComingUpEmpty(member, given: arguments) && Limit.methodRuns.isPassed(by: count) {
            machine.noteEffect()
        }
        let limit: Limit = arguments.isEmpty ? .methodRuns : .methodRunsWithArguments
        return limit.isPassed(by: count) ? limit : nil
    }
}
