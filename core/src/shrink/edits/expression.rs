//! Edits inside a statement that suspends: an expression, or the `co_await`, is worked out on its own.
//!
//! An implicit conversion has the place of its operand, though it would run outside any lambda around that. So an
//! expression is only taken if it ends in a call that the source spells out, or in the load of a number.

use core::ops::Range;

use super::enclose::Scope;
use super::{Candidate, Coroutine, Target, Variant};
use crate::debug::SourceType;
use crate::ir::{Op, Type};
use crate::prelude::*;
use crate::shrink::evidence::{Assumption, Assumptions, Obstacle};
use crate::shrink::instance::{Instance, Site};
use crate::shrink::pointers::{Object, Objects};
use crate::shrink::syntax::Form;
use crate::shrink::text::{LAMBDA, replace};
use crate::shrink::{ChangeKind, Replacement};

/// What an expression gives.
#[derive(Clone, Copy, PartialEq)]
enum Value {
    /// A number, or a string or container of the standard library: a variable of it would do as well.
    Plain,
    Object,
}

/// How a variable takes the place of an expression, such that the same overloads are chosen for it.
pub struct StandIn {
    /// All that comes before the `=`.
    pub declaration: String,
    pub usage: String,
}

fn is_number(instance: &Instance<'_>, ty: Type) -> bool {
    instance.module.types.int_bits(ty).is_some() || instance.module.types.is_float(ty)
}

/// `None` for a reference, a pointer or nothing.
fn result_of(instance: &Instance<'_>, site: &Site) -> Option<Value> {
    let Instance { module, library, .. } = instance;
    let data = &instance.body[site.inst];
    let slot = module.argument_attrs(data, 0).into_iter().find_map(|set| module.type_attr(set, "sret"));
    if let Some(ty) = slot {
        // Both `auto` and a lambda would drop the `const`.
        if returns_const(instance, site) {
            return None;
        }
        return Some(if library.moves_unnoticed(ty) && !library.may_borrow(ty) { Value::Plain } else { Value::Object });
    }
    if !is_number(instance, data.ty) {
        return module.types.is_aggregate(data.ty).then_some(Value::Object);
    }
    // A small class comes back as an integer too, but without the promise that all its bits are defined.
    let is_whole = data.call().is_none_or(|call| module.has_attr(module.attrs[call.attrs].result, "noundef"))
        || instance.callee(site.inst).is_some_and(|callee| !module.symbol(callee).starts_with("_Z"));
    Some(if is_whole { Value::Plain } else { Value::Object })
}

fn returns_const(instance: &Instance<'_>, site: &Site) -> bool {
    let module = instance.module;
    let subprogram = instance.callee(site.inst).and_then(|callee| module.subprogram(callee));
    let types = subprogram.and_then(|subprogram| module.md_node(module.md_node(subprogram, "type")?, "types"));
    let result = types.and_then(|types| module.metadata.children(types).next());
    result.is_some_and(|result| SourceType::new(module, result).is_const())
}

/// The step that gives a part its value. That of a `co_await` may be read from where it returned a reference to.
fn final_step<'s>(instance: &'s Instance<'_>, part: &Range<usize>) -> Option<&'s Site> {
    instance.steps_in(part).rfind(|site| {
        let data = &instance.body[site.inst];
        let is_call = data.call().is_some() && instance.module.intrinsic(data).is_none();
        is_call || data.call().is_none() && !matches!(data.op, Op::Br | Op::Switch | Op::Unreachable | Op::Store { .. })
    })
}

/// Whether an argument is worked out as a number, and is not an object that a reference could be bound to.
fn is_arithmetic(instance: &Instance<'_>, argument: &Range<usize>) -> bool {
    let gives_number = |site: &Site| is_number(instance, instance.body[site.inst].ty);
    // `total += x` ends in a number too, but is `total`.
    let assigns = |site: &Site| {
        matches!(instance.body[site.inst].op, Op::Store { .. })
            && site.footprint.writes.iter().any(|&object| !instance.is_temporary(object))
    };
    for site in instance.steps_in(argument) {
        let is_call = instance.callee(site.inst).is_some();
        if assigns(site) || is_call && !(gives_number(site) && result_of(instance, site) == Some(Value::Plain)) {
            return false;
        }
    }
    final_step(instance, argument).is_some_and(gives_number)
}

