//! Names: plain, abbreviated by earlier words, in Punycode, private, or an operator's.

use super::standard::look_up;
use super::{Item, Reader};
use crate::prelude::*;

/// A word is referred to by a single letter.
const MOST_WORDS: usize = 26;

const OPERATOR_CHARACTERS: &str = "a& c@ d/ e= g> l< m* n! o| p+ q? r% s- t~ x^ z.";

impl<'a> Reader<'a> {
    pub(super) fn identifier(&mut self) -> Option<Item> {
        let name = if !self.eat('0') {
            self.literal()?.to_owned()
        } else if self.eat('0') {
            let length = self.number()?;
            self.eat('_');
            from_punycode(self.take(length)?)?
        } else {
            self.abbreviated()?
        };
        self.substitutions.push(Item::Identifier(name.clone()));
        Some(Item::Identifier(name))
    }

    /// Letters stand for earlier words, and a capital for the last of them.
    fn abbreviated(&mut self) -> Option<String> {
        let mut name = String::new();
        while name.len() < super::MOST_BYTES {
            if self.rest.starts_with(|first: char| first.is_ascii_digit()) {
                name += self.literal()?;
                continue;
            }
            let letter = self.next()?;
            name += self.words.get(letter.to_digit(36)? as usize - 10)?;
            if letter.is_ascii_uppercase() {
                return Some(name + if self.eat('0') { "" } else { self.literal()? });
            }
        }
        None
    }

    fn take(&mut self, length: usize) -> Option<&'a str> {
        let (text, rest) = self.rest.split_at_checked(length).filter(|(text, _)| text.is_ascii() && length > 0)?;
        self.rest = rest;
        Some(text)
    }

    /// A length and that many characters.
    fn literal(&mut self) -> Option<&'a str> {
        let length = self.number()?;
        let text = self.take(length)?;
        let is_one_word =
            |a: &u8, b: &u8| *a != b'_' && *b != b'_' && (a.is_ascii_uppercase() || !b.is_ascii_uppercase());
        let mut start = 0;
        for run in text.as_bytes().chunk_by(is_one_word) {
            let word = text[start..start + run.len()].trim_start_matches(|c: char| c.is_ascii_digit());
            start += run.len();
            if word.len() >= 2 && self.words.len() < MOST_WORDS {
                self.words.push(word);
            }
        }
        Some(text)
    }

    /// A private or local name reads like any other.
    pub(super) fn local_name(&mut self) -> Option<Item> {
        if self.eat('l') {
            return self.pop_identifier().map(|_| Item::Discriminator);
        }
        if self.eat('L') {
            self.pop_identifier()?;
        } else if self.index().is_none() {
            self.next()?;
        }
        self.pop_identifier().map(Item::Identifier)
    }

    pub(super) fn operator_name(&mut self) -> Option<Item> {
        let mut name = String::new();
        for letter in self.pop_identifier()?.chars() {
            name.push(if letter.is_ascii() { look_up(OPERATOR_CHARACTERS, letter)?.chars().next()? } else { letter });
        }
        matches!(self.next()?, 'i' | 'p' | 'P').then_some(Item::Identifier(name))
    }
}

/// RFC 3492, with `_` for its hyphen and `A` to `J` for its digits. The crates that decode it have neither variation.
fn from_punycode(text: &str) -> Option<String> {
    /// ASCII that may not be in a symbol is moved up by this much.
    const MOVED_ASCII: u64 = 0xD800;
    let (plain, coded) = text.rsplit_once('_').unwrap_or(("", text));
    let mut decoded: Vec<char> = plain.chars().collect();
    let mut digits = coded.bytes().map(|byte| match byte {
        b'a'..=b'z' => Some(u64::from(byte - b'a')),
        b'A'..=b'J' => Some(u64::from(byte - b'A') + 26),
        _ => None,
    });
    let mut code = 0x80;
    let mut position = 0;
    let mut bias = 72;
    let mut damping = 700;
    while digits.len() > 0 {
        let mut delta = 0;
        let mut weight = 1;
        for place in 1..=8 {
            let digit = digits.next()??;
            let threshold = u64::saturating_sub(36 * place, bias).clamp(1, 26);
            delta += digit * weight;
            weight *= 36 - threshold;
            if digit < threshold {
                break;
            }
        }
        let length = decoded.len() as u64 + 1;
        code += (position + delta) / length;
        position = (position + delta) % length;
        let moved_back = code.checked_sub(MOVED_ASCII).filter(|&ascii| ascii < 0x80).unwrap_or(code);
        decoded.insert(position as usize, char::from_u32(moved_back.try_into().ok()?).filter(|c| !c.is_control())?);
        position += 1;

        delta /= core::mem::replace(&mut damping, 2);
        delta += delta / length;
        bias = 0;
        while delta > 455 {
            delta /= 35;
            bias += 36;
        }
        bias += 36 * delta / (delta + 38);
    }
    Some(decoded.into_iter().collect())
}
