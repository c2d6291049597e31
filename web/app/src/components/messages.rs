//! Errors, warnings and remarks, each of which jumps to its line.

use coroscope::report::{RemarkKind, Severity};
use coroscope_engine::protocol::{Problem, RemarkView};
use coroscope_engine::selection::Selection;
use yew::prelude::*;

use super::controls::{Export, counted, jump, line_link, use_paging};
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
    let in_source =
        page.source.iter().flat_map(|source| source.problems.iter().map(|it| problem(&page, it, source_link)));
    // With the source waiting to be compiled there is no input yet, which is nobody's mistake.
    let awaits_clang = page.results.verdict.is_cpp || page.source.as_ref().is_some_and(|source| source.awaits_clang());
    let problems = if awaits_clang { &[] } else { &page.results.verdict.problems[..] };
    let in_input = problems.iter().map(|it| problem(&page, it, line_link));
    let problems: Vec<Html> = in_source.chain(in_input).collect();
    html! {
        <>
            <div aria-live="polite" class="problems">
                if !problems.is_empty() { <ul class="messages" aria-label="Problems" tabindex="0">{for problems}</ul> }
            </div>
            if !remarks.is_empty() {
                <div class="remarks">
                    <details open={!page.is_compact && remarks.iter().any(|remark| remark.kind == RemarkKind::Applied)}>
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

pub fn source_link(page: &Page, line: u32) -> Html {
    jump(page, Selection::SourceLine(line), format!("line {line}"))
}

fn problem(page: &Page, problem: &Problem, link: fn(&Page, u32) -> Html) -> Html {
    let severity = if problem.severity == Severity::Error { "error" } else { "warning" };
    let related = problem.related.iter().map(|(line, text)| html!(<p class="aside">{link(page, *line)}{" "}{text}</p>));
    html! {
        <li>
            <span class={classes!("badge", severity)}>{severity}</span>
            <div>
                <p>{sentence(&problem.message)}{" "}{problem.line().map(|line| link(page, line))}</p>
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
            <p>{sentence(&remark.message)}{" "}{remark.lines.first_line().map(|line| line_link(page, line))}</p>
        </li>
    }
}

fn remark_text(remark: &RemarkView) -> String {
    format!("line {}: {} [{}]: {}\n", remark.lines.first, kind_word(remark.kind), remark.pass, remark.message)
}
