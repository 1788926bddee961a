import DuskModel

/// What dusk knows about one of Apple's view, controller or layer classes.
package final class ViewClass: Sendable {
    package let name: String
    package let parent: String?
    package let kind: Element.Kind
    /// The system color behind its content when nothing is set.
    package let background: String?
    /// The system color of its text when nothing is set.
    package let text: String?
    /// Whether it draws images as templates in its tint unless they ask otherwise.
    package let tintsImages: Bool

    init(
        _ name: String, _ parent: String?, _ kind: Element.Kind, background: String? = nil, text: String? = nil,
        tintsImages: Bool = false
    ) {
        self.name = name
        self.parent = parent
        self.kind = kind
        self.background = background
        self.text = text
        self.tintsImages = tintsImages
    }

    private static let table: [String: ViewClass] = Dictionary(
        uniqueKeysWithValues: (uiKit + appKit + shared).map { ($0.name, $0) })

    /// A class from another library is taken by the last word of its name.
    private static let foreignSuffixes: [(suffix: String, kind: Element.Kind)] = [
        ("ViewController", .controller), ("ImageView", .image), ("Label", .foreign), ("View", .foreign),
        ("Cell", .foreign), ("Node", .foreign), ("Node2", .foreign), ("Button", .foreign), ("TextField", .foreign),
    ]

    package static func named(_ name: String) -> ViewClass? {
        if let known = table[name] { return known }
        guard !SwiftUIVocabulary.isViewName(name),
            let match = foreignSuffixes.first(where: { name.hasSuffix($0.suffix) })
        else { return nil }
        let parent: String =
            match.kind == .controller ? "UIViewController" : match.kind == .image ? "UIImageView" : "UIView"
        return ViewClass(name, parent, match.kind)
    }

    package var isKnown: Bool { Self.table[name] != nil }
    package var isLayer: Bool { name.hasSuffix("Layer") }
    package var isStack: Bool { name.hasSuffix("StackView") || name == "NSSplitView" || name == "NSGridView" }

    /// The views and layers that a class creates for itself, by property name.
    package static let parts: [String: (uiKit: String, appKit: String)] = [
        "view": ("UIView", "NSView"), "contentView": ("UIView", "NSView"), "layer": ("CALayer", "CALayer"),
        "tableView": ("UITableView", "NSTableView"), "collectionView": ("UICollectionView", "NSCollectionView"),
        "textLabel": ("UILabel", "NSTextField"), "detailTextLabel": ("UILabel", "NSTextField"),
        "titleLabel": ("UILabel", "NSTextField"), "textField": ("UITextField", "NSTextField"),
        "imageView": ("UIImageView", "NSImageView"), "backgroundView": ("UIView", "NSView"),
        "window": ("UIWindow", "NSWindow"), "navigationController": ("UINavigationController", "NSViewController"),
        "navigationBar": ("UINavigationBar", "NSView"), "toolbar": ("UIToolbar", "NSToolbar"),
        "tabBar": ("UITabBar", "NSView"), "searchTextField": ("UITextField", "NSTextField"),
        "scrollView": ("UIScrollView", "NSScrollView"), "button": ("UIButton", "NSStatusBarButton"),
        "textStorage": ("NSAttributedString", "NSAttributedString"),
        "textProperties": ("UILabel", "NSTextField"), "secondaryTextProperties": ("UILabel", "NSTextField"),
        "imageProperties": ("UIImageView", "NSImageView"),
        "searchBar": ("UISearchBar", "NSSearchField"), "node": ("ASDisplayNode", "NSView"),
    ]

    /// Classes of Core Animation, WebKit and the media frameworks.
    private static let shared: [ViewClass] =
        [
            ViewClass("CALayer", nil, .container), ViewClass("CAGradientLayer", "CALayer", .container),
            ViewClass("CAShapeLayer", "CALayer", .shape), ViewClass("CATextLayer", "CALayer", .label),
            // What a view draws by itself.
            ViewClass("Drawing", nil, .shape), ViewClass("DrawnText", nil, .textView),
            ViewClass("WKWebView", "UIView", .webView), ViewClass("AVPlayerLayer", "CALayer", .media),
            ViewClass("AVCaptureVideoPreviewLayer", "CALayer", .media), ViewClass("CAMetalLayer", "CALayer", .media),
            ViewClass("AVSampleBufferDisplayLayer", "CALayer", .media),
            ViewClass("AVPlayerViewController", "UIViewController", .media),
            ViewClass("MKAnnotationView", "UIView", .media), ViewClass("MKMarkerAnnotationView", "UIView", .media),
            ViewClass("ASAuthorizationAppleIDButton", "UIControl", .control),
        ]
        + ["MKMapView", "MTKView", "SKView", "SCNView", "ARView", "ARSCNView", "GLKView", "AVPlayerView", "PDFView"]
        .map { ViewClass($0, "UIView", .media) }
}
