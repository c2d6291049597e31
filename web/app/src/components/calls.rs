//! The Calls tab: the register or stack slot of every parameter, argument and result, and what put it there.

use std::rc::Rc;

use coroscope::report::{Flag, FlagOrigin, Passed, Signature};
use coroscope_engine::protocol::{Boundary, CallsView};
use coroscope_engine::selection::Selection;
use yew::prelude::*;

use super::controls::{Export, counted, step_among, tab_index, use_lit_row, use_paging};
use super::pane::sentence;
use crate::page::{Shared, use_page};

#[derive(Properties, PartialEq)]
pub struct CallsProps {
    pub view: Shared<CallsView>,
}

#[component]
pub fn Calls(CallsProps { view }: &CallsProps) -> Html {
    let page = use_page();
    let (shown, more) = use_paging(view.boundaries.len());
    let (scroller, lit_row) = use_lit_row(0);
    let current = view.boundaries[..shown].iter().position(|boundary| page.lit.covers(boundary.lines));
    let boundaries = view.boundaries[..shown].iter().enumerate().map(|(index, boundary)| {
        let is_lit = page.lit.covers(boundary.lines);
        html! {
            <div class={classes!("boundary", boundary.is_definition.then_some("definition"), is_lit.then_some("lit"))}
                role="option" aria-selected={is_lit.to_string()} tabindex={tab_index(index == current.unwrap_or(0))}
                ref={if current == Some(index) { lit_row.clone() } else { NodeRef::default() }}
                onclick={page.reveal(boundary.lines.first_line().map(Selection::Line).unwrap_or_default())}>
                {content(boundary)}
            </div>
        }
    });
    html! {
        <>
            <div class="sub-bar"><p>{format!("Registers and stack slots, by the rules of {}.", view.standard)}</p></div>
            <div class="table-scroller" ref={scroller}>
                <div role="listbox" aria-label="Functions and calls" aria-multiselectable="true"
                    onkeydown={step_among(".boundary")}>
                    {for boundaries}
                </div>
                {more}
                if view.omitted > 0 {
                    <p class="more aside">{format!("{} more are left out: choose one function.", view.omitted)}</p>
                }
            </div>
        </>
    }
}

fn content(Boundary { title, signature, .. }: &Boundary) -> Html {
    html! {
        <>
            <p class="boundary-title">
                <code title={title.clone()}>{title}</code><span class="type">{convention(signature)}</span>
            </p>
            {for values(signature).map(|(name, passed)| value(name, passed))}
            {for signature.remarks.iter().map(|remark| html!(<p class="call-remark">{sentence(&remark.message)}</p>))}
        </>
    }
}

fn convention(signature: &Signature) -> String {
    let popped = if signature.callee_pops { ", popped by the callee" } else { "" };
    match signature.stack_bytes {
        0 => signature.convention.clone(),
        bytes => format!("{} · {} of stack{popped}", signature.convention, counted(bytes, "byte")),
    }
}

fn values(signature: &Signature) -> impl Iterator<Item = (&str, &Passed)> {
    let arguments = signature.arguments.iter().map(|passed| (passed.value.as_deref().unwrap_or(""), passed));
    arguments.chain(signature.result.iter().map(|passed| ("result", passed)))
}

fn locations(passed: &Passed) -> String {
    let names: Vec<String> = passed.locations.iter().map(ToString::to_string).collect();
    if names.is_empty() { "nowhere".to_owned() } else { names.join(", ") }
}

fn flag_text(flag: &Flag) -> String {
    let origin = match flag.origin {
        FlagOrigin::CallSite => "the call",
        FlagOrigin::Declaration => "the declaration",
        _ => "call and declaration",
    };
    format!("{}, from {origin}: {}", flag.name, flag.effect.as_deref().unwrap_or("no meaning on AArch64"))
}

fn notes(passed: &Passed) -> impl Iterator<Item = String> {
    passed.flags.iter().map(flag_text).chain(passed.reason.clone())
}

fn value(name: &str, passed: &Passed) -> Html {
    html! {
        <div class="passed">
            <code class="location">{locations(passed)}</code>
            <div>
                <code><span class="t-type">{&passed.ty}</span>{" "}{name}</code>
                {for notes(passed).map(|note| html!(<p class="aside">{note}</p>))}
            </div>
        </div>
    }
}

pub fn export(view: &Rc<CallsView>) -> Html {
    let view = view.clone();
    let text = move |()| {
        let mut text = String::new();
        for Boundary { title, signature, .. } in &view.boundaries {
            text += &format!("{title} [{}]\n", convention(signature));
            for (name, passed) in values(signature) {
                let notes: String = notes(passed).map(|note| format!("; {note}")).collect();
                text += &format!("  {:<10} {} {name}{notes}\n", locations(passed), passed.ty);
            }
        }
        text
    };
    html!(<Export what="the calls" file="calls.txt" {text} />)
}
