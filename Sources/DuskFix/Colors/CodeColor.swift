import DuskKit
import DuskModel

/// A color expression whose type is certain enough for another expression to take its place and compile.
struct CodeColor: ColorSlot {
    private static let alphaCalls: Set<String> = ["withAlphaComponent", "opacity"]
    /// The modules that bring the color types into scope.
    private static let frameworks: Set<String> = ["UIKit", "AppKit", "Cocoa", "SwiftUI", "WebKit"]

    let risk: String?
    let site: CodeSite
    private var speller: ColorSpeller
    private let range: Range<Int>
    private let isInScope: Bool

    var deployment: Deployment { speller.deployment }
    var family: ColorFamily { speller.family }

    var constantName: String? {
        let isShared: Bool = site.owner == nil || site.member.modifiers.contains(.typeLevel)
        let isWhole: Bool =
            site.parent == nil && site.ancestors.count <= 2
            && (site.ancestors.count == 1 || site.statement?.property == nil)
        guard isShared, isWhole, site.member.function?.parameters.isEmpty ?? true else { return nil }
        return site.member.property?.name ?? site.member.function?.name
    }

    init(at location: Location, use: Use, deployment: Deployment, in draft: Draft) throws {
        let named: CodeSite = try CodeSite(at: location, in: draft)
        let origin = ColorOrigin(of: named, at: location, shade: use.shade, in: draft)
        guard named.isSelfContained(named.expression) || origin.isReference else {
            throw Refusal("the color is computed from values that dusk does not know")
        }
        // The shade includes an alpha that is applied on the spot, so the new color replaces that too.
        site = Array(sequence(first: named) { $0.calling(Self.alphaCalls) }).last ?? named
        guard site.expression == named.expression || site.isSelfContained(site.expression) else {
            throw Refusal("the color's alpha is computed from values that dusk does not know")
        }
        let inferred: ColorFamily? = Self.family(around: site, use: use)
        guard let family = origin.declaredType.map(ColorFamily.init) ?? inferred,
            !draft.declarations.defines(family.rawValue)
        else { throw Refusal("dusk cannot tell the type of the color expression") }
        isInScope = Self.isInScope(family, at: site, in: draft)
        speller = ColorSpeller(family: family, isSwift: site.isSwift, deployment: deployment, in: draft)

        let isPlain: Bool = try !site.isSwift || family == .swiftUI || origin.isNeverNil()
        let end: Int = site.expression.range.end
        let next: ArraySlice<UInt8> = site.isSwift ? site.text.bytes[end...].prefix(2) : []
        let isForced: Bool = next.first == UInt8(ascii: "!") && next.last != UInt8(ascii: "=")
        guard next.first != UInt8(ascii: "?"), !site.ancestors.contains(where: Self.isTest),
            isPlain || isForced || Self.acceptsEither(site)
        else { throw Refusal("the color is optional, and the code around it depends on that") }
        range = site.expression.range.start..<end + (isForced ? 1 : 0)

        let startsImplicitly: Bool = site.isSwift && site.source.hasPrefix(".")
        let canStay: Bool =
            isPlain && site.isSelfContained(site.expression) && !site.source.contains(where: \.isNewline)
        let source = (startsImplicitly ? family.rawValue : "") + site.source
        speller.original = canStay ? source : nil
        speller.isImplicit = startsImplicitly && site.parent?.member == nil
        speller.acceptsOptional = site.parent?.assignment?.target.member?.name == use.paint.property
        risk = origin.isConstant ? nil : "'\(named.source)' may have other values at run time"
    }

    func edit(for color: NewColor) throws -> Edit {
        var snippet: Snippet = try speller.spell(color)
        if site.defaultedParameter != nil, site.member.modifiers.contains(.exported), snippet.color != nil {
            throw Refusal("a public default argument cannot name the palette, which is internal")
        }
        if !isInScope {
            guard !deployment.isShared else {
                throw Refusal("the file imports no framework that has \(family.rawValue)")
            }
            snippet.needs.append(
                .module([.uiKit: "UIKit", .appKit: "AppKit"][family] ?? "SwiftUI", in: site.text.path))
        }
        return site.text.replacing(range, with: snippet.text).using(snippet)
    }

