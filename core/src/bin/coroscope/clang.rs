//! Runs the user's own clang on a C++ file.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use coroscope::clang::{Build, Extent, File, Finished, Job, Request, Step};

use crate::failure::{Failure, Outcome};

const SOURCE_EXTENSIONS: [&str; 7] = ["cpp", "cc", "cxx", "c++", "C", "cppm", "mm"];

/// Distributions install it with and without its version.
const NAMES: [&str; 10] = [
    "clang++",
    "clang++-22",
    "clang++-21",
    "clang++-20",
    "clang++-19",
    "clang++-18",
    "clang++-17",
    "clang++-16",
    "clang++-15",
    "clang++-14",
];

pub fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| SOURCE_EXTENSIONS.iter().any(|known| extension == *known))
}

pub struct Clang<'a> {
    /// The program to run, if the user named one.
    pub program: Option<&'a Path>,
    /// They come after `target`, and so win.
    pub flags: &'a [OsString],
    pub target: Option<&'a str>,
    pub extent: Extent,
}

impl Clang<'_> {
    pub fn unsplit_ir(&self, source: &Path) -> Outcome<String> {
        let folder = tempfile::Builder::new().prefix("coroscope-").tempdir().map_err(cannot_use_folder)?;
        let mut request = Request::new(as_text(source.as_os_str())?, as_text(folder.path().as_os_str())?);
        request.extent = self.extent;
        request.flags.extend(self.target.map(|target| format!("--target={target}")));
        for flag in self.flags {
            request.flags.push(as_text(flag)?.to_owned());
        }

        let (mut build, mut job) = Build::start(request);
        loop {
            let finished = self.run(job, folder.path())?;
            match build.advance(finished).map_err(|failure| Failure::BadInput(failure.messages))? {
                Step::Run(next) => job = next,
                Step::Done(built) => {
                    eprint!("{}", built.warnings);
                    return Ok(built.ir);
                }
            }
        }
    }

    fn run(&self, job: Job, folder: &Path) -> Outcome<Finished> {
        let mut inputs = Vec::new();
        for file in job.inputs {
            let path = folder.join(file.name);
            fs::write(&path, file.text).map_err(cannot_use_folder)?;
            inputs.push(path);
        }
        // Older versions print dumps there a word at a time, which is several times slower into a pipe.
        let messages_path = folder.join("messages.txt");
        let messages_file = fs::File::create(&messages_path).map_err(cannot_use_folder)?;
        let status = self.launch(job.program.as_deref().map(Path::new), &job.arguments, &messages_file)?;
        let messages = read_text(&messages_path).map_err(cannot_use_folder)?;
        for path in inputs.into_iter().chain([messages_path]) {
            fs::remove_file(path).map_err(cannot_use_folder)?;
        }
        Ok(Finished { succeeded: status.success(), messages, outputs: take_files(folder).map_err(cannot_use_folder)? })
    }

    fn launch(&self, program: Option<&Path>, arguments: &[String], messages: &fs::File) -> Outcome<ExitStatus> {
        let attempt = |program: &Path| {
            Command::new(program).args(arguments).stdout(Stdio::null()).stderr(messages.try_clone()?).status()
        };
        match program.or(self.program) {
            Some(program) => attempt(program)
                .map_err(|cause| Failure::BadUsage(format!("cannot run {}: {cause}", program.display()))),
            None => NAMES.iter().find_map(|name| attempt(Path::new(name)).ok()).ok_or_else(|| {
                Failure::BadUsage("reading C++ needs clang++, which is not on PATH; name it with --clang".to_owned())
            }),
        }
    }
}

/// Leaves the folder empty.
fn take_files(folder: &Path) -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let text = read_text(&entry.path())?;
        files.push(File { name: entry.file_name().to_string_lossy().into_owned(), text });
        fs::remove_file(entry.path())?;
    }
    Ok(files)
}

fn read_text(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
}

fn as_text(word: &OsStr) -> Outcome<&str> {
    word.to_str()
        .ok_or_else(|| Failure::BadUsage(format!("`{}` is not UTF-8, as clang's arguments must be", word.display())))
}

fn cannot_use_folder(cause: io::Error) -> Failure {
    Failure::BadInput(format!("error: cannot keep clang's files in {}: {cause}", std::env::temp_dir().display()))
}
