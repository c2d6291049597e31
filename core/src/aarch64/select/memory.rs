//! Loads, stores and block copies.

use smallvec::{SmallVec, smallvec};

use super::Selector;
use super::address::Address;
use super::emit::{Input, modified, reg, src};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::immediates::mask;
use crate::aarch64::inst::View::{Q, X};
use crate::aarch64::inst::{Access, Direction, Effects, Kind, Mode, Modifier, Relocation, View, bank_of};
use crate::call::{Bank, Piece, Pieces, Scalar, Supported, pieces};
use crate::ir::{BinaryOp, CastOp, ConstKind, Inst, InstData, Op, Sign, Type, TypeKind};

/// Longer copies and fills call the C library.
const LONGEST_INLINE_COPY: u64 = 128;
/// Sizes of single accesses, largest first, with their offsets, that together cover `bytes`.
fn chunks(bytes: u64, largest: u64) -> impl Iterator<Item = (u64, u64)> {
    let chunk_at = move |offset: u64| (offset < bytes).then(|| (offset, (1 << (bytes - offset).ilog2()).min(largest)));
    core::iter::successors(chunk_at(0), move |&(offset, size)| chunk_at(offset + size))
}

impl Selector<'_, '_> {
    pub(super) fn advanced(&mut self, address: Address, by: u64) -> Address {
        Address { base: self.offset(address.base, by as i64), ..address }
    }

    /// The access, and the registers of its address.
    fn access(&mut self, direction: Direction, bytes: u64, address: Address) -> (Kind, SmallVec<[Input; 3]>) {
        let (mode, inputs) = match (address.base, address.index) {
            (base, Some((index, modifier, shift))) => (Mode::Indexed(modifier, shift), smallvec![reg(base, X), index]),
            (Part::Stack(area, offset), _) if self.extra_alignment(area).is_some() => {
                (Mode::Offset(offset.into()), smallvec![reg(Part::Stack(area, 0), X)])
            }
            (Part::Stack(area, offset), _) => (Mode::Stack(area, offset.into()), smallvec![]),
            (Part::Offset(base, offset), _) => (Mode::Offset(offset.into()), smallvec![reg(Part::Reg(base), X)]),
            (Part::Global(global, offset), _) => {
                let is_aligned = self.module.globals[global].align.is_some_and(|align| align.bytes() >= bytes)
                    && i64::from(offset) % bytes as i64 == 0;
                if is_aligned && self.symbols.is_near(global, offset) {
                    let page = self.page(Relocation::Page, global, offset);
                    (Mode::Symbol(Relocation::PageOffset, global, offset), smallvec![reg(page, X)])
                } else {
                    (Mode::Offset(offset.into()), smallvec![reg(Part::Global(global, 0), X)])
                }
            }
            (base, _) => (Mode::Offset(0), smallvec![reg(base, X)]),
        };
        let Address { is_volatile, field, .. } = address;
        (
            Kind::Access(Access {
                direction,
                bytes: bytes as u8,
                is_pair: false,
                is_volatile,
                mode,
                fields: [field, None],
            }),
            inputs,
        )
    }

    fn load_register(&mut self, direction: Direction, view: View, bytes: u64, address: Address) -> Part {
        if let Some((_, error)) = self.error.filter(|&(slot, _)| slot == address.base && bytes == 8) {
            return error;
        }
        let (kind, inputs) = self.access(direction, bytes, address);
        let effects = if address.is_volatile { Effects::KEEP } else { Effects::empty() };
        Part::Reg(self.produce(kind, effects, view, &inputs))
    }

    /// `bytes` is a power of two. Either bank can be stored from, so a value stays in the one that it is in.
    pub(super) fn store_register(&mut self, part: Part, bytes: u64, address: Address) {
        if let Part::Stack(area, 0) = address.base
            && self.code.frame.is_error_slot(area)
        {
            self.error = Some((address.base, part));
        }
        let in_vector = bytes == 16 || matches!(part, Part::Reg(register) if bank_of(register.class()) == Bank::Vector);
        let view = if in_vector { View::vector(8 * bytes as u32) } else { View::general(8 * bytes as u32) };
        let value = Input::Ready(self.resolve(src(part, view)));
        let (kind, mut inputs) = self.access(Direction::Store, bytes, address);
        inputs.insert(0, value);
        self.act(kind, Effects::KEEP, &inputs);
    }

