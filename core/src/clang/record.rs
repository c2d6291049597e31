//! What clang said of the frames that it built, kept as the last line of the IR.

use alloc::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::command::Command;
use super::printed::{Printed, first_line};
use crate::ir::escape;
use crate::prelude::*;
use crate::report::SourcePlace;

const LEAD: &str = "; The build, as clang reported it: ";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// clang's.
    pub version: String,
    pub is_optimised: bool,
    pub is_thin_lto: bool,
    /// By symbol.
    pub frames: BTreeMap<String, MeasuredFrame>,
    /// For each coroutine, the calls that promise that a frame may be elided.
    pub elidable: BTreeMap<String, BTreeSet<String>>,
    /// For each coroutine, the functions in which `coro-elide` gave its frame a stack slot.
    pub elided_in: BTreeMap<String, BTreeSet<String>>,
    /// The coroutines that are not as the optimiser left them.
    pub unoptimised: Vec<String>,
    /// Why none is, if the optimiser's dumps could not be read.
    pub unreadable: Option<String>,
    /// Of the IR that it speaks of.
    checksum: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MeasuredFrame {
    pub size: u64,
    pub align: u64,
}

impl Record {
    pub(super) fn new(command: &Command, remarks: &str) -> Self {
        let mut record = Self {
            version: command.version.clone(),
            is_optimised: command.is_optimised,
            is_thin_lto: command.is_thin_lto,
            ..Self::default()
        };
        for line in remarks.lines() {
            if let Some((_, remark)) = line.split_once("remark: ") {
                // A symbol from an `asm` label starts with this byte.
                let remark = &remark.replace("<U+0001>", "\u{1}");
                record.read_split(remark).or_else(|| record.read_elision(remark));
            }
        }
        record
    }

    /// `Split 'f' (frame_size=24, align=8)`
    fn read_split(&mut self, remark: &str) -> Option<()> {
        let (symbol, rest) = remark.split_once("Split '")?.1.rsplit_once("' (")?;
        let frame = MeasuredFrame { size: number_after(rest, "frame_size=")?, align: number_after(rest, "align=")? };
        self.frames.insert(escape(symbol.as_bytes()), frame);
        Some(())
    }

    /// `'f' elided in 'main' (frame_size=24, align=8)`
    fn read_elision(&mut self, remark: &str) -> Option<()> {
        let (callee, rest) = remark.split_once('\'')?.1.split_once("' elided in '")?;
        let (host, _) = rest.split_once('\'')?;
        self.elided_in.entry(escape(callee.as_bytes())).or_default().insert(escape(host.as_bytes()));
        Some(())
    }

    pub fn is_elidable(&self, callee: &str, caller: &str, place: &SourcePlace) -> bool {
        let site = call_site(callee, Some(place.line.into()), place.column.map(u64::from));
        self.elidable.get(caller).is_some_and(|sites| sites.contains(&site))
    }

    pub fn elides_after_split(&self, callee: &str, caller: &str) -> bool {
        self.elided_in.get(callee).is_some_and(|hosts| hosts.contains(&format!("{caller}.resume")))
    }

    /// Each claims its frame: `define void @f.resume(ptr align 8 dereferenceable(24) %0)`.
    pub(super) fn read_resume_functions(&mut self, ir: &str) {
        for (symbol, definition) in Printed::new(ir).globals {
            let parameter = first_line(definition).split_once('@').map_or("", |(_, rest)| rest);
            if let Some(coroutine) = symbol.strip_suffix(".resume")
                && let Some(size) = number_after(parameter, "dereferenceable(")
                && let Some(align) = number_after(parameter, " align ")
            {
                self.frames.insert(coroutine.to_owned(), MeasuredFrame { size, align });
            }
        }
    }

    pub(super) fn append_to(mut self, ir: &mut String) {
        self.checksum = checksum(ir);
        let json = serde_json::to_string(&self).expect("a record has only text for keys");
        *ir += &format!("\n{LEAD}{json}\n");
    }

    /// `None` if there is none, or if the IR has been edited since.
    pub fn of(text: &str) -> Option<Self> {
        let (ir, last_line) = text.trim_end().rsplit_once('\n')?;
        let record: Self = serde_json::from_str(last_line.strip_prefix(LEAD)?).ok()?;
        (record.checksum == checksum(ir)).then_some(record)
    }
}

/// `f 12:7`
pub(super) fn call_site(callee: &str, line: Option<u64>, column: Option<u64>) -> String {
    format!("{callee} {}:{}", line.unwrap_or(0), column.unwrap_or(0))
}

pub(super) fn number_after(text: &str, lead: &str) -> Option<u64> {
    text.split_once(lead)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Line ends and indentation do not count, since saving a file may change them.
fn checksum(ir: &str) -> u32 {
    let mut sum = 1;
    for line in ir.trim_start_matches('\u{feff}').lines() {
        sum = miniz_oxide::mz_adler32_oxide(sum, line.trim().as_bytes());
    }
    sum
}
