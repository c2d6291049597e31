use coroscope::Options;

use crate::failure::{Failure, Outcome};
use crate::files::{Files, Input};
use crate::output::tell;
use crate::passes::{Passes, compile};

/// The flags of every command that runs the back end.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub files: Files,
    #[command(flatten)]
    passes: Passes,

    /// An AArch64 triple, for ELF or Mach-O [default: the module's own, else Linux]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

impl Args {
    pub fn read(&self) -> Outcome<Input> {
        self.files.read_for(self.target.as_deref())
    }

    pub fn options(&self) -> Outcome<Options> {
        let mut options = self.passes.options()?;
        (options.target, options.only_last_stage) = (self.target.clone(), true);
        options.target_error().map_or(Ok(options), |message| Err(Failure::BadUsage(message)))
    }
}

pub fn run(args: &Args) -> Outcome {
    let (options, input) = (args.options()?, args.read()?);
    let compilation = compile(&input, &options)?;
    for warning in compilation.missing_protections() {
        tell!("warning: {}: {}", input.file(), warning.message);
    }
    let mut sink = args.files.open_output()?;
    let mut written = Ok(());
    let compiled = compilation.write_assembly(|piece| {
        if written.is_ok() {
            written = sink.write(piece.as_bytes());
        }
    });
    compiled.map_err(|error| input.failure(&error))?;
    written?;
    sink.finish()
}
