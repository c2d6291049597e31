//! What `-sil-print-after`, `-sil-print-function` and their kin print: the same functions many times, each under a banner.
//!
//! ```text
//!   *** SIL function after  #7, stage EarlyModulePasses, pass 2: SimplifyCFG (simplify-cfg)
//! ```

use alloc::rc::Rc;
use core::ops::Range;

use super::function::{Function, Item, Module};
use super::passes::Pass;
use super::read::read;
use super::{borrowed_from, verify};
use crate::prelude::*;
use crate::source::{Diagnostic, Result, Severity, Span};

const BANNER: &str = "*** SIL ";
/// Each stage has an entry for every function so far.
const MOST_ENTRIES: usize = 1 << 23;

pub struct Dump {
    /// The pass's.
    pub name: String,
    pub description: String,
    /// With the functions of earlier dumps that this one leaves out.
    pub module: Module,
    /// The definitions that it prints itself.
    own: Vec<Rc<Function>>,
    banner: Span,
}

struct Part {
    banner: Range<usize>,
    text: Range<usize>,
}

fn parts(source: &str) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let mut has_function = false;
    let mut start = 0;
    for line in source.split_inclusive(['\n', '\r']) {
        let end = start + line.len();
        let is_banner = line.trim_start_matches([' ', '\t', '\u{feff}']).starts_with(BANNER);
        // The compiler's own output, where both its streams went to one file.
        let is_output = has_function && line.starts_with("sil_stage ") && !parts.is_empty();
        if is_banner || is_output {
            if let Some(previous) = parts.last_mut() {
                previous.text.end = start;
            }
            let banner = start + line.find('*').unwrap_or(0)..start + line.trim_end().len();
            parts.push(Part { banner, text: if is_banner { end } else { start }..source.len() });
            has_function = false;
        }
        has_function |= line.starts_with("sil ");
        start = end;
    }
    parts
}

/// A text without banners is one dump.
pub fn read_dumps(source: &str) -> Result<Vec<Dump>> {
    let parts = parts(source);
    if parts.is_empty() {
        let module = read(source, 0..source.len())?;
        let description = "The input, renumbered and with types.".to_owned();
        return Ok(vec![Dump { name: "input".into(), description, module, own: Vec::new(), banner: Span::default() }]);
    }
    let mut dumps: Vec<Dump> = Vec::new();
    let mut entries = 0;
    for part in parts {
        let banner = Span::new(part.banner.clone());
        let title = source[part.banner].strip_prefix(BANNER);
        let mut module = read(source, part.text)?;
        let own: Vec<_> = module.functions().filter(|function| function.has_body()).cloned().collect();
        if title.is_some_and(|title| title.starts_with("function"))
            && let Some(previous) = dumps.last()
        {
            module = with_functions(&previous.module, &own);
        }
        entries += module.items.len();
        if entries > MOST_ENTRIES {
            let error = Diagnostic::error(banner, "there are too many dumps of too many functions");
            return Err(error.with_help("choose some with `-Xllvm -sil-print-function=NAME`"));
        }
        let (name, description) = match title {
            Some(title) => (pass_name(title), format!("swiftc's {title}.")),
            None => ("output".into(), "swiftc's output.".into()),
        };
        dumps.push(Dump { name, description, module, own, banner });
    }
    Ok(dumps)
}

fn pass_name(title: &str) -> String {
    let tag = title.trim_end().strip_suffix(')').and_then(|title| title.rsplit_once('('));
    let name = tag.map_or("dump", |(_, tag)| tag);
    if title.split_whitespace().nth(1) == Some("before") { format!("before {name}") } else { name.into() }
}

fn with_functions(earlier: &Module, functions: &[Rc<Function>]) -> Module {
    let mut module = earlier.clone();
    for function in functions {
        let known = module.functions_mut().find(|known| known.name == function.name);
        match known {
            Some(known) => *known = function.clone(),
            None => module.items.push(Item::Function(function.clone())),
        }
    }
    module
}

/// If `passes` verify: the errors of each function in the first dump that has any.
pub fn verify_dumps(dumps: &[Dump], passes: &[Pass]) -> Vec<Diagnostic> {
    if !passes.contains(&Pass::Verify) {
        return Vec::new();
    }
    let mut found = Vec::new();
    let mut was_sound: HashMap<&str, bool> = HashMap::default();
    for dump in dumps {
        for function in &dump.own {
            let history = was_sound.get(function.name.as_str()).copied();
            if history == Some(false) {
                continue;
            }
            let updated = passes.contains(&Pass::UpdateBorrowedFrom).then(|| borrowed_from::update(function)).flatten();
            let mut errors = verify::verify(updated.as_ref().unwrap_or(function), &dump.module.declarations);
            errors.retain(|diagnostic| diagnostic.severity == Severity::Error);
            was_sound.insert(&function.name, errors.is_empty());
            let when = match history {
                Some(_) if dump.name.starts_with("before ") => format!("first broken {}", dump.name),
                Some(_) => format!("first broken after {}", dump.name),
                None => format!("already broken in its first dump, {}", dump.name),
            };
            for mut error in errors {
                error.message += &format!(" ({when})");
                found.push(error.with_label(dump.banner, "in this dump"));
            }
        }
    }
    found
}
