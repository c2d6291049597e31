//! `frames --against=OPT`: the sizes that a real `opt` gives the same coroutines.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::{Command, Stdio};

use coroscope::{Options, Scope};
use regex_lite::Regex;

use crate::clang::feed;
use crate::failure::{Failure, Outcome};
use crate::files::Input;
use crate::output::{Output, tell};
use crate::passes::compile;
use crate::words::counted;

#[derive(Clone, Copy, PartialEq)]
struct Extent {
    size: u64,
    align: u64,
}

/// Both sides run one list of passes, since ours by default has some that `opt` does not know.
pub fn run(opt: &Path, input: &Input, options: &Options, output: &Output) -> Outcome {
    let mut options = options.clone();
    if options.passes.is_none() {
        let split = if compile(input, &options)?.shares_slots() { "coro-split<reuse-storage>" } else { "coro-split" };
        options.passes = Some(format!("module(coro-early),cgscc({split})"));
    }
    let compilation = compile(input, &options)?;
    let mut ours = BTreeMap::new();
    for frame in compilation.frames().coroutines {
        ours.insert(frame.name, Extent { size: frame.size, align: frame.align });
    }
    let passes = options.passes.as_deref().unwrap_or("");
    let theirs = frames_of(opt, passes, input.text.to_string()).or_else(|refusal| {
        // LLVM reads no SIL, no dumps, and not every older dialect.
        // Nor does it know LLVM 14's mark of a coroutine, which `coro-early` replaces.
        let mut early = Options::default();
        early.passes = Some("coro-early".to_owned());
        let marked = coroscope::compile(&input.text, &early);
        let as_read = marked.listing(marked.stage_count() - 1, Scope::Module).text;
        let frames = frames_of(opt, passes, as_read).map_err(|_| refusal)?;
        tell!("note: {} cannot read {}, so it was given the IR that Coroscope made of it", opt.display(), input.name);
        Ok(frames)
    })?;

    let name = opt.display();
    let describe = |extent: Option<&Extent>| match extent {
        Some(Extent { size, align }) => format!("{size} bytes aligned to {align}"),
        None => "no frame".to_owned(),
    };
    let symbols: BTreeSet<&String> = ours.keys().chain(theirs.keys()).collect();
    let mut lines = Vec::new();
    for &symbol in symbols.iter().filter(|&&symbol| ours.get(symbol) != theirs.get(symbol)) {
        lines.push(format!(
            "{symbol}: {} here, {} in {name}\n",
            describe(ours.get(symbol)),
            describe(theirs.get(symbol))
        ));
    }
    let frames = counted(symbols.len() as u64, "frame");
    if lines.is_empty() {
        return output.write(&format!("{frames}, and none differs from {name}'s\n"));
    }
    output.write(&lines.concat())?;
    Err(Failure::BadInput(format!("error: {}: {name} disagrees about {} of {frames}", input.file(), lines.len())))
}

fn frames_of(opt: &Path, passes: &str, ir: String) -> Outcome<BTreeMap<String, Extent>> {
    let mut command = Command::new(opt);
    command.args([&format!("-passes={passes}"), "-pass-remarks=coro-split", "-disable-output"]);
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let finished = child.and_then(|child| feed(child, ir));
    let finished = finished.map_err(|cause| Failure::BadUsage(format!("cannot run {}: {cause}", opt.display())))?;
    let messages = String::from_utf8_lossy(&finished.stderr);
    if !finished.status.success() {
        return Err(Failure::BadUsage(format!(
            "{} failed:\n{}",
            opt.display(),
            messages.split("PLEASE submit").next().unwrap_or("").trim_end()
        )));
    }
    let remark = Regex::new(r"Split '(.*)' \(frame_size=(\d+), align=(\d+)\)").expect("the pattern is valid");
    let mut frames = BTreeMap::new();
    for found in remark.captures_iter(&messages) {
        if let (Ok(size), Ok(align)) = (found[2].parse(), found[3].parse()) {
            frames.insert(found[1].to_owned(), Extent { size, align });
        }
    }
    Ok(frames)
}
