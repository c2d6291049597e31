//! Calls, invokes and tail calls, placed as their [`CallLocations`] says.

use regalloc2::Operand;
use smallvec::SmallVec;

use super::Selector;
use super::entry::{Fixed, whole};
use crate::aarch64::code::{CallSite, Callee, Clause, Continuation, Part, Parts, SlotLabel};
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{Area, Arg, Effects, Kind, View, physical};
use crate::call::{
    ArgFlags, CallLocations, Location, Piece, Register, Registers, Supported, Transfer, Unsupported, direct_callee,
};
use crate::ir::{Block, Call, ConstKind, Inst, InstData, Op, TailKind, Value};
use crate::prelude::*;

/// Holds the target of an indirect tail call: no argument goes there, and no epilogue touches it.
const TAIL_TARGET: Register = Register::x(9);
const TAIL_DISCRIMINATOR: Register = Register::x(10);

impl Selector<'_, '_> {
    pub(super) fn call(&mut self, inst: Inst, call: &Call) -> Supported<()> {
        let module = self.module;
        let data = &self.body[inst];
        self.check_bundles(call)?;
        let asm = data.args[0]
            .as_const()
            .and_then(|callee| if let ConstKind::InlineAsm(asm) = module.constants[callee] { Some(asm) } else { None });
        let parts = match (asm, module.intrinsic(data)) {
            (Some(asm), _) => self.inline_asm(asm, data)?,
            (None, Some(intrinsic)) => self.intrinsic(intrinsic, data)?,
            (None, None) => return self.call_function(inst, call),
        };
        self.define(inst, &parts);
        data.targets.first().map_or(Ok(()), |&normal| self.jump(normal))
    }

    fn check_bundles(&self, call: &Call) -> Supported<()> {
        let tags = call
            .bundles
            .iter()
            .flat_map(|&bundles| &self.module.bundles[bundles])
            .map(|&(tag, _)| &self.module.names[tag]);
        let changes_call = |tag: &&str| matches!(*tag, "funclet" | "clang.arc.attachedcall" | "deopt" | "preallocated");
        tags.into_iter()
            .find(changes_call)
            .map_or(Ok(()), |tag| Err(Unsupported::new(format!("the operand bundle \"{tag}\""))))
    }

    fn call_function(&mut self, inst: Inst, call: &Call) -> Supported<()> {
        let data = &self.body[inst];
        let lowering = self.lowerer.call(self.body, data, call)?;
        let transfer = Transfer::of(self.module, self.function, self.body, inst, &self.own, &lowering);
        if let (Transfer::Refused(reason), TailKind::MustTail) = (transfer, call.tail) {
            return Err(Unsupported::new(format!("a musttail call where {reason}")));
        }
        let mut values =
            data.call_args().iter().map(|&arg| self.parts(arg)).collect::<Supported<SmallVec<[Parts; 6]>>>()?;
        let signed = self.signed_target(data, call)?;
        let discriminator = signed.map(|signed| self.part(signed.discriminator)).transpose()?;
        let direct = if signed.is_none() { direct_callee(self.module, data.args[0]) } else { None };
        let target = if direct.is_some() { None } else { Some(self.part(data.args[0])?) };
        let is_tail = transfer == Transfer::Jump;
        let shift = self.own.popped_bytes() as i64 - lowering.popped_bytes() as i64;
        let area = if is_tail {
            self.code.frame.tail_call_bytes = self.code.frame.tail_call_bytes.max((-shift).max(0) as u64);
            self.set_copies_aside(&lowering, &mut values);
            Part::Stack(Area::Incoming, shift as i32)
        } else {
            self.code.frame.outgoing_bytes = self.code.frame.outgoing_bytes.max(lowering.stack_bytes());
            Part::Stack(Area::Outgoing, 0)
        };

        let mut args = self.pass_arguments(&lowering, &values, area);
        let mut result_address = self.result_address;
        if lowering.is_result_demoted {
            if !is_tail {
                result_address = self.temporary(data.ty, "result");
            }
            self.pass(result_address, Piece::WORD, Register::INDIRECT_RESULT, &mut args);
        }
        for (part, in_tail_call) in [(discriminator, TAIL_DISCRIMINATOR), (target, TAIL_TARGET)] {
            let Some(part) = part else { continue };
            let value = self.register(part, X);
            let operand =
                if is_tail { Operand::reg_fixed_use(value, physical(in_tail_call)) } else { Operand::reg_use(value) };
            args.insert(0, Arg::Reg(operand, X));
        }
        let indirect = signed.map_or(Callee::Register, |signed| Callee::Signed { has_key_b: signed.has_key_b });
        let site = CallSite {
            callee: direct.map_or(indirect, Callee::Global),
            continuation: Continuation::Returns,
            clobbers: Registers::ALLOCATABLE - lowering.preserved,
            lowering: Some(lowering.clone()),
        };
        if is_tail {
            return self.tail_call(
                CallSite { continuation: Continuation::Tail(shift), clobbers: Registers::NONE, ..site },
                &lowering,
                call,
                args,
            );
        }
        let error_slot = lowering.find(ArgFlags::SWIFTERROR).and_then(|index| values[index].first().copied());
        let mut results = self.returning_call(data, site, &lowering, args, error_slot)?;
        if lowering.is_result_demoted {
            results = self.load(data.ty, result_address.into())?;
        }
        self.define(inst, &results);
        data.targets.first().map_or(Ok(()), |&normal| self.jump(normal))
    }

