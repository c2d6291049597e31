//! One compiled coroutine, with its instructions and variables placed among the tokens of its source.

use core::ops::Range;

use super::pointers::{Analysis, Footprint, Library, Object, Objects, Origin, analyse};
use super::syntax::{Form, Macros, Tokens, Tree};
use crate::analysis::Cfg;
use crate::debug::{Variable, source_place};
use crate::ir::{Block, Body, GlobalId, Inst, InstData, Intrinsic, Md, Module, Op, operand};
use crate::prelude::*;

/// An instruction of the coroutine's body.
pub struct Site {
    pub inst: Inst,
    pub token: usize,
    pub footprint: Footprint,
    /// The locals whose destructor it calls.
    pub destroys: Vec<Object>,
    /// Whether only an exception leads here.
    pub is_unwinding: bool,
}

/// A named variable or parameter.
pub struct Local<'a> {
    pub object: Object,
    pub alloca: Inst,
    pub name: &'a str,
    pub variable: Variable<'a>,
    /// Its name in its declaration.
    pub token: Option<usize>,
    /// The statement that declares it for the rest of a block.
    pub statement: Option<usize>,
    /// The file's macros that name it.
    macros: Vec<String>,
}

impl Local<'_> {
    pub fn is_named_by(&self, tokens: &Tokens<'_>, token: usize) -> bool {
        tokens.names(token, self.name) || self.macros.iter().any(|name| name == tokens.text(token))
    }
}

pub struct Instance<'a> {
    pub module: &'a Module,
    pub library: &'a Library<'a>,
    pub function: GlobalId,
    pub body: &'a Body,
    pub cfg: Cfg,
    pub analysis: Analysis,
    /// In the order of the IR, which within a statement is that of evaluation.
    pub sites: Vec<Site>,
    pub locals: Vec<Local<'a>>,
    pub promise: Option<Object>,
}

/// The token that a location or a lexical block points at.
pub fn token_of(module: &Module, tokens: &Tokens<'_>, node: Md) -> Option<usize> {
    let place = source_place(module, node)?;
    tokens.at(place.line, place.column?)
}

/// clang puts it at the opening brace of the body.
pub fn coro_id<'a>(module: &Module, body: &'a Body) -> Option<&'a InstData> {
    body.all_insts().map(|inst| &body[inst]).find(|data| module.intrinsic(data) == Some(Intrinsic::CoroId))
}

impl<'a> Instance<'a> {
    /// `None` if it leads to too much code.
    pub fn new(library: &'a Library<'a>, function: GlobalId, tokens: &Tokens<'_>, tree: &Tree) -> Option<Self> {
        let module = library.module;
        let body = module.globals[function].body().expect("a coroutine has a body");
        let analysis = analyse(library, function, body)?;
        let promise = coro_id(module, body)
            .and_then(|id| analysis.targets[&id.args[operand::coro_id::PROMISE].as_inst()?].first())
            .copied();
        let cfg = Cfg::new(body);
        let mut instance =
            Self { module, library, function, body, cfg, analysis, sites: Vec::new(), locals: Vec::new(), promise };
        instance.find_sites(tokens, tree);
        instance.find_locals(tokens, tree);
        Some(instance)
    }

    fn find_sites(&mut self, tokens: &Tokens<'_>, tree: &Tree) {
        let Self { module, function, body, .. } = *self;
        let normal = self.blocks_without_exceptions();
        let own = module.subprogram(function).and_then(|subprogram| source_place(module, subprogram));
        let mut previous = None;
        // The copies of the parameters, which come before the initial suspend, have the places of their uses.
        let is_suspend = |inst: Inst| module.intrinsic(&body[inst]).is_some_and(Intrinsic::is_suspend);
        for inst in body.all_insts().skip_while(|&inst| !is_suspend(inst)).filter(|&inst| !body[inst].is_debug()) {
            let place = body[inst].location.and_then(|location| source_place(module, location));
            let stated = body[inst].location.and_then(|location| token_of(module, tokens, location));
            let token = match place.zip(own.as_ref()) {
                Some((place, own))
                    if place.file == own.file && stated.is_some_and(|it| tree[0].tokens.contains(&it)) =>
                {
                    stated
                }
                // What the compiler adds around the body.
                Some((place, own)) if place.file == own.file && place.line == own.line => None,
                // A default argument is placed where it is written.
                _ => previous,
            };
            previous = token;
            let Some(token) = token else { continue };
            let is_destructor = self.callee(inst).is_some_and(|callee| self.library.name(callee).is_destructor());
            let mut destroys = if is_destructor { self.argument(inst, 0).to_vec() } else { Vec::new() };
            destroys.retain(|&object| self.alloca_of(object).is_some());
            let footprint = self.analysis.footprints.remove(&inst).unwrap_or_default();
            let is_unwinding = !normal.contains(&body.block_of(inst));
            self.sites.push(Site { inst, token, footprint, destroys, is_unwinding });
        }
    }

