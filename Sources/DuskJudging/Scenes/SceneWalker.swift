import DuskKnowledge
import DuskModel

/// Works out what lies behind every element of a scene.
struct SceneWalker {

    let scene: Scene
    private(set) var elements: [PlacedElement] = []

    private let log: ExcuseLog?

    /// Leaves out the parts that hold nothing wanted and lie under nothing.
    private let isWanted: ((Element) -> Bool)?

    init(_ scene: Scene, log: ExcuseLog?, seeking isWanted: ((Element) -> Bool)? = nil) {
        (self.scene, self.log, self.isWanted) = (scene, log, isWanted)
        _ = visit(scene.root, parent: nil, behind: nil, isUnderOthers: false)
    }

    /// Returns what the element leaves behind for something that lies on all of it, or nil if it paints nothing.
    private mutating func visit(_ element: Element, parent: PlacedElement?, behind: [Backdrop]?, isUnderOthers: Bool)
        -> [Backdrop]?
    {
        if !isUnderOthers, let isWanted, !element.contains(where: isWanted) { return nil }
        let placed = PlacedElement(element, in: scene, parent: parent, behind: behind, log: log)
        elements.append(placed)
        var top: [Backdrop] = placed.surface
        var paints: Bool = element.kind == .media || element.kind == .effect || element.paint(.background) != nil
        switch element.layout {
        case .layered:
            for (position, child) in element.children.enumerated() {
                let isUnder: Bool = isUnderOthers || position < element.children.count - 1
                guard let left = visit(child, parent: placed, behind: top, isUnderOthers: isUnder) else { continue }
                let isMark: Bool = child.frame.map { min($0.width, $0.height) <= Threshold.mark.value } ?? false
                let fits: Bool =
                    element.hasFittedLayers && position == 0 || !isMark && child.isPlaced && child.layout != .sideBySide
                if fits { top = left } else if !isMark { top = (top + left.map { $0.with(.possible) }).capped }
                paints = true
            }
        case .sideBySide, .group:
            let lefts: [[Backdrop]] = element.children.compactMap {
                visit($0, parent: placed, behind: placed.surface, isUnderOthers: isUnderOthers)
            }
            if !lefts.isEmpty {
                top = element.children.count == 1 ? lefts[0] : (top + lefts.joined().map(\.asPartOfSibling)).capped
            }
            paints = paints || !lefts.isEmpty
        case .free:
            let covers: [[Backdrop]] = element.children.map {
                element.children.count > 1 ? cover(of: $0, in: placed) : []
            }
            for (position, child) in element.children.enumerated() {
                _ = visit(
                    child, parent: placed, behind: backdrops(ofChild: position, of: placed, covers: covers),
                    isUnderOthers: false)
            }
        }
        guard isUnderOthers else { return nil }
        if Self.showsPicture(element) { return [Self.picture(placed)] }
        return paints ? top : nil
    }

    private static func picture(_ placed: PlacedElement) -> Backdrop {
        placed.undecided(
            placed.element.kind == .image ? "an image" : "\(placed.subject), whose look dusk does not know")
    }

    private static func showsPicture(_ element: Element) -> Bool {
        if element.kind == .image {
            return element.paint(.artwork).map {
                !$0.shades.isEmpty || !$0.isTemplate || $0.isTemplate && element.className == "Image"
            } ?? true
        }
        return element.kind == .webView
            || element.kind == .foreign && element.children.isEmpty && element.paint(.background) == nil
    }

    /// What a view would put behind a sibling that lies on it. Empty when it is see-through or holds only content.
    private func cover(of element: Element, in parent: PlacedElement) -> [Backdrop] {
        guard ![.label, .field, .textView, .control, .spinner, .bar].contains(element.kind) else { return [] }
        let placed = PlacedElement(
            element, in: scene, parent: parent, behind: element.isDrawn ? parent.canvas : parent.surface, log: log)
        if Self.showsPicture(element) && element.paint(.background) == nil || element.kind == .image {
            return [Self.picture(placed)]
        }
        let isFilled: Bool =
            element.kind == .media || element.kind == .effect
            || placed.layers(.background).contains { $0.color(in: .light)?.alpha != 0 }
        let inner: [Backdrop] =
            element.kind == .list || element.kind == .button
            ? [] : element.children.flatMap { cover(of: $0, in: placed) }
        let isShaped: Bool = element.kind == .shape && element.paint(.stroke)?.property == "fillColor"
        return
            ((isFilled ? placed.surface : [])
            + inner.map(\.asPartOfSibling)
            + (isShaped ? [placed.undecided("a filled shape whose outline is not known", .remote)] : [])).capped
    }

    private func backdrops(ofChild position: Int, of parent: PlacedElement, covers: [[Backdrop]]) -> [Backdrop] {
        let children: [Element] = parent.element.children
        let isDrawn: Bool = children[position].isDrawn
        var result: [Backdrop] =
            parent.element.kind == .image && Self.showsPicture(parent.element)
            ? [Self.picture(parent)] : isDrawn ? parent.canvas : parent.surface
        // A text layer is put in or on a shape layer to label it.
        if children[position].systemClass == "CATextLayer",
            ([parent.element] + children[..<position]).contains(where: { $0.kind == .shape })
        {
            result.append(parent.undecided("a shape layer", .possible))
        }
        for (index, sibling) in children.enumerated() where index != position && !covers[index].isEmpty {
            if isDrawn && sibling.isDrawn {
                // Drawing goes from back to front, and what a loop draws is a row of small things.
                let isSmall: Bool =
                    sibling.settings["isRepeated"] != nil && children[position].settings["isRepeated"] == nil
                if index < position { result += covers[index].map { $0.with(isSmall ? .remote : .possible) } }
            } else if let own = children[position].frame, let theirs = sibling.frame, own.area > 0 {
                let share: Double = index < position ? own.overlap(with: theirs) / own.area : 0
                if share >= Threshold.underlyingShare.value && sibling.settings["isHidden"] == nil
                    && covers[index].contains(where: { $0.standing == .known })
                {
                    result = covers[index]
                } else if share > Threshold.touchingShare.value {
                    result += covers[index].map { $0.with(.possible) }
                }
            } else if parent.element.kind == .cell && sibling.name == "contentView"
                && covers[index].first?.standing == .known
                && !["backgroundView", "selectedBackgroundView"].contains(children[position].name)
            {
                // The content view fills its cell, so what is added to the cell itself lies on it.
                result = covers[index]
            } else if !Words.lineWords.occur(in: sibling.name ?? "") && sibling.kind != .list && sibling.kind != .cell
                && (sibling.kind != .button || children[position].kind != .button)
            {
                // Without frames, order and names are the only hints.
                let isBackdrop: Bool =
                    sibling.kind == .media || Words.backdropWords.occur(in: sibling.name ?? sibling.className)
                let isLikely: Bool =
                    isBackdrop
                    || index < position && sibling.children.isEmpty
                        && [.container, .effect, .shape].contains(sibling.kind)
                result += covers[index].map { $0.with(isLikely ? .possible : .remote) }

            }
        }
        return result.capped
    }
}
