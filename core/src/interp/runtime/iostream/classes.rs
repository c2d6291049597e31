//! Making, moving and destroying streams.

use super::buffers::{copy_text, move_text, take_text, view};
use super::ios::{self, Ios};
use super::string_buffer::{self, Mode, StringBuffer};
use super::tables::{TABLE_SIZE, VIRTUAL_BASE_HEADER};
use crate::interp::memory::Memory;
use crate::interp::runtime::cpp_string::CppString;
use crate::interp::runtime::{Entry, void};
use crate::interp::{Flow, Machine};

/// In an `istream`: how many characters the last unformatted read took.
pub const READ_COUNT: u64 = 8;

/// In a class that is both an `istream` and an `ostream`: where the latter is.
pub const OUTPUT_PART: u64 = 16;

pub struct Class {
    pub name: &'static str,
    pub mangled: &'static str,
    /// [`Mode::IN`] if it is an `istream`, and [`Mode::OUT`] if it is an `ostream`.
    pub default_mode: Mode,
    pub has_string: bool,
}

const BOTH: Mode = Mode::IN.union(Mode::OUT);

pub const OSTREAM: Class = Class { name: "ostream", mangled: "So", default_mode: Mode::OUT, has_string: false };
const ISTREAM: Class = Class { name: "istream", mangled: "Si", default_mode: Mode::IN, has_string: false };
const IOSTREAM: Class = Class { name: "iostream", mangled: "Sd", default_mode: BOTH, has_string: false };
const TO_STRING: Class = Class {
    name: "ostringstream",
    mangled: "NSt7__cxx1119basic_ostringstreamIcSt11char_traitsIcESaIcEEE",
    default_mode: Mode::OUT,
    has_string: true,
};
const FROM_STRING: Class = Class {
    name: "istringstream",
    mangled: "NSt7__cxx1119basic_istringstreamIcSt11char_traitsIcESaIcEEE",
    default_mode: Mode::IN,
    has_string: true,
};
const STRING: Class = Class {
    name: "stringstream",
    mangled: "NSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEE",
    default_mode: BOTH,
    has_string: true,
};

pub const CLASSES: [Class; 6] = [OSTREAM, ISTREAM, IOSTREAM, TO_STRING, FROM_STRING, STRING];

