use super::{Compilation, Options, Scope};
use crate::aarch64::{self, Schedule, Threads};
use crate::call::Platform;
use crate::explain;
use crate::prelude::*;
use crate::report::{CallReport, Diagnostic, Listing, Span, VariableReport};
use crate::source::LineIndex;

impl Options {
    /// What is wrong with the target, if anything.
    pub fn target_error(&self) -> Option<String> {
        Some(Platform::of_triple(self.target.as_deref()?).err()?.at(Span::default()).message)
    }
}

impl Compilation<'_> {
    /// The back end works on the last stage, so it fails as the passes did.
    fn platform(&self) -> Result<Platform, Diagnostic> {
        self.error().map_or(Ok(()), |error| Err(error.clone()))?;
        Platform::choose(self.options.target.as_deref(), &self.module).map_err(|cause| cause.at(Span::default()))
    }

    /// AArch64 assembly for the last stage: a whole file, or just some functions without data or debug info.
    pub fn assembly(&self, scope: Scope<'_>) -> Result<Listing, Diagnostic> {
        let module = &self.module;
        let platform = self.platform()?;
        self.require_real_symbols()?;
        match scope {
            Scope::Module => {
                let body_of = &mut |id| module.globals[id].body().cloned().expect("it is a definition");
                aarch64::module_assembly(module, platform, body_of, &aarch64::in_turn, &mut None)?.write(&mut None)
            }
            Scope::Functions(_) => {
                aarch64::function_assembly(module, platform, &self.definitions(&module.globals, scope))
            }
        }
    }

    /// A warning for each kind of hardening that the input asks for and the assembly lacks.
    pub fn missing_protections(&self) -> Vec<Diagnostic> {
        aarch64::missing_protections(&self.module)
    }

    /// The text of the whole file in the least memory: it goes to `write` in pieces of about a megabyte, and each
    /// function is freed once it is written. An error may come after some pieces.
    pub fn write_assembly(self, mut write: impl FnMut(&str)) -> Result<(), Diagnostic> {
        self.write_scheduled(&aarch64::in_turn, &mut write)
    }

    /// As [`Self::write_assembly`], with the same text, but functions are compiled on several threads.
    pub fn write_assembly_on(self, threads: &dyn Threads, mut write: impl FnMut(&str)) -> Result<(), Diagnostic> {
        self.write_scheduled(
            &|symbols, definitions, take| aarch64::compile_in_order(threads, symbols, definitions, take),
            &mut write,
        )
    }

    /// How many instructions the back end has before it: a measure of whether threads are worth starting.
    pub fn instruction_count(&self) -> usize {
        self.module.globals.definitions().map(|(_, body)| body.inst_capacity()).sum()
    }

    fn write_scheduled(self, schedule: Schedule<'_>, mut write: &mut dyn FnMut(&str)) -> Result<(), Diagnostic> {
        let platform = self.platform()?;
        self.require_real_symbols()?;
        let Self { mut module, snapshots, findings, .. } = self;
        drop((snapshots, findings));
        let mut bodies = module.globals.take_bodies();
        let sink = &mut Some(&mut write as &mut dyn FnMut(&str));
        let body_of = &mut |id| bodies[id].take().expect("each function is written once");
        let ending = aarch64::module_assembly(&module, platform, body_of, schedule, sink)?;
        drop(module);
        let rest = ending.write(sink)?;
        write(&rest.text);
        Ok(())
    }

    /// Where a debugger finds each source variable in the assembly, or why it does not.
    pub fn variables(&self, scope: Scope<'_>) -> Result<VariableReport, Diagnostic> {
        let functions = self.definitions(&self.module.globals, scope);
        let lines = LineIndex::new(self.source);
        explain::describe_variables(&self.module, self.platform()?, &self.findings.splits, &functions, &lines)
    }

    /// Where the parameters, arguments and results of the last stage go.
    pub fn calls(&self, scope: Scope<'_>) -> Result<CallReport, Diagnostic> {
        let functions = self.definitions(&self.module.globals, scope);
        explain::describe_calls(&self.module, self.platform()?, &functions, &LineIndex::new(self.source))
    }
}
