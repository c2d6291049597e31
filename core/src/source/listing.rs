use core::fmt;

use serde::{Deserialize, Serialize};

use super::Span;
use crate::prelude::*;

/// Printed IR, SIL or assembly, with the input that each line came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Listing {
    /// Whole lines, each ending in a newline.
    pub text: String,
    /// One for each line; [`Span::is_nowhere`] for a line with no counterpart in the input.
    pub origins: Vec<Span>,
    /// The functions, in order.
    pub sections: Vec<Section>,
}

/// The lines of one function in a [`Listing`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Section {
    /// The symbol, without `@` or quotes.
    pub name: String,
    /// Counted from 0.
    pub first_line: u32,
    /// One past the last line.
    pub end_line: u32,
}

/// Builds a [`Listing`]. Text never holds a newline: `end_line` adds it, with the line's origin.
#[derive(Default)]
pub struct ListingWriter {
    listing: Listing,
}

impl ListingWriter {
    pub fn push(&mut self, text: &str) {
        self.listing.text.push_str(text);
    }

    /// Lets `write!` be used without a result to discard: writing to a string cannot fail.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        let _ = fmt::Write::write_fmt(&mut self.listing.text, arguments);
    }

    /// The text so far, for printers that append to a plain string.
    pub fn text(&mut self) -> &mut String {
        &mut self.listing.text
    }

    pub fn end_line(&mut self, origin: Span) {
        self.listing.text.push('\n');
        self.listing.origins.push(origin);
    }

    pub fn blank_line(&mut self) {
        self.end_line(Span::default());
    }

    pub fn line_count(&self) -> u32 {
        self.listing.origins.len() as u32
    }

    /// Records the lines from `first_line` up to here as the function `name`.
    pub fn end_section(&mut self, name: &str, first_line: u32) {
        let end_line = self.line_count();
        self.listing.sections.push(Section { name: name.to_owned(), first_line, end_line });
    }

    /// Forgets the lines so far, but keeps their memory.
    pub fn clear(&mut self) {
        self.listing.text.clear();
        self.listing.origins.clear();
        self.listing.sections.clear();
    }

    pub fn finish(self) -> Listing {
        self.listing
    }
}
