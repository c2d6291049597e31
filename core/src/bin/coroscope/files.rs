//! The input file and the output.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use coroscope::MAX_INPUT_BYTES;
use coroscope::binary::{Contents, is_binary, is_bitcode};
use coroscope::clang::Extent;
use coroscope::report::Diagnostic;

use crate::binaries;
use crate::clang::{Clang, is_source};
use crate::failure::{Failure, Outcome};

/// The arguments of a command with one input.
#[derive(clap::Args)]
pub struct Files {
    /// LLVM IR, Swift SIL or C++ source; `-` for standard input
    #[arg(value_name = "FILE")]
    input: PathBuf,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Default, clap::Args)]
pub struct Sources {
    /// The compiler for C++ source [default: clang++ on PATH]
    #[arg(long, value_name = "PROGRAM")]
    clang: Option<PathBuf>,

    /// Flags for compiling C++ source, such as -O2 or -Iinclude
    #[arg(last = true, value_name = "CLANG FLAGS")]
    clang_flags: Vec<OsString>,
}

#[derive(clap::Args)]
pub struct Output {
    /// Write the result here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub struct Input {
    /// What errors call it.
    pub name: String,
    /// The path of the C++ that it was made from, if the user never saw it.
    pub source: Option<String>,
    pub text: Cow<'static, str>,
}

pub enum Opened {
    Text(Input),
    Binary { name: String, path: PathBuf, contents: Contents },
}

impl Input {
    /// What the user gave us.
    pub fn file(&self) -> &str {
        self.source.as_ref().unwrap_or(&self.name)
    }

    pub fn failure(&self, error: &Diagnostic) -> Failure {
        Failure::BadInput(error.render(&self.name, &self.text))
    }
}

impl Files {
    /// C++ is compiled for the machine that clang targets by default.
    pub fn read(&self) -> Outcome<Input> {
        self.sources.read(&self.input, None, Extent::Program)
    }

    /// C++ is compiled for `target`, unless the user's flags say otherwise.
    pub fn read_for(&self, target: Option<&str>) -> Outcome<Input> {
        self.sources.read(&self.input, Some(target.unwrap_or("aarch64-linux-gnu")), Extent::Program)
    }

    pub fn is_source(&self) -> bool {
        is_source(&self.input)
    }

    /// Like [`Files::read_for`] with no target, but C++ gets some flags after the user's.
    pub fn read_with_flags(&self, flags: &[&str]) -> Outcome<Input> {
        let mut sources = self.sources.clone();
        sources.clang_flags.extend(flags.iter().map(OsString::from));
        Self { input: self.input.clone(), sources, output: Output { output: None } }.read_for(None)
    }

    pub fn open_output(&self) -> Outcome<Sink> {
        self.output.open()
    }

    pub fn write(&self, text: &str) -> Outcome {
        self.output.write(text)
    }

    pub fn write_json(&self, report: &impl serde::Serialize) -> Outcome {
        self.output.write_json(report)
    }
}

impl Sources {
    pub fn clang(&self) -> Option<&Path> {
        self.clang.as_deref()
    }

    pub fn clang_flags(&self) -> &[OsString] {
        &self.clang_flags
    }

    /// For a command that needs IR.
    pub fn read(&self, path: &Path, target: Option<&str>, extent: Extent) -> Outcome<Input> {
        match self.open(path, target, extent)? {
            Opened::Text(input) => Ok(input),
            Opened::Binary { name, .. } => Err(Failure::BadInput(format!(
                "error: {name}:1:1: this is a binary file, which only `frames` and `diff` read; give source or IR"
            ))),
        }
    }

