use coroscope::report::Severity;
use coroscope::{Goal, Options, Scope};

use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::output::tell;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,

    /// Any of update-borrowed-from, loop-rotate and verify [default: all three]; one dash will do
    #[arg(long, value_name = "LIST")]
    passes: Option<String>,

    /// Print SIL, or lower it to unsplit LLVM IR
    #[arg(long, value_enum, default_value = "sil")]
    emit: Emit,

    /// Print the errors and warnings as JSON instead
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Emit {
    Sil,
    Llvm,
}

pub fn run(args: &Args) -> Outcome {
    let mut options = Options::default();
    options.passes = args.passes.clone();
    options.goal = match args.emit {
        Emit::Sil => Goal::Sil,
        Emit::Llvm => Goal::LoweredSil,
    };
    options.passes_error().map_or(Ok(()), |message| Err(Failure::BadUsage(message)))?;
    let input = args.files.read()?;
    let compilation = coroscope::compile(&input.text, &options);
    if args.json {
        args.files.write_json(&compilation.sil_report())?;
    }
    let shown = compilation.diagnostics().iter().filter(|one| !args.json || one.severity == Severity::Error);
    let rendered = shown.map(|one| one.render(&input.name, &input.text)).collect::<Vec<_>>().join("\n\n");
    if compilation.error().is_some() {
        return Err(Failure::BadInput(rendered));
    }
    if !rendered.is_empty() {
        tell!("{rendered}");
    }
    if args.json {
        Ok(())
    } else {
        args.files.write(&compilation.listing(compilation.stage_count() - 1, Scope::Module).text)
    }
}
