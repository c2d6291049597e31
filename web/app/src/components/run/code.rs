//! The running function with its current line and breakpoints, and what the program has printed.

use coroscope_engine::highlight::Syntax;
use coroscope_engine::run::{CodeLine, Motion, Progress};
use coroscope_engine::selection::Selection;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{RunProps, steer};
use crate::components::code_view::coloured;
use crate::page::{Page, use_page};

#[component]
pub fn Code(RunProps { view }: &RunProps) -> Html {
    let page = use_page();
    let (scroller, current) = (use_node_ref(), use_node_ref());
    let position = view.moment.as_ref().ok().map(|moment| (moment.steps, page.run.setup.clone()));
    use_effect_with((position, scroller.clone(), current.clone()), |(_, scroller, current)| {
        if let Some((scroller, row)) = scroller.cast::<HtmlElement>().zip(current.cast::<HtmlElement>()) {
            let margin = 2 * row.offset_height();
            let (highest, lowest) =
                (row.offset_top() - margin, row.offset_top() + 2 * margin - scroller.client_height());
            scroller.set_scroll_top(scroller.scroll_top().clamp(lowest.min(highest), highest));
        }
    });
    let Ok(moment) = &view.moment else { return Html::default() };
    let (steps, is_paused) = (moment.steps, moment.progress == Progress::Paused);
    let toggle = |line: u32| {
        steer(&page, move |request, _| {
            let was_set = request.breakpoints.extract_if(.., |other| *other == line).count() > 0;
            request.breakpoints.extend((!was_set).then_some(line));
            if is_paused {
                request.go(steps, Motion::Stay);
            }
        })
    };
    let selected = page.lit.focus.filter(|line| !page.run.breakpoints.contains(line));
    let row = |line: &CodeLine| {
        let reference = if line.is_current { current.clone() } else { NodeRef::default() };
        html! {
            <div class={classes!("row", line.is_current.then_some("current"))} ref={reference} aria-current={line.is_current.then_some("step")}>
                {gutter(&page, line.origin, &toggle)}
                <span onclick={line.origin.map(|origin| page.reveal(Selection::Line(origin)))}>{coloured(Syntax::default(), &line.text, &[])}</span>
            </div>
        }
    };
    html! {
        <div class="run-code">
            <div class="code" ref={scroller} role="group" aria-label="Running code" tabindex="0">
                <div class="rows">{for moment.code.iter().map(row)}</div>
                if moment.code.is_empty() { <p class="run-hint">{"Nothing is running."}</p> }
            </div>
            if selected.is_some() || !page.run.breakpoints.is_empty() {
                <div class="chips" role="group" aria-label="Breakpoints">
                    for &line in &page.run.breakpoints {
                        <button class="chip breakpoint" aria-label={format!("Remove the breakpoint on line {line}")} onclick={toggle(line)}>{format!("line {line} ×")}</button>
                    }
                    if let Some(line) = selected { <button class="chip toggle" onclick={toggle(line)}>{format!("Break on line {line}")}</button> }
                </div>
            }
        </div>
    }
}

/// The keyboard sets a breakpoint by selecting a line, so these take no stops of the Tab key.
fn gutter(page: &Page, origin: Option<u32>, toggle: &dyn Fn(u32) -> Callback<MouseEvent>) -> Html {
    let Some(line) = origin else { return html!(<span class="origin" />) };
    let is_set = page.run.breakpoints.contains(&line);
    html! {
        <span class={classes!("origin", "settable", is_set.then_some("set"))} title={format!("Breakpoint on line {line}")} onclick={toggle(line)}>{line}</span>
    }
}

#[derive(Properties, PartialEq)]
pub struct OutputProps {
    pub text: AttrValue,
}

#[component]
pub fn Output(OutputProps { text }: &OutputProps) -> Html {
    let scroller = use_node_ref();
    use_effect_with((text.clone(), scroller.clone()), |(_, scroller)| {
        scroller.cast::<HtmlElement>().into_iter().for_each(|it| it.set_scroll_top(it.scroll_height()));
    });
    html!(<pre class="run-output" ref={scroller} role="group" aria-label="Output" tabindex="0">{text}</pre>)
}
