use coroscope::report::FrameReport;

use crate::failure::{Failure, Outcome};
use crate::files::{Files, Input};
use crate::frame_table::table;
use crate::passes::{Passes, compile};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    passes: Passes,

    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,

    /// Exit with 1 if a frame is larger than this
    #[arg(long, value_name = "BYTES")]
    max_size: Option<u64>,
}

pub fn run(args: &Args) -> Outcome {
    let options = args.passes.options()?;
    let input = args.files.read_coroutines()?;
    let measured = measure(&input, &options)?;
    let frames = &measured.report.coroutines;
    if args.json {
        args.files.write_json(&measured.report)?;
    } else {
        args.files.write(&frames.iter().map(table).collect::<Vec<_>>().join("\n"))?;
    }

    let mut errors = Vec::new();
    for failure in frames.iter().filter_map(|frame| frame.failure.as_ref()) {
        errors.push(failure.render(&input.name, &input.text));
    }
    if let Some(budget) = args.max_size {
        errors.extend(budget_errors(&input, &measured, budget));
    }
    if errors.is_empty() { Ok(()) } else { Err(Failure::BadInput(errors.join("\n"))) }
}

pub struct Measured {
    pub report: FrameReport,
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
        eprintln!("note: {}: {reason}", input.name);
    } else if !unmeasured.is_empty() {
        eprintln!(
            "note: {}: no frame is shown for {}, which the passes did not split",
            input.name,
            some_of(&unmeasured)
        );
    }
    Ok(Measured { report: compilation.frames(), unmeasured })
}

fn some_of(names: &[String]) -> String {
    match names.len() {
        1 => names[0].clone(),
        count => format!("{} and {} more", names[0], count - 1),
    }
}

fn budget_errors(input: &Input, measured: &Measured, budget: u64) -> Vec<String> {
    let mut errors = Vec::new();
    let mut estimates = Vec::new();
    for frame in &measured.report.coroutines {
        if frame.size > budget {
            let place = frame.place.map(|place| format!(":{}:{}", place.line, place.column)).unwrap_or_default();
            errors.push(format!(
                "error: {}{place}: the frame of {} takes {} bytes, {} over the budget of {budget}",
                input.name,
                frame.display_name,
                frame.size,
                frame.size - budget
            ));
        } else if frame.is_estimate {
            estimates.push(frame.display_name.clone());
        }
    }
    if !estimates.is_empty() {
        eprintln!("warning: {}: the budget was checked against estimates for {}", input.name, some_of(&estimates));
    }
    if !measured.unmeasured.is_empty() {
        let names = some_of(&measured.unmeasured);
        errors.push(format!("error: {}: the budget cannot be checked for {names}, with no frame measured", input.name));
    }
    errors
}
