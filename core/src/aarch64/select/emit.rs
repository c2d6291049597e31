//! Adding instructions, and bringing their inputs into registers.

use regalloc2::{Operand, VReg};
use smallvec::SmallVec;

use super::Selector;
use crate::aarch64::code::{AsmBlock, Part, append};
use crate::aarch64::frame::STACK_ALIGN;
use crate::aarch64::immediates::{is_arithmetic, is_float, mask};
use crate::aarch64::inst::View::{D, H, S, W, X};
use crate::aarch64::inst::{
    Access, Area, Arg, Cond, Direction, Effects, Inst, Kind, Mode, Modifier, Relocation, View, bank_of, class_of,
};
use crate::call::{Bank, Registers};
use crate::ir::GlobalId;
use crate::prelude::*;

/// Remembering more would keep too many registers busy.
const REMEMBERED_PARTS: usize = 8;

/// What is known of the upper bits of a general register.
#[derive(Clone, Copy)]
pub struct Known {
    /// This bit and all above it are zero.
    pub zero_from: u8,
    /// The low `sign_from` bits are sign-extended to `sign_to` bits.
    pub sign_from: u8,
    pub sign_to: u8,
}

/// An instruction's input, before it is in a register.
#[derive(Clone, Copy)]
pub enum Input {
    Register(Part, View),
    /// Where register 31 is the zero register rather than the stack pointer.
    RegisterOrZero(Part, View),
    Ready(Arg),
}

pub fn reg(part: Part, view: View) -> Input {
    Input::Register(part, view)
}

pub fn src(part: Part, view: View) -> Input {
    Input::RegisterOrZero(part, view)
}

pub fn imm(value: impl Into<i64>) -> Input {
    Input::Ready(Arg::Imm(value.into()))
}

pub fn bits_imm(value: u64) -> Input {
    Input::Ready(Arg::Mask(value))
}

pub fn when(cond: Cond) -> Input {
    Input::Ready(Arg::Cond(cond))
}

pub fn modified(modifier: Modifier, amount: u32) -> Input {
    Input::Ready(Arg::Modifier(modifier, amount as u8))
}

pub fn word(text: &'static str) -> Input {
    Input::Ready(Arg::Word(text))
}

impl Selector<'_, '_> {
    /// A new virtual register for a result that is written as `view`.
    pub(super) fn fresh(&mut self, view: View) -> VReg {
        self.code.has_wide_vectors |= view.bits() > 64;
        self.known.push(Known { zero_from: 64, sign_from: 64, sign_to: 64 });
        VReg::new(self.known.len() - 1, class_of(view.bank()))
    }

    pub(super) fn push(&mut self, kind: Kind, effects: Effects, args: impl IntoIterator<Item = Arg>) {
        if effects.contains(Effects::SETS_FLAGS) {
            self.flags = None;
        }
        let args = append(&mut self.code.args, args);
        self.code.insts.push(Inst { kind, effects, args, source: self.source });
    }

    pub(super) fn resolve(&mut self, input: Input) -> Arg {
        match input {
            Input::RegisterOrZero(Part::Bits(0) | Part::Undefined, view @ (W | X)) => Arg::Zero(view),
            Input::Register(part, view) | Input::RegisterOrZero(part, view) => {
                Arg::Reg(Operand::reg_use(self.register(part, view)), view)
            }
            Input::Ready(arg) => arg,
        }
    }

    /// An instruction whose first operand is its one result.
    pub(super) fn produce(&mut self, kind: Kind, effects: Effects, view: View, inputs: &[Input]) -> VReg {
        let args: SmallVec<[Arg; 4]> = inputs.iter().map(|&input| self.resolve(input)).collect();
        let result = self.fresh(view);
        self.push(kind, effects, [Arg::Reg(Operand::reg_def(result), view)].into_iter().chain(args));
        if view == W {
            self.known[result.vreg()].zero_from = 32;
        }
        result
    }

