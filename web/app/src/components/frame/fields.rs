//! A frame's fields against its suspend points.

use coroscope::report::{Field, Frame, Suspend};
use coroscope_engine::byte_map::{Stacking, stacking};
use coroscope_engine::protocol::FrameView;
use coroscope_engine::selection::{Selection, field_key};
use yew::prelude::*;

use super::byte_map::kind_class;
use crate::components::controls::{Choice, step_among, tab_index, use_lit_row, use_paging};
use crate::page::{Action, Page, Shared, use_page};

/// With more suspends than this, only some get a number above their column, and a list offers them all.
const MOST_NUMBERED: usize = 12;
const HEADING_HEIGHT: i32 = 46;

#[derive(Properties, PartialEq)]
pub struct FieldsProps {
    pub view: Shared<FrameView>,
}

#[component]
pub fn Fields(FieldsProps { view }: &FieldsProps) -> Html {
    let page = use_page();
    let frame = &view.frame;
    let stacking = stacking(frame);
    let (shown, more) = use_paging(frame.fields.len());
    let current = page.lit.fields.first().copied();
    let (scroller, current_row) = use_lit_row(HEADING_HEIGHT);

    let rows = (0..shown).chain(current.filter(|&index| index >= shown)).map(|index| {
        let field = &frame.fields[index];
        let is_lit = page.lit.fields.contains(&index);
        html! {
            <tr class={classes!(kind_class(field.kind), is_lit.then_some("lit"))} aria-selected={is_lit.to_string()}
                ref={if current == Some(index) { current_row.clone() } else { NodeRef::default() }}
                tabindex={tab_index(index == current.unwrap_or(0))}
                onclick={page.reveal(Selection::Field(field_key(field).to_owned()))}>
                {cells(frame, field, &stacking[index])}
            </tr>
        }
    });
    let every = frame.suspends.len().div_ceil(MOST_NUMBERED).max(1);
    html! {
        <div class="table-scroller" ref={scroller}>
            <table class="fields" role="grid" aria-label="Fields"
                ~style={format!("--suspends:{}", frame.suspends.len())}>
                <thead>
                    <tr>
                        <th class="number">{"Offset"}</th><th class="number">{"Size"}</th><th>{"Field"}</th>
                        <th class="lives">
                            {"Live at suspend"}
                            if every > 1 { {suspend_list(&page, frame)} }
                            <div class="track">
                                {for frame.suspends.chunks(every).map(|group| suspend_link(&page, group))}
                            </div>
                        </th>
                    </tr>
                </thead>
                <tbody onkeydown={step_among("tr")}>{for rows}</tbody>
            </table>
            {more}
        </div>
    }
}

fn title(Suspend { number, is_final, source_line, .. }: &Suspend) -> String {
    let source = source_line.map(|line| format!(", source line {line}")).unwrap_or_default();
    format!("{} {number}{source}", if *is_final { "Final suspend" } else { "Suspend" })
}

fn suspend_list(page: &Page, frame: &Frame) -> Html {
    let is_selected = |line: u32| page.view.selection == Selection::Line(line);
    let mut options = Vec::new();
    let mut selected = None;
    for suspend in &frame.suspends {
        let Some(place) = suspend.place else { continue };
        selected = selected.or(is_selected(place.line).then_some(place.line));
        options.push((place.line.to_string(), title(suspend)));
    }
    options.insert(0, (String::new(), "Choose…".to_owned()));
    let value = selected.map(|line| line.to_string()).unwrap_or_default();
    let on_choose =
        page.send.reform(|line: String| Action::Reveal(line.parse().map(Selection::Line).unwrap_or_default()));
    html!(<Choice label="Suspend" {options} {value} {on_choose} />)
}

fn suspend_link(page: &Page, group: &[Suspend]) -> Html {
    let Suspend { number, place, .. } = &group[0];
    let title = title(&group[0]);
    let onclick = page.reveal(place.map(|place| Selection::Line(place.line)).unwrap_or_default());
    html! {
        <button class={classes!("suspend", page.lit.covers_place(*place).then_some("lit"))} aria-label={title.clone()}
            {title} {onclick}
            ~style={format!("grid-column:span {}", group.len())}>{number}</button>
    }
}

fn cells(frame: &Frame, field: &Field, stacking: &Stacking) -> Html {
    let ty = field.variable.as_ref().and_then(|variable| variable.ty.as_ref()).unwrap_or(&field.ty);
    html! {
        <>
            <td class="number">{field.offset}</td>
            <td class="number">{field.size}</td>
            <td class="field" title={format!("{} {}: {ty}", field.kind, field.name)}>
                <span class="swatch" /><code>{&field.name}</code>
                if stacking.sharers > 0 { <span class="badge">{"shared"}</span> }
                <span class="type">{format!("{} · {ty}", field.kind)}</span>
            </td>
            <td class="lives">{lifetime(frame, field)}</td>
        </>
    }
}

/// A bar over each run of suspends at which the field is live.
fn lifetime(frame: &Frame, field: &Field) -> Html {
    let column = |number: &u32| frame.suspends.partition_point(|suspend| suspend.number < *number);
    let runs: Vec<&[u32]> = field.live_at.chunk_by(|one, next| column(one) + 1 == column(next)).collect();
    let bar = |run: &&[u32]| html!(<span class="bar" ~style={format!("grid-column:{}/span {}", column(&run[0]) + 1, run.len())} />);
    let words = runs
        .iter()
        .map(|run| if let [first, .., last] = run { format!("{first} to {last}") } else { run[0].to_string() });
    let label = if runs.is_empty() { "never".to_owned() } else { words.collect::<Vec<_>>().join(", ") };
    html!(<div class="track" role="img" aria-label={label}>{for runs.iter().map(bar)}</div>)
}
