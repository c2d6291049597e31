//! Changes to a file's text, laid out as the lines around them are.

use core::ops::Range;

use super::Replacement;
use super::syntax::{Tokens, Tree};
use crate::prelude::*;

/// `[[gnu::noinline]]` may stand on a lambda only from C++23.
pub const LAMBDA: &str = "[&]() __attribute__((noinline))";

/// The replacements must not overlap.
pub fn apply<'a>(source: &str, replacements: impl IntoIterator<Item = &'a Replacement>) -> String {
    apply_within(source, 0..source.len(), replacements)
}

fn apply_within<'a>(
    source: &str,
    bytes: Range<usize>,
    replacements: impl IntoIterator<Item = &'a Replacement>,
) -> String {
    let mut sorted: Vec<&Replacement> = replacements.into_iter().collect();
    sorted.sort_by_key(|replacement| (replacement.start, replacement.end));
    let mut text = String::new();
    let mut copied = bytes.start;
    for replacement in sorted {
        assert!(copied <= replacement.start, "replacements overlap");
        text += &source[copied..replacement.start];
        text += &replacement.text;
        // A statement is cut with the spaces after it, which lie outside if it is the last.
        copied = replacement.end.min(bytes.end);
    }
    text + &source[copied..bytes.end]
}

pub fn replace(bytes: Range<usize>, text: impl Into<String>) -> Replacement {
    Replacement { start: bytes.start, end: bytes.end, text: text.into() }
}

/// What is put around some statements.
#[derive(Default)]
pub struct Wrapping {
    /// Statements that come before it.
    pub before: Vec<String>,
    pub opening: String,
    /// Statements that come first, and last, inside it.
    pub first: Vec<String>,
    pub last: Option<String>,
    pub closing: &'static str,
    /// Changes to the statements themselves.
    pub changes: Vec<Replacement>,
}

pub struct Editor<'a> {
    pub tokens: &'a Tokens<'a>,
    pub tree: &'a Tree,
    /// Whether the program may print its line numbers, so that no line may be added.
    pub keeps_lines: bool,
}

impl Editor<'_> {
    /// The white space before a token, if nothing else is on its line before it.
    fn indent(&self, token: usize) -> Option<&str> {
        let before = &self.tokens.source[..self.tokens.bytes(&(token..token + 1)).start];
        before.rsplit('\n').next().filter(|lead| lead.trim().is_empty())
    }

    /// The bytes of a range and of the comment after it, if it has its lines to itself.
    fn own_lines(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let bytes = self.tokens.bytes(range);
        let rest = self.tokens.source[bytes.end..].lines().next().unwrap_or("");
        let is_alone = rest.trim().is_empty() || rest.trim_start().starts_with("//") && !rest.ends_with('\\');
        (is_alone && !self.keeps_lines && self.indent(range.start).is_some())
            .then(|| bytes.start..bytes.end + rest.len())
    }

    fn line_ending(&self, token: usize) -> &'static str {
        let after = &self.tokens.source[self.tokens.bytes(&(token..token + 1)).end..];
        if after.split('\n').next().is_some_and(|line| line.ends_with('\r')) { "\r\n" } else { "\n" }
    }

    fn indent_step(&self, statement: usize) -> &str {
        let own = self.indent(self.tree[statement].tokens.start).unwrap_or("");
        let closing = self.tree.block_of(statement).and_then(|block| self.indent(self.tree[block].tokens.end - 1));
        match closing.and_then(|outer| own.strip_prefix(outer)) {
            Some(step) if !step.is_empty() && step.len() <= 4 => step,
            _ if own.contains('\t') => "\t",
            _ => "  ",
        }
    }

    /// Takes a statement out, with its line if it has one to itself. Gives its text too.
    pub fn cut(&self, statement: usize) -> (Replacement, String) {
        let range = &self.tree[statement].tokens;
        let text = self.tokens.spelling(range).to_owned();
        let bytes = self.tokens.bytes(range);
        let source = self.tokens.source;
        match self.own_lines(range) {
            Some(lines) if source[bytes.end..lines.end].trim().is_empty() => {
                let previous_line_end = source[..lines.start].trim_end_matches([' ', '\t']);
                let ending = if previous_line_end.ends_with("\r\n") { 2 } else { 1 };
                (replace(previous_line_end.len() - ending..lines.end, ""), text)
            }
            _ => (replace(bytes.start..source.len() - source[bytes.end..].trim_start_matches(' ').len(), ""), text),
        }
    }

    /// What stands between two statements at this place.
    pub fn separator(&self, statement: usize) -> String {
        let start = self.tree[statement].tokens.start;
        match self.indent(start) {
            Some(indent) if !self.keeps_lines => format!("{}{indent}", self.line_ending(start)),
            _ => " ".to_owned(),
        }
    }

    /// `first` is the first statement of `range`.
    pub fn wrap(&self, first: usize, range: &Range<usize>, wrapping: &Wrapping) -> Replacement {
        let Wrapping { before, opening, last, closing, changes, .. } = wrapping;
        let is_one_liner = self.tokens.line(range.start) == self.tokens.line(range.end - 1)
            && self.tree[first].tokens == *range
            && wrapping.first.is_empty()
            && last.is_none();
        let lines = if is_one_liner { None } else { self.own_lines(range) };
        let bytes = lines.clone().unwrap_or(self.tokens.bytes(range));
        let mut body = apply_within(self.tokens.source, bytes.clone(), changes);
        let outer = if lines.is_some() { self.separator(first) } else { " ".to_owned() };
        let mut inner = outer.clone();
        if lines.is_some() {
            inner += self.indent_step(first);
            body = indented(&body, self.indent_step(first));
        }

        let mut text = String::new();
        for statement in before {
            text += &format!("{statement}{}", self.separator(first));
        }
        text += opening;
        for part in wrapping.first.iter().chain([&body]).chain(last) {
            text += &format!("{inner}{part}");
        }
        replace(bytes, format!("{text}{outer}{closing}"))
    }
}

/// All but the first line, empty ones, and those that start inside a literal.
fn indented(text: &str, step: &str) -> String {
    let tokens = Tokens::new(text);
    let mut result = String::new();
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let is_continued = tokens.at(number, 1).is_some_and(|token| tokens.line(token) < number);
        if number > 1 && !line.trim().is_empty() && !is_continued {
            result += step;
        }
        result += line;
    }
    result
}