impl Coroutine<'_> {
    /// The expression of a call that the source makes by name.
    pub(super) fn named_call(&self, instance: &Instance<'_>, site: &Site) -> Option<Range<usize>> {
        let tokens = self.tokens;
        let callee = instance.library.name(instance.callee(site.inst)?);
        let mut name = site.token;
        while tokens.text(name + 1) == "::" {
            name += 2;
        }
        let is_named = tokens.text(name) == callee.own && !callee.is_constructor();
        is_named.then_some(tokens.chain_start(site.token)?..tokens.call_end(name)?)
    }

    /// The expression that `site` is the last step of.
    fn expression_ending_in(&self, instance: &Instance<'_>, site: &Site) -> Option<(Range<usize>, Value)> {
        if let Op::Load { .. } = instance.body[site.inst].op {
            let chain = self.tokens.chain_start(site.token)?..self.tokens.chain_end(site.token);
            let after = instance.steps_in(&chain).skip_while(|step| step.inst != site.inst);
            let is_last = after.filter_map(|step| instance.callee(step.inst)).count() == 0;
            return (is_last && is_number(instance, instance.body[site.inst].ty)).then_some((chain, Value::Plain));
        }
        Some((self.named_call(instance, site)?, result_of(instance, site)?))
    }

    fn last_use<'s>(instance: &'s Instance<'_>, range: &Range<usize>, objects: &Objects) -> Option<&'s Site> {
        let mut steps = instance.sites.iter().rev().filter(|site| range.contains(&site.token));
        steps.find(|site| {
            !site.is_unwinding && site.destroys.is_empty() && !instance.reach_of(site).is_disjoint(objects)
        })
    }

    /// May the temporaries of an expression end with it?
    fn may_stand_alone(&self, statement: usize, part: &Range<usize>) -> Result<Assumptions, Obstacle> {
        let whole = &self.tree[statement].tokens;
        let mut assumptions = Assumptions::default();
        for instance in &self.instances {
            if instance.quotes(self.tokens, whole, part) {
                return Err(Obstacle::Meaning(self.tokens.line(part.start)));
            }
            let steps: Vec<&Site> = instance.steps_in(whole).collect();
            let ends = |site: &&Site| self.expression_ending_in(instance, site).is_some_and(|(it, _)| it == *part);
            let last = steps.iter().rposition(ends).or_else(|| steps.iter().rposition(|it| part.contains(&it.token)));
            let Some(last) = last else { continue };
            let mut dying = Objects::default();
            for site in &steps[..=last] {
                dying.extend(site.footprint.touched());
            }
            let made = instance.temporaries_made_in(part);
            let result = instance.result_slot(steps[last]);
            dying.retain(|object| made.contains(object) && !result.contains(object));
            assumptions.extend(instance.may_end_before(
                self.tokens,
                &dying,
                &steps[last + 1..],
                &Objects::default(),
            )?);
        }
        Ok(assumptions)
    }

    /// Whether the part could be a statement of its own, just above.
    fn may_hoist(&self, statement: usize, part: &Range<usize>) -> bool {
        let whole = &self.tree[statement].tokens;
        let is_once = |instance: &Instance<'_>| {
            let mut seen = HashSet::default();
            let mut calls = instance.steps_in(part).filter_map(|site| Some((site.token, instance.callee(site.inst)?)));
            calls.all(|call| seen.insert(call))
        };
        self.tree[statement].form == Form::Simple
            && self.tree.block_of(statement).is_some()
            && !self.tokens.has_any(whole.start..part.start, &["&&", "||", "?"])
            && self.instances.iter().all(|instance| is_once(instance) && instance.may_run_first(whole, part))
    }

    /// The step of an instance that gives a part its value.
    fn value_step<'s>(&self, instance: &'s Instance<'_>, part: &Range<usize>) -> Option<&'s Site> {
        let mut steps = instance.steps_in(part);
        if self.tokens.text(part.start) == "co_await" {
            return steps.find(|site| instance.calls(site, &["await_resume"]));
        }
        let ends = |site: &&Site| self.expression_ending_in(instance, site).is_some_and(|(it, _)| it == *part);
        steps.rfind(ends).or_else(|| final_step(instance, part))
    }

    /// The temporaries that hold a part's value, each with its instance's number.
    fn results(&self, part: &Range<usize>) -> Vec<(usize, Object)> {
        let mut results = Vec::new();
        for (number, instance) in self.instances.iter().enumerate() {
            for &object in self.value_step(instance, part).map_or(&[][..], |step| instance.result_slot(step)) {
                results.push((number, object));
            }
        }
        results
    }

    fn result_may_last(&self, part: &Range<usize>) -> bool {
        self.instances.iter().all(|it| self.value_step(it, part).is_none_or(|step| it.result_may_last(step)))
    }

    pub(super) fn stand_in(&self, part: &Range<usize>, stem: &str) -> StandIn {
        let name = self.fresh_name(stem);
        let mut meets_no_overload = true;
        let mut is_lvalue = !self.tokens.has_any(part.clone(), &["co_await", "move", "forward"]);
        for instance in &self.instances {
            let Some(step) = self.value_step(instance, part) else { continue };
            let data = &instance.body[step.inst];
            meets_no_overload &= is_number(instance, data.ty) && instance.meets_no_overload(step.inst);
            is_lvalue &= matches!(data.op, Op::Load { .. })
                && self.tokens.chain_end(part.start) == part.end
                && instance.temporaries_made_in(part).is_empty();
        }
        if meets_no_overload {
            StandIn { declaration: format!("auto {name}"), usage: name }
        } else if is_lvalue {
            // It was read, so no overload that changes it was chosen.
            StandIn { declaration: format!("const auto {name}"), usage: name }
        } else {
            // `std::move` would need its header.
            StandIn { declaration: format!("auto {name}"), usage: format!("static_cast<decltype({name})&&>({name})") }
        }
    }

    fn hoisted(&self, statement: usize, part: &Range<usize>, stem: &str) -> Vec<Replacement> {
        let StandIn { declaration, usage } = self.stand_in(part, stem);
        let start = self.tokens.bytes(&self.tree[statement].tokens).start;
        let text = format!("{declaration} = {};{}", self.tokens.spelling(part), self.editor.separator(statement));
        vec![replace(start..start, text), replace(self.tokens.bytes(part), usage)]
    }

    /// `co_await ask(Map(origin).nearest())` no longer holds the `Map`.
    pub(super) fn without_expression(&self, target: &Target, statement: usize) -> Result<Candidate, Obstacle> {
        let instance = &self.instances[target.slot.0];
        let whole = &self.tree[statement].tokens;
        let last = match target.object {
            Some(object) => Self::last_use(instance, whole, &[object].into_iter().collect()),
            None => {
                instance.steps_in(whole).find(|it| it.token == target.token && self.named_call(instance, it).is_some())
            }
        };
        let mut steps = instance.steps_in(whole).skip_while(|site| site.token != target.token);
        if last
            .is_some_and(|last| steps.any(|site| instance.is_suspend(site)) && steps.any(|site| site.inst == last.inst))
        {
            return Err(Obstacle::NeededLater);
        }
        let found = last.and_then(|last| self.expression_ending_in(instance, last));
        let (part, value) = found.filter(|(part, _)| part.contains(&target.token)).ok_or(Obstacle::NoForm)?;
        let results = self.results(&part);
        if self.suspends(&part) || target.object.is_some_and(|object| results.contains(&(target.slot.0, object))) {
            return Err(Obstacle::NeededLater);
        }
        let is_alike = |other: &Instance<'_>| {
            other.steps_in(&part).any(|site| self.expression_ending_in(other, site) == Some((part.clone(), value)))
        };
        if !self.instances.iter().all(is_alike) {
            return Err(Obstacle::NoForm);
        }
        let assumptions = self.may_stand_alone(statement, &part)?;
        let mut variants = Vec::new();
        if value == Value::Plain
            && !target.ignores_scope
            && self.may_hoist(statement, &part)
            && self.result_may_last(&part)
        {
            let replacements = self.hoisted(statement, &part, "computed");
            variants.push(Variant { kind: ChangeKind::Hoist, replacements });
        }
        self.may_be_lambda(&part)?;
        let call = format!("{LAMBDA} {{ return {}; }}()", self.tokens.spelling(&part));
        variants
            .push(Variant { kind: ChangeKind::Lambda, replacements: vec![replace(self.tokens.bytes(&part), call)] });
        Ok(Candidate { variants, assumptions, covers: vec![part], spares: Vec::new(), results })
    }

    /// The part of the statement after a scope that holds the last uses of its variables.
    pub(super) fn tail_expression(&self, scope: &Scope<'_>, tail: usize) -> Result<Range<usize>, Obstacle> {
        let whole = &self.tree[tail].tokens;
        let declarations = scope.sunk.iter().chain(scope.statements);
        let large = declarations.filter(|&&it| self.targets.iter().any(|target| target.declaration == Some(it)));
        let mut uses: Vec<usize> = large.clone().flat_map(|&it| self.mentions(it)).collect();
        uses.retain(|token| whole.contains(token));
        let uses = *uses.iter().min().ok_or(Obstacle::NoForm)?..uses.iter().max().ok_or(Obstacle::NoForm)? + 1;

        let mut parts = IndexSet::default();
        for instance in &self.instances {
            let objects: Objects = large.clone().flat_map(|&it| instance.declared_by(self.tree, it)).collect();
            let last = Self::last_use(instance, whole, &objects).ok_or(Obstacle::NeededLater)?;
            let (part, value) = self.expression_ending_in(instance, last).ok_or(Obstacle::NeededLater)?;
            if value == Value::Plain && part.start <= uses.start && uses.end <= part.end {
                parts.insert(part);
                continue;
            }
            // `first[0] + sum(second)`
            let argument = self.tokens.argument_around(&uses).filter(|it| it.contains(&last.token));
            let argument = argument.ok_or(Obstacle::NeededLater)?;
            let is_implicit =
                |site: &Site| instance.callee(site.inst).is_some() && self.named_call(instance, site).is_none();
            if instance.steps_in(&argument).any(is_implicit) {
                return Err(Obstacle::NeededLater);
            }
            if !is_arithmetic(instance, &argument) {
                return Err(Obstacle::NoForm);
            }
            parts.insert(argument);
        }
        let part = parts.pop().filter(|part| parts.is_empty() && !self.suspends(part)).ok_or(Obstacle::NeededLater)?;
        if !self.result_may_last(&part) {
            return Err(Obstacle::ResultLasts);
        }
        let stands_alone = self.may_stand_alone(tail, &part)?.is_empty();
        if stands_alone && self.may_hoist(tail, &part) { Ok(part) } else { Err(Obstacle::Order) }
    }

    /// `Check("id").report(co_await read())` makes the `Check` only after the suspend. `None` if the statement is not
    /// of that kind.
    pub(super) fn without_await(&self, target: &Target, statement: usize) -> Option<Result<Candidate, Obstacle>> {
        let tokens = self.tokens;
        let whole = self.tree[statement].tokens.clone();
        let instance = &self.instances[target.slot.0];
        let suspends: Vec<&Site> = instance.sites_in(&whole).filter(|site| instance.is_suspend(site)).collect();
        let keyword = suspends.first().map(|site| site.token).filter(|&it| tokens.text(it) == "co_await")?;
        let part = keyword..tokens.chain_end(keyword + 1 + usize::from(tokens.text(keyword + 1) == "*"));
        if suspends.len() > 1 || part.contains(&target.token) || self.tree[statement].form != Form::Simple {
            return None;
        }
        Some(self.await_first(statement, &part).map(|assumptions| {
            let replacements = self.hoisted(statement, &part, "awaited");
            let mut variants = vec![Variant { kind: ChangeKind::Hoist, replacements: replacements.clone() }];
            let is_expression = self.locals_of(statement).next().is_none() && tokens.before(whole.end) == ";";
            let around = [whole.start..part.start, part.end..whole.end];
            if is_expression && around.iter().all(|rest| self.may_be_lambda(rest).is_ok()) {
                let mut replacements = replacements;
                replacements[0].text += &format!("{LAMBDA} {{ ");
                let end = tokens.bytes(&whole).end;
                replacements.push(replace(end..end, " }();"));
                variants.truncate(usize::from(!target.ignores_scope));
                variants.push(Variant { kind: ChangeKind::Hoist, replacements });
            }
            Candidate {
                variants,
                assumptions,
                covers: around.to_vec(),
                spares: self.locals_of(statement).map(|_| statement).collect(),
                results: Vec::new(),
            }
        }))
    }

    fn await_first(&self, statement: usize, part: &Range<usize>) -> Result<Assumptions, Obstacle> {
        let whole = &self.tree[statement].tokens;
        let mut assumptions = Assumptions::default();
        if !self.may_hoist(statement, part) {
            return Err(Obstacle::Order);
        }
        for instance in &self.instances {
            if instance.quotes(self.tokens, whole, part) {
                return Err(Obstacle::Meaning(self.tokens.line(part.start)));
            }
            let mut from_resume = instance.steps_in(part).skip_while(|site| !instance.calls(site, &["await_resume"]));
            let resume = from_resume.next().ok_or(Obstacle::NoForm)?;
            // A reference to a number will do if it is read at once.
            let is_read = |site: &Site| {
                let data = &instance.body[site.inst];
                matches!(data.op, Op::Load { .. }) && data.args[0] == resume.inst.into() && is_number(instance, data.ty)
            };
            if result_of(instance, resume) != Some(Value::Plain) && !from_resume.take(2).any(is_read) {
                return Err(Obstacle::NoForm);
            }
            if !instance.result_may_last(resume) {
                return Err(Obstacle::ResultLasts);
            }
            let operand = instance.temporaries_made_in(part);
            for site in instance.sites.iter().filter(|site| site.destroys.iter().any(|it| operand.contains(it))) {
                let changes_outside = site.footprint.changed().any(|it| instance.analysis.memory.is_outside(it));
                match site.footprint.effect {
                    _ if site.footprint.writes.iter().any(|&it| instance.local(it).is_some()) => {
                        return Err(Obstacle::Destructor(None));
                    }
                    Some(None) => _ = assumptions.insert(Assumption::TaskMayEndFirst),
                    _ if changes_outside || !instance.is_quiet(site) => return Err(Obstacle::Destructor(None)),
                    _ => {}
                }
            }
        }
        Ok(assumptions)
    }
}
