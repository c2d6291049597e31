//! The memory that a coroutine holds together with those that it waits for.

use super::{Allocation, Await, Frame, Report, Role};
use crate::prelude::*;

/// The heaviest chain of awaits from each coroutine of a report.
pub struct Chains<'a> {
    frames: HashMap<&'a str, &'a Frame>,
    chains: HashMap<&'a str, Chain>,
}

/// A coroutine, the one that it awaits, the one that this awaits, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Of all its frames. One that lies inside another counts once.
    pub bytes: u64,
    /// The index of the first await on it.
    pub through: Option<usize>,
    /// Whether more is possible, through recursion or a callee that the report lacks.
    pub is_open: bool,
}

impl<'a> Chains<'a> {
    /// Takes time in proportion to the number of awaits.
    pub fn new(report: &'a Report) -> Self {
        let frames = report.coroutines.iter().map(|frame| (frame.name.as_str(), frame)).collect();
        let mut chains = Self { frames, chains: HashMap::default() };
        let mut entered = HashSet::default();
        let mut pending: Vec<&Frame> = report.coroutines.iter().rev().collect();
        while let Some(&frame) = pending.last() {
            if entered.insert(frame.name.as_str()) {
                let callees = frame.awaits.iter().filter_map(|call| chains.callee(call));
                pending.extend(callees.filter(|callee| !entered.contains(callee.name.as_str())));
            } else {
                let chain = chains.heaviest(frame);
                chains.chains.entry(&frame.name).or_insert(chain);
                pending.pop();
            }
        }
        chains
    }

    /// The frame that an await starts, if the report has it.
    pub fn callee(&self, call: &Await) -> Option<&'a Frame> {
        self.frames.get(call.symbol.as_deref()?).copied()
    }

    /// `None` for a frame of another report.
    pub fn of(&self, frame: &Frame) -> Option<Chain> {
        self.chains.get(frame.name.as_str()).copied()
    }

    /// Only a callee that leads back here has no chain yet.
    fn heaviest(&self, frame: &Frame) -> Chain {
        let own = frame.total_size();
        let holds_frames = frame.fields.iter().any(|field| field.role == Role::AwaitedFrame);
        let mut heaviest = Chain { bytes: own, through: None, is_open: false };
        for (index, call) in frame.awaits.iter().enumerate() {
            let Some((callee, chain)) = self.callee(call).and_then(|callee| Some((callee, self.of(callee)?))) else {
                heaviest.is_open = true;
                continue;
            };
            let is_inside = match call.allocation {
                Allocation::Elided => holds_frames,
                other => other == Allocation::Inline,
            };
            let inside = if is_inside { callee.total_size() } else { 0 };
            let bytes = own.saturating_add(chain.bytes - inside);
            heaviest.is_open |= chain.is_open;
            if bytes > heaviest.bytes || heaviest.through.is_none() {
                heaviest.bytes = bytes;
                heaviest.through = Some(index);
            }
        }
        heaviest
    }
}
