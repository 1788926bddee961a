import DuskGenerate
import DuskKit
import DuskModel

/// Picks what replaces a color: nothing, then the app's own token, then a system color, then one of the palette.
struct ColorChooser {
    let draft: Draft
    let slot: any ColorSlot
    let need: ColorNeed

    private var path: String { slot.deployment.path }
    private var sets: ColorSets { ColorSets(draft: draft, deployment: slot.deployment) }

    /// Best first. Only those that can be written in the slot.
    func fixes() throws -> [Fix] {
        if need.isOnFixedFill, slot.constantName == nil, let shade = need.uses.first(where: \.shade.adapts)?.shade {
            let name: String? = shade.trail.last(where: \.isDeclaration)?.name.fileName
            return [
                try slot.fix(
                    slot is CodeColor
                        ? name.map { .lightValue(need.light, of: $0) } ?? .fixed(need.light) : .fixed(need.light))
            ]
        }
        guard !need.isOnFixedFill else { throw Refusal("what lies behind it has to change instead") }
        let fitting: (NewColor) -> Bool = { need.keepsLight($0.value) && need.worksInDark($0.value) }
        let system: NewColor? = systemColors.map(NewColor.system).first(where: fitting)
        var choices: [NewColor?] = [
            blendsIn ? .fixed(.clear) : nil, (try tokens() + existingSets).first(where: fitting),
            system ?? (draft.options.prefersSystem ? nearestSystemColor(for: need) : nil),
        ]
        if draft.options.prefersSystem { choices.swapAt(1, 2) }
        var attempts = Attempts()
        attempts.add { try NeedlessOverride(draft: draft).removal(for: need, in: slot).map { [$0] } ?? [] }
        for color in choices.compactMap({ $0 }) { attempts.add { [try fix(color)] } }
        // A name is given away once it is proposed, so none is while a system color will do.
        if system == nil || attempts.isEmpty { attempts.add { [try fix(.named(paletteColor()))] } }
        return try attempts.successes()
    }

    /// For a storyboard that can name nothing else. It looks different in light.
    func lastResort() throws -> Fix? {
        guard slot is InterfaceColor, !sets.areAvailable, draft.options.mayChangeLight,
            let color = nearestSystemColor(for: need.lenient, keeping: 4.5) ?? nearestSystemColor(for: need.lenient)
        else { return nil }
        var fix: Fix = try fix(color)
        fix.risk = "the deployment target predates color sets, so light changes to a system color"
        return fix
    }

    private func fix(_ color: NewColor) throws -> Fix {
        var fix: Fix = try slot.fix(color)
        fix.changesLight =
            color.value[.light].alpha > 0 && !need.keepsLight(color.value)
            || fix.edits.contains { $0.color?.isEdited == true }
        return fix
    }

    private func paletteColor() throws -> PaletteColor {
        guard need.derived[.dark] != need.light else {
            throw Refusal("the fill is dark already; change what is drawn on it")
        }
        let palette: Palette = draft.bench.palette
        if slot is InterfaceColor { try InterfaceColor.requireSets(sets) }
        return try slot.constantName.map { try palette.color(for: need, named: SwiftSpelling.member($0) ?? $0) }
            ?? palette.color(for: need)
    }

    private func nearestSystemColor(for need: ColorNeed, keeping ratio: Double = PairTable.readable) -> NewColor? {
        systemColors.filter { need.worksInDark($0.value) && need.resembles($0.value, keeping: ratio) }
            .min { need.distance(to: $0.value) < need.distance(to: $1.value) }.map(NewColor.system)
    }

    private var systemColors: [SystemColor] {
        guard need.role == .surface, let use = need.uses.first else { return SystemColor.inks(for: slot.deployment) }
        let level: Elevation = need.elevation ?? Elevation(of: use.shade, at: use.spot, in: draft)
        return SystemColor.surfaces(at: use.spot, level, for: slot.deployment)
    }

    /// Whether it only fills text with the color of what lies behind anyway, so that no fill at all is best.
    private var blendsIn: Bool {
        need.role == .surface && !slot.deployment.isMac && need.light.alpha == 1
            && need.uses.allSatisfy { use in
                [.label, .textView].contains(use.spot.element.kind) && use.spot.element.isPlaced
                    && use.spot.backdrop?.adapts == true && use.spot.backdrop?.adaptive.map(need.keepsLight) == true
            }
    }

    /// The sets that adapt and serve the same role. One that nothing uses yet may be from a run that was cut short.
    private var existingSets: [NewColor] {
        sets.inventory.sets.compactMap { set in
            guard let value = slot.deployment.isMac ? set.onMac : set.onPhone,
                !draft.bench.createdSets.contains(set.asset.path),
                abs(value[.light].green - need.light.green) < 0.1, set.roles.allSatisfy(isSameRole)
            else { return nil }
            let words: [String] = set.asset.name.words.map { $0.lowercased() }
            let hints: [String] =
                need.role == .surface
                ? ["background", "surface", "line"] : ["text", "label", "icon", "accent", "border", "line"]
            // A set with a narrow name and few uses belongs to one feature, whose designer may change it.
            let isMeant: Bool =
                set.spread >= 3
                || words.count { !hints.contains($0) && $0 != "color" && Int($0) == nil } <= 1
                    && (!set.roles.isEmpty || words.contains(where: hints.contains))
                || draft.bench.palette.isWished(set.asset.name.fileName)
            return isMeant ? .set(set.asset, value) : nil
        }
    }

    /// The app's constants that adapt and serve the same role, the most used first.
    ///
    /// One counts when code in the same targets already spells it as `Type.name`, which shows that it is in scope.
    private func tokens() throws -> [NewColor] {
        guard !need.isDefinition, let family = (slot as? CodeColor)?.family, let facts = draft.facts.sources[path],
            facts.language == .swift
        else { return [] }
        let candidates = draft.usage.ofAdaptiveConstants(where: need.keepsLight).filter { isSameRole($0.paint.role) }
        var found: [String: (color: AdaptiveColor, count: Int)] = [:]
        for (location, uses) in Dictionary(grouping: candidates, by: \.shade.location) {
            guard let location, let other = draft.facts.sources[location.path], other.language == .swift,
                let color = uses[0].shade.adaptive, let home = uses[0].shade.trail.last(where: \.isDeclaration),
                location.path != home.location.path, !draft.bench.palette.hasGiven(home.name),
                !draft.bench.homes.hasClaimed(home.name),
                Set(other.imports).isSubset(of: facts.imports),
                slot.deployment.targets.allSatisfy({ $0.files.contains(location.path) })
            else { continue }
            guard let site = try CodeSite(ifAt: location, in: draft) else { continue }
            let origin = ColorOrigin(of: site, at: location, shade: uses[0].shade, in: draft)
            guard let words = site.expression.words, words.count == 2, site.parent?.member == nil, origin.isConstant,
                try origin.isGlobal(words[0]), origin.declaredType == family.rawValue, try origin.isNeverNil()
            else { continue }
            found["\(words[0].isEmpty ? family.rawValue : words[0]).\(words[1])", default: (color, 0)].count += 1
        }
        return found.sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }.map {
            .token($0.key, $0.value.color)
        }
    }

    private func isSameRole(_ role: Paint.Role) -> Bool {
        need.role == .surface ? role == .background : [.text, .glyph, .stroke].contains(role)
    }
}
