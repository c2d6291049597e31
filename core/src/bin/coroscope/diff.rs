use std::path::{Path, PathBuf};

use coroscope::clang::Extent;
use coroscope::frame::{Diff, Field, FieldChange, FrameChange, MemberChange};
use coroscope::shortened;

use crate::clang::is_source;
use crate::failure::Outcome;
use crate::files::Sources;
use crate::measure::{Kind, Measured};
use crate::output::{Output, tell};
use crate::passes::Passes;
use crate::words::counted;
use crate::{ir_table, source_table};

const LONGEST_TYPE: usize = 44;

const SHARED_HEADERS: &str = "both files are compiled with the same flags from this folder, so a header that these \
    flags find is the same on both sides. To compare two checkouts, run `coroscope frames --json` in each, and give \
    `diff` the two reports";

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

    /// For C++ source, use the IR's names and lines
    #[arg(long)]
    ir: bool,
}

pub fn run(args: &Args) -> Outcome {
    let options = args.passes.options()?;
    let measure = |path: &Path| {
        let sources = if is_source(path) || !is_source(&args.old) && !is_source(&args.new) {
            args.sources.clone()
        } else {
            Sources::default()
        };
        Measured::of_file(&sources, path, Extent::Coroutines, &options)
    };
    let mut old = measure(&args.old)?;
    let mut new = measure(&args.new)?;
    if old.root.is_none() && old.kind == Kind::Program {
        new.spell_alike(&mut old.report);
    }
    if new.root.is_none() && new.kind == Kind::Program {
        old.spell_alike(&mut new.report);
    }
    old.spell_for_reading();
    new.spell_for_reading();
    if is_source(&args.old) && is_source(&args.new) {
        tell!("warning: {SHARED_HEADERS}");
    }
    let diff = old.report.diff(&new.report);
    if args.json {
        return args.output.write_json(&diff);
    }
    let is_explained = new.report.coroutines.iter().chain(&old.report.coroutines).all(|it| it.explanation.is_some());
    let reads_ir = args.ir || new.kind == Kind::Ir && is_explained;
    args.output.write(&text(&diff, if reads_ir { Words::Ir } else { Words::Source }))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Words {
    Source,
    Ir,
}

pub fn text(diff: &Diff, words: Words) -> String {
    let mut sections: Vec<String> = diff.coroutines.iter().map(|change| describe(change, words)).collect();
    sections.push(format!("{} unchanged\n", counted(diff.unchanged as u64, "frame")));
    sections.join("\n")
}

fn describe(change: &FrameChange, words: Words) -> String {
    let sizes = match (change.old_size, change.new_size) {
        (Some(old), Some(new)) => format!("{old} -> {new} bytes ({:+})", change.growth()),
        (None, _) => format!("new, {} bytes", change.growth()),
        (_, None) => format!("gone, was {} bytes", -change.growth()),
    };
    let mark = if change.is_estimate { ", an estimate" } else { "" };
    let mut text = format!("{}: {sizes}{mark}\n", change.title);
    for field in &change.fields {
        let what = if words == Words::Source { in_source_words(field) } else { in_ir_words(field) };
        text += &format!("  {:>+6}  {what}\n", field.growth());
        for member in &field.members {
            text += &format!("          {:+}  {}\n", member.growth, describe_member(member));
        }
    }
    for (bytes, what) in [(change.padding, "padding"), (-change.shared, "sharing of slots")] {
        if bytes != 0 {
            text += &format!("  {bytes:>+6}  {what}\n");
        }
    }
    text
}

fn in_source_words(change: &FieldChange) -> String {
    let field = change.new.as_ref().or(change.old.as_ref()).expect("a change has a side");
    let place = field.source.as_ref().map(|place| format!(" ({}:{})", place.file_name(), place.line));
    field_words(change, &place.unwrap_or_default())
}

/// `place` follows the field's name.
pub fn field_words(change: &FieldChange, place: &str) -> String {
    let field = change.new.as_ref().or(change.old.as_ref()).expect("a change has a side");
    let type_of = |field: &Field| shortened(field.source_type.as_deref().unwrap_or("it"), LONGEST_TYPE);
    match (&change.old, &change.new) {
        (Some(old), Some(new)) => format!("{}{place}: {}", new.label, resized(old, new, type_of)),
        (None, _) => {
            let why = field.explanation.as_ref().map(|known| format!("; {}", known.reason.why)).unwrap_or_default();
            format!("{}{place}: new{why}", source_table::what(field))
        }
        (_, None) => format!("{}{place}: gone", source_table::what(field)),
    }
}

fn in_ir_words(change: &FieldChange) -> String {
    let field = change.new.as_ref().or(change.old.as_ref()).expect("a change has a side");
    let name = ir_table::name(field);
    match (&change.old, &change.new) {
        (Some(old), Some(new)) => format!("{name}: {}", resized(old, new, ir_table::type_of)),
        (None, _) => {
            let why = field.explanation.as_ref().map_or("", |known| &known.reason.summary);
            format!("{name}: {}, new. {why}", ir_table::type_of(field))
        }
        (_, None) => format!("{name}: {}, gone", ir_table::type_of(field)),
    }
}

fn resized(old: &Field, new: &Field, type_of: impl Fn(&Field) -> String) -> String {
    if type_of(old) != type_of(new) {
        return format!("{} is now {}", type_of(old), type_of(new));
    }
    let verb = if new.size > old.size { "grew" } else { "shrank" };
    format!("{} {verb} from {} to {} bytes", type_of(new), old.size, new.size)
}

pub fn describe_member(member: &MemberChange) -> String {
    let [old, new] = [&member.old_type, &member.new_type].map(|ty| Some(shortened(ty.as_ref()?, LONGEST_TYPE)));
    let change = match (old, new) {
        (Some(old), Some(new)) if old != new => format!("{old} is now {new}"),
        (Some(_), Some(ty)) => format!("{ty} {}", if member.growth > 0 { "grew" } else { "shrank" }),
        (None, ty) => format!("{}, new", ty.unwrap_or_default()),
        (Some(ty), None) => format!("{ty}, gone"),
    };
    format!("member {}: {change}", member.path)
}
