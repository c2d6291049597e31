//! A paused run, as the page shows it.

use coroscope::report::{self, Caller, Ending, Frame, RunState};
use coroscope::{Run, Scope};

use super::Runs;
use crate::protocol::Problem;
use crate::run::{
    Agreement, CONTEXT_LINES, Call, CodeLine, Fault, FieldValue, LiveFrame, Moment, Output, Printed, Progress,
    RunRequest,
};
use crate::session::Compiled;
use crate::subject::display_name;

const MOST_EVENTS: usize = 60;
const MOST_OUTPUT: usize = 16_000;

pub(super) fn moment(
    compiled: &Compiled,
    runs: &Runs<'_>,
    request: &RunRequest,
    progress: Progress,
    agreement: Agreement,
) -> Moment {
    let Runs { player, stops, stage, .. } = runs;
    let run = player.run();
    let input = &compiled.input;
    let RunState { steps, callers, running, frames, frame_count, mut events, lanes, .. } = run.state();
    let (ending, problems) = match run.ending() {
        Some(Ending::Exited { status, leaks }) => {
            let ending = run.result().map_or(format!("Exited with status {status}"), |it| format!("Returned {it}"));
            (Some(ending), leaks.as_slice())
        }
        Some(Ending::Failed(error)) => (Some("Stopped".to_owned()), std::slice::from_ref(error)),
        _ => (None, &[][..]),
    };
    events.drain(..events.len().saturating_sub(MOST_EVENTS));
    let lanes = lanes.iter().filter(|lane| events.iter().any(|event| [event.lane, event.other].contains(&lane.number)));
    let mut layouts = Vec::new();
    let frames = frames.iter().filter_map(|frame| live_frame(compiled, frame, &player.earlier, &mut layouts)).collect();
    let mut faults = Vec::new();
    for (diagnostic, problem) in problems.iter().zip(run.problems()) {
        faults.push(Fault { in_input: Problem::new(diagnostic, input), in_source: problem.clone() });
    }
    let stack = match run.ending() {
        Some(Ending::Failed(_)) => run.problems().first().map(|fault| fault.calls.clone()).unwrap_or_default(),
        _ => run.call_stack(),
    };
    let calls = stack.calls.into_iter().map(|call| Call {
        function: call.function,
        source: call.source,
        is_in_main_file: call.is_in_main_file,
        input_line: input.lines(call.span).first_line(),
    });
    Moment {
        steps: steps as u32,
        progress,
        agreement,
        ending,
        faults,
        function: callers.first().map(|caller| display_name(&caller.function)),
        calls: calls.collect(),
        omitted_calls: stack.omitted,
        has_source_lines: !stops.source_lines.is_empty(),
        idle_breakpoints: request.breakpoints.iter().copied().filter(|&it| !stops.can_stop(compiled, it)).collect(),
        code: callers.first().map(|caller| code(compiled, *stage, caller)).unwrap_or_default(),
        frames,
        frame_count,
        layouts,
        running,
        lanes: lanes.map(|lane| (lane.number, display_name(&lane.coroutine))).collect(),
        events,
        output: output(run, if request.wants_all_output { usize::MAX } else { MOST_OUTPUT }),
    }
}

fn output(run: &Run<'_>, most: usize) -> Output {
    let omitted = (run.output().len() + run.error_output().len()).saturating_sub(most);
    let mut pieces = Vec::new();
    for piece in run.printed(omitted) {
        pieces.push(Printed { stream: piece.stream, text: String::from_utf8_lossy(piece.bytes).into_owned() });
    }
    Output { omitted, pieces }
}

/// An instruction's further lines are indented more deeply, as debug records are, but for a closing bracket.
pub fn starts_instruction(line: &str) -> bool {
    line.strip_prefix("  ").is_some_and(|rest| !rest.starts_with([' ', ']']) || rest.starts_with("  #dbg_"))
}

fn code(compiled: &Compiled, stage: usize, caller: &Caller) -> Vec<CodeLine> {
    let listing = compiled.compilation().listing(stage, Scope::Functions(std::slice::from_ref(&caller.function)));
    let mut instructions = listing.text.lines().enumerate().filter(|(_, line)| starts_instruction(line));
    let current = instructions.nth(caller.instruction).map_or(0, |(index, _)| index);
    let lines = listing.text.lines().zip(&listing.origins).enumerate().skip(current.saturating_sub(CONTEXT_LINES));
    let describe = |(index, (text, &origin)): (usize, (&str, _))| CodeLine {
        text: text.to_owned(),
        origin: compiled.input.lines(origin).first_line(),
        is_current: index == current,
    };
    lines.take(2 * CONTEXT_LINES).map(describe).collect()
}

fn live_frame(
    compiled: &Compiled,
    frame: &report::LiveFrame,
    earlier: &[report::LiveFrame],
    layouts: &mut Vec<Frame>,
) -> Option<LiveFrame> {
    let described = compiled.frame(&frame.coroutine)?;
    let layout = layouts.iter().position(|it| it.name == frame.coroutine).unwrap_or(layouts.len());
    layouts.extend((layout == layouts.len()).then(|| described.clone()));
    let earlier = earlier.iter().find(|old| old.lane == frame.lane);
    let values = described.fields.iter().map(|field| {
        let is_it = |it: &report::FieldValue| (it.offset, it.size, &it.name) == (field.offset, field.size, &field.name);
        let Some(index) = frame.fields.iter().position(is_it) else { return FieldValue::default() };
        let now = &frame.fields[index];
        let is_changed = now.value.is_some() && earlier.is_none_or(|old| old.fields[index].bytes != now.bytes);
        FieldValue { text: now.value.clone(), is_changed }
    });
    Some(LiveFrame { lane: frame.lane, layout, is_split: frame.is_split, values: values.collect() })
}
