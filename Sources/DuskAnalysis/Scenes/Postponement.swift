/// Leaves the screens that a long job presents to jobs of their own, unless it styles them.
///
/// In a large SwiftUI app each screen leads to all others, and every job would lay out the whole app.
enum Postponement {
    /// What a job may spend before that.
    static let steps: Int = 30_000

    fileprivate static let wrappers: Set<String> = ["NavigationStack", "NavigationView", "Group", "AnyView"]
    fileprivate static let modifiers: Set<SwiftUIVocabulary.Modifier> = [.presentation, .accessory, .menu, .frame]
    fileprivate static let handlerWords: WordList = ["action", "completion", "dismiss", "handler", "callback"]
}

extension ViewNode {
    /// Whether the view inside is drawn just as it would be alone.
    var leavesContentAsItIs: Bool {
        switch form {
        case .group: true
        case .primitive(let name): Postponement.wrappers.contains(name)
        case .modified(_, let name):
            SwiftUIVocabulary.modifiers[name].map(Postponement.modifiers.contains)
                ?? !mayPaint(as: name)
        }
    }

    /// A modifier from elsewhere that takes a color probably paints with it.
    func mayPaint(as name: String) -> Bool {
        arguments.contains { $0.value.contains(where: \.isColor) } || name.lowercased().contains("background")
    }
}

extension Instance {
    /// Whether its creator has given it nothing to draw.
    var looksTheSameAlone: Bool {
        slots.allSatisfy { name, slot in
            !slot.value.contains { atom in
                guard case .function = atom else { return atom.isDrawn || atom.isSwiftUIView }
                return !name.hasPrefix("on") && !Postponement.handlerWords.occurs(in: name)
            }
        }
    }
}
