//! The checker's way in. It stands apart from [`Compilation`](super::Compilation), since it needs other IR.

use crate::check::survey;
use crate::clang::system_folders;
use crate::explain::{describe_cut_short, describe_hazard};
use crate::pipeline::{self, Findings};
use crate::prelude::*;
use crate::report::{CheckReport, Diagnostic, Finding};
use crate::text;

const SILENCER: &str = "coroscope-ignore";

/// Finds the lifetime bugs in IR that was built with [`Extent::Lifetimes`](crate::clang::Extent::Lifetimes).
///
/// `read_source` gives the text of a file that a finding names, in which a comment may silence it.
pub fn check(ir: &str, mut read_source: impl FnMut(&str) -> Option<String>) -> Result<CheckReport, Diagnostic> {
    let mut report = CheckReport::default();
    if !ir.contains("@llvm.coro.id(") {
        return Ok(report);
    }
    let mut module = text::read(ir)?.module;
    let mut admission = Findings::default();
    pipeline::admit(&mut module, &mut admission)?;
    if let Some(damage) = admission.diagnostics.pop() {
        return Err(Diagnostic::error(damage.span, damage.message));
    }
    if module.named_metadata("llvm.dbg.cu").next().is_none() {
        return Err(Diagnostic::error(
            Default::default(),
            "the IR has no debug info, so a finding would have no place",
        ));
    }
    let survey = survey(&module, &system_folders(ir));
    report.coroutines = survey.coroutines;
    report.cut_short.extend(survey.cut_short.iter().filter_map(|&function| describe_cut_short(&module, function)));

    let mut texts: HashMap<String, Option<String>> = HashMap::default();
    for finding in survey.hazards.iter().filter_map(|hazard| describe_hazard(&module, hazard)) {
        let is_silenced = finding.places.iter().any(|step| {
            let text = texts.entry_ref(&step.source.file).or_insert_with(|| read_source(&step.source.file));
            text.as_ref().is_some_and(|text| is_silenced_at(text, step.source.line, &finding))
        });
        if is_silenced { &mut report.silenced } else { &mut report.findings }.push(finding);
    }
    report.tidy();
    Ok(report)
}

impl CheckReport {
    /// Adds another unit's report. A finding in a header that both include stands once.
    pub fn merge(&mut self, other: Self) {
        self.findings.extend(other.findings);
        self.silenced.extend(other.silenced);
        self.cut_short.extend(other.cut_short);
        self.coroutines += other.coroutines;
        self.tidy();
    }

    /// The instances of a template make the same mistake in the same places.
    fn tidy(&mut self) {
        let key = |finding: &Finding| {
            (finding.places.iter().map(|step| step.source.clone()).collect::<Vec<_>>(), finding.kind.name())
        };
        for findings in [&mut self.findings, &mut self.silenced] {
            findings.sort_by_cached_key(key);
            findings.dedup_by_key(|finding| key(finding));
        }
        self.cut_short.sort_by(|one, other| one.source.cmp(&other.source));
        self.cut_short.dedup();
    }
}

/// By a comment on the line, or alone on the line above.
fn is_silenced_at(text: &str, line: u32, finding: &Finding) -> bool {
    let numbered = |number: u32| text.trim_start_matches('\u{feff}').lines().nth((number as usize).checked_sub(1)?);
    let above = numbered(line - 1).filter(|above| above.trim_start().starts_with('/'));
    numbered(line).into_iter().chain(above).any(|line| {
        let Some((before, after)) = line.split_once(SILENCER) else { return false };
        let kinds = after.strip_prefix('(').map(|rest| rest.split(')').next().unwrap_or(rest));
        (before.contains("//") || before.contains("/*"))
            && kinds.is_none_or(|kinds| kinds.split(',').any(|kind| kind.trim() == finding.kind.name()))
    })
}
