//! Locations as DWARF expressions.

use gimli::write::Expression;
use gimli::{DwOp, constants as dw};

use super::{DebugInfo, Label};
use crate::aarch64::immediates::mask;
use crate::aarch64::locations::{Claim, Holder, Placed};
use crate::call::{Bank, Register};
use crate::debug::Operation;
use crate::ir::MdValue;

fn numbered(register: Register) -> gimli::Register {
    gimli::Register(u16::from(register.number()) + if register.bank() == Bank::Vector { 64 } else { 0 })
}

fn add_offset(expression: &mut Expression, offset: i64) {
    if offset > 0 {
        expression.op_plus_uconst(offset.unsigned_abs());
    } else if offset < 0 {
        expression.op_constu(offset.unsigned_abs());
        expression.op(dw::DW_OP_minus);
    }
}

fn align_up(expression: &mut Expression, align: u64) {
    expression.op_plus_uconst(align - 1);
    expression.op_consts(align.wrapping_neg() as i64);
    expression.op(dw::DW_OP_and);
}

fn piece(expression: &mut Expression, bits: u64) {
    if bits.is_multiple_of(8) { expression.op_piece(bits / 8) } else { expression.op_bit_piece(bits, 0) }
}

impl DebugInfo<'_> {
    /// `None` if a step is one that we cannot translate.
    pub(super) fn location(&mut self, claims: &[Claim], placed: &[Placed]) -> Option<Expression> {
        let mut expression = Expression::new();
        let mut covered = 0;
        for Placed { claim, holders } in placed {
            let Some((offset, size)) = claims[*claim].fragment else {
                return self.claim(&mut expression, &claims[*claim], holders).map(|()| expression);
            };
            if offset > covered {
                piece(&mut expression, offset - covered);
            }
            if offset >= covered {
                self.claim(&mut expression, &claims[*claim], holders)?;
                piece(&mut expression, size);
                covered = offset.checked_add(size)?;
            }
        }
        Some(expression)
    }

    fn claim(&mut self, expression: &mut Expression, claim: &Claim, holders: &[Holder]) -> Option<()> {
        let is_bare = !claim.is_address && matches!(*claim.steps, [] | [Operation::Argument(0)]);
        match holders[0] {
            Holder::Register(register, 0) if is_bare => expression.op_reg(numbered(register)),
            Holder::Spilled(offset, 0) if is_bare => expression.op_fbreg(offset),
            _ => {
                self.steps(expression, &claim.steps, holders)?;
                if !claim.is_address {
                    expression.op(dw::DW_OP_stack_value);
                }
            }
        }
        Some(())
    }

    /// Leaves the result of the steps on the stack.
    pub(super) fn steps(&mut self, expression: &mut Expression, steps: &[Operation], holders: &[Holder]) -> Option<()> {
        if !steps.iter().any(|step| matches!(step, Operation::Argument(_)))
            && let Some(&only) = holders.first()
        {
            self.push(expression, only);
        }
        let mut narrowed_to = None;
        for step in steps {
            match step {
                Operation::Deref => expression.op_deref(),
                Operation::Offset(bytes) => add_offset(expression, *bytes),
                Operation::AlignUp(align) => align_up(expression, *align),
                Operation::Argument(index) => self.push(expression, *holders.get(*index as usize)?),
                Operation::StackValue => expression.op(dw::DW_OP_stack_value),
                Operation::EntryValue => {}
                Operation::Fragment { .. } => return None,
                Operation::Other(values) => self.other_step(expression, values, &mut narrowed_to)?,
            }
        }
        Some(())
    }

    fn push(&mut self, expression: &mut Expression, holder: Holder) {
        match holder {
            Holder::Register(register, offset) => expression.op_breg(numbered(register), offset.into()),
            Holder::Spilled(slot, offset) => {
                expression.op_fbreg(slot);
                expression.op_deref();
                add_offset(expression, offset.into());
            }
            Holder::Stack { start, align: 1, offset } => expression.op_fbreg(start + i64::from(offset)),
            Holder::Stack { start, align, offset } => {
                expression.op_fbreg(start);
                align_up(expression, align);
                add_offset(expression, offset.into());
            }
            Holder::Constant(value) => expression.op_constu(value),
            Holder::Global(global, offset) => {
                expression.op_addr(self.address(Label::Global(global)));
                add_offset(expression, offset.into());
            }
            Holder::OnEntry(register) => {
                let mut inner = Expression::new();
                inner.op_reg(numbered(register));
                expression.op_entry_value(inner);
            }
        }
    }

    /// `DW_OP_LLVM_convert` comes in pairs, from one integer type to another; `from` holds the first one's width.
    fn other_step(&mut self, expression: &mut Expression, values: &[MdValue], from: &mut Option<u64>) -> Option<()> {
        let names = &self.module.names;
        let text = |value: &MdValue| if let MdValue::Word(word) = value { &names[*word] } else { "" };
        let number = |value: &MdValue| {
            if let MdValue::Int(number) = value { Some(*number as u64) } else { text(value).parse().ok() }
        };
        match (text(&values[0]), &values[1..]) {
            ("DW_OP_constu", [value]) => expression.op_constu(number(value)?),
            ("DW_OP_consts", [value]) => expression.op_consts(number(value)? as i64),
            ("DW_OP_plus_uconst", [value]) => expression.op_plus_uconst(number(value)?),
            ("DW_OP_deref_size", [size]) => expression.op_deref_size(number(size)?.try_into().ok()?),
            ("DW_OP_LLVM_convert", [bits, _]) if from.is_none() => *from = Some(number(bits)?),
            ("DW_OP_LLVM_convert", [bits, encoding]) => {
                let bits = number(bits)?.min(from.take()?).clamp(1, 64);
                let steps = match text(encoding) {
                    "DW_ATE_signed" => &[(64 - bits, dw::DW_OP_shl), (64 - bits, dw::DW_OP_shra)][..],
                    _ => &[(mask(bits as u32), dw::DW_OP_and)],
                };
                for &(operand, op) in steps {
                    expression.op_constu(operand);
                    expression.op(op);
                }
            }
            (_, []) => {
                let op = DwOp(self.word(values[0])?.try_into().ok()?);
                let is_arithmetic = (dw::DW_OP_dup.0..=dw::DW_OP_lit31.0).contains(&op.0);
                let has_operands =
                    matches!(op, dw::DW_OP_pick | dw::DW_OP_plus_uconst | dw::DW_OP_bra | dw::DW_OP_skip);
                if !is_arithmetic || has_operands {
                    return None;
                }
                expression.op(op);
            }
            _ => return None,
        }
        Some(())
    }
}
