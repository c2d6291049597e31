//! Just enough constant folding to see which way a branch goes.

use crate::ir::{
    BinaryOp, Block, Body, CastOp, Const, ConstKind, Inst, InstData, IntPredicate, Intrinsic, Module, Op, Value,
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
pub fn fold(module: &mut Module, body: &Body, inst: Inst) -> Option<Value> {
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
        (Op::ICmp(predicate @ (IntPredicate::Eq | IntPredicate::Ne)), &[left, right]) => {
            let holds = are_equal(module, body, left, right)? == (predicate == IntPredicate::Eq);
            Some(if holds { Const::TRUE } else { Const::FALSE }.into())
        }
        _ => None,
    }
}

fn are_equal(module: &Module, body: &Body, left: Value, right: Value) -> Option<bool> {
    if right != Const::NULL.into() {
        return Some(module.as_uint(left)? == module.as_uint(right)?);
    }
    if left == right { Some(true) } else { module.defined_by(body, left, Intrinsic::CoroBegin).map(|_| false) }
}
