import DuskModel
import DuskReaders
import Foundation
import Testing

@Suite struct SettingsFileTests {
    @Test(arguments: [("", "\n"), ("\u{FEFF}", "\r\n"), ("", "\r")])
    func readsAConfigurationFile(mark: String, newline: String) {
        let lines = [
            "#include? \"Local.xcconfig\" // ours", "", "// A = 1", "  STYLE[sdk=iphoneos*] = Light; // café",
            "FLAGS = one\\", "  two", "nonsense", "EMPTY =",
        ]
        let file = ConfigurationFile(Array((mark + lines.joined(separator: newline)).utf8))
        let entries = file.entries.map { entry in
            switch entry {
            case .include(let path, let isOptional, let line): "\(line) \(path) \(isOptional)"
            case .setting(let key, let value, let range): "\(file.lines.position(of: range.start).line) \(key):\(value)"
            }
        }
        #expect(entries == ["1 Local.xcconfig true", "4 STYLE[sdk=iphoneos*]:Light", "5 FLAGS:one two", "8 EMPTY:"])
        #expect(file.failure?.line == 7)
    }

    @Test func aConfigurationFileInUTF16IsNamedAsSuch() throws {
        let file = ConfigurationFile(Array(try #require("STYLE = Light\n".data(using: .utf16))))
        #expect(file.entries.isEmpty)
        #expect(file.failure == ReadFailure(line: 1, cause: "the file is UTF-16; save it as UTF-8"))
    }

    @Test(arguments: [false, true])
    func readsXMLAndBinaryInfoPlists(isBinary: Bool) throws {
        let values: [String: Any] = ["NSRequiresAquaSystemAppearance": true, "CFBundlePackageType": "APPL"]
        let data = try PropertyListSerialization.data(
            fromPropertyList: values, format: isBinary ? .binary : .xml, options: 0)
        let plist = try InfoPlist(Array(data))
        #expect(plist.entries.mapValues(\.text) == [.requiresAqua: "YES"])
        #expect(plist.kind == .app)
        #expect(plist.platform == .macOS)
    }

    @Test func aTruncatedInfoPlistIsNamedWithItsLine() {
        let text = "<?xml version=\"1.0\"?>\n<!DOCTYPE plist>\n<plist>\n<dict>\n<key>A"
        #expect(throws: ReadFailure(line: 5, cause: "the file ends before <key> is closed")) {
            try InfoPlist(Array(text.utf8))
        }
    }
}
