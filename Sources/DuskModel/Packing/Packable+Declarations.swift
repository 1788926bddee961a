extension Function: Packable {
    package func pack(into packer: inout Packer) {
        packer.add(range, name, parameters, returnType, body, modifiers, platforms)
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        var value: Self = try Self(range: input.next())
        value.name = try input.next()
        value.parameters = try input.next()
        value.returnType = try input.next()
        value.body = try input.next()
        value.modifiers = try input.next()
        value.platforms = try input.next()
        return value
    }
}

extension Parameter: Packable {
    package func pack(into packer: inout Packer) { packer.add(label, name, type, defaultValue) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(label: input.next(), name: input.next(), type: input.next(), defaultValue: input.next())
    }
}

extension Property: Packable {
    package func pack(into packer: inout Packer) {
        packer.add(name, range, type, initialValue, getter, setter, wrappers, modifiers, platforms)
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        var value: Self = try Self(name: input.next(), range: input.next())
        value.type = try input.next()
        value.initialValue = try input.next()
        value.getter = try input.next()
        value.setter = try input.next()
        value.wrappers = try input.next()
        value.modifiers = try input.next()
        value.platforms = try input.next()
        return value
    }
}

extension EnumCase: Packable {
    package func pack(into packer: inout Packer) { packer.add(name, rawValue, payload) }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(name: input.next(), rawValue: input.next(), payload: input.next())
    }
}

extension TypeDeclaration.Kind: Packable {}

extension TypeDeclaration: Packable {
    package func pack(into packer: inout Packer) {
        packer.add(kind, name, range, inherits, properties, functions, cases, modifiers, platforms)
    }

    package static func unpack(from input: inout Unpacker) throws -> Self {
        var value: Self = try Self(kind: input.next(), name: input.next(), range: input.next())
        value.inherits = try input.next()
        value.properties = try input.next()
        value.functions = try input.next()
        value.cases = try input.next()
        value.modifiers = try input.next()
        value.platforms = try input.next()
        return value
    }
}
