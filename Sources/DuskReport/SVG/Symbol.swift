import DuskModel

/// A simple drawing of dusk's own for one of Apple's symbols. One that has none is a rounded square.
struct Symbol {
    /// The paths fit a square of this side.
    static let side: Double = 24
    private static let ring: String = "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0z"
    private static let square: String = "M7 3.5h10q3.5 0 3.5 3.5v10q0 3.5-3.5 3.5H7q-3.5 0-3.5-3.5V7q0-3.5 3.5-3.5z"
    private static let enclosures: [String: String] = ["circle": ring, "square": square, "triangle": "M12 3l10 17H2z"]

    private static let paths: [String: String] = [
        "chevron.right": "M9 4l7 8-7 8", "chevron.forward": "M9 4l7 8-7 8", "chevron.left": "M15 4l-7 8 7 8",
        "chevron.backward": "M15 4l-7 8 7 8", "chevron.down": "M4 8l8 8 8-8", "chevron.up": "M4 16l8-8 8 8",
        "chevron.up.chevron.down": "M6 9l6-6 6 6M6 15l6 6 6-6", "checkmark": "M4 13l5 7L20 4",
        "xmark": "M5 5l14 14M19 5L5 19", "multiply": "M5 5l14 14M19 5L5 19", "plus": "M12 4v16M4 12h16",
        "minus": "M4 12h16",
        "arrow.right": "M3 12h18M14 5l7 7-7 7", "arrow.left": "M21 12H3M10 5l-7 7 7 7",
        "arrow.up": "M12 21V3M5 10l7-7 7 7", "arrow.down": "M12 3v18M5 14l7 7 7-7",
        "arrow.up.right": "M5 19L19 5M9 5h10v10",
        "arrow.forward": "M3 12h18M14 5l7 7-7 7", "arrow.backward": "M21 12H3M10 5l-7 7 7 7",
        "arrow.triangle": "M4 11a8 8 0 0 1 15-3M19 3v5h-5M20 13a8 8 0 0 1-15 3M5 21v-5h5",
        "slider": "M3 6h18M3 12h18M3 18h18M8 4v4M16 10v4M10 16v4",
        "link": "M9 15l6-6M11 6c6-7 14 1 7 7M13 18c-6 7-14-1-7-7",
        "eye": "M2 12q10-13 20 0-10 13-20 0zM11 12h2", "phone": "M5 3l4 1v5l-2 1q2 5 7 7l1-2h5l1 4C13 25-1 11 5 3z",
        "paperplane": "M21 3l-7 18-3-8-8-3z", "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
        "book": "M12 6Q7 3 2 5v14q5-2 10 1 5-3 10-1V5q-5-2-10 1zv14",
        "camera": "M2 7h5l2-3h6l2 3h5v13H2zM9 13a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
        "square.and.pencil": "M12 5H4v15h15v-8M10 14L21 3", "tag": "M3 3h8l10 10-8 8L3 11z",
        "bolt": "M14 2L5 14h6l-1 8 9-12h-6z",
        "arrow.clockwise": "M20 13a8 8 0 1 1-8-8h3M12 1l4 4-4 4", "ellipsis": "M4 12h1M11.5 12h1M19 12h1",
        "magnifyingglass": "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6", "info": "M12 10v10M12 4v1",
        "exclamationmark": "M12 4v10M12 19v1", "questionmark": "M7 8c0-6 10-6 10 0 0 3-5 3-5 7M12 20v1",
        "line.3.horizontal": "M3 6h18M3 12h18M3 18h18", "list": "M3 6h1M8 6h13M3 12h1M8 12h13M3 18h1M8 18h13",
        "heart": "M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z", "star": "M12 2l3 7h7l-5.5 5 2 7.5L12 17l-6.5 4.5 2-7.5L2 9h7z",
        "person": "M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0zM4 21c0-9 16-9 16 0z", "house": "M3 11l9-8 9 8v10h-6v-7H9v7H3z",
        "bell": "M4 18c4-4 0-15 8-15s4 11 8 15zM10 21h4", "bookmark": "M6 3h12v18l-6-5-6 5z",
        "trash": "M6 7h12l-1 14H7zM3 7h18M9 4h6", "lock": "M5 11h14v10H5zM8 11c-1-11 9-11 8 0",
        "pencil": "M4 20l1-4L17 4l3 3L8 19z",
        "envelope": "M2 5h20v14H2zM2 5l10 8 10-8", "folder": "M2 5h7l2 3h11v12H2z", "doc": "M5 2h8l6 6v14H5z",
        "play": "M6 3l14 9-14 9z", "pause": "M6 4h3v16H6zM15 4h3v16h-3z", "location": "M21 3l-8 18-1-9-9-1z",
        "bubble": "M3 4h18v13H11l-5 4v-4H3z", "message": "M3 4h18v13H11l-5 4v-4H3z",
        "photo": "M2 4h20v16H2zM2 17l6-6 5 5 3-3 6 5",
        "calendar": "M3 4h18v17H3zM3 9h18", "clock": ring + "M12 6v6H7",
        "globe": ring + "M3 12h18M12 3c-6 5-6 13 0 18 6-5 6-13 0-18",
        "square.and.arrow.up": "M8 9H5v13h14V9h-3M12 15V2M8 6l4-4 4 4",
        "moon": "M10 3a9 9 0 1 0 11 11C13 16 8 11 10 3z",
        "gear": gear, "gearshape": gear, "wifi": "M2 9q10-9 20 0M6 13q6-5 12 0M10 17q2-2 4 0l-2 3z",
        "safari": ring + "M16 8l-2.5 5.5L8 16l2.5-5.5z",
        "at": "M16 12a4 4 0 1 0-8 0a4 4 0 1 0 8 0c0 5 5 5 5 0a9 9 0 1 0-5 8",
        "textformat": "M2 19L8 5l6 14M4 14h8M22 11v8M22 15a3.5 3.5 0 1 0-7 0a3.5 3.5 0 1 0 7 0",
        "text": "M3 5h18M3 10h12M3 15h18M3 20h12", "number": "M9 3L7 21M17 3l-2 18M4 9h17M3 15h17",
        "quote": "M4 7h6v6l-3 5M14 7h6v6l-3 5M4 7v6h6M14 7v6h6", "rectangle": "M2 5h20v14H2z",
        "arrowshape": "M10 4v5c7 0 11 3 11 11-3-4-6-5-11-5v5l-8-8z", "speaker": "M3 9h4l6-5v16l-6-5H3zM17 8q4 4 0 8",
        "chart": "M4 12h4v8H4zM10 8h4v12h-4zM16 4h4v16h-4z", "document": "M5 2h8l6 6v14H5z",
        "books": "M3 6h4v14H3zM9 3h4v17H9zM15 6l4-1 3 14-4 1z", "tray": "M2 13l4-8h12l4 8v7H2zM2 13h6q4 5 8 0h6",
        "pin": "M8 3h8l-1 7 4 5H5l4-5zM12 15v7", "mappin": "M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0zM12 11v11",
        "creditcard": "M2 5h20v14H2zM2 10h20M6 15h3", "flag": "M5 22V4h15l-3 5 3 5H5",
        "dollarsign": "M17 7c-2-4-10-3-10 1 0 5 10 3 10 8 0 4-8 5-10 1M12 2v20",
        "lightbulb": "M9 17C0 7 7 2 12 2s12 5 3 15zM10 21h4", "shield": "M12 2l8 3v7q0 7-8 10-8-3-8-10V5z",
        "key": "M3 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0zM11 12h10v4M17 12v3",
        "cloud": "M6 19C0 18 1 11 6 11c1-8 11-8 12-1 6 1 5 9 0 9z",
        "icloud": "M6 19C0 18 1 11 6 11c1-8 11-8 12-1 6 1 5 9 0 9z", "archivebox": "M2 4h20v4H2zM4 8v12h16V8M9 12h6",
        "sun": "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M19 5l-1 1M6 18l-1 1",
        "square.grid": "M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14h7v7h-7z", "iphone": "M7 2h10v20H7zM11 19h2",
        "square.and.arrow.down": "M8 9H5v13h14V9h-3M12 2v13M8 11l4 4 4-4",
        "cart": "M2 4h3l3 12h11l2-9H6M9 20h1M17 20h1",
        "arrow.counterclockwise": "M4 13a8 8 0 1 0 8-8H9M12 1L8 5l4 4",
        "arrow.2": "M4 11V6h15M16 3l3 3-3 3M20 13v5H5M8 15l-3 3 3 3",
        "rays": "M12 2v5M12 17v5M2 12h5M17 12h5M5 5l3 3M16 16l3 3M19 5l-3 3M8 16l-3 3",
    ]
    private static let gear: String =
        "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2M11.5 12h1"

