import DuskIndex
import DuskModel

/// What one audit of an app leaves for the next, which then works out only what an edit can have changed.
///
/// The findings are the same with any memory or none. One audit uses it at a time.
package final class AnalysisMemory: Packable, @unchecked Sendable {
    private(set) var outlines: OutlineMemory = OutlineMemory()
    /// By the job's key.
    var records: [HashKey: JobRecord] = [:]

    /// How many jobs the last audit ran, because it could not recall them.
    package internal(set) var jobsRun: Int = 0
    /// Whether the last audit added anything.
    var hasNews: Bool = false
    /// Called beside the end of an audit that has added anything.
    package var keep: (@Sendable (AnalysisMemory) -> Void)?
    /// The outlines are complete long before the records, so they are packed while the jobs run.
    private var packedOutlines: [UInt8]?

    package init() {}

    /// Call it whenever the outlines have been brought up to date.
    func packOutlines() {
        if outlines.hasNews { packedOutlines = keep == nil ? nil : outlines.packed() }
    }

    package func pack(into packer: inout Packer) {
        packer.add(raw: packedOutlines ?? outlines.packed())
        packer.add(raw: Array(records.keys))
        packer.add(Array(records.values))
    }

    package static func unpack(from input: inout Unpacker) throws -> AnalysisMemory {
        let (bytes, keys): ([UInt8], [HashKey]) = try (input.raw(), input.raw())
        let memory = AnalysisMemory()
        let (records, outlines) = Workers.both(stackMegabytes: 8) {
            Result { try input.next() as [JobRecord] }
        } and: {
            Result { memory.outlines = try OutlineMemory(packed: bytes[...]) }
        }
        try outlines.get()
        memory.records = Dictionary(zip(keys, try records.get())) { first, _ in first }
        memory.packedOutlines = bytes
        return memory
    }
}
