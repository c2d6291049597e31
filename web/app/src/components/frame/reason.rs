//! Answers "why is this in my frame?" for the selected field.

use coroscope::report::{Field, Place, ReasonKind};
use coroscope_engine::byte_map::sharers;
use coroscope_engine::protocol::FrameView;
use coroscope_engine::selection::{Selection, field_key};
use coroscope_engine::view::FrameTab;
use yew::prelude::*;

use super::byte_map::kind_class;
use crate::components::code_view::coloured;
use crate::components::controls::counted;
use crate::components::pane::sentence;
use crate::page::{Action, Page};

const MOST_SHARERS_NAMED: usize = 6;

pub fn reason(page: &Page, view: &FrameView) -> Html {
    let Some((index, field)) = page.lit.fields.first().and_then(|&index| Some((index, view.frame.fields.get(index)?)))
    else {
        return hint(page, view);
    };
    let reason = &field.reason;
    let needed = if reason.kind == ReasonKind::Escapes { "Escapes" } else { "Needed" };
    let steps = [
        ("Defined".to_owned(), reason.definition),
        (format!("Crosses suspend {}", reason.suspend.unwrap_or(0)), view.suspend_place(reason.suspend)),
        (needed.to_owned(), reason.needed_by),
    ];
    let shared: Vec<Html> = sharers(&view.frame, index)
        .take(MOST_SHARERS_NAMED)
        .enumerate()
        .map(|(position, other)| {
            let other = &view.frame.fields[other];
            html! {
                <>
                    {if position == 0 { " " } else { ", " }}
                    <button class="link" onclick={page.reveal(Selection::Field(field_key(other).to_owned()))}>
                        {&other.name}
                    </button>
                </>
            }
        })
        .collect();
    html! {
        <>
            <p class={classes!("reason-title", kind_class(field.kind))}>
                <span class="swatch" /><code>{&field.name}</code><span class="type">{identity(field)}</span>
            </p>
            <p>{sentence(&reason.summary)}if !shared.is_empty() { {" It shares its bytes with"}{for shared}{"."} }</p>
            <div class="steps">
                {for steps.into_iter().filter_map(|(label, place)| Some(step(page, view, label, place?)))}
            </div>
        </>
    }
}

fn hint(page: &Page, FrameView { frame, tight_size, .. }: &FrameView) -> Html {
    let saved: u64 = frame.advice.iter().map(|advice| advice.saves).max().unwrap_or(0);
    let offer = match (saved, frame.size.saturating_sub(*tight_size)) {
        (0, 0) => None,
        (0, bytes) => Some(format!("A tighter layout would save {}", counted(bytes, "byte"))),
        (bytes, _) => Some(format!("A change to the source would save {}", counted(bytes, "byte"))),
    };
    let onclick = page.change(|view, _| view.frame_tab = FrameTab::Shrink);
    html! {
        <div class="hint">
            <p>{"Select a field to see why it is in the frame, or a suspend to see what is live there."}</p>
            if let Some(offer) = offer { <p><button class="link" {onclick}>{offer}</button></p> }
        </div>
    }
}

fn identity(field: &Field) -> String {
    let variable = field.variable.as_ref();
    let declared = variable.and_then(|it| {
        let file = it.file.as_deref().and_then(|path| path.rsplit('/').next());
        Some(format!("{}:{}", file.unwrap_or("source"), it.line?))
    });
    let ir = format!("{} {}", field.ty, field.value.as_deref().unwrap_or(""));
    let parts = [variable.and_then(|it| it.ty.clone()), declared, Some(ir), Some(format!("align {}", field.align))];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn step(page: &Page, view: &FrameView, label: String, Place { line, .. }: Place) -> Html {
    let syntax = page.results.contents.as_ref().map(|contents| contents.syntax).unwrap_or_default();
    html! {
        <button class="reason-step" onclick={page.on(move || Action::Visit(line))}>
            <span class="step-label">{label}</span>
            <span class="link">{format!("line {line}")}</span>
            <code>{view.excerpts.get(&line).map(|excerpt| coloured(syntax, excerpt, &[]))}</code>
        </button>
    }
}
