//! Whether a change of lifetimes or of order could be noticed. Evidence that it could is an [`Obstacle`]. Where only
//! code that we cannot see could notice, that it does not is an [`Assumption`].

use core::ops::Range;

use super::instance::{Instance, Site};
use super::pointers::{Object, Objects, Origin, Unseen};
use super::syntax::Tokens;
use crate::ir::{ConstKind, GlobalId, Op};
use crate::names::{shortened, without_parameters, without_template_arguments};
use crate::prelude::*;

const LONGEST_NAME: usize = 60;

/// A class so named exists for what its destructor does, whether or not we can see that.
const GUARD_WORDS: [&str; 9] = ["guard", "lock", "scope", "timer", "span", "trace", "transaction", "defer", "final"];

/// The name of a variable, or `None` for a temporary.
pub type Subject = Option<String>;

/// Why a field is left alone. The numbers are lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Its own name is used after a suspend.
    NeededLater,
    /// After a suspend, only `sizeof` or the like has its name.
    NamedLater(u32),
    UsedThroughPointer(Subject, u32),
    Kept(Subject, Holder),
    Destructor(Subject),
    ControlLeaves(u32),
    /// Another variable is declared among its statements, and cannot be taken out of them.
    Entangled(String),
    /// A directive, a `using`, or a use of the function's name or of an expression's text.
    Meaning(u32),
    /// Part of the statement would run on the other side of the suspend.
    Order,
    /// What it is a copy of may change.
    Snapshot,
    /// A copy's address is compared with its original's, or its declared type is asked for.
    ToldFromOriginal(u32),
    /// A reference might have to be `const`, and would then select another function.
    Overload(u32),
    NoForm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    Global(String),
    Promise,
    Coroutine(String),
    Outside,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Assumption {
    /// The function is `None` if it is called through a pointer.
    KeepsNoPointer(Subject, Option<String>),
    QuietDestructor(Subject),
    /// What is awaited is done with it when it resumes the coroutine.
    FreeAfterAwait(Subject),
    TaskMayEndFirst,
    NeverChanged(String),
    AddressesNotCompared(String),
    SameIfConst(String),
    OtherInstances,
}

pub type Assumptions = IndexSet<Assumption>;

