import DuskIndex
import DuskKnowledge
import DuskMachine
import DuskModel

/// The parts and methods of UIKit's and AppKit's views, and how they come to lie in each other.
struct ViewTreeModel: StagePart, FrameworkModel {
    unowned(unsafe) let stage: Stage

    func call(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        if name == "defaultContentConfiguration" { return created("UIListContentConfiguration", at: site) }
        if name == "statusItem" && arguments.first?.label == "withLength" || name == "statusItemWithLength" {
            return created("NSStatusItem", at: site)
        }
        return switch receiver {
        case .type(let type) where type.name == "UIListContentConfiguration": created(type.name, at: site)
        case .type(let type): typeCall(name, on: type, arguments, at: site)
        case .object(let instance) where instance.isText: nil
        case .object(let instance) where instance.isView: viewCall(name, on: instance, arguments, at: site)
        case .object, .unknown: unknownViewCall(name, on: receiver, arguments, at: site)
        default: nil
        }
    }

    private func created(_ className: String, at site: Site) -> Value {
        Value(.object(machine.makeInstance(of: types.frameworkType(className), at: site.location, .created)))
    }

    /// The one view that a value stands for.
    func view(_ value: Value, at site: Site) -> Instance? {
        let atom: Atom? = value.options.first { !$0.atom.isNull }?.atom
        if case .unknown(let unknown)? = atom {
            return machine.concrete(unknown, at: site)?.only?.instance.flatMap { $0.isView ? $0 : nil }
        }
        return atom?.instance.flatMap { $0.isView ? $0 : nil }
    }

    /// A framework's property of an object: a part of it, or what was last assigned.
    func member(_ name: String, of receiver: Atom, at site: Site) -> Value? {
        guard case .object(let instance) = receiver else { return nil }
        if let part = instance.isView ? part(name, of: instance, at: site) : nil { return Value(.object(part)) }
        if name == "cell" && instance.type.ancestry.contains("NSControl") { return Value(.object(instance)) }
        if let slot = instance.slots[name], instance.type.declared == nil { return slot.value }
        if name == "enclosingScrollView",
            let scrollView = sequence(first: instance, next: \.parent).first(where: {
                $0.type.ancestry.contains("NSScrollView")
            })
        {
            return Value(.object(scrollView))
        }
        if name == "superview", let parent = instance.parent, parent.kind != .controller {
            return Value(.object(parent))
        }
        let history: [Instance.Write] = instance.history(of: name)
        guard let last = history.last, last.value.contains(where: { $0.isDrawn || $0.instance != nil }) else {
            return nil
        }
        // Decoding comes before any code, whichever dusk ran first.
        let ordered: [Instance.Write] =
            history.filter { $0.pass.phase == .interface } + history.filter { $0.pass.phase != .interface }
        return ordered.suffix(Limit.recentWrites.count).reduce(Value.unknown(at: site)) {
            $0.replaced(by: $1.value, when: $1.when)
        }.possible(
            in: when)
    }

