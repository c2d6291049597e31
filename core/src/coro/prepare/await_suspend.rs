//! `llvm.coro.await.suspend.*(awaiter, handle, wrapper)` becomes a call of the wrapper. The `handle` form then
//! resumes the coroutine that the wrapper returns: a symmetric transfer.

use crate::analysis::Cfg;
use crate::coro::early::{Entry, entry_address};
use crate::coro::shape::Shape;
use crate::ir::operand::coro_await_suspend;
use crate::ir::{AttrList, Body, Builder, CallConv, Intrinsic, Module, Type};
use crate::prelude::*;
use crate::transform::position_after;

pub fn lower(module: &mut Module, body: &mut Body, shape: &mut Shape) {
    let calls: Vec<_> = module.intrinsic_calls(body).filter(|(_, kind)| kind.is_await_suspend()).collect();
    if calls.is_empty() {
        return;
    }
    let mut cfg = None;
    for (inst, kind) in calls {
        let is_transfer = kind == Intrinsic::CoroAwaitSuspendHandle;
        let data = &mut body[inst];
        data.args[0] = data.args.remove(coro_await_suspend::WRAPPER);
        if is_transfer {
            (data.ty, data.name) = (Type::PTR, Some(module.names.intern("next")));
        }
        let signature = module.types.function(data.ty, &[Type::PTR; 2]);
        if let Some(call) = data.call_mut() {
            let mut attrs = module.attrs[call.attrs].clone();
            attrs.params.truncate(2);
            (call.signature, call.arg_count, call.attrs) = (signature, 2, module.attrs.list(attrs));
        }
        if is_transfer {
            let cfg = cfg.get_or_insert_with(|| Cfg::new(body));
            let position = position_after(module, body, cfg, inst);
            let mut builder = Builder { position, ..Builder::before(module, body, inst) };
            let resume = entry_address(&mut builder, inst.into(), Entry::Resume);
            let signature = builder.module.types.function(Type::VOID, &[Type::PTR]);
            shape.transfers.push(builder.call_indirect(
                resume,
                signature,
                CallConv::FAST,
                AttrList::EMPTY,
                &[inst.into()],
            ));
        }
    }
}
