import DuskIndex
import DuskKnowledge
import DuskMachine
import DuskModel

/// Takes one of the app's views or controllers through everything that may happen to it.
struct Lifecycle: StagePart {
    unowned(unsafe) let stage: Stage

    /// Runs a view's initializer, unless its class has been run too much.
    func create(_ instance: Instance, _ initialize: () -> Void) {
        guard instance.type.declared != nil else { return initialize() }
        if ledger.isAboutFunction {
            stage.allowances.grant(Limit.standInSteps.count, to: instance)
        } else {
            stage.allowances.inherit(instance)
        }
        spend(on: instance, atMost: isExhausted(instance.type) ? 0 : .max) {
            let before: Int = stage.instances.count
            prepare(instance)
            initialize()
            if budget.isEmpty { for view in stage.instances.dropFirst(before) { view.isHalfMade = true } }
        }
    }

    /// Runs code of a view within its allowance, and books the cost to its class.
    private func spend(on instance: Instance, atMost steps: Int = .max, _ body: () -> Void) {
        let before: Int = budget.spent
        stage.allowances.spend(on: instance, from: budget) { budget.share(steps, body) }
        if let declared = instance.type.declared {
            ledger.costs[ObjectIdentifier(declared), default: 0] += budget.spent - before
        }
    }

    /// Loads the class's xib and queues the rest of its life.
    private func prepare(_ instance: Instance) {
        guard let declared = instance.type.declared else { return }
        for type in instance.type.lineage { ledger.countInstance(of: type) }
        if isExhausted(instance.type) {
            instance.hasForeignCode = true
        } else {
            stage.unsettled.append(instance)
        }
        guard instance.interface == nil, !Limit.xibDepth.isReached(by: machine.calls.depth),
            let xib = instance.type.lineage.lazy.compactMap({ project.xib(for: $0, on: platform) })
                .first,
            !stage.loading.contains(xib.source.path)
        else { return }
        InterfaceLoader(xib, on: stage).load(for: instance, named: declared.shortName)
    }

    private var budget: Budget { ledger.job.budget }

    /// Whether a class has been run so much that further instances count as code that dusk does not follow.
    func isExhausted(_ type: ResolvedType) -> Bool {
        !ledger.isSubject(type)
            && Limit.classSteps.isPassed(by: type.declared.flatMap { ledger.costs[ObjectIdentifier($0)] } ?? 0)
    }

    /// Creates an object with nothing known about its creator.
    func initializeStandalone(_ instance: Instance) {
        let own: [Member] =
            instance.type.lineage.lazy.map {
                $0.members(named: "init").filter { $0.hasCode && $0.platforms.includes(platform) }
            }
            .first { !$0.isEmpty } ?? []
        let isDecoding: (Member) -> Bool = { $0.function?.parameters.first?.label == "coder" }
        let preferred: [Member] = own.filter { isDecoding($0) == (instance.interface != nil) }
        let initializer: Member? = (preferred.isEmpty && instance.interface == nil ? own : preferred).max {
            $0.size < $1.size
        }
        let here: Site = instance.type.declared?.site ?? machine.site(.none)
        if initializer == nil && instance.interface != nil { return create(instance) {} }
        machine.initialize(instance, with: initializer, at: here)
    }

    /// Runs the methods of every view that has been created since the last call, and of those that they create.
    func settle() {
        while !stage.unsettled.isEmpty || machine.calls.depth == 0 && machine.runHandlers() {
            let batch: [Instance] = stage.unsettled
            stage.unsettled = []
            for instance in batch { spend(on: instance) { load(instance) } }
            for instance in batch { finish(instance) }
        }
    }

    /// Runs the rest of a view's methods. A costly class is run in full only by the job that it is the subject of.
    private func finish(_ instance: Instance) {
        guard !isExhausted(instance.type) else {
            instance.hasForeignCode = true
            return
        }
        if ledger.isSubject(instance.type) {
            update(instance)
            ledger.abandon(UnfinishedCode(of: instance))
        } else {
            let isLarge: Bool = instance.interface == nil && Limit.classSize.isPassed(by: instance.type.size)
            spend(on: instance, atMost: isLarge ? 0 : Limit.classSteps.count) { update(instance) }
            if isLarge { return }
        }
        if instance.unfinished.isEmpty { ledger.covered.formUnion(instance.type.lineage.map(\.identity)) }
    }

    /// Runs the hooks that come before a view shows, unless they have run.
    func load(_ instance: Instance, hooks: [String] = Hooks.loading + Hooks.appearing) {
        machine.enter(Pass(.setup), under: instance.birth) {
            for member in instance.type.lineage.flatMap(\.members)
            where member.property?.initialValue != nil && !member.isTypeLevel && member.touchesInterface {
                if member.platforms.includes(platform) { machine.initializeProperty(member, of: instance) }
            }
            for method in hooks.flatMap({ methods($0, of: instance) })
            where !instance.executed.contains(HashKey(addressOf: method)) {
                _ = machine.invoke(method, on: .object(instance), nil, at: method.site)
                if budget.isEmpty { instance.leaveUnfinished(method) }
            }
        }
    }