    /// A tail call overwrites this function's own stack arguments, which may be what `byval` copies from.
    fn set_copies_aside(&mut self, lowering: &CallLocations, values: &mut [Parts]) {
        for (argument, parts) in lowering.arguments.iter().zip(values) {
            if let (Some(bytes), [pointer]) = (argument.copied_bytes, &mut **parts) {
                let copy = self.new_slot(bytes, 8, SlotLabel::Purpose("byval copy"));
                self.copy("memcpy", copy.into(), (*pointer).into(), Part::Bits(bytes));
                *pointer = copy;
            }
        }
    }

    fn pass_arguments(&mut self, lowering: &CallLocations, values: &[Parts], area: Part) -> Fixed {
        let placed = lowering.arguments.iter().zip(values).flat_map(|(argument, parts)| {
            argument.slots.iter().zip(parts).map(move |(slot, &part)| (argument, slot, part))
        });
        // The stack first, because a copy may itself be a call.
        for (argument, slot, part) in placed.clone() {
            let Location::Stack { offset, bytes: room } = slot.location else { continue };
            let place = self.offset(area, offset as i64).into();
            match argument.copied_bytes {
                Some(bytes) => self.copy("memcpy", place, part.into(), Part::Bits(bytes)),
                None if part == Part::Undefined => {}
                None => {
                    let part = self.promoted(part, slot.piece, argument.flags());
                    self.store_register(part, room.min(u64::from(View::of(slot.piece).bits() / 8)), place);
                }
            }
        }
        let mut args = Fixed::new();
        for (argument, slot, part) in placed {
            let Some(register) = slot.register() else { continue };
            let part = match register {
                Register::SWIFT_ERROR => self.load_piece(Piece::WORD, part.into()),
                _ => self.promoted(part, slot.piece, argument.flags()),
            };
            self.pass(part, slot.piece, register, &mut args);
        }
        args
    }

    fn push_call(&mut self, site: CallSite, args: Fixed) {
        self.code.frame.needs_record |= !matches!(site.continuation, Continuation::Tail(_));
        self.code.calls.push(site);
        self.push(Kind::Call(self.code.calls.len() as u32 - 1), Effects::KEEP | Effects::SETS_FLAGS, args);
        self.materialized.clear();
    }

