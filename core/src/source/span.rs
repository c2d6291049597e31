use core::ops::Range;

use alloc::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::prelude::*;

/// A range of bytes in the input. The default, empty at offset 0, stands for "nowhere".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// The input's size limit keeps offsets within 32 bits.
    pub(crate) fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    /// The smallest span that covers both.
    pub(crate) fn to(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// Whether this points at nothing in the input.
    pub fn is_nowhere(self) -> bool {
        self.end == 0
    }

    /// The bytes, for slicing the input.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A span with the line and column at which it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// Counted from 1.
    pub line: u32,
    /// Counted in characters, from 1.
    pub column: u32,
    /// The bytes.
    pub span: Span,
}

/// The same offsets, where each line that ends in a carriage return alone ends in a line feed.
pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return Cow::Borrowed(text);
    }
    let lines: Vec<String> = text.split("\r\n").map(|line| line.replace('\r', "\n")).collect();
    Cow::Owned(lines.join("\r\n"))
}

/// Turns byte offsets into lines and columns.
pub struct LineIndex<'a> {
    text: &'a str,
    starts: Vec<u32>,
}

impl<'a> LineIndex<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut starts = vec![0];
        for at in memchr::memchr2_iter(b'\r', b'\n', text.as_bytes()) {
            if !text[at..].starts_with("\r\n") {
                starts.push(at as u32 + 1);
            }
        }
        Self { text, starts }
    }

    pub fn place(&self, span: Span) -> Place {
        let line = self.starts.partition_point(|&start| start <= span.start);
        let before = self.text.get(self.starts[line - 1] as usize..span.start as usize).unwrap_or("");
        Place { line: line as u32, column: before.trim_start_matches('\u{feff}').chars().count() as u32 + 1, span }
    }

    /// `None` for a span that points nowhere.
    pub fn known_place(&self, span: Span) -> Option<Place> {
        (!span.is_nowhere()).then(|| self.place(span))
    }
}
