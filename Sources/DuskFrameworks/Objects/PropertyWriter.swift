import DuskIndex
import DuskKit
import DuskKnowledge
import DuskMachine
import DuskModel

/// Records assignments to the properties of views.
struct PropertyWriter: StagePart {
    unowned(unsafe) let stage: Stage

    /// A value as it is painted with: colors in the platform's type, each knowing this place. Counts the use.
    func painted(_ value: Value, as type: ResolvedType? = nil, at site: Site) -> Value {
        machine.noteEffect()
        let stops: Value = value.flatMap { atom in
            guard case .array(let items) = atom else { return Value(atom) }
            return items.reduce(into: Value()) { $0.add($1) }
        }
        let colors: Value = machine.coerce(stops, to: type ?? colorType)
        trace?.notePainting(with: colors, at: site)
        let shades: Value = colors.map { atom in
            var shade: Shade
            switch atom {
            case .null: return atom
            case .color(let known): shade = known
            case .unknown(let unknown):
                shade = Shade(.unknown(unknown.doubt))
                shade.isNamedLikePage =
                    (unknown.doubt == .theme || unknown.doubt == .definedElsewhere)
                    && Words.pageWords.occur(in: unknown.name) && !Words.accentWords.occur(in: unknown.name)
            default: shade = Shade(.unknown(.runtimeValue))
            }
            shade.paintedAt = site.location
            ledger.noteMissing(shade)
            return .color(shade)
        }
        if shades.contains(where: { !$0.isNull }) {
            ledger.recordUse(at: site.location, doubt: shades.options.lazy.compactMap { $0.atom.shade?.doubt }.first)
        }
        return shades
    }

    /// An assignment to a property that the app does not declare.
    func write(_ value: Value, to key: Instance.Key, of instance: Instance, at site: Site) {
        let property: String = key.property
        var stored: Value = value
        if PaintProperties.childProperties.contains(property), instance.isView,
            let child = stage.views.view(value, at: site)
        {
            if property == "view", let old = instance.parts[property], old !== child,
                when.given(instance.birth).isAlways
            {
                instance.discard(old)
            }
            instance.parts[property] = child
            instance.adopt(child, atBack: property == "backgroundView")
            child.name = child.name ?? property
        } else if property == "contentConfiguration" && value.contains(where: \.isSwiftUIView) {
            return record(value, for: Instance.Key(property: "rootView"), of: instance, at: site)
        } else if property == "sublayers" || property == "subviews" || property == "viewControllers" {
            stage.views.add([value], to: instance, at: site)
        } else if property == "configurationUpdateHandler", case .function(let handler)? = value.only {
            machine.enter(Pass(.update, isRefresh: true, hasOwnAppearance: true)) {
                _ = machine.invoke(handler, with: [Value(.object(instance))])
            }
        } else if property == "drawsBackground", instance.type.ancestry.contains("NSScrollView"),
            let clipView = instance.parts["contentView"]
        {
            record(value, for: key, of: clipView, at: site)
        } else if property == "configuration", let configuration = value.only?.instance {
            let isWash: Bool = !configuration.history(of: "isWash").isEmpty
            for (key, history) in configuration.writes {
                // A tinted or gray style draws its base color at an opacity of its own.
                let drawn: [Instance.Write] = isWash && key.property == "baseBackgroundColor" ? [history[0]] : history
                for write in drawn { instance.record(write, for: key) }
            }
            stage.instances.removeAll { $0 === configuration }
        } else if property == "configuration", !["plain", "borderless"].contains(value.only?.caseName) {
            let isSolid: Bool = value.only?.caseName == "filled" && pass.phase == .interface
            if !isSolid {
                record(
                    Value(.color(Shade(.unknown(.runtimeValue)))), for: Instance.Key(property: "bezelColor"),
                    of: instance, at: site)
            }
        } else if property == "backgroundConfiguration" {
            let configuration: Instance? = value.only.flatMap {
                if case .unknown(let unknown) = $0 { stage.standIns[unknown.key] } else { $0.instance }
            }
            let color: Value = configuration?.history(of: "backgroundColor").outcome ?? Value()
            record(
                color.isEmpty ? Value(.color(Shade(.unknown(.runtimeValue)))) : color,
                for: Instance.Key(property: "backgroundColor"), of: instance, at: site)
        } else if property == "mask" || property == "maskView", let mask = value.only?.instance {
            record(Value(.bool(true)), for: Instance.Key(property: "isMask"), of: mask, at: site)
        } else if property == "frame" {
            if case .unknown(let area)? = value.only, area.name == "bounds" {
                stored = Value(.enumCase(area.name, type: nil, payload: []))
            }
        } else if property == "effect" || property == "material" {
            stored = value.map { material($0, at: site) }
        } else if property == "image" || property == "backgroundImage" {
            stored = machine.coerce(value, to: imageType)
        } else if PaintProperties.attributedText[property] != nil {
            stage.text.noteShowing(value, in: instance)
            stored = value.flatMap { atom in
                guard case .dictionary = atom else { return Value(atom) }
                let attributes: [ArgumentValue] = [
                    ArgumentValue(label: "string", value: .unknown(at: site)),
                    ArgumentValue(label: "attributes", value: Value(atom)),
                ]
                return stage.text.attributedString(types.frameworkType("NSAttributedString"), attributes, at: site)
            }
        } else if PaintProperties.role(of: property, in: instance.type.viewClass) != nil {
            // These take SwiftUI's colors.
            let isSwiftUI: Bool = instance.type.name == "AttributedString" || instance.type.name == "AttributeContainer"
            stored = painted(value, as: isSwiftUI ? types.frameworkType("Color") : nil, at: site)
        } else {
            trace?.noteLoss(of: value, Reason.unpairedProperty, "'\(property)'", at: site.location)
        }
        record(stored, for: key, of: instance, at: site)
    }

