/// Operators, whose kind depends on the spaces around them.
extension QuickLexer {
    mutating func symbol(from start: Int) throws {
        let first = Unicode.Scalar(bytes[start])
        let length: Int = first == "." || first.isOperatorPart ? 1 : foreignLength(where: \.isOperatorHead)
        try require(length > 0)
        offset += length
        let isLeftBound: Bool = isBound(before: start)
        if isLeftBound, first == "?" || first == "!" {
            return add(first == "?" ? .question : .exclamation, from: start)
        }
        if first == "/", !isLeftBound || followsTry, expectsOperand, (try? regex(from: start, pounds: 0)) != nil {
            return
        }
        offset = start + length
        var hasSlash: Bool = first == "/"
        while !isAtComment {
            let isPlain: Bool = character().isOperatorPart || (first == "." && character() == ".")
            let width: Int = isPlain ? 1 : foreignLength(where: \.isOperatorTail)
            if width == 0 { break }
            hasSlash = hasSlash || character() == "/"
            try require(character() != "/" || character(-1) != "*")
            offset += width
        }
        // The generic parameters of an operator function.
        if tokens.last?.kind == .func, offset > start + length, character(-1) == "<", character().isLetter {
            offset -= 1
        }
        let isRightBound: Bool = isBound(isLeftBound: isLeftBound)
        var kind: QuickToken.Kind =
            isLeftBound == isRightBound ? .binaryOperator : isLeftBound ? .postfixOperator : .prefixOperator
        if offset == start + 1 {
            switch first {
            case ".": kind = .period
            case "?": kind = .ternary
            case "&" where kind == .prefixOperator: kind = .ampersand
            case "=":
                try require(kind == .binaryOperator)
                kind = .equal
            default: break
            }
        } else if offset == start + 2, first == "-", character(-1) == ">" {
            kind = .arrow
        }
        // These could be a regular expression, a merge-conflict marker and an editor's placeholder.
        try require(
            !hasSlash || isLeftBound || followsOperand && kind == .binaryOperator || !isSlashLaterOnLine
                || !expectsOperand && kind == .binaryOperator
                || kind == .binaryOperator && ",)".unicodeScalars.contains(character()))
        try require(!startsLine || offset - start < 7)
        try require(character() != "#" || character(-1) != "<")
        add(kind, from: start)
    }

    private var isAtComment: Bool { character() == "/" && (character(1) == "/" || character(1) == "*") }

    private var followsTry: Bool {
        tokens.count > 1 && tokens[tokens.count - 2].kind == .try
            && [.question, .exclamation].contains(tokens.last?.kind)
    }

    /// Whether a slash may begin a regular expression here.
    private var expectsOperand: Bool {
        if tokens.last?.kind == .func || tokens.last?.kind == .otherDeclaration { return false }
        return !followsOperand || followsTry || startsLine && character() != " " && character() != "="
    }

    private var isSlashLaterOnLine: Bool {
        bytes[offset...].prefix { $0 != UInt8(ascii: "\n") }.contains(UInt8(ascii: "/"))
    }

    private var followsOperand: Bool {
        switch tokens.last?.kind {
        case .rightParen, .rightSquare, .rightBrace, .question, .exclamation, .number, .closureArgument, .closingQuote,
            .selfValue, .regex, .postfixOperator, .nil, .true, .false, .selfType, .poundEndif:
            true
        case let other:
            other?.isIdentifier == true && other != .await
                || other?.isWord == true && tokens.dropLast().last?.kind == .period
        }
    }

    private func isBound(before start: Int) -> Bool {
        guard start > 0 else { return false }
        switch Unicode.Scalar(bytes[start - 1]) {
        case " ", "\t", "\n", "\r", "\0", "(", "[", "{", ",", ";", ":": return false
        case "\u{A0}": return start < 2 || bytes[start - 2] != 0xC2
        case "/": return start < 2 || bytes[start - 2] != UInt8(ascii: "*")
        default: return true
        }
    }

    private func isBound(isLeftBound: Bool) -> Bool {
        switch character() {
        case " ", "\t", "\n", "\r", ")", "]", "}", ",", ";", ":", "\0": false
        case "\u{C2}": character(1) != "\u{A0}"
        case ".": !isLeftBound
        default: !isAtComment
        }
    }
}
