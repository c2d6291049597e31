use coroscope::Options;

use crate::failure::{Failure, Outcome};
use crate::files::{Files, Input, Sink};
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
    // Opened with the first piece, so that an early error leaves an existing file as it was.
    let (mut sink, mut written) = (None, Ok(()));
    let compiled = compilation.write_assembly(|piece| {
        if written.is_ok() {
            written = write_piece(args, &mut sink, piece);
        }
    });
    if let (Err(_), Some(sink)) = (&compiled, sink) {
        sink.abandon();
    }
    compiled.map_err(|error| input.failure(&error)).and(written)
}

fn write_piece(args: &Args, sink: &mut Option<Sink>, piece: &str) -> Outcome {
    let open = sink.take().map_or_else(|| args.files.open_output(), Ok)?;
    sink.insert(open).write(piece.as_bytes())
}
