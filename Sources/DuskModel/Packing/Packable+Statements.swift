extension Statement: Packable {
    package func pack(into packer: inout Packer) {
        switch self {
        case .expression(let value): packer.add(tag: 0, value)
        case .variable(let property): packer.add(tag: 1, property)
        case .function(let function): packer.add(tag: 2, function)
        case .exit(let value): packer.add(tag: 3, value)
        case .skip: packer.add(tag: 4)
        case .loop(let variable, let sequence, let body): packer.add(tag: 5, variable, sequence, body)
        case .compiled(let platforms, let body): packer.add(tag: 6, platforms, body)
        }
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        switch try input.unsigned() {
        case 0: try .expression(input.next())
        case 1: try .variable(input.next())
        case 2: try .function(input.next())
        case 3: try .exit(input.next())
        case 4: .skip
        case 5: try .loop(variable: input.next(), sequence: input.next(), body: input.next())
        case 6: try .compiled(for: input.next(), input.next())
        default: throw Unpacker.Damage()
        }
    }
}

extension Condition: Packable {
    package func pack(into packer: inout Packer) {
        switch self {
        case .test(let value): packer.add(tag: 0, value)
        case .binding(let name, let value): packer.add(tag: 1, name, value)
        case .match(let pattern, let value): packer.add(tag: 2, pattern, value)
        case .available(let versions, let isNegated): packer.add(tag: 3, versions, isNegated)
        }
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        switch try input.unsigned() {
        case 0: try .test(input.next())
        case 1: try .binding(input.next(), input.next())
        case 2: try .match(input.next(), input.next())
        case 3: try .available(input.next(), isNegated: input.next())
        default: throw Unpacker.Damage()
        }
    }
}

extension Pattern: Packable {
    package func pack(into packer: inout Packer) {
        switch self {
        case .anything: packer.add(tag: 0)
        case .binding(let name): packer.add(tag: 1, name)
        case .value(let value): packer.add(tag: 2, value)
        case .enumCase(let name, let payload): packer.add(tag: 3, name, payload)
        case .tuple(let parts): packer.add(tag: 4, parts)
        case .type(let type, let binding): packer.add(tag: 5, type, binding)
        }
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        switch try input.unsigned() {
        case 0: .anything
        case 1: try .binding(input.next())
        case 2: try .value(input.next())
        case 3: try .enumCase(input.next(), input.next())
        case 4: try .tuple(input.next())
        case 5: try .type(input.next(), binding: input.next())
        default: throw Unpacker.Damage()
        }
    }
}

extension SwitchCase: Packable {
    package func pack(into packer: inout Packer) { packer.add(patterns, condition, body) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(patterns: input.next(), condition: input.next(), body: input.next())
    }
}
