//! Stack slots are freed in the reverse of their order, and each slot and access is closed once on every way out.
//!
//! As in Swift, a path that never leaves the function may leave them open.

use alloc::rc::Rc;

use cranelift_entity::SecondaryMap;

use crate::prelude::*;
use crate::sil::function::{Block, Function, Value};
use crate::sil::graph::Graph;
use crate::sil::inst::InstData;
use crate::source::Diagnostic;

struct Bracket {
    opening: &'static str,
    closing: &'static str,
    is_stack: bool,
}

const BRACKETS: [Bracket; 2] = [
    Bracket { opening: "alloc_stack", closing: "dealloc_stack", is_stack: true },
    Bracket { opening: "begin_access", closing: "end_access", is_stack: false },
];

pub fn check(graph: &Graph<'_>, found: &mut Vec<Diagnostic>) {
    let exits = graph.blocks_that_exit();
    found.extend(BRACKETS.iter().filter_map(|bracket| bracket.check(graph, &exits).err()));
}

impl Bracket {
    fn opens(&self, inst: &InstData) -> bool {
        inst.is(self.opening) && !inst.has_flag("non_nested")
    }

    /// What an instruction closes, through the markers of raw SIL.
    fn closed_by(&self, function: &Function, inst: &InstData) -> Option<Value> {
        if !inst.is(self.closing) {
            return None;
        }
        let mut value = *inst.operands.first()?;
        while let Some(marker) = function.defining_inst(value).filter(|it| it.opcode.starts_with("mark_")) {
            value = *marker.operands.first()?;
        }
        self.opens(function.defining_inst(value)?).then_some(value)
    }

    /// Stops at the first error, since the later ones would follow from it.
    fn check(&self, graph: &Graph<'_>, exits: &SecondaryMap<Block, bool>) -> Result<(), Diagnostic> {
        let function = graph.function;
        let mut on_entry: SecondaryMap<Block, Option<Rc<Vec<Value>>>> = SecondaryMap::new();
        on_entry[function.layout[0]] = Some(Rc::default());
        for &block in graph.cfg.reverse_postorder().iter().filter(|&&block| exits[block]) {
            let mut open = on_entry[block].clone().expect("a predecessor comes first");
            for inst in function[block].insts.iter().map(|&inst| &function[inst]) {
                if self.opens(inst) {
                    Rc::make_mut(&mut open).extend(inst.results.first());
                } else if let Some(value) = self.closed_by(function, inst) {
                    self.close(function, inst, value, Rc::make_mut(&mut open))?;
                }
            }
            let terminator = &function[function.terminator(block)];
            if terminator.targets.is_empty()
                && let Some(&value) = open.last()
            {
                let message = format!(
                    "{} has no `{}` before this `{}`",
                    function.describe(value),
                    self.closing,
                    terminator.opcode
                );
                return Err(self.error(function, terminator, value, message));
            }
            for &next in terminator.targets.iter().filter(|&&next| exits[next]) {
                let expected = on_entry[next].get_or_insert_with(|| open.clone());
                if let Some(value) = in_only_one(expected, &open) {
                    let name = function.describe(value);
                    let message = format!("{name} has had its `{}` on only some of the paths to a block", self.closing);
                    return Err(self
                        .error(function, terminator, value, message)
                        .with_label(function[next].span, "the block"));
                }
            }
        }
        Ok(())
    }

    fn close(
        &self,
        function: &Function,
        inst: &InstData,
        value: Value,
        open: &mut Vec<Value>,
    ) -> Result<(), Diagnostic> {
        let name = function.describe(value);
        let Some(position) = open.iter().rposition(|&other| other == value) else {
            return Err(self.error(function, inst, value, format!("{name} has had its `{}` already", self.closing)));
        };
        if self.is_stack
            && let Some(&later) = open[position + 1..].last()
        {
            let message =
                format!("{name} is deallocated before {}, which lies above it on the stack", function.describe(later));
            return Err(self.error(function, inst, value, message).with_label(function[later].span, "allocated later"));
        }
        open.remove(position);
        Ok(())
    }

    fn error(&self, function: &Function, at: &InstData, value: Value, message: String) -> Diagnostic {
        Diagnostic::error(at.span, message).with_label(function[value].span, format!("its `{}`", self.opening))
    }
}

/// Each opening dominates the block, so two lists with the same values have the same order.
fn in_only_one(one: &Rc<Vec<Value>>, other: &Rc<Vec<Value>>) -> Option<Value> {
    if Rc::ptr_eq(one, other) || one == other {
        return None;
    }
    one.iter().find(|value| !other.contains(value)).or_else(|| other.iter().find(|value| !one.contains(value))).copied()
}
