//! `std::ios`: a stream's format, its state, and which buffer it has.

use core::ops::Range;

use super::buffers::Buffer;
use crate::interp::calls::Then;
use crate::interp::execute::signed;
use crate::interp::memory::Memory;
use crate::interp::runtime::{Entry, void};
use crate::interp::{Flow, Machine, Stop};

const PRECISION: u64 = 8;
const WIDTH: u64 = 16;
const FLAGS: u64 = 24;
const THROWS_ON: u64 = 28;
const STATE: u64 = 32;
const STATE_END: u64 = 36;
const TIE: u64 = 216;
const FILL: u64 = 224;
const HAS_FILL: u64 = 225;
const BUFFER: u64 = 232;
const CTYPE: u64 = 240;
const BASE_SIZE: u64 = 216;
pub const SIZE: u64 = 264;

/// Before a virtual table's address point.
const OFFSET_OF_VIRTUAL_BASE: u64 = 24u64.wrapping_neg();

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Format: u32 {
        const BOOL_ALPHA = 1;
        const DECIMAL = 1 << 1;
        const FIXED = 1 << 2;
        const HEXADECIMAL = 1 << 3;
        const INTERNAL = 1 << 4;
        const LEFT = 1 << 5;
        const OCTAL = 1 << 6;
        const RIGHT = 1 << 7;
        const SCIENTIFIC = 1 << 8;
        const SHOW_BASE = 1 << 9;
        const SHOW_POINT = 1 << 10;
        const SHOW_PLUS = 1 << 11;
        const SKIP_SPACE = 1 << 12;
        const UNIT_BUFFER = 1 << 13;
        const UPPERCASE = 1 << 14;

        const BASE = Self::DECIMAL.bits() | Self::HEXADECIMAL.bits() | Self::OCTAL.bits();
        const ADJUSTMENT = Self::LEFT.bits() | Self::RIGHT.bits() | Self::INTERNAL.bits();
        const NOTATION = Self::FIXED.bits() | Self::SCIENTIFIC.bits();
    }

    /// Empty while the stream is good.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct State: u32 {
        const BAD = 1;
        const END = 2;
        const FAILED = 4;
    }
}