    fn tail_call(&mut self, site: CallSite, lowering: &CallLocations, call: &Call, mut args: Fixed) -> Supported<()> {
        if call.tail == TailKind::MustTail && lowering.is_variadic {
            for (register, part) in self.unnamed.clone() {
                if register.number() >= lowering.registers_taken[register.bank() as usize] {
                    self.pass(part, whole(register.bank()), register, &mut args);
                }
            }
        }
        if lowering.find(ArgFlags::SWIFTERROR).is_none() {
            self.pass_own_error(&mut args)?;
        }
        self.push_call(site, args);
        self.end_block(&[]);
        Ok(())
    }

    fn returning_call(
        &mut self,
        data: &InstData,
        site: CallSite,
        lowering: &CallLocations,
        mut args: Fixed,
        error_slot: Option<Part>,
    ) -> Supported<Parts> {
        let slots = &lowering.result.slots;
        let results: Parts =
            slots.iter().filter_map(|slot| Some(self.receive(slot.piece, slot.register()?, &mut args))).collect();
        let error = error_slot.map(|slot| (self.receive(Piece::WORD, Register::SWIFT_ERROR, &mut args), slot));
        if let [_, pad] = *data.targets {
            // The unwinder delivers the exception and its selector in x0 and x1, where results arrive too.
            let exception = [0, 1].map(Register::x).map(|register| {
                let shared = slots.iter().position(|slot| slot.register() == Some(register));
                shared.map_or_else(|| self.receive(Piece::WORD, register, &mut args), |index| results[index])
            });
            let continuation = Continuation::Unwinds(self.action(pad)?);
            self.push_call(CallSite { continuation, ..site }, args);
            self.continue_after_invoke(pad, exception);
        } else {
            self.push_call(site, args);
        }
        if let Some((error, slot)) = error {
            self.store_register(error, 8, slot.into());
        }
        Ok(results)
    }

    /// Calls a function of the C library or the compiler's runtime, whose arguments all fit in registers.
    pub(super) fn call_runtime(&mut self, name: &'static str, inputs: &[(Part, Piece)], results: &[Piece]) -> Parts {
        let mut args = Fixed::new();
        let mut taken = [0; 2];
        for &(part, piece) in inputs {
            self.pass(part, piece, Register::new(piece.bank, taken[piece.bank as usize]), &mut args);
            taken[piece.bank as usize] += 1;
        }
        let results = (0..)
            .zip(results)
            .map(|(number, &piece)| self.receive(piece, Register::new(piece.bank, number), &mut args))
            .collect();
        let clobbers = Registers::ALLOCATABLE - Registers::CALLEE_SAVED;
        self.push_call(
            CallSite { callee: Callee::Runtime(name), continuation: Continuation::Returns, clobbers, lowering: None },
            args,
        );
        results
    }

    /// The number by which a landing pad's selector names a type.
    pub(super) fn type_id(&mut self, type_info: Value) -> u32 {
        self.code.handlers.types.insert_full(direct_callee(self.module, type_info)).0 as u32 + 1
    }

    fn action(&mut self, pad: Block) -> Supported<u32> {
        let module = self.module;
        let data = &self.body[self.body.first_code(pad)];
        let Op::LandingPad { cleanup } = data.op else {
            return Err(Unsupported::new(format!(
                "{}, which belongs to Windows exception handling",
                data.op.mnemonic()
            )));
        };
        let mut clauses = Vec::new();
        for &clause in &data.args {
            clauses.push(match clause.as_const() {
                Some(list) if module.types.is_aggregate(self.type_of(clause)) => Clause::Filter(
                    module.constants.parts(list).iter().map(|&allowed| self.type_id(allowed.into())).collect(),
                ),
                _ => Clause::Catch(self.type_id(clause)),
            });
        }
        if cleanup && !clauses.is_empty() {
            clauses.push(Clause::Cleanup);
        }
        Ok(self.code.handlers.actions.insert_full(clauses).0 as u32)
    }
}
