//! Puts chosen statements in a block or a lambda, and takes out the variables that must outlive them.
//!
//! ```text
//! int total = 0;                 // lifted, since it is the same wherever it stands
//! const int median = [&]() {     // returned
//!   Histogram histogram;         // sunk, if it was declared further up
//!   ...
//!   return percentile(histogram, 50);
//! }();
//! ```
//!
//! Where no lambda will do, or for several results, numbers are declared above the block and assigned in it. One whose
//! `const` could matter keeps it, as a reference to the number that is assigned.

use core::ops::Range;

use super::{Candidate, Coroutine};
use crate::ir::Op;
use crate::prelude::*;
use crate::shrink::ChangeKind;
use crate::shrink::evidence::{Assumption, Assumptions, Obstacle};
use crate::shrink::instance::{Instance, Local, Site};
use crate::shrink::pointers::{Objects, Origin};
use crate::shrink::syntax::{Declaration, Form, Kind};

/// What these declare is not among the variables of debug info, so we cannot tell where it is used.
const OTHER_DECLARATIONS: [&str; 10] =
    ["using", "typedef", "struct", "class", "union", "enum", "namespace", "static", "extern", "thread_local"];

pub struct Scope<'a> {
    /// Next to each other in one block.
    pub statements: &'a [usize],
    /// Declarations that move down to its start.
    pub sunk: &'a [usize],
    /// The statement after it, if part of that is to be worked out inside.
    pub tail: Option<usize>,
}

/// What makes one scope worse than another, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    is_unproven: bool,
    bytes_left: u64,
    moves: usize,
}

/// The declarations in a scope whose variables are used after it.
#[derive(Default)]
pub(super) struct Survivors {
    pub lifted: Vec<usize>,
    pub returned: Option<usize>,
    pub assigned: Vec<usize>,
}

impl Survivors {
    fn all(&self) -> impl Iterator<Item = usize> {
        self.lifted.iter().chain(&self.returned).chain(&self.assigned).copied()
    }
}

