//! `verify`: the rules of types, memory, nesting, ownership SSA and continuations. It reports every error that it finds.

mod balance;
mod calls;
mod continuation;
mod lifetime;
mod load_borrow;
mod memory;
mod nesting;
mod operands;
mod qualifiers;
mod scope;
mod structure;
mod switches;
mod type_identity;
mod types;

pub use scope::Scopes;
pub use structure::is_well_formed;

use self::type_identity::Judge;
use super::declarations::Declarations;
use super::function::Function;
use super::graph::Graph;
use crate::prelude::*;
use crate::source::Diagnostic;

/// Errors, and warnings for what could not be judged, in the order of the text. The function has a body.
pub fn verify(function: &Function, declarations: &Declarations) -> Vec<Diagnostic> {
    let graph = Graph::new(function);
    let mut found = Vec::new();
    structure::check(&graph, &mut found);
    // The other checks rely on definitions that dominate their uses.
    if found.is_empty() {
        let judge = Judge::new(function, declarations);
        types::check(&judge, &mut found);
        calls::check(&judge, &mut found);
        switches::check(&judge, &mut found);
        nesting::check(&graph, &mut found);
        continuation::check(&graph, &mut found);
        if function.has_ownership() && !function.attributes.contains("\"verify.ownership.sil.never\"") {
            qualifiers::check(&judge, &mut found);
            memory::check(&graph, &judge, &mut found);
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
