//! Puts what went wrong into words, with the history of the memory concerned.

use super::image::Function;
use super::memory::{Allocation, CONSTANTS, Life, Region, offset_of, start_of};
use super::trace::Site;
use super::{Finding, Flow, Machine, Stop};
use crate::ir::GlobalId;
use crate::prelude::*;
use crate::report::{demangle, display_name};

pub const RESUMED_WHEN_FINISHED: &str = "resuming a coroutine that has finished";
pub const DESTROYED_TWICE: &str = "destroying a coroutine that was already destroyed";

impl Machine<'_> {
    pub(super) fn name_of(&self, id: GlobalId) -> String {
        display_name(self.program.module, id)
    }

    pub(super) fn unknown_external(&self, id: GlobalId) -> Stop {
        let symbol = self.program.symbol(id);
        let spelled = demangle(symbol).map(|name| format!(" ({name})")).unwrap_or_default();
        let mut error = Finding::new(format!("unknown external `{symbol}`{spelled}"));
        error.source_message = Some(format!("unknown external `{}`", self.name_of(id)));
        error.with_help("the interpreter has no such function or variable: define it in the program").into()
    }

    /// A finished coroutine's resume function is null, and its frame is the first argument.
    pub(super) fn bad_callee(&self, address: u64) -> Stop {
        let frame = self.passing.first().and_then(|frame| self.watch.frames.get(frame));
        Stop::from(match (address, frame) {
            (0, Some(frame)) => Finding::new(RESUMED_WHEN_FINISHED)
                .with_label(frame.began, "it began here")
                .with_label(frame.stopped, "it finished here"),
            (0, None) => Finding::new("call through a null pointer"),
            _ => Finding::new(format!("call through {address:#x}, which is not the address of a function")),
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
            _ if start_of(address) == 0 => Finding::new(format!("{access} through a null pointer")),
            _ if start_of(address) == CONSTANTS && is_write => Finding::new(format!("{access} to a constant")),
            Some(found) if found.region == Region::Static => {
                Finding::new(format!("{access} outside any global variable"))
            }
            Some(found) if matches!(found.life, Life::Lost | Life::Freed) => self.dead_access(&access, address, found),
            Some(found) => {
                let (offset, size) = (offset_of(address), found.size.into());
                Finding::new(format!("{access} at offset {offset} of an allocation of {size} byte{}", plural(size)))
                    .with_label(found.made, "allocated here")
            }
            None => {
                Finding::new(format!("{access} at {address:#x}, which is in no allocation, or in one freed long ago"))
            }
        })
    }

    fn dead_access(&self, access: &str, address: u64, found: &Allocation) -> Finding {
        let owner = found.owner.map(|owner| self.source_name_of(owner)).unwrap_or_default();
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
        Finding::new(message).with_label(found.made, "allocated here").with_label(found.ended, ending)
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
            Some(found) if found.life == Life::Freed => Finding::new("freeing memory that was already freed")
                .with_label(found.made, "allocated here")
                .with_label(found.ended, "freed here"),
            Some(found) if offset_of(address) != 0 => {
                Finding::new("freeing an address inside an allocation").with_label(found.made, "allocated here")
            }
            Some(found) => {
                let mut site = self.site();
                if found.owner.is_some() {
                    site = self.site_of_destroying().unwrap_or(site);
                    self.watch.frames.remove(&(address + u64::from(found.frame_offset)));
                }
                self.memory.release(address, site);
                return Ok(());
            }
            None => Finding::new("freeing memory that is not on the heap, or was freed long ago"),
        };
        Err(error.into())
    }

    /// The frames that have a heap allocation to themselves and were never destroyed, oldest first.
    pub(super) fn leaks(&self) -> Vec<Finding> {
        let mut counts: IndexMap<Leak, u64> = IndexMap::default();
        for (frame, watched) in self.live_frames() {
            let Some(holder) = self.memory.allocation(frame) else { continue };
            if holder.region == Region::Heap && u64::from(holder.frame_offset) == offset_of(frame) {
                let leak = Leak {
                    function: watched.function,
                    called: watched.called,
                    made: holder.made,
                    stopped: watched.stopped,
                };
                *counts.entry(leak).or_default() += 1;
            }
        }
        counts.into_iter().map(|(leak, count)| self.describe_leak(&leak, count)).collect()
    }

    fn describe_leak(&self, leak: &Leak, count: u64) -> Finding {
        let name = self.name_of(leak.function);
        let message = match count {
            1 => format!("the frame of `{name}` was leaked: it was never destroyed"),
            _ => format!("{count} frames of `{name}` were leaked: they were never destroyed"),
        };
        let finding = Finding::new(message).at(leak.made).with_label(leak.called, "it was called here");
        finding.with_label(leak.stopped, "it last stopped here")
    }
}

/// The history that leaked frames must share to be reported together.
#[derive(PartialEq, Eq, Hash)]
struct Leak {
    function: GlobalId,
    called: Site,
    made: Site,
    stopped: Site,
}

fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}
