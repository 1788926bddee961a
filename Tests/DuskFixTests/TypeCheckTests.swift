import DuskFix
import Testing

#if os(Linux)
    /// Fixes every kind of Swift expression and compiles the result.
    @Suite(.serialized) struct TypeCheckTests {
        private static let screen = """
            import UIKit

            enum Theme {
                static let ink = UIColor(red: 0.1, green: 0.1, blue: 0.3, alpha: 1)
                static let hint: UIColor? = UIColor(white: 0.25, alpha: 1)
            }

            extension UIColor {
                @MainActor convenience init(gray: CGFloat) { self.init(white: gray, alpha: 1) }
            }

            @MainActor enum Brand {
                static let black = UIColor(white: 0.2, alpha: 1)
            }

            class Screen: UIViewController {
                let heading = UILabel()
                var footer: UILabel!
                let page = WKWebView()
                var isDim = false

                override func viewDidLoad() {
                    view.backgroundColor = .white
                    view.addSubview(heading)
                    view.addSubview(page)
                    heading.textColor = Theme.ink
                    footer = UILabel()
                    view.addSubview(footer)
                    footer.textColor = isDim ? .darkGray : .black
                    footer.layer.backgroundColor = UIColor(white: 0.95, alpha: 1).cgColor
                    let hint = UILabel()
                    hint.textColor = Theme.hint!
                    view.addSubview(hint)
                    let faint = UILabel()
                    faint.textColor = .black.withAlphaComponent(0.7)
                    view.addSubview(faint)
                    let byline = UILabel()
                    let caption = UILabel()
                    byline.textColor = Brand.black
                    caption.textColor = UIColor(gray: 0.2)
                    view.addSubview(byline)
                    view.addSubview(caption)
                    let notes = UITextView()
                    notes.attributedText = NSAttributedString(string: "Notes")
                    view.addSubview(notes)
                    let spinner = UIActivityIndicatorView(style: .gray)
                    view.addSubview(spinner)
                }
            }
            """

        private static let card = """
            import SwiftUI

            @available(iOS 13, *)
            struct Card: View {
                var body: some View {
                    HStack {
                        Text("Name").foregroundColor(.black)
                        Text("Date").foregroundColor(Color(red: 0.2, green: 0.2, blue: 0.25))
                    }
                    .background(Color.white)
                }
            }
            """

        private static let panel = """
            import AppKit

            class Panel: NSView {
                let heading = NSTextField(frame: .zero)
                let detail = NSTextField(frame: .zero)

                override func awakeFromNib() {
                    addSubview(heading)
                    addSubview(detail)
                    heading.textColor = .black
                    detail.textColor = NSColor(srgbRed: 0.2, green: 0.2, blue: 0.3, alpha: 1)
                    layer?.borderColor = NSColor.textColor.cgColor
                }
            }
            """

        private static let more = """
            import UIKit

            extension UIColor {
                static let byline = UIColor(white: 0.3, alpha: 1)
            }

            class Detail: UIViewController {
                let name = UILabel()
                let badge = UILabel()
                let count = UILabel()

                override func viewDidLoad() {
                    view.backgroundColor = .white
                    view.addSubview(name)
                    view.addSubview(badge)
                    view.addSubview(count)
                    name.textColor = .byline
                    badge.backgroundColor = .yellow
                    badge.textColor = .byline
                    count.backgroundColor = .yellow
                    let card = UIView()
                    card.backgroundColor = .white
                    view.addSubview(card)
                    let note = UILabel()
                    card.addSubview(note)
                    style(note)
                }

                func style(_ label: UILabel, ink: UIColor = UIColor(white: 0.15, alpha: 1)) { label.textColor = ink }

                func themeBarStyle(isDarkTheme: Bool) -> UIStatusBarStyle {
                    if isDarkTheme { return .lightContent }
                    return .default
                }
            }
            """

        @Test(
            arguments: [
                ("iOS 10.0", true), ("iOS 12.0", true), ("iOS 17.0", false), ("iOS 17.0", true), ("macOS 10.14", false),
                ("macOS 13.0", true),
            ], ["nonisolated", "MainActor"])
        func fixedCodeCompiles(target: (system: String, hasCatalog: Bool), isolation: String) throws {
            let isMac = target.system.hasPrefix("macOS")
            let sources =
                ["Main.swift": isMac ? Self.panel : Self.screen, "Card.swift": Self.card]
                + (isMac ? [:] : ["More.swift": Self.more])
            let app = SampleApp(
                sources + (target.hasCatalog ? SampleApp.catalog : [:]), system: target.system,
                settings: ["SWIFT_DEFAULT_ACTOR_ISOLATION = \(isolation)"])
            let plan = try app.plan { $0.allowsUnsafe = true }
            #expect(plan.reasons == [])
            #expect(Set(plan.files.map(\.path)).isSuperset(of: sources.keys.map { "App/\($0)" }))
            let fixed = app.applying(plan).files.filter { $0.key.hasSuffix(".swift") }.map(\.value)
            let diagnostics = try SignatureCompiler.diagnostics(
                of: fixed, framework: isMac ? "AppKit" : "UIKit",
                oldest: isMac || target.system == "iOS 17.0" ? 17 : 12,
                isolation: isolation)
            #expect(diagnostics == "")
        }

        /// What a style's generator would declare, and a use of the app's own set that shows the style.
        private static let styles: [(generated: String, use: String)] = [
            ("extension ColorResource { static let ink = Self(), secondaryText = Self() }", "UIColor(resource: .ink)"),
            (
                "enum R { enum color { static func ink() -> UIColor? { nil }; static func secondaryText() -> UIColor? { nil } } }",
                "R.color.ink()"
            ),
            (
                "struct ColorAsset { let color = UIColor.clear }\nenum Asset { static let ink = ColorAsset(), secondaryText = ColorAsset() }",
                "Asset.ink.color"
            ),
            ("", "Theme.ink"),
        ]

        @Test(arguments: styles, ["nonisolated", "MainActor"])
        func everyStyleOfNamingASetCompiles(style: (generated: String, use: String), isolation: String) throws {
            let theme = style.generated.isEmpty ? "enum Theme {\n    static let ink = UIColor(named: \"Ink\")!\n}" : ""
            let files =
                SampleApp.labels([style.use, ".darkGray"], members: theme)
                + SampleApp.swiftUI(#"Text("A").foregroundColor(Color(white: 0.333))"#)
            let app = SampleApp(files + SampleApp.colorSet("Ink", light: "0.1", dark: "0.9"))
            let plan = try app.plan { $0.allowsUnsafe = true }
            #expect(plan.changes.count == 2 && plan.leftovers.isEmpty)
            #expect(
                try diagnostics(
                    of: app.applying(plan), beside: "import UIKit\n" + style.generated, isolation: isolation) == "")
        }

        @Test(arguments: ["nonisolated", "MainActor"])
        func pinsModifiersTintsAndAPrivatePaletteCompile(isolation: String) throws {
            let lines = """
                heading.textColor = .darkGray
                let panel = UIView()
                panel.backgroundColor = UIColor(white: 0.05, alpha: 1)
                panel.addSubview(UILabel())
                view.addSubview(panel)
                """
            let bodies = [
                #"Text("Sum").background(Color(white: 0.05))"#, #"Text("Sum").background(Color(white: 0.6))"#,
                "Rectangle().background(Color.black)", #"List { Text("A") }.background(Color("Page"))"#,
                "Image(uiImage: UIImage(ciImage: CIFilter.qrCodeGenerator().outputImage!)).background(Color(UIColor.systemBackground))",
            ]
            let views = bodies.enumerated().map { "struct Part\($0): View { var body: some View { \($1) } }\n" }
                .joined()
            let files =
                SampleApp.screen(lines) + ["Parts.swift": "import SwiftUI\n" + views]
                + SampleApp.colorSet("Page", light: "0.8", dark: "0.25")
            let app = SampleApp(files, settings: ["SWIFT_DEFAULT_ACTOR_ISOLATION = \(isolation)"])
            let plan = try app.plan(["App/Screen.swift", "App/Parts.swift"]) { $0.allowsUnsafe = true }
            let added = plan.addedLines.joined()
            for shape in [
                "private extension", "overrideUser", "colorScheme", "foregroundColor", ".fill", "scrollContent",
                "padding",
            ] {
                #expect(added.contains(shape))
            }
            #expect(try diagnostics(of: app.applying(plan), isolation: isolation) == "")
        }

        @Test(arguments: ["nonisolated", "MainActor"])
        func xcodesSymbolsCompile(isolation: String) throws {
            let app = SampleApp(
                SampleApp.labels([".darkGray"]) + SampleApp.catalog
                    + SampleApp.swiftUI(#"Text("A").foregroundColor(Color(white: 0.333))"#),
                settings: ["ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS = YES"])
            let plan = try app.plan()
            #expect(plan.addedLines.contains("l0.textColor = .secondaryText"))
            let generated = """
                import SwiftUI
                import UIKit
                extension UIColor { static var secondaryText: UIColor { .clear } }
                @available(iOS 13, *) extension Color { static var secondaryText: Color { .primary } }
                """
            #expect(try diagnostics(of: app.applying(plan), beside: generated, isolation: isolation) == "")
        }

        @Test(arguments: ["nonisolated", "MainActor"])
        func imageTintsAndARepeatedSchemeCompile(isolation: String) throws {
            let options = """
                import SwiftUI
                struct Options: View {
                    let isDark = Binding.constant(true)
                    var body: some View {
                        Text("Home").sheet(isPresented: .constant(true)) { Toggle("Dark", isOn: isDark) }
                            .preferredColorScheme(scheme(isDark))
                    }
                }
                func scheme(_ choice: Binding) -> ColorScheme? { [ColorScheme.light, .dark].randomElement() }
                """
            let app = SampleApp(
                SampleApp.screen(#"view.addSubview(mark)"# + "\n" + #"mark.image = UIImage(named: "Mark")"#)
                    .mapValues { $0.replacing("let heading", with: "let mark = UIImageView()\n    let heading") }
                    + SampleApp.swiftUI(#"Image("Mark")"#) + SampleApp.glyph + ["Options.swift": options])
            let plan = try app.plan { $0.allowsUnsafe = true }
            for shape in ["mark.tintColor", #"Image("Mark").foregroundColor"#, "isDark).preferredColorScheme("] {
                #expect(plan.addedLines.joined().contains(shape))
            }
            let output = try diagnostics(of: app.applying(plan), isolation: isolation)
            #expect(output == "")
        }

        @Test(arguments: ["nonisolated", "MainActor"])
        func appKitsPinAndTintCompile(isolation: String) throws {
            let panel = """
                import AppKit
                class Panel: NSView {
                    let box = NSView(frame: .zero)
                    let mark = NSImageView(frame: .zero)

                    override func awakeFromNib() {
                        addSubview(box)
                        box.wantsLayer = true
                        box.layer?.backgroundColor = NSColor(white: 0.05, alpha: 1).cgColor
                        let title = NSTextField(labelWithString: "Total")
                        box.addSubview(title)
                        mark.image = NSImage(named: "Mark")
                        addSubview(mark)
                    }
                }
                """
            let app = SampleApp(["Panel.swift": panel] + SampleApp.glyph, system: "macOS 13.0")
            let plan = try app.plan { $0.allowsUnsafe = true }
            for shape in ["box.appearance = ", "mark.contentTintColor = "] {
                #expect(plan.addedLines.joined().contains(shape))
            }
            let output = try SignatureCompiler.diagnostics(
                of: [#require(plan.text("Panel.swift"))], framework: "AppKit", oldest: 17, isolation: isolation)
            #expect(output == "")
        }

        @Test(arguments: ["nonisolated", "MainActor"])
        func aPaletteForSeveralPlatformsCompiles(isolation: String) throws {
            let app = SampleApp(
                SampleApp.labels([".darkGray"]).mapValues { "import UIKit\n" + $0 },
                settings: [#"SUPPORTED_PLATFORMS = "iphoneos macosx""#, "SWIFT_DEFAULT_ACTOR_ISOLATION = \(isolation)"]
            )
            let plan = try app.plan()
            #expect(plan.text("UIColor+Palette.swift")?.hasPrefix("#if canImport(UIKit)") == true)
            #expect(try diagnostics(of: app.applying(plan), isolation: isolation) == "")
        }

        private func diagnostics(of app: SampleApp, beside generated: String = "", isolation: String) throws -> String {
            try SignatureCompiler.diagnostics(
                of: app.files.filter { $0.key.hasSuffix(".swift") }.map(\.value) + [generated], framework: "UIKit",
                oldest: 17, isolation: isolation)
        }

        @Test func theCompilerRejectsAMissingFallback() throws {
            let source = "import UIKit\nfunc ink() -> UIColor { .label }\n"
            #expect(
                try SignatureCompiler.diagnostics(of: [source], framework: "UIKit", oldest: 12).contains(
                    "'label' is only available"))
        }
    }
#endif