/// The second argument of a `[base]` constructor lists the virtual tables to use.
pub const FUNCTIONS: &[Entry] = &[
    ("ostream::ostream(streambuf*)", |m, a| OSTREAM.construct_over(m, a[0], a[1])),
    ("istream::istream(streambuf*)", |m, a| ISTREAM.construct_over(m, a[0], a[1])),
    ("iostream::iostream(streambuf*)", |m, a| IOSTREAM.construct_over(m, a[0], a[1])),
    ("ostream::ostream(streambuf*) [base]", |m, a| OSTREAM.construct_base_over(m, a[0], a[1], a[2])),
    ("istream::istream(streambuf*) [base]", |m, a| ISTREAM.construct_base_over(m, a[0], a[1], a[2])),
    ("iostream::iostream(streambuf*) [base]", |m, a| IOSTREAM.construct_base_over(m, a[0], a[1], a[2])),
    ("ostream::ostream() [base]", |m, a| OSTREAM.construct_base_over(m, a[0], a[1], 0)),
    ("istream::istream() [base]", |m, a| ISTREAM.construct_base_over(m, a[0], a[1], 0)),
    ("iostream::iostream() [base]", |m, a| IOSTREAM.construct_base_over(m, a[0], a[1], 0)),
    (
        "ostream::~ostream() | istream::~istream() | iostream::~iostream() | \
         ostream::~ostream() [base] | istream::~istream() [base] | iostream::~iostream() [base]",
        |_, a| Ok(a[0]),
    ),
    ("ostream::~ostream() [deleting] | istream::~istream() [deleting] | iostream::~iostream() [deleting]", |m, a| {
        void(m.free(whole_object(m, a[0])?))
    }),
    ("ios::~ios() [deleting] | streambuf::~streambuf() [deleting]", |m, a| void(m.free(a[0]))),
    ("ostringstream::ostringstream()", |m, a| TO_STRING.construct(m, a[0], b"", TO_STRING.default_mode)),
    ("ostringstream::ostringstream(_Ios_Openmode)", |m, a| TO_STRING.construct(m, a[0], b"", Mode::of(a[1]))),
    ("ostringstream::ostringstream(string const&, _Ios_Openmode)", |m, a| {
        TO_STRING.construct(m, a[0], &CppString(a[1]).text(m)?, Mode::of(a[2]))
    }),
    ("ostringstream::ostringstream(string&&, _Ios_Openmode)", |m, a| {
        TO_STRING.construct_by_taking(m, a[0], CppString(a[1]), Mode::of(a[2]))
    }),
    ("ostringstream::ostringstream(ostringstream&&)", |m, a| TO_STRING.construct_by_moving(m, a[0], a[1])),
    ("ostringstream::ostringstream() [base]", |m, a| TO_STRING.construct_as_base(m, a[0], a[1])),
    ("ostringstream::operator=(ostringstream&&)", |m, a| TO_STRING.assign(m, a[0], a[1])),
    ("ostringstream::swap(ostringstream&)", |m, a| TO_STRING.swap(m, a[0], a[1])),
    ("ostringstream::~ostringstream()", |m, a| TO_STRING.destroy(m, whole_object(m, a[0])?)),
    ("ostringstream::~ostringstream() [base]", |m, a| TO_STRING.destroy(m, a[0])),
    ("ostringstream::~ostringstream() [deleting]", |m, a| TO_STRING.delete(m, a[0])),
    ("ostringstream::rdbuf() const", |_, a| Ok(TO_STRING.buffer(a[0]).0)),
    ("ostringstream::str() const | ostringstream::str() const &", |m, a| copy_text(m, a[0], TO_STRING.buffer(a[1]))),
    ("ostringstream::str() &&", |m, a| move_text(m, a[0], TO_STRING.buffer(a[1]))),
    ("ostringstream::str(string const&)", |m, a| void(TO_STRING.buffer(a[0]).set_text(m, &CppString(a[1]).text(m)?))),
    ("ostringstream::str(string&&)", |m, a| take_text(m, TO_STRING.buffer(a[0]), a[1])),
    ("ostringstream::view() const", |m, a| view(m, TO_STRING.buffer(a[0]))),
    ("istringstream::istringstream()", |m, a| FROM_STRING.construct(m, a[0], b"", FROM_STRING.default_mode)),
    ("istringstream::istringstream(_Ios_Openmode)", |m, a| FROM_STRING.construct(m, a[0], b"", Mode::of(a[1]))),
    ("istringstream::istringstream(string const&, _Ios_Openmode)", |m, a| {
        FROM_STRING.construct(m, a[0], &CppString(a[1]).text(m)?, Mode::of(a[2]))
    }),
    ("istringstream::istringstream(string&&, _Ios_Openmode)", |m, a| {
        FROM_STRING.construct_by_taking(m, a[0], CppString(a[1]), Mode::of(a[2]))
    }),
    ("istringstream::istringstream(istringstream&&)", |m, a| FROM_STRING.construct_by_moving(m, a[0], a[1])),
    ("istringstream::istringstream() [base]", |m, a| FROM_STRING.construct_as_base(m, a[0], a[1])),
    ("istringstream::operator=(istringstream&&)", |m, a| FROM_STRING.assign(m, a[0], a[1])),
    ("istringstream::swap(istringstream&)", |m, a| FROM_STRING.swap(m, a[0], a[1])),
    ("istringstream::~istringstream()", |m, a| FROM_STRING.destroy(m, whole_object(m, a[0])?)),
    ("istringstream::~istringstream() [base]", |m, a| FROM_STRING.destroy(m, a[0])),
    ("istringstream::~istringstream() [deleting]", |m, a| FROM_STRING.delete(m, a[0])),
    ("istringstream::rdbuf() const", |_, a| Ok(FROM_STRING.buffer(a[0]).0)),
    ("istringstream::str() const | istringstream::str() const &", |m, a| copy_text(m, a[0], FROM_STRING.buffer(a[1]))),
    ("istringstream::str() &&", |m, a| move_text(m, a[0], FROM_STRING.buffer(a[1]))),
    ("istringstream::str(string const&)", |m, a| void(FROM_STRING.buffer(a[0]).set_text(m, &CppString(a[1]).text(m)?))),
    ("istringstream::str(string&&)", |m, a| take_text(m, FROM_STRING.buffer(a[0]), a[1])),
    ("istringstream::view() const", |m, a| view(m, FROM_STRING.buffer(a[0]))),
    ("stringstream::stringstream()", |m, a| STRING.construct(m, a[0], b"", STRING.default_mode)),
    ("stringstream::stringstream(_Ios_Openmode)", |m, a| STRING.construct(m, a[0], b"", Mode::of(a[1]))),
    ("stringstream::stringstream(string const&, _Ios_Openmode)", |m, a| {
        STRING.construct(m, a[0], &CppString(a[1]).text(m)?, Mode::of(a[2]))
    }),
    ("stringstream::stringstream(string&&, _Ios_Openmode)", |m, a| {
        STRING.construct_by_taking(m, a[0], CppString(a[1]), Mode::of(a[2]))
    }),
    ("stringstream::stringstream(stringstream&&)", |m, a| STRING.construct_by_moving(m, a[0], a[1])),
    ("stringstream::stringstream() [base]", |m, a| STRING.construct_as_base(m, a[0], a[1])),
    ("stringstream::operator=(stringstream&&)", |m, a| STRING.assign(m, a[0], a[1])),
    ("stringstream::swap(stringstream&)", |m, a| STRING.swap(m, a[0], a[1])),
    ("stringstream::~stringstream()", |m, a| STRING.destroy(m, whole_object(m, a[0])?)),
    ("stringstream::~stringstream() [base]", |m, a| STRING.destroy(m, a[0])),
    ("stringstream::~stringstream() [deleting]", |m, a| STRING.delete(m, a[0])),
    ("stringstream::rdbuf() const", |_, a| Ok(STRING.buffer(a[0]).0)),
    ("stringstream::str() const | stringstream::str() const &", |m, a| copy_text(m, a[0], STRING.buffer(a[1]))),
    ("stringstream::str() &&", |m, a| move_text(m, a[0], STRING.buffer(a[1]))),
    ("stringstream::str(string const&)", |m, a| void(STRING.buffer(a[0]).set_text(m, &CppString(a[1]).text(m)?))),
    ("stringstream::str(string&&)", |m, a| take_text(m, STRING.buffer(a[0]), a[1])),
    ("stringstream::view() const", |m, a| view(m, STRING.buffer(a[0]))),
];

