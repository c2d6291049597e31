//! Runs the user's own clang on a C++ file.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use coroscope::clang::{Build, Built, Extent, File, Finished, Job, Request, STREAM, Step};

use crate::failure::{Failure, Outcome};
use crate::output::tell;

const SOURCE_EXTENSIONS: [&str; 16] =
    ["cpp", "cc", "cxx", "c++", "cp", "C", "CPP", "CC", "CXX", "C++", "cppm", "ccm", "cxxm", "c++m", "ixx", "mm"];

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

/// The name and the value of an environment variable.
pub type Setting = (String, String);

pub struct Clang<'a> {
    /// The program to run, if the user named one.
    pub program: Option<&'a Path>,
    /// They come after `target`, and so win.
    pub flags: &'a [OsString],
    pub target: Option<&'a str>,
    pub extent: Extent,
    /// Where it runs, if the flags are those of a build's unit.
    pub build_folder: Option<&'a Path>,
    pub environment: &'a [Setting],
}

impl Clang<'_> {
    /// Prints clang's warnings.
    pub fn unsplit_ir(&self, source: &Path) -> Outcome<String> {
        let built = self.build(source)?;
        if !built.warnings.is_empty() {
            tell!("{}", built.warnings.trim_end());
        }
        Ok(built.ir)
    }

    /// With the folder that it names, which lasts as long as its handle.
    pub fn request(&self, source: &Path) -> Outcome<(tempfile::TempDir, Request)> {
        let folder = tempfile::Builder::new().prefix("coroscope-").tempdir().map_err(cannot_use_folder)?;
        let mut request = Request::new(as_text(source.as_os_str())?, as_text(folder.path().as_os_str())?);
        request.extent = self.extent;
        request.has_pipes = true;
        request.is_from_build = self.build_folder.is_some();
        request.flags.extend(self.target.map(|target| format!("--target={target}")));
        for flag in self.flags {
            request.flags.push(as_text(flag)?.to_owned());
        }
        Ok((folder, request))
    }

    pub fn build(&self, source: &Path) -> Outcome<Built> {
        let (folder, request) = self.request(source)?;
        let (mut build, mut job) = Build::start(request);
        loop {
            let finished = self.run(job, folder.path())?;
            match build.advance(finished).map_err(|failure| Failure::BadInput(failure.messages))? {
                Step::Run(next) => job = next,
                Step::Done(built) => return Ok(built),
            }
        }
    }

    pub fn run(&self, job: Job, folder: &Path) -> Outcome<Finished> {
        let mut piped = String::new();
        let mut written = Vec::new();
        for file in job.inputs {
            if file.name == STREAM {
                piped = file.text;
            } else {
                let path = folder.join(file.name);
                fs::write(&path, file.text).map_err(cannot_use_folder)?;
                written.push(path);
            }
        }
        let child = self.launch(job.program.as_deref().map(Path::new), &job.arguments)?;
        let output = feed(child, piped).map_err(|cause| Failure::BadInput(format!("error: lost clang: {cause}")))?;
        for path in written {
            fs::remove_file(path).map_err(cannot_use_folder)?;
        }
        let mut outputs = take_files(folder).map_err(cannot_use_folder)?;
        outputs.push(File { name: STREAM.to_owned(), text: String::from_utf8_lossy(&output.stdout).into_owned() });
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(Finished { succeeded: output.status.success(), messages, outputs })
    }

    fn launch(&self, program: Option<&Path>, arguments: &[String]) -> Outcome<Child> {
        let attempt = |program: &Path| {
            let mut command = Command::new(program);
            command.envs(self.environment.iter().cloned());
            if let Some(folder) = self.build_folder {
                command.current_dir(folder);
            }
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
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

pub fn feed(mut child: Child, input: String) -> io::Result<Output> {
    let mut pipe = child.stdin.take().expect("it was launched with a pipe");
    // If clang stops reading, its own status and messages say why.
    std::thread::spawn(move || pipe.write_all(input.as_bytes()));
    child.wait_with_output()
}

/// Leaves the folder empty.
fn take_files(folder: &Path) -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let text = String::from_utf8_lossy(&fs::read(entry.path())?).into_owned();
        files.push(File { name: entry.file_name().to_string_lossy().into_owned(), text });
        fs::remove_file(entry.path())?;
    }
    Ok(files)
}

fn as_text(word: &OsStr) -> Outcome<&str> {
    word.to_str()
        .ok_or_else(|| Failure::BadUsage(format!("`{}` is not UTF-8, as clang's arguments must be", word.display())))
}

fn cannot_use_folder(cause: io::Error) -> Failure {
    Failure::BadInput(format!("error: cannot keep clang's files in {}: {cause}", std::env::temp_dir().display()))
}
