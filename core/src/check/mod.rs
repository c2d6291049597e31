//! Finds lifetime bugs in the front end's IR, by following the data from each of the user's functions.
//!
//! ```text
//! void send() {               The walk from `send` makes an object for `rows`, and runs `audit` up to its suspend.
//!     Rows rows = load();     The handle ends up where other code can find it, and `rows` dies. When `send`
//!     audit(rows);            returns, that other code may resume the handle. So the walk does, and sees `audit`
//! }                           read a dead object.
//! ```
//!
//! Nothing is known of any coroutine library: laziness, ownership and detaching come out of the promise's own code.
//!
//! | Part | Job |
//! |---|---|
//! | `library` | What the functions of the C and C++ runtimes do |
//! | `summary` | What each function may do, callees included. It picks the roots, and stands in for a call that is not entered |
//! | `shape` | One function, made ready to be walked |
//! | `value`, `memory`, `path` | What is known on one path |
//! | `walk` | The dataflow problem, whose fact at a block is a few paths |
//! | `rules` | When a path shows a [`Hazard`] |
//!
//! A hazard is reported only on a path that shows it. So dropping a path can hide a bug but cannot invent one, and
//! whatever may have let a coroutine run unseen makes the walk forget that coroutine.

mod hazard;
mod library;
mod memory;
mod path;
mod program;
mod rules;
mod shape;
mod summary;
mod value;
mod walk;

pub use hazard::{Access, Borrower, Dangling, Handoff, Hazard, HeldLock, KeptThreadLocal, Local, Release, Site, Thing};

use crate::ir::{GlobalId, Module};
use crate::prelude::*;
use program::Program;

pub struct Survey {
    pub hazards: Vec<Hazard>,
    /// How many of the user's coroutines were walked.
    pub coroutines: usize,
    /// The roots that ran out of fuel before their last call that starts a coroutine.
    pub cut_short: Vec<GlobalId>,
}

/// Code in `system_folders` is followed when the user's calls it, but no walk starts there.
pub fn survey(module: &Module, system_folders: &[&str]) -> Survey {
    let program = Program::new(module, system_folders);
    let mut hazards = IndexMap::default();
    let mut survey = Survey { hazards: Vec::new(), coroutines: 0, cut_short: Vec::new() };
    for root in program.roots() {
        let walked = walk::from_root(&program, root);
        // From another root the walk assumed any state, where the program has just one.
        let finished: HashSet<Site> = walked.finished_calls.into_iter().collect();
        let real: HashSet<_> = walked.hazards.iter().map(Hazard::identity).collect();
        if !finished.is_empty() {
            hazards.retain(|identity, hazard: &mut Hazard| {
                real.contains(identity) || hazard.start().is_none_or(|call| !finished.contains(&call))
            });
        }
        for hazard in walked.hazards {
            hazards.entry(hazard.identity()).or_insert(hazard);
        }
        survey.coroutines += usize::from(program.is_coroutine(root));
        if walked.is_cut_short {
            survey.cut_short.push(root);
        }
    }
    for hazard in hazards.values() {
        let without_callers = hazard.identity_without_callers().and_then(|identity| hazards.get(&identity));
        // A coroutine's own mistake is not its callers' too.
        if without_callers.is_none_or(|other| other.start().is_some()) {
            survey.hazards.push(hazard.clone());
        }
    }
    survey
}
