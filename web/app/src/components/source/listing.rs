//! A coroutine's lines, with a bar for each field that is kept across them and a mark for each suspend.

use coroscope::frame::Frame;
use coroscope::report::{Need, SuspendKind};
use coroscope_engine::annotated::{Life, Mark};
use coroscope_engine::highlight::Syntax;
use coroscope_engine::selection::Selection;
use yew::prelude::*;

use super::Subject;
use crate::components::code_view::coloured;
use crate::components::controls::{counted, step_among, tab_index, use_lit_row};
use crate::components::frame::kind_class;
use crate::editors::Editors;
use crate::page::{Action, Page, Shared, use_page};

const MOST_LINES: usize = 2000;

#[component]
pub(super) fn Listing(subject: &Subject) -> Html {
    let page = use_page();
    let editors: Shared<Editors> = use_context().expect("the app provides the editors");
    // The marks belong to the text that was compiled, so typing changes nothing here until the next result.
    let lines = use_memo(subject.source.clone(), |source| {
        let text = String::from(editors.source.view.text());
        let count = (source.last_line - source.first_line) as usize + 1;
        text.lines()
            .skip(source.first_line as usize - 1)
            .take(count.min(MOST_LINES))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    });
    let (scroller, current_row) = use_lit_row(0);
    let steps = selected_steps(&page, subject);
    let current = steps.first().map(|step| step.line);

    let mut rows = Vec::new();
    for (line, text) in (subject.source.first_line..).zip(lines.iter()) {
        let words: Vec<&str> = steps.iter().filter(|step| step.line == line).map(|step| step.word).collect();
        let is_lit = !words.is_empty();
        let role = words.join(", ");
        rows.push(html! {
            <div role="row" class={classes!("source-row", is_lit.then_some("lit"))} aria-selected={is_lit.to_string()}
                ref={if current == Some(line) { current_row.clone() } else { NodeRef::default() }}
                tabindex={tab_index(line == current.unwrap_or(subject.source.first_line))}
                onclick={page.reveal(Selection::SourceLine(line))}>
                <span role="gridcell" class="line-number">{line}</span>
                <span role="gridcell" class="lanes">
                    for lives in &subject.source.lanes { {lane(&page, subject, lives, line)} }
                </span>
                <code role="gridcell">{coloured(Syntax::Cpp, text, &[])}</code>
                <span role="gridcell" class="marks">
                    if !role.is_empty() { <span class="step-word">{role}</span> }
                    for mark in subject.source.marks.iter().filter(|mark| mark.line == line) {
                        {suspend_mark(&page, subject, mark)}
                    }
                </span>
            </div>
        });
    }
    html! {
        <div class="source-listing" ref={scroller}>
            <div role="grid" aria-label="Lines" onkeydown={on_rows_only(step_among(".source-row"))}>{for rows}</div>
            <p class="source-key">
                {"Each bar is a field, kept across those lines; where it is hollow, the field is only in scope. \
                  Each suspend shows the bytes that are live there."}
            </p>
        </div>
    }
}

/// Enter on a suspend's button presses that button, and not its row.
fn on_rows_only(handler: Callback<KeyboardEvent>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.target_unchecked_into::<web_sys::Element>().tag_name() != "BUTTON" {
            handler.emit(event);
        }
    })
}

/// A line that the selection lights, with its part in it.
struct Step {
    line: u32,
    word: &'static str,
}

fn selected_steps(page: &Page, subject: &Subject) -> Vec<Step> {
    match (&page.view.selection, page.lit.fields.first()) {
        (Selection::SourceLine(line), _) => vec![Step { line: *line, word: "" }],
        (Selection::Field(_), Some(&field)) => steps_of(&subject.source.frame, &subject.source.marks, field),
        (Selection::Line(line), _) => {
            Vec::from_iter(page.results.source_map.source_line(*line).map(|line| Step { line, word: "" }))
        }
        _ => Vec::new(),
    }
}

fn steps_of(frame: &Frame, marks: &[Mark], field: usize) -> Vec<Step> {
    let field = &frame.fields[field];
    let mut steps = Vec::from_iter(field.source.as_ref().map(|place| Step { line: place.line, word: "defined" }));
    let Some(reason) = field.explanation.as_ref().map(|known| &known.reason) else { return steps };
    steps.extend(reason.crosses.map(|suspend| Step { line: marks[suspend as usize].line, word: "crosses" }));
    let word = match reason.need {
        Need::UsedLater => "needed",
        Need::AddressEscapes => "escapes",
        Need::Destructor => "destroyed",
        _ => "used",
    };
    steps.extend(reason.used_at.as_ref().map(|place| Step { line: place.line, word }));
    steps
}

/// The table beside the listing is the way to a field by keyboard.
fn lane(page: &Page, subject: &Subject, lives: &[Life], line: u32) -> Html {
    let Some(life) = lives.iter().find(|life| (life.first..=life.last).contains(&line)) else {
        return html!(<span class="lane" />);
    };
    let field = &subject.source.frame.fields[life.field];
    let class = classes!(
        "lane",
        "alive",
        kind_class(subject.ir.frame.fields[life.field].kind),
        (line == life.first).then_some("first"),
        (line == life.last).then_some("last"),
        (line > life.last_needed).then_some("idle"),
        page.lit.fields.contains(&life.field).then_some("lit"),
    );
    let title = format!("{}: {}", field.label, counted(field.size, "byte"));
    html!(<span {class} {title} onclick={reveal_alone(page, subject.selection_of(life.field))} />)
}

fn suspend_mark(page: &Page, subject: &Subject, mark: &Mark) -> Html {
    let suspend = &subject.source.frame.suspends[mark.suspend];
    let is_cpp = subject.source.frame.abi == coroscope::report::Abi::Switch;
    let name = match suspend.kind {
        SuspendKind::Initial => "initial suspend",
        SuspendKind::Final => "final suspend",
        SuspendKind::Yield if is_cpp => "co_yield",
        SuspendKind::Await if is_cpp => "co_await",
        SuspendKind::Yield => "yield",
        SuspendKind::Await => "await",
        SuspendKind::Hop => "executor hop",
        _ => "suspend",
    };
    let selection = suspend.place.map(|place| Selection::Line(place.line)).unwrap_or_default();
    let is_lit = suspend.place.is_some() && page.view.selection == selection;
    let label = format!("{name} on line {}: {} live", mark.line, counted(mark.live_bytes, "byte"));
    html! {
        <button class={classes!("suspend-mark", is_lit.then_some("lit"))} aria-label={label.clone()} title={label}
            onclick={reveal_alone(page, selection)}>{format!("{} B", mark.live_bytes)}</button>
    }
}

/// The click must not go on to select the row.
fn reveal_alone(page: &Page, selection: Selection) -> Callback<MouseEvent> {
    page.send.reform(move |event: MouseEvent| {
        event.stop_propagation();
        Action::Reveal(selection.clone())
    })
}
