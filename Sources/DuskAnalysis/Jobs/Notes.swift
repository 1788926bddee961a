import DuskKit
import DuskModel

/// What one job's evaluation says about the app as a whole.
struct Notes: Sendable {
    /// A place that paints with a color, and why it is not resolved if it never was.
    struct ColorUse: Sendable, BitwiseCopyable {
        let place: HashKey
        let doubt: Doubt?
    }

    /// A place that asks for a name that no catalog defines.
    struct MissingColor: Sendable {
        let name: String
        let location: Location
        var hasFallback: Bool
    }

    /// The first place that names an image which does not adapt by itself.
    struct ImageReference: Sendable {
        let path: String
        let platform: Platform
        let location: Location
    }

    /// A style that code gives to something. Unspecified stands for one that varies.
    struct GivenStyle: Hashable, Sendable {
        let subject: String
        let style: Traits.Style
    }

    /// The subjects of the jobs that this one makes needless.
    var covered: [HashKey] = []
    /// The screens that it presents but has left to their own jobs, which come next.
    var postponed: [HashKey] = []
    /// Facts that are either so or not, each a `Topic` of something.
    var marks: [HashKey] = []
    /// The text colors in attribute dictionaries that it made a scene for.
    var attributePlaces: [HashKey] = []
    var colorUses: [ColorUse] = []
    var missingColors: [MissingColor] = []
    var imageReferences: [ImageReference] = []
    /// Properties that an initializer sets from the style and nothing sets again.
    var styleSnapshots: [Shade.Mention] = []
    /// For a window or the whole app, by the path of the code.
    var windowStyles: [GivenStyle] = []
    /// From other code, by the name of the class.
    var controllerStyles: [GivenStyle] = []
}

extension Notes: Packable {
    func pack(into packer: inout Packer) {
        for keys in [covered, postponed, marks, attributePlaces] { packer.add(raw: keys) }
        packer.add(raw: colorUses)
        packer.add(missingColors, imageReferences, styleSnapshots, windowStyles, controllerStyles)
    }

    static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(
            covered: input.raw(), postponed: input.raw(), marks: input.raw(), attributePlaces: input.raw(),
            colorUses: input.raw(),
            missingColors: input.next(), imageReferences: input.next(), styleSnapshots: input.next(),
            windowStyles: input.next(), controllerStyles: input.next())
    }
}

extension Notes.MissingColor: Packable {
    func pack(into packer: inout Packer) { packer.add(name, location, hasFallback) }

    static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(name: input.next(), location: input.next(), hasFallback: input.next())
    }
}

extension Notes.ImageReference: Packable {
    func pack(into packer: inout Packer) { packer.add(path, platform, location) }

    static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(path: input.next(), platform: input.next(), location: input.next())
    }
}

extension Notes.GivenStyle: Packable {
    func pack(into packer: inout Packer) { packer.add(subject, style) }

    static func unpack(from input: inout Unpacker) throws -> Self {
        try Self(subject: input.next(), style: input.next())
    }
}
