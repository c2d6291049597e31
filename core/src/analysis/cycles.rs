use cranelift_entity::EntitySet;

use super::Cfg;
use crate::ir::Block;
use crate::prelude::*;

/// The reachable blocks that can reach themselves, by Kosaraju's second walk over the reversed graph.
pub fn blocks_in_cycles(cfg: &Cfg) -> EntitySet<Block> {
    let (mut in_cycles, mut assigned) = (EntitySet::new(), EntitySet::new());
    let mut component = Vec::new();
    for &root in cfg.reverse_postorder() {
        component.clear();
        component.extend(assigned.insert(root).then_some(root));
        let mut next = 0;
        while let Some(&block) = component.get(next) {
            component.extend(
                cfg.predecessors(block).iter().filter(|&&from| cfg.is_reachable(from) && assigned.insert(from)),
            );
            next += 1;
        }
        if component.len() > 1 || cfg.predecessors(root).contains(&root) {
            in_cycles.extend(component.iter().copied());
        }
    }
    in_cycles
}