    private let glyph: String?
    private let enclosure: String?
    private let isFilled: Bool

    /// From a name such as `checkmark.circle.fill`.
    init(_ name: String) {
        let parts: [String] = name.split(separator: ".").map(String.init)
        glyph = parts.indices.reversed().lazy.compactMap { Self.paths[parts[...$0].joined(separator: ".")] }.first
        let last: String = parts.last { $0 != "fill" } ?? ""
        enclosure = Self.enclosures[last] ?? (glyph == nil ? Self.square : nil)
        isFilled = parts.contains("fill")
    }

    /// The rest of a `g` element after its id, in `currentColor`.
    var markup: Markup {
        let pen: Markup =
            "stroke-linecap=\"round\" stroke-linejoin=\"round\" stroke-width=\"1.8\" stroke=\"currentColor\" fill=\"none\">"
        let solid: Markup = " fill=\"currentColor\""
        guard let enclosure else {
            let path: String = glyph ?? ""
            return "\(markup: pen)<path d=\"\(path)\"\(markup: isFilled && path.contains("z") ? solid : nil)/>"
        }
        guard let glyph else { return "\(markup: pen)<path d=\"\(enclosure)\"\(markup: isFilled ? solid : nil)/>" }
        let inner: Markup = "<path d=\"\(glyph)\" transform=\"translate(6.5 6.5)scale(.46)\" stroke-width=\"3.6\""
        guard isFilled else { return "\(markup: pen)<path d=\"\(enclosure)\"/>\(markup: inner)/>" }
        // The glyph is cut out of its enclosure. The same mask always gets the same id.
        let id: String = "m\(HashKey(lasting: enclosure + glyph).number.magnitude)"
        return """
            \(markup: pen)<mask id="\(id)"><path d="M0 0h24v24H0z" fill="#FFF" stroke="none"/>\(markup: inner) stroke="#000"/></mask>\
            <path d="\(enclosure)"\(markup: solid) mask="url(#\(id))"/>
            """
    }
}
