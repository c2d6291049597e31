//! Moves one run forwards and backwards. Going back is replaying from an earlier copy.

use coroscope::Run;
use coroscope::report::{LiveFrame, Pause};

use super::SLICE;
use super::stops::Stops;
use crate::positions::Input;
use crate::run::{Motion, Progress, RunRequest};

/// A replay leaves a copy this far before its goal, so that the next steps back are quick.
const REWIND: u64 = 50_000;

pub struct Player<'a> {
    run: Run<'a>,
    start: Run<'a>,
    recent: Run<'a>,
    /// The request that was last carried out, which is not carried out again when only the comparison goes on.
    done: Option<(u32, Motion)>,
    /// The frames as they were before the latest motion.
    pub earlier: Vec<LiveFrame>,
}

impl<'a> Player<'a> {
    pub fn new(run: Run<'a>) -> Self {
        Self { start: run.clone(), recent: run.clone(), run, done: None, earlier: Vec::new() }
    }

    pub fn run(&self) -> &Run<'a> {
        &self.run
    }

    pub fn carry_out(&mut self, request: &RunRequest, input: &Input, stops: &Stops) -> Progress {
        let asked = Some((request.from, request.motion));
        let from = u64::from(request.from);
        if self.done == asked {
            return Progress::Paused;
        }
        if request.motion == Motion::Stay || self.run.steps() == from {
            self.earlier = self.run.state().frames;
        }
        self.done = None;
        if !self.seek(from.saturating_sub((request.motion == Motion::Back).into())) {
            return Progress::Seeking;
        }
        let has_arrived = match request.motion {
            Motion::Stay | Motion::Back => true,
            Motion::Step => self.seek(from + 1),
            Motion::ToLine => self.advance(request, input, &stops.source_lines),
            Motion::ToEvent | Motion::ToEnd => self.advance(request, input, &request.source_breakpoints()),
        };
        if has_arrived || self.run.ending().is_some() {
            self.done = asked;
            return Progress::Paused;
        }
        Progress::Moving
    }

    /// False if it takes more than a slice.
    fn seek(&mut self, step: u64) -> bool {
        if self.run.steps() > step {
            self.run = if self.recent.steps() <= step { self.recent.clone() } else { self.start.clone() };
        }
        let landmark = step.saturating_sub(REWIND);
        let end = step.min(self.run.steps() + SLICE);
        if (self.run.steps() + 1..=end).contains(&landmark) {
            self.run.run_to(landmark);
            self.recent = self.run.clone();
        }
        self.run.run_to(end);
        end == step || self.run.ending().is_some()
    }

    /// True if something stopped it within a slice.
    fn advance(&mut self, request: &RunRequest, input: &Input, source_lines: &[u32]) -> bool {
        let run = &mut self.run;
        let end = u64::from(request.from) + SLICE;
        let input_lines = request.input_breakpoints();
        let stride = if input_lines.is_empty() { SLICE } else { 1 };
        while run.steps() < end && run.ending().is_none() {
            let goal = run.steps() + stride;
            let left = run.next_span();
            let pause = match request.motion {
                Motion::ToEvent => run.run_to_line_or_event(goal, source_lines),
                _ => run.run_to_line(goal, source_lines),
            };
            if pause != Pause::Limit {
                return true;
            }
            // Several instructions in a row may come from one line, which is reached only once.
            let lines = input.lines(run.next_span());
            if run.next_span() != left && input_lines.iter().any(|&line| lines.contains(line)) {
                return true;
            }
        }
        false
    }
}
