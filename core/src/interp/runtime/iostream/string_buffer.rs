//! `std::stringbuf`. It writes into its string's spare capacity, so its text ends where writing has got furthest,
//! and not at the string's length.

use crate::interp::runtime::cpp_string::CppString;
use crate::interp::{Flow, Machine};
use crate::prelude::*;

/// Each is three pointers: the start, the next character and the end.
const READING: u64 = 8;
const WRITING: u64 = 32;
const LOCALE: u64 = 56;
const MODE: u64 = 64;
const STRING: u64 = 72;
pub const SIZE: u64 = 104;

const LEAST_GROWTH: u64 = 512;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Mode: u32 {
        const APPEND = 1;
        const AT_END = 1 << 1;
        const IN = 1 << 3;
        const OUT = 1 << 4;
    }
}

impl Mode {
    pub fn of(argument: u64) -> Self {
        Self::from_bits_retain(argument as u32)
    }
}

/// `std::ios::seekdir`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whence {
    Start,
    Here,
    End,
}

impl Whence {
    pub fn of(argument: u64) -> Self {
        match argument as u32 {
            1 => Self::Here,
            2 => Self::End,
            _ => Self::Start,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Area {
    start: u64,
    next: u64,
    end: u64,
}

impl Area {
    fn position(self) -> u64 {
        self.next.wrapping_sub(self.start)
    }

    fn left(self) -> u64 {
        self.end.saturating_sub(self.next)
    }
}

/// All that one buffer hands to another.
pub struct Contents {
    text: Vec<u8>,
    mode: Mode,
    read: u64,
    written: u64,
}

#[derive(Clone, Copy)]
pub struct StringBuffer(pub u64);

impl StringBuffer {
    /// What `std::streambuf`'s constructor does.
    pub fn clear_areas(self, machine: &mut Machine<'_>) -> Flow {
        self.set_area(machine, READING, Area::default())?;
        self.set_area(machine, WRITING, Area::default())?;
        machine.memory.set(self.0, LOCALE, 0)
    }

    pub fn copy_areas(self, machine: &mut Machine<'_>, from: Self) -> Flow {
        machine.memory.copy(self.0.wrapping_add(READING), from.0.wrapping_add(READING), MODE - READING)
    }

    pub fn swap_areas(self, machine: &mut Machine<'_>, other: Self) -> Flow {
        let own = machine.bytes(self.0.wrapping_add(READING), MODE - READING)?;
        self.copy_areas(machine, other)?;
        machine.memory.put(other.0.wrapping_add(READING), &own)
    }

    pub fn construct(self, machine: &mut Machine<'_>, text: &[u8], mode: Mode) -> Flow {
        machine.memory.set(self.0, 0, machine.image.library.virtual_table(super::tables::STRING_BUFFER))?;
        self.clear_areas(machine)?;
        self.string().construct(machine, text)?;
        self.start(machine, mode)
    }

    pub fn string(self) -> CppString {
        CppString(self.0.wrapping_add(STRING))
    }

    pub fn mode(self, machine: &Machine<'_>) -> Flow<Mode> {
        machine.memory.get_int(self.0, MODE).map(Mode::of)
    }

    fn area(self, machine: &Machine<'_>, which: u64) -> Flow<Area> {
        let word = |offset: u64| machine.memory.get(self.0, which + offset);
        Ok(Area { start: word(0)?, next: word(8)?, end: word(16)? })
    }

    fn set_area(self, machine: &mut Machine<'_>, which: u64, area: Area) -> Flow {
        machine.memory.set(self.0, which, area.start)?;
        machine.memory.set(self.0, which + 8, area.next)?;
        machine.memory.set(self.0, which + 16, area.end)
    }

    pub fn set_writing_area(self, machine: &mut Machine<'_>, start: u64, end: u64, position: u64) -> Flow {
        self.set_area(machine, WRITING, Area { start, next: start.wrapping_add(position), end })
    }

    /// Begins on the string as it is.
    pub fn start(self, machine: &mut Machine<'_>, mode: Mode) -> Flow {
        machine.memory.set_int(self.0, MODE, mode.bits().into())?;
        let written = if mode.intersects(Mode::APPEND | Mode::AT_END) { self.string().length(machine)? } else { 0 };
        self.point_into_string(machine, 0, written)
    }

    pub fn point_into_string(self, machine: &mut Machine<'_>, read: u64, written: u64) -> Flow {
        let mode = self.mode(machine)?;
        let start = self.string().data(machine)?;
        let end = start.wrapping_add(self.string().length(machine)?);
        if mode.contains(Mode::IN) {
            self.set_area(machine, READING, Area { start, next: start.wrapping_add(read), end })?;
        } else if mode.contains(Mode::OUT) {
            // Nothing can be read, but the end still marks how far the text goes.
            self.set_area(machine, READING, Area { start: end, next: end, end })?;
        }
        if mode.contains(Mode::OUT) {
            self.set_writing_area(machine, start, start.wrapping_add(self.string().capacity(machine)?), written)?;
        }
        Ok(())
    }

    /// The address and length of the text.
    pub fn view(self, machine: &Machine<'_>) -> Flow<(u64, u64)> {
        let writing = self.area(machine, WRITING)?;
        if writing.next == 0 {
            return Ok((self.string().data(machine)?, self.string().length(machine)?));
        }
        let end = writing.next.max(self.area(machine, READING)?.end);
        Ok((writing.start, end.wrapping_sub(writing.start)))
    }

    pub fn text(self, machine: &Machine<'_>) -> Flow<Vec<u8>> {
        let (address, length) = self.view(machine)?;
        machine.bytes(address, length)
    }

    pub fn set_text(self, machine: &mut Machine<'_>, text: &[u8]) -> Flow {
        self.string().assign(machine, text)?;
        self.start(machine, self.mode(machine)?)
    }

    /// Leaves it empty.
    pub fn take(self, machine: &mut Machine<'_>) -> Flow<Contents> {
        let contents = self.contents(machine)?;
        self.set_text(machine, b"").map(|()| contents)
    }

    fn contents(self, machine: &Machine<'_>) -> Flow<Contents> {
        Ok(Contents {
            text: self.text(machine)?,
            mode: self.mode(machine)?,
            read: self.area(machine, READING)?.position(),
            written: self.area(machine, WRITING)?.position(),
        })
    }

    pub fn restore(self, machine: &mut Machine<'_>, contents: &Contents) -> Flow {
        self.restore_with_room(machine, contents, contents.text.len() as u64)
    }

    fn restore_with_room(self, machine: &mut Machine<'_>, contents: &Contents, room: u64) -> Flow {
        self.clear_areas(machine)?;
        self.string().assign_with_room(machine, &contents.text, room)?;
        machine.memory.set_int(self.0, MODE, contents.mode.bits().into())?;
        self.point_into_string(machine, contents.read, contents.written)
    }

    /// False if it is not open for writing.
    pub fn write(self, machine: &mut Machine<'_>, text: &[u8]) -> Flow<bool> {
        if !self.mode(machine)?.contains(Mode::OUT) {
            return Ok(text.is_empty());
        }
        let length = text.len() as u64;
        if self.area(machine, WRITING)?.left() < length {
            let contents = self.contents(machine)?;
            let doubled = self.string().capacity(machine)?.saturating_mul(2).max(LEAST_GROWTH);
            let needed = contents.written.saturating_add(length).max(contents.text.len() as u64);
            self.restore_with_room(machine, &contents, doubled.max(needed))?;
        }
        let writing = self.area(machine, WRITING)?;
        machine.memory.put(writing.next, text)?;
        self.set_area(machine, WRITING, Area { next: writing.next + length, ..writing })?;
        Ok(true)
    }

    /// The reading area, with what has been written since it was last looked at.
    fn readable(self, machine: &mut Machine<'_>) -> Flow<Area> {
        let mut reading = self.area(machine, READING)?;
        let written = self.area(machine, WRITING)?.next;
        if written > reading.end {
            reading.end = written;
            if !self.mode(machine)?.contains(Mode::IN) {
                reading = Area { start: written, next: written, end: written };
            }
            self.set_area(machine, READING, reading)?;
        }
        Ok(reading)
    }

    /// -1 if it is not open for reading.
    pub fn available(self, machine: &mut Machine<'_>) -> Flow<u64> {
        if self.mode(machine)?.contains(Mode::IN) { Ok(self.readable(machine)?.left()) } else { Ok(u64::MAX) }
    }

    pub fn peek(self, machine: &mut Machine<'_>) -> Flow<Option<u8>> {
        let reading = self.readable(machine)?;
        if reading.left() == 0 { Ok(None) } else { Ok(Some(machine.memory.load(reading.next, 1)? as u8)) }
    }

    /// At most `limit` characters, up to one that is not wanted.
    pub fn read_while(self, machine: &mut Machine<'_>, limit: u64, is_wanted: impl Fn(u8) -> bool) -> Flow<Vec<u8>> {
        let reading = self.readable(machine)?;
        let most = reading.left().min(limit);
        if most == 0 {
            return Ok(Vec::new());
        }
        let text: Vec<u8> =
            machine.memory.read(reading.next, most)?.iter().copied().take_while(|&it| is_wanted(it)).collect();
        self.set_area(machine, READING, Area { next: reading.next + text.len() as u64, ..reading })?;
        Ok(text)
    }

    /// Goes back by one character, and gives it. Only a writable buffer lets it become another.
    pub fn put_back(self, machine: &mut Machine<'_>, wanted: Option<u8>) -> Flow<Option<u8>> {
        let reading = self.area(machine, READING)?;
        if reading.next <= reading.start {
            return Ok(None);
        }
        let next = reading.next - 1;
        let present = machine.memory.load(next, 1)? as u8;
        let character = wanted.unwrap_or(present);
        if character != present {
            if !self.mode(machine)?.contains(Mode::OUT) {
                return Ok(None);
            }
            machine.memory.put(next, &[character])?;
        }
        self.set_area(machine, READING, Area { next, ..reading }).map(|()| Some(character))
    }

    /// The new position, if there is such a one.
    pub fn seek(self, machine: &mut Machine<'_>, offset: i64, whence: Whence, which: Mode) -> Flow<Option<u64>> {
        let which = which & (Mode::IN | Mode::OUT);
        let is_ambiguous = which == Mode::IN | Mode::OUT && whence == Whence::Here;
        if is_ambiguous || !self.mode(machine)?.contains(which) {
            return Ok(None);
        }
        let end = self.readable(machine)?.end;
        let mut reached = None;
        for (side, at) in [(Mode::IN, READING), (Mode::OUT, WRITING)] {
            let area = self.area(machine, at)?;
            let length = end.wrapping_sub(area.start);
            let origin = match whence {
                Whence::Start => 0,
                Whence::Here => area.position(),
                Whence::End => length,
            };
            if let Some(position) = origin.checked_add_signed(offset)
                && which.contains(side)
                && position <= length
            {
                self.set_area(machine, at, Area { next: area.start.wrapping_add(position), ..area })?;
                reached = Some(position);
            }
        }
        Ok(reached)
    }
}
