import DuskKit
import DuskModel

extension ViewExpander {
    private static let levels: Set<String> = ["primary", "secondary", "tertiary", "quaternary"]
    private static let textStyleSizes: [String: Double] = [
        "largeTitle": 34, "title": 28, "title2": 22, "title3": 20, "headline": 17, "body": 17, "callout": 16,
        "subheadline": 15, "footnote": 13, "caption": 12, "caption2": 11,
    ]

    func modified(_ base: Value, by name: String, _ node: ViewNode, in environment: Environment) -> Element {
        let location: Location = node.site.location
        let modifier: SwiftUIVocabulary.Modifier? = SwiftUIVocabulary.modifiers[name]
        let first: Value = node.arguments.first?.value ?? Value()
        if modifier == .modifier, let wrapper = first.only?.instance, wrapper.type.declared != nil {
            return wrap(base, in: wrapper, through: "body", node.site, environment)
        }
        var view: Element = element(for: base, at: location, in: applying(modifier, node, to: environment))
        if view.layout == .group && modifier != nil && modifier != .foreground && modifier != .font {
            view = container([view], .sideBySide, at: location)
        }
        switch modifier {
        case .background, .rowBackground:
            var layers: Element = container([backdrop(node, in: environment), view], .layered, at: location)
            layers.hasFittedLayers = true
            layers.inheritPreferredStyle(of: view)
            return layers
        case .overlay:
            var layers: Element = container([view, backdrop(node, in: environment)], .layered, at: location)
            layers.hasOverlay = true
            layers.inheritPreferredStyle(of: view)
            return layers
        case .shadow, .border:
            if let color = modifier == .shadow ? node.arguments["color"] : first {
                _ = style(color, at: node.site, in: environment)
            }
        case .opacity: view.opacity *= first.only?.number.map { min(1, max(0, $0)) } ?? 1
        case .frame:
            let sizes: [Double?] = ["width", "height"].map { node.arguments[$0]?.only?.number }
            if sizes.contains(where: { $0 != nil }) && view.frame == nil {
                view.frame = Frame(x: 0, y: 0, width: sizes[0] ?? .infinity, height: sizes[1] ?? .infinity)
            }
        case .offset: view.isPlaced = false
        case .hidden: view.isHidden = true
        case .scheme:
            pin(&view, to: first, at: location)
            view.settings[name] = view.settings["colorScheme"]
        case .environment where first.only?.caseName == "colorScheme":
            pin(&view, to: node.arguments.last?.value ?? Value(), at: location)
        case .presentation:
            interpreter.stage.screens += node.arguments.filter { $0.isBuilder && $0.label != "onDismiss" }.map(\.value)
        case .accessory:
            var inBar: Environment = environment
            inBar.mayPostpone = false
            var bar: Element = container(content(of: node, in: inBar), .sideBySide, at: location)
            bar.kind = .bar
            return container([view, bar], .sideBySide, at: location)
        case .menu: discardContent(of: node)
        case .filter, .surface: return obscured(view, at: location)
        case nil where node.mayPaint(as: name): return obscured(view, at: location)
        default: break
        }
        return view
    }

    private func applying(_ modifier: SwiftUIVocabulary.Modifier?, _ node: ViewNode, to environment: Environment)
        -> Environment
    {
        var inner: Environment = environment
        let first: Value = node.arguments.first?.value ?? Value()
        switch modifier {
        case .foreground:
            // As a style, `.primary` is a level of the style around it.
            var levels: Value = first
            if let outer = environment.foreground, case .modified(_, "foregroundStyle") = node.form {
                levels = first.flatMap { atom in
                    guard case .implicit(let steps) = atom, steps.count == 1, Self.levels.contains(steps[0].name) else {
                        return Value(atom)
                    }
                    return outer.flatMap {
                        $0.shade?.origin == .system && $0.shade?.name == "primary"
                            ? Value(atom) : steps[0].name == "primary" ? Value($0) : .unknown(at: node.site)
                    }
                }
            }
            let color: Value = style(levels, at: node.site, in: environment)
            if !color.contains(where: \.isNull) {
                (inner.foreground, inner.hasLayeredStyle) = (color, node.arguments.count > 1)
            }
        case .tint: inner.tint = style(first, at: node.site, in: environment)
        case .fill, .stroke:
            let color: Value? =
                node.arguments.firstUnlabeled.map { style($0, at: node.site, in: environment) }
                ?? environment.foreground
            let shades: [Shade] =
                color.map(PaintBuilder.shades) ?? systemPaint(.text, "label", mac: "labelColor").shades
            inner.shapePaint = Paint(
                role: modifier == .fill ? .background : .border, property: modifier == .fill ? "fill" : "stroke",
                shades: shades)
        case .font:
            if case .implicit(let steps)? = first.only {
                inner.fontSize = Self.textStyleSizes[steps[0].name] ?? steps[0].arguments?["size"]?.only?.number
                inner.isBold = steps.contains { $0.name == "bold" || $0.name == "headline" }
            }
        case .bold: inner.isBold = true
        case .disabled: inner.isDisabled = first.only.map { $0.isSame(as: .bool(true)) } ?? false
        case .renderingMode: inner.isTemplate = first.only?.caseName != "original"
        case .buttonStyle: inner.buttonStyle = interpreter.coerce(first, to: customStyle(first))
        case .listStyle: inner.listStyle = first.only.flatMap { $0.caseName ?? $0.instance?.type.name }
        case .fieldStyle:
            inner.hasFieldBorder =
                first.only.flatMap { $0.caseName ?? $0.instance?.type.name }?.lowercased().hasPrefix("plain") != true
        case .hidesListBackground: inner.hidesListBackground = true
        case .background, .overlay: inner.shapePaint = nil
        default: break
        }
        return inner
    }

