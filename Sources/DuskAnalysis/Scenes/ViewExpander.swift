import DuskKit
import DuskModel

/// Lays a SwiftUI view out as elements: runs its builders, and passes its environment down.
final class ViewExpander {
    /// What a view inherits from the modifiers around it.
    struct Environment {
        var foreground: Value?
        /// Several styles color the layers of a symbol, and in a filled one the first lies on the second.
        var hasLayeredStyle: Bool = false
        var tint: Value?
        var fontSize: Double?
        var isBold: Bool = false
        var isTemplate: Bool?
        var isDisabled: Bool = false
        /// The color of the shape that is being modified.
        var shapePaint: Paint?
        var buttonStyle: Value?
        var listStyle: String?
        var hidesListBackground: Bool = false
        var hasFieldBorder: Bool = false
        /// The view is all of a presented screen, which may be left to a job of its own.
        var mayPostpone: Bool = false
    }

    /// How often one view type is laid out in one job.
    private static let repeatLimit: Int = 8
    /// A view that has taken more steps than this is laid out half as often.
    private static let costlySteps: Int = 10_000
    /// How large one scene may grow.
    private static let elementLimit: Int = 10_000
    private static let nestingLimit: Int = 200

    let interpreter: Interpreter
    /// The app's views and modifiers that are being laid out, outermost first.
    var ancestors: [ResolvedType] = []
    private var elementCount: Int = 0
    private var nesting: Int = 0

    init(interpreter: Interpreter) { self.interpreter = interpreter }

    var colorType: ResolvedType { interpreter.types.frameworkType("Color") }

    func element(for value: Value, at location: Location, in environment: Environment = Environment()) -> Element {
        let options: [Element] = value.options.compactMap { option in
            interpreter.assuming(option.when) {
                var element: Element = self.element(for: option.atom, at: location, in: environment)
                element.when = element.when.and(option.when) ?? option.when
                return element
            }
        }
        return options.count == 1 ? options[0] : container(options, .group, at: location)
    }

    func container(_ children: [Element], _ layout: Element.Layout, at location: Location) -> Element {
        var element: Element = Element(kind: .container, className: "View", location: location)
        element.layout = layout
        // A group has no layout of its own: its children belong to the container around it.
        element.children = children.flatMap { child -> [Element] in
            guard child.layout == .group, layout != .layered || child.children.count == 1 || child.className == "Group"
            else { return [child] }
            return child.children.map { inner in
                var inner: Element = inner
                inner.when = inner.when.and(child.when) ?? inner.when
                return inner
            }
        }
        return element
    }

    private func element(for atom: Atom, at location: Location, in environment: Environment) -> Element {
        elementCount += 1
        nesting += 1
        defer { nesting -= 1 }
        guard elementCount < Self.elementLimit, nesting < Self.nestingLimit else {
            return Element(kind: .foreign, className: "View", location: location)
        }
        switch atom {
        case .view(let node):
            node.layouts += 1
            if node.layouts > 2 { return Element(kind: .foreign, className: "View", location: location) }
            var environment: Environment = environment
            environment.mayPostpone = environment.mayPostpone && node.leavesContentAsItIs
            switch node.form {
            case .primitive(let name): return primitive(name, node, in: environment)
            case .modified(let base, let name): return modified(base, by: name, node, in: environment)
            case .group(let items):
                var group: Element = container(
                    items.map { element(for: $0, at: location, in: environment) }, .group, at: location)
                group.className = "Group"
                return group
            }
        case .function(let closure):
            return element(for: interpreter.invoke(closure, with: []), at: location, in: environment)
        case .object(let instance) where instance.type.isSwiftUIView: return custom(instance, in: environment)
        case .image(let picture): return image(Value(.image(picture)), at: location, in: environment)
        case .color(var shade):
            shade.paintedAt = shade.location ?? location
            if shade.frozenAt == nil {
                interpreter.ledger.recordUse(at: shade.paintedAt ?? location, doubt: shade.doubt)
            }
            return filled(
                with: Paint(role: .background, property: "color", shades: [shade]), at: shade.paintedAt ?? location)
        case .null: return container([], .group, at: location)
        default: return Element(kind: .foreign, className: "View", location: location)
        }
    }

    func filled(with paint: Paint, at location: Location, className: String = "Color") -> Element {
        var element: Element = Element(kind: .shape, className: className, location: location)
        element.paints = [paint]
        return element
    }

    private func custom(_ instance: Instance, in outer: Environment) -> Element {
        let type: ResolvedType = instance.type
        var environment: Environment = outer
        environment.mayPostpone = false
        if type.ancestry.contains("Shape") || type.ancestry.contains("InsettableShape") {
            return shape(named: type.name, at: instance.location, in: environment)
        }
        guard let declared = type.declared else {
            return Element(kind: .foreign, className: type.name, location: instance.location)
        }
        if outer.mayPostpone && interpreter.totalSteps > Postponement.steps && instance.looksTheSameAlone {
            interpreter.ledger.notes.postponed.append(declared.identity)
            return Element(kind: .foreign, className: type.name, location: instance.location)
        }
        let carriesContent: Bool = instance.slots.values.contains { slot in
            slot.value.contains { if case .function = $0 { true } else { $0.isDrawn || $0.isSwiftUIView } }
        }
        let count: Int = interpreter.ledger.countInstance(of: declared)
        let isCostly: Bool = interpreter.ledger.costs[ObjectIdentifier(declared)] ?? 0 > Self.costlySteps
        guard count <= Self.repeatLimit * (carriesContent ? 25 : 1) / (isCostly ? 2 : 1),
            ancestors.count(where: { $0 === type }) < (carriesContent ? 2 : 1)
        else {
            return Element(kind: .foreign, className: type.name, location: instance.location)
        }
        ancestors.append(type)
        let stepsBefore: Int = interpreter.totalSteps
        defer {
            ancestors.removeLast()
            interpreter.ledger.costs[ObjectIdentifier(declared), default: 0] += interpreter.totalSteps - stepsBefore
        }
        let site: Site = Site(file: declared.file, owner: declared, range: declared.range)
        interpreter.steps = 0
        var content: Element
        if interpreter.members("body", of: .object(instance), at: site).isEmpty {
            content = represented(by: instance, at: site)
        } else {
            content = element(
                for: interpreter.read("body", of: .object(instance), at: site), at: declared.location, in: environment)
        }
        if content.layout != .group { content.name = content.name ?? type.declared?.shortName }
        return content
    }

    /// The UIKit or AppKit view behind a representable.
    private func represented(by instance: Instance, at site: Site) -> Element {
        let method: (String) -> Member? = { name in
            ["UIView", "NSView"].lazy.flatMap { self.interpreter.members(name + $0, of: .object(instance), at: site) }
                .first(where: \.hasCode)
        }
        let made: Value? = method("make").map { interpreter.invoke($0, on: .object(instance), nil, at: site) }
        guard let made, let view = interpreter.view(made, at: site) else {
            return Element(kind: .foreign, className: instance.type.name, location: instance.location)
        }
        if let update = method("update") {
            let arguments: [Actual] = [
                Actual(value: Value(.object(view))), Actual(label: "context", value: .unknown(at: site)),
            ]
            interpreter.enter(Pass(.update, isRefresh: true, hasOwnAppearance: true)) {
                _ = interpreter.invoke(update, on: .object(instance), arguments, at: site)
            }
        }
        interpreter.settle()
        view.isBuilt = true
        return ElementBuilder(interpreter: interpreter, knowsOwner: true).element(for: view)
    }
}
