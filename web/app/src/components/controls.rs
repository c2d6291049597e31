//! Buttons, tabs and wording that several panes use.

use coroscope_engine::selection::Selection;
use gloo_timers::callback::Timeout;
use strum::VariantArray;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, HtmlSelectElement, ResizeObserver};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::glue;
use crate::page::{Action, Page, use_page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Check,
    Close,
    Copy,
    Delete,
    Download,
    Fit,
    Maximise,
    Minus,
    Module,
    Plus,
    Restore,
    Settings,
    Theme,
    Undo,
}

impl Icon {
    pub fn view(self) -> Html {
        let path = match self {
            Self::Check => "M3 8.5l3.5 3.5 6.5-8",
            Self::Close => "M4 4l8 8M12 4l-8 8",
            Self::Copy => "M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3",
            Self::Delete => "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9",
            Self::Undo => "M3 2.5V6h3.5M3.2 6A5.2 5.2 0 1 1 3 9.5",
            Self::Download => "M8 2v8M4.5 7L8 10.5 11.5 7M2.5 13.5h11",
            Self::Fit => "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
            Self::Maximise => "M9.5 2.5h4v4M13.5 2.5L9 7M6.5 13.5h-4v-4M2.5 13.5L7 9",
            Self::Minus => "M3 8h10",
            Self::Module => "M3.5 2h6l3 3v9h-9zM6 8h4M6 11h4",
            Self::Plus => "M3 8h10M8 3v10",
            Self::Restore => "M13 7H9V3M9 7l4.5-4.5M3 9h4v4M7 9l-4.5 4.5",
            Self::Settings => "M2 4.5h12M2 11.5h12M5.5 2v5M10.5 9v5",
            Self::Theme => "M8 2a6 6 0 1 0 6 6.6A4.7 4.7 0 0 1 8 2z",
        };
        html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
    }

    pub fn button(self, label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
        let label = label.into();
        html! { <button class="icon-button" aria-label={&label} title={&label} {onclick}>{self.view()}</button> }
    }
}

#[derive(Properties, PartialEq)]
pub struct ExportProps {
    /// What is exported, as in "Copy the assembly".
    pub what: AttrValue,
    /// `None` if the text would be of no use as a file.
    #[prop_or_default]
    pub file: Option<AttrValue>,
    pub text: Callback<(), String>,
}

/// Copy and Download, which make their text only when they are pressed.
#[component]
pub fn Export(ExportProps { what, file, text }: &ExportProps) -> Html {
    const CONFIRMATION_MS: u32 = 1500;
    let outcome = use_state(|| None);
    let copy = {
        let text = text.clone();
        let outcome = outcome.clone();
        Callback::from(move |_| {
            let text = text.emit(());
            let outcome = outcome.clone();
            spawn_local(async move {
                outcome.set(Some(glue::copy(&text).await));
                Timeout::new(CONFIRMATION_MS, move || outcome.set(None)).forget();
            });
        })
    };
    let download = file.clone().map(|file| {
        let text = text.clone();
        Icon::Download
            .button(format!("Download {what}"), Callback::from(move |_| glue::download(&file, &text.emit(()))))
    });
    let (icon, label) = match *outcome {
        None => (Icon::Copy, format!("Copy {what}")),
        Some(true) => (Icon::Check, "Copied".to_owned()),
        Some(false) => (Icon::Close, "The browser refused to copy".to_owned()),
    };
    html! { <>{icon.button(label, copy)}{download}</> }
}

/// A tab for each variant of an enum.
pub fn tabs<Tab>(label: &'static str, current: Tab, choose: &Callback<Tab>) -> Html
where
    Tab: VariantArray + Copy + PartialEq + Into<&'static str>,
{
    tabs_among(label, Tab::VARIANTS, current, choose)
}

pub fn tabs_among<Tab>(label: &'static str, all: &[Tab], current: Tab, choose: &Callback<Tab>) -> Html
where
    Tab: Copy + PartialEq + Into<&'static str> + 'static,
{
    let tab = |&tab: &Tab| {
        let is_current = tab == current;
        html! {
            <button role="tab" aria-selected={is_current.to_string()} tabindex={tab_index(is_current)}
                onclick={choose.reform(move |_| tab)}>{Into::<&str>::into(tab)}</button>
        }
    };
    html! {
        <div class="tabs" role="tablist" aria-label={label} onkeydown={step_among("[role=tab]")}>
            {for all.iter().map(tab)}
        </div>
    }
}

/// In a group that arrow keys move through, only the current item takes a stop of the Tab key.
pub fn tab_index(is_current: bool) -> &'static str {
    if is_current { "0" } else { "-1" }
}

/// The sibling that an arrow key, Home or End leads to. It is the item itself at the end of the group.
fn neighbour(event: &KeyboardEvent, item: &Element) -> Option<Element> {
    let next = match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => item.previous_element_sibling(),
        "ArrowRight" | "ArrowDown" => item.next_element_sibling(),
        "Home" => item.parent_element().and_then(|group| group.first_element_child()),
        "End" => item.parent_element().and_then(|group| group.last_element_child()),
        _ => return None,
    };
    Some(next.unwrap_or_else(|| item.clone()))
}

