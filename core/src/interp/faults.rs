//! Puts what went wrong into words, with the history of the memory concerned.

use super::image::Function;
use super::memory::{Allocation, CONSTANTS, Life, Region, offset_of, start_of};
use super::{Flow, Machine, Stop};
use crate::ir::GlobalId;
use crate::prelude::*;
use crate::report::{Diagnostic, Span, demangle};

pub const RESUMED_WHEN_FINISHED: &str = "resuming a coroutine that has finished";
pub const DESTROYED_TWICE: &str = "destroying a coroutine that was already destroyed";

/// How many leaked frames are reported one by one.
const REPORTED_LEAKS: usize = 10;

fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Span::default(), message)
}

impl Machine<'_> {
    pub(super) fn name_of(&self, id: GlobalId) -> String {
        let symbol = self.program.symbol(id);
        demangle(symbol).unwrap_or_else(|| symbol.to_owned())
    }

    pub(super) fn unknown_external(&self, id: GlobalId) -> Stop {
        let symbol = self.program.symbol(id);
        let spelled = demangle(symbol).map(|name| format!(" ({name})")).unwrap_or_default();
        let error = error(format!("unknown external `{symbol}`{spelled}"));
        error.with_help("the interpreter has no such function or variable: define it in the module").into()
    }

    /// A finished coroutine's resume function is null, and its frame is the first argument.
    pub(super) fn bad_callee(&self, address: u64) -> Stop {
        let frame = self.passing.first().and_then(|frame| self.watch.frames.get(frame));
        Stop::from(match (address, frame) {
            (0, Some(frame)) => error(RESUMED_WHEN_FINISHED)
                .with_label(frame.began, "it began here")
                .with_label(frame.stopped, "it finished here"),
            (0, None) => error("call through a null pointer"),
            _ => error(format!("call through {address:#x}, which is not the address of a function")),
        })
    }

    pub(super) fn bad_access(&self, address: u64, size: u64, is_write: bool) -> Stop {
        let access = format!("{} of {size} byte{}", if is_write { "write" } else { "read" }, plural(size));
        if let Some(Function::Global(id)) = self.program.function_at(address)
            && self.program.globals[id].variable().is_some()
        {
            return self.unknown_external(id);
        }
        Stop::from(match self.memory.allocation(address) {
            _ if start_of(address) == 0 => error(format!("{access} through a null pointer")),
            _ if start_of(address) == CONSTANTS && is_write => error(format!("{access} to a constant")),
            Some(found) if found.region == Region::Static => error(format!("{access} outside any global variable")),
            Some(found) if matches!(found.life, Life::Lost | Life::Freed) => self.dead_access(&access, address, found),
            Some(found) => {
                let (offset, size) = (offset_of(address), found.size.into());
                error(format!("{access} at offset {offset} of an allocation of {size} byte{}", plural(size)))
                    .with_label(found.made, "allocated here")
            }
            None => error(format!("{access} at {address:#x}, which is in no allocation, or in one freed long ago")),
        })
    }

    fn dead_access(&self, access: &str, address: u64, found: &Allocation) -> Diagnostic {
        let owner = found.owner.map(|owner| self.name_of(owner)).unwrap_or_default();
        let (message, ending) = match (found.region, found.owner) {
            (Region::Heap, None) => (format!("{access} of memory that was freed"), "freed here"),
            (Region::Heap, Some(_)) if offset_of(address) == u64::from(found.frame_offset) + 8 => {
                (format!("{DESTROYED_TWICE}: the frame of `{owner}` was freed"), "freed here")
            }
            (Region::Heap, Some(_)) => (format!("{access} of the frame of `{owner}` after it was freed"), "freed here"),
            (_, Some(function)) if found.life == Life::Lost || self.is_split_part(function) => {
                (format!("{access} of a stack slot of `{owner}` that did not survive its suspend"), "lost here")
            }
            (_, Some(function)) if self.program.split_of(function).is_some() => {
                (format!("{access} of a local of `{owner}` after its frame was freed"), "the coroutine ended here")
            }
            _ => (format!("{access} of a stack slot of `{owner}` after it returned"), "it returned here"),
        };
        error(message).with_label(found.made, "allocated here").with_label(found.ended, ending)
    }

    /// Whether this is a ramp or a continuation, in a stage in which the coroutine is split.
    fn is_split_part(&self, function: GlobalId) -> bool {
        self.program.splits.iter().any(|split| {
            (split.shape.function == function || split.continuations.contains(&function))
                && split.continuations.first().is_some_and(|&first| self.program.globals.contains(first))
        })
    }

    pub(super) fn free(&mut self, address: u64) -> Flow {
        let found = self.memory.allocation(address).filter(|found| found.region == Region::Heap);
        let error = match found {
            _ if address == 0 => return Ok(()),
            Some(found) if found.life == Life::Freed => error("freeing memory that was already freed")
                .with_label(found.made, "allocated here")
                .with_label(found.ended, "freed here"),
            Some(found) if offset_of(address) != 0 => {
                error("freeing an address inside an allocation").with_label(found.made, "allocated here")
            }
            Some(found) => {
                if found.owner.is_some() {
                    self.watch.frames.remove(&(address + u64::from(found.frame_offset)));
                }
                self.memory.release(address, self.span());
                return Ok(());
            }
            None => error("freeing memory that is not on the heap, or was freed long ago"),
        };
        Err(error.into())
    }

    /// A warning for each frame that has a heap allocation to itself and was never destroyed.
    pub(super) fn leaks(&self) -> Vec<Diagnostic> {
        let mut leaked = self.live_frames().into_iter().filter_map(|(frame, watched)| {
            let holder = self.memory.allocation(frame)?;
            (holder.region == Region::Heap && u64::from(holder.frame_offset) == offset_of(frame))
                .then_some((holder, watched))
        });
        let describe = |(holder, watched): (&Allocation, super::watch::Watched)| {
            let message =
                format!("the frame of `{}` was leaked: it was never destroyed", self.name_of(watched.function));
            Diagnostic::warning(holder.made, message).with_label(watched.stopped, "it last stopped here")
        };
        let mut warnings: Vec<Diagnostic> = leaked.by_ref().take(REPORTED_LEAKS).map(describe).collect();
        if let (Some(last), more @ 1..) = (warnings.last_mut(), leaked.count() as u64) {
            last.help = Some(format!("{more} more frame{} leaked too", plural(more)));
        }
        warnings
    }
}

fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}
