//! The core's byte map, for the splitter's view of a frame.

use std::ops::Range;

use coroscope::atlas::byte_map;
pub use coroscope::atlas::byte_map::{Piece, Stacking, position, row_width, split_at_rows};
use coroscope::report::Frame;

fn extents(frame: &Frame) -> Vec<Range<u64>> {
    frame.fields.iter().map(|field| field.offset..field.offset + field.size).collect()
}

pub fn pieces(frame: &Frame, row_width: u64) -> Vec<Piece> {
    byte_map::pieces(&extents(frame), frame.size, row_width)
}

pub fn stacking(frame: &Frame) -> Vec<Stacking> {
    byte_map::stacking(&extents(frame))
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
