//! What the page can have open: an example, a link, a file or a draft.

use coroscope::permalink::{self, Permalink};
use coroscope::{MAX_INPUT_BYTES, Options};
use coroscope_engine::cpp::DEFAULT_FLAGS;
use coroscope_engine::examples::{CPP_TEMPLATE, Example, Text};
use coroscope_engine::highlight::Syntax;
use coroscope_engine::view::{Face, PageState, Pane, Provenance, Source};
use js_sys::{JsString, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::glue;

pub const UNTITLED: &str = "Untitled";
const CPP_EXTENSIONS: [&str; 7] = ["cpp", "cc", "cxx", "c++", "h", "hpp", "ii"];

/// A browser's strings end at 512 MiB.
const MAX_FRAMES_BYTES: usize = 500 << 20;
/// It is copied into a WebAssembly memory, which has 4 GiB at most, with what its sections inflate to.
const MAX_BINARY_BYTES: usize = 1500 << 20;

fn check_size(file: &File, limit: usize) -> Result<(), String> {
    if file.size() > limit as f64 {
        return Err(format!("{} is larger than the limit of {} MB.", file.name(), limit >> 20));
    }
    Ok(())
}

/// An error if it is one that the page cannot read.
pub async fn is_binary(file: &File) -> Result<bool, String> {
    const HEAD_BYTES: i32 = 4096;
    let unreadable = |_| format!("{} could not be read.", file.name());
    let head = file.slice_with_i32_and_i32(0, HEAD_BYTES).map_err(unreadable)?;
    let head = JsFuture::from(head.array_buffer()).await.map_err(unreadable)?;
    let head = Uint8Array::new(&head).to_vec();
    if coroscope::binary::is_bitcode(&head) {
        return Err(format!("{} is LLVM bitcode. llvm-dis turns it into text, which opens here.", file.name()));
    }
    if !coroscope::binary::is_binary(&head) {
        return Ok(false);
    }
    check_size(file, MAX_BINARY_BYTES).map_err(|error| error + " The command line reads larger ones.")?;
    Ok(true)
}

/// Whether an input is what `coroscope frames --json` saves. No IR or SIL starts with a brace.
pub fn is_saved_frames(input: &JsString) -> bool {
    input.trim_start().starts_with("{", 0) && input.includes("\"coroutines\"", 0)
}

/// Drafts are stored in this form.
#[derive(Serialize, Deserialize)]
pub struct Document {
    pub name: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub input: JsString,
    pub options: Options,
    pub page: PageState,
    /// The slug of the example that it grew from.
    pub lesson: Option<String>,
    #[serde(default)]
    pub work: Work,
}

/// How much of a document is the user's own work, and so would be lost with it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    /// It is a file, an example or a link, as it was opened.
    Opened,
    /// It was pasted whole.
    Pasted,
    #[default]
    Typed,
}

impl Document {
    pub fn new(syntax: Syntax) -> Self {
        let mut document = match syntax {
            Syntax::Cpp => Self::of_cpp(UNTITLED, CPP_TEMPLATE.to_owned()),
            _ => Self::of_input(UNTITLED, "".into()),
        };
        document.page.view.pane = Pane::Input;
        document
    }

    pub fn of_input(name: &str, input: JsString) -> Self {
        let page = PageState::default();
        Self { name: name.to_owned(), input, options: Options::default(), page, lesson: None, work: Work::Opened }
    }

    pub fn of_cpp(name: &str, text: String) -> Self {
        let mut document = Self::of_input(name, "".into());
        document.page.view.pane = Pane::Input;
        document.page.view.face = Face::Source;
        document.page.source = Some(Source {
            syntax: Syntax::Cpp,
            text,
            flags: DEFAULT_FLAGS.to_owned(),
            provenance: Provenance::NotCompiled,
            is_ir_edited: false,
            findings: None,
        });
        document
    }

    pub async fn of_example(example: &Example) -> Result<Self, String> {
        let input = match example.input {
            Text::Inline(text) => text.into(),
            Text::Served(file) => {
                let failure = |_| format!("The example “{}” could not be fetched.", example.title);
                glue::fetch_example(file).await.map_err(failure)?.unchecked_into()
            }
        };
        Ok(Self { page: example.page(), lesson: Some(example.slug.to_owned()), ..Self::of_input(example.title, input) })
    }

    pub fn of_link(fragment: &str) -> Result<Self, permalink::Error> {
        let Permalink { input, options, page, .. } = Permalink::decode(fragment)?;
        Ok(Self { options, page: page.unwrap_or_default(), ..Self::of_input("Shared link", input.into()) })
    }

    pub async fn of_file(file: File) -> Result<Self, String> {
        let name = file.name();
        check_size(&file, if name.ends_with(".json") { MAX_FRAMES_BYTES } else { MAX_INPUT_BYTES })?;
        let text = JsFuture::from(file.text()).await.map_err(|_| format!("{name} could not be read."))?;
        let is_cpp = name.rsplit_once('.').is_some_and(|(_, extension)| CPP_EXTENSIONS.contains(&extension));
        Ok(if is_cpp { Self::of_cpp(&name, JsString::from(text).into()) } else { Self::of_input(&name, text.into()) })
    }

    pub fn fragment(self) -> Result<String, permalink::Error> {
        Permalink::new(self.input.into(), self.options, Some(self.page)).encode()
    }
}
