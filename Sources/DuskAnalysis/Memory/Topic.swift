/// What may be asked or said about a name, a file or a place.
enum Topic: UInt8 {
    // What a job asks of the index.
    case anything, file
    /// Which types have a name, and what they inherit.
    case type
    case typeNameEnding, nestedTypeName, subtypes
    /// All the code of the types with a name.
    case typeContent
    /// Which names the members of a type have, and in which files.
    case memberNames
    /// The code that the app's extensions of one type from elsewhere have under one name.
    case extensionMember
    case global, protocolMember, assigners
    case colorSet, colorSetNames, image, imageNames, xib, documents

    // What evaluation says of the whole app.
    case tintedImage
    /// Code marks the shared `NSImage` as a template, which holds for every use.
    case templateImage
    /// Code replaces this Interface Builder setting in some instance, and so most likely in all.
    case replacedSetting
    /// Code outside this view class gives it a background.
    case filledByOthers
    /// The attribute dictionary with this color was seen to make text.
    case usedAttribute
    case attributeOwner, proxy, controllerStyle

    // What judging says.
    /// The foreground is fixed, and so is a backdrop on which it is known to lie.
    case steadyForeground
    /// Some use needs this definition to stay as it is, because its other half is fixed too.
    case pinnedDefinition
    case shownImage

    var key: HashKey { HashKey(bits: UInt64(rawValue) + 1) }

    func of(_ subject: HashKey) -> HashKey { key.and(subject) }
    func of(_ name: String) -> HashKey { of(HashKey(name)) }
}
