extension Array {
    /// In the order of their first elements. A dictionary's order would settle ties differently in each run.
    package func groups<Key: Hashable>(by key: (Element) -> Key) -> [[Element]] {
        var positions: [Key: Int] = [:]
        var groups: [[Element]] = []
        for element in self {
            let key: Key = key(element)
            let position: Int = positions[key] ?? groups.count
            if position == groups.count {
                positions[key] = position
                groups.append([])
            }
            groups[position].append(element)
        }
        return groups
    }
}

extension Array where Element: Hashable {
    /// The first of each.
    package var distinct: [Element] {
        guard count > 1 else { return self }
        var seen = Set<Element>(minimumCapacity: count)
        return filter { seen.insert($0).inserted }
    }
}
