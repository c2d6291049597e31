//! Chooses what is run.

use coroscope_engine::run::{Motion, RunView, Setup};
use yew::prelude::*;

use super::steer;
use crate::components::controls::Choice;
use crate::components::text_field::TextField;
use crate::page::Page;

const MAIN: &str = "main";

/// A handler that changes the set-up, and so starts again.
pub fn change<Event: 'static>(
    page: &Page,
    change: impl FnOnce(&mut Setup, Event) + Clone + 'static,
) -> Callback<Event> {
    steer(page, move |request, event| {
        change(&mut request.setup, event);
        request.go(0, Motion::Stay);
    })
}

pub fn stages(page: &Page, view: &RunView) -> Html {
    let last = view.stages.len().saturating_sub(1);
    let chosen = page.run.setup.stage.unwrap_or(last).min(last);
    let mut options = Vec::new();
    for (index, name) in view.stages.iter().enumerate() {
        let text = match index {
            0 => "Before splitting".to_owned(),
            _ if index == last => "After all passes".to_owned(),
            _ => format!("After {name}"),
        };
        options.push((index.to_string(), text));
    }
    let on_choose = change(page, move |setup, index: String| setup.stage = index.parse().ok().filter(|&it| it != last));
    html!(<Choice label="Stage to run" {options} value={chosen.to_string()} {on_choose} />)
}

pub fn entry(page: &Page) -> Html {
    let (setup, Some(contents)) = (&page.run.setup, &page.results.contents) else { return Html::default() };
    let mut options = vec![(MAIN.to_owned(), MAIN.to_owned())];
    options.extend(contents.coroutines.iter().map(|coroutine| (coroutine.symbol.clone(), coroutine.name.clone())));
    options.extend(contents.functions.iter().filter(|(symbol, _)| symbol != MAIN).cloned());
    let value = setup.function.as_deref().unwrap_or(MAIN).to_owned();
    let on_choose = change(page, |setup, symbol: String| setup.function = Some(symbol).filter(|it| it != MAIN));
    html! {
        <div class="run-bar run-setup">
            <Choice label="Function to run" {options} {value} {on_choose} />
            <TextField label="Arguments" placeholder="arguments" value={setup.arguments.clone()}
                on_input={change(page, |setup, arguments| setup.arguments = arguments)} />
            <label>
                <input type="checkbox" checked={setup.logs_unknown} onchange={change(page, |setup, _| setup.logs_unknown ^= true)} />
                {"Log unknown calls"}
            </label>
        </div>
    }
}
