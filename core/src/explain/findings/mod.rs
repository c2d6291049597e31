//! Words the checker's hazards: a sentence, the steps in order, and a cure.

mod dangling;
mod names;

use crate::check::{Access, Handoff, Hazard, HeldLock, KeptThreadLocal, Release, Site};
use crate::debug::{Subprogram, source_place};
use crate::ir::{GlobalId, Module};
use crate::prelude::*;
use crate::report::{Finding, FindingKind, SourcePlace, Step};

#[derive(Clone, Copy)]
struct Narrator<'a> {
    module: &'a Module,
}

/// `None` if none of its steps has a place.
pub fn describe_hazard(module: &Module, hazard: &Hazard) -> Option<Finding> {
    let narrator = Narrator { module };
    let finding = match hazard {
        Hazard::Dangling(dangling) => narrator.dangling(dangling),
        Hazard::Lock(lock) => narrator.lock(lock),
        Hazard::ThreadLocal(kept) => narrator.thread_local(kept),
        Hazard::Handoff(handoff) => narrator.handoff(handoff),
    };
    (!finding.places.is_empty()).then_some(finding)
}

pub fn describe_cut_short(module: &Module, function: GlobalId) -> Option<Step> {
    let source = Subprogram::of(module, function)?.place()?;
    Some(Step {
        source,
        label: format!("{} is too costly to follow to its end", Narrator { module }.function(function)),
    })
}

fn verb(access: Access) -> &'static str {
    match access {
        Access::Read => "read",
        Access::Write => "write",
        Access::Use => "use",
        Access::Resume => "resume",
    }
}

fn participle(access: Access) -> &'static str {
    match access {
        Access::Read => "read",
        Access::Write => "written",
        Access::Use => "used",
        Access::Resume => "resumed",
    }
}

impl Narrator<'_> {
    /// An instruction without a line takes that of one near it, or else the function's.
    fn place(self, site: Site) -> Option<SourcePlace> {
        let body = self.module.globals[site.function].body()?;
        let mut near = [site.inst].into_iter().chain(body.code_after(site.inst)).chain(body.code_before(site.inst));
        near.find_map(|inst| source_place(self.module, body[inst].location?))
            .or_else(|| Subprogram::of(self.module, site.function)?.place())
    }

    fn steps(self, steps: impl IntoIterator<Item = (Site, String)>) -> Vec<Step> {
        steps.into_iter().filter_map(|(site, label)| Some(Step { source: self.place(site)?, label })).collect()
    }

    fn lock(self, lock: &HeldLock) -> Finding {
        let coroutine = self.function(lock.suspend.function);
        Finding {
            kind: FindingKind::LockAcrossSuspend,
            message: format!("{coroutine} holds a mutex while it is suspended"),
            places: self.steps([
                (lock.locked, "the mutex is locked here".to_owned()),
                (lock.suspend, format!("{coroutine} suspends with it locked, and may be resumed on another thread")),
            ]),
            help: format!("unlock it before {}, or use a mutex that suspends its waiters", self.suspend(lock.suspend)),
        }
    }

    fn thread_local(self, kept: &KeptThreadLocal) -> Finding {
        let name = kept.variable.map_or("`errno`".to_owned(), |variable| self.global(variable));
        let coroutine = self.function(kept.suspend.function);
        Finding {
            kind: FindingKind::ThreadLocalAcrossSuspend,
            message: format!("{coroutine} keeps the address of the thread-local {name} across a suspend"),
            places: self.steps([
                (kept.taken, format!("this is the address of the current thread's {name}")),
                (kept.suspend, format!("{coroutine} suspends, and may be resumed on another thread")),
                (kept.used, format!("the first thread's {name} is {} here", participle(kept.access))),
            ]),
            help: format!("name {name} again after {}, or keep a copy of its value", self.suspend(kept.suspend)),
        }
    }

    fn handoff(self, handoff: &Handoff) -> Finding {
        let thing = match (handoff.is_awaiter, handoff.is_promise) {
            (true, _) => "the awaiter".to_owned(),
            (_, true) => "the promise".to_owned(),
            _ => format!("{} in the frame", self.local(handoff.touched)),
        };
        let (deed, effect) = match handoff.release {
            Release::Resumed => {
                ("resumed the coroutine", format!("the coroutine is resumed here, and destroys {thing}"))
            }
            Release::Destroyed => ("destroyed the frame", format!("the frame is destroyed here, with {thing}")),
            Release::NewThread => (
                "given the handle to another thread",
                format!("a new thread gets the handle, and may resume the coroutine and destroy {thing} at once"),
            ),
            Release::Published => (
                "given the handle to another thread",
                format!("from here another thread may resume the coroutine and destroy {thing}"),
            ),
        };
        Finding {
            kind: FindingKind::UseAfterHandoff,
            message: format!("await_suspend() {}s {thing} after it has {deed}", verb(handoff.access)),
            places: self.steps([
                (handoff.released, effect),
                (handoff.used, format!("{thing} is {} here", participle(handoff.access))),
            ]),
            help: match handoff.access {
                Access::Write => "write it before the handle is let go".to_owned(),
                _ => "copy what is needed into a local variable before the handle is let go".to_owned(),
            },
        }
    }
}
