//! Receiving parameters and returning results.
//!
//! A `swifterror` value is in x21 at the entry, at calls and at returns. From one block to another it goes by way
//! of a stack slot.

use regalloc2::Operand;
use smallvec::{SmallVec, smallvec};

use super::Selector;
use super::stack::SAVED_BYTES;
use crate::aarch64::code::{Part, Parts, SlotLabel, append};
use crate::aarch64::inst::{Area, Arg, Effects, Kind, View, physical};
use crate::call::{ArgFlags, Bank, Convention, Location, Piece, Platform, Register, Supported, Unsupported};
use crate::ir::{Sign, System, Value};

/// Operands that must be in particular registers.
pub type Fixed = SmallVec<[Arg; 8]>;

/// All that a register of each bank can hold.
pub fn whole(bank: Bank) -> Piece {
    if bank == Bank::General { Piece::WORD } else { Piece::vector(128) }
}

impl Selector<'_, '_> {
    pub(super) fn receive(&mut self, piece: Piece, register: Register, args: &mut Fixed) -> Part {
        let value = self.fresh(View::of(piece));
        args.push(Arg::Reg(Operand::reg_fixed_def(value, physical(register)), View::Hidden));
        Part::Reg(value)
    }

    pub(super) fn pass(&mut self, part: Part, piece: Piece, register: Register, args: &mut Fixed) {
        if part != Part::Undefined {
            let value = self.register(part, View::of(piece));
            args.push(Arg::Reg(Operand::reg_fixed_use(value, physical(register)), View::Hidden));
        }
    }

    /// A narrow integer as its flags want it passed. A boolean is always 0 or 1.
    pub(super) fn promoted(&mut self, part: Part, piece: Piece, flags: ArgFlags) -> Part {
        match piece.bank {
            Bank::General if flags.contains(ArgFlags::SIGNEXT) => {
                self.extend(Sign::Signed, part, piece.bits, View::of(piece))
            }
            Bank::General if flags.contains(ArgFlags::ZEROEXT) || piece.bits == 1 => {
                self.extend(Sign::Unsigned, part, piece.bits, View::of(piece))
            }
            _ => part,
        }
    }

    pub(super) fn enter_function(&mut self) -> Supported<()> {
        let own = self.own.clone();
        if own.convention == Convention::PreserveVectors {
            return Err(Unsupported::new("defining a function that must preserve whole vector registers"));
        }
        self.start_block(self.body.entry().as_u32(), None, false);
        let mut args = Fixed::new();
        let slots = own.arguments.iter().flat_map(|argument| &argument.slots);
        let received: SmallVec<[_; 8]> =
            slots.map(|slot| Some(self.receive(slot.piece, slot.register()?, &mut args))).collect();
        if own.is_result_demoted {
            self.result_address = self.receive(Piece::WORD, Register::INDIRECT_RESULT, &mut args);
        }
        let saves_unnamed = own.is_variadic && self.lowerer.platform == Platform::Linux;
        if saves_unnamed || (own.is_variadic && self.usage.has_musttail_call) {
            self.receive_unnamed(&mut args);
        }
        self.push(Kind::Define, Effects::empty(), args);
        if saves_unnamed && self.starts_variadic_list() {
            self.save_unnamed();
        }

        let mut received = received.into_iter();
        for argument in &own.arguments {
            let mut parts = Parts::new();
            for slot in &argument.slots {
                parts.push(match (received.next().flatten(), slot.location) {
                    (None, Location::Stack { offset, .. }) => {
                        let place = Part::Stack(Area::Incoming, offset as i32);
                        if argument.copied_bytes.is_some() { place } else { self.load_piece(slot.piece, place.into()) }
                    }
                    (part, _) => part.unwrap_or(Part::Undefined),
                });
            }
            if let ([error], true) = (&*parts, argument.flags().contains(ArgFlags::SWIFTERROR)) {
                let slot = self.new_slot(8, 8, SlotLabel::SwiftError);
                self.store_register(*error, 8, slot.into());
                parts = smallvec![slot];
            }
            self.params.push(append(&mut self.pool, parts));
        }
        Ok(())
    }

    fn starts_variadic_list(&self) -> bool {
        self.body.all_insts().any(|inst| System::called_by(self.module, &self.body[inst]) == Some(System::VaStart))
    }

    fn receive_unnamed(&mut self, args: &mut Fixed) {
        for bank in [Bank::General, Bank::Vector] {
            for register in (self.own.registers_taken[bank as usize]..8).map(|number| Register::new(bank, number)) {
                let part = self.receive(whole(bank), register, args);
                self.unnamed.push((register, part));
            }
        }
        // A thunk does not know whether it forwards the address of a result.
        if self.usage.has_musttail_call && !self.own.is_result_demoted && self.own.find(ArgFlags::SRET).is_none() {
            let part = self.receive(Piece::WORD, Register::INDIRECT_RESULT, args);
            self.unnamed.push((Register::INDIRECT_RESULT, part));
        }
    }

    fn save_unnamed(&mut self) {
        for (bank, size) in SAVED_BYTES.into_iter().enumerate() {
            let bytes = (u64::from(8 - self.own.registers_taken[bank]) * size).next_multiple_of(16);
            let area = self.new_slot(bytes, 16, SlotLabel::Purpose("variadic arguments"));
            self.save_area_ends[bank] = self.offset(area, bytes as i64);
        }
        for (register, part) in self.unnamed.clone().into_iter().filter(|(register, _)| register.number() < 8) {
            let bank = register.bank() as usize;
            let remaining = i64::from(8 - register.number());
            let place = self.offset(self.save_area_ends[bank], -remaining * SAVED_BYTES[bank] as i64);
            self.store_register(part, SAVED_BYTES[bank], place.into());
        }
    }

    /// Puts this function's own error in x21, if it has one.
    pub(super) fn pass_own_error(&mut self, args: &mut Fixed) -> Supported<()> {
        if let Some(index) = self.own.find(ArgFlags::SWIFTERROR) {
            let slot = self.part(Value::Param(index as u32))?;
            let error = self.load_piece(Piece::WORD, slot.into());
            self.pass(error, Piece::WORD, Register::SWIFT_ERROR, args);
        }
        Ok(())
    }

    pub(super) fn leave_function(&mut self, result: Option<Value>) -> Supported<()> {
        let own = self.own.clone();
        let mut args = Fixed::new();
        let parts = result.map_or(Ok(Parts::new()), |result| self.parts(result))?;
        if own.is_result_demoted {
            self.store(own.result.ty, &parts, self.result_address.into())?;
        }
        for (slot, &part) in own.result.slots.iter().zip(&parts) {
            let part = self.promoted(part, slot.piece, own.result.flags());
            if let Some(register) = slot.register() {
                self.pass(part, slot.piece, register, &mut args);
            }
        }
        self.pass_own_error(&mut args)?;
        self.push(Kind::Return, Effects::KEEP, args);
        self.end_block(&[]);
        Ok(())
    }
}
