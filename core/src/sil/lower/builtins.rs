//! `builtin "name_Type"`: mostly LLVM's own operations, under their own names.

use super::abi::llvm_type;
use super::function::Lowerer;
use super::layout::{Kind, builtin_kind};
use crate::ir::{BinaryOp, CallConv, CastOp, IntPredicate, Op, Type, Value};
use crate::prelude::*;
use crate::sil::inst::InstData;
use crate::source::Result;

const INTEGER_INTRINSICS: &[&str] = &["ctpop", "bswap", "bitreverse", "ctlz", "cttz"];
const FLOAT_INTRINSICS: &[&str] =
    &["sqrt", "fabs", "floor", "ceil", "trunc", "round", "rint", "copysign", "minnum", "maxnum", "fma"];

impl Lowerer<'_, '_> {
    pub fn builtin(&mut self, inst: &InstData) -> Result<Vec<Value>> {
        let name = inst.quoted().unwrap_or("");
        let words: Vec<&str> = name.split('_').collect();
        let (operation, types) =
            words.split_at(words.iter().position(|word| builtin_kind(word).is_some()).unwrap_or(words.len()));
        let lowered = match *types {
            [] => self.special(name, inst)?,
            [ty] => self.arithmetic(&operation.join("_"), ty, inst)?,
            [from, to] => self.conversion(&operation.join("_"), from, to, inst)?,
            _ => None,
        };
        lowered.ok_or_else(|| self.unsupported(format!("the builtin `{name}`")))
    }

    fn special(&mut self, name: &str, inst: &InstData) -> Result<Option<Vec<Value>>> {
        match (name, inst.substitutions()) {
            ("willThrow" | "onFastPath" | "unreachable" | "conditionallyUnreachable", _) => {}
            ("int_trap" | "unexpectedError", _) => drop(self.b.call_symbol("llvm.trap", Type::VOID, &[])),
            ("resumeNonThrowingContinuationReturning", _) => {
                self.resume_returning(inst, "swift_continuation_resume")?
            }
            ("resumeThrowingContinuationReturning", _) => {
                self.resume_returning(inst, "swift_continuation_throwingResume")?
            }
            ("resumeThrowingContinuationThrowing", _) => {
                let args = [self.pointer(inst, 0)?, self.pointer(inst, 1)?];
                self.call_runtime("swift_continuation_throwingResumeWithError", CallConv::SWIFT, Type::VOID, &args);
            }
            ("allocRaw", _) => {
                let args = [self.scalar(inst, 0, "Word")?, self.alignment_mask(inst, 1)?];
                return Ok(Some(vec![self.call_runtime("swift_slowAlloc", CallConv::C, Type::PTR, &args)]));
            }
            ("deallocRaw", _) => {
                let args = [self.pointer(inst, 0)?, self.scalar(inst, 1, "Word")?, self.alignment_mask(inst, 2)?];
                self.call_runtime("swift_slowDealloc", CallConv::C, Type::VOID, &args);
            }
            ("sizeof" | "strideof" | "alignof", [ty]) => {
                let layout = self.layout(ty)?;
                let bytes = match name {
                    "sizeof" => layout.size,
                    "strideof" => layout.stride(),
                    _ => layout.align,
                };
                return Ok(Some(vec![self.b.int(Type::I64, bytes as i128)]));
            }
            ("zeroInitializer", _) if inst.operands.is_empty() => {
                let layout = self.layout_of(self.result(inst)?)?;
                return Ok(Some(self.repack(&[], &[], &layout.scalars)));
            }
            _ => return Ok(None),
        }
        Ok(Some(Vec::new()))
    }

    fn alignment_mask(&mut self, inst: &InstData, index: usize) -> Result<Value> {
        let alignment = self.scalar(inst, index, "Word")?;
        Ok(self.with_constant(BinaryOp::Sub, alignment, 1))
    }

