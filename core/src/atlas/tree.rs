//! A build as a tree: namespaces, frames, fields, the frames and members inside those. It is opened one level at a time.

use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::words::{bytes, counted, grouped};
use super::{Atlas, states};
use crate::frame::{Allocation, Field, Frame, Member, Role};
use crate::prelude::*;

/// From a part of the tree to one inside it. Permalinks hold these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// A namespace, or the instances of a template.
    Group(String),
    /// By its position in the atlas. It can be taken from anywhere.
    Frame(usize),
    /// By its position in the frame.
    Field(usize),
    /// By its position in the field or member.
    Member(usize),
    /// Parts that are too small to draw, by their ranks: the first, and one past the last.
    Ranks(usize, usize),
}

impl Step {
    /// The position of the field, if it leads to one.
    pub fn field(&self) -> Option<usize> {
        if let Self::Field(index) = *self { Some(index) } else { None }
    }
}

/// What kind of bytes some are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "`word` says what each is")]
pub enum Colour {
    Group,
    Frame,
    Variable,
    Parameter,
    Temporary,
    Promise,
    Bookkeeping,
    Unknown,
    Unused,
}

impl Colour {
    pub(super) fn of(field: &Field) -> Self {
        match field.role {
            Role::Header | Role::Index => Self::Bookkeeping,
            Role::Promise => Self::Promise,
            Role::Parameter => Self::Parameter,
            Role::Variable => Self::Variable,
            Role::Temporary | Role::Awaiter | Role::SavedValue => Self::Temporary,
            Role::Unknown => Self::Unknown,
            Role::AwaitedFrame => Self::Frame,
        }
    }

    /// In static/styles.
    pub fn class(self) -> &'static str {
        match self {
            Self::Group | Self::Unknown => "kind-group",
            Self::Frame => "kind-frame",
            Self::Variable => "kind-alloca",
            Self::Parameter => "kind-argument",
            Self::Temporary => "kind-spill",
            Self::Promise => "kind-promise",
            Self::Bookkeeping => "kind-header",
            Self::Unused => "padding",
        }
    }

    /// For a key.
    pub fn word(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::Frame => "frame",
            Self::Variable => "variable",
            Self::Parameter => "parameter",
            Self::Temporary => "temporary",
            Self::Promise => "promise",
            Self::Bookkeeping => "bookkeeping",
            Self::Unknown => "not described",
            Self::Unused => "unused",
        }
    }
}

#[derive(Clone)]
pub struct Part<'a> {
    /// `None` where there is nothing to open or select.
    pub step: Option<Step>,
    pub size: u64,
    pub colour: Colour,
    /// How many of a frame's or a group's scopes the groups around it have named.
    named_scopes: usize,
    pub content: Content<'a>,
}

