//! Replaces one call with a copy of its callee.

use super::inline_unwind::route_exceptions;
use super::{Copier, Relocator};
use crate::ir::{
    Align, Block, Body, Builder, GlobalId, Inst, InstData, Intrinsic, Md, Module, Op, Position, TailKind, Type, Value,
};
use crate::prelude::*;

/// `None` if `inline_call` can take this call. The caller's own body may be out of the module.
pub fn why_not_inlinable(module: &Module, caller: GlobalId, body: &Body, call: Inst) -> Option<&'static str> {
    let data = &body[call];
    let Some(callee) = module.callee(data).filter(|&callee| callee != caller) else {
        return Some("the call is indirect or recursive");
    };
    let global = &module.globals[callee];
    let personality = |id: GlobalId| module.globals[id].function()?.personality;
    let Some(code) = global.body() else { return Some("its body is not in this module") };
    let uses_funclets = |op: Op| op.is_pad() && !matches!(op, Op::LandingPad { .. });
    let unwinds_to_funclet =
        matches!(data.op, Op::Invoke(_)) && uses_funclets(body[body.first_code(data.targets[1])].op);
    let is_immovable = |inst: &InstData| {
        uses_funclets(inst.op)
            || matches!(inst.op, Op::IndirectBr | Op::CallBr(_))
            || module.callee(inst) == Some(callee)
    };
    if data.call().is_none_or(|call| call.signature != global.value_type) {
        Some("it is called with another type")
    } else if module.types.signature(global.value_type).is_variadic {
        Some("it takes variable arguments")
    } else if module.function_has(callee, "presplitcoroutine") {
        Some("it is a coroutine that is not yet split")
    } else if data.call().is_some_and(|call| call.bundles.is_some()) || unwinds_to_funclet {
        Some("the call has operand bundles or unwinds to a funclet")
    } else if matches!(data.op, Op::CallBr(_)) {
        Some("the call is a `callbr`")
    } else if personality(caller).zip(personality(callee)).is_some_and(|(a, b)| a != b) {
        Some("it has another personality")
    } else if code.all_insts().any(|inst| is_immovable(&code[inst])) {
        Some("it is recursive, or has funclets or computed jumps")
    } else {
        None
    }
}

/// Inlines a call that `why_not_inlinable` accepts. If the call has a result, it becomes a phi of the returned values.
pub fn inline_call(module: &mut Module, caller: GlobalId, body: &mut Body, call: Inst) {
    let site = body[call].clone();
    let callee = module.callee(&site).expect("the call is direct");
    let code = module.globals[callee].body().expect("the callee is defined").clone();
    inherit_personality(module, caller, callee);
    let head = body.block_of(call);
    let tail = body.split_block(call, Some(module.names.derive(Some(module.globals[callee].name), ".exit")));
    let jump = body.terminator(head);

    let mut copier = Copier::new(&code);
    for index in 0..site.call_args().len() {
        let argument = pass_argument(&mut Builder::before(module, body, jump), &site, index);
        copier.values.insert(Value::Param(index as u32), argument);
    }
    let entry = copier.block(body, code.entry());
    let ranks: HashMap<Block, u32> = code.blocks().zip(0..).collect();
    copier.copy(module, body, Some(tail), |block| ranks[&block]);
    copier.map_operands(module, body, |module, _, value| module.poison(code.type_of(module, value)).into());
    body[jump].targets[0] = entry;

    let copies = adopt(module, body, &site, module.subprogram(callee), &copier.copies);
    let returns: Vec<Inst> = copies.iter().copied().filter(|&inst| body[inst].op == Op::Ret).collect();
    if site.call().is_some_and(|call| call.tail == TailKind::MustTail) {
        // The callee's returns are the caller's, so its own tail calls stay guaranteed.
        hoist_allocas(module, body, entry);
        body[call].rewrite(Op::Freeze, &[module.poison(site.ty).into()], &[]);
    } else {
        scope_stack(module, caller, body, entry, &copies, &returns);
        if let Op::Invoke(_) = site.op {
            route_exceptions(module, body, call, &copies);
            Builder { position: Position::End(tail), ..Builder::before(module, body, call) }.jump(site.targets[0]);
        }
        let results: Vec<Value> = returns.iter().flat_map(|&ret| body[ret].args.first().copied()).collect();
        let exits: Vec<Block> = returns.iter().map(|&ret| body.block_of(ret)).collect();
        returns.iter().for_each(|&ret| body[ret].rewrite(Op::Br, &[], &[tail]));
        body[call].rewrite(Op::Phi, &results, &exits);
    }
    if site.ty == Type::VOID {
        body.remove(call);
    }
}

/// `tail` promises that a call does not touch the caller's stack, which no longer holds once a frame moves there.
pub fn forbid_tail_calls(body: &mut Body) {
    for inst in body.all_insts().collect::<Vec<_>>() {
        if let Some(call) = body[inst].call_mut().filter(|call| call.tail == TailKind::Tail) {
            call.tail = TailKind::Unmarked;
        }
    }
}

