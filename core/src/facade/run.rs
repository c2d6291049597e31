use super::Compilation;
use crate::interp::{Machine, Program};
use crate::prelude::*;
use crate::report::{CallStack, Diagnostic, Ending, Pause, Printed, Problem, RunOptions, RunState, Span, Stream};

/// One stage of a compilation, being interpreted. Runs are deterministic, so a clone is a point to come back to.
///
/// ```
/// use coroscope::report::{Ending, RunOptions};
///
/// let compilation = coroscope::compile("define i32 @main() { ret i32 7 }", &Default::default());
/// let mut run = compilation.run(compilation.first_ir_stage(), &RunOptions::default())?;
/// run.run_to(u64::MAX);
/// assert!(matches!(run.ending(), Some(Ending::Exited { status: 7, .. })));
/// # Ok::<(), coroscope::report::Diagnostic>(())
/// ```
#[derive(Clone)]
pub struct Run<'compilation>(Machine<'compilation>);

impl Compilation<'_> {
    /// The first stage that is LLVM IR: the input, or what SIL was lowered to.
    pub fn first_ir_stage(&self) -> usize {
        self.sil.len()
    }

    /// Starts a run of an IR stage, paused before its first instruction.
    pub fn run(&self, stage: usize, options: &RunOptions) -> Result<Run<'_>, Diagnostic> {
        let snapshot = stage.checked_sub(self.sil.len()).and_then(|stage| self.snapshots.get(stage));
        let snapshot =
            snapshot.ok_or_else(|| Diagnostic::error(Span::default(), "only a stage of LLVM IR can be run"))?;
        let program = Program {
            module: &self.module,
            globals: &snapshot.globals,
            input: &self.snapshots[0].globals,
            splits: &self.findings.splits,
        };
        Machine::new(program, options).map(Run)
    }
}

impl Run<'_> {
    /// Carries on until `step` instructions have run in all, or the program ends.
    pub fn run_to(&mut self, step: u64) {
        self.0.run_until(step);
    }

    /// Like [`Run::run_to`], but also pauses after an [`Event`](crate::report::Event), and then returns true.
    pub fn run_to_event(&mut self, step: u64) -> bool {
        self.0.run_to_event(step)
    }

    /// The lines of the main source file on which this stage can stop, in order. Empty without debug info.
    pub fn stoppable_lines(&self) -> Vec<u32> {
        self.0.stoppable_lines()
    }

    /// Like [`Run::run_to`], but also pauses before one of these lines of the main source file is entered.
    ///
    /// A line is entered once for each time that its statement runs: not again when a call on it returns, or when a
    /// coroutine resumes in the middle of it. At least one instruction runs first, so the same call carries on from a
    /// breakpoint. At step 0, ask [`Run::entered_lines`] beforehand.
    pub fn run_to_line(&mut self, step: u64, lines: &[u32]) -> Pause {
        self.0.run_to_line(step, lines, |machine, next| {
            machine.run_until(next);
            false
        })
    }

    /// Pauses wherever [`Run::run_to_line`] or [`Run::run_to_event`] would.
    pub fn run_to_line_or_event(&mut self, step: u64, lines: &[u32]) -> Pause {
        self.0.run_to_line(step, lines, Machine::run_to_event)
    }

    /// The lines of the main source file that the next instruction enters. Inlined code can enter several.
    pub fn entered_lines(&self) -> &[u32] {
        self.0.entered_lines()
    }

    /// The calls in progress, in the source's terms.
    pub fn call_stack(&self) -> CallStack {
        self.0.call_stack()
    }

    /// The [`Ending`]'s fault, or each of its leaks in the same order, in the source's terms.
    pub fn problems(&self) -> &[Problem] {
        &self.0.problems
    }

    /// How many instructions have run. Phis and debug records do not count.
    pub fn steps(&self) -> u64 {
        self.0.steps
    }

    /// Where the instruction that runs next came from.
    pub fn next_span(&self) -> Span {
        self.0.next_span()
    }

    /// `None` while there is more to run.
    pub fn ending(&self) -> Option<&Ending> {
        self.0.ending.as_ref()
    }

    /// The program's standard output so far.
    pub fn output(&self) -> &[u8] {
        self.0.transcript().of(Stream::Output)
    }

    /// The program's standard error so far.
    pub fn error_output(&self) -> &[u8] {
        self.0.transcript().of(Stream::Errors)
    }

    /// Both streams in the order written, without the first `skipped` bytes of the two together.
    ///
    /// Nothing is ever dropped: a program that prints more than [`RunOptions::max_output`] fails.
    pub fn printed(&self, skipped: usize) -> impl Iterator<Item = Printed<'_>> {
        self.0.transcript().after(skipped)
    }

    /// What a function other than `main` returned, once it has.
    pub fn result(&self) -> Option<&str> {
        self.0.result()
    }

    /// The calls in progress, the live frames and the latest events.
    pub fn state(&self) -> RunState {
        self.0.state()
    }
}
