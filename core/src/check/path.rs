//! What is known on one path. A copy shares all that neither side then changes.

use alloc::rc::Rc;

use cranelift_entity::EntityRef;
use rustc_hash::FxBuildHasher;

use super::memory::Cells;
use super::rules::{Held, Watch};
use super::value::{Formula, Id, Symbol, Symbols, Val};
use super::{Local, Site};
use crate::ir::Inst;
use crate::prelude::*;

/// Counts the events on a path.
pub type Time = u32;

pub type SharedMap<V> = rpds::HashTrieMap<Id, V, archery::RcK, FxBuildHasher>;

#[derive(Clone)]
pub struct Path {
    /// A local or heap object that is not here died while no coroutine could have cared.
    pub objects: SharedMap<Object>,
    /// The symbols whose value a branch has settled.
    pub facts: SharedMap<u64>,
    pub now: Time,
    /// When unseen code last ran. What an exposed object held before then is stale.
    pub disturbed: Time,
    /// How many unknown conditions it has guessed.
    pub forks: u32,
    /// How many of those were about numbers.
    pub guesses: u32,
    /// The coroutines that are suspended, and have more to do.
    pub pending: Vec<Id>,
    pub locks: Vec<Held>,
    /// One for each `await_suspend` that is running, innermost last.
    pub watches: Vec<Watch>,
    pub has_threads: bool,
}

impl Default for Path {
    fn default() -> Self {
        Self {
            objects: SharedMap::new_with_hasher_and_ptr_kind(FxBuildHasher),
            facts: SharedMap::new_with_hasher_and_ptr_kind(FxBuildHasher),
            now: 1,
            disturbed: 0,
            forks: 0,
            guesses: 0,
            pending: Vec::new(),
            locks: Vec::new(),
            watches: Vec::new(),
            has_threads: false,
        }
    }
}

#[derive(Clone, Default)]
pub struct Object {
    pub cells: Cells,
    /// Whether unseen code can reach it. What it points to is then exposed too.
    pub is_exposed: bool,
    /// The first symbol that was made after it became so.
    pub exposed_before: Option<Id>,
    /// Whether its address was ever kept, in memory or by a suspended coroutine.
    pub is_lent: bool,
    /// Whether its bytes never change.
    pub is_constant: bool,
    /// For a thread-local: whether an `await_suspend` has used it.
    pub is_scheduler: bool,
    /// When its stale cells were last dropped.
    pub refreshed: Time,
    pub death: Option<Rc<Death>>,
    pub coroutine: Option<Box<Coroutine>>,
}

pub struct Death {
    pub time: Time,
    pub site: Site,
    /// The variable whose destructor did it.
    pub owner: Option<Local>,
    /// The coroutine whose destruction did it.
    pub with_frame: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Running,
    Suspended,
    /// At its final suspend.
    Done,
    /// Suspended, but its own walk is waiting to go on with it.
    Driven,
    /// It may have run unseen, so nothing is known of where it is.
    Lost,
    Destroyed,
}

#[derive(Clone)]
pub struct Coroutine {
    pub status: Status,
    pub promise: Option<Id>,
    /// The `coro.suspend` that it is at, or was last at.
    pub suspend: Option<Inst>,
    pub registers: Registers,
    /// How often it was resumed, and when last.
    pub wakes: u32,
    pub woken: Time,
    /// The suspend that it last came back from.
    pub woken_from: Option<Inst>,
}

impl Path {
    pub fn tick(&mut self) -> Time {
        self.now += 1;
        self.now
    }

    pub fn coroutine(&self, frame: Id) -> Option<&Coroutine> {
        self.objects.get(&frame)?.coroutine.as_deref()
    }

    pub fn coroutine_mut(&mut self, frame: Id) -> &mut Coroutine {
        let object = self.objects.get_mut(&frame).expect("a frame is never dropped from its path");
        object.coroutine.as_mut().expect("a frame has a coroutine")
    }

    pub fn status(&self, frame: Id) -> Option<Status> {
        self.coroutine(frame).map(|coroutine| coroutine.status)
    }

    pub fn set_status(&mut self, frame: Id, status: Status) {
        self.coroutine_mut(frame).status = status;
        self.pending.retain(|&other| other != frame);
        if status == Status::Suspended {
            self.pending.push(frame);
        }
    }

    pub fn note_wake(&mut self, frame: Id) {
        self.set_status(frame, Status::Running);
        let now = self.tick();
        let coroutine = self.coroutine_mut(frame);
        coroutine.wakes += 1;
        coroutine.woken = now;
        coroutine.woken_from = coroutine.suspend;
    }

    pub fn is_exposed(&self, id: Id) -> bool {
        self.objects.get(&id).is_some_and(|object| object.is_exposed)
    }

    /// With what the branches so far have settled.
    pub fn resolve(&self, symbols: &Symbols, value: Val) -> Val {
        if !symbols.is_unknown(value.base) {
            return value;
        }
        if let Symbol::Derived(Formula::Not(inner)) = symbols[value.base]
            && let (Some(bits), Some(offset)) = (self.facts.get(&inner.base), value.offset())
        {
            return Val::number(!bits & 1).plus(offset);
        }
        match (self.facts.get(&value.base), value.offset()) {
            (Some(&bits), Some(offset)) => Val::number(bits).plus(offset),
            _ => value,
        }
    }
}

const CHUNK: usize = 32;

/// The value of each instruction, and the contents of each slot. A fork copies only the chunks that it then writes.
#[derive(Clone, Default)]
pub struct Registers {
    pub arguments: Rc<[Val]>,
    chunks: Vec<Option<Rc<[Val; CHUNK]>>>,
}

impl Registers {
    pub fn new(arguments: &[Val]) -> Self {
        Self { arguments: arguments.into(), chunks: Vec::new() }
    }

    pub fn get(&self, inst: Inst) -> Val {
        match self.chunks.get(inst.index() / CHUNK) {
            Some(Some(chunk)) => chunk[inst.index() % CHUNK],
            _ => Val::UNSET,
        }
    }

    pub fn values(&self) -> impl Iterator<Item = Val> {
        self.chunks.iter().flatten().flat_map(|chunk| chunk.iter()).chain(self.arguments.iter()).copied()
    }

    pub fn set(&mut self, inst: Inst, value: Val) {
        let number = inst.index() / CHUNK;
        if number >= self.chunks.len() {
            self.chunks.resize(number + 1, None);
        }
        let chunk = self.chunks[number].get_or_insert_with(|| Rc::new([Val::UNSET; CHUNK]));
        Rc::make_mut(chunk)[inst.index() % CHUNK] = value;
    }
}
