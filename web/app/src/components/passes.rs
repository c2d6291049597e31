//! The Before and After panes: one stage's work, as an aligned diff or as two graphs.

use coroscope_engine::protocol::FlowView;
use coroscope_engine::sheet::{Sheet, Side};
use coroscope_engine::view::{Pane, PassTab};
use yew::prelude::*;

use super::code_view::{CodeView, Viewport, export, use_viewport};
use super::controls::tabs;
use super::graph_view::GraphView;
use super::pane::{Region, outcome, waiting};
use super::split::{Direction, Split};
use crate::page::{Page, Shared, use_page};

#[component]
pub fn Passes() -> Html {
    let page = use_page();
    let viewport = use_viewport(page.results.diff.clone().and_then(Result::ok).map(Shared), page.view.stage.clone());
    let [first, second] = [Side::Before, Side::After].map(|side| region(&page, viewport.as_ref(), side));
    html! { <Split direction={Direction::Row} label="Width of Before" share=50.0 {first} {second} /> }
}

fn region(page: &Page, viewport: Option<&Viewport>, side: Side) -> Html {
    let timeline = &page.results.timeline;
    let step = timeline.steps.get(timeline.index_of(page.view.stage.as_deref()));
    let stage = step.map_or("", |step| &step.id);
    let pane = if side == Side::Before { Pane::Before } else { Pane::After };
    let mut tools = Html::default();
    let mut pieces = Html::default();
    let body = match (page.view.pass_tab, viewport, &page.results.flow) {
        (PassTab::Diff, Some(viewport), _) => {
            let stem = format!("{}-{stage}", <&str>::from(pane).to_lowercase());
            (tools, pieces) = (export(page, &viewport.sheet, side, "the code", &stem), jumps(viewport));
            html!(<CodeView viewport={viewport.clone()} {side} label={format!("Code {stem}")} />)
        }
        (PassTab::Graph, _, Some(flow)) => {
            pieces = choices(page, flow);
            outcome(
                page,
                Some(&flow.drawings[side as usize]),
                |drawing| html!(<GraphView {drawing} name="control-flow" />),
            )
        }
        (PassTab::Diff, None, _) => outcome(page, page.results.diff.as_ref(), |_| Html::default()),
        (PassTab::Graph, _, None) => waiting(page),
    };
    let heading = html! {
        <>
            <code class="stage-name">{stage}</code>
            if side == Side::After || page.shows_one_pane() {
                {tabs("Form", page.view.pass_tab, &page.change(|view, tab| view.pass_tab = tab))}
            }
        </>
    };
    let description = step.map(|step| step.description.clone());
    html! {
        <Region {pane} {heading} {tools}>
            // Both panes have this bar, so that their rows stay level.
            <div class="sub-bar">
                if side == Side::Before { <p title={description.clone()}>{description}</p> } else { {pieces} }
            </div>
            {body}
        </Region>
    }
}

/// A button for each function, which scrolls to it.
pub fn jumps(viewport: &Viewport) -> Html {
    const MOST: usize = 40;
    let Sheet { headings, .. } = &*viewport.sheet;
    let buttons = headings.iter().take(MOST).map(|heading| {
        let viewport = viewport.clone();
        let row = heading.row;
        let title = heading.titles.iter().rfind(|title| !title.is_empty()).cloned().unwrap_or_default();
        let is_one_family = headings.iter().all(|it| !it.role.is_empty());
        let text = if is_one_family { heading.role.clone() } else { title.clone() };
        html!(<button class="chip" {title} onclick={move |_| viewport.scroll_to_row(row)}>{text}</button>)
    });
    buttons.collect()
}

fn choices(page: &Page, flow: &FlowView) -> Html {
    let buttons = flow.choices.iter().map(|(symbol, name)| {
        let pressed = (*symbol == flow.chosen).to_string();
        let symbol = symbol.clone();
        let onclick = page.change(move |view, _| view.graph_function = Some(symbol));
        html!(<button class="chip" aria-pressed={pressed} {onclick}>{name}</button>)
    });
    buttons.collect()
}
