import Testing

/// Colors that code changes where the view's own class does not show it.
struct ReplacedColorTests {
    private func cell(marker: String, tag: String = "") -> [String: String] {
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
            <tableViewCell id="c" customClass="Row"><tableViewCellContentView key="contentView" id="v"><subviews>
            <label id="l" text="Hello" \(tag)><color key="textColor" white="0" alpha="1" colorSpace="calibratedWhite"/> <!-- \(marker) -->
            </label></subviews></tableViewCellContentView>
            <connections><outlet property="caption" destination="l" id="o"/></connections></tableViewCell>
            </objects></document>
            """
        return [
            "Row.xib": xib, "Row.swift": "import UIKit\nclass Row: UITableViewCell { @IBOutlet var caption: UILabel! }",
        ]
    }

    @Test(arguments: [
        ("(cell as! Row).caption.text = \"A\"", "expect: error unreadable-text"),
        ("(cell as! Row).caption.textColor = item.tint", ""),
    ])
    func aHandlerThatOnlyALibraryCallsConfiguresTheCell(line: String, marker: String) {
        let list = screen("_ = Row()\nsource.configure = { cell, item in \(line) }")
        expectMarkedFindings(in: cell(marker: marker) + ["List.swift": list])
    }

    @Test func aHandlersOwnFaultIsFound() {
        expectMarkedFindings(
            screen("source.onEmpty = { self.label.textColor = .black } // expect: error unreadable-text"))
    }

    @Test(arguments: [("textColor = tint", ""), ("text = name", "expect: error unreadable-text")])
    func aViewThatIsFoundByItsTagMayBeRecolored(change: String, marker: String) {
        let helper = "import UIKit\nfunc fill(_ cell: UIView) { (cell.viewWithTag(1) as? UILabel)?.\(change) }"
        expectMarkedFindings(in: cell(marker: marker, tag: #"tag="1""#) + ["Fill.swift": helper])
    }

    @Test(arguments: [
        "Text(\"A\").foregroundStyle(.white).preferredColorScheme(.dark).background(Color(.systemBackground))",
        "Text(\"A\").foregroundStyle(.primary).foregroundStyle(Color.black).background(Color.yellow)",
        "Text(\"A\").foregroundStyle(on ? Color.white : .black).background(on ? LinearGradient(colors: [.blue]) : LinearGradient(colors: [.yellow]))",
    ])
    func aStyleIsReadInItsSurroundings(body: String) { expectMarkedFindings(swiftUI(body)) }

    @Test(arguments: [
        "let spinner = UIActivityIndicatorView(style: .white)\nlet scrim = UIView()\nscrim.backgroundColor = UIColor(white: 0, alpha: 0.6)\nscrim.addSubview(spinner)\nview.addSubview(scrim)\nlabel.textColor = ink",
        "view.backgroundColor = .white\nview = UITableView()",
        "label.backgroundColor = traitCollection.userInterfaceLevel == .elevated ? .systemGray5 : .systemGray6",
        "let mask = CAShapeLayer()\nmask.fillColor = UIColor(white: 0, alpha: 0.6).cgColor\nview.layer.addSublayer(mask)",
        "let tip = UIStackView(arrangedSubviews: [label])\ntip.overrideUserInterfaceStyle = .light\ntip.backgroundColor = .yellow\nview.addSubview(tip)",
        "var plain: [NSAttributedString.Key: Any] = [:]\nplain.updateValue(UIColor.label, forKey: .foregroundColor)\nlet notes = UITextView()\nnotes.attributedText = NSAttributedString(string: \"A\", attributes: plain)\nview.addSubview(notes)",
    ])
    func whatIsPlainlyMeantStaysQuiet(body: String) { expectMarkedFindings(screen(body)) }

    @Test func aSpinnersOwnColorIsJudgedWhereItHasAFrame() {
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
            <view id="root"><rect key="frame" x="0" y="0" width="375" height="667"/><subviews>
            <activityIndicatorView style="medium" id="wait"><rect key="frame" x="20" y="20" width="20" height="20"/>
            <color key="color" white="0" alpha="1" colorSpace="calibratedWhite"/> <!-- expect: warning unreadable-glyph -->
            </activityIndicatorView></subviews><color key="backgroundColor" systemColor="systemBackgroundColor"/></view>
            </objects></document>
            """
        expectMarkedFindings(in: ["Wait.xib": xib])
    }

    @Test func aColorThatOnlyReuseReplacesStillShows() {
        let row =
            "class Row: UITableViewCell {\n@IBOutlet var caption: UILabel!\noverride func prepareForReuse() { caption.textColor = .label }\n}"
        expectMarkedFindings(in: cell(marker: "expect: error unreadable-text") + ["Row.swift": row])
    }
}
