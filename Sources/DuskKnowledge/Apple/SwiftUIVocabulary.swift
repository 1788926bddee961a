import DuskModel

/// What SwiftUI's views do to the colors in them.
package enum SwiftUIVocabulary {
    package enum Primitive: Sendable {
        case text, field, image, label, shape, gradient, button, link, list, media, empty
        /// Its children lie side by side.
        case stack
        case layers
        /// It adds no layout of its own.
        case group
        /// The system draws its content in its own colors.
        case menu
        /// It has a title, and draws the rest by itself.
        case control
        /// Its title and its content lie side by side.
        case titled
        case progress
        case divider
        case canvas
        case chart
        /// A line, a bar or a point of a chart.
        case chartMark
        case axisLabel
        case appleButton
        /// It shows its content on the platform's default surface, in the style that the content prefers.
        case window
        /// It shows whole screens, and on iOS covers what lies behind it.
        case navigation
        /// One screen of a tab view, with a label that the system draws.
        case tab
        case box
        /// A status item, which shows a menu or a window.
        case statusItem
        /// The Dynamic Island, which is black.
        case island
        /// A Live Activity, which lies on a material over the wallpaper.
        case activity
    }

    package static let viewProtocols: Set<String> = [
        "View", "App", "Scene", "Widget", "ToolbarContent", "UIViewRepresentable", "NSViewRepresentable",
        "UIViewControllerRepresentable", "NSViewControllerRepresentable", "Shape", "InsettableShape",
    ]

    package static let primitives: [String: Primitive] = table([
        .text: ["Text"], .field: ["TextField", "SecureField", "TextEditor"], .image: ["Image"], .label: ["Label"],
        .shape: [
            "Rectangle", "RoundedRectangle", "UnevenRoundedRectangle", "Circle", "Capsule", "Ellipse", "Path",
            "ContainerRelativeShape", "ConcentricRectangle",
        ],
        .gradient: ["LinearGradient", "RadialGradient", "AngularGradient", "EllipticalGradient"],
        .button: ["Button", "Link", "ShareLink", "Menu", "PhotosPicker"], .link: ["NavigationLink"],
        .list: ["List", "Form", "Table"],
        .media: ["AsyncImage", "VideoPlayer", "Map", "MeshGradient"], .canvas: ["Canvas"], .chart: ["Chart"],
        .chartMark: ["LineMark", "RuleMark", "PointMark", "BarMark"], .axisLabel: ["AxisValueLabel"],
        .appleButton: ["SignInWithAppleButton"], .divider: ["Divider"],
        .empty: ["Spacer", "EmptyView"],
        .stack: [
            "VStack", "HStack", "LazyVStack", "LazyHStack", "LazyVGrid", "LazyHGrid", "Grid", "GridRow", "ScrollView",
            "ViewThatFits", "HSplitView", "VSplitView", "GlassEffectContainer", "DynamicIslandExpandedRegion",
            "ToolbarItem", "ToolbarItemGroup", "UIHostingConfiguration",
        ],
        .titled: ["DisclosureGroup", "LabeledContent", "Toggle", "Stepper", "ContentUnavailableView"],
        .window: [
            "WindowGroup", "Window", "Settings", "DocumentGroup", "StaticConfiguration", "IntentConfiguration",
            "AppIntentConfiguration",
        ],
        .navigation: ["NavigationView", "NavigationStack", "NavigationSplitView", "TabView"], .tab: ["Tab"],
        .box: ["GroupBox"],
        .statusItem: ["MenuBarExtra"], .island: ["DynamicIsland"], .activity: ["ActivityConfiguration"],
        .layers: ["ZStack", "GeometryReader"],
        .group: ["Group", "ForEach", "Section", "AnyView", "ScrollViewReader", "TimelineView", "AxisMarks"],
        .menu: ["CommandMenu", "CommandGroup"],
        .control: ["Picker", "Slider", "DatePicker", "ColorPicker", "Gauge"], .progress: ["ProgressView"],
    ])

    /// Modifiers so common that a value which takes one must be a view.
    package static let layoutModifiers: NameSet = [
        "padding", "resizable", "cornerRadius", "clipShape", "ignoresSafeArea",
    ]

    /// Apple's styles of toggles, labels and menus that put nothing behind the title.
    package static let controlStyles: Set<String> = [
        "automatic", "switch", "checkbox", "iconOnly", "titleOnly", "titleAndIcon", "borderlessButton",
        "SwitchToggleStyle", "CheckboxToggleStyle",
    ]

    /// In points.
    package static let textStyleSizes: [String: Double] = [
        "largeTitle": 34, "title": 28, "title2": 22, "title3": 20, "headline": 17, "body": 17, "callout": 16,
        "subheadline": 15, "footnote": 13, "caption": 12, "caption2": 11,
    ]

    package static func isViewName(_ name: String) -> Bool {
        name == "View" || primitives[name] != nil && !commonNames.contains(name)
    }

    /// Apps give these names to types of their own, which then hide SwiftUI's.
    private static let commonNames: Set<String> = ["Tab", "Settings"]

    /// What a function may return that is laid out.
    package static let contentTypes: NameSet = [
        "View", "AnyView", "Text", "ToolbarContent", "DynamicIsland", "DynamicIslandExpandedContent",
        "WidgetConfiguration", "Scene",
    ]

    private static func table<Meaning>(_ rows: KeyValuePairs<Meaning, [String]>) -> [String: Meaning] {
        Dictionary(uniqueKeysWithValues: rows.flatMap { meaning, names in names.map { ($0, meaning) } })
    }
}
