use coroscope::permalink::Permalink;

use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::passes::Passes;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    passes: Passes,

    /// Where the playground is served
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    base: String,
}

/// The input is not compiled: one with an error in it is as much worth sharing.
pub fn run(args: &Args) -> Outcome {
    let options = args.passes.options()?;
    let input = args.files.read()?;
    let link = Permalink::<()>::new(input.text.into_owned(), options, None);
    let fragment = link.encode().map_err(|cause| Failure::BadInput(format!("error: {}: {cause}", input.name)))?;
    let site = args.base.split('#').next().unwrap_or_default();
    args.files.write(&format!("{site}#{fragment}\n"))
}
