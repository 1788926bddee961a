import DuskKit

extension Bool: Packable {
    package func pack(into packer: inout Packer) { packer.add(unsigned: self ? 1 : 0) }

    package static func unpack(from input: inout Unpacker) throws -> Self { try input.unsigned() != 0 }
}

/// The sign goes in the lowest bit, so that small negative numbers are short too.
extension Int: Packable {
    package func pack(into packer: inout Packer) {
        packer.add(unsigned: UInt64(truncatingIfNeeded: self << 1 ^ self >> 63))
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        let folded: UInt64 = try input.unsigned()
        return Int(folded >> 1) ^ -Int(folded & 1)
    }
}

extension UInt64: Packable {
    package func pack(into packer: inout Packer) { packer.add(unsigned: self) }

    package static func unpack(from input: inout Unpacker) throws -> Self { try input.unsigned() }
}

/// Round numbers end in zero bytes, which cost nothing once they lead.
extension Double: Packable {
    package func pack(into packer: inout Packer) { packer.add(unsigned: bitPattern.byteSwapped) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        Double(bitPattern: try input.unsigned().byteSwapped)
    }
}

extension String: Packable {
    package func pack(into packer: inout Packer) { packer.add(string: self) }

    package static func unpack(from input: inout Unpacker) throws -> Self { try input.string() }
}

extension Optional: Packable where Wrapped: Packable {
    package func pack(into packer: inout Packer) {
        packer.add(self != nil)
        self?.pack(into: &packer)
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try input.next() ? Wrapped.unpack(from: &input) : nil
    }
}

extension Array: Packable where Element: Packable {
    package func pack(into packer: inout Packer) {
        packer.add(unsigned: UInt64(count))
        for element in self { element.pack(into: &packer) }
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        let count: Int = try input.count()
        var elements: [Element] = []
        if count > 0 { elements.reserveCapacity(count) }
        for _ in 0..<count { elements.append(try input.next()) }
        return elements
    }
}

/// Sorted, so that equal values have equal bytes.
extension Dictionary: Packable where Key: Packable & Comparable, Value: Packable {
    package func pack(into packer: inout Packer) {
        let entries: [Element] = sorted { $0.key < $1.key }
        packer.add(entries.map(\.key), entries.map(\.value))
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        let keys: [Key] = try input.next()
        let values: [Value] = try input.next()
        return Dictionary(zip(keys, values)) { first, _ in first }
    }
}

extension ByteRange: Packable {
    package func pack(into packer: inout Packer) { packer.add(range: self) }

    package static func unpack(from input: inout Unpacker) throws -> Self { try input.range() }
}

extension Packable where Self: RawRepresentable<String> {
    package func pack(into packer: inout Packer) { packer.add(string: rawValue) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        guard let value = Self(rawValue: try input.string()) else { throw Unpacker.Damage() }
        return value
    }
}

extension Platform: Packable {}
extension PlatformSet: Packable {}
extension Modifiers: Packable {}

extension Packable where Self: OptionSet, RawValue: FixedWidthInteger {
    package func pack(into packer: inout Packer) { packer.add(unsigned: UInt64(rawValue)) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        Self(rawValue: RawValue(truncatingIfNeeded: try input.unsigned()))
    }
}

extension SystemVersion: Packable {
    package func pack(into packer: inout Packer) { packer.add(major, minor) }

    package static func unpack(from input: inout Unpacker) throws -> Self { try Self(input.next(), input.next()) }
}

extension ColorValue: Packable {
    package func pack(into packer: inout Packer) { packer.add(red, green, blue, alpha) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(red: input.next(), green: input.next(), blue: input.next(), alpha: input.next())
    }
}

extension ReadFailure: Packable {
    package func pack(into packer: inout Packer) { packer.add(line, cause) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(line: input.next(), cause: input.next())
    }
}
