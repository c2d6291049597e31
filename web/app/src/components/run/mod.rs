//! The Run view of the Frame pane: a debugger's controls, the current line, live frames, a timeline and the output.

mod code;
mod frames;
mod lanes;
mod output;
mod places;
mod setup;

use code::Code;
use coroscope_engine::run::{Agreement, Breakpoint, Moment, Motion, Progress, RunRequest, RunView};
use frames::Frames;
use lanes::Lanes;
use output::Output;
use yew::prelude::*;

use super::controls::Icon;
use super::pane::sentence;
use crate::page::{Action, Page, Shared, use_page};

#[derive(Properties, PartialEq)]
pub struct RunProps {
    pub view: Shared<RunView>,
}

/// A handler that changes what is asked of the run.
fn steer<Event: 'static>(
    page: &Page,
    change: impl FnOnce(&mut RunRequest, Event) + Clone + 'static,
) -> Callback<Event> {
    page.send.reform(move |event| {
        let change = change.clone();
        Action::Run(Box::new(move |request| change(request, event)))
    })
}

/// Whether places are given as lines of the source, which takes both the source and debug info.
fn speaks_source(page: &Page, moment: &Moment) -> bool {
    page.source.is_some() && moment.has_source_lines
}

#[component]
pub fn Run(RunProps { view }: &RunProps) -> Html {
    let page = use_page();
    let is_setting_up = use_state_eq(|| false);
    let shows_setup = *is_setting_up || view.moment.is_err();
    // Once it has had to open it stays open, or it would close on the first digit that makes the arguments valid.
    let keep_open = is_setting_up.setter();
    use_effect_with(view.moment.is_err(), move |&is_needed| {
        if is_needed {
            keep_open.set(true);
        }
    });
    let toggle_setup = Callback::from(move |_| is_setting_up.set(!*is_setting_up));
    html! {
        <div class="run">
            <div class="run-bar" role="toolbar" aria-label="Run">
                if let Ok(moment) = &view.moment { {controls(&page, moment)} }
                <span class="run-gap" />
                {setup::stages(&page, view)}
                if view.moment.is_ok() { {Icon::Settings.button("What to run", toggle_setup)} }
            </div>
            if shows_setup { {setup::entry(&page)} }
            {match &view.moment {
                Ok(moment) => body(&page, view, moment),
                Err(problem) => html!(<div class="empty"><p>{sentence(&problem.message)}</p>
                    <p>{"Choose a function above, and give it a number for each parameter that is not a pointer."}</p></div>),
            }}
        </div>
    }
}

fn controls(page: &Page, moment: &Moment) -> Html {
    let steps = moment.steps;
    let has_ended = moment.ending.is_some();
    let is_busy = !page.run.is_halted && moment.progress != Progress::Paused;
    let button = |label: &'static str, path: &'static str, from: u32, motion: Motion, is_useless: bool| {
        // A disabled button would lose the focus.
        let onclick = (!is_useless).then(|| steer(page, move |request, _| request.go(from, motion)));
        html! {
            <button class="button" aria-disabled={is_useless.to_string()} title={label} {onclick}>
                <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg><span>{label}</span>
            </button>
        }
    };
    let stop = steer(page, move |request, _| {
        request.go(steps, Motion::Stay);
        request.is_halted = true;
    });
    let run = steer(page, move |request, _| request.go(if has_ended { 0 } else { steps }, Motion::ToEnd));
    html! {
        <>
            <button class="button primary" onclick={if is_busy { stop } else { run }}>{if is_busy { "Stop" } else { "Run" }}</button>
            {button("Next suspend or resume", "M3.5 3l6 5-6 5zM12.5 3v10", steps, Motion::ToEvent, has_ended)}
            if speaks_source(page, moment) {
                {button("Next line", "M4 2.5V10h8M9 7l3 3-3 3", steps, Motion::ToLine, has_ended)}
            }
            {button("Step", "M6 3.5L10.5 8 6 12.5", steps, Motion::Step, has_ended)}
            {button("Step back", "M10 3.5L5.5 8l4.5 4.5", steps, Motion::Back, steps == 0)}
            {button("Restart", "M3 2.5V6h3.5M3.2 6A5.2 5.2 0 1 1 3 9.5", 0, Motion::Stay, steps == 0)}
        </>
    }
}

fn body(page: &Page, view: &Shared<RunView>, moment: &Moment) -> Html {
    html! {
        <>
            <div class="run-status">
                <p role="status" aria-label="Where the run is">{status(page, moment)}</p>
                {agreement(page, &moment.agreement)}
            </div>
            if let Agreement::Differs(line, [before, after]) = &moment.agreement {
                <p class="run-problem">
                    {format!("Line {line} of the output is ")}<code>{before}</code>{" before the passes, but "}
                    <code>{after}</code>{" after them."}
                </p>
            }
            {places::faults(page, moment)}
            if let Some(breakpoint) = page.refused_breakpoint {
                <p class="run-problem" role="alert">{refusal(page, moment, breakpoint)}</p>
            }
            <div class="run-body">
                <div class="run-where"><Code view={view.clone()} />{places::call_stack(page, moment)}</div>
                <Frames view={view.clone()} />
                <Output view={view.clone()} />
                <Lanes view={view.clone()} />
            </div>
        </>
    }
}

fn status(page: &Page, moment: &Moment) -> Html {
    let event = moment.events.last().filter(|event| event.step == u64::from(moment.steps));
    let what = match (&moment.ending, moment.progress, event) {
        (Some(ending), ..) => ending.clone(),
        (_, Progress::Seeking, _) => "Replaying".to_owned(),
        (_, Progress::Moving, _) => "Running".to_owned(),
        (.., Some(event)) => lanes::describe(moment, event),
        _ => "Paused".to_owned(),
    };
    html!(<><strong>{what}</strong>{format!(" at step {}", moment.steps)}{places::position(page, moment)}</>)
}

fn refusal(page: &Page, moment: &Moment, breakpoint: Breakpoint) -> String {
    match breakpoint {
        Breakpoint::Source(_) if !moment.has_source_lines => {
            "A breakpoint in the source needs debug info, which this IR lacks.".to_owned()
        }
        _ => format!("The run cannot stop on {}: it has no code there.", code::name(page, breakpoint)),
    }
}

fn agreement(page: &Page, agreement: &Agreement) -> Html {
    let (class, text) = match agreement {
        Agreement::Pending if page.run.is_halted => (None, "not compared"),
        Agreement::Pending => (None, "comparing…"),
        Agreement::SoFar => (None, "same output so far"),
        Agreement::Same => (Some("applied"), "same output before and after"),
        Agreement::BothFail => (Some("warning"), "fails before and after"),
        Agreement::Differs(..) => (Some("error"), "output differs"),
    };
    html!(<span class={classes!("badge", class)} title="The input is run too, unsplit, and compared with the result of the passes">{text}</span>)
}
