//! Inline assembly whose operands are registers, immediates and plain addresses.

use regalloc2::{Operand, OperandConstraint, OperandKind, OperandPos};

use super::Selector;
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{Arg, View, physical};
use crate::call::{Bank, Piece, Register, Registers, Supported, Unsupported, pieces};
use crate::ir::{InlineAsm, InstData, Value, unescape};
use crate::prelude::*;

/// `{x19}`, `{d8}` and the like.
fn named_register(constraint: &str) -> Option<Register> {
    let name = constraint.strip_prefix('{')?.strip_suffix('}')?;
    let (letter, number) = match name {
        "fp" => ("x", "29"),
        "lr" => ("x", "30"),
        _ => name.split_at_checked(1)?,
    };
    let bank = match letter {
        "x" | "w" => Bank::General,
        "b" | "h" | "s" | "d" | "q" | "v" => Bank::Vector,
        _ => return None,
    };
    number.parse().ok().filter(|&number| number < 32).map(|number| Register::new(bank, number))
}

/// Where a constraint wants a value, and how its register is written when the text has no modifier.
fn register_constraint(code: &str, piece: Piece) -> Supported<(OperandConstraint, View)> {
    let named =
        named_register(code).filter(|&register| Registers::ALLOCATABLE.contains(register) && register.number() != 31);
    let (constraint, bank) = match named {
        Some(register) => (OperandConstraint::FixedReg(physical(register)), register.bank()),
        None if !code.starts_with('{') && code.contains(['r', 'X']) && piece.bits <= 64 => {
            (OperandConstraint::Reg, Bank::General)
        }
        None if !code.starts_with('{') && code.contains('w') => (OperandConstraint::Reg, Bank::Vector),
        None => return Err(Unsupported::new(format!("the inline assembly constraint \"{code}\""))),
    };
    Ok((constraint, if bank == Bank::General { X } else { View::vector(piece.bits.max(64)) }))
}

impl Selector<'_, '_> {
    pub(super) fn inline_asm(&mut self, asm: InlineAsm, data: &InstData) -> Supported<Parts> {
        let names = &self.module.names;
        let (clobbered, constraints): (Vec<&str>, Vec<&str>) =
            names[asm.constraints].split(',').filter(|code| !code.is_empty()).partition(|code| code.starts_with('~'));
        let mut clobbers = Registers::NONE;
        for register in clobbered.iter().filter_map(|code| named_register(&code[1..])) {
            clobbers.insert(register);
        }
        self.code.frame.needs_record |= clobbers.contains(Register::x(30));
        // A clobbered register is no place for an input.
        let read_at = if clobbers == Registers::NONE { OperandPos::Early } else { OperandPos::Late };

        let mismatch = || Unsupported::new("inline assembly whose constraints do not match its operands");
        let mut outputs = pieces(&self.module.types, data.ty)?.into_iter();
        let mut inputs = data.call_args().iter();
        let mut args = Vec::new();
        let mut results = Parts::new();
        for code in constraints {
            let arg = if !code.contains('*')
                && let Some(output) = code.strip_prefix('=')
            {
                let (constraint, view) =
                    register_constraint(output.trim_start_matches('&'), outputs.next().ok_or_else(mismatch)?)?;
                let result = self.fresh(view);
                results.push(Part::Reg(result));
                let written_at = if output.starts_with('&') { OperandPos::Early } else { OperandPos::Late };
                Arg::Reg(Operand::new(result, constraint, OperandKind::Def, written_at), view)
            } else if let Ok(tied) = code.parse::<usize>() {
                let part = self.part(*inputs.next().ok_or_else(mismatch)?)?;
                self.tie(part, tied, &mut args).ok_or_else(mismatch)?
            } else {
                self.asm_input(code, *inputs.next().ok_or_else(mismatch)?, read_at)?
            };
            args.push(arg);
        }
        if outputs.next().is_some() {
            return Err(mismatch());
        }
        let text = String::from_utf8_lossy(&unescape(&names[asm.text])).into_owned();
        self.asm_block(text, clobbers & Registers::ALLOCATABLE, args);
        Ok(results)
    }

    /// Makes the next operand share the register of the output `args[tied]`.
    fn tie(&mut self, part: Part, tied: usize, args: &mut [Arg]) -> Option<Arg> {
        let position = args.iter().filter_map(Arg::operand).count();
        let Arg::Reg(output, view) = args.get_mut(tied)? else { return None };
        let input = self.register(part, *view);
        Some(match (output.kind(), output.constraint()) {
            (OperandKind::Def, OperandConstraint::FixedReg(register)) => {
                *output = Operand::reg_fixed_def(output.vreg(), register);
                Arg::Reg(Operand::reg_fixed_use(input, register), *view)
            }
            (OperandKind::Def, OperandConstraint::Reg) if position < 32 => {
                *output = Operand::reg_reuse_def(output.vreg(), position);
                Arg::Reg(Operand::reg_use(input), *view)
            }
            _ => return None,
        })
    }

    fn asm_input(&mut self, code: &str, value: Value, read_at: OperandPos) -> Supported<Arg> {
        let is_named = code.starts_with('{');
        if !is_named
            && code.contains(['i', 'n', 'I', 'J', 'K', 'L', 'M', 'N'])
            && let Some(number) = self.module.as_int(value)
        {
            return Ok(Arg::Imm(number));
        }
        let parts = self.parts(value)?;
        let layout = pieces(&self.module.types, self.type_of(value))?;
        let (&[part], &[piece]) = (&*parts, &*layout) else {
            return Err(Unsupported::new("an inline assembly operand that needs several registers"));
        };
        if code.contains('*') && code.contains(['m', 'Q', 'o']) {
            return Ok(Arg::Indirect(Operand::new(
                self.register(part, X),
                OperandConstraint::Reg,
                OperandKind::Use,
                read_at,
            )));
        }
        let (constraint, view) = register_constraint(if code.contains('*') { "*" } else { code }, piece)?;
        let read_at = if is_named { OperandPos::Early } else { read_at };
        Ok(Arg::Reg(Operand::new(self.register(part, view), constraint, OperandKind::Use, read_at), view))
    }
}