/// Lets the keys move among siblings that match a selector, pressing the one that they reach.
pub fn step_among(selector: &'static str) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let Some(item) = event.target_unchecked_into::<Element>().closest(selector).ok().flatten() else { return };
        let is_pressed = matches!(event.key().as_str(), "Enter" | " ");
        let next = if is_pressed { Some(item) } else { neighbour(&event, &item) };
        if let Some(next) = next.and_then(|next| next.dyn_into::<HtmlElement>().ok()) {
            event.prevent_default();
            let _ = next.focus();
            next.click();
        }
    })
}

/// Lets the keys move the focus among sibling buttons, without pressing them.
pub fn focus_among() -> Callback<KeyboardEvent> {
    Callback::from(|event: KeyboardEvent| {
        let next = neighbour(&event, &event.target_unchecked_into());
        if let Some(next) = next.and_then(|next| next.dyn_into::<HtmlElement>().ok()) {
            event.prevent_default();
            let _ = next.focus();
        }
    })
}

pub fn chosen_value(event: &Event) -> String {
    event.target_unchecked_into::<HtmlSelectElement>().value()
}

#[derive(Properties, PartialEq)]
pub struct ChoiceProps {
    pub label: AttrValue,
    /// Each value with its text.
    pub options: Vec<(String, String)>,
    pub value: String,
    pub on_choose: Callback<String>,
}

/// A list that always shows `value`. Once the user has chosen an option, `selected` no longer moves the choice.
#[component]
pub fn Choice(ChoiceProps { label, options, value, on_choose }: &ChoiceProps) -> Html {
    let select = use_node_ref();
    let element = select.clone();
    let value = value.clone();
    use_effect(move || {
        if let Some(select) = element.cast::<HtmlSelectElement>() {
            select.set_value(&value);
        }
    });
    html! {
        <select ref={select} aria-label={label} onchange={on_choose.reform(|event| chosen_value(&event))}>
            for (value, text) in options { <option value={value.clone()}>{text}</option> }
        </select>
    }
}

/// A button that leads to a line of the input or of the source.
pub fn jump(page: &Page, line: Selection, text: String) -> Html {
    html! { <button class="link" onclick={page.on(move || Action::Jump(line.clone()))}>{text}</button> }
}

/// Beside a source, a bare "line" would be taken for one of its lines.
pub fn line_link(page: &Page, line: u32) -> Html {
    let prefix = if page.source.is_some() { "IR " } else { "" };
    jump(page, Selection::Line(line), format!("{prefix}line {line}"))
}

/// "1 byte", "2 bytes".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Shows the first rows of a long list, and gives a button for more.
#[hook]
pub fn use_paging(total: usize) -> (usize, Html) {
    const PAGE: usize = 100;
    let limit = use_state(|| PAGE);
    let shown = total.min(*limit);
    let rest = total.saturating_sub(*limit);
    let onclick = Callback::from(move |_| limit.set(*limit * 3));
    (shown, html! { if rest > 0 { <button class="more" {onclick}>{format!("Show more ({rest} left)")}</button> } })
}

/// References for a scrolling box and for the row in it that the selection should bring into sight. Unlike
/// `scrollIntoView`, it moves nothing but the box, and allows for a sticky heading of so many pixels.
#[hook]
pub fn use_lit_row(heading: i32) -> (NodeRef, NodeRef) {
    let references = (use_node_ref(), use_node_ref());
    let page = use_page();
    use_effect_with((page.reveals, references.clone()), move |(_, (scroller, row))| {
        if let Some((scroller, row)) = scroller.cast::<HtmlElement>().zip(row.cast::<HtmlElement>()) {
            let highest = row.offset_top() - heading;
            let lowest = (row.offset_top() + row.offset_height() - scroller.client_height()).min(highest);
            scroller.set_scroll_top(scroller.scroll_top().clamp(lowest, highest));
        }
    });
    references
}

/// An element's width and height, as they change. Until it is laid out they are `guess`.
#[hook]
pub fn use_size(element: NodeRef, guess: (i32, i32)) -> (i32, i32) {
    let size = use_state_eq(|| guess);
    let setter = size.setter();
    use_effect_with(element, |element| {
        let element = element.cast::<Element>();
        let measured = element.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            setter.set(measured.as_ref().map_or((0, 0), |it| (it.client_width(), it.client_height())));
        });
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok();
        for (observer, element) in observer.iter().zip(&element) {
            observer.observe(element);
        }
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(measure);
        }
    });
    *size
}
