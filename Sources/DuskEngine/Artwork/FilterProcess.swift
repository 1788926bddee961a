import DuskModel
import Foundation

/// A program that turns its standard input into its standard output, run with no shell and within a time limit.
struct FilterProcess {
    let executable: URL
    let arguments: [String]
    let timeLimit: TimeInterval

    /// What a failure says that it could not do.
    var purpose: String = "draw it"
    /// What it gets besides dusk's own variables.
    var environment: [String: String] = [:]

    private var name: String { executable.lastPathComponent }

    static func find(_ name: String, in searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? "") -> URL?
    {
        searchPath.split(separator: ":").map { String($0).child(name) }.first { access($0, X_OK) == 0 }
            .map { URL(fileURLWithPath: $0, isDirectory: false) }
    }

    func output(for bytes: [UInt8]) throws(ReadFailure) -> [UInt8] {
        do {
            return try withScratchFile { input in
                try input.write(contentsOf: bytes)
                try input.seek(toOffset: 0)
                return try withScratchFile { output in
                    try withScratchFile { errors in try run(input: input, output: output, errors: errors) }
                    try output.seek(toOffset: 0)
                    return Array(try output.readToEnd() ?? Data())
                }
            }
        } catch let failure as ReadFailure {
            throw failure
        } catch {
            throw ReadFailure(cause: "\(name) could not be run on it: \(error.localizedDescription)")
        }
    }

    private func run(input: FileHandle, output: FileHandle, errors: FileHandle) throws {
        let status: Int32 = try wait(for: try spawn(streams: [input, output, errors]))
        if status == 0 { return }
        try errors.seek(toOffset: 0)
        let text = String(decoding: try errors.read(upToCount: 512) ?? Data(), as: UTF8.self)
        let message: Substring = text.split(separator: "\n").first ?? "it stopped without a message"
        throw ReadFailure(cause: "\(name) could not \(purpose): \(message)")
    }

    /// On Linux, Foundation's `Process` leaks descriptors, which an app with hundreds of vector images would use up.
    private func spawn(streams: [FileHandle]) throws(ReadFailure) -> pid_t {
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t? = nil
        #else
            var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (number, stream) in streams.enumerated() {
            posix_spawn_file_actions_adddup2(&actions, stream.fileDescriptor, Int32(number))
        }
        let words: [UnsafeMutablePointer<CChar>?] = ([executable.path] + arguments).map { strdup($0) }
        let variables: [UnsafeMutablePointer<CChar>?] = ProcessInfo.processInfo.environment.merging(environment) { $1 }
            .map {
                strdup("\($0)=\($1)")
            }
        defer { for text in words + variables { free(text) } }
        var child: pid_t = 0
        let code: Int32 = posix_spawn(&child, executable.path, &actions, nil, words + [nil], variables + [nil])
        guard code == 0 else { throw ReadFailure(cause: "\(name) could not start: \(String(cString: strerror(code)))") }
        return child
    }

    /// The status that `waitpid` gives, which is zero for success.
    private func wait(for child: pid_t) throws(ReadFailure) -> Int32 {
        let deadline: DispatchTime = .now() + timeLimit
        var status: Int32 = 0
        while waitpid(child, &status, WNOHANG) == 0 {
            guard DispatchTime.now() < deadline else {
                kill(child, SIGKILL)
                waitpid(child, &status, 0)
                throw ReadFailure(cause: "\(name) did not finish in \(String(format: "%g", timeLimit)) seconds")
            }
            Thread.sleep(forTimeInterval: 0.0005)
        }
        return status
    }

    /// A nameless file cannot fill up and block, as a pipe can.
    private func withScratchFile<Value>(_ body: (FileHandle) throws -> Value) throws -> Value {
        guard let file = tmpfile() else { throw ReadFailure(cause: "no temporary file could be made for \(name)") }
        defer { fclose(file) }
        return try body(FileHandle(fileDescriptor: fileno(file), closeOnDealloc: false))
    }
}
