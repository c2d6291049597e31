//! The intrinsics that are not about coroutines, and the functions of libm that do the same.

use super::{Decoder, Typed, unsupported};
use crate::interp::calc::Operation;
use crate::interp::code::Target;
use crate::interp::{Flow, fault, float, runtime};
use crate::ir::{Arithmetic, CastOp, FloatFunction, Hint, Intrinsic, Reducer, Sign, System, Type};
use crate::prelude::*;

impl Decoder<'_> {
    /// Computes one of libm's functions in place. False for any other function.
    pub(super) fn math(&mut self, symbol: &str, to: Typed, args: &[Typed]) -> Flow<bool> {
        let Some(&first) = args.first().filter(|first| self.types.is_float(self.types.scalar(first.ty))) else {
            return Ok(false);
        };
        let name = if first.ty == Type::DOUBLE { symbol } else { symbol.strip_suffix(['f', 'l']).unwrap_or(symbol) };
        let intrinsic = match name {
            "fmin" => Some(Arithmetic::Float(FloatFunction::MinNum)),
            "fmax" => Some(Arithmetic::Float(FloatFunction::MaxNum)),
            "scalbn" => Some(Arithmetic::Scale),
            _ => Arithmetic::named(name),
        };
        match intrinsic {
            Some(rounding @ Arithmetic::RoundToInteger(_)) => self.arithmetic_intrinsic(rounding, to, args)?,
            _ if to.ty != first.ty => return Ok(false),
            Some(intrinsic @ (Arithmetic::Float(_) | Arithmetic::CopySign | Arithmetic::Scale)) => {
                self.arithmetic_intrinsic(intrinsic, to, args)?;
            }
            _ if let Some(function) = float::library_function(name) => {
                self.calc(Operation::Float(function), to, args)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn intrinsic(&mut self, symbol: &str, to: Typed, args: &[Typed]) -> Flow {
        let name = Intrinsic::stem(symbol);
        if let Some(intrinsic) = Arithmetic::named(name) {
            return self.arithmetic_intrinsic(intrinsic, to, args);
        }
        let unknown = || unsupported(format_args!("the intrinsic `{symbol}`"));
        if let Some(hint) = Hint::named(name) {
            match (hint, args) {
                (Hint::Nothing, _) => {}
                (Hint::FirstOperand, [value, ..]) if value.ty == to.ty => self.copy(to, value.register),
                (Hint::FirstOperand, _) => return unknown(),
                (Hint::Answer(false), _) => self.calc(Operation::Bits(|_| 0), to, &[to])?,
                (Hint::Answer(true), _) => self.calc(Operation::Bits(|_| 1), to, &[to])?,
            }
            return Ok(());
        }
        let Some(system) = System::named(name) else { return unknown() };
        match system {
            System::Prefetch | System::ProcessorHint => {}
            System::Trap | System::DebugTrap => return fault("the program trapped"),
            System::ObjectSize => self.calc(Operation::Bits(|x| x.b.wrapping_sub(1)), to, args)?,
            // Pointers carry no signature here.
            System::PointerSign
            | System::PointerSignGeneric
            | System::PointerAuthenticate
            | System::PointerResign
            | System::PointerStrip
            | System::PointerBlend => match args {
                [value, ..] if value.ty == to.ty => self.copy(to, value.register),
                _ => return unknown(),
            },
            System::Memcpy
            | System::Memmove
            | System::Memset
            | System::LoadRelative
            | System::StackSave
            | System::StackRestore
            | System::AsyncContextAddress
            | System::VaStart
            | System::VaCopy
            | System::TypeId => {
                let builtin = runtime::builtin(&format!("llvm.{}", system.name())).expect("the runtime has it");
                let site = self.site(Target::Builtin(builtin), to, args);
                self.emit_call(site);
            }
            // There is no processor, and no stack in memory.
            System::Counter
            | System::ThreadPointer
            | System::StackOnEntry
            | System::FrameAddress
            | System::ReturnAddress => return unknown(),
        }
        Ok(())
    }

    fn arithmetic_intrinsic(&mut self, intrinsic: Arithmetic, to: Typed, args: &[Typed]) -> Flow {
        let operation = match intrinsic {
            Arithmetic::Integer(function) => Operation::of_integers(function),
            Arithmetic::Float(function) => Operation::of_floats(function),
            Arithmetic::ThreeWay(Sign::Signed) => Operation::Bits(|x| x.compare_signed() as i128 as u128),
            Arithmetic::ThreeWay(Sign::Unsigned) => Operation::Bits(|x| x.a.cmp(&x.b) as i128 as u128),
            Arithmetic::PointerMask => Operation::Bits(|x| x.a & x.b),
            Arithmetic::CopySign => Operation::Bits(|x| x.a & !x.sign_bit() | x.b & x.sign_bit()),
            Arithmetic::Canonicalize => Operation::Bits(|x| x.a),
            Arithmetic::IsFloatClass => Operation::FloatClass,
            // Our plain casts saturate.
            Arithmetic::SaturateToInteger(Sign::Signed) => Operation::Cast(CastOp::FpToSi),
            Arithmetic::SaturateToInteger(Sign::Unsigned) => Operation::Cast(CastOp::FpToUi),
            Arithmetic::IntegerPower => Operation::of_floats(FloatFunction::Pow),
            Arithmetic::Scale => Operation::Float(|x, exponent| libm::scalbn(x, exponent as i32)),
            Arithmetic::RoundToInteger(rounding) => {
                let rounded = self.temporary(args[0].ty)?;
                self.calc(Operation::of_floats(rounding), rounded, args)?;
                return self.cast(CastOp::FpToSi, to, rounded);
            }
            Arithmetic::WithOverflow(sign, op) => {
                let [wrapped, flag] = self.pair_like(to)?;
                self.binary(op, wrapped, args[0], args[1])?;
                self.calc(Operation::Overflows(sign, op), flag, args)?;
                return self.assemble(to, &[wrapped, flag]);
            }
            Arithmetic::SplitExponent => {
                let [fraction, exponent] = self.pair_like(to)?;
                self.calc(Operation::Float(|x, _| libm::frexp(x).1.into()), fraction, args)?;
                self.cast(CastOp::FpToSi, exponent, fraction)?;
                self.calc(Operation::Float(|x, _| libm::frexp(x).0), fraction, args)?;
                return self.assemble(to, &[fraction, exponent]);
            }
            Arithmetic::SplitWhole => {
                let fraction = Operation::Float(|x, _| libm::modf(x).0);
                return self.calc_pair([fraction, Operation::of_floats(FloatFunction::Trunc)], to, args);
            }
            Arithmetic::SineAndCosine => {
                return self.calc_pair([FloatFunction::Sin, FloatFunction::Cos].map(Operation::of_floats), to, args);
            }
            Arithmetic::Reduce(reducer) => return self.reduce(reducer, to, args),
        };
        self.calc(operation, to, args)
    }

    /// Registers for each of a struct's two members.
    fn pair_like(&mut self, pair: Typed) -> Flow<[Typed; 2]> {
        let [first, second] = [0, 1].map(|index| self.types.member(pair.ty, index).expect("the verifier wants a pair"));
        Ok([self.temporary(first)?, self.temporary(second)?])
    }

    fn calc_pair(&mut self, operations: [Operation; 2], to: Typed, args: &[Typed]) -> Flow {
        let members = self.pair_like(to)?;
        self.calc(operations[0], members[0], args)?;
        self.calc(operations[1], members[1], args)?;
        self.assemble(to, &members)
    }

    /// The vector is the last argument. One before it is the value to start from.
    fn reduce(&mut self, reducer: Reducer, to: Typed, args: &[Typed]) -> Flow {
        let operation = match reducer {
            Reducer::Binary(op) => Operation::Binary(op),
            Reducer::Extreme(predicate) => Operation::Extreme(predicate),
            Reducer::Float(function) => Operation::of_floats(function),
        };
        let (&vector, start) = args.split_last().expect("the verifier wants a vector");
        let lanes = self.types.lanes(vector.ty).expect("the verifier wants a vector");
        let element = self.temporary(to.ty)?;
        self.extract(to, args[0], 0, None);
        for lane in u32::from(start.is_empty())..lanes {
            self.extract(element, vector, lane * self.bits(to.ty), None);
            self.calc(operation, to, &[to, element])?;
        }
        Ok(())
    }
}
