//! Puts the dumps together as the text of one module.
//!
//! | What | Comes from | Because |
//! |---|---|---|
//! | A coroutine | Its dump at `coro-split` | That decides its frame |
//! | What the coroutines lead to | The module after the walk, or the last dump of a function that is gone by then | They were optimised against these versions |
//! | The rest of the program | The module before the walk | There it still calls the coroutines, whose ramps are inlined later |
//!
//! Where clang inlined one coroutine's ramp into another, that code has clang's layout built in. It keeps clang's
//! continuations, under names that end in `.clang`.

use core::fmt::Write;

use super::Extent;
use super::dumps::Dumps;
use super::prepare::PIN;
use super::printed::{Word, first_line, node_numbers, words};
use crate::coro::ramp_symbol;
use crate::prelude::*;
use crate::text::{Token, bare_name, is_unsplit_coroutine, parameter_names};

/// Names the node that stands for all those that a function's dump does not define.
pub const UNKNOWN_NODE: &str = "coroscope.unknown";

/// Added to the name of a function that only clang's own code may call.
pub const CLANGS_OWN: &str = ".clang";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Side {
    Before,
    After,
}

/// How a text's metadata and attribute groups get their numbers in the result, where those from before the walk
/// come first and keep theirs.
enum Numbering {
    Module(Side),
    /// Through the same global's first line from before the walk.
    Paired {
        nodes: HashMap<u32, u32>,
        group: Option<u32>,
    },
}

/// One way to define a symbol.
struct Version<'a> {
    text: &'a str,
    numbering: Numbering,
    /// Where what it mentions is looked for.
    side: Side,
}

pub fn link(dumps: &Dumps<'_>, extent: Extent) -> String {
    let mut linker = Linker::new(dumps);
    for &symbol in dumps.before.globals.keys() {
        if linker.coroutines.contains(symbol) && dumps.unsplit(symbol).is_some() {
            linker.optimised.push(symbol);
        } else if extent == Extent::Program {
            linker.unoptimised.push(symbol);
        }
    }
    for line in dumps.before.named_metadata.values() {
        let line = linker.rewrite(line, &Numbering::Module(Side::Before), Side::Before);
        linker.metadata += &line;
    }
    linker.follow_mentions();
    linker.finish()
}

struct Linker<'d, 'a> {
    dumps: &'d Dumps<'a>,
    coroutines: HashSet<&'a str>,
    /// The numbers after the walk of the nodes that exist only once: the compile units.
    units: HashMap<u32, u32>,
    /// Symbols that optimised code mentions, and that unoptimised code does.
    optimised: Vec<&'a str>,
    unoptimised: Vec<&'a str>,
    /// By number in the result.
    pending_nodes: Vec<u32>,
    seen_nodes: HashSet<u32>,
    /// Whether each symbol that optimised code mentions has `.clang` added.
    is_renamed: HashMap<&'a str, bool>,
    /// By name in the result.
    globals: IndexMap<String, String>,
    metadata: String,
}

impl<'d, 'a> Linker<'d, 'a> {
    fn new(dumps: &'d Dumps<'a>) -> Self {
        let mut coroutines = HashSet::default();
        for (&symbol, definition) in &dumps.before.globals {
            if is_unsplit_coroutine(definition) {
                coroutines.insert(symbol);
            }
        }
        let [before, after] =
            [&dumps.before, &dumps.after].map(|module| module.named_metadata.get("!llvm.dbg.cu").copied());
        Self {
            dumps,
            coroutines,
            units: pair_nodes(after.unwrap_or(""), before.unwrap_or("")),
            optimised: Vec::new(),
            unoptimised: Vec::new(),
            pending_nodes: Vec::new(),
            seen_nodes: HashSet::default(),
            is_renamed: HashMap::default(),
            globals: IndexMap::default(),
            metadata: String::new(),
        }
    }

    fn first_node_after(&self) -> u32 {
        self.dumps.before.nodes.len() as u32
    }

    fn unknown_node(&self) -> u32 {
        self.first_node_after() + self.dumps.after.nodes.len() as u32
    }

