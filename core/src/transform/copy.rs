//! Copies the part of a function that some blocks reach. The cost is that of the part, not of the function.

use hashbrown::hash_map::Entry;

use super::constant_successor;
use crate::ir::{Block, Body, Inst, Module, Op, Position, Value};
use crate::prelude::*;

pub struct Copier<'a> {
    source: &'a Body,
    /// What the source's values stand for in the copy. An instruction that is entered beforehand is not copied,
    /// and a branch on a value that is entered as a constant goes only one way.
    pub values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
    pending: Vec<Block>,
    /// Each copied instruction with its original.
    pub copies: Vec<(Inst, Inst)>,
    /// The edges of the copy that lead to phis, by their original blocks, with how often each occurs.
    edges: HashMap<(Block, Block), u32>,
}

impl<'a> Copier<'a> {
    pub fn new(source: &'a Body) -> Self {
        Self {
            source,
            values: HashMap::default(),
            blocks: HashMap::default(),
            pending: Vec::new(),
            copies: Vec::new(),
            edges: HashMap::default(),
        }
    }

    /// The copy of a block, which `copy` will fill.
    pub fn block(&mut self, target: &mut Body, block: Block) -> Block {
        *self.blocks.entry(block).or_insert_with(|| {
            self.pending.push(block);
            target.create_block(self.source[block].name, self.source[block].span)
        })
    }

    /// Copies all that the blocks asked for so far can reach, and puts it in front of `before` in the order of `rank`.
    /// Operands still name the source's values until `map_operands`.
    pub fn copy(&mut self, module: &Module, target: &mut Body, before: Option<Block>, rank: impl Fn(Block) -> u32) {
        let source = self.source;
        let mut reached = Vec::new();
        let mut size = 0;
        while let Some(block) = self.pending.pop() {
            let taken = self.only_successor(module, block);
            for &successor in if taken.is_some() { taken.as_slice() } else { source.successors(block) } {
                if source.phis(successor).next().is_some() {
                    *self.edges.entry((block, successor)).or_default() += 1;
                }
                self.block(target, successor);
            }
            reached.push((rank(block), block, taken));
            size += source.insts(block).count();
        }
        reached.order_by_key(|entry| entry.0);
        // With room for what the caller adds, so that the first addition does not move it all.
        target.reserve(size + size / 4 + 8, 0);
        self.values.reserve(size);
        self.copies.reserve(size);
        for (_, block, taken) in reached {
            let copy = self.blocks[&block];
            target.place_block(copy, before);
            for inst in source.insts(block) {
                self.copy_instruction(target, inst, copy, taken);
            }
        }
    }

    fn only_successor(&self, module: &Module, block: Block) -> Option<Block> {
        let data = &self.source[self.source.terminator(block)];
        let operand = data.condition()?;
        let known = self.values.get(&operand).copied().filter(|known| known.as_const().is_some());
        constant_successor(module, data, known.unwrap_or(operand))
    }

    /// `taken` is the only way that the block's terminator can go, if there is one.
    fn copy_instruction(&mut self, target: &mut Body, inst: Inst, into: Block, taken: Option<Block>) {
        let Entry::Vacant(entry) = self.values.entry(inst.into()) else { return };
        let mut data = self.source[inst].clone();
        let block = self.source.block_of(inst);
        if data.op.is_terminator()
            && let Some(taken) = taken
        {
            data.rewrite(Op::Br, &[], &[taken]);
        }
        if data.is_phi() {
            let mut seen: HashMap<Block, u32> = HashMap::default();
            data.retain_incoming(|from| {
                self.edges.get(&(from, block)).is_some_and(|edges| {
                    let count = seen.entry(from).or_default();
                    *count += 1;
                    *count <= *edges
                })
            });
        }
        for block in &mut data.targets {
            *block = self.blocks[&*block];
        }
        let copy = target.insert(data, Position::End(into));
        entry.insert(copy.into());
        self.copies.push((copy, inst));
    }

    /// `outside` makes what stands for a value that was not copied; it is asked once for each, unless only debug
    /// records use it. Those get poison.
    pub fn map_operands(
        &mut self,
        module: &mut Module,
        target: &mut Body,
        mut outside: impl FnMut(&mut Module, &mut Body, Value) -> Value,
    ) {
        let source = self.source;
        let all = &self.copies;
        let copies = |are_records| all.iter().filter(move |copy| source[copy.1].is_debug() == are_records);
        for &(copy, original) in copies(false).chain(copies(true)) {
            for operand in 0..target[copy].args.len() {
                let value = target[copy].args[operand];
                if value.as_const().is_some() {
                    continue;
                }
                target[copy].args[operand] = match self.values.get(&value) {
                    Some(&mapped) => mapped,
                    None if source[original].is_debug() => module.poison(self.source.type_of(module, value)).into(),
                    None => *self.values.entry(value).or_insert(outside(module, target, value)),
                };
            }
        }
    }
}
