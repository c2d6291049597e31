// The stored properties and cases of the standard types, as far as SIL can see them.
typealias Void = ()
enum Never {}
enum Optional<Wrapped> { case none, some(Wrapped) }
enum Result<Success, Failure> { case success(Success), failure(Failure) }
struct Bool { var _value: Builtin.Int1 }
struct Int { var _value: Builtin.Int64 }
struct Int8 { var _value: Builtin.Int8 }
struct Int16 { var _value: Builtin.Int16 }
struct Int32 { var _value: Builtin.Int32 }
struct Int64 { var _value: Builtin.Int64 }
struct UInt { var _value: Builtin.Int64 }
struct UInt8 { var _value: Builtin.Int8 }
struct UInt16 { var _value: Builtin.Int16 }
struct UInt32 { var _value: Builtin.Int32 }
struct UInt64 { var _value: Builtin.Int64 }
struct Float { var _value: Builtin.FPIEEE32 }
struct Double { var _value: Builtin.FPIEEE64 }
struct UnsafePointer<Pointee> { var _rawValue: Builtin.RawPointer }
struct UnsafeMutablePointer<Pointee> { var _rawValue: Builtin.RawPointer }
struct UnsafeRawPointer { var _rawValue: Builtin.RawPointer }
struct UnsafeMutableRawPointer { var _rawValue: Builtin.RawPointer }
struct OpaquePointer { var _rawValue: Builtin.RawPointer }
struct Range<Bound> { var lowerBound: Bound; var upperBound: Bound }
struct ClosedRange<Bound> { var lowerBound: Bound; var upperBound: Bound }
struct Unmanaged<Instance> { var _value: @sil_unmanaged Instance }
struct UnsafeContinuation<T, E> { var context: Builtin.RawUnsafeContinuation }
struct UnownedSerialExecutor { var executor: Builtin.Executor }
struct UnownedJob { var context: Builtin.Job }
