//! The analyses that the steps of one split share.

use super::crossing::{Barriers, Crossing};
use super::shape::Shape;
use crate::analysis::{Cfg, Dominators, Uses};
use crate::ir::Body;

/// Of a prepared body, whose blocks and edges stay as they are until values go through the frame.
pub struct Flow {
    pub cfg: Cfg,
    pub dominators: Dominators,
    pub uses: Uses,
    /// By LLVM's rule.
    pub crossing: Crossing,
}

impl Flow {
    pub fn new(body: &Body, shape: &Shape) -> Self {
        let cfg = Cfg::new(body);
        Self {
            dominators: Dominators::new(body, &cfg),
            cfg,
            uses: Uses::new(body),
            crossing: Crossing::new(body, shape, Barriers::SavesAndSuspends),
        }
    }

    /// After instructions other than terminators have been moved or removed.
    pub fn follow_instructions(&mut self, body: &Body) {
        self.dominators.number_instructions(body);
        self.uses = Uses::new(body);
    }
}