    pub(super) fn op(&mut self, mnemonic: &'static str, view: View, inputs: &[Input]) -> Part {
        let reads_flags = matches!(inputs.last(), Some(Input::Ready(Arg::Cond(_))));
        self.op_with(mnemonic, if reads_flags { Effects::READS_FLAGS } else { Effects::empty() }, view, inputs)
    }

    pub(super) fn op_with(&mut self, mnemonic: &'static str, effects: Effects, view: View, inputs: &[Input]) -> Part {
        Part::Reg(self.produce(Kind::Plain(mnemonic), effects, view, inputs))
    }

    /// An instruction whose registers all have one size.
    pub(super) fn simple(&mut self, mnemonic: &'static str, view: View, parts: &[Part]) -> Part {
        let inputs: SmallVec<[Input; 3]> = parts.iter().map(|&part| src(part, view)).collect();
        self.op(mnemonic, view, &inputs)
    }

    /// An instruction that changes part of `target` and leaves the rest.
    pub(super) fn update(&mut self, mnemonic: &'static str, view: View, target: Input, inputs: &[Input]) -> Part {
        let args: SmallVec<[Arg; 4]> = inputs.iter().map(|&input| self.resolve(input)).collect();
        let old = self.resolve(target).operand().map(|operand| Arg::Reg(operand, View::Hidden));
        let result = self.fresh(view);
        let head = [Arg::Reg(Operand::reg_reuse_def(result, 1), view)].into_iter().chain(old);
        self.push(Kind::Plain(mnemonic), Effects::empty(), head.chain(args));
        Part::Reg(result)
    }

    /// An instruction without a result.
    pub(super) fn act(&mut self, kind: Kind, effects: Effects, inputs: &[Input]) {
        let args: SmallVec<[Arg; 4]> = inputs.iter().map(|&input| self.resolve(input)).collect();
        self.push(kind, effects, args);
    }

    pub(super) fn set_flags(&mut self, mnemonic: &'static str, inputs: &[Input]) {
        let mut effects = Effects::SETS_FLAGS;
        effects.set(Effects::READS_FLAGS, matches!(inputs.last(), Some(Input::Ready(Arg::Cond(_)))));
        self.act(Kind::Plain(mnemonic), effects, inputs);
    }

    pub(super) fn asm_block(&mut self, text: String, clobbers: Registers, args: impl IntoIterator<Item = Arg>) {
        self.code.asm_blocks.push(AsmBlock { text, clobbers });
        self.push(Kind::AsmBlock(self.code.asm_blocks.len() as u32 - 1), Effects::KEEP | Effects::SETS_FLAGS, args);
    }

    /// How many of a part's low bits may be other than zero.
    pub(super) fn significant_bits(&self, part: Part) -> u32 {
        match part {
            Part::Reg(register) => self.known[register.vreg()].zero_from.into(),
            Part::Bits(value) => 64 - value.leading_zeros(),
            _ => 64,
        }
    }

    /// Notes that a result's bits from `bits` upwards are zero.
    pub(super) fn narrowed(&mut self, part: Part, bits: u32) -> Part {
        if let Part::Reg(register) = part {
            let known = &mut self.known[register.vreg()];
            known.zero_from = known.zero_from.min(bits.clamp(1, 64) as u8);
        }
        part
    }

    pub(super) fn register(&mut self, part: Part, view: View) -> VReg {
        self.code.has_wide_vectors |= view.bits() > 64;
        if let Part::Reg(register) = part
            && bank_of(register.class()) == view.bank()
        {
            return register;
        }
        let form = if view.bank() == Bank::General { X } else { View::vector(view.bits().min(64)) };
        if let Some(entry) = self.materialized.iter().find(|entry| (entry.0, entry.1) == (part, form)) {
            return entry.2;
        }
        let register = if form == X { self.load_general(part) } else { self.load_vector(part, view) };
        if self.materialized.len() == REMEMBERED_PARTS {
            self.materialized.remove(0);
        }
        self.materialized.push((part, form, register));
        register
    }

    fn pure(&mut self, kind: Kind, view: View, inputs: &[Input]) -> VReg {
        self.produce(kind, Effects::empty(), view, inputs)
    }

