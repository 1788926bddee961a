import DuskModel
import DuskReaders
import Foundation
import Testing

@testable import DuskEngine

/// Needs `pdftocairo` and `rsvg-convert`.
struct FileArtworkSourceTests {
    private let folder: ScratchFolder

    private var disk: DiskFileSystem { DiskFileSystem(workingDirectory: folder.path) }

    init() throws { folder = try ScratchFolder() }

    @discardableResult
    private func write(_ name: String, _ bytes: some Sequence<UInt8>) throws -> URL {
        let file = folder.url(name)
        try Data(bytes).write(to: file)
        return file
    }

    private func svg(_ body: String) -> String.UTF8View {
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 4'>\(body)</svg>".utf8
    }

    private func pdf(_ drawing: String) -> String.UTF8View {
        """
        %PDF-1.4
        1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
        2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
        3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 16 4]/Contents 4 0 R/Resources<</ExtGState<</Half<</ca 0.6>>>>>>>> endobj
        4 0 obj <</Length \(drawing.utf8.count)>> stream
        \(drawing)
        endstream endobj
        trailer <</Root 1 0 R>>
        """.utf8
    }

    /// A shell writes it, because Linux does not run a file that a child of another test still holds open for writing.
    private func installTool(_ script: String) throws {
        let writer = FilterProcess(
            executable: URL(fileURLWithPath: "/bin/sh"),
            arguments: ["-c", #"cat >"$0" && chmod +x "$0""#, folder.url("rsvg-convert").path], timeLimit: 60)
        _ = try writer.output(for: Array("#!/bin/sh\n\(script)\n".utf8))
    }

    @Test func measuresVectorsWhateverTheirNames() throws {
        try write("-v é.PDF", pdf("0 0 1 rg 0 0 4 4 re f"))
        try write("--help.svg", svg("<rect width='4' height='4' fill='#00f'/>"))
        let source = FileArtworkSource(fileSystem: disk)
        let artwork = source.artwork(at: ["-v é.PDF", "--help.svg"])
        #expect(source.gaps == [])
        #expect(artwork.values.map(\.transparentShare) == [0.75, 0.75])
        #expect(artwork.values.flatMap(\.outline).map(\.color.hexString) == ["#0000FF", "#0000FF"])
    }

    @Test func aPDFMeasuresTheSameAsItsPNG() throws {
        let page = Array(pdf("0.9 0.5 0.1 rg 0 0 m 9 4 l 12 0 l f /Half gs 0.2 0.3 0.7 rg 6 1 9 2 re f"))
        let artwork = try ToolRasterizer().artwork(of: page, format: .pdf)
        #expect(artwork.ink.count >= 2)
        #expect(try artwork == ImageReader.read(ToolRasterizer().png(of: page, format: .pdf)))
    }

    @Test func aDamagedPictureFromPopplerIsRefused() throws {
        let tool = FilterProcess(
            executable: try #require(FilterProcess.find("pdftocairo")),
            arguments: ["-tiff", "-transp", "-singlefile", "-scale-to", "4", "-", "-"], timeLimit: 60)
        let picture = try tool.output(for: Array(pdf("0 0 4 4 re f")))
        #expect(try ImageReader.read(tiff: picture).transparentShare == 0.75)
        #expect(throws: ReadFailure(cause: "pdftocairo wrote a TIFF of an unexpected kind")) {
            try ImageReader.read(tiff: Array(picture.prefix(40)))
        }
        for offset in picture.indices {
            var damaged = picture
            damaged[offset] ^= 0xFF
            if case .success(let artwork) = Result(catching: { try ImageReader.read(tiff: damaged) }) {
                #expect(artwork.width == 4 && artwork.height == 1)
            }
        }
    }

    @Test func loadsNothingThatAnSVGRefersTo() throws {
        let other = try write("other.svg", svg("<rect width='16' height='4'/>"))
        let images = ["other.svg", other.absoluteString].map { "<image href='\($0)' width='16' height='4'/>" }
        try write("frame.svg", svg(images.joined()))
        #expect(FileArtworkSource(fileSystem: disk).artwork(at: ["frame.svg"])["frame.svg"]?.transparentShare == 1)
    }

    @Test func bitmapsGoByTheirContent() throws {
        let drawn = Array(svg("<rect width='16' height='4'/>"))
        try write("bar.jpg", ToolRasterizer().png(of: drawn, format: .svg))
        try write("beach.png", [0xFF, 0xD8, 0xFF, 0xE0])
        try write("sky.heic", [0])
        let artwork = FileArtworkSource(fileSystem: disk).artwork(at: ["bar.jpg", "beach.png", "sky.heic"])
        #expect(artwork.mapValues(\.isPhotographic) == ["bar.jpg": false, "beach.png": true, "sky.heic": true])
    }

    @Test func namesWhatItCannotMeasure() throws {
        try write("big.png", "version https://git-lfs.github.com/spec/v1\n".utf8)
        try write("logo.pdf", "%PDF".utf8)
        try write("scan.tiff", "II*".utf8)
        let source = FileArtworkSource(fileSystem: disk, rasterizer: ToolRasterizer(searchPath: folder.path))
        #expect(source.artwork(at: ["scan.tiff", "logo.pdf", "big.png"]).isEmpty)
        #expect(
            source.gaps.map { "\($0.path): \($0.reason)" } == [
                "big.png: the file is only a Git LFS pointer; run 'git lfs pull'",
                "logo.pdf: pdftocairo is not installed; run 'brew install poppler' or 'apt install poppler-utils'",
                "scan.tiff: TIFF images are not measured; PNG, PDF and SVG are",
            ])
    }

