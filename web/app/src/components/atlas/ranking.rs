//! Every frame that matches a search, largest first.

use coroscope::atlas::Step;
use coroscope::atlas::words::{counted, grouped};
use coroscope_engine::explore::Answer;
use yew::prelude::*;

use super::{go, more, span};
use crate::components::controls::{step_among, tab_index};
use crate::components::frame::estimate::sign;
use crate::components::text_field::TextField;
use crate::page::{Action, AtlasAction, Page};

pub fn ranking(page: &Page, answer: &Answer) -> Html {
    let current = answer.outlook.card.as_ref().map(|card| card.frame);
    let tab_stop = answer.ranking.iter().position(|line| Some(line.frame) == current).unwrap_or(0);
    let largest = answer.ranking.first().map_or(1, |line| line.size.max(1)) as f64;
    let mut rows = Vec::new();
    for (rank, line) in answer.ranking.iter().enumerate() {
        let is_current = Some(line.frame) == current;
        rows.push(html! {
            <button class="ranked" role="option" aria-selected={is_current.to_string()} title={line.title.clone()}
                tabindex={tab_index(rank == tab_stop)} onclick={go(page, vec![Step::Frame(line.frame)], None)}
                ~style={format!("--fill:{:.1}%", 100.0 * line.size as f64 / largest)}>
                {span("size", &format!("{}{}", sign(line.is_estimate), grouped(line.size)))}
                {span("name", &line.title)}
                {span("place", &line.place)}
            </button>
        });
    }
    let all = counted(answer.frame_count as u64, "frame");
    let count =
        if answer.found == answer.frame_count { all } else { format!("{} of {all}", grouped(answer.found as u64)) };
    html! {
        <div class="atlas-side">
            <TextField label="Search the frames" placeholder="Search by name or file" value={page.view.query.clone()}
                on_input={page.send.reform(|query| Action::Atlas(AtlasAction::Search(query)))} />
            <p class="why" role="status">{count}{", largest first, in bytes"}</p>
            <div class="ranking">
                if !rows.is_empty() {
                    <div role="listbox" aria-label="Frames" onkeydown={step_among(".ranked")}>{for rows}</div>
                }
                {more(page, answer.found - answer.ranking.len())}
            </div>
        </div>
    }
}
