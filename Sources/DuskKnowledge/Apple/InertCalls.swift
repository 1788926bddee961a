import DuskModel

/// Calls about geometry and logging. Nothing in their arguments is drawn, and they are much of a view's code.
package enum InertCalls {
    private static let functions: NameSet = [
        "CGRect", "CGPoint", "CGSize", "NSRect", "NSPoint", "NSSize", "UIEdgeInsets", "NSEdgeInsets", "EdgeInsets",
        "NSDirectionalEdgeInsets", "CGRectMake", "CGPointMake", "CGSizeMake", "NSMakeRect", "NSMakePoint", "NSMakeSize",
        "NSLayoutConstraint", "NSBezierPath", "UIBezierPath", "print", "NSLog", "os_log", "assert", "assertionFailure",
    ]
    private static let methods: NameSet = [
        "constraint", "addConstraint", "addConstraints", "makeConstraints", "remakeConstraints", "mas_makeConstraints",
        "addLine", "addArc", "addCurve", "addQuadCurve", "appendArc", "lineToPoint", "moveToPoint", "setFrameSize",
        "setFrameOrigin",
    ]

    package static func includes(function name: String) -> Bool { functions.contains(name) }

    package static func includes(method name: String, of receiver: Expression) -> Bool {
        if case .name("NSLayoutConstraint") = receiver.kind { return true }
        return methods.contains(name)
    }

}
