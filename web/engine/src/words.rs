//! Compares two lines word by word.

use std::hash::Hasher;
use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};
use rustc_hash::FxHasher;

fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let in_word = |c: char| c.is_alphanumeric() || "%@!#$._-".contains(c);
    let mut start = 0;
    std::iter::from_fn(move || {
        let first = line[start..].chars().next()?;
        let rest = &line[start..];
        let length = if in_word(first) { rest.find(|c| !in_word(c)).unwrap_or(rest.len()) } else { first.len_utf8() };
        start += length;
        Some(start - length..start)
    })
}

/// Printing renumbers unnamed values, attribute groups and metadata, which is no change worth showing.
fn without_number(word: &str) -> &str {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    if matches!(stem, "%" | "!" | "#") { stem } else { word }
}

/// The words of a line, with numbered names made alike.
fn comparable(line: &str) -> impl Iterator<Item = &str> {
    words(line).map(|range| without_number(&line[range]))
}

/// Equal for lines that differ only in numbered names. Every line of every stage passes through here.
pub(crate) fn fingerprint(line: &str) -> u64 {
    let mut hasher = FxHasher::default();
    let mut follows_sigil = false;
    for byte in line.bytes() {
        if !(follows_sigil && byte.is_ascii_digit()) {
            follows_sigil = matches!(byte, b'%' | b'!' | b'#');
            hasher.write_u8(byte);
        }
    }
    hasher.finish()
}

/// The bytes of `before` that went, and the bytes of `after` that came.
pub fn changes(before: &str, after: &str) -> [Vec<Range<usize>>; 2] {
    let mut input = InternedInput::default();
    input.update_before(comparable(before));
    input.update_after(comparable(after));
    let diff = Diff::compute(Algorithm::Myers, &input);
    [merged(before, |index| diff.is_removed(index)), merged(after, |index| diff.is_added(index))]
}

fn merged(line: &str, is_changed: impl Fn(u32) -> bool) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (_, word) in (0..).zip(words(line)).filter(|&(index, _)| is_changed(index)) {
        match ranges.last_mut() {
            Some(last) if line[last.end..word.start].trim().is_empty() => last.end = word.end,
            _ => ranges.push(word),
        }
    }
    ranges
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_changed_words_are_marked() {
        let before = "%3 = add i32 %n, 1, !dbg !4";
        let after = "%9 = add i32 %n.reload, 1, !dbg !51";
        let [went, came] = changes(before, after);
        assert_eq!(went.into_iter().map(|range| &before[range]).collect::<Vec<_>>(), ["%n"]);
        assert_eq!(came.into_iter().map(|range| &after[range]).collect::<Vec<_>>(), ["%n.reload"]);
    }
}
