import DuskIndex
import DuskMachine
import DuskModel

/// One machine with the frameworks' models, and the objects of the scenes that it is evaluating.
final class Stage {
    let ledger: Ledger
    let namedShades: NamedShades
    /// Nil on the stage that works one out.
    let literals: LiteralColors?
    private let startingPath: String
    private(set) var dependsOnViewpoint: Bool = false
    @exclusivity(unchecked) private(set) var machine: Machine!

    /// Views, controllers and foreign objects with colors, in order of creation.
    var instances: [Instance] = []
    /// The objects that stand for unknown values, by their keys.
    var standIns: [HashKey: Instance] = [:]
    var runs: [TextRun] = []
    /// The pass that made each of its scenes for an attribute dictionary.
    var attributePasses: [(place: Location, pass: Pass)] = []
    /// The app's views whose own methods have yet to run.
    var unsettled: [Instance] = []
    let allowances: Allowances = Allowances()
    /// SwiftUI views that start screens of their own.
    var screens: [Presentation] = []
    /// Attributed strings that go onto paper.
    var printedTexts: [Value] = []
    /// SwiftUI views that nothing is known to show.
    var components: [Value] = []
    /// The xibs that are being loaded, which must not load themselves.
    var loading: Set<String> = []
    /// A list is reloaded when the appearance changes, which configures its cells again.
    var reloadsOnChange: Bool = false
    /// What a refresh assigns to views that dusk could not identify, by the statement that does it.
    var refreshesOfUnknownViews: [Location: Instance.Write] = [:]
    /// What the app's environment values are where nothing is seen to give them, by their keys.
    var environmentDefaults: [String: Value?] = [:]
    var concernsWidget: Bool = false
    /// The properties of the app that unknown attributed text was read from, by the text's `id`.
    var textSources: [Int: HashKey] = [:]
    /// What has been drawn into each SwiftUI canvas, by its context's `id`.
    var canvasMarks: [Int: [Value]] = [:]
    /// Proxies by class name.
    var proxies: [String: Instance] = [:]
    private var canvases: [ObjectIdentifier: (pass: Pass, canvas: Canvas)] = [:]

    init(
        startingIn file: SourceFile, of project: Project, types: TypeResolver, shades: NamedShades,
        literals: LiteralColors?, ledger: Ledger
    ) {
        (self.ledger, namedShades, self.literals, startingPath) = (ledger, shades, literals, file.path)

        machine = Machine(
            startingIn: file, of: project, types: types, job: ledger.job, objects: StageObjects(stage: self),
            frameworks: FrameworkModels(stage: self))
    }

    /// The file that it starts from, which picks among same-named assets.
    var viewpoint: String {
        dependsOnViewpoint = true
        return startingPath
    }

    /// Each entry point draws on its own.
    var canvas: Canvas {
        get { canvases.isEmpty ? Canvas() : canvases[ObjectIdentifier(machine.pass)]?.canvas ?? Canvas() }
        set { canvases[ObjectIdentifier(machine.pass)] = (machine.pass, newValue) }
    }

    var colors: ColorModel { ColorModel(stage: self) }
    var namedColors: NamedColorModel { NamedColorModel(stage: self) }
    var drawing: DrawingModel { DrawingModel(stage: self) }
    var images: ImageModel { ImageModel(stage: self) }
    var text: TextModel { TextModel(stage: self) }
    var views: ViewTreeModel { ViewTreeModel(stage: self) }
    var properties: PropertyWriter { PropertyWriter(stage: self) }
    var lifecycle: Lifecycle { Lifecycle(stage: self) }
}