    pub(super) fn load_piece(&mut self, piece: Piece, address: Address) -> Part {
        let bytes = u64::from(piece.bits.div_ceil(8));
        if piece.bank == Bank::Vector {
            return self.load_register(Direction::Load, View::of(piece), bytes, address);
        }
        let mut value = Part::Bits(0);
        for (offset, size) in chunks(bytes, 8) {
            let place = self.advanced(address, offset);
            let chunk = self.load_register(Direction::Load, View::general(8 * size as u32), size, place);
            value = if offset == 0 {
                chunk
            } else {
                self.op("orr", X, &[reg(value, X), reg(chunk, X), modified(Modifier::Lsl, 8 * offset as u32)])
            };
        }
        self.narrowed(value, 8 * bytes as u32)
    }

    fn store_piece(&mut self, piece: Piece, part: Part, address: Address) {
        let bytes = u64::from(piece.bits.div_ceil(8));
        let part = if piece.bits.is_multiple_of(8) {
            part
        } else {
            self.extend(Sign::Unsigned, part, piece.bits, View::of(piece))
        };
        for (offset, size) in chunks(bytes, 16) {
            let chunk = self.integer(BinaryOp::LShr, 64, part, Part::Bits(8 * offset));
            let place = self.advanced(address, offset);
            self.store_register(chunk, size, place);
        }
    }

    /// Calls `visit` with the type and offset of each number and vector in a type.
    fn for_each_leaf(
        &mut self,
        ty: Type,
        offset: u64,
        visit: &mut impl FnMut(&mut Self, Type, u64) -> Supported<()>,
    ) -> Supported<()> {
        let types = &self.module.types;
        let count = match types[ty] {
            _ if !types.is_aggregate(ty) => return visit(self, ty, offset),
            _ if types.size(ty) == 0 => 0,
            TypeKind::Array { length, .. } => length,
            _ => types.struct_body(ty).expect("an aggregate with a size is an array or a struct").fields.len() as u64,
        };
        let members = (0..count).filter_map(|index| Some((types.member(ty, index)?, types.member_offset(ty, index))));
        members.into_iter().try_for_each(|(member, within)| self.for_each_leaf(member, offset + within, visit))
    }

    /// The pieces in which a number or a vector lies in memory.
    fn memory_pieces(&self, leaf: Type) -> Supported<Pieces> {
        let types = &self.module.types;
        if self.is_dense(leaf)? {
            pieces(types, leaf)
        } else {
            Ok(Scalar::Int(types.bits(leaf).expect("a vector has a width") as u32).pieces().collect())
        }
    }

    pub(super) fn load(&mut self, ty: Type, address: Address) -> Supported<Parts> {
        pieces(&self.module.types, ty)?;
        let mut parts = Parts::new();
        self.for_each_leaf(ty, 0, &mut |this, leaf, mut offset| {
            let mut loaded = Parts::new();
            for piece in this.memory_pieces(leaf)? {
                let place = this.advanced(address, offset);
                loaded.push(this.load_piece(piece, place));
                offset += u64::from(piece.bits / 8);
            }
            parts.extend(if this.is_dense(leaf)? { loaded } else { this.unpack(&loaded, leaf)? });
            Ok(())
        })?;
        Ok(parts)
    }

    pub(super) fn store(&mut self, ty: Type, mut parts: &[Part], address: Address) -> Supported<()> {
        self.for_each_leaf(ty, 0, &mut |this, leaf, mut offset| {
            let own;
            (own, parts) = parts.split_at(pieces(&this.module.types, leaf)?.len());
            let stored = if this.is_dense(leaf)? { own.into() } else { this.pack(own, leaf)? };
            for (piece, part) in this.memory_pieces(leaf)?.into_iter().zip(stored) {
                let place = this.advanced(address, offset);
                if part != Part::Undefined || address.is_volatile {
                    this.store_piece(piece, part, place);
                }
                offset += u64::from(piece.bits / 8);
            }
            Ok(())
        })
    }

