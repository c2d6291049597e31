//! The stages from input to assembly, with how much each one changed.

use coroscope_engine::protocol::Step;
use yew::prelude::*;

use super::controls::{step_among, tab_index};
use crate::page::use_page;

#[component]
pub fn Timeline() -> Html {
    let page = use_page();
    let timeline = &page.results.timeline;
    let current = timeline.index_of(page.view.stage.as_deref());
    let steps = timeline.steps.iter().enumerate().map(|(index, step)| {
        let id = step.id.clone();
        html! {
            <button role="tab" class={classes!("step", (step.change == Some((0, 0))).then_some("idle"))}
                aria-selected={(index == current).to_string()} tabindex={tab_index(index == current)}
                aria-label={format!("{}: {}", step.id, change_in_words(step))}
                title={format!("{}: {}", step.id, step.description)}
                onclick={page.change(move |view, _| view.stage = Some(id))}>
                <span class="step-name">{name(&step.id)}</span>
                <span class="step-change">{change(step, index)}</span>
            </button>
        }
    });
    let role = (!timeline.steps.is_empty()).then_some("tablist");
    html! {
        <div class="timeline" {role} aria-label={role.map(|_| "Stages")} onkeydown={step_among(".step")}>
            {for steps}
        </div>
    }
}

/// The styles hide the common prefix on steps that did nothing, to make room.
fn name(id: &str) -> Html {
    id.strip_prefix("coro-")
        .map_or_else(|| html!({ id }), |rest| html!(<><span class="prefix">{"coro-"}</span>{rest}</>))
}

fn change(step: &Step, index: usize) -> Html {
    match step.change {
        None if index == 0 => html!("as read"),
        None => html!("AArch64"),
        Some((0, 0)) => html!("no change"),
        Some((added, removed)) => {
            html! {
                <>
                    <span class="plus">
                        {format!("+{added}")}</span>{" "}<span class="minus">{format!("−{removed}")}
                    </span>
                </>
            }
        }
    }
}

fn change_in_words(step: &Step) -> String {
    step.change
        .map_or_else(|| step.description.clone(), |(added, removed)| format!("{added} lines added, {removed} removed"))
}
