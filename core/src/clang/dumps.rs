//! What the optimiser printed: the module on either side of its walk over the call graph, and single functions as
//! they reached `coro-split` on the way.

use super::Finished;
use super::prepare::wrapper_kind;
use super::printed::Printed;
use crate::prelude::*;
use crate::text::{BANNER, is_unsplit_coroutine};

/// As standard error would have had them.
pub fn in_order(finished: Finished) -> String {
    let mut numbered = Vec::new();
    for file in finished.outputs {
        // A dump's name starts with the number of its pass.
        if let Some(Ok(number)) = file.name.split_once('-').map(|(number, _)| number.parse::<u64>()) {
            numbered.push((number, file.text));
        }
    }
    numbered.order_by_key(|&(number, _)| number);
    let mut text = finished.messages;
    text.reserve(numbered.iter().map(|(_, dump)| dump.len()).sum());
    for (_, dump) in numbered {
        text += &dump;
    }
    text
}

#[derive(Clone, Copy)]
pub struct FunctionDump<'a> {
    /// Functions that reached the splitter together have the same.
    pub moment: usize,
    pub text: &'a str,
}

pub struct Dumps<'a> {
    pub before: Printed<'a>,
    pub after: Printed<'a>,
    /// By symbol, earliest first.
    functions: HashMap<&'a str, Vec<FunctionDump<'a>>>,
    /// By kind.
    wrappers: HashMap<String, FunctionDump<'a>>,
}

impl<'a> Dumps<'a> {
    /// `None` unless a module was dumped on each side of the functions.
    pub fn new(text: &'a str) -> Option<Self> {
        let mut functions: HashMap<&str, Vec<FunctionDump<'_>>> = HashMap::default();
        let mut before = None;
        let mut after = None;
        for (moment, dump) in text.split(BANNER).skip(1).enumerate() {
            let (banner, code) = dump.split_once('\n')?;
            if !banner.contains(" on [module] ") {
                for (symbol, text) in Printed::new(code).globals {
                    functions.entry(symbol).or_default().push(FunctionDump { moment, text });
                }
                after = None;
            } else if functions.is_empty() {
                before = Some(code);
            } else if after.is_none() {
                after = Some(code);
            }
        }
        // No function is dumped if every coroutine turns out to be unused.
        let after = if functions.is_empty() { before } else { after };
        let before = Printed::new(before?);
        let mut wrappers = HashMap::default();
        for (symbol, definition) in &before.globals {
            if let Some(dump) = functions.get(symbol).and_then(|dumps| dumps.last())
                && let Some(kind) = wrapper_kind(symbol, definition)
            {
                wrappers.insert(kind, *dump);
            }
        }
        Some(Self { before, after: Printed::new(after?), functions, wrappers })
    }

    fn of(&self, symbol: &str) -> &[FunctionDump<'a>] {
        self.functions.get(symbol).map_or(&[], Vec::as_slice)
    }

    /// For a wrapper it may be that of a copy, with another name.
    pub fn latest(&self, symbol: &str) -> Option<FunctionDump<'a>> {
        let of_copy = || self.wrappers.get(&wrapper_kind(symbol, self.before.globals.get(symbol)?)?);
        self.of(symbol).last().or_else(of_copy).copied()
    }

    /// A coroutine as it was split.
    pub fn unsplit(&self, symbol: &str) -> Option<FunctionDump<'a>> {
        self.of(symbol).iter().rfind(|dump| is_unsplit_coroutine(dump.text)).copied()
    }

    /// A coroutine's ramp, if it had been split by then.
    pub fn ramp_at(&self, symbol: &str, moment: usize) -> Option<&'a str> {
        let split_at = self.unsplit(symbol)?.moment;
        let is_between = |dump: &&FunctionDump<'_>| split_at < dump.moment && dump.moment < moment;
        self.of(symbol).iter().rfind(is_between).map(|dump| dump.text)
    }
}
