import DuskIndex
import DuskKit
import DuskKnowledge
import DuskMachine
import DuskModel

/// Finishes the evaluation of a stage and reads its scenes off it.
struct StageReader: StagePart {
    let stage: Stage
    /// The kind of all its scenes, when their roots do not decide.
    let kind: Scene.Kind?

    func scenes() -> [Scene] {
        stage.lifecycle.settle()
        var scenes: [Scene] = stage.components.map {
            swiftUIScene(
                Presentation(content: $0, host: kind == .fragment ? .unseen : Host()), kind: kind ?? .component)
        }
        var roots = 0
        // Laying out one view may present others, which may create more of both kinds.
        while !stage.screens.isEmpty || roots < stage.instances.count {
            while let screen = stage.screens.popLast() {
                if isFresh(screen.content) { scenes.append(swiftUIScene(screen, kind: .screen)) }
            }
            stage.lifecycle.settle()
            let fresh: [Instance] = Array(stage.instances.dropFirst(roots))
            roots = stage.instances.count
            fresh.forEach(place)
            scenes += fresh.filter { $0.parent == nil && !$0.isBuilt }.compactMap(scene)
        }
        // The rest of a pass that ran out might have put its text on a known backdrop.
        for (place, pass) in stage.attributePasses where pass.ranOutOfBudget {
            ledger.attributeColors[place] = nil
            ledger.recordUnfinishedUse(at: place)
        }
        for run in stage.runs where !run.isUsed && run.pass?.ranOutOfBudget != true {
            guard let text = RunBuilder.element(for: run, defaultsToBlack: run.keptIn != nil, named: nil) else {
                continue
            }
            var scene = Scene(kind: .fragment, platform: platform, root: text)
            if Guess.textIsShown.applies(if: !run.isForPicture) { scene.host = Host(.system, .named) }
            if run.foreground == nil { scene.requirement = run.keptIn.map(Mark.shownInTextView.of) }
            scenes.append(scene)
        }
        return scenes + printedScenes
    }

    private var printedScenes: [Scene] {
        let paper = Shade(fixed: .white)
        return stage.printedTexts.flatMap(\.options).flatMap { $0.atom.instance?.runs ?? [] }.compactMap { run in
            RunBuilder.element(for: run, defaultsToBlack: false, named: nil).map { text in
                var scene = Scene(kind: .fragment, platform: platform, root: text)
                scene.host = Host(
                    .fill(Host.Fill(Shade(paper.content, name: "paper"), showing: paper.colors ?? [], of: "the page")),
                    .named)
                return scene
            }
        }
    }

    /// Screens present each other in circles, so each builder is followed only a few times.
    private func isFresh(_ screen: Value) -> Bool {
        let place: Location? =
            switch screen.options.first?.atom {
            case .function(let closure): closure.frame.file.location(closure.function.range)
            case .view(let node): node.site.location
            case .object(let instance): instance.location
            default: nil
            }
        guard let place else { return false }
        ledger.presentations[place, default: 0] += 1
        return !Limit.presentations.isPassed(by: ledger.presentations[place] ?? 0)
    }

    private func swiftUIScene(_ shown: Presentation, kind: Scene.Kind) -> Scene {
        let location = Location(path: stage.viewpoint)
        let expander = ViewExpander(stage: stage)
        let first: Int = stage.screens.count
        let root: Element = machine.enter(Pass(.setup)) {
            expander.presentation(at: location) {
                [
                    expander.element(
                        for: shown.content, at: location, in: ViewExpander.Environment(startsScreen: kind == .screen))
                ]
            }
        }
        // What it presents in turn inherits what it was given.
        for index in stage.screens.indices.dropFirst(first) {
            stage.screens[index].host = stage.screens[index].host.inside(shown.host)
        }
        let type: ResolvedType? = shown.content.only?.instance?.type
        if type?.ancestry.contains("App") == true, let (style, place) = Self.soleStyle(of: root) {
            ledger.notes.windowStyles.append(Notes.GivenStyle(subject: location.path, style: style, at: place))
        }
        var scene = Scene(
            kind: kind, platform: platform,
            root: root.pinnedStyle == .unspecified && root.children.count == 1 ? root.children[0] : root)
        (scene.node, scene.host) = (ledger.node, shown.host)
        return scene
    }

