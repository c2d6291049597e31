//! Where the operands of an intrinsic's call are in `InstData::args`, which starts with the callee.

pub mod coro_id {
    pub const ALIGN: usize = 1;
    pub const PROMISE: usize = 2;
    /// The function that it was written in, which `coro-early` fills in.
    pub const COROUTINE: usize = 3;
    /// Once it is split, the table of its continuations.
    pub const TABLE: usize = 4;
}

pub mod coro_id_async {
    pub const HEADER_SIZE: usize = 1;
    pub const ALIGN: usize = 2;
    /// The number of the parameter that is the context.
    pub const CONTEXT: usize = 3;
    pub const RECORD: usize = 4;
}

/// `coro.id.retcon` and `coro.id.retcon.once`.
pub mod coro_id_retcon {
    pub const CAPACITY: usize = 1;
    pub const ALIGN: usize = 2;
    pub const BUFFER: usize = 3;
    pub const PROTOTYPE: usize = 4;
    /// The function that releases follows it.
    pub const ALLOCATE: usize = 5;
    /// Optional.
    pub const TYPE_ID: usize = 7;
}

/// `coro.id.retcon.once.dynamic`.
pub mod coro_id_dynamic {
    pub const ALIGN: usize = 2;
    pub const RECORD: usize = 3;
    pub const POLICY: usize = 4;
    pub const BUFFER: usize = 5;
    pub const PROTOTYPE: usize = 6;
    /// The function that releases follows it.
    pub const ALLOCATE: usize = 7;
    /// Optional: a second pair of functions, for the buffers of callees. An optional type id comes last.
    pub const ALLOCATE_FRAME: usize = 9;
}

/// `coro.alloc`, `coro.begin` and `coro.free`.
pub mod coro_frame {
    pub const ID: usize = 1;
    /// `coro.alloc` has none.
    pub const MEMORY: usize = 2;
}

pub mod coro_suspend {
    pub const SAVE: usize = 1;
    pub const IS_FINAL: usize = 2;
}

pub mod coro_suspend_async {
    /// Which of the continuation's parameters is the context, and above the low byte which is `swiftself`.
    pub const PARAMETERS: usize = 1;
    pub const RESUME_FUNCTION: usize = 2;
    pub const PROJECTION: usize = 3;
    /// Its arguments follow it.
    pub const TAIL_CALLEE: usize = 4;
}

pub mod coro_await_suspend {
    pub const AWAITER: usize = 1;
    /// The function that calls `await_suspend`.
    pub const WRAPPER: usize = 3;
}

/// `coro.prepare.async` and `coro.prepare.retcon`.
pub mod coro_prepare {
    pub const COROUTINE: usize = 1;
}

pub mod coro_end {
    pub const IS_UNWINDING: usize = 2;
    /// Of `coro.end.async`, which need not have one. Its arguments follow it.
    pub const TAIL_CALLEE: usize = 3;
}

/// `coro.resume`, `coro.destroy`, `coro.done`, `coro.subfn.addr` and `coro.promise`.
pub mod coro_handle {
    pub const HANDLE: usize = 1;
    /// Of `coro.subfn.addr`: which continuation.
    pub const INDEX: usize = 2;
    /// Of `coro.promise`: whether it goes from the promise to the handle.
    pub const IS_FROM_PROMISE: usize = 3;
}

pub mod coro_alloca {
    pub const SIZE: usize = 1;
    pub const ALIGN: usize = 2;
}

/// `memcpy`, `memmove` and `memset`.
pub mod memory {
    pub const SOURCE: usize = 2;
    pub const LENGTH: usize = 3;
    pub const IS_VOLATILE: usize = 4;
}
