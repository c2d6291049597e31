//! Allocas, the stack pointer, and variadic arguments.

use smallvec::smallvec;

use super::Selector;
use super::emit::{bits_imm, imm, reg, word};
use crate::aarch64::code::{Part, Parts, SlotLabel, StackSlot};
use crate::aarch64::frame::STACK_ALIGN;
use crate::aarch64::inst::View::{W, X};
use crate::aarch64::inst::{Area, Cond, Effects, Kind};
use crate::call::{Bank, Piece, Platform, Supported, Unsupported, pieces};
use crate::ir::{BinaryOp, Flags, InstData, Sign, Type};

/// The fields of the AAPCS64 `va_list` after its stack pointer, for each [`Bank`]: where the saved registers end,
/// and how far below that the next one is.
const SAVE_AREA_END: [i64; 2] = [8, 16];
const SAVE_AREA_OFFSET: [i64; 2] = [24, 28];
/// What one saved register of each [`Bank`] takes.
pub const SAVED_BYTES: [u64; 2] = [8, 16];

impl Selector<'_, '_> {
    pub(super) fn new_slot(&mut self, bytes: u64, align: u64, label: SlotLabel) -> Part {
        self.code.frame.slots.push(StackSlot { bytes, align, label });
        Part::Stack(Area::Slot(self.code.frame.slots.len() as u32 - 1), 0)
    }

    pub(super) fn temporary(&mut self, ty: Type, purpose: &'static str) -> Part {
        self.new_slot(self.module.types.size(ty), self.module.types.align(ty), SlotLabel::Purpose(purpose))
    }

    pub(super) fn alloca(&mut self, data: &InstData, allocated: Type, align: u64) -> Supported<Parts> {
        if self.is_vector(allocated) {
            self.scalar(allocated)?;
        }
        let size = self.module.types.size(allocated);
        let count = match data.args.first() {
            Some(&count) => {
                let parts = self.parts(count)?;
                let bits = self.scalar_of(count)?.bits();
                self.resize(Sign::Unsigned, &parts, bits, 64)[0]
            }
            None => Part::Bits(1),
        };
        // The first machine block runs exactly once.
        if let (Part::Bits(count), 1) = (count, self.code.blocks.len()) {
            let bytes = size.saturating_mul(count).clamp(1, 1 << 60);
            let natural = 1 << bytes.min(8).ilog2();
            let label = if data.flags.contains(Flags::SWIFTERROR) {
                SlotLabel::SwiftError
            } else {
                SlotLabel::Alloca(data.name)
            };
            return Ok(smallvec![self.new_slot(bytes, align.max(natural), label)]);
        }
        let slack = align.saturating_sub(STACK_ALIGN);
        let bytes = self.integer(BinaryOp::Mul, 64, count, Part::Bits(size));
        let padded = self.add_constant(bytes, slack as i64, X);
        let top = self.stack_pointer();
        let lowered = self.simple("sub", X, &[top, padded]);
        self.code.frame.moves_stack_pointer = true;
        self.act(
            Kind::Plain("and"),
            Effects::KEEP,
            &[word("sp"), reg(lowered, X), bits_imm(STACK_ALIGN.wrapping_neg())],
        );
        let start = Part::Reg(self.produce(Kind::StackAddress(Area::Dynamic, slack as i64), Effects::empty(), X, &[]));
        Ok(smallvec![if slack == 0 {
            start
        } else {
            self.integer(BinaryOp::And, 64, start, Part::Bits(align.wrapping_neg()))
        }])
    }

    pub(super) fn stack_pointer(&mut self) -> Part {
        self.op("mov", X, &[word("sp")])
    }

    pub(super) fn restore_stack(&mut self, saved: Part) {
        self.code.frame.moves_stack_pointer = true;
        self.act(Kind::Plain("mov"), Effects::KEEP, &[word("sp"), reg(saved, X)]);
    }

    /// `llvm.frameaddress`: the frame record `depth` callers up.
    pub(super) fn frame_record(&mut self, depth: u64) -> Supported<Part> {
        if depth > 256 {
            return Err(Unsupported::new("a frame address more than 256 callers up"));
        }
        self.code.frame.needs_record = true;
        Ok((0..depth).fold(Part::Stack(Area::Record, 0), |record, _| self.load_piece(Piece::WORD, record.into())))
    }

    pub(super) fn list_bytes(&self) -> u64 {
        if self.lowerer.platform == Platform::Apple { 8 } else { 32 }
    }

    pub(super) fn start_variadic(&mut self, list: Part) {
        let first = self.offset(Part::Stack(Area::Incoming, 0), self.own.stack_end.next_multiple_of(8) as i64);
        self.store_register(first, 8, list.into());
        if self.lowerer.platform == Platform::Apple {
            return;
        }
        for (at, end) in SAVE_AREA_END.into_iter().zip(self.save_area_ends) {
            let field = self.offset(list, at);
            self.store_register(end, 8, field.into());
        }
        for (bank, at) in SAVE_AREA_OFFSET.into_iter().enumerate() {
            let saved = u64::from(8 - self.own.registers_taken[bank]) * SAVED_BYTES[bank];
            let field = self.offset(list, at);
            self.store_register(Part::Bits((saved as u32).wrapping_neg().into()), 4, field.into());
        }
    }

    /// `va_arg`.
    pub(super) fn next_variadic(&mut self, data: &InstData) -> Supported<Parts> {
        let list = self.part(data.args[0])?;
        let types = &self.module.types;
        let bytes = types.size(data.ty).next_multiple_of(8);
        let is_wide = types.align(data.ty) >= 16;
        let aligned = |this: &mut Self, part| {
            if !is_wide {
                return part;
            }
            let above = this.add_constant(part, 15, X);
            this.integer(BinaryOp::And, 64, above, Part::Bits(!15))
        };
        let stack = self.load_piece(Piece::WORD, list.into());
        let mut place = aligned(self, stack);
        let mut next = self.add_constant(place, bytes as i64, X);
        if self.lowerer.platform == Platform::Linux {
            let (bank, step) = match *pieces(types, data.ty)? {
                [piece] => (piece.bank as usize, SAVED_BYTES[piece.bank as usize]),
                [low, _] if low.opens_wide_integer => (Bank::General as usize, 16),
                _ => return Err(Unsupported::new("va_arg of an aggregate")),
            };
            let [end_field, offset_field] =
                [SAVE_AREA_END, SAVE_AREA_OFFSET].map(|field| self.offset(list, field[bank]));
            let end = self.load_piece(Piece::WORD, end_field.into());
            let offset = self.load_piece(Piece::general(32), offset_field.into());
            let offset = self.extend(Sign::Signed, offset, 32, X);
            let offset = aligned(self, offset);
            let saved = self.simple("add", X, &[end, offset]);
            let following = self.add_constant(offset, step as i64, X);
            self.store_register(following, 4, offset_field.into());
            self.set_flags("cmp", &[reg(following, W), imm(0)]);
            (place, next) =
                (self.choose(Cond::Le, Piece::WORD, saved, place), self.choose(Cond::Le, Piece::WORD, stack, next));
        }
        self.store_register(next, 8, list.into());
        self.load(data.ty, place.into())
    }
}
