//! Calls.

use super::{Decoder, Typed, unsupported};
use crate::interp::Flow;
use crate::interp::code::{CallSite, Clause, Control, Landing, Tail, Target};
use crate::ir::{self, Block, CallConv, ConstKind, InstData, Intrinsic, TailKind, Type, Value};
use crate::prelude::*;

impl Decoder<'_> {
    pub(super) fn call(&mut self, to: Typed, data: &InstData) -> Flow {
        let args = self.values(data.call_args())?;
        if let Some(ConstKind::InlineAsm(asm)) = data.args[0].as_const().map(|callee| &self.module.constants[callee]) {
            return self.inline_assembly(to, &args, &self.module.names[asm.text]);
        }
        let declared = self.module.as_global(data.args[0]).filter(|&id| self.program.globals[id].is_declaration());
        if let Some(callee) = declared {
            let symbol = self.program.symbol(callee);
            let kind = self.program.globals[callee].function().and_then(|function| function.intrinsic);
            match kind {
                Some(kind) if kind.is_lifetime() => {
                    self.lifetime_marker(kind, &args, data);
                    return Ok(());
                }
                Some(kind) if kind.is_coroutine() => {
                    return self.coroutine_intrinsic(kind, to, &args, data);
                }
                Some(_) => return self.intrinsic(symbol, to, &args),
                None if self.math(symbol, to, &args)? => return Ok(()),
                None => {}
            }
        }
        let target = Target::Address(self.value(data.args[0])?.register);
        let tail = if self.is_tail_call(data) { Tail::Always } else { Tail::Never };
        let site = CallSite { tail, landing: self.landing(data)?, ..self.site(target, to, &args) };
        self.emit_call(site);
        Ok(())
    }

    /// An unsplit coroutine always follows them, to know what is lost at a suspend.
    fn lifetime_marker(&mut self, kind: Intrinsic, args: &[Typed], data: &InstData) {
        let is_in_memory = data.call_args().last().is_some_and(|slot| !self.plain_locals.contains_key(slot));
        if let Some(slot) = args.last()
            && is_in_memory
            && (self.checks_scopes || self.code.is_unsplit_coroutine())
        {
            self.control(Control::Lifetime { slot: slot.register, is_live: kind == Intrinsic::LifetimeStart });
        }
    }

    pub(super) fn site(&self, target: Target, to: Typed, args: &[Typed]) -> CallSite {
        CallSite {
            target,
            args: args.iter().flat_map(|arg| arg.register..arg.register + self.words(arg.ty)).collect(),
            types: args.iter().map(|arg| arg.ty).collect(),
            result: to.register,
            result_words: self.words(to.ty),
            unused: self.unused(to.ty).unwrap_or(0),
            tail: Tail::Never,
            landing: None,
        }
    }

    pub(super) fn emit_call(&mut self, site: CallSite) {
        self.control(Control::Call(Box::new(site)));
    }

    /// Whether the IR promises that this call does not grow the stack.
    fn is_tail_call(&self, data: &InstData) -> bool {
        let returns_it = || {
            let next = self.body.code_after(self.origin.inst).next().map(|next| &self.body[next]);
            next.is_some_and(|next| {
                next.op == ir::Op::Ret && next.args.iter().all(|&arg| arg == self.origin.inst.into())
            })
        };
        data.call().is_some_and(|call| match call.tail {
            TailKind::MustTail => true,
            // It is no part of the program, so it should be in no call stack.
            TailKind::Tail if self.frames.is_forwarder => true,
            TailKind::Tail => matches!(call.conv, CallConv::TAIL | CallConv::SWIFT_TAIL) && returns_it(),
            _ => false,
        })
    }

    pub(super) fn landing(&mut self, call: &InstData) -> Flow<Option<Landing>> {
        if matches!(call.op, ir::Op::Invoke(_)) { self.landing_at(call.targets[1]).map(Some) } else { Ok(None) }
    }

    /// A funclet counts as a cleanup, which fails when it is entered.
    fn landing_at(&mut self, block: Block) -> Flow<Landing> {
        let pad = &self.body[self.body.first_code(block)];
        let ir::Op::LandingPad { cleanup } = pad.op else {
            return Ok(Landing { label: self.edge(block), is_cleanup: true, clauses: Vec::new() });
        };
        let mut clauses = Vec::new();
        for constant in pad.args.iter().filter_map(|&clause| Value::as_const(clause)) {
            let ty = self.module.constants.ty(constant);
            let mut types = self.image.words(self.program, constant)?;
            types.truncate(self.types.size(ty) as usize / 8);
            clauses.push(if self.types.is_pointer(ty) { Clause::Catch(types[0]) } else { Clause::Filter(types) });
        }
        Ok(Landing { label: self.edge(block), is_cleanup: cleanup, clauses })
    }

    /// Empty assembly only hides a value from the optimiser.
    fn inline_assembly(&mut self, to: Typed, args: &[Typed], text: &str) -> Flow {
        match args.iter().rfind(|arg| arg.ty == to.ty) {
            _ if !matches!(text.trim(), "" | "nop" | "yield") => return unsupported("inline assembly"),
            Some(same) => self.copy(to, same.register),
            None if to.ty == Type::VOID => {}
            None => return unsupported("inline assembly"),
        }
        Ok(())
    }
}
