//! A frame drawn to scale. Of fields that share bytes, the selected one lies on top, or else the largest.

use std::collections::HashSet;
use std::ops::Range;

use coroscope::report::{Field, FieldKind, Frame, Place};
use coroscope_engine::byte_map::{Piece, Stacking, pieces, position, split_at_rows, stacking};
use coroscope_engine::selection::{Selection, field_key};
use yew::prelude::*;

use crate::components::controls::counted;
use crate::page::Page;

/// `width` is in bytes. The table beside the map says the same in words, and is the way in by keyboard.
pub fn byte_map(page: &Page, frame: &Frame, width: u64) -> Html {
    let stacking = stacking(frame);
    let states = states(page, frame);
    let piece = |piece: Piece| {
        let style = position(&piece.bytes, width);
        match piece.field {
            Some(at) => field_piece(page, &frame.fields[at], &piece, &style, &stacking[at], states[at]),
            None => html!(<div class="piece padding" ~{style} title={format!("Padding at {}", piece.bytes.start)} />),
        }
    };
    rows(frame.size, width, pieces(frame, width).into_iter().map(piece).collect())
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

fn field_piece(
    page: &Page,
    field: &Field,
    piece: &Piece,
    position: &str,
    &Stacking { sharers, level }: &Stacking,
    state: Option<&'static str>,
) -> Html {
    html! {
        <div class={classes!("piece", kind_class(field.kind), state)} ~style={format!("{position};--level:{level}")}
            onclick={page.reveal(Selection::Field(field_key(field).to_owned()))}
            title={format!("{}: {} at {}", field.name, counted(field.size, "byte"), field.offset)}>
            if piece.is_main { <span>{&field.name}if sharers > 0 { <small>{format!(" +{sharers}")}</small> }</span> }
        </div>
    }
}

/// A class for each field. Selecting a suspend shows the frame as it is while the coroutine waits there.
fn states(page: &Page, frame: &Frame) -> Vec<Option<&'static str>> {
    let is_selected = |place: Option<Place>| place.is_some_and(|it| page.view.selection == Selection::Line(it.line));
    let suspend = frame.suspends.iter().find(|suspend| is_selected(suspend.place));
    // A map of another layout orders its fields differently, so they are matched by key.
    let shown = page.results.frame.as_ref().map_or(&[][..], |view| &view.frame.fields);
    let lit: HashSet<&str> = page.lit.fields.iter().filter_map(|&at| shown.get(at)).map(field_key).collect();
    let state = |field: &Field| match suspend {
        Some(suspend) => Some(if field.live_at.contains(&suspend.number) { "live" } else { "dead" }),
        None => lit.contains(field_key(field)).then_some("lit"),
    };
    frame.fields.iter().map(state).collect()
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
