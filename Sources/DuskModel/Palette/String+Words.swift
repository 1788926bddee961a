import Foundation

extension String {
    /// The words of a name in any convention: `URLText_dark-2` has `URL`, `Text`, `dark` and `2`.
    ///
    /// An emoji is a word of its own, spelled as its code point.
    package var words: [String] {
        let scalars: [Unicode.Scalar] = Array(
            (utf8.allSatisfy { $0 < 0x80 } ? self : precomposedStringWithCanonicalMapping).unicodeScalars)
        var words: [String] = [""]
        for (index, scalar) in scalars.enumerated() {
            guard scalar.isPartOfWord else {
                let isSymbol: Bool = !scalar.isASCII && scalar.properties.generalCategory == .otherSymbol
                words += isSymbol ? ["u" + String(scalar.value, radix: 16), ""] : [""]
                continue
            }
            if let previous = words[words.count - 1].unicodeScalars.last {
                let endsCapitals: Bool = index + 1 < scalars.count && scalars[index + 1].properties.isLowercase
                let startsWord: Bool =
                    scalar.properties.isUppercase && (!previous.properties.isUppercase || endsCapitals)
                if startsWord || scalar.isDigit != previous.isDigit { words.append("") }
            }
            words[words.count - 1].unicodeScalars.append(scalar)
        }
        return words.filter { !$0.isEmpty }
    }

    /// The groups of a palette name, then its own part. It splits bytes, since a mark would join the slash before it.
    package var nameParts: [String] { utf8.split(separator: UInt8(ascii: "/")).map { String(Substring($0)) } }

    /// The text as the key of a design token, in which a dot, a brace or a leading dollar sign means something else.
    package var tokenKey: String {
        let scalars: [Unicode.Scalar] = unicodeScalars.enumerated().map { index, scalar in
            ".{}".unicodeScalars.contains(scalar) || (index == 0 && scalar == "$") ? "_" : scalar
        }
        return String(String.UnicodeScalarView(scalars))
    }
}

extension Unicode.Scalar {
    fileprivate var isDigit: Bool { properties.generalCategory == .decimalNumber }

    fileprivate var isPartOfWord: Bool {
        switch properties.generalCategory {
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .decimalNumber,
            .nonspacingMark, .spacingMark:
            !properties.isVariationSelector && !properties.isPatternSyntax
        default: false
        }
    }
}
