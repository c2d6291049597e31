//! Linked selection: whatever is selected becomes a set of input lines, and each pane lights what came from them.

use std::collections::BTreeMap;

use coroscope::report::{Field, Place, ReasonKind};
use serde::{Deserialize, Serialize};

use crate::positions::Lines;
use crate::protocol::{FrameView, SourceMap};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Selection {
    #[default]
    Nothing,
    /// Of the IR or SIL, counted from 1.
    Line(u32),
    /// Of the C++ or Swift, counted from 1.
    SourceLine(u32),
    /// By [`field_key`].
    Field(String),
}

/// Tells a field from the others of its frame, and survives edits that move it.
pub fn field_key(field: &Field) -> &str {
    field.value.as_deref().unwrap_or(&field.name)
}

/// What a selection lights up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lit {
    /// Each input line with a word for its part in the selection, which may be empty.
    pub lines: BTreeMap<u32, &'static str>,
    /// The line to bring into sight.
    pub focus: Option<u32>,
    /// Indices into the frame's fields. The first is the one to explain.
    pub fields: Vec<usize>,
}

impl Lit {
    pub fn new(selection: &Selection, frame: Option<&FrameView>, source_map: &SourceMap) -> Self {
        match selection {
            Selection::Nothing => Self::default(),
            Selection::Line(line) => Self::of_lines([*line], frame),
            Selection::SourceLine(line) => Self::of_lines(source_map.input_lines(*line), frame),
            Selection::Field(key) => frame.and_then(|view| Self::of_field(view, key)).unwrap_or_default(),
        }
    }

    fn of_lines(lines: impl IntoIterator<Item = u32>, frame: Option<&FrameView>) -> Self {
        let lines: BTreeMap<_, _> = lines.into_iter().map(|line| (line, "")).collect();
        let mut lit = Self { focus: lines.keys().next().copied(), lines, fields: Vec::new() };
        if let Some(FrameView { frame, mentions, .. }) = frame {
            let is_lit = |place: Option<Place>| place.is_some_and(|place| lit.lines.contains_key(&place.line));
            let is_defined = |index: &usize| is_lit(frame.fields[*index].reason.definition);
            let is_used = |index: &usize| {
                is_lit(frame.fields[*index].reason.needed_by) || mentions[*index].iter().any(|&lines| lit.covers(lines))
            };
            let (defined, others): (Vec<_>, Vec<_>) = (0..frame.fields.len()).partition(is_defined);
            lit.fields = defined.into_iter().chain(others.into_iter().filter(is_used)).collect();
        }
        lit
    }

    fn of_field(view: &FrameView, key: &str) -> Option<Self> {
        let index = view.frame.fields.iter().position(|field| field_key(field) == key)?;
        let reason = &view.frame.fields[index].reason;
        let needed = if reason.kind == ReasonKind::Escapes { "escapes" } else { "needed" };
        let steps = [
            (view.suspend_place(reason.suspend), "crosses"),
            (reason.needed_by, needed),
            (reason.definition, "defined"),
        ];
        let mut lines: BTreeMap<_, _> = view.mentions[index].iter().map(|lines| (lines.first, "")).collect();
        lines.extend(steps.into_iter().filter_map(|(place, role)| Some((place?.line, role))));
        let focus = reason.definition.map(|place| place.line).or(lines.keys().next().copied());
        Some(Self { lines, focus, fields: vec![index] })
    }

    pub fn covers(&self, origin: Lines) -> bool {
        origin.first_line().is_some() && self.lines.range(origin.first..=origin.last).next().is_some()
    }

    pub fn covers_place(&self, place: Option<Place>) -> bool {
        place.is_some_and(|place| self.lines.contains_key(&place.line))
    }
}