impl Instance<'_> {
    pub fn subject(&self, object: Object) -> Subject {
        self.local(object).map(|local| local.name.to_owned()).filter(|name| !name.is_empty())
    }

    pub fn global_name(&self, global: GlobalId) -> String {
        shortened(&without_template_arguments(without_parameters(&self.library.name(global).full)), LONGEST_NAME)
    }

    fn unseen_name(&self, function: Unseen) -> Option<String> {
        function.map(|function| self.global_name(function))
    }

    /// The objects that code outside the coroutine can reach, each with the one through which it can. The way does not
    /// lead through `expired`.
    pub fn shared(&self, expired: &Objects) -> IndexMap<Object, Object> {
        let memory = &self.analysis.memory;
        let mut reached: IndexMap<Object, Object> = IndexMap::default();
        for object in memory.objects().filter(|object| !expired.contains(object)) {
            if memory.is_outside(object)
                || matches!(self.origin(object), Origin::Frame { .. })
                || self.promise == Some(object)
            {
                reached.insert(object, object);
            }
        }
        let mut next = 0;
        while let Some((&object, &root)) = reached.get_index(next) {
            for held in memory.held_by(object) {
                if !expired.contains(&held) && !matches!(self.origin(held), Origin::Constant(_)) {
                    reached.entry(held).or_insert(root);
                }
            }
            next += 1;
        }
        reached
    }

    pub fn holder(&self, root: Object) -> Holder {
        match self.origin(root) {
            Origin::Global(global) => Holder::Global(self.global_name(global)),
            Origin::Frame { coroutine, .. } => Holder::Coroutine(self.global_name(coroutine)),
            Origin::Local(_) => Holder::Promise,
            _ => Holder::Outside,
        }
    }

    /// The object, and the memory that its destructor changes or frees.
    pub fn lost_with(&self, object: Object, assumptions: &mut Assumptions) -> Result<Objects, Obstacle> {
        let mut lost: Objects = [object].into_iter().collect();
        for Site { footprint, .. } in self.sites.iter().filter(|site| site.destroys.contains(&object)) {
            let is_guard = footprint.unseen_destructor.is_some_and(|destructor| {
                let class = self.library.name(destructor).own.to_lowercase();
                GUARD_WORDS.iter().any(|word| class.contains(word))
            });
            if is_guard
                || footprint.effect.is_some()
                || footprint.changed().any(|it| self.analysis.memory.is_outside(it))
            {
                return Err(Obstacle::Destructor(self.subject(object)));
            }
            if footprint.unseen_destructor.is_some()
                || footprint.writes.iter().any(|&it| self.origin(it) == Origin::Foreign)
            {
                assumptions.insert(Assumption::QuietDestructor(self.subject(object)));
            }
            lost.extend(footprint.changed());
        }
        Ok(lost)
    }

    /// May `dying` be destroyed before `later`, instead of after? By then the objects in `expired` are gone anyway.
    pub fn may_end_before(
        &self,
        tokens: &Tokens<'_>,
        dying: &Objects,
        later: &[&Site],
        expired: &Objects,
    ) -> Result<Assumptions, Obstacle> {
        let mut assumptions = Assumptions::default();
        let shared = self.shared(expired);
        let ever_shared = self.shared(&Objects::default());
        let mut reached_later = Vec::new();
        for site in later.iter().filter(|site| !site.destroys.iter().any(|object| dying.contains(object))) {
            reached_later.push((site.token, self.reach_of(site)));
        }
        for &object in dying {
            let subject = self.subject(object);
            let lost = self.lost_with(object, &mut assumptions)?;
            if let Some(&root) = lost.iter().find_map(|part| shared.get(part)) {
                return Err(Obstacle::Kept(subject, self.holder(root)));
            }
            if let Some((token, _)) = reached_later.iter().find(|(_, reached)| !reached.is_disjoint(&lost)) {
                return Err(Obstacle::UsedThroughPointer(subject, tokens.line(*token)));
            }
            if lost.iter().any(|part| ever_shared.contains_key(part)) {
                assumptions.insert(Assumption::FreeAfterAwait(subject.clone()));
            }
            self.assume_none_keeps(&subject, &lost, &mut assumptions);
        }
        Ok(assumptions)
    }

    pub fn assume_none_keeps(&self, subject: &Subject, parts: &Objects, assumptions: &mut Assumptions) {
        for site in self.sites.iter().filter(|site| site.destroys.is_empty()) {
            for function in parts.iter().filter_map(|part| site.footprint.exposes.get(part)) {
                assumptions.insert(Assumption::KeepsNoPointer(subject.clone(), self.unseen_name(*function)));
            }
        }
    }

    pub fn is_quiet(&self, site: &Site) -> bool {
        let footprint = &site.footprint;
        footprint.effect.is_none() && footprint.unseen_destructor.is_none() && footprint.exposes.is_empty()
    }

    /// Whether a declaration gives the same, and does nothing else, wherever it stands.
    pub fn is_self_contained(&self, range: &Range<usize>, declared: &Objects) -> bool {
        let is_own = |object| match self.origin(object) {
            Origin::Constant(_) | Origin::Heap => true,
            _ => declared.contains(&object) || self.is_temporary(object),
        };
        self.sites_in(range)
            .filter(|site| !site.is_unwinding)
            .all(|site| self.is_quiet(site) && !self.is_suspend(site) && site.footprint.touched().all(is_own))
    }

    /// Whether a statement always evaluates its part, and may do so before all else.
    pub fn may_run_first(&self, statement: &Range<usize>, part: &Range<usize>) -> bool {
        let steps: Vec<&Site> = self.steps_in(statement).collect();
        let Some(first) = steps.iter().position(|site| part.contains(&site.token)) else { return false };
        let catches = self.sites_in(statement).any(|site| self.calls(site, &["__cxa_begin_catch"]));
        if catches || !self.always_follows(steps[0], steps[first]) {
            return false;
        }
        let shared = self.shared(&Objects::default());
        let mut changed = Objects::default();
        let mut touched = Objects::default();
        for site in self.sites_in(part) {
            changed.extend(site.footprint.changed().chain(site.footprint.exposes.keys().copied()));
            touched.extend(site.footprint.touched());
        }
        steps[..first].iter().all(|site| {
            let is_private = |object| !shared.contains_key(&object) && !self.is_exposed(object);
            self.is_quiet(site)
                && !self.is_suspend(site)
                && site.footprint.reads.iter().all(|&it| is_private(it) && !changed.contains(&it))
                && site
                    .footprint
                    .changed()
                    .all(|it| is_private(it) && !touched.contains(&it) && self.local(it).is_none())
        })
    }

    /// A variable that unseen code has seen may change during any call.
    fn is_exposed(&self, object: Object) -> bool {
        self.local(object).is_some() && self.sites.iter().any(|site| site.footprint.exposes.contains_key(&object))
    }

    /// With no branch and no loop between them.
    fn always_follows(&self, earlier: &Site, later: &Site) -> bool {
        let body = self.body;
        let mut block = body.block_of(later.inst);
        for _ in 0..body.block_capacity() {
            if block == body.block_of(earlier.inst) {
                return true;
            }
            let Some(previous) = self.cfg.only_predecessor(block) else { break };
            if body.successors(previous).len() > 1 && !matches!(body[body.terminator(previous)].op, Op::Invoke(_)) {
                break;
            }
            block = previous;
        }
        false
    }

    /// The constants that a range mentions, but for those of a failed assertion.
    fn constants_in(&self, range: &Range<usize>) -> Vec<(usize, GlobalId)> {
        let mut found = Vec::new();
        for site in self.sites_in(range).filter(|site| !self.module.call_has(&self.body[site.inst], "noreturn")) {
            for constant in self.body[site.inst].args.iter().filter_map(|value| value.as_const()) {
                self.module.constants.for_each_global(constant, &mut |global| found.push((site.token, global)));
            }
        }
        found
    }

    /// Where the range asks for the name of its function, which in a lambda would be `operator()`.
    pub fn names_its_function(&self, range: &Range<usize>) -> Option<usize> {
        // The last is a `std::source_location`.
        const PREFIXES: [&str; 4] = ["__func__.", "__FUNCTION__.", "__PRETTY_FUNCTION__.", ".constant"];
        let is_name = |global| PREFIXES.iter().any(|prefix| self.module.symbol(global).starts_with(prefix));
        self.constants_in(range).into_iter().find(|&(_, global)| is_name(global)).map(|(token, _)| token)
    }

    /// Whether a macro in the statement turns the text of its part into a string.
    pub fn quotes(&self, tokens: &Tokens<'_>, statement: &Range<usize>, part: &Range<usize>) -> bool {
        let text: String = part.clone().map(|token| tokens.text(token)).collect::<String>().replace(' ', "");
        self.constants_in(statement).into_iter().any(|(_, global)| {
            let contents = self.module.globals[global].variable().and_then(|variable| variable.initializer);
            matches!(contents.map(|it| &self.module.constants[it]), Some(ConstKind::Bytes(bytes))
                if String::from_utf8_lossy(bytes).replace(' ', "").contains(&text))
        })
    }
}
