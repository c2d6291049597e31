//! Restores single assignment after a block is duplicated: where the two copies of a value meet, a phi joins them.

use cranelift_entity::SecondaryMap;

use super::borrows::Borrows;
use super::function::{Block, Definition, Function, Operand, Value, ValueData};
use super::graph::{Graph, control_flow};
use super::inst::{InstData, Piece};
use super::types::Type;
use crate::analysis::{Cfg, Dominators, reach};
use crate::prelude::*;

const RAW_POINTER: &str = "Builtin.RawPointer";

/// A block, and its copy.
#[derive(Clone, Copy)]
pub struct Twins {
    pub original: Block,
    pub copy: Block,
}

/// A value that is needed beyond its own block.
pub struct Escape {
    pub value: Value,
    uses: Vec<(Operand, Block)>,
    /// Blocks where it has no use, but something that borrows from it has.
    also_live: Vec<Block>,
}

/// The values of a block that are used in other blocks, with those that enclose them.
pub fn escapes(graph: &Graph<'_>, block: Block) -> Vec<Escape> {
    let escape = |value| {
        let uses = graph.uses(value).iter().map(|&operand| (operand, graph.point(operand.user).0));
        (value, Escape { value, uses: uses.filter(|&(_, user)| user != block).collect(), also_live: Vec::new() })
    };
    let mut all: IndexMap<Value, Escape> = graph.function.values_in(block).map(escape).collect();
    let borrows = Borrows::computed(graph);
    for index in (0..all.len()).rev() {
        let inner = &all[index];
        let live: Vec<Block> =
            inner.uses.iter().map(|&(_, user)| user).chain(inner.also_live.iter().copied()).collect();
        for outer in borrows.enclosing_values(inner.value) {
            if let Some(outer) = all.get_mut(&outer) {
                outer.also_live.extend(&live);
            }
        }
    }
    all.into_values().filter(|escape| !escape.uses.is_empty() || !escape.also_live.is_empty()).collect()
}

/// Rewrites the uses in `escapes`, which were found before the copy was made. `copies` maps each value to its twin.
pub fn repair(function: &mut Function, twins: Twins, escapes: &[Escape], copies: &HashMap<Value, Value>) {
    let joins = joins(function, twins);
    let cfg = control_flow(function);
    let dominators = Dominators::of_blocks(&cfg);
    for escape in escapes {
        let live = live_in(&cfg, twins, escape);
        let mut repair = Repair { function, dominators: &dominators, reaching: HashMap::default() };
        let is_address = repair.function[escape.value].is_address();
        for (block, value) in [(twins.original, escape.value), (twins.copy, copies[&escape.value])] {
            let passed = if is_address { repair.pointer_from(value, block) } else { value };
            repair.reaching.insert(block, passed);
        }
        let like = repair.phi_like(repair.reaching[&twins.original]);
        let phi_blocks: Vec<Block> = joins.iter().copied().filter(|block| live.contains(block)).collect();
        for &block in &phi_blocks {
            let phi = repair.function.add_argument(block, like.clone());
            repair.reaching.insert(block, phi);
        }
        for &from in phi_blocks.iter().flat_map(|&block| cfg.predecessors(block)) {
            let input = repair.value_in(from, &like);
            let jump = repair.function.terminator(from);
            let inputs = [&repair.function[jump].operands[..], &[input]].concat();
            repair.function[jump].replace_edge_operands(0, &inputs);
        }
        let mut addresses = HashMap::default();
        for &(operand, block) in &escape.uses {
            let mut value = repair.value_in(block, &like);
            if is_address {
                value = *addresses.entry(block).or_insert_with(|| repair.address_from(value, escape.value, block));
            }
            repair.function[operand.user].operands[operand.index] = value;
        }
    }
}

