//! What is known of one object's bytes. Targets are taken to be little-endian.

use smallvec::SmallVec;

use super::value::{Formula, Symbol, Symbols, Val, zero_extend};

/// Keeps a write to a large array cheap. What does not fit is forgotten.
const MOST_CELLS: usize = 256;

#[derive(Clone, Copy)]
pub struct Cell {
    pub offset: i64,
    /// More than 8 only for a run of zeros, or a wide value that is not a number.
    pub size: u64,
    pub value: Val,
}

impl Cell {
    pub fn end(&self) -> i64 {
        self.offset.saturating_add_unsigned(self.size)
    }

    /// The part that lies between two offsets. There must be one.
    fn cut(&self, symbols: &mut Symbols, from: i64, to: i64) -> Self {
        let from = from.max(self.offset);
        let to = to.min(self.end());
        let start = from.abs_diff(self.offset);
        let size = to.abs_diff(from);
        let value = match self.value.as_number() {
            _ if size == self.size => self.value,
            Some(bits) if start < 8 => Val::number(zero_extend(bits >> (8 * start), 8 * size.min(8) as u32)),
            Some(_) => Val::NULL,
            None => piece(symbols, self.value, start, size)
                .unwrap_or_else(|| symbols.derive(Formula::Bytes { whole: self.value, start, size })),
        };
        Self { offset: from, size, value }
    }
}

fn piece(symbols: &Symbols, word: Val, start: u64, size: u64) -> Option<Val> {
    let Symbol::Pieced(pieces) = &symbols[word.base] else { return None };
    pieces.iter().find(|piece| piece.offset as u64 == start && piece.size == size).map(|piece| piece.value)
}

pub type CellList = SmallVec<[Cell; 2]>;

/// In order, and without overlaps. Bytes that are in no cell are unknown.
#[derive(Clone, Default)]
pub struct Cells(pub CellList);

impl Cells {
    fn overlapping(&self, from: i64, to: i64) -> core::ops::Range<usize> {
        let first = self.0.partition_point(|cell| cell.end() <= from);
        first..first.max(self.0.partition_point(|cell| cell.offset < to))
    }

    /// The known parts of a range.
    pub fn slice(&self, symbols: &mut Symbols, offset: i64, size: u64) -> CellList {
        let end = offset.saturating_add_unsigned(size);
        self.0[self.overlapping(offset, end)].iter().map(|cell| cell.cut(symbols, offset, end)).collect()
    }

    /// `None` unless every byte is known.
    pub fn read(&self, symbols: &mut Symbols, offset: i64, size: u64) -> Option<Val> {
        let parts = self.slice(symbols, offset, size);
        if parts.iter().map(|part| part.size).sum::<u64>() != size {
            return None;
        }
        if let [whole] = parts[..] {
            return Some(whole.value);
        }
        if size > 8 {
            return None;
        }
        let mut bits = 0;
        for part in &parts {
            bits |= zero_extend(part.value.as_number()?, 8 * part.size as u32) << (8 * (part.offset - offset));
        }
        Some(Val::number(bits))
    }

    /// Gives the cells that were there.
    pub fn erase(&mut self, symbols: &mut Symbols, offset: i64, size: u64) -> CellList {
        let end = offset.saturating_add_unsigned(size);
        let range = self.overlapping(offset, end);
        let erased: CellList = self.0.drain(range.clone()).collect();
        if let Some(last) = erased.last().filter(|last| last.end() > end) {
            self.0.insert(range.start, last.cut(symbols, end, i64::MAX));
        }
        if let Some(first) = erased.first().filter(|first| first.offset < offset) {
            self.0.insert(range.start, first.cut(symbols, i64::MIN, offset));
        }
        erased
    }

    /// Says whether there was room.
    pub fn write(&mut self, symbols: &mut Symbols, cell: Cell) -> bool {
        self.erase(symbols, cell.offset, cell.size);
        let has_room = self.0.len() < MOST_CELLS;
        if has_room && cell.size > 0 {
            self.0.insert(self.0.partition_point(|other| other.offset < cell.offset), cell);
        }
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(offset: i64, size: u64, value: Val) -> Cell {
        Cell { offset, size, value }
    }

    #[test]
    fn numbers_are_split_and_joined() {
        let symbols = &mut Symbols::default();
        let cells = &mut Cells::default();
        cells.write(symbols, cell(0, 32, Val::NULL));
        cells.write(symbols, cell(12, 4, Val::number(0x0102_0304)));
        assert_eq!(cells.read(symbols, 8, 8), Some(Val::number(0x0102_0304_0000_0000)));
        assert_eq!(cells.read(symbols, 13, 1), Some(Val::number(3)));
        assert_eq!(cells.read(symbols, 24, 8), Some(Val::NULL));
        assert_eq!(cells.read(symbols, 28, 8), None);
    }

    #[test]
    fn a_part_of_a_symbol_is_the_same_each_time() {
        let symbols = &mut Symbols::default();
        let cells = &mut Cells::default();
        let pointer = symbols.unknown();
        cells.write(symbols, cell(0, 8, pointer));
        assert_eq!(cells.read(symbols, 0, 8), Some(pointer));
        assert_eq!(cells.read(symbols, 4, 1), cells.read(symbols, 4, 1));
        assert_ne!(cells.read(symbols, 4, 1), cells.read(symbols, 5, 1));
    }
}
