/// An Apple operating system.
package enum Platform: String, Hashable, Sendable, Codable, CaseIterable {
    case iOS, macOS, tvOS, watchOS, visionOS
}

/// The platforms on which a piece of code is compiled.
@usableFromInline
package struct PlatformSet: OptionSet, Hashable, Sendable, Codable, BitwiseCopyable {
    @usableFromInline package let rawValue: UInt8

    @inlinable package init(rawValue: UInt8) { self.rawValue = rawValue }

    package init(_ platform: Platform) {
        switch platform {
        case .iOS: rawValue = 1
        case .macOS: rawValue = 2
        case .tvOS: rawValue = 4
        case .watchOS: rawValue = 8
        case .visionOS: rawValue = 16
        }
    }

    package static let all: PlatformSet = PlatformSet(rawValue: 31)

    package func includes(_ platform: Platform) -> Bool { contains(PlatformSet(platform)) }
}

/// A release of an operating system, such as 10.14.
package struct SystemVersion: Hashable, Sendable, Codable, Comparable {
    package let major: Int
    package let minor: Int

    package init(_ major: Int, _ minor: Int = 0) {
        self.major = major
        self.minor = minor
    }

    package init?(text: String) {
        let parts: [Int?] = text.split(separator: ".").map { Int($0) }
        guard let major = parts.first ?? nil else { return nil }
        self.init(major, parts.dropFirst().first.flatMap { $0 } ?? 0)
    }

    package static func < (left: SystemVersion, right: SystemVersion) -> Bool {
        (left.major, left.minor) < (right.major, right.minor)
    }
}
