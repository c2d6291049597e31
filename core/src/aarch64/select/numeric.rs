//! The intrinsics that compute with numbers and vectors. The verifier has checked their types.

use smallvec::smallvec;

use super::Selector;
use super::float::{FloatOp, by_kind, libm, piece_of, working_kind};
use crate::aarch64::code::{Part, Parts};
use crate::call::{Piece, Scalar, Supported, Unsupported};
use crate::ir::{
    Arithmetic, BinaryOp, CastOp, FloatFunction, FloatKind, IntPredicate, IntegerFunction, Reducer, Sign, Type, Value,
};

/// The instruction that does the same to each lane of a vector register.
fn neon_mnemonic(function: IntegerFunction, bits: u32) -> Option<&'static str> {
    Some(match function {
        IntegerFunction::Absolute => "abs",
        IntegerFunction::Saturating(Sign::Signed, BinaryOp::Add) => "sqadd",
        IntegerFunction::Saturating(Sign::Signed, BinaryOp::Sub) => "sqsub",
        IntegerFunction::Saturating(Sign::Unsigned, BinaryOp::Add) => "uqadd",
        IntegerFunction::Saturating(Sign::Unsigned, BinaryOp::Sub) => "uqsub",
        IntegerFunction::Extreme(IntPredicate::Slt) if bits < 64 => "smin",
        IntegerFunction::Extreme(IntPredicate::Sgt) if bits < 64 => "smax",
        IntegerFunction::Extreme(IntPredicate::Ult) if bits < 64 => "umin",
        IntegerFunction::Extreme(IntPredicate::Ugt) if bits < 64 => "umax",
        _ => return None,
    })
}

impl Selector<'_, '_> {
    pub(super) fn arithmetic_intrinsic(&mut self, intrinsic: Arithmetic, ty: Type, args: &[Value]) -> Supported<Parts> {
        let scalar = self.scalar_of(args[0])?;
        let bits = scalar.bits();
        let float_kind = || match scalar {
            Scalar::Float(kind) => kind,
            Scalar::Int(_) => unreachable!("the verifier wants floats"),
        };
        match intrinsic {
            Arithmetic::Integer(function) => self.integer_function(function, bits, ty, args),
            Arithmetic::Float(function) => self.float_function(function, float_kind(), ty, args),
            Arithmetic::WithOverflow(sign, op) => self.with_overflow(sign, op, ty, args),
            Arithmetic::ThreeWay(sign) => {
                let result = self.scalar(ty)?;
                self.map_lanes(ty, args, |this, lanes| {
                    let order = this.three_way(sign, bits, lanes[0], lanes[1]);
                    this.convert(CastOp::SExt, Scalar::Int(32), result, &[order])
                })
            }
            Arithmetic::PointerMask => {
                if self.scalar_of(args[1])? != scalar {
                    return Err(Unsupported::new("a mask that is not as wide as its pointer"));
                }
                self.map_lanes(ty, args, |this, lanes| this.arithmetic(BinaryOp::And, scalar, lanes[0], lanes[1]))
            }
            Arithmetic::CopySign => {
                self.map_lanes(ty, args, |this, lanes| Ok(smallvec![this.copy_sign(bits, lanes[0][0], lanes[1][0])]))
            }
            Arithmetic::Canonicalize => self.parts(args[0]),
            Arithmetic::IsFloatClass => {
                let classes = self.module.as_uint(args[1]);
                let classes = classes.ok_or_else(|| Unsupported::new("a set of float classes that is no constant"))?;
                self.map_lanes(ty, &args[..1], |this, lanes| {
                    Ok(smallvec![this.is_float_class(float_kind(), lanes[0][0], classes)])
                })
            }
            Arithmetic::SaturateToInteger(sign) => {
                let width = self.scalar(ty)?.bits();
                self.map_lanes(ty, args, |this, lanes| this.saturating_to_int(sign, float_kind(), width, lanes[0][0]))
            }
            Arithmetic::RoundToInteger(rounding) => {
                let result = self.scalar(ty)?;
                self.map_lanes(ty, args, |this, lanes| {
                    let rounded = this.float_operation(FloatOp::of(rounding), float_kind(), lanes[0]);
                    this.convert(CastOp::FpToSi, scalar, result, &[rounded])
                })
            }
            Arithmetic::IntegerPower => {
                self.with_exponent(["__powisf2", "__powidf2", "__powitf2"], float_kind(), ty, args)
            }
            Arithmetic::Scale => self.with_exponent(libm!("ldexp"), float_kind(), ty, args),
            Arithmetic::SplitExponent => {
                if self.module.types.member(ty, 1) != Some(Type::I32) {
                    return Err(Unsupported::new("an exponent that is not one i32"));
                }
                self.with_two_results(libm!("frexp"), float_kind(), args[0], Piece::general(32))
            }
            Arithmetic::SplitWhole => {
                let working = working_kind(float_kind());
                let mut parts = self.with_two_results(libm!("modf"), float_kind(), args[0], piece_of(working))?;
                parts[1] = self.convert_float(parts[1], working, float_kind());
                Ok(parts)
            }
            Arithmetic::SineAndCosine => {
                let operand = self.type_of(args[0]);
                let mut parts = self.float_function(FloatFunction::Sin, float_kind(), operand, args)?;
                parts.extend(self.float_function(FloatFunction::Cos, float_kind(), operand, args)?);
                Ok(parts)
            }
            Arithmetic::Reduce(reducer) => {
                let (&vector, start) = args.split_last().expect("the verifier wants a vector");
                self.reduce_lanes(start.first().copied(), vector, |this, a, b| match reducer {
                    Reducer::Binary(op) => this.arithmetic(op, scalar, a, b),
                    Reducer::Extreme(predicate) => Ok(this.extreme(predicate, bits, a, b)),
                    Reducer::Float(function) => {
                        Ok(smallvec![this.float_operation(FloatOp::of(function), float_kind(), &[a[0], b[0]])])
                    }
                })
            }
        }
    }