fn inherit_personality(module: &mut Module, caller: GlobalId, callee: GlobalId) {
    let personality = module.globals[callee].function().and_then(|function| function.personality);
    if let Some(function) = module.globals[caller].function_mut() {
        function.personality = function.personality.or(personality);
    }
}

/// A `byval` argument is a copy that the callee may change.
fn pass_argument(builder: &mut Builder<'_>, site: &InstData, index: usize) -> Value {
    let argument = site.call_args()[index];
    let sets = builder.module.argument_attrs(site, index);
    let Some(ty) = sets.iter().find_map(|&set| builder.module.type_attr(set, "byval")) else { return argument };
    let stated = sets.iter().filter_map(|&set| builder.module.int_attr(set, "align")).max().unwrap_or(1);
    let at_call = builder.position;
    let at_entry = builder.body.start_of(builder.body.entry());
    builder.position = at_entry;
    let copy = builder.alloca(ty, Align::of(stated.max(builder.module.types.preferred_align(ty))));
    builder.position = at_call;
    builder.copy_bytes(copy, argument, builder.module.types.size(ty));
    builder.named(copy, "byval.copy")
}

/// Fits copied instructions to their new function, and gives those that stay.
fn adopt(
    module: &mut Module,
    body: &mut Body,
    site: &InstData,
    subprogram: Option<Md>,
    copies: &[(Inst, Inst)],
) -> Vec<Inst> {
    let mut relocator = if subprogram.is_some() {
        site.location.map(|location| Relocator::for_inlining(module, location))
    } else {
        None
    };
    let site_tail = site.call().map_or(TailKind::Unmarked, |call| call.tail);
    let mut kept = Vec::new();
    for &(inst, _) in copies {
        let data = &mut body[inst];
        match &mut relocator {
            Some(relocator) => relocator.instruction(module, data),
            None if data.is_debug() => {
                body.remove(inst);
                continue;
            }
            None => {
                data.location = site.location;
                data.attachments = module.without_attachments(data.attachments, &["llvm.loop", "DIAssignID"]);
            }
        }
        // Alias scopes speak of one activation of the callee, and two copies would share them.
        data.attachments = module.without_attachments(data.attachments, &["alias.scope", "noalias"]);
        data.name = data.name.map(|name| module.names.derive(Some(name), ".i"));
        if let Some(call) =
            data.call_mut().filter(|call| site_tail != TailKind::MustTail && call.tail != TailKind::NoTail)
        {
            call.tail = TailKind::Unmarked;
        }
        if data.op.is_terminator() {
            let block = body.block_of(inst);
            body[block].name = Some(module.names.derive(body[block].name, ".i"));
        }
        kept.push(inst);
    }
    kept
}

fn hoist_allocas(module: &Module, body: &mut Body, from: Block) -> Vec<Inst> {
    let allocas: Vec<Inst> = body.insts(from).filter(|&inst| module.fixed_alloca(&body[inst]).is_some()).collect();
    let top = body.start_of(body.entry());
    for &alloca in &allocas {
        body.place(alloca, top);
    }
    allocas
}

/// Ends the life of the callee's stack where it returns. As in LLVM, unoptimised code gets lifetime markers
/// only in a coroutine, where they keep the callee's locals out of the frame.
fn scope_stack(
    module: &mut Module,
    caller: GlobalId,
    body: &mut Body,
    entry: Block,
    copies: &[Inst],
    returns: &[Inst],
) {
    let mut unmarked = hoist_allocas(module, body, entry);
    let is_dynamic = |inst: &Inst| matches!(body[*inst].op, Op::Alloca { .. }) && body.block_of(*inst) != body.entry();
    let has_dynamic_allocas = copies.iter().any(is_dynamic);
    let starts = copies.iter().filter(|&&inst| module.intrinsic(&body[inst]) == Some(Intrinsic::LifetimeStart));
    let marked: HashSet<Value> = starts.map(|&start| body[start].args[1]).collect();
    let wants_markers = !module.function_has(caller, "optnone") || module.function_has(caller, "presplitcoroutine");
    unmarked.retain(|&alloca| {
        wants_markers
            && body[alloca].ty == Type::PTR
            && body[alloca].flags.is_empty()
            && !marked.contains(&Value::Inst(alloca))
    });

    let mut builder = Builder::before(module, body, body.first_code(entry));
    let saved = has_dynamic_allocas.then(|| builder.call_symbol("llvm.stacksave.p0", Type::PTR, &[]));
    for &alloca in &unmarked {
        builder.call_symbol("llvm.lifetime.start.p0", Type::VOID, &[alloca.into()]);
    }
    for &ret in returns {
        let mut builder = Builder::before(module, body, ret);
        for &alloca in &unmarked {
            builder.call_symbol("llvm.lifetime.end.p0", Type::VOID, &[alloca.into()]);
        }
        if let Some(saved) = saved {
            builder.call_symbol("llvm.stackrestore.p0", Type::VOID, &[saved.into()]);
        }
    }
}
