import DuskIndex
import DuskModel

/// A place in code. It is copied at every step, so it does not retain: the index outlives evaluation.
package struct Site {
    package unowned(unsafe) let file: SourceFile
    package unowned(unsafe) let owner: AppType?
    package let range: ByteRange
    /// In a call of a method, where its name starts.
    var nameStart: Int?

    package var location: Location { file.location(range) }
    /// The last link of a chain of calls, which may start many lines below the chain.
    package var lastLink: Site {
        Site(file: file, owner: owner, range: ByteRange(start: nameStart ?? range.start, end: range.end))
    }

    package var id: Int { file.key.number(at: range) }
    var key: HashKey { HashKey(number: id) }
}

extension Member {
    package var site: Site { Site(file: file, owner: owner, range: range) }
}

extension AppType {
    package var site: Site { Site(file: file, owner: self, range: range) }
}
