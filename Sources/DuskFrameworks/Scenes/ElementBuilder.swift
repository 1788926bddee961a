import DuskKnowledge
import DuskMachine
import DuskModel

/// Turns the instances that evaluation left behind into the elements of a scene.
struct ElementBuilder: StagePart {
    let stage: Stage
    /// False for a fragment, whose owner may refresh anything.
    let knowsOwner: Bool

    private static let overrides: Set<String> = ["overrideUserInterfaceStyle", "appearance"]
    private static let groupedStyles: Set<String?> = ["grouped", "insetGrouped"]

    func element(for instance: Instance, inGroupedList: Bool = false, under outer: UnfinishedCode = UnfinishedCode())
        -> Element
    {
        var unfinished = outer
        unfinished.add(of: instance)
        if let holder = instance.holder, instance.parent == nil { unfinished.add(of: holder) }
        var element = Element(
            kind: instance.kind ?? .foreign, className: instance.type.name, location: instance.location)
        element.systemClass = instance.type.viewClass?.name ?? instance.type.name
        element.name = instance.name
        element.when = instance.birth
        (element.isPlaced, element.isInLikelyList) = (instance.isPlaced, instance.isInLikelyList)
        element.isBorrowed = instance.provenance == .borrowed || instance.hasForeignCode
        if let declared = instance.type.declared {
            if instance.kind == .controller { element.screen = declared.shortName }
            if instance.parent != nil && (ledger.isAboutFunction || instance.hasForeignCode) {
                element.guest = Element.Guest(declared.name)
            } else if instance.parent != nil && instance.isPlaced && !element.isBorrowed {
                ledger.placed.insert(HashKey(declared.name))
            }
        }
        if let interface = instance.interface {
            (element.frame, element.text, element.fontSize, element.isBold) = (
                interface.frame, interface.text, interface.fontSize, interface.isBold
            )
            if interface.segues.contains(where: { $0.name == "embed" }) {
                element.settings["embedsScreen"] = Setting(value: "true", location: element.location)
            }
        }
        if instance.type.viewClass?.isStack == true || element.kind == .list { element.layout = .sideBySide }
        // A view's own layer is the view.
        let layer: Instance? = instance.type.viewClass?.isLayer == true ? nil : instance.parts["layer"]
        readSettings(of: instance, into: &element)
        if let layer { readSettings(of: layer, into: &element) }
        if let write = instance.history(of: "image").last,
            write.value.contains(where: { if case .image(let picture) = $0 { picture.isCode } else { false } })
        {
            element.settings["isCode"] = Setting(value: "true", location: write.location)
        }
        if element.kind == .webView && Self.showsOwnPage(instance) {
            element.settings["ownPage"] = Setting(value: "true", location: instance.location)
        }
        let isGrouped: Bool =
            element.kind == .list ? Self.groupedStyles.contains(element.settings["style"]?.value) : inGroupedList
        // A view that one of the app's own makes and keeps is refreshed there or nowhere, whatever it is put into.
        let isKept: Bool =
            instance.provenance == .created && !ledger.isAboutFunction
            && instance.holder.map { ledger.isSubject($0.type) && $0.unfinished.isEmpty } == true
        let painter = PaintBuilder(stage: stage, knowsOwner: knowsOwner || isKept, element: element)
        element.paints = painter.paints(of: instance) + (layer.map(painter.paints) ?? [])
        element.paints += painter.defaults(of: instance, beside: element.paints, isGrouped: isGrouped)
        // A gradient layer draws over the view's own color.
        if instance.type.lineage.contains(where: { !$0.members(named: "layerClass").isEmpty })
            && element.kind == .container
            && Words.backdropWords.occur(in: instance.type.name)
        {
            element.paints.removeAll { $0.role == .background && $0.property != "colors" }
            let unknown = Paint(
                role: .background, property: "backgroundColor", shades: [Shade(.unknown(.runtimeValue))])
            element.paints.insert(unknown, at: 0)
        }
        element.children = ((layer?.children ?? []) + instance.children).filter { $0 !== layer }.map {
            self.element(for: $0, inGroupedList: isGrouped, under: unfinished)
        }
        if instance.hasForeignCode {
            // Its own code may replace or refresh whatever it was given.
            for shade in element.paints.flatMap(\.shades) {
                trace?.noteLoss(of: Value(.color(shade)), Reason.foreignClass, at: instance.location)
            }
            element.paints.removeAll { $0.role != .background }
            Self.takeAsRefreshed(&element, withChildren: instance.type.declared != nil)
        }
        var runs: [Element] = RunBuilder(stage: stage, knowsOwner: knowsOwner, element: element).elements(of: instance)
        var undecided: [Location] = unfinished.obscure(&element, of: instance)
        if let layer { undecided += unfinished.obscure(&element, of: layer) }
        for index in runs.indices { undecided += unfinished.obscure(&runs[index], of: instance) }
        undecided.forEach(ledger.recordUnfinishedUse)
        element.children += runs
        if let hosted = instance.history(of: "rootView").last {
            let expander = ViewExpander(stage: stage)
            let environment = ViewExpander.Environment(startsScreen: instance.kind == .controller)
            let content: Element = expander.presentation(at: hosted.location) {
                [expander.element(for: hosted.value, at: hosted.location, in: environment)]
            }
            if instance.kind == .controller && element.pinnedStyle == .unspecified {
                element.pinnedStyle = content.pinnedStyle
            }
            // The view of a hosting controller has the fill, and lies under the content.
            if let own = element.children.firstIndex(where: { $0.name == "view" && $0.paint(.background) != nil }) {
                element.paints = element.children.remove(at: own).paints
            }
            element.children.append(content)
        }
        return element
    }

