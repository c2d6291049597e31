use std::path::PathBuf;

use coroscope::clang::Extent;
use coroscope::frame::{Chains, Frame, Instances, Report};

use crate::baseline::Baseline;
use crate::failure::{Failure, Outcome};
use crate::files::Sources;
use crate::measure::{Kind, Measured};
use crate::output::Output;
use crate::passes::Passes;
use crate::project::Project;
use crate::words::some_of;
use crate::{against, budget, html, ir_table, overview, places, source_table};

/// With more coroutines than this, only some get a table unless `--top` says how many.
const MOST_TABLES: usize = 100;
const TABLES_OF_MANY: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// C++ or Swift source, IR, SIL, a built file or a saved report; `-` for standard input. With -p, the units to take
    #[arg(value_name = "FILE", required_unless_present = "build")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    project: Project,
    /// With -p, neither use the cache nor add to it
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    passes: Passes,

    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,

    /// Also write a report that opens in a browser, with no network
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Show offsets, and for C++ source the IR's names and lines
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
    #[command(flatten)]
    baseline: Baseline,

    /// Instead, list the frames to which this `opt` gives another size or alignment, and exit with 1 if there are any
    #[arg(long, value_name = "OPT", conflicts_with_all = ["build", "json", "html", "top", "function", "max_size", "baseline"])]
    against: Option<PathBuf>,
}

/// `--function`
struct Filter<'a> {
    pattern: &'a str,
    expression: Option<regex_lite::Regex>,
}

impl Filter<'_> {
    fn takes_name(&self, name: &str) -> bool {
        name.contains(self.pattern) || self.expression.as_ref().is_some_and(|expression| expression.is_match(name))
    }

    fn select<'r>(&self, report: &'r Report) -> Vec<&'r Frame> {
        let takes =
            |frame: &&Frame| [&frame.name, &frame.display_name, &frame.title].iter().any(|it| self.takes_name(it));
        report.coroutines.iter().filter(takes).collect()
    }
}

pub fn run(args: &Args) -> Outcome {
    if let Some(opt) = &args.against {
        let [path] = &args.inputs[..] else { return Err(Failure::BadUsage("--against takes one file".to_owned())) };
        let input = args.sources.read(path, None, Extent::Program)?;
        return against::run(opt, &input, &args.passes.options()?, &args.output);
    }
    let pattern = args.function.as_deref().unwrap_or("");
    let filter = Filter { pattern, expression: regex_lite::Regex::new(pattern).ok() };
    let mut old = args.baseline.read()?;
    let mut measured = measure(args)?;
    measured.unmeasured.retain(|name| filter.takes_name(name));
    if args.json {
        write_json(args, &measured, &filter)?;
    }
    measured.spell_for_reading();
    let chosen = filter.select(&measured.report);
    if let Some(path) = &args.html {
        html::write(path, &measured, &chosen, args.top)?;
    }

    let mut errors = Vec::new();
    for error in &measured.errors {
        if error.coroutine.as_ref().is_none_or(|symbol| chosen.iter().any(|frame| frame.name == *symbol)) {
            errors.push(error.text.clone());
        }
    }
    if args.function.is_some() && chosen.is_empty() {
        errors.push(format!("error: {}: no measured coroutine matches `{pattern}`", measured.name));
    }
    if let Some(old) = &mut old {
        measured.spell_alike(old);
        let verdict = args.baseline.judge(&filter.select(old), &chosen, &measured);
        if !args.json {
            args.output.write(&verdict.changes)?;
        }
        errors.extend(verdict.errors);
    } else if !args.json {
        args.output.write(&text(args, &measured, &chosen))?;
    }
    if let Some(bytes) = args.max_size {
        errors.extend(budget::check(&measured, &chosen, bytes));
    }
    if args.max_size.is_some() || old.is_some() {
        errors.extend(budget::check_all_measured(&measured, &chosen));
    }
    if errors.is_empty() { Ok(()) } else { Err(Failure::BadInput(errors.join("\n"))) }
}

fn measure(args: &Args) -> Outcome<Measured> {
    let options = args.passes.options()?;
    // The lines of the whole program are the ones that `link` shows.
    let extent = if args.ir { Extent::Program } else { Extent::Coroutines };
    if let Some(build) = args.project.open(&args.inputs, &args.sources)? {
        return if args.no_cache { build.frames(&options, None) } else { build.cached_frames(&options) };
    }
    let of_file = |path: &PathBuf| Measured::of_file(&args.sources, path, extent, &options);
    if let [only] = &args.inputs[..] {
        return of_file(only);
    }
    let names: Vec<String> = args.inputs.iter().map(|path| path.display().to_string()).collect();
    Measured::merged(some_of(&names), args.inputs.iter().map(of_file).collect())
}

fn write_json(args: &Args, measured: &Measured, filter: &Filter<'_>) -> Outcome {
    let mut shown = filter.select(&measured.report);
    if let Some(count) = args.top {
        shown.sort_by_key(|frame| std::cmp::Reverse(frame.total_size()));
        shown.truncate(count);
    }
    let mut report = Report::from(shown.into_iter().cloned().collect::<Vec<_>>());
    if let Some(root) = &measured.root {
        places::make_relative(&mut report, root);
    }
    args.output.write(&report.to_json())
}

fn text(args: &Args, measured: &Measured, chosen: &[&Frame]) -> String {
    let mut groups = if measured.kind == Kind::Program && args.function.is_none() {
        Instances::group(chosen)
    } else {
        Instances::apart(chosen)
    };
    groups.truncate(args.top.unwrap_or(usize::MAX));
    let mut sections = Vec::new();
    if groups.len() > 1 || groups.iter().any(|group| group.frames.len() > 1) {
        sections.push(overview::ranking(&groups, measured.report.coroutines.len()));
    }
    if measured.kind == Kind::Program && args.top.is_none() && groups.len() > MOST_TABLES {
        groups.truncate(TABLES_OF_MANY);
        sections.push(format!("The {TABLES_OF_MANY} largest follow; --top and --function show others.\n"));
    }
    let shown: Vec<&Frame> = groups.iter().map(Instances::largest).collect();
    let chains = Chains::new(&measured.report);
    for frame in &shown {
        let reads_ir = args.ir
            || measured.kind == Kind::Ir && frame.explanation.is_some()
            || measured.kind != Kind::Source && lacks_source(frame);
        sections.push(if reads_ir { ir_table::table(frame) } else { source_table::table(frame, &chains) });
    }
    sections.extend(overview::await_trees(&chains, &shown));
    sections.join("\n")
}

/// It was split from IR without debug info, so there are no other words for it.
fn lacks_source(frame: &Frame) -> bool {
    frame.explanation.is_some() && frame.source.is_none()
}
