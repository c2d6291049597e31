//! `llvm.coro.alloca.*`: on the stack if it is freed before any suspend, or else from the coroutine's allocator.

use crate::analysis::{Uses, reach};
use crate::coro::shape::{Lowering, Shape};
use crate::ir::operand::coro_alloca;
use crate::ir::{Align, Body, Builder, Inst, Intrinsic, Module, Op, Type, Value};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

const DEFAULT_ALIGNMENT: u64 = 16;

pub fn lower(module: &mut Module, body: &mut Body, shape: &mut Shape) -> Result<()> {
    let allocations: Vec<Inst> = module.calls_of(body, Intrinsic::CoroAllocaAlloc).collect();
    if allocations.is_empty() {
        return Ok(());
    }
    let uses = Uses::new(body);
    let mut addresses: HashMap<Value, Value> = HashMap::default();
    for allocation in allocations {
        let (frees, gets): (Vec<Inst>, Vec<Inst>) =
            uses.users(allocation).partition(|&user| module.intrinsic(&body[user]) == Some(Intrinsic::CoroAllocaFree));
        if let Some(&other) = gets.iter().find(|&&user| module.intrinsic(&body[user]) != Some(Intrinsic::CoroAllocaGet))
        {
            return Err(Diagnostic::error(
                body[other].span,
                "only `llvm.coro.alloca.get` and `.free` may use this token",
            ));
        }
        let address = if outlives_a_suspend(module, body, allocation, &frees) {
            on_heap(module, body, shape, allocation, &frees)?
        } else {
            on_stack(module, body, shape, allocation, &frees)
        };
        addresses.extend(gets.iter().map(|&get| (Value::from(get), address)));
        gets.into_iter().chain(frees).chain([allocation]).for_each(|inst| body.remove(inst));
    }
    body.replace_values(&addresses);
    Ok(())
}

fn outlives_a_suspend(module: &Module, body: &Body, allocation: Inst, frees: &[Inst]) -> bool {
    let is_suspend = |inst: Inst| module.intrinsic(&body[inst]).is_some_and(Intrinsic::is_suspend);
    let stop_from = |first| {
        [first].into_iter().chain(body.code_after(first)).find(|&inst| frees.contains(&inst) || is_suspend(inst))
    };
    let starts = reach(body.next(allocation), |first| {
        let successors = if stop_from(first).is_none() { body.successors(body.block_of(first)) } else { &[] };
        successors.iter().map(|&next| body.first_code(next))
    });
    starts.into_iter().filter_map(stop_from).any(is_suspend)
}

fn on_stack(module: &mut Module, body: &mut Body, shape: &mut Shape, allocation: Inst, frees: &[Inst]) -> Value {
    let size = body[allocation].args[coro_alloca::SIZE];
    let align = module.as_uint(body[allocation].args[coro_alloca::ALIGN]).filter(|&align| align > 0);
    let mut builder = Builder::before(module, body, allocation);
    let saved = builder.call_symbol("llvm.stacksave.p0", Type::PTR, &[]);
    let alloca = builder.op(
        Op::Alloca { allocated: Type::I8, align: Align::of(align.unwrap_or(DEFAULT_ALIGNMENT)) },
        Type::PTR,
        &[size],
    );
    builder.named(saved, "stack");
    builder.named(alloca, "dynamic");
    shape.scratch.extend(alloca.as_inst());
    for &free in frees {
        Builder::before(module, body, free).call_symbol("llvm.stackrestore.p0", Type::VOID, &[saved.into()]);
    }
    alloca
}

fn on_heap(module: &mut Module, body: &mut Body, shape: &Shape, allocation: Inst, frees: &[Inst]) -> Result<Value> {
    let Lowering::Retcon(retcon) = shape.lowering else {
        let message =
            format!("this allocation lives across a suspend, and the {} ABI has no allocator for it", shape.abi());
        return Err(Diagnostic::error(body[allocation].span, message));
    };
    let mut allocator = retcon.allocator;
    let mut context = Vec::new();
    if let Some(dynamic) = retcon.dynamic {
        context = vec![shape.begin.into(), dynamic.policy];
        if module.callee(&body[allocation]).is_some_and(|callee| module.symbol(callee).contains(".frame")) {
            allocator = dynamic.frame_allocator;
        }
    }
    let size = body[allocation].args[coro_alloca::SIZE];
    let mut builder = Builder::before(module, body, allocation);
    let memory = allocator.build_allocation(&mut builder, &context, size);
    builder.named(memory, "dynamic");
    for &free in frees {
        allocator.build_release(&mut Builder::before(module, body, free), &context, memory);
    }
    Ok(memory)
}
