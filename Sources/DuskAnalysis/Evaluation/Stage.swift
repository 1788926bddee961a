import DuskModel

/// The objects of the scene that is being evaluated.
final class Stage {
    /// Views, controllers and foreign objects with colors, in order of creation.
    var instances: [Instance] = []
    /// The objects that stand for unknown values, by their `id`.
    var standIns: [Int: Instance] = [:]
    var runs: [TextRun] = []

    /// The app's views whose own methods have yet to run.
    var unsettled: [Instance] = []
    /// Closures that assign colors: those that wait for a caller, and the sites of all that were met and called.
    var handlers: [Closure] = []
    var metClosures: Set<Int> = []
    var calledClosures: Set<Int> = []
    /// SwiftUI views that start screens of their own.
    var screens: [Value] = []
    /// SwiftUI views that nothing is known to show.
    var components: [Value] = []

    /// The xibs that are being loaded, which must not load themselves.
    var loading: Set<String> = []
    /// A list is reloaded when the appearance changes, which configures its cells again.
    var reloadsOnChange: Bool = false
    /// Proxies by class name.
    var proxies: [String: Instance] = [:]
}