    /// An operation whose operands have one type.
    fn arithmetic(&mut self, operation: &str, ty: &str, inst: &InstData) -> Result<Option<Vec<Value>>> {
        let kind = builtin_kind(ty).unwrap_or(Kind::Pointer);
        let (is_int, is_float) = (matches!(kind, Kind::Int(_)), matches!(kind, Kind::Float | Kind::Double));
        if matches!(operation, "ptrtoint" | "inttoptr") && is_int {
            let (from, to) = if operation == "ptrtoint" { ("RawPointer", ty) } else { (ty, "RawPointer") };
            return self.conversion(operation, from, to, inst);
        }
        let left = self.scalar(inst, 0, ty)?;
        let result = self.b.type_of(left);
        let suffix = self.mangle(self.b.type_of(left));
        let intrinsic = operation.strip_prefix("int_").unwrap_or("");
        let (op, result) = if let Ok(op) = operation.trim_end_matches("_exact").parse::<BinaryOp>()
            && op.is_float() == is_float
            && kind != Kind::Pointer
        {
            (Op::Binary(op), result)
        } else if let Some(Ok(predicate)) = operation.strip_prefix("cmp_").map(str::parse)
            && !is_float
        {
            (Op::ICmp(predicate), Type::I1)
        } else if let Some(Ok(predicate)) = operation.strip_prefix("fcmp_").map(str::parse)
            && is_float
        {
            (Op::FCmp(predicate), Type::I1)
        } else if let Some(op @ ("sadd" | "uadd" | "ssub" | "usub" | "smul" | "umul")) =
            operation.trim_start_matches("int_").strip_suffix("_with_overflow")
            && is_int
        {
            let right = self.scalar(inst, 1, ty)?;
            let pair = self.b.module.types.structure(&[result, Type::I1]);
            let pair = self.b.call_symbol(&format!("llvm.{op}.with.overflow.{suffix}"), pair, &[left, right]).into();
            return Ok(Some(vec![self.b.extract_value(pair, 0), self.b.extract_value(pair, 1)]));
        } else if is_int && INTEGER_INTRINSICS.contains(&intrinsic) || is_float && FLOAT_INTRINSICS.contains(&intrinsic)
        {
            let args = match intrinsic {
                // Defined for zero, whatever the program allows.
                "ctlz" | "cttz" => vec![left, self.b.int(Type::I1, 0)],
                "copysign" | "minnum" | "maxnum" => vec![left, self.scalar(inst, 1, ty)?],
                "fma" => vec![left, self.scalar(inst, 1, ty)?, self.scalar(inst, 2, ty)?],
                _ => vec![left],
            };
            return Ok(Some(vec![self.b.call_symbol(&format!("llvm.{intrinsic}.{suffix}"), result, &args).into()]));
        } else {
            return Ok(match operation {
                "fneg" if is_float => Some(vec![self.b.op(Op::FNeg, result, &[left])]),
                "int_expect" | "assumeNonNegative" => Some(vec![left]),
                _ => None,
            });
        };
        let right = self.scalar(inst, 1, ty)?;
        Ok(Some(vec![self.b.op(op, result, &[left, right])]))
    }

    fn conversion(&mut self, operation: &str, from: &str, to: &str, inst: &InstData) -> Result<Option<Vec<Value>>> {
        let Some((source, target)) = builtin_kind(from).zip(builtin_kind(to)) else { return Ok(None) };
        let value = self.scalar(inst, 0, from)?;
        let ty = llvm_type(self.b.module, target);
        if let (Some(signs), Kind::Int(wide), Kind::Int(narrow)) =
            (operation.strip_suffix("_checked_trunc"), source, target)
            && narrow <= wide
        {
            return Ok(Some(self.checked_truncation(signs, value, ty)));
        }
        let op = operation.trim_end_matches("OrBitCast").parse().ok().filter(|&op| is_valid_cast(op, source, target));
        Ok(op.map(|op| vec![self.b.cast(op, value, ty)]))
    }

    /// The narrow value, and whether it differs from the wide one. `signs` is `s_to_u` or the like.
    fn checked_truncation(&mut self, signs: &str, value: Value, ty: Type) -> Vec<Value> {
        let narrow = self.b.cast(CastOp::Trunc, value, ty);
        let widened =
            self.b.cast(if signs == "s_to_s" { CastOp::SExt } else { CastOp::ZExt }, narrow, self.b.type_of(value));
        let mut overflows = self.b.icmp(IntPredicate::Ne, widened, value);
        if signs == "u_to_s" {
            let zero = self.b.int(ty, 0);
            let is_negative = self.b.icmp(IntPredicate::Slt, narrow, zero);
            overflows = self.binary(BinaryOp::Or, overflows, is_negative);
        }
        vec![narrow, overflows]
    }
}

fn is_valid_cast(op: CastOp, from: Kind, to: Kind) -> bool {
    use Kind::{Double, Float, Int, Pointer};
    match (op, from, to) {
        (CastOp::Trunc, Int(wide), Int(narrow)) | (CastOp::ZExt | CastOp::SExt, Int(narrow), Int(wide)) => {
            narrow <= wide
        }
        (CastOp::FpTrunc, Double, Float)
        | (CastOp::FpExt, Float, Double)
        | (CastOp::FpToUi | CastOp::FpToSi, Float | Double, Int(_))
        | (CastOp::UiToFp | CastOp::SiToFp, Int(_), Float | Double)
        | (CastOp::PtrToInt, Pointer, Int(_))
        | (CastOp::IntToPtr, Int(_), Pointer)
        | (CastOp::BitCast, Int(32), Float)
        | (CastOp::BitCast, Float, Int(32))
        | (CastOp::BitCast, Int(64), Double)
        | (CastOp::BitCast, Double, Int(64)) => true,
        _ => op == CastOp::BitCast && from == to,
    }
}