    /// Whether the app writes or ships a web view's page, or gives the view a color, and so cares how it looks.
    private static func showsOwnPage(_ webView: Instance) -> Bool {
        let loads: [String] = webView.history(of: "content").compactMap(\.value.only?.caseName)
        return !webView.history(of: "backgroundColor").filter { $0.pass.phase != .interface }.isEmpty
            || loads.contains(where: AppStructure.ownPageCalls.contains)
            || webView.ownCode.contains { member in
                AppStructure.ownPageCalls.contains(where: member.mentions.contains)
            }
    }

    private static func takeAsRefreshed(_ element: inout Element, withChildren: Bool) {
        for index in element.paints.indices { element.paints[index].staysCurrent = true }
        for index in element.children.indices where withChildren {
            takeAsRefreshed(&element.children[index], withChildren: true)
        }
    }

    private func readSettings(of instance: Instance, into element: inout Element) {
        for (key, history) in instance.writes where key.state == nil {
            guard let last = history.last, !last.value.contains(where: \.isDrawn) else { continue }
            // Working out the outcome is costly, and only a plain value that is always assigned can be certain.
            let mayBeCertain: Bool = history.contains { write in
                write.when.isAlways
                    && write.value.options.contains { $0.when.isAlways && Self.spelling(of: $0.atom) != nil }
            }
            guard mayBeCertain else {
                element.settings[key.property] = Setting(value: nil, location: last.location)
                continue
            }
            let outcome: Value = history.outcome
            let spelling: String? = outcome.options.first.flatMap { Self.spelling(of: $0.atom) }
            let isCertain: Bool =
                outcome.options.dropFirst().allSatisfy { Self.spelling(of: $0.atom) == spelling }
                && outcome.options.contains { $0.when.isAlways }
            element.settings[key.property] = Setting(
                value: isCertain ? spelling : nil, location: last.location)
            guard let atom = isCertain ? outcome.options.first?.atom : nil else { continue }
            if Self.overrides.contains(key.property) { element.pinnedStyle = TraitModel.style(of: atom) }
            if key.property == "styleMask" && atom.caseName == "hudWindow" { element.pinnedStyle = .dark }
            if key.property == "alpha", let alpha = atom.number, alpha > 0 { element.opacity = min(1, alpha) }
            if key.property == "text", let text = atom.string { element.text = text }
        }
        // Code can show again only what an outlet of its own leads to.
        element.isHidden =
            element.isHidden || element.settings["isMask"] != nil
            || element.settings["isHidden"]?.value == "true" && instance.interface != nil
                && instance.holder == nil
        element.isDisabled = element.isDisabled || element.settings["isEnabled"]?.value == "false"
    }

    private static func spelling(of atom: Atom) -> String? {
        switch atom {
        case .bool(let value): String(value)
        case .number(let value): String(value)
        case .string(let value): value
        case .traits(let styles?): styles == .dark ? "dark" : "light"
        default: atom.caseName
        }
    }
}
