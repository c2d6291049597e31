//! Arithmetic that has no step of its own: vectors, integers of up to 128 bits, most floats, and pure intrinsics.

use core::cmp::Ordering;

use super::code::{Reg, get_bits, set_bits};
use super::execute::signed;
use super::{Flow, fault, float};
use crate::ir::{BinaryOp, CastOp, FloatKind, FloatPredicate, IntPredicate};

/// Applies one operation to each lane.
pub struct Calc {
    pub operation: Operation,
    pub result: Operand,
    /// The first is repeated where there are fewer.
    pub args: [Operand; 3],
    pub lanes: u32,
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub register: Reg,
    /// Of one lane.
    pub bits: u32,
    pub float: Option<FloatKind>,
    pub is_vector: bool,
}

#[derive(Clone, Copy)]
pub enum Operation {
    Binary(BinaryOp),
    Cast(CastOp),
    ICmp(IntPredicate),
    FCmp(FloatPredicate),
    Float(float::Function),
    /// Gives bits, of which any beyond the result's width are dropped.
    Bits(fn(Ints) -> u128),
    FloatClass,
    MultiplyAdd,
}

/// One lane of each operand, zero-extended.
#[derive(Clone, Copy)]
pub struct Ints {
    pub a: u128,
    pub b: u128,
    pub c: u128,
    /// The width of the first.
    pub bits: u32,
}

impl Ints {
    pub fn signed(self, value: u128) -> i128 {
        (value << (128 - self.bits)) as i128 >> (128 - self.bits)
    }

    pub fn sign_bit(self) -> u128 {
        1 << (self.bits - 1)
    }

    pub fn unsigned_max(self) -> u128 {
        u128::MAX >> (128 - self.bits)
    }

    pub fn compare_signed(self) -> Ordering {
        self.signed(self.a).cmp(&self.signed(self.b))
    }

    /// `None` on overflow.
    pub fn checked_signed(self, operation: fn(i128, i128) -> Option<i128>) -> Option<i128> {
        operation(self.signed(self.a), self.signed(self.b)).filter(|&result| self.signed(result as u128) == result)
    }

    pub fn checked_unsigned(self, operation: fn(u128, u128) -> Option<u128>) -> Option<u128> {
        operation(self.a, self.b).filter(|&result| result <= self.unsigned_max())
    }

    /// A signed sum or difference overflows away from zero, on the side of its first operand.
    pub fn saturated(self, operation: fn(i128, i128) -> Option<i128>) -> u128 {
        let bound = self.sign_bit() - u128::from(self.signed(self.a) >= 0);
        self.checked_signed(operation).map_or(bound, |result| result as u128)
    }

    /// The top half of `a` and `b` side by side, shifted left by up to their width.
    pub fn funnel(self, shift: u128) -> u128 {
        self.a.unbounded_shl(shift as u32) | self.b.unbounded_shr(self.bits - shift as u32)
    }
}

const DIVISION_BY_ZERO: &str = "division by zero";

pub fn divide(op: BinaryOp, a: u64, b: u64, unused: u8) -> Flow<u64> {
    Ok(match op {
        _ if b == 0 => return fault(DIVISION_BY_ZERO),
        BinaryOp::UDiv => a / b,
        BinaryOp::URem => a % b,
        BinaryOp::SDiv => signed(a, unused).wrapping_div(signed(b, unused)) as u64,
        _ => signed(a, unused).wrapping_rem(signed(b, unused)) as u64,
    })
}

impl Calc {
    pub fn run(&self, registers: &mut [u64]) -> Flow {
        for lane in 0..self.lanes as usize {
            let start = |operand: Operand| {
                operand.register as usize * 64 + if operand.is_vector { lane * operand.bits as usize } else { 0 }
            };
            let [a, b, c] = self.args.map(|arg| get_bits(registers, start(arg), arg.bits));
            let value = self.lane(Ints { a, b, c, bits: self.args[0].bits })?;
            // A scalar fills its registers, so that nothing is left above it.
            let Operand { bits, is_vector, .. } = self.result;
            let length = if is_vector { bits } else { bits.next_multiple_of(64) };
            set_bits(registers, start(self.result), length, value & u128::MAX >> (128 - bits));
        }
        Ok(())
    }

    fn lane(&self, ints: Ints) -> Flow<u128> {
        let Ints { a, b, c, .. } = ints;
        let [from, to] = [self.args[0], self.result].map(|operand| operand.float.unwrap_or(FloatKind::Double));
        Ok(match self.operation {
            Operation::Binary(op) if op.is_float() => float::binary(op, from, a, b),
            Operation::Binary(op) => integer_binary(op, ints)?,
            Operation::ICmp(predicate) => compare(predicate, ints).into(),
            Operation::FCmp(predicate) => float::compare(predicate, from, a, b).into(),
            Operation::Cast(CastOp::SExt) => ints.signed(a) as u128,
            Operation::Cast(CastOp::FpTrunc | CastOp::FpExt) => float::convert(from, to, a),
            Operation::Cast(CastOp::FpToUi) => float::to_unsigned(from, a).min(u128::MAX >> (128 - self.result.bits)),
            Operation::Cast(CastOp::FpToSi) => {
                let largest = i128::MAX >> (128 - self.result.bits);
                float::to_signed(from, a).clamp(!largest, largest) as u128
            }
            Operation::Cast(CastOp::UiToFp) => float::from_unsigned(to, a),
            Operation::Cast(CastOp::SiToFp) => {
                let sign = u128::from(ints.signed(a) < 0) << (to.bits() - 1);
                float::from_unsigned(to, ints.signed(a).unsigned_abs()) | sign
            }
            Operation::Cast(_) => a,
            Operation::Float(function) => {
                let second = self.args[1].float.map_or(f64::from(b as i32), |kind| float::to_double(kind, b));
                float::from_double(to, function(float::to_double(from, a), second))
            }
            Operation::Bits(function) => function(ints),
            Operation::FloatClass => (b >> float::class(from, a) & 1 != 0).into(),
            Operation::MultiplyAdd => float::multiply_add(from, [a, b, c]),
        })
    }
}