/// A manipulator's first argument is the stream. The others' is its `ios`.
pub const FUNCTIONS: &[Entry] = &[
    ("ios_base::ios_base()", |m, a| Ios(a[0]).zero(&mut m.memory, BASE_SIZE)),
    ("ios::ios()", |m, a| Ios(a[0]).zero(&mut m.memory, SIZE)),
    ("ios::ios(streambuf*)", |m, a| {
        Ios(a[0]).zero(&mut m.memory, SIZE)?;
        m.memory.set(a[0], 0, m.image.library.virtual_table(super::tables::IOS))?;
        void(Ios(a[0]).attach(m, a[1]))
    }),
    ("ios_base::_M_move(ios_base&)", |m, a| {
        void(m.memory.copy(a[0].wrapping_add(PRECISION), a[1].wrapping_add(PRECISION), STATE_END - PRECISION))
    }),
    ("ios_base::_M_swap(ios_base&)", |m, a| void(Ios(a[0]).swap_range(m, Ios(a[1]), PRECISION..STATE_END))),
    ("ios::init(streambuf*)", |m, a| void(Ios(a[0]).attach(m, a[1]))),
    // There is only the C locale, so a locale holds nothing, and any readable word will do for one.
    ("locale::classic()", |m, _| Ok(m.image.library.ctype)),
    (
        "ios::imbue(locale const&) | locale::locale() | locale::locale(locale const&) | locale::operator=(locale const&)",
        |m, a| m.memory.set(a[0], 0, 0).map(|()| a[0]),
    ),
    ("ios::~ios() | ios_base::~ios_base() | locale::~locale() | ios::_M_cache_locale(locale const&)", |_, a| Ok(a[0])),
    ("ios::good() const", |m, a| Ok(Ios(a[0]).state(m)?.is_empty().into())),
    ("ios::eof() const", |m, a| Ok(Ios(a[0]).state(m)?.contains(State::END).into())),
    ("ios::bad() const", |m, a| Ok(Ios(a[0]).state(m)?.contains(State::BAD).into())),
    ("ios::fail() const | ios::operator!() const", |m, a| Ok(Ios(a[0]).has_failed(m)?.into())),
    ("ios::operator bool() const", |m, a| Ok((!Ios(a[0]).has_failed(m)?).into())),
    ("ios::rdstate() const", |m, a| Ok(Ios(a[0]).state(m)?.bits().into())),
    ("ios::clear(_Ios_Iostate)", |m, a| void(Ios(a[0]).set_state(m, State::from_bits_retain(a[1] as u32)))),
    ("ios::setstate(_Ios_Iostate)", |m, a| void(Ios(a[0]).add_state(m, State::from_bits_retain(a[1] as u32)))),
    ("ios::exceptions() const", |m, a| m.memory.get_int(a[0], THROWS_ON)),
    ("ios::exceptions(_Ios_Iostate)", |m, a| {
        m.memory.set_int(a[0], THROWS_ON, a[1])?;
        void(Ios(a[0]).set_state(m, Ios(a[0]).state(m)?))
    }),
    ("ios::rdbuf() const", |m, a| m.memory.get(a[0], BUFFER)),
    ("ios::rdbuf(streambuf*)", |m, a| {
        let old = m.memory.get(a[0], BUFFER)?;
        m.memory.set(a[0], BUFFER, a[1])?;
        Ios(a[0]).set_state(m, State::empty()).map(|()| old)
    }),
    ("ios::tie() const", |m, a| m.memory.get(a[0], TIE)),
    ("ios::tie(ostream*)", |m, a| {
        let old = m.memory.get(a[0], TIE)?;
        m.memory.set(a[0], TIE, a[1]).map(|()| old)
    }),
    ("ios::fill() const", |m, a| Ok(Ios(a[0]).fill(m)?.into())),
    ("ios::fill(char)", |m, a| {
        let old = Ios(a[0]).fill(m)?;
        Ios(a[0]).set_fill(&mut m.memory, a[1] as u8).map(|()| old.into())
    }),
    ("ios::widen(char) const | ios::narrow(char, char) const", |_, a| Ok(a[1])),
    ("ios::copyfmt(ios const&)", |m, a| {
        Ios(a[0]).copy_format(m, Ios(a[1]))?;
        Ios(a[0]).set_state(m, Ios(a[0]).state(m)?).map(|()| a[0])
    }),
    ("operator<<(ostream&, _Setw) | operator>>(istream&, _Setw)", |m, a| {
        m.memory.set(Ios::of(m, a[0])?.0, WIDTH, signed(a[1], 32) as u64).map(|()| a[0])
    }),
    ("operator<<(ostream&, _Setprecision) | operator>>(istream&, _Setprecision)", |m, a| {
        m.memory.set(Ios::of(m, a[0])?.0, PRECISION, signed(a[1], 32) as u64).map(|()| a[0])
    }),
    ("operator<<(ostream&, _Setfill) | operator>>(istream&, _Setfill)", |m, a| {
        Ios::of(m, a[0])?.set_fill(&mut m.memory, a[1] as u8).map(|()| a[0])
    }),
    ("operator<<(ostream&, _Setiosflags) | operator>>(istream&, _Setiosflags)", |m, a| {
        change_format(m, a[0], Format::empty(), Format::from_bits_retain(a[1] as u32))
    }),
    ("operator<<(ostream&, _Resetiosflags) | operator>>(istream&, _Resetiosflags)", |m, a| {
        change_format(m, a[0], Format::from_bits_retain(a[1] as u32), Format::empty())
    }),
    ("operator<<(ostream&, _Setbase) | operator>>(istream&, _Setbase)", |m, a| {
        let base = match a[1] as u32 {
            8 => Format::OCTAL,
            10 => Format::DECIMAL,
            16 => Format::HEXADECIMAL,
            _ => Format::empty(),
        };
        change_format(m, a[0], Format::BASE, base)
    }),
    ("ostream::operator<<(ostream& (*)(ostream&)) | istream::operator>>(istream& (*)(istream&))", |_, a| {
        Err(Stop::Call { function: a[1], argument: a[0], then: Then::Nothing })
    }),
    (
        "ostream::operator<<(ios_base& (*)(ios_base&)) | istream::operator>>(ios_base& (*)(ios_base&)) | \
         ostream::operator<<(ios& (*)(ios&)) | istream::operator>>(ios& (*)(ios&))",
        |m, a| Err(Stop::Call { function: a[1], argument: Ios::of(m, a[0])?.0, then: Then::Give(a[0]) }),
    ),
];

fn change_format(machine: &mut Machine<'_>, stream: u64, removed: Format, added: Format) -> Flow<u64> {
    let ios = Ios::of(machine, stream)?;
    let format = ios.format(machine)?.difference(removed) | added;
    ios.set_format(&mut machine.memory, format).map(|()| stream)
}

#[derive(Clone, Copy)]
pub struct Ios(pub u64);

impl Ios {
    /// From the address of an `istream` or an `ostream`.
    pub fn of(machine: &Machine<'_>, stream: u64) -> Flow<Self> {
        let table = machine.memory.get(stream, 0)?;
        Ok(Self(stream.wrapping_add(machine.memory.get(table, OFFSET_OF_VIRTUAL_BASE)?)))
    }

