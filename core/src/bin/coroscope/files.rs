//! The input file and the output.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use coroscope::report::Diagnostic;

use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Files {
    /// LLVM IR, Swift SIL or C++ source; `-` for standard input
    #[arg(value_name = "FILE")]
    input: PathBuf,

    /// Write the result here instead of to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub struct Input {
    /// What errors call it.
    pub name: String,
    pub text: String,
}

impl Input {
    pub fn failure(&self, error: &Diagnostic) -> Failure {
        Failure::BadInput(error.render(&self.name, &self.text))
    }
}

impl Files {
    pub fn read(&self) -> Outcome<Input> {
        let is_piped = self.input.as_os_str() == "-";
        let name = if is_piped { "<stdin>".to_owned() } else { self.input.display().to_string() };
        let mut bytes = Vec::new();
        let read = if is_piped {
            io::stdin().read_to_end(&mut bytes)
        } else {
            File::open(&self.input).and_then(|mut file| file.read_to_end(&mut bytes))
        };
        read.map_err(|cause| Failure::BadInput(format!("error: cannot read {name}: {cause}")))?;
        Ok(Input { name, text: encoding_rs::UTF_8.decode(&bytes).0.into_owned() })
    }

    pub fn write(&self, text: &str) -> Outcome {
        let (name, written) = match self.output.as_deref().filter(|path| path.as_os_str() != "-") {
            Some(path) => (path.display().to_string(), std::fs::write(path, text)),
            None => ("the output".to_owned(), io::stdout().write_all(text.as_bytes())),
        };
        match written {
            // A reader such as `head` may stop early.
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::BadInput(format!("error: cannot write {name}: {cause}")))
            }
            _ => Ok(()),
        }
    }

    pub fn write_json(&self, report: &impl serde::Serialize) -> Outcome {
        let json =
            serde_json::to_string_pretty(report).map_err(|cause| Failure::BadInput(format!("error: {cause}")))?;
        self.write(&(json + "\n"))
    }
}
