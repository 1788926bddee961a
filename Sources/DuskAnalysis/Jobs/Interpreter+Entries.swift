import DuskModel

/// Starts code that nothing is seen to use.
extension Interpreter {
    /// Creates a view or controller with nothing known about its creator.
    func create(_ type: AppType) {
        let instance: Instance = makeInstance(of: types.resolve(type), at: type.location, .standalone)
        initializeStandalone(instance)
        if instance.type.isSwiftUIView { stage.components.append(Value(.object(instance))) }
    }

    /// Runs a member with nothing known about its receiver or arguments.
    func runUnprompted(_ member: Member) {
        let owner: ResolvedType? = member.owner.map(types.resolve)
        var unknown: Unknown = Unknown(id: member.site.id)
        unknown.type = owner
        var receiver: Atom? = owner.map { member.isTypeLevel ? .type($0) : .unknown(unknown) }
        if let owner, !member.isTypeLevel {
            if owner.isView {
                receiver = .object(makeInstance(of: owner, at: member.location, .borrowed))
            } else if owner.declared?.kind == .classType || owner.declared?.kind == .structType {
                receiver = .object(makeInstance(of: owner, at: member.location, .standalone))
            }
        }
        if owner?.isColor == true || owner?.isImage == true, member.isInitializer { return }
        let isStored: Bool = member.property.map { $0.getter == nil } ?? false
        let result: Value =
            isStored ? read(member, of: receiver, at: member.site) : invoke(member, on: receiver, nil, at: member.site)
        if let instance = receiver?.instance { observe(nil, by: member, of: instance) }
        if result.contains(where: \.isSwiftUIView) { stage.components.append(result) }
    }
}
