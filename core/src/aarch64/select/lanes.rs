//! Taking vectors apart and putting them together, which lets scalar code do whatever NEON is not used for.

use smallvec::{SmallVec, smallvec};

use super::Selector;
use super::emit::{imm, reg, src};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::immediates::mask;
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{View, bank_of};
use crate::call::{Bank, Scalar, Supported, Unsupported, VectorShape, pieces};
use crate::ir::{BinaryOp, ConstKind, InstData, IntPredicate, Op, Sign, Type, Value};
use crate::prelude::*;

/// A vector type. Anything else is its own single lane.
#[derive(Clone, Copy)]
pub struct Vector {
    pub element: Scalar,
    pub length: u32,
    pub shape: Option<VectorShape>,
}

impl Vector {
    pub fn parts_per_lane(self) -> usize {
        self.element.pieces().len()
    }

    /// Its shape, if the lanes are exactly as wide as the elements.
    pub fn exact_shape(self) -> Option<VectorShape> {
        self.shape.filter(|shape| shape.lane_bits == self.element.bits())
    }
}

fn lane(shape: VectorShape, index: u32) -> View {
    View::Lane { bits: shape.lane_bits as u8, index: index as u8 }
}

pub fn arrangement(shape: VectorShape) -> View {
    View::lanes(shape.lane_bits, shape.register_bits)
}

impl Selector<'_, '_> {
    pub(super) fn vector(&self, ty: Type) -> Supported<Vector> {
        let element = self.scalar(ty)?;
        let length = self.module.types.lanes(ty);
        Ok(Vector {
            element,
            length: length.unwrap_or(1),
            shape: length.and_then(|length| VectorShape::of(element, length)),
        })
    }

    /// Whether the registers of a number or a vector hold just what memory would.
    pub(super) fn is_dense(&self, ty: Type) -> Supported<bool> {
        let vector = self.vector(ty)?;
        let is_full = |shape: VectorShape| shape.registers * shape.lanes_per_register() == vector.length;
        Ok(!self.is_vector(ty) || vector.exact_shape().is_some_and(is_full))
    }

    /// The constant that fills every lane.
    pub(super) fn splat(&self, value: Value) -> Option<Value> {
        let constant = value.as_const().filter(|&constant| self.is_vector(self.module.constants.ty(constant)))?;
        let (first, rest) = self.module.constants.parts(constant).split_first()?;
        let is_list = matches!(self.module.constants[constant], ConstKind::Splat(_) | ConstKind::Aggregate(_));
        (is_list && rest.iter().all(|other| other == first)).then(|| (*first).into())
    }

    fn read_lane(&mut self, element: Scalar, shape: VectorShape, parts: &[Part], index: u32) -> Part {
        let whole = parts[(index / shape.lanes_per_register()) as usize];
        let index = index % shape.lanes_per_register();
        match (whole, element) {
            (Part::Undefined, _) => whole,
            (Part::Bits(value), _) => {
                Part::Bits(value.checked_shr(index * shape.lane_bits).unwrap_or(0) & mask(element.bits()))
            }
            (_, Scalar::Float(_)) if index == 0 => whole,
            (_, Scalar::Float(_)) => self.op("mov", View::vector(shape.lane_bits), &[reg(whole, lane(shape, index))]),
            (_, Scalar::Int(_)) => {
                let value = self.op("umov", View::general(shape.lane_bits), &[reg(whole, lane(shape, index))]);
                self.narrowed(value, shape.lane_bits)
            }
        }
    }

    fn lane_source(shape: VectorShape, value: Part) -> super::emit::Input {
        match value {
            Part::Reg(register) if bank_of(register.class()) == Bank::Vector => reg(value, lane(shape, 0)),
            _ => src(value, View::general(shape.lane_bits)),
        }
    }

    fn write_lane(&mut self, shape: VectorShape, whole: Part, index: u32, value: Part) -> Part {
        self.update("mov", lane(shape, index), reg(whole, arrangement(shape)), &[Self::lane_source(shape, value)])
    }

    /// The parts of each element in turn.
    pub(super) fn split_lanes(&mut self, ty: Type, parts: &[Part]) -> Supported<Parts> {
        let Vector { element, length, shape } = self.vector(ty)?;
        Ok(shape.map_or_else(
            || parts.into(),
            |shape| (0..length).map(|index| self.read_lane(element, shape, parts, index)).collect(),
        ))
    }

    pub(super) fn join_lanes(&mut self, ty: Type, lanes: &[Part]) -> Supported<Parts> {
        let Some(shape) = self.vector(ty)?.shape else { return Ok(lanes.into()) };
        Ok(lanes.chunks(shape.lanes_per_register() as usize).map(|lanes| self.fill_register(shape, lanes)).collect())
    }

