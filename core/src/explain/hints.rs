//! What only a person can do about a frame. Nothing here is measured, so nothing promises a saving.

use crate::frame::{Allocation, Compiler, Field, Frame, Role};
use crate::prelude::*;
use crate::report::{Abi, Need, SourcePlace, Storage};

/// A buffer is worth pooling from this size on.
const SMALLEST_POOLED: u64 = 1024;
const SMALLEST_IDLE: u64 = 32;
/// Below this, allocators round to 16 bytes anyway.
const SMALLEST_CLASS: u64 = 128;

/// Something to think about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What it is about.
    pub source: Option<SourcePlace>,
    /// A sentence or two.
    pub message: String,
}

/// What a person might do about a frame that clang built, where no edit can be made for them.
pub fn hints(frame: &Frame) -> Vec<Hint> {
    if frame.compiler != Some(Compiler::Clang) {
        return Vec::new();
    }
    [pooling(frame), elision(frame), size_class(frame)].into_iter().flatten().collect()
}

/// The largest field that may be in the frame for no better reason than its scope, if it is worth an edit.
pub fn idle_field(frame: &Frame) -> Option<&Field> {
    if frame.abi != Abi::Switch {
        return None;
    }
    let is_idle = |field: &&Field| {
        let need = field.explanation.as_ref().map(|explanation| explanation.reason.need);
        matches!(field.role, Role::Variable | Role::Temporary)
            && matches!(need, Some(Need::AddressEscapes | Need::Destructor | Need::InScope | Need::Assumed))
    };
    frame.fields.iter().filter(is_idle).max_by_key(|field| field.size).filter(|field| field.size >= SMALLEST_IDLE)
}

fn pooling(frame: &Frame) -> Option<Hint> {
    let own = frame.fields.iter().filter(|field| matches!(field.role, Role::Variable | Role::Parameter));
    let field = own.max_by_key(|field| field.size).filter(|field| field.size >= SMALLEST_POOLED)?;
    let is_needed = field.explanation.as_ref()?.reason.need == Need::UsedLater && field.inlined_from.is_empty();
    let message = format!(
        "Every waiting call holds the {} bytes of `{}`. If many wait at once, take them from a pool only while they are needed.",
        field.size, field.label
    );
    is_needed.then(|| Hint { source: field.source.clone(), message })
}

fn elision(frame: &Frame) -> Option<Hint> {
    let call =
        frame.awaits.iter().find(|call| call.allocation == Allocation::Heap && call.why.contains("not elidable"))?;
    let message = format!(
        "Each call of {} allocates. Marking the task type [[clang::coro_await_elidable]] may put that frame inside this one, which then grows.",
        call.callee.as_ref()?
    );
    Some(Hint { source: call.source.clone(), message })
}

/// jemalloc, mimalloc and tcmalloc have about four classes between one power of two and the next.
fn size_class(frame: &Frame) -> Option<Hint> {
    if frame.size <= SMALLEST_CLASS || frame.storage != Storage::Heap || frame.is_estimate {
        return None;
    }
    let step = frame.size.next_power_of_two() / 8;
    let over = frame.size % step;
    let message = format!(
        "The frame is {over} bytes over {}, so an allocator with jemalloc's size classes gives it {}.",
        frame.size - over,
        frame.size - over + step
    );
    (1..=8).contains(&over).then(|| Hint { source: frame.source.clone(), message })
}
