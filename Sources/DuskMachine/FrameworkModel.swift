import DuskIndex

/// What one part of a framework does. The machine asks each model in turn about what the app does not declare.
///
/// Nil means that the model does not know it.
package protocol FrameworkModel {
    /// `receiver.name`.
    func member(_ name: String, of receiver: Atom, at site: Site) -> Value?
    /// `receiver.name(arguments)`.
    func call(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site) -> Value?
    /// `name(arguments)`.
    func function(_ name: String, _ arguments: [ArgumentValue], at site: Site) -> Value?
    /// `Type(arguments)`.
    func construct(_ type: ResolvedType, _ arguments: [ArgumentValue], at site: Site) -> Value?
}

extension FrameworkModel {
    package func member(_ name: String, of receiver: Atom, at site: Site) -> Value? { nil }
    package func call(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site) -> Value? { nil }
    package func function(_ name: String, _ arguments: [ArgumentValue], at site: Site) -> Value? { nil }
    package func construct(_ type: ResolvedType, _ arguments: [ArgumentValue], at site: Site) -> Value? { nil }
}
