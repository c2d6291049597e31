//! `-p BUILD`: the units of a build, from its `compile_commands.json`.

mod cache;
mod command_line;
mod compiler;
mod database;
mod frames;
mod gcc;
mod inputs;
mod stand_in;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use coroscope::clang::Extent;
use rayon::prelude::*;

pub use self::compiler::{Compiler, Family};
use crate::clang::{Clang, Setting};
use crate::failure::{Failure, Outcome};
use crate::files::Sources;
use crate::{places, progress};

/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Project {
    /// Take every C++ unit of this build folder's compile_commands.json
    #[arg(short = 'p', value_name = "BUILD")]
    build: Option<PathBuf>,

    /// With -p, how many units to compile at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub struct Build {
    /// The database's path.
    pub name: String,
    /// The top of the checkout, or else the folder that holds both the sources and the build.
    pub root: PathBuf,
    /// One that cannot be understood has failed already.
    units: Vec<Result<Unit, String>>,
    jobs: Option<NonZeroUsize>,
}

/// One run of a C++ compiler.
pub struct Unit {
    /// Absolute.
    pub source: PathBuf,
    /// Where the compiler runs.
    pub folder: PathBuf,
    /// What its command sets, as in `env CPATH=include g++`.
    pub environment: Vec<Setting>,
    pub compiler: Arc<Compiler>,
    /// With response files expanded, and without the source, the build's outputs and its warnings.
    pub flags: Vec<OsString>,
}

impl Project {
    /// `None` without `-p`. `selection` has the files and folders whose units are wanted, or is empty for all.
    pub fn open(&self, selection: &[PathBuf], sources: &Sources) -> Outcome<Option<Build>> {
        let Some(build) = &self.build else { return Ok(None) };
        let path = if build.is_dir() { build.join("compile_commands.json") } else { build.clone() };
        let database = database::Database::read(&path)?;
        let units = database.units(selection, sources)?;
        Ok(Some(Build { name: path.display().to_string(), root: database.root(), units, jobs: self.jobs }))
    }
}

impl Build {
    /// The results are in the database's order. A failure names its unit.
    pub fn each<T: Send>(&self, work: impl Fn(&Unit) -> Outcome<T> + Sync) -> Outcome<Vec<Outcome<T>>> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.map_or(0, NonZeroUsize::get))
            .stack_size(STACK_BYTES)
            .build()
            .map_err(|cause| Failure::BadInput(format!("error: cannot start threads: {cause}")))?;
        let bar = progress::bar(self.units.len(), "units");
        let run = |unit: &Result<Unit, String>| {
            let result = match unit {
                Ok(unit) => work(unit).map_err(|failure| unit_failure(&unit.source, &failure.into_text())),
                Err(text) => Err(Failure::BadInput(text.clone())),
            };
            progress::advance(&bar);
            result
        };
        let results = pool.install(|| self.units.par_iter().with_max_len(1).map(run).collect());
        bar.finish_and_clear();
        Ok(results)
    }
}

impl Unit {
    /// As the user would write it here.
    pub fn name(&self) -> String {
        places::relative(&self.source, &places::current_folder()).display().to_string()
    }

    /// For a unit of [`Family::Clang`].
    pub fn clang(&self, extent: Extent) -> Clang<'_> {
        Clang {
            program: Some(&self.compiler.program),
            flags: &self.flags,
            target: None,
            extent,
            build_folder: Some(&self.folder),
            environment: &self.environment,
        }
    }
}

fn unit_failure(source: &Path, cause: &str) -> Failure {
    let name = places::relative(source, &places::current_folder());
    Failure::BadInput(format!("error: {}: this unit failed\n{cause}", name.display()))
}
