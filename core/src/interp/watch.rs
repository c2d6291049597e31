//! Follows coroutines from their start to their end, split or not: which frames are live, and who resumed whom.

use super::code::Role;
use super::memory::{Region, offset_of};
use super::trace::Site;
use super::{Finding, Flow, Machine, faults};
use crate::ir::GlobalId;
use crate::prelude::*;
use crate::report::{Abi, Event, EventKind};

/// How many of the latest events are kept, at least.
const REMEMBERED_EVENTS: usize = 256;

#[derive(Clone, Default)]
pub struct Watch {
    /// By address.
    pub frames: HashMap<u64, Watched>,
    /// Each with the function of its lane.
    pub events: Vec<(Event, GlobalId)>,
    pub event_count: u64,
    pub pauses_at_events: bool,
    /// The lane of the latest call, which a tail call would otherwise hide.
    pub caller: u32,
    lanes: u32,
}

#[derive(Clone, Copy)]
pub struct Watched {
    pub lane: u32,
    pub function: GlobalId,
    /// The call of its ramp, unless that was inlined.
    pub called: Site,
    pub began: Site,
    /// Where it last gave up control.
    pub stopped: Site,
    /// Kept only while its memory lasts, as in a pool.
    pub is_over: bool,
}

/// An activation's stay in a coroutine.
#[derive(Clone, Copy)]
pub struct Visit {
    frame: u64,
    function: GlobalId,
    role: Role,
}

impl Machine<'_> {
    pub(super) fn enter_split(&mut self, frame: u64, split: usize, role: Role) -> Flow {
        let shape = &self.program.splits[split].shape;
        if let Some(over) = self.watch.frames.get(&frame).filter(|watched| watched.is_over)
            && matches!(role, Role::Resume | Role::Destroy)
        {
            let message = if role == Role::Resume { faults::RESUMED_WHEN_FINISHED } else { faults::DESTROYED_TWICE };
            let error = Finding::misuse(message).at(self.caller_site()).with_label(over.began, "it began here");
            return Err(error.with_label(over.stopped, "it ended here").into());
        }
        self.begin_visit(frame, shape.function, role);
        if shape.is_switch() && matches!(role, Role::Ramp | Role::InlinedRamp) {
            // The store of the resume function is what showed the frame to us.
            self.memory.write(frame, 8)?;
        }
        Ok(())
    }

    /// Gives the coroutine's lane.
    pub(super) fn begin_visit(&mut self, frame: u64, function: GlobalId, role: Role) -> u32 {
        let is_new = matches!(role, Role::Ramp | Role::InlinedRamp);
        let lane = match self.watch.frames.get(&frame) {
            Some(watched) if !is_new => watched.lane,
            _ => self.add_frame(frame, function, role),
        };
        if is_new && let Some(split) = self.program.split_of(function) {
            self.memory.mark_unwritten(frame, self.program.splits[split].plan.size);
        }
        let (kind, by) = match role {
            Role::InlinedRamp => (EventKind::Start, self.top().lane),
            Role::Ramp if self.watch.caller == 0 => (EventKind::Start, self.top().lane),
            Role::Ramp => (EventKind::Start, self.watch.caller),
            Role::Resume => (EventKind::Resume, self.watch.caller),
            Role::Destroy => (EventKind::Destroy, self.watch.caller),
        };
        self.record(kind, lane, by, function);
        if role == Role::InlinedRamp {
            self.record(EventKind::Suspend, lane, by, function);
        } else {
            let top = self.top_mut();
            (top.lane, top.visit) = (lane, Some(Visit { frame, function, role }));
        }
        lane
    }

    fn add_frame(&mut self, frame: u64, function: GlobalId, role: Role) -> u32 {
        self.watch.lanes = self.watch.lanes.checked_add(1).unwrap_or(1);
        let lane = self.watch.lanes;
        let began = self.site();
        let called = if role == Role::Ramp { self.caller_site() } else { Site::default() };
        let holder = self.memory.allocation_mut(frame).filter(|it| it.region == Region::Heap && it.owner.is_none());
        if let Some(holder) = holder {
            (holder.owner, holder.frame_offset) = (Some(function), offset_of(frame) as u32);
        }
        // Frames on the stack or inside others go without a `free` of their own.
        if self.watch.frames.len() == self.watch.frames.capacity() {
            self.watch.frames.retain(|&frame, _| self.memory.is_live(frame));
            self.watch.frames.reserve(self.watch.frames.len());
        }
        self.watch
            .frames
            .insert(frame, Watched { lane, function, called, began, stopped: Site::default(), is_over: false });
        lane
    }

    /// The results of the activation are in `passing`.
    pub(super) fn end_visit(&mut self, Visit { frame, function, role }: Visit, has_ended: bool) {
        let lane = self.top().lane;
        let site = self.site();
        let is_over = has_ended || role == Role::Destroy || self.returns_no_continuation(function, role);
        let watched = self.watch.frames.get_mut(&frame).filter(|watched| watched.lane == lane);
        let is_over = watched.is_none_or(|watched| {
            (watched.is_over, watched.stopped) = (watched.is_over || is_over, site);
            watched.is_over
        });
        let to = self.stack.iter().rev().nth(1).map_or(0, |caller| caller.lane);
        self.record(if is_over { EventKind::End } else { EventKind::Suspend }, lane, to, function);
    }

    fn returns_no_continuation(&self, function: GlobalId, role: Role) -> bool {
        let returns_something = || !self.passing.is_empty() && self.top().call_site().is_none();
        let abi = || self.program.split_of(function).map(|index| self.program.splits[index].shape.abi());
        role == Role::Resume && returns_something() && self.passing[0] == 0 && abi() == Some(Abi::Retcon)
    }

    fn record(&mut self, kind: EventKind, lane: u32, other: u32, function: GlobalId) {
        let step = self.steps;
        let span = self.site().span;
        let watch = &mut self.watch;
        if watch.events.len() == 2 * REMEMBERED_EVENTS {
            watch.events.drain(..REMEMBERED_EVENTS);
        }
        watch.events.push((Event { step, kind, lane, other, span }, function));
        watch.event_count += 1;
        if watch.pauses_at_events {
            self.pause_at = step;
        }
    }

    /// A coroutine frees its own frame, but if it is being destroyed, the place to name is the call that asked for that.
    pub(super) fn site_of_destroying(&self) -> Option<Site> {
        let depth = self.stack.iter().rposition(|activation| activation.visit.is_some())?;
        let is_destroyed = self.stack[depth].visit?.role == Role::Destroy;
        if is_destroyed { Some(self.stack[depth.checked_sub(1)?].site()) } else { None }
    }

    /// The frames of the coroutines that have not ended, oldest first.
    pub(super) fn live_frames(&self) -> Vec<(u64, Watched)> {
        let live = self.watch.frames.iter().filter(|&(&frame, watched)| !watched.is_over && self.memory.is_live(frame));
        let mut order: Vec<(u64, u64)> = live.map(|(&frame, watched)| (watched.lane.into(), frame)).collect();
        order.order();
        order.into_iter().map(|(_, frame)| (frame, self.watch.frames[&frame])).collect()
    }
}
