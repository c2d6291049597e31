//! Where the input came from, and so whether our frames are the ones that the user's build has.

use super::doubt::Doubt;
use crate::clang::{MeasuredFrame, Record};
use crate::coro::{self, Plan, Sharing, Split};
use crate::frame::Compiler;
use crate::ir::{MdValue, Module, UnnamedAddr};
use crate::prelude::*;

#[derive(Default)]
pub struct Provenance {
    /// What clang said, if the input is as [`crate::clang`] made it.
    pub build: Option<Record>,
    /// Whether the reader had to make up for missing parts.
    pub has_assumptions: bool,
    /// The coroutines that come from the dump of another coroutine.
    pub dumped_early: Vec<String>,
    pub compiler: Option<Compiler>,
    pub(super) is_optimised: bool,
    /// Whether clang's front end made it for an optimiser that has yet to run.
    awaits_optimiser: bool,
}

impl Provenance {
    /// Before any pass has run.
    pub fn examine(&mut self, module: &Module) {
        self.compiler = compiler_of(module);
        self.is_optimised =
            self.build.as_ref().map_or_else(|| coro::is_optimised_build(module), |build| build.is_optimised);
        self.awaits_optimiser = match self.compiler {
            Some(Compiler::Clang) => self.is_optimised && coro::precedes_coro_early(module),
            Some(Compiler::Swiftc) => self.is_optimised && !has_been_optimised(module),
            _ => false,
        };
    }

    /// What clang reported, unless the passes were told to do something else than clang did.
    pub(super) fn measured_frame(&self, symbol: &str, split: &Split) -> Option<MeasuredFrame> {
        self.build.as_ref().filter(|build| shares_as(build, split))?.frames.get(symbol).copied()
    }

    /// `ours` is our model of LLVM's layout.
    pub(super) fn doubt(&self, symbol: &str, split: &Split, ours: &Plan) -> Option<Doubt> {
        if let Some(build) = &self.build {
            doubt_about_build(build, symbol, split, ours)
        } else if self.has_assumptions {
            Some(Doubt::Assumptions)
        } else if self.dumped_early.iter().any(|early| early == symbol) {
            Some(Doubt::DumpedEarly)
        } else if self.awaits_optimiser {
            Some(Doubt::FrontEnd { is_swift: self.compiler == Some(Compiler::Swiftc) })
        } else if split.has_guessed_elision {
            Some(Doubt::GuessedElision)
        } else {
            None
        }
    }
}

fn doubt_about_build(build: &Record, symbol: &str, split: &Split, ours: &Plan) -> Option<Doubt> {
    let version = build.version.clone();
    let Some(&measured) = build.frames.get(symbol) else { return Some(Doubt::Unchecked { version }) };
    if !shares_as(build, split) {
        Some(Doubt::OtherPasses)
    } else if build.is_thin_lto {
        Some(Doubt::ThinLto)
    } else if build.unreadable.is_some() || build.unoptimised.iter().any(|name| name == symbol) {
        Some(Doubt::UnoptimisedFields { version, cause: build.unreadable.clone() })
    } else if measured != (MeasuredFrame { size: ours.size, align: ours.align }) {
        Some(Doubt::OtherLayout { version, ours: ours.size })
    } else {
        None
    }
}

/// An early pass marks every function whose address is not compared, which swiftc itself never does.
fn has_been_optimised(module: &Module) -> bool {
    module.globals.ids().any(|id| module.globals[id].unnamed_addr == Some(UnnamedAddr::LocalUnnamedAddr))
}

fn shares_as(build: &Record, split: &Split) -> bool {
    (split.sharing == Sharing::Allocas) == build.is_optimised
}

fn compiler_of(module: &Module) -> Option<Compiler> {
    // Swift's modules may name the clang that imported C for them.
    if coro::is_from_swiftc(module) {
        return Some(Compiler::Swiftc);
    }
    for field in module.named_metadata("llvm.ident").flat_map(|producer| &module.metadata[producer].fields) {
        match field.value {
            MdValue::String(text) if module.names[text].contains("clang version") => return Some(Compiler::Clang),
            MdValue::String(text) if module.names[text].starts_with("rustc version") => return Some(Compiler::Rustc),
            _ => {}
        }
    }
    None
}
