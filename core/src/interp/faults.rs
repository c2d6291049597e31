//! Puts what went wrong into words, with the history of the memory concerned.

use super::image::Function;
use super::memory::{Allocation, CONSTANTS, Life, Region, offset_of, start_of};
use super::trace::Site;
use super::{Finding, Flow, Machine, Stop};
use crate::debug::display_name;
use crate::debug::variables_by_location;
use crate::ir::{GlobalId, Inst, Op, Value};
use crate::names::demangle;
use crate::prelude::*;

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
            (0, Some(frame)) => Finding::misuse(RESUMED_WHEN_FINISHED)
                .with_label(frame.began, "it began here")
                .with_label(frame.stopped, "it finished here"),
            (0, None) => Finding::misuse("call through a null pointer"),
            _ => Finding::misuse(format!("call through {address:#x}, which is not the address of a function")),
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
            _ if start_of(address) == 0 => Finding::misuse(format!("{access} through a null pointer")),
            _ if start_of(address) == CONSTANTS && is_write => Finding::misuse(format!("{access} to a constant")),
            Some(found) if found.region == Region::Static => {
                Finding::misuse(format!("{access} outside any global variable"))
            }
            Some(found) if !found.is_usable() => self.dead_access(&access, address, found),
            Some(found) => {
                let offset = offset_of(address);
                let size = found.size.into();
                Finding::misuse(format!("{access} at offset {offset} of an allocation of {size} byte{}", plural(size)))
                    .with_label(found.made, "allocated here")
            }
            None => Finding::misuse(format!(
                "{access} at {address:#x}, which is in no allocation, or in one freed long ago"
            )),
        })
    }

    fn dead_access(&self, access: &str, address: u64, found: &Allocation) -> Finding {
        let owner = found.owner.map(|owner| self.source_name_of(owner)).unwrap_or_default();
        let message = match found.owner {
            Some(function) if found.region == Region::Stack => return self.dead_slot(access, function, found),
            None => format!("{access} of memory that was freed"),
            Some(_) if offset_of(address) == u64::from(found.frame_offset) + 8 => {
                format!("{DESTROYED_TWICE}: the frame of `{owner}` was freed")
            }
            Some(_) => format!("{access} of the frame of `{owner}` after it was freed"),
        };
        Finding::misuse(message).with_label(found.made, "allocated here").with_label(found.ended, "freed here")
    }

    fn dead_slot(&self, access: &str, function: GlobalId, slot: &Allocation) -> Finding {
        let (when, label) = match slot.life {
            Life::OutOfScope => ("after its lifetime ended", "its lifetime ended here"),
            _ if slot.life == Life::Lost || self.is_split_part(function) => {
                ("that did not survive its suspend", "lost here")
            }
            _ if self.program.split_of(function).is_some() => ("after its frame was freed", "the coroutine ended here"),
            _ => ("after the function returned", "it returned here"),
        };
        let owner = self.source_name_of(function);
        let mut finding = Finding::misuse(format!("{access} of a stack slot of `{owner}` {when}"));
        if let Some(what) = self.slot_in_source(function, slot) {
            finding.source_message = Some(format!("{access} of {what} in `{owner}` {when}"));
        }
        finding.with_label(slot.made, "allocated here").with_label(slot.ended, label)
    }

    /// `None` if the debug info says nothing of the function's variables.
    fn slot_in_source(&self, function: GlobalId, slot: &Allocation) -> Option<String> {
        let module = self.program.module;
        let unit = module.md_node(module.subprogram(function)?, "unit")?;
        if module.md_text(unit, "emissionKind") != Some("FullDebug") {
            return None;
        }
        let body = self.program.globals[function].body()?;
        let is_slot = |&inst: &Inst| matches!(body[inst].op, Op::Alloca { .. }) && body[inst].span == slot.made.span;
        let alloca = body.all_insts().find(is_slot)?;
        let variable = variables_by_location(module, body).remove(&Value::from(alloca));
        match variable.and_then(|variable| module.md_text(variable, "name")) {
            Some(name) => Some(format!("`{name}`")),
            None => Some("a temporary".to_owned()),
        }
    }

    /// Whether this is a ramp or a continuation, in a stage in which the coroutine is split.
    fn is_split_part(&self, function: GlobalId) -> bool {
        self.program.splits.iter().any(|split| {
            split.piece(function).is_some()
                && split.continuations.all().next().is_some_and(|first| self.program.globals.contains(first))
        })
    }

    pub(super) fn free(&mut self, address: u64) -> Flow {
        let found = self.memory.allocation(address).filter(|found| found.region == Region::Heap);
        let error = match found {
            _ if address == 0 => return Ok(()),
            Some(found) if found.life == Life::Freed => Finding::misuse("freeing memory that was already freed")
                .with_label(found.made, "allocated here")
                .with_label(found.ended, "freed here"),
            Some(found) if offset_of(address) != 0 => {
                Finding::misuse("freeing an address inside an allocation").with_label(found.made, "allocated here")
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
            None => Finding::misuse("freeing memory that is not on the heap, or was freed long ago"),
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
