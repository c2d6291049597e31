//! One frame's section.

use coroscope::atlas::byte_map::row_width;
use coroscope::atlas::words::{bytes, grouped};
use coroscope::atlas::{Card, Entry};

use super::Anchors;
use super::markup::{Text, sentence, span};

/// `treemap` and `excerpt` are HTML.
pub fn section(card: &Card, treemap: &str, excerpt: &str, anchors: Anchors) -> String {
    let mut html = format!(
        r#"<section class="frame-card" id="f{}"><h2 title="{}">{}{}</h2><p class="facts"><strong>{}</strong>{}</p>"#,
        card.frame,
        Text(&card.display_name),
        Text(&card.title),
        span("place", &card.place),
        bytes(card.total_size),
        Text(&card.facts),
    );
    if let Some(why) = &card.estimate {
        html += &format!(r#"<p class="why">{} {}</p>"#, span("badge warning", "estimate"), sentence(why));
    }
    if let Some(blame) = &card.blame {
        let label =
            blame.owner.map_or_else(|| span("unlinked", &blame.label), |frame| anchors.link(frame, &blame.label));
        html += &format!(
            r#"<p class="blame">Largest part: {label}{}{}</p>"#,
            Text(&blame.way),
            span("place", &blame.facts)
        );
    }
    html += &advice(card);
    html += excerpt;
    html += treemap;
    if !card.fields.is_empty() {
        let rows: String = card.fields.iter().map(|entry| row(entry, anchors)).collect();
        html += &format!(r#"<div class="card-body">{}<table class="entries">{rows}</table></div>"#, byte_map(card));
    }
    html += &calls(card, anchors);
    html + "</section>\n"
}

fn list(items: &str) -> String {
    if items.is_empty() { String::new() } else { format!(r#"<ul class="tips">{items}</ul>"#) }
}

fn advice(card: &Card) -> String {
    let mut items = String::new();
    for tip in &card.advice {
        let saving = if tip.saves > 0 { format!("−{} B", grouped(tip.saves)) } else { String::new() };
        items += &format!(
            "<li>{} {}{}</li>",
            span("badge applied", &saving),
            sentence(&tip.message),
            span("place", &tip.place)
        );
    }
    list(&items)
}

fn calls(card: &Card, anchors: Anchors) -> String {
    let mut items = String::new();
    for call in &card.calls {
        let callee = call.frame.map_or_else(|| span("unlinked", &call.title), |frame| anchors.link(frame, &call.title));
        items += &format!("<li>Starts {callee}{}{}</li>", span("place", &call.facts), why(&call.why));
    }
    list(&items)
}

fn why(message: &str) -> String {
    if message.is_empty() { String::new() } else { format!(r#"<p class="why">{}</p>"#, sentence(message)) }
}

fn byte_map(card: &Card) -> String {
    let width = row_width(card.size);
    let rows = card.size.div_ceil(width);
    let offsets: String = (0..rows).map(|row| format!("<span>{}</span>", row * width)).collect();
    let mut pieces = String::new();
    for patch in card.byte_map() {
        pieces += &format!(
            r#"<div class="piece {}" style="{}" title="{}">{}</div>"#,
            patch.colour.class(),
            patch.position,
            Text(&patch.description),
            span("name", patch.label),
        );
    }
    let mut key = String::new();
    for colour in card.colours() {
        key += &format!(r#"<li><span class="swatch {}"></span>{}</li>"#, colour.class(), colour.word());
    }
    if let Some(state) = card.states.iter().find(|state| Some(state.number) == card.state) {
        key += &format!("<li>while it waits at {}</li>", Text(&state.label));
    }
    format!(
        r#"<div class="card-map"><div class="byte-map" role="img" aria-label="Byte map" style="--rows:{rows}">
<div class="offsets">{offsets}</div><div class="bytes">{pieces}</div></div><ul class="legend">{key}</ul></div>"#
    )
}

fn row(entry: &Entry, anchors: Anchors) -> String {
    let held: String = entry.holds.iter().map(|link| anchors.link(link.frame, &link.title)).collect();
    format!(
        r#"<tr class="{}{}"><td class="number">{}<td><p><span class="swatch"></span><strong>{}</strong>{}{}</p>{}{}"#,
        entry.colour.class(),
        if entry.is_present { "" } else { " absent" },
        grouped(entry.size),
        Text(&entry.label),
        span("type", &entry.source_type),
        span("place", &entry.place),
        if held.is_empty() { held } else { format!(r#"<p class="why held">Holds{held}</p>"#) },
        why(&entry.why),
    )
}
