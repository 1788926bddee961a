import DuskModel

/// How messages name an element. Few ever do, so it is spelled only then.
struct ElementLabel {
    private var name: String?
    private var text: String?
    private let className: String

    init(of element: Element) { (name, text, className) = (element.name, element.text, element.className) }
    init(spelled: String) { className = spelled }

    var spelled: String {
        if let name, className != "Text" { return "'\(name)'" }
        if let name, text == nil { return name.hasPrefix("Text") ? name : "Text in \(name)" }
        if let text, !text.isEmpty {
            return "\"\(text.count > 28 ? text.prefix(27) + "…" : text)\"".replacing("\n", with: " ")
        }
        return className == "NSAttributedString" ? "attributed text" : className.isEmpty ? "the view" : className
    }
}
