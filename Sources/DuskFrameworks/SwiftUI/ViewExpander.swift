import DuskIndex
import DuskKnowledge
import DuskMachine
import DuskModel

/// Lays a SwiftUI view out as elements: runs its builders, and passes its environment down.
final class ViewExpander: StagePart {
    /// What a view inherits from the modifiers around it.
    struct Environment {
        var foreground: Value?
        /// Several styles color the layers of a symbol, and in a filled one the first lies on the second.
        var hasLayeredStyle: Bool = false
        var hasSymbolVariant: Bool = false
        /// The foreground around a chart, which its parts take only as the base of `.secondary`.
        var outerForeground: Value?
        var tint: Value?
        /// A spinner does not take the accent color.
        var isTintAccent: Bool = false
        var fontSize: Double?
        var isBold: Bool = false
        var isTemplate: Bool?
        var isDisabled: Bool = false
        /// The fill and the stroke of the shape that is being modified.
        var shapePaints: [Paint] = []
        var labelStyle: Instance?
        var hidesLabels: Bool = false
        var isInList: Bool = false
        var appleButtonStyle: Setting?
        /// The app's own values, by their keys.
        var values: [String: Value] = [:]
        var buttonStyle: Value?
        var listStyle: String?
        var hidesListBackground: Bool = false
        var fieldStyle: Atom?
        var backgroundStyle: Value?
        var isPaged: Bool = false
        /// A status item shows a window, not a menu.
        var showsWindow: Bool = false
        /// The view is all of a screen.
        var startsScreen: Bool = false
    }

    let stage: Stage
    /// The app's views and modifiers that are being laid out, outermost first.
    var ancestors: [ResolvedType] = []
    private var elementCount: Int = 0
    private var nesting: Int = 0

    init(stage: Stage) { self.stage = stage }

    var styleType: ResolvedType { types.frameworkType("Color") }

    func element(for value: Value, at location: Location, in environment: Environment = Environment()) -> Element {
        let options: [Element] = value.options.compactMap { option in
            machine.assuming(option.when) {
                var element: Element = self.element(for: option.atom, at: location, in: environment)
                element.when = element.when.and(option.when) ?? option.when
                return element
            }
        }
        return options.count == 1 ? options[0] : container(options, .group, at: location)
    }

    func container(_ children: [Element], _ layout: Element.Layout, at location: Location) -> Element {
        var element = Element(kind: .container, className: "View", location: location)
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
        if Limit.elementCount.isReached(by: elementCount) { return leftOut(atom, past: .elementCount, at: location) }
        if Limit.elementDepth.isReached(by: nesting) { return leftOut(atom, past: .elementDepth, at: location) }
        switch atom {
        case .view(let node):
            node.layouts += 1
            if Limit.valueLayouts.isPassed(by: node.layouts) { return leftOut(atom, past: .valueLayouts, at: location) }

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
            return element(for: machine.invoke(closure, with: []), at: location, in: environment)
        case .object(let instance) where instance.type.isSwiftUIView: return custom(instance, in: environment)
        case .image(let picture): return image(Value(.image(picture)), at: location, in: environment)
        case .color(var shade):
            shade.paintedAt = shade.location ?? location
            ledger.noteMissing(shade)
            if shade.frozenAt == nil {
                ledger.recordUse(at: shade.paintedAt ?? location, doubt: shade.doubt)
            }
            return filled(
                with: Paint(role: .background, property: "color", shades: [shade]), at: shade.paintedAt ?? location)
        case .null: return container([], .group, at: location)
        case .unknown(let unknown) where unknown.type?.name == "Text" && environment.foreground != nil:
            var text = Element(kind: .label, className: "Text", location: location)
            (text.name, text.paints) = (unknown.name, [foreground(.text, in: environment)])
            return text
        case .object(let instance) where instance.type.declared == nil && Words.textWords.occur(in: instance.type.name):
            var text = Element(kind: .foreign, className: instance.type.name, location: instance.location)
            if environment.foreground != nil { text.paints = [foreground(.text, in: environment)] }
            return text
        default: return Element(kind: .foreign, className: "View", location: location)
        }
    }

    private func leftOut(_ view: Atom, past limit: Limit, at location: Location) -> Element {
        trace?.noteLoss(of: Value(view), limit, at: location)
        return Element(kind: .foreign, className: "View", location: location)
    }

    func filled(with paint: Paint, at location: Location, className: String = "Color") -> Element {
        var element = Element(kind: .shape, className: className, location: location)
        element.paints = [paint]
        return element
    }

