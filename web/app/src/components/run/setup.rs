//! Chooses what is run.

use coroscope_engine::run::{Motion, RunView, Setup};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::steer;
use crate::components::controls::chosen_value;
use crate::page::Page;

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
    let option = |(index, name): (usize, &String)| {
        let label = match index {
            0 => "Before splitting".to_owned(),
            _ if index == last => "After all passes".to_owned(),
            _ => format!("After {name}"),
        };
        html!(<option value={index.to_string()} selected={index == chosen}>{label}</option>)
    };
    let onchange = change(page, move |setup, event: Event| {
        setup.stage = chosen_value(&event).parse().ok().filter(|&it| it != last)
    });
    html!(<select aria-label="Stage to run" {onchange}>{for view.stages.iter().enumerate().map(option)}</select>)
}

pub fn entry(page: &Page) -> Html {
    let (setup, Some(contents)) = (&page.run.setup, &page.results.contents) else { return Html::default() };
    let coroutines = contents.coroutines.iter().map(|coroutine| (&coroutine.symbol, &coroutine.name));
    let functions = coroutines.chain(contents.functions.iter().map(|(symbol, name)| (symbol, name)));
    let option = |(symbol, name): (&String, &String)| html!(<option value={symbol.clone()} selected={setup.function.as_ref() == Some(symbol)}>{name}</option>);
    let choose =
        change(page, |setup, event: Event| setup.function = Some(chosen_value(&event)).filter(|it| it != "main"));
    let give = change(page, |setup, event: InputEvent| {
        setup.arguments = event.target_unchecked_into::<HtmlInputElement>().value()
    });
    html! {
        <div class="run-bar run-setup">
            <select aria-label="Function to run" onchange={choose}>
                <option value="main" selected={setup.function.is_none()}>{"main"}</option>
                {for functions.filter(|(symbol, _)| *symbol != "main").map(option)}
            </select>
            <input type="text" aria-label="Arguments" placeholder="arguments" oninput={give} value={setup.arguments.clone()} />
            <label>
                <input type="checkbox" checked={setup.logs_unknown} onchange={change(page, |setup, _| setup.logs_unknown ^= true)} />
                {"Log unknown calls"}
            </label>
        </div>
    }
}