    fn blocks_without_exceptions(&self) -> IndexSet<Block> {
        let body = self.body;
        let mut reached: IndexSet<Block> = [body.entry()].into_iter().collect();
        let mut next = 0;
        while let Some(&block) = reached.get_index(next) {
            reached.extend(body.successors(block).iter().filter(|&&to| !body[body.first_code(to)].op.is_pad()));
            next += 1;
        }
        reached
    }

    fn find_locals(&mut self, tokens: &Tokens<'_>, tree: &Tree) {
        let Self { module, body, .. } = *self;
        let macros = Macros::defined_in(tokens);
        for data in body.all_insts().map(|inst| &body[inst]) {
            let Op::Debug(record) = data.op else { continue };
            let Some(variable) = Variable::new(module, record.variable) else { continue };
            let Some(alloca) = data.args.first().and_then(|value| value.as_inst()) else { continue };
            let Some(&object) = self.analysis.targets[&alloca].first() else { continue };
            let token = data.location.and_then(|location| token_of(module, tokens, location));
            let scope = module.md_node(record.variable, "scope").and_then(|scope| token_of(module, tokens, scope));
            // A macro may hide a block of its own in the statement.
            let declares = |&statement: &usize| {
                tree[statement].form == Form::Simple && !scope.is_some_and(|it| tree[statement].tokens.contains(&it))
            };
            let statement = token.and_then(|token| tree.innermost(token)).filter(declares);
            let name = variable.name().unwrap_or("");
            self.locals.push(Local { object, alloca, name, variable, token, statement, macros: macros.naming(name) });
        }
    }

    pub fn callee(&self, inst: Inst) -> Option<GlobalId> {
        let data = &self.body[inst];
        if self.module.intrinsic(data).is_some() {
            return None;
        }
        let callee = self.module.callee(data)?;
        Some(self.library.without_alias(callee))
    }

    pub fn calls(&self, site: &Site, names: &[&str]) -> bool {
        self.callee(site.inst).is_some_and(|callee| names.contains(&self.library.name(callee).own.as_str()))
    }

    /// What an argument of a call may point to.
    pub fn argument(&self, call: Inst, index: usize) -> &[Object] {
        let value = self.body[call].call_args().get(index).and_then(|value| value.as_inst());
        value.map_or(&[], |value| &self.analysis.targets[&value])
    }

    /// Where a call builds its result, if that is not returned in registers.
    pub fn result_slot(&self, site: &Site) -> &[Object] {
        let data = &self.body[site.inst];
        let has_slot = data.call().is_some()
            && self.module.argument_attrs(data, 0).iter().any(|&it| self.module.has_attr(it, "sret"));
        if has_slot { self.argument(site.inst, 0) } else { &[] }
    }

    pub fn origin(&self, object: Object) -> Origin {
        self.analysis.memory.origin(object)
    }

    pub fn alloca_of(&self, object: Object) -> Option<Inst> {
        if let Origin::Local(alloca) = self.origin(object) { Some(alloca) } else { None }
    }

