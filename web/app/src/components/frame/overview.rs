//! Every coroutine of the module, sortable.

use std::cmp::Ordering;
use std::rc::Rc;

use coroscope::Order;
use coroscope_engine::protocol::{Contents, Coroutine};
use coroscope_engine::view::{FrameTab, Subject};
use yew::prelude::*;

use super::estimate::sign;
use crate::components::controls::{Export, use_paging};
use crate::page::{Shared, use_page};

type Compare = fn(&Coroutine, &Coroutine) -> Ordering;

/// Each column's title, class and ascending order.
const COLUMNS: [(&str, &str, Compare); 5] = [
    ("Coroutine", "name", |a, b| a.name.cmp(&b.name)),
    ("ABI", "text", |a, b| (a.abi as u8).cmp(&(b.abi as u8))),
    ("Suspends", "number", |a, b| a.suspends.cmp(&b.suspends)),
    ("Padding", "number", |a, b| a.padding.cmp(&b.padding)),
    ("Size", "number", |a, b| a.size.cmp(&b.size)),
];
const SIZE_COLUMN: usize = 4;

#[derive(Properties, PartialEq)]
pub struct OverviewProps {
    pub contents: Shared<Contents>,
}

#[component]
pub fn Overview(OverviewProps { contents }: &OverviewProps) -> Html {
    let page = use_page();
    let order = use_state(|| (SIZE_COLUMN, true));
    let (sorted_by, descends) = *order;
    let mut coroutines: Vec<&Coroutine> = contents.coroutines.iter().collect();
    coroutines.order_by(|a, b| if descends { COLUMNS[sorted_by].2(b, a) } else { COLUMNS[sorted_by].2(a, b) });
    let largest = coroutines.iter().map(|it| it.size).max().unwrap_or(0).max(1) as f64;
    let (shown, more) = use_paging(coroutines.len());

    let headings = COLUMNS.iter().enumerate().map(|(column, &(title, class, _))| {
        let order = order.setter();
        let next = if column == sorted_by { !descends } else { class == "number" };
        let sort = (column == sorted_by).then_some(if descends { "descending" } else { "ascending" });
        html!(<th {class} aria-sort={sort}><button onclick={move |_| order.set((column, next))}>{title}</button></th>)
    });
    let rows = coroutines[..shown].iter().map(|it| {
        let subject = Subject::Function(it.symbol.clone());
        let onclick = page.change(move |view, _| {
            view.choose(subject);
            view.frame_tab = FrameTab::Layout;
        });
        html! {
            <tr class={(page.results.subject.as_ref() == Some(&it.symbol)).then_some("lit")}>
                <td class="name"><button class="link" title={it.name.clone()} {onclick}>{&it.name}</button></td>
                <td class="text">{it.abi.to_string()}</td>
                <td class="number">{it.suspends}</td>
                <td class="number">{it.padding}</td>
                <td class="number gauge" ~style={format!("--fill:{:.1}%", 100.0 * it.size as f64 / largest)}>
                    if it.is_estimate { <span class="badge warning">{"estimate"}</span>{" "} }
                    {it.size}
                </td>
            </tr>
        }
    });
    html! {
        <div class="table-scroller">
            <table class="overview" aria-label="Coroutines">
                <thead><tr>{for headings}</tr></thead><tbody>{for rows}</tbody>
            </table>
            {more}
        </div>
    }
}

pub fn export(contents: &Rc<Contents>) -> Html {
    let contents = contents.clone();
    let text = move |()| {
        let row = |it: &Coroutine| {
            format!("{}\t{}\t{}\t{}\t{}{}\n", it.name, it.abi, it.suspends, it.padding, sign(it.is_estimate), it.size)
        };
        COLUMNS.map(|column| column.0).join("\t") + "\n" + &contents.coroutines.iter().map(row).collect::<String>()
    };
    html!(<Export what="the overview" file="frames.tsv" {text} />)
}
