//! The user's flags, as the driver passes them on to `clang -cc1`.
//!
//! The driver has expanded response files and chosen one spelling for each flag, so a short table covers all the
//! ways in which a build can ask for a file that we must not write.

use super::{Failure, Job, Request};
use crate::ir::unescape;
use crate::prelude::*;

/// Left out, with the word that follows.
const DROPPED_WITH_VALUE: [&str; 17] = [
    "-o",
    "-MT",
    "-MQ",
    "-dependency-file",
    "-dependency-dot",
    "-module-dependency-dir",
    "-header-include-file",
    "-diagnostic-log-file",
    "-serialize-diagnostic-file",
    "-fdiagnostics-format",
    "-opt-record-file",
    "-opt-record-format",
    "-opt-record-passes",
    "-split-dwarf-file",
    "-split-dwarf-output",
    "-stack-usage-file",
    "-x",
];

/// Left out if a word starts with one.
const DROPPED: [&str; 16] = [
    "-emit-llvm",
    "-discard-value-names",
    // Remarks would drown the few that we read, and judging warnings is the build's own job.
    "-R",
    "-Werror",
    "-pedantic-errors",
    "-fmessage-length",
    "-fcolor-diagnostics",
    "-ftime-trace",
    "-ftime-report",
    "-stats-file",
    "-fmodule-output",
    "-fthin-link-bitcode",
    "-ffat-lto-objects",
    "-fembed-bitcode",
    // With these the optimiser makes debug nodes of its own, which a dump of one function does not show.
    "-gkey-instructions",
    "-fexperimental-assignment-tracking",
];

/// Under these, coroutines are split only when the program is linked.
const THIN_LTO: [&str; 2] = ["-flto=thin", "-funified-lto"];

const COVERAGE_NOTES: &str = "-coverage-notes-file";

const FIRST_WITH_ASSIGNMENT_TRACKING: u32 = 17;
const FIRST_WITH_SIZE_REMARKS: u32 = 19;
/// Version 19 has the option, but crashes when it meets a filter.
const FIRST_WITH_DUMP_FOLDER: u32 = 20;

pub fn driver_arguments(request: &Request) -> Vec<String> {
    let mut arguments = if request.is_from_build { Vec::new() } else { vec!["-std=c++20".to_owned()] };
    for flag in &request.flags {
        let saves_temporaries = flag.trim_start_matches('-').starts_with("save-temps");
        // A whole compile command may have been pasted, file and all.
        if !is_same_file(flag, &request.source) && !saves_temporaries {
            arguments.push(flag.clone());
        }
    }
    // Even under `-###`, the driver deletes the file of the last `-MJ`.
    arguments.extend(["-MJ".to_owned(), request.path("command.json")]);
    arguments.extend(["-g", "-S", "-emit-llvm", "-o", "-", "-Qunused-arguments", "-###"].map(str::to_owned));
    if [".cppm", ".ccm", ".cxxm", ".c++m", ".ixx"].iter().any(|ending| request.source.ends_with(ending)) {
        // As a module it would take two jobs.
        arguments.extend(["-x", "c++"].map(str::to_owned));
    }
    let looks_like_flag = request.source.starts_with(['-', '@']);
    arguments.push(format!("{}{}", if looks_like_flag { "./" } else { "" }, request.source));
    arguments
}

