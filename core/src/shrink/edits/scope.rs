//! Chooses the statements that get a scope of their own.

use core::ops::Range;

use super::enclose::{Cost, Scope};
use super::{Candidate, Coroutine, Target};
use crate::prelude::*;
use crate::shrink::ChangeKind;
use crate::shrink::evidence::Obstacle;
use crate::shrink::syntax::Form;

/// Each try is a look at every later instruction.
const MOST_ENDS_TRIED: usize = 24;

/// These leave nothing of a buffer's old text to be read.
const OVERWRITING: [&str; 4] = ["snprintf", "sprintf", "strcpy", "vsnprintf"];

/// The best of several tries, or else what stopped the first.
#[derive(Default)]
struct Choice {
    best: Option<(Cost, Candidate)>,
    obstacle: Option<Obstacle>,
}

impl Choice {
    fn consider(&mut self, outcome: Result<(Cost, Candidate), Obstacle>) {
        match outcome {
            Ok((cost, candidate)) => {
                if self.best.as_ref().is_none_or(|(lowest, _)| cost < *lowest) {
                    self.best = Some((cost, candidate));
                }
            }
            Err(obstacle) => _ = self.obstacle.get_or_insert(obstacle),
        }
    }

    fn result(self) -> Result<Candidate, Obstacle> {
        self.best.map(|(_, candidate)| candidate).ok_or(self.obstacle.unwrap_or(Obstacle::NeededLater))
    }
}

