//! Which debug record of a variable is in force where: the latest one, if every path agrees on it.

use core::ops::Range;

use super::code::Code;
use crate::prelude::*;

/// Following every variable through every block is quadratic. Past this much work for each instruction, a record
/// holds only to the end of its block.
const WORK_PER_INST: usize = 256;

/// A record; with no claim, it only ends the previous one.
#[derive(Clone, Copy)]
pub struct Event {
    pub block: u32,
    pub position: u32,
    pub claim: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unvisited,
    Agreed(usize),
    Unknown,
}

impl From<Option<usize>> for State {
    fn from(claim: Option<usize>) -> Self {
        claim.map_or(Self::Unknown, Self::Agreed)
    }
}

pub struct Reaching<'a> {
    code: &'a Code,
    crosses_blocks: bool,
    /// At the start of each block.
    states: Vec<State>,
}

impl<'a> Reaching<'a> {
    pub fn new(code: &'a Code, variables: usize) -> Self {
        Self {
            code,
            crosses_blocks: variables.saturating_mul(code.blocks.len()) / WORK_PER_INST <= code.insts.len(),
            states: Vec::new(),
        }
    }

    /// The instructions over which each claim stands. `events` are in the order of their positions.
    pub fn extents(&mut self, events: &[Event]) -> Vec<(Range<u32>, usize)> {
        let mut extents: Vec<(Range<u32>, usize)> = Vec::new();
        let mut add = |insts: Range<u32>, state: State| match (extents.last_mut(), state) {
            (Some((last, previous)), State::Agreed(claim)) if last.end == insts.start && *previous == claim => {
                last.end = insts.end
            }
            (_, State::Agreed(claim)) if !insts.is_empty() => extents.push((insts, claim)),
            _ => {}
        };
        let mut walk = |block: u32, mut state: State| {
            let Range { mut start, end } = self.code.blocks[block as usize].insts;
            for event in within(events, block) {
                add(start..event.position, state);
                (start, state) = (event.position, event.claim.into());
            }
            add(start..end, state);
        };
        if self.crosses_blocks {
            propagate(self.code, events, &mut self.states);
            for (block, &state) in (0..).zip(&self.states) {
                walk(block, state);
            }
        } else {
            for events in events.chunk_by(|a, b| a.block == b.block) {
                walk(events[0].block, State::Unknown);
            }
        }
        extents
    }
}

fn within(events: &[Event], block: u32) -> &[Event] {
    &events[events.partition_point(|event| event.block < block)..events.partition_point(|event| event.block <= block)]
}

/// Each block's state changes at most twice.
fn propagate(code: &Code, events: &[Event], states: &mut Vec<State>) {
    states.clear();
    states.resize(code.blocks.len(), State::Unvisited);
    states[0] = State::Unknown;
    let mut changed = vec![0];
    while let Some(block) = changed.pop() {
        let leaving = within(events, block as u32).last().map_or(states[block], |event| event.claim.into());
        for successor in code.successors(block).iter().map(|successor| successor.index()) {
            let met = if states[successor] == State::Unvisited || states[successor] == leaving {
                leaving
            } else {
                State::Unknown
            };
            if core::mem::replace(&mut states[successor], met) != met {
                changed.push(successor);
            }
        }
    }
}
