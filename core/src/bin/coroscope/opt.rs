//! `opt`, with those of LLVM's flags that a test or a habit is likely to bring along.

use coroscope::report::{Remark, RemarkKind};
use coroscope::{Compilation, Scope};
use regex_lite::Regex;

use crate::failure::Outcome;
use crate::files::Files;
use crate::output::tell;
use crate::passes::{Passes, compile};

#[derive(clap::Args)]
#[command(mut_args = with_standard_input)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    passes: Passes,

    /// Write text, which is all that is ever written
    #[arg(short = 'S')]
    _text: bool,

    /// Run the passes, but write no IR
    #[arg(long)]
    disable_output: bool,

    /// Print the module on standard error after each pass
    #[arg(long)]
    print_after_all: bool,

    /// Print what the passes that match have done
    #[arg(long, value_name = "REGEX")]
    pass_remarks: Option<Regex>,

    /// Print what the passes that match have not done, and why
    #[arg(long, value_name = "REGEX")]
    pass_remarks_missed: Option<Regex>,
}

fn with_standard_input(arg: clap::Arg) -> clap::Arg {
    if arg.get_id() == "input" { arg.required(false).default_value("-") } else { arg }
}

pub fn run(args: &Args) -> Outcome {
    let options = args.passes.options()?;
    let input = args.files.read()?;
    let compilation = compile(&input, &options)?;
    if args.print_after_all {
        print_stages(&compilation);
    }
    for remark in compilation.remarks().iter().filter(|remark| is_wanted(args, remark)) {
        let before = input.text.get(..remark.span.range().start).unwrap_or("");
        let line = before.matches('\n').count() + 1;
        let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
        tell!("remark: {}:{line}:{column}: '{}': {}", input.name, remark.function, remark.message);
    }
    if args.disable_output {
        return Ok(());
    }
    args.files.write(&compilation.listing(compilation.stage_count() - 1, Scope::Module).text)
}

fn is_wanted(args: &Args, remark: &Remark) -> bool {
    let pattern = if remark.kind == RemarkKind::Missed { &args.pass_remarks_missed } else { &args.pass_remarks };
    pattern.as_ref().is_some_and(|pattern| pattern.is_match(&remark.pass))
}

fn print_stages(compilation: &Compilation<'_>) {
    for (index, stage) in compilation.stages().iter().enumerate().skip(compilation.first_ir_stage() + 1) {
        let text = compilation.listing(index, Scope::Module).text;
        tell!("; *** IR Dump After {} on [module] ***\n{}", stage.name, text.trim_end());
    }
}
