//! Gives the core's reader of built files its files and threads.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use coroscope::binary::{self, Contents, Host, Reading, Share};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::failure::{Failure, Outcome};
use crate::progress;

/// The versions that distributions put behind a tool's name. A newer one reads older bitcode.
const LLVM_VERSIONS: std::ops::RangeInclusive<u32> = 14..=24;

/// Only the pages that are read take memory.
#[expect(unsafe_code, reason = "a mapping is unsound if another process changes the file; every linker risks the same")]
pub fn map(file: &File) -> io::Result<Contents> {
    // SAFETY: the bytes are only read, by code that trusts nothing in them.
    Ok(Box::new(unsafe { memmap2::Mmap::map(file)? }))
}

struct Machine {
    progress: ProgressBar,
}

impl Host for Machine {
    fn open(&self, path: &str) -> Option<Contents> {
        // A binary can name anything, a pipe included.
        Path::new(path).is_file().then(|| map(&File::open(path).ok()?).ok())?
    }

    fn run(&self, count: usize, job: &(dyn Fn(usize) -> Share + Sync)) -> Share {
        self.progress.inc_length(count as u64);
        let counted = |index| {
            let share = job(index);
            progress::advance(&self.progress);
            share
        };
        (0..count).into_par_iter().with_max_len(1).map(counted).reduce(Share::default, Share::merge)
    }
}

/// `name` is what errors call the file.
pub fn read(bytes: &[u8], path: &Path, name: &str) -> Outcome<Reading> {
    let machine = Machine { progress: progress::bar(0, "parts of debug info") };
    // What lies beside a link's target is what counts.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let reading = binary::read_with(bytes, &path.to_string_lossy(), &machine);
    machine.progress.finish_and_clear();
    reading.map_err(|cause| Failure::BadInput(format!("error: {name}: {cause}")))
}

/// The file with the debug info in a `.dSYM` folder.
pub fn inside_bundle(path: &Path) -> Option<PathBuf> {
    let mut files = path.join("Contents/Resources/DWARF").read_dir().ok()?.flatten().map(|entry| entry.path());
    files.find(|file| file.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")))
}

/// Bitcode as text.
pub fn disassemble(bitcode: Vec<u8>, name: &str) -> Outcome<Vec<u8>> {
    let failure = |cause: &str| Failure::BadInput(format!("error: {name}: {cause}"));
    let launch = |program: String| {
        let mut command = Command::new(program);
        command.args(["-", "-o", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().ok()
    };
    let mut programs = LLVM_VERSIONS.rev().map(|version| format!("llvm-dis-{version}")).chain(["llvm-dis".to_owned()]);
    let mut child = programs
        .find_map(launch)
        .ok_or_else(|| failure("this is LLVM bitcode; install llvm-dis to read it, or compile with -S"))?;
    let mut pipe = child.stdin.take().expect("it was launched with a pipe");
    // If it stops reading, its own status and messages say why.
    std::thread::spawn(move || pipe.write_all(&bitcode));
    let output = child.wait_with_output().map_err(|cause| failure(&format!("lost llvm-dis: {cause}")))?;
    if !output.status.success() {
        return Err(failure(&format!("llvm-dis cannot read it: {}", String::from_utf8_lossy(&output.stderr).trim())));
    }
    Ok(output.stdout)
}
