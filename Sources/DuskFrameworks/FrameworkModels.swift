import DuskIndex
import DuskMachine

/// All the models as one, of which the first that knows answers. Each list has the models that define its method.
struct FrameworkModels: StagePart, FrameworkModel {
    unowned(unsafe) let stage: Stage

    func member(_ name: String, of receiver: Atom, at site: Site) -> Value? {
        func ask(_ model: some FrameworkModel) -> Value? { model.member(name, of: receiver, at: site) }
        if let answer = ask(traits) ?? ask(stage.drawing) ?? ask(library) ?? ask(collections) { return answer }
        return ask(duskKit) ?? ask(stage.colors) ?? ask(stage.namedColors) ?? ask(stage.images) ?? ask(stage.views)
    }

    func call(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        func ask(_ model: some FrameworkModel) -> Value? { model.call(name, on: receiver, arguments, at: site) }
        if let answer = ask(traits) ?? ask(canvas) ?? ask(stage.drawing) ?? ask(library) ?? ask(collections) {
            return answer
        }
        if let answer = ask(duskKit) ?? ask(duskKitThemes) ?? ask(stage.colors) ?? ask(stage.images) { return answer }
        return ask(swiftUI) ?? ask(stage.text) ?? ask(indirectWrites) ?? ask(stage.views) ?? ask(bundledData)
    }

    func function(_ name: String, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        stage.drawing.function(name, arguments, at: site) ?? library.function(name, arguments, at: site)
    }

    func construct(_ type: ResolvedType, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        func ask(_ model: some FrameworkModel) -> Value? { model.construct(type, arguments, at: site) }
        if let answer = ask(traits) ?? ask(library) ?? ask(duskKit) ?? ask(duskKitThemes) { return answer }
        return ask(stage.colors)
            ?? ask(stage.images) ?? ask(swiftUI) ?? ask(stage.text) ?? ask(bundledData)
    }

    private var traits: TraitModel { TraitModel(stage: stage) }
    private var canvas: CanvasModel { CanvasModel(stage: stage) }
    private var indirectWrites: IndirectWrites { IndirectWrites(stage: stage) }
    private var library: StandardLibraryModel { StandardLibraryModel(stage: stage) }
    private var collections: CollectionModel { CollectionModel(stage: stage) }
    private var duskKit: DuskKitModel { DuskKitModel(stage: stage) }
    private var duskKitThemes: DuskKitThemeModel { DuskKitThemeModel(stage: stage) }
    private var swiftUI: SwiftUIModel { SwiftUIModel(stage: stage) }
    private var bundledData: BundledDataModel { BundledDataModel(stage: stage) }
}
