//! One call as a dataflow problem. The fact at a block is the paths that wait there, of which only a few are kept.

use alloc::rc::Rc;
use core::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::unseen::Chance;
use super::{Entered, Exit, State, Walker};
use crate::analysis::{Problem, solve};
use crate::check::path::Path;
use crate::check::shape::Shape;
use crate::check::summary::Deeds;
use crate::check::value::{Formula, Id, Symbol, Val, sign_extend, zero_extend};
use crate::ir::{Block, Inst, Op};
use crate::prelude::*;

/// How many paths are kept at one point, and how many of them may look alike.
const MOST_PATHS: usize = 6;
const MOST_ALIKE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A plain function, or a coroutine up to its first real suspend.
    Called,
    Resumed,
    Destroyed,
    /// A coroutine that goes on after each suspend, since nothing in sight would resume it.
    Driven,
}

/// The boldest guess on the way through a call. A count of references that is guessed to be zero frees nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guess {
    None,
    /// That two pointers are the same, or not.
    Pointers,
    Number,
}

pub(super) struct Activation<'w, 'p, 'a> {
    pub walker: &'w mut Walker<'p, 'a>,
    pub shape: Rc<Shape<'a>>,
    pub mode: Mode,
    pub frame: Option<Id>,
    /// Where the first block is entered, if not at its start.
    first: Option<Inst>,
    pub exits: Vec<Exit>,
    /// A path that never left a loop. It stands in if no other returns.
    pub stranded: Option<Path>,
}

/// Keeps a few of many paths, and prefers those that differ.
pub(super) struct Few<T> {
    pub kept: Vec<T>,
    looks: Vec<u64>,
}

impl<T> Default for Few<T> {
    fn default() -> Self {
        Self { kept: Vec::new(), looks: Vec::new() }
    }
}

impl<T> Few<T> {
    pub fn offer(&mut self, item: T, look: u64) {
        let alike = |look| self.looks.iter().filter(|&&other| other == look).count();
        if self.kept.len() < MOST_PATHS {
            if alike(look) < MOST_ALIKE {
                self.kept.push(item);
                self.looks.push(look);
            }
        } else if alike(look) == 0
            && let Some(spare) = self.looks.iter().rposition(|&other| alike(other) > 1)
        {
            self.kept[spare] = item;
            self.looks[spare] = look;
        }
    }
}

fn look_of(path: &Path, choices: impl Iterator<Item = Val>) -> u64 {
    let mut hasher = FxHasher::default();
    path.pending.len().hash(&mut hasher);
    for held in &path.locks {
        held.stage().hash(&mut hasher);
    }
    path.watches.last().map(|watch| watch.stage()).hash(&mut hasher);
    for choice in choices {
        choice.as_number().hash(&mut hasher);
    }
    hasher.finish()
}

pub(super) fn few_exits(exits: Vec<Exit>) -> Vec<Exit> {
    if exits.len() <= MOST_ALIKE {
        return exits;
    }
    let mut few = Few::default();
    for exit in exits {
        let look = look_of(&exit.path, [exit.value].into_iter());
        few.offer(exit, look);
    }
    few.kept
}

impl<'a> Walker<'_, 'a> {
    /// Walks from `first`, or from the entry, to every return.
    pub(super) fn activate(
        &mut self,
        shape: Rc<Shape<'a>>,
        mode: Mode,
        frame: Option<Id>,
        state: State,
        first: Option<Inst>,
    ) -> Vec<Exit> {
        let block = first.map_or(shape.body.entry(), |inst| shape.body.block_of(inst));
        let inst = shape.body.terminator(block);
        let watches = state.path.watches.len();
        self.stack.push(Entered { shape: shape.clone(), inst, mode, frame, guess: Guess::None, subject: Val::NULL });
        let mut activation = Activation { walker: self, shape, mode, frame, first, exits: Vec::new(), stranded: None };
        solve(&mut activation, vec![(block, state)]);
        let Activation { mut exits, stranded, shape, .. } = activation;
        if exits.is_empty()
            && let Some(mut path) = stranded
        {
            path.watches.truncate(watches);
            let deeds = self.program.summary(shape.function).deeds | Deeds::WAITS;
            self.assume_deeds(&mut path, deeds, Chance::Doubtful);
            if let Some(frame) = frame {
                self.lose(&mut path, frame);
            }
            let value = if frame.is_some() { Val::NULL } else { self.symbols.unknown() };
            exits.push(Exit::new(path, value));
        }
        self.stack.pop();
        few_exits(exits)
    }
}

impl Problem for Activation<'_, '_, '_> {
    type Node = Block;
    type Fact = Few<State>;
    type Change = State;

    fn rank(&self, block: Block) -> u32 {
        self.shape.rank(block)
    }

    fn join(&mut self, block: Block, waiting: &mut Few<State>, state: State) -> bool {
        let look = self.look(&state, self.shape.body.phis(block));
        waiting.offer(state, look);
        true
    }

    fn flow(&mut self, block: Block, waiting: &mut Few<State>, edges: &mut Vec<(Block, State)>) {
        let body = self.shape.body;
        let mut states = core::mem::take(waiting).kept;
        let mut cursor = Some(self.first.take().unwrap_or_else(|| body.first_code(block)));
        while !states.is_empty()
            && let Some(inst) = cursor
        {
            cursor = body.code_after(inst).next();
            self.walker.steps += states.len() as u64;
            if self.walker.steps > self.walker.last_step {
                self.walker.is_cut_short = true;
                return;
            }
            self.walker.stack.last_mut().expect("it was pushed").inst = inst;
            if body[inst].call().is_some() {
                states = self.call_on_each(states, inst);
            } else {
                states.retain_mut(|state| self.step(state, inst).is_some());
            }
        }
        for state in states {
            self.leave_block(state, block, edges);
        }
    }
}

