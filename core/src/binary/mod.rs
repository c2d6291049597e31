//! The frames in a built file: an object, an archive, a library or a program, as ELF or Mach-O.
//!
//! `image` takes the file apart and finds its debug info, `units` indexes the DWARF, and `scan` hands what describes a
//! coroutine to the readers that IR shares. Nothing here opens a file or starts a thread: a [`Host`] does that.

mod die;
mod error;
mod function;
mod image;
mod location;
mod scan;
mod sections;
mod split;
mod units;

pub use error::Error;

use crate::built::{Findings, Outcome};
use crate::frame::Report;
use crate::prelude::*;

const PDB_MAGIC: &[u8] = b"Microsoft C/C++ MSF";

/// The bytes of a file, for as long as they are held.
pub type Contents = Box<dyn AsRef<[u8]> + Send + Sync>;

/// What reading needs of its surroundings.
pub trait Host: Sync {
    /// A file that may hold the debug info of the one being read. `None` if there is no such file.
    fn open(&self, path: &str) -> Option<Contents>;

    /// Runs `job` for each number below `count`, on any threads, and merges the results in the order of the numbers.
    fn run(&self, count: usize, job: &(dyn Fn(usize) -> Share + Sync)) -> Share {
        (0..count).map(job).fold(Share::default(), Share::merge)
    }
}

/// What a part of the work has found.
#[derive(Default)]
pub struct Share {
    findings: Findings,
    error: Option<Error>,
    has_debug_info: bool,
    has_symbols: bool,
    has_rust: bool,
    /// The files with debug info that could not be opened.
    missing: Vec<String>,
}

impl Share {
    /// `later` comes after this one in the file.
    #[must_use]
    pub fn merge(mut self, later: Self) -> Self {
        self.findings.absorb(later.findings);
        self.error = self.error.or(later.error);
        self.has_debug_info |= later.has_debug_info;
        self.has_symbols |= later.has_symbols;
        self.has_rust |= later.has_rust;
        self.missing.extend(later.missing);
        self
    }
}

impl From<Error> for Share {
    fn from(error: Error) -> Self {
        Self { error: Some(error), ..Self::default() }
    }
}

/// What a built file says of its coroutines.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// Each coroutine once, ordered by name.
    pub report: Report,
    /// Why the report may lack some, in a sentence each. A budget must not pass unless this is empty.
    pub gaps: Vec<String>,
}

/// Whether a file that starts with these bytes is for [`read`], if only to be refused in its own terms.
pub fn is_binary(start: &[u8]) -> bool {
    const MAGIC: [&[u8]; 9] = [
        b"\x7FELF",
        b"!<arch>\n",
        b"!<thin>\n",
        b"\xCF\xFA\xED\xFE",
        b"\xCE\xFA\xED\xFE",
        b"\xCA\xFE\xBA\xBE",
        b"MZ\x90\0",
        b"MZx\0",
        PDB_MAGIC,
    ];
    MAGIC.iter().any(|magic| start.starts_with(magic))
}

/// Whether a file that starts with these bytes is LLVM bitcode, bare or in Apple's wrapper.
pub fn is_bitcode(start: &[u8]) -> bool {
    start.starts_with(b"BC\xC0\xDE") || start.starts_with(b"\xDE\xC0\x17\x0B")
}

/// Reads a file that has no others beside it, on one thread.
pub fn read(bytes: &[u8]) -> Result<Reading, Error> {
    struct Alone;
    impl Host for Alone {
        fn open(&self, _: &str) -> Option<Contents> {
            None
        }
    }
    read_with(bytes, "", &Alone)
}

/// Reads the file at `path`, and any files beside it that hold its debug info.
pub fn read_with(bytes: &[u8], path: &str, host: &dyn Host) -> Result<Reading, Error> {
    let share = image::read_file(bytes, path, host);
    if let Some(error) = share.error {
        return Err(error);
    }
    let Outcome { frames, undescribed } = share.findings.finish();
    if let Some(unsound) = frames.iter().find(|frame| !frame.is_sound()) {
        return Err(Error::Damaged(format!("the sizes in the frame of {} make no sense", unsound.title)));
    }
    if frames.is_empty() && !share.missing.is_empty() {
        return Err(Error::MissingFiles(share.missing));
    }
    if frames.is_empty() && !share.has_debug_info {
        return Err(Error::NoDebugInfo);
    }

    let mut gaps = Vec::new();
    if !share.missing.is_empty() {
        gaps.push(Error::MissingFiles(share.missing).to_string());
    }
    if !undescribed.is_empty() {
        gaps.push(error::undescribed(&undescribed));
    } else if frames.is_empty() && (share.has_rust || !share.has_symbols) {
        // A Rust program has the debug info of its standard library, whatever its own profile.
        gaps.push(error::NOTHING_DESCRIBED.to_owned());
    }
    Ok(Reading { report: Report::from(frames), gaps })
}
