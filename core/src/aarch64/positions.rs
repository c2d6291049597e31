//! Turns points in the order of the code into points in the order of printing.

use core::ops::Range;

use super::print::Compiled;
use crate::prelude::*;

pub struct Positions {
    /// For each instruction, and for the end: how many warm instructions come before it.
    warm_before: Vec<u32>,
    /// For each position in the order of printing, and for the end: how many before it are in blocks that are printed.
    shown_before: Vec<u32>,
}

/// The running total, from 0, of the instructions in the blocks that count.
fn totals(blocks: impl Iterator<Item = (usize, bool)>) -> Vec<u32> {
    let mut totals = vec![0];
    let mut total = 0;
    for (length, counts) in blocks {
        totals.extend((0..length).map(|_| {
            total += u32::from(counts);
            total
        }));
    }
    totals
}

impl Positions {
    pub fn new(Compiled { code, layout, .. }: Compiled<'_>) -> Self {
        let shown = |&block: &u32| (code.blocks[block as usize].insts.len(), layout.is_printed(block));
        Self {
            warm_before: totals(code.blocks.iter().map(|block| (block.insts.len(), !block.is_cold))),
            shown_before: totals(layout.order.iter().map(shown)),
        }
    }

    /// Warm blocks are printed before cold ones, so a range of points falls in two.
    pub fn printed(&self, points: &Range<u32>) -> [Range<u32>; 2] {
        let all_warm = self.warm_before[self.warm_before.len() - 1];
        let warm = |point: u32| self.warm_before[point as usize / 2] + self.warm_before[point.div_ceil(2) as usize];
        let cold = |point: u32| 2 * all_warm + point - warm(point);
        [warm(points.start)..warm(points.end), cold(points.start)..cold(points.end)]
    }

    /// Whether no code lies between two points in the order of printing.
    pub fn touch(&self, end: u32, start: u32) -> bool {
        end >= start || self.shown_before[end as usize / 2] == self.shown_before[start.div_ceil(2) as usize]
    }
}