    fn load_general(&mut self, part: Part) -> VReg {
        let part = match part {
            Part::Reg(_) => self.op("fmov", X, &[reg(part, D)]),
            Part::Undefined => Part::Reg(self.pure(Kind::Define, X, &[])),
            Part::Bits(value) => {
                let bits = 64 - value.leading_zeros();
                let constant = self.pure(Kind::Constant(value), View::general(bits), &[]);
                self.narrowed(Part::Reg(constant), bits)
            }
            Part::Offset(base, offset) => self.add_constant(Part::Reg(base), offset.into(), X),
            Part::Stack(area, offset) => self.stack_address(area, offset.into()),
            Part::Global(global, offset) => self.global_address(global, offset),
        };
        self.register(part, X)
    }

    fn load_vector(&mut self, part: Part, view: View) -> VReg {
        let plain = Kind::Plain;
        match (part, view) {
            (Part::Undefined, _) => self.pure(Kind::Define, D, &[]),
            (Part::Bits(0), _) => self.pure(plain("movi"), D, &[imm(0)]),
            (Part::Bits(value), D) if is_float(f64::from_bits(value)) => {
                self.pure(plain("fmov"), D, &[Input::Ready(Arg::Float(f64::from_bits(value)))])
            }
            (Part::Bits(value), S) if is_float(f32::from_bits(value as u32).into()) => {
                self.pure(plain("fmov"), S, &[Input::Ready(Arg::Float(f32::from_bits(value as u32).into()))])
            }
            (_, H | S) => self.pure(plain("fmov"), S, &[reg(part, W)]),
            _ => self.pure(plain("fmov"), D, &[reg(part, X)]),
        }
    }

    pub(super) fn add_constant(&mut self, part: Part, value: i64, view: View) -> Part {
        let mnemonic = if value < 0 { "sub" } else { "add" };
        match value.unsigned_abs() {
            0 => part,
            size if is_arithmetic(size) => self.op(mnemonic, view, &[reg(part, view), imm(size as i64)]),
            _ => self.simple("add", view, &[part, Part::Bits(value as u64 & mask(view.bits()))]),
        }
    }

    /// The alignment that an area needs beyond the stack's own.
    pub(super) fn extra_alignment(&self, area: Area) -> Option<u64> {
        let Area::Slot(slot) = area else { return None };
        Some(self.code.frame.slots[slot as usize].align).filter(|&align| align > STACK_ALIGN)
    }

    fn stack_address(&mut self, area: Area, offset: i64) -> Part {
        let Some(align) = self.extra_alignment(area) else {
            return Part::Reg(self.pure(Kind::StackAddress(area, offset), X, &[]));
        };
        let end = self.pure(Kind::StackAddress(area, (align - STACK_ALIGN) as i64), X, &[]);
        let start = self.op("and", X, &[reg(Part::Reg(end), X), bits_imm(align.wrapping_neg())]);
        self.add_constant(start, offset, X)
    }

    pub(super) fn page(&mut self, relocation: Relocation, global: GlobalId, offset: i32) -> Part {
        self.op("adrp", X, &[Input::Ready(Arg::Symbol(relocation, global, offset))])
    }

    fn global_address(&mut self, global: GlobalId, offset: i32) -> Part {
        if self.symbols.is_near(global, offset) {
            let page = self.page(Relocation::Page, global, offset);
            return self.op(
                "add",
                X,
                &[reg(page, X), Input::Ready(Arg::Symbol(Relocation::PageOffset, global, offset))],
            );
        }
        if offset != 0 {
            return self.add_constant(Part::Global(global, 0), offset.into(), X);
        }
        let page = self.page(Relocation::GotPage, global, 0);
        let mode = Mode::Symbol(Relocation::GotOffset, global, 0);
        let access = Access {
            direction: Direction::Load,
            bytes: 8,
            is_pair: false,
            is_volatile: false,
            mode,
            fields: [None; 2],
        };
        Part::Reg(self.pure(Kind::Access(access), X, &[reg(page, X)]))
    }
}
