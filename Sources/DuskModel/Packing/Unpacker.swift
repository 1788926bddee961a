/// Reads what a `Packer` wrote, and throws where the bytes cannot be that.
package struct Unpacker {
    /// The bytes end early or hold an impossible value.
    package struct Damage: Error {
        package init() {}
    }

    private let bytes: ArraySlice<UInt8>
    private var offset: Int
    private var strings: [String] = []
    private var previousStart: Int = 0

    package init(_ bytes: ArraySlice<UInt8>) {
        self.bytes = bytes
        offset = bytes.startIndex
    }

    var isAtEnd: Bool { offset == bytes.endIndex }

    package mutating func next<Value: Packable>() throws -> Value { try Value.unpack(from: &self) }

    package mutating func raw<Value: BitwiseCopyable>() throws -> [Value] {
        let count: Int = try count()
        let end: Int = offset + count * MemoryLayout<Value>.stride
        guard end <= bytes.endIndex else { throw Damage() }
        defer { offset = end }
        return count == 0
            ? []
            : Array(unsafeUninitializedCapacity: count) { buffer, filled in
                bytes[offset..<end].withUnsafeBytes { UnsafeMutableRawBufferPointer(buffer).copyMemory(from: $0) }
                filled = count
            }
    }

    package mutating func unsigned() throws -> UInt64 {
        var value: UInt64 = 0
        var shift: UInt64 = 0
        while offset < bytes.endIndex, shift < 64 {
            let byte: UInt8 = bytes[offset]
            offset += 1
            value |= UInt64(byte & 0x7F) &<< shift
            if byte < 0x80 { return value }
            shift += 7
        }
        throw Damage()
    }

    /// A number of things that follow. Each takes at least a byte, so damage cannot ask for endless memory.
    mutating func count() throws -> Int {
        let count: UInt64 = try unsigned()
        guard count <= bytes.endIndex - offset else { throw Damage() }
        return Int(count)
    }

    mutating func string() throws -> String {
        let index: UInt64 = try unsigned()
        guard index <= strings.count else { throw Damage() }
        if index == strings.count {
            let length: Int = try count()
            strings.append(String(decoding: bytes[offset..<offset + length], as: UTF8.self))
            offset += length
        }
        return strings[Int(index)]
    }

    mutating func range() throws -> ByteRange {
        previousStart &+= try next()
        return ByteRange(start: previousStart, end: try previousStart &+ next())
    }
}
