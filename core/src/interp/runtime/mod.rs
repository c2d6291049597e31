//! Stands in for the libraries that a program would be linked with. It reaches nothing outside the machine.
//!
//! Each file has a table from symbols to functions. A function gets its arguments as words, and gives one back.

mod containers;
mod cpp_string;
mod data;
mod exceptions;
mod iostream;
mod libc;
mod locks;
mod names;
mod numbers;
mod printf;
mod strings;
mod swift;
mod system_errors;
mod time;
mod trees;
mod varargs;
mod waiting;

use alloc::collections::VecDeque;

pub use data::{Library, TypeClass, static_string};
pub use locks::{CALLED, NOT_CALLED};
pub use swift::ASYNC_RETURN;
pub use varargs::next_argument;

use super::image::function_address;
use super::memory::Region;
use super::trace::Site;
use super::transcript::Transcript;
use super::{Flow, Machine, fault};
use crate::prelude::*;
use crate::report::Stream;

pub type Builtin = fn(&mut Machine<'_>, &[u64]) -> Flow<u64>;

/// Some names, and the function that they all stand for.
pub type Entry = (&'static str, Builtin);

/// In these the names are symbols, with spaces between them. `*` ends a prefix.
const BY_SYMBOL: [&[Entry]; 15] = [
    libc::FUNCTIONS,
    strings::FUNCTIONS,
    numbers::FUNCTIONS,
    printf::FUNCTIONS,
    varargs::FUNCTIONS,
    locks::FUNCTIONS,
    waiting::FUNCTIONS,
    time::FUNCTIONS,
    system_errors::C_FUNCTIONS,
    exceptions::FUNCTIONS,
    exceptions::STANDARD,
    containers::FUNCTIONS,
    trees::FUNCTIONS,
    iostream::BY_SYMBOL,
    swift::FUNCTIONS,
];

/// In these they are the short names of [`names`], with ` | ` between them.
fn by_name() -> impl Iterator<Item = &'static Entry> {
    iostream::TABLES.into_iter().flatten().chain(system_errors::FUNCTIONS)
}

#[derive(Clone, Default)]
pub struct State {
    pub transcript: Transcript,
    /// For the few functions that return two words.
    pub second_result: u64,
    pub exceptions: exceptions::Exceptions,
    random: VecDeque<u32>,
    /// In nanoseconds.
    slept: u64,
    /// For each lock that is held.
    locked_at: HashMap<u64, Site>,
}

fn by_symbol() -> impl Iterator<Item = &'static Entry> {
    BY_SYMBOL.into_iter().flatten()
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    by_symbol().chain(by_name())
}

fn number_of(symbol: &str) -> Option<usize> {
    let symbol = symbol.trim_start_matches("\\01_");
    let matches = |name: &str| name.strip_suffix('*').map_or(name == symbol, |prefix| symbol.starts_with(prefix));
    let number = by_symbol().position(|entry| entry.0.split_ascii_whitespace().any(matches));
    number.or_else(|| number_of_name(&names::short_name(symbol)?))
}

fn number_of_name(name: &str) -> Option<usize> {
    let position = by_name().position(|entry| entry.0.split(" | ").any(|known| known == name))?;
    Some(by_symbol().count() + position)
}

/// For the runtime's own tables.
fn named_address(name: &str) -> u64 {
    function_address(number_of_name(name).expect("the runtime has a function of this name"))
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
        for (number, entry) in by_symbol().enumerate() {
            for name in entry.0.split_ascii_whitespace() {
                assert_eq!(number_of(name), Some(number), "{name}");
            }
        }
        for (number, entry) in (by_symbol().count()..).zip(by_name()) {
            for name in entry.0.split(" | ") {
                assert_eq!(number_of_name(name), Some(number), "{name}");
            }
        }
        assert!(entries().count() < super::super::image::FIRST_GLOBAL);
    }
}
