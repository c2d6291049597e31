//! The streams' variables: their virtual tables, `cout`, `cerr` and `clog`.

use super::classes::{CLASSES, Class, OSTREAM};
use super::ios::{self, Format};
use super::string_buffer;
use crate::interp::Flow;
use crate::interp::memory::{Memory, VARIABLES};
use crate::interp::runtime::data::{Library, static_words};
use crate::interp::runtime::named_address;
use crate::prelude::*;
use crate::report::Stream;

pub const IOS: &str = "St9basic_iosIcSt11char_traitsIcEE";
pub const STRING_BUFFER: &str = "NSt7__cxx1115basic_stringbufIcSt11char_traitsIcESaIcEEE";
const BUFFER: &str = "St15basic_streambufIcSt11char_traitsIcEE";

/// Each part of a stream has a table of five words: the offsets to its `ios` and to the whole object, the `type_info`,
/// and two destructors.
pub const TABLE_SIZE: u64 = 40;
pub const VIRTUAL_BASE_HEADER: u64 = 24;

/// After the destructors.
const BUFFER_METHODS: [&str; 12] = [
    "streambuf::imbue(locale const&)",
    "stringbuf::setbuf(char*, long)",
    "stringbuf::seekoff(long, _Ios_Seekdir, _Ios_Openmode)",
    "stringbuf::seekpos(fpos, _Ios_Openmode)",
    "streambuf::sync()",
    "stringbuf::showmanyc()",
    "streambuf::xsgetn(char*, long)",
    "stringbuf::underflow()",
    "streambuf::uflow()",
    "stringbuf::pbackfail(int)",
    "streambuf::xsputn(char const*, long)",
    "stringbuf::overflow(int)",
];

pub fn add_streams(library: &mut Library, memory: &mut Memory) -> Flow {
    let methods = BUFFER_METHODS.map(named_address);
    for (name, mangled, methods) in
        [("ios", IOS, &[][..]), ("streambuf", BUFFER, &methods), ("stringbuf", STRING_BUFFER, &methods)]
    {
        let table = static_words(memory, &[&[0, 0], &destructors(name)[..], methods].concat())?;
        library.define("_ZTV", mangled, table);
    }
    for class in &CLASSES {
        add_class(library, memory, class)?;
    }
    library.ctype = new_ctype(memory)?;
    for (name, stream, extra) in [
        ("4cout", Stream::Output, Format::empty()),
        ("4cerr", Stream::Errors, Format::UNIT_BUFFER),
        ("4clog", Stream::Errors, Format::empty()),
    ] {
        let buffer = memory.extend(VARIABLES, string_buffer::SIZE, 8)?;
        memory.set(buffer, 0, library.virtual_table(BUFFER))?;
        let object = memory.extend(VARIABLES, OSTREAM.ios_offset() + ios::SIZE, 8)?;
        let ios = OSTREAM.lay_out(memory, object, library.find("_ZTV", OSTREAM.mangled))?;
        ios.initialise(memory, buffer, library.ctype)?;
        ios.set_format(memory, Format::DECIMAL | Format::SKIP_SPACE | extra)?;
        library.consoles.push((buffer, stream));
        library.define("_ZSt", name, object);
    }
    Ok(())
}

fn destructors(class: &str) -> [u64; 2] {
    ["", " [deleting]"].map(|variant| named_address(&format!("{class}::~{class}(){variant}")))
}

fn add_class(library: &mut Library, memory: &mut Memory, class: &Class) -> Flow {
    let [destroy, delete] = destructors(class.name);
    let mut words = Vec::new();
    for part in class.parts() {
        words.extend([class.ios_offset() - part, part.wrapping_neg(), 0, destroy, delete]);
    }
    let tables = static_words(memory, &words)?;
    library.define("_ZTV", class.mangled, tables);

    // The tables that each base has while it is being made, as the Itanium ABI orders them. The object's own will do.
    let point = |index: u64| tables + index * TABLE_SIZE + VIRTUAL_BASE_HEADER;
    let whole = point(0);
    let output = point(1);
    let ios = point(class.parts().count() as u64 - 1);
    let others = if class.reads_and_writes() { vec![ios, output] } else { vec![ios] };
    let mut bases = if class.reads_and_writes() { vec![whole, ios, output, ios] } else { Vec::new() };
    if class.has_string {
        bases = [&[whole], &bases[..], &others].concat();
    }
    library.define("_ZTT", class.mangled, static_words(memory, &[&[whole], &bases[..], &others].concat())?);
    Ok(())
}

/// Inline code widens characters through a table in `ctype<char>`, if a flag before it says that it is ready.
fn new_ctype(memory: &mut Memory) -> Flow<u64> {
    const IS_READY: u64 = 56;
    let table: Vec<u8> = [1].into_iter().chain(0..=255).collect();
    let ctype = memory.extend(VARIABLES, IS_READY + table.len() as u64, 8)?;
    memory.put(ctype + IS_READY, &table).map(|()| ctype)
}
