//! A report as a file: what `frames --json` prints, and what is read back as a baseline.

use serde::{Deserialize, Serialize};

use super::{Frame, Report};
use crate::prelude::*;

/// A change that an older release would misread needs a new number, and a migration here.
const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    coroutines: &'a [Frame],
}

#[derive(Deserialize)]
struct Version {
    format: Option<u32>,
}

/// Why a text is not a saved report.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SavedError {
    /// With its line and column.
    #[error("it is not a report of `coroscope frames --json`: {0}")]
    Malformed(String),
    /// It is from before reports could be read back, or is some other JSON.
    #[error("it has no \"format\" key; make it again with `coroscope frames --json`")]
    Unversioned,
    /// A later release wrote it.
    #[error("it has format {0}, and this release reads up to format {FORMAT}; update Coroscope")]
    TooNew(u32),
    /// The numbers in this frame do not fit together.
    #[error("the sizes in the frame of {0} make no sense")]
    Unsound(String),
}

impl Report {
    /// Whether a text is meant as a saved report. No IR or SIL starts like it.
    pub fn is_json(text: &str) -> bool {
        text.trim_start_matches('\u{FEFF}').trim_start().starts_with('{')
    }

    /// Reads what [`Self::to_json`] wrote, in this release or an earlier one.
    pub fn from_json(text: &str) -> Result<Self, SavedError> {
        let text = text.trim_start_matches('\u{FEFF}');
        let malformed = |cause: serde_json::Error| SavedError::Malformed(cause.to_string());
        match serde_json::from_str::<Version>(text).map_err(malformed)?.format {
            None => return Err(SavedError::Unversioned),
            Some(..=FORMAT) => {}
            Some(later) => return Err(SavedError::TooNew(later)),
        }
        let mut report: Self = serde_json::from_str(text).map_err(malformed)?;
        for frame in &mut report.coroutines {
            frame.make_printable();
            if !frame.is_sound() {
                return Err(SavedError::Unsound(frame.title.clone()));
            }
        }
        Ok(report)
    }

    /// With the number of its format.
    pub fn to_json(&self) -> String {
        let written = Written { format: FORMAT, coroutines: &self.coroutines };
        serde_json::to_string_pretty(&written).expect("frames are plain data") + "\n"
    }
}
