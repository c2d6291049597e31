//! Compiler Explorer demangles names without quoting them: `call void @Task::run(int) const(ptr %t, i32 1)`.
//! A definition shows where its name ends, and a use is then matched against the names defined.

use alloc::borrow::Cow;
use core::ops::Range;

use super::dumps::lines;
use crate::prelude::*;

/// For each name that is not one token, where it starts and ends, with its sigil or a label's colon.
pub fn find_demangled_names(text: &str, range: Range<usize>) -> HashMap<u32, u32> {
    let mut spans = HashMap::default();
    // By their first words, longest first.
    let mut known: HashMap<&str, Vec<&str>> = HashMap::default();
    for (offset, line) in lines(text, range.clone()) {
        spans.extend(label(line).map(|name| (offset as u32, (offset + name.len() + 1) as u32)));
        if let Some(comdat) = comdat(line) {
            spans.insert((offset + comdat.start) as u32, (offset + comdat.end) as u32);
        }
        if let Some(name) = defined_global(line).or_else(|| defined_type(line)).or_else(|| label(line)) {
            known.entry(first_word(name)).or_default().push(name);
        }
    }
    for names in known.values_mut() {
        names.order_by_key(|name| core::cmp::Reverse(name.len()));
    }

    for (offset, line) in lines(text, range) {
        let mut next = 0;
        while let Some(sigil) = line[next..].find(['@', '%', '"', ';']).map(|at| next + at) {
            let rest = &line[sigil + 1..];
            let length = match line.as_bytes()[sigil] {
                b';' => break,
                b'"' => {
                    next = sigil + 1 + rest.find('"').map_or(rest.len(), |close| close + 1);
                    continue;
                }
                marker => {
                    let is_callee = marker == b'@' && is_first_callee(&line[..sigil]);
                    let fits =
                        |name: &&&str| rest.strip_prefix(**name).is_some_and(|after| ends_name(after, is_callee, rest));
                    let defined =
                        known.get(first_word(rest)).and_then(|names| names.iter().find(fits)).map(|name| name.len());
                    defined
                        .or_else(|| {
                            (marker == b'@')
                                .then(|| if is_callee { callee_length(rest) } else { operand_length(rest) })
                                .flatten()
                        })
                        .unwrap_or(0)
                }
            };
            if length > first_word(rest).len() && !rest.starts_with('"') {
                spans.insert((offset + sigil) as u32, (offset + sigil + 1 + length) as u32);
                next = sigil + 1 + length;
            } else {
                next = sigil + 1;
            }
        }
    }
    spans
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !(c.is_ascii_alphanumeric() || "-$._".contains(c))).next().unwrap_or(text)
}

/// A callee's name must reach its arguments, or `f(int)` would be taken for the start of `f(int)::lambda()`.
fn ends_name(after: &str, is_callee: bool, rest: &str) -> bool {
    if is_callee {
        callee_length(rest) == Some(rest.len() - after.len())
    } else {
        after.is_empty() || after.starts_with([',', ')', ']', ' ', '\r', '\n'])
    }
}

fn is_first_callee(before: &str) -> bool {
    !before.contains('@')
        && before.split_whitespace().any(|word| matches!(word, "define" | "declare" | "call" | "invoke"))
        && before.matches('(').count() == before.matches(')').count()
}

fn defined_global(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix('@') {
        return Some(rest.split_once(" = ")?.0);
    }
    if !line.starts_with("define ") && !line.starts_with("declare ") {
        return None;
    }
    let (_, rest) = line.split_once('@')?;
    Some(&rest[..callee_length(rest)?])
}

/// A frame's type is named after its coroutine.
fn defined_type(line: &str) -> Option<&str> {
    let (name, _) = line.strip_prefix('%')?.split_once(" = type ")?;
    (!name.starts_with('"')).then_some(name)
}

/// The name of the comdat that a line defines or joins, with its `$`.
fn comdat(line: &str) -> Option<Range<usize>> {
    if line.starts_with('$') {
        return Some(0..line.rfind(" = comdat ")?);
    }
    if line.starts_with(char::is_whitespace) {
        return None;
    }
    let open = line.find(" comdat($")? + " comdat".len();
    let after = top_level(&line[open..]).nth(1).map_or(line.trim_end().len(), |length| open + length);
    line[..after].ends_with(')').then_some(open + 1..after - 1)
}

/// Demanglers write the splitter's suffixes as `f(int) [clone .resume]` or `f(int) (.resume)`. This gives `f(int).resume`.
pub fn with_plain_suffix(name: &str) -> Cow<'_, str> {
    if name.ends_with(']') && name.contains(" [clone .") {
        return name.split(" [clone ").map(|part| part.strip_suffix(']').unwrap_or(part)).collect();
    }
    match name.strip_suffix(')').and_then(|name| name.rsplit_once(" (.")) {
        Some((function, suffix)) if first_word(suffix) == suffix && !suffix.starts_with('.') => {
            format!("{function}.{suffix}").into()
        }
        _ => name.into(),
    }
}

/// The inliner names blocks after functions.
fn label(line: &str) -> Option<&str> {
    let name = line.split(';').next()?.trim_end().strip_suffix(':')?;
    (!name.starts_with(|c: char| c.is_whitespace() || c == '"') && first_word(name) != name).then_some(name)
}

/// A function's name runs up to the last parenthesis that opens at the top level: that of its arguments.
fn callee_length(rest: &str) -> Option<usize> {
    let end = [" personality ", " comdat", " [ \"", " addrspace(", ", !"]
        .iter()
        .filter_map(|tail| top_level(rest).find(|&at| rest[at..].starts_with(tail)))
        .min();
    top_level(rest).take_while(|&at| end.is_none_or(|end| at < end)).filter(|&at| rest[at..].starts_with('(')).last()
}

/// For a name that nothing defines: up to the end of the operand.
fn operand_length(rest: &str) -> Option<usize> {
    let mut depth = 0u32;
    let rest = rest.trim_end();
    let is_plain =
        !rest[first_word(rest).len()..].starts_with(['(', ':', '<']) && !rest.split(',').next()?.contains(" for ");
    let end = rest.char_indices().find(|&(_, c)| match c {
        '(' | '<' | '[' | '{' => {
            depth += 1;
            false
        }
        ')' | '>' | ']' | '}' => depth.checked_sub(1).map(|inner| depth = inner).is_none(),
        _ => c == ',' && depth == 0,
    });
    (!is_plain).then(|| rest[..end.map_or(rest.len(), |end| end.0)].trim_end().len())
}

/// The offsets of the characters that no parenthesis encloses, opening ones included.
fn top_level(text: &str) -> impl Iterator<Item = usize> {
    let mut depth = 0u32;
    text.char_indices().filter_map(move |(at, c)| {
        let outside = depth == 0;
        depth = if c == '(' { depth + 1 } else { depth.saturating_sub(u32::from(c == ')')) };
        outside.then_some(at)
    })
}
