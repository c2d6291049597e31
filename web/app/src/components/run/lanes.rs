//! The timeline: a lane for each coroutine, thick while it has control, with an arrow each time that control moves.

use coroscope::Order;
use coroscope::report::{Event, EventKind};
use coroscope_engine::run::{Moment, Motion};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{RunProps, steer};
use crate::components::controls::{focus_among, tab_index};
use crate::page::{Page, use_page};

/// In pixels. They must agree with static/styles/run.css.
const LANE: i32 = 20;
const STRIDE: i32 = 22;

fn name(moment: &Moment, lane: u32) -> String {
    match moment.lanes.iter().find(|it| it.0 == lane) {
        _ if lane == 0 => "main".to_owned(),
        Some((_, name)) => format!("#{lane} {}", name.split('(').next().unwrap_or(name)),
        None => format!("#{lane}"),
    }
}

pub fn describe(moment: &Moment, event: &Event) -> String {
    let own = name(moment, event.lane);
    let other = name(moment, event.other);
    match event.kind {
        EventKind::Start => format!("{other} starts {own}"),
        EventKind::Resume => format!("{other} resumes {own}"),
        EventKind::Destroy => format!("{other} destroys {own}"),
        EventKind::Suspend => format!("{own} suspends"),
        _ => format!("{own} ends"),
    }
}

fn leaves(event: &Event) -> bool {
    matches!(event.kind, EventKind::Suspend | EventKind::End)
}

#[component]
pub fn Lanes(RunProps { view }: &RunProps) -> Html {
    let page = use_page();
    let scroller = use_node_ref();
    let Ok(moment) = &view.moment else { return Html::default() };
    let mut lanes: Vec<u32> = moment.events.iter().flat_map(|event| [event.lane, event.other]).chain([0]).collect();
    lanes.order();
    lanes.dedup();
    let y = |lane: u32| lanes.partition_point(|&other| other < lane) as i32 * LANE + LANE / 2;
    let width = (moment.events.len() as i32 + 1) * STRIDE;
    let height = lanes.len() as i32 * LANE;
    let latest = moment.events.last().map(|event| (event.step, y(event.lane)));
    html! {
        <div class="run-lanes" ref={&scroller} role="group" aria-label="Timeline" tabindex="0">
            <Follow {scroller} {latest} />
            <ul>{for lanes.iter().map(|&lane| html!(<li title={name(moment, lane)}>{name(moment, lane)}</li>))}</ul>
            <div class="run-events">
                <svg width={width.to_string()} height={height.to_string()} aria-hidden="true">
                    {for lanes.iter().map(|&lane| life(moment, lane, y(lane), width))}
                    {for (0..moment.events.len()).map(|index| arrow(moment, index, &y))}
                </svg>
                <div role="toolbar" aria-label="Go back to an event" onkeydown={focus_among()}>
                    {for (0..moment.events.len()).map(|index| event_button(&page, moment, index))}
                </div>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FollowProps {
    scroller: NodeRef,
    /// The step and the height of the latest event.
    latest: Option<(u64, i32)>,
}

/// Keeps the latest event in sight.
#[component]
fn Follow(FollowProps { scroller, latest }: &FollowProps) -> Html {
    use_effect_with((scroller.clone(), *latest), |(scroller, latest)| {
        if let Some((scroller, (_, y))) = scroller.cast::<HtmlElement>().zip(*latest) {
            scroller.set_scroll_left(scroller.scroll_width());
            scroller.set_scroll_top(y - scroller.client_height() / 2);
        }
    });
    Html::default()
}

fn x(index: usize) -> i32 {
    index as i32 * STRIDE + STRIDE / 2
}

/// A thin line from a coroutine's start to its end.
fn life(moment: &Moment, lane: u32, y: i32, width: i32) -> Html {
    let at = |kind| moment.events.iter().position(|event| event.lane == lane && event.kind == kind).map(x);
    let start = at(EventKind::Start).unwrap_or(0);
    let end = at(EventKind::End).unwrap_or(width);
    html!(<path class="life" d={format!("M{start} {y}H{end}")} />)
}

/// It lies over the event's arrow, and goes back to its step.
fn event_button(page: &Page, moment: &Moment, index: usize) -> Html {
    let event = &moment.events[index];
    let step = event.step as u32;
    let label = format!("Step {step}: {}", describe(moment, event));
    html! {
        <button aria-label={label.clone()} title={label} tabindex={tab_index(index + 1 == moment.events.len())}
            onclick={steer(page, move |request, _| request.go(step, Motion::Stay))} />
    }
}

/// A coroutine that suspends and resumes another at once returns to no one.
fn arrow(moment: &Moment, index: usize, y: &dyn Fn(u32) -> i32) -> Html {
    let event = &moment.events[index];
    let x = x(index);
    let is_transfer =
        leaves(event) && moment.events.get(index + 1).is_some_and(|next| next.other == event.lane && !leaves(next));
    let (from, to) = match leaves(event) {
        true => (y(event.lane), y(if is_transfer { event.lane } else { event.other })),
        false => (y(event.other), y(event.lane)),
    };
    let back = (from - to).signum();
    let head = format!("M{x} {from}V{}m-3 {}l3 {}l3 {}", to + 3 * back, 4 * back, -4 * back, 4 * back);
    let class = classes!(
        "event",
        leaves(event).then_some("leaving"),
        (event.kind == EventKind::Destroy).then_some("destroying")
    );
    html! {
        <g {class}>
            <path class="control" d={format!("M{x} {to}h{STRIDE}")} />
            if back != 0 { <path class="arrow" d={head} /> }
        </g>
    }
}
