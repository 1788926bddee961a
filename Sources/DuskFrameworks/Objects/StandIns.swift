import DuskIndex
import DuskKnowledge
import DuskMachine
import DuskModel

/// The objects that stand for views which come from code that dusk does not see.
struct StandIns: StagePart {
    unowned(unsafe) let stage: Stage

    /// What an unknown value can be taken for, given its type: a view or the current traits.
    func value(for unknown: Unknown, at site: Site) -> Value? {
        if let existing = stage.standIns[unknown.key] { return Value(.object(existing)) }
        guard let type = unknown.type else { return nil }
        if Vocabulary.traitTypes.contains(type.name) && !unknown.name.hasPrefix("previous") {
            return Value(.traits(nil))
        }
        return type.isView ? Value(.object(standIn(for: unknown, of: type, at: site))) : nil
    }

    /// The object that takes an assignment to a property of an unknown value, if that can matter.
    func standIn(for unknown: Unknown, setting property: String, at site: Site) -> Instance? {
        if let known = machine.concrete(unknown, at: site) { return known.only?.instance }
        let matters: Bool =
            PaintProperties.role(of: property, in: nil) != nil || PaintProperties.attributedText[property] != nil
            || property == "overrideUserInterfaceStyle" || property == "appearance"
        if property == "contentConfiguration" {
            return standIn(for: unknown, of: types.frameworkType("UICollectionViewListCell"), at: site)
        }
        guard matters, unknown.type?.declared == nil else { return nil }
        let part: (uiKit: String, appKit: String)? = ViewClass.parts[
            unknown.name == "keyWindow" ? "window" : unknown.name]
        let name: String = part.map { isMac ? $0.appKit : $0.uiKit } ?? unknown.type?.name ?? ""
        return standIn(for: unknown, of: types.frameworkType(name), at: site)
    }

    private func standIn(for unknown: Unknown, of type: ResolvedType, at site: Site) -> Instance {
        let kind: Element.Kind? = type.viewClass?.kind
        // A delegate method's table is the screen's table, and a dequeued cell is its prototype.
        let isFindable: Bool = Guess.sameView.applies(
            if: kind == .list || kind == .cell && type.declared != nil || kind == .controller)
        let found: Instance? = stage.instances.first {
            isFindable && $0.type.ancestry.contains(type.name)
                && (kind == .list || $0.type === type && type.declared != nil)
        }
        let isOwnView: Bool =
            type.declared != nil && kind != .controller && machine.canCreate(type)
            && (kind == .cell || isRarelyCreated(type))
        if let found {
            stage.standIns[unknown.key] = found
            return found
        }
        return machine.under(.always) {
            let instance: Instance = machine.makeInstance(
                of: type, at: site.location, isOwnView ? .standalone : .borrowed)
            stage.standIns[unknown.key] = instance
            instance.name = unknown.name.isPlainName ? unknown.name : nil
            if kind != .cell && !ledger.isSubject(type) {
                stage.allowances.grant(Limit.standInSteps.count, to: instance)
            }
            if isOwnView { machine.enter(Pass(.setup)) { stage.lifecycle.initializeStandalone(instance) } }
            return instance
        }
    }

    /// A class that is known well enough need not be created again for each reference to one.
    private func isRarelyCreated(_ type: ResolvedType) -> Bool {
        !stage.lifecycle.isExhausted(type)
            && !Limit.standInCount.isReached(
                by: type.declared.flatMap { ledger.instantiations[ObjectIdentifier($0)] } ?? 0)
    }
}

extension Unknown {
    /// `NSApp`, whose appearance every window inherits.
    static var application: Unknown { Unknown(id: 1, name: "window") }
}