impl Activation<'_, '_, '_> {
    fn look(&self, state: &State, results: impl Iterator<Item = Inst>) -> u64 {
        look_of(&state.path, self.shape.selectors.iter().copied().chain(results).map(|inst| state.registers.get(inst)))
    }

    fn call_on_each(&mut self, states: Vec<State>, call: Inst) -> Vec<State> {
        let before = states.len();
        let mut after = Vec::new();
        for state in states {
            self.walker.stack.last_mut().expect("it was pushed").guess = state.guess;
            self.call(state, call, &mut after);
        }
        if after.len() <= before.max(MOST_ALIKE) {
            return after;
        }
        let mut few = Few::default();
        for state in after {
            let look = self.look(&state, [call].into_iter());
            few.offer(state, look);
        }
        few.kept
    }

    fn leave_block(&mut self, mut state: State, block: Block, edges: &mut Vec<(Block, State)>) {
        let data = &self.shape.body[self.shape.body.terminator(block)];
        match data.op {
            Op::Ret => {
                let value = data.args.first().map_or(Val::NULL, |&result| self.operand(&mut state, result));
                self.exit(state, value);
            }
            Op::Br | Op::Switch if !data.args.is_empty() => self.branch(state, block, edges),
            Op::Br | Op::Invoke(_) | Op::CallBr(_) => self.follow(state, block, data.targets[0], edges),
            _ => {}
        }
    }

    fn branch(&mut self, mut state: State, block: Block, edges: &mut Vec<(Block, State)>) {
        let module = self.walker.module;
        let body = self.shape.body;
        let data = &body[body.terminator(block)];
        let tested = self.operand(&mut state, data.args[0]);
        let width = module.types.int_bits(body.type_of(module, data.args[0])).unwrap_or(64);
        let mut cases = Vec::new();
        if data.op == Op::Br {
            cases.extend([(Some(1), data.targets[0]), (Some(0), data.targets[1])]);
        } else {
            cases.extend(data.args.iter().zip(&data.targets).skip(1).map(|(&case, &to)| (module.as_uint(case), to)));
            cases.push((None, data.targets[0]));
        }
        if let Some(bits) = tested.as_number() {
            let taken = cases.iter().find(|case| case.0.is_none_or(|case| case == zero_extend(bits, width)));
            let to = taken.expect("a case or the default").1;
            // A switch on a known value is nearly always clang's own, after a suspend or a clean-up.
            return if data.op == Op::Br {
                self.take_branch(state, block, to, edges)
            } else {
                self.follow(state, block, to, edges)
            };
        }
        state.path.forks += 1;
        let guess = self.boldness(tested);
        state.guess = state.guess.max(guess);
        state.path.guesses += u32::from(guess == Guess::Number);
        for (case, to) in cases {
            let mut side = state.clone();
            if let Some(bits) = case {
                self.assume(&mut side.path, tested, if width == 1 { bits } else { sign_extend(bits, width) as u64 });
            }
            self.take_branch(side, block, to, edges);
        }
    }

    /// A guess that leads past the code which waits for a coroutine is the likeliest way to a false alarm.
    fn take_branch(&mut self, mut state: State, from: Block, to: Block, edges: &mut Vec<(Block, State)>) {
        let hangs_on_guess = state.forks_before != state.path.forks;
        if hangs_on_guess
            && state.awaiting.is_none()
            && state.path.pending.iter().any(|&frame| state.path.is_exposed(frame))
            && self.shape.skips_a_chance(self.walker.program, from, to)
        {
            self.walker.lose_parked(&mut state.path, self.walker.chance_here());
        }
        self.follow(state, from, to, edges);
    }

    fn boldness(&self, condition: Val) -> Guess {
        let symbols = &self.walker.symbols;
        let test = match symbols[condition.base] {
            Symbol::Derived(Formula::Not(inner)) => inner,
            _ => condition,
        };
        match symbols[test.base] {
            Symbol::Derived(Formula::Equal { right: Val::NULL, of_pointers: true, .. }) => Guess::None,
            Symbol::Derived(Formula::Equal { of_pointers: true, .. }) => Guess::Pointers,
            _ => Guess::Number,
        }
    }

    fn assume(&mut self, path: &mut Path, mut value: Val, mut bits: u64) {
        while let Some(offset) = value.offset()
            && self.walker.symbols.is_unknown(value.base)
        {
            path.facts.insert_mut(value.base, bits.wrapping_sub(offset as u64));
            match self.walker.symbols[value.base] {
                Symbol::Derived(Formula::Not(inner)) => (value, bits) = (inner, !bits & 1),
                Symbol::Derived(Formula::Equal { left, right, .. }) if bits == 1 => match right.as_number() {
                    Some(number) => (value, bits) = (left, number),
                    None => return,
                },
                _ => return,
            }
        }
    }

    fn follow(&mut self, mut state: State, from: Block, to: Block, edges: &mut Vec<(Block, State)>) {
        let body = self.shape.body;
        let mut incoming = Vec::new();
        for phi in body.phis(to) {
            incoming.push((phi, self.operand(&mut state, body[phi].incoming(from).expect("the verifier saw to it"))));
        }
        for (phi, value) in incoming {
            state.registers.set(phi, value);
        }
        self.notice_veto(&mut state, to);
        if self.count_lap(&mut state, from, to) {
            edges.push((to, state));
        } else if self.stranded.is_none() {
            self.stranded = Some(state.path);
        }
    }
}
