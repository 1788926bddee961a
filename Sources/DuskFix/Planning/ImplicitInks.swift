import DuskModel

/// Text in iOS storyboards that lies on a dark fill and may be compiled as black.
///
/// That is a text view without a color, and attributed text in AppKit's `textColor`, which iOS does not have. Apple
/// documents neither, so no rule reports them. Naming `label` is right either way.
struct ImplicitInks {
    static let rule: String = "uncolored-text"

    let usage: Usage
    let facts: AppFacts

    var findings: [Finding] {
        let plain: [Location] = usage.textViews.filter { spot in
            spot.element.children.isEmpty && spot.element.paint(.text)?.paintsExplicitly != true && Self.isOnDark(spot)
        }.map(\.element.location)
        let attributed: [Location] = usage.all.filter {
            $0.shade.name == "textColor" && $0.shade.asset == nil && $0.paint.role == .text && Self.isOnDark($0.spot)
        }.compactMap(\.shade.location)
        return Set(plain + attributed).filter { facts.interfaces[$0.path] != nil }.sorted().map { place in
            var finding = Finding(rule: Self.rule, severity: .note, message: "the text may stay black", location: place)
            finding.fingerprint = "\(place.path):\(place.line):\(place.column)"
            return finding
        }
    }

    private static func isOnDark(_ spot: Spot) -> Bool {
        spot.platform == .iOS && spot.adapts
            && (spot.fill ?? spot.backdrop).map { $0.adapts && $0.color(in: .dark)?.luminance ?? 1 < 0.1 } ?? true
    }
}
