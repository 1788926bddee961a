import DuskModel

/// The methods that the frameworks call, and when.
package enum Hooks {
    /// Called once before a view first shows, in this order.
    package static let loading: [String] = [
        "awakeFromNib", "loadView", "viewDidLoad", "windowDidLoad", "didLoad", "makeUIView", "makeNSView",
    ]

    /// Called after the owner has configured the view, in this order.
    package static let appearing: [String] = [
        "willMove", "willMoveToSuperview", "didMoveToSuperview", "didMoveToWindow", "viewDidMoveToWindow",
        "viewWillAppear", "viewIsAppearing", "viewDidAppear",
    ]

    /// Called with the view's own appearance current, and again whenever that changes.
    package static let rendering: [String] = [
        "updateConstraints", "updateViewConstraints", "viewWillLayoutSubviews", "layoutSubviews", "layout",
        "viewDidLayoutSubviews", "updateLayer", "layoutSublayers", "updateConfiguration", "updateProperties", "draw",
        "drawBackground", "drawInterior", "drawWithFrame", "drawInteriorWithFrame", "drawHashMarksAndLabels",
        "drawText", "drawSelection", "viewWillDraw",
    ]

    /// The drawing hooks that are asked for all of a view, not for a divider, a knob or the like.
    package static let wholeDrawing: Set<String> = [
        "draw", "drawRect", "drawBackground", "drawBackgroundInRect", "drawInterior", "drawWithFrame",
        "drawInteriorWithFrame", "drawHashMarksAndLabels",
    ]

    /// Called only when the appearance changes.
    package static let change: [String] = [
        "traitCollectionDidChange", "viewDidChangeEffectiveAppearance", "tintColorDidChange", "willTransition",
        "observeValue", "observeValueForKeyPath", "updateUIView", "updateNSView",
    ]

    /// Called only while a remote or a keyboard moves the focus, which few users of a phone ever see.
    package static let focusChange: String = "didUpdateFocus"
    /// Calls whose closure or selector runs again after a change of appearance.
    package static let registrations: Set<String> = ["registerForTraitChanges"]

    /// Calls that do so when what they observe is the appearance or a theme.
    package static let observers: Set<String> = [
        "addObserver", "observe", "publisher", "sink", "subscribe", "bind", "drive",
    ]

    /// Calls that run their closure at once, with the receiver as the current appearance.
    package static let appearanceScopes: NameSet = [
        "performAsCurrent", "performAsCurrentDrawingAppearance", "applyAppearanceFor",
    ]

    /// Calls that run their closure unconditionally.
    package static let immediate: NameSet = [
        "async", "sync", "dispatch_async", "dispatch_once", "performWithoutAnimation", "autoreleasepool", "Task",
        "assumeIsolated", "run",
    ]

    /// Calls that hand their receiver to their closure.
    package static let configurators: NameSet = ["then", "with", "apply", "configure", "also", "do"]

    /// Calls that draw a view or a string somewhere other than the screen.
    package static let paperOutput: Set<String> = [
        "UIGraphicsBeginPDFContextToData", "UIGraphicsBeginPDFContextToFile", "UIGraphicsBeginPDFPage", "pdfData",
        "writePDF", "dataWithPDF", "dataWithPDFInsideRect", "NSPrintOperation", "UIPrintInteractionController",
        "UIPrintPageRenderer", "UIGraphicsPDFRenderer", "NSPrintInfo", "UISimpleTextPrintFormatter",
    ]
}
