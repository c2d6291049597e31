//! Where each outcome of a `coro.suspend` goes.
//!
//! ```text
//! %way = call i8 @llvm.coro.suspend(token %save, i1 false)
//! switch i8 %way, label %suspended [ i8 0, label %resumed   i8 1, label %destroyed ]
//! ```

use super::early::Entry;
use crate::ir::{Block, Body, Inst, InstData, Intrinsic, Module, Op};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The coroutine returns to whoever called or resumed it.
    Suspended,
    Resumed,
    Destroyed,
}

/// A `switch` on what a suspend returns.
pub struct SuspendEdges<'a> {
    pub suspend: Inst,
    module: &'a Module,
    switch: &'a InstData,
}

impl<'a> SuspendEdges<'a> {
    /// `None` if the block ends in any other way.
    pub fn leaving(module: &'a Module, body: &'a Body, block: Block) -> Option<Self> {
        let switch = &body[body.terminator(block)];
        if switch.op != Op::Switch {
            return None;
        }
        let suspend = module.defined_by(body, switch.args[0], Intrinsic::CoroSuspend)?;
        Some(Self { suspend, module, switch })
    }

    /// For an edge, by its place among the block's successors.
    pub fn outcome(&self, edge: usize) -> Outcome {
        let case = if edge == 0 { None } else { self.module.as_uint(self.switch.args[edge]) };
        match case {
            Some(case) if case == Entry::Resume as u64 => Outcome::Resumed,
            Some(case) if case == Entry::Destroy as u64 => Outcome::Destroyed,
            _ => Outcome::Suspended,
        }
    }

    /// Where the coroutine goes on later: all the targets but the default.
    pub fn onward(&self) -> &'a [Block] {
        &self.switch.targets[1..]
    }

    /// LLVM's search for lifetimes tells the default from the rest only if there is a case for each way on.
    pub fn are_known_to_llvm(&self) -> bool {
        self.onward().len() >= 2
    }
}
