/// A 128-bit MurmurHash3, which is the same in every process, unlike `Hasher`.
///
/// It tells contents apart and finds damage. It is no defense against someone who can write to the cache.
struct Digest: Hashable, Sendable {
    static let byteCount: Int = 16
    private static let primes: (UInt64, UInt64) = (0x87C3_7B91_1142_53D5, 0x4CF5_AD43_2745_937F)

    private var low: UInt64
    private var high: UInt64

    /// Hashing can go on from an earlier digest.
    init(_ bytes: ArraySlice<UInt8>, after seed: Digest? = nil) {
        (low, high) = (seed?.low ?? 0, seed?.high ?? 0)
        let whole: Int = bytes.count - bytes.count % Self.byteCount
        bytes.withUnsafeBytes { buffer in
            for offset in stride(from: 0, to: whole, by: Self.byteCount) {
                let (first, second): (UInt64, UInt64) = Self.scrambled(buffer, at: offset)
                low = ((low ^ first).rotated(by: 27) &+ high) &* 5 &+ 0x52DC_E729
                high = ((high ^ second).rotated(by: 31) &+ low) &* 5 &+ 0x3849_5AB5
            }
        }
        var padded: (UInt64, UInt64) = (0, 0)
        let tail: (UInt64, UInt64) = withUnsafeMutableBytes(of: &padded) {
            $0.copyBytes(from: bytes.dropFirst(whole))
            return Self.scrambled(UnsafeRawBufferPointer($0), at: 0)
        }
        low ^= tail.0 ^ UInt64(bytes.count)
        high ^= tail.1 ^ UInt64(bytes.count)
        blend()
        (low, high) = (low.avalanched, high.avalanched)
        blend()
    }

    /// Half of it, which is enough to tell the versions of one app's files apart.
    var stamp: UInt64 { low }

    var bytes: [UInt8] { withUnsafeBytes(of: (low.bigEndian, high.bigEndian)) { Array($0) } }

    /// Thirty-two hexadecimal digits.
    var text: String {
        [low, high].map { String(repeating: "0", count: ($0 | 1).leadingZeroBitCount / 4) + String($0, radix: 16) }
            .joined()
    }

    private mutating func blend() {
        low &+= high
        high &+= low
    }

    private static func scrambled(_ buffer: UnsafeRawBufferPointer, at offset: Int) -> (UInt64, UInt64) {
        let first: UInt64 = buffer.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian
        let second: UInt64 = buffer.loadUnaligned(fromByteOffset: offset + 8, as: UInt64.self).littleEndian
        return ((first &* primes.0).rotated(by: 31) &* primes.1, (second &* primes.1).rotated(by: 33) &* primes.0)
    }
}

extension UInt64 {
    fileprivate func rotated(by count: UInt64) -> UInt64 { self &<< count | self &>> (64 - count) }

    fileprivate var avalanched: UInt64 {
        let first: UInt64 = (self ^ self >> 33) &* 0xFF51_AFD7_ED55_8CCD
        let second: UInt64 = (first ^ first >> 33) &* 0xC4CE_B9FE_1A85_EC53
        return second ^ second >> 33
    }
}
