//! The running code, as source or as IR, with its current line and its breakpoints.

use coroscope_engine::highlight::Syntax;
use coroscope_engine::run::{Breakpoint, CONTEXT_LINES, Moment};
use coroscope_engine::selection::Selection;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{RunProps, speaks_source};
use crate::components::code_view::coloured;
use crate::editors::Editors;
use crate::page::{Action, Page, Shared, use_page};

struct Row {
    text: String,
    /// The line of the input or of the source that it stands for.
    line: Option<Breakpoint>,
    is_current: bool,
}

fn ir_rows(moment: &Moment) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in &moment.code {
        rows.push(Row {
            text: line.text.clone(),
            line: line.origin.map(Breakpoint::Input),
            is_current: line.is_current,
        });
    }
    rows
}

fn source_rows(moment: &Moment, source: &str) -> Vec<Row> {
    let current = moment.source_line();
    let skipped = (current.unwrap_or(0) as usize).saturating_sub(CONTEXT_LINES);
    let mut rows = Vec::new();
    for (number, text) in (1..).zip(source.lines()).skip(skipped).take(2 * CONTEXT_LINES) {
        let line = Some(Breakpoint::Source(number));
        rows.push(Row { text: text.to_owned(), line, is_current: current == Some(number) });
    }
    rows
}

#[component]
pub fn Code(RunProps { view }: &RunProps) -> Html {
    let page = use_page();
    let editors: Shared<Editors> = use_context().expect("the app provides the editors");
    let prefers_ir = use_state(|| false);
    let scroller = use_node_ref();
    let current = use_node_ref();
    let position = view.moment.as_ref().ok().map(|moment| (moment.steps, page.run.setup.clone(), *prefers_ir));
    use_effect_with((position, scroller.clone(), current.clone()), |(_, scroller, current)| {
        if let Some((scroller, row)) = scroller.cast::<HtmlElement>().zip(current.cast::<HtmlElement>()) {
            let margin = 2 * row.offset_height();
            let highest = row.offset_top() - margin;
            let lowest = row.offset_top() + 2 * margin - scroller.client_height();
            scroller.set_scroll_top(scroller.scroll_top().clamp(lowest.min(highest), highest));
        }
    });
    let Ok(moment) = &view.moment else { return Html::default() };
    let source = if speaks_source(&page, moment) { page.source.as_ref() } else { None };
    let (rows, syntax) = match source {
        Some(source) if !*prefers_ir => (source_rows(moment, &String::from(editors.source.view.text())), source.syntax),
        _ => (ir_rows(moment), Syntax::default()),
    };
    let draw = |row: &Row| {
        let reference = if row.is_current { current.clone() } else { NodeRef::default() };
        html! {
            <div class={classes!("row", row.is_current.then_some("current"))} ref={reference}
                aria-current={row.is_current.then_some("step")}>
                {gutter(&page, row.line)}
                <span onclick={row.line.map(|line| page.reveal(line.into()))}>{coloured(syntax, &row.text, &[])}</span>
            </div>
        }
    };
    let is_pressed = prefers_ir.to_string();
    let switch = move |_| prefers_ir.set(!*prefers_ir);
    let chips = breakpoint_chips(&page, moment);
    html! {
        <div class="run-code">
            <div class="code" ref={scroller} role="group" aria-label="Running code" tabindex="0">
                <div class="rows">{for rows.iter().map(draw)}</div>
                if rows.is_empty() { <p class="run-hint">{"Nothing is running."}</p> }
            </div>
            if source.is_some() || !chips.is_empty() {
                <div class="run-code-bar">
                    <div class="chips" role="group" aria-label="Breakpoints">{for chips}</div>
                    if source.is_some() {
                        <button class="chip toggle" aria-pressed={is_pressed} onclick={switch}>{"Show IR"}</button>
                    }
                </div>
            }
        </div>
    }
}

fn toggle(page: &Page, breakpoint: Breakpoint) -> Callback<MouseEvent> {
    page.on(move || Action::ToggleBreakpoint(breakpoint))
}

pub fn name(page: &Page, breakpoint: Breakpoint) -> String {
    match breakpoint {
        Breakpoint::Input(line) if page.source.is_some() => format!("IR line {line}"),
        Breakpoint::Input(line) | Breakpoint::Source(line) => format!("line {line}"),
    }
}

/// One to remove each breakpoint, and one to set a breakpoint on the selected line.
fn breakpoint_chips(page: &Page, moment: &Moment) -> Vec<Html> {
    let mut chips = Vec::new();
    for &breakpoint in &page.run.breakpoints {
        let name = name(page, breakpoint);
        let is_idle = moment.idle_breakpoints.contains(&breakpoint);
        chips.push(html! {
            <button class={classes!("chip", "breakpoint", is_idle.then_some("idle"))} onclick={toggle(page, breakpoint)}
                aria-label={format!("Remove the breakpoint on {name}")}
                title={is_idle.then_some("No code of this line is in the stage that runs")}>
                {format!("{name} ×")}
            </button>
        });
    }
    let selected = match page.view.selection {
        Selection::SourceLine(line) => Some(Breakpoint::Source(line)),
        Selection::Line(line) => Some(Breakpoint::Input(line)),
        _ => None,
    };
    if let Some(line) = selected.filter(|line| !page.run.breakpoints.contains(line)) {
        let text = format!("Break on {}", name(page, line));
        chips.push(html!(<button class="chip toggle" onclick={toggle(page, line)}>{text}</button>));
    }
    chips
}

/// The keyboard sets a breakpoint by selecting a line, so these take no stops of the Tab key.
fn gutter(page: &Page, line: Option<Breakpoint>) -> Html {
    let Some(line) = line else { return html!(<span class="origin" />) };
    let (Breakpoint::Input(number) | Breakpoint::Source(number)) = line;
    html! {
        <span class={classes!("origin", "settable", page.run.breakpoints.contains(&line).then_some("set"))}
            title={format!("Breakpoint on {}", name(page, line))} onclick={toggle(page, line)}>{number}</span>
    }
}
