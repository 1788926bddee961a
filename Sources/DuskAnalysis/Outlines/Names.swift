/// The names that a piece of code uses in one way.
struct Names {
    let keys: ArraySlice<HashKey>

    func contains(_ name: String) -> Bool { keys.contains(HashKey(name)) }
    func isDisjoint(with names: some Sequence<String>) -> Bool { !names.contains(where: contains) }
    func isSuperset(of names: [String]) -> Bool { names.allSatisfy(contains) }
}
