import DuskModel

extension Expression {
    /// Visits this expression and every one inside it, closures included.
    package func forEachExpression(_ visit: (Expression) -> Void) {
        visit(self)
        switch kind {
        case .null, .bool, .number, .string, .color, .namedColor, .name, .selector, .keyPath:
            break
        case .unknown(let parts), .interpolation(let parts), .array(let parts):
            for part in parts { part.forEachExpression(visit) }
        case .member(let base, _):
            base?.forEachExpression(visit)
        case .call(let callee, let arguments), .index(let callee, let arguments):
            callee.forEachExpression(visit)
            for argument in arguments { argument.value.forEachExpression(visit) }
        case .tuple(let arguments):
            for argument in arguments { argument.value.forEachExpression(visit) }
        case .dictionary(let entries):
            for entry in entries {
                entry.key.forEachExpression(visit)
                entry.value.forEachExpression(visit)
            }
        case .closure(let function):
            function.body?.forEachExpression(visit)
        case .unary(_, let operand), .cast(let operand, _):
            operand.forEachExpression(visit)
        case .binary(_, let left, let right), .assign(let left, let right):
            left.forEachExpression(visit)
            right.forEachExpression(visit)
        case .conditional(let conditions, let then, let otherwise):
            for condition in conditions { condition.expression?.forEachExpression(visit) }
            then.forEachExpression(visit)
            otherwise.forEachExpression(visit)
        case .selection(let subject, let cases):
            subject.forEachExpression(visit)
            for arm in cases {
                for case .value(let constant) in arm.patterns { constant.forEachExpression(visit) }
                arm.body.forEachExpression(visit)
            }
        }
    }

    /// The `c` of `c`, `a.b.c` and `.c`.
    package var lastName: String? {
        switch kind {
        case .name(let name), .member(_, let name): name
        default: nil
        }
    }

    /// The `f` of `f(x)` and `a.f(x)`.
    package var calleeName: String? {
        if case .call(let callee, _) = kind { callee.lastName } else { nil }
    }

    /// A chain of names as written, without a leading `self`. Nil for anything else.
    package var dottedName: String? {
        switch kind {
        case .name(let name): name
        case .member(nil, let name): name
        case .member(let base?, let name):
            base.dottedName.map { $0 == "self" ? name : "\($0).\(name)" }
        default: nil
        }
    }
}

extension Condition {
    package var expression: Expression? {
        switch self {
        case .test(let value), .binding(_, let value), .match(_, let value): value
        case .available: nil
        }
    }
}

extension [Statement] {
    package func forEachExpression(_ visit: (Expression) -> Void) {
        for statement in self {
            switch statement {
            case .expression(let value), .exit(let value?): value.forEachExpression(visit)
            case .variable(let property):
                property.initialValue?.forEachExpression(visit)
                property.getter?.forEachExpression(visit)
                property.setter?.forEachExpression(visit)
            case .function(let function): function.body?.forEachExpression(visit)
            case .loop(_, let sequence, let body):
                sequence?.forEachExpression(visit)
                body.forEachExpression(visit)
            case .compiled(_, let body): body.forEachExpression(visit)
            case .exit(nil), .skip: break
            }
        }
    }
}

extension Property {
    /// All the code that it holds.
    var statements: [Statement] { (initialValue.map { [.expression($0)] } ?? []) + (getter ?? []) + (setter ?? []) }
}

extension Expression {
    package var isSuper: Bool { if case .name("super") = kind { true } else { false } }
    package var isSelf: Bool { if case .name("self") = kind { true } else { false } }
}
