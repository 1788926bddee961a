import DuskModel

/// What each property and setter of a view paints.
package enum PaintProperties {
    package static let roles: [String: Paint.Role] = [
        "backgroundColor": .background, "barTintColor": .background, "bezelColor": .background,
        "baseBackgroundColor": .background, "bgColor": .background, "backgroundImage": .background,
        "primaryBackgroundColor": .background, "colors": .background, "effect": .background, "material": .background,
        "backgroundColors": .background,
        "textColor": .text, "titleColor": .text, "baseForegroundColor": .text, "foregroundColor": .text,
        "tintColor": .glyph, "contentTintColor": .glyph, "image": .artwork,
        "borderColor": .border, "shadowColor": .shadow, "strokeColor": .stroke,
    ]

    /// Properties that hold attributed text or its attributes.
    package static let attributedText: [String: Paint.Role] = [
        "attributedText": .text, "attributedStringValue": .text, "attributedTitle": .text, "attributedString": .text,
        "typingAttributes": .text, "titleTextAttributes": .text, "largeTitleTextAttributes": .text,
        "defaultTextAttributes": .text, "linkTextAttributes": .text, "attributedPlaceholder": .placeholder,
        "placeholderAttributedString": .placeholder,
    ]

    /// Setters that take a control state, and the property that each stands for.
    package static let stateSetters: [String: String] = [
        "setTitleColor": "titleColor", "setImage": "image", "setBackgroundImage": "backgroundImage",
        "setAttributedTitle": "attributedTitle", "setTitleTextAttributes": "titleTextAttributes",
        "setTitle": "text", "setTextColor": "textColor",
    ]

    /// Initializer labels that set the property of the same name.
    package static let initializerLabels: NameSet = [
        "image", "effect", "style", "activityIndicatorStyle", "type", "rootView", "authorizationButtonStyle",
        "configuration", "styleMask", "material",
    ]

    /// Properties whose value becomes a child of the view.
    package static let childProperties: Set<String> = [
        "view", "contentView", "backgroundView", "selectedBackgroundView", "tableHeaderView", "tableFooterView",
        "accessoryView", "documentView", "leftView", "rightView", "contentViewController", "contentConfiguration",
    ]

    package static let addsChild: Set<String> = [
        "addSubview", "addSubviews", "addArrangedSubview", "addArrangedSubviews", "insertSubview", "addView",
        "insertArrangedSubview", "addSublayer", "insertSublayer", "addSubnode",
    ]

    /// Nil for a property that paints nothing.
    package static func role(of property: String, in viewClass: ViewClass?) -> Paint.Role? {
        if property == "fillColor" { return viewClass?.isLayer == true ? .stroke : .background }
        if property == "color" {
            return viewClass?.kind == .spinner ? .glyph : viewClass?.name == "UILabel" ? .text : nil
        }
        if let role = roles[property] { return role }
        guard property.hasSuffix("Color") else { return nil }
        let isForeign: Bool = viewClass?.isKnown != true
        return isForeign && property.hasSuffix("TextColor") && !Words.isTransient(property) ? .text : .decoration
    }
}
