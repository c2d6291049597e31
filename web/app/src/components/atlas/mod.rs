//! The Frame pane for frames that we did not split: a binary's, saved ones, or those of IR that is already split.
//! It draws [`coroscope::atlas`], as the HTML report does, with the same styles.

mod card;
mod compare;
mod ranking;
mod treemap;

use coroscope::atlas::{Spot, Step};
use coroscope_engine::view::{FrameTab, Pane};
use strum::VariantArray;
use yew::prelude::*;

use self::treemap::Treemap;
use super::controls::{Icon, tabs_among};
use super::input::lesson;
use super::pane::{Region, empty, sentence};
use crate::page::{Action, AtlasAction, AtlasPane, Page, Shared};

/// Saved frames have no other. Split IR can also be run, and has variables.
const TABS: [FrameTab; 2] = [FrameTab::Layout, FrameTab::Compare];

/// The one that is on show, unless it is one of the splitter's.
pub fn tab(page: &Page) -> Option<FrameTab> {
    let is_ours = TABS.contains(&page.view.frame_tab);
    if is_ours { Some(page.view.frame_tab) } else { page.is_saved_frames.then_some(FrameTab::Layout) }
}

pub fn pane(page: &Page, pane: &AtlasPane) -> Html {
    let offered = if page.is_saved_frames { &TABS } else { FrameTab::VARIANTS };
    let choose = page.change(|view, tab| view.frame_tab = tab);
    let heading = tabs_among("Frame view", offered, tab(page).unwrap_or_default(), &choose);
    let tools = Icon::Download.button("Download the frames", page.on(|| Action::Atlas(AtlasAction::Download)));
    html!(<Region pane={Pane::Frame} {heading} {tools}>{body(page, pane)}</Region>)
}

fn body(page: &Page, pane: &AtlasPane) -> Html {
    let body = match &pane.answer {
        None => empty("Reading the frames…"),
        Some(Err(cause)) => html!(<div class="empty" role="alert"><p>{sentence(cause)}</p></div>),
        Some(Ok(answer)) if page.view.frame_tab == FrameTab::Compare => compare::compare(page, answer),
        Some(Ok(answer)) if answer.frame_count == 0 => empty("No coroutine or async function was found."),
        Some(Ok(answer)) => html! {
            <div class="atlas">
                {ranking::ranking(page, answer)}
                <div class="atlas-main">
                    <Treemap answer={Shared(answer.clone())} />
                    if let Some(shown) = &answer.outlook.card { {card::card(page, &answer.outlook, shown)} }
                </div>
            </div>
        },
    };
    html! {
        <>
            if page.is_saved_frames { {lesson(page)} }
            for gap in &pane.gaps {
                <p class="atlas-note" role="note">{span("badge warning", "incomplete")}{" "}{sentence(gap)}</p>
            }
            {body}
        </>
    }
}

/// A handler that goes to a place in the tree.
fn go(page: &Page, path: Vec<Step>, state: Option<u32>) -> Callback<MouseEvent> {
    let spot = Spot { path, state };
    page.on(move || Action::Atlas(AtlasAction::Go(spot.clone())))
}

fn more(page: &Page, left: usize) -> Html {
    let onclick = page.on(|| Action::Atlas(AtlasAction::ListMore));
    html!(if left > 0 { <button class="more" {onclick}>{format!("Show more ({left} left)")}</button> })
}

fn span(class: &'static str, text: &str) -> Html {
    html!(if !text.is_empty() { <span {class}>{text}</span> })
}

fn link(text: &str, onclick: Callback<MouseEvent>) -> Html {
    html!(<button class="link" {onclick}>{text}</button>)
}
