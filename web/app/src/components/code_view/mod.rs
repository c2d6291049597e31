//! A listing that draws only the rows in sight, so that its length costs nothing.

mod line;
mod viewport;

use coroscope_engine::highlight::Syntax;
use coroscope_engine::selection::{Lit, Selection};
use coroscope_engine::sheet::{RowKind, Sheet, Shown, Side};
use coroscope_engine::view::Subject;
use gloo_utils::window;
use line::Line;
pub use line::coloured;
use viewport::ROW_HEIGHT;
pub use viewport::{Viewport, use_viewport};
use web_sys::Element;
use yew::prelude::*;

use super::controls::{Export, Icon, counted, use_size};
use crate::page::{Action, Page, Shared};

/// Rows are drawn in steps of this many, with one step to spare on each side.
const STEP: usize = 6;
const USUAL_HEIGHT: i32 = 400;

#[derive(Properties, PartialEq)]
pub struct CodeViewProps {
    pub viewport: Viewport,
    pub side: Side,
    pub label: AttrValue,
}

#[component]
pub fn CodeView(&CodeViewProps { ref viewport, side, ref label }: &CodeViewProps) -> Html {
    let first_step = use_state_eq(|| 0);
    let cursor = use_state_eq(|| None::<usize>);
    let (_, height) = use_size(viewport.scroller(side).clone(), (0, USUAL_HEIGHT));
    let rows_in_sight = (height / ROW_HEIGHT) as usize;
    let count = viewport.shown.len();
    let first = (*first_step * STEP).min(count.saturating_sub(rows_in_sight)).saturating_sub(STEP);
    let drawn = first..count.min(first + rows_in_sight + 3 * STEP);

    let onscroll = {
        let viewport = viewport.clone();
        move |event: Event| {
            let top = event.target_unchecked_into::<Element>().scroll_top();
            first_step.set((top / ROW_HEIGHT) as usize / STEP);
            viewport.scrolled(side, top);
        }
    };
    let choose = {
        let (viewport, cursor, send) = (viewport.clone(), cursor.setter(), viewport.send.clone());
        Callback::from(move |(index, opens): (usize, bool)| {
            cursor.set(Some(index));
            match viewport.shown.get(index) {
                Some(&Shown::Fold(fold)) if opens => viewport.open_fold.emit(fold),
                Some(&Shown::Row(row)) => {
                    let line = viewport.sheet.origin(row, side).first_line();
                    viewport.stay_for_next_selection();
                    send.emit(Action::Reveal(line.map(Selection::Line).unwrap_or_default()));
                }
                _ => {}
            }
        })
    };
    let onkeydown = {
        let viewport = viewport.clone();
        let choose = choose.clone();
        let at = *cursor;
        let top = if first == 0 { 0 } else { first + 2 * STEP };
        move |event: KeyboardEvent| {
            let Some(index) = moved(&event.key(), at, top, rows_in_sight) else { return };
            let index = index.min(count.saturating_sub(1));
            event.prevent_default();
            viewport.keep_in_sight(index);
            choose.emit((index, event.key() == "Enter"));
        }
    };
    let id = |index: usize| format!("{}-{index}", label.replace(' ', "-"));
    let rows = drawn.clone().map(|index| {
        let shown = viewport.shown[index];
        let is_lit = is_lit(&viewport.sheet, shown, side, &viewport.lit);
        let choose = choose.clone();
        // Dragging across text selects the text, not the row.
        let onclick = move |_| {
            if window().get_selection().ok().flatten().is_none_or(|selection| selection.is_collapsed()) {
                choose.emit((index, true));
            }
        };
        let class = classes!("row", row_class(&viewport.sheet, shown, side), is_lit.then_some("lit"));
        html! {
            <div key={index} id={id(index)} role="option" aria-selected={is_lit.to_string()} {onclick}
                class={classes!(class, (*cursor == Some(index)).then_some("cursor"))}>
                <RowContent sheet={viewport.sheet.clone()} {shown} {side} />
            </div>
        }
    });
    let space = format!("height:{}px;padding-top:{}px", count as i32 * ROW_HEIGHT, first as i32 * ROW_HEIGHT);
    html! {
        <div class="code" ref={viewport.scroller(side)} role="listbox" tabindex="0" aria-label={label}
            aria-multiselectable="true"
            aria-activedescendant={cursor.filter(|index| drawn.contains(index)).map(id)} {onscroll} {onkeydown}>
            <div class="rows" role="presentation" ~style={space}>{for rows}</div>
        </div>
    }
}

