//! A coroutine as its author sees it: its lines, what is alive across them, and what it awaits.

use coroscope::Order;
use coroscope::frame::{Allocation, Chains, Field, Frame, Report, Role};
use coroscope::report::{Need, SuspendKind};
use serde::{Deserialize, Serialize};

/// More columns of bars than this would crowd out the code. The smallest fields then have none.
const MOST_LANES: usize = 14;
const MOST_BRANCHES: usize = 200;

#[derive(Debug, Serialize, Deserialize)]
pub struct Annotated {
    /// Its fields are in the order of [`crate::protocol::FrameView`]'s.
    pub frame: Frame,
    /// The lines of the source that it takes.
    pub first_line: u32,
    pub last_line: u32,
    /// Indices of fields, largest first.
    pub ranking: Vec<usize>,
    /// The lives in one lane do not meet.
    pub lanes: Vec<Vec<Life>>,
    pub marks: Vec<Mark>,
    /// Without the root. Empty if it starts nothing that is defined here.
    pub tree: Vec<TreeLine>,
    pub chain_bytes: u64,
    /// Whether recursion or another file may add to those.
    pub chain_is_open: bool,
}

/// The lines across which a field is kept.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Life {
    pub field: usize,
    pub first: u32,
    pub last: u32,
    /// After this line the code does not need it, and it is only in scope.
    pub last_needed: u32,
}

/// A suspend beside its line.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub suspend: usize,
    pub line: u32,
    pub live_bytes: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TreeLine {
    pub symbol: String,
    pub title: String,
    pub size: u64,
    pub depth: usize,
    pub allocation: Option<Allocation>,
    pub is_heaviest: bool,
}

impl Annotated {
    /// `None` without debug info. `last_line` is the last that any of its code comes from.
    pub fn new(report: &Report, frame: &Frame, last_line: u32) -> Option<Self> {
        let first_line = frame.source.as_ref()?.line;
        let last_line = last_line.max(first_line);
        let mut marks = Vec::new();
        for (index, suspend) in frame.suspends.iter().enumerate() {
            let line = if suspend.kind == SuspendKind::Final { last_line } else { suspend.source.as_ref()?.line };
            marks.push(Mark { suspend: index, line, live_bytes: live_bytes(frame, suspend.number) });
        }

        let mut ranking: Vec<usize> = (0..frame.fields.len()).collect();
        ranking.order_by_key(|&index| (frame.fields[index].is_routine(), std::cmp::Reverse(frame.fields[index].size)));
        let mut lanes = Vec::new();
        for &index in &ranking {
            let field = &frame.fields[index];
            if !field.is_routine()
                && field.role != Role::Promise
                && let Some(life) = life(index, field, &marks)
            {
                add_to_lanes(&mut lanes, life);
            }
        }

        let chains = Chains::new(report);
        let chain = chains.of(frame)?;
        let mut tree = Vec::new();
        for branch in chains.trees(&[frame]).into_iter().skip(1).take(MOST_BRANCHES) {
            tree.push(TreeLine {
                symbol: branch.frame.name.clone(),
                title: branch.frame.title.clone(),
                size: branch.frame.size,
                depth: branch.depth,
                allocation: branch.allocation,
                is_heaviest: branch.is_heaviest,
            });
        }
        Some(Self {
            frame: frame.clone(),
            first_line,
            last_line,
            ranking,
            lanes,
            marks,
            tree,
            chain_bytes: chain.bytes,
            chain_is_open: chain.is_open,
        })
    }
}

fn add_to_lanes(lanes: &mut Vec<Vec<Life>>, life: Life) {
    let has_room = |lane: &Vec<Life>| lane.iter().all(|other| other.last < life.first || life.last < other.first);
    match lanes.iter().position(has_room) {
        Some(index) => lanes[index].push(life),
        None if lanes.len() < MOST_LANES => lanes.push(vec![life]),
        None => {}
    }
}

fn life(index: usize, field: &Field, marks: &[Mark]) -> Option<Life> {
    let known = field.explanation.as_ref()?;
    let declared = field.source.as_ref()?.line;
    let used = known.reason.used_at.as_ref().map_or(declared, |place| place.line);
    let mut first = declared.min(used);
    let mut last = declared.max(used);
    for &suspend in field.live_at.iter().flatten() {
        first = first.min(marks[suspend as usize].line);
        last = last.max(marks[suspend as usize].line);
    }
    let is_idle = matches!(known.reason.need, Need::InScope | Need::Assumed);
    Some(Life { field: index, first, last, last_needed: if is_idle { used } else { last } })
}

/// The fields come by offset, and may overlap.
fn live_bytes(frame: &Frame, suspend: u32) -> u64 {
    let mut bytes = 0;
    let mut reached = 0;
    for field in &frame.fields {
        if field.is_live_at(suspend) {
            let end = field.offset + field.size;
            bytes += end.saturating_sub(field.offset.max(reached));
            reached = reached.max(end);
        }
    }
    bytes
}
