//! Frames that a compiler has already built, read from its own account of them.
//!
//! | Compiler | Its account | Read by |
//! |---|---|---|
//! | GCC | A struct `SYMBOL.Frame`, with a member for every local | `gcc` |
//! | clang | A struct `SYMBOL.coro_frame_ty` of IR types, and the locations of variables | `clang` |
//! | rustc | An enum `{async_fn_env#0}` or its kin, with a variant for each `.await` | `rust` |
//! | swiftc | A record `SYMBOLTu` with the context's size, and the locations of variables | `swift` |
//!
//! The account comes as IR metadata (`metadata`) or as DWARF (`crate::binary`). What it does not say is left out.

mod clang;
mod findings;
mod function;
mod gcc;
mod layout;
mod metadata;
mod rust;
mod swift;
mod symbols;

pub use findings::{Findings, Outcome};
pub use function::{Base, Function, Local, Location, Resume};
pub use metadata::read_module;
pub use rust::{is_future, poll_function_name};
pub use swift::record_owner;

use crate::debug::{Entry, TypeView};

/// The locals through which a C++ coroutine's functions reach its frame: clang's, and GCC's two.
pub const FRAME_VARIABLES: [&str; 3] = ["__coro_frame", "frame_ptr", "_Coro_frameptr"];

const GCC_SUFFIX: &str = ".Frame";
const CLANG_SUFFIX: &str = ".coro_frame_ty";
/// Up to clang 14, it names no coroutine.
const OLD_CLANG_NAME: &str = "__coro_frame_ty";

/// Whether a struct of this name is the frame of the C++ coroutine that it names.
pub fn is_cpp_frame(name: &str) -> bool {
    name.ends_with(GCC_SUFFIX) || name.ends_with(CLANG_SUFFIX)
}

/// The frame that one of the [`FRAME_VARIABLES`] is or points to.
pub fn frame_behind<'a, E: Entry<'a>>(ty: E) -> Option<E> {
    let mut ty = TypeView(ty).underlying();
    if ty.is_pointer() {
        ty = ty.base()?.underlying();
    }
    let name = ty.0.name()?;
    (is_cpp_frame(name) || name == OLD_CLANG_NAME).then_some(ty.0)
}
