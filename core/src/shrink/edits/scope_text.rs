//! Writes the block or the lambda that `enclose` has found safe.

use core::ops::Range;

use super::enclose::{Scope, Survivors};
use super::expression::StandIn;
use super::{Coroutine, Variant};
use crate::debug::SourceType;
use crate::ir::{Intrinsic, Op};
use crate::prelude::*;
use crate::shrink::instance::Instance;
use crate::shrink::syntax::{Declaration, Kind};
use crate::shrink::text::{LAMBDA, Wrapping, replace};
use crate::shrink::{ChangeKind, Replacement};

/// How the variables of `int low = f(), high = g();` come to be declared above a block.
pub(super) struct Assignments {
    declarations: Vec<String>,
    /// They turn the statement into `low = f(), high = g();`.
    changes: Vec<Replacement>,
}

impl Coroutine<'_> {
    pub(super) fn assignments(&self, statement: usize) -> Option<Assignments> {
        let tokens = self.tokens;
        let range = &self.tree[statement].tokens;
        let mut names: Vec<usize> = self.locals_of(statement).map(|local| local.token).collect::<Option<_>>()?;
        names.sort_unstable();
        names.dedup();
        let ty = tokens.declaration(range, names[0])?.ty;
        let is_plain = |&name: &usize| tokens.text(name + 1) == "=" && (name == names[0] || tokens.before(name) == ",");
        let mut spellings = IndexSet::default();
        for local in self.locals_of(statement) {
            let declared = local.variable.ty().filter(|ty| ty.is_number())?;
            spellings.insert(declared.underlying().name());
        }
        if !names.iter().all(is_plain) || tokens.has_any(ty.clone(), &["constexpr"]) {
            return None;
        }
        let written = if tokens.has_any(ty.clone(), &["auto"]) {
            if spellings.len() > 1 {
                return None;
            }
            spellings.pop()?
        } else {
            self.without_const(&ty)
        };
        let is_const = self.locals_of(statement).any(|local| local.variable.ty().is_some_and(SourceType::is_const));
        if is_const && self.asks_declared_type(statement).is_some() {
            return None;
        }
        let keeps_const = is_const && !self.is_only_an_operand(statement);
        let mut changes = vec![replace(tokens.bytes(&ty).start..tokens.bytes(&(ty.end..ty.end + 1)).start, "")];
        let mut assigned = Vec::new();
        let mut references = Vec::new();
        for token in names {
            let name = tokens.text(token);
            if keeps_const {
                let value = self.value_name(name);
                references.push(format!("const {written}& {name} = {value};"));
                changes.push(replace(tokens.bytes(&(token..token + 1)), value.clone()));
                assigned.push(value);
            } else {
                assigned.push(name.to_owned());
            }
        }
        let mut declarations = vec![format!("{written} {};", assigned.join(", "))];
        declarations.append(&mut references);
        Some(Assignments { declarations, changes })
    }

    /// Whether the numbers that a statement declares are only read, and no overload is chosen for them.
    fn is_only_an_operand(&self, declaration: usize) -> bool {
        for instance in &self.instances {
            for local in instance.locals.iter().filter(|local| local.statement == Some(declaration)) {
                for site in &instance.sites {
                    let data = &instance.body[site.inst];
                    let is_harmless = match data.op {
                        _ if !data.args.contains(&local.alloca.into()) => true,
                        Op::Load { .. } => instance.meets_no_overload(site.inst),
                        Op::Store { .. } => data.args[0] != local.alloca.into(),
                        _ => instance.module.intrinsic(data).is_some_and(Intrinsic::is_lifetime),
                    };
                    if !is_harmless {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// A name for what holds a variable's value on its way out of a scope.
    fn value_name(&self, variable: &str) -> String {
        self.unused_name(&format!("{}_value", variable.trim_end_matches('_')))
    }

    fn without_const(&self, ty: &Range<usize>) -> String {
        let has_pointer = self.tokens.has_any(ty.clone(), &["*"]);
        let start = ty.start + usize::from(self.tokens.text(ty.start) == "const" && !has_pointer);
        let end = ty.end - usize::from(self.tokens.before(ty.end) == "const");
        self.tokens.spelling(&(start..end)).to_owned()
    }

    pub(super) fn write(
        &self,
        scope: &Scope<'_>,
        range: &Range<usize>,
        survivors: &Survivors,
        kind: ChangeKind,
        tail: Option<Range<usize>>,
    ) -> Variant {
        let Self { tokens, editor, .. } = self;
        let mut wrapping = match kind {
            ChangeKind::Block => Wrapping { opening: "{".to_owned(), closing: "}", ..Wrapping::default() },
            _ => Wrapping { opening: format!("{LAMBDA} {{"), closing: "}();", ..Wrapping::default() },
        };
        let mut replacements = Vec::new();
        for &declaration in scope.sunk {
            let (cut, text) = editor.cut(declaration);
            replacements.push(cut);
            wrapping.first.push(text);
        }
        for &declaration in &survivors.lifted {
            let (cut, text) = editor.cut(declaration);
            wrapping.changes.push(cut);
            wrapping.before.push(text);
        }
        for &statement in &survivors.assigned {
            let Assignments { declarations, changes } = self.assignments(statement).expect("it was chosen for that");
            wrapping.before.extend(declarations);
            wrapping.changes.extend(changes);
        }
        if let Some(statement) = survivors.returned {
            self.write_return(statement, range, &mut wrapping);
        }
        if let Some(tail) = tail {
            let StandIn { declaration, usage } = self.stand_in(&tail, "computed");
            wrapping.opening = format!("{declaration} = {LAMBDA} {{");
            wrapping.last = Some(format!("return {};", tokens.spelling(&tail)));
            replacements.push(replace(tokens.bytes(&tail), usage));
        }
        replacements.push(editor.wrap(scope.statements[0], range, &wrapping));
        Variant { kind, replacements }
    }

    fn write_return(&self, statement: usize, range: &Range<usize>, wrapping: &mut Wrapping) {
        let tokens = self.tokens;
        let Declaration { ty, name, value } = self.single_declaration(statement).expect("it was chosen for that");
        let is_deduced = tokens.has_any(ty.clone(), &["auto"]);
        let is_last = self.tree[statement].tokens.end == range.end;
        // `return local;` would move where the declaration copied.
        match value.filter(|value| is_last && value.len() > 1 && tokens.text(value.start) != "{") {
            Some(value) => {
                let result = if is_deduced { String::new() } else { format!(" -> {}", self.without_const(&ty)) };
                wrapping.opening = format!("{} = {LAMBDA}{result} {{", tokens.spelling(&(ty.start..name + 1)));
                let lead = tokens.bytes(&ty).start..tokens.bytes(&value).start;
                wrapping.changes.push(replace(lead, "return "));
            }
            None => {
                wrapping.opening = format!("{} = {LAMBDA} {{", tokens.spelling(&(ty.start..name + 1)));
                wrapping.last = Some(format!("return {};", self.rename_inside(statement, name, range, wrapping)));
            }
        }
    }

    /// All the code of a macro has the place of its name. Any other word there names a variable or a call.
    fn may_be_macro(&self, token: usize) -> bool {
        let is_accounted_for = |instance: &Instance<'_>| {
            instance.locals.iter().any(|local| local.name == self.tokens.text(token))
                || instance.sites_in(&(token..token + 1)).any(|site| self.named_call(instance, site).is_some())
        };
        self.tokens.is(token, Kind::Word) && !self.instances.iter().any(is_accounted_for)
    }

    /// Gives the lambda's variable a name that does not shadow the one that it initialises, unless a macro uses it.
    fn rename_inside(&self, statement: usize, name: usize, range: &Range<usize>, wrapping: &mut Wrapping) -> String {
        let tokens = self.tokens;
        let old = tokens.text(name);
        let mut uses = self.mentions(statement);
        uses.retain(|token| range.contains(token));
        uses.extend((name..self.tree[statement].tokens.end).filter(|&token| tokens.names(token, old)));
        uses.dedup();
        if uses.iter().any(|&token| self.may_be_macro(token)) {
            return old.to_owned();
        }
        uses.retain(|&token| tokens.text(token) == old);
        let new = self.value_name(old);
        for token in uses {
            wrapping.changes.push(replace(tokens.bytes(&(token..token + 1)), new.clone()));
        }
        new
    }
}
