import DuskKnowledge
import DuskMachine
import DuskModel

extension ViewExpander {
    /// The labels of closures that act instead of building a view.
    static let actionLabels: Set<String?> = [
        "action", "primaryAction", "onCommit", "onEditingChanged", "perform", "onIncrement", "onDecrement", "onDismiss",
    ]

    func primitive(_ name: String, _ node: ViewNode, in outer: Environment) -> Element {
        let location: Location = node.site.location
        let primitive: SwiftUIVocabulary.Primitive? = SwiftUIVocabulary.primitives[name]
        var environment: Environment = outer
        environment.startsScreen = outer.startsScreen && (primitive == .group || primitive == .tab)
        switch primitive {
        case .text: return text(node, kind: .label, in: environment)
        case .field:
            var field: Element = text(node, kind: .field, in: environment)
            field.paints += fill(ofField: name, in: environment).map { [$0] } ?? []
            return field
        case .image:
            var inner: Environment = environment
            let mayBeFilled: Bool =
                inner.hasSymbolVariant || node.arguments.first?.value.only?.string?.contains("fill") != false
            // A symbol that comes through UIKit does not take the foreground style.
            if inner.hasLayeredStyle && mayBeFilled || node.arguments["uiImage"] != nil && inner.isTemplate == nil {
                inner.foreground = .unknown(at: node.site)
            }
            return image(stage.images.image(node.arguments, at: node.site), at: location, in: inner)
        case .label: return label(node, in: environment)
        case .shape: return shape(named: name, at: location, in: environment)
        case .gradient:
            let stops: Value = stage.properties.painted(
                stage.colors.gradientColors(node.arguments, as: styleType), as: styleType, at: node.site)
            return filled(
                with: Paint(role: .background, property: "colors", shades: PaintBuilder.shades(of: stops)),
                at: location, className: name)
        case .button: return button(name, node, in: environment)
        case .link:
            let closures: [ArgumentValue] = node.arguments.filter { $0.isBuilder }
            let destination: ArgumentValue? =
                node.arguments.first { $0.label == "destination" }
                ?? (closures.count == 2 || node.arguments.firstUnlabeled != nil ? closures.first : nil)
            if let destination { present(destination.value, in: environment) }
            let label: [Element] =
                closures.last.flatMap {
                    $0.label == destination?.label && $0.isTrailing == destination?.isTrailing ? nil : $0
                }.map { [element(for: $0.value, at: location, in: environment)] } ?? []
            // Outside a list its label takes the tint, as a button's does.
            return container(
                label + (environment.isInList ? titles(of: node, in: environment) : []), .sideBySide, at: location)
        case .list: return list(name, node, in: environment)
        case .media:
            discardContent(of: node)
            return Element(kind: .media, className: name, location: location)
        case .empty: return container([], .group, at: location)
        case .control: return control(name, node, in: environment)
        case .titled:
            return container(
                titles(of: node, in: environment) + content(of: node, in: environment), .sideBySide, at: location)
        case .progress: return progress(node, in: environment)
        case .divider: return Element(kind: .container, className: name, location: location)
        case .appleButton: return appleButton(node, in: environment)
        case .canvas: return canvas(node, in: environment)
        case .chart: return chart(node, in: environment)
        case .chartMark, .axisLabel: return chartPart(name, node, in: environment)
        case .window:
            var window: Element = window(node, showing: node.arguments.filter(\.isBuilder), in: environment)
            window.settings[name.hasSuffix("Configuration") ? "widget" : "window"] = Setting(
                value: name, location: location)
            stage.concernsWidget = stage.concernsWidget || name.hasSuffix("Configuration")
            return window
        case .statusItem where environment.showsWindow:
            return window(node, showing: Array(node.arguments.filter(\.isBuilder).prefix(1)), in: environment)
        case .navigation: return navigation(name, node, in: environment)
        case .tab:
            let screen: Value = node.arguments.first(where: \.isBuilder)?.value ?? Value()
            return container([element(for: screen, at: location, in: environment)], .sideBySide, at: location)
        case .box:
            var box: Element = container(content(of: node, in: environment), .sideBySide, at: location)
            if !isMac { box.paints = [backgroundPaint("secondarySystemBackground", mac: "", in: environment)] }
            return box
        case .island: return island(node)
        case .activity: return activity(node, in: environment)
        case .menu, .statusItem:
            discardContent(of: node)
            return container([], .group, at: location)
        case .stack: return container(content(of: node, in: environment), .sideBySide, at: location)
        case .layers: return container(content(of: node, in: environment).map(stackingArms), .layered, at: location)
        case .group:
            var parts: [Element] =
                name == "ForEach" ? rows(of: node, in: environment) : content(of: node, in: environment)
            if name == "Section" { markHeadings(among: &parts, of: node) }
            return container(parts, .group, at: location)
        case nil:
            var foreign: Element = container(content(of: node, in: environment), .sideBySide, at: location)
            (foreign.kind, foreign.className) = (.foreign, name)
            return foreign
        }
    }

    /// In a `ZStack`, the views of one arm of an `if` lie on each other too.
    private func stackingArms(of part: Element) -> Element {
        guard part.layout == .group, part.className != "Group" else { return part }
        var result: Element = part
        result.children = part.children.groups(by: \.when).map { arm in
            arm.count == 1 ? arm[0] : container(arm, .layered, at: part.location)
        }
        return result
    }

