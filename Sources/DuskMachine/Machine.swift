import DuskIndex
import DuskKnowledge
import DuskModel

/// Runs the app's code without running the app: every branch at once, for one platform.
///
/// A value holds all its options, each with the appearances and run-time decisions that lead to it. This class keeps
/// where evaluation stands, which changes only for the length of a closure. `Language` gives the code its meaning.
package final class Machine {
    package let project: Project
    package let job: JobState
    package let platform: Platform
    package let types: TypeResolver
    package let builtIns: BuiltInTypes
    /// The oldest system that its targets run on.
    package let deploymentVersion: SystemVersion?
    package let objects: any ObjectModel
    let frameworks: any FrameworkModel

    package let history: CallHistory = CallHistory()
    let handlers: Handlers = Handlers()
    let staticValues: Memo<HashKey, Value> = Memo()
    let cutStaticValues: Memo<HashKey, Value> = Memo()
    let copiedProperties: Memo<HashKey, Bool> = Memo()

    let themeValues: Memo<HashKey, Value> = Memo()
    let themeColors: Memo<HashKey, Value> = Memo()
    let isThemeLookup: Memo<HashKey, Bool> = Memo()

    // Each step touches the unchecked properties, and only one thread ever sees a machine.
    @exclusivity(unchecked) package private(set) var pass: Pass = Pass(.setup)
    @exclusivity(unchecked) package private(set) var frame: CallFrame
    @exclusivity(unchecked) package private(set) var calls: CallStack = CallStack()
    /// What holds at the code that is running.
    @exclusivity(unchecked) package private(set) var when: Circumstance = .always
    /// Whether a running function computes a color, which makes every helper worth following.
    @exclusivity(unchecked) package private(set) var computesColor: Bool = false
    /// Whether the code is in a loop that runs an unknown number of times.
    package private(set) var isInLoop: Bool = false
    /// Whether a static property is getting its value.
    private(set) var isMakingSharedValue: Bool = false
    @exclusivity(unchecked) private(set) var scope: Scope = Scope()
    /// The first call on the way here that led from one file into another.
    package private(set) var caller: Site?
    @exclusivity(unchecked) private var expressionDepth: Int = 0
    /// What the statements of the open blocks have given so far, outermost first.
    @exclusivity(unchecked) var yielded: [Value] = []
    private var instances: [Instance] = []
    /// Those that closures have captured.
    private var capturedScopes: [Scope] = []

    package init(
        startingIn file: SourceFile, of project: Project, types: TypeResolver, job: JobState, objects: any ObjectModel,
        frameworks: any FrameworkModel
    ) {
        (self.project, self.job, self.objects, self.frameworks) = (project, job, objects, frameworks)
        (self.types, platform, builtIns) = (types, types.platform, types.builtIns)
        deploymentVersion = project.targets.products(of: file.path, on: platform).compactMap(\.deploymentVersion).min()
        frame = CallFrame(file: file, owner: nil, member: nil, receiver: nil, entry: .always)
    }

    /// The app's objects and closures refer to each other in circles, as they do when it runs.
    deinit {
        for instance in instances { instance.letGo() }
        for scope in capturedScopes { scope.letGo() }
    }

    package func evaluate(_ expression: Expression) -> Value {
        let here: Site = site(expression.range)
        guard job.budget.spend() else { return .cutOff(.jobSteps, at: here) }
        if Limit.expressionDepth.isReached(by: expressionDepth) { return .cutOff(.expressionDepth, at: here) }
        expressionDepth += 1
        var value: Value = Expressions(machine: self).evaluate(expression, at: here)
        expressionDepth -= 1
        // Half an evaluation may give a wrong value, such as a view without its last modifier.
        if job.budget.isEmpty { value = .cutOff(.jobSteps, at: here) }
        job.trace?.noteResult(value, of: expression, at: here)
        return value
    }

    package func makeInstance(of type: ResolvedType, at location: Location, _ provenance: Instance.Provenance)
        -> Instance
    {

        let instance = Instance(
            id: instances.count + 1, type: type, location: location, birth: when, pass: pass, provenance: provenance)
        instances.append(instance)
        instance.isShared = isMakingSharedValue
        if instance.isView { objects.didCreate(view: instance) }
        return instance
    }

    /// A function with the variables that it can see here.
    func closure(of function: Function) -> Closure {
        scope.capture { capturedScopes.append($0) }
        return Closure(function: function, scope: scope, frame: frame)
    }

    /// Runs an entry point.
    package func enter<Result>(_ newPass: Pass, under circumstance: Circumstance? = nil, _ body: () -> Result) -> Result
    {
        let saved: (Pass, Circumstance) = (pass, when)
        (pass, when) = (newPass, circumstance ?? when)
        defer {
            newPass.ranOutOfBudget = job.budget.isEmpty
            (pass, when) = saved
        }
        return body()
    }

    /// Runs code under a circumstance in place of the present one.
    package func under<Result>(_ circumstance: Circumstance, _ body: () -> Result) -> Result {
        let saved: Circumstance = when
        when = circumstance
        defer { when = saved }
        return body()
    }

    /// Runs code that is on the way to a color.
    package func computingColor<Result>(_ body: () -> Result) -> Result {
        let saved: Bool = computesColor
        computesColor = true
        defer { computesColor = saved }
        return body()
    }

    func calling<Result>(_ member: Member, from site: Site, _ body: () -> Result) -> Result {
        let saved: Site? = caller
        if site.file !== member.file && caller == nil { caller = site }
        defer { caller = saved }
        return body()
    }

    func inLoop(_ body: () -> Void) {
        let saved: Bool = isInLoop
        isInLoop = true
        body()
        isInLoop = saved
    }

    func makingSharedValue<Result>(if isShared: Bool = true, _ body: () -> Result) -> Result {
        let saved: Bool = isMakingSharedValue
        isMakingSharedValue = saved || isShared
        defer { isMakingSharedValue = saved }
        return body()
    }

    /// Runs code whose result is the same whoever asks, so that a color which reads a singleton does not pull in all
    /// of its logic.
    func detached<Result>(_ body: () -> Result) -> Result {
        let saved: (Bool, Bool) = (isInLoop, computesColor)
        (isInLoop, computesColor) = (false, false)
        defer { (isInLoop, computesColor) = saved }
        let own = Pass(pass.phase, isRefresh: pass.isRefresh, hasOwnAppearance: pass.hasOwnAppearance)
        return job.budget.share(Limit.staticValueSteps.count) { enter(own, under: .always) { makingSharedValue(body) } }
    }

    func inScope<Result>(_ block: Scope, _ body: () -> Result) -> Result {
        let saved: Scope = scope
        scope = block
        defer { scope = saved }
        return body()
    }

    func within<Result>(_ newFrame: CallFrame, scope newScope: Scope, _ body: () -> Result) -> Result {
        let saved: (CallFrame, Scope, Circumstance) = (frame, scope, when)
        (frame, scope) = (newFrame, newScope)
        calls.openFrame()
        defer {
            (frame, scope, when) = saved
            calls.closeFrame()
        }
        return body()
    }

    /// Runs code of a member in a frame of its own.
    func running<Result>(_ member: Member, on receiver: Variable?, _ body: () -> Result) -> Result {
        let result: ResolvedType? =
            member.isInitializer ? member.owner.map(types.resolve) : resolve(member.resultType, at: member.site)
        let saved: (Bool, Bool) = (isInLoop, computesColor)
        (isInLoop, computesColor) = (false, computesColor || result?.isColor == true)
        calls.push(member)
        defer {
            if job.budget.isEmpty {
                receiver?.value.only?.instance?.leaveUnfinished(member)
            } else {
                job.noteRun(of: member)
            }
            calls.popMember()
            (isInLoop, computesColor) = saved
        }
        let callee = CallFrame(file: member.file, owner: member.owner, member: member, receiver: receiver, entry: when)
        return within(callee, scope: Scope(), body)
    }

    func running(_ closure: Closure, _ body: () -> Value) -> Value {
        let home: CallFrame = closure.frame
        calls.push(closure: closure.site.id)
        defer { calls.popClosure() }
        let callee = CallFrame(file: home.file, owner: home.owner, member: nil, receiver: home.receiver, entry: when)
        return within(callee, scope: Scope(parent: closure.scope), body)
    }

    /// Runs each arm under its circumstance, and goes on under what the arms that did not leave have in common.
    package func run(_ arms: [Arm]) -> Value {
        let outer: Circumstance = when
        var result = Value()
        var survivors: Circumstance?
        var isNarrowed = false
        for arm in arms {
            guard let inner = outer.and(arm.when) else { continue }
            (when, frame.hasExited) = (inner, false)
            if !arm.body.isEmpty {
                let value: Value = inScope(Scope(parent: arm.scope)) { Statements(machine: self).execute(arm.body) }
                if !value.isEmpty { result.add(value.restricted(to: arm.when)) }
                isNarrowed = isNarrowed || frame.hasExited || when != inner
            }
            if !frame.hasExited { survivors = survivors?.hull(when) ?? when }
        }
        when = isNarrowed ? survivors ?? outer : outer
        frame.hasExited = isNarrowed && survivors == nil
        return result
    }
}

/// One way that an `if` or a `switch` may go.
package struct Arm {
    package let when: Circumstance
    package let body: [Statement]
    /// Holds what its conditions have bound.
    let scope: Scope
}
