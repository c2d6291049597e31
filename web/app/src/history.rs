//! The address bar and the Back button. Each document gets an entry, which remembers how it was being viewed.

use coroscope::Options;
use coroscope_engine::highlight::Syntax;
use coroscope_engine::view::View;
use gloo_utils::{history, window};
use serde::{Deserialize, Serialize};

use crate::glue::{from_js, to_js};

const EXAMPLE_PREFIX: &str = "example/";

/// Where a document's text is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Example(String),
    /// In the URL's fragment.
    Link(String),
    Draft(String),
    /// A new document, in which nothing has been typed.
    New(Syntax),
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// `None` where the URL says it.
    origin: Option<Origin>,
    pub view: View,
    pub options: Options,
}

impl Entry {
    pub fn new(origin: &Origin, view: &View, options: &Options) -> Self {
        let origin = (!matches!(origin, Origin::Link(_))).then(|| origin.clone());
        Self { origin, view: view.clone(), options: options.clone() }
    }

    pub fn current() -> Option<Self> {
        from_js(history().state().ok()?)
    }

    /// Browsers refuse updates that come too fast, and then the entry only misses a change of view.
    pub fn replace_current(&self) {
        let _ = history().replace_state(&to_js(self), "");
    }

    pub fn replace_with_address(&self, origin: &Origin) {
        let _ = history().replace_state_with_url(&to_js(self), "", Some(&url(origin)));
    }

    pub fn push(&self, origin: &Origin) {
        let _ = history().push_state_with_url(&to_js(self), "", Some(&url(origin)));
    }
}

/// What the current entry or else the URL asks for. `None` on a plain visit.
pub fn origin() -> Option<Origin> {
    Entry::current().and_then(|entry| entry.origin).or_else(|| {
        let hash = window().location().hash().ok()?;
        let fragment = hash.strip_prefix('#').filter(|fragment| !fragment.is_empty())?;
        let example = fragment.strip_prefix(EXAMPLE_PREFIX).map(|slug| Origin::Example(slug.to_owned()));
        Some(example.unwrap_or_else(|| Origin::Link(fragment.to_owned())))
    })
}

pub fn is_embedded() -> bool {
    let query = window().location().search().unwrap_or_default();
    query.trim_start_matches('?').split('&').any(|pair| pair.split('=').next() == Some("embed"))
}

/// The site's own address, without query or fragment.
pub fn site_url() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

fn fragment(origin: &Origin) -> String {
    match origin {
        Origin::Example(slug) => format!("#{EXAMPLE_PREFIX}{slug}"),
        Origin::Link(fragment) => format!("#{fragment}"),
        Origin::Draft(_) | Origin::New(_) => String::new(),
    }
}

fn url(origin: &Origin) -> String {
    format!("{}{}{}", site_url(), window().location().search().unwrap_or_default(), fragment(origin))
}
