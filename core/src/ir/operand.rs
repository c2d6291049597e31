//! Where the operands of an intrinsic's call are in `InstData::args`, which starts with the callee.

pub mod coro_id {
    pub const ALIGN: usize = 1;
    pub const PROMISE: usize = 2;
    /// The function that it was written in, which `coro-early` fills in.
    pub const COROUTINE: usize = 3;
    /// Once it is split, the table of its continuations.
    pub const TABLE: usize = 4;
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
    pub const RESUME_FUNCTION: usize = 2;
}

pub mod coro_end {
    pub const IS_UNWINDING: usize = 2;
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
}
