//! Finds the modules between `*** IR Dump ***` banners and Markdown fences.

use core::ops::Range;

use crate::prelude::*;

/// Compiler Explorer shows this many lines at most.
const VIEWER_LINES: usize = 5000;
const VIEWER_NOTICE: &str = "[truncated; too many lines]";

/// One module's text.
#[derive(Clone)]
pub struct Part {
    pub range: Range<usize>,
    /// Where the coroutines start that are split here, but unsplit in an earlier part.
    pub superseded: HashSet<usize>,
    /// Whether the text went on, up to a cut in the middle of something.
    pub is_cut_short: bool,
}

/// The parts to read, latest first. Of several dumps, each coroutine comes from the last in which it is unsplit.
pub fn find_parts(text: &str) -> Vec<Part> {
    // Looking for one backquote is many times quicker than looking for three.
    let has_separators = text.contains("*** IR Dump") || (text.contains('`') && text.contains("```"));
    let mut modules = if has_separators { between_separators(text) } else { Vec::new() };
    if modules.len() < 2 {
        return vec![without_cut_end(text, modules.pop().unwrap_or(0..text.len()))];
    }
    let functions: Vec<Vec<Definition<'_>>> = modules.iter().map(|range| definitions(text, range.clone())).collect();
    let mut last_unsplit: HashMap<&str, usize> = HashMap::default();
    for (index, functions) in functions.iter().enumerate() {
        last_unsplit
            .extend(functions.iter().filter(|function| function.is_unsplit).map(|function| (function.symbol, index)));
    }
    let wanted: HashSet<usize> =
        last_unsplit.values().copied().chain(last_unsplit.is_empty().then_some(modules.len() - 1)).collect();
    let part = |index: usize| {
        let is_superseded =
            |function: &&Definition<'_>| last_unsplit.get(function.symbol).is_some_and(|&last| last < index);
        Part {
            range: modules[index].clone(),
            superseded: functions[index].iter().filter(is_superseded).map(|function| function.start).collect(),
            is_cut_short: false,
        }
    };
    (0..modules.len()).rev().filter(|index| wanted.contains(index)).map(part).collect()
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

/// The stretches that hold a function. The others are prose, or a compiler's messages.
fn between_separators(text: &str) -> Vec<Range<usize>> {
    let (mut modules, mut start, mut has_code) = (Vec::new(), 0, false);
    for (offset, line) in lines(text, 0..text.len()).chain([(text.len(), "```")]) {
        let content = unindented(line);
        if content.starts_with("```") || content.trim_start_matches([';', ' ']).starts_with("*** IR Dump") {
            modules.extend(has_code.then_some(start..offset));
            (start, has_code) = (offset + line.len(), false);
        }
        has_code |= (content.starts_with("define ") || content.starts_with("declare ")) && content.contains('@');
    }
    modules
}

struct Definition<'a> {
    start: usize,
    symbol: &'a str,
    is_unsplit: bool,
}

/// By a glance at the lines, since a compiler may print hundreds of dumps of which we read a few.
fn definitions(text: &str, range: Range<usize>) -> Vec<Definition<'_>> {
    let (mut found, mut unsplit_ids): (Vec<Definition<'_>>, Vec<&str>) = (Vec::new(), Vec::new());
    for (offset, line) in lines(text, range) {
        let content = unindented(line);
        if let Some((_, rest)) = content.strip_prefix("define ").and_then(|header| header.split_once('@')) {
            found.push(Definition {
                start: offset + line.len() - content.len(),
                symbol: rest.split('(').next().unwrap_or(rest),
                is_unsplit: false,
            });
            unsplit_ids.clear();
        } else if content.contains("call token @llvm.coro.id") && !content.contains(".resumers") {
            unsplit_ids.extend(content.split(' ').next());
        } else if let (Some(function), Some((_, operands))) =
            (found.last_mut(), content.split_once("@llvm.coro.begin(token "))
        {
            function.is_unsplit |= operands.split(',').next().is_some_and(|id| unsplit_ids.contains(&id));
        }
    }
    found
}

/// Where a viewer cut the text off, keeps what comes before the function in which it did.
fn without_cut_end(text: &str, range: Range<usize>) -> Part {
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
        superseded: HashSet::default(),
        is_cut_short: end.is_some(),
    }
}
