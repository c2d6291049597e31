//! Each unit's frames from an earlier run.
//!
//! An entry is named for the unit's command, and holds a checksum, the files that were read with their fingerprint, and
//! the report. It is put in place by a rename, so Ctrl-C or a second run leaves it whole, and one that is damaged or out
//! of date is simply written again.

use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};
use std::{env, fs};

use coroscope::Options;
use coroscope::frame::Report;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::Unit;
use super::inputs::{Fingerprints, prerequisites};

/// What the compilers take from the environment.
const VARIABLES: [&str; 6] =
    ["CPATH", "CPLUS_INCLUDE_PATH", "SDKROOT", "CCC_OVERRIDE_OPTIONS", "COMPILER_PATH", "GCC_EXEC_PREFIX"];

/// An entry that has not been written for this long is deleted.
const LONGEST_KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Serialize, Deserialize)]
struct Entry<R> {
    maker: u64,
    files: Vec<PathBuf>,
    fingerprint: u128,
    report: R,
}

pub struct Cache {
    folder: PathBuf,
    /// Stands for this build of Coroscope and the environment.
    maker: u64,
    options: String,
    opened: SystemTime,
    fingerprints: Fingerprints,
    failure: OnceLock<String>,
}

impl Cache {
    pub fn open(options: &Options) -> Result<Self, String> {
        let folder = dirs::cache_dir().ok_or("this user has no cache folder")?.join("coroscope/units");
        fs::create_dir_all(&folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
        let program = env::current_exe().and_then(fs::metadata).map_err(|cause| cause.to_string())?;
        let mut maker = Xxh3::new();
        (program.len(), program.modified().ok(), VARIABLES.map(env::var_os)).hash(&mut maker);
        let cache = Self {
            folder,
            maker: maker.finish(),
            options: format!("{:?} {}", options.passes, options.layout),
            opened: SystemTime::now(),
            fingerprints: Fingerprints::default(),
            failure: OnceLock::new(),
        };
        cache.delete_old_entries();
        Ok(cache)
    }

    /// Why an entry could not be written, if so.
    pub fn into_failure(self) -> Option<String> {
        self.failure.into_inner()
    }

    fn delete_old_entries(&self) {
        for entry in self.folder.read_dir().into_iter().flatten().flatten() {
            let written = entry.metadata().and_then(|found| found.modified());
            if written.is_ok_and(|written| written + LONGEST_KEPT < self.opened) {
                // Another run may have deleted it first.
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn path(&self, unit: &Unit) -> PathBuf {
        let mut hasher = Xxh3::new();
        (&unit.source, &unit.folder, &unit.environment, &unit.flags, &self.options).hash(&mut hasher);
        (&unit.compiler.program, &unit.compiler.description).hash(&mut hasher);
        self.folder.join(format!("{:032x}", hasher.digest128()))
    }

    pub fn get(&self, unit: &Unit) -> Option<Report> {
        let bytes = fs::read(self.path(unit)).ok()?;
        let (checksum, json) = bytes.split_first_chunk()?;
        if u64::from_le_bytes(*checksum) != xxh3_64(json) {
            return None;
        }
        let entry: Entry<Report> = serde_json::from_slice(json).ok()?;
        let is_current = entry.maker == self.maker && self.fingerprints.of(unit, &entry.files)? == entry.fingerprint;
        is_current.then_some(entry.report)
    }

    /// `rule` names the files that the compiler read.
    pub fn put(&self, unit: &Unit, rule: &str, report: &Report) {
        let files = prerequisites(rule);
        let Some(fingerprint) = self.fingerprints.of(unit, &files) else { return };
        // If a file has changed during this run, the compiler may have read other contents than we did.
        let is_settled = |file: &PathBuf| {
            fs::metadata(unit.folder.join(file)).and_then(|found| found.modified()).is_ok_and(|it| it <= self.opened)
        };
        if files.is_empty() || !files.iter().all(is_settled) {
            return;
        }
        let write = || -> io::Result<()> {
            let json = serde_json::to_vec(&Entry { maker: self.maker, files, fingerprint, report })?;
            let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
            file.write_all(&xxh3_64(&json).to_le_bytes())?;
            file.write_all(&json)?;
            file.persist(self.path(unit))?;
            Ok(())
        };
        if let Err(cause) = write() {
            self.failure.get_or_init(|| format!("{}: {cause}", self.folder.display()));
        }
    }
}
