import DuskKnowledge
import DuskMachine
import DuskModel

/// Works out the paints of one element from the writes to its instance and the defaults of its class.
struct PaintBuilder: StagePart {
    let stage: Stage
    let knowsOwner: Bool
    /// The element so far, with its settings.
    let element: Element

    func paints(of instance: Instance) -> [Paint] {
        instance.writes.flatMap { key, history -> [Paint] in
            let isStored: Bool = key.state == Paint.storedState
            guard
                var role = isStored ? .decoration : PaintProperties.role(of: key.property, in: instance.type.viewClass)
            else { return [] }
            if role == .background && !draws(key, of: instance) { role = .decoration }
            if role == .text && instance.type.viewClass?.isLayer == true && element.kind != .label {
                role = .decoration
            }
            if let reason = reasonNotToDraw(role, history, of: instance) {
                for write in history { trace?.noteLoss(of: write.value, reason, at: write.location) }
                return []
            }
            let outcome: Value = history.outcome
            traceReplacement(in: history, by: outcome)
            var paints: [Paint] = [Paint(role: role, property: key.property, shades: Self.shades(of: outcome))]
            if role == .text { paints[0].shades = shades(paints[0].shades, whileShowingTextOf: instance) }
            // An emphasized selection has the accent color.
            if key.property == "material", let emphasis = element.settings["isEmphasized"], emphasis.value != "false",
                outcome.contains(where: { $0.shade?.name == "selection" })
            {
                paints[0].shades = [Shade(.unknown(.runtimeValue))]
            }
            if isStored { paints[0].shades = outcome.options.map { stored($0, at: history.last?.location) } }
            if key.property == "image" || key.property == "backgroundImage" {
                paints = imagePaints(outcome, role: role, property: key.property, of: instance, from: history)
            }
            let isReloaded: Bool = stage.reloadsOnChange && history.contains { $0.pass.phase == .update }
            // The statement that painted it may run again on a view that comes out of a collection.
            let reruns: [Instance.Write] = history.compactMap { stage.refreshesOfUnknownViews[$0.location] }
            for index in paints.indices {
                paints[index].state = key.state == Instance.Key.drawn ? nil : key.state
                paints[index].staysCurrent = !knowsOwner || isReloaded || (history + reruns).isRefreshed(onMac: isMac)
                if !paints[index].staysCurrent { paints[index].askedAt = history.last?.caller?.location }
            }
            return paints
        }
    }

    private func reasonNotToDraw(_ role: Paint.Role, _ history: [Instance.Write], of instance: Instance) -> Reason? {
        let isSet: (String) -> Bool = { property in instance.writes.contains { $0.key.property == property } }
        switch role {
        case .border where element.settings["borderWidth"]?.value == "0.0": return .noWidth
        case .text where element.kind == .button && instance.provenance == .created:
            let hasTitle: Bool =
                element.text?.isEmpty == false || ["text", "title", "attributedTitle"].contains(where: isSet)
            return !hasTitle && isSet("image") && !instance.hasForeignCode ? .noTitle : nil
        case .text where element.kind == .textView:
            if element.mapsColors { return .mappedColors }
            let isReplaced: Bool =
                history.allSatisfy { $0.pass.phase == .interface }
                && instance.history(of: "attributedText").contains { $0.pass.phase == .setup && $0.when.isAlways }
            return isReplaced ? .replaced : nil
        default: return nil
        }
    }

    /// Without the cases in which there is no text, or the control is disabled.
    private func shades(_ shades: [Shade], whileShowingTextOf instance: Instance) -> [Shade] {
        let isBlank: (Atom) -> Bool = { $0.string == "" || $0.isNull }
        let texts: [Instance.Write] = instance.history(of: isMac ? "stringValue" : "text")
        var blanks: [Circumstance] =
            texts.contains { $0.value.contains(where: isBlank) }
            ? texts.outcome.options.filter { isBlank($0.atom) }.map(\.when) : []
        for write in instance.history(of: "isEnabled") {
            blanks += machine.truth(of: write.value, at: machine.site(write.location.range)).fails.compactMap(
                write.when.and)
        }
        return blanks.filter { !$0.choices.isEmpty }.map(\.plain).reduce(shades) { rest, blank in
            Limit.fillGaps.isReached(by: rest.count)
                ? rest
                : rest.flatMap { shade in
                    shade.when.subtracting(blank).map { when in
                        var shown: Shade = shade
                        shown.when = when
                        return shown
                    }
                }
        }
    }

