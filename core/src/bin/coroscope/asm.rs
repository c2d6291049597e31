use std::mem::ManuallyDrop;

use coroscope::{Options, Scope};

use crate::failure::{Failure, Outcome};
use crate::files::{Files, Input};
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
    // Freeing it piece by piece just before the process ends would only take time.
    let compilation = ManuallyDrop::new(compile(&input, &options)?);
    let assembly = compilation.assembly(Scope::Module).map_err(|error| input.failure(&error))?;
    args.files.write(&assembly.text)
}
