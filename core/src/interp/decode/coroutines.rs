//! The coroutine intrinsics.

use super::{Decoder, Typed, unsupported};
use crate::analysis::strip_casts;
use crate::interp::code::{CallSite, Control, CoroutineOp, Op, Promise, SuspendSite, Tail, Target};
use crate::interp::{Flow, fault};
use crate::ir::operand::coro_id;
use crate::ir::{self, Const, GlobalId, Inst, InstData, IntPredicate, Intrinsic, Type, Value};
use crate::prelude::*;

/// The resume and destroy functions' addresses.
const HEADER_SIZE: u64 = 16;

#[derive(Default)]
pub struct Context {
    unsplit: Option<Unsplit>,
    /// The index of each suspend, by the suspend and by its save.
    suspends: HashMap<Inst, u32>,
}

#[derive(Clone, Copy)]
struct Unsplit {
    id: Inst,
    kind: Intrinsic,
    begin: Inst,
}

impl Decoder<'_> {
    pub(super) fn intrinsic_of(&self, value: Value) -> Option<(Inst, Intrinsic)> {
        let inst = value.as_inst()?;
        Some((inst, self.program.globals[self.module.callee(&self.body[inst])?].function()?.intrinsic?))
    }

    pub(super) fn survey_coroutine(&mut self) -> Flow {
        let body = self.body;
        for inst in body.all_insts() {
            match (self.intrinsic_of(inst.into()), body[inst].call_args()) {
                (Some((begin, Intrinsic::CoroBegin)), &[id, ..]) => {
                    let own =
                        self.intrinsic_of(id).filter(|&(id, kind)| kind.is_coro_id() && !self.is_split(&body[id]));
                    self.coroutine.unsplit =
                        self.coroutine.unsplit.or(own.map(|(id, kind)| Unsplit { id, kind, begin }));
                }
                (Some((_, kind)), _) if kind.is_suspend() => self.add_suspend(inst, kind),
                _ => {}
            }
        }
        // An unsplit coroutine's locals stay in memory, where its lifetimes are checked and its fields are shown from.
        if self.coroutine.unsplit.is_none() {
            self.plain_locals = self.find_plain_locals();
            self.survey_split()?;
        }
        Ok(())
    }

    /// The `coro.id` of a ramp that is already split names a table of its continuations.
    fn is_split(&self, id: &InstData) -> bool {
        let table = id.call_args().get(3).and_then(|&table| self.module.as_global(table));
        id.call_args().len() == 4
            && self.body.type_of(self.module, id.args[coro_id::PROMISE]) == Type::PTR
            && table.is_some_and(|table| self.types.element(self.program.globals[table].value_type).is_some())
    }

    fn add_suspend(&mut self, inst: Inst, kind: Intrinsic) {
        let data = &self.body[inst];
        let index = self.code.suspends.len() as u32;
        let is_switch = kind == Intrinsic::CoroSuspend;
        let save = if is_switch { data.call_args().first().and_then(|save| save.as_inst()) } else { None };
        self.coroutine.suspends.extend([inst].into_iter().chain(save).map(|inst| (inst, index)));
        let parts = match self.types.struct_body(data.ty) {
            Some(members) => (0..)
                .zip(&members.fields)
                .map(|(at, &ty)| (self.types.member_offset(data.ty, at) as u32 * 8, self.bits(ty)))
                .collect(),
            None => Vec::from_iter((data.ty != Type::VOID).then(|| (0, self.bits(data.ty)))),
        };
        let site = SuspendSite {
            resume_at: self.new_label(),
            is_final: is_switch && data.call_args().get(1) == Some(&Const::TRUE.into()),
            result: self.code.registers[inst],
            skipped: (kind == Intrinsic::CoroSuspendRetcon).into(),
            parts,
        };
        self.code.suspends.push(site);
    }

    fn coroutine_op(&mut self, op: CoroutineOp) {
        self.control(Control::Coroutine(op));
    }

    fn set(&mut self, to: Typed, value: u64) {
        if to.ty != Type::VOID {
            let from = self.literal(to.ty, value).register;
            self.emit(Op::Move { to: to.register, from });
        }
    }

    /// Those that mean the same inside and outside a coroutine.
    pub(super) fn coroutine_intrinsic(&mut self, kind: Intrinsic, to: Typed, args: &[Typed], data: &InstData) -> Flow {
        let constant = |index: usize| self.module.as_uint(data.args[index + 1]).unwrap_or(0);
        match (kind, args) {
            (Intrinsic::CoroResume | Intrinsic::CoroDestroy, &[handle]) => {
                let site = self.through_header(handle, (kind == Intrinsic::CoroDestroy).into())?;
                let site = CallSite { landing: self.landing(data)?, ..site };
                self.emit_call(site);
            }
            (Intrinsic::CoroSubfnAddr, &[handle, _]) => self.header_entry(to, handle, constant(1).min(1)),
            (Intrinsic::CoroDone, &[handle]) => {
                let resume = self.temporary(Type::PTR)?;
                let null = self.literal(Type::PTR, 0);
                self.load(resume, handle);
                self.compare(IntPredicate::Eq, to, resume, null)?;
            }
            (Intrinsic::CoroPromise, [pointer, _, _]) => {
                let offset = HEADER_SIZE.next_multiple_of(constant(1).max(1));
                let bytes = if constant(2) == 0 { offset } else { offset.wrapping_neg() };
                self.emit(Op::Offset { to: to.register, base: pointer.register, bytes });
            }
            (Intrinsic::CoroNoop, _) => self.set(to, self.image.library.noop_frame),
            (Intrinsic::CoroAlloc, _) => self.set(to, 1),
            (Intrinsic::CoroFree, [_, same]) | (Intrinsic::CoroPrepareAsync | Intrinsic::CoroPrepareRetcon, [same]) => {
                self.copy(to, same.register);
            }
            (Intrinsic::CoroAllocaAlloc, [size, _]) => {
                self.control(Control::Alloca { to: to.register, count: size.register, size: 1 });
            }
            (Intrinsic::CoroAllocaGet, [token]) => self.copy(to, token.register),
            (Intrinsic::CoroAsyncSizeReplace, &[target, source]) => self.copy_context_size(target, source)?,
            (Intrinsic::CoroAllocaFree | Intrinsic::CoroEndResults, _) => {}
            _ if kind.is_coro_id() => {}
            _ => match (self.coroutine.unsplit, args) {
                (Some(unsplit), _) => self.own_intrinsic(unsplit, kind, to, args, data)?,
                (None, [_, memory]) if kind == Intrinsic::CoroBegin => self.copy(to, memory.register),
                _ if kind == Intrinsic::CoroAsyncResume => self.set(to, 0),
                _ => return fault(format!("`llvm.{}` is outside any coroutine", kind.name())),
            },
        }
        Ok(())
    }

    fn header_entry(&mut self, to: Typed, handle: Typed, index: u64) {
        self.emit(Op::Offset { to: to.register, base: handle.register, bytes: index * 8 });
        self.load(to, to);
    }

    fn through_header(&mut self, handle: Typed, index: u64) -> Flow<CallSite> {
        let function = self.temporary(Type::PTR)?;
        self.header_entry(function, handle, index);
        Ok(self.site(Target::Address(function.register), Typed { register: 0, ty: Type::VOID }, &[handle]))
    }

    fn copy_context_size(&mut self, target: Typed, source: Typed) -> Flow {
        let address = self.temporary(Type::PTR)?;
        let size = self.temporary(Type::I32)?;
        self.emit(Op::Offset { to: address.register, base: source.register, bytes: 4 });
        self.load(size, address);
        self.emit(Op::Offset { to: address.register, base: target.register, bytes: 4 });
        self.emit(Op::Store { from: size.register, address: address.register, size: 4 });
        Ok(())
    }

    /// Those that speak of the running coroutine, which is not split.
    fn own_intrinsic(&mut self, unsplit: Unsplit, kind: Intrinsic, to: Typed, args: &[Typed], data: &InstData) -> Flow {
        let inst = self.origin.inst;
        let suspend = self.coroutine.suspends.get(&inst).copied();
        match (kind, args) {
            (Intrinsic::CoroBegin, &[_, memory]) => {
                self.copy(to, memory.register);
                if inst == unsplit.begin {
                    self.begin(unsplit, to)?;
                }
            }
            (Intrinsic::CoroFrame, _) => self.copy(to, self.code.registers[unsplit.begin]),
            (Intrinsic::CoroSize, _) => self.set(to, self.frame_layout(unsplit).0),
            (Intrinsic::CoroAlign, _) => self.set(to, self.frame_layout(unsplit).1),
            (Intrinsic::CoroIsInRamp, _) => self.coroutine_op(CoroutineOp::IsInRamp(to.register)),
            (Intrinsic::CoroAsyncResume, _) => self.coroutine_op(CoroutineOp::Continuation(to.register)),
            (Intrinsic::CoroSave, _) => {
                suspend.into_iter().for_each(|index| self.coroutine_op(CoroutineOp::Save(index)))
            }
            (_, &[awaiter, handle, wrapper]) if kind.is_await_suspend() => {
                let is_transfer = kind == Intrinsic::CoroAwaitSuspendHandle;
                let result = if is_transfer { self.temporary(Type::PTR)? } else { to };
                let site = self.site(Target::Address(wrapper.register), result, &[awaiter, handle]);
                let site = CallSite { landing: self.landing(data)?, ..site };
                self.emit_call(site);
                if is_transfer {
                    let site = self.through_header(result, 0)?;
                    self.emit_call(CallSite { tail: Tail::OutsideRamp, ..site });
                }
            }
            _ if let Some(index) = suspend => self.suspend(kind, index, to, args)?,
            _ if kind.is_coro_end() => self.end(unsplit, args, data)?,
            _ => return unsupported(format_args!("`llvm.{}` with these operands", kind.name())),
        }
        Ok(())
    }

    /// The promise's alloca, with its offset in the frame, its size and its alignment.
    fn promise(&self, unsplit: Unsplit) -> Option<(Inst, [u64; 3])> {
        if unsplit.kind != Intrinsic::CoroId {
            return None;
        }
        let named = *self.body[unsplit.id].call_args().get(1)?;
        let alloca = strip_casts(self.module, self.body, named).as_inst()?;
        let ir::Op::Alloca { align, .. } = self.body[alloca].op else { return None };
        let (ty, count) = self.module.fixed_alloca(&self.body[alloca])?;
        let size = self.types.size(ty).saturating_mul(count);
        Some((alloca, [HEADER_SIZE.next_multiple_of(align.bytes()), size, align.bytes()]))
    }

    /// Only the header and the promise lie in an unsplit frame. It asks for what the split one will, so that an
    /// allocator sees no difference.
    fn frame_layout(&self, unsplit: Unsplit) -> (u64, u64) {
        let [offset, size, align] = self.promise(unsplit).map_or([HEADER_SIZE, 0, 8], |promise| promise.1);
        let plan = self.program.split_of(self.code.function).map(|index| &self.program.splits[index].plan);
        let (planned_size, planned_align) = plan.map_or((0, 8), |plan| (plan.size, plan.align));
        (offset.saturating_add(size).max(planned_size), align.max(planned_align))
    }

    fn begin(&mut self, unsplit: Unsplit, frame: Typed) -> Flow {
        let third = self.body[unsplit.id].call_args().get(2).copied().unwrap_or(Const::NULL.into());
        let op = match unsplit.kind {
            Intrinsic::CoroId => {
                let promise = self.promise(unsplit);
                let promise =
                    promise.map(|(slot, [at, ..])| Promise { slot: self.code.registers[slot], offset: at as u32 });
                CoroutineOp::BeginSwitch { frame: frame.register, promise }
            }
            Intrinsic::CoroIdAsync => {
                let context = self.code.params.get(self.module.as_uint(third).unwrap_or(0) as usize);
                CoroutineOp::Begin { place: context.copied().unwrap_or(frame.register) }
            }
            _ => CoroutineOp::Begin { place: self.value(third)?.register },
        };
        self.coroutine_op(op);
        Ok(())
    }

    fn result_type(&self, function: GlobalId) -> Type {
        self.types.signature(self.program.globals[function].value_type).result
    }

    fn suspend(&mut self, kind: Intrinsic, index: u32, to: Typed, args: &[Typed]) -> Flow {
        self.coroutine_op(CoroutineOp::Suspend(index));
        match kind {
            Intrinsic::CoroSuspend => self.set(to, u8::MAX.into()),
            Intrinsic::CoroSuspendAsync => self.leave_by_call(args.get(3..).unwrap_or_default()),
            _ => {
                let continuation = self.temporary(Type::PTR)?;
                self.coroutine_op(CoroutineOp::Continuation(continuation.register));
                self.return_assembled(self.result_type(self.code.function), &[&[continuation], args].concat())?;
            }
        }
        self.place(self.code.suspends[index as usize].resume_at);
        Ok(())
    }

    /// Tail-calls the first value with the others, or just returns.
    fn leave_by_call(&mut self, call: &[Typed]) {
        if let Some((function, args)) = call.split_first() {
            let site = self.site(Target::Address(function.register), Typed { register: 0, ty: Type::VOID }, args);
            self.emit_call(CallSite { tail: Tail::Always, ..site });
        }
        self.return_value(None);
    }

    fn return_assembled(&mut self, ty: Type, parts: &[Typed]) -> Flow {
        let result = self.temporary(ty)?;
        self.assemble(result, parts)?;
        self.return_value(Some(result));
        Ok(())
    }

    fn end(&mut self, unsplit: Unsplit, args: &[Typed], data: &InstData) -> Flow {
        let is_unwinding = data.call_args().get(1) == Some(&Const::TRUE.into());
        match unsplit.kind {
            Intrinsic::CoroId if is_unwinding => self.coroutine_op(CoroutineOp::EndByUnwinding),
            Intrinsic::CoroId => self.coroutine_op(CoroutineOp::End),
            _ if is_unwinding => {}
            Intrinsic::CoroIdAsync => {
                let has_callee = args.get(2).is_some_and(|callee| callee.ty == Type::PTR);
                self.leave_by_call(if has_callee { &args[2..] } else { &[] })
            }
            _ => {
                let token = data.call_args().get(2).and_then(|token| token.as_inst());
                let results = self.values(token.map_or(&[], |token| self.body[token].call_args()))?;
                let prototype = self.body[unsplit.id].call_args().get(3).and_then(|&it| self.module.as_global(it));
                self.return_assembled(self.result_type(prototype.unwrap_or(self.code.function)), &results)?;
            }
        }
        Ok(())
    }
}
