//! Removes the paths that attributes and constants rule out. LLVM does this before it looks at a coroutine, and a
//! path that is left can keep a variable in the frame.

use super::edges::keep_only_edge;
use super::{constant_successor, cut_after, remove_unreachable_blocks};
use crate::ir::{Body, Builder, Const, Flags, GlobalId, Inst, InstData, Module, Op, Position, TailKind, Value};
use crate::prelude::*;

pub fn prune(module: &mut Module, function: GlobalId, body: &mut Body) {
    let null_is_valid = module.function_has(function, "null_pointer_is_valid");
    let personality = module.globals[function].function().and_then(|function| module.as_global(function.personality?));
    // Windows' structured exceptions come from faults, which `nounwind` says nothing about.
    let catches_faults = personality.is_some_and(|id| {
        matches!(module.symbol(id), "__C_specific_handler" | "_except_handler3" | "_except_handler4")
    });
    for block in body.blocks().collect::<Vec<_>>() {
        let terminator = body.terminator(block);
        if let Op::Invoke(call) = body[terminator].op
            && !catches_faults
            && module.call_has(&body[terminator], "nounwind")
        {
            let [normal, unwind] = [0, 1].map(|index| body[terminator].targets[index]);
            body.forget_edge(block, unwind);
            body[terminator].op = Op::Call(call);
            body[terminator].targets.clear();
            body[terminator].attachments = module.without_attachments(body[terminator].attachments, &["prof"]);
            Builder { position: Position::End(block), ..Builder::before(module, body, terminator) }.jump(normal);
        }
        let last = body.code(block).find(|&inst| never_continues(module, &body[inst], null_is_valid));
        match last {
            Some(last) => end_after(module, body, last),
            None => fold_terminator(module, body, body.terminator(block)),
        }
    }
    remove_unreachable_blocks(module, body);
}

fn never_continues(module: &Module, data: &InstData, null_is_valid: bool) -> bool {
    let is_nowhere = |address: Value| module.is_undefined(address) || (address == Const::NULL.into() && !null_is_valid);
    let is_false_assumption = || {
        data.args.get(1) == Some(&Const::FALSE.into())
            && module.callee(data).is_some_and(|callee| module.symbol(callee) == "llvm.assume")
    };
    match data.op {
        Op::Store { .. } => is_nowhere(data.args[1]) && !data.flags.contains(Flags::VOLATILE),
        Op::Call(call) | Op::Invoke(call) => {
            call.tail != TailKind::MustTail
                && (is_nowhere(data.args[0]) || module.call_has(data, "noreturn") || is_false_assumption())
        }
        _ => false,
    }
}

fn end_after(module: &mut Module, body: &mut Body, last: Inst) {
    let block = body.block_of(last);
    let next =
        body[last].targets.first().map(|&normal| body.first_code(normal)).or_else(|| body.code_after(last).next());
    if next.is_some_and(|next| body[next].op == Op::Unreachable) {
        return;
    }
    let Some(&normal) = body[last].targets.first() else {
        cut_after(module, body, last).terminate(Op::Unreachable, &[], &[]);
        return;
    };
    let dead_end = body.add_block(Some(module.names.intern("no.return")), body[last].span, body.next_block(block));
    Builder { position: Position::End(dead_end), ..Builder::before(module, body, last) }.terminate(
        Op::Unreachable,
        &[],
        &[],
    );
    body.forget_edge(block, normal);
    body[last].targets[0] = dead_end;
}

fn fold_terminator(module: &mut Module, body: &mut Body, terminator: Inst) {
    let Some(operand) = body[terminator].condition() else { return };
    let block = body.block_of(terminator);
    let data = body[terminator].clone();
    let only_case = || {
        let (default, cases) = data.targets.split_first()?;
        let is_impossible = data.op == Op::Switch && body[body.first_code(*default)].op == Op::Unreachable;
        cases.first().copied().filter(|first| is_impossible && cases.iter().all(|case| case == first))
    };
    if let Some(taken) = constant_successor(module, &data, operand).or_else(only_case) {
        keep_only_edge(body, terminator, taken);
    } else if data.op == Op::Switch && data.targets[1..].contains(&data.targets[0]) {
        let is_needed = |&(index, _): &(usize, _)| index == 0 || data.targets[index] != data.targets[0];
        let kept = data.args.iter().copied().zip(data.targets.iter().copied()).enumerate().filter(is_needed);
        let (args, targets): (Vec<_>, Vec<_>) = kept.map(|(_, case)| case).unzip();
        for _ in targets.len()..data.targets.len() {
            body.forget_edge(block, targets[0]);
        }
        body[terminator].rewrite(Op::Switch, &args, &targets);
    }
}
