//! Graphs of a function, and what links its lines.

use super::Compilation;
use crate::ir::{Body, Globals, Module};
use crate::outline::{self, Flow};
use crate::prelude::*;
use crate::report::{Graph, Mention, SourceLine};

impl Compilation<'_> {
    /// A function's blocks, which in LLVM IR are cut at each suspend. `None` unless the stage defines it.
    pub fn control_flow(&self, stage: usize, symbol: &str) -> Option<Graph> {
        if let Some(snapshot) = self.sil.get(stage) {
            let function = snapshot.module.functions().find(|function| function.name == symbol && function.has_body());
            return function.map(|function| outline::sil_flow(function));
        }
        let (module, body) = self.body_at(stage, symbol)?;
        Some(Flow::new(module, body).graph())
    }

    /// The points at which an unsplit coroutine can be paused, and the ways between them.
    pub fn state_machine(&self, stage: usize, symbol: &str) -> Option<Graph> {
        let (module, body) = self.body_at(stage, symbol)?;
        Some(outline::state_machine(&Flow::new(module, body)))
    }

    /// Where a function defines and uses each of its values.
    pub fn mentions(&self, stage: usize, symbol: &str) -> Vec<Mention> {
        self.body_at(stage, symbol).map(|(module, body)| outline::mentions(module, body)).unwrap_or_default()
    }

    /// The source line of each instruction that debug info places in the main source file.
    pub fn source_lines(&self, stage: usize) -> Vec<SourceLine> {
        self.ir_at(stage).map(|(module, globals)| outline::source_lines(module, globals)).unwrap_or_default()
    }

    fn ir_at(&self, stage: usize) -> Option<(&Module, &Globals)> {
        Some((&self.module, &self.snapshots.get(stage.checked_sub(self.sil.len())?)?.globals))
    }

    fn body_at(&self, stage: usize, symbol: &str) -> Option<(&Module, &Body)> {
        let (module, globals) = self.ir_at(stage)?;
        Some((module, globals[globals.find(module.names.find(symbol)?)?].body()?))
    }
}
