use core::ops::{Index, IndexMut};

use cranelift_entity::EntityRef;
use cranelift_entity::packed_option::PackedOption;

use super::list::{Ends, Iter, Links};
use super::{Const, InstData, Module, Name, Op, Type, handle};
use crate::prelude::*;
use crate::source::Span;

handle!(Inst);
handle!(Block);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    Param(u32),
    Inst(Inst),
    Const(Const),
}

impl Value {
    pub fn as_inst(self) -> Option<Inst> {
        if let Self::Inst(inst) = self { Some(inst) } else { None }
    }

    pub fn as_const(self) -> Option<Const> {
        if let Self::Const(constant) = self { Some(constant) } else { None }
    }
}

impl From<Inst> for Value {
    fn from(inst: Inst) -> Self {
        Self::Inst(inst)
    }
}

impl From<Const> for Value {
    fn from(constant: Const) -> Self {
        Self::Const(constant)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub ty: Type,
    pub name: Option<Name>,
    pub span: Span,
}

#[derive(Clone, Default)]
pub struct BlockData {
    pub name: Option<Name>,
    /// The label.
    pub span: Span,
    insts: Ends<Inst>,
}

/// Where an instruction goes.
#[derive(Clone, Copy, Debug)]
pub enum Position {
    Before(Inst),
    End(Block),
}

/// A function's code. Removing a block or an instruction only unlinks it, so handles stay valid.
#[derive(Clone, Default)]
pub struct Body {
    pub params: Vec<Param>,
    pub(super) insts: Vec<InstData>,
    inst_links: Links<Inst>,
    inst_blocks: Vec<PackedOption<Block>>,
    blocks: Vec<BlockData>,
    block_links: Links<Block>,
    block_ends: Ends<Block>,
}

impl Body {
    pub fn with_params(params: Vec<Param>) -> Self {
        Self { params, ..Self::default() }
    }

    /// Makes room for so many more instructions and blocks.
    pub fn reserve(&mut self, insts: usize, blocks: usize) {
        self.insts.reserve(insts);
        self.inst_links.reserve(insts);
        self.inst_blocks.reserve(insts);
        self.blocks.reserve(blocks);
        self.block_links.reserve(blocks);
    }

    /// A copy with room for some more instructions. The first addition to a plain clone would move them all.
    pub fn copy_to_edit(&self) -> Self {
        let mut insts = Vec::with_capacity(self.insts.len() + self.insts.len() / 8 + 4);
        insts.extend_from_slice(&self.insts);
        let Self { params, inst_links, inst_blocks, blocks, block_links, block_ends, .. } = self;
        let params = params.clone();
        let inst_blocks = inst_blocks.clone();
        let blocks = blocks.clone();
        let inst_links = inst_links.clone();
        let block_links = block_links.clone();
        Self { params, insts, inst_links, inst_blocks, blocks, block_links, block_ends: *block_ends }
    }

    /// Moves everything into a body with no room to spare. This one keeps its memory, to be filled again, unless it is
    /// so large that handing the memory over is cheaper.
    pub fn take(&mut self) -> Self {
        const TOO_LARGE_TO_COPY: usize = 1 << 13;
        if self.insts.len() >= TOO_LARGE_TO_COPY {
            return core::mem::take(self);
        }
        let taken = Self {
            params: self.params.split_off(0),
            insts: self.insts.split_off(0),
            inst_links: self.inst_links.clone(),
            inst_blocks: self.inst_blocks.split_off(0),
            blocks: self.blocks.split_off(0),
            block_links: self.block_links.clone(),
            block_ends: core::mem::take(&mut self.block_ends),
        };
        self.inst_links.clear();
        self.block_links.clear();
        taken
    }

    pub fn type_of(&self, module: &Module, value: Value) -> Type {
        match value {
            Value::Param(index) => self.params[index as usize].ty,
            Value::Inst(inst) => self[inst].ty,
            Value::Const(constant) => module.constants.ty(constant),
        }
    }

    pub fn name_of(&self, value: Value) -> Option<Name> {
        match value {
            Value::Param(index) => self.params[index as usize].name,
            Value::Inst(inst) => self[inst].name,
            Value::Const(_) => None,
        }
    }

    pub fn span_of(&self, value: Value) -> Span {
        match value {
            Value::Param(index) => self.params[index as usize].span,
            Value::Inst(inst) => self[inst].span,
            Value::Const(_) => Span::default(),
        }
    }

    /// One more than the largest handle, for sizing side tables.
    pub fn inst_capacity(&self) -> usize {
        self.insts.len()
    }

    pub fn block_capacity(&self) -> usize {
        self.blocks.len()
    }

