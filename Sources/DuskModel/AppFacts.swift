/// Everything that the readers found, which is all that the analysis sees. Keys are paths.
package struct AppFacts: Sendable {
    package var sources: FactsByPath<SourceFacts> = FactsByPath()
    package var interfaces: FactsByPath<InterfaceFacts> = FactsByPath()
    package var documents: [String: DocumentFacts] = [:]
    package var colors: [ColorAsset] = []
    package var images: [ImageAsset] = []
    package var targets: [Target] = []
    /// False when the run covers only part of an app, so that a name it lacks may be defined elsewhere.
    package var isComplete: Bool = true

    package init() {}
}
