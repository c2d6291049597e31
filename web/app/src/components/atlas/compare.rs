//! The Compare tab: which fields made the frames grow since another file.

use coroscope::atlas::Step;
use coroscope::atlas::words::grouped;
use coroscope_engine::explore::{Answer, Change};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{go, link, more, span};
use crate::components::frame::growth;
use crate::components::pane::{empty, sentence};
use crate::page::{Action, AtlasAction, Page};

pub fn compare(page: &Page, answer: &Answer) -> Html {
    let pin =
        html!(<button class="button" onclick={page.on(|| Action::Atlas(AtlasAction::Pin))}>{"Pin this build"}</button>);
    let Some(pinned) = &page.pinned_name else {
        return html! {
            <div class="empty">
                <p>{"Open or drop a newer binary, or its saved frames, to see which fields made each frame grow."}</p>
                <p class="choices">{chooser(page)}{pin}</p>
            </div>
        };
    };
    let (summary, body) = match &answer.comparison {
        None => (String::new(), empty("Comparing…")),
        Some(Err(cause)) => (String::new(), empty(&format!("The pinned build cannot be read: {cause}."))),
        Some(Ok(comparison)) => {
            let changed = grouped(comparison.changed as u64);
            let body = html! {
                <div class="table-scroller" role="group" aria-label="Changed frames" tabindex="0">
                    <div class="atlas-changes">
                        for change in &comparison.changes { {frame(page, change)} }
                        {more(page, comparison.changed - comparison.changes.len())}
                    </div>
                </div>
            };
            (format!(": {changed} changed, {} the same", grouped(comparison.unchanged as u64)), body)
        }
    };
    html! {
        <>
            <div class="sub-bar atlas-bar">
                <p>{format!("Against “{pinned}”{summary}.")}</p>
                {chooser(page)}
                {pin}
                <button class="button" onclick={page.on(|| Action::Atlas(AtlasAction::Unpin))}>{"Unpin"}</button>
            </div>
            {body}
        </>
    }
}

fn chooser(page: &Page) -> Html {
    let send = page.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            send.emit(Action::OpenFile(file));
        }
        input.set_value("");
    };
    html!(<label class="button primary">{"Open a newer build"}<input class="unseen" type="file" {onchange} /></label>)
}

fn frame(page: &Page, change: &Change) -> Html {
    let title = match change.frame {
        Some(frame) => link(&change.title, go(page, vec![Step::Frame(frame)], None)),
        None => span("", &change.title),
    };
    html! {
        <>
            <h3 class="changed-frame">
                <code>{title}</code>
                <span>if change.is_estimate { {span("badge warning", "estimate")}{" "} }{&change.sizes}</span>
            </h3>
            <ul class="messages changes">
                for cause in &change.causes {
                    <li>
                        {growth(cause.growth)}
                        <p><code>{&cause.label}</code>{span("type", &cause.facts)}{" "}{sentence(&cause.why)}</p>
                    </li>
                }
            </ul>
        </>
    }
}
