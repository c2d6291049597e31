//! `verify`: the rules of ownership SSA, and of continuations. It reports every error that it finds.

mod continuation;
mod lifetime;
mod load_borrow;
mod operands;
mod scope;
mod structure;

pub use scope::Scopes;
pub use structure::is_well_formed;

use super::function::Function;
use super::graph::Graph;
use crate::prelude::*;
use crate::source::Diagnostic;

/// Errors, and warnings for what could not be judged, in the order of the text. The function has a body.
pub fn verify(function: &Function) -> Vec<Diagnostic> {
    let graph = Graph::new(function);
    let mut found = Vec::new();
    structure::check(&graph, &mut found);
    // The other checks rely on definitions that dominate their uses.
    if found.is_empty() {
        continuation::check(&graph, &mut found);
        if function.has_ownership() && !function.attributes.contains("\"verify.ownership.sil.never\"") {
            operands::check(&graph, &mut found);
            let scopes = Scopes::new(&graph);
            lifetime::check(&graph, &scopes, &mut found);
            load_borrow::check(&graph, &scopes, &mut found);
        }
    }
    found.order_by_key(|diagnostic| diagnostic.span.start);
    found.dedup();
    found
}
