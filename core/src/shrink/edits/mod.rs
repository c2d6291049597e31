//! Finds the edits that could take a coroutine's large fields out of its frame.
//!
//! | The field is | Tried |
//! |---|---|
//! | A variable that no suspend separates the uses of | A scope of its own (`scope`) |
//! | A variable that is needed after a suspend | A reference, if it is a copy (`reference`); else a block, so that a later one can share its slot |
//! | A temporary or an inlined local, in a statement with no suspend | A lambda around the statement (`scope`) |
//! | The same in a statement with one | Taking out the expression, or else the `co_await` (`expression`) |
//!
//! The instances of a template share their text, so an edit must be safe in each.

mod enclose;
mod expression;
mod mutable;
mod reference;
mod scope;
mod scope_text;
mod targets;

use core::cell::RefCell;
use core::ops::Range;

pub use targets::{Target, targets};

use super::evidence::{Assumptions, Obstacle};
use super::instance::Instance;
use super::pointers::Object;
use super::syntax::{Form, Tokens, Tree};
use super::text::Editor;
use super::{ChangeKind, Replacement};
use crate::ir::Md;
use crate::prelude::*;

/// One way to write a change.
#[derive(Clone)]
pub struct Variant {
    pub kind: ChangeKind,
    pub replacements: Vec<Replacement>,
}

#[derive(Clone)]
pub struct Candidate {
    /// The plainest first. A later one is more likely to work.
    pub variants: Vec<Variant>,
    pub assumptions: Assumptions,
    /// The tokens whose fields it takes out of the frame.
    pub covers: Vec<Range<usize>>,
    /// The declarations among those whose variables stay.
    pub spares: Vec<usize>,
    /// The temporaries among those that stay, each with its instance's number.
    pub results: Vec<(usize, Object)>,
}

impl Candidate {
    pub fn overlaps(&self, other: &Self) -> bool {
        let replacements = |candidate: &Self| -> Vec<Range<usize>> {
            let all = candidate.variants.iter().flat_map(|variant| &variant.replacements);
            all.map(|replacement| replacement.start..replacement.end).collect()
        };
        let theirs = replacements(other);
        replacements(self).iter().any(|own| theirs.iter().any(|it| own.start <= it.end && it.start <= own.end))
    }

    pub fn removes(&self, target: &Target) -> bool {
        self.covers.iter().any(|range| range.contains(&target.token))
            && target.declaration.is_none_or(|declaration| !self.spares.contains(&declaration))
            && target.object.is_none_or(|object| !self.results.contains(&(target.slot.0, object)))
    }
}

/// The text of one coroutine, with all that was compiled from it.
pub struct Coroutine<'a> {
    pub tokens: &'a Tokens<'a>,
    pub tree: &'a Tree,
    pub editor: Editor<'a>,
    pub instances: Vec<Instance<'a>>,
    pub targets: Vec<Target>,
    pub names_given: RefCell<Vec<String>>,
    /// Gives the text of the file in which something is declared.
    pub file_of: &'a dyn Fn(Md) -> Option<String>,
}

#[derive(Default)]
pub struct Proposals {
    pub candidates: Vec<Candidate>,
    /// By the target's number.
    pub obstacles: Vec<(usize, Obstacle)>,
}