    fn integer_function(&mut self, function: IntegerFunction, bits: u32, ty: Type, args: &[Value]) -> Supported<Parts> {
        let args = &args[..function.operand_count()];
        if let Some(mnemonic) = neon_mnemonic(function, bits)
            && let Some(parts) = self.neon(mnemonic, self.vector(ty)?, args)?
        {
            return Ok(parts);
        }
        self.map_lanes(ty, args, |this, lanes| match function {
            IntegerFunction::Absolute => this.absolute(bits, lanes[0]),
            IntegerFunction::CountOnes => Ok(this.population(bits, lanes[0])),
            IntegerFunction::LeadingZeros => Ok(this.leading_zeros(bits, lanes[0])),
            IntegerFunction::TrailingZeros => Ok(this.trailing_zeros(bits, lanes[0])),
            IntegerFunction::SwapBytes => Ok(this.reverse("rev", bits, lanes[0])),
            IntegerFunction::ReverseBits => Ok(this.reverse("rbit", bits, lanes[0])),
            IntegerFunction::FunnelLeft => this.funnel(BinaryOp::Shl, bits, [lanes[0], lanes[1], lanes[2]]),
            IntegerFunction::FunnelRight => this.funnel(BinaryOp::LShr, bits, [lanes[0], lanes[1], lanes[2]]),
            IntegerFunction::Extreme(predicate) => Ok(this.extreme(predicate, bits, lanes[0], lanes[1])),
            IntegerFunction::Saturating(sign, op) => this.saturating(op, sign, bits, lanes[0], lanes[1]),
        })
    }

    fn with_overflow(&mut self, sign: Sign, op: BinaryOp, ty: Type, args: &[Value]) -> Supported<Parts> {
        let bits = self.scalar_of(args[0])?.bits();
        let flag_type = self.module.types.member(ty, 1).expect("the verifier wants a flag");
        let mut flags = Parts::new();
        let mut parts = self.map_lanes(self.type_of(args[0]), args, |this, lanes| {
            let (result, overflowed) = this.checked(op, sign, bits, lanes[0], lanes[1])?;
            flags.push(this.boolean(overflowed));
            Ok(result)
        })?;
        parts.extend(self.join_lanes(flag_type, &flags)?);
        Ok(parts)
    }

    fn float_function(
        &mut self,
        function: FloatFunction,
        kind: FloatKind,
        ty: Type,
        args: &[Value],
    ) -> Supported<Parts> {
        let operation = FloatOp::of(function);
        // The vector form of a multiply-add has other operands.
        if args.len() < 3
            && let Some(mnemonic) = operation.instruction
            && let Some(parts) = self.neon(mnemonic, self.vector(ty)?, args)?
        {
            return Ok(parts);
        }
        let is_native = matches!(kind.bits(), 32 | 64);
        self.map_lanes(ty, args, |this, lanes| {
            let operands: Parts = lanes.iter().map(|lane| lane[0]).collect();
            Ok(smallvec![match function {
                FloatFunction::Fabs if !is_native => this.copy_sign(kind.bits(), operands[0], Part::Bits(0)),
                FloatFunction::FMulAdd if !is_native => {
                    let product = this.float_binary(BinaryOp::FMul, kind, operands[0], operands[1])?;
                    this.float_binary(BinaryOp::FAdd, kind, product, operands[2])?
                }
                _ => this.float_operation(operation, kind, &operands),
            }])
        })
    }

    fn with_exponent(
        &mut self,
        names: [&'static str; 3],
        kind: FloatKind,
        ty: Type,
        args: &[Value],
    ) -> Supported<Parts> {
        if self.scalar_of(args[1])? != Scalar::Int(32) {
            return Err(Unsupported::new("an exponent that is not an i32"));
        }
        self.map_lanes(ty, args, |this, lanes| {
            Ok(smallvec![this.call_with_word(names, kind, lanes[0][0], lanes[1][0])])
        })
    }

    /// The library writes the second through a pointer.
    fn with_two_results(
        &mut self,
        names: [&'static str; 3],
        kind: FloatKind,
        value: Value,
        second: Piece,
    ) -> Supported<Parts> {
        if self.is_vector(self.type_of(value)) {
            return Err(Unsupported::new("taking apart a vector of floats"));
        }
        let value = self.part(value)?;
        let slot = self.temporary(Type::I128, "second result");
        let first = self.call_with_word(names, kind, value, slot);
        Ok(smallvec![first, self.load_piece(second, slot.into())])
    }

    /// Calls a library function of a float and an integer or pointer.
    fn call_with_word(&mut self, names: [&'static str; 3], kind: FloatKind, value: Part, word: Part) -> Part {
        let working = working_kind(kind);
        let value = self.convert_float(value, kind, working);
        let arguments = [(value, piece_of(working)), (word, Piece::WORD)];
        let result = self.call_runtime(by_kind(names, working), &arguments, &[piece_of(working)]);
        self.convert_float(result[0], working, kind)
    }
}
