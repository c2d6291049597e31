//! SIL input: its stages come first, and its lowering is the first stage of LLVM IR.

use alloc::collections::BTreeMap;
use alloc::rc::Rc;

use super::{Compilation, Goal, Scope};
use crate::ir;
use crate::prelude::*;
use crate::report::{Diagnostic, FunctionOwnership, Language, Severity, SilFinding, SilReport, Stage};
use crate::sil;
use crate::source::{LineIndex, Result};

/// The SIL as one pass left it.
pub struct SilSnapshot {
    name: String,
    description: String,
    /// Whether it was read, rather than made by one of our passes.
    is_input: bool,
    pub module: sil::Module,
}

impl SilSnapshot {
    pub fn functions(&self) -> Vec<String> {
        self.module.functions().filter(|function| function.has_body()).map(|function| function.name.clone()).collect()
    }

    pub fn within(&self, scope: Scope<'_>) -> sil::Module {
        match scope {
            Scope::Module => self.module.clone(),
            Scope::Functions(symbols) => self.module.excerpt(symbols),
        }
    }
}

impl Compilation<'_> {
    /// What the input is written in.
    pub fn language(&self) -> Language {
        if self.options.goal != Goal::Everything || sil::is_sil(self.source) { Language::Sil } else { Language::Llvm }
    }

    /// Runs the SIL passes, and lowers the result if the goal lies beyond them.
    pub(super) fn read_sil(&mut self) -> Result<Option<ir::Module>> {
        let passes = sil::split_passes(self.options.passes.as_deref()).0;
        let dumps = sil::read_dumps(self.source)?;
        let mut found = sil::verify_dumps(&dumps, &passes);
        for sil::Dump { name, description, module, .. } in dumps {
            self.sil.push(SilSnapshot { name, description, is_input: true, module });
        }
        self.take_in_sil_diagnostics(&mut found)?;
        let mut module = self.sil.last().expect("any text is at least one dump").module.clone();
        for pass in passes {
            pass.run(&mut module, &mut found, &mut self.findings.remarks);
            self.take_in_sil_diagnostics(&mut found)?;
            let name = <&str>::from(pass).to_owned();
            let description = pass.description().to_owned();
            self.sil.push(SilSnapshot { name, description, is_input: false, module: module.clone() });
        }
        if self.options.goal == Goal::Sil {
            return Ok(None);
        }
        let lowered = sil::lower(&module)?;
        for sil::LeftOut { symbol, is_coroutine, cause } in lowered.left_out {
            let name = crate::names::demangle(&symbol).unwrap_or_else(|| symbol.clone());
            let message = format!("{name} is left out: {}", cause.message);
            self.findings.diagnostics.push(Diagnostic { severity: Severity::Warning, message, help: None, ..cause });
            self.unlowered_coroutines.extend(is_coroutine.then_some(symbol));
        }
        Ok(Some(lowered.module))
    }

    /// The last error ends the pipeline.
    fn take_in_sil_diagnostics(&mut self, found: &mut Vec<Diagnostic>) -> Result<()> {
        let (mut errors, mut warnings): (Vec<_>, Vec<_>) =
            found.drain(..).partition(|one| one.severity == Severity::Error);
        warnings.retain(|warning| !self.findings.diagnostics.contains(warning));
        let last = errors.pop();
        self.findings.diagnostics.extend(warnings.into_iter().chain(errors));
        last.map_or(Ok(()), Err)
    }

    /// Puts the SIL stages in front of those of the LLVM IR.
    pub(super) fn after_sil_stages(&self, mut llvm: Vec<Stage>) -> Vec<Stage> {
        if let (Some(lowered), Some(last)) = (llvm.first_mut(), self.sil.last()) {
            lowered.name = "lower-to-llvm".into();
            lowered.description = "Lowers SIL to LLVM IR with Swift's calling convention.".into();
            lowered.changed = last.functions();
        }
        let mut stages = Vec::new();
        for (index, snapshot) in self.sil.iter().enumerate() {
            let before: HashSet<_> = self.sil[index.saturating_sub(1)].module.functions().map(Rc::as_ptr).collect();
            let changed = snapshot.module.functions().filter(|after| !before.contains(&Rc::as_ptr(after)));
            stages.push(Stage {
                name: snapshot.name.clone(),
                description: snapshot.description.clone(),
                language: Language::Sil,
                changed: changed.filter(|after| after.has_body()).map(|after| after.name.clone()).collect(),
            });
        }
        stages.extend(llvm);
        stages
    }

    /// The values and borrow scopes in `listing(stage, scope)`. Empty unless that is a SIL stage.
    pub fn ownership(&self, stage: usize, scope: Scope<'_>) -> Vec<FunctionOwnership> {
        self.sil
            .get(stage)
            .map(|snapshot| crate::explain::describe_ownership(&snapshot.within(scope)))
            .unwrap_or_default()
    }

    /// The diagnostics, each with its line and the SIL function that it is in.
    pub fn sil_report(&self) -> SilReport {
        let lines = LineIndex::new(self.source);
        let mut functions = BTreeMap::new();
        for input in self.sil.iter().filter(|snapshot| snapshot.is_input) {
            functions.extend(input.module.functions().map(|function| (function.span.start, &function.name)));
        }
        let finding = |diagnostic: &Diagnostic| {
            let place = lines.place(diagnostic.span);
            let function = functions.range(..=diagnostic.span.start).next_back().map(|(_, &name)| name.clone());
            let message = diagnostic.message.clone();
            let labels = diagnostic.labels.clone();
            SilFinding { function, line: place.line, column: place.column, message, labels }
        };
        let with = |severity| self.diagnostics().iter().filter(|one| one.severity == severity).map(finding).collect();
        SilReport { errors: with(Severity::Error), warnings: with(Severity::Warning) }
    }
}