impl Coroutine<'_> {
    pub fn propose(&self) -> Proposals {
        let mut proposals = Proposals::default();
        // A variable's scope often takes in temporaries, and a block that only shares a slot is the last resort.
        let mut order: Vec<usize> = (0..self.targets.len()).collect();
        order.sort_by_key(|&number| (self.targets[number].declaration.is_none(), self.targets[number].token));
        for &number in &order {
            let target = &self.targets[number];
            if proposals.candidates.iter().any(|candidate| candidate.removes(target)) {
                continue;
            }
            match self.candidate_for(target) {
                Ok(candidate) => self.admit(candidate, &mut proposals.candidates),
                Err(obstacle) => proposals.obstacles.push((number, obstacle)),
            }
        }
        self.drop_those_that_free_no_slot(&mut proposals.candidates);
        for &(number, _) in &proposals.obstacles {
            if let Some(candidate) = self.phase_block(&self.targets[number], &proposals.candidates)
                && !proposals.candidates.iter().any(|other| other.overlaps(&candidate))
            {
                proposals.candidates.push(candidate);
            }
        }
        proposals
    }

    /// Of two that change the same text, the one that takes out more stays.
    fn admit(&self, candidate: Candidate, admitted: &mut Vec<Candidate>) {
        let rivals = admitted.iter().filter(|other| other.overlaps(&candidate));
        if rivals.map(|rival| self.bytes_removed(rival)).sum::<u64>() < self.bytes_removed(&candidate) {
            admitted.retain(|other| !other.overlaps(&candidate));
            admitted.push(candidate);
        }
    }

    fn bytes_removed(&self, candidate: &Candidate) -> u64 {
        self.targets.iter().filter(|target| candidate.removes(target)).map(|target| target.bytes).sum()
    }

    /// A slot is as large as the largest field that is left in it.
    fn drop_those_that_free_no_slot(&self, candidates: &mut Vec<Candidate>) {
        let staying: Vec<&Target> =
            self.targets.iter().filter(|target| !candidates.iter().any(|it| it.removes(target))).collect();
        let is_masked = |target: &Target| staying.iter().any(|it| it.slot == target.slot && it.bytes >= target.bytes);
        candidates
            .retain(|candidate| self.targets.iter().any(|target| candidate.removes(target) && !is_masked(target)));
    }

    fn candidate_for(&self, target: &Target) -> Result<Candidate, Obstacle> {
        let statement = self.tree.innermost(target.token).ok_or(Obstacle::NoForm)?;
        // One call for a whole loop costs less than one for each turn.
        let unbroken = self.tree.outwards(statement).take_while(|&outer| !self.suspends(&self.tree[outer].tokens));
        if let Some(outermost) = unbroken.filter(|&outer| self.tree[outer].form == Form::Loop).last()
            && let Ok(candidate) = self.out_of_line(outermost)
        {
            return Ok(candidate);
        }
        if let Some(declaration) = target.declaration {
            return match self.own_scope(declaration) {
                Ok(candidate) => Ok(candidate),
                Err(obstacle) => self.reference(declaration).ok_or(obstacle)?,
            };
        }
        let mut obstacle = None;
        for outer in self.tree.outwards(statement).take_while(|&outer| !self.suspends(&self.tree[outer].tokens)) {
            if self.tree[outer].form != Form::Block || outer == statement {
                match self.out_of_line(outer) {
                    Ok(candidate) => return Ok(candidate),
                    Err(found) => obstacle = obstacle.or(Some(found)),
                }
            }
        }
        let by_expression = self.without_expression(target, statement);
        let first_obstacle = match by_expression {
            Ok(candidate) => return Ok(candidate),
            Err(found) => obstacle.unwrap_or(found),
        };
        self.without_await(target, statement).ok_or(first_obstacle)?
    }

    /// The tokens count too, for the sake of branches that no instance takes.
    fn suspends(&self, range: &Range<usize>) -> bool {
        let Self { tokens, tree, .. } = self;
        let in_ir = self.instances.iter().any(|it| it.sites_in(range).any(|site| it.is_suspend(site)));
        let in_text = tree.within(range).filter(|&it| tree[it].form == Form::Simple).any(|statement| {
            tokens
                .outermost(tree[statement].tokens.clone())
                .any(|it| matches!(tokens.text(it), "co_await" | "co_yield"))
        });
        in_ir || in_text
    }

    /// Why the range would not do the same inside a lambda, if so.
    fn may_be_lambda(&self, range: &Range<usize>) -> Result<(), Obstacle> {
        let Self { tokens, tree, .. } = self;
        if let Some(token) = tree.jump_across(tokens, range) {
            return Err(Obstacle::ControlLeaves(tokens.line(token)));
        }
        for instance in &self.instances {
            for site in instance.sites_in(range) {
                if instance.is_suspend(site) || instance.calls(site, &["return_value", "return_void"]) {
                    return Err(Obstacle::ControlLeaves(tokens.line(site.token)));
                }
                if instance.calls(site, &["setjmp", "_setjmp", "__sigsetjmp"]) || instance.grows_stack(site) {
                    return Err(Obstacle::Meaning(tokens.line(site.token)));
                }
            }
            if let Some(token) = instance.names_its_function(tokens, range) {
                return Err(Obstacle::Meaning(tokens.line(token)));
            }
        }
        Ok(())
    }

    /// A name that the file does not have, and so that hides nothing.
    fn fresh_name(&self, stem: &str) -> String {
        let name = self.unused_name(stem);
        self.names_given.borrow_mut().push(name.clone());
        name
    }

    /// The same, for a stem that no other edit in the scope uses.
    fn unused_name(&self, stem: &str) -> String {
        let given = self.names_given.borrow();
        let mut name = stem.to_owned();
        let mut number = 1;
        while given.contains(&name) || self.tokens.has_any(self.tokens.all(), &[&name]) {
            number += 1;
            name = format!("{stem}{number}");
        }
        name
    }
}
