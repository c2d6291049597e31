//! Whether the frame that we made is the one that the user's build has.

use super::Compilation;
use crate::Layout;
use crate::clang::{MeasuredFrame, Record};
use crate::coro::{Sharing, Split};
use crate::ir::{MdValue, Module};
use crate::prelude::*;
use crate::report::{Doubt, Frame};

impl Compilation<'_> {
    /// Puts clang's size in the place of ours where they differ, and marks a frame that the build may not have.
    pub(super) fn check_against_build(&self, split: &Split, frame: &mut Frame) {
        let doubt = match &self.build {
            Some(build) => self.compare_with_clang(build, split, frame),
            None => self.doubt_about_input(split),
        };
        frame.is_estimate = doubt.is_some();
        frame.estimate = doubt.map(|doubt| doubt.to_string());
    }

    /// What clang reported, unless the passes were told to do something else than clang did.
    pub(super) fn measured_frame(&self, split: &Split) -> Option<MeasuredFrame> {
        let build = self.build.as_ref().filter(|build| shares_as(build, split))?;
        build.frames.get(self.module.symbol(split.shape.function)).copied()
    }

    fn compare_with_clang(&self, build: &Record, split: &Split, frame: &mut Frame) -> Option<Doubt> {
        if !shares_as(build, split) {
            return Some(Doubt::OtherPasses);
        }
        let version = build.version.clone();
        let Some(measured) = self.measured_frame(split) else { return Some(Doubt::Unchecked { version }) };
        let ours = frame.llvm_size;
        let is_same = measured.size == ours && (split.layout != Layout::Llvm || measured.align == frame.align);
        frame.llvm_size = measured.size;
        if split.layout == Layout::Llvm {
            frame.padding = (frame.padding + measured.size).saturating_sub(ours);
            frame.size = measured.size;
            frame.align = measured.align;
        }
        if build.is_thin_lto {
            Some(Doubt::ThinLto)
        } else if build.unreadable.is_some() || build.unoptimised.contains(&frame.name) {
            Some(Doubt::UnoptimisedFields { version, cause: build.unreadable.clone() })
        } else if !is_same {
            Some(Doubt::OtherLayout { version, ours })
        } else {
            None
        }
    }

    fn doubt_about_input(&self, split: &Split) -> Option<Doubt> {
        let symbol = self.module.symbol(split.shape.function);
        if self.provenance.has_assumptions {
            Some(Doubt::Assumptions)
        } else if self.provenance.dumped_early.iter().any(|early| early == symbol) {
            Some(Doubt::DumpedEarly)
        } else if self.provenance.awaits_optimiser && split.shape.is_switch() {
            Some(Doubt::FrontEnd)
        } else if split.has_guessed_elision {
            Some(Doubt::GuessedElision)
        } else {
            None
        }
    }
}

fn shares_as(build: &Record, split: &Split) -> bool {
    (split.sharing == Sharing::Allocas) == build.is_optimised
}

/// What the input shows of where it came from.
#[derive(Default)]
pub struct Provenance {
    pub has_assumptions: bool,
    /// The coroutines that come from the dump of another coroutine.
    pub dumped_early: Vec<String>,
    /// Whether clang's front end made it for an optimiser that has yet to run.
    pub awaits_optimiser: bool,
}

/// To be asked before any pass has run.
pub fn awaits_optimiser(module: &Module) -> bool {
    is_from_clang(module) && crate::coro::is_optimised_build(module) && crate::coro::precedes_coro_early(module)
}

fn is_from_clang(module: &Module) -> bool {
    let producers = module.names.find("llvm.ident").and_then(|name| module.metadata.named.get(&name));
    let mut fields = producers.into_iter().flatten().flat_map(|&producer| &module.metadata[producer].fields);
    fields.any(|field| matches!(field.value, MdValue::String(text) if module.names[text].contains("clang version")))
}
