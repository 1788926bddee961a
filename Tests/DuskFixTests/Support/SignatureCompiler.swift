import Foundation

/// Type-checks Swift against `AppleSignatures`, with iOS versions checked as `Scripts/check-bridges` checks them.
struct SignatureCompiler {
    private static let availability = [
        "-enable-experimental-feature", "SwiftRuntimeAvailability", "-enable-experimental-feature",
        "StandaloneSwiftAvailability",
    ]

    /// What fixes and their fixtures use, and DuskKit does not.
    private static let additions = [
        "UIKit": """
        extension UIColor {
            convenience init(white: CGFloat, alpha: CGFloat) { fatalError() }
            static var clear: UIColor { fatalError() }
            static var darkGray: UIColor { fatalError() }
            static var yellow: UIColor { fatalError() }
            static var systemGray: UIColor { fatalError() }
            @available(iOS 13, *) static var secondarySystemGroupedBackground: UIColor { fatalError() }
            convenience init(resource: ColorResource) { fatalError() }
            func withAlphaComponent(_ alpha: CGFloat) -> UIColor { fatalError() }
        }
        nonisolated struct ColorResource {}
        extension UIView {
            @MainActor var isOpaque: Bool { get { fatalError() } set {} }
        }
        class UIViewController: UIKit.UIViewController {
            func viewDidLoad() {}
            func viewDidLayoutSubviews() {}
        }
        class UILabel: UIView { var textColor: UIColor! }
        class UITextView: UIView { var attributedText: NSAttributedString! }
        class WKWebView: UIView {}
            extension UIImage { convenience init?(named: String) { fatalError() } }
            
            class UIImageView: UIKit.UIImageView {
                var tintColor: UIColor!
                init() { fatalError() }
                required init?(coder: NSCoder) { fatalError() }
            }
            struct Binding { static func constant(_ value: Bool) -> Binding { Binding() } }
            @available(iOS 13, *) struct Toggle: _Primitive { init(_ title: String, isOn: Binding) {} }
        class UIActivityIndicatorView: UIView {
            struct Style {
                static var gray: Style { fatalError() }
                @available(iOS 13, *) static var medium: Style { fatalError() }
            }
            var color: UIColor!
            convenience init(style: Style) { fatalError() }
        }
        extension NSAttributedString.Key { static var foregroundColor: Self { fatalError() } }
        @available(iOS 13, *) extension Color {
            init(_ name: String) { fatalError() }
            init(_ color: UIColor) { fatalError() }
            @available(iOS 15, *) init(uiColor: UIColor) { fatalError() }
            init(_ resource: ColorResource) { fatalError() }
            init(white: Double) { fatalError() }
            static var primary: Color { fatalError() }
        }
        @available(iOS 13, *) extension Image { init(uiImage: UIImage) { fatalError() } }
        enum Visibility { case hidden }
        @available(iOS 13, *) extension View {
            func padding() -> some View { self }
                func preferredColorScheme(_ scheme: ColorScheme?) -> some View { self }
                func sheet(isPresented: Binding, @ViewBuilder content: () -> some View) -> some View { self }
            @available(iOS 16, *) func scrollContentBackground(_ visibility: Visibility) -> some View { self }
        }
        @available(iOS 13, *) struct Rectangle: _Primitive {
            func fill(_ content: some ShapeStyle) -> some View { self }
        }
        @available(iOS 13, *) struct List<Content: View>: _Primitive {
            init(@ViewBuilder content: () -> Content) {}
        }
        nonisolated struct CIFilter {
            var outputImage: CIFilter? { nil }
            static func qrCodeGenerator() -> CIFilter { CIFilter() }
        }
        extension UIImage { convenience init(ciImage: CIFilter) { fatalError() } }
        enum UIStatusBarStyle {
            case `default`, lightContent
            @available(iOS 13, *) case darkContent
        }
        """,
        "AppKit": """
        extension NSColor {
            convenience init?(named: String) { fatalError() }
            convenience init(white: CGFloat, alpha: CGFloat) { fatalError() }
            static var textColor: NSColor { fatalError() }
                
            static var controlBackgroundColor: NSColor { fatalError() }
        }
        class NSView: AppKit.NSView { func awakeFromNib() {} }
        class NSTextField: NSView {
                var textColor: NSColor?
                convenience init(labelWithString: String) { fatalError() }
            }
            
            class NSImageView: NSView {
                var image: NSImage?
                var contentTintColor: NSColor?
            }
            extension NSImage { convenience init?(named: String) { fatalError() } }
        extension Color {
            init(_ name: String) { fatalError() }
            init(nsColor: NSColor) { fatalError() }
        }
        """,
    ]

    /// The compiler's errors and warnings. `oldest` is the iOS version that the code has to run on.
    static func diagnostics(of sources: [String], framework: String, oldest: Int, isolation: String = "nonisolated")
        throws -> String
    {
        let manager = FileManager.default
        let folder = manager.temporaryDirectory.appendingPathComponent("dusk-\(UUID())").path
        try manager.createDirectory(atPath: folder, withIntermediateDirectories: true)
        func write(_ text: String, to name: String) throws -> String {
            let versioned = text.replacing(/available\(iOS (\d+)[^)]*\)/) { "available(Swift \($0.1), *)" }
                .replacing(/available\(macOS[^)]*\)/, with: "available(Swift 12, *)")
                .replacing("swift-module-flags:", with: "swift-module-flags: " + availability.joined(separator: " "))
            try versioned.write(toFile: "\(folder)/\(name)", atomically: false, encoding: .utf8)
            return "\(folder)/\(name)"
        }
        for part in ["Shared", framework].map({ "\(repository)/AppleSignatures/\($0)" }) {
            for name in try manager.contentsOfDirectory(atPath: part) {
                _ = try write(String(contentsOfFile: "\(part)/\(name)", encoding: .utf8), to: name)
            }
        }
        let all =
            [
                "import \(framework)\nimport SwiftUI\n"
                    + additions[framework, default: ""].replacing("extension ", with: "nonisolated extension ")
            ] + sources
        let process = Process()
        let pipe = Pipe()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments =
            [
                "swiftc", "-typecheck", "-wmo", "-swift-version", "6", "-parse-as-library", "-module-name", "App", "-I",
                folder, "-default-isolation", isolation,
            ]
            + availability + ["-Xfrontend", "-min-swift-runtime-version", "-Xfrontend", "\(oldest)"]
            + (try all.enumerated().map { try write($1, to: "File\($0).swift") })
        (process.standardOutput, process.standardError) = (pipe, pipe)
        try process.run()
        let output = String(decoding: try pipe.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
        process.waitUntilExit()
        try manager.removeItem(atPath: folder)
        return output + (process.terminationStatus == 0 ? "" : "exit status \(process.terminationStatus)")
    }
}
