//! What the page can have open: an example, a link, a file or a draft.

use coroscope::permalink::{self, Permalink};
use coroscope::{MAX_INPUT_BYTES, Options};
use coroscope_engine::cpp::DEFAULT_FLAGS;
use coroscope_engine::examples::{Example, Text};
use coroscope_engine::highlight::Syntax;
use coroscope_engine::view::{PageState, Pane, Source, View};
use gloo_events::EventListener;
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{BroadcastChannel, File, MessageEvent};
use yew::Callback;

use crate::glue::{self, from_js, to_js};

const CPP_EXTENSIONS: [&str; 7] = ["cpp", "cc", "cxx", "c++", "h", "hpp", "ii"];

/// Drafts are stored in this form.
#[derive(Serialize, Deserialize)]
pub struct Document {
    pub name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub input: JsString,
    pub options: Options,
    pub page: PageState,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct DraftEntry {
    pub id: String,
    pub title: String,
    /// Milliseconds since 1970.
    pub saved: f64,
}

impl Document {
    pub fn of_input(name: &str, input: JsString) -> Self {
        Self { name: name.to_owned(), input, options: Options::default(), page: PageState::default() }
    }

    pub fn of_cpp(name: &str, text: String) -> Self {
        let source = Some(Source { syntax: Syntax::Cpp, text, flags: DEFAULT_FLAGS.to_owned() });
        let view = View { pane: Pane::Input, ..View::default() };
        Self { page: PageState { source, view }, ..Self::of_input(name, "".into()) }
    }

    pub async fn of_example(example: &Example) -> Result<Self, String> {
        let input = match example.input {
            Text::Inline(text) => text.into(),
            Text::Served(file) => {
                let failure = |_| format!("The example “{}” could not be fetched.", example.title);
                glue::fetch_example(file).await.map_err(failure)?.unchecked_into()
            }
        };
        Ok(Self { page: example.page(), ..Self::of_input(example.title, input) })
    }

    pub fn of_link(fragment: &str) -> Result<Self, permalink::Error> {
        let Permalink { input, options, page, .. } = Permalink::decode(fragment)?;
        Ok(Self { options, page: page.unwrap_or_default(), ..Self::of_input("Shared link", input.into()) })
    }

    pub async fn of_file(file: File) -> Result<Self, String> {
        let name = file.name();
        if file.size() > MAX_INPUT_BYTES as f64 {
            return Err(format!("{name} is larger than the limit of {} MB.", MAX_INPUT_BYTES >> 20));
        }
        let text = JsFuture::from(file.text()).await.map_err(|_| format!("{name} could not be read."))?;
        let is_cpp = name.rsplit_once('.').is_some_and(|(_, extension)| CPP_EXTENSIONS.contains(&extension));
        Ok(if is_cpp { Self::of_cpp(&name, JsString::from(text).into()) } else { Self::of_input(&name, text.into()) })
    }

    pub async fn of_draft(id: &str) -> Option<Self> {
        from_js(glue::load_draft(id).await.ok()?)
    }

    /// Whether the browser stored it.
    pub async fn save_as_draft(&self, id: &str, title: &str) -> bool {
        glue::save_draft(id, title, to_js(self)).await.is_ok()
    }

    pub fn fragment(self) -> Result<String, permalink::Error> {
        Permalink::new(self.input.into(), self.options, Some(self.page)).encode()
    }
}

/// Tabs share the stored drafts, so each tells the others which one it is about to save over.
pub struct OtherTabs {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl OtherTabs {
    pub fn new(on_draft_taken: Callback<String>) -> Self {
        let channel = BroadcastChannel::new("coroscope-drafts").unwrap_throw();
        let _listener = EventListener::new(&channel, "message", move |event| {
            on_draft_taken.emit(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default())
        });
        Self { channel, _listener }
    }

    pub fn take_draft(&self, id: &str) {
        self.channel.post_message(&id.into()).unwrap_throw();
    }
}

/// Newest first. Empty where the browser allows no storage.
pub async fn drafts() -> Vec<DraftEntry> {
    glue::list_drafts().await.ok().and_then(from_js).unwrap_or_default()
}
