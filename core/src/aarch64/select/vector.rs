//! Operations on whole vectors: by NEON for the common ones, else lane by lane.

use smallvec::{SmallVec, smallvec};

use super::Selector;
use super::compare::swapped;
use super::emit::{Input, imm, reg};
use super::float::FloatOp;
use super::lanes::{Vector, arrangement};
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::inst::View;
use crate::call::{Scalar, Supported, Unsupported, VectorShape};
use crate::ir::{BinaryOp, CastOp, FloatPredicate, InstData, IntPredicate, Op, Value};

fn bytes(shape: VectorShape) -> View {
    View::lanes(8, shape.register_bits)
}

impl Vector {
    /// Its shape, if NEON's arithmetic sees its elements as they are.
    fn native_shape(self) -> Option<VectorShape> {
        let has_instructions = matches!(self.element, Scalar::Int(_)) || self.element.bits() > 16;
        self.exact_shape().filter(|shape| has_instructions && shape.lanes_per_register() > 1)
    }
}

impl Selector<'_, '_> {
    pub(super) fn vector_operation(&mut self, data: &InstData) -> Supported<Parts> {
        let input = self.vector(self.type_of(data.args[0]))?;
        let output = self.vector(data.ty)?;
        let by_neon = match data.op {
            Op::Binary(op) => self.neon_binary(op, output, &data.args)?,
            Op::FNeg => self.neon("fneg", output, &data.args)?,
            Op::Cast(op) => self.neon_cast(op, input, output, data.args[0])?,
            Op::Select => self.neon_select(input, output, &data.args)?,
            _ => self.neon_compare(data, input, output)?,
        };
        if let Some(parts) = by_neon {
            return Ok(parts);
        }
        self.map_lanes(data.ty, &data.args, |this, lanes| match (data.op, lanes) {
            (Op::Binary(op), [a, b]) => this.arithmetic(op, output.element, a, b),
            (Op::FNeg, [a]) => Ok(smallvec![this.negate_float(output.element.bits(), a[0])]),
            (Op::Cast(op), [a]) => this.convert(op, input.element, output.element, a),
            (Op::Select, [condition, yes, no]) => {
                let cond = this.test_boolean(condition[0]);
                Ok(this.choose_all(cond, output.element.pieces(), yes, no))
            }
            (_, [a, b]) => {
                let cond = this.compare_scalars(data.op, input.element, a, b);
                Ok(smallvec![this.boolean(cond)])
            }
            _ => Err(Unsupported::new(alloc::format!("{} on vectors", data.op.mnemonic()))),
        })
    }

    /// One instruction for each register of the operands.
    fn each_register(
        &mut self,
        mnemonic: &'static str,
        view: View,
        operands: &[Value],
        last: Option<Input>,
    ) -> Supported<Parts> {
        let operands =
            operands.iter().map(|&operand| self.parts(operand)).collect::<Supported<SmallVec<[Parts; 2]>>>()?;
        let inputs = |index: usize| operands.iter().map(move |parts| reg(parts[index], view)).chain(last);
        Ok((0..operands[0].len())
            .map(|index| self.op(mnemonic, view, &inputs(index).collect::<SmallVec<[_; 3]>>()))
            .collect())
    }

    /// An instruction whose operands and result are all like `vector`.
    pub(super) fn neon(
        &mut self,
        mnemonic: &'static str,
        vector: Vector,
        operands: &[Value],
    ) -> Supported<Option<Parts>> {
        vector.native_shape().map(|shape| self.each_register(mnemonic, arrangement(shape), operands, None)).transpose()
    }

    fn neon_binary(&mut self, op: BinaryOp, vector: Vector, operands: &[Value]) -> Supported<Option<Parts>> {
        let Some(shape) = vector.shape.filter(|shape| shape.lanes_per_register() > 1) else { return Ok(None) };
        let amount = self.splat(operands[1]).and_then(|amount| self.module.as_uint(amount));
        let amount =
            amount.filter(|amount| (1..vector.element.bits().into()).contains(amount)).map(|amount| imm(amount as i64));
        let view = arrangement(shape);
        let is_exact = vector.exact_shape().is_some();
        // In stretched lanes, only what does not look at the upper bits.
        let (mnemonic, view, amount) = match op {
            BinaryOp::Add | BinaryOp::Sub => (op.into(), view, None),
            BinaryOp::Mul if shape.lane_bits < 64 => ("mul", view, None),
            BinaryOp::And => ("and", bytes(shape), None),
            BinaryOp::Or => ("orr", bytes(shape), None),
            BinaryOp::Xor => ("eor", bytes(shape), None),
            BinaryOp::Shl if amount.is_some() => ("shl", view, amount),
            BinaryOp::LShr if amount.is_some() && is_exact => ("ushr", view, amount),
            BinaryOp::AShr if amount.is_some() && is_exact => ("sshr", view, amount),
            _ => {
                let mnemonic = FloatOp::of_binary(op).and_then(|operation| operation.instruction);
                return mnemonic.map_or(Ok(None), |mnemonic| self.neon(mnemonic, vector, operands));
            }
        };
        self.each_register(mnemonic, view, &operands[..2 - usize::from(amount.is_some())], amount).map(Some)
    }