    private static func isTest(_ node: Node) -> Bool { if case .test = node { true } else { false } }

    /// The site whose value this one is, past ternaries and the right of `??`.
    private static func consumer(of site: CodeSite) -> CodeSite {
        if case .binary("??", _, site.expression)? = site.parent?.kind, let outer = site.outer {
            return consumer(of: outer)
        }
        guard site.statement?.expression == site.expression, let branch = site.enclosingTernary else { return site }
        return consumer(of: branch)
    }

    /// Whether the code compiles with an optional color and with a plain one.
    private static func acceptsEither(_ site: CodeSite) -> Bool {
        let whole: CodeSite = consumer(of: site)
        if let parent = whole.parent {
            return parent.assignment?.value == whole.expression
                || parent.call?.arguments.contains { $0.value == whole.expression } == true
        }
        return whole.declaredType != nil
    }

    private static func isInScope(_ family: ColorFamily, at site: CodeSite, in draft: Draft) -> Bool {
        if !site.isSwift || site.expression.names.contains(family.rawValue) { return true }
        if !frameworks.isDisjoint(with: site.facts.imports) { return true }
        // A bridging header may import UIKit, and a class that names one of its classes proves that.
        guard family == .uiKit, let parent = site.owner?.inherits.first else { return false }
        return parent.words.first == "UI" && ["View", "Controller", "Cell"].contains(where: parent.hasSuffix)
            && !draft.declarations.defines(parent)
    }

    /// The type that the code around an expression asks for.
    private static func family(around site: CodeSite, use: Use) -> ColorFamily? {
        let native: ColorFamily = use.spot.platform == .macOS ? .appKit : .uiKit
        let whole: CodeSite = consumer(of: site)
        if let declared = whole.declaredType { return ColorFamily(rawValue: declared) }
        if whole.parent?.member?.name == "cgColor" {
            return site.isSwift && site.facts.imports.contains("SwiftUI") ? nil : native
        }
        guard let parent = whole.parent, use.shade.paintedAt?.path == site.text.path,
            use.shade.paintedAt?.range.contains(site.expression.range) == true, use.shade.frozenAt == nil
        else { return nil }
        let isFrameworkView: Bool = ["UI", "NS", "WK"].contains(use.spot.element.systemClass.prefix(2))
        if let target = parent.assignment?.target {
            let isLayer: Bool = target.parts.contains { $0.words?.last?.lowercased().hasSuffix("layer") == true }
            let isList: Bool = target.member?.base?.words?.last.map(site.member.registersCells) == true
            let isViewColor: Bool =
                (isFrameworkView || isList || !site.isSwift) && !isLayer && use.paint.role != .border
            return isViewColor && (target.member?.name ?? target.words?.last) == use.paint.property ? native : nil
        }
        guard let (callee, _) = parent.call, let name = callee.member?.name ?? callee.words?.last else { return nil }
        if ["setTitleColor", "withTintColor"].contains(name) || name == "Color" && site.isSwift { return native }
        let modifiers: Set<String> = [
            "foregroundColor", "foregroundStyle", "background", "fill", "stroke", "strokeBorder", "tint", "accentColor",
        ]
        // `.primary` and its like may be hierarchical styles, which another arm of a ternary could depend on.
        let isHierarchical: Bool = whole.expression != site.expression && use.shade.origin == .system
        return modifiers.contains(name) && !isFrameworkView && !isHierarchical ? .swiftUI : nil
    }
}

extension CodeSite {
    /// The parameter whose default value it is.
    fileprivate var defaultedParameter: Parameter? {
        statement?.function?.parameters.first { $0.defaultValue?.range.contains(expression.range) == true }
    }

    /// The type that is written for the variable that it initializes, or for the member that returns it.
    fileprivate var declaredType: String? {
        guard parent == nil else { return nil }
        if let parameter = defaultedParameter { return parameter.type?.name }
        if let variable = statement?.property { return variable.type?.name }
        let isInClosure: Bool = ancestors.dropFirst().contains { node in
            if case .closure? = node.expression?.kind { true } else { node.statement?.function != nil }
        }
        return isInClosure ? nil : member.resultType
    }
}
