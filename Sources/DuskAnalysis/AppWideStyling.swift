import DuskIndex
import DuskKit
import DuskKnowledge
import DuskModel

/// Applies to every scene what code elsewhere sets for all of them: proxies, style overrides and replaced colors.
struct AppWideStyling: Sendable {
    let ignoredOptOuts: IgnoredOptOuts
    private let index: ProjectIndex
    private var windowStyles: Set<Notes.GivenStyle> = []
    private let marks: LoggedTable<Bool>
    private let controllerStyles: LoggedTable<Set<Traits.Style>>
    private let hosts: LoggedTable<[Host]>
    /// With a stamp for the jobs that set them.
    private let proxies: LoggedTable<(paints: [Paint], stamp: HashKey)>
    /// The first job that made a scene for each text color in an attribute dictionary.
    private let attributeOwners: LoggedTable<HashKey>
    /// What code assigns where it finds views by their tags.
    private let setByTag: Set<HashKey>

    /// A proxy is as it was while the job that sets it rests on the same code.
    init(_ entries: [Schedule.Entry], marks noted: Set<HashKey>, in index: ProjectIndex, code: Stamps?) {
        self.index = index
        setByTag = Set(index.symbols.users["viewWithTag"].flatMap { index.symbols.names(.assigned, of: $0) })
        var styles: [HashKey: Set<Traits.Style>] = [:]
        var paints: [HashKey: (paints: [Paint], stamp: HashKey)] = [:]
        var owners: [HashKey: HashKey] = [:]
        for entry in entries {
            let notes: Notes = entry.notes
            windowStyles.formUnion(notes.windowStyles)
            for given in notes.controllerStyles { styles[HashKey(given.subject), default: []].insert(given.style) }
            for place in notes.attributePlaces where owners[place] == nil { owners[place] = entry.job.key }
            guard let outcome = entry.outcome, !outcome.proxyPaints.isEmpty else { continue }
            let stamp: HashKey = (code?.basis(of: outcome.questions) ?? .none).answers.and(entry.job.key)
            for (name, set) in outcome.proxyPaints {
                let earlier: (paints: [Paint], stamp: HashKey) = paints[HashKey(name)] ?? ([], HashKey(bits: 0))
                paints[HashKey(name)] = (earlier.paints + set, earlier.stamp.and(stamp))
            }
        }
        marks = LoggedTable("marks", Dictionary(uniqueKeysWithValues: noted.lazy.map { ($0, true) }))
        (controllerStyles, proxies) = (LoggedTable("styles", styles), LoggedTable("proxies", paints))
        attributeOwners = LoggedTable("attributes", owners)
        ignoredOptOuts = IgnoredOptOuts(among: windowStyles, options: index.options)
        let graph = AppGraph(entries, ignoring: ignoredOptOuts, in: index)
        hosts = LoggedTable(
            "hosts", Dictionary(graph.hosts.map { (HashKey($0), $1) }) { first, _ in first })
    }

    /// The answers to all that `scenes` asks.
    var stamps: Stamps {
        let windows: [HashKey] = windowStyles.map { given in
            index.targets.signature(of: given.subject).reduce(HashKey(given.style.rawValue)) { $0.and($1) }
        }
        let general: UInt64 = Set(windows + setByTag + ignoredOptOuts.places.map { HashKey($0) }).reduce(0) {
            $0 &+ $1.bits
        }
        var stamps = Stamps(base: HashKey(bits: general).and(proxies.isEmpty))
        marks.stamp(into: &stamps) { _ in HashKey(bits: 1) }
        attributeOwners.stamp(into: &stamps) { $0 }
        controllerStyles.stamp(into: &stamps) { HashKey($0.map(\.rawValue).sorted().joined()) }
        hosts.stamp(into: &stamps) { HashKey(contentOf: $0) }
        proxies.stamp(into: &stamps, as: \.stamp)
        return stamps
    }

