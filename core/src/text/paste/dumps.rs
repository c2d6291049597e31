//! Finds the modules between `*** IR Dump ***` banners and Markdown fences.

use core::ops::Range;

use super::glance::{function_symbol, is_unsplit_coroutine};
use crate::prelude::*;

/// How the line above a dump starts, after any `; `.
pub const BANNER: &str = "*** IR Dump";

/// Compiler Explorer shows this many lines at most.
const VIEWER_LINES: usize = 5000;
const VIEWER_NOTICE: &str = "[truncated; too many lines]";

/// One module's text.
#[derive(Clone, Default)]
pub struct Part<'a> {
    pub range: Range<usize>,
    /// Where the functions start that an earlier part defines better.
    pub superseded: HashSet<usize>,
    /// The coroutines that are taken from here.
    pub coroutines: Vec<&'a str>,
    /// Those of them that the banner does not name, if it is the splitter's.
    pub dumped_early: Vec<&'a str>,
    /// By symbol, the text of the coroutines that are split here, but taken from an earlier part.
    pub ramps: HashMap<&'a str, &'a str>,
    /// Whether the text went on, up to a cut in the middle of something.
    pub is_cut_short: bool,
}

/// The parts to read, latest first. Of several dumps, each coroutine comes from the last in which it is unsplit,
/// and anything else from the last of those in which it is alive.
pub fn find_parts(text: &str) -> Vec<Part<'_>> {
    // Looking for one backquote is many times quicker than looking for three.
    let has_separators = text.contains(BANNER) || (text.contains('`') && text.contains("```"));
    let dumps = if has_separators { between_separators(text) } else { Vec::new() };
    if dumps.is_empty() {
        return vec![without_cut_end(text, 0..text.len())];
    }
    let mut last_unsplit: HashMap<&str, usize> = HashMap::default();
    for (index, dump) in dumps.iter().enumerate() {
        for function in dump.functions.iter().filter(|function| function.is_unsplit) {
            last_unsplit.insert(function.symbol, index);
        }
    }
    let mut wanted: HashSet<usize> = last_unsplit.values().copied().collect();
    if wanted.is_empty() {
        wanted.insert(dumps.len() - 1);
    }

    let mut parts = Vec::new();
    let mut defined_earlier = HashSet::default();
    for (index, dump) in dumps.iter().enumerate().filter(|(index, _)| wanted.contains(index)) {
        let mut part = match dumps.len() {
            1 => without_cut_end(text, dump.range.clone()),
            _ => Part { range: dump.range.clone(), ..Part::default() },
        };
        for function in &dump.functions {
            let is_known = !defined_earlier.insert(function.symbol);
            match last_unsplit.get(function.symbol) {
                Some(&last) if last == index => part.add_coroutine(function.symbol, dump.banner),
                Some(&last) if last < index => {
                    part.superseded.insert(function.start);
                    part.ramps.insert(function.symbol, function.text);
                }
                _ if is_known && is_emptied(function.text) => _ = part.superseded.insert(function.start),
                _ => {}
            }
        }
        parts.push(part);
    }
    parts.reverse();
    parts
}

impl<'a> Part<'a> {
    fn add_coroutine(&mut self, symbol: &'a str, banner: &str) {
        self.coroutines.push(symbol);
        let is_named = banner.split(['(', ')', ',', ' ']).any(|word| word == symbol);
        if banner.contains("CoroSplit") && !is_named {
            self.dumped_early.push(symbol);
        }
    }
}

/// LLVM's inliner leaves a function that it has made needless as a lone `unreachable`, and deletes it much later.
fn is_emptied(function: &str) -> bool {
    let lines = function.lines().skip(1).map(str::trim);
    let mut code = lines.filter(|line| !line.is_empty() && !line.ends_with(':'));
    code.next().is_some_and(|first| first.starts_with("unreachable"))
}

/// Each line with its offset.
pub fn lines(text: &str, range: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
    text[range.clone()]
        .split_inclusive('\n')
        .scan(range.start, |next, line| Some((core::mem::replace(next, *next + line.len()), line)))
}

fn unindented(line: &str) -> &str {
    line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// A stretch between separators.
struct Dump<'a> {
    /// The separator above it.
    banner: &'a str,
    range: Range<usize>,
    functions: Vec<Definition<'a>>,
}

struct Definition<'a> {
    start: usize,
    symbol: &'a str,
    text: &'a str,
    is_unsplit: bool,
}

/// The stretches that hold a function. The others are prose, or a compiler's messages.
fn between_separators(text: &str) -> Vec<Dump<'_>> {
    let mut dumps = Vec::new();
    let mut banner = "";
    let mut start = 0;
    let mut has_code = false;
    for (offset, line) in lines(text, 0..text.len()).chain([(text.len(), "```")]) {
        let content = unindented(line);
        if content.starts_with("```") || content.trim_start_matches([';', ' ']).starts_with(BANNER) {
            if has_code {
                dumps.push(Dump { banner, range: start..offset, functions: definitions(text, start..offset) });
            }
            banner = content;
            start = offset + line.len();
            has_code = false;
        }
        has_code |= (content.starts_with("define ") || content.starts_with("declare ")) && content.contains('@');
    }
    dumps
}

/// By a glance at the lines, since a compiler may print hundreds of dumps of which we read a few.
fn definitions(text: &str, range: Range<usize>) -> Vec<Definition<'_>> {
    let mut found = Vec::new();
    let mut open = None;
    for (offset, line) in lines(text, range) {
        let content = unindented(line);
        if content.starts_with("define ") {
            open = Some(offset + line.len() - content.len());
        } else if content.trim_end() == "}"
            && let Some(start) = open.take()
            && let Some(symbol) = function_symbol(&text[start..offset])
        {
            let text = &text[start..offset];
            found.push(Definition { start, symbol, text, is_unsplit: is_unsplit_coroutine(text) });
        }
    }
    found
}

/// Where a viewer cut the text off, keeps what comes before the function in which it did.
fn without_cut_end(text: &str, range: Range<usize>) -> Part<'_> {
    let part = text[range.clone()].trim_end();
    let has_notice = part.ends_with(VIEWER_NOTICE);
    let may_be_cut = has_notice || part.lines().take(VIEWER_LINES + 1).count() == VIEWER_LINES;
    let last_function = || part.rfind("\ndefine ").filter(|&start| !part[start..].contains("\n}"));
    let end = match may_be_cut.then(last_function).flatten() {
        None if has_notice => Some(part.len() - VIEWER_NOTICE.len()),
        end => end,
    };
    Part {
        range: range.start..end.map_or(range.end, |end| range.start + end),
        is_cut_short: end.is_some(),
        ..Part::default()
    }
}
