import DuskIndex
import DuskModel

/// An object or struct that the evaluated code created or was handed.
package final class Instance {
    /// How dusk came by it.
    package enum Provenance {
        /// Code or a storyboard that dusk followed created it, so what is not set has its default.
        case created
        /// Dusk created it to see what its class does; its real owner may set more.
        case standalone
        /// It exists elsewhere: only what is done to it here is known.
        case borrowed
    }

    /// One assignment to a property that the frameworks own. It is a class because histories are copied often.
    package final class Write {
        package let value: Value
        package let when: Circumstance
        package let location: Location
        package let pass: Pass
        /// It is on a path that runs again after the appearance changes.
        package let isRefresh: Bool
        package let hasOwnAppearance: Bool
        /// It stands behind a flag or a test for nil that its own pass turns, so it does not run again.
        package var runsOnce: Bool { guards.contains(where: pass.latches.contains) }
        /// The decisions that led to it.
        package let guards: [Choice]
        /// Later writes have greater numbers.
        package let order: Int
        /// The first call on the way to it that led from one file into another.
        package let caller: Site?

        package init(
            value: Value, when: Circumstance, location: Location, pass: Pass, isRefresh: Bool, guards: [Choice],
            order: Int, caller: Site?
        ) {
            (self.guards, self.order, self.caller) = (guards, order, caller)
            (self.value, self.when, self.location, self.pass, self.isRefresh) = (value, when, location, pass, isRefresh)
            hasOwnAppearance = pass.hasOwnAppearance || !pass.isRefresh
        }
    }

    /// A property, for one control state.
    package struct Key: Hashable {
        package let property: String
        package var state: String?

        package init(property: String, state: String? = nil) { (self.property, self.state) = (property, state) }
    }

    /// A method, on or off a refresh path.
    struct Run: Hashable {
        let member: ObjectIdentifier
        let isRefresh: Bool
    }

    package let id: Int
    package let type: ResolvedType
    package let location: Location
    package let birth: Circumstance
    /// The pass that created it.
    package let pass: Pass
    /// The code that created it stopped early, although its pass went on.
    package var isHalfMade: Bool = false
    package var provenance: Provenance
    package var name: String?
    /// It lives in a static property, so any code may change it.
    var isShared: Bool = false
    /// It is one of the app's themes, whose colors stay as they were made.
    var isTheme: Bool = false
    /// The values that the views around a SwiftUI view have put into its environment.
    package var environment: [String: Value] = [:]
    @exclusivity(unchecked) package var slots: Slots = Slots()
    @exclusivity(unchecked) package private(set) var writes: [(key: Key, history: [Write])] = []
    /// The views and layers that the framework creates for it.
    package var parts: [String: Instance] = [:]
    package private(set) weak var parent: Instance?
    package private(set) var children: [Instance] = []
    /// The view or controller in whose property it is kept.
    package weak var holder: Instance?
    /// The object whose navigation controller, bar or other framework part it is.
    package weak var partOf: Instance?
    package var interface: InterfaceObject?
    /// It has code of its own that dusk did not run, such as a class whose source is not in the app.
    package var hasForeignCode: Bool = false
    /// False when it was put under its holder for want of the code that places it.
    package var isPlaced: Bool = true
    /// True for a cell that was put into the first list for the same reason.
    package var isInLikelyList: Bool = false
    /// It needs no scene of its own: it is an element of a SwiftUI scene, or was discarded.
    package var isBuilt: Bool = false
    /// The runs of an attributed string, or the strings that a view draws itself.
    package var runs: [TextRun] = []
    /// The app's methods that have run on it.
    package var executed: Set<HashKey> = []
    /// The app's methods that should have run on it, but that the budget did not see through.
    package private(set) var unfinished: [Member] = []
    var runCounts: [Run: Int] = [:]
    /// Methods that it registered to run on a change of appearance.
    package var refreshSelectors: Set<String> = []

    init(id: Int, type: ResolvedType, location: Location, birth: Circumstance, pass: Pass, provenance: Provenance) {
        self.id = id
        self.type = type
        self.location = location
        self.birth = birth
        self.pass = pass
        self.provenance = provenance
    }

    /// Whether its creator got to do all that it would have done with it.
    package var isFullyMade: Bool { !isHalfMade && !pass.ranOutOfBudget }
    package var kind: Element.Kind? { type.viewClass?.kind }
    package var isView: Bool { type.isView }
    package var isText: Bool { type.isText }

    package func history(of property: String) -> [Write] {
        writes.indices.first { writes[$0].key.property.isSpelled(property) && writes[$0].key.state == nil }
            .map { writes[$0].history } ?? []
    }

    package func record(_ write: Write, for key: Key) {
        if let index = writes.indices.first(where: {
            writes[$0].key.property.isSpelled(key.property) && writes[$0].key == key
        }) {
            writes[index].history.append(write)
        } else {
            writes.append((key, [write]))
        }
    }

    func letGo() { (slots, writes, parts, children, runs, environment) = (Slots(), [], [:], [], [], [:]) }

    package func leaveUnfinished(_ member: Member) { if unfinished.last !== member { unfinished.append(member) } }

    /// Remembers that it keeps the views in a value, for the case that nothing is seen placing them.
    package func hold(_ value: Value, as name: String) {
        for case .object(let held) in value.options.lazy.map(\.atom)
        where held.isView && held.holder == nil && held !== self {
            (held.name, held.holder) = (name, self)
        }
    }

    /// Takes a child off the screen for good.
    package func discard(_ child: Instance) {
        children.removeAll { $0 === child }
        (child.parent, child.isBuilt) = (nil, true)
    }

    package func adopt(_ child: Instance, atBack: Bool = false) {
        guard child.parent !== self, !sequence(first: self, next: \.parent).contains(where: { $0 === child }) else {
            return
        }
        child.parent?.children.removeAll { $0 === child }
        child.parent = self
        children.insert(child, at: atBack ? 0 : children.count)
    }
}

extension Value {
    /// Names the objects that no view keeps after the variable that holds them.
    func nameViews(_ name: String) {
        for option in options where option.atom.instance?.holder == nil { option.atom.instance?.name = name }
    }
}
