import DuskModel

/// What the last run on one app left for the next, in a few named pages.
///
/// A page says what it was made from, and whoever recalls it checks that. So it does no harm when it is out of date.
struct Notebook: Sendable {
    let folder: CacheFolder
    let key: Digest

    func recall<Page: Packable>(_ name: String) -> Page? {
        guard let bytes = folder.contents(for: key(of: name)) else { return nil }
        do {
            return try Page(packed: bytes)
        } catch {
            // Another build wrote it under the same identity. It is made and kept again.
            return nil
        }
    }

    func keep(_ page: some Packable, as name: String) { folder.store(for: key(of: name), page.packed) }

    private func key(of name: String) -> Digest { Digest(ArraySlice(name.utf8), after: key) }
}
