//! A frame drawn to scale. Of fields that share bytes, the selected one lies on top, or else the largest.

use std::ops::Range;

use coroscope::report::{Field, FieldKind, Frame, Place};
use coroscope_engine::byte_map::{Piece, pieces, sharers, split_at_rows};
use coroscope_engine::selection::{Selection, field_key};
use yew::prelude::*;

use crate::components::controls::counted;
use crate::page::Page;

/// `width` is in bytes. The table beside the map says the same in words, and is the way in by keyboard.
pub fn byte_map(page: &Page, frame: &Frame, width: u64) -> Html {
    rows(frame.size, width, pieces(frame, width).iter().map(|it| piece(page, frame, it, width)).collect())
}

/// So many bytes, with no fields in them.
pub fn plain_map(size: u64, width: u64, label: &str) -> Html {
    let parts = split_at_rows(0..size, width);
    let part = |bytes: &Range<u64>| {
        html! {
            <div class="piece plain" ~style={position(bytes, width)}>if bytes.start == 0 { <span>{label}</span> }</div>
        }
    };
    rows(size, width, parts.iter().map(part).collect())
}

pub fn rows(size: u64, width: u64, pieces: Html) -> Html {
    let rows = size.div_ceil(width);
    let label = format!("Byte map: {} in rows of {width}", counted(size, "byte"));
    html! {
        <div class="byte-map" role="img" aria-label={label} ~style={format!("--rows:{rows}")}>
            <div class="offsets">{for (0..rows).map(|row| html!(<span>{row * width}</span>))}</div>
            <div class="bytes">{pieces}</div>
        </div>
    }
}

pub fn position(bytes: &Range<u64>, width: u64) -> String {
    let length = bytes.end - bytes.start;
    let percent = |bytes: u64| 100.0 * bytes as f64 / width as f64;
    let (left, across) = (percent(bytes.start % width), percent(length.min(width)));
    format!("left:{left:.3}%;width:{across:.3}%;--top:{};--height:{}", bytes.start / width, length.div_ceil(width))
}

fn piece(page: &Page, frame: &Frame, Piece { field, bytes, is_main }: &Piece, width: u64) -> Html {
    let style = position(bytes, width);
    let Some(index) = *field else {
        return html!(<div class="piece padding" ~{style} title={format!("Padding at {}", bytes.start)} />);
    };
    let field = &frame.fields[index];
    let (shares, smaller) = sharers(frame, index)
        .fold((0, 0), |(all, smaller), other| (all + 1, smaller + usize::from(frame.fields[other].size < field.size)));
    let state = state(page, frame, field);
    html! {
        <div class={classes!("piece", kind_class(field.kind), state)}
            ~style={format!("{style};--above:{}", smaller.min(99))}
            onclick={page.reveal(Selection::Field(field_key(field).to_owned()))}
            title={format!("{}: {} at {}", field.name, counted(field.size, "byte"), field.offset)}>
            if *is_main { <span>{&field.name}if shares > 0 { <small>{format!(" +{shares}")}</small> }</span> }
        </div>
    }
}

/// Selecting a suspend shows the frame as it is while the coroutine waits there.
fn state(page: &Page, frame: &Frame, field: &Field) -> Option<&'static str> {
    let is_selected = |place: Option<Place>| place.is_some_and(|it| page.view.selection == Selection::Line(it.line));
    if let Some(suspend) = frame.suspends.iter().find(|suspend| is_selected(suspend.place)) {
        return Some(if field.live_at.contains(&suspend.number) { "live" } else { "dead" });
    }
    // A map of another layout orders its fields differently, so they are matched by key.
    let shown = &page.results.frame.as_ref()?.frame.fields;
    page.lit
        .fields
        .iter()
        .filter_map(|&at| shown.get(at))
        .any(|lit| field_key(lit) == field_key(field))
        .then_some("lit")
}

pub fn kind_class(kind: FieldKind) -> String {
    format!("kind-{kind}")
}

pub fn legend(frame: &Frame) -> Html {
    use FieldKind::{Alloca, Argument, Header, Index, Promise, Spill};
    let present = [Header, Promise, Index, Alloca, Argument, Spill]
        .into_iter()
        .filter(|&kind| frame.fields.iter().any(|it| it.kind == kind));
    let entries = present.map(|kind| (kind_class(kind), kind.to_string()));
    let padding = (frame.padding > 0).then(|| ("padding".to_owned(), "padding".to_owned()));
    let entry = |(class, name): (String, String)| html!(<li><span class={classes!("swatch", class)} />{name}</li>);
    html!(<ul class="legend" aria-label="Key">{for entries.chain(padding).map(entry)}</ul>)
}
