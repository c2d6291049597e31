//! Drives the interpreter for the Run view, a slice at a time.

mod compare;
mod describe;
mod player;
mod stops;

use std::rc::Rc;

use compare::Comparison;
use coroscope::report::{Diagnostic, RunOptions, UnknownCalls};
use player::Player;
use stops::Stops;

use crate::protocol::Problem;
use crate::run::{RunRequest, RunView, Setup};
use crate::session::Compiled;

/// How many instructions one request may run.
const SLICE: u64 = 1 << 20;

/// Lower than the command line's, because a tab has less to spare. Steps fit 32 bits.
const MAX_STEPS: u64 = 1_000_000_000;
const MAX_MEMORY: u64 = 256 << 20;
const MAX_OUTPUT: u64 = 4 << 20;

struct Runs<'a> {
    stage: usize,
    stops: Stops,
    player: Player<'a>,
    comparison: Comparison<'a>,
}

self_cell::self_cell! {
    struct OwnedRuns {
        owner: Rc<Compiled>,
        #[not_covariant]
        dependent: Runs,
    }
}

/// The runs that are under way, which last from one request to the next.
#[derive(Default)]
pub struct Runner(Option<(Setup, OwnedRuns)>);

impl Runner {
    pub(crate) fn answer(&mut self, compiled: &Rc<Compiled>, request: &RunRequest) -> RunView {
        let first = compiled.compilation().first_ir_stage();
        let stages: Vec<String> = compiled.stages.iter().skip(first).map(|stage| stage.name.clone()).collect();
        let last = stages.len().saturating_sub(1);
        let stage = first + request.setup.stage.unwrap_or(last).min(last);
        let moment = self.runs(compiled, &request.setup, stage).map(|runs| {
            runs.with_dependent_mut(|compiled, runs| {
                let progress = runs.player.carry_out(request, &compiled.input, &runs.stops);
                let budget = if request.is_halted { 0 } else { SLICE };
                let agreement = runs.comparison.advance(runs.player.run().steps(), budget);
                describe::moment(compiled, runs, request, progress, agreement)
            })
        });
        RunView { stages, moment: moment.map_err(|error| Problem::new(&error, &compiled.input)) }
    }

    fn runs(&mut self, compiled: &Rc<Compiled>, setup: &Setup, stage: usize) -> Result<&mut OwnedRuns, Diagnostic> {
        let kept = self.0.take().filter(|(old, runs)| old == setup && Rc::ptr_eq(runs.borrow_owner(), compiled));
        let runs = match kept {
            Some((_, runs)) => runs,
            None => OwnedRuns::try_new(compiled.clone(), |compiled| start(compiled, setup, stage))?,
        };
        Ok(&mut self.0.insert((setup.clone(), runs)).1)
    }
}

/// A run of the input is compared with the last stage, and any other with the input.
fn start<'a>(compiled: &'a Compiled, setup: &Setup, stage: usize) -> Result<Runs<'a>, Diagnostic> {
    let compilation = compiled.compilation();
    let mut options = RunOptions::default();
    (options.max_steps, options.max_memory, options.max_output) = (MAX_STEPS, MAX_MEMORY, MAX_OUTPUT);
    options.function.clone_from(&setup.function);
    options.arguments = setup.arguments.split([' ', ',']).filter(|it| !it.is_empty()).map(str::to_owned).collect();
    options.unknown_calls = if setup.logs_unknown { UnknownCalls::Log } else { UnknownCalls::Stop };
    let first = compilation.first_ir_stage();
    let run = compilation.run(stage, &options)?;
    let later = if stage == first { compilation.stage_count() - 1 } else { stage };
    let comparison = Comparison::new([compilation.run(first, &options)?, compilation.run(later, &options)?]);
    Ok(Runs { stage, stops: Stops::new(&run, stage), player: Player::new(run), comparison })
}
