//! What the program has printed, with the order in which it turned from one stream to the other.

use crate::prelude::*;
use crate::report::{Printed, Stream};

#[derive(Clone, Default)]
pub struct Transcript {
    output: Vec<u8>,
    errors: Vec<u8>,
    turns: Vec<Turn>,
}

/// A run of bytes on one stream. It lasts until the next begins.
#[derive(Clone, Copy)]
struct Turn {
    stream: Stream,
    /// Counted over both streams.
    start: usize,
    start_in_stream: usize,
}

impl Transcript {
    /// The memory that a change of stream takes.
    pub const TURN_SIZE: u64 = size_of::<Turn>() as u64;

    pub fn length(&self) -> usize {
        self.output.len() + self.errors.len()
    }

    pub fn of(&self, stream: Stream) -> &[u8] {
        match stream {
            Stream::Output => &self.output,
            Stream::Errors => &self.errors,
        }
    }

    pub fn is_on(&self, stream: Stream) -> bool {
        self.turns.last().is_some_and(|turn| turn.stream == stream)
    }

    pub fn push(&mut self, stream: Stream, bytes: &[u8]) {
        if !bytes.is_empty() && !self.is_on(stream) {
            self.turns.push(Turn { stream, start: self.length(), start_in_stream: self.of(stream).len() });
        }
        match stream {
            Stream::Output => self.output.extend_from_slice(bytes),
            Stream::Errors => self.errors.extend_from_slice(bytes),
        }
    }

    pub fn after(&self, skipped: usize) -> impl Iterator<Item = Printed<'_>> {
        let first = self.turns.partition_point(|turn| turn.start <= skipped).saturating_sub(1);
        (first..self.turns.len()).filter_map(move |index| {
            let turn = self.turns[index];
            let end = self.turns.get(index + 1).map_or(self.length(), |next| next.start);
            let whole = &self.of(turn.stream)[turn.start_in_stream..][..end - turn.start];
            let bytes = whole.get(skipped.saturating_sub(turn.start)..)?;
            (!bytes.is_empty()).then_some(Printed { stream: turn.stream, bytes })
        })
    }
}