    fn fill_register(&mut self, shape: VectorShape, lanes: &[Part]) -> Part {
        let first = lanes[0];
        if lanes.len() > 1
            && first != Part::Bits(0)
            && first != Part::Undefined
            && lanes.iter().all(|&other| other == first)
        {
            return self.op("dup", arrangement(shape), &[Self::lane_source(shape, first)]);
        }
        let constant = |(index, part): (u32, &Part)| match part {
            Part::Bits(value) => Some(u128::from(value & mask(shape.lane_bits)) << (index * shape.lane_bits)),
            _ => None,
        };
        let constants = (0..).zip(lanes).filter_map(constant).reduce(|a, b| a | b);
        let start = constants.map_or(Part::Undefined, |value| self.vector_constant(value));
        let others = (0..).zip(lanes).filter(|(_, part)| !matches!(part, Part::Bits(_) | Part::Undefined));
        others.fold(start, |whole, (index, &value)| self.write_lane(shape, whole, index, value))
    }

    fn lanes_of(&mut self, value: Value) -> Supported<Parts> {
        let parts = self.parts(value)?;
        self.split_lanes(self.type_of(value), &parts)
    }

    /// Computes each lane of a result from the same lane of each operand. A scalar operand stands for all lanes.
    pub(super) fn map_lanes(
        &mut self,
        ty: Type,
        operands: &[Value],
        mut compute: impl FnMut(&mut Self, &[&[Part]]) -> Supported<Parts>,
    ) -> Supported<Parts> {
        pieces(&self.module.types, ty)?;
        let length = self.vector(ty)?.length as usize;
        let mut inputs = SmallVec::<[(Parts, Vector); 3]>::new();
        for &operand in operands {
            let vector = self.vector(self.type_of(operand))?;
            if vector.length != 1 && vector.length as usize != length {
                return Err(Unsupported::new("an operation on vectors of different lengths"));
            }
            inputs.push((self.lanes_of(operand)?, vector));
        }
        let mut results = Parts::new();
        for index in 0..length {
            let lane = inputs.iter().map(|(parts, vector)| {
                &parts[index % vector.length as usize * vector.parts_per_lane()..][..vector.parts_per_lane()]
            });
            results.extend(compute(self, &lane.collect::<SmallVec<[_; 3]>>())?);
        }
        self.join_lanes(ty, &results)
    }

    /// Combines all the lanes of a vector, in order, with `start` if there is one.
    pub(super) fn reduce_lanes(
        &mut self,
        start: Option<Value>,
        vector: Value,
        mut combine: impl FnMut(&mut Self, &[Part], &[Part]) -> Supported<Parts>,
    ) -> Supported<Parts> {
        let width = self.vector(self.type_of(vector))?.parts_per_lane();
        let mut lanes = start.map_or(Ok(Parts::new()), |start| self.parts(start))?;
        lanes.extend(self.lanes_of(vector)?);
        lanes[width..].chunks(width).try_fold(lanes[..width].into(), |total: Parts, lane| combine(self, &total, lane))
    }

    pub(super) fn vector_gep(&mut self, source: Type, data: &InstData) -> Supported<Parts> {
        let (constant, scaled) = self.gep_terms(source, &data.args[1..]);
        let operands: Vec<Value> = core::iter::once(data.args[0]).chain(scaled.iter().map(|term| term.0)).collect();
        self.map_lanes(data.ty, &operands, |this, lanes| {
            let mut pointer = lanes[0][0];
            for (&(index, stride), lane) in scaled.iter().zip(&lanes[1..]) {
                let index = this.resize(Sign::Signed, lane, this.scalar_of(index)?.bits(), 64)[0];
                pointer = this.add_scaled(pointer, index, stride);
            }
            Ok(smallvec![this.offset(pointer, constant)])
        })
    }

    /// `extractelement`, `insertelement` and `shufflevector`.
    pub(super) fn rearrange(&mut self, data: &InstData) -> Supported<Parts> {
        let vector = self.vector(self.type_of(data.args[0]))?;
        let width = vector.parts_per_lane();
        let selector = data.args[data.args.len() - 1];
        if data.op == Op::ShuffleVector {
            let mut lanes = self.lanes_of(data.args[0])?;
            lanes.extend(self.lanes_of(data.args[1])?);
            let count = self.vector(data.ty)?.length as usize;
            pieces(&self.module.types, data.ty)?;
            let picked = (0..count).flat_map(|at| {
                let start =
                    self.mask_element(selector, at).map(|index| index * width).filter(|&start| start < lanes.len());
                let lanes = &lanes;
                (0..width).map(move |within| start.map_or(Part::Undefined, |start| lanes[start + within]))
            });
            let picked: Parts = picked.collect();
            return self.join_lanes(data.ty, &picked);
        }
        let Some(index) = self.module.as_uint(selector) else {
            return self.rearrange_at_unknown(vector, data, selector);
        };
        let mut parts = self.parts(data.args[0])?;
        let index = (index % u64::from(vector.length)) as u32;
        match (data.op, vector.shape) {
            (Op::ExtractElement, Some(shape)) => {
                return Ok(smallvec![self.read_lane(vector.element, shape, &parts, index)]);
            }
            (Op::ExtractElement, None) => return Ok(parts[index as usize * width..][..width].into()),
            (_, Some(shape)) => {
                let register = (index / shape.lanes_per_register()) as usize;
                let value = self.part(data.args[1])?;
                parts[register] = self.write_lane(shape, parts[register], index % shape.lanes_per_register(), value);
            }
            (_, None) => parts[index as usize * width..][..width].copy_from_slice(&self.parts(data.args[1])?),
        }
        Ok(parts)
    }

