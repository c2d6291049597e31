//! What a paused machine looks like.

use super::code::{get_bits, word_of, words_for, write_word};
use super::image::Function;
use super::memory::{Life, Region, UNWRITTEN, offset_of};
use super::watch::Watched;
use super::{Machine, float, unsplit};
use crate::coro::{Content, Field, FieldNames, Split};
use crate::ir::{Type, TypeKind, Value};
use crate::prelude::*;
use crate::report::{Caller, FieldValue, Lane, LiveFrame, RunState, Span};

/// How many frames and callers a report holds.
const MOST_FRAMES: usize = 64;
const MOST_CALLERS: usize = 32;

/// How many of a field's bytes a report holds.
const MOST_BYTES: u64 = 4096;

/// A value is cut short beyond this many characters.
const LONGEST_VALUE: usize = 120;

impl Machine<'_> {
    pub fn printed(&self) -> [&[u8]; 2] {
        self.runtime.printed.each_ref().map(Vec::as_slice)
    }

    pub fn result(&self) -> Option<&str> {
        self.agenda.result.as_deref()
    }

    /// The instruction that runs next.
    pub fn next_span(&self) -> Span {
        self.stack.last().and_then(|top| top.code.origins.get(top.next)).map(|origin| origin.1).unwrap_or_default()
    }

    pub fn state(&self) -> RunState {
        let (events, frames) = (&self.watch.events, self.live_frames());
        let mut lanes: Vec<Lane> = Vec::new();
        for &(event, function) in events {
            if lanes.iter().all(|lane| lane.number != event.lane) {
                lanes.push(Lane { number: event.lane, coroutine: self.program.symbol(function).to_owned() });
            }
        }
        // With too many to show, the newest and the running one matter most.
        let running = self.stack.last().map_or(0, |top| top.lane);
        let shown = frames
            .iter()
            .enumerate()
            .filter(|(index, frame)| frames.len() - index <= MOST_FRAMES || frame.1.lane == running);
        RunState {
            steps: self.steps,
            callers: self.callers(),
            running,
            frames: shown.map(|(_, &(address, watched))| self.live_frame(address, watched)).collect(),
            frame_count: frames.len(),
            events: events.iter().map(|event| event.0).collect(),
            lanes,
        }
    }

    fn callers(&self) -> Vec<Caller> {
        let callers = self.stack.iter().rev().take(MOST_CALLERS).enumerate().map(|(depth, activation)| {
            let is_waiting = depth > 0 || self.ending.is_some();
            let (inst, span) = activation.code.origins[activation.next.saturating_sub(is_waiting.into())];
            let body = self.program.globals[activation.code.function].body();
            let instruction = body.and_then(|body| body.all_insts().position(|other| other == inst)).unwrap_or(0);
            Caller { function: self.program.symbol(activation.code.function).to_owned(), instruction, span }
        });
        callers.collect()
    }

    fn live_frame(&self, address: u64, watched: Watched) -> LiveFrame {
        let split = self.program.split_of(watched.function).map(|index| &self.program.splits[index]);
        let unsplit = self.coroutines.all.iter().find(|coroutine| coroutine.lane == watched.lane);
        let fields = split.into_iter().flat_map(|split| {
            let names = FieldNames::new(self.program.module, &split.body);
            split.plan.fields.iter().map(move |field| {
                let bytes = match unsplit {
                    Some(coroutine) if !field.content.is_fixed() => self.unsplit_field(coroutine, split, field),
                    _ => self.split_field(address, field),
                };
                FieldValue {
                    name: names.name(self.program.module, &split.body, field.content),
                    offset: if field.size == 0 { 0 } else { field.offset },
                    size: field.size,
                    value: bytes.as_ref().and_then(|bytes| self.describe_field(field, bytes)),
                    bytes: bytes.unwrap_or_default(),
                }
            })
        });
        let coroutine = self.program.symbol(watched.function).to_owned();
        LiveFrame { lane: watched.lane, coroutine, is_split: unsplit.is_none(), fields: fields.collect() }
    }

    fn split_field(&self, frame: u64, field: &Field) -> Option<Vec<u8>> {
        let start = frame + field.offset;
        let aligned = start.next_multiple_of(field.realign.unwrap_or(1));
        self.memory
            .read(aligned, (field.size - (aligned - start).min(field.size)).min(MOST_BYTES))
            .ok()
            .map(<[u8]>::to_vec)
    }

    /// What the field would hold, where it stands for something that the unsplit function has too.
    fn unsplit_field(&self, coroutine: &unsplit::Coroutine, split: &Split, field: &Field) -> Option<Vec<u8>> {
        let (code, size) = (&coroutine.code, field.size.min(MOST_BYTES));
        let body = self.program.globals[code.function].body()?;
        let register = match field.content.value()? {
            Value::Param(index) => *code.params.get(index as usize)?,
            Value::Inst(inst) if body.contains(inst) && body[inst].ty == split.body[inst].ty => code.registers[inst],
            _ => return None,
        };
        let words = &coroutine.window(&self.registers)?[register as usize..];
        if !matches!(field.content, Content::Value(_)) {
            let is_own = self.memory.allocation(words[0])?.owner == Some(code.function);
            return self.memory.read(words[0], size).ok().filter(|_| is_own).map(<[u8]>::to_vec);
        }
        let mut bytes = vec![0; size as usize];
        bytes.chunks_mut(8).zip(words).for_each(|(chunk, &word)| write_word(chunk, word));
        Some(bytes)
    }

    fn describe_field(&self, field: &Field, bytes: &[u8]) -> Option<String> {
        let mut text = String::new();
        self.describe(&mut text, field.ty, bytes, Self::describe_pointer);
        bytes.iter().any(|&byte| byte != UNWRITTEN).then_some(text)
    }

    /// Values as registers hold them. Addresses differ from stage to stage, so a pointer is only null or not.
    pub(super) fn describe_values(&self, types: &[Type], mut words: &[u64]) -> String {
        let mut text = String::new();
        for &ty in types {
            let count = words_for(self.program.module.types.store_size(ty)) as usize;
            let own = words.split_off(..count.min(words.len())).unwrap_or_default();
            text.push_str(if text.is_empty() { "" } else { ", " });
            let mut value = String::new();
            self.describe(
                &mut value,
                ty,
                &own.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>(),
                |_, _| "ptr".to_owned(),
            );
            text += &value;
        }
        text
    }

    fn describe(&self, text: &mut String, ty: Type, bytes: &[u8], pointer: fn(&Self, u64) -> String) {
        let types = &self.program.module.types;
        let bytes = &bytes[..types.store_size(ty).min(bytes.len() as u64) as usize];
        let words = [0, 8].map(|start| word_of(bytes.get(start..bytes.len().min(start + 8)).unwrap_or_default()));
        let number = |bits: u32| get_bits(&words, 0, bits);
        match types[ty] {
            _ if bytes.len() > 1 && bytes.iter().all(|&byte| byte == UNWRITTEN) => text.push('?'),
            TypeKind::Int(1) => text.push_str(if number(1) == 0 { "false" } else { "true" }),
            TypeKind::Int(bits @ ..=128) => {
                *text += &((number(bits) << (128 - bits)) as i128 >> (128 - bits)).to_string()
            }
            TypeKind::Float(kind) => *text += &format!("{:?}", float::to_double(kind, number(kind.bits()))),
            TypeKind::Ptr(_) if words[0] == 0 => text.push_str("null"),
            TypeKind::Ptr(_) => *text += &pointer(self, words[0]),
            TypeKind::Array { element: Type::I8, .. } if let Some(string) = as_string(bytes) => {
                *text += &format!("\"{}\"", string[..string.len().min(LONGEST_VALUE)].escape_ascii());
            }
            _ => {
                let [open, close] = if types.element(ty).is_some() { ['[', ']'] } else { ['{', '}'] };
                text.push(open);
                for (index, member) in (0..).map_while(|index| Some((index, types.member(ty, index)?))) {
                    text.push_str(if index == 0 { "" } else { ", " });
                    if text.len() > LONGEST_VALUE {
                        text.push('…');
                        break;
                    }
                    self.describe(
                        text,
                        member,
                        bytes.get(types.member_offset(ty, index) as usize..).unwrap_or_default(),
                        pointer,
                    );
                }
                text.push(close);
            }
        }
    }

    fn describe_pointer(&self, address: u64) -> String {
        let plus = |name: String, offset: u64| if offset == 0 { name } else { format!("{name} + {offset}") };
        if unsplit::is_continuation(address) {
            return if unsplit::destroys(address) { "its destroy path" } else { "a suspend" }.to_owned();
        }
        if let Some(watched) = self.watch.frames.get(&address) {
            return format!("frame #{}", watched.lane);
        }
        match (
            self.program.function_at(address),
            self.image.variable_at(self.program, address),
            self.memory.allocation(address),
        ) {
            (Some(Function::Global(id)), ..) => format!("@{}", self.name_of(id)),
            (Some(Function::Runtime(_)), ..) => "a runtime function".to_owned(),
            (_, Some((id, offset)), _) => plus(format!("@{}", self.name_of(id)), offset),
            (.., Some(found)) if found.life == Life::Freed => "freed memory".to_owned(),
            (.., Some(found)) if found.region == Region::Stack => plus("a stack slot".to_owned(), offset_of(address)),
            (.., Some(found)) if found.region == Region::Heap => {
                let (start, offset) =
                    (address - offset_of(address) + u64::from(found.frame_offset), offset_of(address));
                match self.watch.frames.get(&start).filter(|_| address >= start) {
                    Some(watched) => plus(format!("frame #{}", watched.lane), address - start),
                    None => plus(format!("{} bytes of heap", found.size), offset),
                }
            }
            _ => format!("{address:#x}"),
        }
    }
}

/// The text of an array that starts with a C string.
fn as_string(bytes: &[u8]) -> Option<&[u8]> {
    let text = &bytes[..bytes.iter().position(|&byte| byte == 0)?];
    (text.len() > 1 && text.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n'))).then_some(text)
}
