//! Where a result goes. A file appears whole or not at all, so a failure leaves the old one, which may be the input.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::failure::{Failure, Outcome};

#[derive(Default, clap::Args)]
pub struct Output {
    /// Write the result here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub fn to(path: &Path) -> Self {
        Self { output: Some(path.to_owned()) }
    }

    pub fn open(&self) -> Outcome<Sink> {
        let Some(path) = self.output.as_deref().filter(|path| path.as_os_str() != "-") else {
            return Ok(Sink { name: "the output".to_owned(), writer: Box::new(io::stdout()), draft: None });
        };
        let name = path.display().to_string();
        let (file, draft) = create(path).map_err(|cause| cannot_write(&name, &cause))?;
        Ok(Sink { name, writer: Box::new(file), draft })
    }

    pub fn write(&self, text: &str) -> Outcome {
        let mut sink = self.open()?;
        sink.write(text.as_bytes())?;
        sink.finish()
    }

    pub fn write_json(&self, report: &impl serde::Serialize) -> Outcome {
        let json =
            serde_json::to_string_pretty(report).map_err(|cause| Failure::BadInput(format!("error: {cause}")))?;
        self.write(&(json + "\n"))
    }
}

/// A file beside its target, which is deleted when dropped.
struct Draft {
    path: TempPath,
    target: PathBuf,
}

fn create(path: &Path) -> io::Result<(File, Option<Draft>)> {
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be replaced.
    if path.starts_with("/dev") || old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok((File::create(path)?, None));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let target = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = target.parent().ok_or_else(|| io::Error::other("it is not a file"))?;
    let draft = tempfile::Builder::new().prefix(".coroscope-").make_in(folder, |path| File::create_new(path))?;
    let (file, path) = draft.into_parts();
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    Ok((file, Some(Draft { path, target })))
}

/// The output, open for writing a piece at a time. Without [`Sink::finish`], a file is left as it was.
pub struct Sink {
    name: String,
    writer: Box<dyn Write>,
    draft: Option<Draft>,
}

impl Sink {
    pub fn write(&mut self, bytes: &[u8]) -> Outcome {
        match self.writer.write_all(bytes).and_then(|()| self.writer.flush()) {
            // A reader such as `head` may stop early.
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(cannot_write(&self.name, &cause)),
            _ => Ok(()),
        }
    }

    pub fn finish(self) -> Outcome {
        drop(self.writer);
        let Some(Draft { path, target }) = self.draft else { return Ok(()) };
        path.persist(target).map_err(|failure| cannot_write(&self.name, &failure.error))
    }
}

fn cannot_write(name: &str, cause: &io::Error) -> Failure {
    Failure::BadInput(format!("error: cannot write {name}: {cause}"))
}

/// As `eprintln!`, which would abort if standard error were full. There is nowhere to report that.
macro_rules! tell {
    ($($words:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($words)*);
    }};
}
pub(crate) use tell;
