//! The interpreter, as an oracle.

use coroscope::report::{Ending, RunOptions};
use coroscope::{Compilation, Layout, Options};

use crate::product::compile;

pub fn with_layout(layout: Layout) -> Options {
    let mut options = Options::default();
    options.layout = layout;
    options
}

/// What a stage prints, followed by any result, or the error or leak that it ends with.
pub fn interpret(
    compilation: &Compilation<'_>,
    stage: usize,
    source: &str,
    options: &RunOptions,
) -> Result<String, String> {
    let mut run = compilation.run(stage, options).map_err(|error| error.render("input", source))?;
    run.run_to(u64::MAX);
    match run.ending().unwrap() {
        Ending::Exited { status: 0, leaks } if leaks.is_empty() => {
            Ok(String::from_utf8_lossy(run.output()).into_owned() + run.result().unwrap_or(""))
        }
        Ending::Exited { status: 0, leaks } => Err(leaks[0].render("input", source)),
        Ending::Failed(error) => Err(error.render("input", source)),
        other => Err(format!("{other:?}")),
    }
}

/// The outcomes before splitting, after it, and after it with the tight layout.
pub fn outcomes(source: &str, options: &RunOptions) -> [Result<String, String>; 3] {
    let [llvm, tight] = [Layout::Llvm, Layout::Tight].map(|layout| compile(source, &with_layout(layout)));
    let stages = [(&llvm, llvm.first_ir_stage()), (&llvm, llvm.stage_count() - 1), (&tight, tight.stage_count() - 1)];
    stages.map(|(compilation, stage)| interpret(compilation, stage, source, options))
}

/// The output on which all three agree.
pub fn agreed_output(source: &str, options: &RunOptions) -> String {
    let [before, after, tight] =
        outcomes(source, options).map(|outcome| outcome.unwrap_or_else(|error| panic!("{error}")));
    assert_eq!(after, before, "splitting changed the output");
    assert_eq!(tight, before, "the tight layout changed the output");
    before
}
