import DuskIndex
import DuskKit
import DuskKnowledge
import DuskMachine
import DuskModel

/// A SwiftUI view that starts a screen of its own.
struct Presentation {
    let content: Value
    var host: Host
}

/// The views that show others on a surface of their own.
extension ViewExpander {
    func present(_ content: Value, isElevated: Bool = false, in environment: Environment) {
        var host = Host(.system)
        (host.isElevated, host.setsForeground) = (isElevated && !isMac, environment.foreground != nil)
        stage.screens.append(Presentation(content: content, host: host))
    }

    /// Holds the screens that were presented since some point to the style of the view that presents them.
    func passDown(styleOf view: Element, since first: Int) {
        guard view.pinnedStyle != .unspecified else { return }
        for index in stage.screens.indices.dropFirst(first) where stage.screens[index].host.style == .unspecified {
            (stage.screens[index].host.style, stage.screens[index].host.location) = (
                view.pinnedStyle, view.styleSetting?.location
            )
        }
    }

    /// All of a window or a sheet, which takes the style that any part of it prefers.
    func presentation(at location: Location, _ layOut: () -> [Element]) -> Element {
        let first: Int = stage.screens.count
        var whole: Element = container(layOut(), .sideBySide, at: location)
        if let preferring = Self.preference(in: whole) {
            whole.pinnedStyle = preferring.pinnedStyle
            whole.settings["appearance"] = preferring.settings["preferredColorScheme"]
        }
        passDown(styleOf: whole, since: first)
        return whole
    }

    func window(_ node: ViewNode, showing content: [ArgumentValue], in environment: Environment) -> Element {
        var inner: Environment = environment
        inner.startsScreen = true
        var window: Element = presentation(at: node.site.location) {
            content.map { element(for: $0.value, at: node.site.location, in: inner) }
        }
        window.paints = [systemPaint(.background, "systemBackground", mac: "windowBackgroundColor")]
        window.systemClass = "WindowGroup"
        return window
    }

    func navigation(_ name: String, _ node: ViewNode, in environment: Environment) -> Element {
        var inner: Environment = environment
        (inner.startsScreen, inner.isPaged) = (true, false)
        var stack: Element = container(content(of: node, in: inner), .sideBySide, at: node.site.location)
        guard name != "TabView" || !environment.isPaged else { return stack }
        stack.screen = ancestors.last { $0.isSwiftUIView && !$0.ancestry.contains("App") }?.name
        if !isMac {
            stack.className = "NavigationStack"
            stack.paints = [systemPaint(.background, "systemBackground", mac: "windowBackgroundColor")]
        }
        return stack
    }

    func island(_ node: ViewNode) -> Element {
        var island: Element = container(content(of: node, in: Environment()), .sideBySide, at: node.site.location)
        (island.pinnedStyle, island.screen) = (.dark, "the Dynamic Island")
        island.paints = [Paint(role: .background, property: "default", shades: [Shade(fixed: .black)])]
        return island
    }

    func activity(_ node: ViewNode, in environment: Environment) -> Element {
        var activity: Element = container(content(of: node, in: environment), .sideBySide, at: node.site.location)
        let material: Shade? = stage.namedColors.systemShade("regular", family: "Material")
        // A tint replaces the material.
        if !activity.contains(where: { $0.settings["activityBackgroundTint"] != nil }) {
            activity.paints = [Paint(role: .background, property: "default", shades: material.map { [$0] } ?? [])]
        }
        activity.kind = .media
        return activity
    }

    /// A view that is left to its own job, to which the app graph passes on what lies behind this place.
    func guest(_ instance: Instance, in environment: Environment) -> Element {
        let isStyled: Bool =
            environment.isTemplate != nil || environment.buttonStyle?.only?.instance != nil
            || environment.hidesListBackground
        var host = Host(isStyled ? .unknown : .inherited)
        host.setsForeground = environment.foreground != nil
        host.screen = environment.startsScreen ? instance.type.name : nil
        var element = Element(kind: .foreign, className: instance.type.name, location: instance.location)
        element.guest = Element.Guest(instance.type.name, in: host)
        ledger.notes.postponed += instance.type.declared.map { [$0.identity] } ?? []
        return element
    }

    /// The outermost view that is always there and prefers a style.
    private static func preference(in element: Element) -> Element? {
        guard element.when.choices.isEmpty else { return nil }
        return element.settings["preferredColorScheme"] != nil
            ? element : element.children.lazy.compactMap(preference).first
    }
}

extension Instance {
    /// Whether its creator has given it nothing to draw.
    var looksTheSameAlone: Bool {
        slots.all.allSatisfy { name, slot in
            !slot.value.contains { atom in
                guard case .function = atom else { return atom.isDrawn || atom.isSwiftUIView }
                return !name.hasPrefix("on") && !Words.actionWords.occur(in: name)
            }
        }
    }
}