    func traceReplacement(in history: [Instance.Write], by outcome: Value) {
        guard let trace, !trace.comesFromLine(outcome), let last = history.last(where: { $0.pass.phase != .interface })
        else { return }
        for write in history { trace.noteLoss(of: write.value, Reason.replaced, at: last.location) }
    }

    static func shades(of value: Value) -> [Shade] {
        value.options.map { option in
            var shade: Shade =
                option.atom.shade ?? (option.atom.isNull ? Shade(fixed: .clear) : Shade(.unknown(.runtimeValue)))
            if option.atom.isNull { shade.isReset = true }
            shade.when = option.when
            return shade
        }
    }

    /// A value of the app's own property that a test of the style chose.
    private func stored(_ option: Value.Option, at location: Location?) -> Shade {
        var shade = Shade(.unknown(.runtimeValue))
        (shade.when, shade.paintedAt) = (option.when, location)
        return shade
    }

    /// Whether a background color shows. AppKit keeps one on many views that do not draw it.
    private func draws(_ key: Instance.Key, of instance: Instance) -> Bool {
        if key.state == Instance.Key.drawn || instance.type.viewClass?.isLayer == true { return true }
        let setting: (String) -> String? = { element.settings[$0]?.value }
        if key.property == "fillColor" {
            return instance.type.ancestry.contains("NSBox")
                && (instance.interface == nil || setting("boxType") == "custom" && setting("isTransparent") != "true")
        }
        if key.property == "barTintColor" && hasBarAppearance(instance) { return false }
        // A bar draws its own material over its background color.
        if element.kind == .bar && instance.type.ancestry.contains("UIView") && key.property == "backgroundColor" {
            return false
        }
        guard isMac, key.property == "backgroundColor" else { return true }
        if setting("usesAlternatingRowBackgroundColors") == "true" { return false }
        if element.kind == .button {
            return instance.history(of: key.property).contains { $0.pass.phase != .interface }
        }
        return element.kind == .label
            ? setting("drawsBackground") == "true" || instance.type.ancestry.contains("NSPathControl")
            : setting("drawsBackground") != "false"
    }

    /// An appearance for its class of bar, wherever that is set, replaces the older tint.
    private func hasBarAppearance(_ bar: Instance) -> Bool {
        guard let (barClass, names) = AppStructure.barNames.first(where: { bar.type.ancestry.contains($0.key) }) else {
            return project.symbols.isAssigned("standardAppearance")
        }
        return !bar.history(of: "standardAppearance").isEmpty
            || ([barClass] + names).contains { project.symbols.isUsed("standardAppearance", beside: $0) }
            || (project.symbols.subtypes(of: barClass) + [types.frameworkType(barClass)].flatMap(\.lineage)).contains {
                $0.members.contains { $0.assigned.contains("standardAppearance") }
            }
    }

