//! Printed code arranged in rows, for one pane or for two that face each other.

use std::ops::Range;

use coroscope::report::{Listing, Section};
use serde::{Deserialize, Serialize};

use crate::highlight::Syntax;
use crate::packed::{self, Packed};
use crate::positions::{Input, Lines};

/// Printed text, with the input lines that each of its lines came from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Code {
    pub syntax: Syntax,
    #[serde(with = "packed::text")]
    pub text: String,
    /// For each line: where it ends, and the first and last line of its origin.
    lines: Packed,
    /// Only arranging needs them, so they stay in the worker.
    #[serde(skip)]
    pub(crate) sections: Vec<Section>,
}

impl Code {
    pub(crate) fn new(syntax: Syntax, listing: Listing, input: &Input) -> Self {
        let ends = listing.text.match_indices('\n').map(|(at, _)| at as u32);
        let origins = listing.origins.iter().map(|&span| input.lines(span));
        let lines = Packed(ends.zip(origins).map(|(end, origin)| [end, origin.first, origin.last]).collect());
        Self { syntax, text: listing.text, lines, sections: listing.sections }
    }

    pub fn line_count(&self) -> u32 {
        self.lines.len() as u32
    }

    pub fn line(&self, index: u32) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.lines[previous as usize][0] + 1);
        &self.text[start as usize..self.lines[index as usize][0] as usize]
    }

    pub fn origin(&self, index: u32) -> Lines {
        let [_, first, last] = self.lines[index as usize];
        Lines { first, last }
    }

    /// The lines that belong to no function.
    pub(crate) fn loose_lines(&self) -> Vec<u32> {
        let starts = std::iter::once(0).chain(self.sections.iter().map(|section| section.end_line));
        let ends = self.sections.iter().map(|section| section.first_line).chain([self.line_count()]);
        starts.zip(ends).flat_map(|(start, end)| start..end).filter(|&line| !self.line(line).is_empty()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

/// Its name is its CSS class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[repr(u32)]
pub enum RowKind {
    Same,
    Changed,
    Removed,
    Added,
    /// Its `before` is an index into [`Sheet::headings`].
    Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub kind: RowKind,
    pub before: Option<u32>,
    pub after: Option<u32>,
}

impl Row {
    pub fn line(self, side: Side) -> Option<u32> {
        if self.kind == RowKind::Heading { None } else { [self.before, self.after][side as usize] }
    }
}

/// Starts a function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    pub row: u32,
    /// The function's symbol after the pass, or before it if the pass removed it.
    pub symbol: String,
    /// Demangled, on each side.
    pub titles: [String; 2],
    /// What tells it from the other pieces of its coroutine: "ramp", say.
    pub role: String,
}

/// Rows that stay hidden until they are asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fold {
    pub rows: Range<u32>,
    /// Whether they are the part of the original that a piece of it leaves out, rather than unchanged lines.
    pub is_left_out: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sheet {
    pub before: Code,
    pub after: Code,
    rows: Packed,
    #[serde(with = "packed::list")]
    pub headings: Vec<Heading>,
    #[serde(with = "packed::list")]
    pub folds: Vec<Fold>,
}

/// What a pane shows on one of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Row(u32),
    Fold(u32),
}

const NO_LINE: u32 = u32::MAX;

impl Sheet {
    pub(crate) fn new(before: Code, after: Code, rows: &[Row], headings: Vec<Heading>, folds: Vec<Fold>) -> Self {
        let pack = |row: &Row| [row.kind as u32, row.before.unwrap_or(NO_LINE), row.after.unwrap_or(NO_LINE)];
        Self { before, after, rows: Packed(rows.iter().map(pack).collect()), headings, folds }
    }

    pub fn code(&self, side: Side) -> &Code {
        [&self.before, &self.after][side as usize]
    }

    pub fn row(&self, index: u32) -> Row {
        let [kind, before, after] = self.rows[index as usize];
        let line = |line| (line != NO_LINE).then_some(line);
        Row { kind: RowKind::from_repr(kind).unwrap_or(RowKind::Same), before: line(before), after: line(after) }
    }

    pub fn origin(&self, row: u32, side: Side) -> Lines {
        self.row(row).line(side).map(|line| self.code(side).origin(line)).unwrap_or_default()
    }

    /// The rows, with each fold that is not open as a single one.
    pub fn shown(&self, is_open: impl Fn(u32) -> bool) -> Vec<Shown> {
        let mut shown = Vec::new();
        let mut next = 0;
        for (index, fold) in (0..).zip(&self.folds).filter(|&(index, _)| !is_open(index)) {
            shown.extend((next..fold.rows.start).map(Shown::Row));
            shown.push(Shown::Fold(index));
            next = fold.rows.end;
        }
        shown.extend((next..self.rows.len() as u32).map(Shown::Row));
        shown
    }
}
