//! The instructions that neither call nor branch.

use super::activation::Activation;
use super::{Exit, Guess, State};
use crate::check::value::{Symbol, Val};
use crate::check::{Access, Local};
use crate::ir::{BinaryOp, Inst, IntPredicate, Op, RmwOp, Type, Value};
use crate::prelude::*;

impl Activation<'_, '_, '_> {
    pub(super) fn operand(&mut self, state: &mut State, operand: Value) -> Val {
        let value = match operand {
            Value::Const(constant) => return self.walker.constant(&state.path, constant),
            Value::Param(index) => state.registers.arguments[index as usize],
            Value::Inst(inst) => match state.registers.get(inst) {
                Val::UNSET if matches!(self.shape.body[inst].op, Op::Alloca { .. }) => self.begin_life(state, inst),
                Val::UNSET => self.walker.symbols.unknown(),
                value => value,
            },
        };
        state.path.resolve(&self.walker.symbols, value)
    }

    pub(super) fn begin_life(&mut self, state: &mut State, alloca: Inst) -> Val {
        let local = Local { function: self.shape.function, storage: alloca.into() };
        let frame = if self.is_outside_frame(alloca) { None } else { self.frame };
        let address = self.walker.make(&mut state.path, Symbol::Local(local, frame));
        state.registers.set(alloca, address);
        if let Some(frame) = frame
            && self.shape.coroutine.as_ref().is_some_and(|coroutine| coroutine.promise == Some(alloca))
        {
            state.path.coroutine_mut(frame).promise = Some(address.base);
            if state.path.is_exposed(frame) {
                self.walker.expose(&mut state.path, address);
            }
        }
        address
    }

    pub(super) fn end_life(&mut self, state: &mut State, alloca: Inst) {
        let address = state.registers.get(alloca);
        if address != Val::UNSET {
            state.registers.set(alloca, Val::UNSET);
            self.walker.end_local(&mut state.path, address.base);
        }
    }

    /// The ramp builds its result in these, and may do so after the frame is gone.
    pub(super) fn is_outside_frame(&self, alloca: Inst) -> bool {
        let name = self.shape.body[alloca].name.map(|name| &self.walker.module.names[name]);
        matches!(name, Some("__coro_gro" | "retval"))
    }

    pub(super) fn exit(&mut self, mut state: State, value: Val) {
        if self.frame.is_none() {
            for &alloca in &self.shape.clone().objects {
                self.end_life(&mut state, alloca);
            }
        }
        for (index, &argument) in (0..).zip(state.registers.arguments.clone().iter()) {
            let own = Local { function: self.shape.function, storage: Value::Param(index) };
            if matches!(self.walker.symbols[argument.base], Symbol::Local(local, _) if local == own) {
                self.walker.end_local(&mut state.path, argument.base);
            }
        }
        self.exits.push(Exit { path: state.path, value, guess: state.guess });
    }

    /// `None` if the path cannot go on.
    pub(super) fn step(&mut self, state: &mut State, inst: Inst) -> Option<()> {
        let module = self.walker.module;
        let body = self.shape.body;
        let data = &body[inst];
        let type_of = |index: usize| body.type_of(module, data.args[index]);
        let value = match data.op {
            Op::Alloca { .. } | Op::Fence(_) => return Some(()),
            _ if data.op.is_terminator() => return Some(()),
            Op::Load { .. } | Op::Store { .. } => return self.load_or_store(state, inst),
            Op::AtomicRmw { op, .. } => self.read_modify_write(state, inst, op)?,
            Op::CmpXchg { .. } => self.compare_exchange(state, inst)?,
            _ => {
                let mut operands = smallvec::SmallVec::<[Val; 4]>::new();
                for &operand in &data.args {
                    operands.push(self.operand(state, operand));
                }
                let types = (0..operands.len()).map(type_of).collect::<smallvec::SmallVec<[Type; 4]>>();
                self.walker.compute(&mut state.path, data.op, data.ty, &operands, &types)
            }
        };
        state.registers.set(inst, value);
        Some(())
    }

    fn load_or_store(&mut self, state: &mut State, inst: Inst) -> Option<()> {
        let data = &self.shape.body[inst];
        if let Op::Store { atomic, .. } = data.op {
            let value = self.operand(state, data.args[0]);
            if let Some(slot) = self.shape.slot(data.args[1]) {
                state.registers.set(slot, value);
                return Some(());
            }
            let address = self.operand(state, data.args[1]);
            self.walker.touch(&mut state.path, address, Access::Write)?;
            let ty = self.shape.body.type_of(self.walker.module, data.args[0]);
            self.walker.store(&mut state.path, address, ty, value);
            if atomic.is_some() {
                self.walker.notice_atomic_store(&mut state.path, address, value);
            }
            return Some(());
        }
        let value = match self.shape.slot(data.args[0]) {
            Some(slot) => state.registers.get(slot),
            None => {
                let address = self.operand(state, data.args[0]);
                self.walker.touch(&mut state.path, address, Access::Read)?;
                if matches!(data.op, Op::Load { atomic: Some(_), .. }) {
                    self.walker.poll(&mut state.path, address);
                }
                self.walker.load(&mut state.path, address, data.ty)
            }
        };
        state.registers.set(inst, value);
        Some(())
    }

    /// Gives the address and what is there.
    fn atomic_read(&mut self, state: &mut State, inst: Inst, ty: Type) -> Option<(Val, Val)> {
        let address = self.operand(state, self.shape.body[inst].args[0]);
        self.walker.notice_handshake(&mut state.path, address);
        self.walker.touch_only_if_dead(&mut state.path, address, Access::Write)?;
        let old = self.walker.load(&mut state.path, address, ty);
        Some((address, state.path.resolve(&self.walker.symbols, old)))
    }

    fn read_modify_write(&mut self, state: &mut State, inst: Inst, op: RmwOp) -> Option<Val> {
        let data = &self.shape.body[inst];
        let operand = self.operand(state, data.args[1]);
        let (address, old) = self.atomic_read(state, inst, data.ty)?;
        let binary = match op {
            RmwOp::Add => Some(BinaryOp::Add),
            RmwOp::Sub => Some(BinaryOp::Sub),
            RmwOp::And => Some(BinaryOp::And),
            RmwOp::Or => Some(BinaryOp::Or),
            _ => None,
        };
        let new = match binary {
            Some(binary) => self.walker.binary(binary, data.ty, old, operand),
            None if op == RmwOp::Xchg => operand,
            None => self.walker.symbols.unknown(),
        };
        self.walker.store(&mut state.path, address, data.ty, new);
        Some(old)
    }

    /// Where the outcome is unknown, the walk takes success: a loop that retries ends no other way.
    fn compare_exchange(&mut self, state: &mut State, inst: Inst) -> Option<Val> {
        let data = &self.shape.body[inst];
        let ty = self.shape.body.type_of(self.walker.module, data.args[1]);
        let expected = self.operand(state, data.args[1]);
        let new = self.operand(state, data.args[2]);
        let (address, old) = self.atomic_read(state, inst, ty)?;
        let is_equal = self.walker.compare(IntPredicate::Eq, ty, old, expected);
        let members = if state.path.resolve(&self.walker.symbols, is_equal) == Val::number(0) {
            vec![old, Val::number(0)]
        } else {
            if is_equal.as_number().is_none() {
                state.guess = Guess::Number;
                state.path.forks += 1;
            }
            self.walker.store(&mut state.path, address, ty, new);
            self.walker.notice_atomic_store(&mut state.path, address, new);
            vec![expected, Val::number(1)]
        };
        Some(Val::of(self.walker.symbols.add(Symbol::Aggregate(members.into()))))
    }
}
