import DuskIndex
import DuskKnowledge
import DuskModel

/// Remembers which functions have never drawn or returned anything, so that evaluation stops running them.
package final class CallHistory {
    /// Rises whenever evaluation paints, places or keeps something.
    package private(set) var effects: Int = 0
    private var emptyRuns: [HashKey: Int] = [:]
    private var yieldingPaint: Set<HashKey> = []
    private var fruitlessSteps: [HashKey: Int] = [:]
    private var steps: [HashKey: Int] = [:]
    private var runs: [HashKey: Int] = [:]

    package func noteEffect() { effects += 1 }

    /// Whether running a function again with arguments that tell no more would be wasted.
    func keepsComingUpEmpty(_ member: Member, given arguments: [ArgumentValue]) -> Bool {
        Limit.emptyRuns.isReached(by: emptyRuns[HashKey(addressOf: member)] ?? 0)
            && Self.tellNothing(arguments, to: member)
    }

    /// Counts a run of a function outside a view. Returns the limit that it has passed, if any.
    func countRun(of member: Member, given arguments: [ArgumentValue]) -> Limit? {
        guard Limit.trivialSize.isPassed(by: member.size) else { return nil }
        let isPlain: Bool =
            !yieldingPaint.contains(HashKey(addressOf: member))
            && !arguments.contains { $0.value.contains(where: \.mayShow) }
        guard isPlain || Self.tellNothing(arguments, to: member) && member.owner?.kind == .classType else { return nil }
        if Limit.uninformedSteps.isPassed(by: steps[HashKey(addressOf: member)] ?? 0) { return .uninformedSteps }
        runs[HashKey(addressOf: member), default: 0] += 1
        let limit: Limit = isPlain ? .plainRuns : .uninformedRuns
        return limit.isPassed(by: runs[HashKey(addressOf: member)] ?? 0) ? limit : nil
    }

    package func note(_ result: Value, of member: Member, given arguments: [ArgumentValue], effectsBefore: Int) {
        let hadEffect: Bool = effects != effectsBefore
        if Limit.trivialSize.isPassed(by: member.size)
            && (hadEffect || result.dependsOnStyle || result.contains(where: \.mayShow))
        {
            yieldingPaint.insert(HashKey(addressOf: member))
        }
        // An answer about the appearance is always worth having.
        if hadEffect || result.dependsOnStyle || result.contains(where: { !$0.isUnknown && !$0.isNull && !$0.isFlag }) {
            emptyRuns[HashKey(addressOf: member)] = .min
        } else if Self.tellNothing(arguments, to: member)
            && (result.isEmpty || result.options.count > 1 || result.only?.isUnknown == true)
        {
            emptyRuns[HashKey(addressOf: member), default: 0] += 1
        }
    }

    /// Adds up what the runs of a function cost, and apart those that neither paint nor give anything to work with.
    func note(_ steps: Int, of member: Member, for result: Value, effectsBefore: Int) {
        guard Limit.trivialSize.isPassed(by: steps) else { return }
        self.steps[HashKey(addressOf: member), default: 0] += steps
        let isFruitful: Bool =
            effects != effectsBefore || result.dependsOnStyle || result.contains(where: \.isOrHoldsPaint)
            || result.only?.isScalar == true
        if !isFruitful {
            fruitlessSteps[HashKey(addressOf: member), default: 0] += steps
        }
    }

    func isCostly(_ member: Member) -> Bool { Limit.repeatedSteps.isPassed(by: steps[HashKey(addressOf: member)] ?? 0) }

    func hasWastedSteps(on member: Member) -> Bool {
        Limit.fruitlessSteps.isPassed(by: fruitlessSteps[HashKey(addressOf: member)] ?? 0)
    }

    private static func tellNothing(_ arguments: [ArgumentValue], to member: Member) -> Bool {
        member.resultType?.name.hasSuffix("Color") != true && member.owner?.kind != .enumType
            && member.owner?.kind != .structType
            && arguments.allSatisfy { argument in
                !argument.value.contains {
                    !$0.isUnknown && !$0.isNull && ($0.instance?.provenance ?? .created) == .created
                        && !($0.isScalar && !member.touchesInterface && member.resultType == nil)
                }
            }
    }
}

extension Atom {
    /// Whether it can be drawn, or may hold something that can.
    fileprivate var mayShow: Bool {
        switch self {
        case .color, .image, .view, .function, .traits, .dictionary, .array, .tuple: true
        case .object(let instance):
            instance.isView || instance.isText || instance.type.declared != nil && instance.provenance == .created
        default: false
        }
    }
    fileprivate var isOrHoldsPaint: Bool {
        switch self {
        case .color, .image, .view, .function, .traits: true
        case .array(let items): items.first?.contains(where: \.isOrHoldsPaint) == true
        case .dictionary(let entries): entries.contains { $0.value.contains(where: \.isDrawn) }
        case .tuple(let items): items.contains { $0.value.contains { $0.isDrawn } || $0.value.only?.isScalar == true }
        case .object(let instance):
            instance.isView || instance.isText || instance.type.isSwiftUIView
                || instance.type.declared?.kind == .structType || Words.themeWords.occur(in: instance.type.name)
                || instance.slots.all.contains { $0.variable.value.contains(where: \.isDrawn) }
        default: false
        }
    }

    fileprivate var isFlag: Bool { if case .bool = self { true } else { false } }
}
