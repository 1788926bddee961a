import DuskIndex
import DuskKit
import DuskKnowledge
import DuskMachine
import DuskModel

/// Apple's colors by family and name, and color sets by path, as one platform resolves them.
final class NamedShades {
    var byKey: [HashKey: Shade?] = [:]
}

/// Colors that have names: Apple's, and those of the catalogs.
struct NamedColorModel: StagePart, FrameworkModel {
    unowned(unsafe) let stage: Stage

    func member(_ name: String, of receiver: Atom, at site: Site) -> Value? {
        guard case .type(let type) = receiver else { return nil }
        return staticColor(name, of: type, at: site) ?? generatedSymbol(name, of: type, at: site)
    }

    /// One of Apple's named colors or, in SwiftUI, materials.
    private func staticColor(_ name: String, of type: ResolvedType, at site: Site) -> Value? {
        guard type.isColor || type.name == "Material", let shade = systemShade(name, family: type.frameworkName ?? "")
        else { return nil }
        let followsAccent: Bool = ["accentColor", "tint", "tintColor", "controlAccentColor"].contains(name)
        return Value(.color(followsAccent ? accent() ?? shade : shade)).mentioned(as: name, at: site)
    }

    func systemShade(_ name: String, family: String) -> Shade? {
        remembered(HashKey(family).and(name).and(release == .standard)) {
            lookUpSystemShade(name, family: family)
        }
    }

    /// An app that also runs on earlier systems shows their colors there.
    private var release: SystemColors.Release { machine.deploymentVersion?.major ?? 0 >= 26 ? .version26 : .standard }

    private func remembered(_ key: HashKey, _ make: () -> Shade?) -> Shade? {
        if let known = stage.namedShades.byKey[key] { return known }
        let shade: Shade? = make()
        stage.namedShades.byKey[key] = shade
        return shade
    }

    private func lookUpSystemShade(_ name: String, family: String) -> Shade? {
        if family == "Color" || family == "Material",
            let material = AdaptiveMaterial.swiftUI(
                family == "Material" && name != "bar" && !name.hasSuffix("Material") ? name + "Material" : name)
        {
            return Shade(.material(material), origin: .system, name: name)
        }
        let color: AdaptiveColor? =
            switch family {
            case "Color": SystemColors.swiftUI(name, onMac: isMac, release: release)
            case "NSColor": SystemColors.appKit(name, release: release)
            case "Material": nil
            default: SystemColors.uiKit(name, release: release)
            }
        let isFixed: Bool = family == "Color" ? ["black", "white", "clear"].contains(name) : SystemColors.isFixed(name)
        return color.map { Shade($0, origin: isFixed ? .literal : .system, name: name) }
    }

    /// Liquid Glass keeps its content legible much as the regular material does.
    var glass: Shade? {
        systemShade("regular", family: "Material").map { Shade($0.content, origin: .system, name: "glass") }
    }

    /// The app's accent color set, if it holds a color.
    private func accent() -> Shade? {
        let name: String? = project.targets.products(of: stage.viewpoint, on: platform).lazy.compactMap(
            \.accentColorName
        )
        .first
        return name.flatMap { project.color(named: $0, from: stage.viewpoint, on: platform) }.flatMap(shade(of:))
    }

    private func shade(of asset: ColorAsset) -> Shade? {
        let colors: [ColorValue] = Appearance.allCases.compactMap { appearance in
            var traits: Traits = appearance.traits
            traits.idiom = isMac ? .mac : .phone
            return asset.set.resolved(for: traits)
        }
        guard colors.count == Appearance.allCases.count else { return nil }
        var shade = Shade(.color(colors), origin: .asset(asset), name: asset.name)
        shade.trail = [Shade.Mention(name: asset.name, location: Location(path: asset.path), isDeclaration: true)]
        return shade
    }

    func namedColor(_ name: String, cached: ColorValue? = nil, namesBundle: Bool = false, at site: Site) -> Value {
        guard let asset = project.color(named: name, from: stage.viewpoint, on: platform) else {
            if ledger.missingColors[site.location] == nil {
                ledger.missingColors[site.location] = (name, cached != nil, namesBundle)
            }
            return Value(.color(Shade(.unknown(.missingAsset), name: name))).mentioned(as: name, at: site)
        }
        return Value(.color(remembered(HashKey(asset.path)) { shade(of: asset) } ?? Shade(.unknown(.runtimeValue))))
            .mentioned(
                as: name,
                at: site)
    }

    /// An accessor that Xcode, SwiftGen or R.swift generates, inferred from the catalog.
    private func generatedSymbol(_ name: String, of type: ResolvedType, at site: Site) -> Value? {
        guard type.declared == nil, !name.startsUppercase else { return nil }
        let root = String(decoding: type.name.utf8.prefix { $0 != UInt8(ascii: ".") }, as: UTF8.self)
        let isGeneral: Bool = root == "R" || root.hasSuffix("Asset") || root.hasSuffix("Assets")
        guard
            isGeneral || Vocabulary.isResource(root) || Vocabulary.colorTypes.contains(root)
                || Vocabulary.imageTypes.contains(root)
        else { return nil }
        let path: [String] = type.name.split(separator: ".").map(String.init) + [name]
        let offersColors: Bool =
            isGeneral && !path.contains("image") || Vocabulary.colorTypes.contains(root) || root == "ColorResource"
        let offersImages: Bool = isGeneral || Vocabulary.imageTypes.contains(root) || root == "ImageResource"
        // Generators may put the catalog's name or plain folders in front of the asset's own.
        for start in isGeneral ? 1..<path.count : 1..<2 {
            let symbol: [String] = Array(path[start...])
            if offersColors, let found = project.colorName(forSymbol: symbol) {
                return namedColor(found, at: site)
            }
            if offersImages, let found = project.imageName(forSymbol: symbol) {
                return stage.images.namedImage(found, at: site)
            }
        }
        return nil
    }
}
