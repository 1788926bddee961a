import DuskEngine
import DuskModel
import Testing

struct UIKitSceneTests {
    @Test func aFindingGivesBothColorsAndBothRatios() throws {
        let audit = expectMarkedFindings(screen("label.textColor = .darkGray // expect: warning unreadable-text"))
        let finding = try #require(audit.findings.first)
        #expect(
            finding.message
                == "'label' is unreadable in dark: darkGray #555555 on systemBackground #000000 is 2.81:1 (light 7.45:1); shown in Screen"
        )
        #expect(finding.location.column == 27)
        #expect(finding.related.map { "\($0.role) \($0.location.line)" } == ["background 5"])
        #expect(finding.samples.mapValues(\.ratio) == [.light: 7.45, .dark: 2.81])
    }

    @Test(arguments: [
        // The fixed half is blamed, once for all the text on it.
        "view.addSubview(UITextField())\nview.backgroundColor = .white // expect: error unreadable-text",
        "label.textColor = .white // expect: error unreadable-text",
        "label.backgroundColor = .systemYellow\nlabel.textColor = .black",
        "label.backgroundColor = UIColor(red: 0.1, green: 0.3, blue: 0.8, alpha: 1)\nlabel.textColor = .white",
        "label.backgroundColor = .black.withAlphaComponent(0.6)\nlabel.textColor = .white\nlabel.layer.shadowColor = UIColor.black.cgColor",
        "view.layer.addSublayer(AVPlayerLayer())\nlabel.textColor = .white",
        "view.insertSubview(UIImageView(image: photo), at: 0)\nlabel.textColor = .white",
        "view.addSubview(UIImageView(image: avatar))\nlabel.textColor = .black // expect: error unreadable-text",
        "overrideUserInterfaceStyle = .dark\nlabel.textColor = .white",
        "if wantsDark { overrideUserInterfaceStyle = .dark }\nlabel.textColor = .white // expect: error unreadable-text",
        "label.backgroundColor = isLate ? .blue : .clear\nlabel.textColor = isLate ? .white : .label",
        "let button = UIButton()\nview.addSubview(button)\nbutton.backgroundColor = .systemBackground\nbutton.setBackgroundImage(plate, for: .normal)\nbutton.setTitleColor(.white, for: .normal)",
        "let plate = UIView()\nplate.backgroundColor = .orange\nview.insertSubview(plate, at: 0)\nlabel.textColor = .white",
        "label.textColor = UIColor(red: 0.6, green: 0.1, blue: 0.1, alpha: 1)",
        "view.layer.backgroundColor = UIColor.label.cgColor\nlabel.textColor = ink\nlet cover = UIView(frame: view.bounds)\ncover.backgroundColor = .systemGray5\nview.addSubview(cover)",
        "label.backgroundColor = server.color\nlabel.textColor = .black",
        "let stack = UIStackView(arrangedSubviews: [label])\nview.addSubview(stack)\nstack.backgroundColor = .white // expect: error unreadable-text",
        "[label].forEach { $0.textColor = .black } // expect: error unreadable-text",
        "let card = UIView()\ncard.backgroundColor = .blue\nview.addSubview(card)\nlabel.textColor = .white\n[label].forEach(card.addSubview)",
        "let note = UILabel()\n[note].forEach(view.addSubview(_:))\nnote.textColor = .black // expect: error unreadable-text",
        "let note = UILabel()\n[view].forEach { [note].forEach($0.addSubview) }\nnote.textColor = .black // expect: error unreadable-text",
        "let menu = PopMenu()\nmenu.backgroundColor = .systemBackground\nmenu.textColor = .black // expect: error unreadable-text",
        "let sheet = UIAlertController()\nsheet.view.tintColor = .black // expect: error unreadable-text",
        """
        let blur = UIVisualEffectView(effect: UIBlurEffect(style: .systemMaterialLight)) // expect: error unreadable-text
        view.addSubview(blur)
        blur.contentView.addSubview(label)
        """,
        "let marks: [NSAttributedString.Key: Any] = [.foregroundColor: UIColor.black] // expect: warning unreadable-text",
        """
        let fade = CAGradientLayer()
        fade.colors = [UIColor.white.cgColor, UIColor.clear.cgColor]
        label.layer.mask = fade
        """,
        """
        var look = UIButton.Configuration.tinted()
        look.baseForegroundColor = .label
        look.baseBackgroundColor = .label
        let button = UIButton()
        button.configuration = look
        view.addSubview(button)
        """,
        """
        let button = UIButton(type: .custom)
        button.setTitle("🔍", for: .normal)
        view.addSubview(button)
        """,
        #"label.attributedText = NSAttributedString(string: "Plain")"#,
    ])
    func judgesPairs(body: String) { expectMarkedFindings(screen(body)) }

    @Test func aViewIsJudgedWhereItIsUsed() {
        let badge = """
            class Badge: UIView {
                let title = UILabel()
                init(ink: UIColor) { super.init(frame: .zero); title.textColor = ink; addSubview(title) }
            }
            """
        expectMarkedFindings(
            screen(
                "view.backgroundColor = .blue\nlabel.removeFromSuperview()\nlabel.textColor = .white\nview.addSubview(Badge(ink: .white))"
            ) + "\n" + badge)
        expectMarkedFindings(
            screen("view.addSubview(Badge(ink: .black)) // expect: error unreadable-text") + "\n" + badge)
    }

    @Test func aSuperclassAndHelpersTakePart() {
        expectMarkedFindings(
            """
            import UIKit
            class Base: UITableViewCell { override func awakeFromNib() { textLabel?.styleAsTitle() } }
            class Row: Base {}
            extension UILabel { func styleAsTitle() { textColor = .darkText } } // expect: error unreadable-text
            """)
    }

    @Test func aSharedConstantIsOneFinding() {
        let uses = (1...3).map { "let note\($0) = UILabel()\nnote\($0).textColor = .ink\nview.addSubview(note\($0))" }
        let constant =
            "\nextension UIColor { static let ink = UIColor(white: 0.1, alpha: 1) } // expect: error unreadable-text"
        let audit = expectMarkedFindings(screen(uses.joined(separator: "\n")) + constant)
        #expect(audit.findings.first?.related.count { $0.role == .use } == 3)
    }

    @Test func aProxyReplacesTheDefault() {
        expectMarkedFindings(screen("UILabel.appearance().textColor = .black // expect: error unreadable-text"))
    }

    @Test func aThemeIsJudgedAsAWhole() {
        let themes = """

            protocol Theme { var ink: UIColor { get }; var paper: UIColor { get } }
            struct Day: Theme { let ink = UIColor.black; let paper = UIColor.white }
            struct Night: Theme { let ink = UIColor.white; let paper = UIColor.black }
            var theme: Theme = Day()
            func use(_ new: Theme) { theme = new }
            """
        expectMarkedFindings(screen("view.backgroundColor = theme.paper\nlabel.textColor = theme.ink") + themes)
        expectMarkedFindings(screen("label.textColor = theme.ink") + themes)
        expectMarkedFindings(
            screen(
                "view.backgroundColor = Night().paper\nlabel.textColor = theme.ink // expect: warning unreadable-text")
                + themes)
    }

    @Test func anAppThatOptsOutGetsOneNote() {
        let plist =
            "<plist><dict><key>CFBundlePackageType</key><string>APPL</string><key>UIUserInterfaceStyle</key><string>Light</string></dict></plist>"
        let files = [
            "Info.plist": plist, "Screen.swift": screen("label.textColor = .black // expect: error unreadable-text"),
        ]
        #expect(Engine.audit(files: files).findings.map(\.rule) == ["opt-out"])
        var options = AuditOptions()
        options.assumesAdaptive = true
        expectMarkedFindings(in: files, options: options)
    }

    @Test func aWindowOverrideReachesEveryScreenUnlessItIsASetting() {
        func app(_ style: String, _ marker: String) -> [String: String] {
            [
                "AppDelegate.swift":
                    "import UIKit\nclass AppDelegate { var window: UIWindow?\nfunc start() { window?.overrideUserInterfaceStyle = \(style) } }",
                "Screen.swift": screen("label.textColor = .white \(marker)"),
            ]
        }
        expectMarkedFindings(in: app(".dark", ""))
        expectMarkedFindings(in: app("settings.style", "// expect: error unreadable-text"))
    }

    @Test func coverageCountsEveryUseAndNamesWhatItCannotTell() {
        let audit = Engine.audit(files: [
            "Screen.swift": screen("label.textColor = server.color\nlabel.tintColor = Kit.tint")
        ])
        #expect((audit.coverage.colorUses, audit.coverage.resolved) == (3, 1))
        #expect(audit.coverage.undecided == ["runtime-value": 1, "defined-elsewhere": 1])
    }

    @Test func aFingerprintSurvivesMovedLinesAndSmallChanges() {
        let prints = [
            "label.textColor = UIColor(white: 0.1, alpha: 1)", "\n\nlabel.textColor = UIColor(white: 0.12, alpha: 1)",
        ]
        .map { Engine.audit(files: ["Screen.swift": screen($0)]).findings.map(\.fingerprint) }
        #expect(prints[0].count == 1 && prints[0] == prints[1])
    }
}