    /// Optimised code chooses first, since unoptimised code can do with either version.
    fn follow_mentions(&mut self) {
        loop {
            if let Some(symbol) = self.optimised.pop() {
                let suffix = if self.needs_new_name(symbol) { CLANGS_OWN } else { "" };
                self.define(format!("{symbol}{suffix}"), |linker| linker.optimised_version(symbol));
            } else if let Some(number) = self.pending_nodes.pop() {
                self.define_node(number);
            } else if let Some(symbol) = self.unoptimised.pop() {
                self.define(symbol.to_owned(), |linker| linker.unoptimised_version(symbol));
            } else {
                return;
            }
        }
    }

    /// A symbol with no version is left for the reader to report.
    fn define(&mut self, name: String, choose: impl FnOnce(&Self) -> Option<Version<'a>>) {
        if !self.globals.contains_key(&name)
            && let Some(version) = choose(self)
        {
            let mut text = self.rewrite(version.text, &version.numbering, version.side);
            // The text may be that of a copy.
            let own_name = words(&text).find(|word| word.token == Token::Global).map(|word| word.range);
            if let Some(own) = own_name {
                text.replace_range(own, &format!("@{}", quoted(&name)));
            }
            self.globals.insert(name, text);
        }
    }

    fn define_node(&mut self, number: u32) {
        let (side, text) = match number.checked_sub(self.first_node_after()) {
            None => (Side::Before, self.dumps.before.nodes.get(number as usize)),
            Some(index) => (Side::After, self.dumps.after.nodes.get(index as usize)),
        };
        if let Some(text) = text {
            let line = self.rewrite(text, &Numbering::Module(side), side);
            self.metadata += &line;
        }
    }

