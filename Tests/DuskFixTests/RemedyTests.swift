import DuskFix
import Testing

@Suite struct RemedyTests {
    @Test(arguments: [
        (
            "view.addSubview(UIActivityIndicatorView(style: .gray))",
            ["view.addSubview(UIActivityIndicatorView(style: .medium))"]
        ),
        (
            "let notes = UITextView()\nnotes.attributedText = NSAttributedString(string: \"Hi\")\nview.addSubview(notes)",
            [#"notes.attributedText = NSAttributedString(string: "Hi", attributes: [.foregroundColor: UIColor.label])"#]
        ),
        (
            "heading.layer.borderColor = UIColor.label.cgColor",
            [
                "}", "", "override func viewDidLayoutSubviews() {", "super.viewDidLayoutSubviews()",
                "heading.layer.borderColor = UIColor.label.cgColor",
            ]
        ),
    ])
    func makesASafeFix(lines: String, added: [String]) throws {
        let plan = try SampleApp(SampleApp.screen(lines)).plan()
        #expect(plan.addedLines.sorted() == added.sorted())
        #expect(plan.changes.map(\.safety) == [.safe])
    }

    @Test func refreshesTwoLayersInOneOverride() throws {
        let lines = "heading.layer.borderColor = UIColor.label.cgColor\nview.layer.borderColor = UIColor.label.cgColor"
        let plan = try SampleApp(SampleApp.screen(lines)).plan()
        #expect(plan.changes.count == 2)
        #expect(plan.addedLines.count { $0.hasPrefix("override") } == 1)
    }

    @Test func doesNotRepeatAnAssignmentThatUsesALocal() throws {
        let lines = "let card = UIView()\nview.addSubview(card)\ncard.layer.borderColor = UIColor.label.cgColor"
        let plan = try SampleApp(SampleApp.screen(lines)).plan { $0.allowsUnsafe = true }
        #expect(plan.reasons == ["the assignment uses the local 'card', which other methods cannot reach"])
    }

    @Test func makesAnUnsafeFixOnlyOnRequest() throws {
        let app = SampleApp(
            SampleApp.screen("let page = WKWebView()\nview.addSubview(page)\npage.loadHTMLString(help, baseURL: nil)"))
        #expect(try app.plan().reasons.map { $0.hasPrefix("with --unsafe") } == [true])
        let plan = try app.plan { $0.allowsUnsafe = true }
        #expect(plan.addedLines == ["page.isOpaque = false", "page.backgroundColor = .systemBackground"])
        #expect(plan.changes.map(\.safety) == [.unsafe])
    }

    @Test(arguments: [("Ikn", FixPlan.Safety.safe), ("Inc", .unsafe)])
    func correctsAName(name: String, safety: FixPlan.Safety) throws {
        let files =
            SampleApp.screen("heading.textColor = UIColor(named: \"\(name)\")")
            + SampleApp.colorSet("Ink", light: "0.1", dark: "0.9")
        let plan = try SampleApp(files).plan { $0.allowsUnsafe = true }
        #expect(plan.addedLines == [#"heading.textColor = UIColor(named: "Ink")"#])
        #expect(plan.changes.map(\.safety) == [safety])
    }

    @Test func replacesADeprecatedMaterial() throws {
        let source = """
            import AppKit
            class Panel: NSView {
                override func awakeFromNib() {
                    let blur = NSVisualEffectView()
                    blur.material = .dark
                    addSubview(blur)
                }
            }
            """
        let plan = try SampleApp(["Panel.swift": source], system: "macOS 13.0").plan {
            ($0.allowsUnsafe, $0.prefersSystem) = (true, true)
        }
        #expect(plan.addedLines == ["blur.material = .hudWindow"])
    }

    @Test func narrowsToARule() throws {
        let lines = "heading.textColor = .black // Ink.\nview.addSubview(UIActivityIndicatorView(style: .gray))"
        let plan = try SampleApp(SampleApp.screen(lines)).plan { $0.rules = ["unreadable-text"] }
        #expect(plan.addedLines == ["heading.textColor = .label // Ink."])
    }

    @Test func adoptsDarkModeAndRemovesEveryOptOutLast() throws {
        let plist =
            "<plist version=\"1.0\">\n<dict>\n\t<key>UIUserInterfaceStyle</key>\n\t<string>Light</string>\n</dict>\n</plist>\n"
        let settings = ["INFOPLIST_FILE = App/Info.plist", "GENERATE_INFOPLIST_FILE = YES"]
        let app = SampleApp(
            SampleApp.screen("heading.textColor = .black") + ["Info.plist": plist],
            settings: settings + ["INFOPLIST_KEY_UIUserInterfaceStyle = Light"])
        #expect(try app.plan().files.isEmpty)

        let plan = try app.plan { $0.adopts = true }
        #expect(plan.files.map(\.path) == ["App/Screen.swift", SampleApp.projectPath, "App/Info.plist"])
        let expected = SampleApp(
            SampleApp.screen("") + [
                "Info.plist": "<plist version=\"1.0\">\n<dict>\n</dict>\n</plist>\n"
            ],
            settings: settings)
        #expect(app.applying(plan).files == expected.files)
    }

    @Test func givesAXibItsResourcesAndANewColorSet() throws {
        func xib(dependencies: String = "", fill: String, ink: String, resources: String = "") -> String {
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch">
                <dependencies>
                    <plugIn identifier="com.apple.InterfaceBuilder.IBCocoaTouchPlugin" version="21505"/>\(dependencies)
                    <capability name="documents saved in the Xcode 8 format" minToolsVersion="8.0"/>
                </dependencies>
                <objects>
                    <!--<resources> in a comment-->
                    <view id="card">
                        <subviews>
                            <label text="Größe > 1" id="heading">
                                <color key="textColor" \(ink)/>
                            </label>
                        </subviews>
                        <color key="backgroundColor" \(fill)/>
                    </view>
                </objects>\(resources)
            </document>

            """
        }
        let gray = #"alpha="1" colorSpace="custom" customColorSpace="genericGamma22GrayColorSpace""#
        let original = xib(fill: "white=\"1\" \(gray)", ink: "white=\"0.2\" \(gray)")
        let plan = try SampleApp(["Card.xib": original] + SampleApp.catalog).plan {
            $0.allowsUnsafe = true
        }
        let expected = xib(
            dependencies: """

                        <capability name="Named colors" minToolsVersion="9.0"/>
                        <capability name="System colors in document resources" minToolsVersion="11.0"/>
                """,
            fill: #"systemColor="systemBackgroundColor""#, ink: #"name="primaryText""#,
            resources: """

                    <resources>
                        <namedColor name="primaryText">
                            <color white="0.2" \(gray)/>
                        </namedColor>
                        <systemColor name="systemBackgroundColor">
                            <color white="1" \(gray)/>
                        </systemColor>
                    </resources>
                """)
        #expect(plan.files.map(\.path) == ["App/Assets.xcassets/primaryText.colorset/Contents.json", "App/Card.xib"])
        #expect(plan.files.last.map { String(decoding: $0.edited, as: UTF8.self) } == expected)
    }

    @Test func dimsALabelWhereAStoryboardCannotNameAColorSet() throws {
        let xib = """
            <document targetRuntime="iOS.CocoaTouch"><objects><view id="card">
            <color key="backgroundColor" systemColor="systemBackgroundColor"/><subviews>
            <label text="Name" id="heading">
            <color key="textColor" white="0.2" alpha="1" colorSpace="calibratedWhite"/>
            </label>
            </subviews></view></objects></document>
            """
        let app = SampleApp(["Card.xib": xib] + SampleApp.colorSet("Line", light: "0.8"), system: "iOS 10.0")
        #expect(try app.plan().files.isEmpty)
        let plan = try app.plan { $0.allowsUnsafe = true }
        #expect(
            plan.addedLines.prefix(2) == [
                #"<label alpha="0.8" text="Name" id="heading">"#, #"<color key="textColor" systemColor="labelColor"/>"#,
            ])
        #expect(plan.changes.first?.after[.light]?.foreground.hexString == "#333333")
    }

    @Test func aSchemeGoesToASheetsContentAndNotToItsHandler() throws {
        let options = """
            import SwiftUI
            struct Options: View {
                let isDark = Binding.constant(true)
                var body: some View {
                    Text("Home").sheet(isPresented: $isOpen) { reload() } content: { Toggle("Dark", isOn: isDark) }
                        .preferredColorScheme(scheme(isDark))
                }
            }
            func scheme(_ choice: Binding) -> ColorScheme? { [ColorScheme.light, .dark].randomElement() }
            """
        let plan = try SampleApp(["Options.swift": options]).plan { $0.allowsUnsafe = true }
        #expect(plan.addedLines.joined().contains("isOn: isDark).preferredColorScheme(scheme(isDark))"))
    }
}
