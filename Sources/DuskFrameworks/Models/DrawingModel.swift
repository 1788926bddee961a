import DuskKnowledge
import DuskMachine

/// Core Graphics and the drawing calls of UIKit and AppKit.
struct DrawingModel: StagePart, FrameworkModel {
    unowned(unsafe) let stage: Stage

    /// Names that code gives to the whole area that it is asked to draw.
    private static let wholeArea: Set<String> = ["rect", "dirtyRect", "bounds", "clipRect", "cellFrame"]

    func member(_ name: String, of receiver: Atom, at site: Site) -> Value? {
        (receiver.isColor || receiver.isUnknown && site.file.isObjectiveC)
            && ["set", "setFill", "setStroke"].contains(name)
            ? call(name, on: receiver, [], at: site) : nil
    }

    func call(_ name: String, on receiver: Atom, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        switch (name, receiver) {
        case ("set", .color), ("setFill", .color), ("setStroke", .color), ("setFill", .unknown),
            ("setStroke", .unknown):
            setColor(Value(receiver), fill: name != "setStroke", stroke: name != "setFill", at: site)
        case ("set", .unknown) where arguments.isEmpty && !stage.canvas.fill.isEmpty:
            setColor(Value(receiver), fill: true, stroke: true, at: site)
        case ("setFillColor", _), ("setStrokeColor", _):
            setColor(
                arguments["alpha"] == nil
                    ? arguments.first?.value ?? Value()
                    : stage.colors.color(colorType, arguments, at: site).mentioned(as: "", at: site),
                fill: name == "setFillColor",
                stroke: name != "setFillColor",
                at: site)
        case ("fill", _), ("fillPath", _), ("fillEllipse", _), ("fillRect", _), ("drawPath", _):
            guard !stage.canvas.fill.isEmpty, !receiver.isSwiftUIView else { return nil }
            stage.canvas.filledPath = name == "fill" && arguments.isEmpty ? receiver : nil
            fill(
                with: stage.canvas.fill, area: name == "fillEllipse" ? nil : arguments.first?.value.only ?? receiver,
                at: site
            )
        case ("stroke", _), ("strokePath", _), ("strokeEllipse", _), ("strokeLine", _), ("strokeLineFromPoint", _),
            ("strokeLineSegments", _):
            guard !stage.canvas.stroke.isEmpty, !receiver.isSwiftUIView else { return nil }
            draw("Drawing", "strokeColor", stage.canvas.stroke, at: site)
            if stage.canvas.filledPath?.isSame(as: receiver) == true {
                draw("Drawing", "borderColor", stage.canvas.stroke, at: site)
            }
        case ("draw", .array(let stops)):
            fill(
                with: stage.properties.painted(Value(.array(stops)), at: site), area: arguments.first?.value.only,
                at: site)
        case ("draw", .image(let picture)):
            if case .view = stage.canvas.surface {
                draw("UIImageView", "image", Value(receiver), at: site)
            } else {
                stage.images.markTinted(picture)
            }
            stage.canvas.baked += picture.baked + (picture.tint.map { [$0.mapShades { $0.frozen(at: site) }] } ?? [])
        case ("draw", .object(let text)) where text.isText:
            drawText(Value(receiver), at: site)
        case ("draw", _) where arguments["withAttributes"] != nil || arguments["attributes"] != nil:
            let attributes: [ArgumentValue] = [
                ArgumentValue(label: "string", value: Value(receiver)),
                ArgumentValue(
                    label: "attributes", value: arguments["withAttributes"] ?? arguments["attributes"] ?? Value()),
            ]
            drawText(
                stage.text.attributedString(types.frameworkType("NSAttributedString"), attributes, at: site), at: site)
        case ("image", _), ("pngData", _), ("pdfData", _), ("writePDF", _):
            guard case .function(let drawing)? = arguments.last?.value.only else { return nil }
            beginBitmap(Hooks.paperOutput.contains(name) ? .paper : .bitmap)
            _ = machine.invoke(drawing, with: [])
            defer { endBitmap() }
            return Value(.image(Picture(baked: stage.canvas.baked)))
        case ("lockFocus", _): beginBitmap(.bitmap)
        case ("unlockFocus", _): endBitmap()
        default: return nil
        }
        return Value()
    }

