//! The types of each instruction's operands.

use super::{Check, Verifier, require};
use crate::ir::{
    Atomic, CastOp, ConstKind, Flags, GlobalId, InstData, Module, Op, Ordering, RmwOp, Type, TypeKind, Types, Value,
};
use crate::prelude::*;

impl Verifier<'_> {
    pub(super) fn operands(&mut self, function: GlobalId, data: &InstData, types: &[Type]) -> Check {
        let module = self.module;
        let is_direct_call = |callee: Value| {
            callee.as_const().is_some_and(|callee| {
                matches!(module.constants[callee], ConstKind::Global(_) | ConstKind::InlineAsm(_))
            })
        };
        let skipped = usize::from(data.call().is_some() && is_direct_call(data.args[0]));
        data.args[skipped..]
            .iter()
            .filter_map(|arg| arg.as_const())
            .try_for_each(|constant| self.constant(constant))?;
        match data.op {
            Op::Ret => {
                let wanted = module.types.signature(module.globals[function].value_type).result;
                if types.first().copied().unwrap_or(Type::VOID) != wanted {
                    return Err(format!("this function returns {}", module.describe_type(wanted)));
                }
            }
            Op::Alloca { allocated: ty, .. } | Op::Gep { source: ty } => self.sized(ty)?,
            Op::Load { .. } => self.sized(data.ty)?,
            Op::Store { .. } => self.sized(types[0])?,
            _ => {}
        }
        check_operation(module, data, types)
    }
}

/// Serves instructions and constant expressions alike.
pub fn check_operation(module: &Module, data: &InstData, operands: &[Type]) -> Check {
    let types = &module.types;
    let is_int = |ty: Type| types.int_bits(types.scalar(ty)).is_some();
    let is_float = |ty: Type| types.is_float(types.scalar(ty));
    let is_address = |ty: Type| require(types.is_pointer(ty), "the address must be a pointer");
    let is_lane_index = |vector: Type, index: Type| {
        require(
            types.lanes(vector).is_some() && types.int_bits(index).is_some(),
            "this takes a vector and an integer index",
        )
    };
    let is_float_data = || {
        is_float(types.element(data.ty).unwrap_or(data.ty))
            || types.is_aggregate(data.ty)
            || matches!(data.op, Op::FCmp(_))
    };
    require(!data.flags.intersects(Flags::FAST_MATH) || is_float_data(), "fast-math flags need floating-point values")?;
    match (data.op, operands) {
        (Op::Br, &[condition]) => require(condition == Type::I1, "a branch's condition must be `i1`"),
        (Op::Switch, &[ty, ref cases @ ..]) => {
            let are_integers = data.args[1..].iter().all(|case| {
                case.as_const()
                    .is_some_and(|case| matches!(module.constants[case], ConstKind::Int(_) | ConstKind::WideInt(_)))
            });
            require(
                types.int_bits(ty).is_some() && are_integers && cases.iter().all(|&case| case == ty),
                "a switch compares an integer with constants of its type",
            )?;
            require(
                data.args[1..].iter().collect::<HashSet<_>>().len() == cases.len(),
                "this switch has the same case twice",
            )
        }
        (Op::IndirectBr | Op::VaArg, &[address]) => is_address(address),
        (Op::LandingPad { cleanup }, clauses) => {
            require(
                clauses.iter().all(|&ty| types.is_pointer(ty) || types.element(ty).is_some()),
                "a catch clause names a pointer",
            )?;
            require(cleanup || !clauses.is_empty(), "a landing pad needs `cleanup` or a clause")
        }
        (Op::Binary(op), &[left, right]) => {
            require(left == right && left == data.ty, "both operands must have the result's type")?;
            if op.is_float() {
                require(is_float(left), "this takes floating-point operands")
            } else {
                require(is_int(left), "this takes integer operands")
            }
        }
        (Op::Binary(_), _) => require(false, "this takes two operands"),
        (Op::FNeg | Op::FCmp(_), &[ty, ..]) => require(is_float(ty), "this takes floating-point operands"),
        (Op::ICmp(_), &[ty, _]) => {
            require(is_int(ty) || types.is_pointer(types.scalar(ty)), "`icmp` compares integers or pointers")
        }
        (Op::Cast(op), &[from]) if !is_valid_cast(types, op, from, data.ty) => Err(format!(
            "`{}` cannot turn {} into {}",
            data.op.mnemonic(),
            module.describe_type(from),
            module.describe_type(data.ty)
        )),
        (Op::Select, &[condition, yes, no]) => {
            require(
                types.scalar(condition) == Type::I1
                    && (condition == Type::I1 || types.lanes(condition) == types.lanes(yes)),
                "the condition must be `i1`",
            )?;
            require(yes == no && yes != Type::TOKEN, "both choices must have one type, which is not `token`")
        }
        (Op::Phi | Op::Freeze, _) => {
            require(!matches!(data.ty, Type::TOKEN | Type::METADATA), "a token or metadata cannot be used here")
        }
        (Op::Alloca { .. }, &[count]) => {
            require(types.int_bits(count).is_some(), "the number of elements must be an integer")
        }
        (Op::Load { atomic, .. }, &[address]) => {
            is_address(address).and_then(|()| check_atomic(types, atomic, data.ty, Ordering::Release))
        }
        (Op::Store { atomic, .. }, &[value, address]) => {
            is_address(address).and_then(|()| check_atomic(types, atomic, value, Ordering::Acquire))
        }
        (Op::Fence(Atomic { ordering, .. }), _) => {
            require(!matches!(ordering, Ordering::Unordered | Ordering::Monotonic), "a fence must acquire or release")
        }
        (Op::CmpXchg { success, failure, .. }, &[address, expected, new]) => {
            is_address(address)?;
            require(expected == new && !is_float(new), "both values must have one integer or pointer type")?;
            require(
                success.ordering != Ordering::Unordered && failure != Ordering::Unordered,
                "this cannot be `unordered`",
            )?;
            check_atomic(types, Some(Atomic { ordering: failure, scope: None }), new, Ordering::Release)
        }
        (Op::AtomicRmw { op, atomic, .. }, &[address, value]) => {
            let wants_float = <&str>::from(op).starts_with('f');
            require(
                op == RmwOp::Xchg || if wants_float { is_float(value) } else { is_int(value) },
                "this operation does not take this type",
            )?;
            require(atomic.ordering != Ordering::Unordered, "this cannot be `unordered`")?;
            is_address(address).and_then(|()| check_atomic_type(types, value))
        }
        (Op::Gep { source }, _) => check_gep(module, data, source, operands),
        (Op::InsertValue, &[whole, value, ..]) => {
            let member = data.args[2..].iter().try_fold(whole, |ty, &index| types.member(ty, module.as_uint(index)?));
            require(member == Some(value), "the value does not have the member's type")
        }
        (Op::ExtractElement, &[vector, index]) => is_lane_index(vector, index),
        (Op::InsertElement, &[vector, value, index]) => is_lane_index(vector, index)
            .and(require(types.scalar(vector) == value, "the value does not have the element's type")),
        (Op::ShuffleVector, &[first, second, mask]) => {
            let is_mask =
                types.lanes(mask).is_some() && types.scalar(mask) == Type::I32 && data.args[2].as_const().is_some();
            require(
                first == second && types.lanes(first).is_some() && is_mask,
                "this takes two vectors of one type and a constant mask of `i32`",
            )?;
            let lanes = 2 * u64::from(types.lanes(first).unwrap_or(0));
            let chosen = data.args[2].as_const().map_or(&[][..], |mask| module.constants.parts(mask));
            require(
                chosen.iter().all(|&lane| module.as_uint(lane).is_none_or(|lane| lane < lanes)),
                "the mask names a lane that neither vector has",
            )
        }
        _ => Ok(()),
    }
}

