/// Some of the appearances. Every step of evaluation compares these, so other modules may inline it.
@usableFromInline
package struct AppearanceSet: OptionSet, Hashable, Sendable {
    @usableFromInline package let rawValue: UInt8

    @inlinable package init(rawValue: UInt8) { self.rawValue = rawValue }
    package init(_ appearance: Appearance) { rawValue = 1 &<< UInt8(truncatingIfNeeded: appearance.index) }

    package init(where isIncluded: (Appearance) -> Bool) {
        self = Appearance.allCases.reduce(AppearanceSet()) { isIncluded($1) ? $0.union(AppearanceSet($1)) : $0 }
    }

    @inlinable package static var all: AppearanceSet { AppearanceSet(rawValue: 0b11_1111) }
    @inlinable package static var dark: AppearanceSet { AppearanceSet(rawValue: 0b11_0110) }
    @inlinable package static var light: AppearanceSet { AppearanceSet(rawValue: 0b00_1001) }

    package func includes(_ appearance: Appearance) -> Bool { rawValue & AppearanceSet(appearance).rawValue != 0 }

    /// True when it holds only light or only dark appearances.
    @inlinable package var isOneStyle: Bool { isSubset(of: .dark) || isSubset(of: .light) }
}

extension Appearance {
    /// Its position in `allCases`.
    package var index: Int {
        switch self {
        case .light: 0
        case .dark: 1
        case .darkElevated: 2
        case .lightHighContrast: 3
        case .darkHighContrast: 4
        case .darkElevatedHighContrast: 5
        }
    }
}
