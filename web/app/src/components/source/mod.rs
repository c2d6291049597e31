//! The Source pane: a coroutine in the words of its author, with no IR.

mod awaits;
mod fields;
mod listing;

use coroscope::frame::Frame;
use coroscope::report::Storage;
use coroscope_engine::annotated::Annotated;
use coroscope_engine::byte_map::row_width;
use coroscope_engine::protocol::FrameView;
use coroscope_engine::selection::{Selection, field_key};
use coroscope_engine::view::Pane;
use yew::prelude::*;

use self::awaits::awaits;
use self::fields::Fields;
use self::listing::Listing;
use super::controls::counted;
use super::frame::{byte_map, estimate, without_frames};
use super::pane::{Region, empty, waiting};
use crate::page::{Page, Shared, use_page};

/// A frame in the source's words, and the same in the IR's, by which fields and suspends are selected.
#[derive(Clone, Properties, PartialEq)]
struct Subject {
    source: Shared<Annotated>,
    ir: Shared<FrameView>,
}

impl Subject {
    fn selection_of(&self, field: usize) -> Selection {
        Selection::Field(field_key(&self.ir.frame.fields[field]).to_owned())
    }
}

#[component]
pub fn SourcePane() -> Html {
    let page = use_page();
    let results = &page.results;
    let body = match (&results.contents, &results.frame, &results.annotated) {
        _ if !page.shows(Pane::Source) => Html::default(),
        (None, ..) => waiting(&page),
        (Some(contents), ..) if contents.coroutines.is_empty() => without_frames(&page, contents),
        (_, None, _) => empty("Choose a coroutine in the list above."),
        (_, Some(ir), Some(Some(source))) if is_same_frame(source, ir) => {
            annotated(&page, Subject { source: Shared(source.clone()), ir: Shared(ir.clone()) })
        }
        (_, _, Some(None)) => empty("This IR has no debug info. Compile the source to get it."),
        _ => waiting(&page),
    };
    let title = results.annotated.as_ref().and_then(|source| Some(source.as_ref()?.frame.title.clone()));
    let heading = html!(<span class="document-name">{title}</span>);
    html! { <Region pane={Pane::Source} {heading}>{body}</Region> }
}

/// While the pane was hidden, only the IR's frame was kept up to date.
fn is_same_frame(source: &Annotated, ir: &FrameView) -> bool {
    source.frame.name == ir.frame.name && source.frame.fields.len() == ir.frame.fields.len()
}

fn annotated(page: &Page, subject: Subject) -> Html {
    let frame = &subject.source.frame;
    let mut labelled = subject.ir.frame.clone();
    for (field, words) in labelled.fields.iter_mut().zip(&frame.fields) {
        field.value = Some(field_key(field).to_owned());
        field.name.clone_from(&words.label);
    }
    html! {
        <>
            <div class="frame-summary">
                <strong>{counted(frame.size, "byte")}</strong>
                <span>{facts(frame)}</span>
            </div>
            {estimate::caveats(&labelled)}
            <div class="source-body">
                <Listing ..subject.clone() />
                <div class="source-side">
                    {byte_map(page, &labelled, row_width(frame.size))}
                    <Fields ..subject.clone() />
                    {awaits(page, &subject.source)}
                </div>
            </div>
        </>
    }
}

fn facts(frame: &Frame) -> String {
    let storage = match (frame.storage, &frame.on_stack_of[..]) {
        (Storage::Stack, _) => "on the stack".to_owned(),
        (_, []) => "on the heap".to_owned(),
        (_, hosts) => format!("on the heap, or for some calls on the stack of {}", hosts.join(" and ")),
    };
    format!("{storage} · {} · {} of padding", counted(frame.suspends.len() as u64, "suspend"), frame.padding)
}
