/// A name, place or declaration reduced to 64 bits. Unlike `Hasher` it is the same in every run.
///
/// It keys the analysis's busiest tables, so other modules may inline it.
@usableFromInline
package struct HashKey: Hashable, Sendable, BitwiseCopyable {
    @inlinable static var prime: UInt64 { 0x100_0000_01B3 }
    @inlinable static var goldenRatio: UInt64 { 0x9E37_79B9_7F4A_7C15 }

    @usableFromInline package let bits: UInt64

    @inlinable package init(bits: UInt64) { self.bits = bits }
    @inlinable package init(number: Int) { bits = UInt64(truncatingIfNeeded: number) }

    /// Holds only while the object lives.
    @inlinable package init(addressOf object: AnyObject) { bits = UInt64(UInt(bitPattern: ObjectIdentifier(object))) }

    /// FNV-1a, for keys that users keep. Its values must not change.
    package init(lasting text: String, seed: Int = 0) {
        let basis: UInt64 = 0xCBF2_9CE4_8422_2325 ^ UInt64(truncatingIfNeeded: seed) &* Self.goldenRatio
        bits = text.utf8.reduce(basis) { ($0 ^ UInt64($1)) &* Self.prime }
    }

    @usableFromInline package init(_ text: String, seed: Int) {
        var text: String = text
        self = text.withUTF8 { HashKey(UnsafeRawBufferPointer($0), seed: seed) }
    }

    @inlinable package init(_ text: String) { self.init(text, seed: 0) }

    /// The same as that of the string with these bytes.
    @inlinable package init(bytes: some Sequence<UInt8>) {
        self =
            bytes.withContiguousStorageIfAvailable { HashKey(UnsafeRawBufferPointer($0), seed: 0) }
            ?? Array(bytes).withUnsafeBytes { HashKey($0, seed: 0) }
    }

    /// Takes eight bytes at a step. The last step overlaps the one before it.
    @usableFromInline init(_ bytes: UnsafeRawBufferPointer, seed: Int) {
        func mixing(_ word: UInt64, into state: UInt64) -> UInt64 {
            let (high, low): (UInt64, UInt64) = (state ^ word).multipliedFullWidth(by: Self.goldenRatio)
            return high ^ low
        }
        let count: Int = bytes.count
        var state: UInt64 = mixing(UInt64(truncatingIfNeeded: seed), into: Self.prime &* UInt64(count + 1))
        for offset in stride(from: 0, to: count - 8, by: 8) {
            state = mixing(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self), into: state)
        }
        let last: UInt64 =
            if count >= 8 {
                bytes.loadUnaligned(fromByteOffset: count - 8, as: UInt64.self)
            } else if count >= 4 {
                UInt64(bytes.loadUnaligned(as: UInt32.self)) << 32
                    | UInt64(bytes.loadUnaligned(fromByteOffset: count - 4, as: UInt32.self))
            } else {
                bytes.reduce(0) { $0 << 8 | UInt64($1) }
            }
        bits = mixing(last, into: state)
    }

    package init(_ place: Location?) {
        self = place.map { HashKey($0.path).and($0.range.start).and($0.range.end) } ?? HashKey(bits: 0)
    }

    package init(contentOf value: some Packable) { self.init(bytes: value.packed()) }

    @inlinable package var number: Int { Int(truncatingIfNeeded: bits) }

    /// A key for both, in this order.
    @inlinable package func and(_ other: HashKey) -> HashKey {
        let first: UInt64 = (bits ^ bits >> 32) &* Self.goldenRatio &+ other.bits
        let second: UInt64 = (first ^ first >> 30) &* 0xBF58_476D_1CE4_E5B9
        let third: UInt64 = (second ^ second >> 27) &* 0x94D0_49BB_1331_11EB
        return HashKey(bits: third ^ third >> 31)
    }

    @inlinable package func and(_ number: some BinaryInteger) -> HashKey {
        and(HashKey(bits: UInt64(truncatingIfNeeded: number)))
    }

    package func and(_ flag: Bool) -> HashKey { and(flag ? 1 : 0) }
    package func and(_ text: String) -> HashKey { and(HashKey(text)) }

    /// A quicker `and` for a range of the file that this key stands for.
    package func number(at range: ByteRange) -> Int { number ^ (range.start << 24 &+ range.end) &* Int(Self.prime) }

    @inlinable package static func == (left: HashKey, right: HashKey) -> Bool { left.bits == right.bits }
    @inlinable package func hash(into hasher: inout Hasher) { hasher.combine(bits) }

    // It is a hash already. `Hasher` would cost more than the lookup.
    @inlinable package func _rawHashValue(seed: Int) -> Int {
        Int(truncatingIfNeeded: ((bits ^ UInt64(truncatingIfNeeded: seed)) &* Self.goldenRatio) >> 32)
    }
}

extension HashKey: Packable {
    package func pack(into packer: inout Packer) { packer.add(bits) }
    package static func unpack(from input: inout Unpacker) throws -> Self { try Self(bits: input.next()) }
}
