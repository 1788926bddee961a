extension Expression: Packable {
    package func pack(into packer: inout Packer) { packer.add(kind, range) }

    package static func unpack(from input: inout Unpacker) throws -> Self { try Self(input.next(), input.next()) }
}

extension Expression.Kind: Packable {
    package func pack(into packer: inout Packer) {
        switch self {
        case .unknown(let operands): packer.add(tag: 0, operands)
        case .null: packer.add(tag: 1)
        case .bool(let value): packer.add(tag: 2, value)
        case .number(let value): packer.add(tag: 3, value)
        case .string(let value): packer.add(tag: 4, value)
        case .interpolation(let parts): packer.add(tag: 5, parts)
        case .color(let color): packer.add(tag: 6, color)
        case .namedColor(let name, let cached): packer.add(tag: 7, name, cached)
        case .name(let name): packer.add(tag: 8, name)
        case .member(let base, let name): packer.add(tag: 9, base, name)
        case .call(let callee, let arguments): packer.add(tag: 10, callee, arguments)
        case .index(let base, let arguments): packer.add(tag: 11, base, arguments)
        case .array(let elements): packer.add(tag: 12, elements)
        case .dictionary(let entries): packer.add(tag: 13, entries)
        case .tuple(let elements): packer.add(tag: 14, elements)
        case .closure(let function): packer.add(tag: 15, function)
        case .unary(let symbol, let operand): packer.add(tag: 16, symbol, operand)
        case .binary(let symbol, let left, let right): packer.add(tag: 17, symbol, left, right)
        case .assign(let target, let value): packer.add(tag: 18, target, value)
        case .cast(let value, let type): packer.add(tag: 19, value, type)
        case .conditional(let tests, let then, let otherwise): packer.add(tag: 20, tests, then, otherwise)
        case .selection(let subject, let cases): packer.add(tag: 21, subject, cases)
        case .selector(let name): packer.add(tag: 22, name)
        case .keyPath(let components): packer.add(tag: 23, components)
        }
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        switch try input.unsigned() {
        case 0: try .unknown(input.next())
        case 1: .null
        case 2: try .bool(input.next())
        case 3: try .number(input.next())
        case 4: try .string(input.next())
        case 5: try .interpolation(input.next())
        case 6: try .color(input.next())
        case 7: try .namedColor(input.next(), cached: input.next())
        case 8: try .name(input.next())
        case 9: try .member(input.next(), input.next())
        case 10: try .call(input.next(), input.next())
        case 11: try .index(input.next(), input.next())
        case 12: try .array(input.next())
        case 13: try .dictionary(input.next())
        case 14: try .tuple(input.next())
        case 15: try .closure(input.next())
        case 16: try .unary(input.next(), input.next())
        case 17: try .binary(input.next(), input.next(), input.next())
        case 18: try .assign(input.next(), input.next())
        case 19: try .cast(input.next(), input.next())
        case 20: try .conditional(input.next(), then: input.next(), otherwise: input.next())
        case 21: try .selection(input.next(), input.next())
        case 22: try .selector(input.next())
        case 23: try .keyPath(input.next())
        default: throw Unpacker.Damage()
        }
    }
}

extension Argument: Packable {
    package func pack(into packer: inout Packer) { packer.add(label, value, isTrailing) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(label: input.next(), value: input.next(), isTrailing: input.next())
    }
}

extension DictionaryEntry: Packable {
    package func pack(into packer: inout Packer) { packer.add(key, value) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(key: input.next(), value: input.next())
    }
}

extension TypeName: Packable {
    package func pack(into packer: inout Packer) { packer.add(name, element) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(input.next(), element: input.next())
    }
}
