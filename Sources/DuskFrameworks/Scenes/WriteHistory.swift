import DuskKnowledge
import DuskMachine
import DuskModel

extension [Instance.Write] {
    /// What a property may end up as.
    ///
    /// Within one pass the last write wins. Code replaces Interface Builder, and a method that always assigns the
    /// property replaces its initial value. Different methods may run in any order, so each one's result counts.
    package var outcome: Value {
        if count == 1, self[0].when.isAlways { return self[0].value }
        var setup = Value()
        var interface = Value()
        var later: [(pass: Pass, value: Value)] = []
        for write in self {
            switch write.pass.phase {
            case .interface: interface = interface.replaced(by: write.value, when: write.when)
            case .setup: setup = setup.replaced(by: write.value, when: write.when)
            case .update, .event:
                if later.last?.pass !== write.pass { later.append((write.pass, Value())) }
                later[later.count - 1].value = later[later.count - 1].value.replaced(by: write.value, when: write.when)
            }
        }
        let updates: [Instance.Write] = filter {
            $0.pass.phase == .update && !$0.isRefresh || $0.pass.phase == .update && $0.when.choices.isEmpty
        }
        let isReplaced: Bool = later.contains { $0.pass.phase == .update && $0.value.coversEveryCase }
        var result: Value = isReplaced ? Value() : setup
        for entry in later { result.add(entry.value) }
        let byCode: AppearanceSet = (updates + filter { $0.pass.phase == .setup }).reduce([]) {
            $0.union($1.when.appearances)
        }
        result.add(interface.restricted(to: Circumstance(AppearanceSet.all.subtracting(byCode))))
        return result
    }

    /// Whether the property is assigned again after the appearance changes, in a way that picks the change up.
    func isRefreshed(onMac: Bool) -> Bool {
        contains { write in

            let resolvesWrongly: Bool =
                onMac && !write.hasOwnAppearance
                && write.value.contains { $0.shade?.frozenAt != nil && $0.shade?.adapts == true }
            return write.isRefresh && !write.runsOnce && !resolvesWrongly
        }
    }
}

extension Value {
    /// Whether some option holds in every circumstance.
    fileprivate var coversEveryCase: Bool {
        var open: [Circumstance] = [.always]
        for option in options where !Limit.assignmentGaps.isReached(by: open.count) {
            open = open.flatMap { $0.subtracting(option.when) }
        }
        return open.isEmpty
    }
}
