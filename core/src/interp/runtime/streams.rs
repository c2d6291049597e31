//! `std::cout`, `std::cerr` and `std::clog`, laid out as libstdc++'s inline code expects them.

use super::data::static_words;
use super::printf::Spec;
use super::{Entry, Stream};
use crate::interp::calls::Then;
use crate::interp::execute::signed;
use crate::interp::memory::{Memory, VARIABLES};
use crate::interp::{Flow, Machine, Stop, float};
use crate::ir::FloatKind;

/// Offsets in an `ostream`, whose virtual base follows its one word.
const BASE: u64 = 8;
const PRECISION: u64 = BASE + 8;
const WIDTH: u64 = BASE + 16;
const FLAGS: u64 = BASE + 24;
const FILL: u64 = BASE + 224;
const CTYPE: u64 = BASE + 240;
const SIZE: u64 = BASE + 264;

/// In a `ctype<char>`: a flag that says the table for widening is ready, and then that table.
const WIDEN_TABLE: u64 = 56;

const BOOL_ALPHA: u64 = 1;
const DECIMAL: u64 = 1 << 1;
const FIXED: u64 = 1 << 2;
const HEXADECIMAL: u64 = 1 << 3;
const LEFT: u64 = 1 << 5;
const OCTAL: u64 = 1 << 6;
const SCIENTIFIC: u64 = 1 << 8;
const SHOW_BASE: u64 = 1 << 9;
const SHOW_POINT: u64 = 1 << 10;
const SHOW_PLUS: u64 = 1 << 11;
const SKIP_SPACE: u64 = 1 << 12;
const UPPERCASE: u64 = 1 << 14;

pub const FUNCTIONS: &[Entry] = &[
    ("_ZSt16__ostream_insertIcSt11char_traitsIcEE*", |m, a| m.insert(a[0], &m.bytes(a[1], a[2])?)),
    ("_ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_PK*", |m, a| m.insert(a[0], &m.string(a[1])?)),
    ("_ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_*", |m, a| m.insert(a[0], &[a[1] as u8])),
    ("_ZStlsIcSt11char_traitsIcESaIcEERSt13basic_ostreamIT_T0_ES7_RKNSt7__cxx1112basic_string*", |m, a| {
        m.insert(a[0], &m.bytes(m.memory.get(a[1], 0)?, m.memory.get(a[1], 8)?)?)
    }),
    ("_ZNSolsEs", |m, a| m.insert_integer(a[0], a[1], Some(48))),
    ("_ZNSolsEi", |m, a| m.insert_integer(a[0], a[1], Some(32))),
    ("_ZNSolsEl _ZNSolsEx _ZNSo9_M_insertIlEERSoT_ _ZNSo9_M_insertIxEERSoT_", |m, a| {
        m.insert_integer(a[0], a[1], Some(0))
    }),
    ("_ZNSolsEt _ZNSolsEj _ZNSolsEm _ZNSolsEy _ZNSo9_M_insertImEERSoT_ _ZNSo9_M_insertIyEERSoT_", |m, a| {
        m.insert_integer(a[0], a[1], None)
    }),
    ("_ZNSolsEb _ZNSo9_M_insertIbEERSoT_", |m, a| match m.memory.get(a[0], FLAGS)? & BOOL_ALPHA {
        0 => m.insert_integer(a[0], a[1], Some(0)),
        _ => m.insert(a[0], if a[1] == 0 { b"false" } else { b"true" }),
    }),
    ("_ZNSolsEf", |m, a| m.insert_real(a[0], f32::from_bits(a[1] as u32).into())),
    ("_ZNSolsEd _ZNSo9_M_insertIdEERSoT_", |m, a| m.insert_real(a[0], f64::from_bits(a[1]))),
    ("_ZNSolsEe _ZNSo9_M_insertIeEERSoT_", |m, a| {
        m.insert_real(a[0], float::to_double(FloatKind::Fp128, u128::from(a[2]) << 64 | u128::from(a[1])))
    }),
    ("_ZNSolsEPKv _ZNSo9_M_insertIPKvEERSoT_", |m, a| {
        m.insert(a[0], &Spec { is_alternate: true, letter: b'x', ..Spec::default() }.integer(a[1]))
    }),
    ("_ZNSolsEPFRSoS_E", |_, a| Err(Stop::Call { function: a[1], argument: a[0], then: Then::Nothing })),
    ("_ZNSolsEPFRSt8ios_baseS0_E", |_, a| {
        Err(Stop::Call { function: a[1], argument: a[0].wrapping_add(BASE), then: Then::Give(a[0]) })
    }),
    ("_ZNSo3putEc", |m, a| m.print(m.stream(a[0]), &[a[1] as u8]).map(|_| a[0])),
    ("_ZNSo5writeEPKcl", |m, a| m.print_range(m.stream(a[0]), a[1], a[2]).map(|_| a[0])),
    ("_ZSt4endlIcSt11char_traitsIcEE*", |m, a| m.print(m.stream(a[0]), b"\n").map(|_| a[0])),
    ("_ZNSo5flushEv _ZSt5flushIcSt11char_traitsIcEE*", |_, a| Ok(a[0])),
    ("_ZStlsIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_St5_Setw", |m, a| {
        m.memory.set(a[0], WIDTH, signed(a[1], 32) as u64).map(|()| a[0])
    }),
    ("_ZStlsIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_St13_Setprecision", |m, a| {
        m.memory.set(a[0], PRECISION, signed(a[1], 32) as u64).map(|()| a[0])
    }),
    ("_ZStlsIcSt11char_traitsIcEERSt13basic_ostreamIT_T0_ES6_St8_Setfill*", |m, a| {
        m.memory.store(a[0].wrapping_add(FILL), 1, a[1]).map(|()| a[0])
    }),
];

