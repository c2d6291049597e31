//! What each instruction of a coroutine may read, write and keep, through all the calls that it leads to.
//!
//! It works on the front end's IR, where every call and destructor of the source is still in place. Each call gets its
//! own copy of the callee's values and allocations, so that two vectors are never taken for each other. The order of
//! instructions is ignored: a pointer that is stored once is held for ever.

mod calls;
mod library;
mod memory;
mod solve;

pub use library::Library;
pub use memory::{Memory, Object, Origin};
pub use solve::analyse;

use crate::ir::{GlobalId, Inst};
use crate::prelude::*;

pub type Objects = IndexSet<Object>;

/// A function that is only declared here, or `None` for a call through a pointer.
pub type Unseen = Option<GlobalId>;

/// What one instruction of the coroutine does. The locals of its callees are left out.
#[derive(Default)]
pub struct Footprint {
    pub reads: Objects,
    pub writes: Objects,
    pub frees: Objects,
    /// What it hands to code that we cannot see.
    pub exposes: IndexMap<Object, Unseen>,
    /// The different objects whose addresses it compares, or subtracts from each other.
    pub compares: IndexSet<[Object; 2]>,
    /// What the user's functions get through a reference or pointer that is not to `const`.
    pub lends_as_mutable: Objects,
    /// The first call that may do more than change memory, such as output or locking. Resuming or destroying a
    /// coroutine counts as a call through a pointer.
    pub effect: Option<Unseen>,
    /// The first destructor that it calls which is only declared here.
    pub unseen_destructor: Option<GlobalId>,
    /// Whether the standard library may throw, other than for want of memory. The user's own `throw` is an `effect`.
    pub may_throw: bool,
}

impl Footprint {
    pub fn changed(&self) -> impl Iterator<Item = Object> {
        self.writes.iter().chain(&self.frees).copied()
    }

    pub fn touched(&self) -> impl Iterator<Item = Object> {
        self.changed().chain(self.reads.iter().chain(self.exposes.keys()).copied())
    }
}

pub struct Analysis {
    pub memory: Memory,
    pub footprints: HashMap<Inst, Footprint>,
    /// What each value of the coroutine may point to. An alloca points to its own object.
    pub targets: HashMap<Inst, Vec<Object>>,
}