    pub(super) fn load_inst(&mut self, inst: Inst) -> Supported<Parts> {
        let data = &self.body[inst];
        let address = self.address(data, data.args[0], data.ty)?;
        let user = self.usage.only_user(inst).map(|user| &self.body[user]);
        if let Some(user) = user.filter(|user| matches!(user.op, Op::Cast(CastOp::SExt)))
            && let (Some(bits @ (8 | 16 | 32)), Some(wider)) =
                (self.module.types.int_bits(data.ty), self.module.types.int_bits(user.ty))
        {
            let view = View::general(wider);
            let value = self.load_register(Direction::LoadSigned, view, u64::from(bits / 8), address);
            return Ok(smallvec![self.sign_extended(value, bits, view)]);
        }
        if let Type::PTR | Type::I64 = data.ty {
            return Ok(smallvec![self.load_register(Direction::Load, X, 8, address)]);
        }
        self.load(data.ty, address)
    }

    pub(super) fn store_inst(&mut self, data: &InstData) -> Supported<()> {
        let value = data.args[0];
        let ty = self.type_of(data.args[0]);
        let address = self.address(data, data.args[1], ty)?;
        if let Type::PTR | Type::I64 = ty {
            let part = self.part(value)?;
            self.store_register(part, 8, address);
            return Ok(());
        }
        if self.module.types.is_aggregate(ty)
            && value.as_const().is_some_and(|zero| self.module.constants[zero] == ConstKind::Zero)
        {
            self.fill(address, Part::Bits(0), Part::Bits(self.module.types.store_size(ty)));
            return Ok(());
        }
        let parts = self.parts(value)?;
        self.store(ty, &parts, address)
    }

    /// Runs `emit` for whole vector registers that do not live across a call.
    pub(super) fn with_wide_temporaries(&mut self, emit: impl FnOnce(&mut Self)) {
        let had_wide_vectors = core::mem::take(&mut self.code.has_wide_vectors);
        emit(self);
        self.code.has_wide_temporaries |= core::mem::replace(&mut self.code.has_wide_vectors, had_wide_vectors);
    }

    /// `function` is `memcpy` or `memmove`. Inline, all is loaded before anything is stored, which serves both.
    pub(super) fn copy(&mut self, function: &'static str, to: Address, from: Address, bytes: Part) {
        let Part::Bits(bytes @ ..=LONGEST_INLINE_COPY) = bytes else {
            self.call_runtime(function, &[to.base, from.base, bytes].map(|part| (part, Piece::WORD)), &[]);
            return;
        };
        self.with_wide_temporaries(|this| {
            let load = |(offset, size): (u64, u64)| {
                let place = this.advanced(from, offset);
                this.load_register(
                    Direction::Load,
                    if size == 16 { Q } else { View::general(8 * size as u32) },
                    size,
                    place,
                )
            };
            let values: SmallVec<[Part; 8]> = chunks(bytes, 16).map(load).collect();
            for ((offset, size), value) in chunks(bytes, 16).zip(values) {
                let place = this.advanced(to, offset);
                this.store_register(value, size, place);
            }
        });
    }

    pub(super) fn fill(&mut self, to: Address, byte: Part, bytes: Part) {
        let (Part::Bits(byte), Part::Bits(bytes @ ..=LONGEST_INLINE_COPY)) = (byte, bytes) else {
            self.call_runtime("memset", &[to.base, byte, bytes].map(|part| (part, Piece::WORD)), &[]);
            return;
        };
        let pattern = (byte & 0xFF) * 0x0101_0101_0101_0101;
        self.with_wide_temporaries(|this| {
            for (offset, size) in chunks(bytes, if pattern == 0 && bytes > 32 { 16 } else { 8 }) {
                let place = this.advanced(to, offset);
                this.store_register(Part::Bits(pattern & mask(8 * size as u32)), size, place);
            }
        });
    }
}
