//! One frame: what is to blame for its size, its states, its bytes and its fields.

use coroscope::atlas::byte_map::row_width;
use coroscope::atlas::words::{bytes, grouped};
use coroscope::atlas::{Blame, Card, Entry, Outlook, Step};
use yew::prelude::*;

use super::{go, link, span};
use crate::components::controls::{focus_among, step_among, tab_index};
use crate::components::frame::rows;
use crate::components::pane::{prose, sentence};
use crate::page::Page;

struct Shown<'a> {
    page: &'a Page,
    card: &'a Card,
    /// To the card's frame.
    path: &'a [Step],
    selected: Option<usize>,
}

pub fn card(page: &Page, outlook: &Outlook, card: &Card) -> Html {
    let inside = outlook.path.strip_prefix(&outlook.card_path[..]).unwrap_or_default();
    let shown = Shown { page, card, path: &outlook.card_path, selected: inside.iter().find_map(Step::field) };
    html! {
        <div class="frame-card" role="group" aria-label="Chosen frame">
            <h3 title={card.display_name.clone()}>{&card.title}{span("place", &card.place)}</h3>
            <p class="facts"><strong>{bytes(card.total_size)}</strong>{&card.facts}</p>
            if let Some(why) = &card.estimate {
                <p class="why" role="note">{span("badge warning", "estimate")}{" "}{prose(why)}</p>
            }
            if let Some(blame) = &card.blame { {shown.blame(blame)} }
            {advice(card)}
            if !card.states.is_empty() { {shown.states()} }
            if card.fields.is_empty() {
                <p class="why">{"The input gives its size, but not its fields."}</p>
            } else {
                <div class="card-body">{shown.byte_map()}{shown.fields()}</div>
            }
            {shown.calls()}
        </div>
    }
}

fn advice(card: &Card) -> Html {
    let mut tips = Vec::new();
    for tip in &card.advice {
        let saving = if tip.saves > 0 { format!("−{} B", grouped(tip.saves)) } else { String::new() };
        tips.push(
            html!(<li>{span("badge applied", &saving)}{" "}{sentence(&tip.message)}{span("place", &tip.place)}</li>),
        );
    }
    html!(if !tips.is_empty() { <ul class="tips" aria-label="Advice">{for tips}</ul> })
}

impl Shown<'_> {
    fn go(&self, steps: &[Step], state: Option<u32>) -> Callback<MouseEvent> {
        go(self.page, [self.path, steps].concat(), state)
    }

    fn select(&self, field: usize) -> Callback<MouseEvent> {
        self.go(&[Step::Field(field)], self.card.state)
    }

    fn blame(&self, blame: &Blame) -> Html {
        let state = if blame.owner.is_none() { self.card.state } else { None };
        html! {
            <p class="blame" role="note" aria-label="Largest part">
                {"Largest part: "}{link(&blame.label, self.go(&blame.path, state))}{&blame.way}{span("place", &blame.facts)}
            </p>
        }
    }

    /// Pressing the chosen state again goes back to how the frame opens.
    fn states(&self) -> Html {
        let Card { states, state: current, .. } = self.card;
        let most = states.iter().map(|state| state.bytes).max().unwrap_or(0).max(1) as f64;
        let mut chips = Vec::new();
        for (index, state) in states.iter().enumerate() {
            let is_current = *current == Some(state.number);
            chips.push(html! {
                <button class="state" aria-pressed={is_current.to_string()}
                    tabindex={tab_index(is_current || current.is_none() && index == 0)}
                    ~style={format!("--fill:{:.1}%", 100.0 * state.bytes as f64 / most)}
                    onclick={self.go(&[], (!is_current).then_some(state.number))}>
                    {&state.label}{span("size", &format!("{} B", grouped(state.bytes)))}
                </button>
            });
        }
        html! {
            <div class="states">
                {span("why", "Waiting at")}
                <div role="group" aria-label="States" onkeydown={focus_among()}>{for chips}</div>
            </div>
        }
    }

    fn byte_map(&self) -> Html {
        let mut pieces = Vec::new();
        for patch in self.card.byte_map() {
            let is_lit = patch.field.is_some() && patch.field == self.selected;
            pieces.push(html! {
                <div class={classes!("piece", patch.colour.class(), is_lit.then_some("lit"))} ~style={patch.position}
                    title={patch.description} onclick={patch.field.map(|field| self.select(field))}>
                    {span("", patch.label)}
                </div>
            });
        }
        html! {
            <div class="card-map">
                {rows(self.card.size, row_width(self.card.size), pieces.into_iter().collect())}
                <ul class="legend" aria-label="Key">
                    for colour in self.card.colours() {
                        <li><span class={classes!("swatch", colour.class())} />{colour.word()}</li>
                    }
                </ul>
            </div>
        }
    }

    fn fields(&self) -> Html {
        let tab_stop = self.card.fields.iter().position(|entry| Some(entry.field) == self.selected).unwrap_or(0);
        let mut rows = Vec::new();
        for (rank, entry) in self.card.fields.iter().enumerate() {
            let is_lit = Some(entry.field) == self.selected;
            rows.push(html! {
                <tr class={classes!(entry.colour.class(), is_lit.then_some("lit"), (!entry.is_present).then_some("absent"))}
                    aria-selected={is_lit.to_string()} tabindex={tab_index(rank == tab_stop)}
                    onclick={self.select(entry.field)}>
                    <td class="number">{grouped(entry.size)}</td>
                    <td>{self.entry(entry)}</td>
                </tr>
            });
        }
        html! {
            <table class="entries" role="grid" aria-label="Fields by size">
                <tbody onkeydown={step_among("tr")}>{for rows}</tbody>
            </table>
        }
    }

    fn entry(&self, entry: &Entry) -> Html {
        let mut held = Vec::new();
        for frame in &entry.holds {
            let open = self.go(&[Step::Frame(frame.frame)], None).reform(|event: MouseEvent| {
                event.stop_propagation();
                event
            });
            held.push(html!(<button class="link" tabindex="-1" onclick={open}>{&frame.title}</button>));
        }
        html! {
            <>
                <p>
                    <span class="swatch" /><strong>{&entry.label}</strong>
                    {span("type", &entry.source_type)}{span("place", &entry.place)}
                </p>
                if !held.is_empty() { <p class="why held">{"Holds"}{for held}</p> }
                if !entry.why.is_empty() { <p class="why">{sentence(&entry.why)}</p> }
            </>
        }
    }

    fn calls(&self) -> Html {
        let mut calls = Vec::new();
        for call in &self.card.calls {
            let callee = match call.frame {
                Some(frame) => link(&call.title, self.go(&[Step::Frame(frame)], None)),
                None => span("", &call.title),
            };
            calls.push(html! {
                <li>{"Starts "}{callee}{span("place", &call.facts)}<p class="why">{sentence(&call.why)}</p></li>
            });
        }
        html!(if !calls.is_empty() { <ul class="tips" aria-label="Coroutines that it starts">{for calls}</ul> })
    }
}
