import DuskKit
import DuskModel

/// The pale fills that stay as they are in dark. Most are too small for a finding, yet an adoption has to reach them.
struct LightFills {
    private static let paleLuminance: Double = 0.8

    let draft: Draft

    var all: [Use] {
        draft.usage.all.filter { use in
            guard use.spot.adapts,
                use.paint.role == .background || use.paint.property.lowercased().contains("background"),
                !use.shade.followsAppearance, let color = use.light, let place = use.shade.location
            else { return false }
            return color.alpha > 0.9 && color.luminance > Self.paleLuminance && !color.isColorful
                && draft.mayEdit(place.path)
        }
    }

    /// One for each place whose fills all lie on something that turns dark, and hold only what dusk can judge.
    var findings: [Finding] {
        let spared = Set(
            draft.audit.unsifted.filter { $0.severity > .note || !$0.isOnlyUnplaced }.map(\.location))
        return Set(all.compactMap(\.shade.location)).subtracting(spared).sorted().compactMap { place in
            let uses: [Use] = draft.usage.uses(at: place)
            guard let use = uses.first, uses.allSatisfy(canTurnDark) else { return nil }
            var finding = Finding(
                rule: "glaring-surface", severity: .note, message: "\(use.subject) stays light", location: place)
            finding.fingerprint = "\(place.path):\(place.line):\(place.column)"
            return finding
        }
    }

    /// Another library's text view has adaptive text, unless the code that fills it says otherwise.
    private func isPlainInput(_ element: Element) -> Bool {
        guard ["TextView", "TextField"].contains(where: element.className.hasSuffix) else { return false }
        return draft.declarations.parts(of: element.className).allSatisfy { _, type in
            !type.functions.flatMap { Node.statement(.function($0)).descendants }.contains {
                $0.expression?.member?.name == "textColor"
            }
        } && draft.declarations.defines(element.className)
    }

    /// A library's view is the app's to style when the code that fills it also gives it its cells or colors its text.
    private func isStyledByApp(_ fill: Use) -> Bool {
        guard fill.spot.element.kind == .foreign, let name = fill.spot.element.name else { return false }
        let members = fill.shade.paintedAt.map(draft.declarations.members) ?? []
        if members.contains(where: { $0.statement.registersCells(on: name) }) { return true }
        return draft.usage.all.contains { use in
            guard use.paint.role == .text, let place = use.shade.location, place.path == fill.shade.paintedAt?.path
            else { return false }
            return draft.owners(paintedAt: place).contains(name)
        }
    }

    /// A shape layer may fill all of its view, and would stay pale under the text that turns light.
    private static func isPaleShape(_ element: Element) -> Bool {
        element.paints.filter { $0.property == "fillColor" }.flatMap(\.shades).contains { shade in
            shade.color(in: .dark).map { $0.alpha > 0.9 && $0.luminance > paleLuminance } == true
        }
    }

    private func canTurnDark(_ use: Use) -> Bool {
        let element: Element = use.spot.element
        let unknown: [Element.Kind] = [.media, .webView] + (isStyledByApp(use) ? [] : [.foreign])
        let holdsUnknown: Bool = element.contains { inner in
            unknown.contains(inner.kind) && inner.guest == nil && !isPlainInput(inner)
                || inner.settings["isCode"] != nil || Self.isPaleShape(inner)
                || inner.paints.contains { $0.role == .text && $0.shades.contains { $0.doubt != nil } }
        }
        // A picture is given a plate for the sake of its ink, and a layer is a part of a control, such as a knob.
        let isPlate: Bool =
            element.kind == .image
            && use.shade.color(in: .light)?.distance(to: use.spot.backdrop?.color(in: .light) ?? .white) ?? 1
                > ColorValue.visibleDistance
        let isAmidPictures: Bool = use.spot.lineage.dropFirst().contains { $0.element.kind == .media }
        return use.paint.role == .background && use.shade.frozenAt == nil && !holdsUnknown && !isPlate
            && !isAmidPictures
            && use.spot.backdrop.map { $0.color(in: .dark)?.luminance ?? 1 < 0.1 && $0.adapts } ?? true
    }
}

extension Use {
    /// How messages name a fill.
    var subject: String { "the \(light?.hexString ?? "") fill of '\(spot.name)'" }
}
