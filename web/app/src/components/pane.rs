//! The frame that every pane shares, and what a pane says when it has nothing to show.

use coroscope_engine::protocol::{Outcome, Problem};
use coroscope_engine::view::Pane;
use yew::prelude::*;

use super::controls::{Icon, line_link};
use crate::page::{Activity, Page, Shared, use_page};

#[derive(Properties, PartialEq)]
pub struct RegionProps {
    pub pane: Pane,
    /// Follows the title: tabs, say.
    #[prop_or_default]
    pub heading: Html,
    #[prop_or_default]
    pub tools: Html,
    pub children: Html,
}

#[component]
pub fn Region(&RegionProps { pane, ref heading, ref tools, ref children }: &RegionProps) -> Html {
    let page = use_page();
    let name: &str = pane.into();
    let is_stale = pane != Pane::Input && page.is_stale();
    let toggle = page.change(move |view, _| (view.pane, view.maximised) = (pane, !view.maximised));
    let (icon, verb) = if page.view.maximised { (Icon::Restore, "Restore") } else { (Icon::Maximise, "Maximise") };
    html! {
        <section class={classes!("pane", is_stale.then_some("stale"))} role="region" aria-label={name}
            tabindex="-1" hidden={!page.shows(pane)}>
            <div class="pane-bar">
                <h2>{name}</h2>
                {heading.clone()}
                if is_stale {
                    <span class="badge warning" title="This is the last good result, for an earlier input">
                        {"stale"}
                    </span>
                }
                <div class="tools">
                    {tools.clone()}
                    if !page.is_narrow && !page.is_embedded && !page.is_saved_frames {
                        {icon.button(format!("{verb} {name}"), toggle)}
                    }
                </div>
            </div>
            {children.clone()}
        </section>
    }
}

pub fn empty(text: &str) -> Html {
    html! { <div class="empty"><p>{text}</p></div> }
}

/// Stands in for a part that the worker has not sent.
pub fn waiting(page: &Page) -> Html {
    empty(match page.activity {
        Activity::Working(_) => "",
        Activity::Cancelled | Activity::Crashed(_) => "The compiler stopped before it got here.",
        Activity::Idle => "Nothing to show until the input can be read.",
    })
}

pub fn obstacle(page: &Page, problem: &Problem) -> Html {
    html! {
        <div class="empty">
            <p>{sentence(&problem.message)}{" "}{problem.line().map(|line| line_link(page, line))}</p>
            if let Some(help) = &problem.help { <p>{sentence(help)}</p> }
        </div>
    }
}

/// Draws a part if it is there, and otherwise says why it is not.
pub fn outcome<T>(page: &Page, part: Option<&Outcome<T>>, draw: impl FnOnce(Shared<T>) -> Html) -> Html {
    match part {
        Some(Ok(data)) => draw(Shared(data.clone())),
        Some(Err(problem)) => obstacle(page, problem),
        None => waiting(page),
    }
}

/// The compiler's messages have neither a capital nor a full stop.
pub fn sentence(message: &str) -> Html {
    prose(&coroscope::atlas::words::sentence(message))
}

/// Text with code between backticks.
pub fn prose(text: &str) -> Html {
    let span = |(index, text): (usize, &str)| if index % 2 == 1 { html!(<code>{text}</code>) } else { html!({ text }) };
    text.split('`').enumerate().map(span).collect()
}
