//! The whole screen.

use coroscope_engine::view::Pane;
use yew::prelude::*;

use super::controls::tabs;
use super::header::Header;
use super::input::InputPane;
use super::machine::MachinePane;
use super::notices::{NoticeBar, Progress};
use super::split::{Direction, Split};
use super::{FramePane, Passes, Timeline};
use crate::page::{Action, Activity, use_page};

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
    let lower = html! {
        <Split direction={Direction::Row} label="Width of Frame" share=63.0
            first={html!(<FramePane />)} second={html!(<MachinePane />)} />
    };
    let outputs = html! {
        <div class="outputs">
            if page.shows(Pane::Before) || page.shows(Pane::After) { <Timeline /> }
            <Split direction={Direction::Column} label="Height of Before and After" share=44.0
                first={html!(<Passes />)} second={lower} />
        </div>
    };
    let class = classes!("workspace", page.shows_one_pane().then_some("solo"), page.is_embedded.then_some("embedded"));
    html! {
        <div {class} {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <Header />
            <NoticeBar />
            <main aria-busy={matches!(page.activity, Activity::Working(_)).to_string()}>
                <Split direction={Direction::Row} label="Width of Input" share=29.0
                    first={html!(<InputPane />)} second={outputs} />
            </main>
            if page.shows_one_pane() {
                <nav class="pane-switch" aria-label="Panes">
                    {tabs("Pane", page.view.pane, &page.change(|view, pane| view.pane = pane))}
                </nav>
            }
            <Progress />
        </div>
    }
}
