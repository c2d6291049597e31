use std::path::{Path, PathBuf};

use coroscope::Options;
use coroscope::clang::Extent;
use coroscope::report::{FieldChange, FrameChange, FrameReport};

use crate::failure::Outcome;
use crate::files::{Output, Sources};
use crate::frame_table::{counted, name, type_of};
use crate::frames::measure;
use crate::passes::Passes;

#[derive(clap::Args)]
pub struct Args {
    /// The earlier build
    old: PathBuf,
    /// The later build
    new: PathBuf,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    passes: Passes,

    /// Print JSON instead of text
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let options = args.passes.options()?;
    let old = frames_of(args, &args.old, &options)?;
    let diff = old.diff(&frames_of(args, &args.new, &options)?);
    if args.json {
        return args.output.write_json(&diff);
    }
    let unchanged = format!("{} unchanged\n", counted(diff.unchanged as u64, "frame"));
    args.output.write(&diff.coroutines.iter().map(describe).chain([unchanged]).collect::<Vec<_>>().join("\n"))
}

fn frames_of(args: &Args, path: &Path, options: &Options) -> Outcome<FrameReport> {
    let input = args.sources.read(path, None, Extent::Coroutines)?;
    let report = measure(&input, options)?.report;
    for frame in &report.coroutines {
        if let Some(why) = &frame.estimate {
            eprintln!("note: {}: {} is an estimate. {why}", input.name, frame.display_name);
        }
    }
    Ok(report)
}

fn describe(change: &FrameChange) -> String {
    let sizes = match (change.old_size, change.new_size) {
        (Some(old), Some(new)) => format!("{old} -> {new} bytes ({:+})", change.growth()),
        (None, _) => format!("new, {} bytes", change.growth()),
        (_, None) => format!("gone, was {} bytes", -change.growth()),
    };
    let others =
        [(change.padding, "padding"), (-change.shared, "sharing of slots")].into_iter().filter(|other| other.0 != 0);
    let rows = change
        .fields
        .iter()
        .map(|field| (field.growth(), describe_field(field)))
        .chain(others.map(|(bytes, what)| (bytes, what.to_owned())));
    rows.fold(format!("{}: {sizes}\n", change.display_name), |text, (bytes, what)| {
        text + &format!("  {bytes:>+6}  {what}\n")
    })
}

fn describe_field(change: &FieldChange) -> String {
    match (&change.old, &change.new) {
        (Some(old), Some(new)) => format!("{}: {} is now {}", name(new), type_of(old), type_of(new)),
        (None, Some(new)) => format!("{}: {}, new. {}", name(new), type_of(new), new.reason.summary),
        (old, None) => old.iter().map(|old| format!("{}: {}, gone", name(old), type_of(old))).collect(),
    }
}
