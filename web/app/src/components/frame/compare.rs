//! The Compare tab: which fields made the frames grow since a build that was pinned.

use coroscope::report::{FieldChange, FrameChange, FrameReport};
use coroscope_engine::selection::Selection;
use yew::prelude::*;

use crate::components::controls::{Export, counted, jump, use_paging};
use crate::components::pane::sentence;
use crate::page::{Action, Baseline, Page, Shared, use_page};

#[derive(Properties, PartialEq)]
pub struct CompareProps {
    pub frames: Shared<FrameReport>,
}

#[component]
pub fn Compare(CompareProps { frames }: &CompareProps) -> Html {
    let page = use_page();
    let pinned = page.baseline.as_ref().map(|baseline| baseline.frames.clone());
    let diff =
        use_memo((pinned, frames.clone()), |(old, new)| old.as_ref().map(|old| old.diff(new)).unwrap_or_default());
    let (shown, more) = use_paging(diff.coroutines.len());
    let this = Baseline { name: page.title().to_owned(), frames: frames.clone() };
    let pin = page.on(move || Action::Pin(Some(this.clone())));
    let Some(baseline) = &page.baseline else {
        return html! {
            <div class="empty">
                <p>
                    {"Pin this build. Then edit it, or paste or open another, to see which fields made each frame grow."}
                </p>
                <p><button class="button primary" onclick={pin}>{"Pin this build"}</button></p>
            </div>
        };
    };
    let exported = diff.clone();
    let caveat = caveat(&baseline.frames, frames);
    let heading = caveat.map(|text| format!("An estimate. {text}\n")).unwrap_or_default();
    html! {
        <>
            <div class="sub-bar">
                <p>
                    {format!("Against “{}”: {} changed, {} the same.", baseline.name, diff.coroutines.len(), diff.unchanged)}
                </p>
                <button class="button" onclick={pin}>{"Pin this build"}</button>
                <button class="button" onclick={page.on(|| Action::Pin(None))}>{"Unpin"}</button>
                <Export what="the comparison" file="frame-diff.txt"
                    text={move |()| heading.clone() + &exported.coroutines.iter().map(as_text).collect::<String>()} />
            </div>
            if let Some(text) = caveat {
                <p class="caveat" role="note"><span class="badge warning">{"estimate"}</span>{" "}{text}</p>
            }
            <div class="table-scroller" role="group" aria-label="Changed frames" tabindex="0">
                {for diff.coroutines[..shown].iter().map(|change| coroutine(&page, change))}
                {more}
            </div>
        </>
    }
}

fn caveat(pinned: &FrameReport, current: &FrameReport) -> Option<&'static str> {
    let has_estimates = |report: &FrameReport| report.coroutines.iter().any(|frame| frame.is_estimate);
    match (has_estimates(pinned), has_estimates(current)) {
        (true, true) => Some("Both builds have sizes that the real ones may not."),
        (true, false) => Some("The pinned build has sizes that the real one may not."),
        (false, true) => Some("This build has sizes that the real one may not."),
        (false, false) => None,
    }
}

fn sizes(old: Option<u64>, new: Option<u64>) -> String {
    match (old, new) {
        (Some(old), Some(new)) => format!("{old} → {}", counted(new, "byte")),
        (None, new) => format!("new, {}", counted(new.unwrap_or(0), "byte")),
        (Some(old), None) => format!("gone, was {}", counted(old, "byte")),
    }
}

fn field_sizes(change: &FieldChange) -> String {
    sizes(change.old.as_ref().map(|field| field.size), change.new.as_ref().map(|field| field.size))
}

fn field_name(change: &FieldChange) -> &str {
    change.new.as_ref().or(change.old.as_ref()).map_or("", |field| &field.name)
}

/// The growth that no field accounts for.
fn other_causes(change: &FrameChange) -> impl Iterator<Item = (i64, &'static str)> {
    [(change.padding, "padding"), (-change.shared, "sharing of slots")].into_iter().filter(|(bytes, _)| *bytes != 0)
}

pub fn growth(bytes: i64) -> Html {
    let (class, sign) = if bytes > 0 { ("error", '+') } else { ("applied", '−') };
    html!(<span class={classes!("badge", class)}>{format!("{sign}{}", bytes.unsigned_abs())}</span>)
}

fn coroutine(page: &Page, change: &FrameChange) -> Html {
    let field = |change: &FieldChange| {
        let reason = change.new.as_ref().map(|field| &field.reason);
        let line = reason.and_then(|reason| reason.definition).map(|place| place.line);
        html! {
            <li>
                {growth(change.growth())}
                <p>
                    <code>{field_name(change)}</code><span class="type">{field_sizes(change)}</span>{" "}
                    {reason.map(|reason| sentence(&reason.summary))}{" "}
                    {line.map(|line| jump(page, Selection::Line(line), "Show".to_owned()))}
                </p>
            </li>
        }
    };
    html! {
        <>
            <h3 class="changed-frame"><code>{&change.display_name}</code>{sizes(change.old_size, change.new_size)}</h3>
            <ul class="messages changes">
                {for change.fields.iter().map(field)}
                {for other_causes(change).map(|(bytes, cause)| html!(<li>{growth(bytes)}<p>{cause}</p></li>))}
            </ul>
        </>
    }
}

fn as_text(change: &FrameChange) -> String {
    let fields =
        change.fields.iter().map(|it| format!("  {:+} {} ({})\n", it.growth(), field_name(it), field_sizes(it)));
    let rows: String =
        fields.chain(other_causes(change).map(|(bytes, cause)| format!("  {bytes:+} {cause}\n"))).collect();
    format!("{}: {}\n{rows}", change.display_name, sizes(change.old_size, change.new_size))
}
