use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use coroscope::report::{Diagnostic, Ending, RunOptions, Stream, UnknownCalls};
use coroscope::{Compilation, Options, Run};

use crate::failure::{Failure, Outcome};
use crate::files::{Files, Input};
use crate::output::{Sink, tell};
use crate::passes::{Passes, compile};
use crate::problem;

/// Output appears after every so many steps.
const SLICE: u64 = 1 << 22;

/// An optimiser may remove a dangling access, or move a sound one out of its scope. Without one, only this sanitizer
/// flag makes clang mark where every scope ends; it brings none of the sanitizer's code.
const CHECKING_FLAGS: [&str; 4] = ["-O0", "-w", "-Xclang", "-fsanitize-address-use-after-scope"];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    passes: Passes,

    /// Run the input as it is, or what all the passes made of it, or what one pass left
    #[arg(long, value_name = "before|after|PASS", default_value = "after")]
    stage: String,

    /// Call this function instead of `main`, and print what it returns
    #[arg(long, value_name = "SYMBOL")]
    function: Option<String>,

    /// Print each call of an unknown function and carry on, as if it returned zero
    #[arg(long)]
    log_unknown: bool,

    /// Stop after this many instructions
    #[arg(long, value_name = "COUNT", default_value_t = RunOptions::default().max_steps)]
    max_steps: u64,

    /// First look for dangling accesses in this many instructions of C++ source, unoptimised; 0 for none
    #[arg(long, value_name = "COUNT", default_value_t = 20_000_000)]
    check_steps: u64,

    /// Say on standard error how many instructions ran, and how fast
    #[arg(long)]
    stats: bool,

    /// An argument of `main`, or a number for the function's next parameter that is not a pointer
    #[arg(long = "arg", value_name = "VALUE", allow_negative_numbers = true)]
    arguments: Vec<String>,
}

impl Args {
    fn run_options(&self) -> RunOptions {
        let mut options = RunOptions::default();
        (options.function, options.arguments) = (self.function.clone(), self.arguments.clone());
        options.unknown_calls = if self.log_unknown { UnknownCalls::Log } else { UnknownCalls::Stop };
        options.max_steps = self.max_steps;
        options
    }

    fn stage(&self, compilation: &Compilation<'_>) -> Outcome<usize> {
        let first = compilation.first_ir_stage();
        match self.stage.as_str() {
            "before" => Ok(first),
            "after" => Ok(compilation.stage_count() - 1),
            pass => {
                let names: Vec<String> = compilation.stages().into_iter().skip(first).map(|stage| stage.name).collect();
                names.iter().rposition(|name| name == pass).map(|index| first + index).ok_or_else(|| {
                    Failure::BadUsage(format!("unknown stage `{pass}`; there are before, after, {}", names.join(", ")))
                })
            }
        }
    }
}

pub fn run(args: &Args) -> Outcome<ExitCode> {
    let options = args.passes.options()?;
    let input = args.files.read_for(None)?;
    let compilation = compile(&input, &options)?;
    let mut run = match compilation.run(args.stage(&compilation)?, &args.run_options()) {
        Ok(run) => run,
        Err(error) if args.files.is_source() => return Err(Failure::BadInput(format!("error: {error}"))),
        Err(error) => return Err(input.failure(&error)),
    };
    let mut output = args.files.open_output()?;
    let outcome = run_to_the_end(args, &input, &mut run, &mut output);
    // What a program printed before it failed is worth keeping.
    output.finish().and(outcome)
}

fn run_to_the_end(args: &Args, input: &Input, run: &mut Run<'_>, output: &mut Sink) -> Outcome<ExitCode> {
    let unchecked = if args.files.is_source() && args.check_steps > 0 { check_scopes(args, output)? } else { None };

    let start = Instant::now();
    let mut shown = 0;
    let ending = loop {
        run.run_to(run.steps().saturating_add(SLICE));
        shown += show_output(run, shown, output)?;
        if let Some(ending) = run.ending() {
            break ending;
        }
    };
    if let Some(result) = run.result() {
        output.write(format!("{result}\n").as_bytes())?;
    }
    if args.stats {
        let steps = run.steps();
        let seconds = start.elapsed().as_secs_f64();
        tell!("{steps} instructions in {seconds:.3} s: {:.0} million a second", steps as f64 / seconds / 1e6);
    }
    match ending {
        Ending::Exited { status, leaks } => {
            for report in reports(args, input, run, leaks) {
                tell!("{report}");
            }
            if let Some(reason) = unchecked {
                tell!("note: the check for dangling accesses stopped early: {reason}");
            }
            Ok(ExitCode::from(*status as u8))
        }
        Ending::Failed(error) => {
            Err(Failure::BadInput(reports(args, input, run, std::slice::from_ref(error)).join("\n")))
        }
        _ => Ok(ExitCode::FAILURE),
    }
}

/// In the language that the user gave us.
fn reports(args: &Args, input: &Input, run: &Run<'_>, diagnostics: &[Diagnostic]) -> Vec<String> {
    if args.files.is_source() {
        return run.problems().iter().map(problem::render).collect();
    }
    diagnostics.iter().map(|diagnostic| diagnostic.render(&input.name, &input.text)).collect()
}

/// Gives the number of bytes.
fn show_output(run: &Run<'_>, skipped: usize, output: &mut Sink) -> Outcome<usize> {
    let mut shown = 0;
    for piece in run.printed(skipped) {
        shown += piece.bytes.len();
        if piece.stream == Stream::Output {
            output.write(piece.bytes)?;
        } else {
            // There is nowhere to say that standard error failed.
            let _ = io::stderr().write_all(piece.bytes);
        }
    }
    Ok(shown)
}

/// Runs a build of its own, unsplit and in silence, so that the user's build and its frames stay as they are. Fails on a
/// misuse of memory. Otherwise gives the reason why it did not reach the program's end, if it did not.
fn check_scopes(args: &Args, output: &mut Sink) -> Outcome<Option<String>> {
    let Ok(input) = args.files.read_with_flags(&CHECKING_FLAGS) else {
        return Ok(Some("the file does not compile at -O0".to_owned()));
    };
    let compilation = coroscope::compile(&input.text, &Options::default());
    let mut options = args.run_options();
    options.checks_scopes = true;
    let mut run = match compilation.run(compilation.first_ir_stage(), &options) {
        Ok(run) => run,
        Err(error) => return Ok(Some(error.message)),
    };
    run.run_to(args.check_steps);
    match (run.ending(), run.problems()) {
        (None, _) => Ok(Some(format!("it is limited to --check-steps={}", args.check_steps))),
        (Some(Ending::Failed(_)), [problem]) if problem.is_misuse => {
            show_output(&run, 0, output)?;
            Err(Failure::BadInput(problem::render(problem)))
        }
        (Some(Ending::Failed(_)), [problem]) => Ok(Some(problem.message.clone())),
        _ => Ok(None),
    }
}
