//! The lifetime bugs of the source pane's C++. Permalinks hold them, so their serialised names never change.

use coroscope::report::{self, FindingKind, Severity};
use serde::{Deserialize, Serialize};

use crate::cpp::FILE;
use crate::positions::{Input, Position};
use crate::protocol::Problem;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    pub found: Vec<Finding>,
    /// Why there may be more, in a sentence each.
    pub gaps: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub kind: String,
    pub message: String,
    pub help: String,
    /// In the order in which they happen.
    pub steps: Vec<Step>,
    /// Whether it can go wrong on one thread, which is all that the interpreter has.
    pub can_be_run: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub label: String,
    /// `None` in a header.
    pub range: Option<[Position; 2]>,
}

impl Findings {
    /// `ir` is what clang made of `source` for the checker.
    pub fn of(ir: &str, source: &str) -> Self {
        let report = match coroscope::check(ir, |file| (file == FILE).then(|| source.to_owned())) {
            Ok(report) => report,
            Err(error) => return Self::failed(&error.message),
        };
        let source = Input::new(source.to_owned());
        Self {
            found: report.findings.into_iter().map(|finding| Finding::new(finding, &source)).collect(),
            gaps: report.cut_short.iter().map(|step| format!("{}, so a bug there may be missed", step.label)).collect(),
        }
    }

    pub fn failed(cause: &str) -> Self {
        Self { found: Vec::new(), gaps: vec![format!("the source could not be checked for lifetime bugs: {cause}")] }
    }

    pub fn underlines(&self) -> Vec<Problem> {
        let mut underlines = Vec::new();
        for finding in &self.found {
            for (index, step) in finding.steps.iter().enumerate() {
                let help = Some(format!("Step {}: {}", index + 1, step.label));
                let problem = Problem::plain(Severity::Warning, &finding.message);
                underlines.push(Problem { help, range: step.range, ..problem });
            }
        }
        underlines
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("findings are plain data")
    }
}

impl Finding {
    fn new(finding: report::Finding, source: &Input) -> Self {
        Self {
            kind: finding.kind.name().to_owned(),
            message: finding.message,
            help: finding.help,
            steps: finding.places.into_iter().map(|step| Step::new(step, source)).collect(),
            can_be_run: finding.kind != FindingKind::ThreadLocalAcrossSuspend,
        }
    }
}

impl Step {
    fn new(report::Step { source: place, label, .. }: report::Step, source: &Input) -> Self {
        match source.line_start(place.line) {
            Some(line_start) if place.file == FILE => {
                let start = line_start + place.column.map_or(0, |column| column.saturating_sub(1));
                let range = [source.position(start), source.position(start + word_length(source, start))];
                Self { label, range: Some(range) }
            }
            _ => Self { label: format!("{label} ({place})"), range: None },
        }
    }

    pub fn line(&self) -> Option<u32> {
        self.range.map(|[start, _]| start.line)
    }
}

/// In bytes. Punctuation counts as a word of one.
fn word_length(source: &Input, start: u32) -> u32 {
    let rest = source.text.get(start as usize..).unwrap_or("");
    let length = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
    length.max(1) as u32
}
