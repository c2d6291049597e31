//! What the checker finds, as data.

use crate::ir::{GlobalId, Inst, Value};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub function: GlobalId,
    pub inst: Inst,
}

/// A variable or temporary: an alloca, or a parameter that is passed in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Local {
    pub function: GlobalId,
    pub storage: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    Local(Local),
    /// With the variable whose destructor freed it.
    Heap {
        owner: Option<Local>,
    },
    /// Of this coroutine, or something in it.
    Frame(GlobalId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
    /// By a function that was not entered.
    Use,
    Resume,
}

#[derive(Clone, Debug)]
pub enum Hazard {
    Dangling(Dangling),
    Lock(HeldLock),
    ThreadLocal(KeptThreadLocal),
    Handoff(Handoff),
}

#[derive(Clone, Debug)]
pub struct Dangling {
    pub thing: Thing,
    pub ended: Site,
    /// `None` if plain code uses what was in a frame.
    pub borrower: Option<Borrower>,
    pub used: Site,
    pub access: Access,
}

/// A coroutine that went on after the thing was gone.
#[derive(Clone, Debug)]
pub struct Borrower {
    pub coroutine: GlobalId,
    /// The argument that leads to the thing, by its number in the IR.
    pub argument: Option<u32>,
    /// The calls that started it, outermost first.
    pub calls: Vec<Site>,
    /// `None` for the initial suspend.
    pub suspend: Option<Site>,
}

#[derive(Clone, Debug)]
pub struct HeldLock {
    pub locked: Site,
    pub suspend: Site,
}

#[derive(Clone, Debug)]
pub struct KeptThreadLocal {
    /// `None` for `errno`.
    pub variable: Option<GlobalId>,
    pub taken: Site,
    pub suspend: Site,
    pub used: Site,
    pub access: Access,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Resumed,
    Destroyed,
    NewThread,
    /// Through an atomic, or under a mutex.
    Published,
}

#[derive(Clone, Debug)]
pub struct Handoff {
    pub release: Release,
    pub released: Site,
    pub touched: Local,
    pub is_awaiter: bool,
    pub is_promise: bool,
    pub used: Site,
    pub access: Access,
}

/// Hazards with the same identity are one mistake, met on several paths or at several uses.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    Dangling { borrower: Option<GlobalId>, origin: Site },
    Lock(Site),
    ThreadLocal(Site),
    Handoff(Site),
}

impl Hazard {
    /// The call that starts a coroutine which borrows something.
    pub fn start(&self) -> Option<Site> {
        let Self::Dangling(dangling) = self else { return None };
        dangling.borrower.as_ref()?.calls.last().copied()
    }

    /// The identity that it has if it also shows when the coroutine is looked at alone, whoever starts it.
    pub fn identity_without_callers(&self) -> Option<Identity> {
        let Self::Dangling(Dangling { borrower: Some(borrower), ended, .. }) = self else { return None };
        let has_callers = !borrower.calls.is_empty();
        has_callers.then_some(Identity::Dangling { borrower: Some(borrower.coroutine), origin: *ended })
    }

    pub fn identity(&self) -> Identity {
        match self {
            Self::Dangling(Dangling { borrower: Some(borrower), ended, .. }) => Identity::Dangling {
                borrower: Some(borrower.coroutine),
                origin: borrower.calls.first().copied().unwrap_or(*ended),
            },
            Self::Dangling(dangling) => Identity::Dangling { borrower: None, origin: dangling.ended },
            Self::Lock(lock) => Identity::Lock(lock.locked),
            Self::ThreadLocal(kept) => Identity::ThreadLocal(kept.taken),
            Self::Handoff(handoff) => Identity::Handoff(handoff.released),
        }
    }
}
