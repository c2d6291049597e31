//! The user's drafts, each of which can be opened or deleted.

use wasm_bindgen::JsValue;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::controls::{Icon, use_paging};
use super::gallery::card;
use crate::drafts::{self, Entry};
use crate::page::{Action, Origin};

#[derive(Properties, PartialEq)]
pub struct DraftListProps {
    pub entries: Vec<Entry>,
    pub choose: Callback<Action>,
}

#[component]
pub fn DraftList(DraftListProps { entries, choose }: &DraftListProps) -> Html {
    let (shown, more) = use_paging(entries.len());
    html! {
        if !entries.is_empty() {
            <h3>{"Your drafts"}</h3>
            <div class="cards" role="group" aria-label="Your drafts">
                for entry in &entries[..shown] { <Draft key={entry.id.as_str()} entry={entry.clone()} {choose} /> }
            </div>
            {more}
        }
    }
}

#[derive(Properties, PartialEq)]
struct DraftProps {
    entry: Entry,
    choose: Callback<Action>,
}

/// A deleted draft keeps its place until the list is closed, so that one more press brings it back.
#[component]
fn Draft(DraftProps { entry, choose }: &DraftProps) -> Html {
    let is_deleted = use_state(|| false);
    let toggle = {
        let id = entry.id.clone();
        let is_deleted = is_deleted.clone();
        Callback::from(move |_| {
            let id = id.clone();
            let is_deleted = is_deleted.clone();
            spawn_local(async move {
                let outcome = if *is_deleted { drafts::restore(&id).await } else { drafts::remove(&id).await };
                if outcome.is_ok() {
                    is_deleted.set(!*is_deleted);
                }
            });
        })
    };
    let saved = js_sys::Date::new(&entry.saved.into()).to_locale_string("default", &JsValue::UNDEFINED);
    let button = if *is_deleted {
        Icon::Undo.button(format!("Bring back {}", entry.title), toggle)
    } else {
        Icon::Delete.button(format!("Delete {}", entry.title), toggle)
    };
    html! {
        <div class="draft">
            if *is_deleted {
                <p class="card deleted"><strong>{&entry.title}</strong><span>{"Deleted"}</span></p>
            } else {
                {card(&entry.title, &format!("Saved {saved}"), Origin::Draft(entry.id.clone()), choose)}
            }
            {button}
        </div>
    }
}