fn check_atomic(types: &Types, atomic: Option<Atomic>, ty: Type, forbidden: Ordering) -> Check {
    let Some(Atomic { ordering, .. }) = atomic else { return Ok(()) };
    require(ordering != forbidden && ordering != Ordering::AcqRel, "this access cannot have that ordering")?;
    check_atomic_type(types, ty)
}

fn check_atomic_type(types: &Types, ty: Type) -> Check {
    require(
        types.bits(ty).is_some_and(|bits| bits >= 8 && bits.is_power_of_two()),
        "an atomic access moves a number or pointer whose size is a power of two",
    )
}

fn is_valid_cast(types: &Types, op: CastOp, from: Type, to: Type) -> bool {
    use TypeKind::{Float, Int, Ptr};
    let same_shape = types.lanes(from) == types.lanes(to);
    match (op, &types[types.scalar(from)], &types[types.scalar(to)]) {
        (CastOp::BitCast, Ptr(from), Ptr(to)) => from == to && same_shape,
        (CastOp::BitCast, Int(_) | Float(_), Int(_) | Float(_)) => types.bits(from) == types.bits(to),
        (CastOp::BitCast, TypeKind::Target(_), _) | (CastOp::BitCast, _, TypeKind::Target(_)) => true,
        _ if !same_shape => false,
        (CastOp::Trunc, Int(from), Int(to)) => from > to,
        (CastOp::ZExt | CastOp::SExt, Int(from), Int(to)) => from < to,
        (CastOp::FpTrunc, Float(from), Float(to)) => from.bits() > to.bits(),
        (CastOp::FpExt, Float(from), Float(to)) => from.bits() < to.bits(),
        (CastOp::AddrSpaceCast, Ptr(from), Ptr(to)) => from != to,
        (CastOp::FpToUi | CastOp::FpToSi, Float(_), Int(_))
        | (CastOp::UiToFp | CastOp::SiToFp, Int(_), Float(_))
        | (CastOp::PtrToInt | CastOp::PtrToAddr, Ptr(_), Int(_))
        | (CastOp::IntToPtr, Int(_), Ptr(_)) => true,
        _ => false,
    }
}

fn check_gep(module: &Module, data: &InstData, source: Type, operands: &[Type]) -> Check {
    let types = &module.types;
    let has_base = operands
        .first()
        .is_some_and(|&base| types.is_pointer(types.scalar(base)) && types.scalar(base) == types.scalar(data.ty));
    require(has_base, "the base must be a pointer")?;
    require(
        operands[1..].iter().all(|&index| types.int_bits(types.scalar(index)).is_some()),
        "an index must be an integer",
    )?;
    require(
        operands.iter().all(|&ty| types.lanes(ty).is_none() || types.lanes(ty) == types.lanes(data.ty)),
        "the vectors differ in length",
    )?;
    let mut ty = source;
    for (&index, &index_type) in data.args.iter().zip(operands).skip(2) {
        let field = || {
            if types.scalar(index_type) != Type::I32 {
                return None;
            }
            types.member(ty, module.field_number(index)?)
        };
        ty = types
            .element(ty)
            .or_else(field)
            .ok_or_else(|| format!("this index names no part of {}", module.describe_type(ty)))?;
    }
    Ok(())
}
