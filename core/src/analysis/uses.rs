use core::cell::Cell;

use cranelift_entity::EntityRef;

use super::groups::Groups;
use crate::ir::{Block, Body, Inst, Value};
use crate::prelude::*;

/// One operand of one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Use {
    pub user: Inst,
    pub operand: u32,
}

impl Use {
    /// Where the value is needed: for a phi, at the end of the predecessor.
    pub fn block(self, body: &Body) -> Block {
        let user = &body[self.user];
        if user.is_phi() { user.targets[self.operand as usize] } else { body.block_of(self.user) }
    }

    pub fn set(self, body: &mut Body, value: Value) {
        body[self.user].args[self.operand as usize] = value;
    }
}

/// The uses of every parameter and instruction, in the function's order.
pub struct Uses {
    params: usize,
    /// Two for each value: its uses by code, and by debug records.
    groups: Groups<Use>,
    /// A number for each instruction, lent to one walk after another so that none has to allocate or clear it.
    pub(super) scratch: Cell<Vec<u32>>,
}

impl Uses {
    pub fn new(body: &Body) -> Self {
        let params = body.params.len();
        let mut pairs = Vec::with_capacity(2 * body.inst_capacity());
        for user in body.all_insts() {
            let is_debug = u32::from(body[user].is_debug());
            for (operand, &arg) in (0..).zip(&body[user].args) {
                if let Some(slot) = slot(params, arg) {
                    pairs.push((2 * slot as u32 + is_debug, Use { user, operand }));
                }
            }
        }
        Self { params, groups: Groups::new(2 * (params + body.inst_capacity()), &pairs), scratch: Cell::default() }
    }

    /// Without debug records.
    pub fn of(&self, value: impl Into<Value>) -> &[Use] {
        slot(self.params, value.into()).map_or(&[], |slot| self.groups.get(2 * slot))
    }

    pub fn in_debug_records(&self, value: impl Into<Value>) -> &[Use] {
        slot(self.params, value.into()).map_or(&[], |slot| self.groups.get(2 * slot + 1))
    }

    pub fn users(&self, value: impl Into<Value>) -> impl Iterator<Item = Inst> {
        self.of(value).iter().map(|at| at.user)
    }

    /// Makes every use of `old`, debug records included, a use of `new`.
    pub fn replace(&self, body: &mut Body, old: impl Into<Value>, new: Value) {
        let old = old.into();
        for at in self.of(old).iter().chain(self.in_debug_records(old)) {
            at.set(body, new);
        }
    }
}

fn slot(params: usize, value: Value) -> Option<usize> {
    match value {
        Value::Param(index) => Some(index as usize),
        Value::Inst(inst) => Some(params + inst.index()),
        Value::Const(_) => None,
    }
}
