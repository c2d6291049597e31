//! Instructions that only compute.

use super::{Decoder, Typed, unsupported};
use crate::interp::Flow;
use crate::interp::calc::{Calc, Operand, Operation};
use crate::interp::code::{Binary, Bits, Lane, Op};
use crate::ir::{self, BinaryOp, CastOp, FloatKind, InstData, IntPredicate, Type, TypeKind, Value};
use crate::prelude::*;

impl Decoder<'_> {
    pub(super) fn pure_instruction(&mut self, to: Typed, args: &[Typed], data: &InstData) -> Flow {
        match (data.op, args) {
            (ir::Op::Binary(op), &[left, right]) => self.binary(op, to, left, right)?,
            (ir::Op::ICmp(predicate), &[left, right]) => self.compare(predicate, to, left, right)?,
            (ir::Op::FCmp(predicate), _) => self.calc(Operation::FCmp(predicate), to, args)?,
            (ir::Op::FNeg, _) => self.calc(Operation::Bits(|x| x.a ^ x.sign_bit()), to, args)?,
            (ir::Op::Cast(op), &[from]) => self.cast(op, to, from)?,
            (ir::Op::Freeze, [from]) => self.copy(to, from.register),
            (ir::Op::Select, &[condition, first, second]) if condition.ty == Type::I1 => {
                self.select(to, condition, [first, second]);
            }
            (ir::Op::Select, _) => self.calc(Operation::Bits(|x| if x.a == 0 { x.c } else { x.b }), to, args)?,
            (ir::Op::ExtractValue, &[whole, ..]) => {
                self.extract(to, whole, self.member_bit(whole.ty, &data.args[1..]), None)
            }
            (ir::Op::InsertValue, &[whole, part, ..]) => {
                self.copy(to, whole.register);
                self.insert(to, self.member_bit(whole.ty, &data.args[2..]), part, None);
            }
            (ir::Op::ExtractElement, &[vector, index]) => self.extract(to, vector, 0, Some(index)),
            (ir::Op::InsertElement, &[vector, element, index]) => {
                self.copy(to, vector.register);
                self.insert(to, 0, element, Some(index));
            }
            (ir::Op::ShuffleVector, &[first, second, _]) => self.shuffle(to, [first, second], data.args[2])?,
            _ => return unsupported(format_args!("`{}`", data.op.mnemonic())),
        }
        Ok(())
    }

    /// The operands, if they are numbers that fit one register.
    fn narrow(&self, to: Typed, left: Typed, right: Typed) -> Option<Binary> {
        if self.types.lanes(left.ty).is_some() {
            return None;
        }
        let unused = self.unused(left.ty)?;
        Some(Binary { to: to.register, left: left.register, right: right.register, unused })
    }

    pub(super) fn binary(&mut self, op: BinaryOp, to: Typed, left: Typed, right: Typed) -> Flow {
        let has_own_step = !op.is_float() || to.ty == Type::DOUBLE;
        let (true, Some(operands)) = (has_own_step, self.narrow(to, left, right)) else {
            return self.calc(Operation::Binary(op), to, &[left, right]);
        };
        self.emit(match op {
            BinaryOp::Add => Op::Add(operands),
            BinaryOp::Sub => Op::Sub(operands),
            BinaryOp::Mul => Op::Mul(operands),
            BinaryOp::And => Op::And(operands),
            BinaryOp::Or => Op::Or(operands),
            BinaryOp::Xor => Op::Xor(operands),
            BinaryOp::Shl => Op::Shl(operands),
            BinaryOp::LShr => Op::LShr(operands),
            BinaryOp::AShr => Op::AShr(operands),
            _ if op.is_float() => Op::Double(op, operands),
            _ => Op::Divide(op, operands),
        });
        Ok(())
    }

    pub(super) fn compare(&mut self, predicate: IntPredicate, to: Typed, left: Typed, right: Typed) -> Flow {
        let Some(operands) = self.narrow(to, left, right) else {
            return self.calc(Operation::ICmp(predicate), to, &[left, right]);
        };
        let swapped = Binary { left: operands.right, right: operands.left, ..operands };
        self.emit(match predicate {
            IntPredicate::Eq => Op::Eq(operands),
            IntPredicate::Ne => Op::Ne(operands),
            IntPredicate::Ult => Op::Ult(operands),
            IntPredicate::Ule => Op::Ule(operands),
            IntPredicate::Slt => Op::Slt(operands),
            IntPredicate::Sle => Op::Sle(operands),
            IntPredicate::Ugt => Op::Ult(swapped),
            IntPredicate::Uge => Op::Ule(swapped),
            IntPredicate::Sgt => Op::Slt(swapped),
            IntPredicate::Sge => Op::Sle(swapped),
        });
        Ok(())
    }

    pub(super) fn cast(&mut self, op: CastOp, to: Typed, from: Typed) -> Flow {
        let is_plain = |ty| self.types.lanes(ty).is_none() && !self.types.is_float(ty);
        let [before, after] = [from.ty, to.ty].map(|ty| if is_plain(ty) { self.unused(ty) } else { None });
        match (op, before, after) {
            (CastOp::BitCast, ..) => self.extract(to, from, 0, None),
            (CastOp::SExt, Some(unused_before), Some(unused)) => {
                self.emit(Op::SExt { to: to.register, from: from.register, unused_before, unused });
            }
            (CastOp::Trunc, _, Some(unused)) | (_, Some(_), Some(unused)) => {
                self.emit(Op::Trunc { to: to.register, from: from.register, unused });
            }
            _ => self.calc(Operation::Cast(op), to, &[from])?,
        }
        Ok(())
    }

    pub(super) fn select(&mut self, to: Typed, condition: Typed, choices: [Typed; 2]) {
        let choices = choices.map(|choice| choice.register);
        let words = self.words(to.ty);
        self.emit(Op::Select { to: to.register, condition: condition.register, choices, words });
    }

    pub(super) fn calc(&mut self, operation: Operation, to: Typed, args: &[Typed]) -> Flow {
        let Some(&first) = args.first() else { return unsupported("this intrinsic without operands") };
        let lanes = self.types.lanes(to.ty);
        let arg = |index: usize| self.operand(args.get(index).copied().unwrap_or(first), lanes);
        let result = self.operand(to, lanes)?;
        let args = [arg(0)?, arg(1)?, arg(2)?];
        self.emit(Op::Calc(Box::new(Calc { operation, result, args, lanes: lanes.unwrap_or(1) })));
        Ok(())
    }

    fn operand(&self, Typed { register, ty }: Typed, lanes: Option<u32>) -> Flow<Operand> {
        let scalar = self.types.scalar(ty);
        let own_lanes = self.types.lanes(ty);
        let float = if let TypeKind::Float(kind) = self.types[scalar] { Some(kind) } else { None };
        let is_known = !matches!(float, Some(FloatKind::X86Fp80 | FloatKind::PpcFp128));
        match self.bits(scalar) {
            bits @ 1..=128 if is_known && (own_lanes.is_none() || own_lanes == lanes) => {
                Ok(Operand { register, bits, float, is_vector: own_lanes.is_some() })
            }
            _ => unsupported(format_args!("arithmetic on `{}`", self.module.type_text(ty))),
        }
    }

    fn member_bit(&self, mut ty: Type, indices: &[Value]) -> u32 {
        let mut offset = 0;
        for index in indices.iter().filter_map(|&index| self.module.as_uint(index)) {
            offset += self.types.member_offset(ty, index);
            ty = self.types.member(ty, index).expect("the verifier checked the index");
        }
        offset as u32 * 8
    }

    fn lane(&self, vector: Typed, index: Typed) -> Lane {
        Lane { index: index.register, count: self.types.lanes(vector.ty).unwrap_or(1).max(1), is_written: false }
    }

    /// Takes the part of `whole` at a bit, or in the lane `index`.
    pub(super) fn extract(&mut self, to: Typed, whole: Typed, bit: u32, index: Option<Typed>) {
        let length = self.bits(to.ty);
        if let (Some(unused), None, 0) = (self.unused(to.ty), index, bit % 64) {
            return self.emit(Op::Trunc { to: to.register, from: whole.register + bit / 64, unused });
        }
        let zero = self.literal(Type::I64, 0);
        self.emit(Op::Move { to: to.register + self.words(to.ty) - 1, from: zero.register });
        let lane = index.map(|index| self.lane(whole, index));
        self.emit(Op::Bits(Box::new(Bits { to: (to.register, 0), from: (whole.register, bit), length, lane })));
    }

    fn insert(&mut self, whole: Typed, bit: u32, part: Typed, index: Option<Typed>) {
        let lane = index.map(|index| Lane { is_written: true, ..self.lane(whole, index) });
        // A member owns whole bytes, and a lane only its bits.
        let length = if lane.is_some() { self.bits(part.ty) } else { self.types.store_size(part.ty) as u32 * 8 };
        self.emit(Op::Bits(Box::new(Bits { to: (whole.register, bit), from: (part.register, 0), length, lane })));
    }

    /// Makes a struct of its members, or a value of itself. Members left out stay as they are.
    pub(super) fn assemble(&mut self, to: Typed, parts: &[Typed]) -> Flow {
        let is_whole = matches!(parts, [only] if only.ty == to.ty) || !self.types.is_aggregate(to.ty);
        for (index, &part) in (0..).zip(parts) {
            let has_member = self.types.member(to.ty, index).is_some();
            let offset = if !is_whole && has_member { self.types.member_offset(to.ty, index) } else { 0 };
            let fits = offset + self.types.store_size(part.ty) <= self.types.store_size(to.ty);
            if !(fits && (is_whole || has_member)) {
                return unsupported(format_args!("values that do not make up `{}`", self.module.type_text(to.ty)));
            }
            self.insert(to, offset as u32 * 8, part, None);
        }
        Ok(())
    }

    fn shuffle(&mut self, to: Typed, sources: [Typed; 2], mask: Value) -> Flow {
        let mask = self.image.words(self.program, mask.as_const().unwrap_or(ir::Const::NULL))?;
        let choices = mask.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
        let length = self.bits(self.types.scalar(to.ty));
        let count = self.types.lanes(sources[0].ty).unwrap_or(1);
        for (lane, choice) in (0..self.types.lanes(to.ty).unwrap_or(0)).zip(choices) {
            let from = (sources[usize::from(choice >= count)].register, choice % count * length);
            self.emit(Op::Bits(Box::new(Bits { to: (to.register, lane * length), from, length, lane: None })));
        }
        Ok(())
    }
}
