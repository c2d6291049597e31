//! Copies the part of a function that some blocks reach. The cost is that of the part, not of the function.

use super::constant_successor;
use crate::ir::{Block, Body, Inst, InstData, Module, Op, Position, Value};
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
    /// The edges of the copy, by their original blocks, with how often each occurs.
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
        let mut reached = Vec::new();
        while let Some(block) = self.pending.pop() {
            reached.push(block);
            for successor in self.terminator(module, block).targets {
                *self.edges.entry((block, successor)).or_default() += 1;
                self.block(target, successor);
            }
        }
        reached.sort_unstable_by_key(|&block| rank(block));
        for block in reached {
            target.place_block(self.blocks[&block], before);
            for inst in self.source.insts(block) {
                self.copy_instruction(module, target, block, inst);
            }
        }
    }

    fn terminator(&self, module: &Module, block: Block) -> InstData {
        let mut data = self.source[self.source.terminator(block)].clone();
        let condition = data
            .args
            .first()
            .map(|operand| self.values.get(operand).filter(|known| known.as_const().is_some()).unwrap_or(operand));
        if let Some(taken) = condition.and_then(|&condition| constant_successor(module, &data, condition)) {
            data.rewrite(Op::Br, &[], &[taken]);
        }
        data
    }

    fn copy_instruction(&mut self, module: &Module, target: &mut Body, block: Block, inst: Inst) {
        if self.values.contains_key(&Value::Inst(inst)) {
            return;
        }
        let mut data = if self.source[inst].op.is_terminator() {
            self.terminator(module, block)
        } else {
            self.source[inst].clone()
        };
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
        data.targets.iter_mut().for_each(|block| *block = self.blocks[&*block]);
        let copy = target.insert(data, Position::End(self.blocks[&block]));
        self.values.insert(inst.into(), copy.into());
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
        let (records, code): (Vec<Inst>, Vec<Inst>) =
            self.copies.iter().map(|copy| copy.0).partition(|&copy| target[copy].is_debug());
        for copy in code.into_iter().chain(records) {
            for operand in 0..target[copy].args.len() {
                let value = target[copy].args[operand];
                target[copy].args[operand] = match self.values.get(&value) {
                    Some(&mapped) => mapped,
                    None if value.as_const().is_some() => value,
                    None if target[copy].is_debug() => module.poison(self.source.type_of(module, value)).into(),
                    None => *self.values.entry(value).or_insert(outside(module, target, value)),
                };
            }
        }
    }
}