    private func part(_ name: String, of owner: Instance, at site: Site) -> Instance? {
        let isListScreen: Bool = !owner.type.ancestry.isDisjoint(with: [
            "UITableViewController", "UICollectionViewController",
        ])
        let key: String = isListScreen && ["tableView", "collectionView"].contains(name) ? "view" : name
        if let existing = owner.parts[key] { return existing }
        guard let classes = ViewClass.parts[name] else { return nil }
        let listClass: String =
            owner.type.ancestry.contains("UITableViewController") ? "UITableView" : "UICollectionView"
        let className: String = isListScreen && key == "view" ? listClass : isMac ? classes.appKit : classes.uiKit
        let isOwn: Bool =
            switch key {
            case "view", "node": owner.kind == .controller
            case "layer", "contentView", "backgroundView", "textStorage": true
            case "textLabel", "detailTextLabel", "imageView": owner.kind == .cell
            case "textProperties", "secondaryTextProperties", "imageProperties": true
            case "button": owner.type.name == "NSStatusItem"
            case "window": owner.type.ancestry.contains("NSWindowController")
            default: false
            }
        let provenance: Instance.Provenance = isOwn && owner.provenance != .borrowed ? .created : .borrowed
        let part: Instance = machine.under(owner.birth) {
            machine.makeInstance(of: types.frameworkType(className), at: owner.location, provenance)
        }
        (part.name, part.partOf) = (name, owner)
        owner.parts[key] = part
        if part.isText {
            machine.under(owner.birth) {
                stage.properties.record(
                    Value(.object(part)), for: Instance.Key(property: "attributedString", state: key), of: owner,
                    at: site)
            }
        } else if isOwn {
            owner.adopt(part, atBack: key == "backgroundView")
        } else if owner.kind == .button {
            // A button overwrites what is set on its own label.
            stage.instances.removeAll { $0 === part }
            if trace?.focus.isStart(of: site.location) == true {
                trace?.noteLoss(Reason.buttonOwnsLabel, at: site.location)
            }
        }
        return part
    }

    private func viewCall(_ name: String, on instance: Instance, _ arguments: [ArgumentValue], at site: Site) -> Value?
    {
        if PaintProperties.addsChild.contains(name) {
            add(
                arguments.filter { $0.label == nil }.map(\.value), to: instance,
                atBack: (arguments["at"] ?? arguments["atIndex"])?.only?.number == 0
                    || arguments["belowSubview"] != nil, at: site)
        } else if let property = PaintProperties.stateSetters[name], let value = arguments.first?.value {
            let state: String? = arguments["for"].flatMap { value in
                if case .array(let states)? = value.only, states.isEmpty {
                    nil
                } else {
                    value.only?.caseName ?? "other"
                }
            }
            stage.properties.write(
                value,
                to: Instance.Key(property: property, state: state == "normal" || state == "default" ? nil : state),
                of: instance, at: site)
        } else if name == "removeFromSuperview" {
            guard instance.pass === pass, instance.holder == nil, instance.provenance == .created, pass.phase != .setup
            else { return nil }
            stage.properties.record(
                Value(.bool(true)), for: Instance.Key(property: "isRemoved"), of: instance, at: site)
        } else if name == "image", arguments["forSegment"] != nil {
            return instance.children.reduce(into: Value()) { $0.add($1.history(of: "image").outcome) }
        } else if name.hasPrefix("dequeue") || name == "makeView" {
            let cell: ResolvedType? = arguments.lazy.compactMap {
                if case .type(let type)? = $0.value.only { type } else { nil }
            }.first
            return machine.coerce(
                .unknown(at: site),
                to: cell
                    ?? types.frameworkType(
                        instance.type.ancestry.contains("UITableView") ? "UITableViewCell" : "UICollectionViewCell"))
        } else if name.hasPrefix("reload") || name.hasPrefix("reconfigure") {
            stage.reloadsOnChange = stage.reloadsOnChange || pass.isRefresh
        } else if name.hasPrefix("load") || name.hasPrefix("configureWith") {
            // A request holds a URL, which holds the address.
            let address: Value? = arguments.first?.value.only?.instance?.slots["url"]?.value.only?.instance?.slots[
                "string"]?.value
            stage.properties.record(
                Value(.enumCase(address?.only?.string ?? name, type: nil, payload: [])),
                for: Instance.Key(property: name.hasPrefix("load") ? "content" : "preset"), of: instance, at: site)
            return nil
        } else {
            return nil
        }
        return Value()
    }

    /// A view's method on something of unknown type, which shows that it is a view.
    private func unknownViewCall(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site)
        -> Value?
    {
        let className: String? =
            PaintProperties.stateSetters[name] != nil && arguments["for"] != nil
            ? "UIButton" : PaintProperties.addsChild.contains(name) ? "UIView" : nil
        if name.hasPrefix("reload") { stage.reloadsOnChange = stage.reloadsOnChange || pass.isRefresh }
        guard let className, case .unknown = receiver,
            let instance = view(machine.coerce(Value(receiver), to: types.frameworkType(className)), at: site)
        else { return nil }
        return viewCall(name, on: instance, arguments, at: site)
    }

