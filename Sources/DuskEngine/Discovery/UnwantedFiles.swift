import DuskModel
import DuskReaders

/// Tells tests and build products from the app's own code where a folder's name alone cannot.
///
/// What a shipping target lists always stays, whatever its folder is called.
struct UnwantedFiles {
    private let files: [String: FileKind]
    private let gaps: Gaps
    private let roots: Set<String>
    /// The code at any depth in each folder whose name ends in `Tests`.
    private var codeInTestFolders: [String: [String]] = [:]
    private var reasons: [String: SkipReason] = [:]

    init(files: [String: FileKind], targets: [LinkedTarget], roots: [String], gaps: Gaps) {
        self.files = files
        self.gaps = gaps
        self.roots = Set(roots.filter { root in !roots.contains { $0 != root && root.isWithin($0) } })
        let stated: [LinkedTarget] = targets.filter { $0.origin != .infoPlist }
        let shipped: Set<String> = Set(stated.filter { $0.target.kind != .tests }.flatMap(\.files))
        let tested: Set<String> = Set(stated.filter { $0.target.kind == .tests }.flatMap(\.files))
        let shippingFolders: Set<String> = Set(Set(shipped.map(\.parent)).flatMap(\.lineage))
        for (path, kind) in files where kind.isCode {
            for folder in path.lineage where folder.hasSuffix("Tests") {
                codeInTestFolders[folder, default: []].append(path)
            }
        }
        var verdicts: [String: SkipReason?] = [:]
        for (path, kind) in files where !shipped.contains(path) {
            reasons[path] = tested.contains(path) ? .tests : nil
            for folder in folders(above: path) where reasons[path] == nil {
                // Targets do not list their headers.
                if kind == .objectiveC, shippingFolders.contains(folder) { break }
                let verdict: SkipReason? = verdicts[folder] ?? reason(forFolder: folder)
                verdicts[folder] = .some(verdict)
                reasons[path] = verdict
            }
        }
    }

    /// The files to read. What is left out is recorded as the largest folders that hold nothing else.
    func removed(sparing named: [String]) -> [String: FileKind] {
        var reasons: [String: SkipReason] = reasons
        for path in named {
            let inside: [String] = files.filter { $0.value.isCheckable && $0.key.isWithin(path) }.map(\.key)
            guard !inside.isEmpty, inside.allSatisfy({ self.reasons[$0] != nil }) else { continue }
            reasons = reasons.filter { !$0.key.isWithin(path) }
        }
        let kept: [String: FileKind] = files.filter { reasons[$0.key] == nil }
        let used: Set<String> = Set(Set(kept.filter(\.value.isCheckable).keys.map(\.parent)).flatMap(\.lineage))
        for (path, reason) in reasons.sorted(by: { $0.key < $1.key }) {
            gaps.skipped[folders(above: path).last { !used.contains($0) } ?? path] = reason
        }
        return kept
    }

    /// Nearest first, and only below the root: what the app's own folder is called says nothing.
    private func folders(above path: String) -> [String] {
        guard path.lineage.contains(where: roots.contains) else { return [] }
        return Array(path.lineage.prefix { !roots.contains($0) }.dropFirst())
    }

    private func reason(forFolder folder: String) -> SkipReason? {
        let name: String = folder.fileName
        let letters: String = name.lowercased().filter(\.isLetter)
        if Self.testFolders.contains(letters) { return .tests }
        if name == "build" || name == "Build" || name.fileExtension == "app" {
            return holdsOwnCode(folder) ? nil : .buildProduct
        }
        return codeInTestFolders[folder, default: []].sorted().contains(where: importsTestFramework) ? .tests : nil
    }

    /// Xcode fills a build folder with folders of its own, never with Swift files directly.
    private func holdsOwnCode(_ folder: String) -> Bool {
        files.contains { $0.value == .swift && $0.key.parent == folder }
    }

    private func importsTestFramework(_ path: String) -> Bool {
        guard let kind = files[path],
            case .source(let file, _) = FileReader(fileSystem: gaps.fileSystem).read(path, as: kind).facts
        else { return false }
        return file.facts.imports.contains(where: Self.testFrameworks.contains)
    }

    private static let testFolders: Set<String> = ["tests", "unittests", "uitests", "snapshottests"]
    private static let testFrameworks: Set<String> = ["XCTest", "Testing", "Quick", "Nimble", "Kiwi", "Specta"]
}
