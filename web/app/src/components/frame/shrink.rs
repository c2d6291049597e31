//! The Shrink tab: LLVM's frame, the tight one and the floor at one scale, and what to change in the source.

use std::rc::Rc;

use coroscope::report::{Advice, Frame};
use coroscope_engine::byte_map::row_width;
use coroscope_engine::protocol::ShrinkView;
use coroscope_engine::selection::{Selection, field_key};
use yew::prelude::*;

use super::byte_map::{byte_map, plain_map};
use super::edits::edits;
use super::estimate;
use crate::components::controls::{Export, counted, jump};
use crate::components::pane::sentence;
use crate::page::{Page, Search};

pub fn shrink(page: &Page, ShrinkView { llvm, tight }: &ShrinkView) -> Html {
    let width = row_width(llvm.size);
    // What clang has measured takes the place of what was only computed.
    let is_measured = page.source.as_ref().is_some_and(|source| matches!(source.search, Search::Done(_)));
    let column = |title: &'static str, size: u64, note: &'static str, map: Html| {
        let saved = 100.0 * llvm.size.saturating_sub(size) as f64 / llvm.size.max(1) as f64;
        html! {
            <div class="layout-column" role="group" aria-label={title}>
                <p title={note}>
                    {title}{" "}<strong>{counted(size, "byte")}</strong>
                    if size < llvm.size { <span class="plus">{format!(" −{saved:.0}%")}</span> }
                </p>
                {map}
            </div>
        }
    };
    html! {
        <>
            {estimate::caveats(llvm)}
            <div class="layouts" tabindex="0" role="group" aria-label="Layouts" ~style={format!("--most-rows:{}", llvm.size.div_ceil(width).max(1))}>
                {column("LLVM", llvm.size, "What your compiler builds", byte_map(page, llvm, width))}
                {column("Tight", tight.size, "What is never live together shares bytes", byte_map(page, tight, width))}
                {column("Floor", llvm.floor, "No layout can be smaller", plain_map(llvm.floor, width, "live at once"))}
            </div>
            <div class="advice" tabindex="0" role="group" aria-label="What to change">
                if !llvm.advice.is_empty() {
                    <ul class="messages" aria-label="Advice">
                        {for llvm.advice.iter().filter(|it| !is_measured || it.saves == 0).map(|it| advice(page, llvm, it))}
                    </ul>
                } else if !page.has_cpp() {
                    <p class="aside">{"No change to the source was found that would shrink LLVM’s frame."}</p>
                }
                {edits(page)}
            </div>
        </>
    }
}

fn place(advice: &Advice) -> Option<String> {
    let in_source = advice.source_line.map(|line| format!("source line {line}"));
    in_source.or_else(|| advice.place.map(|place| format!("line {}", place.line)))
}

fn advice(page: &Page, frame: &Frame, advice: &Advice) -> Html {
    let field = frame.fields.iter().find(|field| field.name == advice.field);
    let selection = match (advice.place, field) {
        (Some(place), _) => Selection::Line(place.line),
        (None, field) => field.map(|field| Selection::Field(field_key(field).to_owned())).unwrap_or_default(),
    };
    let (class, badge) =
        if advice.saves > 0 { ("applied", format!("−{} B", advice.saves)) } else { ("warning", "fault".to_owned()) };
    html! {
        <li>
            <span class={classes!("badge", class)}>{badge}</span>
            <p>
                {sentence(&advice.message)}{" "}
                {place(advice).map(|place| jump(page, selection, place))}
            </p>
        </li>
    }
}

pub fn export(view: &Rc<ShrinkView>) -> Html {
    let view = view.clone();
    let text = move |()| {
        let ShrinkView { llvm, tight } = &*view;
        let line = |it: &Advice| format!("saves {}: {} ({})\n", it.saves, it.message, place(it).unwrap_or_default());
        let advice: String = llvm.advice.iter().map(line).collect();
        let caveat = estimate::as_text(llvm);
        format!(
            "{}: LLVM {}, tight {}, floor {}\n{caveat}{advice}",
            llvm.display_name, llvm.size, tight.size, llvm.floor
        )
    };
    html!(<Export what="the advice" file="advice.txt" {text} />)
}