    fn unoptimised_version(&self, symbol: &str) -> Option<Version<'a>> {
        let text = self.dumps.before.globals.get(symbol)?;
        Some(Version { text, numbering: Numbering::Module(Side::Before), side: Side::Before })
    }

    fn optimised_version(&self, symbol: &str) -> Option<Version<'a>> {
        let earlier = first_line(self.dumps.before.globals.get(symbol).copied().unwrap_or(""));
        let paired = |text: &'a str, nodes| {
            let group = words(earlier).find(|word| word.token == Token::AttributeGroup).and_then(|word| word.number());
            Version { text, numbering: Numbering::Paired { nodes, group }, side: Side::After }
        };
        if self.coroutines.contains(symbol) {
            return match self.dumps.unsplit(symbol) {
                Some(dump) => Some(paired(dump.text, pair_pins(first_line(dump.text), earlier))),
                None => self.unoptimised_version(symbol),
            };
        }
        if let Some(&text) = self.dumps.after.globals.get(symbol) {
            // A variable may have gained alignment, but the compile unit lists its earlier debug info.
            if earlier.starts_with('@') {
                return Some(paired(text, pair_nodes(text, earlier)));
            }
            return Some(Version { text, numbering: Numbering::Module(Side::After), side: Side::After });
        }
        match self.dumps.latest(symbol) {
            Some(dump) => Some(paired(dump.text, HashMap::default())),
            None => self.unoptimised_version(symbol),
        }
    }

    /// Whether optimised code means something else by a symbol than the rest of the result does.
    fn needs_new_name(&mut self, symbol: &'a str) -> bool {
        if let Some(&known) = self.is_renamed.get(symbol) {
            return known;
        }
        let dumps = self.dumps;
        let is_renamed = match dumps.before.globals.get(symbol) {
            None => ramp_symbol(symbol).is_some_and(|ramp| self.coroutines.contains(ramp)),
            Some(earlier) if earlier.starts_with("define ") && !self.coroutines.contains(symbol) => {
                // The optimiser may pass a local function values in the place of pointers to them.
                let later = dumps.after.globals.get(symbol).copied().or(dumps.latest(symbol).map(|dump| dump.text));
                later.is_some_and(|later| parameter_names(later) != parameter_names(earlier))
            }
            Some(_) => false,
        };
        self.is_renamed.insert(symbol, is_renamed);
        is_renamed
    }

    /// A definition as the result has it, with a line end. What it mentions is noted.
    fn rewrite(&mut self, text: &'a str, numbering: &Numbering, side: Side) -> String {
        let header_end = first_line(text).len();
        let mut out = String::with_capacity(text.len() + 1);
        let mut copied = 0;
        let mut words = words(text);
        while let Some(word) = words.next() {
            let is_pin = word.token == Token::MetadataName && word.text == PIN;
            if !is_pin && !matches!(word.token, Token::Global | Token::MetadataNumber | Token::AttributeGroup) {
                continue;
            }
            out += &text[copied..word.range.start];
            copied = word.range.end;
            match word.token {
                Token::Global => self.write_symbol(&mut out, &word, side),
                Token::MetadataNumber => self.write_node(&mut out, &word, numbering),
                Token::AttributeGroup => self.write_group(&mut out, &word, numbering, word.range.start < header_end),
                _ => copied = words.next().map_or(copied, |pinned| pinned.range.end),
            }
        }
        out += &text[copied..];
        out.push('\n');
        out
    }

    fn write_symbol(&mut self, out: &mut String, word: &Word<'a>, side: Side) {
        let symbol = bare_name(word.text);
        match side {
            Side::Before => self.unoptimised.push(symbol),
            Side::After => self.optimised.push(symbol),
        }
        if side == Side::After && self.needs_new_name(symbol) {
            _ = write!(out, "@\"{symbol}{CLANGS_OWN}\"");
        } else {
            *out += word.text;
        }
    }

    fn write_node(&mut self, out: &mut String, word: &Word<'_>, numbering: &Numbering) {
        let known = word.number().and_then(|number| match numbering {
            Numbering::Module(Side::Before) => Some(number),
            Numbering::Module(Side::After) => {
                self.units.get(&number).copied().or(number.checked_add(self.first_node_after()))
            }
            Numbering::Paired { nodes, .. } => nodes.get(&number).copied(),
        });
        let number = known.unwrap_or(self.unknown_node());
        if self.seen_nodes.insert(number) {
            self.pending_nodes.push(number);
        }
        _ = write!(out, "!{number}");
    }

    /// The calls in a function's dump lose their groups, whose work the optimiser has done by then.
    fn write_group(&self, out: &mut String, word: &Word<'_>, numbering: &Numbering, is_in_header: bool) {
        let first_after = self.dumps.before.attribute_groups.len() as u32;
        let number = match numbering {
            Numbering::Module(Side::Before) => word.number(),
            Numbering::Module(Side::After) => word.number().and_then(|number| number.checked_add(first_after)),
            Numbering::Paired { group, .. } if is_in_header => *group,
            Numbering::Paired { .. } => None,
        };
        if let Some(number) = number {
            _ = write!(out, "#{number}");
        }
    }

    fn finish(mut self) -> String {
        let Dumps { before, after, .. } = self.dumps;
        let mut out = String::new();
        let new_types = after.types.iter().filter(|(name, _)| !before.types.contains_key(*name));
        for line in before.preamble.iter().chain(before.types.values()).chain(new_types.map(|(_, line)| line)) {
            _ = writeln!(out, "{line}");
        }
        for (symbol, _) in self.is_renamed.iter().filter(|(_, is_renamed)| **is_renamed) {
            _ = writeln!(out, "$\"{symbol}{CLANGS_OWN}\" = comdat any");
        }
        // In the order of the source, and then what the optimiser added.
        self.globals.sort_by_cached_key(|name, _| before.globals.get_index_of(name.as_str()).unwrap_or(usize::MAX));
        for definition in self.globals.values() {
            out += definition;
        }
        for (side, module) in [(Side::Before, before), (Side::After, after)] {
            for group in &module.attribute_groups {
                out += &self.rewrite(group, &Numbering::Module(side), side);
            }
        }
        out += &self.metadata;
        let unknown = self.unknown_node();
        _ = writeln!(out, "!{UNKNOWN_NODE} = !{{!{unknown}}}\n!{unknown} = !{{}}");
        out
    }
}

/// A symbol that is a number must stay bare.
fn quoted(symbol: &str) -> String {
    if symbol.bytes().all(|byte| byte.is_ascii_digit()) { symbol.to_owned() } else { format!("\"{symbol}\"") }
}

/// From the numbers in one printing of a line to those in another.
fn pair_nodes(later: &str, earlier: &str) -> HashMap<u32, u32> {
    node_numbers(later).zip(node_numbers(earlier)).collect()
}

/// The optimiser may add attachments of its own to a function, so only the subprogram and the pins are paired.
fn pair_pins(later: &str, earlier: &str) -> HashMap<u32, u32> {
    let pinned = |header| {
        let mut numbers = Vec::new();
        let mut words = words(header);
        while let Some(word) = words.next() {
            if word.text == "!dbg" || word.text == PIN {
                numbers.extend(words.next().and_then(|node| node.number()));
            }
        }
        numbers
    };
    pinned(later).into_iter().zip(pinned(earlier)).collect()
}
