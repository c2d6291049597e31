//! In the Shrink tab: the edits to the source that clang has measured, each as a diff that can be applied.

use coroscope_engine::edits::{Edits, Proposal};
use yew::prelude::*;

use crate::components::pane::prose;
use crate::page::{Action, ClangStatus, Page, Search};

pub fn edits(page: &Page) -> Html {
    if !page.has_cpp() {
        return Html::default();
    }
    let Some(source) = page.source.as_ref() else { return Html::default() };
    match &source.search {
        Search::NotAsked => {
            let cost = if page.clang == ClangStatus::Ready { "" } else { " It is loaded from this site: 27 MB, once." };
            offer(page, format!("clang tries each edit, and only those that save are shown.{cost}"))
        }
        Search::Asked => html!(<p role="status"><progress aria-label="Finding edits" />{" clang is trying edits…"}</p>),
        Search::Failed(messages) => {
            let error = messages.lines().find(|line| line.contains("error")).unwrap_or(messages);
            offer(page, format!("The search failed: {error}"))
        }
        Search::Done(edits) => found(page, edits),
    }
}

fn offer(page: &Page, remark: String) -> Html {
    html! {
        <p>
            <button class="button" onclick={page.on(|| Action::FindEdits)}>{"Find edits"}</button>
            {" "}<span class="aside">{remark}</span>
        </p>
    }
}

fn found(page: &Page, edits: &Edits) -> Html {
    let proposals = &edits.proposals;
    html! {
        <>
            for (index, it) in proposals.edits.iter().enumerate() { {edit(page, index, it, edits.is_applied(index))} }
            if proposals.edits.is_empty() { <p>{"No edit was found that is safe and makes a frame smaller."}</p> }
            for note in &proposals.notes { <p class="aside">{prose(note)}</p> }
        </>
    }
}

fn edit(page: &Page, index: usize, edit: &Proposal, is_applied: bool) -> Html {
    let action = match (is_applied, edit.assumptions.is_empty()) {
        (true, _) => "Undo",
        (false, true) => "Apply",
        (false, false) => "Apply unproven",
    };
    html! {
        <div class="edit" role="group" aria-label={format!("Edit of {}", edit.function)}>
            <div class="edit-heading">
                <p>
                    <strong>{&edit.function}</strong>{format!(" {} → {} bytes ", edit.before, edit.after)}
                    if is_applied { <span class="badge applied">{"applied"}</span> }
                </p>
                <button class={classes!("button", (action == "Apply").then_some("primary"))}
                    onclick={page.on(move || Action::ToggleEdit(index))}>{action}</button>
            </div>
            for text in &edit.sentences { <p class="aside">{prose(text)}</p> }
            for text in &edit.assumptions { <p><span class="badge warning">{"assumes"}</span>{" "}{prose(text)}</p> }
            <pre>{for edit.diff.lines().skip(1).map(diff_line)}</pre>
        </div>
    }
}

fn diff_line(line: &str) -> Html {
    match line.as_bytes().first() {
        Some(b'+') => html!(<ins>{line}</ins>),
        Some(b'-') => html!(<del>{line}</del>),
        Some(b'@') => html!(<span>{"⋯"}</span>),
        _ => html!(<span>{line}</span>),
    }
}