    /// In a large app each screen leads to all others, and every job would lay out the whole app.
    private func limitOnLayingOut(in environment: Environment) -> Limit? {
        let budget: Budget = ledger.job.budget
        if environment.startsScreen && Limit.stepsBeforePostponing.isPassed(by: budget.spent) {
            return .stepsBeforePostponing
        }
        // A job about a function comes after those of all views.
        let hasSpentEnough: Bool =
            ledger.isAboutFunction || Limit.stepsBeforeLeaving.isPassed(by: budget.spent)
            || budget.spent > budget.allowance / 2
        return hasSpentEnough ? .stepsBeforeLeaving : nil
    }

    private func custom(_ instance: Instance, in outer: Environment) -> Element {
        let type: ResolvedType = instance.type
        var environment: Environment = outer
        environment.startsScreen = false
        if type.ancestry.contains("Shape") || type.ancestry.contains("InsettableShape") {
            return shape(named: type.name, at: instance.location, in: environment)
        }
        guard let declared = type.declared else {
            return Element(kind: .foreign, className: type.name, location: instance.location)
        }
        instance.environment = outer.values
        let carriesContent: Bool = !instance.looksTheSameAlone || outer.isDisabled || outer.hasFixedDarkInk
        if !carriesContent, !ledger.isSubject(type), let limit = limitOnLayingOut(in: outer) {
            trace?.noteLoss(of: Value(.object(instance)), limit, at: instance.location)
            return guest(instance, in: outer)
        }
        let count: Int = ledger.countInstance(of: declared)
        let isCostly: Bool = Limit.costlyViewSteps.isPassed(by: ledger.costs[ObjectIdentifier(declared)] ?? 0)
        let layouts: Limit = carriesContent ? .containerLayouts : .viewLayouts
        let isRecursive: Bool = Limit.viewRecursion.isReached(
            by: ancestors.count { $0 === type } - (carriesContent ? 1 : 0))
        if isRecursive || layouts.isPassed(by: count * (isCostly ? 2 : 1)) {
            for (_, slot) in instance.slots.all {
                trace?.noteLoss(of: slot.value, isRecursive ? Limit.viewRecursion : layouts, at: instance.location)
            }
            return Element(kind: .foreign, className: type.name, location: instance.location)
        }
        if !ledger.isAboutFunction && !ledger.isSubject(type) { ledger.placed.insert(HashKey(type.name)) }
        ancestors.append(type)
        let stepsBefore: Int = ledger.job.budget.spent
        defer {
            ancestors.removeLast()
            ledger.costs[ObjectIdentifier(declared), default: 0] += ledger.job.budget.spent - stepsBefore
        }
        let site: Site = declared.site

        var content: Element
        if machine.members("body", of: .object(instance), at: site).isEmpty {
            content = represented(by: instance, at: site)
        } else {
            content = element(
                for: machine.read("body", of: .object(instance), at: site), at: declared.location, in: environment)
        }
        conclude(instance)
        if content.layout != .group { content.name = content.name ?? declared.shortName }
        if outer.startsScreen {
            if content.layout == .group { content = container([content], .sideBySide, at: declared.location) }
            content.screen = content.screen ?? declared.shortName
        }
        return content
    }

    /// A view that the budget did not see through is left to its own job.
    func conclude(_ instance: Instance) {
        guard let declared = instance.type.declared else { return }
        if !ledger.job.budget.isEmpty {
            ledger.covered.insert(declared.identity)
        } else if ledger.isSubject(instance.type) {
            declared.members(named: "body").forEach(instance.leaveUnfinished)
            ledger.abandon(UnfinishedCode(of: instance))
        }
    }

    /// The UIKit or AppKit view behind a representable.
    private func represented(by instance: Instance, at site: Site) -> Element {
        let method: (String) -> Member? = { name in
            ["UIView", "NSView"].lazy.flatMap { self.machine.members(name + $0, of: .object(instance), at: site) }
                .first(where: \.hasCode)
        }
        let made: Value? = method("make").map { machine.invoke($0, on: .object(instance), nil, at: site) }
        guard let made, let view = stage.views.view(made, at: site) else {
            return Element(kind: .foreign, className: instance.type.name, location: instance.location)
        }
        if let update = method("update") {
            let arguments: [ArgumentValue] = [
                ArgumentValue(value: Value(.object(view))), ArgumentValue(label: "context", value: .unknown(at: site)),
            ]
            machine.enter(Pass(.update, isRefresh: true, hasOwnAppearance: true)) {
                _ = machine.invoke(update, on: .object(instance), arguments, at: site)
            }
        }
        stage.lifecycle.settle()
        view.isBuilt = true
        return ElementBuilder(stage: stage, knowsOwner: true).element(for: view)
    }
}

extension ViewExpander.Environment {
    /// A view's own job would not know of it, and it is what most often fails in dark.
    fileprivate var hasFixedDarkInk: Bool {
        guard let shade = foreground?.only?.shade, !shade.adapts else { return false }
        return shade.color(in: .dark).map { $0.luminance < Threshold.darkGray.value } ?? false
    }
}
