import DuskIndex
import DuskKnowledge
import DuskModel

/// A value from run time. Two with the same `id` are the same value, so tests of it go the same way.
package struct Unknown {
    package let id: Int
    package let name: String
    package var type: ResolvedType?
    /// The type of what it holds, if it is an array.
    package var element: ResolvedType?
    package var doubt: Doubt = .runtimeValue
    /// The limit that made it unknown.
    private(set) var limit: Limit?
    /// True for `Type.name` of a framework type, which may be a case of an enum.
    var isTypeMember: Bool = false

    package init(id: Int, name: String = "", doubt: Doubt = .runtimeValue) {
        self.id = id
        self.name = name
        self.doubt = doubt
    }

    package init(id: Int, pastLimit limit: Limit) {
        self.init(id: id, doubt: limit == .jobSteps ? .outOfBudget : .tooComplex)
        self.limit = limit
    }

    package var key: HashKey { HashKey(number: id) }

    package func child(_ name: String) -> Unknown {
        var child = Unknown(id: HashKey(name, seed: id).number, name: name, doubt: doubt)
        child.limit = limit
        return child
    }
}
