//! The `printf` family, as glibc prints.

use super::varargs::Arguments::{self, Words};
use super::{Entry, Stream};
use crate::interp::execute::signed;
use crate::interp::{Flow, Machine, fault, float};
use crate::ir::FloatKind;
use crate::prelude::*;

pub const FUNCTIONS: &[Entry] = &[
    ("printf", |m, a| m.print(Stream::Output, &m.format(a[0], Words(&a[1..]))?)),
    ("__printf_chk", |m, a| m.print(Stream::Output, &m.format(a[1], Words(&a[2..]))?)),
    ("vprintf", |m, a| m.print(Stream::Output, &m.format(a[0], m.listed(a[1])?)?)),
    ("fprintf", |m, a| m.print(m.file(a[0]), &m.format(a[1], Words(&a[2..]))?)),
    ("__fprintf_chk", |m, a| m.print(m.file(a[0]), &m.format(a[2], Words(&a[3..]))?)),
    ("vfprintf", |m, a| m.print(m.file(a[0]), &m.format(a[1], m.listed(a[2])?)?)),
    ("sprintf", |m, a| m.print_into(a[0], u64::MAX, m.format(a[1], Words(&a[2..]))?)),
    ("vsprintf", |m, a| m.print_into(a[0], u64::MAX, m.format(a[1], m.listed(a[2])?)?)),
    ("snprintf", |m, a| m.print_into(a[0], a[1], m.format(a[2], Words(&a[3..]))?)),
    ("__snprintf_chk", |m, a| m.print_into(a[0], a[1], m.format(a[4], Words(&a[5..]))?)),
    ("vsnprintf", |m, a| m.print_into(a[0], a[1], m.format(a[2], m.listed(a[3])?)?)),
    ("puts", |m, a| m.print(Stream::Output, &[m.memory.string(a[0])?, b"\n"].concat())),
    ("fputs", |m, a| m.print(m.file(a[1]), &m.string(a[0])?)),
    ("putchar", |m, a| m.print(Stream::Output, &[a[0] as u8]).map(|_| a[0] & 0xFF)),
    ("putc fputc", |m, a| m.print(m.file(a[1]), &[a[0] as u8]).map(|_| a[0] & 0xFF)),
    ("fwrite", |m, a| m.print_range(m.file(a[3]), a[0], a[1].saturating_mul(a[2])).map(|_| a[2])),
    ("write", |m, a| match a[0] {
        1 => m.print_range(Stream::Output, a[1], a[2]),
        2 => m.print_range(Stream::Errors, a[1], a[2]),
        _ => fault("unsupported: writing to anything but standard output and error"),
    }),
];

/// The largest width or precision.
pub const WIDEST: usize = 60_000;

/// One conversion, such as `%-8.3f`.
#[derive(Default)]
pub struct Spec {
    pub is_left: bool,
    pub is_zero_padded: bool,
    pub is_alternate: bool,
    /// In front of a number that is not negative.
    pub sign: &'static str,
    pub width: usize,
    pub precision: Option<usize>,
    pub letter: u8,
}

