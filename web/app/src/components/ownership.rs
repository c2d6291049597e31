//! The ownership of the SIL values that the selected line defines or ends.

use coroscope::report::{Ownership, ValueKind};
use coroscope_engine::protocol::ValueView;
use coroscope_engine::selection::Selection;
use yew::prelude::*;

use super::controls::line_link;
use crate::page::Page;

pub fn ownership(page: &Page) -> Html {
    let Some(line) = page.lit.focus else { return Html::default() };
    let values = page.results.ownership.values.iter().filter(|value| value.line == line || value.ends.contains(&line));
    let rows: Vec<Html> = values.map(|value| row(page, value)).collect();
    html! { if !rows.is_empty() { <ul class="messages values" aria-label="Ownership" tabindex="0">{for rows}</ul> } }
}

fn row(page: &Page, value: &ValueView) -> Html {
    let kind = match value.kind {
        ValueKind::FunctionArgument => "function argument",
        ValueKind::Phi => "phi",
        ValueKind::Reborrow => "reborrow",
        ValueKind::TerminatorResult => "terminator result",
        _ => "result",
    };
    let values = |values: &[(String, u32)]| {
        let link = |(name, line): &(String, u32)| html!(<button class="link" onclick={page.reveal(Selection::Line(*line))}>{name}</button>);
        values.iter().map(link).collect()
    };
    let ending = if value.ownership == Ownership::Owned { "consumed at" } else { "ends at" };
    let facts: [(&str, Vec<Html>); 3] = [
        ("introduced by", values(&value.introducers)),
        ("enclosed by", values(&value.enclosing_values)),
        (ending, value.ends.iter().map(|&line| line_link(page, line)).collect()),
    ];
    let facts = facts.into_iter().filter(|(_, links)| !links.is_empty());
    let fact = |(label, links): (&str, Vec<Html>)| html!(<>{"; "}{label}{for links.into_iter().map(|link| html!(<>{" "}{link}</>))}</>);
    html! {
        <li>
            <span class="badge">{value.ownership.to_string()}</span>
            <p>
                <code>{&value.name}</code>{" "}{kind}
                {for facts.map(fact)}
            </p>
        </li>
    }
}
