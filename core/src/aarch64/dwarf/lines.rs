//! The source position of each instruction.

use super::DebugInfo;
use super::scopes::Scopes;
use crate::aarch64::code::slice;
use crate::aarch64::inst::{Inst, Kind};
use crate::aarch64::print::Compiled;
use crate::aarch64::writer::Writer;
use crate::debug::scope_of_location;
use crate::ir::Md;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    file: u32,
    line: u32,
    column: u16,
    ends_prologue: bool,
}

impl Line {
    pub fn write(self, out: &mut Writer) {
        out.op(".loc").number(self.file).push(" ").number(self.line).push(" ").number(self.column);
        out.push(if self.ends_prologue { " prologue_end" } else { "" }).end();
    }
}

/// What the printer adds to a function for debuggers.
pub struct FunctionNotes {
    /// The points that need a label, in order.
    pub marks: Vec<u32>,
    pub header: Line,
    /// Each position at which the line changes, in order.
    pub lines: Vec<(u32, Line)>,
}

impl DebugInfo<'_> {
    /// Fills in the ranges of `scopes` too.
    pub(super) fn lines(&mut self, function: Compiled<'_>, subprogram: Md, scopes: &mut Scopes) -> FunctionNotes {
        let module = self.module;
        let Compiled { code, layout, body, .. } = function;
        let number = |md, key| module.md_int(md, key).unwrap_or(0);
        let file = self.file_number(module.md_node(subprogram, "file"));
        let line = module.md_int(subprogram, "scopeLine").unwrap_or_else(|| number(subprogram, "line")) as u32;
        let mut notes = FunctionNotes {
            marks: Vec::new(),
            header: Line { file, line, column: 0, ends_prologue: false },
            lines: Vec::new(),
        };
        let location_of =
            |inst: &Inst| if matches!(inst.kind, Kind::Define) { None } else { body[inst.source?].location };
        let mut position = 0;
        let mut current = None;
        let mut current_scope = (None, file);
        for &block in &layout.order {
            let insts = slice(&code.insts, &code.blocks[block as usize].insts);
            let printed = if layout.is_printed(block) { insts } else { &[] };
            for (index, inst) in printed.iter().enumerate() {
                // Whatever is printed before a block has nothing to do with it.
                let borrowed = || if index == 0 && block != 0 { insts.iter().find_map(location_of) } else { None };
                let Some(location) = location_of(inst).or_else(borrowed).filter(|&location| Some(location) != current)
                else {
                    continue;
                };
                let key = scope_of_location(module, location);
                if key != current_scope.0
                    && let Some(key) = key
                {
                    current_scope = (Some(key), self.file_number(module.md_node(key.0, "file")));
                    let scope = scopes.find(module, key);
                    scopes.switch_to(scope, 2 * (position + index as u32));
                }
                let line = number(location, "line") as u32;
                let column = number(location, "column").try_into().unwrap_or(0);
                notes.lines.push((
                    position + index as u32,
                    Line { file: current_scope.1, line, column, ends_prologue: false },
                ));
                current = Some(location);
            }
            position += insts.len() as u32;
        }
        scopes.switch_to(0, 2 * position);
        notes.lines.dedup_by_key(|(_, line)| *line);
        if let Some((_, line)) = notes.lines.iter_mut().find(|(_, line)| line.line != 0) {
            line.ends_prologue = true;
        }
        notes
    }
}
