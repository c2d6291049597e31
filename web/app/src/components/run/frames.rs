//! The live frames, with each field's value on the byte map and in a list.

use coroscope::report::{Field, Frame};
use coroscope_engine::byte_map::{Piece, pieces, position, row_width, stacking};
use coroscope_engine::run::{FieldValue, LiveFrame};
use yew::prelude::*;

use super::RunProps;
use crate::components::frame::{kind_class, rows};

/// Stands for a value where nothing has been written.
const UNSET: &str = "–";
const MOST_FIELDS_LISTED: usize = 200;

#[component]
pub fn Frames(RunProps { view }: &RunProps) -> Html {
    let pinned = use_state_eq(|| None::<u32>);
    let Ok(moment) = &view.moment else { return Html::default() };
    let find = |lane: u32| moment.frames.iter().find(|frame| frame.lane == lane);
    let latest = || moment.events.iter().rev().find_map(|event| find(event.lane));
    let Some(shown) = pinned.and_then(find).or_else(latest).or(moment.frames.last()) else {
        return html!(<div class="run-frames"><p class="run-hint">{"No frame is live. Each appears here when its coroutine starts."}</p></div>);
    };
    let chip = |frame: &LiveFrame| {
        let lane = frame.lane;
        let pinned = pinned.clone();
        let onclick = move |_| pinned.set(if *pinned == Some(lane) { None } else { Some(lane) });
        html! {
            <button class="chip" aria-pressed={(lane == shown.lane).to_string()} {onclick}>
                {format!("#{lane} {}", moment.layouts[frame.layout].display_name)}
            </button>
        }
    };
    let layout = &moment.layouts[shown.layout];
    let omitted = moment.frame_count - moment.frames.len();
    html! {
        <div class="run-frames">
            <div class="chips" role="group" aria-label="Live frames">
                {for moment.frames.iter().map(chip)}
                if omitted > 0 { <span class="badge">{format!("{omitted} more")}</span> }
            </div>
            <div class="run-frame" role="group" aria-label="Live frame" tabindex="0">
                if !shown.is_split { <p class="run-note">{"Not split yet: what the fields would hold."}</p> }
                {byte_map(layout, &shown.values)}
                <table aria-label="Field values"><tbody>
                    {for layout.fields.iter().zip(&shown.values).take(MOST_FIELDS_LISTED).map(|(field, value)| row(field, value))}
                </tbody></table>
            </div>
        </div>
    }
}

fn byte_map(frame: &Frame, values: &[FieldValue]) -> Html {
    let width = row_width(frame.size);
    let stacking = stacking(frame);
    let piece = |piece: &Piece| {
        let style = position(&piece.bytes, width);
        let Some(index) = piece.field else { return html!(<div class="piece padding" ~{style} />) };
        let field = &frame.fields[index];
        let value = &values[index];
        // Here the smaller of two fields lies on top, so that both values can be read.
        let level = frame.fields.len() - stacking[index].level;
        let text = value.text.as_deref().unwrap_or(UNSET);
        html! {
            <div class={classes!("piece", kind_class(field.kind), value.is_changed.then_some("changed"))}
                ~style={format!("{style};--level:{level}")} title={format!("{} = {text}", field.name)}>
                if piece.is_main { <span><small>{&field.name}{" "}</small><b>{text}</b></span> }
            </div>
        }
    };
    rows(frame.size, width, pieces(frame, width).iter().map(piece).collect())
}

fn row(field: &Field, value: &FieldValue) -> Html {
    html! {
        <tr class={classes!(value.is_changed.then_some("lit"))}>
            <td><span class={classes!("swatch", kind_class(field.kind))} /><code>{&field.name}</code></td>
            <td><code>{value.text.as_deref().unwrap_or(UNSET)}</code>if value.is_changed { <span class="unseen">{" (changed)"}</span> }</td>
        </tr>
    }
}
