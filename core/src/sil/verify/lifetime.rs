//! Every owned value and borrow scope ends exactly once on each path that leaves the function, after all its uses.

use alloc::collections::VecDeque;

use cranelift_entity::SecondaryMap;

use super::balance::is_balanced;
use super::scope::{Lifetime, Scopes};
use crate::prelude::*;
use crate::sil::function::{Block, Operand, Value};
use crate::sil::graph::Graph;
use crate::sil::ownership::{Ownership, Use};
use crate::source::Diagnostic;

pub fn check(graph: &Graph<'_>, scopes: &Scopes<'_>, found: &mut Vec<Diagnostic>) {
    let function = graph.function;
    let exits = graph.blocks_that_exit();
    let mut lifetimes: Vec<(Value, Lifetime)> = Vec::new();
    for value in graph.cfg.reverse_postorder().iter().flat_map(|&block| function.values_in(block)) {
        if function[value].ownership == Ownership::Owned || function.opens_local_scope(value) {
            lifetimes.push((value, scopes.lifetime(value)));
        }
    }
    // Checking one value walks all the blocks that it lives in, so the usual case is settled for all values at once.
    let is_ordinary = |lifetime: &Lifetime| {
        !lifetime.is_in_doubt && lifetime.uses.iter().all(|at| !function[at.user].is("extend_lifetime"))
    };
    if is_balanced(graph, lifetimes.iter().filter(|(_, lifetime)| is_ordinary(lifetime))) {
        lifetimes.retain(|(_, lifetime)| !is_ordinary(lifetime));
    }
    for (value, lifetime) in lifetimes {
        let check = Check::new(graph, &exits, value, scopes.live_in_blocks(value, &lifetime), &lifetime);
        found.extend(lifetime.ends.iter().filter_map(|&end| Some(check.too_late(end, check.use_after(end)?))));
        found.extend(check.extensions());
        // A converted value's scope need not be ended.
        let is_converted = function.defining_inst(value).is_some_and(|inst| inst.is("unchecked_ownership_conversion"));
        if !(lifetime.is_in_doubt || is_converted && function[value].ownership == Ownership::Guaranteed) {
            found.extend(check.leak());
        }
    }
}

#[derive(Clone, Copy)]
struct Event {
    position: usize,
    operand: Operand,
    is_end: bool,
}

struct Check<'a> {
    graph: &'a Graph<'a>,
    exits: &'a SecondaryMap<Block, bool>,
    value: Value,
    live_in: HashSet<Block>,
    /// Each block's uses, in order.
    events: IndexMap<Block, Vec<Event>>,
}

impl<'a> Check<'a> {
    fn new(
        graph: &'a Graph<'a>,
        exits: &'a SecondaryMap<Block, bool>,
        value: Value,
        live_in: HashSet<Block>,
        lifetime: &Lifetime,
    ) -> Self {
        let mut events: IndexMap<Block, Vec<Event>> = IndexMap::default();
        for (operands, is_end) in [(&lifetime.ends, true), (&lifetime.uses, false)] {
            for &operand in operands {
                let (block, position) = graph.point(operand.user);
                events.entry(block).or_default().push(Event { position, operand, is_end });
            }
        }
        for events in events.values_mut() {
            events.order_by_key(|event| event.position);
        }
        Self { graph, exits, value, live_in, events }
    }

    fn events(&self, block: Block) -> &[Event] {
        self.events.get(&block).map_or(&[], Vec::as_slice)
    }

    /// The nearest use that a path reaches from an end without passing the definition.
    fn use_after(&self, end: Operand) -> Option<Event> {
        let function = self.graph.function;
        let (block, position) = self.graph.point(end.user);
        let events = self.events(block);
        // An instruction may read what it ends, but a callee cannot both borrow and consume it.
        let overlaps = |event: &Event| event.is_end || function.use_kind(event.operand) == Use::Hold;
        let from_end = events[events.partition_point(|event| event.position < position)..].iter();
        if let Some(event) =
            from_end.filter(|event| event.operand != end).find(|event| event.position > position || overlaps(event))
        {
            return Some(*event);
        }
        let mut pending = VecDeque::from([block]);
        let mut seen = HashSet::default();
        while let Some(block) = pending.pop_front() {
            for &next in
                function.successors(block).iter().filter(|&&next| self.live_in.contains(&next) && seen.insert(next))
            {
                match self.events(next).first() {
                    Some(event) => return Some(*event),
                    None => pending.push_back(next),
                }
            }
        }
        None
    }

