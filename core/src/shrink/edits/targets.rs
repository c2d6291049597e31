//! The fields that an edit could remove, found again in the source.

use crate::frame::{Field, Frame, Role};
use crate::prelude::*;
use crate::report::{Need, SourcePlace};
use crate::shrink::SMALLEST_SAVING;
use crate::shrink::instance::Instance;
use crate::shrink::pointers::Object;
use crate::shrink::syntax::{Tokens, Tree};

pub struct Target {
    pub label: String,
    pub source: SourcePlace,
    pub bytes: u64,
    /// The instance's number, and the offset in its frame.
    pub slot: (usize, u64),
    pub token: usize,
    /// `None` for a local of an inlined function.
    pub object: Option<Object>,
    /// The statement that declares it, or the reference that keeps it alive.
    pub declaration: Option<usize>,
    /// Whether LLVM would keep it in the frame, whatever its scope.
    pub ignores_scope: bool,
}

impl Target {
    pub fn is_worth_a_look(field: &Field) -> bool {
        matches!(field.role, Role::Variable | Role::Temporary) && field.size >= SMALLEST_SAVING
    }
}

pub fn targets(number: usize, instance: &Instance<'_>, frame: &Frame, tokens: &Tokens<'_>, tree: &Tree) -> Vec<Target> {
    let mut targets = Vec::new();
    for field in frame.fields.iter().filter(|field| Target::is_worth_a_look(field)) {
        let (Some(source), Some(explanation)) = (&field.source, &field.explanation) else { continue };
        let ir_name = explanation.value.as_deref().unwrap_or("").trim_start_matches('%');
        let ir_name = ir_name.split_once(".sroa").map_or(ir_name, |(whole, _)| whole);
        let on_line = tokens.on_line(source.line);
        let by_name = instance.locals.iter().find(|local| {
            field.inlined_from.is_empty()
                && local.name == field.name
                && local.token.is_some_and(|it| on_line.contains(&it))
        });
        let object = by_name.map(|local| local.object).or_else(|| instance.object_named(ir_name));
        let token = match object {
            Some(object) => first_token(instance, object),
            None => source.column.and_then(|column| tokens.at(source.line, column)),
        };
        let Some((token, statement)) = token.and_then(|token| Some((token, tree.innermost(token)?))) else { continue };
        let is_declared = object.is_some_and(|object| instance.declared_by(tree, statement).contains(&object));
        targets.push(Target {
            label: field.label.clone(),
            source: source.clone(),
            bytes: field.size,
            slot: (number, field.offset),
            token,
            object,
            declaration: is_declared.then_some(statement),
            ignores_scope: explanation.reason.need == Need::Assumed
                || tree.is_in_loop(statement)
                || !object.is_some_and(|object| instance.has_lifetime_markers(object)),
        });
    }
    targets
}

fn first_token(instance: &Instance<'_>, object: Object) -> Option<usize> {
    if let Some(local) = instance.local(object) {
        return local.token;
    }
    let mut sites = instance.sites.iter().filter(|site| !site.is_unwinding);
    sites.find(|site| site.footprint.touched().any(|touched| touched == object)).map(|site| site.token)
}
