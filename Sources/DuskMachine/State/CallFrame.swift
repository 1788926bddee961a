import DuskIndex
import DuskModel

/// One running function or closure.
package final class CallFrame {
    package let file: SourceFile
    package let owner: AppType?
    package let member: Member?
    /// `self`. An initializer of a color or an enum assigns it.
    package let receiver: Variable?
    /// What held when it was called.
    package let entry: Circumstance
    @exclusivity(unchecked) var returned: Value = Value()
    /// True once every path through the current block has left it.
    @exclusivity(unchecked) var hasExited: Bool = false

    init(file: SourceFile, owner: AppType?, member: Member?, receiver: Variable?, entry: Circumstance) {
        self.file = file
        self.owner = owner
        self.member = member
        self.receiver = receiver
        self.entry = entry
    }
}
