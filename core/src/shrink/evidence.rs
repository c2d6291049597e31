//! Whether a change of lifetimes or of order could be noticed. Evidence that it could is an [`Obstacle`]. Where only
//! code that we cannot see could notice, that it does not is an [`Assumption`].

use core::ops::Range;

use super::instance::{Instance, Site};
use super::pointers::{Object, Objects, Origin, Unseen};
use super::syntax::Tokens;
use crate::ir::{ConstKind, GlobalId, Inst, Op};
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
    /// What its statement works out would last to the end of the block, and its destructor could show that.
    ResultLasts,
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
    /// Of what this variable is a copy of, where that has no name.
    OriginalNeverChanged(String),
    NoMutableMember(String),
    NoMacroNames(String),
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

    /// What is still within reach once `dying` are gone.
    pub fn outliving(&self, dying: &Objects) -> Objects {
        let variables = self.locals.iter().map(|local| local.object).filter(|object| !dying.contains(object));
        let mut reached = self.analysis.memory.reach(variables.chain(self.shared(&Objects::default()).into_keys()));
        reached.retain(|object| !dying.contains(object));
        reached
    }

    /// Whether the destructor of `object` would leave the same behind if it ran before `later`. One that changes only
    /// what dies with it does, whatever it reads.
    fn reads_the_same_before(
        &self,
        object: Object,
        dying: &Objects,
        later: &[&Site],
        assumptions: &mut Assumptions,
    ) -> bool {
        for Site { footprint, .. } in self.sites.iter().filter(|site| site.destroys.contains(&object)) {
            let outliving = self.outliving(dying);
            if !footprint.changed().any(|it| outliving.contains(&it)) {
                continue;
            }
            let shared = self.shared(&Objects::default());
            for read in footprint.reads.iter().filter(|it| outliving.contains(*it)) {
                if matches!(self.origin(*read), Origin::Constant(_)) {
                    continue;
                }
                if shared.contains_key(read) || later.iter().any(|site| site.footprint.changed().any(|it| it == *read))
                {
                    return false;
                }
                if self.is_ever_exposed(*read) {
                    assumptions.insert(Assumption::QuietDestructor(self.subject(object)));
                }
            }
        }
        true
    }

    /// Whether the result of a call may be destroyed at the end of the block, instead of with its statement. Memory
    /// that is only freed may as well be freed later.
    pub fn result_may_last(&self, call: &Site) -> bool {
        let result: Objects = self.result_slot(call).iter().copied().collect();
        let mut destructors = self.sites.iter().filter(|site| site.destroys.iter().any(|it| result.contains(it)));
        destructors.all(|site| self.is_quiet(site) && site.footprint.writes.is_disjoint(&self.outliving(&result)))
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
        let mut later = later.to_vec();
        later.retain(|site| !site.destroys.iter().any(|object| dying.contains(object)));
        let mut reached_later = Vec::new();
        for site in &later {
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
            if !self.reads_the_same_before(object, dying, &later, &mut assumptions) {
                return Err(Obstacle::Destructor(subject));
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
            .all(|site| self.runs_through(site) && site.footprint.touched().all(is_own))
    }

    /// It only works on memory, and the next step follows at once.
    fn runs_through(&self, site: &Site) -> bool {
        self.is_quiet(site) && !self.is_suspend(site) && !site.footprint.may_throw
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
        // If an earlier step throws, the part is not to have run.
        let leaves_no_trace = self.sites_in(part).all(|site| self.runs_through(site))
            && changed.is_disjoint(&self.outliving(&Objects::default()));
        steps[..first].iter().all(|site| {
            let is_private = |object| !shared.contains_key(&object) && !self.is_exposed(object);
            self.is_quiet(site)
                && !self.is_suspend(site)
                && (leaves_no_trace || !site.footprint.may_throw)
                && site.footprint.reads.iter().all(|&it| is_private(it) && !changed.contains(&it))
                && site
                    .footprint
                    .changed()
                    .all(|it| is_private(it) && !touched.contains(&it) && self.local(it).is_none())
        })
    }

    /// A variable that unseen code has seen may change during any call.
    fn is_exposed(&self, object: Object) -> bool {
        self.local(object).is_some() && self.is_ever_exposed(object)
    }

    pub fn is_ever_exposed(&self, object: Object) -> bool {
        self.sites.iter().any(|site| site.footprint.exposes.contains_key(&object))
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
        let asserts =
            |site: &Site| self.callee(site.inst).is_some_and(|it| self.library.name(it).is_failed_assertion());
        for site in self.sites_in(range).filter(|site| !asserts(site)) {
            for constant in self.body[site.inst].args.iter().filter_map(|value| value.as_const()) {
                self.module.constants.for_each_global(constant, &mut |global| found.push((site.token, global)));
            }
        }
        found
    }

    /// Where the range asks for the name of its function, which in a lambda would be `operator()`.
    pub fn names_its_function(&self, tokens: &Tokens<'_>, range: &Range<usize>) -> Option<usize> {
        // The last is a `std::source_location`.
        const PREFIXES: [&str; 4] = ["__func__.", "__FUNCTION__.", "__PRETTY_FUNCTION__.", ".constant"];
        let is_name = |global| PREFIXES.iter().any(|prefix| self.module.symbol(global).starts_with(prefix));
        // `__builtin_FUNCTION()` gives an ordinary string, and so shows as one more than the source spells out.
        let name = &self.library.name(self.function).own;
        let literal = format!("\"{name}\"");
        let mut spelled = range.clone().filter(|&token| tokens.text(token) == literal);
        for (token, global) in self.constants_in(range) {
            let text = self.text_of(global).unwrap_or_default();
            let is_own_name = text.split(['<', '\0']).next() == Some(name);
            if is_name(global) || is_own_name && spelled.next().is_none() {
                return Some(token);
            }
        }
        None
    }

    fn text_of(&self, global: GlobalId) -> Option<String> {
        let contents = self.module.globals[global].variable()?.initializer?;
        let ConstKind::Bytes(bytes) = &self.module.constants[contents] else { return None };
        Some(String::from_utf8_lossy(bytes).into_owned())
    }

    /// Whether a macro in the statement turns the text of its part into a string.
    pub fn quotes(&self, tokens: &Tokens<'_>, statement: &Range<usize>, part: &Range<usize>) -> bool {
        let text: String = part.clone().map(|token| tokens.text(token)).collect::<String>().replace(' ', "");
        let mut strings = self.constants_in(statement).into_iter().filter_map(|(_, global)| self.text_of(global));
        strings.any(|string| string.replace(' ', "").contains(&text))
    }

    /// Whether a number goes only where no overload is chosen for it: to the language's operators, into variables, to C
    /// functions. There it does not matter whether it is `const`, or an lvalue.
    pub fn meets_no_overload(&self, number: Inst) -> bool {
        let Self { module, body, .. } = *self;
        let mut forms = vec![number];
        let mut next = 0;
        while let Some(&form) = forms.get(next) {
            for user in body.all_insts().filter(|&user| body[user].args.contains(&form.into())) {
                let data = &body[user];
                let is_plain = match data.op {
                    Op::Cast(_) | Op::Phi | Op::Select if !forms.contains(&user) => {
                        forms.push(user);
                        true
                    }
                    // A temporary is made for a reference to be bound to.
                    Op::Store { .. } => data.args[1]
                        .as_inst()
                        .is_none_or(|address| !self.analysis.targets[&address].iter().any(|&it| self.is_temporary(it))),
                    _ if data.call().is_some() => {
                        module.callee(data).is_some_and(|callee| !module.symbol(callee).starts_with(['_', '?']))
                    }
                    _ => true,
                };
                if !is_plain {
                    return false;
                }
            }
            next += 1;
        }
        true
    }
}
