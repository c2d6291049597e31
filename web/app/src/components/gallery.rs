//! The dialog that opens things: examples, drafts, files and empty documents.

use coroscope_engine::examples::{Example, topics};
use coroscope_engine::highlight::Syntax;
use web_sys::{HtmlDialogElement, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::controls::Icon;
use super::draft_list::DraftList;
use crate::drafts;
use crate::page::{Action, Origin, use_page};

#[component]
pub fn Gallery() -> Html {
    let page = use_page();
    let dialog = use_node_ref();
    let file_input = use_node_ref();
    // `None` while the dialog is closed, when there is no point in drawing it.
    let listed = use_state(|| None::<Vec<drafts::Entry>>);
    use_effect_with((listed.is_some(), dialog.clone()), |(is_open, dialog)| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            if *is_open { _ = dialog.show_modal() } else { dialog.close() }
        }
    });
    let setter = listed.setter();
    let send = page.send.clone();
    let open = Callback::from(move |_| {
        send.emit(Action::Save);
        let setter = setter.clone();
        spawn_local(async move { setter.set(Some(drafts::list().await)) });
    });
    let setter = listed.setter();
    let close = Callback::from(move |()| setter.set(None));
    let send = page.send.clone();
    let closing = close.clone();
    let choose = Callback::from(move |action| {
        closing.emit(());
        send.emit(action);
    });
    let choosing = choose.clone();
    let on_file = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            choosing.emit(Action::OpenFile(file));
        }
        input.set_value("");
    });
    let input = file_input.clone();
    let browse = Callback::from(move |_| input.cast::<HtmlInputElement>().iter().for_each(|input| input.click()));
    html! {
        <>
            <button class="button" aria-haspopup="dialog" onclick={open}>{"Examples"}</button>
            <button class="button wide-only" onclick={&browse}>{"Open file"}</button>
            <button class="button wide-only" onclick={choose.reform(|_| Action::Open(Origin::New(Syntax::Cpp)))}>
                {"Write C++"}
            </button>
            <input ref={file_input} type="file" hidden=true onchange={on_file} />
            <dialog ref={dialog} class="gallery" aria-label="Examples and drafts" closedby="any"
                onclose={close.reform(|_| ())}>
                if let Some(drafts) = &*listed {
                    <div class="gallery-bar">
                        <h2>{"Examples"}</h2>
                        <button class="button" onclick={choose.reform(|_| Action::Open(Origin::New(Syntax::Llvm)))}>
                            {"Paste IR or SIL"}
                        </button>
                        <button class="button" onclick={choose.reform(|_| Action::Open(Origin::New(Syntax::Cpp)))}>
                            {"Write C++"}
                        </button>
                        <button class="button" onclick={browse}>{"Open file"}</button>
                        {Icon::Close.button("Close", close.reform(|_| ()))}
                    </div>
                    {for topics().into_iter().map(|topic| examples(topic, &choose))}
                    <DraftList entries={drafts.clone()} choose={&choose} />
                }
            </dialog>
        </>
    }
}

pub fn card(title: &str, text: &str, origin: Origin, choose: &Callback<Action>) -> Html {
    let onclick = choose.reform(move |_| Action::Open(origin.clone()));
    html! { <button class="card" {onclick}><strong>{title}</strong><span>{text}</span></button> }
}

fn examples(topic: &[Example], choose: &Callback<Action>) -> Html {
    let cards = topic.iter().map(|it| card(it.title, it.summary, Origin::Example(it.slug.to_owned()), choose));
    html! { <><h3>{topic[0].topic}</h3><div class="cards">{for cards}</div></> }
}