    pub fn open(&self, path: &Path, target: Option<&str>, extent: Extent) -> Outcome<Opened> {
        if is_source(path) {
            let clang = Clang { program: self.clang(), flags: &self.clang_flags, target, extent, build_folder: None };
            let text = clang.unsplit_ir(path)?.into();
            let source = path.display().to_string();
            return Ok(Opened::Text(Input { name: format!("IR of {source}"), source: Some(source), text }));
        }
        if !self.clang_flags.is_empty() {
            return Err(Failure::BadUsage(format!(
                "the flags after `--` are for clang, but {} is not C++ source",
                path.display()
            )));
        }
        let name = if path.as_os_str() == "-" { "<stdin>".to_owned() } else { path.display().to_string() };
        let path = binaries::inside_bundle(path).unwrap_or_else(|| path.to_owned());
        let cannot_read = |cause| Failure::BadInput(format!("error: cannot read {name}: {cause}"));
        let mut bytes = match read_bytes(&path).map_err(cannot_read)? {
            Bytes::Mapped(contents) => return Ok(Opened::Binary { name, path, contents }),
            Bytes::Read(bytes) => bytes,
        };
        if is_bitcode(&bytes) && bytes.len() <= MAX_INPUT_BYTES {
            bytes = binaries::disassemble(bytes, &name)?;
        }
        if bytes.len() > MAX_INPUT_BYTES {
            let limit = MAX_INPUT_BYTES >> 20;
            return Err(Failure::BadInput(format!(
                "error: {name}:1:1: the input is larger than the limit of {limit} MB"
            )));
        }
        if is_binary(&bytes) {
            return Ok(Opened::Binary { name, path, contents: Box::new(bytes) });
        }
        // The text is needed until the process ends, and this way it need not be copied.
        Ok(Opened::Text(Input { name, source: None, text: encoding_rs::UTF_8.decode(bytes.leak()).0 }))
    }
}

enum Bytes {
    /// A built file, of any size.
    Mapped(Contents),
    /// At most one byte more than the limit.
    Read(Vec<u8>),
}

fn read_bytes(path: &Path) -> io::Result<Bytes> {
    const LONGEST_MAGIC: u64 = 32;
    let limit = MAX_INPUT_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if path.as_os_str() == "-" {
        io::stdin().take(limit).read_to_end(&mut bytes)?;
        return Ok(Bytes::Read(bytes));
    }
    let file = File::open(path)?;
    let found = file.metadata()?;
    let start = (&file).take(LONGEST_MAGIC).read_to_end(&mut bytes)?;
    if found.is_file() && is_binary(&bytes) {
        return binaries::map(&file).map(Bytes::Mapped);
    }
    bytes.reserve(found.len().min(limit) as usize);
    file.take(limit - start as u64).read_to_end(&mut bytes)?;
    Ok(Bytes::Read(bytes))
}

impl Output {
    fn open(&self) -> Outcome<Sink> {
        let Some(path) = self.output.as_deref().filter(|path| path.as_os_str() != "-") else {
            return Ok(Sink { name: "the output".to_owned(), path: None, writer: Box::new(io::stdout()) });
        };
        let name = path.display().to_string();
        let file = File::create(path).map_err(|cause| cannot_write(&name, &cause))?;
        Ok(Sink { name, path: Some(path.to_owned()), writer: Box::new(file) })
    }

    pub fn write(&self, text: &str) -> Outcome {
        self.open()?.write(text.as_bytes())
    }

    pub fn write_json(&self, report: &impl serde::Serialize) -> Outcome {
        let json =
            serde_json::to_string_pretty(report).map_err(|cause| Failure::BadInput(format!("error: {cause}")))?;
        self.write(&(json + "\n"))
    }
}

/// The output, open for writing a piece at a time.
pub struct Sink {
    name: String,
    path: Option<PathBuf>,
    writer: Box<dyn Write>,
}

impl Sink {
    /// Removes a file that is only half written, so that a build does not take it for a result.
    pub fn abandon(self) {
        drop(self.writer);
        if let Some(path) = self.path.filter(|path| path.symlink_metadata().is_ok_and(|found| found.is_file())) {
            // The error that stopped the writing is the one to report.
            let _ = std::fs::remove_file(path);
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Outcome {
        match self.writer.write_all(bytes).and_then(|()| self.writer.flush()) {
            // A reader such as `head` may stop early.
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(cannot_write(&self.name, &cause)),
            _ => Ok(()),
        }
    }
}

pub fn cannot_write(name: &str, cause: &io::Error) -> Failure {
    Failure::BadInput(format!("error: cannot write {name}: {cause}"))
}