impl Coroutine<'_> {
    pub(super) fn enclose(&self, scope: &Scope<'_>) -> Result<(Cost, Candidate), Obstacle> {
        let tree = self.tree;
        let first = scope.statements[0];
        let range = tree[first].tokens.start..tree[scope.statements[scope.statements.len() - 1]].tokens.end;
        let outer_end = scope.sunk.iter().map(|&it| tree.scope_end(it)).fold(tree.scope_end(first), usize::max);
        if let Some(token) = self.meaning_changes_in(&range) {
            return Err(Obstacle::Meaning(self.tokens.line(token)));
        }
        let tail = scope.tail.map(|tail| self.tail_expression(scope, tail)).transpose()?;
        let lambda = self.may_be_lambda(&range).and(tail.as_ref().map_or(Ok(()), |tail| self.may_be_lambda(tail)));
        let mut survivors = self.survivors(scope, &range, tail.as_ref(), lambda.is_ok())?;
        let dying: Vec<usize> = scope
            .sunk
            .iter()
            .chain(scope.statements)
            .copied()
            .filter(|&it| survivors.all().all(|kept| kept != it))
            .collect();

        let mut assumptions = Assumptions::default();
        // With only the closing brace after it, everything ends where it did.
        if range.end + 1 < outer_end {
            for instance in &self.instances {
                let after = range.end..outer_end;
                let is_later = |site: &&Site| tail.as_ref().is_none_or(|tail| !tail.contains(&site.token));
                let later: Vec<&Site> = instance.sites_in(&after).filter(is_later).collect();
                let objects: Objects = dying.iter().flat_map(|&it| instance.declared_by(tree, it)).collect();
                let expired = self.expired_in(instance, &range, &objects);
                assumptions.extend(instance.may_end_before(self.tokens, &objects, &later, &expired)?);
            }
        }
        if let Some(returned) = survivors.returned {
            match self.may_be_returned(returned, &dying) {
                Ok(assumed) => assumptions.extend(assumed),
                Err(obstacle) if self.assignments(returned).is_none() => return Err(obstacle),
                // A number that is assigned has one address all along.
                Err(_) => survivors.assigned.extend(survivors.returned.take()),
            }
        }
        for &statement in dying.iter().filter(|&&it| self.is_constant(it)) {
            if (range.end..self.tree.scope_end(statement)).any(|token| self.looks_like_macro(token)) {
                let names = self.locals_of(statement).map(|local| local.name.to_owned());
                assumptions.extend(names.map(Assumption::NoMacroNames));
            }
        }

        let mut covers = vec![range.clone()];
        covers.extend(scope.sunk.iter().map(|&it| tree[it].tokens.clone()));
        let covered = self.targets.iter().filter(|target| covers.iter().any(|it| it.contains(&target.token)));
        let needs_lambda = tail.is_some() || survivors.returned.is_some();
        let block_fails = covered.clone().any(|target| target.ignores_scope);
        let mut variants = Vec::new();
        if !needs_lambda && (!block_fails || lambda.is_err() && covered.clone().any(|target| !target.ignores_scope)) {
            variants.push(self.write(scope, &range, &survivors, ChangeKind::Block, None));
        }
        match lambda {
            Ok(()) => variants.push(self.write(scope, &range, &survivors, ChangeKind::Lambda, tail)),
            Err(obstacle) if variants.is_empty() => return Err(obstacle),
            Err(_) => {}
        }
        let spares: Vec<usize> = survivors.all().collect();
        let spared = self.targets.iter().filter(|it| it.declaration.is_some_and(|it| spares.contains(&it)));
        let cost = Cost {
            is_unproven: !assumptions.is_empty(),
            bytes_left: spared.map(|target| target.bytes).sum(),
            moves: spares.len() + scope.sunk.len(),
        };
        Ok((cost, Candidate { variants, assumptions, covers, spares, results: Vec::new() }))
    }

    /// The first token that has a say in what later code means, or that a jump may lead to.
    pub(super) fn meaning_changes_in(&self, range: &Range<usize>) -> Option<usize> {
        let Self { tokens, tree, .. } = self;
        let directive = range.clone().find(|&token| tokens.is(token, Kind::Directive));
        directive.or_else(|| {
            let is_outermost = |&it: &usize| tree[it].parent.is_some_and(|it| !range.contains(&tree[it].tokens.start));
            let mut starts = tree.within(range).filter(is_outermost);
            let found = starts.find(|&statement| {
                let own = tree[statement].tokens.clone();
                let has_variable = self.locals_of(statement).next().is_some() && !tokens.has_any(own.clone(), &["{"]);
                let mut lead = own.take(2).map(|token| tokens.text(token));
                tree[statement].form == Form::Label || !has_variable && lead.any(|it| OTHER_DECLARATIONS.contains(&it))
            });
            found.map(|statement| tree[statement].tokens.start)
        })
    }

    pub(super) fn locals_of(&self, statement: usize) -> impl Iterator<Item = &Local<'_>> {
        self.instances.iter().flat_map(|it| &it.locals).filter(move |local| local.statement == Some(statement))
    }

    /// The awaiters of the range, and the frames of the coroutines that it awaits as it calls them.
    fn expired_in(&self, instance: &Instance<'_>, range: &Range<usize>, dying: &Objects) -> Objects {
        if !self.suspends(range) {
            return Objects::default();
        }
        let mut expired = instance.temporaries_made_in(range);
        expired.retain(|object| !dying.contains(object));
        let is_awaited = |site: &&Site| {
            self.named_call(instance, site).is_some_and(|call| self.tokens.before(call.start) == "co_await")
                && instance.callee(site.inst).is_some_and(|callee| instance.library.is_coroutine(callee))
        };
        let calls: Vec<_> = instance.sites_in(range).filter(is_awaited).map(|site| site.inst).collect();
        for object in instance.analysis.memory.objects() {
            if matches!(instance.origin(object), Origin::Frame { site, .. } if calls.contains(&site)) {
                expired.insert(object);
            }
        }
        expired
    }

    fn survivors(
        &self,
        scope: &Scope<'_>,
        range: &Range<usize>,
        tail: Option<&Range<usize>>,
        may_be_lambda: bool,
    ) -> Result<Survivors, Obstacle> {
        let is_outside = |token: &usize| *token >= range.end && tail.is_none_or(|tail| !tail.contains(token));
        let mut survivors = Survivors::default();
        for &statement in scope.sunk.iter().chain(scope.statements) {
            let passed = range.start..self.tree[statement].tokens.start;
            let is_hidden = |local: &&Local<'_>| passed.clone().any(|token| local.is_named_by(self.tokens, token));
            let hidden = || self.locals_of(statement).find(is_hidden);
            let may_lift = || !passed.is_empty() && self.may_move(statement, &passed) && self.ends_quietly(statement);
            if !self.mentions(statement).iter().any(is_outside) {
                // A header's macro may name a constant without a trace in the IR, so it stays in scope if it can.
                let is_large = self.targets.iter().any(|target| target.declaration == Some(statement));
                if self.is_constant(statement) && !is_large && hidden().is_none() && may_lift() {
                    survivors.lifted.push(statement);
                }
                continue;
            }
            if scope.sunk.contains(&statement) {
                return Err(Obstacle::NeededLater);
            }
            if let Some(local) = hidden() {
                return Err(Obstacle::Entangled(local.name.to_owned()));
            }
            if may_lift() {
                survivors.lifted.push(statement);
            } else {
                survivors.assigned.push(statement);
            }
        }
        if let [only] = survivors.assigned[..]
            && may_be_lambda
            && tail.is_none()
            && self.single_declaration(only).is_some()
        {
            survivors.returned = survivors.assigned.pop();
        }
        match survivors.assigned.iter().find(|&&statement| self.assignments(statement).is_none()) {
            Some(&stuck) => Err(Obstacle::Entangled(self.locals_of(stuck).next().map_or("", |it| it.name).to_owned())),
            None => Ok(survivors),
        }
    }

    /// Whether clang may put the value of what a statement declares in the place of its name.
    fn is_constant(&self, declaration: usize) -> bool {
        let range = &self.tree[declaration].tokens;
        for instance in &self.instances {
            for local in instance.locals.iter().filter(|local| local.statement == Some(declaration)) {
                let sets_constant = |site: &Site| {
                    let data = &instance.body[site.inst];
                    matches!(data.op, Op::Store { .. })
                        && data.args[0].as_const().is_some()
                        && data.args[1] == local.alloca.into()
                };
                let is_fixed = local.variable.ty().is_some_and(|ty| ty.is_const() || ty.is_reference());
                let is_constexpr = self.tokens.has_any(range.start..local.token.unwrap_or(0), &["constexpr"]);
                if is_constexpr || is_fixed && instance.sites_in(range).any(sets_constant) {
                    return true;
                }
            }
        }
        false
    }

    fn looks_like_macro(&self, token: usize) -> bool {
        let word = self.tokens.text(token);
        self.tokens.is(token, Kind::Word) && word.len() > 1 && !word.bytes().any(|it| it.is_ascii_lowercase())
    }

    fn ends_quietly(&self, declaration: usize) -> bool {
        self.instances.iter().all(|instance| {
            let mut assumptions = Assumptions::default();
            let mut objects = instance.declared_by(self.tree, declaration).into_iter();
            objects.all(|object| instance.lost_with(object, &mut assumptions).is_ok()) && assumptions.is_empty()
        })
    }

    /// If it declares one variable, which is not a reference and keeps no temporary alive.
    pub(super) fn single_declaration(&self, statement: usize) -> Option<Declaration> {
        let local = self.locals_of(statement).next()?;
        let is_single = self.instances.iter().all(|instance| instance.declared_by(self.tree, statement).len() <= 1)
            && self.locals_of(statement).all(|other| {
                other.token == local.token && other.variable.ty().is_some_and(|ty| !ty.is_reference() && !ty.is_array())
            });
        let name = local.token.filter(|&token| is_single && self.tokens.text(token) == local.name)?;
        self.tokens.declaration(&self.tree[statement].tokens, name)
    }

    /// A returned object may move, and is destroyed among the others at another turn.
    fn may_be_returned(&self, declaration: usize, dying: &[usize]) -> Result<Assumptions, Obstacle> {
        let mut assumptions = Assumptions::default();
        for instance in &self.instances {
            let memory = &instance.analysis.memory;
            for local in instance.locals.iter().filter(|local| local.statement == Some(declaration)) {
                let is_holder = |other| other != local.object && memory.held_by(other).any(|held| held == local.object);
                let is_class = instance.sites.iter().any(|site| site.destroys.contains(&local.object));
                if is_class {
                    // clang builds such an object in its final place.
                    continue;
                }
                let gone = dying.iter().flat_map(|&it| instance.declared_by(self.tree, it)).collect();
                let mut holders = instance.outliving(&gone).into_iter().filter(|&it| is_holder(it));
                if holders.any(|it| instance.origin(it) != Origin::Scratch && !instance.is_temporary(it)) {
                    return Err(Obstacle::Entangled(local.name.to_owned()));
                }
                let own: Objects = [local.object].into_iter().collect();
                instance.assume_none_keeps(&instance.subject(local.object), &own, &mut assumptions);
            }
        }
        Ok(assumptions)
    }
}
