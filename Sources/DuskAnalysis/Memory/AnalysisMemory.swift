import DuskModel

/// What one audit of an app leaves for the next, which then works out only what an edit can have changed.
///
/// The findings are the same with any memory or none. One audit uses it at a time.
package final class AnalysisMemory: Packable, @unchecked Sendable {
    /// By the stamp of the file's content.
    var sources: [HashKey: SourceOutline] = [:]
    var interfaces: [HashKey: InterfaceOutline] = [:]
    /// By the job's key.
    var records: [HashKey: JobRecord] = [:]

    /// How many jobs the last audit ran, because it could not recall them.
    package internal(set) var jobsRun: Int = 0
    /// Whether the last audit added anything.
    var hasNews: Bool = false
    /// Called beside the end of an audit that has added anything.
    package var keep: @Sendable (AnalysisMemory) -> Void = { _ in }

    package init() {}

    package func pack(into packer: inout Packer) {
        packer.add(raw: Array(sources.keys))
        packer.add(raw: Array(interfaces.keys))
        packer.add(raw: Array(records.keys))
        packer.add(Array(sources.values), Array(interfaces.values), Array(records.values))
    }

    package static func unpack(from input: inout Unpacker) throws -> AnalysisMemory {
        let keys: ([HashKey], [HashKey], [HashKey]) = try (input.raw(), input.raw(), input.raw())
        let memory: AnalysisMemory = AnalysisMemory()
        memory.sources = Dictionary(zip(keys.0, try input.next() as [SourceOutline])) { first, _ in first }
        memory.interfaces = Dictionary(zip(keys.1, try input.next() as [InterfaceOutline])) { first, _ in first }
        memory.records = Dictionary(zip(keys.2, try input.next() as [JobRecord])) { first, _ in first }
        return memory
    }

    /// The outline of each file: recalled, or else made. Those of other files are forgotten.
    func outlines<Facts, Outline: Sendable>(
        of files: [FactsByPath<Facts>.File], in shelf: ReferenceWritableKeyPath<AnalysisMemory, [HashKey: Outline]>,
        make: @escaping @Sendable (Facts) -> Outline
    ) -> [Outline] {
        let known: [HashKey: Outline] = self[keyPath: shelf]
        let keys: [HashKey] = files.map { HashKey(bits: $0.stamp) }
        let missing: [FactsByPath<Facts>.File] = zip(files, keys).filter { known[$1] == nil }.map(\.0)
        var made: ArraySlice<Outline> = Workers.map(missing, stackMegabytes: 64) { make($0.facts) }[...]
        let outlines: [Outline] = keys.map { known[$0] ?? made.removeFirst() }
        self[keyPath: shelf] = Dictionary(zip(keys, outlines)) { first, _ in first }
        hasNews = hasNews || !missing.isEmpty
        return outlines
    }
}