    /// Lays out content that the system draws in its own colors, only so that its uses count.
    func discardContent(of node: ViewNode) { discard(content(of: node, in: Environment()), of: node) }

    func discard(_ content: [Element], of node: ViewNode) {
        guard let trace, content.contains(where: { $0.contains(where: trace.focus.concerns) }) else { return }
        trace.noteLoss(Reason.drawnBySystem, at: node.site.location)
    }

    /// The views among a node's arguments.
    func content(of node: ViewNode, in environment: Environment) -> [Element] {
        views(among: node).map { element(for: $0.value, at: node.site.location, in: environment) }
    }

    func views(among node: ViewNode) -> [ArgumentValue] {
        node.arguments.filter {
            !Self.actionLabels.contains($0.label) && ($0.isBuilder || $0.value.contains(where: \.isSwiftUIView))
        }
    }

    /// The content of a `ForEach`, which is given an item of the type that its data holds.
    private func rows(of node: ViewNode, in environment: Environment) -> [Element] {
        guard case .function(let builder)? = node.arguments.last?.value.only,
            case .array(let items)? = node.arguments.firstUnlabeled?.only, let first = items.first?.only,
            first.isColor
                || first.instance?.slots.all.contains(where: { $0.variable.value.contains(where: \.isColor) }) == true
        else { return content(of: node, in: environment) }
        let item: Value = machine.oneOf(items, pickedBy: Unknown(id: node.site.id))
        return [element(for: machine.invoke(builder, with: [item]), at: node.site.location, in: environment)]
    }

    func titles(of node: ViewNode, in environment: Environment) -> [Element] {
        node.arguments.firstUnlabeled == nil || environment.hidesLabels
            ? [] : [text(node, kind: .label, in: environment)]
    }

    func systemPaint(_ role: Paint.Role, _ name: String, mac: String) -> Paint {
        let shade: Shade? = stage.namedColors.systemShade(isMac ? mac : name, family: colorType.name)
        return Paint(role: role, property: "default", shades: shade.map { [$0] } ?? [])
    }

    func foreground(_ role: Paint.Role, in environment: Environment) -> Paint {
        environment.foreground.map {
            Paint(role: role, property: "foregroundStyle", shades: PaintBuilder.shades(of: $0))
        }
            ?? systemPaint(role, "label", mac: "labelColor")
    }

    private func text(_ node: ViewNode, kind: Element.Kind, in environment: Environment) -> Element {
        var element = Element(kind: kind, className: "Text", location: node.site.location)
        element.text = node.arguments.first?.value.only?.string
        if element.text == nil {
            element.name =
                Self.spelling(ofText: node.arguments.first?.value.only)
                ?? node.site.owner.map { "Text in \($0.shortName)" }
        }
        (element.fontSize, element.isBold, element.isDisabled) = (
            environment.fontSize, environment.isBold, environment.isDisabled
        )

        if element.text?.isLettered != false || kind == .field { element.paints = [foreground(.text, in: environment)] }
        // An attributed string's own color outranks the style around it.
        if let styled = node.arguments.first?.value.only?.instance, styled.type.name == "AttributedString",
            !styled.history(of: "foregroundColor").isEmpty
        {
            styled.isBuilt = true
            element.paints = PaintBuilder(stage: stage, knowsOwner: false, element: element).paints(of: styled)
        }
        return element
    }

    /// `Text(title)` for a string that only run time knows.
    private static func spelling(ofText argument: Atom?) -> String? {
        var name: String? = argument?.caseName
        if case .unknown(let unknown)? = argument { name = unknown.name }
        return name.flatMap { $0.isPlainName ? "Text(\($0))" : nil }
    }

    func image(_ value: Value, at location: Location, in environment: Environment) -> Element {
        var element = Element(kind: .image, className: "Image", location: location)
        var artwork = Paint(role: .artwork, property: "image", shades: [])
        for option in value.options {
            var picture = Picture()
            if case .image(let known) = option.atom { picture = known }
            if environment.isTemplate ?? picture.isTemplate ?? false {
                stage.images.markTinted(picture)
                artwork.isTemplate = true
            } else if picture.isTemplate != true {
                var shade: Shade =
                    picture.asset.flatMap { picture.tint == nil ? Shade(.artwork($0), name: $0.name) : nil }
                    ?? Shade(.unknown(.media))
                (shade.when, shade.trail, shade.paintedAt) = (option.when, picture.trail, location)
                artwork.shades.append(shade)
            }
            element.name = element.name ?? picture.asset?.name ?? picture.symbol
            if picture.isCode { element.settings["isCode"] = Setting(value: "true", location: location) }
        }
        element.paints = [artwork] + (artwork.isTemplate ? [foreground(.glyph, in: environment)] : [])
        element.isDisabled = environment.isDisabled
        return element
    }

    func shape(named name: String, at location: Location, in environment: Environment) -> Element {
        var shape: Element = filled(with: foreground(.background, in: environment), at: location, className: name)
        if !environment.shapePaints.isEmpty { shape.paints = environment.shapePaints }
        // The stroke of a free path is a drawing, and that of a plain shape an outline.
        if shape.paints.count == 1 && shape.paints[0].role == .border
            && (name == "Path" || SwiftUIVocabulary.primitives[name] == nil)
        {
            shape.paints[0].role = .stroke
        }
        return shape
    }
}

extension String {
    /// False for emoji, which keep their own colors.
    var isLettered: Bool { contains { $0.isLetter || $0.isNumber || $0.isPunctuation } }
}
