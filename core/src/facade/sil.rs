//! SIL input: its stages come first, and its lowering is the first stage of LLVM IR.

use alloc::rc::Rc;

use super::{Compilation, Goal, Scope};
use crate::ir;
use crate::prelude::*;
use crate::report::{Diagnostic, FunctionOwnership, Language, Severity, SilFinding, SilReport, Stage};
use crate::sil;
use crate::source::{LineIndex, Result};

/// The SIL as one pass left it.
pub struct SilSnapshot {
    /// `None` for the input.
    pass: Option<sil::Pass>,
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
        let mut module = sil::read(self.source)?;
        self.sil.push(SilSnapshot { pass: None, module: module.clone() });
        for pass in sil::split_passes(self.options.passes.as_deref()).0 {
            let mut found = Vec::new();
            pass.run(&mut module, &mut found, &mut self.findings.remarks);
            let (mut errors, mut warnings): (Vec<_>, Vec<_>) =
                found.into_iter().partition(|one| one.severity == Severity::Error);
            warnings.retain(|warning| !self.findings.diagnostics.contains(warning));
            let last = errors.pop();
            self.findings.diagnostics.extend(warnings.into_iter().chain(errors));
            last.map_or(Ok(()), Err)?;
            self.sil.push(SilSnapshot { pass: Some(pass), module: module.clone() });
        }
        (self.options.goal != Goal::Sil).then(|| sil::lower(&module)).transpose()
    }

    /// Puts the SIL stages in front of those of the LLVM IR.
    pub(super) fn after_sil_stages(&self, mut llvm: Vec<Stage>) -> Vec<Stage> {
        if let (Some(lowered), Some(last)) = (llvm.first_mut(), self.sil.last()) {
            lowered.name = "lower-to-llvm".into();
            lowered.description = "Lowers SIL to LLVM IR with Swift's calling convention.".into();
            lowered.changed = last.functions();
        }
        let stages = self.sil.iter().enumerate().map(|(index, snapshot)| {
            let pairs = snapshot.module.functions().zip(self.sil[index.saturating_sub(1)].module.functions());
            Stage {
                name: snapshot.pass.map_or("input", Into::into).into(),
                description: snapshot
                    .pass
                    .map_or("The input, renumbered and with types.", sil::Pass::description)
                    .into(),
                language: Language::Sil,
                changed: pairs
                    .filter(|(after, before)| !Rc::ptr_eq(after, before))
                    .map(|(after, _)| after.name.clone())
                    .collect(),
            }
        });
        stages.chain(llvm).collect()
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
        let functions: Vec<_> = self.sil.iter().take(1).flat_map(|input| input.module.functions()).collect();
        let finding = |diagnostic: &Diagnostic| {
            let place = lines.place(diagnostic.span);
            let before = functions.partition_point(|function| function.span.start <= diagnostic.span.start);
            let function = functions[..before].last().map(|function| function.name.clone());
            let (message, labels) = (diagnostic.message.clone(), diagnostic.labels.clone());
            SilFinding { function, line: place.line, column: place.column, message, labels }
        };
        let with = |severity| self.diagnostics().iter().filter(|one| one.severity == severity).map(finding).collect();
        SilReport { errors: with(Severity::Error), warnings: with(Severity::Warning) }
    }
}