    private func imagePaints(
        _ outcome: Value, role: Paint.Role, property: String, of instance: Instance, from history: [Instance.Write]
    ) -> [Paint] {
        var main = Paint(role: role, property: property, shades: [])
        var tinted = Paint(role: .glyph, property: property, shades: [])
        var baked = Paint(role: .decoration, property: property, shades: [])
        let tintsImages: Bool =
            instance.type.viewClass?.tintsImages == true
            || role == .artwork && instance.type.ancestry.contains("UIButton")
                && element.settings["buttonType"]?.value != "custom"
                && (element.settings["buttonType"] != nil || instance.provenance != .created)
        for option in outcome.options where !option.atom.isNull {
            var shade = Shade(.unknown(.media))
            var write: Instance.Write? = history.last
            if case .image(let picture) = option.atom {
                let inks: [Shade] = picture.baked.flatMap { Self.shades(of: $0.restricted(to: option.when)) }
                if let tint = picture.tint, role == .background {
                    main.shades += Self.shades(of: tint.restricted(to: option.when))
                    continue
                }
                if picture.baked.count == 1 && role == .background {
                    main.shades += inks
                    continue
                }
                baked.shades += inks
                if let tint = picture.tint {
                    tinted.shades += Self.shades(of: tint.restricted(to: option.when))
                    continue
                }
                if picture.isTemplate ?? tintsImages {
                    main.isTemplate = true
                    continue
                }
                if let asset = picture.asset { shade = Shade(.artwork(asset), name: asset.name) }
                shade.trail = picture.trail
                write = history.last { $0.value.contains { $0.picture?.trail == picture.trail } } ?? write
            }
            (shade.when, shade.paintedAt) = (option.when, write?.location)
            main.shades.append(shade)
        }
        return [main] + [tinted, baked].filter { !$0.shades.isEmpty }
    }

    /// The class's own colors, for the roles and appearances that nothing else covers.
    func defaults(of instance: Instance, beside paints: [Paint], isGrouped: Bool) -> [Paint] {
        guard let viewClass = instance.type.viewClass, instance.provenance != .borrowed || element.kind == .bar else {
            return []
        }
        var background: String? = viewClass.background
        if isGrouped && background != nil {
            background =
                element.kind == .list
                ? "systemGroupedBackground" : element.kind == .cell ? "secondarySystemGroupedBackground" : background
        }
        if element.settings["borderStyle"]?.value == "roundedRect" { background = "systemBackground" }
        // Interface Builder writes these views' default out, so no color means none.
        if instance.interface != nil && (viewClass.name == "UITextView" || viewClass.name == "UICollectionView") {
            background = nil
        }
        let isBezeled: Bool =
            instance.type.name == "NSTextField" && instance.interface == nil && instance.provenance == .created
            && ["isBezeled", "isBordered", "drawsBackground", "isEditable", "cell"].allSatisfy {
                element.settings[$0] == nil
            }
        if isBezeled { background = "textBackgroundColor" }
        if element.settings["drawsBackground"]?.value == "false" { background = nil }
        if element.settings["usesAlternatingRowBackgroundColors"]?.value == "true" {
            background = "controlBackgroundColor"
        }
        let isColored: Bool =
            !instance.history(of: "attributedText").isEmpty || !instance.history(of: "titleTextAttributes").isEmpty
            || instance.hasForeignCode
        let wanted: [(Paint.Role, String, String?)] = [
            (.background, "backgroundColor", background),
            (.text, "textColor", isColored ? nil : hasWhiteTitle(instance) ? "white" : viewClass.text),
        ]
        return wanted.compactMap { role, property, name in
            let shades: [Shade] = paints.filter { $0.role == role && $0.state == nil }.flatMap(\.shades)
            let open: AppearanceSet = shades.reduce(.all) { $0.subtracting($1.when.appearances) }
            guard !open.isEmpty, let name, var shade = stage.namedColors.systemShade(name, family: colorType.name)
            else { return nil }
            shade.when = Circumstance(open)
            return Paint(
                role: role, property: property,
                shades: role == .text ? self.shades([shade], whileShowingTextOf: instance) : [shade])
        }
    }

    /// Whether it is a custom button whose title is given no color.
    private func hasWhiteTitle(_ button: Instance) -> Bool {
        button.type.name == "UIButton" && button.provenance == .created && button.interface == nil
            && element.settings["buttonType"]?.value == "custom" && element.text?.isLettered == true
            && !button.writes.contains { ["configuration", "attributedTitle"].contains($0.key.property) }
    }
}
