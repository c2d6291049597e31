//! Locations in plain words.

use crate::aarch64::{Claim, Compiled, Holder, Placed, Variable};
use crate::call::ArgFlags;
use crate::coro::{Lowering, Split};
use crate::debug::{FRAME_POINTER_COPY, Operation};
use crate::ir::{Module, Value};
use crate::prelude::*;
use crate::report::{Availability, Whereabouts};

/// A summary names no more places than this.
const MOST_PLACES: usize = 4;

pub struct Wording<'a> {
    module: &'a Module,
    function: Compiled<'a>,
    split: Option<&'a Split>,
    /// The values from which the function computes the addresses of frame fields.
    frame_pointers: HashSet<Value>,
}

impl<'a> Wording<'a> {
    pub fn new(module: &'a Module, function: Compiled<'a>, split: Option<&'a Split>) -> Self {
        let fields =
            function.body.all_insts().map(|inst| &function.body[inst]).filter(|data| data.frame_field.is_some());
        Self { module, function, split, frame_pointers: fields.filter_map(|data| data.args.first().copied()).collect() }
    }

    /// `None` if the variable's records give it no value at all.
    pub fn whereabouts(&self, variable: &Variable) -> Option<Whereabouts> {
        if variable.ranges.is_empty() {
            let had_value =
                variable.claims.iter().any(|claim| claim.base.is_some_and(|base| !self.module.is_undefined(base)));
            let summary = "no instruction of this function uses its value, so it is not held anywhere".to_owned();
            return had_value.then_some(Whereabouts {
                availability: Availability::Nowhere,
                summary,
                frame_offset: None,
            });
        }
        let describe = |placed: &[Placed]| {
            placed
                .iter()
                .map(|placed| self.place(&variable.claims[placed.claim], &placed.holders))
                .collect::<Vec<_>>()
                .join(" and ")
        };
        let places: IndexSet<String> = variable.ranges.iter().map(|(_, placed)| describe(placed)).collect();
        let mut shown: Vec<&str> = places.iter().take(MOST_PLACES).map(String::as_str).collect();
        shown.extend((places.len() > MOST_PLACES).then_some("elsewhere"));
        let covered: usize = variable.ranges.iter().map(|(range, _)| range.len()).sum();
        let mut claims =
            variable.ranges.iter().flat_map(|(_, placed)| placed).map(|placed| &variable.claims[placed.claim]);
        Some(Whereabouts {
            availability: if covered == 2 * self.function.code.insts.len() {
                Availability::Everywhere
            } else {
                Availability::Partly
            },
            summary: shown.join(", then "),
            frame_offset: claims.find_map(|claim| self.in_frame(claim)).map(|(offset, _)| offset),
        })
    }

    /// The offset in the frame that a claim starts from, and its steps after that.
    fn in_frame<'c>(&self, claim: &'c Claim) -> Option<(u64, &'c [Operation])> {
        let split = self.split?;
        let base = claim.base?;
        let Compiled { body, own, id, .. } = self.function;
        let is_continuation = id != split.shape.function;
        let is_copy = body.name_of(base).is_some_and(|name| self.module.names[name] == *FRAME_POINTER_COPY);
        let mut steps = &claim.steps
            [usize::from(is_copy || claim.steps.first() == Some(&Operation::EntryValue)).min(claim.steps.len())..];
        let (is_root, start) = match split.shape.lowering {
            _ if self.frame_pointers.contains(&base) => (true, 0),
            Lowering::Async(context) => {
                let parameter = own.find(ArgFlags::SWIFTASYNC).map(|index| Value::Param(index as u32));
                (is_copy || parameter == Some(base), context.header_size.next_multiple_of(split.plan.align))
            }
            _ => (is_copy || (is_continuation && base == Value::Param(0)), 0),
        };
        // A continuation may get a pointer to where the frame's address is kept.
        let is_indirect = is_continuation && !matches!(split.shape.lowering, Lowering::Switch { .. });
        if is_indirect && !self.frame_pointers.contains(&base) && !self.frame_pointers.contains(&Value::Param(0)) {
            steps = steps.strip_prefix(&[Operation::Deref]).unwrap_or(steps);
        }
        let (offset, rest) =
            if let [Operation::Offset(offset), rest @ ..] = steps { (*offset as u64, rest) } else { (0, steps) };
        offset.checked_sub(start).filter(|&offset| is_root && offset < split.plan.size).map(|offset| (offset, rest))
    }

    fn place(&self, claim: &Claim, holders: &[Holder]) -> String {
        let has_deref = |steps: &[Operation]| steps.contains(&Operation::Deref);
        if let Some((offset, rest)) = self.in_frame(claim) {
            return match (claim.is_address, has_deref(rest)) {
                (true, false) => format!("frame + {offset}"),
                (true, true) => format!("behind the pointer at frame + {offset}"),
                (false, _) => format!("computed from frame + {offset}"),
            };
        }
        let is_bare = matches!(*claim.steps, [] | [Operation::Argument(0) | Operation::EntryValue]);
        let (name, is_exact) = match holders[0] {
            Holder::Stack { .. } if claim.is_address && !has_deref(&claim.steps) => return "stack".to_owned(),
            Holder::Stack { .. } if !claim.is_address && !has_deref(&claim.steps) => {
                return "the address of a stack slot".to_owned();
            }
            Holder::Stack { .. } => ("a stack slot".to_owned(), false),
            Holder::Register(register, offset) => (register.to_string(), offset == 0),
            Holder::Spilled(_, offset) => ("a spill slot".to_owned(), offset == 0),
            Holder::OnEntry(register) => (format!("{register} as it was on entry"), true),
            Holder::Constant(value) => (format!("the constant {value}"), true),
            Holder::Global(global, offset) => (format!("the address of {}", self.module.symbol(global)), offset == 0),
        };
        match (claim.is_address, is_bare && is_exact) {
            (true, _) => format!("memory reached from {name}"),
            (false, true) => name,
            (false, false) => format!("computed from {name}"),
        }
    }
}
