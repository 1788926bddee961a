import DuskCLI
import Foundation

#if canImport(Glibc)
    // glibc grows and shrinks each thread's heap in small steps, and each is a system call.
    if let symbol = dlsym(dlopen(nil, RTLD_LAZY), "mallopt") {
        let setOption = unsafeBitCast(symbol, to: (@convention(c) (Int32, Int32) -> Int32).self)
        let (topPad, mmapThreshold): (Int32, Int32) = (-2, -3)
        _ = (setOption(topPad, 16 << 20), setOption(mmapThreshold, 4 << 20))
    }
#endif

exit(Dusk.run(Array(CommandLine.arguments.dropFirst()), in: .live()).rawValue)
