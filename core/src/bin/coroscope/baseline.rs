//! `--baseline` and `--max-growth`

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use coroscope::frame::{Frame, FrameChange, Report};

use crate::diff::{self, Words};
use crate::failure::{Failure, Outcome};
use crate::measure::Measured;

/// A failure names no more fields than this.
const MOST_FIELDS: usize = 3;

#[derive(clap::Args)]
pub struct Baseline {
    /// Show what changed since this saved report, and exit with 1 if a frame grew
    #[arg(long, value_name = "OLD.json")]
    baseline: Option<PathBuf>,

    /// How much a frame may grow: a number of bytes, or a share such as 10% [default: 0]
    #[arg(long, value_name = "BYTES|PERCENT", requires = "baseline")]
    max_growth: Option<Allowance>,
}

#[derive(Clone, Copy)]
enum Allowance {
    Bytes(u64),
    Percent(f64),
}

impl FromStr for Allowance {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let allowance = match text.strip_suffix('%') {
            Some(number) => number.parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0).map(Self::Percent),
            None => text.parse().ok().map(Self::Bytes),
        };
        allowance.ok_or("expected a number of bytes, or a share such as 10%")
    }
}

impl fmt::Display for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bytes(bytes) => write!(f, "{bytes} bytes"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

impl Allowance {
    fn covers(self, old: u64, new: u64) -> bool {
        let growth = new.saturating_sub(old);
        match self {
            Self::Bytes(bytes) => growth <= bytes,
            Self::Percent(percent) => growth as f64 * 100.0 <= old as f64 * percent,
        }
    }
}

pub struct Verdict {
    /// As `diff` prints them.
    pub changes: String,
    pub errors: Vec<String>,
}

impl Baseline {
    /// Before anything is compiled, so that a wrong path is reported at once.
    pub fn read(&self) -> Outcome<Option<Report>> {
        let Some(path) = &self.baseline else { return Ok(None) };
        let failure = |cause: &dyn fmt::Display| Failure::BadInput(format!("error: {}: {cause}", path.display()));
        let bytes = std::fs::read(path).map_err(|cause| failure(&cause))?;
        Report::from_json(&encoding_rs::UTF_8.decode(&bytes).0).map(Some).map_err(|cause| failure(&cause))
    }

    /// A coroutine that is new has not grown; `--max-size` is for those.
    pub fn judge(&self, old: &[&Frame], new: &[&Frame], measured: &Measured) -> Verdict {
        let report = |frames: &[&Frame]| Report::from(frames.iter().copied().cloned().collect::<Vec<_>>());
        let diff = report(old).diff(&report(new));
        let allowance = self.max_growth.unwrap_or(Allowance::Bytes(0));
        let mut errors = Vec::new();
        let mut compared = diff.unchanged;
        for change in &diff.coroutines {
            let (Some(old), Some(new)) = (change.old_size, change.new_size) else { continue };
            compared += 1;
            if !allowance.covers(old, new) {
                errors.push(self.describe_growth(change, &measured.name));
            }
        }
        if compared == 0 && !(old.is_empty() && new.is_empty()) {
            errors.push(format!("error: {}: it has no coroutine in common with the baseline", measured.name));
        }
        Verdict { changes: diff::text(&diff, Words::Source), errors }
    }

    /// As a compiler would, so that editors and CI logs link each line.
    fn describe_growth(&self, change: &FrameChange, input: &str) -> String {
        let own_place = change.source.as_ref().map_or(input.to_owned(), ToString::to_string);
        let (old, new) = change.old_size.zip(change.new_size).expect("only a frame of both builds grows");
        let allowed = self.max_growth.map(|allowance| format!(", by more than {allowance}")).unwrap_or_default();
        let mut text =
            format!("{own_place}: error: the frame of {} grew from {old} to {new} bytes{allowed}", change.title);
        for field in change.fields.iter().filter(|field| field.growth() > 0).take(MOST_FIELDS) {
            let grown = field.new.as_ref().expect("a field that grew is in the new build");
            let place = grown.source.as_ref().map_or(own_place.clone(), ToString::to_string);
            text += &format!("\n{place}: note: {:+} bytes: {}", field.growth(), diff::field_words(field, ""));
            if let Some(member) = field.members.first() {
                text += &format!("; {}", diff::describe_member(member));
            }
        }
        text
    }
}
