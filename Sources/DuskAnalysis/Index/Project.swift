import DuskKit
import DuskModel

/// One thread's view of the index. It notes each question, so that a later run can tell which jobs an edit touches.
///
/// Evaluation and the rules about code learn of the app only through this and what it hands out.
final class Project {
    let log: QuestionLog
    let symbols: SymbolIndex
    private let index: ProjectIndex
    private var interfaces: [Int: InterfaceFile] = [:]

    init(_ index: ProjectIndex, keepsLog: Bool = false) {
        (self.index, log) = (index, QuestionLog(isOn: keepsLog))
        symbols = SymbolIndex(index, log: log)
    }

    // Every job depends on these, and on the standing of each file that it meets.
    var importsDuskKit: Bool { index.importsDuskKit }
    var targets: TargetIndex { index.targets }
    func forcedStyle(of path: String, on platform: Platform) -> Traits.Style {
        index.forcedStyle(of: path, on: platform)
    }

    /// The bundled documents that a string in code may name, with or without the extension.
    func documents(named name: String) -> [ProjectIndex.Document] {
        log.note(Topic.documents.key)
        return index.documentsByName[name] ?? []
    }

    func documents(namedIn member: Member) -> [ProjectIndex.Document] { member.strings.flatMap(documents(named:)) }

    func color(named name: String, from viewpoint: String, on platform: Platform) -> ColorAsset? {
        index.assets.color(named: name, from: viewpoint, on: platform, log: log)
    }

    func image(named name: String, from viewpoint: String, on platform: Platform) -> ImageAsset? {
        index.assets.image(named: name, from: viewpoint, on: platform, log: log)
    }

    func colorName(forSymbol path: [String]) -> String? { index.assets.colorName(forSymbol: path, log: log) }
    func imageName(forSymbol path: [String]) -> String? { index.assets.imageName(forSymbol: path, log: log) }

    func interface(_ number: Int) -> InterfaceFile {
        log.note(Topic.file.of(index.interfaces.files[number].standing.key))
        let file: InterfaceFile = interfaces[number] ?? InterfaceFile(index.interfaces.files[number])
        interfaces[number] = file
        return file
    }

    /// The xib that a class is the owner or a root object of.
    func xib(for type: AppType, on platform: Platform) -> InterfaceFile? {
        log.note(Topic.xib.of(type.shortName))
        let files: [InterfaceRow] = index.interfaces.files
        let all: [Int] =
            index.interfaces.xibsByClass[HashKey(type.shortName)]?.filter { files[$0].outline.platform == platform }
            ?? []
        let namesakes: [Int] = all.filter { files[$0].name == type.shortName }
        return targets.nearest(namesakes.isEmpty ? all : namesakes, to: type.file.path) { files[$0].standing.path }
            .map(interface)
    }
}
