import DuskModel

/// A foreground on a backdrop. It is a class because every rule copies it.
final class Pair {
    let foreground: Layer
    let backdrop: Backdrop

    init(foreground: Layer, backdrop: Backdrop) { (self.foreground, self.backdrop) = (foreground, backdrop) }

    var layers: [Layer] { [foreground] + (backdrop.layer.map { [$0] } ?? []) }

    func sample(in appearance: Appearance) -> Finding.Sample? {
        guard let ink = foreground.color(in: appearance), let surface = backdrop.color(in: appearance) else {
            return nil
        }
        return Finding.Sample(foreground: ink.composited(over: surface), background: surface)
    }

    func ratio(in appearance: Appearance) -> Double? { sample(in: appearance)?.ratio }

    func occurs(in appearance: Appearance) -> Bool {
        foreground.when.appearances.includes(appearance) && backdrop.when.appearances.includes(appearance)
    }

    func depends(on subject: Choice.Subject) -> Bool {
        foreground.when.depends(on: subject) || backdrop.when.depends(on: subject)
    }

    /// What a message has to admit about the backdrop.
    var assumption: String { backdrop.isAssumed ? ", assuming nothing else lies behind it" : "" }

    /// Whether both colors are Apple's adaptive ones.
    var isApples: Bool { foreground.shade.origin == .system && (backdrop.layer?.shade.origin ?? .system) == .system }

    /// How it fares in one style, and in the other.
    func comparison(in appearance: Appearance) -> String {
        let other: Appearance = appearance.isDark ? .light : .dark
        return
            "\(describe(in: appearance)) is \(ContrastFault.format(ratio(in: appearance))), where in \(other.title) it is \(ContrastFault.format(ratio(in: other)))\(assumption)"
    }

    func describe(in appearance: Appearance) -> String {
        let hex: String = backdrop.color(in: appearance)?.hexString ?? ""
        let name: String? =
            backdrop.layer.map { $0.shade.title }
            ?? "the default surface"
        return "\(foreground.describe(in: appearance)) on \([name, hex].compactMap { $0 }.joined(separator: " "))"
    }
}