    func function(_ name: String, _ arguments: [ArgumentValue], at site: Site) -> Value? {
        guard name.startsUppercase else { return nil }
        switch name {
        case "UIRectFill", "NSRectFillUsingOperation", "UIRectFillUsingBlendMode":
            fill(with: stage.canvas.fill, area: arguments.first?.value.only, at: site)
        case "UIRectFrame", "NSFrameRect": draw("Drawing", "strokeColor", stage.canvas.stroke, at: site)
        case "UIGraphicsBeginImageContext", "UIGraphicsBeginImageContextWithOptions": beginBitmap(.bitmap)
        case "UIGraphicsEndImageContext", "UIGraphicsEndPDFContext": endBitmap()
        case "UIGraphicsGetImageFromCurrentImageContext": return Value(.image(Picture(baked: stage.canvas.baked)))
        case _ where name.hasPrefix("UIGraphicsBeginPDFContext"): beginBitmap(.paper)
        default: return nil
        }
        return Value()
    }

    /// An `NSImage` with a drawing handler, which runs again for each appearance.
    func redrawnImage(_ drawing: Closure, at site: Site) -> Value {
        beginBitmap(.bitmap)
        _ = machine.invoke(drawing, with: [])
        endBitmap()
        return .unknown(.media, at: site)
    }

    private func beginBitmap(_ surface: Canvas.Surface) {
        stage.canvas = Canvas(surface: surface, suspended: stage.canvas.suspended + [stage.canvas.surface])
    }

    private func endBitmap() {
        stage.canvas = Canvas(
            surface: stage.canvas.suspended.last ?? .none, suspended: stage.canvas.suspended.dropLast())
    }

    private func setColor(_ color: Value, fill: Bool, stroke: Bool, at site: Site) {
        let shades: Value = stage.properties.painted(color, at: site)
        trace?.noteLoss(of: shades, Reason.unknownSurface, at: site.location)
        if fill { stage.canvas.fill = stage.canvas.fill.replaced(by: shades, when: when) }
        if stroke { stage.canvas.stroke = stage.canvas.stroke.replaced(by: shades, when: when) }
    }

    private func fill(with color: Value, area: Atom?, at site: Site) {
        if case .view(let view) = stage.canvas.surface, case .unknown(let rect)? = area,
            Self.wholeArea.contains(rect.name) || rect.name == stage.canvas.areaName,
            machine.calls.members.count <= 2, !stage.canvas.hasFilledArea, Guess.fillsWholeView.isOn
        {
            stage.canvas.hasFilledArea = when.appearances == .all
            stage.properties.record(
                color.possible(in: when), for: Instance.Key(property: "backgroundColor", state: Instance.Key.drawn),
                of: view, at: site)
        } else {
            draw("Drawing", "backgroundColor", color, at: site)
        }
    }

    private func draw(_ className: String, _ property: String, _ value: Value, at site: Site) {
        guard !value.isEmpty else { return }
        if stage.canvas.isOffScreen { trace?.noteLoss(of: value, Reason.drawnOffScreen, at: site.location) }
        switch stage.canvas.surface {
        case .view(let view):
            if Limit.drawnMarks.isReached(by: view.children.count { $0.location.range == site.range }) { return }
            let mark: Instance = machine.makeInstance(of: types.frameworkType(className), at: site.location, .created)
            stage.properties.record(value.possible(in: when), for: Instance.Key(property: property), of: mark, at: site)
            if machine.isInLoop || view.children.contains(where: { $0.location.range == site.range }) {
                stage.properties.record(
                    Value(.bool(true)), for: Instance.Key(property: "isRepeated"), of: mark, at: site)
            }
            view.adopt(mark)
        case .bitmap: stage.canvas.baked.append(value.possible(in: when).mapShades { $0.frozen(at: site) })
        case .none, .paper: break
        }
    }

    private func drawText(_ text: Value, at site: Site) {
        for run in text.options.flatMap({ $0.atom.instance?.runs ?? [] }) { run.isUsed = true }
        if case .view = stage.canvas.surface {
            draw("DrawnText", "attributedText", text, at: site)
        } else if case .paper = stage.canvas.surface {
            stage.text.print(text)
        } else {
            trace?.noteLoss(
                of: text, stage.canvas.isOffScreen ? Reason.drawnOffScreen : .unknownSurface, at: site.location)
        }
    }
}

extension Instance.Key {
    /// The state under which a fill of a view's whole area is recorded.
    static let drawn: String = "drawn"
}
