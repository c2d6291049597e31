//! Lines of assembly.

use core::fmt;

use crate::prelude::*;
use crate::source::{ListingWriter, Span};

/// Where comments start, with tab stops every eight columns.
const COMMENT_COLUMN: usize = 44;

/// So much text gathers before it is handed over. Most files are shorter, so an error leaves none of them written.
const PIECE_BYTES: usize = 1 << 20;

/// Takes the text a piece at a time. With `None`, all of it stays in the listing.
pub type Sink<'a> = Option<&'a mut dyn FnMut(&str)>;

#[derive(Default)]
pub struct Writer {
    pub listing: ListingWriter,
    /// The input that the lines being written come from.
    pub origin: Span,
    line_start: usize,
    section: String,
}

impl Writer {
    pub fn push(&mut self, text: &str) -> &mut Self {
        self.listing.push(text);
        self
    }

    pub fn number(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.push(itoa::Buffer::new().format(value))
    }

    /// Starts an instruction or a directive that has operands.
    #[inline]
    pub fn op(&mut self, mnemonic: &str) -> &mut Self {
        self.push("\t").push(mnemonic).push("\t")
    }

    pub fn comment(&mut self) -> &mut Self {
        let line = &self.listing.text().as_bytes()[self.line_start..];
        let column = line
            .iter()
            .take(COMMENT_COLUMN)
            .fold(0, |column, &byte| if byte == b'\t' { column / 8 * 8 + 8 } else { column + 1 });
        const SPACES: &str = "                                            ";
        self.push(&SPACES[..COMMENT_COLUMN.saturating_sub(column).max(1)]).push("// ")
    }

    pub fn end(&mut self) {
        self.listing.end_line(self.origin);
        self.line_start = self.listing.text().len();
    }

    /// Hands over the lines so far, if there are enough of them.
    pub fn offer(&mut self, sink: &mut Sink<'_>) {
        if self.line_start >= PIECE_BYTES
            && let Some(sink) = sink.as_mut()
        {
            sink(self.listing.text());
            self.listing.clear();
            self.line_start = 0;
        }
    }

    /// A whole line, indented.
    pub fn line(&mut self, text: fmt::Arguments<'_>) {
        self.push("\t").listing.write_fmt(text);
        self.end();
    }

    pub fn label(&mut self, name: &str) {
        self.push(name).push(":").end();
    }

    /// Writes a section's directive, unless that section is current.
    pub fn enter(&mut self, directive: &str) {
        if self.section != directive {
            self.push("\t").push(directive).end();
            directive.clone_into(&mut self.section);
        }
    }

    /// After text that may have changed the section.
    pub fn forget_section(&mut self) {
        self.section.clear();
    }
}