    /// The same lanes at half, the same or twice the width, both in one register. Widening copies the top bit.
    fn resize_lanes(&mut self, part: Part, from: VectorShape, to: VectorShape, widen: &'static str) -> Option<Part> {
        let input = [reg(part, arrangement(from))];
        match (from.register_bits, to.register_bits) {
            _ if from.registers != 1 || to.registers != 1 || from.lanes_per_register() != to.lanes_per_register() => {
                None
            }
            (64, 128) => Some(self.op(widen, arrangement(to), &input)),
            (128, 64) => Some(self.op("xtn", arrangement(to), &input)),
            _ => Some(part),
        }
    }

    /// Makes the upper bits of stretched lanes zeros or copies of the sign.
    fn extend_lanes(&mut self, op: CastOp, part: Part, bits: u32, shape: VectorShape) -> Part {
        let view = arrangement(shape);
        let unused = shape.lane_bits - bits;
        if unused == 0 {
            return part;
        }
        let raised = self.op("shl", view, &[reg(part, view), imm(unused)]);
        self.op(if op == CastOp::SExt { "sshr" } else { "ushr" }, view, &[reg(raised, view), imm(unused)])
    }

    fn neon_cast(&mut self, op: CastOp, input: Vector, output: Vector, operand: Value) -> Supported<Option<Parts>> {
        let (Some(from), Some(to)) = (input.shape, output.shape) else { return Ok(None) };
        let mnemonic = match op {
            CastOp::Trunc | CastOp::ZExt | CastOp::SExt if from.lanes_per_register() > 1 => {
                let mut part = self.part(operand)?;
                if op != CastOp::Trunc {
                    part = self.extend_lanes(op, part, input.element.bits(), from);
                }
                return Ok(self
                    .resize_lanes(part, from, to, if op == CastOp::SExt { "sxtl" } else { "uxtl" })
                    .map(|part| smallvec![part]));
            }
            _ if input.native_shape() != output.native_shape() => return Ok(None),
            CastOp::SiToFp => "scvtf",
            CastOp::UiToFp => "ucvtf",
            CastOp::FpToSi => "fcvtzs",
            CastOp::FpToUi => "fcvtzu",
            _ => return Ok(None),
        };
        self.neon(mnemonic, output, &[operand])
    }

    fn neon_compare(&mut self, data: &InstData, input: Vector, output: Vector) -> Supported<Option<Parts>> {
        let (Some(from), Some(to)) = (input.native_shape(), output.shape) else { return Ok(None) };
        let Some((mnemonic, is_swapped, is_negated)) = lane_comparison(data.op) else { return Ok(None) };
        let operands = if is_swapped { [data.args[1], data.args[0]] } else { [data.args[0], data.args[1]] };
        let mut part = self.each_register(mnemonic, arrangement(from), &operands, None)?[0];
        if is_negated {
            part = self.simple("mvn", bytes(from), &[part]);
        }
        Ok(self.resize_lanes(part, from, to, "sxtl").map(|part| smallvec![part]))
    }

    fn neon_select(&mut self, condition: Vector, output: Vector, operands: &[Value]) -> Supported<Option<Parts>> {
        let (Some(from), Some(to)) = (condition.shape, output.shape) else { return Ok(None) };
        let [bits, yes, no] = [self.part(operands[0])?, self.part(operands[1])?, self.part(operands[2])?];
        let full = self.extend_lanes(CastOp::SExt, bits, 1, from);
        let selector = self.resize_lanes(full, from, to, "sxtl");
        let view = bytes(to);
        Ok(selector
            .map(|selector| smallvec![self.update("bsl", view, reg(selector, view), &[reg(yes, view), reg(no, view)])]))
    }
}

/// The instruction, whether it takes the operands in reverse, and whether its answer is then negated.
fn lane_comparison(op: Op) -> Option<(&'static str, bool, bool)> {
    use {FloatPredicate as F, IntPredicate as I};
    Some(match op {
        Op::ICmp(predicate) => {
            let is_swapped = matches!(predicate, I::Ult | I::Ule | I::Slt | I::Sle);
            let mnemonic = match if is_swapped { swapped(predicate) } else { predicate } {
                I::Ugt => "cmhi",
                I::Uge => "cmhs",
                I::Sgt => "cmgt",
                I::Sge => "cmge",
                _ => "cmeq",
            };
            (mnemonic, is_swapped, predicate == I::Ne)
        }
        Op::FCmp(predicate @ (F::Oeq | F::Une)) => ("fcmeq", false, predicate == F::Une),
        Op::FCmp(predicate @ (F::Ogt | F::Ule)) => ("fcmgt", false, predicate == F::Ule),
        Op::FCmp(predicate @ (F::Oge | F::Ult)) => ("fcmge", false, predicate == F::Ult),
        Op::FCmp(predicate @ (F::Olt | F::Uge)) => ("fcmgt", true, predicate == F::Uge),
        Op::FCmp(predicate @ (F::Ole | F::Ugt)) => ("fcmge", true, predicate == F::Ugt),
        _ => return None,
    })
}
