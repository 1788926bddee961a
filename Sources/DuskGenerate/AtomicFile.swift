import DuskModel
import Foundation

/// Writes a file whole or not at all: a temporary file beside it is renamed over it.
///
/// A rename would lose hard links, extended attributes and another owner. Such a file is written in place, while its
/// old and new bytes lie beside it, so that `recover` can undo a write that was cut short.
package enum AtomicFile {
    /// Why a file was not written.
    package struct Failure: Error, Hashable {
        package let path: String
        package let cause: String
    }

    /// Makes missing folders and keeps the file's permissions. A read-only file and a symbolic link are refused.
    package static func write(_ bytes: [UInt8], to path: String) throws(Failure) {
        let mode: mode_t? = try permissions(at: path)
        try makeFolder(folder(of: path))
        try locking(folderOf: path) { () throws(Failure) in
            try undoInterruptedWrite(of: path)
            let (new, old) = sidecars(of: path)
            try create(new, holding: bytes, mode: mode, for: path)
            guard mode != nil, !isReplaceable(path, by: new) else {
                defer { unlink(new) }
                guard rename(new, path) == 0 else { throw lastFailure(at: path) }
                return
            }
            do throws(Failure) {
                guard let original = contents(of: path) else { throw lastFailure(at: path) }
                try create(old + "~", holding: original, mode: mode, for: path)
                guard rename(old + "~", old) == 0 else { throw lastFailure(at: path) }
                try overwrite(path, with: bytes)
            } catch {
                try undoInterruptedWrite(of: path)
                throw error
            }
            unlink(old)
            unlink(new)
        }
    }

    /// Whether a name is that of a temporary file, which only an interrupted write leaves behind.
    package static func isTemporary(_ name: String) -> Bool { name.hasPrefix(".dusk-") && name.hasSuffix(".new") }

    /// Removes a temporary file, and restores the file beside it if that is half written.
    package static func recover(from temporary: String) throws(Failure) {
        let folder: String = folder(of: temporary)
        try locking(folderOf: temporary) { () throws(Failure) in
            let names: [String]
            do {
                names = try FileManager.default.contentsOfDirectory(atPath: folder)
            } catch {
                throw Failure(path: folder, cause: error.localizedDescription)
            }
            for path in names.map(folder.child) where sidecars(of: path).new == temporary {
                try undoInterruptedWrite(of: path)
            }
            let stem: String = temporary.withoutExtension
            for suffix in [".old~", ".old", ".new"] { unlink(stem + suffix) }
        }
    }

    /// Their names depend only on the file's, so that the next write meets them.
    package static func sidecars(of path: String) -> (new: String, old: String) {
        let stem: String = folder(of: path).child(".dusk-" + String(HashKey(lasting: path.fileName).bits, radix: 16))
        return (stem + ".new", stem + ".old")
    }

    /// A file that is no mixture of the two versions has been saved since, and stays as it is.
    private static func undoInterruptedWrite(of path: String) throws(Failure) {
        let names = sidecars(of: path)
        if let old = contents(of: names.old), let new = contents(of: names.new), let now = contents(of: path),
            now != new
        {
            let written: Int = zip(now, new).prefix { $0 == $1 }.count
            if now.count >= old.count, now.dropFirst(written) == old.dropFirst(written) {
                try overwrite(path, with: old)
            }
        }
        for name in [names.old + "~", names.old, names.new] { unlink(name) }
    }

    private static func isReplaceable(_ path: String, by temporary: String) -> Bool {
        let keys: [FileAttributeKey] = [.referenceCount, .ownerAccountID, .groupOwnerAccountID]
        do {
            let (old, new) = try (
                FileManager.default.attributesOfItem(atPath: path),
                FileManager.default.attributesOfItem(atPath: temporary)
            )
            let extended = FileAttributeKey("NSFileExtendedAttributes")
            return keys.allSatisfy { old[$0] as? Int == new[$0] as? Int }
                && old[extended] as? [String: Data] == new[extended] as? [String: Data]
        } catch {
            return false
        }
    }

    /// Two runs would share their temporary files. A file system without locks does without.
    private static func locking(folderOf path: String, _ work: () throws(Failure) -> Void) throws(Failure) {
        let descriptor: Int32 = open(folder(of: path), O_RDONLY | O_CLOEXEC)
        _ = flock(descriptor, LOCK_EX)
        defer { close(descriptor) }
        try work()
    }

    private static func contents(of path: String) -> [UInt8]? {
        FileManager.default.contents(atPath: path).map(Array.init)
    }

    private static func create(_ temporary: String, holding bytes: [UInt8], mode: mode_t?, for path: String)
        throws(Failure)
    {
        let descriptor: Int32 = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode ?? 0o666)
        guard descriptor >= 0 else { throw lastFailure(at: path) }
        defer { close(descriptor) }
        guard fill(descriptor, with: bytes), mode.map({ fchmod(descriptor, $0) == 0 }) ?? true else {
            let failure: Failure = lastFailure(at: path)
            unlink(temporary)
            throw failure
        }
    }

    private static func overwrite(_ path: String, with bytes: [UInt8]) throws(Failure) {
        let descriptor: Int32 = open(path, O_WRONLY | O_NOFOLLOW | O_CLOEXEC)
        guard descriptor >= 0 else { throw lastFailure(at: path) }
        defer { close(descriptor) }
        guard fill(descriptor, with: bytes) else { throw lastFailure(at: path) }
    }

    private static func fill(_ descriptor: Int32, with bytes: [UInt8]) -> Bool {
        var rest: ArraySlice<UInt8> = bytes[...]
        while !rest.isEmpty {
            let count: Int = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { return false }
            rest = rest.dropFirst(max(count, 0))
        }
        return ftruncate(descriptor, off_t(bytes.count)) == 0 && fsync(descriptor) == 0
    }

    /// The permissions of the file that a write would replace, or nil for none. It fails where the write would refuse.
    @discardableResult
    package static func permissions(at path: String) throws(Failure) -> mode_t? {
        var status: stat = stat()
        guard lstat(path, &status) == 0 else {
            if errno == ENOENT { return nil }
            throw lastFailure(at: path)
        }
        guard status.st_mode & S_IFMT == S_IFREG else {
            throw Failure(
                path: path, cause: status.st_mode & S_IFMT == S_IFLNK ? "a symbolic link" : "not a regular file")
        }
        guard status.st_mode & 0o222 != 0, access(path, W_OK) == 0 else {
            throw Failure(path: path, cause: "read-only")
        }
        return status.st_mode & 0o7777
    }

    private static func makeFolder(_ path: String) throws(Failure) {
        guard access(path, F_OK) != 0 else { return }
        if folder(of: path) != path { try makeFolder(folder(of: path)) }
        guard mkdir(path, 0o777) == 0 || errno == EEXIST else { throw lastFailure(at: path) }
    }

    private static func folder(of path: String) -> String {
        let folder: String = NSString(string: path).deletingLastPathComponent
        return folder.isEmpty ? "." : folder
    }

    private static func lastFailure(at path: String) -> Failure {
        Failure(path: path, cause: String(cString: strerror(errno)).lowercased())
    }
}
