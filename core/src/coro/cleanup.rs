//! `coro-cleanup`: lowers the coroutine intrinsics that splitting and elision left.

use super::{functions_calling, is_unsplit};
use crate::ir::operand::{coro_frame, coro_handle};
use crate::ir::{
    Align, AttrList, Body, Builder, CallConv, Const, ConstKind, Function, Global, GlobalId, GlobalKind, Inst,
    Intrinsic, Linkage, Module, Op, Param, Position, Type, Variable,
};
use crate::prelude::*;
use crate::source::{Diagnostic, Result, Span};
use crate::transform::{remove_unused_functions, simplify_cfg};

pub fn cleanup(module: &mut Module) -> Result<()> {
    let mut noop_frame = None;
    let pinned = module.functions_with_block_addresses();
    for function in functions_calling(module, Intrinsic::is_coroutine) {
        if is_unsplit(module, function) {
            continue;
        }
        module.edit_body(function, |module, body| {
            lower_intrinsics(module, body, &mut noop_frame)?;
            if !pinned.contains(&function) {
                simplify_cfg(module, body);
            }
            Ok(())
        })?;
    }
    remove_leftovers(module);
    Ok(())
}

fn lower_intrinsics(module: &mut Module, body: &mut Body, noop_frame: &mut Option<Const>) -> Result<()> {
    let mut replacements = Vec::new();
    for (inst, intrinsic) in module.intrinsic_calls(body).collect::<Vec<_>>() {
        let value = match intrinsic {
            Intrinsic::CoroBegin | Intrinsic::CoroFree => body[inst].args[coro_frame::MEMORY],
            Intrinsic::CoroAlloc => Const::TRUE.into(),
            Intrinsic::CoroAsyncResume => Const::NULL.into(),
            Intrinsic::CoroNoop => (*noop_frame.get_or_insert_with(|| make_noop_frame(module))).into(),
            Intrinsic::CoroAsyncSizeReplace => {
                copy_context_size(module, body, inst)?;
                Const::NONE.into()
            }
            Intrinsic::CoroSubfnAddr => {
                load_from_header(module, body, inst);
                continue;
            }
            _ if intrinsic.is_coro_id() => Const::NONE.into(),
            _ => continue,
        };
        replacements.push((inst, value));
    }
    body.replace_and_remove(&replacements);
    Ok(())
}

fn load_from_header(module: &mut Module, body: &mut Body, call: Inst) {
    let mut slot = body[call].args[coro_handle::HANDLE];
    let index = module.as_int(body[call].args[coro_handle::INDEX]).expect("the verifier wants a constant");
    let mut builder = Builder::before(module, body, call);
    if index != 0 {
        let offset = index * builder.module.types.size(Type::PTR) as i64;
        let address = builder.offset(slot, offset);
        slot = builder.named(address, "destroy.slot");
    }
    let align = builder.align_of(Type::PTR);
    body[call].rewrite(Op::Load { align, atomic: None }, &[slot], &[]);
}

fn copy_context_size(module: &mut Module, body: &Body, call: Inst) -> Result<()> {
    let [target, source] = [1, 2].map(|operand| module.as_global(body[call].args[operand]));
    let size = source.and_then(|source| super::shape::record_fields(module, source)).map(|fields| fields[1]);
    let copied = target.zip(size).and_then(|(target, size)| super::shape::set_context_size(module, target, size));
    copied.ok_or_else(|| Diagnostic::error(body[call].span, "both operands must be async function pointer records"))
}

/// A frame whose resume and destroy functions return at once.
fn make_noop_frame(module: &mut Module) -> Const {
    let mut body = Body::with_params(vec![Param { ty: Type::PTR, name: None, span: Span::default() }]);
    let entry = body.add_block(None, Span::default(), None);
    Builder::new(module, &mut body, Position::End(entry), Span::default()).ret(None);
    let function = Function { body: Some(body.into()), ..Function::declaration(CallConv::FAST, AttrList::EMPTY) };
    let name = module.names.intern("__NoopCoro_ResumeDestroy");
    let ty = module.types.function(Type::VOID, &[Type::PTR]);
    let function =
        Global { linkage: Linkage::Internal, ..Global::new(name, ty, GlobalKind::Function(function), Span::default()) };
    let function = module.add_global(function, None);

    let address = module.address_of(function);
    let ty = module.types.structure(&[Type::PTR; 2]);
    let header = module.constants.intern(ty, ConstKind::Aggregate([address; 2].into()));
    let frame = GlobalKind::Variable(Variable { is_constant: true, ..Variable::new(Some(header)) });
    let name = module.names.intern("NoopCoro.Frame.Const");
    let align = Some(Align::of(module.types.align(ty)));
    let frame = module
        .add_global(Global { linkage: Linkage::Private, align, ..Global::new(name, ty, frame, Span::default()) }, None);
    module.address_of(frame)
}

/// Only `coro.id` pointed at the tables of continuations, and nothing calls the lowered intrinsics.
fn remove_leftovers(module: &mut Module) {
    let is_leftover = |id: &GlobalId| {
        let global = &module.globals[*id];
        let is_table = global.linkage == Linkage::Private && module.symbol(*id).ends_with(".resumers");
        is_table
            || global
                .function()
                .and_then(|function| function.intrinsic)
                .is_some_and(|kind| kind.is_coroutine() || kind.is_lifetime())
    };
    remove_unused_functions(module, module.globals.ids().filter(is_leftover).collect());
}