pub fn new_stream(memory: &mut Memory) -> Flow<u64> {
    let vtable = static_words(memory, &[BASE, 0, 0])? + 24;
    let (stream, ctype) = (memory.extend(VARIABLES, SIZE, 8)?, memory.extend(VARIABLES, WIDEN_TABLE + 257, 8)?);
    memory
        .write(ctype + WIDEN_TABLE, 257)?
        .iter_mut()
        .zip([1].into_iter().chain(0..=255))
        .for_each(|(to, byte)| *to = byte);
    let fill_is_set = 1 << 8;
    let fields = [
        (0, vtable),
        (PRECISION, 6),
        (FLAGS, DECIMAL | SKIP_SPACE),
        (FILL, u64::from(b' ') | fill_is_set),
        (CTYPE, ctype),
    ];
    fields.into_iter().try_for_each(|(offset, value)| memory.set(stream, offset, value)).map(|()| stream)
}

impl Machine<'_> {
    fn stream(&self, stream: u64) -> Stream {
        if stream == self.image.library.find("_ZSt", "4cout") { Stream::Output } else { Stream::Errors }
    }

    /// Uses up the width.
    fn insert(&mut self, stream: u64, text: &[u8]) -> Flow<u64> {
        let width = (self.memory.get(stream, WIDTH)? as i64).clamp(0, u16::MAX.into()) as usize;
        let spec = Spec { width, is_left: self.memory.get(stream, FLAGS)? & LEFT != 0, ..Spec::default() };
        self.memory.set(stream, WIDTH, 0)?;
        self.print(self.stream(stream), &spec.pad(text, self.memory.get(stream, FILL)? as u8)).map(|_| stream)
    }

    /// A signed integer comes with the number of bits that it lacks.
    fn insert_integer(&mut self, stream: u64, value: u64, unused: Option<u8>) -> Flow<u64> {
        let flags = self.memory.get(stream, FLAGS)?;
        let (letter, value) = match (flags & (DECIMAL | HEXADECIMAL | OCTAL), unused) {
            (HEXADECIMAL, _) => (b'x', value),
            (OCTAL, _) => (b'o', value),
            (_, Some(unused)) => (b'd', signed(value, unused) as u64),
            (_, None) => (b'u', value),
        };
        let flags = if letter == b'x' { flags } else { flags & !UPPERCASE };
        self.insert(stream, &spec(flags, letter, SHOW_BASE).integer(value))
    }

    fn insert_real(&mut self, stream: u64, value: f64) -> Flow<u64> {
        let flags = self.memory.get(stream, FLAGS)?;
        let letter = match flags & (FIXED | SCIENTIFIC) {
            0 => b'g',
            FIXED => b'f',
            SCIENTIFIC => b'e',
            _ => b'a',
        };
        let precision = i16::try_from(self.memory.get(stream, PRECISION)?).ok().filter(|_| letter != b'a');
        self.insert(
            stream,
            &Spec { precision: precision.map(|it| it as usize), ..spec(flags, letter, SHOW_POINT) }.real(value),
        )
    }
}

/// `alternate` is the flag that stands for `printf`'s `#`.
fn spec(flags: u64, letter: u8, alternate: u64) -> Spec {
    Spec {
        is_alternate: flags & alternate != 0,
        sign: if flags & SHOW_PLUS == 0 { "" } else { "+" },
        letter: if flags & UPPERCASE == 0 { letter } else { letter.to_ascii_uppercase() },
        ..Spec::default()
    }
}
