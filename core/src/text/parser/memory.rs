//! Instructions that address memory.

use super::Parser;
use crate::ir::{Align, Atomic, Flags, InstData, Op, Type, TypeKind};
use crate::source::Result;

impl Parser<'_> {
    pub(super) fn alloca(&mut self) -> Result<InstData> {
        let allocated = self.value_type()?;
        let mut align = Align::UNSTATED;
        let mut data = InstData::new(Op::Unreachable, Type::PTR, &[]);
        while self.eat_operand_comma() {
            if self.eat_word("align") {
                align = self.alignment()?;
            } else if let Some(space) = self.address_space()? {
                data.ty = self.module.types.intern(TypeKind::Ptr(space));
            } else if data.args.is_empty() && align == Align::UNSTATED {
                data.args.push(self.typed_value()?);
            } else {
                return Err(self.expected("`align` or metadata"));
            }
        }
        Ok(InstData { op: Op::Alloca { allocated, align }, ..data })
    }

    pub(super) fn gep(&mut self) -> Result<InstData> {
        let source = self.value_type()?;
        let base = self.next_typed_value()?;
        let mut data = InstData::new(Op::Gep { source }, self.type_of(base), &[base]);
        while self.eat_operand_comma() {
            let index = self.typed_value()?;
            data.args.push(index);
            if self.module.types.is_pointer(data.ty) {
                data.ty = self.module.types.with_shape_of(self.type_of(index), data.ty);
            }
        }
        Ok(data)
    }

    pub(super) fn load(&mut self) -> Result<InstData> {
        let is_atomic = self.eat_word("atomic");
        let flags = self.volatility();
        let ty = self.value_type()?;
        let address = self.next_typed_value()?;
        let atomic = is_atomic.then(|| self.atomic()).transpose()?;
        Ok(InstData { flags, ..InstData::new(Op::Load { align: self.access_alignment()?, atomic }, ty, &[address]) })
    }

    pub(super) fn store(&mut self) -> Result<InstData> {
        let is_atomic = self.eat_word("atomic");
        let flags = self.volatility();
        let args = [self.typed_value()?, self.next_typed_value()?];
        let atomic = is_atomic.then(|| self.atomic()).transpose()?;
        Ok(InstData {
            flags,
            ..InstData::new(Op::Store { align: self.access_alignment()?, atomic }, Type::VOID, &args)
        })
    }

    pub(super) fn atomic_instruction(&mut self, opcode: &str) -> Result<InstData> {
        Ok(match opcode {
            "fence" => InstData::new(Op::Fence(self.atomic()?), Type::VOID, &[]),
            "cmpxchg" => {
                let args = [self.typed_value()?, self.next_typed_value()?, self.next_typed_value()?];
                let success = self.atomic()?;
                let failure = self.keyword("an ordering such as `seq_cst`")?;
                let ty = self.module.types.structure(&[self.type_of(args[1]), Type::I1]);
                InstData::new(Op::CmpXchg { align: self.access_alignment()?, success, failure }, ty, &args)
            }
            _ => {
                let op = self.keyword("an operation such as `xchg`")?;
                let args = [self.typed_value()?, self.next_typed_value()?];
                let atomic = self.atomic()?;
                InstData::new(
                    Op::AtomicRmw { op, align: self.access_alignment()?, atomic },
                    self.type_of(args[1]),
                    &args,
                )
            }
        })
    }

    fn volatility(&mut self) -> Flags {
        if self.eat_word("volatile") { Flags::VOLATILE } else { Flags::empty() }
    }

    fn atomic(&mut self) -> Result<Atomic> {
        let scope = self.eat_word("syncscope").then(|| self.parenthesised(Self::string)).transpose()?;
        Ok(Atomic { ordering: self.keyword("an ordering such as `seq_cst`")?, scope })
    }

    fn access_alignment(&mut self) -> Result<Align> {
        if !self.eat_operand_comma() {
            return Ok(Align::UNSTATED);
        }
        self.expect_word("align")?;
        self.alignment()
    }
}
