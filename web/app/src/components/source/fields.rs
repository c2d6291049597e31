//! A frame's fields, largest first, each with its reason.

use coroscope::frame::{Field, Role};
use coroscope::shortened;
use yew::prelude::*;

use super::Subject;
use crate::components::controls::{counted, step_among, tab_index, use_paging};
use crate::components::frame::kind_class;
use crate::components::pane::sentence;
use crate::page::use_page;

const LONGEST_TYPE: usize = 40;

#[component]
pub(super) fn Fields(subject: &Subject) -> Html {
    let page = use_page();
    let source = &subject.source;
    let (shown, more) = use_paging(source.ranking.len());
    let current = page.lit.fields.first().copied();
    let mut rows = Vec::new();
    for (rank, &index) in source.ranking.iter().enumerate() {
        let field = &source.frame.fields[index];
        let is_current = current == Some(index);
        // What every frame has would bury the rest, so it is listed only when it is chosen in the map.
        if !is_current && (rank >= shown || field.is_routine()) {
            continue;
        }
        let is_lit = page.lit.fields.contains(&index);
        let is_tab_stop = is_current || (current.is_none() && rank == 0);
        rows.push(html! {
            <tr class={classes!(kind_class(subject.ir.frame.fields[index].kind), is_lit.then_some("lit"))}
                aria-selected={is_lit.to_string()} tabindex={tab_index(is_tab_stop)}
                onclick={page.reveal(subject.selection_of(index))}>
                <td class="number">{field.size}</td>
                <td>{identity(field)}{reason(field)}if is_current { {members(field)} }</td>
            </tr>
        });
    }
    html! {
        <>
            if !rows.is_empty() {
                <table class="source-fields" role="grid" aria-label="Fields by size">
                    <tbody onkeydown={step_among("tr")}>{for rows}</tbody>
                </table>
            }
            {more}
            for advice in &source.frame.advice {
                <p class="source-advice">
                    if advice.saves > 0 { <span class="badge applied">{format!("−{} B", advice.saves)}</span>{" "} }
                    {sentence(&advice.message)}
                </p>
            }
        </>
    }
}

fn identity(field: &Field) -> Html {
    let ty = if field.role == Role::Temporary { None } else { field.source_type.as_deref() };
    html! {
        <p>
            <span class="swatch" /><strong>{&field.label}</strong>
            if let Some(ty) = ty { <span class="type" title={ty.to_owned()}>{shortened(ty, LONGEST_TYPE)}</span> }
        </p>
    }
}

fn reason(field: &Field) -> Html {
    let why =
        if field.role == Role::Awaiter { None } else { field.explanation.as_ref().map(|known| &known.reason.why) };
    html!(if let Some(why) = why { <p class="why">{sentence(why)}</p> })
}

fn members(field: &Field) -> Html {
    html! {
        if !field.members.is_empty() {
            <ul class="members" aria-label="Members">
                for member in &field.members {
                    <li>
                        <code>{&member.name}</code>
                        <span class="type">
                            {format!("{} · {}", shortened(&member.source_type, LONGEST_TYPE), counted(member.size, "byte"))}
                        </span>
                    </li>
                }
            </ul>
        }
    }
}
