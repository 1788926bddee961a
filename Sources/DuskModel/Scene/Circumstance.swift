/// A decision that the app makes at run time, narrowed to some of its outcomes.
@usableFromInline
package struct Choice: Hashable, Sendable {
    /// What the decision is about, as far as its name tells.
    package enum Subject: Hashable, Sendable {
        case state, selection, availability, theme
        /// A kind of selection that lasts only while a finger or the pointer is there.
        case press
    }

    /// The outcome of a flag that is set.
    package static let truth: UInt64 = 1

    /// That a widget is drawn for a tinted or clear Home Screen.
    package static let accented: Choice = Choice(key: -1, outcomes: truth, subject: .state)

    /// Equal for decisions on the same value.
    package let key: Int
    /// One bit for each outcome that is still possible.
    package var outcomes: UInt64
    package let subject: Subject

    package init(key: Int, outcomes: UInt64, subject: Subject) {
        self.key = key
        self.outcomes = outcomes
        self.subject = subject
    }

    package var negated: Choice { Choice(key: key, outcomes: ~outcomes, subject: subject) }
}

/// When something holds: in these appearances, after these run-time decisions.
@usableFromInline
package struct Circumstance: Hashable, Sendable {
    @usableFromInline package var appearances: AppearanceSet
    /// Sorted by key.
    @usableFromInline package private(set) var choices: [Choice]

    package init(_ appearances: AppearanceSet = .all, choice: Choice? = nil) {
        self.appearances = appearances
        choices = choice.map { [$0] } ?? []
    }

    @inlinable init(appearances: AppearanceSet, choices: [Choice]) {
        (self.appearances, self.choices) = (appearances, choices)
    }

    @inlinable package static var always: Circumstance { Circumstance(appearances: .all, choices: []) }

    @inlinable package var isAlways: Bool { appearances == .all && choices.isEmpty }

    package func depends(on subject: Choice.Subject) -> Bool {
        choices.contains { $0.subject == subject || $0.subject == .press && subject == .selection }
    }

    /// Whether it holds only while something is pressed.
    package var isMomentary: Bool { choices.contains { $0.subject == .press && $0.outcomes == Choice.truth } }

    /// Both together, or nil when they exclude each other.
    package func and(_ other: Circumstance) -> Circumstance? {
        var both = Circumstance(appearances.intersection(other.appearances))
        if both.appearances.isEmpty { return nil }
        if choices.isEmpty || other.choices.isEmpty {
            both.choices = choices.isEmpty ? other.choices : choices
            return both
        }
        var (conflicts, addsNews) = (false, false)
        other.pairChoices(with: self) { theirs, mine in
            conflicts = conflicts || mine != nil && theirs.outcomes & (mine ?? 0) == 0
            addsNews = addsNews || mine.map { $0 & ~theirs.outcomes != 0 } ?? true
        }
        if conflicts { return nil }
        both.choices = addsNews ? Self.merging(choices, other.choices) : choices
        return both
    }

    /// Whether both can hold together.
    package func overlaps(_ other: Circumstance) -> Bool {
        !appearances.isDisjoint(with: other.appearances) && agrees(with: other)
    }

    /// Whether the run-time decisions of both can be made together, whatever the appearance.
    package func agrees(with other: Circumstance) -> Bool {
        var agrees = true
        pairChoices(with: other) { mine, theirs in if let theirs, mine.outcomes & theirs == 0 { agrees = false } }
        return agrees
    }

    /// The narrowest circumstance that includes both. It may include more.
    package func hull(_ other: Circumstance) -> Circumstance {
        var either = Circumstance(appearances.union(other.appearances))
        pairChoices(with: other) { mine, theirs in
            let outcomes: UInt64 = mine.outcomes | (theirs ?? .max)
            if outcomes == .max { return }
            if either.choices.isEmpty { either.choices.reserveCapacity(choices.count) }
            either.choices.append(Choice(key: mine.key, outcomes: outcomes, subject: mine.subject))
        }
        return either
    }

    /// What is left of this one outside `other`, in pieces that do not overlap.
    package func subtracting(_ other: Circumstance) -> [Circumstance] {
        guard overlaps(other) else { return [self] }
        var (pieces, rest): ([Circumstance], Circumstance) = ([], self)
        if let elsewhere = and(Circumstance(AppearanceSet.all.subtracting(other.appearances))) {
            pieces.append(elsewhere)
        }
        rest.appearances.formIntersection(other.appearances)
        other.pairChoices(with: self) { theirs, mine in
            if let mine, mine & ~theirs.outcomes == 0 { return }
            var piece = rest
            piece.narrow(to: theirs.negated)
            pieces.append(piece)
            rest.narrow(to: theirs)
        }
        return pieces
    }

    /// This one without what `known` already says.
    package func given(_ known: Circumstance) -> Circumstance {
        let rest: AppearanceSet = known.appearances.isSubset(of: appearances) ? .all : appearances
        var count = 0
        pairChoices(with: known) { mine, known in if (known ?? .max) & ~mine.outcomes != 0 { count += 1 } }
        if count == choices.count { return Circumstance(appearances: rest, choices: choices) }
        var news = Circumstance(rest)
        if count > 0 { news.choices.reserveCapacity(count) }
        pairChoices(with: known) { mine, known in if (known ?? .max) & ~mine.outcomes != 0 { news.choices.append(mine) }
        }
        return news
    }

    /// The same, with decisions that excuse nothing by what they are about.
    package var plain: Circumstance {
        var result: Circumstance = self
        result.choices = choices.map { Choice(key: $0.key, outcomes: $0.outcomes, subject: .state) }
        return result
    }

    /// The same decisions in every appearance.
    package var inAnyAppearance: Circumstance {
        var result: Circumstance = self
        result.appearances = .all
        return result
    }

    private mutating func narrow(to choice: Choice) {
        let index: Int = choices.firstIndex { $0.key >= choice.key } ?? choices.count
        if index < choices.count && choices[index].key == choice.key {
            choices[index].outcomes &= choice.outcomes
        } else {
            choices.insert(choice, at: index)
        }
    }

    /// Visits each of its choices with the outcomes that `other` leaves for the same decision, if it makes that one.
    @inline(__always)
    private func pairChoices(with other: Circumstance, _ visit: (Choice, UInt64?) -> Void) {
        var next = 0
        for choice in choices {
            while next < other.choices.count && other.choices[next].key < choice.key { next += 1 }
            visit(
                choice,
                next < other.choices.count && other.choices[next].key == choice.key ? other.choices[next].outcomes : nil
            )
        }
    }

    private static func merging(_ left: [Choice], _ right: [Choice]) -> [Choice] {
        var (merged, next): ([Choice], Int) = ([], 0)
        merged.reserveCapacity(left.count + right.count)
        for var choice in left {
            while next < right.count && right[next].key <= choice.key {
                if right[next].key == choice.key {
                    choice.outcomes &= right[next].outcomes
                } else {
                    merged.append(right[next])
                }
                next += 1
            }
            merged.append(choice)
        }
        merged += right[next...]
        return merged
    }
}
