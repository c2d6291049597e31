//! Stands in for the libraries that a program would be linked with. It reaches nothing outside the machine.
//!
//! Each file has a table from symbols to functions. A function gets its arguments as words, and gives one back.

mod containers;
mod data;
mod exceptions;
mod libc;
mod printf;
mod streams;
mod strings;
mod swift;
mod trees;
mod varargs;

use alloc::collections::VecDeque;

pub use data::{Library, TypeClass, static_string};
pub use swift::ASYNC_RETURN;
pub use varargs::next_argument;

use super::image::function_address;
use super::memory::Region;
use super::transcript::Transcript;
use super::{Flow, Machine, fault};
use crate::prelude::*;
use crate::report::Stream;

pub type Builtin = fn(&mut Machine<'_>, &[u64]) -> Flow<u64>;

/// Symbols with spaces between them, and the function that they all stand for. `*` ends a prefix.
pub type Entry = (&'static str, Builtin);

const TABLES: [&[Entry]; 10] = [
    libc::FUNCTIONS,
    strings::FUNCTIONS,
    printf::FUNCTIONS,
    varargs::FUNCTIONS,
    exceptions::FUNCTIONS,
    exceptions::STANDARD,
    containers::FUNCTIONS,
    trees::FUNCTIONS,
    streams::FUNCTIONS,
    swift::FUNCTIONS,
];

#[derive(Clone, Default)]
pub struct State {
    pub transcript: Transcript,
    /// For the few functions that return two words.
    pub second_result: u64,
    pub exceptions: exceptions::Exceptions,
    random: VecDeque<u32>,
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    TABLES.into_iter().flatten()
}

fn number_of(symbol: &str) -> Option<usize> {
    let symbol = symbol.trim_start_matches("\\01_");
    let matches = |name: &str| name.strip_suffix('*').map_or(name == symbol, |prefix| symbol.starts_with(prefix));
    entries().position(|entry| entry.0.split_ascii_whitespace().any(matches))
}

pub fn by_number(number: usize) -> Option<&'static Entry> {
    entries().nth(number)
}

pub fn builtin(symbol: &str) -> Option<Builtin> {
    Some(by_number(number_of(symbol)?)?.1)
}

pub fn address_of(symbol: &str) -> Option<u64> {
    number_of(symbol).map(function_address)
}

impl Machine<'_> {
    pub(super) fn print(&mut self, stream: Stream, bytes: &[u8]) -> Flow<u64> {
        let transcript = &mut self.runtime.transcript;
        if !bytes.is_empty() && !transcript.is_on(stream) {
            self.memory.charge(Transcript::TURN_SIZE)?;
        }
        let room = self.options.max_output.saturating_sub(transcript.length() as u64);
        transcript.push(stream, &bytes[..room.min(bytes.len() as u64) as usize]);
        if bytes.len() as u64 > room {
            return fault(format!("the program printed more than the limit of {} bytes", self.options.max_output));
        }
        Ok(bytes.len() as u64)
    }

    fn allocate(&mut self, size: u64) -> Flow<u64> {
        self.memory.allocate(size, Region::Heap, self.site(), None)
    }

    fn allocate_zeroed(&mut self, size: u64) -> Flow<u64> {
        let address = self.allocate(size)?;
        self.memory.write(address, size)?.fill(0);
        Ok(address)
    }

    /// A C string on the heap.
    fn allocate_string(&mut self, text: &[u8]) -> Flow<u64> {
        let address = self.allocate_zeroed(text.len() as u64 + 1)?;
        self.memory.put(address, text).map(|()| address)
    }

    fn string(&self, address: u64) -> Flow<Vec<u8>> {
        self.memory.string(address).map(<[u8]>::to_vec)
    }

    fn text(&self, address: u64) -> String {
        String::from_utf8_lossy(self.memory.string(address).unwrap_or_default()).into_owned()
    }
}

/// The result of a function that has none.
fn void(outcome: Flow) -> Flow<u64> {
    outcome.map(|()| 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symbol_reaches_its_own_entry() {
        for (number, entry) in entries().enumerate() {
            entry.0.split_ascii_whitespace().for_each(|name| assert_eq!(number_of(name), Some(number), "{name}"));
        }
        assert!(entries().count() < super::super::image::FIRST_GLOBAL);
    }
}
