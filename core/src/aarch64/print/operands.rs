//! Operands, addresses, and the instructions whose form depends on a number.

use regalloc2::Allocation;

use super::Printer;
use crate::aarch64::frame::Anchor;
use crate::aarch64::immediates::{
    first_move, is_access_offset, is_arithmetic, is_pair_offset, is_scaled_offset, sign_extend,
};
use crate::aarch64::inst::{Access, Area, Arg, Direction, Mode, Modifier, Relocation, View, register_of};
use crate::aarch64::writer::Writer;
use crate::call::{Bank, Platform, Register};
use crate::ir::GlobalId;
use crate::prelude::*;

/// Holds an offset that does not fit in its instruction.
pub const SCRATCH: Register = Register::x(16);
pub const STACK_POINTER: Register = Register::x(31);
pub const FRAME_POINTER: Register = Register::x(29);

impl From<Anchor> for Register {
    fn from(anchor: Anchor) -> Self {
        if anchor == Anchor::StackPointer { STACK_POINTER } else { FRAME_POINTER }
    }
}

impl Writer {
    pub(super) fn register(&mut self, register: Register, view: View) -> &mut Self {
        let size = |bits: u8| ["b", "h", "s", "d"][(bits / 8).ilog2() as usize];
        let letter = match view {
            _ if register == STACK_POINTER => return self.push("sp"),
            View::W => 'w',
            View::X | View::Hidden => 'x',
            View::B => 'b',
            View::H => 'h',
            View::S => 's',
            View::D => 'd',
            View::Q => 'q',
            View::Lanes { bits, count } => {
                return self.push("v").number(register.number()).push(".").number(count).push(size(bits));
            }
            View::Lane { bits, index } => {
                return self
                    .push("v")
                    .number(register.number())
                    .push(".")
                    .push(size(bits))
                    .push("[")
                    .number(index)
                    .push("]");
            }
        };
        // Characters need no call of `memcpy`, and registers are most of the text.
        let text = self.listing.text();
        let number = register.number();
        text.push(letter);
        if number >= 10 {
            text.push(char::from(b'0' + number / 10));
        }
        text.push(char::from(b'0' + number % 10));
        self
    }

    fn hexadecimal(&mut self, value: u64) -> &mut Self {
        self.listing.write_fmt(format_args!("#{value:#x}"));
        self
    }

    fn modifier(&mut self, modifier: Modifier, amount: u8) {
        if amount != 0 {
            self.push(", ").push(modifier.into()).push(" #").number(amount);
        } else if !matches!(modifier, Modifier::Lsl | Modifier::Lsr | Modifier::Asr) {
            self.push(", ").push(modifier.into());
        }
    }

    fn load_constant(&mut self, register: Register, view: View, value: u64) {
        let first = first_move(value, view.bits());
        self.op("mov").register(register, view).push(", ");
        match sign_extend(first, view.bits()) {
            small @ -0x10000..0x10000 => self.push("#").number(small),
            _ => self.hexadecimal(first),
        };
        for shift in (0..view.bits()).step_by(16).filter(|shift| (first ^ value) >> shift & 0xFFFF != 0) {
            self.end();
            self.op("movk")
                .register(register, view)
                .push(", ")
                .hexadecimal(value >> shift & 0xFFFF)
                .modifier(Modifier::Lsl, shift as u8);
        }
    }

    /// Sets `to` to `from` plus any offset. The last line is left open, for a comment.
    pub(super) fn add_offset(&mut self, to: Register, from: Register, offset: i64) -> &mut Self {
        let mnemonic = if offset < 0 { "sub" } else { "add" };
        let size = offset.unsigned_abs();
        if size >= 1 << 24 {
            self.load_constant(SCRATCH, View::X, size);
            self.end();
            return self.op(mnemonic).register(to, View::X).push(", ").register(from, View::X).push(", x16");
        }
        if !is_arithmetic(size) {
            self.add_offset(to, from, offset / 4096 * 4096).end();
            return self.add_offset(to, to, offset % 4096);
        }
        self.op(if size == 0 { "mov" } else { mnemonic }).register(to, View::X).push(", ").register(from, View::X);
        if size == 0 { self } else { self.push(", #").number(size) }
    }

