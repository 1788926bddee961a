/// What dusk assumes where the sources do not tell. Switched off, a guess is not made.
package enum Guess: String, Heuristic {
    // A finding names those of these that it rests on.
    case defaultSurface = "nothing is known to lie behind it, so the platform's default surface is assumed"
    case namingHost = "the code that shows it was not followed, so it is assumed to lie in a screen whose code names it"
    case outsideHost = "code outside the sources shows it, and is assumed to use the platform's default surface"
    case noUnseenFill = "code that dusk did not follow makes a view on the way, and is assumed not to fill it"
    case plainBar = "a bar is assumed to look like the surface behind it"
    case insideHolder = "where a view lies is not known, so it is assumed to lie in the view that holds it"
    case cellInFirstList = "a cell is assumed to lie in the screen's first list"
    case possibleBackdrop = "the backdrop is one of several that may lie there"
    case everyTheme = "a value of a theme's type is assumed to be each of the app's themes in turn"
    case shownUntinted = "an image that dusk cannot follow to a view is assumed to be shown as it is"
    case pageAdapts = "an unknown color that is named like a page's is assumed to follow the appearance"
    case adaptiveHost =
        "what lies behind it is not known, but is assumed to adapt, since no fixed surface would suit what lies there"

    // These steer evaluation.
    case sameParameter = "parameters of one name and type are taken for one value"
    case guardPasses = "a guard that only gives up is assumed to find its unknown value"
    case fallbackUnused = "a color for the case that a value from run time is missing is assumed not to show"
    case placeholderShows = "an image after ?? is assumed to show"
    case handlerRuns = "a closure that assigns a color is assumed to run, though nothing is seen to call it"
    case sameView = "an unknown list, cell or controller is taken for the one of its class on the screen"
    case viewStaysPut = "an unknown value that replaces a view is taken for that view"
    case factoryMakesItsKind = "a view class's method from elsewhere is assumed to return one of its kind"
    case fillsWholeView = "a fill of a rectangle that is named like the bounds is taken for the view's background"
    case foreignModifierPaints = "an unknown modifier that takes a color is assumed to change how the view looks"
    case parallelPalettes = "arrays of equally many colors are assumed to be read at the same unknown index"
    case cacheMisses = "a cache of colors is assumed to hold only what the code beside it works out"
    case currentScheme = "an unknown ColorScheme that is named like the scheme is taken for the one in force"
    case textIsShown = "attributed text that dusk cannot follow to a view is assumed to be shown on a screen"
    case replacedEverywhere = "a storyboard color that code replaces in one instance is assumed replaced in all"
    case replacedByTag = "a tagged view's storyboard color is assumed replaced by code that finds views by tag"
    case filledByOthers = "a view class that other code fills somewhere is assumed to be filled everywhere"
    case refreshedByName = "a method is assumed to run on a change of appearance when one of its name does"

    package static let names: [String] = spellNames()
}

/// Some of the guesses.
@usableFromInline
package struct GuessSet: OptionSet, Hashable, Sendable {
    @usableFromInline package let rawValue: UInt64

    @inlinable package init(rawValue: UInt64) { self.rawValue = rawValue }

    package init(_ guesses: Guess...) { rawValue = guesses.reduce(0) { $0 | 1 << $1.position } }

    package init(joining sets: [GuessSet]) { rawValue = sets.reduce(0) { $0 | $1.rawValue } }

    package var all: [Guess] { Guess.allCases.filter { rawValue >> $0.position & 1 == 1 } }
    package var names: [String] { all.map(\.name) }
}
