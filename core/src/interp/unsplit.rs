//! Coroutines that are not split. One that suspends puts all its registers aside and keeps all its stack slots, so no
//! analysis decides what survives: that is what makes a run before splitting a fair judge of the runs after it.
//!
//! Only the header and the promise lie in a switch frame. The header, and an async or retcon continuation, hold an
//! address that names the coroutine:
//!
//! ```text
//! | 1 | destroys: 1 bit | lane: 30 bits | index: 32 bits |
//! ```

use alloc::rc::Rc;

use super::calls::Then;
use super::code::{Code, CoroutineOp, Promise, Role, set_bits};
use super::memory::{Life, Region, start_of};
use super::trace::Site;
use super::{Finding, Flow, Machine, Stop};
use crate::prelude::*;

const CONTINUATION: u64 = 1 << 63;
const DESTROYS: u64 = 1 << 62;
const LANES: u32 = 1 << 30;

/// In the register of an instruction that has not run yet, so that its field shows as unset. No narrower number or
/// address looks like this.
pub const NOT_COMPUTED: u64 = 0x7FF4_A5C3_9E1B_D267;

pub fn is_continuation(address: u64) -> bool {
    address & CONTINUATION != 0
}

pub fn destroys(continuation: u64) -> bool {
    continuation & DESTROYS != 0
}

#[derive(Clone, Default)]
pub struct Coroutines {
    pub all: Vec<Coroutine>,
    vacant: Vec<u32>,
}

#[derive(Clone)]
pub struct Coroutine {
    pub code: Rc<Code>,
    pub lane: u32,
    /// The frame, context or buffer.
    place: u64,
    is_switch: bool,
    state: State,
    /// What a split frame's index would say.
    last_suspend: Option<u32>,
    /// Counts the times that it was resumed.
    turns: u32,
    /// How many activations run it: it can be resumed before the one that is suspending it has returned.
    activations: u32,
    registers: Vec<u64>,
    slots: Vec<u64>,
    began: Site,
    last_stopped: Site,
}

#[derive(Clone, Copy)]
enum State {
    Running {
        base: usize,
    },
    /// Past a `coro.save`, with its registers still on the stack.
    Saving {
        suspend: u32,
        base: usize,
    },
    Suspended(u32),
    Over,
}

/// One activation's hold on its coroutine.
#[derive(Clone, Copy)]
pub struct Turn {
    index: u32,
    /// 0 in the ramp.
    number: u32,
}

impl Coroutine {
    fn continuation(&self, index: u32) -> u64 {
        CONTINUATION | u64::from(self.lane % LANES) << 32 | u64::from(index)
    }

    /// Its registers, wherever they are now.
    pub fn window<'a>(&'a self, stack: &'a [u64]) -> Option<&'a [u64]> {
        match self.state {
            State::Running { base } | State::Saving { base, .. } => Some(&stack[base..]),
            State::Suspended(_) => Some(&self.registers),
            State::Over => None,
        }
    }
}

