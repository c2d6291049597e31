//! The intrinsics that are not arithmetic. A declaration may give one any type, so each checks the operands that it
//! relies on.

use smallvec::smallvec;

use super::Selector;
use super::emit::{imm, word};
use super::values::constant_words;
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{Area, Effects, Kind};
use crate::aarch64::signing::ReturnSigning;
use crate::call::{Piece, Supported, Unsupported, pieces};
use crate::ir::{Arithmetic, BinaryOp, Hint, InstData, Intrinsic, Sign, System, Type, Value};
use crate::prelude::*;

impl Selector<'_, '_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, data: &InstData) -> Supported<Parts> {
        if intrinsic.is_lifetime() && data.ty == Type::VOID {
            return Ok(Parts::new());
        }
        let symbol = self.module.callee(data).map_or("", |callee| self.module.symbol(callee));
        let name = Intrinsic::stem(symbol);
        let args = data.call_args();
        if let Some(arithmetic) = Arithmetic::named(name) {
            return self.arithmetic_intrinsic(arithmetic, data.ty, args);
        }
        let parts = if let Some(hint) = Hint::named(name) {
            self.hint_intrinsic(hint, data.ty, args)?
        } else if let Some(system) = System::named(name) {
            self.system_intrinsic(system, data.ty, args)?
        } else {
            None
        };
        let expected = pieces(&self.module.types, data.ty)?.len();
        parts.filter(|parts| parts.len() == expected).ok_or_else(|| match intrinsic.is_coroutine() {
            true => Unsupported::new(format!("the intrinsic {symbol}, which the coroutine passes should have removed")),
            false => Unsupported::new(format!("the intrinsic {symbol}")),
        })
    }

    fn hint_intrinsic(&mut self, hint: Hint, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        Ok(Some(match (hint, args) {
            (Hint::Nothing, _) => smallvec![Part::Undefined; pieces(&self.module.types, ty)?.len()],
            (Hint::FirstOperand, &[value, ..]) => self.parts(value)?,
            (Hint::FirstOperand, []) => return Ok(None),
            (Hint::Answer(answer), _) => smallvec![Part::Bits(answer.into())],
        }))
    }

    /// `None` if the arguments are not the intrinsic's.
    fn system_intrinsic(&mut self, system: System, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        Ok(Some(match (system, args) {
            (System::ObjectSize, [_, wants_least, ..]) => constant_words(
                if self.module.as_uint(*wants_least) == Some(1) { 0 } else { u128::MAX },
                self.scalar(ty)?.bits(),
            ),
            (System::Counter, []) => {
                smallvec![self.op_with("mrs", Effects::KEEP, X, &[word("CNTVCT_EL0")])]
            }
            (System::ThreadPointer, []) => smallvec![self.op("mrs", X, &[word("TPIDR_EL0")])],
            (System::TypeId, &[type_info]) => smallvec![Part::Bits(self.type_id(type_info).into())],
            (System::LoadRelative, &[base, offset]) => {
                let base = self.part(base)?;
                let parts = self.parts(offset)?;
                let bits = self.scalar_of(offset)?.bits();
                let offset = self.resize(Sign::Signed, &parts, bits, 64)[0];
                let place = self.integer(BinaryOp::Add, 64, base, offset);
                let distance = self.load_piece(Piece::general(32), place.into());
                let distance = self.extend(Sign::Signed, distance, 32, X);
                smallvec![self.integer(BinaryOp::Add, 64, base, distance)]
            }
            _ if let Some(part) = self.authentication_intrinsic(system, args)? => smallvec![part],
            _ => return self.stack_intrinsic(system, args),
        }))
    }

    fn stack_intrinsic(&mut self, system: System, args: &[Value]) -> Supported<Option<Parts>> {
        let address = match (system, args) {
            (System::StackSave, []) => self.stack_pointer(),
            (System::StackOnEntry, []) => Part::Stack(Area::Incoming, 0),
            (System::FrameAddress, &[depth]) if let Some(depth) = self.module.as_uint(depth) => {
                self.frame_record(depth)?
            }
            (System::ReturnAddress, &[depth]) if let Some(depth) = self.module.as_uint(depth) => {
                let record = self.frame_record(depth)?;
                let place = self.offset(record, 8);
                let address = self.load_piece(Piece::WORD, place.into());
                let is_signed = ReturnSigning::of(self.module, self.function, true).is_some();
                if is_signed { self.without_signature(address) } else { address }
            }
            (System::AsyncContextAddress, []) => {
                self.code.frame.needs_async_context = true;
                Part::Stack(Area::Record, -8)
            }
            _ => return self.void_intrinsic(system, args),
        };
        Ok(Some(smallvec![address]))
    }

    fn void_intrinsic(&mut self, system: System, args: &[Value]) -> Supported<Option<Parts>> {
        let module = self.module;
        let is_set = |flag: &Value| module.as_uint(*flag) == Some(1);
        match (system, args) {
            (System::Memcpy | System::Memmove | System::Memset, &[to, from, length, ref rest @ ..]) => {
                self.block_operation(system, [to, from, length], rest.last().is_some_and(is_set))?;
            }
            (System::Trap, _) => self.trap(),
            (System::DebugTrap, _) => self.act(Kind::Plain("brk"), Effects::KEEP, &[imm(0xF000)]),
            (System::Prefetch, &[address, is_write, ..]) => {
                let address = self.part(address).map(|address| self.indirect(address))?;
                self.act(
                    Kind::Plain("prfm"),
                    Effects::KEEP,
                    &[word(if is_set(&is_write) { "pstl1keep" } else { "pldl1keep" }), address],
                );
            }
            (System::ProcessorHint, &[hint]) if let Some(hint) = module.as_int(hint) => {
                self.act(Kind::Plain("hint"), Effects::KEEP, &[imm(hint)])
            }
            (System::StackRestore, &[saved]) => self.part(saved).map(|saved| self.restore_stack(saved))?,
            (System::VaStart, &[list]) => self.part(list).map(|list| self.start_variadic(list))?,
            (System::VaCopy, &[to, from]) => {
                let to = self.part(to)?;
                let from = self.part(from)?;
                self.copy("memcpy", to.into(), from.into(), Part::Bits(self.list_bytes()));
            }
            _ => return Ok(None),
        }
        Ok(Some(Parts::new()))
    }

    fn block_operation(&mut self, system: System, [to, from, length]: [Value; 3], is_volatile: bool) -> Supported<()> {
        let to = self.block_address(to, is_volatile)?;
        let byte = self.part(from)?;
        let parts = self.parts(length)?;
        let bits = self.scalar_of(length)?.bits();
        let length = self.resize(Sign::Unsigned, &parts, bits, 64)[0];
        if system == System::Memset {
            self.fill(to, byte, length);
        } else {
            let from = self.block_address(from, is_volatile)?;
            self.copy(system.name(), to, from, length);
        }
        Ok(())
    }
}
