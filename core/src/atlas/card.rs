//! One frame, in words.

use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Atlas;
use super::states::{self, State};
use super::tree::{Colour, Content, Step};
use super::words::{bytes, counted, short_place};
use crate::frame::{Allocation, Compiler, Field, Frame, Role};
use crate::names::shortened;
use crate::prelude::*;
use crate::report::Storage;

const LONGEST_TYPE: usize = 60;

/// Frames that hold each other in a circle can only come from a damaged file.
const DEEPEST_BLAME: usize = 256;

/// All that is said of one frame. A place is `file:line`, and any text that the input does not give is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// Its position in the atlas.
    pub frame: usize,
    /// A name that fits a line.
    pub title: String,
    /// The whole name.
    pub display_name: String,
    /// With the file's whole path.
    pub place: String,
    /// What one activation costs.
    pub total_size: u64,
    /// What the fields lie in. Only an async context is larger.
    pub size: u64,
    /// Where it lives, its compiler and so on.
    pub facts: String,
    /// Why the real build's size may differ.
    pub estimate: Option<String>,
    /// The innermost field that takes most of it.
    pub blame: Option<Blame>,
    /// Largest saving first.
    pub advice: Vec<Tip>,
    /// Empty where the input does not say when a field is kept.
    pub states: Vec<State>,
    /// The one that is shown; `None` for all at once.
    pub state: Option<u32>,
    /// Those of the state first, largest first, with those that every frame has last.
    pub fields: Vec<Entry>,
    /// The coroutines that it starts, unless they are among its fields.
    pub calls: Vec<Call>,
}

/// A field on a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Its position in the frame.
    pub field: usize,
    /// From the frame's start.
    pub offset: u64,
    /// In bytes.
    pub size: u64,
    /// What kind of thing it is.
    pub colour: Colour,
    /// What it is.
    pub label: String,
    /// Shortened.
    pub source_type: String,
    /// Where it is declared.
    pub place: String,
    /// Why it is kept, or when.
    pub why: String,
    /// Whether the card's state has it.
    pub is_present: bool,
    /// The frames inside it.
    pub holds: Vec<Link>,
}

/// Leads to another frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// Its position in the atlas.
    pub frame: usize,
    /// A name that fits a line.
    pub title: String,
}

/// Where following the largest part leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blame {
    /// From the card's frame to the field.
    pub path: Vec<Step>,
    /// The innermost frame on the way, unless the field is the card's own.
    pub owner: Option<usize>,
    /// " in load() › parse()", or nothing.
    pub way: String,
    /// The field's.
    pub label: String,
    /// Its size, share and place.
    pub facts: String,
}

/// A piece of advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tip {
    /// In bytes.
    pub saves: u64,
    /// With code between backticks.
    pub message: String,
    /// What it concerns.
    pub place: String,
}

/// Starts another coroutine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// The callee's position, if the atlas has it.
    pub frame: Option<usize>,
    /// The callee's.
    pub title: String,
    /// Its size, where its frame is, and the call's place.
    pub facts: String,
    /// Why its frame is there.
    pub why: String,
}

impl Card {
    /// Those that its byte map uses.
    pub fn colours(&self) -> Vec<Colour> {
        let mut colours = Vec::new();
        for entry in self.fields.iter().filter(|entry| entry.is_present) {
            if !colours.contains(&entry.colour) {
                colours.push(entry.colour);
            }
        }
        colours
    }
}

