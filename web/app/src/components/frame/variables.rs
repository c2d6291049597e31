//! The Variables tab: each source variable against each piece of the coroutine.

use std::rc::Rc;

use coroscope::report::{Availability, VariableRow, VariableTable, Whereabouts};
use coroscope_engine::protocol::VariablesView;
use coroscope_engine::selection::{Selection, field_key};
use yew::prelude::*;

use crate::components::controls::{Export, step_among, tab_index, use_paging};
use crate::components::pane::{empty, prose};
use crate::page::{Page, Shared, use_page};

#[derive(Properties, PartialEq)]
pub struct VariablesProps {
    pub view: Shared<VariablesView>,
}

#[component]
pub fn Variables(VariablesProps { view }: &VariablesProps) -> Html {
    let page = use_page();
    let (shown, more) = use_paging(view.tables.len());
    if view.tables.iter().all(|table| table.variables.is_empty()) {
        return empty(if view.has_debug_info {
            "The debug info names no variable here."
        } else {
            "This has no debug info. Compile with -g to see where each variable lives."
        });
    }
    html!(<div class="table-scroller">{for view.tables[..shown].iter().map(|it| table(&page, it))}{more}</div>)
}

fn table(page: &Page, VariableTable { name, functions, variables, .. }: &VariableTable) -> Html {
    let rows = variables.iter().enumerate().map(|(index, row)| {
        let selection = selection(page, name, row);
        let is_lit =
            page.lit.covers_place(row.place) || selection != Selection::Nothing && selection == page.view.selection;
        let line = row.variable.line.map(|line| format!("line {line}"));
        let inlined = row.inlined_from.as_ref().map(|function| format!("in {function}"));
        let facts: Vec<String> = [row.variable.ty.clone(), line, inlined].into_iter().flatten().collect();
        html! {
            <tr class={classes!(is_lit.then_some("lit"), row.is_artificial.then_some("artificial"))}
                aria-selected={is_lit.to_string()} tabindex={tab_index(index == 0)} onclick={page.reveal(selection)}>
                <td class="variable"><code>{&row.variable.name}</code><span class="type">{facts.join(" · ")}</span></td>
                {for row.whereabouts.iter().map(cell)}
            </tr>
        }
    });
    html! {
        <table class="variables" role="grid" aria-label="Variables">
            <thead>
                <tr><th>{"Variable"}</th>{for functions.iter().map(|function| html!(<th>{function}</th>))}</tr>
            </thead>
            <tbody onkeydown={step_among("tr")}>{for rows}</tbody>
        </table>
    }
}

/// The field that holds the variable, or else the line that first describes it.
fn selection(page: &Page, function: &str, row: &VariableRow) -> Selection {
    let frame = page.results.frame.as_ref().map(|view| &view.frame).filter(|frame| frame.name == function);
    let mut fields = frame.into_iter().flat_map(|frame| &frame.fields);
    let field = fields.find(|field| field.variable.as_ref() == Some(&row.variable));
    let line = row.place.map(|place| Selection::Line(place.line));
    field.map(|field| Selection::Field(field_key(field).to_owned())).or(line).unwrap_or_default()
}

fn cell(whereabouts: &Whereabouts) -> Html {
    let (class, sign, meaning) = match whereabouts.availability {
        Availability::Everywhere => ("everywhere", "●", "Readable throughout"),
        Availability::Partly => ("partly", "◐", "Readable in part of the function"),
        _ => ("nowhere", "○", "Not readable"),
    };
    html! {
        <td {class}>
            <span role="img" aria-label={meaning} title={meaning}>{sign}</span>{prose(&whereabouts.summary)}
        </td>
    }
}

pub fn export(view: &Rc<VariablesView>) -> Html {
    let view = view.clone();
    let text = move |()| {
        let mut text = String::new();
        for table in &view.tables {
            text += &format!("{}\t{}\n", table.name, table.functions.join("\t"));
            for row in &table.variables {
                let cells: String = row.whereabouts.iter().map(|it| format!("\t{}", it.summary)).collect();
                text += &format!("{}{cells}\n", row.variable.name);
            }
        }
        text
    };
    html!(<Export what="the variables" file="variables.tsv" {text} />)
}
