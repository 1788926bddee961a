import DuskKit
import DuskModel

/// Makes a gray label adapt in a storyboard that cannot name a color set: `label`, dimmed to the same gray in light.
struct DimmedLabel {
    let draft: Draft

    /// Nil for anything but the gray text of a plain label, below iOS 11.
    func fix(for need: ColorNeed, in slot: any ColorSlot) throws -> Fix? {
        guard let slot = slot as? InterfaceColor, slot.key == "textColor", !slot.deployment.isMac,
            slot.deployment.predates(SystemVersion(11)), OKLCH(need.light).chroma < 0.01,
            let label = SystemColor.inks(for: slot.deployment).first, let element = need.uses.first?.spot.element,
            element.location.path == need.uses[0].shade.location?.path, !need.isOnFixedFill
        else { return nil }
        let isPlain: Bool = need.uses.map(\.spot.element).allSatisfy { element in
            let fills: [Shade] = element.paint(.background)?.shades ?? []
            return element.settings["alpha"] == nil && fills.allSatisfy { $0.color(in: .light)?.alpha == 0 }
        }
        let document = InterfaceDocument(try draft.text(of: element.location.path))
        let tag: Tag = try document.tag(at: element.location.range.start)
        let opacity: Double = ((1 - need.light.green) * need.light.alpha * 100).rounded() / 100
        guard isPlain, tag.name == "label", need.worksInDark(label.value.opacity(opacity)) else { return nil }
        return Fix(
            [
                try slot.edit(for: .system(label)),
                document.setting("alpha", of: tag, to: "\(opacity)", before: "contentMode"),
            ],
            "use label, dimmed to \(need.light.hexString) in light",
            risk: "the alpha also dims any other color that the label is given")
    }
}