#[derive(Clone)]
pub enum Content<'a> {
    /// The frames have their first `shared_scopes` in common.
    Group {
        frames: Vec<usize>,
        shared_scopes: usize,
    },
    Frame {
        index: usize,
        state: Option<u32>,
    },
    /// With the frame that it is in.
    Field(&'a Frame, &'a Field),
    Member(&'a Member),
    Ranks(Vec<Part<'a>>),
    /// The bytes that the parts beside it leave.
    Rest(&'static str),
}

impl<'a> Part<'a> {
    fn new(step: Option<Step>, size: u64, colour: Colour, content: Content<'a>) -> Self {
        Self { step, size, colour, named_scopes: 0, content }
    }

    /// `None` unless `siblings` has those ranks.
    pub fn ranks(siblings: &[Self], first: usize, end: usize) -> Option<Self> {
        let parts = siblings.get(first..end)?;
        Some(Self::new(Some(Step::Ranks(first, end)), total(parts), Colour::Group, Content::Ranks(parts.to_vec())))
    }

    /// A group's size is only a sum, in which a nested future counts once for each frame that holds it.
    pub fn measure(&self) -> String {
        match &self.content {
            Content::Group { frames, .. } => counted(frames.len() as u64, "frame"),
            _ => bytes(self.size),
        }
    }
}

pub fn total(parts: &[Part<'_>]) -> u64 {
    parts.iter().fold(0, |sum, part| sum.saturating_add(part.size))
}

impl<'a> Atlas<'a> {
    pub(super) fn root(&self, frames: &[usize]) -> Part<'a> {
        self.group(None, frames.to_vec())
    }

    fn group(&self, step: Option<Step>, frames: Vec<usize>) -> Part<'a> {
        let first = frames.first().map_or(&[][..], |&index| &self.scopes[index]);
        let mut shared_scopes = first.len();
        let mut size = 0u64;
        for &index in &frames {
            let alike = first.iter().zip(&self.scopes[index]).take_while(|(one, other)| one == other);
            shared_scopes = shared_scopes.min(alike.count());
            size = size.saturating_add(self.frames[index].total_size());
        }
        Part::new(step, size, Colour::Group, Content::Group { frames, shared_scopes })
    }

    pub(super) fn frame_part(&self, index: usize, state: Option<u32>) -> Part<'a> {
        let size = self.frames[index].total_size();
        Part::new(Some(Step::Frame(index)), size, Colour::Frame, Content::Frame { index, state })
    }

    /// Its state is chosen when it is opened, since most frames never are.
    fn closed_frame(&self, index: usize) -> Part<'a> {
        self.frame_part(index, None)
    }

    /// `None` if the step leads nowhere, as one from another build's link may.
    pub(super) fn follow(&self, from: &Part<'a>, step: &Step) -> Option<Part<'a>> {
        match (step, &from.content) {
            (&Step::Frame(index), _) => (index < self.frames.len()).then(|| self.closed_frame(index)),
            (&Step::Field(at), &Content::Frame { index, .. }) => field_part(self.frames[index], at),
            (&Step::Ranks(first, end), _) => Part::ranks(&self.children(from), first, end),
            _ => self.children(from).into_iter().find(|part| part.step.as_ref() == Some(step)),
        }
    }

    /// Largest first. They never add up to more than the part.
    pub(super) fn children(&self, part: &Part<'a>) -> Vec<Part<'a>> {
        let mut parts = match &part.content {
            Content::Group { frames, shared_scopes } => self.subgroups(frames, *shared_scopes),
            &Content::Frame { index, state } => self.fields(index, state),
            Content::Field(frame, field) => self.inside(frame, field, part.colour),
            Content::Member(member) => members(&member.members, member.size, part.colour),
            Content::Ranks(parts) => parts.clone(),
            Content::Rest(_) => Vec::new(),
        };
        parts.retain(|part| part.size > 0);
        parts.order_by_key(|part| Reverse(part.size));
        parts
    }

    fn subgroups(&self, frames: &[usize], shared_scopes: usize) -> Vec<Part<'a>> {
        let mut parts = Vec::new();
        let mut groups: IndexMap<&str, Vec<usize>> = IndexMap::default();
        for &index in frames {
            match self.scopes[index].get(shared_scopes) {
                Some(scope) => groups.entry(scope).or_default().push(index),
                None => parts.push(self.closed_frame(index)),
            }
        }
        for (scope, frames) in groups {
            parts.push(match frames[..] {
                [only] => self.closed_frame(only),
                _ => self.group(Some(Step::Group(scope.to_owned())), frames),
            });
        }
        for part in &mut parts {
            part.named_scopes = shared_scopes;
        }
        parts
    }

    fn fields(&self, index: usize, state: Option<u32>) -> Vec<Part<'a>> {
        let frame = self.frames[index];
        let state = state.or_else(|| states::choose(frame, None, None));
        let mut placed = Vec::new();
        for (at, field) in frame.fields.iter().enumerate().filter(|(_, field)| states::is_present(field, state)) {
            let part = match self.held(frame, field)[..] {
                [only] if field.role == Role::AwaitedFrame && self.frames[only].total_size() == field.size => {
                    Some(self.closed_frame(only))
                }
                _ => field_part(frame, at),
            };
            placed.extend(part.map(|part| (field.offset, part)));
        }
        let rest = match state {
            Some(_) => "unused in this state",
            None if frame.total_size() > frame.size => "context header and padding",
            None => "padding",
        };
        without_overlaps(placed, frame.total_size(), rest)
    }

    /// The frames that lie inside a field. A C++ frame that was elided is known by the place of its call.
    pub(super) fn held(&self, frame: &Frame, field: &Field) -> Vec<usize> {
        let mut names: Vec<&String> = field.holds.iter().collect();
        if names.is_empty() && field.role == Role::AwaitedFrame && field.source.is_some() {
            let mut calls =
                frame.awaits.iter().filter(|it| it.allocation == Allocation::Elided && it.source == field.source);
            if let (Some(only), None) = (calls.next(), calls.next()) {
                names.extend(&only.symbol);
            }
        }
        let known = names.into_iter().filter_map(|name| self.by_name.get(name.as_str()).copied());
        known.filter(|&index| self.frames[index].total_size() <= field.size).collect()
    }

    fn inside(&self, frame: &Frame, field: &'a Field, colour: Colour) -> Vec<Part<'a>> {
        let mut parts = Vec::new();
        let mut room = field.size;
        let mut held: Vec<Part<'a>> =
            self.held(frame, field).into_iter().map(|index| self.closed_frame(index)).collect();
        held.order_by_key(|part| Reverse(part.size));
        // The futures in an enum's variants share their bytes.
        for part in held {
            if part.size <= room {
                room -= part.size;
                parts.push(part);
            }
        }
        if parts.is_empty() {
            return members(&field.members, field.size, colour);
        }
        parts.push(Part::new(None, room, colour, Content::Rest("the rest")));
        parts
    }

    pub(super) fn largest_frame_in(&self, part: &Part<'a>) -> Option<usize> {
        let mut frames = Vec::new();
        let mut pending = vec![part];
        while let Some(part) = pending.pop() {
            match &part.content {
                Content::Group { frames: members, .. } => frames.extend(members.first()),
                Content::Frame { index, .. } => frames.push(*index),
                Content::Ranks(parts) => pending.extend(parts),
                _ => {}
            }
        }
        frames.into_iter().max_by_key(|&index| self.frames[index].total_size())
    }

    pub(super) fn name_of(&self, part: &Part<'a>) -> String {
        match &part.content {
            Content::Group { frames, shared_scopes } => {
                self.scopes[frames[0]][part.named_scopes..*shared_scopes].join("::")
            }
            &Content::Frame { index, .. } => {
                let mut title = self.frames[index].title.as_str();
                for scope in &self.scopes[index][..part.named_scopes] {
                    title = title.strip_prefix(scope).and_then(|rest| rest.strip_prefix("::")).unwrap_or(title);
                }
                title.to_owned()
            }
            Content::Field(_, field) => field.label.clone(),
            Content::Member(member) => member.name.clone(),
            Content::Ranks(parts) => format!("{} smaller", grouped(parts.len() as u64)),
            Content::Rest(words) => (*words).to_owned(),
        }
    }
}