impl Coroutine<'_> {
    /// The uses of all that a statement declares, in every instance.
    pub(super) fn mentions(&self, declaration: usize) -> Vec<usize> {
        let mut found = Vec::new();
        for instance in &self.instances {
            for local in instance.locals.iter().filter(|local| local.statement == Some(declaration)) {
                found.extend(instance.mentions(self.tokens, self.tree, local));
            }
        }
        found.sort_unstable();
        found
    }

    /// For a variable.
    pub(super) fn own_scope(&self, declaration: usize) -> Result<Candidate, Obstacle> {
        let needed_until = self.mentions(declaration).last().copied().unwrap_or(self.tree[declaration].tokens.start);
        let mut choice = Choice::default();
        self.try_ends(declaration, &[], needed_until, &mut choice);
        if let Some((first, sunk, needed_until)) = self.lower_start(declaration) {
            if choice.obstacle == Some(Obstacle::NeededLater) {
                choice.obstacle = None;
            }
            self.try_ends(first, &sunk, needed_until, &mut choice);
        }
        match choice.result() {
            Err(Obstacle::NeededLater) if let Some(token) = self.only_named_later(declaration) => {
                Err(Obstacle::NamedLater(self.tokens.line(token)))
            }
            result => result,
        }
    }

    /// The first mention after a suspend, if none of those is evaluated.
    fn only_named_later(&self, declaration: usize) -> Option<usize> {
        let start = self.tree[declaration].tokens.start;
        let mentions = self.mentions(declaration);
        let later = &mentions[mentions.partition_point(|&token| !self.suspends(&(start..token)))..];
        let is_unevaluated = |&token: &usize| self.tokens.is_operand_of(token, &["sizeof", "alignof", "decltype"]);
        if later.iter().all(is_unevaluated) { later.first().copied() } else { None }
    }

    /// For what a statement makes, or has inlined into it.
    pub(super) fn out_of_line(&self, statement: usize) -> Result<Candidate, Obstacle> {
        self.may_be_lambda(&self.tree[statement].tokens)?;
        let mut choice = Choice::default();
        self.try_ends(statement, &[], self.tree[statement].tokens.start, &mut choice);
        choice.result()
    }

    fn try_ends(&self, first: usize, sunk: &[usize], needed_until: usize, choice: &mut Choice) {
        let following = self.tree.onwards(first);
        let mut tries = 0;
        for (index, &last) in following.iter().enumerate() {
            let range = &self.tree[last].tokens;
            if self.suspends(range) || self.tokens.text(range.start) == "co_return" {
                if index > 0 && needed_until < range.end && choice.best.is_none() {
                    choice.consider(self.enclose(&Scope { statements: &following[..index], sunk, tail: Some(last) }));
                }
                break;
            }
            if needed_until < range.end && tries < MOST_ENDS_TRIED {
                tries += 1;
                choice.consider(self.enclose(&Scope { statements: &following[..=index], sunk, tail: None }));
                if choice.best.as_ref().is_some_and(|(cost, _)| *cost == Cost::default()) {
                    break;
                }
            }
        }
    }

    /// The latest statement before which a declaration could stand instead, the declarations that must move there
    /// with it, and the last use of any.
    fn lower_start(&self, declaration: usize) -> Option<(usize, Vec<usize>, usize)> {
        let mentions = self.mentions(declaration);
        let mut span = *mentions.first()?..*mentions.last()? + 1;
        let mut sunk = vec![declaration];
        for other in self.targets.iter().filter_map(|target| target.declaration) {
            let theirs = self.mentions(other);
            let (Some(&start), Some(&last)) = (theirs.first(), theirs.last()) else { continue };
            let is_above = self.tree[other].tokens.end <= span.start.min(start);
            let joined = span.start.min(start)..span.end.max(last + 1);
            if is_above && start < span.end && span.start <= last && !sunk.contains(&other) && !self.suspends(&joined) {
                sunk.push(other);
                span = joined;
            }
        }
        sunk.sort_unstable();
        let starts = self.tree.outwards(self.tree.innermost(span.start)?);
        let mut starts = starts.filter(|&it| self.tree.block_of(it).is_some() && self.tree.scope_end(it) >= span.end);
        let first = starts.find(|&first| sunk.iter().all(|&moved| self.may_sink(moved, first)))?;
        let is_already_there = self.tree[declaration].tokens.end == self.tree[first].tokens.start && sunk.len() == 1;
        (!is_already_there).then_some((first, sunk, span.end - 1))
    }

    fn may_sink(&self, declaration: usize, first: usize) -> bool {
        let Self { tokens, tree, .. } = self;
        let range = &tree[declaration].tokens;
        let passed = range.end..tree[first].tokens.start;
        if passed.start > passed.end || tree.scope_end(declaration) < passed.end || !self.may_move(declaration, &passed)
        {
            return false;
        }
        let mut entered = tree.outwards(first).skip(1).filter(|&outer| passed.contains(&tree[outer].tokens.start));
        let may_repeat = entered.any(|outer| tree[outer].form == Form::Loop)
            || tokens.has_any(range.end..tree.scope_end(declaration), &["goto"]);
        !may_repeat || self.overwrites(first, declaration)
    }

    /// Whether a declaration means the same on the other side of some tokens.
    pub(super) fn may_move(&self, declaration: usize, passed: &Range<usize>) -> bool {
        let range = &self.tree[declaration].tokens;
        self.meaning_changes_in(passed).is_none()
            && self.instances.iter().all(|instance| {
                let declared_between =
                    instance.locals.iter().filter(|it| it.token.is_some_and(|it| passed.contains(&it)));
                let names: Vec<&str> = declared_between.map(|local| local.name).collect();
                !self.tokens.has_any(range.clone(), &names)
                    && instance.is_self_contained(range, &instance.declared_by(self.tree, declaration))
            })
    }

    /// `snprintf(line, sizeof line, ...)`, where `line` is all that the declaration declares.
    fn overwrites(&self, statement: usize, declaration: usize) -> bool {
        let Self { tokens, tree, .. } = self;
        let range = tree[statement].tokens.clone();
        let mut uses = self.mentions(declaration);
        uses.dedup();
        uses.retain(|&token| range.contains(&token) && !tokens.has_any(token - 2..token, &["sizeof"]));
        let [only] = uses[..] else { return false };
        let is_bare_array = tokens.text(tree[declaration].tokens.end - 2) == "]"
            && !tokens.has_any(tree[declaration].tokens.clone(), &[",", "="]);
        is_bare_array
            && tree[statement].form == Form::Simple
            && !tokens.has_any(range.start..only, &["&&", "||", "?"])
            && OVERWRITING.contains(&tokens.text(only - 2))
            && (tokens.before(only), tokens.text(only + 1)) == ("(", ",")
    }

    /// A block around a variable that is needed across a suspend lets one that is declared later share its slot.
    pub(super) fn phase_block(&self, target: &Target, others: &[Candidate]) -> Option<Candidate> {
        if target.ignores_scope {
            return None;
        }
        let declaration = target.declaration?;
        let needed_until = self.mentions(declaration).last().copied()?;
        let following = self.tree.onwards(declaration);
        let mut choice = Choice::default();
        let ends = following.iter().enumerate().filter(|&(_, &last)| needed_until < self.tree[last].tokens.end);
        for (index, &last) in ends.take(MOST_ENDS_TRIED) {
            let later = self.tree[last].tokens.end..self.tree.scope_end(declaration);
            let could_share = |other: &Target| {
                later.contains(&other.token)
                    && other.declaration.is_some()
                    && !others.iter().any(|candidate| candidate.removes(other))
            };
            if self.targets.iter().any(could_share) {
                choice.consider(self.enclose(&Scope { statements: &following[..=index], sunk: &[], tail: None }));
            }
        }
        let mut candidate = choice.result().ok()?;
        candidate.variants.retain(|variant| variant.kind == ChangeKind::Block);
        candidate.variants.first_mut()?.kind = ChangeKind::SharedSlot;
        Some(candidate)
    }
}
