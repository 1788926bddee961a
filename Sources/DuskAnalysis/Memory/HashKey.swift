import DuskModel

/// A name, place or declaration reduced to 64 bits that are the same in every run.
struct HashKey: Hashable, Sendable, BitwiseCopyable {
    let bits: UInt64

    init(bits: UInt64) { self.bits = bits }

    init(bytes: some Sequence<UInt8>) {
        bits = bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }

    init(_ text: String) {
        var text: String = text
        self = text.withUTF8 { HashKey(bytes: $0) }
    }

    init(_ place: Location?) {
        self = place.map { HashKey($0.path).and($0.range.start).and($0.range.end) } ?? HashKey(bits: 0)
    }

    init(contentOf value: some Packable) { self.init(bytes: value.packed()) }

    /// A key for both, in this order.
    func and(_ other: HashKey) -> HashKey {
        let first: UInt64 = (bits ^ bits >> 32) &* 0x9E37_79B9_7F4A_7C15 &+ other.bits
        let second: UInt64 = (first ^ first >> 30) &* 0xBF58_476D_1CE4_E5B9
        let third: UInt64 = (second ^ second >> 27) &* 0x94D0_49BB_1331_11EB
        return HashKey(bits: third ^ third >> 31)
    }

    func and(_ number: some BinaryInteger) -> HashKey { and(HashKey(bits: UInt64(truncatingIfNeeded: number))) }
    func and(_ flag: Bool) -> HashKey { and(flag ? 1 : 0) }
    func and(_ text: String) -> HashKey { and(HashKey(text)) }

    // It is a hash already. `Hasher` would cost more than the lookup.
    func _rawHashValue(seed: Int) -> Int {
        Int(truncatingIfNeeded: ((bits ^ UInt64(truncatingIfNeeded: seed)) &* 0x9E37_79B9_7F4A_7C15) >> 32)
    }
}

extension HashKey: Packable {
    func pack(into packer: inout Packer) { packer.add(bits) }

    static func unpack(from input: inout Unpacker) throws -> Self { try Self(bits: input.next()) }
}