/// As far as the spelling shows: one path may be relative, and the other not.
fn is_same_file(one: &str, other: &str) -> bool {
    let parts = |path| str::rsplit(path, ['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    !one.starts_with('-') && parts(one).next().is_some() && parts(one).zip(parts(other)).all(|(a, b)| a == b)
}

/// A `clang -cc1` command with no action, input or output.
pub struct Command {
    program: String,
    pub arguments: Vec<String>,
    language: String,
    source: String,
    /// As in "22.1.8". Apple's number is never above that of the LLVM inside.
    pub version: String,
    pub is_optimised: bool,
    pub is_thin_lto: bool,
}

impl Command {
    /// `listing` is what the driver prints under `-###`.
    pub fn parse(listing: &str, request: &Request) -> Result<Self, Failure> {
        let mut words = only_compile_job(listing)?;
        let first = words.iter().position(|word| word == "-cc1").filter(|&first| first > 0);
        let (Some(first), [.., _, language, source]) = (first, &words[..]) else {
            return Err(Failure::ours("the command that clang's driver printed has an unknown form"));
        };
        let version = listing.split_once("clang version ").map_or("", |(_, rest)| rest);
        let mut command = Self {
            program: words[first - 1].clone(),
            arguments: Vec::new(),
            language: language.clone(),
            source: source.clone(),
            version: version.chars().take_while(|&c| c.is_ascii_digit() || c == '.').collect(),
            is_optimised: false,
            is_thin_lto: false,
        };
        words.pop();
        command.take_arguments(words.into_iter().skip(first), request);
        Ok(command)
    }

    fn take_arguments(&mut self, mut words: impl Iterator<Item = String>, request: &Request) {
        while let Some(word) = words.next() {
            if DROPPED_WITH_VALUE.contains(&word.as_str()) {
                words.next();
            } else if THIN_LTO.contains(&word.as_str()) {
                self.is_thin_lto = true;
            } else if word == "-debug-info-kind=constructor" {
                // That would leave out the members of a class whose constructor is in another file.
                self.arguments.push("-debug-info-kind=limited".to_owned());
            } else if word == "-mllvm" {
                self.arguments.push(word);
                self.arguments.extend(words.next());
            } else if word.starts_with(COVERAGE_NOTES) {
                // The counters change what is inlined, so coverage stays on and only its file moves.
                if word == COVERAGE_NOTES {
                    words.next();
                }
                self.arguments.push(format!("{COVERAGE_NOTES}={}", request.path("unit.gcno")));
            } else if !DROPPED.iter().any(|start| word.starts_with(start)) {
                if let Some(level) = word.strip_prefix("-O") {
                    self.is_optimised = level != "0";
                }
                self.arguments.push(word);
            }
        }
    }

    fn major_version(&self) -> u32 {
        self.version.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0)
    }

    fn job(&self, more: &[&str]) -> Job {
        let mut arguments = self.arguments.clone();
        arguments.extend(more.iter().map(|&word| word.to_owned()));
        Job { program: Some(self.program.clone()), arguments, inputs: Vec::new() }
    }

    pub fn front_end(&self, output: &str) -> Job {
        let mut job =
            self.job(&["-emit-llvm", "-disable-llvm-passes", "-o", output, "-x", &self.language, &self.source]);
        if self.is_optimised {
            // The order of a value's uses sways the optimiser, and plain text would lose it.
            job.arguments.push("-emit-llvm-uselists".to_owned());
        }
        job
    }

    /// A clang that makes no remarks on frames writes the finished IR to `output`, which has their sizes too.
    pub fn optimiser(&self, input: &str, output: &str) -> Job {
        let mut job = self.job(&["-w", "-x", "ir", input, "-Rpass=coro-", "-fno-caret-diagnostics"]);
        self.ask_for_sizes(&mut job, output);
        if self.major_version() >= FIRST_WITH_ASSIGNMENT_TRACKING {
            job.arguments.push("-fexperimental-assignment-tracking=disabled".to_owned());
        }
        job
    }

    /// The whole compile, for its sizes alone. `more` names the files that stand in for others.
    pub fn trial(&self, more: &[&str], output: &str) -> Job {
        let mut job = self.job(more);
        // Debug info changes no frame, and takes a third of the time.
        job.arguments.retain(|word| !word.starts_with("-debug-info-kind="));
        let quiet = ["-w", "-Rpass=coro-split", "-fno-caret-diagnostics", "-ferror-limit", "0"];
        job.arguments.extend(quiet.into_iter().chain(["-x", &self.language, &self.source]).map(str::to_owned));
        self.ask_for_sizes(&mut job, output);
        job
    }

    fn ask_for_sizes(&self, job: &mut Job, output: &str) {
        if self.major_version() >= FIRST_WITH_SIZE_REMARKS {
            job.arguments.push("-emit-llvm-only".to_owned());
        } else {
            job.arguments.extend(["-emit-llvm", "-o", output].map(str::to_owned));
        }
    }

    /// The folders of the system's headers.
    pub fn system_folders(&self) -> impl Iterator<Item = &str> {
        let pairs = self.arguments.windows(2);
        let system =
            pairs.filter(|pair| pair[0].ends_with("isystem") || matches!(&*pair[0], "-idirafter" | "-iframework"));
        system.map(|pair| pair[1].as_str())
    }

    pub fn best_dumping(&self) -> Dumping {
        if !self.is_optimised {
            Dumping::Nothing
        } else if self.major_version() >= FIRST_WITH_DUMP_FOLDER {
            Dumping::ToFolder
        } else {
            Dumping::ToMessages
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dumping {
    /// Without an optimiser, the front end's IR is what is split.
    Nothing,
    ToFolder,
    /// Several times slower, since standard error is not buffered.
    ToMessages,
}

/// The module on either side of the inliner's walk over the call graph, and single functions during it.
pub fn dump_arguments(dumping: Dumping, folder: &str) -> Vec<String> {
    let mut options = vec!["-print-after=globalopt".to_owned(), "-print-before=coro-split,deadargelim".to_owned()];
    if dumping == Dumping::ToFolder {
        options.push(format!("-ir-dump-directory={folder}"));
    }
    options.into_iter().flat_map(|option| ["-mllvm".to_owned(), option]).collect()
}

fn only_compile_job(listing: &str) -> Result<Vec<String>, Failure> {
    let mut jobs = Vec::new();
    for line in listing.lines() {
        if line.starts_with(" \"") && line.contains(" \"-cc1\" ") {
            jobs.extend(shlex::split(line));
        }
    }
    match jobs.len() {
        0 => Err(Failure::ours("the compiler named no `clang -cc1` command under -###; is it clang?")),
        1 => Ok(jobs.remove(0)),
        count => Err(Failure::ours(format!(
            "these flags make clang compile {count} times; leave out other source files, -save-temps, \
             offloading and all but one -arch"
        ))),
    }
}

/// A response file, since the names of a large unit would not fit on a command line.
pub fn dump_filter(symbols: &[String]) -> String {
    // With `*`, a pass on the module prints all of it, and a pass on a function still prints only those named.
    let mut text = "-mllvm -filter-print-funcs=*\n".to_owned();
    for symbol in symbols {
        let name = String::from_utf8_lossy(&unescape(symbol)).replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("-mllvm \"-filter-print-funcs={name}\"\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(words: &str) -> Command {
        let quoted: Vec<String> = words.split(' ').map(|word| format!("\"{word}\"")).collect();
        let listing = format!("Debian clang version 19.1.7 (3)\n (in-process)\n {}\n", quoted.join(" "));
        Command::parse(&listing, &Request::new("a.cpp", "tmp")).unwrap()
    }

    #[test]
    fn nothing_that_writes_a_file_is_left() {
        let command = parsed(
            "/bin/clang -cc1 -emit-llvm -O2 -dependency-file a.d -MT a.o -ftime-trace=a.json \
             -coverage-notes-file=a.gcno -Werror=all -DX=1 -o - -x c++ a.cpp",
        );
        assert_eq!(command.arguments, ["-cc1", "-O2", "-coverage-notes-file=tmp/unit.gcno", "-DX=1"]);
        assert_eq!((command.version.as_str(), command.language.as_str()), ("19.1.7", "c++"));
    }

    #[test]
    fn the_last_level_counts_and_thin_lto_is_noted() {
        let command = parsed("clang -cc1 -O2 -O0 -flto=thin -mllvm -Oddity -x c++ a.cpp");
        assert!(!command.is_optimised && command.is_thin_lto);
        assert_eq!(command.arguments, ["-cc1", "-O2", "-O0", "-mllvm", "-Oddity"]);
    }
}
