//! A frame drawn to scale.

use coroscope::report::{FieldKind, Frame};
use coroscope_engine::byte_map::{Piece, pieces};
use coroscope_engine::selection::{Selection, field_key};
use yew::prelude::*;

use crate::components::controls::counted;
use crate::page::Page;

/// `width` is in bytes. The table beside the map says the same in words, and is the way in by keyboard.
pub fn byte_map(page: &Page, frame: &Frame, width: u64) -> Html {
    let rows = frame.size.div_ceil(width);
    let label = format!("Byte map: {} in rows of {width}", counted(frame.size, "byte"));
    html! {
        <div class="byte-map" role="img" aria-label={label} ~style={format!("--rows:{rows}")}>
            <div class="offsets">{for (0..rows).map(|row| html!(<span>{row * width}</span>))}</div>
            <div class="bytes">{for pieces(frame, width).iter().map(|it| piece(page, frame, it, width))}</div>
        </div>
    }
}

fn piece(page: &Page, frame: &Frame, Piece { field, bytes, lane: (lane, lanes), is_main }: &Piece, width: u64) -> Html {
    let length = bytes.end - bytes.start;
    let (rows, share) = (length.div_ceil(width) as f64, 1.0 / *lanes as f64);
    let percent = |bytes: u64| 100.0 * bytes as f64 / width as f64;
    let top = (bytes.start / width) as f64 + rows * share * *lane as f64;
    let style = format!(
        "left:{:.3}%;width:{:.3}%;--top:{top:.3};--height:{:.3}",
        percent(bytes.start % width),
        percent(length.min(width)),
        rows * share
    );
    let Some(index) = *field else {
        return html!(<div class="piece padding" ~{style} title={format!("Padding at {}", bytes.start)} />);
    };
    let field = &frame.fields[index];
    let selection = Selection::Field(field_key(field).to_owned());
    // A map of another layout orders its fields differently, so they are matched by key.
    let mut lit =
        page.results.frame.iter().flat_map(|view| page.lit.fields.iter().filter_map(|&at| view.frame.fields.get(at)));
    let is_lit = lit.any(|lit| field_key(lit) == field_key(field));
    html! {
        <div class={classes!("piece", kind_class(field.kind), is_lit.then_some("lit"))} ~{style} onclick={page.reveal(selection)}
            title={format!("{}: {} at {}", field.name, counted(field.size, "byte"), field.offset)}>
            if *is_main { <span>{&field.name}</span> }
        </div>
    }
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
