import DuskKit
import DuskModel

/// Runs the app's code without running the app: every branch at once, on one stage and for one platform.
///
/// A value holds all its options, each with the appearances and run-time decisions that lead to it.
final class Interpreter {
    /// The expressions that one entry point may evaluate, and the depth of calls, far above what real screens need.
    static let stepLimit: Int = 40_000
    static let depthLimit: Int = 40
    /// Keeps evaluation within the stack of its thread.
    static let nestingLimit: Int = 2000

    let project: Project
    let ledger: Ledger
    let platform: Platform
    let types: TypeResolver
    let builtIns: BuiltInTypes
    let namedShades: NamedShades
    /// The oldest system that its targets run on.
    let deploymentVersion: SystemVersion?
    /// The file that the stage starts from, which picks among same-named assets.
    let viewpoint: String

    let stage: Stage = Stage()
    var pass: Pass = Pass(.setup)
    var frame: CallFrame
    var scope: Scope = Scope()
    /// What holds at the code that is running.
    var when: Circumstance = .always
    var canvas: Canvas = Canvas()
    var callStack: [Member] = []
    /// The sites of the closures that are running, which may call themselves.
    var runningClosures: [Int] = []
    var depth: Int = 0
    var steps: Int = 0
    var totalSteps: Int = 0
    var yields: Yields = Yields()
    /// How many of the running functions compute a color, which makes every helper worth following.
    var colorDepth: Int = 0
    /// Above zero inside a loop that runs an unknown number of times.
    var loopDepth: Int = 0
    /// Above zero while a static property gets its value.
    var staticDepth: Int = 0
    var statics: [ObjectIdentifier: Value] = [:]
    var themes: [ObjectIdentifier: Value] = [:]
    /// The expressions that are being evaluated inside one another.
    var nesting: Int = 0
    private var instanceCount: Int = 0

    init(project: Project, ledger: Ledger, types: TypeResolver, namedShades: NamedShades, file: SourceFile) {
        self.project = project
        self.ledger = ledger
        self.namedShades = namedShades
        (self.types, platform, builtIns) = (types, types.platform, types.builtIns)
        deploymentVersion = project.targets.products(of: file.path, on: platform).compactMap(\.deploymentVersion).min()
        viewpoint = file.path
        frame = CallFrame(file: file, owner: nil, member: nil, receiver: nil, entry: .always)
    }

    var isMac: Bool { platform == .macOS }
    var colorType: ResolvedType { builtIns.color }
    var imageType: ResolvedType { builtIns.image }

    func site(_ range: ByteRange) -> Site { Site(file: frame.file, owner: frame.owner, range: range) }

    func resolve(_ name: TypeName?, at site: Site) -> ResolvedType? {
        name.map {
            types.type(named: $0.name == "Self" ? site.owner?.name ?? "" : $0.name, from: site.file, in: site.owner)
        }
    }

    func makeInstance(of type: ResolvedType, at location: Location, _ provenance: Instance.Provenance) -> Instance {
        instanceCount += 1
        let instance: Instance = Instance(
            id: instanceCount, type: type, location: location, birth: when, provenance: provenance)
        instance.isShared = staticDepth > 0
        if instance.isView { stage.instances.append(instance) }
        return instance
    }

    /// Runs an entry point with a fresh allowance of steps.
    func enter<Result>(_ newPass: Pass, _ body: () -> Result) -> Result {
        let saved: (Pass, Circumstance, Canvas) = (pass, when, canvas)
        defer { (pass, when, canvas) = saved }
        (pass, canvas) = (newPass, Canvas())
        if depth == 0 { steps = 0 }
        return body()
    }

    func within<Result>(_ newFrame: CallFrame, scope newScope: Scope, _ body: () -> Result) -> Result {
        let saved: (CallFrame, Scope, Circumstance) = (frame, scope, when)
        (frame, scope) = (newFrame, newScope)
        depth += 1
        defer {
            (frame, scope, when) = saved
            depth -= 1
        }
        return body()
    }

    /// Runs code that happens only in some circumstance. Nil when that cannot be here.
    func assuming<Result>(_ circumstance: Circumstance, _ body: () -> Result) -> Result? {
        guard let narrowed = when.and(circumstance) else { return nil }
        let saved: Circumstance = when
        when = narrowed
        defer { when = saved }
        return body()
    }

    /// Like `Value.flatMap`, for a transform with effects: each runs under its option's circumstance.
    func each(_ value: Value, _ transform: (Atom) -> Value) -> Value {
        if value.options.count == 1 && value.options[0].when.isAlways { return transform(value.options[0].atom) }
        var result: Value = Value()
        for option in value.options {
            result.add(assuming(option.when) { transform(option.atom).restricted(to: option.when) } ?? Value())
        }
        return result
    }

    /// The circumstance in which an unknown value has this outcome.
    func choice(_ unknown: Unknown, is outcome: String) -> Choice {
        let subject: Choice.Subject =
            unknown.doubt == .theme ? .theme : Vocabulary.subject(ofDecisionOn: unknown.name, outcome: outcome)
        return Choice(key: unknown.id, outcomes: ledger.bit(for: outcome, of: unknown.id), subject: subject)
    }

    /// A circumstance of its own for code that may or may not run.
    func perhaps(at site: Site) -> Circumstance { Circumstance(choice: choice(Unknown(id: site.id), is: "true")) }
}