    /// A load or store at any offset from `base`. The line is left open.
    fn access_at(&mut self, access: Access, data: &[(Option<Register>, View)], base: Register, offset: i64) {
        let fits = |offset| {
            if access.is_pair { is_pair_offset(offset, access.bytes) } else { is_access_offset(offset, access.bytes) }
        };
        if !fits(offset) {
            let near = Some(offset.rem_euclid(4096)).filter(|&near| fits(near)).unwrap_or(0);
            self.add_offset(SCRATCH, base, offset - near).end();
            return self.access_at(access, data, SCRATCH, near);
        }
        self.start_access(access, data, !access.is_pair && !is_scaled_offset(offset, access.bytes))
            .register(base, View::X);
        if offset != 0 {
            self.push(", #").number(offset);
        }
        self.push("]");
    }

    /// Up to the opening bracket. `None` stands for the zero register.
    fn start_access(&mut self, access: Access, data: &[(Option<Register>, View)], is_unscaled: bool) -> &mut Self {
        let is_signed = access.direction == Direction::LoadSigned;
        let size = match access.bytes {
            _ if data[0].1.bank() == Bank::Vector => "",
            1 => "b",
            2 => "h",
            _ if is_signed => "w",
            _ => "",
        };
        self.push(if access.direction == Direction::Store { "\tst" } else { "\tld" });
        self.push(if access.is_pair {
            "p"
        } else if is_unscaled {
            "ur"
        } else {
            "r"
        });
        self.push(if is_signed { "s" } else { "" }).push(size).push("\t");
        for &(register, view) in data {
            match register {
                Some(register) => self.register(register, view).push(", "),
                None => self.push(if view == View::W { "wzr, " } else { "xzr, " }),
            };
        }
        self.push("[")
    }
}

