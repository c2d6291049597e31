//! The instructions that end a block.

use super::abi::llvm_types;
use super::function::Lowerer;
use crate::ir::{Block, Const, Op, Value};
use crate::prelude::*;
use crate::sil::inst::InstData;
use crate::source::Result;

impl Lowerer<'_, '_> {
    pub fn terminator(&mut self, inst: &InstData) -> Result<()> {
        match &*inst.opcode {
            "br" => {
                let arguments = self.branch_arguments(inst, 0)?;
                self.jump(inst.targets[0], arguments)?;
            }
            "cond_br" => {
                let condition = self.scalar(inst, 0, "Int1")?;
                let if_false = self.edge(inst.targets[1], |this| this.branch_arguments(inst, 1))?;
                let if_true = self.edge(inst.targets[0], |this| this.branch_arguments(inst, 0))?;
                self.b.terminate(Op::Br, &[condition], &[if_true, if_false]);
            }
            "switch_enum" | "switch_enum_addr" => self.switch_enum(inst)?,
            "switch_value" => self.switch_value(inst)?,
            "try_apply" => self.try_apply(inst)?,
            "await_async_continuation" => self.await_continuation(inst)?,
            "yield" => self.lower_yield(inst)?,
            "unwind" => self.end_accessor()?,
            "return" if self.exit.accessor.is_some() => self.end_accessor()?,
            "return" => self.lower_return(inst)?,
            "throw" => self.throw(inst)?,
            "unreachable" => drop(self.b.terminate(Op::Unreachable, &[], &[])),
            other => return Err(self.unsupported(format!("the instruction `{other}`"))),
        }
        Ok(())
    }

    fn branch_arguments(&mut self, inst: &InstData, edge: usize) -> Result<Vec<Vec<Value>>> {
        let pairs = inst.operands[inst.edge_operands(edge)].iter().zip(&self.function()[inst.targets[edge]].arguments);
        pairs
            .map(|(&value, &receiver)| self.layout_of(receiver).and_then(|layout| self.scalars_as(value, &layout)))
            .collect()
    }

    fn switch_value(&mut self, inst: &InstData) -> Result<()> {
        let layout = self.layout_of(self.operand(inst, 0)?)?;
        let mut args = vec![self.integer(inst.operands[0])?];
        for &case in &inst.operands[1..] {
            args.extend(self.scalars_as(case, &layout)?);
        }
        if args[1..].iter().any(|case| case.as_const().is_none()) {
            return Err(self.malformed("the cases of `switch_value` must be integer literals"));
        }
        let targets =
            inst.targets.iter().map(|&target| self.edge(target, |_| Ok(Vec::new()))).collect::<Result<_>>()?;
        self.switch(args, targets)
    }

    /// `args` is the value and then the cases. The last target is the default, or else the last case stands in for it.
    pub fn switch(&mut self, mut args: Vec<Value>, mut targets: Vec<Block>) -> Result<()> {
        if args[1..].iter().collect::<HashSet<_>>().len() < args.len() - 1
            || !(args.len() - 1..=args.len()).contains(&targets.len())
        {
            return Err(self.malformed("each case must appear once, with one block"));
        }
        if targets.is_empty() {
            self.b.terminate(Op::Unreachable, &[], &[]);
        } else {
            args.truncate(targets.len());
            targets.rotate_right(1);
            self.b.terminate(Op::Switch, &args, &targets);
        }
        Ok(())
    }

    fn lower_return(&mut self, inst: &InstData) -> Result<()> {
        let result = self.abi.result.clone();
        let values = self.scalars_as(inst.operands[0], &result.layout)?;
        if let Some(memory) = self.exit.result_memory {
            self.store(&values, memory, &result.layout);
        }
        let registers = self.repack(&values, &result.layout.scalars, result.direct());
        self.leave(registers, Const::NULL.into());
        Ok(())
    }

    fn throw(&mut self, inst: &InstData) -> Result<()> {
        if !self.abi.throws {
            return Err(self.malformed("`throw` needs a function with an `@error` result"));
        }
        let error = self.pointer(inst, 0)?;
        if let Some(slot) = self.exit.error_slot {
            self.b.store(error, slot);
        }
        let types = llvm_types(self.b.module, self.abi.result.direct());
        let unused = types.into_iter().map(|ty| self.b.module.poison(ty).into()).collect();
        self.leave(unused, error);
        Ok(())
    }

    fn leave(&mut self, mut registers: Vec<Value>, error: Value) {
        if let Some(task) = self.exit.task {
            registers.extend(self.abi.throws.then_some(error));
            return self.resume_caller(task, &registers);
        }
        let returned = self.b.module.types.signature(self.abi.ty).result;
        let value = if registers.len() > 1 { Some(self.b.aggregate(returned, &registers)) } else { registers.pop() };
        self.b.ret(value);
    }
}
