//! Errors, warnings and remarks, each of which jumps to its line.

use coroscope::report::{RemarkKind, Severity};
use coroscope_engine::protocol::{Problem, RemarkView};
use coroscope_engine::selection::Selection;
use yew::prelude::*;

use super::controls::{Export, counted, use_paging};
use super::pane::sentence;
use crate::page::{Page, use_page};

#[component]
pub fn Messages() -> Html {
    let page = use_page();
    let remarks = page.results.remarks.clone();
    let (shown, more) = use_paging(remarks.len());
    let (of_stage, others): (Vec<_>, Vec<_>) =
        remarks.iter().partition(|it| page.view.stage.as_ref() == Some(&it.pass));
    let listed: Html = of_stage.into_iter().chain(others).take(shown).map(|it| remark(&page, it)).collect();
    let in_source = page
        .source
        .iter()
        .flat_map(|source| source.problems.iter().map(|it| problem(&page, it, Selection::SourceLine)));
    // With the source waiting to be compiled there is no input yet, which is nobody's mistake.
    let awaits_clang = page.results.verdict.is_cpp || page.source.as_ref().is_some_and(|source| source.is_ahead);
    let in_input =
        page.results.verdict.problems.iter().filter(|_| !awaits_clang).map(|it| problem(&page, it, Selection::Line));
    let problems: Vec<Html> = in_source.chain(in_input).collect();
    html! {
        <>
            <div aria-live="polite" class="problems">
                if !problems.is_empty() { <ul class="messages" aria-label="Problems" tabindex="0">{for problems}</ul> }
            </div>
            if !remarks.is_empty() {
                <div class="remarks">
                    <details open={!page.is_narrow && remarks.iter().any(|remark| remark.kind == RemarkKind::Applied)}>
                        <summary>{counted(remarks.len() as u64, "remark")}</summary>
                        <ul class="messages" aria-label="Remarks" tabindex="0">
                            {listed}
                        </ul>
                        {more}
                    </details>
                    <div class="tools">
                        <Export what="the remarks" file="remarks.txt"
                            text={move |()| remarks.iter().map(remark_text).collect::<String>()} />
                    </div>
                </div>
            }
        </>
    }
}

fn jump(page: &Page, line: Option<u32>, select: fn(u32) -> Selection) -> Option<Html> {
    line.map(|line| html!(<button class="link" onclick={page.reveal(select(line))}>{format!("line {line}")}</button>))
}

fn problem(page: &Page, problem: &Problem, select: fn(u32) -> Selection) -> Html {
    let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
    let related = problem
        .related
        .iter()
        .map(|(line, text)| html!(<p class="aside">{jump(page, Some(*line), select)}{" "}{text}</p>));
    html! {
        <li>
            <span class={classes!("badge", severity)}>{severity}</span>
            <div>
                <p>{sentence(&problem.message)}{" "}{jump(page, problem.line(), select)}</p>
                {for related}
                if let Some(help) = &problem.help { <p class="aside">{sentence(help)}</p> }
            </div>
        </li>
    }
}

fn kind_word(kind: RemarkKind) -> &'static str {
    match kind {
        RemarkKind::Applied => "applied",
        RemarkKind::Missed => "missed",
        _ => "note",
    }
}

fn remark(page: &Page, remark: &RemarkView) -> Html {
    html! {
        <li class={page.lit.covers(remark.lines).then_some("lit")} title={remark.pass.clone()}>
            <span class={classes!("badge", kind_word(remark.kind))}>{kind_word(remark.kind)}</span>
            <p>{sentence(&remark.message)}{" "}{jump(page, remark.lines.first_line(), Selection::Line)}</p>
        </li>
    }
}

fn remark_text(remark: &RemarkView) -> String {
    format!("line {}: {} [{}]: {}\n", remark.lines.first, kind_word(remark.kind), remark.pass, remark.message)
}