/// A virtual destructor may be given any of the object's bases.
fn whole_object(machine: &Machine<'_>, part: u64) -> Flow<u64> {
    const OFFSET_TO_TOP: u64 = 16u64.wrapping_neg();
    Ok(part.wrapping_add(machine.memory.get(machine.memory.get(part, 0)?, OFFSET_TO_TOP)?))
}

impl Class {
    pub fn reads_and_writes(&self) -> bool {
        self.default_mode == BOTH
    }

    fn buffer_offset(&self) -> u64 {
        let reading = if self.default_mode.contains(Mode::IN) { 16 } else { 0 };
        let writing = if self.default_mode.contains(Mode::OUT) { 8 } else { 0 };
        reading + writing
    }

    pub fn ios_offset(&self) -> u64 {
        self.buffer_offset() + if self.has_string { string_buffer::SIZE } else { 0 }
    }

    /// Where the parts with a virtual table are, in the order of their tables.
    pub fn parts(&self) -> impl Iterator<Item = u64> {
        [Some(0), self.reads_and_writes().then_some(OUTPUT_PART), Some(self.ios_offset())].into_iter().flatten()
    }

    fn buffer(&self, object: u64) -> StringBuffer {
        StringBuffer(object.wrapping_add(self.buffer_offset()))
    }