/// Gives every block where the twins' paths can meet only plain branches as predecessors, so that it can take a phi.
/// This moves operands, so it comes before the escapes are collected.
pub fn prepare_joins(function: &mut Function, twins: Twins) {
    let joins = joins(function, twins);
    let cfg = control_flow(function);
    for &from in joins.iter().flat_map(|&block| cfg.predecessors(block)) {
        let terminator = function.terminator(from);
        for edge in 0..function[terminator].targets.len() {
            if !function[terminator].is("br") && joins.contains(&function[terminator].targets[edge]) {
                function.split_edge(from, edge);
            }
        }
    }
}

/// The iterated dominance frontier of the twins.
fn joins(function: &Function, twins: Twins) -> IndexSet<Block> {
    let cfg = control_flow(function);
    let dominators = Dominators::of_blocks(&cfg);
    let mut frontiers = SecondaryMap::<Block, Vec<Block>>::new();
    for &block in cfg.reverse_postorder() {
        for &from in cfg.predecessors(block).iter().filter(|&&from| cfg.is_reachable(from)) {
            let mut above = Some(from);
            while let Some(runner) =
                above.filter(|&runner| above != dominators.parent(block) && frontiers[runner].last() != Some(&block))
            {
                frontiers[runner].push(block);
                above = dominators.parent(runner);
            }
        }
    }
    let mut joins = IndexSet::default();
    let mut pending = vec![twins.original, twins.copy];
    while let Some(block) = pending.pop() {
        pending.extend(frontiers[block].iter().filter(|&&join| joins.insert(join)));
    }
    joins
}

fn live_in(cfg: &Cfg, twins: Twins, escape: &Escape) -> HashSet<Block> {
    let is_no_twin = |&block: &Block| block != twins.original && block != twins.copy;
    let users = escape.uses.iter().map(|&(_, user)| user).chain(escape.also_live.iter().copied());
    reach(users.filter(is_no_twin), |block| cfg.predecessors(block).iter().copied().filter(is_no_twin))
}

struct Repair<'a> {
    function: &'a mut Function,
    dominators: &'a Dominators,
    /// The version of the value that holds at the end of each block.
    reaching: HashMap<Block, Value>,
}

impl Repair<'_> {
    /// A phi that joins two borrow scopes takes them over.
    fn phi_like(&self, value: Value) -> ValueData {
        ValueData { is_reborrow: self.function.opens_local_scope(value), ..self.function[value].clone() }
    }

    /// A block that the entry does not reach gets `undef`.
    fn value_in(&mut self, block: Block, like: &ValueData) -> Value {
        let mut upwards = core::iter::successors(Some(block), |&block| self.dominators.parent(block));
        let value = upwards.find_map(|above| self.reaching.get(&above).copied()).unwrap_or_else(|| {
            self.function.values.push(ValueData::new(Definition::Undef, like.ty.clone(), like.span))
        });
        self.reaching.insert(block, value);
        value
    }

    fn pointer_from(&mut self, address: Value, block: Block) -> Value {
        let like = ValueData { ty: Some(Type::new(RAW_POINTER)), ..self.function[address].clone() };
        let pieces = vec![Piece::Space, Piece::TypedOperand, Piece::word(" to "), Piece::Type(Type::new(RAW_POINTER))];
        let (inst, pointer) =
            self.function.define(InstData::new("address_to_pointer", pieces, vec![address], like.span), like);
        self.function.insert_before_terminator(block, inst);
        pointer
    }

    fn address_from(&mut self, pointer: Value, original: Value, block: Block) -> Value {
        let like = self.function[original].clone();
        let mut pieces =
            vec![Piece::Space, Piece::TypedOperand, Piece::word(" to "), Piece::Flag("strict".into()), Piece::Space];
        pieces.extend(like.ty.clone().map(Piece::Type));
        let (inst, address) =
            self.function.define(InstData::new("pointer_to_address", pieces, vec![pointer], like.span), like);
        self.function[block].insts.insert(0, inst);
        address
    }
}
