import DuskModel

/// Measurements are remembered like facts. A failure never is, so a tool that is installed later gets its turn.
extension FactsCache {
    func artwork(of image: [UInt8], reader: String) -> Artwork? {
        guard let stored = folder.contents(for: key(of: image, reader: reader)) else { return nil }
        do {
            return try Artwork(packed: stored)
        } catch {
            // Another build wrote it under the same identity. It is measured and stored again.
            return nil
        }
    }

    func remember(_ artwork: Artwork, of image: [UInt8], reader: String) {
        folder.store(for: key(of: image, reader: reader), artwork.packed)
    }

    private func key(of image: [UInt8], reader: String) -> Digest {
        Digest(image[...], after: Digest(ArraySlice("artwork \(reader) \(build)".utf8)))
    }
}
