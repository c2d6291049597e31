use super::Compilation;
use crate::interp::{Machine, Program};
use crate::report::{Diagnostic, Ending, RunOptions, RunState, Span};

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
        let program = Program { module: &self.module, globals: &snapshot.globals, splits: &self.findings.splits };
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
        self.0.printed()[0]
    }

    /// The program's standard error so far.
    pub fn error_output(&self) -> &[u8] {
        self.0.printed()[1]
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
