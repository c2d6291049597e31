//! What each function may do, with all that it calls. Summaries flow up the call graph.

use super::library::Known;
use crate::analysis::{Problem, Solution, solve};
use crate::ir::{Body, Const, GlobalId, GlobalKind, Inst, Intrinsic, Module, Op, Value};
use crate::prelude::*;

/// A function with no more instructions than this, callees included, is always entered.
const SMALL: u32 = 400;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Deeds: u8 {
        /// Starts a coroutine, or names a function that does.
        const STARTS = 1;
        /// Resumes or destroys a coroutine.
        const RESUMES = 2;
        const WAITS = 4;
        /// Calls code that is not in this unit, or through a pointer.
        const CALLS_UNKNOWN = 8;
        /// Changes memory that is not its own.
        const WRITES = 16;
        const LOCKS = 32;

        /// A suspended coroutine may go on during the call.
        const LETS_RUN = Self::RESUMES.bits() | Self::WAITS.bits() | Self::CALLS_UNKNOWN.bits();
        const UNKNOWN = Self::CALLS_UNKNOWN.bits() | Self::WRITES.bits();
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Summary {
    pub deeds: Deeds,
    /// Counted only until it is not small.
    size: u32,
}

impl Summary {
    pub fn is_small(self) -> bool {
        self.size <= SMALL
    }
}

pub type Summaries = Solution<GlobalId, Summary>;

pub fn summarise(module: &Module, known: &HashMap<GlobalId, Known>) -> Summaries {
    let mut graph = CallGraph { mentions: HashMap::default(), passed_on: HashMap::default() };
    let mut seeds = Vec::new();
    for (function, body) in module.globals.definitions() {
        let mut own = Summary::default();
        for inst in body.all_insts().filter(|&inst| !body[inst].is_debug()) {
            own.size += 1;
            own.deeds |= own_deeds(module, known, body, inst);
            for constant in body[inst].args.iter().filter_map(|operand| operand.as_const()) {
                graph.mention(module, function, constant);
            }
            for (position, &operand) in body[inst].args.iter().enumerate() {
                let Some(named) = function_named(module, operand).filter(|id| !known.contains_key(id)) else {
                    continue;
                };
                let is_await = module.intrinsic(&body[inst]).is_some_and(Intrinsic::is_await_suspend);
                if is_await || position == 0 && body[inst].call().is_some() {
                    graph.mentions.entry(named).or_default().push(Mention { by: function, is_call: true });
                }
            }
        }
        seeds.push((function, own));
    }
    // A table of virtual functions leads from a constructor to the coroutines in it.
    for id in module.globals.ids().filter(|&id| module.globals[id].function().is_none()) {
        for constant in module.globals[id].constants() {
            graph.mention(module, id, constant);
        }
    }
    solve(&mut graph, seeds)
}

/// Through an alias too, as clang makes for constructors and destructors.
pub fn function_named(module: &Module, operand: Value) -> Option<GlobalId> {
    let mut id = module.as_global(operand)?;
    if let GlobalKind::Alias(target) = module.globals[id].kind {
        id = module.as_global(target)?;
    }
    module.globals[id].function().map(|_| id)
}

/// What an instruction does, leaving out the body of a function that it calls.
pub fn own_deeds(module: &Module, known: &HashMap<GlobalId, Known>, body: &Body, inst: Inst) -> Deeds {
    let data = &body[inst];
    let is_own = |address: Value| address.as_inst().is_some_and(|made| matches!(body[made].op, Op::Alloca { .. }));
    match data.op {
        Op::Store { .. } if !is_own(data.args[1]) => return Deeds::WRITES,
        Op::AtomicRmw { .. } | Op::CmpXchg { .. } => return Deeds::WRITES,
        Op::Load { atomic: Some(_), .. } => return Deeds::WAITS,
        Op::Call(_) | Op::Invoke(_) if !module.call_has(data, "noreturn") => {}
        _ => return Deeds::empty(),
    }
    match module.intrinsic(data) {
        Some(Intrinsic::CoroBegin) => return Deeds::STARTS | Deeds::WRITES,
        Some(Intrinsic::CoroResume | Intrinsic::CoroDestroy | Intrinsic::CoroAwaitSuspendHandle) => {
            return Deeds::RESUMES | Deeds::WRITES;
        }
        Some(intrinsic) if intrinsic.is_memory_operation() && !is_own(data.args[1]) => return Deeds::WRITES,
        Some(_) => return Deeds::empty(),
        None => {}
    }
    let Some(callee) = function_named(module, data.args[0]) else { return Deeds::UNKNOWN };
    match known.get(&callee) {
        Some(Known::Lock | Known::TryLock { .. } | Known::Unlock) => Deeds::LOCKS,
        Some(Known::Wait) => Deeds::WAITS | Deeds::WRITES,
        Some(Known::Free | Known::StartThread | Known::Copy | Known::Write | Known::Link | Known::Container(_)) => {
            Deeds::WRITES
        }
        Some(_) => Deeds::empty(),
        None if module.globals[callee].is_declaration() => Deeds::UNKNOWN,
        None => Deeds::empty(),
    }
}

#[derive(Clone, Copy)]
struct Mention {
    by: GlobalId,
    is_call: bool,
}

struct CallGraph {
    mentions: HashMap<GlobalId, Vec<Mention>>,
    /// How much of its size each function's callers have been told.
    passed_on: HashMap<GlobalId, u32>,
}

impl CallGraph {
    fn mention(&mut self, module: &Module, by: GlobalId, constant: Const) {
        module.constants.for_each_global(constant, &mut |named| {
            self.mentions.entry(named).or_default().push(Mention { by, is_call: false });
        });
    }
}

impl Problem for CallGraph {
    type Node = GlobalId;
    type Fact = Summary;
    /// More deeds, and more instructions.
    type Change = Summary;

    fn join(&mut self, _: GlobalId, summary: &mut Summary, more: Summary) -> bool {
        let before = *summary;
        summary.deeds |= more.deeds;
        summary.size = (summary.size + more.size).min(SMALL + 1);
        *summary != before
    }

    fn flow(&mut self, function: GlobalId, summary: &mut Summary, edges: &mut Vec<(GlobalId, Summary)>) {
        let growth = summary.size - self.passed_on.insert(function, summary.size).unwrap_or(0);
        for mention in self.mentions.get(&function).into_iter().flatten() {
            let change = match mention.is_call {
                true => Summary { deeds: summary.deeds, size: growth },
                false => Summary { deeds: summary.deeds & Deeds::STARTS, size: 0 },
            };
            edges.push((mention.by, change));
        }
    }
}
