//! A quick proof that many lifetimes are all correct.
//!
//! One walk over the function keeps the set of values that are alive. If every use finds its value there, every way
//! into a block brings the same set, and every return brings an empty one, then no path can go wrong. Where the proof
//! fails there may still be no error, since a dead end may leak.

use cranelift_entity::{EntitySet, SecondaryMap};

use super::scope::Lifetime;
use crate::prelude::*;
use crate::sil::function::{Block, Inst, Value};
use crate::sil::graph::Graph;
use crate::sil::ownership::Use;

/// What one instruction does to a lifetime. Sorted, reads come before ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Touch {
    Read,
    End,
    /// A callee needs it until it returns, and so cannot also consume it.
    Hold,
}

/// The set, and its changes in order, so that the walk can go back to an earlier block's.
#[derive(Default)]
struct Alive {
    values: EntitySet<Value>,
    changes: Vec<Value>,
    /// Zero for the empty set. Two sets have the same one only by a chance of 2^-64.
    fingerprint: u64,
}

impl Alive {
    fn flip(&mut self, value: Value) {
        if !self.values.insert(value) {
            self.values.remove(value);
        }
        self.fingerprint ^= scrambled(value);
    }

    fn change(&mut self, value: Value) {
        self.flip(value);
        self.changes.push(value);
    }

    fn go_back_to(&mut self, changes: usize) {
        for value in self.changes.split_off(changes) {
            self.flip(value);
        }
    }
}

/// Each bit of the result depends on every bit of the number.
fn scrambled(value: Value) -> u64 {
    let mut bits = u64::from(value.as_u32()) + 1;
    for _ in 0..3 {
        bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits ^= bits >> 29;
    }
    bits
}

struct Proof<'a> {
    graph: &'a Graph<'a>,
    tracked: EntitySet<Value>,
    touches: SecondaryMap<Inst, Vec<(Touch, Value)>>,
    alive: Alive,
}

pub fn is_balanced<'a>(graph: &Graph<'_>, lifetimes: impl Iterator<Item = &'a (Value, Lifetime)>) -> bool {
    let function = graph.function;
    let mut proof = Proof { graph, tracked: EntitySet::new(), touches: SecondaryMap::new(), alive: Alive::default() };
    for (value, lifetime) in lifetimes {
        proof.tracked.insert(*value);
        for &end in &lifetime.ends {
            proof.touches[end.user].push((Touch::End, *value));
        }
        for &at in &lifetime.uses {
            let touch = if function.use_kind(at) == Use::Hold { Touch::Hold } else { Touch::Read };
            proof.touches[at.user].push((touch, *value));
        }
    }
    for touches in proof.touches.values_mut() {
        touches.order();
    }

    let mut on_entry: SecondaryMap<Block, Option<u64>> = SecondaryMap::new();
    // Each block, with the number of changes that had been made at the end of its predecessor.
    let mut pending = vec![(function.layout[0], 0)];
    while let Some((block, changes)) = pending.pop() {
        proof.alive.go_back_to(changes);
        if let Some(known) = on_entry[block] {
            if known != proof.alive.fingerprint {
                return false;
            }
            continue;
        }
        on_entry[block] = Some(proof.alive.fingerprint);
        if !proof.passes(block) {
            return false;
        }
        pending.extend(function.successors(block).iter().map(|&next| (next, proof.alive.changes.len())));
    }
    true
}

impl Proof<'_> {
    fn passes(&mut self, block: Block) -> bool {
        let function = self.graph.function;
        self.define(&function[block].arguments);
        for &inst in &function[block].insts {
            for &(touch, value) in &self.touches[inst] {
                if !self.alive.values.contains(value) {
                    return false;
                }
                if touch == Touch::End {
                    self.alive.change(value);
                }
            }
            self.define(&function[inst].results);
        }
        let returns = function.successors(block).is_empty() && !function[function.terminator(block)].is("unreachable");
        !returns || self.alive.fingerprint == 0
    }

    /// None of them is alive yet, because each block is walked once.
    fn define(&mut self, values: &[Value]) {
        for &value in values {
            if self.tracked.contains(value) {
                self.alive.change(value);
            }
        }
    }
}
