//! Faults, leaks and the call stack. Whoever gave the page source reads source lines, and whoever gave it IR reads IR.

use coroscope::report::SourcePlace;
use coroscope_engine::run::{Call, Fault, Moment};
use coroscope_engine::selection::Selection;
use yew::prelude::*;

use super::{setup, speaks_source};
use crate::components::controls::{jump, line_link};
use crate::components::pane::{prose, sentence};
use crate::page::Page;

fn source_link(page: &Page, place: &SourcePlace) -> Html {
    jump(page, Selection::SourceLine(place.line), format!("line {}", place.line))
}

pub fn faults(page: &Page, moment: &Moment) -> Html {
    html! {
        if !moment.faults.is_empty() {
            <div class="run-problems" role="alert" tabindex="0">
                for it in &moment.faults { {fault(page, moment, it)} }
            </div>
        }
    }
}

fn fault(page: &Page, moment: &Moment, Fault { in_input, in_source }: &Fault) -> Html {
    let mut places = Vec::new();
    let (message, help) = match &in_source.source {
        Some(place) if speaks_source(page, moment) => {
            places.push(html!(<>{" "}{source_link(page, place)}</>));
            for related in &in_source.related {
                places.push(html!(<>{" · "}{prose(&related.label)}{": "}{source_link(page, &related.source)}</>));
            }
            (&in_source.message, &in_source.help)
        }
        _ => {
            places.extend(in_input.line().map(|line| html!(<>{" "}{line_link(page, line)}</>)));
            for (line, label) in &in_input.related {
                places.push(html!(<>{" · "}{prose(label)}{": "}{line_link(page, *line)}</>));
            }
            (&in_input.message, &in_input.help)
        }
    };
    let is_unknown_call = in_input.message.starts_with("unknown external");
    html! {
        <p class="run-problem">
            {sentence(message)}{for places}
            if is_unknown_call && !page.run.setup.logs_unknown {
                {" · "}
                <button class="link" onclick={setup::change(page, |setup, _| setup.logs_unknown = true)}>
                    {"log such calls and carry on"}
                </button>
            } else if let Some(help) = help {
                {" "}<span class="aside">{sentence(help)}</span>
            }
        </p>
    }
}

fn place(page: &Page, moment: &Moment, call: &Call) -> Option<Html> {
    if !speaks_source(page, moment) {
        return call.input_line.map(|line| line_link(page, line));
    }
    let place = call.source.as_ref()?;
    if call.is_in_main_file {
        return Some(source_link(page, place));
    }
    let header = place.file.rsplit('/').next().unwrap_or_default();
    Some(html!(<span class="aside" title={place.to_string()}>{format!("{header}:{}", place.line)}</span>))
}

/// Where the run is, as the end of a sentence.
pub fn position(page: &Page, moment: &Moment) -> Html {
    if speaks_source(page, moment) {
        let Some(call) = moment.calls.iter().find(|call| call.is_in_main_file) else { return Html::default() };
        return html!(<>{", "}{place(page, moment, call)}{" in "}<code>{&call.function}</code></>);
    }
    let Some(function) = &moment.function else { return Html::default() };
    let line = moment.calls.first().and_then(|call| call.input_line);
    html!(<>{", "}{line.map(|line| line_link(page, line))}{" in "}<code>{function}</code></>)
}

pub fn call_stack(page: &Page, moment: &Moment) -> Html {
    html! {
        if moment.calls.len() > 1 {
            <ol class="run-stack" aria-label="Call stack" tabindex="0">
                for call in &moment.calls {
                    <li><code title={call.function.clone()}>{&call.function}</code>{place(page, moment, call)}</li>
                }
                if moment.omitted_calls > 0 { <li class="aside">{format!("and {} more", moment.omitted_calls)}</li> }
            </ol>
        }
    }
}
