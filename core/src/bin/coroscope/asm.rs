use std::num::NonZeroUsize;
use std::thread;

use coroscope::{Options, Threads};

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

#[derive(clap::Args)]
pub struct Command {
    #[command(flatten)]
    args: Args,

    /// How many threads compile functions; the text is the same [default: one for each core, for a large module]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// Below this the back end takes less than a tenth of a second, and threads would cost more than anyone sees them save.
const FEWEST_INSTRUCTIONS_FOR_THREADS: usize = 1 << 17;

struct Cores(usize);

impl Threads for Cores {
    fn count(&self) -> usize {
        self.0
    }

    fn run(&self, jobs: Vec<Box<dyn FnOnce() + Send + '_>>, meanwhile: &mut dyn FnMut()) {
        thread::scope(|scope| {
            for job in jobs {
                scope.spawn(job);
            }
            meanwhile();
        });
    }
}

pub fn run(Command { args, jobs }: &Command) -> Outcome {
    let mut options = args.options()?;
    options.only_code = true;
    let input = args.read()?;
    let compilation = compile(&input, &options)?;
    for warning in compilation.missing_protections() {
        tell!("warning: {}: {}", input.file(), warning.message);
    }
    let mut sink = args.files.open_output()?;
    let mut written = Ok(());
    let write = |piece: &str| {
        if written.is_ok() {
            written = sink.write(piece.as_bytes());
        }
    };
    let threads = match jobs {
        Some(jobs) => jobs.get(),
        None if compilation.instruction_count() < FEWEST_INSTRUCTIONS_FOR_THREADS => 1,
        None => thread::available_parallelism().map_or(1, NonZeroUsize::get),
    };
    let compiled = if threads == 1 {
        compilation.write_assembly(write)
    } else {
        compilation.write_assembly_on(&Cores(threads), write)
    };
    compiled.map_err(|error| input.failure(&error))?;
    written?;
    sink.finish()
}
