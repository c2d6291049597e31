//! `coro-early`: lowers what needs no knowledge of a frame beyond its header, and marks the coroutines.

use super::functions_calling;
use super::shape::{awaits_split, is_unsplit_id, own_id};
use crate::ir::operand::{coro_frame, coro_handle, coro_id};
use crate::ir::{
    AttrValue, Body, Builder, CallConv, Const, GlobalId, Inst, IntPredicate, Intrinsic, Module, Op, Signature, Type,
    Value,
};
use crate::prelude::*;

/// The operand of `coro.subfn.addr`, which is also the header's slot and what `coro.suspend` returns.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Resume = 0,
    Destroy = 1,
}

pub fn early(module: &mut Module) {
    use Intrinsic::{CoroDestroy, CoroDone, CoroPromise, CoroResume};
    let is_lowered = |intrinsic| matches!(intrinsic, CoroResume | CoroDestroy | CoroDone | CoroPromise);
    for function in functions_calling(module, |intrinsic| is_lowered(intrinsic) || intrinsic.is_coro_id()) {
        module.edit_body(function, |module, body| {
            reveal_own_promise(module, body);
            let calls: Vec<_> = module.intrinsic_calls(body).collect();
            for &(inst, intrinsic) in &calls {
                match intrinsic {
                    CoroResume => call_through_header(module, body, inst, Entry::Resume),
                    CoroDestroy => call_through_header(module, body, inst, Entry::Destroy),
                    CoroDone => lower_done(module, body, inst),
                    CoroPromise => lower_promise(module, body, inst),
                    _ => {}
                }
            }
            if awaits_split(module, function, body) {
                mark_coroutine(module, function, body, &calls);
            }
        });
    }
}

/// Whether some switch coroutine's `coro.id` does not yet name its function, as it will after this pass.
pub fn precedes_coro_early(module: &Module) -> bool {
    for function in functions_calling(module, |intrinsic| intrinsic == Intrinsic::CoroId) {
        let body = module.globals[function].body().expect("it calls an intrinsic");
        for id in module.calls_of(body, Intrinsic::CoroId) {
            if body[id].args[coro_id::COROUTINE] == Const::NULL.into() {
                return true;
            }
        }
    }
    false
}

/// The address of a coroutine's resume or destroy function, in a form that elision can still see through.
pub fn entry_address(builder: &mut Builder<'_>, handle: Value, entry: Entry) -> Value {
    let index = builder.int(Type::I8, entry as i128);
    let address = builder.call_symbol("llvm.coro.subfn.addr", Type::PTR, &[handle, index]);
    builder.named(address, if entry == Entry::Resume { "resume.fn" } else { "destroy.fn" })
}

fn call_through_header(module: &mut Module, body: &mut Body, call: Inst, entry: Entry) {
    let handle = body[call].args[coro_handle::HANDLE];
    body[call].args[0] = entry_address(&mut Builder::before(module, body, call), handle, entry);
    if let Some(call) = body[call].call_mut() {
        call.conv = CallConv::FAST;
    }
}

/// A coroutine at its final suspend has no resume function.
fn lower_done(module: &mut Module, body: &mut Body, call: Inst) {
    let handle = body[call].args[coro_handle::HANDLE];
    let mut builder = Builder::before(module, body, call);
    let resume = builder.load(Type::PTR, handle);
    builder.named(resume, "resume.fn");
    body[call].rewrite(Op::ICmp(IntPredicate::Eq), &[resume, Const::NULL.into()], &[]);
}

/// LLVM 22 hides a coroutine's promise from the optimiser behind `coro.promise`, and undoes that when it splits.
fn reveal_own_promise(module: &Module, body: &mut Body) {
    let promise_of = |handle: Value| {
        let begin = module.defined_by(body, handle, Intrinsic::CoroBegin)?;
        let id = &body[module.defined_by(body, body[begin].args[coro_frame::ID], Intrinsic::CoroId)?];
        let promise =
            id.args[coro_id::PROMISE].as_inst().filter(|&promise| matches!(body[promise].op, Op::Alloca { .. }));
        if is_unsplit_id(module, id) { promise } else { None }
    };
    let mut replacements = Vec::new();
    for call in module.calls_of(body, Intrinsic::CoroPromise) {
        if body[call].args[coro_handle::IS_FROM_PROMISE] == Const::FALSE.into()
            && let Some(promise) = promise_of(body[call].args[coro_handle::HANDLE])
        {
            replacements.push((call, Value::from(promise)));
        }
    }
    if !replacements.is_empty() {
        body.replace_and_remove(&replacements);
    }
}

/// The promise follows the header's two pointers, at its own alignment.
fn lower_promise(module: &mut Module, body: &mut Body, call: Inst) {
    let [_, pointer, align, is_from_promise] = body[call].args[..4] else { unreachable!("it has four") };
    let align = module.as_uint(align).expect("the verifier wants a constant").max(1);
    let offset = i128::from((2 * module.types.size(Type::PTR)).next_multiple_of(align));
    let offset = if is_from_promise == Const::TRUE.into() { -offset } else { offset };
    body[call].rewrite(Op::Gep { source: Type::I8 }, &[pointer, module.int(Type::I64, offset).into()], &[]);
    body[call].flags = crate::ir::Flags::INBOUNDS;
}

fn mark_coroutine(module: &mut Module, function: GlobalId, body: &mut Body, calls: &[(Inst, Intrinsic)]) {
    // A coroutine with no suspend keeps its `coro.id` when it is split, but not its `coro.begin`.
    let Some(id) = module.calls_of(body, Intrinsic::CoroBegin).find_map(|begin| own_id(module, body, begin)) else {
        return;
    };
    let mut signature = module.attrs[module.globals[function].attrs()].clone();
    let attrs = module.without_attrs(signature.function, &["coroutine.presplit"]);
    signature.function = module.with_attr(attrs, "presplitcoroutine", AttrValue::Flag);
    if module.intrinsic(&body[id]) == Some(Intrinsic::CoroId) {
        body[id].args[coro_id::COROUTINE] = module.address_of(function).into();
        // C has no tokens, so its builtin passes `none`.
        for &(call, intrinsic) in calls {
            if intrinsic == Intrinsic::CoroFree && body[call].args[coro_frame::ID] == Const::NONE.into() {
                body[call].args[coro_frame::ID] = id.into();
            }
        }
    }
    // While the coroutine is suspended, its caller may touch what the parameters point to.
    if calls.iter().any(|&(_, intrinsic)| intrinsic == Intrinsic::CoroSuspend) {
        let params = signature.params.iter().map(|&set| module.without_attrs(set, &["noalias"])).collect();
        signature = Signature { params, ..signature };
    }
    module.set_attrs(function, signature);
}
