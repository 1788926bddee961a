import DuskModel

/// A piece of code, for walking from a declaration down to an expression.
enum Node {
    case expression(Expression)
    case statement(Statement)
    /// What an `if`, a `guard` or a `switch` tests.
    case test(Expression)

    var expression: Expression? { if case .expression(let value) = self { value } else { nil } }
    var statement: Statement? { if case .statement(let value) = self { value } else { nil } }

    var children: [Node] {
        switch self {
        case .test(let value): [.expression(value)]
        case .expression(let value): value.nodes
        case .statement(.expression(let value)), .statement(.exit(let value?)): [.expression(value)]
        case .statement(.variable(let property)):
            (property.initialValue.map { [.expression($0)] } ?? [])
                + ((property.getter ?? []) + (property.setter ?? [])).map(Node.statement)
        case .statement(.function(let function)):
            function.parameters.compactMap(\.defaultValue).map(Node.expression)
                + (function.body ?? []).map(Node.statement)
        case .statement(.loop(_, let sequence, let body)):
            (sequence.map { [.test($0)] } ?? []) + body.map(Node.statement)
        case .statement(.compiled(_, let body)): body.map(Node.statement)
        case .statement(.exit(nil)), .statement(.skip): []
        }
    }

    /// Itself and everything inside it.
    var descendants: [Node] { [self] + children.flatMap(\.descendants) }

    /// From this node down to the outermost expression with exactly this range.
    func path(to range: ByteRange) -> [Node]? {
        if expression?.range == range { return [self] }
        // A lazy `compactMap` would search the child that has it twice, which doubles the time at each level.
        for child in children {
            if let rest = child.path(to: range) { return [self] + rest }
        }
        return nil
    }

    /// The names that it brings into scope, not counting those inside it.
    var boundNames: [String] {
        if case .closure(let function)? = expression?.kind { return function.parameters.map(\.name) }
        if case .conditional(let conditions, _, _)? = expression?.kind { return conditions.flatMap(\.boundNames) }
        if case .selection(_, let arms)? = expression?.kind { return arms.flatMap(\.patterns).flatMap(\.boundNames) }
        switch statement {
        case .variable(let property)?: return [property.name]
        case .function(let function)?: return [function.name] + function.parameters.map(\.name)
        case .loop(let variable?, _, _)?: return [variable]
        default: return []
        }
    }
}

extension Expression {
    fileprivate var nodes: [Node] {
        switch kind {
        case .null, .bool, .number, .string, .color, .namedColor, .name, .selector, .keyPath: []
        case .unknown(let parts), .interpolation(let parts), .array(let parts): parts.map(Node.expression)
        case .member(let base, _): base.map { [.expression($0)] } ?? []
        case .call(let callee, let arguments), .index(let callee, let arguments):
            ([callee] + arguments.map(\.value)).map(Node.expression)
        case .tuple(let arguments): arguments.map { .expression($0.value) }
        case .dictionary(let entries): entries.flatMap { [Node.expression($0.key), .expression($0.value)] }
        case .closure(let function): (function.body ?? []).map(Node.statement)
        case .unary(_, let operand), .cast(let operand, _): [.expression(operand)]
        case .binary(_, let left, let right), .assign(let left, let right): [.expression(left), .expression(right)]
        case .conditional(let conditions, let then, let otherwise):
            conditions.compactMap(\.node) + (then + otherwise).map(Node.statement)
        case .selection(let subject, let arms): [.test(subject)] + arms.flatMap(\.body).map(Node.statement)
        }
    }

    /// Itself and every expression inside it.
    var parts: [Expression] { Node.expression(self).descendants.compactMap(\.expression) }

    /// The variables, functions and types that it names.
    var names: [String] { parts.compactMap { if case .name(let name) = $0.kind { name } else { nil } } }

    /// The words of `a.b.c`. An implicit member starts with an empty one. Nil for anything else.
    var words: [String]? {
        switch kind {
        case .name(let name): [name]
        case .member(nil, let name): ["", name]
        case .member(let base?, let name): base.words.map { $0 + [name] }
        default: nil
        }
    }

    var call: (callee: Expression, arguments: [Argument])? {
        if case .call(let callee, let arguments) = kind { (callee, arguments) } else { nil }
    }

    var member: (base: Expression?, name: String)? {
        if case .member(let base, let name) = kind { (base, name) } else { nil }
    }

    var assignment: (target: Expression, value: Expression)? {
        if case .assign(let target, let value) = kind { (target, value) } else { nil }
    }
}

extension Statement {
    /// Whether it shows that the view with this name is a table or a collection view, with cells of the app's.
    func registersCells(on name: String) -> Bool {
        Node.statement(self).descendants.compactMap(\.expression?.call).contains { callee, arguments in
            callee.words?.suffix(2) == [name, "register"] && arguments.last?.label?.hasSuffix("ReuseIdentifier") == true
        }
    }
}

extension Condition {
    fileprivate var node: Node? {
        switch self {
        case .test(let value), .binding(_, let value), .match(_, let value): .test(value)
        case .available: nil
        }
    }

    fileprivate var boundNames: [String] {
        switch self {
        case .binding(let name, _): [name]
        case .match(let pattern, _): pattern.boundNames
        case .test, .available: []
        }
    }
}

extension Pattern {
    fileprivate var boundNames: [String] {
        switch self {
        case .binding(let name), .type(_, let name?): [name]
        case .enumCase(_, let parts), .tuple(let parts): parts.flatMap(\.boundNames)
        default: []
        }
    }
}