    @Test(arguments: [
        ("exec sleep 60", 0.2, "rsvg-convert did not finish in 0.2 seconds"),
        ("echo 'no root element' >&2; exit 1", 60, "rsvg-convert could not draw it: no root element"),
    ])
    func reportsAToolThatFails(script: String, limit: Double, reason: String) throws {
        try installTool(script)
        try write("icon.svg", svg(""))
        let source = FileArtworkSource(
            fileSystem: disk, rasterizer: ToolRasterizer(searchPath: folder.path, timeLimit: limit))
        #expect(source.artwork(at: ["icon.svg"]).isEmpty)
        #expect(source.gaps == [Coverage.Gap(path: "icon.svg", reason: reason)])
    }

    @Test func aMeasurementIsRememberedOnlyForTheToolThatMadeIt() throws {
        try write("icon.svg", svg("<rect width='4' height='4'/>"))
        let cache = FactsCache(path: folder.path, build: "first")
        func isMeasured(_ rasterizer: ToolRasterizer) -> Bool {
            !FileArtworkSource(fileSystem: disk, rasterizer: rasterizer, cache: cache).artwork(at: ["icon.svg"]).isEmpty
        }
        #expect(isMeasured(ToolRasterizer()))
        #expect(isMeasured(ToolRasterizer(timeLimit: 0)), "the tool does not run again")
        #expect(!isMeasured(ToolRasterizer(searchPath: folder.path)))
    }

    @Test func theEngineReadsBundledDocuments() throws {
        let engine = Engine(files: ["App/Help.swift": "struct Help {}", "App/Help.css": "body { color: #333 }"])
        #expect(try engine.read(paths: []).facts.documents.mapValues(\.setsTextColor) == ["App/Help.css": true])
    }

    @Test func triesAFailedFileAgain() throws {
        let source = FileArtworkSource(fileSystem: disk)
        #expect(source.artwork(at: ["late.jpg"]).isEmpty)
        #expect(source.gaps.map(\.path) == ["late.jpg"])
        try write("late.jpg", [0xFF, 0xD8, 0xFF])
        #expect(source.artwork(at: ["late.jpg"]).count == 1)
        #expect(source.gaps == [])
    }
}
