//! A reference in place of a copy, where neither the copy nor its original changes.

use super::mutable::MutableMembers;
use super::{Candidate, Coroutine, Variant};
use crate::debug::{SourceType, is_declared_const};
use crate::ir::operand::memory;
use crate::ir::{GlobalId, Intrinsic, Op};
use crate::prelude::*;
use crate::shrink::ChangeKind;
use crate::shrink::evidence::{Assumption, Assumptions, Obstacle};
use crate::shrink::instance::{Instance, Local, Site};
use crate::shrink::pointers::{Object, Objects, Origin};
use crate::shrink::syntax::Declaration;
use crate::shrink::text::replace;

/// What the instances show of a copy, short of an obstacle.
#[derive(Default)]
struct Evidence {
    assumptions: Assumptions,
    /// The first token at which it goes to a function of the user's that would not take it if it were `const`.
    lent_as_mutable: Option<usize>,
}

/// The objects on the two sides of a copy.
struct Sides {
    own: Objects,
    original: Objects,
    /// Whether `const` keeps them from changing.
    trusts_const: bool,
}

impl Sides {
    fn is_fixed(&self, instance: &Instance<'_>, object: Object) -> bool {
        self.trusts_const && is_const(instance, object)
    }
}

impl Coroutine<'_> {
    /// `None` if the statement does not declare a copy.
    pub(super) fn reference(&self, statement: usize) -> Option<Result<Candidate, Obstacle>> {
        let tokens = self.tokens;
        let Declaration { ty, name, value } = self.single_declaration(statement)?;
        let value = value.unwrap_or(name + 2..tokens.skip(name + 1).saturating_sub(1));
        if value.is_empty() || tokens.has_any(value.clone(), &["move", "forward", "{", "?", "co_await"]) {
            return None;
        }
        let mut found = Evidence::default();
        for instance in &self.instances {
            for local in instance.locals.iter().filter(|local| local.statement == Some(statement)) {
                let site = self.copying_site(instance, statement, local)?;
                if let Err(obstacle) = self.examine_copy(instance, statement, local, site, &mut found) {
                    return Some(Err(obstacle));
                }
            }
        }
        if let Some(token) = self.asks_declared_type(statement) {
            return Some(Err(Obstacle::ToldFromOriginal(tokens.line(token))));
        }
        let Evidence { assumptions, lent_as_mutable } = found;
        // `auto&` is `const` wherever the original is.
        if let Some(token) = lent_as_mutable
            && tokens.has_any(ty.clone(), &["auto"])
        {
            return Some(Err(Obstacle::Overload(tokens.line(token))));
        }
        // Without `const` it finds the same overloads as before, but cannot refer to a constant.
        let with = |lead: &str| {
            let text = format!("{lead}{}&", tokens.spelling(&ty));
            Variant { kind: ChangeKind::Reference, replacements: vec![replace(tokens.bytes(&ty), text)] }
        };
        let mut variants = vec![with("")];
        if !tokens.has_any(ty.clone(), &["const"]) && lent_as_mutable.is_none() {
            variants.push(with("const "));
        }
        Some(Ok(Candidate {
            variants,
            assumptions,
            covers: vec![self.tree[statement].tokens.clone()],
            spares: Vec::new(),
            results: Vec::new(),
        }))
    }

    /// The one step that fills the variable, if it copies a whole object of the same type in the compiler's or the
    /// standard library's way.
    fn copying_site<'s>(&self, instance: &'s Instance<'_>, statement: usize, local: &Local<'_>) -> Option<&'s Site> {
        let Instance { module, body, .. } = instance;
        let range = self.tree[statement].tokens.clone();
        let mut filling = instance.sites.iter().filter(|site| {
            range.contains(&site.token) && !site.is_unwinding && site.footprint.writes.contains(&local.object)
        });
        let site = filling.next()?;
        if filling.next().is_some() {
            return None;
        }
        let data = &body[site.inst];
        let is_copy = if module.intrinsic(data) == Some(Intrinsic::Memcpy) {
            // The contents of a braced list are copied from a constant too.
            let is_list =
                module.as_global(data.args[memory::SOURCE]).is_some_and(|it| module.symbol(it).starts_with("__const."));
            !is_list && module.as_uint(data.args[memory::LENGTH]) == local.variable.ty().and_then(SourceType::bytes)
        } else {
            let callee = instance.callee(site.inst)?;
            let name = instance.library.name(callee);
            let flags = module.subprogram(callee).and_then(|subprogram| module.md_text(subprogram, "flags"));
            let is_implicit = flags.is_some_and(|flags| flags.contains("DIFlagArtificial"));
            name.is_copy_constructor() && (name.is_standard || is_implicit) && instance.is_quiet(site)
        };
        // A base class that is sliced off may have virtual functions.
        let is_dynamic =
            site.footprint.reads.is_empty() || local.variable.ty().is_some_and(SourceType::has_virtual_table);
        (is_copy && !is_dynamic && instance.temporaries_made_in(&range).is_empty()).then_some(site)
    }

    /// The first place where `decltype` could see that the variable has become a reference.
    pub(super) fn asks_declared_type(&self, statement: usize) -> Option<usize> {
        let tokens = self.tokens;
        self.mentions(statement).into_iter().find(|&token| {
            let start = self.tree.innermost(token).map_or(token, |inner| self.tree[inner].tokens.start);
            let deduces = (start..token).any(|it| tokens.text(it) == "auto" && tokens.is_operand_of(it, &["decltype"]));
            deduces || tokens.is_operand_of(token, &["decltype"])
        })
    }

    fn examine_copy(
        &self,
        instance: &Instance<'_>,
        statement: usize,
        local: &Local<'_>,
        copy: &Site,
        found: &mut Evidence,
    ) -> Result<(), Obstacle> {
        let mut own = instance.lost_with(local.object, &mut found.assumptions)?;
        own.extend(copy.footprint.changed());
        let mut original = copy.footprint.reads.clone();
        original.retain(|object| !own.contains(object));
        let members =
            local.variable.ty().map_or(MutableMembers::Unknown, |ty| self.mutable_members(instance.module, ty));
        let mut sides = Sides { own, original, trusts_const: members == MutableMembers::Absent };
        if members == MutableMembers::Unknown && self.are_out_of_reach(instance, local, copy, &sides).is_err() {
            found.assumptions.insert(Assumption::NoMutableMember(local.name.to_owned()));
            sides.trusts_const = true;
        }
        self.are_out_of_reach(instance, local, copy, &sides)?;

        let life = self.tree[statement].tokens.end..self.tree.scope_end(statement);
        // What was declared before the copy is destroyed after it.
        let ends_no_sooner = |&object: &Object| instance.local(object).is_some_and(|it| it.token <= local.token);
        let is_over = |site: &Site| site.destroys.iter().any(ends_no_sooner);
        for site in instance.sites_in(&life).filter(|site| !is_over(site)) {
            self.examine_step(instance, local, site, &sides, found)?;
        }
        for &object in &sides.original {
            // An original that is outside has been found to be constant.
            let is_constant =
                matches!(instance.origin(object), Origin::Constant(_) | Origin::Global(_) | Origin::World);
            if !is_constant && !sides.is_fixed(instance, object) && instance.is_ever_exposed(object) {
                found.assumptions.insert(match instance.subject(object) {
                    Some(name) => Assumption::NeverChanged(name),
                    None => Assumption::OriginalNeverChanged(local.name.to_owned()),
                });
            }
        }
        Ok(())
    }

    /// Whether nobody else can change either side while the coroutine is suspended.
    fn are_out_of_reach(
        &self,
        instance: &Instance<'_>,
        local: &Local<'_>,
        copy: &Site,
        sides: &Sides,
    ) -> Result<(), Obstacle> {
        let shared = instance.shared(&Objects::default());
        let constant_global = self.constant_original(instance, copy);
        for &object in &sides.original {
            match instance.origin(object) {
                Origin::Constant(_) => {}
                Origin::Global(_) | Origin::World if constant_global.is_some() && sides.trusts_const => {}
                _ if shared.contains_key(&object) && !sides.is_fixed(instance, object) => {
                    return Err(Obstacle::Snapshot);
                }
                Origin::Foreign => return Err(Obstacle::Snapshot),
                _ => {}
            }
        }
        if sides.own.iter().any(|object| shared.contains_key(object)) && !sides.is_fixed(instance, local.object) {
            return Err(Obstacle::NeededLater);
        }
        Ok(())
    }

    /// Whether one step in the copy's life does the same if the two sides are one object.
    fn examine_step(
        &self,
        instance: &Instance<'_>,
        local: &Local<'_>,
        site: &Site,
        sides: &Sides,
        found: &mut Evidence,
    ) -> Result<(), Obstacle> {
        let Sides { own, original, .. } = sides;
        let footprint = &site.footprint;
        if footprint.changed().any(|object| own.contains(&object)) {
            return Err(Obstacle::NeededLater);
        }
        if footprint.changed().any(|it| original.contains(&it) && instance.origin(it) != Origin::World) {
            return Err(Obstacle::Snapshot);
        }
        // A pointer from outside may be one to a global.
        let is_global = |&object: &Object| matches!(instance.origin(object), Origin::Global(_) | Origin::Constant(_));
        let may_be_original = |object: &Object| {
            original.contains(object) || instance.origin(*object) == Origin::World && original.iter().any(is_global)
        };
        for pair in &footprint.compares {
            if pair.iter().any(|object| own.contains(object)) && pair.iter().any(may_be_original) {
                return Err(Obstacle::ToldFromOriginal(self.tokens.line(site.token)));
            }
        }

        let is_exposed = |objects: &Objects| objects.iter().any(|object| footprint.exposes.contains_key(object));
        if is_exposed(own) && is_exposed(original) {
            found.assumptions.insert(Assumption::AddressesNotCompared(local.name.to_owned()));
        }
        if is_exposed(own) && !sides.is_fixed(instance, local.object) {
            found.assumptions.insert(Assumption::NeverChanged(local.name.to_owned()));
        }
        if is_const(instance, local.object) {
            return Ok(());
        }
        if is_exposed(own) {
            found.assumptions.insert(Assumption::SameIfConst(local.name.to_owned()));
        }
        if own.iter().any(|object| footprint.lends_as_mutable.contains(object)) {
            found.lent_as_mutable.get_or_insert(site.token);
        }
        Ok(())
    }

    /// The global that is copied, or that the copy is part of, if it is declared `const`.
    fn constant_original(&self, instance: &Instance<'_>, copy: &Site) -> Option<GlobalId> {
        let mut address = instance.body[copy.inst].call_args()[1];
        while let Some(data) = address.as_inst().map(|inst| &instance.body[inst]) {
            let is_element = instance.module.callee(data).is_some_and(|callee| {
                let name = instance.library.name(callee);
                name.is_standard && name.owner == "array"
            });
            address = match data.op {
                Op::Gep { .. } => data.args[0],
                _ if is_element => data.call_args()[0],
                _ => return None,
            };
        }
        let mut found = None;
        instance.module.constants.for_each_global(address.as_const()?, &mut |global| found = Some(global));
        found.filter(|&global| is_declared_const(instance.module, global))
    }
}

fn is_const(instance: &Instance<'_>, object: Object) -> bool {
    instance.local(object).and_then(|local| local.variable.ty()).is_some_and(SourceType::is_const)
}
