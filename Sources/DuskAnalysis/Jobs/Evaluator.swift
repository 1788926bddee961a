import DuskKit
import DuskModel

/// Runs jobs on one thread. From one to the next it keeps only what cannot change a result.
final class Evaluator {
    /// What a job has made, before the rest of the app has its say.
    struct Outcome: Sendable {
        var notes: Notes = Notes()
        var questions: [UInt32] = []
        var scenes: [Scene] = []
        /// Text colors in attribute dictionaries that it did not see make text.
        var attributeScenes: [(place: HashKey, scene: Scene)] = []
        /// What `appearance()` proxies set, by class name.
        var proxyPaints: [String: [Paint]] = [:]
        var claims: [Claim] = []
    }

    let project: Project
    private let index: ProjectIndex
    private var resolvers: [Platform: TypeResolver] = [:]
    private var shades: [Platform: NamedShades] = [:]

    init(_ index: ProjectIndex, keepsLog: Bool = false) {
        (self.index, project) = (index, Project(index, keepsLog: keepsLog))
    }

    /// Recurses deeply: call it on a thread with a large stack.
    func run(_ job: Job) -> Outcome {
        var outcome: Outcome = attempt(job)
        if resolvers.values.contains(where: \.hasCutAncestry) {
            resolvers = [:]
            outcome = attempt(job)
            resolvers = [:]
        }
        return outcome
    }

    /// One for each stage.
    func interpreter(for file: SourceFile, on platform: Platform, ledger: Ledger) -> Interpreter {
        let types: TypeResolver = resolvers[platform] ?? TypeResolver(project: project, platform: platform)
        let named: NamedShades = shades[platform] ?? NamedShades()
        (resolvers[platform], shades[platform]) = (types, named)
        return Interpreter(project: project, ledger: ledger, types: types, namedShades: named, file: file)
    }

    private func attempt(_ job: Job) -> Outcome {
        var outcome: Outcome = Outcome()
        let ledger: Ledger = Ledger()
        func stage(_ file: SourceFile, on platform: Platform, as kind: Scene.Kind?, _ start: (Interpreter) -> Void) {
            let interpreter: Interpreter = interpreter(for: file, on: platform, ledger: ledger)
            interpreter.enter(Pass(.setup)) { start(interpreter) }
            let forcedStyle: Traits.Style = project.forcedStyle(of: file.path, on: platform)
            for var scene in StageReader(interpreter: interpreter, kind: kind).scenes() {
                scene.forcedStyle = forcedStyle
                outcome.scenes.append(scene)
            }
        }
        switch job.work {
        case .interface(let number, let roots, let isNamed):
            let file: InterfaceFile = project.interface(number)
            let isLaunchScreen: Bool = file.facts.isLaunchScreen || isNamed && file.facts.objects.count == 1
            stage(file.source, on: file.facts.platform, as: isLaunchScreen ? .launchScreen : nil) {
                InterfaceLoader(file, interpreter: $0).load(file.facts.roots[roots].map { ($0, nil) })
            }
        case .type(let number, let platforms):
            let type: AppType = project.symbols.type(number)
            for platform in platforms { stage(type.implementationFile, on: platform, as: nil) { $0.create(type) } }
        case .member(let number):
            let member: Member = project.symbols.member(number)
            for platform in member.file.platforms where member.platforms.includes(platform) {
                stage(member.file, on: platform, as: .fragment) { $0.runUnprompted(member) }
            }
        case .code(let file): outcome.claims = claims(about: index.symbols.files[file].standing)
        }
        ledger.covered.insert(job.subject)
        (outcome.notes, outcome.proxyPaints, outcome.questions) = (
            ledger.closingNotes, ledger.proxyPaints, project.log.close()
        )
        outcome.attributeScenes = ledger.attributeColors.sorted { $0.key < $1.key }.compactMap { place, scene in
            scene.map { (HashKey(place), $0) }
        }
        return outcome
    }

    private func claims(about file: FileStanding) -> [Claim] {
        project.log.note(Topic.file.of(file.key))
        return index.symbols.membersByFile[file.key].filter(index.isAdaptive).flatMap { number in
            let member: Member = project.symbols.member(number)
            return Analyzer.codeRules.flatMap { $0.findings(about: member, in: project) }.map { Claim($0) }
        }
    }
}
