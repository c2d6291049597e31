//! Building the frame, taking it down, and describing both for unwinders.

use super::Printer;
use super::operands::{FRAME_POINTER, SCRATCH, STACK_POINTER};
use crate::aarch64::frame::{AsyncContext, Saved};
use crate::aarch64::inst::View;
use crate::aarch64::signing::{ReturnSigning, is_arm64e};
use crate::call::{Bank, Platform, Register};

/// The largest step that `stp` and `str` can take as they push.
const LONGEST_PUSH: i64 = 240;

/// What Apple's unwinders blend with its address to check a saved async context.
const ASYNC_CONTEXT_DISCRIMINATOR: u16 = 0xc31a;

/// How a function is left.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Return,
    TailCall,
}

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
        let frame = self.function.frame;
        let pushes = self.pushes();
        if let Some(signing) = self.return_signing() {
            if signing.key == "b" {
                self.out.push("\t.cfi_b_key_frame").end();
            }
            self.out.push("\tpaci").push(signing.key).push("sp").end();
            self.out.push("\t.cfi_negate_ra_state").end();
        }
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
            self.save_async_context(if context == AsyncContext::Received { "x22" } else { "xzr" });
        }
        if frame.has_record {
            self.out.add_offset(FRAME_POINTER, STACK_POINTER, frame.save_bytes - 16).end();
        }
        self.move_stack_pointer(-frame.local_bytes);
        self.describe_frame(depth);
    }

    fn save_async_context(&mut self, mut register: &str) {
        let offset = self.function.frame.save_bytes - 24;
        if is_arm64e(self.symbols.module) {
            self.out.line(format_args!("add\tx16, sp, #{offset}"));
            self.out.line(format_args!("movk\tx16, #{ASYNC_CONTEXT_DISCRIMINATOR:#x}, lsl #48"));
            self.out.line(format_args!("mov\tx17, {register}"));
            self.out.op("pacdb").push("x17, x16").end();
            register = "x17";
        }
        self.out.op("str").push(register).push(", [sp, #").number(offset).push("]");
        self.out.comment().push("async context, for backtraces").end();
    }

    fn return_signing(&self) -> Option<ReturnSigning> {
        ReturnSigning::of(self.symbols.module, self.function.id, self.function.frame.has_record)
    }

    /// The return address was signed with the stack pointer on entry, which is `shift` bytes lower now.
    fn authenticate_return(&mut self, signing: ReturnSigning, shift: i64, way: Way) {
        let key = signing.key;
        if shift == 0 {
            self.out.push("\tauti").push(key).push("sp").end();
        } else {
            self.out.add_offset(SCRATCH, STACK_POINTER, -shift).end();
            self.out.op("mov").push("x17, x30").end();
            self.out.push("\tauti").push(key).push("1716").end();
            self.out.op("mov").push("x30, x17").end();
        }
        if signing.traps && way == Way::TailCall {
            // A failed check leaves bits 62 and 61 different.
            self.out.op("eor").push("x16, x30, x30, lsl #1").end();
            self.out.op("tbz").push("x16, #62, .+8").end();
            self.out.op("brk").push("#0xc471").end();
        }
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
    pub(super) fn leave(&mut self, shift: i64, way: Way, exit: impl FnOnce(&mut Self)) {
        let frame = self.function.frame;
        let pushes = self.pushes();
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
        match self.return_signing() {
            Some(signing) if signing.has_all_instructions && shift == 0 && way == Way::Return => {
                self.out.push("\treta").push(signing.key).end();
            }
            Some(signing) => {
                self.authenticate_return(signing, shift, way);
                if is_described {
                    self.out.push("\t.cfi_negate_ra_state").end();
                }
                exit(self);
            }
            None => exit(self),
        }
        if is_described {
            self.out.push("\t.cfi_restore_state").end();
        }
    }
}