    func add(_ values: [Value], to parent: Instance, atBack: Bool = false, at site: Site) {
        machine.noteEffect()
        for value in values {
            if case .array(let items)? = value.only {
                add(items, to: parent, at: site)
            } else if let child = view(value, at: site) {
                // The view of a child controller brings the controller, and with it a hosted SwiftUI view.
                let isHosted: Bool = child.parent?.kind == .controller && child.parent?.type.declared == nil
                parent.adopt(isHosted ? child.parent ?? child : child, atBack: atBack)
                if child.kind == .webView {
                    stage.properties.record(Value(.null), for: Instance.Key(property: "superview"), of: child, at: site)
                }
            } else if !value.contains(where: \.isNull) {
                let stranger: Instance = machine.makeInstance(
                    of: types.frameworkType("UnknownView"), at: site.location, .borrowed)
                if case .unknown(let unknown)? = value.only {
                    (stranger.name, stage.standIns[unknown.key]) = (unknown.name, stranger)
                }
                parent.adopt(stranger, atBack: atBack)
            }
        }
    }

    /// What the arguments of a framework's initializer set.
    func initialize(_ instance: Instance, with arguments: [ArgumentValue], at site: Site) {
        guard instance.isView else { return }
        for argument in arguments {
            guard let label = argument.label else { continue }
            if ["arrangedSubviews", "views", "rootViewController", "customView", "contentViewController"].contains(
                label)
            {
                add([argument.value], to: instance, at: site)
            } else if label.lowercased().contains("labelwith") {
                stage.properties.record(
                    Value(.bool(false)), for: Instance.Key(property: "isBezeled"), of: instance, at: site)
            } else if label == "frame" {
                stage.properties.write(argument.value, to: Instance.Key(property: label), of: instance, at: site)
            } else if PaintProperties.initializerLabels.contains(label) {
                let isListScreen: Bool = label == "style" && instance.kind == .controller
                let target: Instance = (isListScreen ? part("view", of: instance, at: site) : nil) ?? instance
                stage.properties.write(
                    argument.value, to: Instance.Key(property: label == "type" ? "buttonType" : label), of: target,
                    at: site)
            }
        }
        _ = machine.escape(arguments, to: instance.type.name, at: site)
    }

    /// Class methods of frameworks' types.
    private func typeCall(_ name: String, on type: ResolvedType, _ arguments: [ArgumentValue], at site: Site) -> Value?
    {
        if type.isView && name.hasPrefix("appearance") {
            // A proxy for some containers only is not applied to every instance.
            let key: String = arguments.isEmpty ? type.name : "\(type.name) \(site.id)"
            let proxy: Instance = stage.proxies[key] ?? machine.makeInstance(of: type, at: site.location, .borrowed)
            proxy.name = "\(type.name).appearance()"
            stage.proxies[key] = proxy
            return Value(.object(proxy))
        }
        if type.name == "UIButton.Configuration" {
            let configuration: Instance = machine.makeInstance(of: type, at: site.location, .borrowed)
            if name != "plain" && name != "borderless" {
                stage.properties.record(
                    Value(.color(Shade(.unknown(.runtimeValue)))), for: Instance.Key(property: "baseBackgroundColor"),
                    of: configuration, at: site)
            }
            if ["tinted", "gray", "bordered", "borderedTinted"].contains(name) {
                stage.properties.record(
                    Value(.bool(true)), for: Instance.Key(property: "isWash"), of: configuration, at: site)
            }
            return Value(.object(configuration))
        }
        guard Guess.factoryMakesItsKind.applies(if: type.isView && type.declared != nil) else { return nil }
        return machine.coerce(machine.escape(arguments, to: name, at: site), to: type)
    }
}
