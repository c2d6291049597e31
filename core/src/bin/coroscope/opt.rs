use coroscope::Scope;

use crate::failure::Outcome;
use crate::files::Files;
use crate::passes::{Passes, compile};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    passes: Passes,
}

pub fn run(args: &Args) -> Outcome {
    let (options, input) = (args.passes.options()?, args.files.read()?);
    let compilation = compile(&input, &options)?;
    args.files.write(&compilation.listing(compilation.stage_count() - 1, Scope::Module).text)
}