    func record(_ value: Value, for key: Instance.Key, of instance: Instance, at site: Site) {
        let isColored: Bool = value.contains { $0.isColor || $0.instance?.isText == true }
        if !instance.isView && isColored && !stage.instances.contains(where: { $0 === instance }) {
            stage.instances.append(instance)
        }
        if isColored || key.property == "isOpaque" || value.contains(where: { $0.isDrawn || $0.caseName != nil }) {
            machine.noteEffect()
        }
        if instance.interface != nil, pass.phase == .setup || pass.phase == .update, !pass.isRefresh,
            !when.appearances.isOneStyle, key.state == nil
        {
            for write in instance.history(of: key.property) where write.pass.phase == .interface {
                ledger.mark(Mark.replacedSetting.of(HashKey(write.location)))
            }
        }
        if key.property == "backgroundColor", instance.type.declared != nil, pass.phase != .interface,
            !instance.type.lineage.contains(where: { $0 === machine.frame.owner })
        {
            ledger.mark(Mark.filledByOthers.of(instance.type.name))
        }
        if instance.type.viewClass?.tintsImages == true {
            for case .image(let picture) in value.options.map(\.atom) where picture.isTemplate != false {
                stage.images.markTinted(picture)
            }
        }
        let isRefresh: Bool = pass.isRefresh || machine.calls.members.contains(where: \.isOnRefreshPath)
        let write = Instance.Write(
            value: value, when: when.given(instance.birth), location: site.location, pass: pass, isRefresh: isRefresh,
            guards: when.choices, order: ledger.job.budget.spent, caller: machine.caller)
        instance.record(write, for: key)
        if pass.isRefresh && instance.provenance == .borrowed { stage.refreshesOfUnknownViews[site.location] = write }
    }

    /// Notes what an assignment to one of the app's own properties says about the appearance.
    func noteStyle(_ value: Value, in member: Member, of instance: Instance, at site: Site) {
        let name: String = member.name.withoutUnderscore
        if machine.frame.member?.name.hasPrefix("set") == true
            && machine.frame.member?.name.hasPrefix("set" + name.uppercasingFirst) == true
        {
            return
        }
        if member.resultType?.name == "UIKeyboardAppearance" && instance.isView
            && value.contains(where: { $0.caseName != nil }) && !when.appearances.isOneStyle
        {
            record(value, for: Instance.Key(property: "keyboardAppearance"), of: instance, at: site)
        }
        guard value.dependsOnStyle || when.appearances.isOneStyle,
            Words.themeWords.occur(in: name) || value.contains(where: \.isDrawn)
        else { return }
        if instance.isView {
            record(value, for: Instance.Key(property: name, state: Paint.storedState), of: instance, at: site)
        } else if machine.frame.member?.isInitializer == true && member.owner?.kind == .classType
            && !project.symbols.isReassigned(member)
            && member.resultType?.name.lowercased() == "bool"
        {
            ledger.notes.styleSnapshots.append(Shade.Mention(name: name, location: site.location))
        }
    }

    private func material(_ atom: Atom, at site: Site) -> Atom {
        if atom.isNull { return atom }
        if let effect = atom.instance, effect.type.name == "UIGlassEffect", effect.history(of: "tintColor").isEmpty,
            effect.slots["style"]?.value.only?.caseName != "clear", var glass = stage.namedColors.glass
        {
            glass.paintedAt = site.location
            return .color(glass)
        }
        let blur: Instance? = atom.instance?.slots["blurEffect"]?.value.only?.instance ?? atom.instance
        let name: String? = atom.caseName ?? blur?.slots["style"]?.value.only?.caseName
        let material: AdaptiveMaterial? = name.flatMap {
            isMac
                ? AdaptiveMaterial.appKit(material: $0)
                : AdaptiveMaterial.uiKit(blurStyle: $0) ?? .swiftUI($0 + "Material")
        }
        var shade: Shade =
            material.map { Shade(.material($0), origin: $0.adapts ? .system : .literal, name: name) }
            ?? Shade(.unknown(.runtimeValue))
        shade.paintedAt = site.location
        if atom.instance?.type.name == "UIVibrancyEffect" {
            shade.vibrancy = atom.instance?.slots["style"]?.value.only?.caseName ?? "label"
        }
        return .color(shade)
    }
}
