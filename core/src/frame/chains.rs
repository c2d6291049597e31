//! The memory that a coroutine holds together with those that it waits for.

use super::{Allocation, Await, Frame, Report, Role};
use crate::prelude::*;
use crate::report::SourcePlace;

/// The heaviest chain of awaits from each coroutine of a report.
pub struct Chains<'a> {
    /// Functions that are local to their units may share a symbol.
    frames: HashMap<&'a str, Vec<&'a Frame>>,
    chains: HashMap<Identity<'a>, Chain>,
}

type Identity<'a> = (&'a str, Option<&'a SourcePlace>);

pub(super) fn identity(frame: &Frame) -> Identity<'_> {
    (&frame.name, frame.source.as_ref())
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
        let mut chains = Self { frames: HashMap::default(), chains: HashMap::default() };
        for frame in &report.coroutines {
            chains.frames.entry(&frame.name).or_default().push(frame);
        }
        let mut entered = HashSet::default();
        let mut pending: Vec<&Frame> = report.coroutines.iter().rev().collect();
        while let Some(&frame) = pending.last() {
            if entered.insert(identity(frame)) {
                let callees = frame.awaits.iter().filter_map(|call| chains.callee(call));
                pending.extend(callees.filter(|callee| !entered.contains(&identity(callee))));
            } else {
                let chain = chains.heaviest(frame);
                chains.chains.entry(identity(frame)).or_insert(chain);
                pending.pop();
            }
        }
        chains
    }

    /// The frame that an await starts, if the report has it.
    pub fn callee(&self, call: &Await) -> Option<&'a Frame> {
        let namesakes = self.frames.get(call.symbol.as_deref()?)?;
        let file = call.source.as_ref().map(|place| &place.file);
        let is_beside = |frame: &&&Frame| frame.source.as_ref().map(|place| &place.file) == file;
        namesakes.iter().find(is_beside).or(namesakes.first()).copied()
    }

    /// The frame with a `name`, as a field's `holds` has it.
    pub fn named(&self, name: &str) -> Option<&'a Frame> {
        self.frames.get(name)?.first().copied()
    }

    /// `None` for a frame of another report.
    pub fn of(&self, frame: &Frame) -> Option<Chain> {
        let own = self.frames.get(frame.name.as_str())?.iter().find(|own| own.source == frame.source)?;
        self.chains.get(&identity(own)).copied()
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
