import DuskModel

enum WebViewFlash: Rule {
    static let description: RuleDescription = RuleDescription(
        name: "web-view-flash", severity: .warning,
        summary: "An opaque web view flashes white in dark until its page is painted.",
        details: """
            A `WKWebView` that is not opaque, does not draw its background, or is hidden or faded while it loads, is exempt. On macOS, which has no public switch for this, it is a note.
            """,
        failing: Examples.screen("let page = WKWebView()\nview.addSubview(page)"),
        passing: Examples.screen("let page = WKWebView()\npage.isOpaque = false\nview.addSubview(page)"))

    private static let remedies: [String] = ["isOpaque", "drawsBackground", "isHidden", "alpha", "alphaValue"]

    static func findings(in scene: JudgedScene) -> [Finding] {
        scene.sightings.filter { sighting in
            let element: Element = sighting.element
            return element.kind == .webView && sighting.seesBothStyles && !element.isBorrowed
                && remedies.allSatisfy { element.settings[$0] == nil }
                && sighting.behind.allSatisfy { $0.standing != .known || $0.followsSystem }
        }.map { sighting in
            // One that is never seen on screen may only run scripts.
            let isShown: Bool = sighting.parent != nil && sighting.element.isPlaced
            return Finding(
                description, isShown && sighting.platform == .iOS ? .warning : .note, at: sighting.element.location,
                about: sighting.subject,
                "\(sighting.subject) is opaque, so it flashes white in dark until its page is painted",
                suggestion: sighting.platform == .macOS
                    ? "Keep it hidden until the page has loaded."
                    : "Set isOpaque to false and give it a system background.")
        }
    }
}
