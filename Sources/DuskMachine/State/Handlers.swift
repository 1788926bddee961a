import DuskKnowledge
import DuskModel

/// Closures that paint but that only a framework or a library calls, such as a data source's cell handler.
final class Handlers {
    private var waiting: [Closure] = []
    /// Whether each closure that was met assigns a color, by its site.
    private var paints: [HashKey: Bool] = [:]
    private var called: Set<HashKey> = []

    func meet(_ closure: Closure) {
        let site: HashKey = closure.site.key
        guard paints[site] == nil else { return }
        paints[site] = Guess.handlerRuns.applies(if: Self.assignsColor(closure.function))
        if paints[site] == true { waiting.append(closure) }
    }

    func noteCall(at site: Site) { if paints[site.key] == true { called.insert(site.key) } }

    /// Runs those that nothing has called. False when none was waiting.
    func drain(_ run: (Closure) -> Void) -> Bool {
        let batch: [Closure] = waiting
        waiting = []
        for handler in batch where !called.contains(handler.site.key) { run(handler) }
        return !batch.isEmpty
    }

    private static func assignsColor(_ function: Function) -> Bool {
        var found = false
        function.body?.forEachExpression { expression in
            if case .assign(let target, _) = expression.kind, let name = target.lastName,
                name.hasSuffix("Color") || name == "attributedText" || name == "contentConfiguration"
            {
                found = true
            }
        }
        return found
    }
}
