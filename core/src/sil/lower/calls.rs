//! `function_ref`, `apply`, `try_apply` and `begin_apply`.

use super::abi::{Abi, Parameter};
use super::function::Lowerer;
use super::yields::{BUFFER_ALIGN, BUFFER_BYTES};
use crate::ir::{Block, Const, Flags, GlobalId, IntPredicate, Op, Type, Value};
use crate::prelude::*;
use crate::sil::inst::InstData;
use crate::source::Result;

/// What a call gives back.
pub struct Outcome {
    pub registers: Vec<Value>,
    /// Null unless the callee threw.
    pub error: Option<Value>,
}

impl Lowerer<'_, '_> {
    fn referenced(&mut self, inst: &InstData) -> Result<(GlobalId, bool)> {
        let name = inst.symbol().unwrap_or("");
        let function = self.unit.functions.get(name).copied();
        let function = function.ok_or_else(|| self.malformed(&format!("there is no function `@{name}`")))?;
        Ok((self.unit.declare(self.b.module, function, inst.span)?, function.signature.has("async")))
    }

    /// An async function's value is its `…Tu` record.
    pub fn function_ref(&mut self, inst: &InstData) -> Result<Value> {
        let (id, is_async) = self.referenced(inst)?;
        Ok(if is_async { self.unit.async_pointer(self.b.module, id) } else { self.b.module.address_of(id) }.into())
    }

    pub fn apply(&mut self, inst: &InstData) -> Result<Vec<Value>> {
        if let Some(number) = self.number_from_literal(inst)? {
            return Ok(vec![number]);
        }
        let (abi, outcome, memory) = self.call(inst)?;
        Ok(self.returned(&abi, &outcome, memory))
    }

    pub fn begin_apply(&mut self, inst: &InstData) -> Result<()> {
        let (abi, outcome, buffer) = self.call(inst)?;
        self.bind_yields(inst, &abi, &outcome.registers, buffer.expect("a callee that yields gets a buffer"))
    }

    pub fn try_apply(&mut self, inst: &InstData) -> Result<()> {
        let (abi, outcome, memory) = self.call(inst)?;
        let error =
            outcome.error.ok_or_else(|| self.malformed("`try_apply` needs a callee with an `@error` result"))?;
        let normal = self.edge(inst.targets[0], |this| Ok(vec![this.returned(&abi, &outcome, memory)]))?;
        self.branch_on_error(error, inst.targets[1], normal)
    }

    /// `handler` is a SIL block, and `normal` an LLVM one.
    pub fn branch_on_error(&mut self, error: Value, handler: Block, normal: Block) -> Result<()> {
        let failed = self.edge(handler, |_| Ok(vec![vec![error]]))?;
        let has_thrown = self.b.icmp(IntPredicate::Ne, error, Const::NULL.into());
        self.b.terminate(Op::Br, &[has_thrown], &[failed, normal]);
        Ok(())
    }

    fn returned(&mut self, abi: &Abi, outcome: &Outcome, memory: Option<Value>) -> Vec<Value> {
        match memory {
            Some(memory) => self.load(memory, &abi.result.layout),
            None => self.repack(&outcome.registers, abi.result.direct(), &abi.result.layout.scalars),
        }
    }

    /// Also returns the memory that holds a large result, or the buffer of a callee that yields.
    fn call(&mut self, inst: &InstData) -> Result<(Abi, Outcome, Option<Value>)> {
        let signature = inst.signature.as_ref().ok_or_else(|| self.malformed("expected a function type"))?;
        let abi = Abi::new(signature, &mut self.unit.layouts, self.b.module).map_err(|what| self.unsupported(what))?;
        let callee_layout = inst.types().next_back().map(|ty| self.layout(ty)).transpose()?.unwrap_or_default();
        let callee = self.scalars_as(inst.operands[0], &callee_layout)?;
        if abi.yields.is_some() != inst.is("begin_apply") {
            return Err(self.malformed("`begin_apply`, and nothing else, calls a function that yields"));
        }
        let mut memory = abi.result.registers.is_none().then(|| self.stack_slot(&abi.result.layout));
        if abi.yields.is_some() {
            let buffer = self.b.module.types.array(BUFFER_BYTES, Type::I8);
            memory = Some(self.alloca(buffer, BUFFER_ALIGN, Flags::empty()));
        }
        let mut args = Vec::new();
        let mut context_index = None;
        for parameter in &abi.parameters {
            match parameter {
                Parameter::ResultMemory | Parameter::YieldBuffer => args.extend(memory),
                Parameter::AsyncContext => context_index = Some(args.len()),
                Parameter::Context => args.push(callee.get(1).copied().unwrap_or(Const::NULL.into())),
                Parameter::Error => args.push(self.cleared_error_slot()),
                Parameter::Argument(index, passing) => {
                    let values = self.scalars_as(self.operand(inst, index + 1)?, &passing.layout)?;
                    if let Some(registers) = &passing.registers {
                        args.extend(self.repack(&values, &passing.layout.scalars, registers));
                    } else {
                        let copy = self.stack_slot(&passing.layout);
                        self.store(&values, copy, &passing.layout);
                        args.push(copy);
                    }
                }
            }
        }
        let outcome = match context_index {
            Some(index) => {
                let direct = self.function().defining_inst(inst.operands[0]).filter(|source| source.is("function_ref"));
                let direct = direct.map(|source| self.referenced(source)).transpose()?.map(|(id, _)| id);
                self.await_call(&abi, callee[0], direct, args, index)?
            }
            None => self.plain_call(&abi, callee[0], &args),
        };
        Ok((abi, outcome, memory))
    }

    fn cleared_error_slot(&mut self) -> Value {
        let slot = self.caught_error.unwrap_or_else(|| {
            let slot = self.alloca(Type::PTR, 8, Flags::SWIFTERROR);
            self.name(slot, "swifterror")
        });
        self.caught_error = Some(slot);
        self.b.store(Const::NULL.into(), slot);
        slot
    }

    fn plain_call(&mut self, abi: &Abi, callee: Value, args: &[Value]) -> Outcome {
        let result = self.b.call_indirect(callee, abi.ty, abi.conv, abi.attrs, args).into();
        let yielded = abi.yields.as_ref().map(|yields| yields.iter().map(|it| it.direct().len()).sum::<usize>());
        let registers = match yielded.map_or(abi.result.direct().len(), |yielded| 1 + yielded) {
            1 => vec![result],
            count => (0..count).map(|index| self.b.extract_value(result, index)).collect(),
        };
        let error = match self.caught_error {
            Some(slot) if abi.throws => Some(self.b.load(Type::PTR, slot)),
            _ => None,
        };
        Outcome { registers, error }
    }
}
