//! What a paused machine looks like.

use super::code::write_word;
use super::transcript::Transcript;
use super::values::Contents;
use super::watch::Watched;
use super::{Machine, unsplit};
use crate::coro::{Content, Field, FieldNames, Split};
use crate::ir::Value;
use crate::prelude::*;
use crate::report::{Caller, FieldValue, Lane, LiveFrame, RunState, Span};

/// How many frames and callers a report holds.
const MOST_FRAMES: usize = 64;
const MOST_CALLERS: usize = 32;

/// How many of a field's bytes a report holds.
const MOST_BYTES: u64 = 4096;

impl Machine<'_> {
    pub fn transcript(&self) -> &Transcript {
        &self.runtime.transcript
    }

    pub fn result(&self) -> Option<&str> {
        self.agenda.result.as_deref()
    }

    /// The instruction that runs next.
    pub fn next_span(&self) -> Span {
        self.stack.last().and_then(|top| top.code.origins.get(top.next)).map(|origin| origin.span).unwrap_or_default()
    }

    pub fn state(&self) -> RunState {
        let events = &self.watch.events;
        let frames = self.live_frames();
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
        let callers = self.positions().take(MOST_CALLERS).map(|(function, origin)| {
            let body = self.program.globals[function].body();
            let instruction =
                body.and_then(|body| body.all_insts().position(|other| other == origin.inst)).unwrap_or(0);
            Caller { function: self.program.symbol(function).to_owned(), instruction, span: origin.span }
        });
        callers.collect()
    }

    fn live_frame(&self, address: u64, watched: Watched) -> LiveFrame {
        let split = self.program.split_of(watched.function).map(|index| &self.program.splits[index]);
        let unsplit = self.coroutines.all.iter().find(|coroutine| coroutine.lane == watched.lane);
        let fields = split.into_iter().flat_map(|split| {
            let names = FieldNames::new(self.program.module, &split.body);
            split.plan.fields.iter().map(move |field| {
                let contents = match unsplit {
                    Some(coroutine) if !field.content.is_fixed() => self.unsplit_field(coroutine, split, field),
                    _ => self.split_field(address, field),
                };
                let variable = names.variable(field.content);
                FieldValue {
                    name: names.name(self.program.module, &split.body, field.content),
                    offset: if field.size == 0 { 0 } else { field.offset },
                    size: field.size,
                    value: contents.as_ref().and_then(|contents| self.describe_field(field, variable, contents)),
                    bytes: contents.map(|contents| contents.bytes).unwrap_or_default(),
                }
            })
        });
        let coroutine = self.program.symbol(watched.function).to_owned();
        LiveFrame { lane: watched.lane, coroutine, is_split: unsplit.is_none(), fields: fields.collect() }
    }

    fn contents(&self, address: u64, size: u64) -> Option<Contents> {
        let size = size.min(MOST_BYTES);
        let bytes = self.memory.read(address, size).ok()?.to_vec();
        Some(Contents { bytes, written: self.memory.written(address, size) })
    }

    fn split_field(&self, frame: u64, field: &Field) -> Option<Contents> {
        let start = frame + field.offset;
        let aligned = start.next_multiple_of(field.realign.unwrap_or(1));
        self.contents(aligned, field.size.saturating_sub(aligned - start))
    }

    /// What the field would hold, where it stands for something that the unsplit function has too.
    fn unsplit_field(&self, coroutine: &unsplit::Coroutine, split: &Split, field: &Field) -> Option<Contents> {
        let code = &coroutine.code;
        let size = field.size.min(MOST_BYTES);
        let body = self.program.globals[code.function].body()?;
        let register = match field.content.value()? {
            Value::Param(index) => *code.params.get(index as usize)?,
            Value::Inst(inst) if body.contains(inst) && body[inst].ty == split.body[inst].ty => code.registers[inst],
            _ => return None,
        };
        let words = &coroutine.window(&self.registers)?[register as usize..];
        if !matches!(field.content, Content::Value(_)) {
            let is_own = self.memory.allocation(words[0])?.owner == Some(code.function);
            return if is_own { self.contents(words[0], size) } else { None };
        }
        if words[0] == unsplit::NOT_COMPUTED {
            return None;
        }
        let mut bytes = vec![0; size as usize];
        for (chunk, &word) in bytes.chunks_mut(8).zip(words) {
            write_word(chunk, word);
        }
        Some(Contents::all_written(bytes))
    }
}
