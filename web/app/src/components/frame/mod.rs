//! The Frame pane. Each of its tabs is a [`FrameTab`] and a component in this folder.

mod byte_map;
mod fields;
mod layout;
mod overview;
mod reason;
mod variables;

use coroscope_engine::view::{FrameTab, Pane};
use layout::Layout;
use overview::Overview;
use variables::Variables;
use yew::prelude::*;

use super::controls::tabs;
use super::graph_view::GraphView;
use super::pane::{Region, empty, outcome, waiting};
use crate::page::{Page, Shared, use_page};

#[component]
pub fn FramePane() -> Html {
    let page = use_page();
    let heading = tabs("Frame view", page.view.frame_tab, &page.change(|view, tab| view.frame_tab = tab));
    let results = &page.results;
    let (tools, body) = match (page.view.frame_tab, &results.contents, &results.frame) {
        (_, None, _) => (None, waiting(&page)),
        (FrameTab::Variables, ..) => (
            results.variables.as_ref().and_then(|it| it.as_ref().ok()).map(variables::export),
            outcome(&page, results.variables.as_ref(), |view| html!(<Variables {view} />)),
        ),
        (_, Some(contents), _) if contents.coroutines.is_empty() => (None, without_frames(&page)),
        (FrameTab::Overview, Some(contents), _) | (_, Some(contents), None) => {
            (Some(overview::export(contents)), html!(<Overview contents={Shared(contents.clone())} />))
        }
        (FrameTab::Layout, _, Some(view)) => {
            (Some(layout::export(view)), html!(<Layout view={Shared(view.clone())} />))
        }
        (FrameTab::States, ..) => {
            (None, outcome(&page, results.states.as_ref(), |drawing| html!(<GraphView {drawing} name="states" />)))
        }
    };
    html! { <Region pane={Pane::Frame} {heading} tools={tools.unwrap_or_default()}>{body}</Region> }
}

fn without_frames(page: &Page) -> Html {
    match page.results.verdict.problems.first() {
        _ if page.source.as_ref().is_some_and(|source| source.is_ahead) => {
            empty("Compile the source to see its frames.")
        }
        Some(problem) => super::pane::obstacle(page, problem),
        None => empty("No coroutine was split, so there is no frame to show."),
    }
}
