//! Lexical scopes, through inlining.

use crate::ir::{Block, Body, Md, Module};
use crate::prelude::*;

/// A scope's metadata, and the call that it was inlined at.
pub type ScopeKey = (Md, Option<Md>);

pub fn scope_of_location(module: &Module, location: Md) -> Option<ScopeKey> {
    Some((module.md_node(location, "scope")?, module.md_node(location, "inlinedAt")))
}

/// For an inlined function, the scope of its call.
pub fn enclosing_scope(module: &Module, (scope, inlined_at): ScopeKey) -> Option<ScopeKey> {
    match module.md_kind(scope) {
        "DISubprogram" => scope_of_location(module, inlined_at?),
        _ => Some((module.md_node(scope, "scope")?, inlined_at)),
    }
}

/// For each scope, the blocks that have code in it or in a scope inside it.
pub fn blocks_by_scope(module: &Module, body: &Body) -> HashMap<ScopeKey, Vec<Block>> {
    let mut blocks: HashMap<ScopeKey, Vec<Block>> = HashMap::default();
    for block in body.blocks() {
        for location in body.code(block).filter_map(|inst| body[inst].location) {
            let mut next = scope_of_location(module, location);
            while let Some(scope) = next {
                let found = blocks.entry(scope).or_default();
                if found.last() == Some(&block) {
                    break;
                }
                found.push(block);
                next = enclosing_scope(module, scope);
            }
        }
    }
    blocks
}
