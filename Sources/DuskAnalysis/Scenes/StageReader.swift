import DuskKit
import DuskModel

/// Finishes the evaluation of a stage and reads its scenes off it.
struct StageReader {
    let interpreter: Interpreter
    /// The kind of all its scenes, when their roots do not decide.
    let kind: Scene.Kind?

    private var stage: Stage { interpreter.stage }

    func scenes() -> [Scene] {
        interpreter.settle()
        var scenes: [Scene] = stage.components.map { swiftUIScene($0, kind: kind ?? .component) }
        var roots: Int = 0
        // Laying out one view may present others, which may create more of both kinds.
        while !stage.screens.isEmpty || roots < stage.instances.count {
            while let screen = stage.screens.popLast() {
                if isFresh(screen) { scenes.append(swiftUIScene(screen, kind: .screen)) }
            }
            interpreter.settle()
            let fresh: [Instance] = Array(stage.instances.dropFirst(roots))
            roots = stage.instances.count
            fresh.forEach(place)
            scenes += fresh.filter { $0.parent == nil && !$0.isBuilt }.compactMap(scene)
        }
        for run in stage.runs where !run.isUsed {
            guard let text = PaintBuilder.element(for: run, defaultsToBlack: false, named: nil) else { continue }
            scenes.append(Scene(kind: .fragment, platform: interpreter.platform, root: text))
        }
        return scenes
    }

    /// Screens present each other in circles, so each builder is followed only twice.
    private func isFresh(_ screen: Value) -> Bool {
        let place: Location? =
            switch screen.options.first?.atom {
            case .function(let closure): closure.frame.file.location(closure.function.range)
            case .view(let node): node.site.location
            case .object(let instance): instance.location
            default: nil
            }
        guard let place else { return false }
        interpreter.ledger.presentations[place, default: 0] += 1
        return interpreter.ledger.presentations[place] ?? 0 <= 2
    }

    private func swiftUIScene(_ view: Value, kind: Scene.Kind) -> Scene {
        let location: Location = Location(path: interpreter.viewpoint)
        let environment: ViewExpander.Environment = ViewExpander.Environment(mayPostpone: kind == .screen)
        let root: Element = interpreter.enter(Pass(.setup)) {
            ViewExpander(interpreter: interpreter).element(for: view, at: location, in: environment)
        }
        let type: ResolvedType? = view.only?.instance?.type
        if type?.ancestry.contains("App") == true, let style = Self.soleStyle(of: root) {
            interpreter.ledger.notes.windowStyles.append(Notes.GivenStyle(subject: location.path, style: style))
        }
        return Scene(kind: kind, platform: interpreter.platform, root: root)
    }

    /// The style that the one view at the top of an app is pinned to.
    private static func soleStyle(of element: Element) -> Traits.Style? {
        if element.settings["colorScheme"] != nil { return element.when.isAlways ? element.pinnedStyle : .unspecified }
        return element.children.count == 1 ? soleStyle(of: element.children[0]) : nil
    }

    /// Puts a view that nothing was seen to place where it most likely is.
    private func place(_ instance: Instance) {
        guard instance.parent == nil, !instance.isBuilt, instance.provenance != .borrowed || instance.kind == .cell
        else { return }
        if instance.kind == .cell && !instance.type.ancestry.contains("UIPreviewParameters") {
            stage.instances.first { $0.kind == .list && $0.provenance != .borrowed }?.adopt(instance)
        } else if let holder = instance.holder, holder.isView, instance.provenance == .created,
            ![.window, .controller, .bar].contains(instance.kind), !instance.type.name.hasSuffix("Item")
        {
            (holder.parts["view"] ?? holder.parts["contentView"] ?? holder).adopt(instance)
            instance.isPlaced = false
        }
    }

    private func scene(for root: Instance) -> Scene? {
        let isOwned: Bool = root.provenance != .borrowed && (root.type.declared != nil || root.interface != nil)
        let element: Element = ElementBuilder(
            interpreter: interpreter, knowsOwner: isOwned || kind != .fragment && root.provenance == .created
        ).element(for: root)
        note(element, of: root)
        guard element.contains(where: { !$0.paints.isEmpty || !$0.settings.isEmpty || $0.kind == .webView }) else {
            return nil
        }
        let isScreen: Bool = root.kind == .controller || root.kind == .window
        return Scene(
            kind: kind == .launchScreen ? .launchScreen : !isOwned ? .fragment : isScreen ? .screen : .component,
            platform: interpreter.platform, root: element)
    }

    /// Records what a scene says about others: proxies, and styles given to windows and controllers.
    private func note(_ element: Element, of root: Instance) {
        let ledger: Ledger = interpreter.ledger
        if stage.proxies[root.type.name] === root {
            for paint in element.paints
            where paint.paintsExplicitly && (paint.role == .background || paint.role == .text) {
                ledger.proxyPaints[root.type.name, default: []].append(paint)
            }
        }
        let isOverridden: Bool =
            element.settings["overrideUserInterfaceStyle"] != nil || element.settings["appearance"] != nil
        guard isOverridden else { return }
        let isMainWindow: Bool =
            root.id == stage.standIns[Unknown.application.id]?.id
            || !interpreter.isMac && interpreter.viewpoint.stem.hasSuffix("Delegate")
            || element.pinnedStyle == .unspecified
        if root.kind == .window && isMainWindow {
            ledger.notes.windowStyles.append(
                Notes.GivenStyle(subject: interpreter.viewpoint, style: element.pinnedStyle))
        }
        for controller in [root] + root.children
        where controller.kind == .controller && controller.provenance == .borrowed {
            ledger.notes.controllerStyles.append(
                Notes.GivenStyle(subject: controller.type.name, style: element.pinnedStyle))
        }
    }
}

extension Paint {
    /// False for a class's default.
    var paintsExplicitly: Bool { shades.contains { $0.paintedAt != nil } }
}