    fn mask_element(&self, selector: Value, at: usize) -> Option<usize> {
        let constants = &self.module.constants;
        let element = match &constants[selector.as_const()?] {
            ConstKind::Zero => return Some(0),
            ConstKind::Splat(element) => *element,
            _ => *constants.parts(selector.as_const()?).get(at)?,
        };
        self.module.as_uint(element).map(|index| index as u16 as usize)
    }

    fn rearrange_at_unknown(&mut self, vector: Vector, data: &InstData, index: Value) -> Supported<Parts> {
        let width = vector.parts_per_lane();
        let mut lanes = self.lanes_of(data.args[0])?;
        let parts = self.parts(index)?;
        let bits = self.scalar_of(index)?.bits();
        let index = self.resize(Sign::Unsigned, &parts, bits, 32);
        let mut value = if data.op == Op::InsertElement { self.parts(data.args[1])? } else { lanes[..width].into() };
        for (number, lane) in (0..).zip(lanes.chunks_mut(width)) {
            let cond = self.compare(IntPredicate::Eq, 32, &index, &[Part::Bits(number)]);
            if data.op == Op::InsertElement {
                let chosen = self.choose_all(cond, vector.element.pieces(), &value, lane);
                lane.copy_from_slice(&chosen);
            } else {
                value = self.choose_all(cond, vector.element.pieces(), lane, &value);
            }
        }
        if data.op == Op::InsertElement { self.join_lanes(data.ty, &lanes) } else { Ok(value) }
    }

    /// `bitcast`.
    pub(super) fn reinterpret(&mut self, parts: &[Part], from: Type, to: Type) -> Supported<Parts> {
        if self.is_dense(from)? && self.is_dense(to)? && pieces(&self.module.types, to)?.len() == parts.len() {
            return Ok(parts.into());
        }
        let words = self.pack(parts, from)?;
        self.unpack(&words, to)
    }

    /// The bits of a number or a vector, as the words of one integer.
    pub(super) fn pack(&mut self, parts: &[Part], ty: Type) -> Supported<Parts> {
        let vector = self.vector(ty)?;
        let mut words = Parts::new();
        let (units, layout) = if self.is_dense(ty)? {
            (parts.into(), pieces(&self.module.types, ty)?)
        } else {
            (self.split_lanes(ty, parts)?, vector.element.pieces().collect())
        };
        let mut position = 0;
        for (&unit, piece) in units.iter().zip(layout.iter().cycle()) {
            let fields: Parts = if piece.bits > 64 { self.split_halves(unit).into() } else { smallvec![unit] };
            for field in fields {
                let bits = piece.bits.min(64);
                let within = position % 64;
                let room = bits.min(64 - within);
                match words.last_mut() {
                    Some(word) if within > 0 => {
                        *word = self.update("bfi", X, reg(*word, X), &[reg(field, X), imm(within), imm(room)])
                    }
                    _ => words.push(field),
                }
                if room < bits {
                    words.push(self.integer(BinaryOp::LShr, 64, field, Part::Bits(room.into())));
                }
                position += bits;
            }
        }
        Ok(words)
    }

    pub(super) fn unpack(&mut self, words: &[Part], ty: Type) -> Supported<Parts> {
        let vector = self.vector(ty)?;
        let is_dense = self.is_dense(ty)?;
        let whole = pieces(&self.module.types, ty)?;
        let layout = if is_dense { whole } else { (0..vector.length).flat_map(|_| vector.element.pieces()).collect() };
        let mut units = Parts::new();
        let mut position = 0;
        for piece in layout {
            let rest = &words[(position / 64) as usize..];
            units.push(if piece.bits > 64 {
                self.join_halves(rest[0], rest[1])
            } else {
                let spanned = (position % 64 + piece.bits).div_ceil(64) as usize;
                match self.shift_words(BinaryOp::LShr, &rest[..spanned], position % 64)[0] {
                    Part::Bits(value) => Part::Bits(value & mask(piece.bits)),
                    field => field,
                }
            });
            position += piece.bits;
        }
        if is_dense { Ok(units) } else { self.join_lanes(ty, &units) }
    }
}
