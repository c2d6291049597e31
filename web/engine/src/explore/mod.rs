//! Answers the page's questions about a build's saved frames, which may be too many for the page to hold.
//!
//! An [`Explorer`] runs in web/tools. The page takes only the messages from here.

mod comparison;

use std::cell::OnceCell;

pub use comparison::{Cause, Change, Comparison};
use coroscope::atlas::{Atlas, Listed, Outlook, Size, Spot};
use coroscope::frame::{Diff, Report};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub query: String,
    pub spot: Spot,
    pub treemap: Size,
    /// The most lines of the ranking, or changes, to send.
    pub most_listed: usize,
    pub is_comparing: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    pub frame_count: usize,
    /// How many match the query.
    pub found: usize,
    pub ranking: Vec<Listed>,
    pub outlook: Outlook,
    /// `None` unless it was asked for and a build is pinned.
    pub comparison: Option<Result<Comparison, String>>,
}

/// Messages cross between the modules as bytes, for which the page needs least code.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

self_cell::self_cell! {
    struct Build {
        owner: Report,
        #[covariant]
        dependent: Atlas,
    }
}

/// Each build is kept with the reason why it could not be read, if so.
#[derive(Default)]
pub struct Explorer {
    current: Option<Result<Build, String>>,
    pinned: Option<Result<Report, String>>,
    diff: OnceCell<Diff>,
}

fn read(json: &str) -> Result<Report, String> {
    Report::from_json(json).map_err(|error| error.to_string())
}

impl Explorer {
    pub fn open(&mut self, json: &str) {
        // Two large builds need not be in memory together.
        self.current = None;
        self.diff.take();
        let index = |report| Build::new(report, |report| Atlas::new(report.coroutines.iter().collect()));
        self.current = Some(read(json).map(index));
    }

    pub fn pin(&mut self, json: Option<&str>) {
        self.diff.take();
        self.pinned = json.map(read);
    }

    pub fn answer(&self, question: &Question) -> Result<Answer, String> {
        let build = self.current.as_ref().ok_or("no frames are open")?.as_ref().map_err(String::clone)?;
        let report = build.borrow_owner();
        let atlas = build.borrow_dependent();
        let found = atlas.search(&question.query);
        let comparison = match &self.pinned {
            Some(Ok(pinned)) if question.is_comparing => {
                let diff = self.diff.get_or_init(|| pinned.diff(report));
                Some(Ok(Comparison::new(diff, report, question.most_listed)))
            }
            Some(Err(cause)) if question.is_comparing => Some(Err(cause.clone())),
            _ => None,
        };
        Ok(Answer {
            frame_count: report.coroutines.len(),
            found: found.len(),
            ranking: found.iter().take(question.most_listed).map(|&index| atlas.listed(index)).collect(),
            outlook: atlas.look(&found, &question.spot, question.treemap),
            comparison,
        })
    }
}