    pub fn local(&self, object: Object) -> Option<&Local<'a>> {
        self.locals.iter().find(|local| local.object == object)
    }

    pub fn is_temporary(&self, object: Object) -> bool {
        self.alloca_of(object).is_some() && self.local(object).is_none()
    }

    /// The object of the alloca that has this name in the IR.
    pub fn object_named(&self, name: &str) -> Option<Object> {
        let is_named = |&inst: &Inst| self.body[inst].name.is_some_and(|own| self.module.names[own] == *name);
        let alloca = self.body.insts(self.body.entry()).find(is_named)?;
        self.analysis.targets[&alloca].first().copied().filter(|&object| self.alloca_of(object) == Some(alloca))
    }

    pub fn sites_in(&self, range: &Range<usize>) -> impl DoubleEndedIterator<Item = &Site> {
        self.sites.iter().filter(|site| range.contains(&site.token))
    }

    /// Those that run when nothing throws, without destructors.
    pub fn steps_in(&self, range: &Range<usize>) -> impl DoubleEndedIterator<Item = &Site> {
        self.sites_in(range).filter(|site| !site.is_unwinding && site.destroys.is_empty())
    }

    pub fn is_suspend(&self, site: &Site) -> bool {
        self.module.intrinsic(&self.body[site.inst]).is_some_and(Intrinsic::is_suspend)
    }

    /// As `alloca()` does, whose memory lasts as long as the function.
    pub fn grows_stack(&self, site: &Site) -> bool {
        matches!(self.body[site.inst].op, Op::Alloca { .. })
    }

    fn ends_lifetime(&self, site: &Site, object: Object) -> bool {
        let data = &self.body[site.inst];
        self.module.intrinsic(data) == Some(Intrinsic::LifetimeEnd)
            && self.argument(site.inst, data.call_args().len() - 1) == [object]
    }

    /// A by-value argument has none, and nothing has them at -O0.
    pub fn has_lifetime_markers(&self, object: Object) -> bool {
        self.sites.iter().any(|site| self.ends_lifetime(site, object))
    }

    /// What a site touches, and all that those objects point to.
    pub fn reach_of(&self, site: &Site) -> Objects {
        self.analysis.memory.reach(site.footprint.touched())
    }

    /// The unnamed objects that the range is the first to touch.
    pub fn temporaries_made_in(&self, range: &Range<usize>) -> Objects {
        let mut seen = Objects::default();
        let mut made = Objects::default();
        for site in self.sites.iter().filter(|site| !site.is_unwinding) {
            for object in site.footprint.touched().chain(site.destroys.iter().copied()) {
                if seen.insert(object) && range.contains(&site.token) && self.is_temporary(object) {
                    made.insert(object);
                }
            }
        }
        made
    }

    /// The variables that a statement declares, and the temporaries that they keep alive.
    pub fn declared_by(&self, tree: &Tree, statement: usize) -> Objects {
        let declared = self.locals.iter().filter(|local| local.statement == Some(statement));
        let mut objects: Objects = declared.map(|local| local.object).collect();
        if objects.is_empty() {
            return objects;
        }
        let range = &tree[statement].tokens;
        let held = self.analysis.memory.reach(objects.iter().copied());
        for temporary in self.temporaries_made_in(range) {
            let ends_at = |site: &Site| site.destroys.contains(&temporary) || self.ends_lifetime(site, temporary);
            let mut ends = self.sites.iter().filter(|site| !site.is_unwinding && ends_at(site)).peekable();
            let is_extended = match ends.peek() {
                Some(_) => ends.any(|site| !range.contains(&site.token)),
                None => held.contains(&temporary),
            };
            if is_extended {
                objects.insert(temporary);
            }
        }
        objects
    }

    /// The tokens after its declaration that use a variable: by name, or from inside a macro.
    pub fn mentions(&self, tokens: &Tokens<'_>, tree: &Tree, local: &Local<'_>) -> Vec<usize> {
        let Some(statement) = local.statement else { return Vec::new() };
        let scope = tree[statement].tokens.end..tree.scope_end(statement);
        let mut found: Vec<usize> = scope.clone().filter(|&token| local.is_named_by(tokens, token)).collect();
        // A later variable of the same name hides it.
        for other in self.locals.iter().filter(|other| other.name == local.name && other.object != local.object) {
            if let Some(token) = other.token.filter(|&token| scope.contains(&token) && tokens.text(token) == other.name)
                && let Some(inner) = tree.innermost(token)
            {
                let end = other.statement.map_or(tree[inner].tokens.end, |declaration| tree.scope_end(declaration));
                found.retain(|mention| !(token..end).contains(mention));
            }
        }
        for site in self.sites_in(&scope).filter(|site| site.destroys.is_empty()) {
            let data = &self.body[site.inst];
            let is_marker = self.module.intrinsic(data).is_some_and(Intrinsic::is_lifetime);
            // At the end of the scope, an array's destructors start with its address, and clang 14's marker with a cast.
            let is_clean_up = matches!(data.op, Op::Gep { .. } | Op::Cast { .. })
                && (site.is_unwinding || matches!(tokens.text(site.token), "}" | "break" | "continue" | "co_return"));
            if !is_marker && !is_clean_up && data.args.contains(&local.alloca.into()) {
                found.push(site.token);
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
