//! The awaits below some coroutines, as the lines of a tree.

use super::chains::identity;
use super::{Allocation, Chains, Frame};
use crate::prelude::*;

/// One line of a tree.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Branch<'a> {
    /// The coroutine.
    pub frame: &'a Frame,
    /// 0 for a root.
    pub depth: usize,
    /// Where its parent puts it; `None` for a root.
    pub allocation: Option<Allocation>,
    /// Whether it is on its root's heaviest chain.
    pub is_heaviest: bool,
    /// Whether its own awaits are left out, because an earlier line has them.
    pub is_repeated: bool,
}

impl<'a> Chains<'a> {
    /// Whether a coroutine starts any that the report has.
    pub fn has_callees(&self, frame: &Frame) -> bool {
        frame.awaits.iter().any(|call| self.callee(call).is_some())
    }

    /// A tree for each root that no earlier tree holds. A coroutine's awaits are listed once, so that there are no
    /// more lines than awaits and roots.
    pub fn trees(&self, roots: &[&'a Frame]) -> Vec<Branch<'a>> {
        let mut lines = Vec::new();
        let mut opened = HashSet::default();
        for &frame in roots {
            if opened.contains(&identity(frame)) {
                continue;
            }
            let mut pending = vec![Branch { frame, depth: 0, allocation: None, is_heaviest: true, is_repeated: false }];
            while let Some(mut branch) = pending.pop() {
                branch.is_repeated = !opened.insert(identity(branch.frame)) && self.has_callees(branch.frame);
                if !branch.is_repeated {
                    pending.extend(self.children(&branch).into_iter().rev());
                }
                lines.push(branch);
            }
        }
        lines
    }

    fn children(&self, parent: &Branch<'a>) -> Vec<Branch<'a>> {
        let through = self.of(parent.frame).and_then(|chain| chain.through);
        let mut seen = HashSet::default();
        let mut children = Vec::new();
        for (index, call) in parent.frame.awaits.iter().enumerate() {
            if let Some(frame) = self.callee(call)
                && seen.insert((frame.name.as_str(), call.allocation == Allocation::Elided))
            {
                children.push(Branch {
                    frame,
                    depth: parent.depth + 1,
                    allocation: Some(call.allocation),
                    is_heaviest: parent.is_heaviest && through == Some(index),
                    is_repeated: false,
                });
            }
        }
        children
    }
}
