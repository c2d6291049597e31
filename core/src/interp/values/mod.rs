//! Values in words: by their type in the source where debug info gives one, and else by their type in the IR.

mod ir_types;
mod pointers;
mod source_types;

use super::Machine;
use super::code::{get_bits, word_of, words_for};
use crate::coro::{Content, Field};
use crate::ir::{Md, Type};
use crate::prelude::*;

/// A value is cut short beyond this many characters.
const LONGEST_VALUE: usize = 120;

/// A copy of some memory.
pub struct Contents {
    pub bytes: Vec<u8>,
    /// For each byte.
    pub written: Vec<bool>,
}

impl Contents {
    pub fn all_written(bytes: Vec<u8>) -> Self {
        Self { written: vec![true; bytes.len()], bytes }
    }

    fn view(&self) -> View<'_> {
        View { bytes: &self.bytes, written: &self.written }
    }
}

/// A part of some [`Contents`]. It is shorter than its type where the copy ends.
#[derive(Clone, Copy)]
struct View<'a> {
    bytes: &'a [u8],
    written: &'a [bool],
}

impl<'a> View<'a> {
    fn part(self, offset: u64, size: u64) -> Self {
        let length = self.bytes.len() as u64;
        let range = offset.min(length) as usize..offset.saturating_add(size).min(length) as usize;
        Self { bytes: &self.bytes[range.clone()], written: &self.written[range] }
    }

    fn is_unset(self) -> bool {
        !self.written.contains(&true)
    }

    fn unsigned(self, first_bit: usize, bits: u32) -> u128 {
        let words = [0, 8, 16].map(|offset| word_of(self.part(offset, 8).bytes));
        get_bits(&words, first_bit, bits)
    }

    fn signed(self, first_bit: usize, bits: u32) -> i128 {
        (self.unsigned(first_bit, bits) << (128 - bits)) as i128 >> (128 - bits)
    }

    /// The text of an array that starts with a C string.
    fn as_string(self) -> Option<&'a [u8]> {
        let length = self.bytes.iter().position(|&byte| byte == 0)?;
        let text = &self.bytes[..length];
        (length > 1 && is_text(text) && !self.written[..=length].contains(&false)).then_some(text)
    }
}

fn is_text(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'))
}

/// Whether pointers are described by what they point to, which differs from stage to stage.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pointers {
    Followed,
    Anonymous,
}

struct Writer<'a> {
    machine: &'a Machine<'a>,
    pointers: Pointers,
    text: String,
}

impl Writer<'_> {
    /// Prepares for a list's next item. False if there is no room for it.
    fn begin_item(&mut self, is_first: bool) -> bool {
        if !is_first {
            self.text.push_str(", ");
        }
        let has_room = self.text.len() <= LONGEST_VALUE;
        if !has_room {
            self.text.push('…');
        }
        has_room
    }

    fn string(&mut self, text: &[u8]) {
        let shown = &text[..text.len().min(LONGEST_VALUE)];
        let rest = if shown.len() < text.len() { "…" } else { "" };
        self.text += &format!("\"{}{rest}\"", shown.escape_ascii());
    }

    fn pointer(&mut self, address: u64) {
        match self.pointers {
            _ if address == 0 => self.text.push_str("null"),
            Pointers::Anonymous => self.text.push_str("ptr"),
            Pointers::Followed => self.text += &self.machine.describe_pointer(address),
        }
    }
}

impl Machine<'_> {
    /// `None` if nothing has been written there.
    pub(super) fn describe_field(&self, field: &Field, variable: Option<Md>, contents: &Contents) -> Option<String> {
        if contents.view().is_unset() {
            return None;
        }
        let module = self.program.module;
        let mut writer = Writer { machine: self, pointers: Pointers::Followed, text: String::new() };
        // A field may hold only a piece of its variable, or the variable's address.
        let may_be_address = matches!(field.content, Content::Value(_)) && module.types.is_pointer(field.ty);
        let source_type = variable.and_then(|variable| module.md_node(variable, "type")).filter(|&ty| {
            source_types::size_of(module, ty) == Some(module.types.size(field.ty))
                && (!may_be_address || source_types::is_pointer(module, ty))
        });
        match source_type {
            Some(ty) => writer.source_value(ty, contents.view(), 0),
            None => writer.ir_value(field.ty, contents.view()),
        }
        Some(writer.text)
    }

    /// Values as registers hold them.
    pub(super) fn describe_values(&self, types: &[Type], mut words: &[u64]) -> String {
        let mut values = Vec::new();
        for &ty in types {
            let count = words_for(self.program.module.types.store_size(ty)) as usize;
            let own = words.split_off(..count.min(words.len())).unwrap_or_default();
            let mut bytes: Vec<u8> = own.iter().flat_map(|word| word.to_le_bytes()).collect();
            bytes.resize(8 * count, 0);
            let mut writer = Writer { machine: self, pointers: Pointers::Anonymous, text: String::new() };
            writer.ir_value(ty, Contents::all_written(bytes).view());
            values.push(writer.text);
        }
        values.join(", ")
    }
}