    pub fn entry(&self) -> Block {
        self.block_ends.first().expect("the reader refuses a body without blocks")
    }

    pub fn blocks(&self) -> Iter<'_, Block> {
        self.block_links.iter(self.block_ends)
    }

    pub fn insts(&self, block: Block) -> Iter<'_, Inst> {
        self.inst_links.iter(self[block].insts)
    }

    pub fn all_insts(&self) -> impl Iterator<Item = Inst> {
        AllInsts { body: self, next: None, next_block: self.block_ends.first() }
    }

    pub fn first_inst(&self) -> Option<Inst> {
        self.first_inst_from(self.block_ends.first())
    }

    /// The next instruction of the function, which may be in a later block.
    #[inline(always)]
    pub fn following(&self, inst: Inst) -> Option<Inst> {
        match self.next(inst) {
            None => self.first_inst_after_block_of(inst),
            next => next,
        }
    }

    #[inline(never)]
    fn first_inst_after_block_of(&self, inst: Inst) -> Option<Inst> {
        self.first_inst_from(self.next_block(self.block_of(inst)))
    }

    fn first_inst_from(&self, block: Option<Block>) -> Option<Inst> {
        core::iter::successors(block, |&block| self.next_block(block)).find_map(|block| self[block].insts.first())
    }

    /// A block's instructions without its debug records.
    pub fn code(&self, block: Block) -> impl DoubleEndedIterator<Item = Inst> {
        self.insts(block).filter(|&inst| !self[inst].is_debug())
    }

    pub fn phis(&self, block: Block) -> impl Iterator<Item = Inst> {
        self.insts(block).take_while(|&inst| self[inst].is_phi())
    }

    /// The first instruction that is neither a phi nor a debug record.
    pub fn first_code(&self, block: Block) -> Inst {
        self.code(block).find(|&inst| !self[inst].is_phi()).unwrap_or_else(|| self.terminator(block))
    }

    /// The earliest place for new code: after the phis and the exception pad.
    pub fn start_of(&self, block: Block) -> Position {
        let is_header = |inst: Inst| self[inst].is_phi() || self[inst].op.is_pad();
        self.insts(block).find(|&inst| !is_header(inst)).map_or(Position::End(block), Position::Before)
    }

    /// The earliest place after an instruction that is not a terminator.
    pub fn after(&self, inst: Inst) -> Position {
        if self[inst].is_phi() {
            return self.start_of(self.block_of(inst));
        }
        self.next(inst).map_or(Position::End(self.block_of(inst)), Position::Before)
    }

    pub fn terminator(&self, block: Block) -> Inst {
        self[block].insts.last().expect("every block ends in a terminator")
    }

    pub fn successors(&self, block: Block) -> &[Block] {
        self[block].insts.last().map_or(&[], |last| &self[last].targets)
    }

    pub fn block_of(&self, inst: Inst) -> Block {
        self.inst_blocks[inst.index()].expect("the instruction is in a block")
    }

    /// Whether the instruction is still part of the function.
    pub fn contains(&self, inst: Inst) -> bool {
        self.inst_blocks.get(inst.index()).is_some_and(PackedOption::is_some)
    }

    pub fn next(&self, inst: Inst) -> Option<Inst> {
        self.inst_links.next(inst)
    }

    pub fn previous(&self, inst: Inst) -> Option<Inst> {
        self.inst_links.previous(inst)
    }

    /// The instructions after `inst` in its block, without debug records.
    pub fn code_after(&self, inst: Inst) -> impl Iterator<Item = Inst> {
        core::iter::successors(self.next(inst), |&inst| self.next(inst)).filter(|&inst| !self[inst].is_debug())
    }

    /// The instructions before `inst` in its block, nearest first, without debug records.
    pub fn code_before(&self, inst: Inst) -> impl Iterator<Item = Inst> {
        core::iter::successors(self.previous(inst), |&inst| self.previous(inst)).filter(|&inst| !self[inst].is_debug())
    }

    pub fn next_block(&self, block: Block) -> Option<Block> {
        self.block_links.next(block)
    }

    /// Makes a block that is not yet part of the function.
    pub fn create_block(&mut self, name: Option<Name>, span: Span) -> Block {
        self.blocks.push(BlockData { name, span, ..BlockData::default() });
        self.block_links.add();
        Block::new(self.blocks.len() - 1)
    }

    /// Puts a block in front of `before`, or last.
    pub fn place_block(&mut self, block: Block, before: Option<Block>) {
        self.block_links.insert(&mut self.block_ends, block, before);
    }

    pub fn add_block(&mut self, name: Option<Name>, span: Span, before: Option<Block>) -> Block {
        let block = self.create_block(name, span);
        self.place_block(block, before);
        block
    }

    /// Removes a block with its instructions. Phis in its successors are the caller's business.
    pub fn remove_block(&mut self, block: Block) {
        while let Some(inst) = self[block].insts.last() {
            self.remove(inst);
        }
        self.block_links.remove(&mut self.block_ends, block);
    }

    /// Makes an instruction that is not yet in a block.
    pub fn create(&mut self, data: InstData) -> Inst {
        self.insts.push(data);
        self.inst_links.add();
        self.inst_blocks.push(None.into());
        Inst::new(self.insts.len() - 1)
    }

    /// Puts an instruction somewhere, taking it from where it was.
    pub fn place(&mut self, inst: Inst, position: Position) {
        if !matches!(position, Position::Before(other) if other == inst) {
            self.remove(inst);
            self.link(inst, position);
        }
    }

    /// For an instruction that is in no block.
    fn link(&mut self, inst: Inst, position: Position) {
        let (block, before) = match position {
            Position::Before(other) => (self.block_of(other), Some(other)),
            Position::End(block) => (block, None),
        };
        self.inst_blocks[inst.index()] = block.into();
        self.inst_links.insert(&mut self.blocks[block.index()].insts, inst, before);
    }

    pub fn insert(&mut self, data: InstData, position: Position) -> Inst {
        let inst = self.create(data);
        self.link(inst, position);
        inst
    }

    pub fn remove(&mut self, inst: Inst) {
        if let Some(block) = self.inst_blocks[inst.index()].take() {
            self.inst_links.remove(&mut self.blocks[block.index()].insts, inst);
        }
    }

    /// Moves `first` and all that follows it to a new block, to which the old one branches.
    pub fn split_block(&mut self, first: Inst, name: Option<Name>) -> Block {
        let head = self.block_of(first);
        let span = self[first].span;
        let location = self[first].location;
        let tail = self.add_block(name, span, self.next_block(head));
        let mut moving = Some(first);
        while let Some(inst) = moving {
            moving = self.next(inst);
            self.place(inst, Position::End(tail));
        }
        for successor in self.successors(tail).to_vec() {
            self.rename_predecessor(successor, head, tail);
        }
        let branch =
            InstData { targets: [tail].as_slice().into(), span, location, ..InstData::new(Op::Br, Type::VOID, &[]) };
        self.insert(branch, Position::End(head));
        tail
    }

    pub fn edit_phis(&mut self, block: Block, mut edit: impl FnMut(&mut InstData)) {
        let mut cursor = self[block].insts.first();
        while let Some(phi) = cursor.filter(|&inst| self[inst].is_phi()) {
            edit(&mut self[phi]);
            cursor = self.next(phi);
        }
    }

    /// Makes the phis of `block` expect `new` where they expected `old`.
    pub fn rename_predecessor(&mut self, block: Block, old: Block, new: Block) {
        self.edit_phis(block, |phi| phi.targets.iter_mut().filter(|from| **from == old).for_each(|from| *from = new));
    }

    /// Drops the input for one edge from each phi of `block`.
    pub fn forget_edge(&mut self, from: Block, block: Block) {
        self.edit_phis(block, |phi| {
            if let Some(at) = phi.targets.iter().position(|&predecessor| predecessor == from) {
                phi.targets.remove(at);
                phi.args.remove(at);
            }
        });
    }
}

impl Index<Inst> for Body {
    type Output = InstData;

    fn index(&self, inst: Inst) -> &InstData {
        &self.insts[inst.index()]
    }
}

impl IndexMut<Inst> for Body {
    fn index_mut(&mut self, inst: Inst) -> &mut InstData {
        &mut self.insts[inst.index()]
    }
}

impl Index<Block> for Body {
    type Output = BlockData;

    fn index(&self, block: Block) -> &BlockData {
        &self.blocks[block.index()]
    }
}

impl IndexMut<Block> for Body {
    fn index_mut(&mut self, block: Block) -> &mut BlockData {
        &mut self.blocks[block.index()]
    }
}

/// Every pass walks these, and `iter::successors` is not inlined into their loops.
struct AllInsts<'a> {
    body: &'a Body,
    next: Option<Inst>,
    next_block: Option<Block>,
}

impl Iterator for AllInsts<'_> {
    type Item = Inst;

    #[inline(always)]
    fn next(&mut self) -> Option<Inst> {
        loop {
            if let Some(inst) = self.next {
                self.next = self.body.next(inst);
                return Some(inst);
            }
            let block = self.next_block?;
            self.next = self.body[block].insts.first();
            self.next_block = self.body.next_block(block);
        }
    }
}