impl Machine<'_> {
    fn file(&self, file: u64) -> Stream {
        if file == super::data::STDOUT { Stream::Output } else { Stream::Errors }
    }

    pub(super) fn bytes(&self, address: u64, size: u64) -> Flow<Vec<u8>> {
        if size == 0 { Ok(Vec::new()) } else { self.memory.read(address, size).map(<[u8]>::to_vec) }
    }

    fn print_range(&mut self, stream: Stream, address: u64, size: u64) -> Flow<u64> {
        self.print(stream, &self.bytes(address, size)?)
    }

    fn print_into(&mut self, buffer: u64, capacity: u64, mut text: Vec<u8>) -> Flow<u64> {
        let length = text.len() as u64;
        if let Some(room) = capacity.checked_sub(1) {
            text.truncate(room.min(length) as usize);
            text.push(0);
            self.memory.put(buffer, &text)?;
        }
        Ok(length)
    }

    pub(super) fn format(&self, format: u64, mut args: Arguments<'_>) -> Flow<Vec<u8>> {
        let mut rest = self.memory.string(format)?;
        let mut text = Vec::new();
        while let Some(&byte) = rest.split_off_first() {
            if byte == b'%' {
                text.extend(self.convert(&mut rest, &mut args)?);
            } else {
                text.push(byte);
            }
            if text.len() as u64 > self.options.max_memory {
                return fault("the formatted text is larger than the limit on memory");
            }
        }
        Ok(text)
    }

    fn read_spec(&self, rest: &mut &[u8], args: &mut Arguments<'_>) -> Flow<Spec> {
        let flags = take_any(rest, b"-+ #0'");
        let mut number = |rest: &mut &[u8]| match take_any(rest, b"*0123456789") {
            b"*" => args.word(self).map(|word| word as i32),
            digits => {
                Ok(digits.iter().fold(0i32, |sum, digit| sum.saturating_mul(10).saturating_add((digit & 15).into())))
            }
        };
        let width = number(rest)?;
        let precision = if take_any(rest, b".").is_empty() { None } else { number(rest)?.try_into().ok() };
        if precision.unwrap_or(0).max(width.unsigned_abs() as usize) > WIDEST {
            return fault(format!("unsupported: a width or precision above {WIDEST}"));
        }
        Ok(Spec {
            is_left: flags.contains(&b'-') || width < 0,
            is_zero_padded: flags.contains(&b'0'),
            is_alternate: flags.contains(&b'#'),
            sign: ["+", " "].into_iter().find(|sign| flags.contains(&sign.as_bytes()[0])).unwrap_or(""),
            width: width.unsigned_abs() as usize,
            precision,
            letter: 0,
        })
    }

    fn wide_string(&self, address: u64, limit: Option<usize>) -> Flow<Vec<u8>> {
        let mut text = Vec::new();
        while limit != Some(text.len()) {
            match self.memory.get_int(address, 4 * text.len() as u64)? {
                0 => break,
                character => text.push(narrowed(character)?),
            }
        }
        Ok(text)
    }

    fn convert(&self, rest: &mut &[u8], args: &mut Arguments<'_>) -> Flow<Vec<u8>> {
        let mut spec = self.read_spec(rest, args)?;
        let length = take_any(rest, b"hlLqjzt");
        spec.letter = rest.split_off_first().copied().unwrap_or(b'%');
        let unused = match length {
            b"hh" => 56,
            b"h" => 48,
            b"" => 32,
            _ => 0,
        };
        Ok(match spec.letter {
            b'%' => vec![b'%'],
            b'c' if length == b"l" => spec.pad(&[narrowed(args.word(self)? & u64::from(u32::MAX))?], b' '),
            b's' if length == b"l" => spec.pad(&self.wide_string(args.word(self)?, spec.precision)?, b' '),
            b'c' => spec.pad(&[args.word(self)? as u8], b' '),
            b's' => match args.word(self)? {
                0 => spec.pad(b"(null)", b' '),
                text => {
                    spec.pad(self.memory.until(text, 0, spec.precision.map_or(u64::MAX, |most| most as u64))?, b' ')
                }
            },
            b'p' => match args.word(self)? {
                0 => spec.pad(b"(nil)", b' '),
                address => Spec { is_alternate: true, letter: b'x', ..spec }.integer(address),
            },
            b'd' | b'i' => spec.integer(signed(args.word(self)?, unused) as u64),
            b'u' | b'o' | b'x' | b'X' => spec.integer(args.word(self)? & u64::MAX >> unused),
            letter if b"fega".contains(&letter.to_ascii_lowercase()) => match length {
                b"L" if self.long_double() != FloatKind::Double => {
                    spec.any_real(self.long_double(), args.two_words(self)?)?
                }
                _ => spec.real(f64::from_bits(args.word(self)?)),
            },
            other => return fault(format!("unsupported: the conversion `%{}`", other.escape_ascii())),
        })
    }
}

fn narrowed(character: u64) -> Flow<u8> {
    match u8::try_from(character) {
        Ok(byte) if byte.is_ascii() => Ok(byte),
        _ => fault("unsupported: printing a wide character that is not ASCII"),
    }
}

fn take_any<'a>(rest: &mut &'a [u8], set: &[u8]) -> &'a [u8] {
    rest.split_off(..rest.iter().take_while(|byte| set.contains(byte)).count()).unwrap_or_default()
}

impl Spec {
    fn pad(&self, text: &[u8], fill: u8) -> Vec<u8> {
        let padding = vec![fill; self.width.saturating_sub(text.len())];
        if self.is_left { [text, &padding].concat() } else { [&padding, text].concat() }
    }

    fn number(&self, prefix: &str, digits: &str, least_digits: usize) -> Vec<u8> {
        let mut text = [prefix, &"0".repeat(least_digits.saturating_sub(digits.len())), digits].concat();
        if self.letter.is_ascii_uppercase() {
            text.make_ascii_uppercase();
        }
        self.pad(text.as_bytes(), b' ')
    }

