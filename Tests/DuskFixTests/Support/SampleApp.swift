import DuskEngine
import DuskFix
import DuskModel

/// An app in memory, with a project that builds all its files.
struct SampleApp {
    static let projectPath = "App.xcodeproj/project.pbxproj"

    var files: [String: String]

    init(_ sources: [String: String], system: String = "iOS 17.0", settings: [String] = []) {
        let words = system.split(separator: " ")
        let platform =
            words[0] == "macOS"
            ? ["SDKROOT = macosx", "MACOSX_DEPLOYMENT_TARGET = \(words[1])"]
            : ["SDKROOT = iphoneos", "IPHONEOS_DEPLOYMENT_TARGET = \(words[1])"]
        let lines = (platform + settings).map { "\t\($0);\n" }.joined()
        files = Dictionary(uniqueKeysWithValues: sources.map { ("App/\($0)", $1) })
        files[Self.projectPath] = """
            { rootObject = ROOT; objects = {
            ROOT = { targets = (APP); };
            APP = { name = App; productType = "com.apple.product-type.application"; buildPhases = (PHASE);
            buildConfigurationList = LIST; };
            PHASE = { files = (BUILD); };
            BUILD = { fileRef = FOLDER; };
            FOLDER = { path = App; sourceTree = SOURCE_ROOT; };
            LIST = { buildConfigurations = (DEBUG, RELEASE); };
            DEBUG = { name = Debug; buildSettings = {
            \(lines)}; };
            RELEASE = { name = Release; buildSettings = {
            \(lines)}; };
            }; }

            """
    }

    /// A screen on a system background, with a label called `heading`.
    static func screen(_ lines: String, members: String = "") -> [String: String] {
        let body = lines.split(separator: "\n").map { "        \($0)\n" }.joined()
        return [
            "Screen.swift": """
            import UIKit

            class Screen: UIViewController {
                let heading = UILabel()

                override func viewDidLoad() {
                    view.backgroundColor = .systemBackground
                    view.addSubview(heading)
            \(body)    }
            }
            \(members)
            """
        ]
    }

    /// A screen with a label for each color.
    static func labels(_ colors: [String], members: String = "") -> [String: String] {
        screen(
            colors.enumerated().map { "let l\($0) = UILabel()\nview.addSubview(l\($0))\nl\($0).textColor = \($1)" }
                .joined(separator: "\n"), members: members)
    }

    static func swiftUI(_ body: String, members: String = "") -> [String: String] {
        [
            "Card.swift":
                "import SwiftUI\n\nstruct Card: View {\n    var body: some View {\n        \(body)\n    }\n}\n\(members)"
        ]
    }

    static let catalog = ["Assets.xcassets/Contents.json": "{}"]

    /// A black dot called Mark.
    static let glyph = [
        "Assets.xcassets/Mark.imageset/Contents.json":
            #"{ "images": [{ "filename": "mark.svg", "idiom": "universal" }] }"#,
        "Assets.xcassets/Mark.imageset/mark.svg":
            ##"<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><circle cx="12" cy="12" r="8" fill="#000"/></svg>"##,
    ]

    static func colorSet(_ name: String, light: String, dark: String? = nil) -> [String: String] {
        let color = {
            #""color": { "color-space": "gray-gamma-22", "components": { "white": "\#($0 as String)", "alpha": "1" } }"#
        }
        let appearances = #""appearances": [{ "appearance": "luminosity", "value": "dark" }]"#
        let entries = [color(light)] + (dark.map { ["\(appearances), \(color($0))"] } ?? [])
        let list = entries.map { #"{ "idiom": "universal", \#($0) }"# }.joined(separator: ", ")
        return ["Assets.xcassets/\(name).colorset/Contents.json": #"{ "colors": [\#(list)] }"#]
    }

    func plan(_ paths: [String] = [], _ configure: (inout FixOptions) -> Void = { _ in }) throws -> FixPlan {
        var options = FixOptions()
        configure(&options)
        return try FixPlan.make(engine: Engine(files: files), paths: paths, options: options)
    }

    func applying(_ plan: FixPlan) -> SampleApp {
        var app = self
        for file in plan.files { app.files[file.path] = String(decoding: file.edited, as: UTF8.self) }
        return app
    }
}

extension FixPlan {
    /// A file as it will be, by the end of its path.
    func text(_ name: String) -> String? {
        files.first { $0.path.hasSuffix(name) }.map { String(decoding: $0.edited, as: UTF8.self) }
    }

    /// The lines that it adds to the files that exist, without their indentation.
    var addedLines: [String] {
        files.filter { $0.original != nil }.flatMap { $0.diffLines.dropFirst(2) }.filter { $0.hasPrefix("+") }
            .map { String($0.dropFirst().drop(while: \.isWhitespace)) }
    }

    var reasons: [String] { leftovers.map(\.reason) }
}

extension FixPlan.File {
    var diffLines: [String] { diff.map { String(decoding: $0, as: UTF8.self) } }
}

func + (left: [String: String], right: [String: String]) -> [String: String] { left.merging(right) { $1 } }
