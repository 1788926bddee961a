import DuskModel

/// Groups pixels by color.
enum Swatches {
    /// Pixels that look alike, under the color that most of them have.
    struct Cluster {
        var pixel: Pixel
        var count: Int
    }

    /// Largest first. Colors under half a percent are left out.
    static func summarize(_ pixels: [Pixel]) -> [Artwork.Swatch] {
        clusters(of: pixels).filter { $0.count * 200 >= pixels.count }
            .map { Artwork.Swatch(color: $0.pixel.color, share: Double($0.count) / Double(pixels.count)) }
    }

    /// Largest first, and in order of appearance when equal.
    static func clusters(of pixels: [Pixel]) -> [Cluster] {
        var positions: [HashKey: Int] = [:]
        var cells: [Cluster] = []
        var leads: [Int] = []
        // Most pixels are like the one before, which saves looking them up.
        var last: (key: Int, position: Int) = (-1, 0)
        for pixel in pixels {
            let key: Int =
                Int(pixel.red >> 4) << 12 | Int(pixel.green >> 4) << 8 | Int(pixel.blue >> 4) << 4
                | Int(pixel.alpha >> 4)
            let position: Int = key == last.key ? last.position : positions[HashKey(number: key)] ?? cells.count
            last = (key, position)
            if position == cells.count {
                positions[HashKey(number: key)] = position
                cells.append(Cluster(pixel: pixel, count: 0))
                leads.append(0)
            }
            // A majority vote keeps a fill's exact color, which a mean would blur.
            if leads[position] == 0 { cells[position].pixel = pixel }
            leads[position] += cells[position].pixel == pixel ? 1 : -1
            cells[position].count += 1
        }
        var clusters: [Cluster] = []
        for cell in cells.sorted(by: { $0.count > $1.count }) {
            if let index = clusters.firstIndex(where: { $0.pixel.distance(to: cell.pixel) <= 36 }) {
                clusters[index].count += cell.count
            } else {
                clusters.append(cell)
            }
        }
        return clusters.sorted { $0.count > $1.count }
    }
}
