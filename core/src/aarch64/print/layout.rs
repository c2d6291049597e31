//! Which blocks are printed, in what order, and where their branches really go.

use regalloc2::Output;

use crate::aarch64::code::Code;
use crate::aarch64::inst::Kind;
use crate::prelude::*;

/// The most lines that an instruction, an epilogue or an allocator's move can turn into.
const LONGEST_INST: u64 = 8;
const LONGEST_EPILOGUE: u64 = 64;

#[derive(Clone)]
pub struct BlockOrder {
    /// Warm blocks, then cold ones. Those that only jump on are still listed.
    pub order: Vec<u32>,
    /// For each block, the printed block that it amounts to.
    destinations: Vec<u32>,
    /// For each printed block, the one printed after it.
    pub following: Vec<Option<u32>>,
    pub is_named: Vec<bool>,
    /// For each block, upper bounds of the code before it and up to its end, in bytes.
    extents: Vec<(u64, u64)>,
}

impl BlockOrder {
    pub fn new(code: &Code, output: &Output) -> Self {
        let count = code.blocks.len();
        let mut moves = vec![0; count];
        let mut edits = output.edits.iter().peekable();
        for (block, moves) in code.blocks.iter().zip(&mut moves) {
            while edits.next_if(|(point, _)| point.inst().index() < block.insts.end as usize).is_some() {
                *moves += 1;
            }
        }
        let with_coldness =
            |is_cold| (0..count as u32).filter(move |&block| code.blocks[block as usize].is_cold == is_cold);
        let mut layout = Self {
            order: with_coldness(false).chain(with_coldness(true)).collect(),
            destinations: destinations(code, &moves),
            following: vec![None; count],
            is_named: vec![false; count],
            extents: vec![(0, 0); count],
        };
        let printed: Vec<u32> = layout.order.iter().copied().filter(|&block| layout.is_printed(block)).collect();
        let mut offset = 0;
        for (index, &block) in printed.iter().enumerate() {
            let block = block as usize;
            let following = printed.get(index + 1).copied();
            let end = offset + 4 * (longest_block(code, block) + LONGEST_INST * moves[block]);
            (layout.following[block], layout.extents[block], offset) = (following, (offset, end), end);
            let kind = code.terminator(block).kind;
            for (position, successor) in code.successors(block).iter().enumerate() {
                let to = layout.destinations[successor.index()];
                let may_fall = matches!((kind, position), (Kind::Jump | Kind::Branch(_), _) | (Kind::Call(_), 0));
                layout.is_named[to as usize] |= !may_fall || Some(to) != following;
            }
        }
        layout
    }

    pub fn is_printed(&self, block: u32) -> bool {
        self.destinations[block as usize] == block
    }

    pub fn destination(&self, block: regalloc2::Block) -> u32 {
        self.destinations[block.index()]
    }

    /// Whether a branch at the end of `from` that reaches `reach` bytes surely reaches `to`.
    pub fn is_within(&self, from: u32, to: u32, reach: u64) -> bool {
        self.extents[from as usize].1.abs_diff(self.extents[to as usize].0) < reach
    }
}

fn destinations(code: &Code, moves: &[u64]) -> Vec<u32> {
    let only_jumps = |block: usize| {
        let data = &code.blocks[block];
        block != 0
            && moves[block] == 0
            && data.insts.len() == 1
            && !data.is_address_taken
            && matches!(code.terminator(block).kind, Kind::Jump)
    };
    const UNKNOWN: u32 = u32::MAX;
    let mut destinations = vec![UNKNOWN; code.blocks.len()];
    let mut path = Vec::new();
    for mut block in 0..code.blocks.len() {
        // Each block on the way counts as its own destination, so that an empty loop keeps one block.
        while destinations[block] == UNKNOWN {
            destinations[block] = block as u32;
            if only_jumps(block) {
                path.push(block);
                block = code.successors(block)[0].index();
            }
        }
        let end = destinations[block];
        for passed in path.drain(..) {
            destinations[passed] = end;
        }
    }
    destinations
}

fn longest_block(code: &Code, block: usize) -> u64 {
    let longest = |inst: &crate::aarch64::inst::Inst| match inst.kind {
        Kind::Plain(_) => 1,
        Kind::AsmBlock(index) => code.asm_blocks[index as usize].text.split(['\n', ';']).count() as u64,
        _ => LONGEST_INST,
    };
    let epilogue = if code.successors(block).is_empty() || block == 0 { 2 * LONGEST_EPILOGUE } else { 0 };
    epilogue + crate::aarch64::code::slice(&code.insts, &code.blocks[block].insts).iter().map(longest).sum::<u64>()
}
