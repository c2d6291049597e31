//! The whole screen.

use coroscope_engine::view::{Pane, View};
use strum::VariantArray;
use yew::prelude::*;

use super::controls::tabs_among;
use super::header::Header;
use super::input::InputPane;
use super::machine::MachinePane;
use super::notices::{NoticeBar, Progress};
use super::source::SourcePane;
use super::split::{Direction, Split};
use super::{FramePane, Passes, Timeline};
use crate::page::{Action, use_page};

/// Where the dividers start, in percent.
struct Shares {
    input: f64,
    passes: f64,
    frame: f64,
}

const ROOMY: Shares = Shares { input: 29.0, passes: 44.0, frame: 63.0 };
/// The frame is the point of the page, so the listings give way to it.
const COMPACT: Shares = Shares { input: 27.0, passes: 29.0, frame: 70.0 };
/// One pane of results needs less room than four.
const INPUT_BESIDE_SOURCE: f64 = 40.0;

#[component]
pub fn Workspace() -> Html {
    let page = use_page();
    let send = page.send.clone();
    let ondrop = Callback::from(move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            send.emit(Action::OpenFile(file));
        }
    });
    let shares = if page.is_compact { COMPACT } else { ROOMY };
    let input_share = if page.shows(Pane::Source) { INPUT_BESIDE_SOURCE } else { shares.input };
    let lower = html! {
        <Split direction={Direction::Row} label="Width of Frame" share={shares.frame}
            first={html!(<FramePane />)} second={html!(<MachinePane />)} />
    };
    let outputs = html! {
        <div class={classes!("outputs", page.shows(Pane::Source).then_some("source-face"))}>
            if page.has_cpp() { <SourcePane /> }
            if page.shows(Pane::Before) || page.shows(Pane::After) { <Timeline /> }
            <Split direction={Direction::Column} label="Height of Before and After" share={shares.passes}
                first={html!(<Passes />)} second={lower} />
        </div>
    };
    let panes: Vec<Pane> =
        Pane::VARIANTS.iter().copied().filter(|&pane| pane != Pane::Source || page.has_cpp()).collect();
    let class = classes!("workspace", page.shows_one_pane().then_some("solo"), page.is_embedded.then_some("embedded"));
    html! {
        <div {class} {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <Header />
            <NoticeBar />
            <main aria-busy={page.is_busy().to_string()}>
                <Split direction={Direction::Row} label="Width of Input" share={input_share}
                    first={html!(<InputPane />)} second={outputs} />
            </main>
            if page.shows_one_pane() && !page.is_saved_frames {
                <nav class="pane-switch" aria-label="Panes">
                    {tabs_among("Pane", &panes, page.only_pane(), &page.change(View::turn_to))}
                </nav>
            }
            <Progress />
        </div>
    }
}
