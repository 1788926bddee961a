import DuskModel

extension Interpreter {
    /// Methods that return the same artwork at another size or in another direction.
    private static let reshaping: Set<String> = [
        "resizableImage", "resizableImageWithCapInsets", "stretchableImage", "stretchableImageWithLeftCapWidth",
        "withConfiguration", "applyingSymbolConfiguration", "withSymbolConfiguration", "withAlignmentRectInsets",
        "imageFlippedForRightToLeftLayoutDirection", "withHorizontallyFlippedOrientation", "copy",
    ]

    func namedImage(_ name: String, at site: Site) -> Value {
        guard let asset = project.image(named: name, from: viewpoint, on: platform) else {
            return .unknown(.media, at: site)
        }
        ledger.recordReference(to: asset, on: platform, at: site)
        let isTemplate: Bool? = asset.isTemplate ?? (isMac && asset.name.hasSuffix("Template") ? true : nil)
        return mentioning(Value(.image(Picture(asset: asset, isTemplate: isTemplate))), as: name, at: site)
    }

    /// The initializers of `UIImage`, `NSImage` and SwiftUI's `Image`.
    func image(_ arguments: [Actual], at site: Site) -> Value {
        if case .function(let drawing)? = arguments.last?.value.only { return redrawnImage(drawing, at: site) }
        guard let first = arguments.first else { return Value(.image(Picture())) }
        switch first.label {
        case "systemName", "systemSymbolName": return Value(.image(Picture(isTemplate: true)))
        case nil, "named", "resource", "decorative", "imageLiteralResourceName", "uiImage", "nsImage":
            let type: ResolvedType =
                first.label == nil || first.label == "resource"
                ? types.frameworkType("ImageResource")
                : first.label == "named" ? types.frameworkType("NSImage.Name") : imageType
            return coerce(first.value, to: type).flatMap { atom in
                if case .image = atom { return Value(atom) }
                return atom.string.map { namedImage($0, at: site) } ?? .unknown(.media, at: site)
            }
        // A bitmap that is wrapped again keeps what was drawn into it.
        case "cgImage", "CGImage": return first.value.flatMap { $0.isDrawn ? Value($0) : .unknown(.media, at: site) }
        default: return .unknown(.media, at: site)
        }
    }

    func imageMember(_ name: String, of picture: Picture) -> Value? {
        if name == "cgImage" && picture.asset != nil { markTinted(picture) }
        let isSame: Bool =
            ["image", "swiftUIImage"].contains(name) || name == "cgImage" && picture.asset == nil
            || Self.reshaping.contains(name)
        return isSame ? Value(.image(picture)) : nil
    }

    func imageCall(_ name: String, on picture: Picture, _ arguments: [Actual], at site: Site) -> Value? {
        var result: Picture = picture
        switch name {
        case _ where Self.reshaping.contains(name): return Value(.image(picture))
        case "withRenderingMode":
            return arguments.first?.value.flatMap { mode in
                guard let name = mode.caseName else { return .unknown(.media, at: site) }
                result.isTemplate =
                    name == "alwaysTemplate" ? true : name == "alwaysOriginal" ? false : picture.isTemplate
                if result.isTemplate == true { markTinted(picture) }
                return Value(.image(result))
            }
        case "withTintColor":
            result.tint = arguments.first.map { painted($0.value, at: site) }
            markTinted(picture)
            return Value(.image(result))
        default:
            markTinted(picture)
            // A generated accessor that ends in `.image` may really be SwiftUI's.
            return SwiftUIVocabulary.marksView(name) || SwiftUIVocabulary.modifiers[name] != nil
                ? modify(.image(picture), by: name, arguments, at: site)
                : nil
        }
    }

    func markTinted(_ picture: Picture) {
        if let asset = picture.asset { ledger.mark(Topic.tintedImage.of(asset.path)) }
    }
}
