//! One line of code, coloured, with its changed words marked.

use std::borrow::Cow;
use std::ops::Range;

use coroscope::Order;
use coroscope_engine::highlight::{Class, Syntax, tokens};
use coroscope_engine::sheet::Side;
use coroscope_engine::words;
use yew::prelude::*;

use crate::glue;

/// A constant array can fill a line of megabytes. Copy and Download give it whole.
const LONGEST_SHOWN: usize = 1500;

fn clipped(line: &str) -> &str {
    &line[..line.floor_char_boundary(LONGEST_SHOWN)]
}

/// Enough of a line to draw it, and to tell that it goes on.
pub fn kept(line: &str) -> AttrValue {
    AttrValue::Rc(line[..line.floor_char_boundary(2 * LONGEST_SHOWN)].into())
}

#[derive(Properties, PartialEq)]
pub struct LineProps {
    pub syntax: Syntax,
    pub text: AttrValue,
    /// The line on the other side, if it differs.
    pub facing: Option<AttrValue>,
    pub side: Side,
}

/// A component, so that a new result colours only the lines that it has changed.
#[component]
pub fn Line(&LineProps { syntax, ref text, ref facing, side }: &LineProps) -> Html {
    let changes = facing.as_ref().map(|facing| {
        let [before, after] = if side == Side::Before { [text, facing] } else { [facing, text] };
        let [went, came] = words::changes(clipped(before), clipped(after));
        if side == Side::Before { went } else { came }
    });
    html!(<span class="text">{coloured(syntax, text, &changes.unwrap_or_default())}</span>)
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

fn demangled(token: &str) -> Option<String> {
    let symbol = token.trim_start_matches('@').trim_matches('"');
    if !symbol.starts_with(['_', '$']) {
        return None;
    }
    // Mach-O puts an underscore before every symbol.
    let name = glue::demangle(symbol).or_else(|| glue::demangle(symbol.strip_prefix('_')?))?;
    Some(format!("{}‹{name}›", if token.starts_with('@') { "@" } else { "" }))
}

pub fn coloured(syntax: Syntax, whole: &str, changes: &[Range<usize>]) -> Html {
    let whole = if syntax == Syntax::Assembly { Cow::Owned(compact(whole)) } else { Cow::Borrowed(whole) };
    let line = clipped(&whole);
    let tokens = tokens(syntax, line);
    let ranges = tokens.iter().map(|(range, _)| range).chain(changes);
    let mut cuts: Vec<usize> = ranges.flat_map(|range| [range.start, range.end]).chain([0, line.len()]).collect();
    cuts.order();
    cuts.dedup();
    let pieces = cuts.windows(2).map(|cut| {
        let text = &line[cut[0]..cut[1]];
        let class = tokens.iter().find(|(range, _)| range.contains(&cut[0])).map(|&(_, class)| class);
        let readable = class.filter(|&class| class == Class::Global).and_then(|_| demangled(text));
        let title = readable.is_some().then(|| text.to_owned());
        let text = readable.as_deref().unwrap_or(text);
        match (changes.iter().any(|range| range.contains(&cut[0])), class.map(<&str>::from)) {
            (true, class) => html!(<mark {class} {title}>{text}</mark>),
            (false, Some(class)) => html!(<span {class} {title}>{text}</span>),
            (false, None) => html!({ text }),
        }
    });
    pieces.chain((line.len() < whole.len()).then(|| html!("…"))).collect()
}
