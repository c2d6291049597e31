//! libstdc++'s `cout`, `cerr` and string streams, for `char` in the C locale.
//!
//! Optimised code has the headers' inline functions in it and calls ours for the rest, so every object is laid out as
//! libstdc++ lays it out, and all its state is in the program's memory:
//!
//! ```text
//! ostringstream   | vptr |                      | stringbuf | ios |
//! istringstream   | vptr | gcount |             | stringbuf | ios |
//! stringstream    | vptr | gcount | ostream vptr | stringbuf | ios |
//! ```
//!
//! `ios` is a virtual base, which is found through the virtual table.

mod buffers;
mod classes;
mod input;
mod ios;
mod output;
mod parse;
mod string_buffer;
mod tables;

pub use tables::add_streams;

use super::Entry;
use crate::ir::FloatKind;

pub const TABLES: [&[Entry]; 5] =
    [ios::FUNCTIONS, buffers::FUNCTIONS, classes::FUNCTIONS, output::FUNCTIONS, input::FUNCTIONS];

/// Those whose template arguments matter, which a short name leaves out.
pub const BY_SYMBOL: &[Entry] = &[
    ("_ZSt9use_facetISt5ctypeIcEERKT_RKSt6locale", |m, _| Ok(m.image.library.ctype)),
    ("_ZStlsIfcSt11char_traitsIcEERSt13basic_ostreamIT0_T1_ES6_RKSt7complexIT_E", |m, a| {
        output::insert_complex(m, a[0], FloatKind::Float, a[1])
    }),
    ("_ZStlsIdcSt11char_traitsIcEERSt13basic_ostreamIT0_T1_ES6_RKSt7complexIT_E", |m, a| {
        output::insert_complex(m, a[0], FloatKind::Double, a[1])
    }),
];

/// `char_traits<char>::eof()`.
const END_OF_FILE: u64 = u32::MAX as u64;

fn character_or_end(character: Option<u8>) -> u64 {
    character.map_or(END_OF_FILE, u64::from)
}
