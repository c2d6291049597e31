//! Just enough constant folding to see which way a branch goes.

use crate::ir::{
    BinaryOp, Block, Body, CastOp, Const, ConstKind, Inst, InstData, IntPredicate, Intrinsic, Module, Op, Type, Value,
};

/// How far back the making of an aggregate is followed.
const MAX_MEMBERS: usize = 64;

/// The only successor that a branch or switch can take, when its operand is `condition`.
pub fn constant_successor(module: &Module, terminator: &InstData, condition: Value) -> Option<Block> {
    if !matches!(terminator.op, Op::Br | Op::Switch) || terminator.args.is_empty() {
        return None;
    }
    let targets = &terminator.targets;
    if targets.iter().all(|&target| target == targets[0]) {
        return Some(targets[0]);
    }
    let ConstKind::Int(bits) = module.constants[condition.as_const()?] else { return None };
    if terminator.op == Op::Br {
        return Some(targets[usize::from(bits == 0)]);
    }
    Some(targets[terminator.args[1..].iter().position(|&case| case == condition).map_or(0, |case| case + 1)])
}

/// A simpler value that an instruction always equals.
#[inline]
pub fn fold(module: &mut Module, body: &Body, inst: Inst) -> Option<Value> {
    // Most instructions are these, and are spared the call.
    let is_opaque = matches!(body[inst].op, Op::Call(_) | Op::Load { .. } | Op::Store { .. } | Op::Gep { .. } | Op::Br);
    if is_opaque { None } else { fold_operation(module, body, inst) }
}

#[inline(never)]
fn fold_operation(module: &mut Module, body: &Body, inst: Inst) -> Option<Value> {
    let data = &body[inst];
    match (data.op, &data.args[..]) {
        (Op::Phi, inputs) => {
            let mut others = inputs.iter().copied().filter(|&input| input != inst.into());
            others.next().filter(|&first| others.all(|other| other == first))
        }
        (Op::Select, &[condition, yes, no]) => Some(if module.as_uint(condition)? == 0 { no } else { yes }),
        (Op::Cast(CastOp::BitCast), &[value]) => (body.type_of(module, value) == data.ty).then_some(value),
        (Op::Cast(CastOp::IntToPtr), &[Value::Inst(integer)]) if body[integer].op == Op::Cast(CastOp::PtrToInt) => {
            let pointer = body[integer].args[0];
            let loses_nothing = module.types.bits(body[integer].ty) == module.types.bits(data.ty);
            (loses_nothing && body.type_of(module, pointer) == data.ty).then_some(pointer)
        }
        (Op::ExtractValue, &[aggregate, index]) => {
            let inner = |&insertion: &Inst| {
                body[insertion].args[0].as_inst().filter(|&inner| body[inner].op == Op::InsertValue)
            };
            let outermost = aggregate.as_inst().filter(|&outer| body[outer].op == Op::InsertValue);
            let mut insertions =
                core::iter::successors(outermost, inner).take(MAX_MEMBERS).map(|insertion| &body[insertion].args);
            insertions.find(|args| args[2] == index).filter(|args| args.len() == 3).map(|args| args[1])
        }
        (Op::Cast(CastOp::SExt), &[value]) => Some(module.int(data.ty, module.as_int(value)?.into()).into()),
        (Op::Binary(BinaryOp::Xor), &[left, right]) => {
            let bits = module.as_uint(left)? ^ module.as_uint(right)?;
            Some(module.int(data.ty, bits.into()).into())
        }
        (Op::ICmp(predicate), &[left, right]) => {
            Some(if compare_values(module, body, predicate, left, right)? { Const::TRUE } else { Const::FALSE }.into())
        }
        _ => None,
    }
}

fn compare_values(module: &Module, body: &Body, predicate: IntPredicate, left: Value, right: Value) -> Option<bool> {
    if right != Const::NULL.into() {
        return compare(module, predicate, body.type_of(module, left), module.as_uint(left)?, module.as_uint(right)?);
    }
    let is_frame = module.defined_by(body, left, Intrinsic::CoroBegin).is_some();
    let is_decided = (left == right || is_frame) && matches!(predicate, IntPredicate::Eq | IntPredicate::Ne);
    is_decided.then_some((left == right) == (predicate == IntPredicate::Eq))
}

fn compare(module: &Module, predicate: IntPredicate, ty: Type, left: u64, right: u64) -> Option<bool> {
    let unused = 64u32.checked_sub(module.types.int_bits(ty)?)?;
    let signed = |bits: u64| (bits << unused) as i64;
    Some(predicate.holds(if predicate.is_signed() { signed(left).cmp(&signed(right)) } else { left.cmp(&right) }))
}

/// The way that a terminator goes when `value` has these bits, if it branches on it directly, widened or compared.
pub fn successor_given(module: &Module, body: &Body, terminator: &InstData, value: Value, bits: u64) -> Option<Block> {
    let ty = body.type_of(module, value);
    let condition = *terminator.args.first()?;
    let through = condition.as_inst().map(|inst| &body[inst]).filter(|data| data.args.first() == Some(&value));
    let bits = match through.map(|data| data.op) {
        _ if condition == value => bits,
        Some(Op::Cast(CastOp::ZExt)) => bits,
        Some(Op::Cast(CastOp::SExt)) => {
            let [from, to] = [ty, through?.ty].map(|ty| 64u32.saturating_sub(module.types.int_bits(ty).unwrap_or(64)));
            (((bits << from) as i64 >> from) as u64) << to >> to
        }
        Some(Op::ICmp(predicate)) => compare(module, predicate, ty, bits, module.as_uint(through?.args[1])?)?.into(),
        _ => return None,
    };
    match terminator.op {
        Op::Br => Some(terminator.targets[usize::from(bits == 0)]),
        Op::Switch => Some(
            terminator.targets[terminator.args[1..]
                .iter()
                .position(|&case| module.as_uint(case) == Some(bits))
                .map_or(0, |case| case + 1)],
        ),
        _ => None,
    }
}
