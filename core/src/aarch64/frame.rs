//! The stack frame.
//!
//! ```text
//!   incoming stack arguments
//!   ------------------------  the stack pointer on entry
//!   room for the stack arguments of a tail call
//!   x30
//!   x29                       <- x29
//!   async context, padding    in a Swift async function
//!   saved registers
//!   large slots
//!   small slots
//!   spills
//!   dynamic allocas           if there are any, all of the above is addressed from x29
//!   outgoing stack arguments  <- sp
//! ```

use regalloc2::{Output, SpillSlot};
use smallvec::SmallVec;

use super::allocate::written_registers;
use super::code::{Code, StackSlot};
use super::inst::{Access, Area, Kind, Mode};
use crate::call::{ArgFlags, CallLocations, Register, Registers, Supported, Unsupported};
use crate::prelude::*;

pub const STACK_ALIGN: u64 = 16;
const MAX_FRAME_BYTES: u64 = 1 << 40;
/// Slots up to this size go near the stack pointer, where one instruction reaches them.
const SMALL_SLOT: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    StackPointer,
    FramePointer,
}

/// Sixteen bytes of the save area: one register or two.
#[derive(Clone, Copy, Debug)]
pub struct Saved {
    pub low: Register,
    pub high: Option<Register>,
    /// From the bottom of the save area.
    pub offset: i64,
}

/// What the extended frame record of a Swift async function holds below x29.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AsyncContext {
    Received,
    Null,
}

#[derive(Clone)]
pub struct Frame {
    /// Lowest first. The frame record, if there is one, is last.
    pub saved: SmallVec<[Saved; 6]>,
    pub has_record: bool,
    pub async_context: Option<AsyncContext>,
    pub tail_call_bytes: i64,
    pub save_bytes: i64,
    /// All that lies below the save area.
    pub local_bytes: i64,
    pub moves_stack_pointer: bool,
    outgoing_bytes: i64,
    /// From the stack pointer after the prologue; `None` for a slot that no instruction mentions.
    slots: Vec<Option<i64>>,
}

impl Frame {
    pub fn new(code: &Code, output: &Output, own: &CallLocations) -> Supported<Self> {
        let needs = &code.frame;
        let has_record = needs.needs_record || needs.moves_stack_pointer || needs.needs_async_context;
        let async_context = match own.find(ArgFlags::SWIFTASYNC) {
            Some(_) => has_record.then_some(AsyncContext::Received),
            None => needs.needs_async_context.then_some(AsyncContext::Null),
        };
        let mut saved = pair_up(written_registers(code, output) & own.preserved);
        let mut save_bytes = 16 * (saved.len() as i64 + i64::from(async_context.is_some()));
        if has_record {
            saved.push(Saved { low: Register::x(29), high: Some(Register::x(30)), offset: save_bytes });
            save_bytes += 16;
        }
        let (slots, end) = place_slots(code, needs.outgoing_bytes + 8 * output.num_spillslots as u64)?;
        Ok(Self {
            saved,
            has_record,
            async_context,
            tail_call_bytes: needs.tail_call_bytes as i64,
            save_bytes,
            local_bytes: end.next_multiple_of(STACK_ALIGN) as i64,
            moves_stack_pointer: needs.moves_stack_pointer,
            outgoing_bytes: needs.outgoing_bytes as i64,
            slots,
        })
    }

    /// How far the prologue moves the stack pointer.
    pub fn total_bytes(&self) -> i64 {
        self.tail_call_bytes + self.save_bytes + self.local_bytes
    }

    /// The register from which everything of a fixed size can be found, after the prologue.
    pub fn anchor(&self) -> Anchor {
        if self.moves_stack_pointer { Anchor::FramePointer } else { Anchor::StackPointer }
    }

    pub fn has(&self, area: Area) -> bool {
        if let Area::Slot(slot) = area { self.slots[slot as usize].is_some() } else { true }
    }

    pub fn locate(&self, area: Area) -> (Anchor, i64) {
        match area {
            Area::Slot(slot) => self.anchored(self.slots[slot as usize].expect("a slot that code names has a place")),
            Area::Incoming if self.has_record => (Anchor::FramePointer, 16 + self.tail_call_bytes),
            Area::Incoming => self.anchored(self.total_bytes()),
            Area::Outgoing => (Anchor::StackPointer, 0),
            Area::Dynamic => (Anchor::StackPointer, self.outgoing_bytes),
            Area::Record => (Anchor::FramePointer, 0),
        }
    }

    pub fn locate_spill(&self, slot: SpillSlot) -> (Anchor, i64) {
        self.anchored(self.outgoing_bytes + 8 * slot.index() as i64)
    }

    /// How far above the stack pointer the prologue leaves x29.
    pub fn record_offset(&self) -> i64 {
        self.local_bytes + self.save_bytes - 16
    }

    /// A place in the frame, counted from the stack pointer on entry.
    pub fn above_entry(&self, (anchor, offset): (Anchor, i64)) -> i64 {
        offset - self.total_bytes() + if anchor == Anchor::FramePointer { self.record_offset() } else { 0 }
    }

    fn anchored(&self, offset: i64) -> (Anchor, i64) {
        (self.anchor(), if self.moves_stack_pointer { offset - self.record_offset() } else { offset })
    }
}

/// x19 goes highest, as Apple's compact unwind tables expect.
fn pair_up(registers: Registers) -> SmallVec<[Saved; 6]> {
    let mut saved = SmallVec::<[Saved; 6]>::new();
    for register in registers.iter() {
        match saved.last_mut().filter(|last| last.high.is_none() && last.low.bank() == register.bank()) {
            Some(last) => (last.high, last.low) = (Some(last.low), register),
            None => saved.push(Saved { low: register, high: None, offset: 0 }),
        }
    }
    saved.reverse();
    for (index, pair) in (0..).zip(&mut saved) {
        pair.offset = 16 * index;
    }
    saved
}

/// The offsets of the slots in use, from `start` upwards, and where they end.
fn place_slots(code: &Code, start: u64) -> Supported<(Vec<Option<i64>>, u64)> {
    let mut offsets = vec![None; code.frame.slots.len()];
    for inst in &code.insts {
        if let Kind::Access(Access { mode: Mode::Stack(Area::Slot(slot), _), .. })
        | Kind::StackAddress(Area::Slot(slot), _) = inst.kind
        {
            offsets[slot as usize] = Some(0);
        }
    }
    let mut end = start;
    for is_large in [false, true] {
        for (offset, &StackSlot { bytes, align, .. }) in offsets.iter_mut().zip(&code.frame.slots) {
            if (bytes > SMALL_SLOT) == is_large
                && let Some(offset) = offset.as_mut()
            {
                // The code rounds the address of an over-aligned slot up, so the stack itself is never realigned.
                end = end.next_multiple_of(align.min(STACK_ALIGN));
                *offset = end as i64;
                end += bytes + align.saturating_sub(STACK_ALIGN);
                if end > MAX_FRAME_BYTES {
                    return Err(Unsupported::new("a stack frame of more than a terabyte"));
                }
            }
        }
    }
    Ok((offsets, end))
}
