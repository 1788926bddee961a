import DuskKit
import DuskModel

/// Applies to every scene what code elsewhere sets for all of them: proxies, style overrides and replaced colors.
struct AppWideStyling: Sendable {
    private let index: ProjectIndex
    private(set) var marks: Set<HashKey> = []
    private var windowStyles: Set<Notes.GivenStyle> = []
    private var controllerStyles: [String: Set<Traits.Style>] = [:]
    private var proxyPaints: [String: [Paint]] = [:]
    /// The first job that made a scene for each text color in an attribute dictionary.
    private var attributeOwners: [HashKey: HashKey] = [:]
    /// What code assigns where it finds views by their tags.
    private let setByTag: Set<HashKey>

    init(_ entries: [Schedule.Entry], in index: ProjectIndex) {
        self.index = index
        setByTag = Set(index.symbols.users["viewWithTag"].flatMap { index.symbols.names(.assigned, of: $0) })
        for entry in entries {
            let notes: Notes = entry.notes
            marks.formUnion(notes.marks)
            windowStyles.formUnion(notes.windowStyles)
            for given in notes.controllerStyles { controllerStyles[given.subject, default: []].insert(given.style) }
            for place in notes.attributePlaces where attributeOwners[place] == nil {
                attributeOwners[place] = entry.job.key
            }
            if let paints = entry.outcome?.proxyPaints { proxyPaints.merge(paints, uniquingKeysWith: +) }
        }
    }

    /// The answers to all that `scenes` notes. A proxy is as it was while the job that sets it rests on the same.
    func stamps(of entries: [Schedule.Entry], given code: Stamps) -> Stamps {
        let windows: [HashKey] = windowStyles.map { given in
            index.targets.signature(of: given.subject).reduce(HashKey(given.style.rawValue)) { $0.and($1) }
        }
        let general: UInt64 = Set(windows + setByTag).reduce(0) { $0 &+ $1.bits }
        var stamps: Stamps = Stamps(base: HashKey(bits: general).and(proxyPaints.isEmpty), capacity: marks.count)
        for mark in marks { stamps.set(mark) }
        for (place, owner) in attributeOwners { stamps.add(owner, to: Topic.attributeOwner.of(place)) }
        for (name, styles) in controllerStyles {
            for style in styles { stamps.add(HashKey(style.rawValue), to: Topic.controllerStyle.of(name)) }
        }
        for (order, entry) in entries.filter({ $0.outcome?.proxyPaints.isEmpty == false }).enumerated() {
            let stamp: HashKey = code.basis(of: entry.outcome?.questions ?? []).answers.and(entry.job.key).and(order)
            for (name, _) in entry.outcome?.proxyPaints ?? [:] { stamps.add(stamp, to: Topic.proxy.of(name)) }
        }
        return stamps
    }

    /// A job's scenes as the app shows them.
    func scenes(of outcome: Evaluator.Outcome, from job: Job, log: QuestionLog) -> [Scene] {
        let attributes: [Scene] = outcome.attributeScenes.filter { place, _ in
            log.note(Topic.attributeOwner.of(place))
            return attributeOwners[place] == job.key && !has(Topic.usedAttribute.of(place), log)
        }.map(\.scene)
        return (outcome.scenes + attributes).map { styled($0, log) }
    }

    private func has(_ mark: HashKey, _ log: QuestionLog) -> Bool {
        log.note(mark)
        return marks.contains(mark)
    }

    private func styled(_ original: Scene, _ log: QuestionLog) -> Scene {
        var scene: Scene = original
        if let style = windowStyle(for: scene) { scene.forcedStyle = style }
        log.note(Topic.controllerStyle.of(scene.root.className))
        if let styles = controllerStyles[scene.root.className], styles.count == 1,
            scene.root.pinnedStyle == .unspecified
        {
            scene.root.pinnedStyle = styles.first ?? .unspecified
        }
        forgetReplacedColors(of: &scene.root, log)
        if scene.kind == .component && has(Topic.filledByOthers.of(scene.root.className), log) {
            scene.root.paints.removeAll { $0.role == .background && !$0.paintsExplicitly }
            if scene.root.paint(.background) == nil {
                scene.root.paints.append(
                    Paint(role: .background, property: "backgroundColor", shades: [Shade(.unknown(.runtimeValue))]))
            }
        }
        if !proxyPaints.isEmpty { applyProxies(to: &scene.root, log) }
        return scene
    }

    /// The one style that all windows of the scene's app are always given. An in-app setting gives several.
    private func windowStyle(for scene: Scene) -> Traits.Style? {
        guard !windowStyles.isEmpty, !index.options.assumesAdaptive, scene.kind != .launchScreen else { return nil }
        let products: (String) -> [String] = { index.targets.products(of: $0, on: scene.platform).map(\.name) }
        let own: [String] = products(scene.root.location.path)
        let styles: Set<Traits.Style> = Set(
            windowStyles.filter { own.isEmpty || products($0.subject).contains(where: own.contains) }.map(\.style))
        return styles.count == 1 && styles.first != .unspecified ? styles.first : nil
    }

    /// A color from Interface Builder is unknown where code may replace it out of sight: in another instance, or by tag.
    private func forgetReplacedColors(of element: inout Element, _ log: QuestionLog) {
        for (row, paint) in element.paints.enumerated() {
            let tagged: String? =
                setByTag.contains(HashKey(paint.property)) ? element.settings["tag"]?.location.path : nil
            for (column, shade) in paint.shades.enumerated() {
                guard let place = shade.paintedAt,
                    place.path == tagged || has(Topic.replacedSetting.of(HashKey(place)), log)
                else { continue }
                element.paints[row].shades[column].content = .unknown(.runtimeValue)
            }
        }
        for index in element.children.indices { forgetReplacedColors(of: &element.children[index], log) }
    }

    private func applyProxies(to element: inout Element, _ log: QuestionLog) {
        for name in [element.className] + Vocabulary.ancestry(ofFrameworkType: element.systemClass) {
            log.note(Topic.proxy.of(name))
            for proxy in proxyPaints[name] ?? []
            where !element.paints.contains(where: { $0.role == proxy.role && $0.paintsExplicitly }) {
                element.paints.removeAll { $0.role == proxy.role }
                element.paints.append(proxy)
            }
        }
        for index in element.children.indices { applyProxies(to: &element.children[index], log) }
    }
}
