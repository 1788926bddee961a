import DuskKnowledge
import DuskModel

/// An image that fills its parent, and so lies under its later siblings.
struct Wallpaper {
    private let image: ImageAsset
    /// False when it has no frame, and only its name says that it fills its parent.
    let isCertain: Bool

    init?(_ element: Element, in parent: Element) {
        guard element.kind == .image, [.free, .layered].contains(parent.layout),
            case .artwork(let image)? = element.paint(.artwork)?.shades.first?.content
        else { return nil }
        if let frame = element.frame, let outer = parent.frame {
            guard frame.area >= outer.area * Threshold.coveringShare.value else { return nil }
            isCertain = true
        } else {
            guard Words.backdropWords.occur(in: "\(element.name ?? "") \(image.name)") else { return nil }
            isCertain = false
        }
        self.image = image
    }

    /// Whether it looks the same in dark, whatever becomes of the fill behind it.
    func isSteady(by artwork: ArtworkMemory) -> Bool {
        guard !image.hasDarkVariant, let measured = image.artworkPath.flatMap(artwork.measuring) else { return false }
        return measured.transparentShare < Threshold.fullPlateTransparency.value
    }
}