    pub fn zero(self, memory: &mut Memory, size: u64) -> Flow<u64> {
        memory.write(self.0, size)?.fill(0);
        Ok(self.0)
    }

    pub fn attach(self, machine: &mut Machine<'_>, buffer: u64) -> Flow {
        let ctype = machine.image.library.ctype;
        self.initialise(&mut machine.memory, buffer, ctype)
    }

    pub fn initialise(self, memory: &mut Memory, buffer: u64, ctype: u64) -> Flow {
        for (offset, value) in [(PRECISION, 6), (WIDTH, 0), (TIE, 0), (BUFFER, buffer), (CTYPE, ctype)] {
            memory.set(self.0, offset, value)?;
        }
        let state = if buffer == 0 { State::BAD } else { State::empty() };
        memory.set_int(self.0, STATE, state.bits().into())?;
        memory.set_int(self.0, THROWS_ON, 0)?;
        self.set_format(memory, Format::DECIMAL | Format::SKIP_SPACE)?;
        self.set_fill(memory, b' ')
    }

    pub fn buffer(self, machine: &Machine<'_>) -> Flow<Buffer> {
        Buffer::at(machine, machine.memory.get(self.0, BUFFER)?)
    }

    pub fn format(self, machine: &Machine<'_>) -> Flow<Format> {
        Ok(Format::from_bits_retain(machine.memory.get_int(self.0, FLAGS)? as u32))
    }

    pub fn set_format(self, memory: &mut Memory, format: Format) -> Flow {
        memory.set_int(self.0, FLAGS, format.bits().into())
    }

    pub fn precision(self, machine: &Machine<'_>) -> Flow<i64> {
        Ok(machine.memory.get(self.0, PRECISION)? as i64)
    }

    /// A width holds for one value only.
    pub fn take_width(self, machine: &mut Machine<'_>) -> Flow<u64> {
        let width = machine.memory.get(self.0, WIDTH)? as i64;
        machine.memory.set(self.0, WIDTH, 0).map(|()| width.max(0) as u64)
    }

    pub fn fill(self, machine: &Machine<'_>) -> Flow<u8> {
        let has_fill = machine.memory.load(self.0.wrapping_add(HAS_FILL), 1)? != 0;
        Ok(if has_fill { machine.memory.load(self.0.wrapping_add(FILL), 1)? as u8 } else { b' ' })
    }

    fn set_fill(self, memory: &mut Memory, fill: u8) -> Flow {
        memory.put(self.0.wrapping_add(FILL), &[fill, 1])
    }

    fn copy_format(self, machine: &mut Machine<'_>, from: Self) -> Flow {
        for (start, end) in [(PRECISION, STATE), (TIE, HAS_FILL + 1)] {
            machine.memory.copy(self.0.wrapping_add(start), from.0.wrapping_add(start), end - start)?;
        }
        Ok(())
    }

    /// Exchanges everything but the buffers.
    pub fn swap(self, machine: &mut Machine<'_>, other: Self) -> Flow {
        self.swap_range(machine, other, PRECISION..STATE_END)?;
        self.swap_range(machine, other, TIE..HAS_FILL + 1)
    }

    fn swap_range(self, machine: &mut Machine<'_>, other: Self, offsets: Range<u64>) -> Flow {
        let [here, there] = [self, other].map(|ios| ios.0.wrapping_add(offsets.start));
        let own = machine.bytes(here, offsets.end - offsets.start)?;
        machine.memory.copy(here, there, own.len() as u64)?;
        machine.memory.put(there, &own)
    }

    pub fn copy(self, machine: &mut Machine<'_>, from: Self) -> Flow {
        self.copy_format(machine, from)?;
        machine.memory.set_int(self.0, STATE, from.state(machine)?.bits().into())
    }

    pub fn state(self, machine: &Machine<'_>) -> Flow<State> {
        Ok(State::from_bits_retain(machine.memory.get_int(self.0, STATE)? as u32))
    }

    pub fn has_failed(self, machine: &Machine<'_>) -> Flow<bool> {
        Ok(self.state(machine)?.intersects(State::BAD | State::FAILED))
    }

    /// Throws if the program asked for that.
    pub fn set_state(self, machine: &mut Machine<'_>, mut state: State) -> Flow {
        if machine.memory.get(self.0, BUFFER)? == 0 {
            state |= State::BAD;
        }
        machine.memory.set_int(self.0, STATE, state.bits().into())?;
        if machine.memory.get_int(self.0, THROWS_ON)? as u32 & state.bits() != 0 {
            machine.throw_stream_failure(b"basic_ios::clear")?;
        }
        Ok(())
    }

    pub fn add_state(self, machine: &mut Machine<'_>, added: State) -> Flow {
        if added.is_empty() { Ok(()) } else { self.set_state(machine, self.state(machine)? | added) }
    }
}
