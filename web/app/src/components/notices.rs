//! What the page has to say that belongs to no pane.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::Icon;
use crate::page::{Action, Activity, AtlasAction, Notice, Origin, use_page};

/// Chat tools and issue trackers tend to cut longer links.
const COMFORTABLE_LINK_LENGTH: usize = 30_000;

#[component]
pub fn NoticeBar() -> Html {
    let page = use_page();
    let Some(notice) = &page.notice else { return Html::default() };
    let (role, content) = match notice {
        Notice::Error(text) => ("alert", html!(<p><strong>{"Error "}</strong>{text}</p>)),
        Notice::Shared { site, fragment, is_copied } => ("status", shared(site, fragment, *is_copied)),
        Notice::DraftKept { id, why } => {
            let id = id.clone();
            let onclick = page.on(move || Action::Open(Origin::Draft(id.clone())));
            let back = html!(<button class="link" {onclick}>{"Back to your draft"}</button>);
            ("status", html!(<p>{*why}{" Your own work is kept. "}{back}</p>))
        }
    };
    html! {
        <div class={classes!("notice", role)} {role}>
            {content}
            {Icon::Close.button("Dismiss", page.on(|| Action::Notify(None)))}
        </div>
    }
}

fn shared(site: &str, fragment: &str, is_copied: bool) -> Html {
    let field = |label: &str, value: String| {
        let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        html!(<label>{label}<input type="text" readonly=true {value} {onfocus} /></label>)
    };
    let embed =
        format!(r#"<iframe src="{site}?embed#{fragment}" title="Coroscope" width="100%" height="520"></iframe>"#);
    html! {
        <>
            <p>
                <strong>{if is_copied { "Link copied." } else { "Copy this link." }}</strong>
                if fragment.len() > COMFORTABLE_LINK_LENGTH {
                    {format!(" It has {} characters, which some chat tools cut short.", fragment.len())}
                }
            </p>
            {field("Permalink", format!("{site}#{fragment}"))}
            {field("Embed", embed)}
        </>
    }
}

/// Appears only once a run has lasted a moment: see `.progress` in the styles.
#[component]
pub fn Progress() -> Html {
    let page = use_page();
    let retry = html!(<button class="button" onclick={page.on(|| Action::Retry)}>{"Run again"}</button>);
    if let Some(name) = &page.reading {
        return working(&format!("Reading {name}"), page.on(|| Action::Atlas(AtlasAction::StopReading)));
    }
    match &page.activity {
        Activity::Idle => Html::default(),
        Activity::Working(activity) => working(activity, page.on(|| Action::Cancel)),
        Activity::Cancelled => html!(<div class="progress" role="status"><span>{"Cancelled."}</span>{retry}</div>),
        Activity::Crashed(cause) => html! {
            <div class="progress" role="alert">
                <span>
                    {"The compiler crashed on this input, which is a bug in Coroscope. Your text is safe. "}
                    <code>{cause}</code>
                </span>
                {retry}
            </div>
        },
    }
}

fn working(activity: &str, cancel: Callback<MouseEvent>) -> Html {
    html! {
        <div key="working" class="progress working" role="status">
            <span class="pulse" role="progressbar" aria-label={activity.to_owned()} />
            <span>{activity}{"…"}</span>
            <button class="button" onclick={cancel}>{"Cancel"}</button>
        </div>
    }
}
