//! The source's lifetime bugs, each with its steps and a cure.

use coroscope_engine::findings::{Finding, Step};
use yew::prelude::*;

use super::controls::Export;
use super::messages::source_link;
use super::pane::sentence;
use crate::page::{Action, Page, SourcePane};

pub fn findings(page: &Page) -> Html {
    if !page.has_cpp() {
        return Html::default();
    }
    let Some(source) = page.source.as_ref() else { return Html::default() };
    let findings = source.findings.clone();
    let is_empty = findings.found.is_empty() && findings.gaps.is_empty();
    html! {
        <div class="findings" role="group" aria-label="Lifetime bugs" aria-busy={(!source.is_checked).to_string()}>
            if !is_empty {
                <ul class="messages" tabindex="0" aria-label="Findings">
                    for (index, it) in findings.found.iter().enumerate() { {finding(page, source, index, it)} }
                    for gap in &findings.gaps {
                        <li><span class="badge warning">{"warning"}</span><p>{sentence(gap)}</p></li>
                    }
                </ul>
                <div class="tools">
                    <Export what="the findings" file="findings.json" text={move |()| findings.to_json()} />
                </div>
            }
        </div>
    }
}

fn finding(page: &Page, source: &SourcePane, index: usize, finding: &Finding) -> Html {
    let has_main = page.results.contents.as_ref().is_some_and(|contents| contents.lists("main"));
    html! {
        <li>
            <span class="badge warning">{if source.is_checked { "bug" } else { "stale" }}</span>
            <div>
                <p><strong title={finding.kind.clone()}>{sentence(&finding.message)}</strong></p>
                if source.is_checked {
                    <p class="actions">
                        <button class="link" onclick={page.on(move || Action::ShowFinding(index))}>
                            {"Show the steps"}
                        </button>
                        if has_main && finding.can_be_run {
                            <button class="link" onclick={page.on(|| Action::RunToFault)}>{"Run to the fault"}</button>
                        }
                    </p>
                }
                <ol>{for finding.steps.iter().map(|it| step(page, it))}</ol>
                <p class="aside">{sentence(&finding.help)}</p>
            </div>
        </li>
    }
}

fn step(page: &Page, step: &Step) -> Html {
    html! { <li>{sentence(&step.label)}{" "}{step.line().map(|line| source_link(page, line))}</li> }
}