    /// The style that the one view at the top of an app is pinned to.
    private static func soleStyle(of element: Element) -> (Traits.Style, Location)? {
        if let setting = element.settings["colorScheme"] {
            return (element.when.isAlways ? element.pinnedStyle : .unspecified, setting.location)
        }
        return element.children.count == 1 ? soleStyle(of: element.children[0]) : nil
    }

    /// Puts a view that nothing was seen to place where it most likely is.
    private func place(_ instance: Instance) {
        guard instance.parent == nil, !instance.isBuilt, instance.provenance != .borrowed || instance.kind == .cell
        else { return }
        if instance.kind == .cell && !instance.type.ancestry.contains("UIPreviewParameters") {
            guard Guess.cellInFirstList.isOn else { return }
            stage.instances.first { $0.kind == .list && $0.provenance != .borrowed }?.adopt(instance)
            instance.isInLikelyList = instance.parent != nil
        } else if let holder = instance.holder, holder.isView, instance.provenance == .created,
            ![.window, .controller, .bar].contains(instance.kind), !instance.type.name.hasSuffix("Item"),
            Guess.insideHolder.isOn
        {
            (holder.parts["view"] ?? holder.parts["contentView"] ?? holder).adopt(instance)
            instance.isPlaced = false
        }
    }

    private func scene(for root: Instance) -> Scene? {
        let isOwned: Bool = root.provenance != .borrowed && (root.type.declared != nil || root.interface != nil)
        let element: Element = ElementBuilder(
            stage: stage, knowsOwner: isOwned || kind != .fragment && root.provenance == .created
        ).element(for: root)
        note(element, of: root)
        guard element.contains(where: { !$0.paints.isEmpty || !$0.settings.isEmpty || $0.kind == .webView }) else {
            return nil
        }
        let isScreen: Bool = root.kind == .controller || root.kind == .window
        var scene = Scene(
            kind: kind == .launchScreen ? .launchScreen : !isOwned ? .fragment : isScreen ? .screen : .component,
            platform: platform, root: element)
        let own: String? = root.interface.map { $0.node(in: root.location.path) }
        scene.node = root.type.declared?.name ?? own ?? ledger.node
        if !isOwned && isShownBySystem(root) {
            scene.host = Host(.system, .named)
        } else if !isOwned, root.provenance == .created, root.kind != .window, let loose = ledger.looseNode() {
            scene.node = loose
        } else if !isOwned || root.kind == .window {
            scene.host = .unseen
        }
        return scene
    }

    /// AppKit hands a table's delegate its cells without a type.
    private func isShownBySystem(_ view: Instance) -> Bool {
        AppStructure.systemShown.contains(view.type.name) || view.kind == .cell || view.partOf?.kind == .cell
            || view.partOf?.type.ancestry.contains("UISearchBar") == true
            || isMac && view.type.declared == nil && view.name?.lowercased().hasSuffix("cell") == true
    }

    /// Records what a scene says about others: proxies, and styles given to windows and controllers.
    private func note(_ element: Element, of root: Instance) {

        if stage.proxies[root.type.name] === root {
            for paint in element.paints
            where paint.paintsExplicitly
                && (paint.role == .background || paint.role == .text || paint.property == "color")
            {
                ledger.proxyPaints[root.type.name, default: []].append(paint)
            }
        }
        guard let override = element.settings["overrideUserInterfaceStyle"] ?? element.settings["appearance"] else {
            return
        }
        let isMainWindow: Bool =
            root.id == stage.standIns[Unknown.application.key]?.id
            || !isMac && stage.viewpoint.stem.hasSuffix("Delegate")
            || element.pinnedStyle == .unspecified
            || project.assumesAdaptive && !isMac && root.name == "window"
                && root.holder?.type.ancestry.contains { $0.hasSuffix("Delegate") } != false
        if root.kind == .window && isMainWindow {
            ledger.notes.windowStyles.append(
                Notes.GivenStyle(subject: stage.viewpoint, style: element.pinnedStyle, at: override.location))
        }
        func given(to controller: Instance) -> Notes.GivenStyle {
            Notes.GivenStyle(subject: controller.type.name, style: element.pinnedStyle, at: override.location)
        }
        if root.kind == .controller && root.provenance == .borrowed {
            ledger.notes.controllerStyles.append(given(to: root))
        }
        ledger.notes.containerStyles +=
            (root.children + (root.kind == .controller ? root.partOf.map { [$0] } ?? [] : [])).filter {
                $0.kind == .controller && $0.type.declared != nil && root.kind != .container
            }.map(given)
    }
}
