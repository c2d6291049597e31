//! Where an awaited coroutine's frame is, and why, in words.

use super::Subject;
use super::awaits::{Fate, Obstacle, Start};
use crate::frame::{Allocation, Await};
use crate::prelude::*;

impl Subject<'_> {
    pub(super) fn describe_start(&self, start: &Start<'_>) -> Await {
        let (allocation, why) = match start.fate {
            Fate::InThisFrame => (Allocation::Elided, "its frame is a field of this one"),
            Fate::OnStack => (Allocation::Elided, "it is over before the next suspend, so its frame is on the stack"),
            Fate::NeverSuspends => (Allocation::Elided, "it never suspends, so its frame is on the stack"),
            Fate::PerhapsOnStack => {
                (Allocation::Unknown, "clang moves a call of it to the stack after splitting, and does not say which")
            }
            Fate::DefinedElsewhere => {
                (Allocation::Unknown, "it is defined in another file; if it is a coroutine, each call allocates")
            }
            Fate::Indirect => {
                (Allocation::Unknown, "it is called through a pointer; if it is a coroutine, each call allocates")
            }
            Fate::Wrapped => {
                (Allocation::Unknown, "it is an ordinary function that returns a task, and is not followed")
            }
            Fate::Heap(obstacle) => (Allocation::Heap, obstacle_words(obstacle)),
        };
        Await {
            source: start.place.clone(),
            callee: start.callee.map(|callee| self.coroutine_name(callee)),
            symbol: start.callee.map(str::to_owned),
            allocation,
            why: why.to_owned(),
        }
    }
}

fn obstacle_words(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::NotOptimised => "not optimised: no frame is elided at -O0 or under optnone",
        Obstacle::Recursive => "recursive: no frame could hold it",
        Obstacle::Cold => "cold: LLVM expects it in under 55% of runs, and each earlier co_await lowers that",
        Obstacle::NoInline => "not inlined: noinline or -fno-inline rules out elision",
        Obstacle::NotElidable => {
            "not inlined, and not elidable: that takes clang 20, a [[clang::coro_await_elidable]] type, and a direct call awaited at once"
        }
        Obstacle::MayOutlive => {
            "not elidable: that takes clang 20, a [[clang::coro_await_elidable]] type, and a direct call awaited at once"
        }
    }
}