impl Atlas<'_> {
    pub(super) fn card(&self, index: usize, state: Option<u32>) -> Card {
        let frame = self.frames[index];
        let states = states::states(frame);
        let mut fields = Vec::new();
        for at in (0..frame.fields.len()).filter(|&at| frame.fields[at].size > 0) {
            fields.push(self.entry(frame, at, state, &states));
        }
        fields.order_by_key(|entry| (!entry.is_present, frame.fields[entry.field].is_routine(), Reverse(entry.size)));
        let mut advice = Vec::new();
        for tip in &frame.advice {
            advice.push(Tip {
                saves: tip.saves,
                message: tip.message.clone(),
                place: short_place(tip.source.as_ref()),
            });
        }
        Card {
            frame: index,
            title: frame.title.clone(),
            display_name: frame.display_name.clone(),
            place: frame.source.as_ref().map(|place| format!("{}:{}", place.file, place.line)).unwrap_or_default(),
            total_size: frame.total_size(),
            size: frame.size,
            facts: facts(frame),
            estimate: frame.is_estimate.then(|| frame.estimate.clone().unwrap_or_default()),
            blame: self.blame(index, state),
            advice,
            states,
            state,
            fields,
            calls: self.calls(frame),
        }
    }

    fn link(&self, frame: usize) -> Link {
        Link { frame, title: self.frames[frame].title.clone() }
    }

    fn entry(&self, frame: &Frame, at: usize, state: Option<u32>, states: &[State]) -> Entry {
        let field = &frame.fields[at];
        let is_present = states::is_present(field, state);
        let why = match &field.explanation {
            _ if field.is_routine() => String::new(),
            Some(known) => known.reason.why.clone(),
            None if is_present => String::new(),
            None => kept_at(field, states),
        };
        let holds: Vec<Link> = self.held(frame, field).into_iter().map(|frame| self.link(frame)).collect();
        let is_typed_already =
            field.role == Role::AwaitedFrame && holds.len() == 1 && self.frames[holds[0].frame].size == field.size;
        let source_type = field.source_type.as_deref().filter(|ty| !is_typed_already && !field.label.contains(ty));
        Entry {
            field: at,
            offset: field.offset,
            size: field.size,
            colour: Colour::of(field),
            label: field.label.clone(),
            source_type: source_type.map(|ty| shortened(ty, LONGEST_TYPE)).unwrap_or_default(),
            place: short_place(if field.is_routine() { None } else { field.source.as_ref() }),
            why,
            is_present,
            holds,
        }
    }

    fn blame(&self, index: usize, state: Option<u32>) -> Option<Blame> {
        let mut part = self.frame_part(index, state);
        let mut path = Vec::new();
        let mut through = Vec::new();
        while path.len() < DEEPEST_BLAME {
            let largest = self.children(&part).into_iter().find(|child| child.step.is_some());
            if let Content::Field(frame, field) = part.content {
                let is_mostly_a_frame =
                    largest.as_ref().is_some_and(|it| it.colour == Colour::Frame && it.size > field.size / 2);
                if !is_mostly_a_frame || self.held(frame, field).is_empty() {
                    let share = u128::from(field.size) * 100 / u128::from(self.frames[index].total_size());
                    let facts = [bytes(field.size), format!("{share}%"), short_place(field.source.as_ref())];
                    let owner = through.last().copied();
                    let blame = Blame {
                        path,
                        owner,
                        way: self.way(&through),
                        label: field.label.clone(),
                        facts: joined(&facts),
                    };
                    return (!field.is_routine()).then_some(blame);
                }
            }
            part = largest?;
            path.extend(part.step.clone());
            if let Content::Frame { index, .. } = part.content {
                through.push(index);
            }
        }
        None
    }

    /// Of many nested frames, the last are nearest to the culprit.
    fn way(&self, through: &[usize]) -> String {
        const MOST_NAMED: usize = 4;
        let skipped = through.len().saturating_sub(MOST_NAMED);
        let mut titles: Vec<&str> = through[skipped..].iter().map(|&index| self.frames[index].title.as_str()).collect();
        if skipped > 0 {
            titles.insert(0, "…");
        }
        if titles.is_empty() { String::new() } else { format!(" in {}", titles.join(" › ")) }
    }

    fn calls(&self, frame: &Frame) -> Vec<Call> {
        let mut calls = Vec::new();
        for call in &frame.awaits {
            let allocation = match call.allocation {
                Allocation::Inline => continue,
                Allocation::Heap => "on the heap",
                Allocation::Elided => "elided",
                Allocation::Unknown => "",
            };
            let callee = call.symbol.as_deref().and_then(|symbol| self.by_name.get(symbol).copied());
            let title = match callee {
                Some(index) => self.frames[index].title.clone(),
                None => shortened(call.callee.as_deref().unwrap_or("a coroutine"), LONGEST_TYPE),
            };
            let size = callee.map(|index| bytes(self.frames[index].total_size())).unwrap_or_default();
            let facts = joined(&[size, allocation.to_owned(), short_place(call.source.as_ref())]);
            calls.push(Call { frame: callee, title, facts, why: call.why.clone() });
        }
        calls
    }
}

fn joined(facts: &[String]) -> String {
    let known: Vec<&str> = facts.iter().map(String::as_str).filter(|fact| !fact.is_empty()).collect();
    known.join(" · ")
}

fn kept_at(field: &Field, states: &[State]) -> String {
    const MOST_NAMED: usize = 4;
    let labels: Vec<&str> = states.iter().filter(|it| field.is_live_at(it.number)).map(|it| &*it.label).collect();
    match labels.len() {
        0 => "kept at no suspend".to_owned(),
        1..=MOST_NAMED => format!("kept at {}", labels.join(", ")),
        count => format!("kept at {count} other suspends"),
    }
}

fn facts(frame: &Frame) -> String {
    let storage = match frame.storage {
        Storage::Heap if frame.on_stack_of.is_empty() => "on the heap".to_owned(),
        Storage::Heap => "on the heap, or for some calls on the stack".to_owned(),
        Storage::Stack => "on the stack".to_owned(),
        Storage::Inline => "inside whatever holds it".to_owned(),
        Storage::CallerBuffer { capacity } => format!("in the caller’s {capacity}-byte buffer"),
        Storage::AsyncContext { .. } => "an async context".to_owned(),
    };
    let suspends =
        if frame.suspends.is_empty() { String::new() } else { counted(frame.suspends.len() as u64, "suspend") };
    let compiler = frame.compiler.map_or("", |compiler| match compiler {
        Compiler::Clang => "by clang",
        Compiler::Gcc => "by GCC",
        Compiler::Rustc => "by rustc",
        Compiler::Swiftc => "by swiftc",
    });
    joined(&[storage, suspends, compiler.to_owned()])
}
