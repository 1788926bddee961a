/// What an image draws on purpose: its pixels without antialiasing, soft shadows and glows.
struct Figure {
    /// Each pixel of the figure and of its antialiased edge, in the color that it belongs to.
    private(set) var ink: [Pixel] = []
    /// The pixels of the figure that touch the backdrop, a soft shadow or the edge of the image.
    private(set) var outline: [Pixel] = []
    /// How much of the ink is in shapes that are dark throughout.
    private(set) var darkShapeInk: Int = 0

    private let pixels: [Pixel]
    private let mixed: [Pixel]
    private let width: Int
    /// How far the index moves for a step right, down, and along each diagonal.
    private let axes: [Int]
    private let neighbors: [Int]

    init(_ image: Bitmap) {
        let bitmap: Bitmap = image.padded()
        (pixels, width) = (bitmap.pixels, bitmap.width)
        mixed = bitmap.pixels.map(\.premultiplied)
        axes = [1, bitmap.width, bitmap.width + 1, bitmap.width - 1]
        neighbors = axes + axes.map { -$0 }

        let visible: [Int] = pixels.indices.filter { pixels[$0].isVisible }
        var isBlend: [Bool] = Array(repeating: false, count: pixels.count)
        for index in visible { isBlend[index] = liesBetweenNeighbors(index) }
        var isSolid: [Bool] = pixels.map(\.isVisible)
        for index in softPixels(among: visible, isBlend: isBlend) { isSolid[index] = false }

        let owners: [Int32?] = owners(of: visible) { isSolid[$0] && !isBlend[$0] }
        ink.reserveCapacity(visible.count)
        for index in visible {
            guard let owner = owners[index].map(Int.init) else { continue }
            ink.append(pixels[owner])
            let isInside: Bool =
                isSolid[index - 1] && isSolid[index + 1] && isSolid[index - bitmap.width]
                && isSolid[index + bitmap.width]
            if isSolid[index] && !isInside { outline.append(pixels[owner]) }
        }
        guard ink.contains(where: \.isDark) else { return }
        if ink.allSatisfy(\.isDark) {
            darkShapeInk = ink.count
            return
        }
        for shape in regions(of: visible.filter { owners[$0] != nil }) {
            let dark: Int = shape.count { index in owners[index].map { pixels[Int($0)].isDark } ?? false }
            if dark * 10 >= shape.count * 9 { darkShapeInk += dark }
        }
    }

    /// Antialiasing puts a pixel partway between the two on either side of it. A thin stroke is beyond both.
    private func liesBetweenNeighbors(_ index: Int) -> Bool {
        // Most pixels lie inside a plain fill.
        let own: Pixel = mixed[index]
        if mixed[index - 1] == own && mixed[index - width] == own && mixed[index - width - 1] == own
            && mixed[index - width + 1] == own
        {
            return false
        }
        return axes.contains { step in
            guard mixed[index] != mixed[index - step] else { return false }
            let before: Int = mixed[index].distance(to: mixed[index - step])
            let after: Int = mixed[index].distance(to: mixed[index + step])
            let across: Int = mixed[index - step].distance(to: mixed[index + step])
            // Next to the backdrop, only alpha can tell a fringe from a dark rim around a lighter fill.
            let isRim: Bool =
                pixels[index].isOpaque && !(pixels[index - step].isOpaque && pixels[index + step].isOpaque)
            return !isRim && after > 0 && across > 48 && before + after <= across + 8
        }
    }

    /// The parts that are fainter than the shape they belong to, and fade. An even, translucent fill is not soft.
    private func softPixels(among visible: [Int], isBlend: [Bool]) -> [Int] {
        func peak(_ indices: [Int]) -> Int { Int(indices.reduce(0) { max($0, pixels[$1].alpha) }) }
        let strongest: Int = peak(visible)
        if visible.allSatisfy({ Int(pixels[$0].alpha) * 10 >= strongest * 9 }) { return [] }
        var specks: [Int] = []
        var faint: [Int] = []
        for shape in regions(of: visible) {
            let top: Int = peak(shape)
            // The far end of a shadow breaks up into specks.
            if top * 12 < strongest {
                specks += shape
            } else {
                faint += shape.filter { Int(pixels[$0].alpha) * 10 < top * 9 }
            }
        }
        let fading: [[Int]] = regions(of: faint).filter { region in
            if region.count < 8 { return true }
            var counts: [Int] = Array(repeating: 0, count: 256)
            for index in region where !isBlend[index] { counts[Int(pixels[index].alpha)] += 1 }
            let even: Int = counts.max() ?? 0
            return even < 8 || even * 5 < region.count * 2
        }
        return specks + fading.joined()
    }

    /// Splits visible pixels into the groups that touch.
    private func regions(of members: [Int]) -> [[Int]] {
        if members.isEmpty { return [] }
        var isWaiting: [Bool] = Array(repeating: false, count: pixels.count)
        for index in members { isWaiting[index] = true }
        var regions: [[Int]] = []
        for seed in members where isWaiting[seed] {
            isWaiting[seed] = false
            var region: [Int] = [seed]
            var next = 0
            while next < region.count {
                let index: Int = region[next]
                next += 1
                for step in neighbors where isWaiting[index + step] {
                    isWaiting[index + step] = false
                    region.append(index + step)
                }
            }
            regions.append(region)
        }
        return regions
    }

    /// A pure pixel owns itself. Any other takes the likest owner within two steps, so a wide shadow gets none.
    private func owners(of visible: [Int], isPure: (Int) -> Bool) -> [Int32?] {
        var owners: [Int32?] = Array(repeating: nil, count: pixels.count)
        var open: [Int] = []
        for index in visible {
            if isPure(index) { owners[index] = Int32(index) } else { open.append(index) }
        }
        for _ in 0..<2 {
            let found: [Int32?] = open.map { index in
                neighbors.lazy.compactMap { owners[index + $0] }
                    .min { mixed[Int($0)].distance(to: mixed[index]) < mixed[Int($1)].distance(to: mixed[index]) }
            }
            for (index, owner) in zip(open, found) { owners[index] = owner }
            open.removeAll { owners[$0] != nil }
        }
        return owners
    }
}