    private func update(_ instance: Instance) {
        for name in Hooks.rendering { render(name, of: instance) }
        let remaining: [Member] = entryPoints(of: instance)
        let viewCount: Int = stage.instances.count
        let reserve: Int = min(Limit.hookReserve.count, budget.left / 4)
        for member in remaining
        where !instance.executed.contains(HashKey(addressOf: member)) && !Hooks.change.contains(member.name) {
            budget.share(min(Limit.methodSteps.count, budget.left - reserve)) {
                run([member], on: instance) { Pass(Self.isEvent($0) ? .event : .update) }
            }
        }
        // Layout comes again for what those methods created.
        for name in Hooks.rendering where stage.instances.count > viewCount && !name.hasPrefix("draw") {
            render(name, of: instance)
        }
        for name in Hooks.change + instance.refreshSelectors.sorted() {
            run(methods(name, of: instance), on: instance) { _ in
                Pass(.update, isRefresh: true, hasOwnAppearance: !isMac)
            }
        }
    }

    private func render(_ hook: String, of instance: Instance) {
        run(methods(hook, of: instance), on: instance) { _ in Pass(.setup, isRefresh: true, hasOwnAppearance: true) }
    }

    private func run(_ members: [Member], on instance: Instance, pass makePass: (Member) -> Pass) {
        for member in members {
            defer { if budget.isEmpty { instance.leaveUnfinished(member) } }
            guard !budget.isEmpty else { continue }
            machine.enter(makePass(member), under: instance.birth) {
                if member.name.hasPrefix("draw") {
                    stage.canvas = Canvas(surface: .view(instance), areaName: member.function?.parameters.first?.name)
                    stage.canvas.hasFilledArea = !Hooks.wholeDrawing.contains(member.name)
                }
                if member.property?.setter != nil { machine.runObserver(of: member, on: instance) }
                if member.function != nil || member.property?.getter != nil {
                    note(
                        machine.invoke(member, on: .object(instance), nil, at: member.site), from: member, of: instance)
                }
            }
        }
    }

    /// Keeps what a method hands to the frameworks, where that says something about the appearance.
    private func note(_ result: Value, from member: Member, of instance: Instance) {
        if ["preferredStatusBarStyle", "overrideUserInterfaceStyle"].contains(member.name) {
            stage.properties.record(result, for: Instance.Key(property: member.name), of: instance, at: member.site)
        }
        let isRow: Bool = member.name == "tableView" || member.name == "collectionView" || member.name == "outlineView"
        if isRow, let row = stage.views.view(result, at: member.site), row.parent == nil {
            stage.instances.first { $0.kind == .list }?.adopt(row)
        }
    }

    /// The most derived implementation of each method with this name.
    private func methods(_ name: String, of instance: Instance) -> [Member] {
        var seen: Set<[String?]> = []
        return instance.type.lineage.flatMap { $0.members(named: name) }.filter { member in
            guard let function = member.function, member.hasCode, !member.isTypeLevel,
                member.platforms.includes(platform)
            else { return false }
            return seen.insert(function.parameters.map(\.label)).inserted
        }
    }

    /// The members that nothing has called yet, callers before the ones that they call.
    private func entryPoints(of instance: Instance) -> [Member] {
        var seen: Set<HashKey> = []
        let all: [Member] = instance.type.lineage.flatMap(\.members).filter { member in
            let hasBody: Bool =
                member.body != nil
                && (!member.isProperty || member.touchesInterface || member.modifiers.contains(.overriding))
                || member.property?.setter != nil
            guard hasBody, member.isRelevant, !member.isTypeLevel, !member.isInitializer,
                member.platforms.includes(platform), member.name != Hooks.focusChange
            else { return false }
            let signature: HashKey = member.parameters.reduce(HashKey(member.name)) {
                $0.and($1.label ?? "_").and($1.type?.name ?? "")
            }
            return seen.insert(signature).inserted
        }
        let called: Set<HashKey> = all.reduce(into: []) { names, member in
            let own = HashKey(member.name)
            names.formUnion(member.mentions.keys.lazy.filter { $0 != own })
        }
        return all.filter { !called.contains(HashKey($0.name)) } + all.filter { called.contains(HashKey($0.name)) }
    }

    private static func isEvent(_ member: Member) -> Bool {
        member.modifiers.contains(.action) || member.name.hasPrefix("touches") || member.name.hasPrefix("mouse")
            || Words.isTransient(member.name)
            // A new cell shows before it is ever reused.
            || member.name == "prepareForReuse"
            || member.function?.parameters.contains { $0.label?.hasPrefix("didSelect") == true || $0.name == "sender" }
                == true
    }
}
