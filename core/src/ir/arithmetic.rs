//! The intrinsics that only compute. The verifier, the emitter and the interpreter each match on all of these, so
//! one that is added here cannot be forgotten there.

use strum::EnumString;

use super::{BinaryOp, IntPredicate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Unsigned,
    Signed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    /// Of integers of the result's type.
    Integer(IntegerFunction),
    /// Of floats of the result's type.
    Float(FloatFunction),
    /// The wrapped result, and whether it overflowed.
    WithOverflow(Sign, BinaryOp),
    /// -1, 0 or 1.
    ThreeWay(Sign),
    PointerMask,
    CopySign,
    Canonicalize,
    IsFloatClass,
    SaturateToInteger(Sign),
    RoundToInteger(FloatFunction),
    /// `powi`: the exponent is an integer.
    IntegerPower,
    /// `ldexp`: times a power of two.
    Scale,
    /// `frexp`: the fraction and the exponent.
    SplitExponent,
    /// `modf`: the fraction and the whole part.
    SplitWhole,
    SineAndCosine,
    /// Combines a vector's lanes. A float sum or product takes a value to start from.
    Reduce(Reducer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntegerFunction {
    Absolute,
    CountOnes,
    LeadingZeros,
    TrailingZeros,
    SwapBytes,
    ReverseBits,
    FunnelLeft,
    FunnelRight,
    /// The first operand if the predicate holds of the two, else the second.
    Extreme(IntPredicate),
    Saturating(Sign, BinaryOp),
}

/// Named as the intrinsics are, which is mostly as in C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum FloatFunction {
    Sqrt,
    Fabs,
    Floor,
    Ceil,
    Trunc,
    Rint,
    NearbyInt,
    Round,
    RoundEven,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Exp,
    Exp2,
    Exp10,
    Log,
    Log2,
    Log10,
    Pow,
    Atan2,
    #[strum(serialize = "minnum", serialize = "minimumnum")]
    MinNum,
    #[strum(serialize = "maxnum", serialize = "maximumnum")]
    MaxNum,
    Minimum,
    Maximum,
    Fma,
    /// May round the product, or not.
    FMulAdd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reducer {
    Binary(BinaryOp),
    Extreme(IntPredicate),
    Float(FloatFunction),
}

impl Arithmetic {
    /// Takes a name without `llvm.` or type suffixes.
    pub fn named(stem: &str) -> Option<Self> {
        if let Some(name) = stem.strip_prefix("vector.reduce.") {
            return Reducer::named(name).map(Self::Reduce);
        }
        if let Some(function) = IntegerFunction::named(stem) {
            return Some(Self::Integer(function));
        }
        Some(match stem {
            "sadd.with.overflow" => Self::WithOverflow(Sign::Signed, BinaryOp::Add),
            "ssub.with.overflow" => Self::WithOverflow(Sign::Signed, BinaryOp::Sub),
            "smul.with.overflow" => Self::WithOverflow(Sign::Signed, BinaryOp::Mul),
            "uadd.with.overflow" => Self::WithOverflow(Sign::Unsigned, BinaryOp::Add),
            "usub.with.overflow" => Self::WithOverflow(Sign::Unsigned, BinaryOp::Sub),
            "umul.with.overflow" => Self::WithOverflow(Sign::Unsigned, BinaryOp::Mul),
            "scmp" => Self::ThreeWay(Sign::Signed),
            "ucmp" => Self::ThreeWay(Sign::Unsigned),
            "ptrmask" => Self::PointerMask,
            "copysign" => Self::CopySign,
            "canonicalize" => Self::Canonicalize,
            "is.fpclass" => Self::IsFloatClass,
            "fptosi.sat" => Self::SaturateToInteger(Sign::Signed),
            "fptoui.sat" => Self::SaturateToInteger(Sign::Unsigned),
            "lround" | "llround" => Self::RoundToInteger(FloatFunction::Round),
            "lrint" | "llrint" => Self::RoundToInteger(FloatFunction::Rint),
            "powi" => Self::IntegerPower,
            "ldexp" => Self::Scale,
            "frexp" => Self::SplitExponent,
            "modf" => Self::SplitWhole,
            "sincos" => Self::SineAndCosine,
            _ => Self::Float(stem.parse().ok()?),
        })
    }
}

impl IntegerFunction {
    fn named(stem: &str) -> Option<Self> {
        Some(match stem {
            "abs" => Self::Absolute,
            "ctpop" => Self::CountOnes,
            "ctlz" => Self::LeadingZeros,
            "cttz" => Self::TrailingZeros,
            "bswap" => Self::SwapBytes,
            "bitreverse" => Self::ReverseBits,
            "fshl" => Self::FunnelLeft,
            "fshr" => Self::FunnelRight,
            "smin" => Self::Extreme(IntPredicate::Slt),
            "smax" => Self::Extreme(IntPredicate::Sgt),
            "umin" => Self::Extreme(IntPredicate::Ult),
            "umax" => Self::Extreme(IntPredicate::Ugt),
            "sadd.sat" => Self::Saturating(Sign::Signed, BinaryOp::Add),
            "ssub.sat" => Self::Saturating(Sign::Signed, BinaryOp::Sub),
            "sshl.sat" => Self::Saturating(Sign::Signed, BinaryOp::Shl),
            "uadd.sat" => Self::Saturating(Sign::Unsigned, BinaryOp::Add),
            "usub.sat" => Self::Saturating(Sign::Unsigned, BinaryOp::Sub),
            "ushl.sat" => Self::Saturating(Sign::Unsigned, BinaryOp::Shl),
            _ => return None,
        })
    }

    /// Without any flag.
    pub fn operand_count(self) -> usize {
        match self {
            Self::FunnelLeft | Self::FunnelRight => 3,
            Self::Extreme(_) | Self::Saturating(..) => 2,
            _ => 1,
        }
    }

    /// Whether a last operand says when the result is poison.
    pub fn takes_flag(self) -> bool {
        matches!(self, Self::Absolute | Self::LeadingZeros | Self::TrailingZeros)
    }
}

impl FloatFunction {
    pub fn operand_count(self) -> usize {
        match self {
            Self::Fma | Self::FMulAdd => 3,
            Self::Pow | Self::Atan2 | Self::MinNum | Self::MaxNum | Self::Minimum | Self::Maximum => 2,
            _ => 1,
        }
    }
}

impl Reducer {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "add" | "mul" | "and" | "or" | "xor" | "fadd" | "fmul" => Self::Binary(name.parse().ok()?),
            "fmin" => Self::Float(FloatFunction::MinNum),
            "fmax" => Self::Float(FloatFunction::MaxNum),
            "fminimum" => Self::Float(FloatFunction::Minimum),
            "fmaximum" => Self::Float(FloatFunction::Maximum),
            _ if let Some(IntegerFunction::Extreme(predicate)) = IntegerFunction::named(name) => {
                Self::Extreme(predicate)
            }
            _ => return None,
        })
    }
}
