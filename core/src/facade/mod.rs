//! The public way in: compile once, then ask.

mod backend;
mod check;
mod frames;
mod options;
mod outline;
mod run;
mod sil;

pub use check::check;
pub use options::{Goal, Options};
pub use run::Run;

pub use crate::aarch64::Threads;
pub use crate::coro::Layout;

use crate::clang::Record;
use crate::coro::SplitRequest;
use crate::explain::Provenance;
use crate::ir::{GlobalId, Globals, Module};
use crate::pipeline::{self, Findings, Pass};
use crate::prelude::*;
use crate::report::{Diagnostic, Language, Listing, Remark, Severity, Span, Stage};
use crate::source::Result;
use crate::text;

/// The longest input that is read.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// Which part of a module to show.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Scope<'a> {
    /// Everything.
    Module,
    /// The functions with these symbols, in this order. Any that a stage lacks are left out.
    Functions(&'a [String]),
}

/// The module as one pass left it.
struct Snapshot {
    /// `None` for the input.
    pass: Option<Pass>,
    globals: Globals,
}

/// A compiled input with all its stages. If a stage failed, the ones before it are still here.
pub struct Compilation<'source> {
    source: &'source str,
    options: Options,
    /// As the last stage left it. Earlier stages share its tables.
    module: Module,
    /// The stages before lowering, if the input is SIL.
    sil: Vec<sil::SilSnapshot>,
    /// The symbols of its coroutines that are outside the subset.
    unlowered_coroutines: Vec<String>,
    snapshots: Vec<Snapshot>,
    findings: Findings,
    /// Where the reader had to make up a symbol or a type, if it did.
    guess: Option<Span>,
    provenance: Provenance,
}

/// Reads `source` and runs the passes. Bad input is reported by [`Compilation::error`].
pub fn compile<'source>(source: &'source str, options: &Options) -> Compilation<'source> {
    let options = options.clone();
    let module = Module::default();
    let findings = Findings::default();
    let mut compilation = Compilation {
        source,
        options,
        module,
        sil: Vec::new(),
        unlowered_coroutines: Vec::new(),
        snapshots: Vec::new(),
        findings,
        guess: None,
        provenance: Provenance::default(),
    };
    if let Err(error) = compilation.read().and_then(|()| compilation.run_passes()) {
        compilation.findings.diagnostics.push(error);
        compilation.module.globals = compilation.snapshots.last().map(|last| last.globals.clone()).unwrap_or_default();
    }
    compilation
}

