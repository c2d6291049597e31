//! Rewrites what LLVM 14 to 21 wrote into LLVM 22's forms, with the same meaning.

use crate::ir::{
    AttrList, AttrSet, AttrValue, BinaryOp, Body, Builder, CastOp, Const, ConstKind, FunctionType, Global, GlobalId,
    GlobalKind, Inst, InstData, Intrinsic, Module, Op, TailKind, Type, TypeKind, Value,
};
use crate::prelude::*;

pub fn upgrade(module: &mut Module) {
    let intrinsics: Vec<GlobalId> = module.globals.ids().filter(|&id| is_intrinsic_declaration(module, id)).collect();
    let mut successors = HashMap::default();
    for id in intrinsics {
        if module.symbol(id).starts_with("llvm.dbg.") {
            module.globals.remove(id);
        } else if let Some(successor) = redeclare(module, id) {
            successors.insert(id, successor);
        }
    }
    let has_retired_constants = module.constants.ids().any(|constant| is_retired(module, constant));
    if successors.is_empty() && !has_retired_constants {
        return;
    }
    for id in module.globals.definitions().map(|(id, _)| id).collect::<Vec<_>>() {
        module.edit_body(id, |module, body| {
            upgrade_calls(module, id, body, &successors);
            if has_retired_constants {
                expand_retired_constants(module, body);
            }
        });
    }
    remove_unused_markers(module, successors.values().copied().collect());
}

fn remove_unused_markers(module: &mut Module, mut declared: HashSet<GlobalId>) {
    declared.retain(|&id| {
        module.globals[id].function().and_then(|function| function.intrinsic).is_some_and(Intrinsic::is_lifetime)
    });
    for (_, body) in module.globals.definitions() {
        for callee in body.all_insts().filter_map(|inst| module.callee(&body[inst])) {
            declared.remove(&callee);
        }
    }
    for id in declared {
        module.globals.remove(id);
    }
}

fn is_intrinsic_declaration(module: &Module, id: GlobalId) -> bool {
    module.globals[id].function().is_some_and(|function| function.intrinsic.is_some() && function.body.is_none())
}

/// Replaces a declaration whose type or name has changed since.
fn redeclare(module: &mut Module, id: GlobalId) -> Option<GlobalId> {
    let old = module.globals[id].clone();
    let FunctionType { result, params, is_variadic } = module.types.signature(old.value_type);
    let (result, params) = match (old.function()?.intrinsic?, params) {
        (Intrinsic::CoroEnd, [_, _] | [_, _, _]) => (Type::VOID, vec![params[0], params[1], Type::TOKEN]),
        (Intrinsic::CoroEndAsync, _) => (Type::VOID, params.to_vec()),
        (Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd, &[Type::I64, pointer]) => (result, vec![pointer]),
        _ => (result, params.to_vec()),
    };
    let symbol = mangled_name(module, module.symbol(id), result, &params);
    let value_type = module.types.intern(TypeKind::Function { result, params: params.into(), is_variadic });
    if value_type == old.value_type && symbol == module.symbol(id) {
        return None;
    }
    module.globals.remove(id);
    module.find_global(&symbol).or_else(|| {
        let mut new = Global { name: module.names.intern(&symbol), value_type, ..old };
        if let (GlobalKind::Function(function), true) = (&mut new.kind, value_type != old.value_type) {
            function.attrs = module.attrs.with_function(AttrList::EMPTY, module.attrs[function.attrs].function);
        }
        Some(module.add_global(new, None))
    })
}

/// The intrinsics whose type suffixes have changed, with the types that they spell: 0 is the result, 1 the first
/// parameter.
const OVERLOADS: [(&str, &[usize]); 23] = [
    ("llvm.lifetime.start", &[1]),
    ("llvm.lifetime.end", &[1]),
    ("llvm.memcpy.inline", &[1, 2, 3]),
    ("llvm.memset.inline", &[1, 3]),
    ("llvm.memcpy", &[1, 2, 3]),
    ("llvm.memmove", &[1, 2, 3]),
    ("llvm.memset", &[1, 3]),
    ("llvm.stacksave", &[0]),
    ("llvm.stackrestore", &[1]),
    ("llvm.va_start", &[1]),
    ("llvm.va_end", &[1]),
    ("llvm.va_copy", &[1]),
    ("llvm.objectsize", &[0, 1]),
    ("llvm.prefetch", &[1]),
    ("llvm.frameaddress", &[0]),
    ("llvm.invariant.start", &[2]),
    ("llvm.invariant.end", &[3]),
    ("llvm.coro.size", &[0]),
    ("llvm.coro.align", &[0]),
    ("llvm.coro.alloca.alloc.frame", &[1]),
    ("llvm.coro.alloca.alloc", &[1]),
    ("llvm.coro.suspend.async", &[0]),
    ("llvm.coro.suspend.retcon", &[0]),
];

fn mangled_name(module: &Module, symbol: &str, result: Type, params: &[Type]) -> String {
    let has_stem = |stem: &str| symbol.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    let overload = OVERLOADS.iter().find(|(stem, _)| has_stem(stem) && !symbol.contains(".element."));
    let mangled = overload.and_then(|(stem, positions)| {
        positions.iter().try_fold(stem.to_string(), |name, &position| {
            let ty = if position == 0 { result } else { *params.get(position - 1)? };
            Some(format!("{name}.{}", module.type_suffix(ty)))
        })
    });
    mangled.unwrap_or_else(|| symbol.to_owned())
}