    /// Zeroes an object and gives it its virtual tables.
    pub fn lay_out(&self, memory: &mut Memory, object: u64, tables: u64) -> Flow<Ios> {
        memory.write(object, self.ios_offset() + ios::SIZE)?.fill(0);
        for (index, part) in (0..).zip(self.parts()) {
            memory.set(object, part, tables + index * TABLE_SIZE + VIRTUAL_BASE_HEADER)?;
        }
        Ok(Ios(object + self.ios_offset()))
    }

    fn construct_over(&self, machine: &mut Machine<'_>, object: u64, buffer: u64) -> Flow<u64> {
        let tables = machine.image.library.find("_ZTV", self.mangled);
        self.lay_out(&mut machine.memory, object, tables)?.attach(machine, buffer).map(|()| object)
    }

    /// The derived class has made the `ios`, and will set the other virtual tables.
    fn construct_base_over(&self, machine: &mut Machine<'_>, object: u64, tables: u64, buffer: u64) -> Flow<u64> {
        machine.memory.set(object, 0, machine.memory.get(tables, 0)?)?;
        if self.default_mode.contains(Mode::IN) {
            machine.memory.set(object, READ_COUNT, 0)?;
        }
        Ios::of(machine, object)?.attach(machine, buffer).map(|()| object)
    }

    fn construct(&self, machine: &mut Machine<'_>, object: u64, text: &[u8], mode: Mode) -> Flow<u64> {
        self.construct_over(machine, object, self.buffer(object).0)?;
        let mode = if self.reads_and_writes() { mode } else { mode | self.default_mode };
        self.buffer(object).construct(machine, text, mode).map(|()| object)
    }

    fn construct_as_base(&self, machine: &mut Machine<'_>, object: u64, tables: u64) -> Flow<u64> {
        self.construct_base_over(machine, object, tables, self.buffer(object).0)?;
        self.buffer(object).construct(machine, b"", self.default_mode).map(|()| object)
    }

    fn construct_by_taking(&self, machine: &mut Machine<'_>, object: u64, string: CppString, mode: Mode) -> Flow<u64> {
        let text = string.take(machine)?;
        self.construct(machine, object, &text, mode)
    }

    fn construct_by_moving(&self, machine: &mut Machine<'_>, object: u64, from: u64) -> Flow<u64> {
        self.construct(machine, object, b"", self.default_mode)?;
        Ios::of(machine, object)?.copy(machine, Ios::of(machine, from)?)?;
        self.move_contents(machine, object, from)
    }

    fn assign(&self, machine: &mut Machine<'_>, object: u64, from: u64) -> Flow<u64> {
        Ios::of(machine, object)?.swap(machine, Ios::of(machine, from)?)?;
        self.move_contents(machine, object, from)
    }

    fn swap(&self, machine: &mut Machine<'_>, object: u64, other: u64) -> Flow<u64> {
        let own = self.buffer(object).take(machine)?;
        self.assign(machine, object, other)?;
        void(self.buffer(other).restore(machine, &own))
    }

    fn move_contents(&self, machine: &mut Machine<'_>, object: u64, from: u64) -> Flow<u64> {
        if self.default_mode.contains(Mode::IN) {
            let own = machine.memory.get(object, READ_COUNT)?;
            let other = machine.memory.get(from, READ_COUNT)?;
            machine.memory.set(object, READ_COUNT, other)?;
            machine.memory.set(from, READ_COUNT, own)?;
        }
        let contents = self.buffer(from).take(machine)?;
        self.buffer(object).restore(machine, &contents).map(|()| object)
    }

    fn destroy(&self, machine: &mut Machine<'_>, object: u64) -> Flow<u64> {
        self.buffer(object).string().destroy(machine).map(|()| object)
    }

    fn delete(&self, machine: &mut Machine<'_>, part: u64) -> Flow<u64> {
        let object = self.destroy(machine, whole_object(machine, part)?)?;
        void(machine.free(object))
    }
}
