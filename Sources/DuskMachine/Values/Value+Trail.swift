import DuskIndex
import DuskModel

extension Value {
    /// The same with every color and image in it knowing that this place names it.
    package func mentioned(as name: String, at site: Site, declaredBy member: Member? = nil) -> Value {
        guard contains(where: \.isDrawn) else { return self }
        let use = Shade.Mention(name: name, location: site.location)
        let mentions: [Shade.Mention] =
            member.map { [Shade.Mention(name: name, location: $0.location, isDeclaration: true), use] } ?? [use]
        return map { atom in
            switch atom {
            case .color(var shade):
                shade.trail += mentions
                return .color(shade)
            case .image(var picture):
                picture.trail += mentions
                return .image(picture)
            default: return atom
            }
        }
    }
}
