use super::writer::Writer;
use crate::prelude::*;
pub struct FunctionNotes {
    pub marks: Vec<u32>,
}
pub struct Line;
impl Line {
    pub fn write(&self, _: &mut Writer) {}
}
impl FunctionNotes {
    pub fn line_at(&self, _: u32) -> Option<Line> {
        None
    }
}