fn integer_binary(op: BinaryOp, ints: Ints) -> Flow<u128> {
    let Ints { a, b, .. } = ints;
    Ok(match op {
        BinaryOp::Add => a.wrapping_add(b),
        BinaryOp::Sub => a.wrapping_sub(b),
        BinaryOp::Mul => a.wrapping_mul(b),
        BinaryOp::And => a & b,
        BinaryOp::Or => a | b,
        BinaryOp::Xor => a ^ b,
        BinaryOp::Shl => a.wrapping_shl(b as u32),
        BinaryOp::LShr => a.wrapping_shr(b as u32),
        BinaryOp::AShr => ints.signed(a).wrapping_shr(b as u32) as u128,
        _ if b == 0 => return fault(DIVISION_BY_ZERO),
        BinaryOp::UDiv => a / b,
        BinaryOp::URem => a % b,
        BinaryOp::SDiv => ints.signed(a).wrapping_div(ints.signed(b)) as u128,
        _ => ints.signed(a).wrapping_rem(ints.signed(b)) as u128,
    })
}

fn compare(predicate: IntPredicate, ints: Ints) -> bool {
    predicate.holds(if predicate.is_signed() { ints.compare_signed() } else { ints.a.cmp(&ints.b) })
}

/// A pure intrinsic, by its name without `llvm.` or type suffixes.
pub fn intrinsic(name: &str) -> Option<Operation> {
    let function: fn(Ints) -> u128 = match name {
        "is.fpclass" => return Some(Operation::FloatClass),
        "fma" | "fmuladd" => return Some(Operation::MultiplyAdd),
        "fptosi.sat" => return Some(Operation::Cast(CastOp::FpToSi)),
        "fptoui.sat" => return Some(Operation::Cast(CastOp::FpToUi)),
        "fabs" => |x| x.a & !x.sign_bit(),
        "copysign" => |x| x.a & !x.sign_bit() | x.b & x.sign_bit(),
        "abs" => |x| x.signed(x.a).unsigned_abs(),
        "smax" => |x| if x.compare_signed().is_gt() { x.a } else { x.b },
        "smin" => |x| if x.compare_signed().is_lt() { x.a } else { x.b },
        "umax" => |x| x.a.max(x.b),
        "umin" => |x| x.a.min(x.b),
        "scmp" => |x| x.compare_signed() as i128 as u128,
        "ucmp" => |x| x.a.cmp(&x.b) as i128 as u128,
        "ctpop" => |x| x.a.count_ones().into(),
        "ctlz" => |x| (x.a.leading_zeros() - (128 - x.bits)).into(),
        "cttz" => |x| x.a.trailing_zeros().min(x.bits).into(),
        "bswap" => |x| x.a.swap_bytes() >> (128 - x.bits),
        "bitreverse" => |x| x.a.reverse_bits() >> (128 - x.bits),
        "fshl" => |x| x.funnel(x.c % u128::from(x.bits)),
        "fshr" => |x| x.funnel(u128::from(x.bits) - x.c % u128::from(x.bits)),
        "uadd.sat" => |x| x.checked_unsigned(u128::checked_add).unwrap_or(u128::MAX),
        "usub.sat" => |x| x.a.saturating_sub(x.b),
        "sadd.sat" => |x| x.saturated(i128::checked_add),
        "ssub.sat" => |x| x.saturated(i128::checked_sub),
        "ptrmask" => |x| x.a & x.b,
        _ => return float::function(name).map(Operation::Float),
    };
    Some(Operation::Bits(function))
}

/// For `NAME.with.overflow`: the operation, and whether it overflows.
pub fn overflowing(name: &str) -> Option<(BinaryOp, Operation)> {
    let (op, overflows): (_, fn(Ints) -> u128) = match name {
        "sadd" => (BinaryOp::Add, |x| x.checked_signed(i128::checked_add).is_none().into()),
        "ssub" => (BinaryOp::Sub, |x| x.checked_signed(i128::checked_sub).is_none().into()),
        "smul" => (BinaryOp::Mul, |x| x.checked_signed(i128::checked_mul).is_none().into()),
        "uadd" => (BinaryOp::Add, |x| x.checked_unsigned(u128::checked_add).is_none().into()),
        "usub" => (BinaryOp::Sub, |x| (x.a < x.b).into()),
        "umul" => (BinaryOp::Mul, |x| x.checked_unsigned(u128::checked_mul).is_none().into()),
        _ => return None,
    };
    Some((op, Operation::Bits(overflows)))
}
