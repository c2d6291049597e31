//! What a frame holds while it waits at each suspend.

use serde::{Deserialize, Serialize};

use super::words::short_place;
use crate::frame::{Field, Frame};
use crate::prelude::*;
use crate::report::{Abi, SuspendKind};

/// A frame while it waits at one suspend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The suspend's.
    pub number: u32,
    /// "line 12"
    pub label: String,
    /// Those that some field keeps.
    pub bytes: u64,
}

/// With no state, every field counts.
pub fn is_present(field: &Field, state: Option<u32>) -> bool {
    field.live_at.is_none() || state.is_none_or(|number| field.is_live_at(number))
}

/// None, unless the input says when some field is kept.
pub fn states(frame: &Frame) -> Vec<State> {
    if frame.fields.iter().all(|field| field.live_at.is_none()) {
        return Vec::new();
    }
    let own_file = frame.source.as_ref().map(|place| &place.file);
    let mut states = Vec::new();
    for suspend in &frame.suspends {
        let label = match (suspend.kind, &suspend.source) {
            (SuspendKind::Initial, _) => "initial suspend".to_owned(),
            (SuspendKind::Final, _) => "final suspend".to_owned(),
            (SuspendKind::Hop, Some(place)) => format!("hop on line {}", place.line),
            (_, Some(place)) if Some(&place.file) == own_file => format!("line {}", place.line),
            (_, Some(place)) => short_place(Some(place)),
            (_, None) => format!("suspend {}", suspend.number),
        };
        states.push(State { number: suspend.number, label, bytes: kept_bytes(frame, suspend.number) });
    }
    states
}

/// The fields come by offset, and may overlap.
fn kept_bytes(frame: &Frame, suspend: u32) -> u64 {
    let mut bytes = 0;
    let mut reached = 0;
    for field in frame.fields.iter().filter(|field| is_present(field, Some(suspend))) {
        let end = field.offset.saturating_add(field.size);
        bytes += end.saturating_sub(field.offset.max(reached));
        reached = reached.max(end);
    }
    bytes
}

/// The state to show, in which the field at position `selected` must be present. A Rust future is a union of its
/// states, so it opens on the one that keeps most. Other frames open whole.
pub fn choose(frame: &Frame, wanted: Option<u32>, selected: Option<usize>) -> Option<u32> {
    if wanted.is_none() && frame.abi != Abi::Poll {
        return None;
    }
    let selected = selected.and_then(|index| frame.fields.get(index));
    let mut states = states(frame);
    states.retain(|state| selected.is_none_or(|field| is_present(field, Some(state.number))));
    if states.iter().any(|state| Some(state.number) == wanted) {
        return wanted;
    }
    let largest = states.iter().rev().max_by_key(|state| state.bytes);
    if frame.abi == Abi::Poll { largest.map(|state| state.number) } else { None }
}