impl Machine<'_> {
    pub(super) fn coroutine_op(&mut self, op: CoroutineOp) -> Flow {
        match (op, self.top().turn) {
            (CoroutineOp::BeginSwitch { frame, promise }, _) => self.begin_switch(self.register(frame), promise)?,
            (CoroutineOp::Begin { place }, _) => drop(self.begin(self.register(place))?),
            (CoroutineOp::IsInRamp(to), turn) => self.set_register(to, turn.is_none_or(|turn| turn.number == 0).into()),
            (_, None) => {}
            (CoroutineOp::Continuation(to), Some(Turn { index, .. })) => {
                self.set_register(to, self.coroutines.all[index as usize].continuation(index));
            }
            (CoroutineOp::Save(suspend), Some(turn)) => self.save(turn, suspend)?,
            (CoroutineOp::Suspend(suspend), Some(turn)) => self.suspend(turn, suspend)?,
            (_, Some(Turn { number: 0, .. })) => {}
            (CoroutineOp::End, _) => self.return_values(0, 0)?,
            (CoroutineOp::EndByUnwinding, Some(turn)) => self.end_by_unwinding(turn)?,
        }
        Ok(())
    }

    fn begin(&mut self, place: u64) -> Flow<u32> {
        let code = Rc::clone(&self.top().code);
        let base = self.top().base;
        let began = self.site();
        self.memory.charge(code.window() as u64 * 8)?;
        let coroutine = Coroutine {
            lane: self.begin_visit(place, code.function, Role::Ramp),
            code,
            place,
            is_switch: false,
            state: State::Running { base },
            last_suspend: None,
            turns: 0,
            activations: 1,
            registers: Vec::new(),
            slots: Vec::new(),
            began,
            last_stopped: Site::default(),
        };
        let Coroutines { all, vacant } = &mut self.coroutines;
        let index = vacant.pop().unwrap_or(all.len() as u32);
        match all.get_mut(index as usize) {
            Some(entry) => *entry = coroutine,
            None => all.push(coroutine),
        }
        self.top_mut().turn = Some(Turn { index, number: 0 });
        Ok(index)
    }

    fn begin_switch(&mut self, frame: u64, promise: Option<Promise>) -> Flow {
        let index = self.begin(frame)?;
        let coroutine = &mut self.coroutines.all[index as usize];
        coroutine.is_switch = true;
        let resume = coroutine.continuation(index);
        self.memory.set(frame, 0, resume)?;
        self.memory.set(frame, 8, resume | DESTROYS)?;
        promise
            .map_or(Ok(()), |promise| self.move_promise(self.register(promise.slot), frame + u64::from(promise.offset)))
    }

    /// Addresses inside the promise may have been computed already, so every register that holds one follows it.
    fn move_promise(&mut self, from: u64, to: u64) -> Flow {
        let Some(size) = self.memory.allocation(from).filter(|slot| slot.region == Region::Stack).map(|slot| slot.size)
        else {
            return Ok(());
        };
        if self.memory.written(from, size.into()).contains(&true) {
            self.memory.copy(to, from, size.into())?;
        }
        let base = self.top().base;
        let length = self.top().code.first_constant as usize;
        let inside = self.registers[base..base + length].iter_mut().filter(|word| start_of(**word) == from);
        for word in inside {
            *word = to + (*word - from);
        }
        Ok(())
    }

    /// `None` once another activation has taken the coroutine over.
    fn held(&mut self, turn: Turn) -> Option<&mut Coroutine> {
        Some(&mut self.coroutines.all[turn.index as usize]).filter(|coroutine| coroutine.turns == turn.number)
    }

    fn save(&mut self, turn: Turn, suspend: u32) -> Flow {
        let base = self.top().base;
        let Some(coroutine) = self.held(turn) else { return Ok(()) };
        coroutine.state = State::Saving { suspend, base };
        coroutine.last_suspend = Some(suspend);
        let frame = coroutine.place;
        let is_final = coroutine.code.suspends[suspend as usize].is_final;
        if is_final { self.memory.set(frame, 0, 0) } else { Ok(()) }
    }

    fn suspend(&mut self, turn: Turn, suspend: u32) -> Flow {
        self.save(turn, suspend)?;
        self.put_aside(turn);
        Ok(())
    }

    /// Completes a suspend that was saved. A slot whose lifetime has ended is in no frame, so it is lost here.
    fn put_aside(&mut self, turn: Turn) {
        let site = self.site();
        let first_slot = self.top().first_slot;
        let coroutine = &mut self.coroutines.all[turn.index as usize];
        let (State::Saving { suspend, base }, true) = (coroutine.state, coroutine.turns == turn.number) else { return };
        (coroutine.state, coroutine.last_stopped) = (State::Suspended(suspend), site);
        coroutine.registers.clear();
        coroutine.registers.extend_from_slice(&self.registers[base..base + coroutine.code.window()]);
        for &address in coroutine.slots.iter().chain(&self.slots[first_slot..]) {
            if let Some(slot) =
                self.memory.allocation_mut(address).filter(|slot| slot.life == Life::OutOfScope && slot.is_usable())
            {
                slot.bytes.clear();
                (slot.life, slot.ended) = (Life::Lost, site);
            }
        }
    }

    /// Suspends for a symmetric transfer, and says whether the activation gives way to the next coroutine's.
    pub(super) fn prepare_transfer(&mut self) -> bool {
        let turn = self.top().turn.filter(|turn| turn.number != 0);
        turn.inspect(|&turn| self.put_aside(turn)).is_some()
    }

    /// An exception that leaves a resumed coroutine leaves it at its final suspend. If the optimiser has removed that,
    /// it is done, and is destroyed from where it last was.
    fn end_by_unwinding(&mut self, turn: Turn) -> Flow {
        let coroutine = &self.coroutines.all[turn.index as usize];
        let frame = coroutine.place;
        let last = coroutine.code.suspends.iter().position(|suspend| suspend.is_final).map(|last| last as u32);
        let unfinished = if coroutine.is_switch { coroutine.last_suspend } else { None };
        if let Some(suspend) = last.or(unfinished) {
            self.suspend(turn, suspend)?;
        }
        self.memory.set(frame, 0, 0)
    }

    /// Takes over the activation's slots. True if the coroutine has run to its end.
    pub(super) fn end_turn(&mut self, turn: Turn, first_slot: usize) -> bool {
        let site = self.site();
        let coroutine = &mut self.coroutines.all[turn.index as usize];
        if coroutine.turns == turn.number && !matches!(coroutine.state, State::Suspended(_)) {
            (coroutine.state, coroutine.last_stopped) = (State::Over, site);
        }
        coroutine.activations -= 1;
        let is_over = matches!(coroutine.state, State::Over);
        if is_over && coroutine.activations == 0 {
            self.slots.append(&mut coroutine.slots);
            self.memory.refund(coroutine.code.window() as u64 * 8);
            coroutine.registers = Vec::new();
            self.coroutines.vacant.push(turn.index);
        } else {
            coroutine.slots.extend(self.slots.drain(first_slot..));
        }
        is_over
    }

    /// The suspend that a continuation carries on from.
    pub(super) fn check_continuation(&self, address: u64) -> Flow<u32> {
        let known = self.coroutines.all.get(address as u32 as usize);
        let known = known.filter(|coroutine| coroutine.continuation(address as u32) == address & !DESTROYS);
        let message = match (known.map(|coroutine| coroutine.state), destroys(address)) {
            (Some(State::Saving { suspend, .. } | State::Suspended(suspend)), _) => return Ok(suspend),
            (Some(State::Running { .. }), false) => "resuming a coroutine that is already running",
            (Some(State::Running { .. }), true) => "destroying a coroutine that is running",
            (_, false) => super::faults::RESUMED_WHEN_FINISHED,
            (_, true) => super::faults::DESTROYED_TWICE,
        };
        let [began, stopped] = known.map(|coroutine| [coroutine.began, coroutine.last_stopped]).unwrap_or_default();
        let error = Finding::misuse(message).with_label(began, "it began here");
        Err(Stop::from(error.with_label(stopped, "it last stopped here")))
    }

    /// Calls a continuation with the arguments in `passing`.
    pub(super) fn continue_coroutine(&mut self, address: u64) -> Flow {
        let suspend = self.check_continuation(address)?;
        let index = address as u32;
        let code = Rc::clone(&self.coroutines.all[index as usize].code);
        let base = self.push(Rc::clone(&code), Then::Nothing)?;
        let site = &code.suspends[suspend as usize];
        let coroutine = &mut self.coroutines.all[index as usize];
        match coroutine.state {
            State::Saving { base: from, .. } => self.registers.copy_within(from..from + code.window(), base),
            _ => self.registers[base..base + code.window()].copy_from_slice(&coroutine.registers),
        }
        (coroutine.state, coroutine.turns) = (State::Running { base }, coroutine.turns.checked_add(1).unwrap_or(1));
        coroutine.activations += 1;
        let turn = Turn { index, number: coroutine.turns };
        let place = coroutine.place;
        if coroutine.is_switch {
            self.passing.clear();
            self.passing.push(destroys(address).into());
        }
        let mut word = site.skipped as usize;
        let result = &mut self.registers[base + site.result as usize..];
        result[..usize::from(!site.parts.is_empty())].fill(0);
        for &(start, length) in &site.parts {
            for done in (0..length).step_by(64) {
                let value = self.passing.get(word).copied().unwrap_or(0);
                let count = (length - done).min(64);
                set_bits(result, (start + done) as usize, count, value.into());
                word += 1;
            }
        }
        let top = self.top_mut();
        (top.turn, top.next) = (Some(turn), code.labels[site.resume_at as usize] as usize);
        self.begin_visit(place, code.function, if destroys(address) { Role::Destroy } else { Role::Resume });
        Ok(())
    }
}
