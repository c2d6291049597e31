//! One line of code, coloured, with its changed words marked.

use std::borrow::Cow;
use std::ops::Range;

use coroscope_engine::highlight::{Syntax, tokens};
use yew::prelude::*;

/// A constant array can fill a line of megabytes. Copy and Download give it whole.
const LONGEST_SHOWN: usize = 1500;

pub fn clipped(line: &str) -> &str {
    &line[..line.floor_char_boundary(LONGEST_SHOWN)]
}

/// Assembly is laid out for a wide terminal, where its comments would be out of sight here.
fn compact(line: &str) -> String {
    let (code, comment) = line.split_at(line.find("// ").unwrap_or(line.len()));
    let code = match code.strip_prefix('\t').map(|indented| indented.split_once('\t').unwrap_or((indented, ""))) {
        Some((mnemonic, operands)) => format!(" {:<4} {}", mnemonic.trim_end(), operands.trim_end()),
        None => code.trim_end().to_owned(),
    };
    format!("{code:<21} {comment}").trim_end().replace('\t', " ")
}

pub fn coloured(syntax: Syntax, whole: &str, changes: &[Range<usize>]) -> Html {
    let whole = if syntax == Syntax::Assembly { Cow::Owned(compact(whole)) } else { Cow::Borrowed(whole) };
    let line = clipped(&whole);
    let tokens = tokens(syntax, line);
    let ranges = tokens.iter().map(|(range, _)| range).chain(changes);
    let mut cuts: Vec<usize> = ranges.flat_map(|range| [range.start, range.end]).chain([0, line.len()]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let pieces = cuts.windows(2).map(|cut| {
        let text = &line[cut[0]..cut[1]];
        let class = tokens.iter().find(|(range, _)| range.contains(&cut[0])).map(|&(_, class)| <&str>::from(class));
        match (changes.iter().any(|range| range.contains(&cut[0])), class) {
            (true, _) => html!(<mark {class}>{text}</mark>),
            (false, Some(class)) => html!(<span {class}>{text}</span>),
            (false, None) => html!({ text }),
        }
    });
    pieces.chain((line.len() < whole.len()).then(|| html!("…"))).collect()
}
