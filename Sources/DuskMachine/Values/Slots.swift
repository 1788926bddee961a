import DuskModel

/// The stored properties of an instance, by name.
package struct Slots {
    package typealias Entry = (name: String, variable: Variable)

    private var entries: [HashKey: Entry] = [:]

    package var all: Dictionary<HashKey, Entry>.Values { entries.values }

    package subscript(name: String) -> Variable? {
        get { entries[HashKey(name)]?.variable }
        set { entries[HashKey(name)] = newValue.map { (name, $0) } }
    }
}