fn upgrade_calls(module: &mut Module, function: GlobalId, body: &mut Body, successors: &HashMap<GlobalId, GlobalId>) {
    let calls = body.all_insts().filter_map(|inst| Some((inst, module.callee(&body[inst])?)));
    let calls: Vec<_> = calls.filter_map(|(inst, old)| Some((inst, old, *successors.get(&old)?))).collect();
    let mut old_results = Vec::new();
    for (inst, old, new) in calls {
        let old_type = module.globals[old].value_type;
        let new_type = module.globals[new].value_type;
        body[inst].args[0] = module.address_of(new).into();
        // A call that did not match its declaration is left for the verifier to refuse.
        if old_type == new_type || body[inst].call().is_none_or(|call| call.signature != old_type) {
            continue;
        }
        let mut args = body[inst].call_args().to_vec();
        match (module.intrinsic(&body[inst]), args.len()) {
            (Some(Intrinsic::CoroEnd), 2) => args.push(Const::NONE.into()),
            (Some(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd), 2) => match whole_alloca(module, body, args[1]) {
                Some(alloca) => args = vec![alloca.into()],
                None => {
                    module.had_stray_lifetimes.insert(function);
                    body.remove(inst);
                    continue;
                }
            },
            _ => {}
        }
        let data = &mut body[inst];
        let Some(&old_call) = data.call() else { continue };
        data.args.drain(1..=old_call.arg_count as usize);
        data.args.insert_from_slice(1, &args);
        if let Some(call) = data.call_mut() {
            (call.signature, call.arg_count) = (new_type, args.len() as u32);
            (call.attrs, call.tail) = (AttrList::EMPTY, TailKind::Unmarked);
        }
        if core::mem::replace(&mut data.ty, Type::VOID) == Type::I1 {
            old_results.push(inst);
        }
    }
    replace_end_results(module, body, &old_results);
}

/// Lifetime markers now name an alloca itself, and are dropped from anything else.
fn whole_alloca(module: &Module, body: &Body, mut pointer: Value) -> Option<Inst> {
    for _ in 0..body.inst_capacity() {
        let inst = pointer.as_inst()?;
        match body[inst].op {
            Op::Alloca { .. } => return Some(inst),
            Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) => {}
            Op::Gep { .. } if body[inst].args[1..].iter().all(|&index| module.as_uint(index) == Some(0)) => {}
            _ => return None,
        }
        pointer = body[inst].args[0];
    }
    None
}

/// `coro.end` used to return whether it ran outside the ramp.
fn replace_end_results(module: &mut Module, body: &mut Body, ends: &[Inst]) {
    if ends.is_empty() {
        return;
    }
    let uses = crate::analysis::Uses::new(body);
    for &end in ends {
        let name = body[end].name.take();
        if uses.of(end).is_empty() {
            uses.replace(body, end, module.poison(Type::I1).into());
            continue;
        }
        let after = body.after(end);
        let mut builder = Builder { position: after, ..Builder::before(module, body, end) };
        let in_ramp = builder.call_symbol("llvm.coro.is_in_ramp", Type::I1, &[]);
        let in_ramp = builder.named(in_ramp, "in.ramp");
        let outside = builder.insert(InstData {
            name,
            ..InstData::new(Op::Binary(BinaryOp::Xor), Type::I1, &[in_ramp, Const::TRUE.into()])
        });
        uses.replace(body, end, outside.into());
    }
}

fn is_retired(module: &Module, constant: Const) -> bool {
    matches!(module.constants[constant], ConstKind::Expr { op, .. } if !op.is_constant_expression())
}

fn holds_retired(module: &Module, constant: Const) -> bool {
    let is_expression = matches!(module.constants[constant], ConstKind::Expr { .. });
    is_retired(module, constant)
        || is_expression && module.constants.parts(constant).iter().any(|&part| holds_retired(module, part))
}

/// Most operators are no longer allowed in constants, so they become instructions.
fn expand_retired_constants(module: &mut Module, body: &mut Body) {
    let mut work: Vec<Inst> =
        body.all_insts().filter(|&inst| !body[inst].is_debug() && !body[inst].op.is_pad()).collect();
    while let Some(user) = work.pop() {
        for operand in 0..body[user].args.len() {
            let Some(constant) = body[user].args[operand].as_const().filter(|&c| holds_retired(module, c)) else {
                continue;
            };
            let ConstKind::Expr { op, flags, args, .. } = &module.constants[constant] else { continue };
            let args = args.iter().map(|&arg| arg.into()).collect();
            let data = InstData { flags: *flags, args, ..InstData::new(*op, module.constants.ty(constant), &[]) };
            let before = if body[user].is_phi() { body.terminator(body[user].targets[operand]) } else { user };
            let expanded = Builder::before(module, body, before).insert(data);
            body[user].args[operand] = expanded.into();
            work.push(expanded);
        }
    }
}

/// Turns `readonly`, `argmemonly` and their kin on a function into one `memory` attribute.
pub fn merge_memory_attributes(module: &mut Module, set: AttrSet) -> AttrSet {
    const OLD: [&str; 6] =
        ["readnone", "readonly", "writeonly", "argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly"];
    let text = match OLD.map(|key| module.has_attr(set, key)) {
        [false, false, false, false, false, false] => return set,
        [true, ..] | [_, true, true, ..] | [_, _, _, true, true, _] => "none".to_owned(),
        [_, read, write, arguments, hidden, both] => {
            let access = if read {
                "read"
            } else if write {
                "write"
            } else {
                "readwrite"
            };
            match (arguments, hidden, both) {
                (true, ..) => format!("argmem: {access}"),
                (_, true, _) => format!("inaccessiblemem: {access}"),
                (.., true) => format!("argmem: {access}, inaccessiblemem: {access}"),
                _ => access.to_owned(),
            }
        }
    };
    let set = module.without_attrs(set, &OLD);
    let text = module.names.intern(&text);
    module.with_attr(set, "memory", AttrValue::Text(text))
}
