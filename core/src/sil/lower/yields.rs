//! `@yield_once` functions as LLVM's `retcon.once` coroutines, and the calls of them.
//!
//! The caller lends a small buffer. It gets back a continuation and the yielded values, and later calls the
//! continuation with the buffer and with whether to unwind. Its token is the continuation and the buffer.

use super::abi::Abi;
use super::function::Lowerer;
use super::symbols;
use crate::ir::{AttrList, Block, CallConv, Const, Op, Type, Value};
use crate::prelude::*;
use crate::sil::inst::InstData;
use crate::source::{Result, Span};

pub const BUFFER_BYTES: u64 = 32;
pub const BUFFER_ALIGN: usize = 8;

#[derive(Clone, Copy)]
pub struct Accessor {
    handle: Value,
    /// LLVM allows one `coro.end`, so every way out leads to this block.
    end: Option<Block>,
}

impl Lowerer<'_, '_> {
    fn continuation_type(&mut self) -> Type {
        self.b.module.types.function(Type::VOID, &[Type::PTR, Type::I1])
    }

    fn address_of_declaration(&mut self, symbol: &str, ty: Type, conv: CallConv) -> Value {
        let id = symbols::declare(self.b.module, symbol, ty, conv, AttrList::EMPTY, Span::default());
        self.b.module.address_of(id).into()
    }

    pub fn begin_accessor(&mut self) {
        let continuation = self.continuation_type();
        let allocate = self.b.module.types.function(Type::PTR, &[Type::I64]);
        let release = self.b.module.types.function(Type::VOID, &[Type::PTR]);
        let args = [
            self.b.int(Type::I32, BUFFER_BYTES.into()),
            self.b.int(Type::I32, BUFFER_ALIGN as i128),
            Value::Param(0),
            self.address_of_declaration("__swift_yield_once_continuation", continuation, CallConv::SWIFT),
            self.address_of_declaration("malloc", allocate, CallConv::C),
            self.address_of_declaration("free", release, CallConv::C),
        ];
        let token = self.b.call_symbol("llvm.coro.id.retcon.once", Type::TOKEN, &args);
        let handle = self.b.call_symbol("llvm.coro.begin", Type::PTR, &[token.into(), Const::NULL.into()]);
        self.exit.accessor = Some(Accessor { handle: self.b.named(handle, "frame"), end: None });
    }

    pub fn lower_yield(&mut self, inst: &InstData) -> Result<()> {
        let abi = self.abi.clone();
        let yields = abi.yields.as_ref().ok_or_else(|| self.malformed("`yield` needs a `@yield_once` function"))?;
        let mut registers = Vec::new();
        for (index, passing) in yields.iter().enumerate() {
            let values = self.scalars_as(self.operand(inst, index)?, &passing.layout)?;
            registers.extend(self.repack(&values, &passing.layout.scalars, passing.direct()));
        }
        let unwinds = self.call_variadic("llvm.coro.suspend.retcon.i1", Type::I1, 0, &registers);
        let unwinds = self.b.named(unwinds, "unwinds");
        let resumed = self.edge(inst.targets[0], |_| Ok(Vec::new()))?;
        let unwound = self.edge(inst.targets[1], |_| Ok(Vec::new()))?;
        self.b.terminate(Op::Br, &[unwinds], &[unwound, resumed]);
        Ok(())
    }

    /// `return` and `unwind`.
    pub fn end_accessor(&mut self) -> Result<()> {
        let accessor = self.exit.accessor.ok_or_else(|| self.malformed("`unwind` needs a `@yield_once` function"))?;
        let end = match accessor.end {
            Some(end) => end,
            None => self.on_new_block("end", |this| {
                let args = [accessor.handle, Const::FALSE.into(), Const::NONE.into()];
                this.b.call_symbol("llvm.coro.end", Type::VOID, &args);
                this.b.terminate(Op::Unreachable, &[], &[]);
                Ok(())
            })?,
        };
        self.exit.accessor = Some(Accessor { end: Some(end), ..accessor });
        self.b.jump(end);
        Ok(())
    }

    /// `returned` is the continuation, and then the registers of the yielded values.
    pub fn bind_yields(&mut self, inst: &InstData, abi: &Abi, returned: &[Value], buffer: Value) -> Result<()> {
        let yields = abi.yields.as_deref().unwrap_or_default();
        if inst.results.len() != yields.len() + 1 {
            return Err(self.malformed("`begin_apply` has a result for each yield, and then a token"));
        }
        let mut rest = &returned[1..];
        for (&result, passing) in inst.results.iter().zip(yields) {
            let (registers, after) = rest.split_at(passing.direct().len());
            let scalars = self.repack(registers, passing.direct(), &passing.layout.scalars);
            self.bind(result, scalars)?;
            rest = after;
        }
        self.bind(inst.results[yields.len()], vec![returned[0], buffer])
    }

    /// `end_apply` and `abort_apply`.
    pub fn continue_accessor(&mut self, inst: &InstData) -> Result<()> {
        let [continuation, buffer] = self.scalars(self.operand(inst, 0)?)?[..] else {
            return Err(self.malformed("expected the token of a `begin_apply`"));
        };
        let unwinds = if inst.is("abort_apply") { Const::TRUE } else { Const::FALSE };
        let ty = self.continuation_type();
        self.b.call_indirect(continuation, ty, CallConv::SWIFT, AttrList::EMPTY, &[buffer, unwinds.into()]);
        match inst.results.first() {
            Some(&result) => self.bind(result, Vec::new()),
            None => Ok(()),
        }
    }
}
