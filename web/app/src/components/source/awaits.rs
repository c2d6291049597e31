//! The coroutines that one starts, and the tree below them.

use coroscope::frame::{Allocation, Await};
use coroscope::shortened;
use coroscope_engine::annotated::{Annotated, TreeLine};
use coroscope_engine::selection::Selection;
use coroscope_engine::view::Subject;
use yew::prelude::*;

use crate::components::controls::counted;
use crate::components::pane::sentence;
use crate::page::Page;

const LONGEST_NAME: usize = 40;
const DEEPEST_INDENT: usize = 10;

pub fn awaits(page: &Page, source: &Annotated) -> Html {
    let more = if source.chain_is_open { ", or more through recursion or calls that are not followed" } else { "" };
    html! {
        <>
            if !source.frame.awaits.is_empty() {
                <h3>{"Starts"}</h3>
                <ul class="starts" aria-label="Coroutines that it starts">
                    for call in &source.frame.awaits { {start(page, source, call)} }
                </ul>
            }
            if !source.tree.is_empty() {
                <h3>{"Awaits"}</h3>
                <p class="why">{format!("The heaviest chain, in bold, holds {}{more}.", counted(source.chain_bytes, "byte"))}</p>
                <ul class="await-tree" aria-label="Tree of awaits">
                    <li class="heaviest">{&source.frame.title}<span class="type">{counted(source.frame.size, "byte")}</span></li>
                    for line in &source.tree { {branch(page, line)} }
                </ul>
            }
        </>
    }
}

fn badge(allocation: Allocation) -> Html {
    match allocation {
        Allocation::Heap => html!(<span class="badge warning">{"heap"}</span>),
        Allocation::Elided => html!(<span class="badge applied">{"elided"}</span>),
        _ => html!(<span class="badge">{"unknown"}</span>),
    }
}

fn start(page: &Page, source: &Annotated, call: &Await) -> Html {
    let title =
        source.tree.iter().find(|line| Some(&line.symbol) == call.symbol.as_ref()).map(|line| line.title.clone());
    let title = title.unwrap_or_else(|| shortened(call.callee.as_deref().unwrap_or("a coroutine"), LONGEST_NAME));
    html! {
        <li>
            <p>
                {badge(call.allocation)}{" "}<strong>{title}</strong>{" "}
                if let Some(place) = &call.source {
                    <button class="link" onclick={page.reveal(Selection::SourceLine(place.line))}>
                        {format!("line {}", place.line)}
                    </button>
                }
            </p>
            <p class="why">{sentence(&call.why)}</p>
        </li>
    }
}

fn branch(page: &Page, line: &TreeLine) -> Html {
    let symbol = line.symbol.clone();
    let onclick = page.change(move |view, _| view.choose(Subject::Function(symbol)));
    html! {
        <li class={classes!(line.is_heaviest.then_some("heaviest"))}
            ~style={format!("--depth:{}", line.depth.min(DEEPEST_INDENT))}>
            <button class="link" {onclick}>{&line.title}</button>
            <span class="type">{counted(line.size, "byte")}</span>{" "}{line.allocation.map(badge)}
        </li>
    }
}
