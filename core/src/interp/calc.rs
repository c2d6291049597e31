//! Arithmetic that has no step of its own: vectors, integers of up to 128 bits, most floats, and pure intrinsics.

use core::cmp::Ordering;

use super::code::{Reg, get_bits, set_bits};
use super::execute::signed;
use super::{Flow, fault, float};
use crate::ir::{BinaryOp, CastOp, FloatFunction, FloatKind, FloatPredicate, IntPredicate, IntegerFunction, Sign};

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
    Extreme(IntPredicate),
    Overflows(Sign, BinaryOp),
    Saturating(Sign, BinaryOp),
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

    /// Of a sum, a difference, a product or a left shift.
    fn overflows(self, sign: Sign, op: BinaryOp) -> bool {
        if sign == Sign::Unsigned {
            let exact = match op {
                BinaryOp::Add => self.a.checked_add(self.b),
                BinaryOp::Sub => self.a.checked_sub(self.b),
                BinaryOp::Mul => self.a.checked_mul(self.b),
                _ => return self.a > self.unsigned_max().wrapping_shr(self.b as u32),
            };
            return exact.is_none_or(|exact| exact > self.unsigned_max());
        }
        let a = self.signed(self.a);
        let exact = match op {
            BinaryOp::Add => a.checked_add(self.signed(self.b)),
            BinaryOp::Sub => a.checked_sub(self.signed(self.b)),
            BinaryOp::Mul => a.checked_mul(self.signed(self.b)),
            _ => return self.signed(self.a.wrapping_shl(self.b as u32)).wrapping_shr(self.b as u32) != a,
        };
        exact.is_none_or(|exact| self.signed(exact as u128) != exact)
    }

    /// What a saturating operation gives when it overflows. A signed one does so on the side of its first operand.
    fn limit(self, sign: Sign, op: BinaryOp) -> u128 {
        match sign {
            Sign::Signed => self.sign_bit() - u128::from(self.signed(self.a) >= 0),
            Sign::Unsigned if op == BinaryOp::Sub => 0,
            Sign::Unsigned => self.unsigned_max(),
        }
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
            Operation::Extreme(predicate) if compare(predicate, ints) => a,
            Operation::Extreme(_) => b,
            Operation::Overflows(sign, op) => ints.overflows(sign, op).into(),
            Operation::Saturating(sign, op) if ints.overflows(sign, op) => ints.limit(sign, op),
            Operation::Saturating(_, op) => integer_binary(op, ints)?,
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

impl Operation {
    pub fn of_integers(function: IntegerFunction) -> Self {
        Self::Bits(match function {
            IntegerFunction::Absolute => |x| x.signed(x.a).unsigned_abs(),
            IntegerFunction::CountOnes => |x| x.a.count_ones().into(),
            IntegerFunction::LeadingZeros => |x| (x.a.leading_zeros() - (128 - x.bits)).into(),
            IntegerFunction::TrailingZeros => |x| x.a.trailing_zeros().min(x.bits).into(),
            IntegerFunction::SwapBytes => |x| x.a.swap_bytes() >> (128 - x.bits),
            IntegerFunction::ReverseBits => |x| x.a.reverse_bits() >> (128 - x.bits),
            IntegerFunction::FunnelLeft => |x| x.funnel(x.c % u128::from(x.bits)),
            IntegerFunction::FunnelRight => |x| x.funnel(u128::from(x.bits) - x.c % u128::from(x.bits)),
            IntegerFunction::Extreme(predicate) => return Self::Extreme(predicate),
            IntegerFunction::Saturating(sign, op) => return Self::Saturating(sign, op),
        })
    }

    pub fn of_floats(function: FloatFunction) -> Self {
        Self::Float(match function {
            // These keep every bit of an `fp128`.
            FloatFunction::Fabs => return Self::Bits(|x| x.a & !x.sign_bit()),
            FloatFunction::Fma | FloatFunction::FMulAdd => return Self::MultiplyAdd,
            FloatFunction::Sqrt => |x, _| libm::sqrt(x),
            FloatFunction::Floor => |x, _| libm::floor(x),
            FloatFunction::Ceil => |x, _| libm::ceil(x),
            FloatFunction::Trunc => |x, _| libm::trunc(x),
            FloatFunction::Round => |x, _| libm::round(x),
            FloatFunction::Rint | FloatFunction::NearbyInt | FloatFunction::RoundEven => |x, _| libm::rint(x),
            FloatFunction::Sin => |x, _| libm::sin(x),
            FloatFunction::Cos => |x, _| libm::cos(x),
            FloatFunction::Tan => |x, _| libm::tan(x),
            FloatFunction::Asin => |x, _| libm::asin(x),
            FloatFunction::Acos => |x, _| libm::acos(x),
            FloatFunction::Atan => |x, _| libm::atan(x),
            FloatFunction::Sinh => |x, _| libm::sinh(x),
            FloatFunction::Cosh => |x, _| libm::cosh(x),
            FloatFunction::Tanh => |x, _| libm::tanh(x),
            FloatFunction::Exp => |x, _| libm::exp(x),
            FloatFunction::Exp2 => |x, _| libm::pow(2.0, x),
            FloatFunction::Exp10 => |x, _| libm::pow(10.0, x),
            FloatFunction::Log => |x, _| libm::log(x),
            FloatFunction::Log2 => |x, _| libm::log2(x),
            FloatFunction::Log10 => |x, _| libm::log10(x),
            FloatFunction::Pow => libm::pow,
            FloatFunction::Atan2 => libm::atan2,
            FloatFunction::MinNum => f64::min,
            FloatFunction::MaxNum => f64::max,
            FloatFunction::Minimum => libm::fminimum,
            FloatFunction::Maximum => libm::fmaximum,
        })
    }
}
