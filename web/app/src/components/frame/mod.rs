//! The Frame pane. Each of its tabs is a [`FrameTab`] and a component in this folder.

mod byte_map;
mod compare;
mod edits;
pub mod estimate;
mod fields;
mod layout;
mod overview;
mod reason;
mod shrink;
mod variables;

pub use byte_map::{byte_map, kind_class, rows};
use compare::Compare;
pub use compare::growth;
use coroscope::report::Severity;
use coroscope_engine::protocol::Contents;
use coroscope_engine::view::{FrameTab, Pane};
use layout::Layout;
use overview::Overview;
use variables::Variables;
use yew::prelude::*;

use super::atlas;
use super::controls::tabs;
use super::graph_view::GraphView;
use super::pane::{Region, empty, obstacle, outcome, sentence, waiting};
use super::run::Run;
use crate::page::{Page, Shared, use_page};

#[component]
pub fn FramePane() -> Html {
    let page = use_page();
    if atlas::tab(&page).is_some()
        && let Some(pane) = page.atlas.as_ref()
    {
        return atlas::pane(&page, pane);
    }
    let heading = tabs("Frame view", page.view.frame_tab, &page.change(|view, tab| view.frame_tab = tab));
    let results = &page.results;
    let (tools, body) = match (page.view.frame_tab, &results.contents, &results.frame) {
        (_, None, _) => (None, waiting(&page)),
        (FrameTab::Variables, ..) => (
            results.variables.as_ref().and_then(|it| it.as_ref().ok()).map(variables::export),
            outcome(&page, results.variables.as_ref(), |view| html!(<Variables {view} />)),
        ),
        (FrameTab::Run, ..) => {
            (None, results.run.clone().map_or_else(|| waiting(&page), |view| html!(<Run view={Shared(view)} />)))
        }
        (FrameTab::Compare, ..) => {
            let frames = results.all_frames.clone().map(Shared);
            (None, frames.map_or_else(|| waiting(&page), |frames| html!(<Compare {frames} />)))
        }
        (_, Some(contents), _) if contents.coroutines.is_empty() => (None, without_frames(&page, contents)),
        (FrameTab::Overview, Some(contents), _) | (_, Some(contents), None) => {
            (Some(overview::export(contents)), html!(<Overview contents={Shared(contents.clone())} />))
        }
        (FrameTab::Layout, _, Some(view)) => {
            (Some(layout::export(view)), html!(<Layout view={Shared(view.clone())} />))
        }
        (FrameTab::Shrink, ..) => match &results.shrink {
            Some(view) => (Some(shrink::export(view)), shrink::shrink(&page, view)),
            None => (None, waiting(&page)),
        },
        (FrameTab::States, ..) => {
            (None, outcome(&page, results.states.as_ref(), |drawing| html!(<GraphView {drawing} name="states" />)))
        }
    };
    html! { <Region pane={Pane::Frame} {heading} tools={tools.unwrap_or_default()}>{body}</Region> }
}

pub fn without_frames(page: &Page, contents: &Contents) -> Html {
    let error = page.results.verdict.problems.iter().find(|problem| problem.severity == Severity::Error);
    match (&contents.why_no_frames, error) {
        _ if page.source.as_ref().is_some_and(|source| source.awaits_clang()) => {
            empty("Compile the source to see its frames.")
        }
        (Some(cause), _) => html!(<div class="empty"><p>{sentence(cause)}</p></div>),
        (None, Some(error)) => obstacle(page, error),
        (None, None) => waiting(page),
    }
}
