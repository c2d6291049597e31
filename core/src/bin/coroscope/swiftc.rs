//! Runs the user's own swiftc on a Swift file, and checks our frames against the sizes that it records.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use coroscope::Options;
use coroscope::frame::{Frame, Report};

use crate::failure::{Failure, Outcome};
use crate::files::Input;
use crate::measure::{Kind, Measured};
use crate::output::tell;
use crate::passes::compile;

const BANNER: &str = "*** IR Dump";

pub fn is_swift(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "swift")
}

pub struct Swiftc<'a> {
    /// The program to run, if the user named one.
    pub program: Option<&'a Path>,
    pub flags: &'a [OsString],
    pub source: &'a Path,
}

impl Swiftc<'_> {
    /// As the front end makes it, before LLVM has run.
    pub fn unsplit_ir(&self) -> Outcome<Input> {
        let mut command = self.described();
        command.args(["-Xfrontend", "-disable-llvm-optzns", "-Xfrontend", "-emit-irgen", "-suppress-warnings"]);
        self.ir_from(command)
    }

    pub fn measure(&self, options: &Options) -> Outcome<Measured> {
        // The user's flags alone give the sizes, so this is where swiftc's own messages come from too.
        let built = self.ir_from(self.command())?;
        let recorded = compile(&built, &Options::default())?.report().coroutines;

        let (mut measured, _) = Measured::of_ir(&self.unsplit_ir()?, options)?;
        let mut frames = std::mem::take(&mut measured.report.coroutines);
        if frames.iter().any(|frame| frame.is_estimate) {
            let mut symbols: Vec<&str> = recorded.iter().map(|frame| frame.name.as_str()).collect();
            symbols.extend(frames.iter().map(|frame| frame.name.as_str()));
            frames = self.optimised_frames(&symbols, options)?;
        }
        measured.report = Report::from(checked(frames, recorded));
        if measured.report.coroutines.is_empty() {
            tell!("note: {}: there is no coroutine in this input", measured.name);
        }
        Ok(Measured { kind: Kind::Source, ..measured })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.program.unwrap_or(Path::new("swiftc")));
        command.args(self.flags).args(["-emit-ir", "-o", "-"]).arg(self.source).stdin(Stdio::null());
        command
    }

    /// With debug info. Unless the user asked for it, it must not add the debugger's copies to the frames.
    fn described(&self) -> Command {
        let mut command = self.command();
        if !self.flags.iter().any(|flag| flag == "-g") {
            command.args(["-g", "-Xfrontend", "-disable-debugger-shadow-copies"]);
        }
        command
    }

    fn cannot_run(&self, cause: io::Error) -> Failure {
        Failure::BadUsage(match self.program {
            Some(program) => format!("cannot run {}: {cause}", program.display()),
            None => format!("reading Swift needs swiftc, which cannot be run: {cause}; name it with --swiftc"),
        })
    }

    fn ir_from(&self, mut command: Command) -> Outcome<Input> {
        let output = command.output().map_err(|cause| self.cannot_run(cause))?;
        let messages = String::from_utf8_lossy(&output.stderr);
        let source = self.source.display().to_string();
        if !output.status.success() {
            return Err(Failure::BadInput(format!("{messages}error: {source}: swiftc failed")));
        }
        if !messages.is_empty() {
            tell!("{}", messages.trim_end());
        }
        let text = String::from_utf8_lossy(&output.stdout).into_owned().into();
        Ok(Input { name: format!("IR of {source}"), source: Some(source), text })
    }

    /// LLVM prints the whole module as it is about to split each coroutine. Only one dump is kept at a time.
    fn optimised_frames(&self, symbols: &[&str], options: &Options) -> Outcome<Vec<Frame>> {
        let mut command = self.described();
        command.args(["-suppress-warnings", "-Xllvm", "-print-before=coro-split", "-Xllvm", "-print-module-scope"]);
        for symbol in symbols {
            command.args(["-Xllvm", &format!("-filter-print-funcs={symbol}")]);
        }
        let mut child =
            command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().map_err(|cause| self.cannot_run(cause))?;
        let lost = |cause| Failure::BadInput(format!("error: lost swiftc: {cause}"));
        let mut frames = Vec::new();
        let mut dump = String::new();
        for line in BufReader::new(child.stderr.take().expect("it was launched with a pipe")).split(b'\n') {
            let line = line.map_err(lost)?;
            let line = String::from_utf8_lossy(&line);
            if line.trim_start_matches("; ").starts_with(BANNER) {
                frames.extend(frames_about_to_be_split(&std::mem::take(&mut dump), options));
            }
            dump.push_str(&line);
            dump.push('\n');
        }
        frames.extend(frames_about_to_be_split(&dump, options));
        if !child.wait().map_err(lost)?.success() {
            return Err(Failure::BadInput(format!("error: {}: swiftc failed to print its IR", self.source.display())));
        }
        Ok(frames)
    }
}

/// Those of the coroutines that the dump's first line names.
fn frames_about_to_be_split(dump: &str, options: &Options) -> Vec<Frame> {
    let banner = dump.lines().next().unwrap_or("");
    let compilation = coroscope::compile(dump, options);
    banner.split(['(', ')', ',', ' ']).filter_map(|symbol| compilation.report_on(symbol)).collect()
}

/// A context whose size we get wrong, or which we never saw, is shown as the record and the debug info have it.
fn checked(ours: Vec<Frame>, recorded: Vec<Frame>) -> Vec<Frame> {
    let mut records: HashMap<String, Frame> = recorded.into_iter().map(|frame| (frame.name.clone(), frame)).collect();
    let mut frames = Vec::new();
    for frame in ours {
        let is_llvms_layout = frame.explanation.as_ref().is_some_and(|known| known.llvm_size == frame.size);
        match records.remove(&frame.name) {
            Some(record) if is_llvms_layout && record.total_size() != frame.total_size() => {
                tell!(
                    "note: {}: Coroscope's model comes to {} bytes, so only swiftc's own record is shown",
                    frame.title,
                    frame.total_size()
                );
                frames.push(record);
            }
            _ => frames.push(frame),
        }
    }
    let mut unseen: Vec<Frame> = records.into_values().collect();
    unseen.sort_by(|one, other| one.name.cmp(&other.name));
    frames.extend(unseen);
    frames
}
