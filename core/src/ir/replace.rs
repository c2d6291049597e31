//! Replacing values. There are no use lists, so each call is one sweep of the function.

use super::{Body, Inst, Marks, Value};
use crate::prelude::*;

impl Body {
    /// A replacement may itself be replaced.
    pub fn replace_values(&mut self, replacements: &HashMap<Value, Value>) {
        if replacements.is_empty() {
            return;
        }
        // Spares most operands a lookup.
        let mut replaced = Marks::new(self.inst_capacity());
        for inst in replacements.keys().filter_map(|old| old.as_inst()) {
            replaced.insert(inst);
        }
        let has_others = replacements.keys().any(|old| old.as_inst().is_none());
        for data in &mut self.insts {
            for arg in data.args.iter_mut().filter(|arg| arg.as_inst().map_or(has_others, |it| replaced.contains(it))) {
                // Bounded, because phis in unreachable code can replace each other in a circle.
                for _ in 0..replacements.len() {
                    let Some(&replacement) = replacements.get(arg) else { break };
                    *arg = replacement;
                }
            }
        }
    }

    /// Removes instructions, and puts the given values in their places.
    pub fn replace_and_remove(&mut self, replacements: &[(Inst, Value)]) {
        self.replace_values(&replacements.iter().map(|&(inst, value)| (inst.into(), value)).collect());
        for &(inst, _) in replacements {
            self.remove(inst);
        }
    }

    /// For many values, use `replace_values`.
    pub fn replace_value(&mut self, old: impl Into<Value>, new: Value) {
        let old = old.into();
        self.insts.iter_mut().flat_map(|inst| &mut inst.args).filter(|arg| **arg == old).for_each(|arg| *arg = new);
    }
}
