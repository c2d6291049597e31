//! Building the frame, taking it down, and describing both for unwinders.

use super::Printer;
use super::operands::{FRAME_POINTER, STACK_POINTER};
use crate::aarch64::frame::{AsyncContext, Saved};
use crate::aarch64::inst::View;
use crate::call::{Bank, Platform, Register};

/// The largest step that `stp` and `str` can take as they push.
const LONGEST_PUSH: i64 = 240;

fn view_of(register: Register) -> View {
    if register.bank() == Bank::General { View::X } else { View::D }
}

impl Printer<'_> {
    pub(super) fn move_stack_pointer(&mut self, by: i64) {
        if by != 0 {
            self.out.add_offset(STACK_POINTER, STACK_POINTER, by).end();
        }
    }

    /// Whether unwind information must be right at every instruction, for a debugger, and not just at calls.
    /// Apple's compact form cannot say that much.
    fn is_unwinding_precise(&self) -> bool {
        self.is_for_debugger && self.symbols.platform == Platform::Linux
    }

    fn note_depth(&mut self, depth: i64) {
        if self.is_unwinding_precise() {
            self.out.push("\t.cfi_def_cfa_offset ").number(depth).end();
        }
    }

    /// Up to the base register of the address.
    fn start_saved(&mut self, [single, pair]: [&str; 2], saved: &Saved) {
        self.out.op(if saved.high.is_some() { pair } else { single }).register(saved.low, view_of(saved.low));
        if let Some(high) = saved.high {
            self.out.push(", ").register(high, view_of(high));
        }
        self.out.push(", [sp");
    }

    fn end_saved(&mut self, offset: i64) {
        if offset != 0 {
            self.out.push(", #").number(offset);
        }
        self.out.push("]").end();
    }

    /// Whether the lowest pair's own instruction moves the stack pointer over the save area.
    fn pushes(&self) -> bool {
        let frame = self.function.frame;
        frame.saved.first().is_some_and(|lowest| lowest.offset == 0) && frame.save_bytes <= LONGEST_PUSH
    }

    pub(super) fn prologue(&mut self) {
        let (frame, pushes) = (self.function.frame, self.pushes());
        if frame.total_bytes() == 0 {
            return;
        }
        if frame.async_context.is_some() {
            self.out
                .op("orr")
                .push("x29, x29, #0x1000000000000000")
                .comment()
                .push("marks an async frame record")
                .end();
        }
        let depth = frame.tail_call_bytes + frame.save_bytes;
        let reserved = if pushes { frame.tail_call_bytes } else { depth };
        if reserved != 0 {
            self.move_stack_pointer(-reserved);
            self.note_depth(reserved);
        }
        for saved in &frame.saved {
            self.start_saved(["str", "stp"], saved);
            if pushes && saved.offset == 0 {
                self.out.push(", #-").number(frame.save_bytes).push("]!").end();
                self.note_depth(depth);
            } else {
                self.end_saved(saved.offset);
            }
        }
        if let Some(context) = frame.async_context {
            self.out.op("str").push(if context == AsyncContext::Received { "x22" } else { "xzr" });
            self.out
                .push(", [sp, #")
                .number(frame.save_bytes - 24)
                .push("]")
                .comment()
                .push("async context, for backtraces")
                .end();
        }
        if frame.has_record {
            self.out.add_offset(FRAME_POINTER, STACK_POINTER, frame.save_bytes - 16).end();
        }
        self.move_stack_pointer(-frame.local_bytes);
        self.describe_frame(depth);
    }

    fn describe_frame(&mut self, depth: i64) {
        let frame = self.function.frame;
        if frame.has_record {
            self.out.push("\t.cfi_def_cfa w29, ").number(frame.tail_call_bytes + 16).end();
        } else {
            self.out.push("\t.cfi_def_cfa_offset ").number(frame.total_bytes()).end();
        }
        for saved in frame.saved.iter().rev() {
            for (register, offset) in
                saved.high.map(|high| (high, saved.offset + 8)).into_iter().chain([(saved.low, saved.offset)])
            {
                self.out
                    .push("\t.cfi_offset ")
                    .register(register, view_of(register))
                    .push(", ")
                    .number(offset - depth)
                    .end();
            }
        }
    }

    /// The epilogue, then `exit`. The stack pointer ends up `shift` bytes above its value on entry.
    pub(super) fn leave(&mut self, shift: i64, exit: impl FnOnce(&mut Self)) {
        let (frame, pushes) = (self.function.frame, self.pushes());
        let is_described = self.is_unwinding_precise() && frame.total_bytes() != 0;
        if is_described {
            self.out.push("\t.cfi_remember_state").end();
        }
        if frame.moves_stack_pointer {
            self.out.add_offset(STACK_POINTER, FRAME_POINTER, 16 - frame.save_bytes).end();
        } else {
            self.move_stack_pointer(frame.local_bytes);
        }
        if is_described {
            self.out.push("\t.cfi_def_cfa wsp, ").number(frame.tail_call_bytes + frame.save_bytes).end();
        }
        for saved in frame.saved.iter().rev() {
            self.start_saved(["ldr", "ldp"], saved);
            if pushes && saved.offset == 0 {
                self.out.push("], #").number(frame.save_bytes).end();
            } else {
                self.end_saved(saved.offset);
            }
        }
        self.move_stack_pointer(if pushes { 0 } else { frame.save_bytes } + frame.tail_call_bytes + shift);
        if is_described {
            self.note_depth(-shift);
            for register in frame.saved.iter().flat_map(|saved| saved.high.into_iter().chain([saved.low])) {
                self.out.push("\t.cfi_restore ").register(register, view_of(register)).end();
            }
        }
        if frame.async_context.is_some() {
            self.out.op("and").push("x29, x29, #0xefffffffffffffff").end();
        }
        exit(self);
        if is_described {
            self.out.push("\t.cfi_restore_state").end();
        }
    }
}
