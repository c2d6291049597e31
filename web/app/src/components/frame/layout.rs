//! The Layout tab: a frame's bytes, its fields, and why the selected one is there.

use std::rc::Rc;

use coroscope::report::{Frame, Storage};
use coroscope_engine::byte_map::row_width;
use coroscope_engine::protocol::FrameView;
use yew::prelude::*;

use super::byte_map::{byte_map, legend};
use super::estimate;
use super::fields::Fields;
use super::reason::reason;
use crate::components::controls::{Export, counted};
use crate::page::{Shared, use_page};

#[derive(Properties, PartialEq)]
pub struct LayoutProps {
    pub view: Shared<FrameView>,
}

#[component]
pub fn Layout(LayoutProps { view }: &LayoutProps) -> Html {
    let page = use_page();
    let frame = &view.frame;
    html! {
        <>
            <div class="frame-summary">
                <strong>{counted(frame.size, "byte")}</strong>
                <span>{facts(frame).join(" · ")}</span>
            </div>
            {estimate::caveats(frame)}
            <div class="frame-body">
                <div class="frame-map">{byte_map(&page, frame, row_width(frame.size))}{legend(frame)}</div>
                <Fields view={view.clone()} />
            </div>
            <div class="reason" aria-live="polite" role="group" aria-label="Why it is in the frame" tabindex="0">
                {reason(&page, view)}
            </div>
        </>
    }
}

fn facts(frame: &Frame) -> Vec<String> {
    let storage = match frame.storage {
        Storage::Stack => "on the stack".to_owned(),
        Storage::CallerBuffer { capacity } => format!("in the caller’s {capacity}-byte buffer"),
        Storage::AsyncContext { offset, total } => format!("at offset {offset} of a {total}-byte async context"),
        _ => "on the heap".to_owned(),
    };
    let suspends = counted(frame.suspends.len() as u64, "suspend");
    vec![
        storage,
        format!("align {}", frame.align),
        format!("{} of padding", frame.padding),
        format!("{} ABI", frame.abi),
        suspends,
    ]
}

pub fn export(view: &Rc<FrameView>) -> Html {
    let view = view.clone();
    html!(<Export what="the frame" file="frame.txt" text={move |()| table(&view.frame)} />)
}

fn table(frame: &Frame) -> String {
    let rows = frame.fields.iter().map(|field| {
        format!("{:>7} {:>6}  {}: {}  // {}\n", field.offset, field.size, field.name, field.ty, field.reason.summary)
    });
    let header = format!(
        "{}: {} · {}\n{} offset   size\n",
        frame.display_name,
        counted(frame.size, "byte"),
        facts(frame).join(" · "),
        estimate::as_text(frame)
    );
    std::iter::once(header).chain(rows).collect()
}