/// Where a key takes the cursor. Without a cursor, it starts at `top`.
fn moved(key: &str, cursor: Option<usize>, top: usize, page: usize) -> Option<usize> {
    let step = match key {
        "Home" => return Some(0),
        "End" => return Some(usize::MAX),
        "Enter" => 0,
        "ArrowUp" => -1,
        "ArrowDown" => 1,
        "PageUp" => -(page as isize),
        "PageDown" => page as isize,
        _ => return None,
    };
    Some(cursor.map_or(top, |at| at.saturating_add_signed(step)))
}

fn is_lit(sheet: &Sheet, shown: Shown, side: Side, lit: &Lit) -> bool {
    match shown {
        Shown::Row(row) => lit.covers(sheet.origin(row, side)),
        Shown::Fold(fold) => sheet.folds[fold as usize].rows.clone().any(|row| lit.covers(sheet.origin(row, side))),
    }
}

fn row_class(sheet: &Sheet, shown: Shown, side: Side) -> &'static str {
    let Shown::Row(row) = shown else { return "fold" };
    match (sheet.row(row), side) {
        (row, _) if row.kind == RowKind::Heading => "heading",
        (row, _) if row.line(side).is_none() => "gap",
        (row, Side::Before) if row.kind == RowKind::Changed => "changed was",
        (row, _) => row.kind.into(),
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    sheet: Shared<Sheet>,
    shown: Shown,
    side: Side,
}

/// A component, so that scrolling and selecting leave the rows that stay alone.
#[component]
fn RowContent(&RowProps { ref sheet, shown, side }: &RowProps) -> Html {
    let index = match shown {
        Shown::Row(index) => index,
        Shown::Fold(fold) => {
            let fold = &sheet.folds[fold as usize];
            let count = fold.rows.len() as u64;
            let text = if fold.is_left_out {
                counted(count, "line") + " removed from this piece"
            } else {
                counted(count, "unchanged line")
            };
            return html!(<span class="note">{text}</span>);
        }
    };
    let row = sheet.row(index);
    if let (RowKind::Heading, Some(heading)) = (row.kind, row.before) {
        let heading = &sheet.headings[heading as usize];
        let is_split =
            sheet.headings.iter().any(|it| !it.role.is_empty() && it.role != "ramp") && heading.role == "ramp";
        return html! {
            <span class="note">
                {&heading.titles[side as usize]}if is_split && side == Side::After { <em>{"ramp"}</em> }
            </span>
        };
    }
    let Some(line) = row.line(side) else { return html!(<span class="unseen">{"no line"}</span>) };
    let code = sheet.code(side);
    let changed = if row.kind == RowKind::Changed { row.before.zip(row.after) } else { None };
    let facing = changed.map(|(before, after)| match side {
        Side::Before => line::kept(sheet.after.line(after)),
        Side::After => line::kept(sheet.before.line(before)),
    });
    let sign = match row.kind {
        _ if code.line(line).is_empty() => "",
        RowKind::Added => "+",
        RowKind::Removed => "−",
        RowKind::Changed => "~",
        RowKind::Same | RowKind::Heading => "",
    };
    html! {
        <>
            <span class="origin" title="The input line that this came from">{code.origin(line).first_line()}</span>
            <span class="sign">{sign}</span>
            <Line syntax={code.syntax} text={line::kept(code.line(line))} {facing} {side} />
        </>
    }
}

/// Some functions' assembly lacks the data that it refers to, so only the whole module's is offered as a file.
pub fn export(page: &Page, sheet: &Shared<Sheet>, side: Side, what: &'static str, stem: &str) -> Html {
    let syntax = sheet.code(side).syntax;
    let is_fragment = syntax == Syntax::Assembly && page.results.subject.is_some();
    let file = (!is_fragment).then(|| AttrValue::from(format!("{stem}.{}", syntax.extension())));
    let sheet = sheet.clone();
    let show_module = page.change(|view, _| view.choose(Subject::Module));
    html! {
        <>
            <Export {what} {file} text={move |()| sheet.code(side).text.clone()} />
            if is_fragment { {Icon::Module.button("Show the whole module, which can be saved and assembled", show_module)} }
        </>
    }
}
