use std::fmt::Write;

use coroscope::report::{Field, Frame, Storage};

use crate::failure::Outcome;
use crate::files::Files;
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
}

pub fn run(args: &Args) -> Outcome {
    let (options, input) = (args.passes.options()?, args.files.read()?);
    let report = compile(&input, &options)?.frames();
    if args.json {
        args.files.write_json(&report)
    } else {
        args.files.write(&report.coroutines.iter().map(table).collect::<Vec<_>>().join("\n"))
    }
}

fn table(frame: &Frame) -> String {
    let _ = (Storage::Heap, |field: &Field| field.size);
    let mut text = String::new();
    _ = writeln!(text, "{}: {} bytes, aligned to {}", frame.display_name, frame.size, frame.align);
    for field in &frame.fields {
        _ = writeln!(text, "{:6} {:5}  {}  {}", field.offset, field.size, field.name, field.reason.summary);
    }
    text
}
