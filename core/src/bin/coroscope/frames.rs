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
    let (options, input) = (args.passes.options()?, args.files.read()?);
    let report = frames(&input, &options)?;
    if args.json {
        args.files.write_json(&report)?;
    } else {
        args.files.write(&report.coroutines.iter().map(table).collect::<Vec<_>>().join("\n"))?;
    }
    args.max_size.map_or(Ok(()), |budget| check_budget(&input, &report, budget))
}

/// Says why, when there is no frame to show.
pub fn frames(input: &Input, options: &coroscope::Options) -> Outcome<FrameReport> {
    let compilation = compile(input, options)?;
    if let Some(reason) = compilation.why_no_frames() {
        eprintln!("note: {}: {reason}", input.name);
    }
    Ok(compilation.frames())
}

fn check_budget(input: &Input, report: &FrameReport, budget: u64) -> Outcome {
    let too_large = report.coroutines.iter().filter(|frame| frame.size > budget).map(|frame| {
        let place = frame.place.map(|place| format!(":{}:{}", place.line, place.column)).unwrap_or_default();
        format!(
            "error: {}{place}: the frame of {} takes {} bytes, {} over the budget of {budget}",
            input.name,
            frame.display_name,
            frame.size,
            frame.size - budget
        )
    });
    let errors: Vec<String> = too_large.collect();
    if errors.is_empty() { Ok(()) } else { Err(Failure::BadInput(errors.join("\n"))) }
}
