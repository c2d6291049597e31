//! The input file.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use coroscope::MAX_INPUT_BYTES;
use coroscope::binary::{Contents, is_binary, is_bitcode};
use coroscope::clang::Extent;
use coroscope::report::Diagnostic;

use crate::binaries;
use crate::clang::{Clang, is_source};
use crate::failure::{Failure, Outcome};
use crate::output::{Output, Sink};
use crate::swiftc::{Swiftc, is_swift};

/// The arguments of a command with one input.
#[derive(clap::Args)]
pub struct Files {
    /// LLVM IR, Swift SIL, or C++ or Swift source; `-` for standard input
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

    /// The compiler for Swift source [default: swiftc on PATH]
    #[arg(long, value_name = "PROGRAM")]
    swiftc: Option<PathBuf>,

    /// Flags for compiling source, such as -O2 or -Iinclude
    #[arg(last = true, value_name = "COMPILER FLAGS")]
    clang_flags: Vec<OsString>,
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
        Self { input: self.input.clone(), sources, output: Output::default() }.read_for(None)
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

    pub fn swiftc<'a>(&'a self, source: &'a Path) -> Swiftc<'a> {
        Swiftc { program: self.swiftc.as_deref(), flags: &self.clang_flags, source }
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
            let clang = Clang {
                program: self.clang(),
                flags: &self.clang_flags,
                target,
                extent,
                build_folder: None,
                environment: &[],
            };
            let text = clang.unsplit_ir(path)?.into();
            let source = path.display().to_string();
            return Ok(Opened::Text(Input { name: format!("IR of {source}"), source: Some(source), text }));
        }
        if is_swift(path) {
            return self.swiftc(path).unsplit_ir().map(Opened::Text);
        }
        if !self.clang_flags.is_empty() {
            return Err(Failure::BadUsage(format!(
                "the flags after `--` are for a compiler, but {} is not C++ or Swift source",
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