    /// How many digits fill the width, if zeros are to.
    fn filling(&self, prefix: &str) -> usize {
        if self.is_zero_padded && !self.is_left { self.width.saturating_sub(prefix.len()) } else { 0 }
    }

    pub fn integer(&self, value: u64) -> Vec<u8> {
        let has_base = self.is_alternate && value != 0;
        let (prefix, digits) = match self.letter {
            b'd' | b'i' => {
                (if (value as i64) < 0 { "-" } else { self.sign }, (value as i64).unsigned_abs().to_string())
            }
            b'u' => ("", value.to_string()),
            b'o' => ("", format!("{}{value:o}", if has_base { "0" } else { "" })),
            _ => (if has_base { "0x" } else { "" }, format!("{value:x}")),
        };
        let shows_zero = self.precision != Some(0) || self.is_alternate && self.letter == b'o';
        let digits = if value == 0 && !shows_zero { "" } else { &digits };
        self.number(prefix, digits, self.precision.unwrap_or(self.filling(prefix)))
    }

    /// Digits are worked out for doubles only. If the two around a wider number print alike, so does it.
    pub fn any_real(&self, kind: FloatKind, bits: u128) -> Flow<Vec<u8>> {
        let [below, above] = float::enclosing_doubles(kind, bits).map(|value| self.real(value));
        let is_wide_hexadecimal = kind.bits() > 64 && self.letter.eq_ignore_ascii_case(&b'a');
        if below != above || is_wide_hexadecimal {
            return fault("unsupported: printing a `long double` more exactly than a `double` allows");
        }
        Ok(below)
    }

    fn real(&self, value: f64) -> Vec<u8> {
        let sign = if value.is_sign_negative() { "-" } else { self.sign };
        let magnitude = value.abs();
        let precision = self.precision.unwrap_or(6);
        let (mut mantissa, exponent) = match self.letter.to_ascii_lowercase() {
            _ if !value.is_finite() => return self.number(sign, if value.is_nan() { "nan" } else { "inf" }, 0),
            b'f' => (format!("{magnitude:.precision$}"), None),
            b'e' => scientific(magnitude, precision),
            b'a' => {
                let prefix = [sign, "0x"].concat();
                let mut digits = hexadecimal(magnitude, self.precision);
                if self.is_alternate && !digits.contains('.') {
                    digits.insert(1, '.');
                }
                return self.number(&prefix, &digits, self.filling(&prefix));
            }
            _ => self.shortest(magnitude, precision.max(1)),
        };
        if self.is_alternate && !mantissa.contains('.') {
            mantissa.push('.');
        }
        mantissa.extend(exponent.map(|exponent| format!("e{exponent:+03}")));
        self.number(sign, &mantissa, self.filling(sign))
    }

    /// `%g`.
    fn shortest(&self, magnitude: f64, digits: usize) -> (String, Option<i32>) {
        let (mut mantissa, exponent) = match scientific(magnitude, digits - 1) {
            (_, Some(exponent)) if (-4..digits as i32).contains(&exponent) => {
                (format!("{magnitude:.*}", (digits as i32 - 1 - exponent) as usize), None)
            }
            far => far,
        };
        if !self.is_alternate && mantissa.contains('.') {
            mantissa.truncate(mantissa.trim_end_matches('0').trim_end_matches('.').len());
        }
        (mantissa, exponent)
    }
}

fn scientific(magnitude: f64, precision: usize) -> (String, Option<i32>) {
    let text = format!("{magnitude:.precision$e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, ""));
    (mantissa.to_owned(), exponent.parse().ok())
}

/// `%a`, after the `0x`.
fn hexadecimal(magnitude: f64, precision: Option<usize>) -> String {
    const FRACTION_DIGITS: usize = 13;
    let biased = magnitude.to_bits() >> 52;
    let fraction = magnitude.to_bits() & ((1 << 52) - 1);
    let exponent = if magnitude == 0.0 { 0 } else { biased.max(1) as i32 - 1023 };
    let wanted = precision.unwrap_or(FRACTION_DIGITS.saturating_sub(fraction.trailing_zeros() as usize / 4));
    let kept = wanted.min(FRACTION_DIGITS);
    let significand = (u64::from(biased != 0) << 52 | fraction) as f64;
    let digits =
        format!("{:01$x}", libm::rint(significand / (1u64 << (4 * (FRACTION_DIGITS - kept))) as f64) as u64, kept + 1);
    format!("{}{}{:0<wanted$}p{exponent:+}", &digits[..1], if wanted > 0 { "." } else { "" }, &digits[1..])
}
