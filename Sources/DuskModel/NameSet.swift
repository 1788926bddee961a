/// Names to look one up in, sooner than a `Set<String>` would.
package struct NameSet: ExpressibleByArrayLiteral, Sendable {
    private let keys: Set<HashKey>

    package init(arrayLiteral names: String...) { keys = Set(names.map { HashKey($0) }) }

    package func contains(_ name: String) -> Bool { keys.contains(HashKey(name)) }
}
