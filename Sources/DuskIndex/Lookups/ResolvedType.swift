import DuskKnowledge
import DuskModel

/// A type as an expression means it: the app's own, or one from a framework.
package final class ResolvedType {
    typealias Members = (instance: [Member], typeLevel: [Member])

    package let name: String
    /// Nil for a type from elsewhere.
    package let declared: AppType?
    /// The app's classes from this one up.
    package let lineage: [AppType]
    /// Where members are looked up, in order: the lineage, extensions of framework classes, then protocols.
    package let searchOrder: [AppType]
    /// The first class in its ancestry that the app does not declare.
    package let frameworkName: String?
    /// Every class and protocol that it is or inherits.
    package let ancestry: Set<String>
    package let viewClass: ViewClass?
    package let isView: Bool
    package let isSwiftUIView: Bool
    package let isColor: Bool
    package let isImage: Bool
    package let isText: Bool
    package let isInteger: Bool
    package let isNumeric: Bool
    package let isString: Bool
    package let hasObjectiveC: Bool
    /// The members of each name that is asked for, if every file sees the same ones.
    @exclusivity(unchecked) var commonMembers: [HashKey: QuestionLog.Answer<Members>] = [:]

    package init(
        name: String, lineage: [AppType], searchOrder: [AppType], frameworkName: String?, ancestry: Set<String>
    ) {
        self.name = name
        self.lineage = lineage
        self.searchOrder = searchOrder
        self.frameworkName = frameworkName
        self.ancestry = ancestry
        declared = lineage.first
        let isClass: Bool = declared == nil || declared?.kind == .classType
        viewClass = isClass ? frameworkName.flatMap { ViewClass.named($0) } : nil
        isView = viewClass != nil
        isSwiftUIView = declared?.kind == .structType && !ancestry.isDisjoint(with: SwiftUIVocabulary.viewProtocols)
        isColor = Vocabulary.colorTypes.contains(frameworkName ?? "") && declared?.kind != .structType
        isImage = Vocabulary.imageTypes.contains(frameworkName ?? "")
        isText = Vocabulary.attributedStringTypes.contains(name)
        isInteger = Vocabulary.integerTypes.contains(name)
        isNumeric = isInteger || Vocabulary.realTypes.contains(name)
        isString = Vocabulary.textTypes.contains(name)
        hasObjectiveC = searchOrder.contains(where: \.hasObjectiveC)
    }

    /// The expressions in those of its own and its inherited members that can affect what is drawn.
    package var size: Int { lineage.reduce(0) { $0 + $1.size } }

    /// This class, taken to descend from a framework class that its declarations do not lead to.
    package func based(on base: ResolvedType) -> ResolvedType {
        ResolvedType(
            name: name, lineage: lineage, searchOrder: searchOrder + base.searchOrder, frameworkName: base.name,
            ancestry: ancestry.union(base.ancestry))
    }
}