    /// A job's scenes as the app shows them.
    func scenes(of outcome: Evaluator.Outcome, from job: Job, log: QuestionLog) -> [Scene] {
        let attributes: [Scene] = outcome.attributeScenes.filter { place, _ in
            attributeOwners[place, log] == job.key && !has(Mark.usedAttribute.of(place), log)
        }.map(\.scene)
        let shown: [Scene] = outcome.scenes.filter { $0.requirement.map { has($0, log) } ?? true }
        return (shown + attributes).flatMap { hosted(styled($0, log), log) }
    }

    /// A scene in each of the places that show it.
    private func hosted(_ scene: Scene, _ log: QuestionLog) -> [Scene] {
        let outer: [Host] = scene.node.flatMap { hosts[HashKey($0), log] } ?? []
        var all: [Host] = []
        for host in (outer.isEmpty ? [.unseen] : outer).map(scene.host.inside)
        where !all.contains(where: host.looksLike) { all.append(host) }
        return all.map { host in
            var shown: Scene = scene
            shown.host = host
            // A cell lies in some list.
            if host.basis == .none && scene.root.kind == .cell { shown.host.basis = .named }
            if host.setsForeground { Self.forgetDefaultForegrounds(of: &shown.root) }
            return shown
        }
    }

    private static func forgetDefaultForegrounds(of element: inout Element) {
        for (index, paint) in element.paints.enumerated()
        where paint.property == "default" && (paint.role != .background || element.kind == .shape) {
            element.paints[index].shades = [Shade(.unknown(.runtimeValue))]
            element.paints[index].property = "foregroundStyle"
        }
        for index in element.children.indices { forgetDefaultForegrounds(of: &element.children[index]) }
    }

    private func has(_ mark: HashKey, _ log: QuestionLog) -> Bool { marks[mark, log] != nil }

    private func styled(_ original: Scene, _ log: QuestionLog) -> Scene {
        var scene: Scene = original
        ignoredOptOuts.lift(from: &scene)
        if let style = windowStyle(for: scene) { scene.forcedStyle = style }
        if let styles = controllerStyles[HashKey(scene.root.className), log], styles.count == 1,
            scene.root.pinnedStyle == .unspecified
        {
            scene.root.pinnedStyle = styles.first ?? .unspecified
        }
        forgetReplacedColors(of: &scene.root, log)
        if scene.kind == .component
            && Guess.filledByOthers.applies(if: has(Mark.filledByOthers.of(scene.root.className), log))
        {
            scene.root.paints.removeAll { $0.role == .background && !$0.paintsExplicitly }
            if scene.root.paint(.background) == nil {
                scene.root.paints.append(
                    Paint(
                        role: .background, property: "backgroundColor",
                        shades: [Shade(unknownBecauseOf: .filledByOthers)]))
            }
        }
        if !proxies.isEmpty { applyProxies(to: &scene.root, log) }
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
            for column in paint.shades.indices {
                guard let place = paint.shades[column].paintedAt else { continue }
                let guess: Guess = place.path == tagged ? .replacedByTag : .replacedEverywhere
                let isReplaced: Bool =
                    !index.options.judgesReplacedColors && has(Mark.replacedSetting.of(HashKey(place)), log)
                guard guess.applies(if: place.path == tagged || isReplaced) else { continue }
                element.paints[row].shades[column].content = .unknown(.runtimeValue)
                element.paints[row].shades[column].unknownBecause = guess.name
            }
        }
        for index in element.children.indices { forgetReplacedColors(of: &element.children[index], log) }
    }

    private func applyProxies(to element: inout Element, _ log: QuestionLog) {
        for name in [element.className] + Vocabulary.ancestry(ofFrameworkType: element.systemClass) {
            for proxy in proxies[HashKey(name), log]?.paints ?? []
            where !element.paints.contains(where: { $0.role == proxy.role && $0.paintsExplicitly }) {
                element.paints.removeAll { $0.role == proxy.role }
                element.paints.append(proxy)
                // A text color recolors the runs that name none.
                if proxy.role == .text {
                    element.children.removeAll { $0.paint(.text)?.shades.first?.origin == .omission }
                }
            }
        }
        for index in element.children.indices { applyProxies(to: &element.children[index], log) }
    }
}

extension Shade {
    fileprivate init(unknownBecauseOf guess: Guess) {
        self.init(.unknown(.runtimeValue))
        unknownBecause = guess.name
    }
}