fn field_part(frame: &Frame, at: usize) -> Option<Part<'_>> {
    let field = frame.fields.get(at)?;
    Some(Part::new(Some(Step::Field(at)), field.size, Colour::of(field), Content::Field(frame, field)))
}

fn members(members: &[Member], size: u64, colour: Colour) -> Vec<Part<'_>> {
    let mut placed = Vec::new();
    for (at, member) in members.iter().enumerate() {
        placed.push((member.offset, Part::new(Some(Step::Member(at)), member.size, colour, Content::Member(member))));
    }
    if placed.is_empty() { Vec::new() } else { without_overlaps(placed, size, "the rest") }
}

/// Takes parts with their offsets. Of those that share bytes, only the largest is kept.
fn without_overlaps<'a>(mut placed: Vec<(u64, Part<'a>)>, size: u64, rest: &'static str) -> Vec<Part<'a>> {
    placed.order_by_key(|(_, part)| Reverse(part.size));
    let mut ends_by_start = alloc::collections::BTreeMap::new();
    let mut parts = Vec::new();
    let mut room = size;
    let mut has_hidden_bytes = false;
    for (start, part) in placed {
        let end = start.saturating_add(part.size);
        match ends_by_start.range(..end).next_back() {
            Some((&other_start, &other_end)) if other_end > start => {
                has_hidden_bytes |= start < other_start || end > other_end;
            }
            _ if part.size <= room => {
                ends_by_start.entry(start).or_insert(end);
                room -= part.size;
                parts.push(part);
            }
            _ => {}
        }
    }
    parts.push(Part::new(None, room, Colour::Unused, Content::Rest(if has_hidden_bytes { "the rest" } else { rest })));
    parts
}
