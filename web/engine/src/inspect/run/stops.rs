//! Where a stage of the program can stop.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use coroscope::{Run, Scope};

use super::describe::starts_instruction;
use crate::run::Breakpoint;
use crate::session::Compiled;

pub struct Stops {
    stage: usize,
    /// In order.
    pub source_lines: Vec<u32>,
    /// Finding them prints the whole stage, so it waits for the first breakpoint in the IR.
    input_lines: OnceCell<BTreeSet<u32>>,
}

impl Stops {
    pub fn new(run: &Run<'_>, stage: usize) -> Self {
        Self { stage, source_lines: run.stoppable_lines(), input_lines: OnceCell::new() }
    }

    pub fn can_stop(&self, compiled: &Compiled, breakpoint: Breakpoint) -> bool {
        match breakpoint {
            Breakpoint::Source(line) => self.source_lines.binary_search(&line).is_ok(),
            Breakpoint::Input(line) => {
                self.input_lines.get_or_init(|| input_lines(compiled, self.stage)).contains(&line)
            }
        }
    }
}

fn input_lines(compiled: &Compiled, stage: usize) -> BTreeSet<u32> {
    let listing = compiled.compilation().listing(stage, Scope::Module);
    let mut lines = BTreeSet::new();
    for (text, &origin) in listing.text.lines().zip(&listing.origins) {
        let takes_no_step = text.trim_start().starts_with("#dbg_") || text.contains(" = phi ");
        let origin = compiled.input.lines(origin);
        if starts_instruction(text) && !takes_no_step && origin.first_line().is_some() {
            lines.extend(origin.first..=origin.last);
        }
    }
    lines
}
