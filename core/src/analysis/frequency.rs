//! Guesses how often each block runs for one call of its function, from the signs that LLVM goes by: stated
//! weights, exceptions, dead ends, loops, and comparisons with zero.

use core::ops::Range;

use cranelift_entity::SecondaryMap;

use super::{Cfg, Cycles};
use crate::ir::{Block, Body, InstData, IntPredicate, MdValue, Module, Op, Value, side_table};
use crate::prelude::*;

/// The weights of an edge against an ordinary one's 1.
const ALMOST_NEVER: f64 = 1e-6;
const UNEXPECTED: f64 = 1.0 / 2000.0;
const LEAVES_LOOP: f64 = 1.0 / 31.0;
const UNLIKELY_COMPARISON: f64 = 12.0 / 20.0;

/// Each round adds one more turn of every loop, and a loop is taken to turn 32 times.
const ROUNDS: usize = 128;

pub fn block_frequencies(module: &Module, body: &Body) -> SecondaryMap<Block, f64> {
    let cfg = Cfg::new(body);
    let cycles = Cycles::new(&cfg);
    let mut edges = Vec::new();
    let mut incoming: SecondaryMap<Block, Vec<usize>> = side_table(body.block_capacity());
    let mut outgoing: SecondaryMap<Block, Range<usize>> = side_table(body.block_capacity());
    for &from in cfg.reverse_postorder() {
        let weights = edge_weights(module, body, &cycles, from);
        let total: f64 = weights.iter().sum();
        outgoing[from] = edges.len()..edges.len() + weights.len();
        for (&to, weight) in body.successors(from).iter().zip(weights) {
            incoming[to].push(edges.len());
            edges.push(Edge { probability: weight / total, onward: decided_exit(module, body, from, to), flow: 0.0 });
        }
    }

    let mut frequencies: SecondaryMap<Block, f64> = side_table(body.block_capacity());
    let has_loops = cfg.reverse_postorder().iter().any(|&block| cycles.contains(block));
    for _ in 0..if has_loops { ROUNDS } else { 1 } {
        for &block in cfg.reverse_postorder() {
            let mut undecided = if block == body.entry() { 1.0 } else { 0.0 };
            let mut decided = vec![0.0; outgoing[block].len()];
            for &edge in &incoming[block] {
                match edges[edge].onward {
                    Some(exit) => decided[exit] += edges[edge].flow,
                    None => undecided += edges[edge].flow,
                }
            }
            frequencies[block] = undecided + decided.iter().sum::<f64>();
            for (edge, decided) in edges[outgoing[block].clone()].iter_mut().zip(decided) {
                edge.flow = decided + undecided * edge.probability;
            }
        }
    }
    frequencies
}

struct Edge {
    probability: f64,
    /// Which of its target's successors comes next, if that is certain.
    onward: Option<usize>,
    /// How often it is taken.
    flow: f64,
}

/// clang leaves a scope through a switch on a phi of constants, which LLVM has threaded by the time that it counts.
fn decided_exit(module: &Module, body: &Body, from: Block, block: Block) -> Option<usize> {
    let switch = &body[body.terminator(block)];
    if switch.op != Op::Switch {
        return None;
    }
    let phi = switch.args.first()?.as_inst()?;
    if !body[phi].is_phi() || body.block_of(phi) != block {
        return None;
    }
    let value = body[phi].args[body[phi].targets.iter().position(|&source| source == from)?];
    module.as_uint(value)?;
    Some(switch.args.iter().rposition(|&case| case == value).unwrap_or(0))
}

/// One above zero for each successor. The first sign that tells them apart decides.
fn edge_weights(module: &Module, body: &Body, cycles: &Cycles, block: Block) -> Vec<f64> {
    let branch = &body[body.terminator(block)];
    if let Some(weights) = stated_weights(module, branch).or_else(|| expected_weights(module, body, branch)) {
        return weights;
    }
    let mut weights = Vec::new();
    for &target in &branch.targets {
        let is_dead_end = body[body.terminator(target)].op == Op::Unreachable;
        weights.push(if is_dead_end || body[body.first_code(target)].op.is_pad() {
            ALMOST_NEVER
        } else if cycles.contains(block) && !cycles.are_together(block, target) {
            LEAVES_LOOP
        } else {
            1.0
        });
    }
    if weights == [1.0, 1.0] && branch.op == Op::Br {
        return compared_weights(module, body, branch.args[0]).unwrap_or(weights);
    }
    weights
}

fn stated_weights(module: &Module, branch: &InstData) -> Option<Vec<f64>> {
    let mut weights = Vec::new();
    for field in &module.metadata[module.attachment(branch.attachments, "prof")?].fields {
        if let MdValue::Const(weight) = field.value {
            weights.push((module.as_uint(weight)? as f64).max(ALMOST_NEVER));
        }
    }
    (weights.len() == branch.targets.len()).then_some(weights)
}

/// `__builtin_expect` and `[[unlikely]]`, as the front end leaves them.
fn expected_weights(module: &Module, body: &Body, branch: &InstData) -> Option<Vec<f64>> {
    if branch.op != Op::Br {
        return None;
    }
    let mut condition = &body[branch.args.first()?.as_inst()?];
    if condition.op == Op::ICmp(IntPredicate::Ne) && module.as_uint(condition.args[1]) == Some(0) {
        condition = &body[condition.args[0].as_inst()?];
    }
    if !module.symbol(module.callee(condition)?).starts_with("llvm.expect.i") {
        return None;
    }
    let is_expected = module.as_uint(*condition.call_args().get(1)?)? != 0;
    Some(if is_expected { vec![1.0, UNEXPECTED] } else { vec![UNEXPECTED, 1.0] })
}

/// Pointers are seldom equal, and numbers are seldom zero, minus one or negative.
fn compared_weights(module: &Module, body: &Body, condition: Value) -> Option<Vec<f64>> {
    let comparison = &body[condition.as_inst()?];
    let Op::ICmp(predicate) = comparison.op else { return None };
    let is_of_pointers = module.types.is_pointer(body.type_of(module, comparison.args[0]));
    let bound = if is_of_pointers { 0 } else { module.as_int(comparison.args[1])? };
    let is_likely = match (predicate, bound) {
        (IntPredicate::Eq, -1 | 0) | (IntPredicate::Slt, 0 | 1) => false,
        (IntPredicate::Ne | IntPredicate::Sgt, -1 | 0) => true,
        _ => return None,
    };
    Some(if is_likely { vec![1.0, UNLIKELY_COMPARISON] } else { vec![UNLIKELY_COMPARISON, 1.0] })
}
