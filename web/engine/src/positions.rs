//! The one place where the compiler's byte offsets become the editor's lines and UTF-16 columns.

use coroscope::report::Span;
use serde::{Deserialize, Serialize};

/// A place in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Counted from 1.
    pub line: u32,
    /// In UTF-16 units, from 0.
    pub column: u32,
}

/// Whole lines of the input, counted from 1. The default is no line at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lines {
    pub first: u32,
    pub last: u32,
}

impl Lines {
    pub fn contains(self, line: u32) -> bool {
        self.first != 0 && (self.first..=self.last).contains(&line)
    }

    pub fn first_line(self) -> Option<u32> {
        (self.first != 0).then_some(self.first)
    }
}

/// The input with the offsets at which its lines start. It comes from the editor, where each ends in a line feed.
pub(crate) struct Input {
    pub text: String,
    starts: Vec<u32>,
}

impl Input {
    pub fn new(text: String) -> Self {
        let after_newlines = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        Self { starts: std::iter::once(0).chain(after_newlines).collect(), text }
    }

    fn line_at(&self, offset: u32) -> u32 {
        self.starts.partition_point(|&start| start <= offset) as u32
    }

    pub fn lines(&self, span: Span) -> Lines {
        if span.is_nowhere() {
            return Lines::default();
        }
        Lines { first: self.line_at(span.start), last: self.line_at(span.start.max(span.end - 1)) }
    }

    pub fn position(&self, offset: u32) -> Position {
        let line = self.line_at(offset);
        let end = self.text.floor_char_boundary(offset as usize);
        let before = self.text.get(self.starts[line as usize - 1] as usize..end).unwrap_or("");
        Position { line, column: before.encode_utf16().count() as u32 }
    }

    pub fn line_start(&self, line: u32) -> Option<u32> {
        self.starts.get(line.checked_sub(1)? as usize).copied()
    }

    /// The text from the start of a line to the end of the input.
    fn onward(&self, line: u32) -> &str {
        self.line_start(line).map_or("", |start| &self.text[start as usize..])
    }

    /// The start of a line, to quote.
    pub fn excerpt(&self, line: u32) -> String {
        const LONGEST: usize = 240;
        self.onward(line).lines().next().unwrap_or("").trim().chars().take(LONGEST).collect()
    }

    /// The lines of a function, from its header to its closing brace.
    pub fn function_lines(&self, header: u32) -> Lines {
        let length = self.onward(header).lines().position(|line| line.trim_start().starts_with('}'));
        Lines { first: header, last: header + length.unwrap_or(0) as u32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_utf16_units() {
        let input = Input::new("a\n\u{e9}\u{1f600}x\n".into());
        assert_eq!(input.position(8), Position { line: 2, column: 3 });
        assert_eq!(input.position(99), Position { line: 3, column: 0 });
    }

    #[test]
    fn a_span_covers_the_lines_that_it_touches() {
        let input = Input::new("one\ntwo\nthree\n".into());
        assert_eq!(input.lines(Span { start: 1, end: 8 }), Lines { first: 1, last: 2 });
        assert!(!input.lines(Span::default()).contains(0));
    }
}
