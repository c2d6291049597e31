//! `coroscope check`: lifetime bugs.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use coroscope::clang::Extent;
use coroscope::report::{CheckReport, FindingKind};

use crate::clang::is_source;
use crate::failure::{Failure, Outcome};
use crate::files::{Input, Sources};
use crate::output::Output;
use crate::places::{current_folder, joined, relative};
use crate::problem::{read_source, render_finding};
use crate::project::{Project, Unit};
use crate::sarif;
use crate::words::counted;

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

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Print SARIF 2.1.0, for code scanning
    #[arg(long, conflicts_with = "json")]
    sarif: bool,

    /// Leave out these kinds of finding
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = kind_parser())]
    disable: Vec<FindingKind>,
}

fn kind_parser() -> impl TypedValueParser<Value = FindingKind> {
    PossibleValuesParser::new(FindingKind::ALL.iter().map(|kind| kind.name()))
        .map(|name| name.parse().expect("it is one of the names"))
}

/// What came of all the units.
#[derive(Default)]
pub struct Checked {
    pub report: CheckReport,
    units: usize,
    /// One for each unit that could not be checked.
    pub errors: Vec<String>,
}

pub fn run(args: &Args) -> Outcome<ExitCode> {
    let mut checked = Checked::default();
    for outcome in check_each(args)? {
        match outcome {
            Ok(report) => {
                checked.report.merge(report);
                checked.units += 1;
            }
            Err(Failure::BadInput(text)) => checked.errors.push(text),
            Err(usage) => return Err(usage),
        }
    }
    for findings in [&mut checked.report.findings, &mut checked.report.silenced] {
        findings.retain(|finding| !args.disable.contains(&finding.kind));
    }
    if args.sarif {
        args.output.write_json(&sarif::log(&checked))?;
    } else if checked.units > 0 && args.json {
        args.output.write_json(&checked.report)?;
    } else if checked.units > 0 {
        args.output.write(&render(&checked))?;
    }
    if !checked.errors.is_empty() {
        return Err(Failure::BadInput(checked.errors.join("\n")));
    }
    Ok(if checked.report.findings.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check_each(args: &Args) -> Outcome<Vec<Outcome<CheckReport>>> {
    if let Some(build) = args.project.open(&args.inputs, &args.sources)? {
        return build.each(|unit| check_unit(unit, args.sources.clang()));
    }
    if let Some(other) = args.inputs.iter().find(|path| !is_source(path)) {
        let cause = "`check` compiles it itself, since it needs lifetime markers";
        return Err(Failure::BadUsage(format!("{} is not C++ source; {cause}", other.display())));
    }
    let check_file = |path: &PathBuf| {
        let input = args.sources.read(path, None, Extent::Lifetimes)?;
        coroscope::check(&input.text, read_source).map_err(|error| input.failure(&error))
    };
    Ok(args.inputs.iter().map(check_file).collect())
}

fn check_unit(unit: &Unit, clang: Option<&Path>) -> Outcome<CheckReport> {
    let built = unit.build_with_any_clang(clang, Extent::Lifetimes)?;
    let input = Input { name: format!("IR of {}", unit.name()), source: Some(unit.name()), text: built.ir.into() };
    let here = current_folder();
    let seen_from_here = |file: &str| relative(&joined(&unit.folder, Path::new(file)), &here).display().to_string();
    let mut report = coroscope::check(&input.text, |file| read_source(&seen_from_here(file)))
        .map_err(|error| input.failure(&error))?;
    let findings = report.findings.iter_mut().chain(&mut report.silenced);
    for step in findings.flat_map(|finding| &mut finding.places).chain(&mut report.cut_short) {
        step.source.file = seen_from_here(&step.source.file);
    }
    Ok(report)
}

fn render(checked: &Checked) -> String {
    let report = &checked.report;
    let mut text = String::new();
    for finding in &report.findings {
        text += &format!("{}\n\n", render_finding(finding));
    }
    for step in &report.cut_short {
        text += &format!("note: {}: {}, so a bug there may be missed\n", step.source, step.label);
    }
    // Units share the coroutines of their headers, so a sum of those would be too high.
    let extent = match checked.units {
        1 => counted(report.coroutines as u64, "coroutine"),
        units => counted(units as u64, "unit"),
    };
    text += &match report.findings.len() {
        0 if report.coroutines == 0 => "No coroutine is defined outside the system's headers".to_owned(),
        0 => format!("No findings in {extent}"),
        findings => format!("{} in {extent}", counted(findings as u64, "finding")),
    };
    if !report.silenced.is_empty() {
        text += &format!("; {} silenced", report.silenced.len());
    }
    if !checked.errors.is_empty() {
        text += &format!("; {} could not be checked", counted(checked.errors.len() as u64, "unit"));
    }
    text + ".\n"
}