    fn is_owned(&self) -> bool {
        self.graph.function[self.value].ownership == Ownership::Owned
    }

    fn too_late(&self, end: Operand, late: Event) -> Diagnostic {
        let function = self.graph.function;
        let used = function.through_borrowed(function.used(late.operand));
        let name = function.describe(self.value);
        let used_name = function.describe(used);
        let ended =
            if self.is_owned() { format!("{name} is consumed") } else { format!("the borrow scope of {name} ends") };
        let message = match () {
            () if late.operand == end => format!("{ended} on every turn of a loop that does not define it again"),
            () if late.is_end => format!("{ended} twice"),
            () if used == self.value && self.is_owned() => format!("{name} is used after it is consumed"),
            () if used == self.value => format!("{name} is used after its borrow scope ends"),
            () if function[used].is_address() => format!("the interior pointer {used_name} is used after {ended}"),
            () if function[used].is_reborrow => format!("the reborrow {used_name} outlives its base: {ended} first"),
            () if function.opens_local_scope(used) => {
                format!("the borrow {used_name} outlives its base: {ended} first")
            }
            () => format!("{used_name} is used after {ended}"),
        };
        let error = Diagnostic::error(function[late.operand.user].span, message)
            .with_label(function[self.value].span, format!("{name} is defined here"))
            .with_label(function[end.user].span, if self.is_owned() { "consumed here" } else { "its scope ends here" });
        if used == self.value {
            error
        } else {
            error.with_label(function[used].span, format!("{used_name} depends on it"))
        }
    }

    /// A path on which the value is alive, has no end ahead, and still leaves the function.
    fn leak(&self) -> Option<Diagnostic> {
        let function = self.graph.function;
        let mut pending = vec![self.graph.definition_point(self.value).0];
        let mut seen = HashSet::default();
        let lost_in = loop {
            let block = pending.pop()?;
            if !self.exits[block] || self.events(block).iter().any(|event| event.is_end) {
                continue;
            }
            let successors = function.successors(block);
            match successors.iter().find(|&&next| self.exits[next] && !self.live_in.contains(&next)) {
                Some(&next) => break function[next].span,
                None if successors.is_empty() => break function[function.terminator(block)].span,
                None => pending.extend(successors.iter().filter(|&&next| seen.insert(next))),
            }
        };
        let name = function.describe(self.value);
        let end = self.events.values().flatten().find(|event| event.is_end);
        let message = match (self.is_owned(), end) {
            (true, None) => format!("{name} leaks: it is owned, and nothing consumes it"),
            (true, Some(_)) => format!("{name} leaks on a path that does not consume it"),
            (false, None) => format!("the borrow scope of {name} is never ended"),
            (false, Some(_)) => format!("the borrow scope of {name} is left open on one path"),
        };
        let error =
            Diagnostic::error(function[self.value].span, message).with_label(lost_in, "no path from here ends it");
        Some(
            end.into_iter().fold(error, |error, end| {
                error.with_label(function[end.operand.user].span, "another path ends it here")
            }),
        )
    }

    /// `extend_lifetime` stands in for an end where the function is never left.
    fn extensions(&self) -> impl Iterator<Item = Diagnostic> {
        let function = self.graph.function;
        self.events.iter().filter_map(move |(&block, events)| {
            let is_extension = |event: &Event| {
                function[event.operand.user].is("extend_lifetime")
                    && function.through_borrowed(function.used(event.operand)) == self.value
            };
            let last = events.iter().rposition(is_extension)?;
            let name = function.describe(self.value);
            let span = function[events[last].operand.user].span;
            if self.exits[block] {
                return Some(Diagnostic::error(span, format!("`extend_lifetime` of {name} stands outside a dead end")));
            }
            let late = function[events.get(last + 1)?.operand.user].span;
            Some(
                Diagnostic::error(late, format!("{name} is needed after its `extend_lifetime`"))
                    .with_label(span, "its lifetime ends here"),
            )
        })
    }
}