    /// The app's style that declares the static member behind `.buttonStyle(.name)`.
    private func customStyle(_ value: Value) -> ResolvedType? {
        guard case .implicit(let steps)? = value.only else { return nil }
        let styles: [AppType] = ["ButtonStyle", "PrimitiveButtonStyle"].flatMap {
            interpreter.project.symbols.subtypes(of: $0)
        }
        return styles.first { !$0.members(named: steps[0].name).isEmpty }.map(interpreter.types.resolve)
    }

    /// A shape style as colors.
    private func style(_ value: Value, at site: Site, in environment: Environment) -> Value {
        let resolved: Value = value.flatMap { atom in
            if atom.caseName == "tint" || atom.caseName == "accentColor", let tint = environment.tint { return tint }
            return atom.gradient.map { interpreter.gradientColors($0.arguments, as: colorType) } ?? Value(atom)
        }
        return interpreter.painted(resolved, as: colorType, at: site)
    }

    /// What `background` or `overlay` is given: a style, a view or a builder.
    private func backdrop(_ node: ViewNode, in environment: Environment) -> Element {
        let location: Location = node.site.location
        guard let argument = node.arguments.first(where: { $0.label == nil || $0.isBuilder }) else {
            return filled(
                with: systemPaint(.background, "systemBackground", mac: "windowBackgroundColor"), at: location)
        }
        var inner: Environment = environment
        inner.shapePaint = nil
        guard argument.isBuilder || argument.value.contains(where: { $0.isSwiftUIView && $0.gradient == nil }) else {
            return filled(
                with: Paint(
                    role: .background, property: "background",
                    shades: PaintBuilder.shades(of: style(argument.value, at: node.site, in: environment))),
                at: location)
        }
        return container(
            [element(for: interpreter.coerce(argument.value, to: colorType), at: location, in: inner)], .layered,
            at: location)
    }

    private func pin(_ view: inout Element, to scheme: Value, at location: Location) {
        let style: Traits.Style = scheme.only.map(Interpreter.style) ?? .unspecified
        if view.pinnedStyle == .unspecified { view.pinnedStyle = style }
        view.settings["colorScheme"] = Setting(value: style == .unspecified ? nil : style.rawValue, location: location)
    }

    /// A view whose colors, or whose backdrop, are changed in a way that dusk does not model.
    private func obscured(_ view: Element, at location: Location) -> Element {
        var wrapper: Element = container([view], .sideBySide, at: location)
        wrapper.kind = .media
        return wrapper
    }
}

extension Atom {
    /// A gradient is both a view and a style.
    fileprivate var gradient: ViewNode? {
        guard case .view(let node) = self, case .primitive(let name) = node.form else { return nil }
        return SwiftUIVocabulary.primitives[name] == .gradient ? node : nil
    }
}

extension Element {
    /// `preferredColorScheme` holds for the whole presentation, and so for the modifiers after it.
    fileprivate mutating func inheritPreferredStyle(of content: Element) {
        guard let preference = content.settings["preferredColorScheme"] else { return }
        (settings["preferredColorScheme"], pinnedStyle) = (preference, content.pinnedStyle)
    }
}
