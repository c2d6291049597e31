use coroscope::clang::Extent;
use coroscope::frame::{Chains, Frame, Report};

use crate::failure::{Failure, Outcome};
use crate::files::{Files, Input};
use crate::passes::{Passes, compile};
use crate::words::some_of;
use crate::{budget, ir_table, overview, source_table};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    passes: Passes,

    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,

    /// For C++ source, show offsets and the IR's names and lines
    #[arg(long)]
    ir: bool,

    /// Show only this many, the largest
    #[arg(long, value_name = "N")]
    top: Option<usize>,

    /// Only the coroutines whose name or symbol holds this text, or matches it as a regular expression
    #[arg(long, value_name = "PATTERN")]
    function: Option<String>,

    /// Exit with 1 if a frame is larger than this, or cannot be measured
    #[arg(long, value_name = "BYTES")]
    max_size: Option<u64>,
}

pub fn run(args: &Args) -> Outcome {
    let options = args.passes.options()?;
    // The lines of the whole program are the ones that `link` shows.
    let input = args.files.read_part(if args.ir { Extent::Program } else { Extent::Coroutines })?;
    let Measured { report, mut unmeasured } = measure(&input, &options)?;

    let mut chosen: Vec<&Frame> = report.coroutines.iter().collect();
    if let Some(pattern) = &args.function {
        let expression = regex_lite::Regex::new(pattern).ok();
        let matches = |name: &String| name.contains(pattern) || expression.as_ref().is_some_and(|it| it.is_match(name));
        chosen.retain(|frame| [&frame.name, &frame.display_name, &frame.title].into_iter().any(matches));
        unmeasured.retain(matches);
        if chosen.is_empty() {
            return Err(Failure::BadInput(format!(
                "error: {}: no measured coroutine matches `{pattern}`",
                input.file()
            )));
        }
    }
    show(args, &input, &report, chosen.clone())?;

    let mut errors = Vec::new();
    for failure in chosen.iter().filter_map(|frame| frame.explanation.as_ref()?.failure.as_ref()) {
        errors.push(failure.render(&input.name, &input.text));
    }
    if let Some(bytes) = args.max_size {
        errors.extend(budget::check(&input, &chosen, &unmeasured, bytes));
    }
    if errors.is_empty() { Ok(()) } else { Err(Failure::BadInput(errors.join("\n"))) }
}

fn show(args: &Args, input: &Input, report: &Report, mut shown: Vec<&Frame>) -> Outcome {
    if !args.json || args.top.is_some() {
        shown.sort_by_key(|frame| std::cmp::Reverse(frame.total_size()));
        shown.truncate(args.top.unwrap_or(usize::MAX));
    }
    if args.json {
        let mut selection = Report::default();
        selection.coroutines.extend(shown.into_iter().cloned());
        return args.files.write_json(&selection);
    }
    let mut sections = Vec::new();
    if shown.len() > 1 {
        sections.push(overview::ranking(&shown, report.coroutines.len()));
    }
    let chains = Chains::new(report);
    let reads_source = input.source.is_some() && !args.ir;
    for frame in &shown {
        sections.push(if reads_source { source_table::table(frame, &chains) } else { ir_table::table(frame) });
    }
    sections.extend(overview::await_trees(&chains, &shown));
    args.files.write(&sections.join("\n"))
}

pub struct Measured {
    pub report: Report,
    /// The coroutines that the report lacks, by their names in the source.
    pub unmeasured: Vec<String>,
}

/// Says why, when there are coroutines or a whole input with no frame to show.
pub fn measure(input: &Input, options: &coroscope::Options) -> Outcome<Measured> {
    let compilation = compile(input, options)?;
    let mut unmeasured = Vec::new();
    for symbol in compilation.unmeasured_coroutines() {
        unmeasured.push(coroscope::demangle(&symbol).unwrap_or(symbol));
    }
    if let Some(reason) = compilation.why_no_frames() {
        eprintln!("note: {}: {reason}", input.file());
    } else if !unmeasured.is_empty() {
        eprintln!(
            "note: {}: no frame is shown for {}, which the passes did not split",
            input.file(),
            some_of(&unmeasured)
        );
    }
    Ok(Measured { report: compilation.report(), unmeasured })
}
