//! Lays a frame out like a hex dump, so that area is size.

use std::ops::Range;

use coroscope::report::Frame;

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

pub fn pieces(frame: &Frame, row_width: u64) -> Vec<Piece> {
    let extents: Vec<_> = frame.fields.iter().map(|field| field.offset..field.offset + field.size).collect();
    let fields = extents.iter().cloned().enumerate().map(|(index, bytes)| (Some(index), bytes));
    let holes = holes(&extents, frame.size).into_iter().map(|bytes| (None, bytes));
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
    let head_end = bytes.start.next_multiple_of(row_width).min(bytes.end);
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

/// The other fields that use some of a field's bytes.
pub fn sharers(frame: &Frame, index: usize) -> impl Iterator<Item = usize> {
    let field = &frame.fields[index];
    (0..frame.fields.len()).filter(move |&other| {
        let candidate = &frame.fields[other];
        other != index
            && candidate.offset.max(field.offset) < (candidate.offset + candidate.size).min(field.offset + field.size)
    })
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
    fn holes_lie_between_fields_and_at_the_end() {
        assert_eq!(holes(&[0..8, 0..4, 12..13], 16), [8..12, 13..16]);
    }
}
