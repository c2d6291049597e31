//! `coroscope shrink`.

mod apply;
mod print;
mod units;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use coroscope::clang::Extent;
use coroscope::shrink::{Report, Shrink, Step, Trust};

use crate::clang::{Clang, is_source};
use crate::failure::{Failure, Outcome};
use crate::files::Sources;
use crate::output::Output;
use crate::places::{current_folder, relative};
use crate::project::Project;

#[derive(clap::Args)]
pub struct Args {
    /// C++ source. With -p, the units to take
    #[arg(value_name = "FILE", required_unless_present = "build")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    project: Project,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    output: Output,

    /// Print JSON instead of a diff
    #[arg(long)]
    json: bool,

    /// Make the edits that are proven safe
    #[arg(long)]
    apply: bool,

    /// With --apply, also make those that rest on an assumption about code that cannot be seen
    #[arg(long)]
    unproven: bool,
}

pub fn run(args: &Args) -> Outcome {
    let trust = if args.apply && !args.unproven { Trust::Proven } else { Trust::Unproven };
    let (report, failures) = match args.project.open(&args.inputs, &args.sources)? {
        Some(build) => units::search_all(&build, trust)?,
        None => (search_one(args, trust)?, Vec::new()),
    };
    let staged = if args.apply && failures.is_empty() { apply::stage(&report)? } else { Vec::new() };
    if args.json {
        args.output.write_json(&report)?;
    } else {
        args.output.write(&print::text(&report))?;
    }
    if !failures.is_empty() {
        let consequence = if args.apply { "\nerror: no file was edited, since a unit failed" } else { "" };
        return Err(Failure::BadInput(failures.join("\n") + consequence));
    }
    apply::commit(staged)
}

fn search_one(args: &Args, trust: Trust) -> Outcome<Report> {
    let [source] = &args.inputs[..] else {
        return Err(Failure::BadUsage("`shrink` takes one file, or any number with -p".to_owned()));
    };
    if !is_source(source) {
        return Err(Failure::BadUsage(format!("`shrink` edits C++ source, which {} is not", source.display())));
    }
    let clang = Clang {
        program: args.sources.clang(),
        flags: args.sources.clang_flags(),
        target: None,
        extent: Extent::Coroutines,
        build_folder: None,
        environment: &[],
    };
    search(&clang, source, trust, &HashSet::new())
}

/// The files in `disputed` are not edited.
fn search(clang: &Clang<'_>, source: &Path, trust: Trust, disputed: &HashSet<String>) -> Outcome<Report> {
    // Read first, so that a change during the build is noticed.
    let text = fs::read_to_string(source)
        .map_err(|cause| Failure::BadInput(format!("error: cannot read {}: {cause}", source.display())))?;
    let (folder, request) = clang.request(source)?;
    let main_file = request.source.clone();
    let from_here = |path: &str| match clang.build_folder {
        Some(build_folder) => {
            let path = build_folder.join(path);
            relative(&path.canonicalize().unwrap_or(path), &current_folder()).to_string_lossy().into_owned()
        }
        None => path.to_owned(),
    };
    let mut read = |path: &str| match from_here(path) {
        file if disputed.contains(&file) => Err(format!("the units of the build call for different edits to {file}")),
        _ if path == main_file => Ok(text.clone()),
        file => fs::read_to_string(&file).map_err(|cause| format!("cannot read {file}: {cause}")),
    };
    let (mut shrink, mut job) = Shrink::start(request, trust);
    loop {
        let finished = clang.run(job, folder.path())?;
        match shrink.advance(finished, &mut read).map_err(|failure| Failure::BadInput(failure.messages))? {
            Step::Run(next) => job = next,
            Step::Done(mut report) => {
                report.rename_files(from_here);
                return Ok(report);
            }
        }
    }
}
