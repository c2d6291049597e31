//! The code that may run while someone else has already resumed the coroutine.
//!
//! Under the switch ABI, `await_suspend` may hand the handle to another thread, or resume it on the spot. The
//! coroutine then runs ahead and reuses its slots, while the old activation is still on its way out. Whatever that
//! activation touches must not be in a slot that can change owners under it.

use crate::coro::frame::Coroutine;
use crate::coro::shape::{SUSPENDED, SuspendPoint};
use crate::ir::{Block, Inst, Op};
use crate::prelude::*;
use crate::transform::successor_given;

#[derive(Default)]
pub struct Handover {
    /// From each save to its suspend.
    waiting: HashSet<Block>,
    /// In those blocks, what runs before any other code can: up to the first call, with that call's own operands.
    undisturbed: HashSet<Inst>,
    /// From each suspend back to the caller.
    leaving: HashSet<Block>,
}

impl Handover {
    /// `None` if we cannot tell which way a suspend leaves.
    pub fn find(coroutine: &Coroutine<'_>) -> Option<Self> {
        let mut handover = Self::default();
        let body = coroutine.body;
        let mut leaving = Vec::new();
        for &SuspendPoint { inst, save, .. } in &coroutine.shape.suspends {
            let Some(save) = save.map(|save| body.block_of(save)) else { continue };
            let mut pending = vec![body.block_of(inst)];
            while let Some(block) = pending.pop() {
                pending.extend(
                    coroutine
                        .cfg
                        .predecessors(block)
                        .iter()
                        .filter(|&&from| from != save && handover.waiting.insert(from)),
                );
            }
            for inst in body.code(body.successors(save)[0]) {
                handover.undisturbed.insert(inst);
                if body[inst].call().is_some() && coroutine.module.intrinsic(&body[inst]).is_none() {
                    break;
                }
            }
            let branch = &body[body.terminator(body.successors(body.block_of(inst))[0])];
            let is_unconditional = branch.op == Op::Br && branch.args.is_empty() && coroutine.uses.of(inst).is_empty();
            leaving.push(if is_unconditional {
                branch.targets[0]
            } else {
                successor_given(coroutine.module, body, branch, inst.into(), SUSPENDED)?
            });
            handover.waiting.insert(body.successors(body.block_of(inst))[0]);
        }
        while let Some(block) = leaving.pop() {
            if handover.leaving.insert(block) {
                leaving.extend(body.successors(block));
            }
        }
        Some(handover)
    }

    /// Whether the coroutine may be running elsewhere while an instruction runs.
    pub fn is_during(&self, coroutine: &Coroutine<'_>, inst: Inst) -> bool {
        self.waiting.contains(&coroutine.body.block_of(inst))
    }

    /// Whether it may be so already when the instruction is about to run.
    pub fn is_before(&self, coroutine: &Coroutine<'_>, inst: Inst) -> bool {
        (self.is_during(coroutine, inst) && !self.undisturbed.contains(&inst)) || self.is_leaving(coroutine, inst)
    }

    pub fn is_leaving(&self, coroutine: &Coroutine<'_>, inst: Inst) -> bool {
        self.leaving.contains(&coroutine.body.block_of(inst))
    }
}
