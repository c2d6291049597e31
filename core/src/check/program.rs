//! What every walk knows of the unit.

use alloc::rc::Rc;
use core::cell::RefCell;

use super::library::{Known, known};
use super::shape::Shape;
use super::summary::{Deeds, Summaries, Summary, function_named, own_deeds, summarise};
use crate::debug::Subprogram;
use crate::ir::{Body, GlobalId, Inst, Intrinsic, Module};
use crate::prelude::*;

/// For IR that does not say where its system headers were.
const USUAL_SYSTEM_FOLDERS: [&str; 3] = ["/usr/include/", "/include/c++/", "/lib/clang/"];

pub struct Program<'a> {
    pub module: &'a Module,
    system_folders: &'a [&'a str],
    known: HashMap<GlobalId, Known>,
    summaries: Summaries,
    shapes: RefCell<HashMap<GlobalId, Rc<Shape<'a>>>>,
    pub main: Option<GlobalId>,
    /// A whole program that starts no thread has none.
    pub may_have_threads: bool,
}

impl<'a> Program<'a> {
    pub fn new(module: &'a Module, system_folders: &'a [&'a str]) -> Self {
        let mut runtime = HashMap::default();
        for id in module.globals.ids() {
            if let Some(function) = module.globals[id].function() {
                runtime.extend(known(module.symbol(id), function.body.is_some()).map(|known| (id, known)));
            }
        }
        let main = module.find_global("main").filter(|&main| module.globals[main].body().is_some());
        let may_have_threads = main.is_none() || runtime.values().any(|&known| known == Known::StartThread);
        let summaries = summarise(module, &runtime);
        Self { module, system_folders, known: runtime, summaries, shapes: RefCell::default(), main, may_have_threads }
    }

    /// The user's functions that lead to a coroutine. `main` is last, since the others give the shorter stories.
    pub fn roots(&self) -> Vec<GlobalId> {
        let mut roots = Vec::new();
        for (function, _) in self.module.globals.definitions() {
            if self.summary(function).deeds.contains(Deeds::STARTS) && self.is_users(function) {
                roots.push(function);
            }
        }
        roots.sort_by_key(|&root| Some(root) == self.main);
        roots
    }

    pub fn known(&self, function: GlobalId) -> Option<Known> {
        self.known.get(&function).copied()
    }

    pub fn summary(&self, function: GlobalId) -> Summary {
        self.summaries.at(function).copied().unwrap_or_default()
    }

    /// With the body of what it calls.
    pub fn deeds_of(&self, body: &Body, inst: Inst) -> Deeds {
        let mut deeds = own_deeds(self.module, &self.known, body, inst);
        // To the coroutine itself a suspend is a wait, though not to its caller.
        if self.module.intrinsic(&body[inst]) == Some(Intrinsic::CoroSuspend) {
            deeds |= Deeds::WAITS;
        }
        if body[inst].call().is_some()
            && let Some(callee) = function_named(self.module, body[inst].args[0])
            && self.known(callee).is_none()
        {
            deeds |= self.summary(callee).deeds;
        }
        deeds
    }

    /// The function must have a body.
    pub fn shape(&self, function: GlobalId) -> Rc<Shape<'a>> {
        let mut shapes = self.shapes.borrow_mut();
        let make = || Rc::new(Shape::new(self.module, function, self.is_users(function)));
        shapes.entry(function).or_insert_with(make).clone()
    }

    pub fn is_coroutine(&self, function: GlobalId) -> bool {
        self.shape(function).coroutine.is_some()
    }

    /// Whether a person wrote it, outside the system's headers.
    fn is_users(&self, function: GlobalId) -> bool {
        let Some(place) = Subprogram::of(self.module, function).and_then(Subprogram::place) else { return false };
        let is_inside = |folder: &&str| {
            let rest = place.file.strip_prefix(folder.trim_end_matches(['/', '\\']));
            rest.is_some_and(|rest| rest.starts_with(['/', '\\']))
        };
        let is_system = self.system_folders.iter().any(is_inside)
            || USUAL_SYSTEM_FOLDERS.iter().any(|folder| place.file.contains(folder));
        !is_system && !self.module.symbol(function).contains(".__await_suspend_wrapper_")
    }
}
