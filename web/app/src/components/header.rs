//! The bar across the top: what is open, what to look at, and how to compile it.

use coroscope::{Layout, Options};
use coroscope_engine::protocol::{Contents, Coroutine};
use coroscope_engine::view::Subject;
use gloo_utils::{document_element, window};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::controls::{Icon, chosen_value, tabs};
use super::frame::estimate::sign;
use super::gallery::Gallery;
use super::text_field::TextField;
use crate::history;
use crate::page::{Action, Page, Shared, use_page};
use crate::storage::Setting;

const TARGETS: [(&str, &str); 3] =
    [("", "As the input says"), ("aarch64-unknown-linux-gnu", "Linux (ELF)"), ("arm64-apple-macosx", "Apple (Mach-O)")];

#[component]
pub fn Header() -> Html {
    let page = use_page();
    use_effect_with((), |()| apply_theme(Setting::Theme.get()));
    let picker = page.results.contents.clone().map(|contents| {
        html!(<Picker contents={Shared(contents)} subject={page.results.subject.clone()} send={&page.send} />)
    });
    let full_page = || format!("{}{}", history::site_url(), window().location().hash().unwrap_or_default());
    html! {
        <header class="top-bar">
            <h1><span class="logo" aria-hidden="true" /><span class="product">{"Coroscope"}</span></h1>
            if !page.is_embedded { <Gallery /> }
            <div class="picker">
                if page.is_saved_frames { <span class="document-name">{page.title()}</span> } else { {picker} }
            </div>
            if page.has_cpp() && !page.shows_one_pane() {
                <nav class="faces" aria-label="Views">
                    {tabs("View", page.view.face, &page.change(|view, face| view.face = face))}
                </nav>
            }
            if page.is_embedded {
                <a class="button" href={full_page()} target="_blank" rel="noopener"
                    onpointerdown={page.on(|| Action::Save)} onfocus={page.on(|| Action::Save)}>{"Open in full"}</a>
            } else {
                if !page.is_saved_frames { {options(&page)} }
                {Icon::Theme.button("Switch between light and dark", Callback::from(|_| toggle_theme()))}
                <button class="button primary" onclick={page.on(|| Action::Share)}>{"Share"}</button>
            }
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct PickerProps {
    contents: Shared<Contents>,
    subject: Option<String>,
    send: Callback<Action>,
}

/// A component of its own, so that hundreds of options are redrawn only when they change.
#[component]
fn Picker(PickerProps { contents, subject, send }: &PickerProps) -> Html {
    let select = use_node_ref();
    let element = select.clone();
    let value = subject.clone().unwrap_or_default();
    // Once the user has chosen an option, the `selected` attribute no longer moves the choice.
    use_effect(move || element.cast::<HtmlSelectElement>().into_iter().for_each(|select| select.set_value(&value)));
    let onchange = send.reform(|event: Event| {
        let symbol = chosen_value(&event);
        let subject = if symbol.is_empty() { Subject::Module } else { Subject::Function(symbol) };
        Action::ChangeView(Box::new(|view| view.choose(subject)))
    });
    let option = |symbol: &String, text: String| html!(<option value={symbol.clone()}>{text}</option>);
    html! {
        <select ref={select} aria-label="Coroutine" {onchange}>
            if !contents.coroutines.is_empty() {
                <optgroup label="Coroutines">
                    {for contents.coroutines.iter().map(|it| option(&it.symbol, with_size(it)))}
                </optgroup>
            }
            <option value="">{"Whole module"}</option>
            if !contents.functions.is_empty() {
                <optgroup label="Other functions">
                    {for contents.functions.iter().map(|(symbol, name)| option(symbol, name.clone()))}
                </optgroup>
            }
        </select>
    }
}

fn with_size(coroutine: &Coroutine) -> String {
    format!("{} · {}{} B", coroutine.name, sign(coroutine.is_estimate), coroutine.size)
}

fn options(page: &Page) -> Html {
    let set = |edit: fn(&mut Options, &Event)| {
        let current = page.options.clone();
        page.send.reform(move |event: Event| {
            let mut options = current.clone();
            edit(&mut options, &event);
            Action::SetOptions(options)
        })
    };
    fn text(event: &Event) -> Option<String> {
        Some(event.target_unchecked_into::<HtmlInputElement>().value().trim().to_owned())
            .filter(|text| !text.is_empty())
    }
    let Options { layout, target, passes, .. } = &page.options;
    let radio = |name: &'static str, value: &'static str, label: &str, checked: bool, onchange: Callback<Event>| html!(<label><input type="radio" {name} {value} {checked} {onchange} />{label}</label>);
    let targets = TARGETS.iter().map(|&(triple, label)| {
        radio(
            "target",
            triple,
            label,
            target.as_deref().unwrap_or("") == triple,
            set(|it, event| it.target = text(event)),
        )
    });
    let current = page.options.clone();
    let set_passes = page.send.reform(move |passes: String| {
        let mut options = current.clone();
        options.passes = Some(passes.trim().to_owned()).filter(|passes| !passes.is_empty());
        Action::SetOptions(options)
    });
    let is_tight = *layout == Layout::Tight;
    let changed = [is_tight, target.is_some(), passes.is_some()].into_iter().filter(|&is| is).count();
    html! {
        <>
            <button class="button" popovertarget="options" aria-label="Options">
                {Icon::Settings.view()}<span class="wide-only">{"Options"}</span>
                if changed > 0 { <span class="badge">{changed}</span> }
            </button>
            <div id="options" class="options" popover="auto">
                <fieldset>
                    <legend>{"Frame layout"}</legend>
                    {radio("layout", "llvm", "As LLVM builds it", !is_tight, set(|it, _| it.layout = Layout::Llvm))}
                    {radio("layout", "tight", "Tight", is_tight, set(|it, _| it.layout = Layout::Tight))}
                </fieldset>
                <fieldset><legend>{"Assembly"}</legend>{for targets}</fieldset>
                <label class="stacked">
                    {"Passes"}
                    <TextField placeholder="coro-early,coro-split<reuse-storage>"
                        value={passes.clone().unwrap_or_default()} on_commit={set_passes} />
                    <small>{"As for opt -passes. Leave it empty for the whole pipeline."}</small>
                </label>
            </div>
        </>
    }
}

/// With no choice made, the styles follow the system.
fn apply_theme(theme: Option<String>) {
    if let Some(theme) = theme {
        let _ = document_element().set_attribute("data-theme", &theme);
    }
}

fn toggle_theme() {
    let system_is_dark =
        || window().match_media("(prefers-color-scheme: dark)").ok().flatten().is_some_and(|it| it.matches());
    let is_dark = document_element().get_attribute("data-theme").map_or_else(system_is_dark, |theme| theme == "dark");
    let theme = if is_dark { "light" } else { "dark" };
    apply_theme(Some(theme.to_owned()));
    Setting::Theme.set(theme);
}
