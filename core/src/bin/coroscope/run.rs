use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use coroscope::Compilation;
use coroscope::report::{Ending, RunOptions, Stream, UnknownCalls};

use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::passes::{Passes, compile};

/// Output appears after every so many steps.
const SLICE: u64 = 1 << 22;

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
    let (options, input) = (args.passes.options()?, args.files.read_for(None)?);
    let compilation = compile(&input, &options)?;
    let mut run =
        compilation.run(args.stage(&compilation)?, &args.run_options()).map_err(|error| input.failure(&error))?;
    let mut output = args.files.open_output()?;
    let mut shown = 0;
    let start = Instant::now();
    let ending = loop {
        run.run_to(run.steps().saturating_add(SLICE));
        for piece in run.printed(shown) {
            shown += piece.bytes.len();
            if piece.stream == Stream::Output {
                output.write(piece.bytes)?;
            } else {
                // There is nowhere to say that standard error failed.
                let _ = io::stderr().write_all(piece.bytes);
            }
        }
        if let Some(ending) = run.ending() {
            break ending;
        }
    };
    if let Some(result) = run.result() {
        output.write(format!("{result}\n").as_bytes())?;
    }
    if args.stats {
        let (steps, seconds) = (run.steps(), start.elapsed().as_secs_f64());
        eprintln!("{steps} instructions in {seconds:.3} s: {:.0} million a second", steps as f64 / seconds / 1e6);
    }
    match ending {
        Ending::Exited { status, leaks } => {
            leaks.iter().for_each(|leak| eprintln!("{}", leak.render(&input.name, &input.text)));
            Ok(ExitCode::from(*status as u8))
        }
        Ending::Failed(error) => Err(input.failure(error)),
        _ => Ok(ExitCode::FAILURE),
    }
}
