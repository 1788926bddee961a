import DuskFix
import Testing

/// What turns dark must take along everything that lies on it, with a finding or without.
@Suite struct LooseEndTests {
    private static let white = #"white="1" alpha="1" colorSpace="calibratedWhite""#

    private static func xib(textView content: String) -> [String: String] {
        [
            "Notes.xib": """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch">
                <objects>
                    <view id="root">
                        <rect key="frame" x="0" y="0" width="375" height="667"/>
                        <subviews>
                            <textView id="notes">
                                <rect key="frame" x="20" y="20" width="335" height="400"/>
                                <color key="backgroundColor" \(white)/>
                                \(content)
                            </textView>
                        </subviews>
                        <color key="backgroundColor" systemColor="systemBackgroundColor"/>
                    </view>
                </objects>
            </document>
            """
        ]
    }

    private func adopt(_ files: [String: String], system: String = "iOS 17.0") throws -> FixPlan {
        let app = SampleApp(files, system: system)
        let plan = try app.plan { ($0.adopts, $0.allowsUnsafe) = (true, true) }
        #expect(try app.applying(plan).plan { ($0.adopts, $0.allowsUnsafe) = (true, true) }.files.isEmpty)
        return plan
    }

    @Test func aTextViewThatTurnsDarkNamesItsTextColor() throws {
        let plan = try SampleApp(Self.xib(textView: #"<string key="text">Notes</string>"#)).plan {
            $0.allowsUnsafe = true
        }
        #expect(plan.addedLines.contains(#"<color key="textColor" systemColor="labelColor"/>"#))
    }

    @Test func appKitsTextColorBecomesLabel() throws {
        let content = """
            <attributedString key="attributedText"><fragment content="Notes"><attributes>
            <color key="NSColor" name="textColor" catalog="System" colorSpace="catalog"/>
            </attributes></fragment></attributedString>
            """
        let added = try adopt(Self.xib(textView: content)).addedLines
        #expect(added.contains(#"<color key="NSColor" systemColor="labelColor"/>"#))
        #expect(!added.contains { $0.contains(#"key="textColor""#) })
    }

    @Test func aSystemColorOfLastResortKeepsTheContrastInLight() throws {
        let gray = #"<color key="textColor" white="0.333" alpha="1" colorSpace="calibratedWhite"/>"#
        let plan = try adopt(Self.xib(textView: gray), system: "iOS 10.0")
        #expect(plan.addedLines.contains(#"<color key="textColor" systemColor="labelColor"/>"#))
    }

    @Test func aFillUnderAPaleShapeLayerStays() throws {
        let lines = """
            let pill = UIButton()
            pill.backgroundColor = .white
            pill.setTitleColor(.darkGray, for: .normal)
            let plate = CAShapeLayer()
            plate.fillColor = UIColor.white.cgColor
            pill.layer.insertSublayer(plate, at: 0)
            view.addSubview(pill)
            """
        #expect(try adopt(SampleApp.screen(lines)).files.isEmpty)
    }

    @Test func aLabelOnAHeadersContentViewTurnsWithIt() throws {
        let header = """
            class Header: UITableViewHeaderFooterView {
                let label = UILabel()

                override init(reuseIdentifier: String?) {
                    super.init(reuseIdentifier: reuseIdentifier)
                    contentView.backgroundColor = .white
                    label.textColor = .ink
                    addSubview(label)
                }
            }
            extension UIColor { static let ink = UIColor(white: 0.2, alpha: 1) }
            """
        let plan = try adopt(SampleApp.labels([".ink"]) + ["Header.swift": header])
        #expect(plan.addedLines.contains("contentView.backgroundColor = .systemBackground"))
    }

    @Test func aLibrarysBarTurnsDarkWithTheTextThatTheAppColors() throws {
        let chat = """
            class Chat: LibraryChatViewController {
                override func viewDidLoad() {
                    self.inputBar.backgroundColor = UIColor(white: 0.97, alpha: 1)
                    self.inputBar.titleLabel.textColor = .darkGray
                    self.banner.titleLabel.textColor = .black
                }
            }
            """
        let text = try #require(adopt(["Chat.swift": chat]).text("Chat.swift"))
        #expect(!text.contains("0.97") && !text.contains(".darkGray") && text.contains("= .black"))
    }

    @Test func aLiteralTakesTheConstantThatAdaptsInTheSameRun() throws {
        let theme = "import UIKit\nextension UIColor {\n    static let slate = UIColor(white: 0.3, alpha: 1)\n}\n"
        let plan = try adopt(SampleApp.labels([".slate", "UIColor(white: 0.3, alpha: 1)"]) + ["Theme.swift": theme])
        #expect(plan.addedLines.contains("l1.textColor = UIColor.slate"))
    }

    @Test func aLibrarysBarTurnsDarkWhenTheAppGivesItItsCells() throws {
        let pager = """
            class Pages: LibraryPagerViewController {
                override func viewDidLoad() {
                    self.tabStrip.register(UINib(nibName: "Tab", bundle: nil), forCellWithReuseIdentifier: "Tab")
                    self.tabStrip.backgroundColor = .white
                    self.ruler.backgroundColor = .white
                }
            }
            """
        #expect(
            try adopt(["Pages.swift": "import UIKit\n" + pager]).addedLines == [
                "self.tabStrip.backgroundColor = .systemBackground"
            ])
    }

