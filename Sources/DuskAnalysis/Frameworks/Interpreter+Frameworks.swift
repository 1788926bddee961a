import DuskModel

/// Sends what the app does not declare to the model of the framework that does. Nil means that none knows it.
extension Interpreter {
    func frameworkMember(_ name: String, of receiver: Atom, at site: Site) -> Value? {
        if let traits = traitMember(name, of: receiver) { return traits }
        switch receiver {
        case .type(let type) where name == "allCases" && type.declared?.kind == .enumType:
            return type.declared.map {
                Value(.array($0.cases.map { Value(.enumCase($0.name, type: type, payload: [])) }))
            }
        case .type(let type):
            return staticColor(name, of: type, at: site) ?? duskKitPalette(named: name, of: type, at: site)
                ?? generatedSymbol(name, of: type, at: site)
        case .color(let shade): return colorMember(name, of: shade, at: site)
        case .image(let picture): return imageMember(name, of: picture)
        case .string(let text): return Strings.member(name, of: text)
        case .array(let items) where !items.isEmpty && (name == "first" || name == "last"):
            return name == "first" ? items.first : items.last
        case .enumCase(let caseName, let type?, _) where name == "rawValue": return rawValue(of: caseName, in: type)
        case .object(let instance): return property(name, of: instance, at: site)
        default: return nil
        }
    }

    func frameworkCall(_ name: String, on receiver: Atom, _ arguments: [Actual], at site: Site) -> Value? {
        if let result = traitCall(name, on: receiver, arguments) ?? drawingCall(name, on: receiver, arguments, at: site)
        {
            return result
        }
        if Hooks.configurators.contains(name), receiver.instance != nil,
            case .function(let closure)? = arguments.last?.value.only
        {
            _ = invoke(closure, with: [Value(receiver)])
            return Value(receiver)
        }
        if name == "bind", let result = bindDuskKitColor(arguments, on: receiver, at: site) { return result }
        if name == "forEach", case .function(let closure)? = arguments.first?.value.only {
            forEachItem(of: Value(receiver), at: site) { _ = invoke(closure, with: [$0]) }
            return Value()
        }
        switch receiver {
        case .color(let shade):
            return colorCall(name, on: shade, arguments, at: site) ?? modify(receiver, by: name, arguments, at: site)
        case .image(let picture): return imageCall(name, on: picture, arguments, at: site)
        case .string(let text): return Strings.call(name, on: text, arguments)
        case .dictionary(let entries) where name == "merging":
            return arguments.first?.value.flatMap {
                if case .dictionary(let more) = $0 { Value(.dictionary(entries + more)) } else { .unknown(at: site) }
            }
        case .array where name == "reversed" || name == "sorted" || name == "compactMap" && Self.keepsItems(arguments):
            return Value(receiver)
        case .type(let type): return typeCall(name, on: type, arguments, at: site)
        case _ where receiver.isSwiftUIView: return modify(receiver, by: name, arguments, at: site)
        case .object(let instance) where instance.isText: return textCall(name, on: instance, arguments, at: site)
        case .object(let instance) where instance.isView && !SwiftUIVocabulary.marksView(name):
            return viewCall(name, on: instance, arguments, at: site)
        case .object, .unknown:
            if SwiftUIVocabulary.marksView(name) && !site.file.isObjectiveC {
                return modify(receiver, by: name, arguments, at: site)
            }
            return unknownTextCall(name, arguments, at: site)
                ?? unknownViewCall(name, on: receiver, arguments, at: site)
        default: return nil
        }
    }

    func frameworkFunction(_ name: String, _ arguments: [Actual], at site: Site) -> Value? {
        drawingFunction(name, arguments, at: site) ?? Numbers.function(name, arguments, at: site)
    }

    /// A value of a type that the app does not declare, or an enum of the app's from its raw value.
    func frameworkValue(_ type: ResolvedType, _ arguments: [Actual], at site: Site) -> Value {
        if type.isColor { return mentioning(color(type, arguments, at: site), as: "", at: site) }
        if type.isImage { return image(arguments, at: site) }
        if type.declared != nil { return enumCase(of: type, rawValue: arguments["rawValue"], at: site) }
        if Vocabulary.traitTypes.contains(type.name) { return traits(arguments, at: site) }
        if Vocabulary.attributedStringTypes.contains(type.name) { return attributedString(type, arguments, at: site) }
        if SwiftUIVocabulary.primitives[type.name] != nil {
            return Value(.view(ViewNode(.primitive(type.name), arguments: arguments, site: site)))
        }
        if type.name.hasSuffix("String"), let format = arguments["format"]?.only?.string {
            return Strings.formatting(format, with: arguments.dropFirst().map(\.value), at: site)
        }
        if Vocabulary.isResource(type.name), let name = arguments["name"] { return name }
        if let value = duskKitValue(type, arguments, at: site) { return value }
        if let converted = Numbers.conversion(to: type.name, arguments, at: site) { return converted }
        if type.name == "NSGradient" || type.name == "Gradient" {
            return gradientColors(arguments, as: type.name == "Gradient" ? types.frameworkType("Color") : colorType)
        }
        let escaped: Value = escape(arguments, to: type.name, at: site)
        if escaped.contains(where: \.isSwiftUIView) { return escaped }
        let instance: Instance = makeInstance(of: type, at: site.location, .borrowed)
        for argument in arguments { instance.slots[argument.label ?? ""] = Variable(argument.value) }
        return Value(.object(instance))
    }

    /// Whether the one argument is `{ $0 }`.
    private static func keepsItems(_ arguments: [Actual]) -> Bool {
        guard case .function(let closure)? = arguments.first?.value.only,
            case .expression(let body)? = closure.function.body?.first
        else { return false }
        return body.dottedName == "$0"
    }

    private func rawValue(of name: String, in type: ResolvedType) -> Value? {
        guard let declared = type.declared, let found = declared.enumCase(name) else {
            return nil
        }
        guard let expression = found.rawValue else {
            return declared.inherits.first == "String" ? Value(.string(name)) : nil
        }
        let home: CallFrame = CallFrame(file: declared.file, owner: declared, member: nil, receiver: nil, entry: when)
        return within(home, scope: Scope()) { evaluate(expression) }
    }

    private func enumCase(of type: ResolvedType, rawValue wanted: Value?, at site: Site) -> Value {
        let match: EnumCase? = wanted?.only.flatMap { atom in
            type.declared?.cases.first { rawValue(of: $0.name, in: type)?.only?.isSame(as: atom) == true }
        }
        return match.map { Value(.enumCase($0.name, type: type, payload: [])) } ?? coerce(.unknown(at: site), to: type)
    }

    /// A SwiftUI modifier, which is interpreted when the view is laid out.
    func modify(_ view: Atom, by name: String, _ arguments: [Actual], at site: Site) -> Value {
        Value(.view(ViewNode(.modified(Value(view), by: name), arguments: arguments, site: site.lastLink)))
    }
}
