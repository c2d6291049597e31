//! Compiles a file again with some of its texts changed, for the sizes of its frames. No file of the user's is touched.

use alloc::collections::BTreeMap;

use super::command::Command;
use super::{FINISHED_IR, FRONT_END_IR, Failure, File, Finished, Job, Record, Request};
use crate::prelude::*;

pub struct Trials {
    command: Command,
    request: Request,
}

impl Trials {
    /// `driver` is what came of a build's first job.
    pub fn new(driver: &Finished, request: &Request) -> Result<Self, Failure> {
        Ok(Self { command: Command::parse(&driver.messages, request)?, request: request.clone() })
    }

    pub fn version(&self) -> &str {
        &self.command.version
    }

    pub fn is_thin_lto(&self) -> bool {
        self.command.is_thin_lto
    }

    /// From what came of a build's second job.
    pub fn front_end_ir(&self, finished: &Finished) -> Option<String> {
        let file = finished.outputs.iter().find(|file| file.name == self.request.ir_file(FRONT_END_IR))?;
        Some(super::prepare::without_global_use_lists(&file.text))
    }

    /// Debug info spells a header's path as the search for it did.
    pub fn is_system_header(&self, path: &str) -> bool {
        let path = path.trim_start_matches("./");
        self.command.system_folders().any(|folder| {
            let folder = folder.trim_start_matches("./").trim_end_matches(['/', '\\']);
            folder == "." || path.strip_prefix(folder).is_some_and(|rest| rest.starts_with(['/', '\\']))
        })
    }

    /// Each file is named by the path that it stands in for.
    pub fn job(&self, changed: Vec<File>) -> Job {
        let mut remapping = Vec::new();
        let mut inputs = Vec::new();
        for (number, file) in changed.into_iter().enumerate() {
            let name = format!("changed-{number}");
            remapping.extend(["-remap-file".to_owned(), format!("{};{}", file.name, self.request.path(&name))]);
            inputs.push(File { name, text: file.text });
        }
        let remapping: Vec<&str> = remapping.iter().map(String::as_str).collect();
        Job { inputs, ..self.command.trial(&remapping, &self.request.path(self.request.ir_file(FINISHED_IR))) }
    }

    /// By symbol.
    pub fn sizes(&self, finished: &Finished) -> BTreeMap<String, u64> {
        let mut record = Record::new(&self.command, &finished.messages);
        for file in finished.outputs.iter().filter(|file| file.name == self.request.ir_file(FINISHED_IR)) {
            record.read_resume_functions(&file.text);
        }
        record.frames.into_iter().map(|(symbol, frame)| (symbol, frame.size)).collect()
    }
}
