import DuskKit
import DuskModel

/// Adds or exchanges one SwiftUI modifier. Each shows in light too, since the fault does.
struct ModifierRemedy {
    let draft: Draft

    func uncovering(_ finding: Finding) throws -> Fix {
        let site = try CodeSite(at: finding.location, in: draft)
        guard try Deployment(of: site.text.path, on: .iOS, in: draft).has(SystemVersion(16)) else {
            throw Refusal("the deployment target may predate scrollContentBackground")
        }
        guard
            let list = site.chain.first(where: { $0.calledName == "background" })?.expression.call?.callee.member?.base
        else {
            throw Refusal("the list gets its background elsewhere")
        }
        let edit: Edit = try CodeSite(at: Location(path: site.text.path, range: list.range), in: draft).appending([
            "scrollContentBackground(.hidden)"
        ])
        return fix(edit, "hide the list's own background", risk: "the app's background now shows in light too")
    }

    func filling(_ finding: Finding) throws -> Fix {
        let shape = try CodeSite(at: finding.location, in: draft)
        guard let (callee, arguments) = shape.calling(["background"])?.expression.call, arguments.count == 1,
            arguments[0].label == nil, !arguments[0].isTrailing,
            !draft.usage.uses(
                at: Location(path: shape.text.path, range: arguments[0].value.range, lines: shape.facts.lines)
            ).isEmpty
        else { throw Refusal("only its author knows which fill was meant") }
        let edit: Edit = shape.text.replacing(callee.range.end - "background".count..<callee.range.end, with: "fill")
        return fix(edit, "fill the shape with the color behind it", risk: "the shape no longer hides that color")
    }

    func padding(_ finding: Finding) throws -> Fix {
        let image = try CodeSite(at: finding.location, in: draft)
        let sizing: Set<String> = ["resizable", "interpolation", "antialiased", "scaledToFit", "aspectRatio", "frame"]
        guard image.calledName == "Image", image.member.resultType == "View",
            let whole = Array(sequence(first: image) { $0.calling(sizing) }).last
        else { throw Refusal("a margin changes the layout; pad the code, and put white behind it") }
        return fix(
            whole.appending(["padding()", "background(Color.white)"]), "give the code a white margin",
            risk: "the margin takes room")
    }

    /// Repeats the presenter's `preferredColorScheme` on the content of a sheet or a second window.
    func passingScheme(_ finding: Finding) throws -> Fix {
        let unknown = Refusal("only its author knows where the scheme should come from")
        let site: CodeSite
        do { site = try CodeSite(endingAt: finding.location, in: draft) } catch { throw unknown }
        let schemes: [Expression] = Node.statement(site.member).descendants.compactMap(\.expression?.call)
            .filter { $0.callee.member?.name == "preferredColorScheme" }.compactMap(\.arguments.first?.value)
        guard ["sheet", "WindowGroup", "Window", "Settings", "MenuBarExtra"].contains(site.calledName),
            schemes.count == 1, site.locals.isDisjoint(with: schemes[0].names),
            let closure = site.expression.call?.arguments.last(where: { $0.isTrailing || $0.label == "content" }),
            case .closure(let function) = closure.value.kind, function.body?.count == 1,
            let content = function.body?.first?.expression, content.call != nil
        else { throw unknown }
        let edit: Edit = try CodeSite(at: Location(path: site.text.path, range: content.range), in: draft)
            .appending(["preferredColorScheme(\(site.text[schemes[0].range]))"])
        return fix(edit, "give the content the same preferredColorScheme", risk: "it no longer follows the system")
    }

    private func fix(_ edit: Edit, _ description: String, risk: String) -> Fix {
        var fix = Fix([edit], description, risk: risk)
        fix.changesLight = true
        return fix
    }
}
