import DuskModel

/// Findings that are already known, described so that they are recognized after the code around them has changed.
package struct Baseline: Sendable {
    /// What became of a baseline's findings.
    struct Comparison {
        /// The fingerprints of the findings that it knows.
        var known: Set<String> = []
        /// How many of its entries have no finding any more, in the files that were checked.
        var gone: Int = 0
    }

    /// What a finding and an entry may share, strongest evidence first. Each entry stands for one finding.
    private static let likenesses: [@Sendable (Entry) -> [String]] = [
        { [$0.code, $0.message, $0.preceding] }, { [$0.code, $0.message] }, { [$0.subject, $0.preceding] },
        { [$0.code, $0.subject] }, { [$0.message] }, { [$0.code, $0.preceding] }, { [$0.subject] },
    ]

    let entries: [Entry]

    package var count: Int { entries.count }

    init(entries: [Entry]) { self.entries = entries }

    package init(of findings: [Finding], in fileSystem: any FileSystem) throws(ReadFailure) {
        entries = try Entry.all(for: findings, in: fileSystem)
    }

    /// With what an earlier baseline knows of the files that still exist and were not checked.
    package func keeping(from earlier: Baseline, outside app: App, in fileSystem: any FileSystem) -> Baseline {
        Baseline(
            entries: entries
                + earlier.entries.filter { !app.scope.contains($0.path) && fileSystem.type(at: $0.path) != nil })
    }

    /// `isChecked` tells whether a file's findings, by its absolute path, would be among `findings`.
    func compare(with findings: [Finding], in fileSystem: any FileSystem, isChecked: (String) -> Bool)
        throws(ReadFailure) -> Comparison
    {
        var new: [(Finding, Entry)] = Array(zip(findings, try Entry.all(for: findings, in: fileSystem)))
        var open: [Entry] = entries.filter { isChecked($0.path) || fileSystem.type(at: $0.path) == nil }
        var comparison = Comparison()
        func pair(by likeness: (Entry) -> [String]) {
            guard !new.isEmpty else { return }
            var waiting: [[String]: [Entry]] = Dictionary(grouping: open) { [$0.rule] + likeness($0) }
            // Only where an entry is chosen does their order matter, and a large baseline is slow to sort.
            for key in Set(new.map { [$1.rule] + likeness($1) }) { waiting[key]?.sort() }
            new = new.filter { finding, entry in
                let key: [String] = [entry.rule] + likeness(entry)
                guard
                    let index = waiting[key]?.firstIndex(where: { $0.severity == entry.severity })
                        ?? waiting[key]?.firstIndex(where: { $0.covers(entry) })
                else { return true }
                waiting[key]?.remove(at: index)
                comparison.known.insert(finding.fingerprint)
                return false
            }
            open = Array(waiting.values.joined())
        }
        for likeness in Self.likenesses { pair { [$0.path] + likeness($0) } }
        // The code has moved to another file.
        pair { [$0.code, $0.message] }
        pair { [$0.path.fileName, $0.code, $0.subject] }

        var moved: Set<Entry> = []
        for (finding, entries) in try Self.entries(among: open, atPlacesRelatedTo: new.map(\.0), in: fileSystem) {
            comparison.known.insert(finding.fingerprint)
            moved.formUnion(entries)
        }

        // When a constant loses uses, its one finding turns into one for each use that is left.
        var split: Set<Entry> = []
        for (finding, _) in new where finding.severity != .note {
            for definition in finding.related where definition.role == .definition {
                let path: String = fileSystem.absolute(definition.location.path)
                for entry in open
                where entry.path == path && entry.subject == definition.name && entry.severity >= finding.severity {
                    split.insert(entry)
                    comparison.known.insert(finding.fingerprint)
                }
            }
        }
        comparison.gone = open.count { !split.contains($0) && !moved.contains($0) }
        return comparison
    }

    /// Another release may blame another of the places that make up a fault.
    private static func entries(
        among open: [Entry], atPlacesRelatedTo findings: [Finding], in fileSystem: any FileSystem
    ) throws(ReadFailure) -> [(Finding, [Entry])] {
        let place: (Entry) -> [String] = { [$0.path, $0.rule, $0.code, $0.preceding] }
        let waiting: [[String]: [Entry]] = Dictionary(grouping: open, by: place)
        let paths: Set<String> = Set(open.map(\.path))
        let moved: [Finding] = findings.flatMap { finding in
            finding.related.filter { paths.contains(fileSystem.absolute($0.location.path)) }.map { related in
                var moved: Finding = finding
                moved.location = related.location
                return moved
            }
        }.sorted { $0.location.path < $1.location.path }
        return zip(moved, try Entry.all(for: moved, in: fileSystem)).compactMap { finding, entry in
            let known: [Entry] = waiting[place(entry)]?.filter { $0.covers(entry) } ?? []
            return known.isEmpty ? nil : (finding, known)
        }
    }
}