impl Printer<'_> {
    fn next_register(&mut self) -> Register {
        self.places.next().and_then(|place| place.as_reg()).map_or(SCRATCH, register_of)
    }

    pub(super) fn args(&mut self, args: &[Arg]) {
        let mut separator = "";
        for &arg in args {
            match arg {
                Arg::Reg(_, View::Hidden) => _ = self.next_register(),
                Arg::Modifier(modifier, amount) => self.out.modifier(modifier, amount),
                _ => {
                    let register = arg.operand().map(|_| self.next_register());
                    self.out.push(core::mem::replace(&mut separator, ", "));
                    self.arg(arg, register.unwrap_or(SCRATCH));
                }
            }
        }
    }

    fn arg(&mut self, arg: Arg, register: Register) {
        let out = &mut *self.out;
        match arg {
            Arg::Reg(_, view) => _ = out.register(register, view),
            Arg::Indirect(_) => _ = out.push("[").register(register, View::X).push("]"),
            Arg::Zero(view) => _ = out.push(if view == View::W { "wzr" } else { "xzr" }),
            Arg::Imm(value) => _ = out.push("#").number(value),
            Arg::Mask(value) => _ = out.hexadecimal(value),
            Arg::Float(value) => out.listing.write_fmt(format_args!("#{value:?}")),
            Arg::Modifier(modifier, amount) => out.modifier(modifier, amount),
            Arg::Cond(cond) => _ = out.push(cond.into()),
            Arg::Symbol(relocation, global, offset) => self.symbol(relocation, global, offset),
            Arg::Word(text) => _ = out.push(text),
        }
    }

    fn symbol(&mut self, relocation: Relocation, global: GlobalId, offset: i32) {
        let (elf, mach_o) = match relocation {
            Relocation::Page => ("", "@PAGE"),
            Relocation::PageOffset => (":lo12:", "@PAGEOFF"),
            Relocation::GotPage => (":got:", "@GOTPAGE"),
            Relocation::GotOffset => (":got_lo12:", "@GOTPAGEOFF"),
        };
        let (before, after) = if self.symbols.platform == Platform::Apple { ("", mach_o) } else { (elf, "") };
        self.out.push(before).push(self.symbols.name(global)).push(after);
        if offset != 0 {
            self.out.push("+").number(offset);
        }
    }

    pub(super) fn constant(&mut self, result: Arg, value: u64) {
        let register = self.next_register();
        self.out.load_constant(register, if let Arg::Reg(_, view) = result { view } else { View::X }, value);
        self.out.end();
    }

    pub(super) fn stack_address(&mut self, area: Area, offset: i64) {
        let register = self.next_register();
        let (anchor, start) = self.function.frame.locate(area);
        self.out.add_offset(register, anchor.into(), start + offset);
        self.describe_area(area);
        self.out.end();
    }

    pub(super) fn access(&mut self, access: Access, args: &[Arg]) {
        let (data, address) = args.split_at(1 + usize::from(access.is_pair));
        let mut registers = [(None, View::X); 2];
        for (register, arg) in registers.iter_mut().zip(data) {
            if let Arg::Reg(_, view) | Arg::Zero(view) = *arg {
                *register = (arg.operand().map(|_| self.next_register()), view);
            }
        }
        let data = &registers[..data.len()];
        match access.mode {
            Mode::Offset(offset) => {
                let base = self.next_register();
                self.out.access_at(access, data, base, offset);
            }
            Mode::Stack(area, offset) => {
                let (anchor, start) = self.function.frame.locate(area);
                self.out.access_at(access, data, anchor.into(), start + offset);
            }
            Mode::Indexed(modifier, amount) => {
                self.out.start_access(access, data, false);
                self.args(address);
                self.out.modifier(modifier, amount);
                self.out.push("]");
            }
            Mode::Symbol(relocation, global, offset) => {
                self.out.start_access(access, data, false);
                self.args(&[address[0], Arg::Symbol(relocation, global, offset)]);
                self.out.push("]");
            }
        }
        self.describe_access(access);
        self.out.end();
    }

    /// One of the allocator's moves, spills and reloads.
    pub(super) fn transfer(&mut self, from: Allocation, to: Allocation) {
        let (register, slot, direction, comment) = match (from.as_reg(), to.as_reg(), from.as_stack().or(to.as_stack()))
        {
            (Some(from), Some(to), _) => {
                let from = register_of(from);
                let to = register_of(to);
                let view = if to.bank() == Bank::General { View::X } else { View::lanes(8, 128) };
                return self.out.op("mov").register(to, view).push(", ").register(from, view).end();
            }
            (Some(from), _, Some(slot)) => (register_of(from), slot, Direction::Store, "spill"),
            (_, Some(to), Some(slot)) => (register_of(to), slot, Direction::Load, "reload"),
            _ => unreachable!("regalloc2 moves between slots by way of a register"),
        };
        let bytes = self.function.code.spill_bytes(register.bank());
        let (anchor, offset) = self.function.frame.locate_spill(slot);
        let view = if register.bank() == Bank::General { View::X } else { View::vector(8 * u32::from(bytes)) };
        let access = Access {
            direction,
            bytes,
            is_pair: false,
            is_volatile: false,
            mode: Mode::Offset(offset),
            fields: [None; 2],
        };
        self.out.access_at(access, &[(Some(register), view)], anchor.into(), offset);
        self.out.comment().push(comment).end();
    }

    /// Fills in `$0`, `${1:w}` and `$$`.
    pub(super) fn asm_block(&mut self, text: &str, args: &[Arg]) {
        let registers: Vec<Register> =
            args.iter().map(|arg| arg.operand().map_or(SCRATCH, |_| self.next_register())).collect();
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            self.out.push(if line.ends_with(':') { "" } else { "\t" });
            let mut rest = line;
            while let Some((before, after)) = rest.split_once('$') {
                self.out.push(before);
                let digits = after.split_at(after.find(|c: char| !c.is_ascii_digit()).unwrap_or(after.len()));
                let reference;
                (reference, rest) = after.strip_prefix('{').and_then(|braced| braced.split_once('}')).unwrap_or(digits);
                let (number, modifier) = reference.split_once(':').unwrap_or((reference, ""));
                match number.parse::<usize>().ok().filter(|&index| index < args.len()) {
                    Some(index) => self.asm_block_operand(args[index], registers[index], modifier),
                    None if modifier == "uid" => _ = self.label("asm", self.position),
                    None if modifier == "comment" => _ = self.out.push("//"),
                    None => {
                        self.out.push("$").push(reference);
                        rest = rest.strip_prefix('$').unwrap_or(rest);
                    }
                }
            }
            self.out.push(rest).end();
        }
    }

    fn asm_block_operand(&mut self, arg: Arg, register: Register, modifier: &str) {
        let views = [
            ("w", View::W),
            ("x", View::X),
            ("b", View::B),
            ("h", View::H),
            ("s", View::S),
            ("d", View::D),
            ("q", View::Q),
        ];
        match (arg, views.into_iter().find(|view| view.0 == modifier)) {
            (Arg::Reg(..), Some((_, view))) => _ = self.out.register(register, view),
            (Arg::Reg(..), None) if register.bank() == Bank::Vector => _ = self.out.push("v").number(register.number()),
            (Arg::Imm(0), Some((_, view @ (View::W | View::X)))) => self.arg(Arg::Zero(view), register),
            (Arg::Imm(value), _) => _ = self.out.number(value),
            _ => self.arg(arg, register),
        }
    }
}