    @Test func aTintGoesIntoTheBranchThatShowsTheImage() throws {
        let lines = """
            let mark = UIImageView()
            view.addSubview(mark)
            if isEditing {
                mark.image = UIImage(named: "Mark")
            } else {
                mark.image = nil
            }
            """
        let plan = try adopt(SampleApp.screen(lines) + SampleApp.glyph)
        #expect(plan.text("Screen.swift")?.contains("\"Mark\")\n            mark.tintColor = .label") == true)
    }

    @Test func aStoryboardColorThatCodeReplacesInSomeInstancesAdaptsToo() throws {
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
            <tableViewCell id="c" customClass="Row"><tableViewCellContentView key="contentView" id="v"><subviews>
            <label id="l" text="Name"><color key="textColor" cocoaTouchSystemColor="darkTextColor"/></label>
            </subviews></tableViewCellContentView>
            <connections><outlet property="caption" destination="l" id="o"/></connections></tableViewCell>
            </objects></document>
            """
        let row = """
            class Row: UITableViewCell {
                @IBOutlet var caption: UILabel!
            }
            class Names: UITableViewController {
                override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    let row = table.dequeueReusableCell(withIdentifier: "Row") as! Row
                    row.tintColor = .systemBlue
                    return row
                }
            }
            """
        let admins = """
            class Admins: UITableViewController {
                override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    let row = table.dequeueReusableCell(withIdentifier: "Row") as! Row
                    row.caption.textColor = .systemRed
                    return row
                }
            }
            """
        let files = ["Row.xib": xib, "Row.swift": row, "Admins.swift": admins]
        #expect(try SampleApp(files).plan { $0.allowsUnsafe = true }.files.isEmpty)
        #expect(try adopt(files).text("Row.xib")?.contains("darkTextColor") == false)
    }

    @Test(arguments: [("0.92", "white", true), ("0.92", "blue", false), ("0.55", "white", false)])
    func faintTextThatTurnsBrightIsNamed(gray: String, fill: String, isNamed: Bool) throws {
        let lines = """
            view.backgroundColor = .\(fill)
            let slot = UILabel()
            slot.textColor = isEnabled ? .systemGreen : UIColor(white: \(gray), alpha: 1)
            view.addSubview(slot)
            """
        let named = isNamed ? ["the faint #EBEBEB text of 'slot', which stands out in dark"] : []
        #expect(try adopt(SampleApp.screen(lines)).heldLight.map(\.subject) == named)
    }

    private static func meadow(named name: String) -> [String: String] {
        [
            "Assets.xcassets/\(name).imageset/Contents.json":
                #"{ "images": [{ "filename": "meadow.svg", "idiom": "universal" }] }"#,
            "Assets.xcassets/\(name).imageset/meadow.svg":
                ##"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="#8F8"/></svg>"##,
        ]
    }

    @Test(arguments: ["Meadow", "screenshot"])
    func textThatMayLieOnAWallpaperKeepsItsColorAndItsFill(image: String) throws {
        let lines = """
            view.backgroundColor = .white
            let banner = UIImageView(image: UIImage(named: "\(image)"))
            view.addSubview(banner)
            let title = UILabel()
            title.textColor = .darkGray
            view.addSubview(title)
            """
        let app = SampleApp(SampleApp.screen(lines) + Self.meadow(named: image))
        #expect(try app.plan { _ in }.files.isEmpty)
    }

    @Test func textOnAWallpaperKeepsItsColorWhileTheFillBehindTurns() throws {
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
            <view id="v"><rect key="frame" x="0" y="0" width="375" height="667"/><subviews>
            <imageView id="i" image="Meadow"><rect key="frame" x="0" y="0" width="375" height="667"/></imageView>
            <label id="l" text="Name"><rect key="frame" x="9" y="9" width="99" height="20"/>
            <color key="textColor" white="0.333" alpha="1" colorSpace="calibratedWhite"/></label>
            </subviews>
            <color key="backgroundColor" \(Self.white)/>
            </view></objects></document>
            """
        let edited = try adopt(["Home.xib": xib] + Self.meadow(named: "Meadow")).text("Home.xib")
        #expect(edited?.contains("systemBackgroundColor") == true && edited?.contains(#"white="0.333""#) == true)
    }

    @Test func aColorSetNamedLikeAppKitsTextColorIsKept() throws {
        let named = #"<string key="text">Notes</string><color key="textColor" name="textColor"/>"#
        let files = Self.xib(textView: named) + SampleApp.colorSet("textColor", light: "0", dark: "0.8")
        #expect(try adopt(files).text("Notes.xib")?.contains(named) == true)
    }
}
