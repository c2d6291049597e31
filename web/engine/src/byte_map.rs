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
    /// Fields that share bytes divide the row's height: this one has lane `.0` of `.1`.
    pub lane: (usize, usize),
    /// Whether it is the largest piece of its field, which carries the name.
    pub is_main: bool,
}

/// The narrowest rows in which a frame fits.
pub fn row_width(frame_size: u64) -> u64 {
    frame_size.div_ceil(MOST_ROWS).next_power_of_two().max(8)
}

pub fn pieces(frame: &Frame, row_width: u64) -> Vec<Piece> {
    let extents: Vec<_> = frame.fields.iter().map(|field| field.offset..field.offset + field.size).collect();
    let fields = extents
        .iter()
        .cloned()
        .zip(lanes(&extents))
        .enumerate()
        .map(|(index, (bytes, lane))| (Some(index), bytes, lane));
    let holes = holes(&extents, frame.size).into_iter().map(|bytes| (None, bytes, (0, 1)));
    let mut pieces = Vec::new();
    for (field, bytes, lane) in fields.chain(holes) {
        let parts = split_at_rows(bytes, row_width);
        let main = parts.iter().rev().max_by_key(|part| part.end - part.start).cloned();
        pieces.extend(parts.into_iter().map(|bytes| Piece {
            field,
            is_main: main.as_ref() == Some(&bytes),
            bytes,
            lane,
        }));
    }
    pieces
}

/// The end of a row, whole rows, and the start of a row: as many of these as the range has.
fn split_at_rows(bytes: Range<u64>, row_width: u64) -> Vec<Range<u64>> {
    let head_end = bytes.start.next_multiple_of(row_width).min(bytes.end);
    let tail_start = (bytes.end - bytes.end % row_width).max(head_end);
    [bytes.start..head_end, head_end..tail_start, tail_start..bytes.end]
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect()
}

/// Gives overlapping extents, which come sorted by their start, different lanes.
fn lanes(extents: &[Range<u64>]) -> Vec<(usize, usize)> {
    let mut assigned = Vec::new();
    let mut cluster = Vec::new();
    let mut lane_ends: Vec<u64> = Vec::new();
    for extent in extents {
        if lane_ends.iter().all(|&end| end <= extent.start) {
            assigned.extend(cluster.drain(..).map(|lane| (lane, lane_ends.len())));
            lane_ends.clear();
        }
        let lane = lane_ends.iter().position(|&end| end <= extent.start).unwrap_or(lane_ends.len());
        lane_ends.resize(lane_ends.len().max(lane + 1), 0);
        lane_ends[lane] = extent.end;
        cluster.push(lane);
    }
    assigned.extend(cluster.into_iter().map(|lane| (lane, lane_ends.len())));
    assigned
}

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
    fn only_overlapping_fields_divide_a_row() {
        assert_eq!(lanes(&[0..8, 8..40, 8..16, 16..24, 40..41]), [(0, 1), (0, 2), (1, 2), (1, 2), (0, 1)]);
    }

    #[test]
    fn holes_lie_between_fields_and_at_the_end() {
        assert_eq!(holes(&[0..8, 0..4, 12..13], 16), [8..12, 13..16]);
    }
}
