//! Lays a frame out like a hex dump, so that area is size.

use core::ops::Range;

use super::Card;
use super::tree::Colour;
use super::words::bytes;
use crate::prelude::*;

const MOST_ROWS: u64 = 14;

/// The part of a field, or of a hole, that lies in one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// An index into the frame's fields; `None` for padding.
    pub field: Option<usize>,
    /// Offsets in the frame. A piece that covers whole rows may cover several.
    pub bytes: Range<u64>,
    /// Whether it is the largest piece of its field, which carries the name.
    pub is_main: bool,
}

/// The narrowest rows in which a frame fits.
pub fn row_width(frame_size: u64) -> u64 {
    frame_size.div_ceil(MOST_ROWS).next_power_of_two().max(8)
}

/// `extents` are the fields' bytes, by their start.
pub fn pieces(extents: &[Range<u64>], size: u64, row_width: u64) -> Vec<Piece> {
    let fields = extents.iter().cloned().enumerate().map(|(index, bytes)| (Some(index), bytes));
    let holes = holes(extents, size).into_iter().map(|bytes| (None, bytes));
    let mut pieces = Vec::new();
    for (field, bytes) in fields.chain(holes) {
        let parts = split_at_rows(bytes, row_width);
        let main = parts.iter().rev().max_by_key(|part| part.end - part.start).cloned();
        pieces.extend(parts.into_iter().map(|bytes| Piece { field, is_main: main.as_ref() == Some(&bytes), bytes }));
    }
    pieces
}

/// The end of a row, whole rows, and the start of a row: as many of these as the range has.
pub fn split_at_rows(bytes: Range<u64>, row_width: u64) -> Vec<Range<u64>> {
    let head_end = bytes.start.checked_next_multiple_of(row_width).map_or(bytes.end, |end| end.min(bytes.end));
    let tail_start = (bytes.end - bytes.end % row_width).max(head_end);
    [bytes.start..head_end, head_end..tail_start, tail_start..bytes.end]
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect()
}

/// `extents` come sorted by their start.
fn holes(extents: &[Range<u64>], size: u64) -> Vec<Range<u64>> {
    let mut holes = Vec::new();
    let mut covered = 0;
    for extent in extents.iter().chain([&(size..size)]) {
        if extent.start > covered {
            holes.push(covered..extent.start);
        }
        covered = covered.max(extent.end);
    }
    holes
}

/// How each field lies among the others.
pub struct Stacking {
    /// How many other fields use some of its bytes.
    pub sharers: usize,
    /// A larger field has a higher level.
    pub level: usize,
}

/// One for each extent.
pub fn stacking(extents: &[Range<u64>]) -> Vec<Stacking> {
    let sorted = |key: fn(&Range<u64>) -> u64| {
        let mut keys: Vec<u64> = extents.iter().filter(|it| !it.is_empty()).map(key).collect();
        keys.order();
        keys
    };
    let starts = sorted(|it| it.start);
    let ends = sorted(|it| it.end);
    let sizes = sorted(|it| it.end - it.start);
    let place = |own: &Range<u64>| {
        let begun = starts.partition_point(|&start| start < own.end);
        let over = ends.partition_point(|&end| end <= own.start);
        let level = sizes.partition_point(|&size| size < own.end - own.start);
        Stacking { sharers: if own.is_empty() { 0 } else { begun - over - 1 }, level }
    };
    extents.iter().map(place).collect()
}

/// CSS that places a piece among the rows.
pub fn position(bytes: &Range<u64>, width: u64) -> String {
    let length = bytes.end - bytes.start;
    let percent = |bytes: u64| 100.0 * bytes as f64 / width as f64;
    let left = percent(bytes.start % width);
    let across = percent(length.min(width));
    format!("left:{left:.3}%;width:{across:.3}%;--top:{};--height:{}", bytes.start / width, length.div_ceil(width))
}

/// A piece of a card's map, ready to draw.
pub struct Patch<'a> {
    /// Its position in the frame.
    pub field: Option<usize>,
    /// What kind of bytes they are.
    pub colour: Colour,
    /// Empty on all but the largest piece of a field.
    pub label: &'a str,
    /// For a tooltip.
    pub description: String,
    /// CSS.
    pub position: String,
}

impl Card {
    /// The fields of its state, in rows of [`row_width`].
    pub fn byte_map(&self) -> Vec<Patch<'_>> {
        let mut entries: Vec<_> = self.fields.iter().filter(|entry| entry.is_present).collect();
        entries.order_by_key(|entry| entry.offset);
        let mut extents = Vec::new();
        for entry in &entries {
            extents.push(entry.offset.min(self.size)..entry.offset.saturating_add(entry.size).min(self.size));
        }
        let width = row_width(self.size);
        let stacking = stacking(&extents);
        let mut patches = Vec::new();
        for piece in pieces(&extents, self.size, width) {
            let position = position(&piece.bytes, width);
            patches.push(match piece.field {
                Some(at) => Patch {
                    field: Some(entries[at].field),
                    colour: entries[at].colour,
                    label: if piece.is_main { &entries[at].label } else { "" },
                    description: format!(
                        "{}: {} at {}",
                        entries[at].label,
                        bytes(entries[at].size),
                        entries[at].offset
                    ),
                    position: format!("{position};--level:{}", stacking[at].level),
                },
                None => {
                    let description = format!("Unused at {}", piece.bytes.start);
                    Patch { field: None, colour: Colour::Unused, label: "", description, position }
                }
            });
        }
        patches
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_wraps_like_text() {
        assert_eq!(split_at_rows(4..30, 8), [4..8, 8..24, 24..30]);
        assert_eq!(split_at_rows(9..11, 8), vec![9..11; 1]);
    }

    #[test]
    fn fields_that_only_touch_or_are_empty_share_nothing() {
        let stacked = stacking(&[0..16, 0..4, 2..2, 4..12, 16..17]);
        assert_eq!(stacked.iter().map(|it| it.sharers).collect::<Vec<_>>(), [2, 1, 0, 1, 0]);
        assert_eq!(stacked.iter().map(|it| it.level).collect::<Vec<_>>(), [3, 1, 0, 2, 0]);
    }

    #[test]
    fn holes_lie_between_fields_and_at_the_end() {
        assert_eq!(holes(&[0..8, 0..4, 12..13], 16), [8..12, 13..16]);
    }
}
