import DuskModel

/// The types of Apple's frameworks that dusk models.
package enum Vocabulary {
    package static let colorTypes: Set<String> = [
        "UIColor", "NSColor", "Color", "CGColor", "AdaptiveColor", "ColorValue",
    ]
    package static let imageTypes: Set<String> = ["UIImage", "NSImage"]
    package static let attributedStringTypes: Set<String> = [
        "NSAttributedString", "NSMutableAttributedString", "NSTextStorage",
    ]
    package static let traitTypes: NameSet = ["UITraitCollection", "NSAppearance"]
    package static let integerTypes: Set<String> = [
        "Int", "UInt", "Int32", "UInt32", "Int64", "UInt64", "UInt8", "UInt16", "Int8", "Int16", "CUnsignedInt",
        "CUnsignedLong", "CUnsignedLongLong", "CInt",
    ]
    package static let realTypes: Set<String> = ["CGFloat", "Double", "Float", "Float32", "Float64"]

    /// Results that say nothing about color.
    package static let inertTypes: NameSet = [
        "UIFont", "NSFont", "Font", "CGSize", "CGRect", "CGPoint", "NSSize", "NSRect", "NSPoint", "UIEdgeInsets",
        "EdgeInsets", "Data", "NSData", "Date", "NSDate", "URL", "NSURL", "Decimal", "NSDecimalNumber", "IndexPath",
        "NSRange",
    ]

    private static let parents: [String: String] = [
        "NSMutableAttributedString": "NSAttributedString", "NSTextStorage": "NSMutableAttributedString",
        "Color": "ShapeStyle", "Text": "View", "Image": "View", "Shape": "View", "NSString": "String",
        "String": "NSString",
    ]

    /// A framework type and the types whose extensions apply to it.
    package static func ancestry(ofFrameworkType name: String) -> [String] {
        var names: [String] = [name]
        while let last = names.last, let parent = parents[last] ?? ViewClass.named(last)?.parent,
            !names.contains(parent)
        {
            names.append(parent)
        }
        return names
    }

    /// Tests of availability up to this version pass wherever there is a Dark Mode.
    package static func firstSystemWithDarkMode(on platform: Platform) -> SystemVersion {
        platform == .macOS ? SystemVersion(10, 15) : SystemVersion(13, 99)
    }

    /// The types of the symbols that Xcode generates for a catalog.
    package static func isResource(_ name: String) -> Bool { name == "ColorResource" || name == "ImageResource" }

    package static func isAppleName(_ name: String) -> Bool {
        colorTypes.contains(name) || imageTypes.contains(name) || SwiftUIVocabulary.isViewName(name)
    }

    package static let textTypes: Set<String> = ["String", "NSString"]
}
