//! Calls, and the intrinsics that are not about coroutines.

use super::{Decoder, Typed, unsupported};
use crate::interp::calc::{self, Operation};
use crate::interp::code::{CallSite, Clause, Control, Landing, Tail, Target};
use crate::interp::{Flow, fault, float, runtime};
use crate::ir::{self, BinaryOp, Block, CallConv, CastOp, ConstKind, Hint, InstData, Intrinsic, TailKind, Type, Value};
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
            let (ty, mut types) = (self.module.constants.ty(constant), self.image.words(self.program, constant)?);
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

    /// libm's functions are computed in place, like the intrinsics of the same names. False for any other function.
    fn math(&mut self, symbol: &str, to: Typed, args: &[Typed]) -> Flow<bool> {
        let Some(&first) = args.first().filter(|first| self.types.is_float(self.types.scalar(first.ty))) else {
            return Ok(false);
        };
        let name = if first.ty == Type::DOUBLE { symbol } else { symbol.strip_suffix(['f', 'l']).unwrap_or(symbol) };
        if let Some(round) = matches!(name, "lround" | "llround" | "lrint" | "llrint")
            .then(|| float::function(name.trim_start_matches('l')))
            .flatten()
        {
            let rounded = self.temporary(first.ty)?;
            self.calc(Operation::Float(round), rounded, args)?;
            return self.cast(CastOp::FpToSi, to, rounded).map(|()| true);
        }
        match calc::intrinsic(name).filter(|_| to.ty == first.ty) {
            Some(operation) => self.calc(operation, to, args).map(|()| true),
            None => Ok(false),
        }
    }

    /// Tries ever shorter names, until the type suffixes are gone.
    fn intrinsic(&mut self, symbol: &str, to: Typed, args: &[Typed]) -> Flow {
        let mut name = symbol;
        while name.contains('.') {
            if let Some(builtin) = runtime::builtin(name) {
                let site = self.site(Target::Builtin(builtin), to, args);
                self.emit_call(site);
                return Ok(());
            }
            if self.named_intrinsic(&name["llvm.".len()..], to, args)? {
                return Ok(());
            }
            name = name.rsplit_once('.').map_or("", |(shorter, _)| shorter);
        }
        unsupported(format_args!("the intrinsic `{symbol}`"))
    }

    fn named_intrinsic(&mut self, name: &str, to: Typed, args: &[Typed]) -> Flow<bool> {
        match (name, args) {
            _ if let Some(hint) = Hint::named(name) => match (hint, args) {
                (Hint::Nothing, _) => {}
                (Hint::FirstOperand, [value, ..]) if value.ty == to.ty => self.copy(to, value.register),
                (Hint::FirstOperand, _) => return Ok(false),
                (Hint::Answer(false), _) => self.calc(Operation::Bits(|_| 0), to, args)?,
                (Hint::Answer(true), _) => self.calc(Operation::Bits(|_| 1), to, &[to])?,
            },
            ("prefetch", _) => {}
            ("canonicalize" | "ptrauth.sign" | "ptrauth.auth" | "ptrauth.strip" | "ptrauth.blend", [value, ..])
                if value.ty == to.ty =>
            {
                self.copy(to, value.register);
            }
            ("trap" | "debugtrap" | "ubsantrap", _) => return fault("the program trapped"),
            ("objectsize", _) => self.calc(Operation::Bits(|x| x.b.wrapping_sub(1)), to, args)?,
            ("lround" | "llround" | "lrint" | "llrint", _) => return self.math(name, to, args),
            _ if let Some((op, overflows)) = name.strip_suffix(".with.overflow").and_then(calc::overflowing) => {
                let (&[left, right], Some(flag)) = (args, self.types.member(to.ty, 1)) else { return Ok(false) };
                let (value, flag) = (self.temporary(left.ty)?, self.temporary(flag)?);
                self.binary(op, value, left, right)?;
                self.calc(overflows, flag, args)?;
                self.assemble(to, &[value, flag])?;
            }
            _ if let Some(operation) = name.strip_prefix("vector.reduce.").and_then(reduction) => {
                self.reduce(operation, to, args)?;
            }
            _ if let Some(operation) = calc::intrinsic(name) => self.calc(operation, to, args)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The vector is the last argument. One before it is the value to start from.
    fn reduce(&mut self, operation: Operation, to: Typed, args: &[Typed]) -> Flow {
        let Some((&vector, start)) = args.split_last().filter(|(last, _)| self.types.element(last.ty) == Some(to.ty))
        else {
            return unsupported("this reduction");
        };
        let (element, bits) = (self.temporary(to.ty)?, self.bits(to.ty));
        self.extract(to, start.first().copied().unwrap_or(vector), 0, None);
        for lane in u32::from(start.is_empty())..self.types.lanes(vector.ty).unwrap_or(0) {
            self.extract(element, vector, lane * bits, None);
            self.calc(operation, to, &[to, element])?;
        }
        Ok(())
    }
}

fn reduction(name: &str) -> Option<Operation> {
    name.parse::<BinaryOp>().ok().map(Operation::Binary).or_else(|| calc::intrinsic(name))
}