impl Compilation<'_> {
    fn read(&mut self) -> Result<()> {
        if self.source.len() > MAX_INPUT_BYTES {
            return Err(Diagnostic::error(
                Span::default(),
                format!("the input is larger than the limit of {} MB", MAX_INPUT_BYTES >> 20),
            ));
        }
        let module = match self.language() {
            Language::Sil => self.read_sil()?,
            Language::Llvm => Some(self.read_llvm()?),
        };
        let Some(mut module) = module else { return Ok(()) };
        pipeline::admit(&mut module, &mut self.findings)?;
        self.provenance.build = Record::of(self.source);
        if self.provenance.build.is_none() && !self.provenance.has_assumptions {
            crate::analysis::verify_alias_targets(&module)?;
        }
        self.provenance.examine(&module);
        self.module = module;
        self.snapshots.push(Snapshot { pass: None, globals: self.module.globals.clone() });
        Ok(())
    }

    fn read_llvm(&mut self) -> Result<Module> {
        let text::Reading { mut module, assumptions, is_guesswork, dumped_early } = text::read(self.source)?;
        if is_guesswork {
            self.guess = assumptions.first().map(|assumption| assumption.span);
        }
        self.provenance.has_assumptions = !assumptions.is_empty();
        self.provenance.dumped_early = dumped_early;
        self.findings.diagnostics.extend(assumptions);
        crate::coro::remove_stale_continuations(&mut module);
        Ok(module)
    }

    fn run_passes(&mut self) -> Result<()> {
        let list = self.options.passes.as_deref();
        let passes = match self.options.goal {
            Goal::Everything if self.sil.is_empty() => pipeline::parse(list),
            Goal::Everything => pipeline::parse(crate::sil::split_passes(list).1),
            Goal::Sil | Goal::LoweredSil => Ok(Vec::new()),
        };
        let request = SplitRequest {
            layout: self.options.layout,
            carries_variables: !self.options.only_frames,
            explains: !self.options.only_code,
        };
        for pass in passes.map_err(|message| Diagnostic::error(Span::default(), message))? {
            if self.options.only_last_stage {
                self.snapshots.clear();
            }
            let build = if list.is_none() { self.provenance.build.as_ref() } else { None };
            match build {
                // clang has elided all that is to be elided.
                Some(_) if pass.elides_onto_stack() => {}
                build => {
                    let pass = build.map_or(pass, |build| pass.for_level(build.is_optimised));
                    pass.run(&mut self.module, request, &mut self.findings)?;
                }
            }
            self.snapshots.push(Snapshot { pass: Some(pass), globals: self.module.globals.clone() });
        }
        Ok(())
    }

    /// Warnings, and then the errors that stopped the compiler, if any did.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.findings.diagnostics
    }

    /// The error that stopped the compiler, if one did.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.diagnostics().iter().find(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// What the passes decided, in the order in which they ran.
    pub fn remarks(&self) -> &[Remark] {
        &self.findings.remarks
    }

    /// How many stages succeeded, the input included.
    pub fn stage_count(&self) -> usize {
        self.sil.len() + self.snapshots.len()
    }

    /// The input, and then one stage for each pass that succeeded.
    pub fn stages(&self) -> Vec<Stage> {
        let befores = [None].into_iter().chain(self.snapshots.iter().map(Some));
        let stages = self.snapshots.iter().zip(befores).map(|(snapshot, before)| Stage {
            name: snapshot.pass.map_or("input", Pass::name).to_owned(),
            description: snapshot.pass.map_or("The input, read into LLVM 22's dialect.", Pass::description).to_owned(),
            language: Language::Llvm,
            changed: before.map_or_else(Vec::new, |before| self.changed_functions(&before.globals, &snapshot.globals)),
        });
        self.after_sil_stages(stages.collect())
    }

    fn changed_functions(&self, before: &Globals, after: &Globals) -> Vec<String> {
        let changed = after.definitions().map(|(id, _)| id).filter(|&id| !after.is_shared_with(before, id));
        let removed = before.definitions().map(|(id, _)| id).filter(|&id| !after.contains(id));
        changed.chain(removed).map(|id| self.module.names[after[id].name].to_owned()).collect()
    }

    /// The symbols of the functions that a stage defines.
    pub fn functions(&self, stage: usize) -> Vec<String> {
        let Some(stage) = stage.checked_sub(self.sil.len()) else { return self.sil[stage].functions() };
        let Some(Snapshot { globals, .. }) = self.snapshots.get(stage) else { return Vec::new() };
        globals.definitions().map(|(id, _)| self.module.names[globals[id].name].to_owned()).collect()
    }

    /// Prints a stage. Empty if there is no such stage.
    pub fn listing(&self, stage: usize, scope: Scope<'_>) -> Listing {
        let Some(stage) = stage.checked_sub(self.sil.len()) else {
            return crate::sil::print(&self.sil[stage].within(scope));
        };
        let Some(Snapshot { globals, .. }) = self.snapshots.get(stage) else { return Listing::default() };
        match scope {
            Scope::Module => text::print_module(&self.module, globals),
            Scope::Functions(_) => {
                text::print_functions(&self.module, globals, self.definitions(globals, scope).into_iter())
            }
        }
    }

    /// The function definitions that a scope names.
    fn definitions(&self, globals: &Globals, scope: Scope<'_>) -> Vec<GlobalId> {
        let Scope::Functions(symbols) = scope else { return globals.definitions().map(|(id, _)| id).collect() };
        let named = symbols.iter().filter_map(|symbol| globals.find(self.module.names.find(symbol)?));
        named.filter(|&id| globals[id].body().is_some()).collect()
    }

    /// In one sentence, why a valid input has no frames to show.
    pub fn why_no_frames(&self) -> Option<String> {
        if !self.findings.splits.is_empty() || self.error().is_some() {
            return None;
        }
        let input = &self.snapshots.first()?.globals;
        let is_unsplit =
            |id| self.module.has_attr(self.module.attrs[self.module.globals[id].attrs()].function, "presplitcoroutine");
        let awaits_split = |id, body| crate::coro::awaits_split(&self.module, id, body);
        Some(if input.definitions().any(|(id, body)| is_unsplit(id) || awaits_split(id, body)) {
            "no coroutine was split: that takes the passes coro-early and coro-split, and a coroutine that can run"
                .to_owned()
        } else if input.definitions().any(|(id, _)| crate::coro::ramp_symbol(self.module.symbol(id)).is_some()) {
            format!(
                "the coroutines in this IR are already split, so it can say at most what their frames hold, from its debug info; for the reasons, `{}` or `swift-frontend -frontend -emit-irgen` gives unsplit IR",
                text::CLANG_COMMAND
            )
        } else if !self.unlowered_coroutines.is_empty() {
            "the coroutines in this SIL are outside the subset that is lowered; `swiftc -frontend -emit-irgen` gives their IR"
                .to_owned()
        } else if self.is_from_rustc() {
            format!(
                "rustc's futures are not split by LLVM, and show only in debug info, which `{}` gives",
                text::RUSTC_COMMAND
            )
        } else {
            "there is no coroutine in this input".to_owned()
        })
    }

    /// Fails if machine code would rest on symbols or types that the reader made up.
    fn require_real_symbols(&self) -> Result<()> {
        let help = "in Compiler Explorer, use the LLVM IR pane and switch off \"Demangle Symbols\"";
        self.guess.map_or(Ok(()), |span| {
            Err(Diagnostic::error(span, "with demangled names or missing types, the assembly would be a guess")
                .with_help(help))
        })
    }
}
