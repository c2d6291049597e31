//! A future's name, short enough for a line. Generic arguments go first, and then modules.

use super::paths::{Path, rewrite};
use crate::names::components;
use crate::prelude::*;
use crate::report::SourcePlace;

const LONGEST_PATH: usize = 44;
const LONGEST_ARGUMENTS: usize = 36;
const DEEPEST_ARGUMENTS: usize = 3;

pub fn title(name: &str, place: Option<&SourcePlace>) -> String {
    let mut parts = components(name);
    let last = parts.pop().expect("a name has a last part");
    let (own, arguments) = last.split_at(last.find('<').filter(|&at| at > 0).unwrap_or(last.len()));
    let kind = own.strip_prefix('{').and_then(|own| own.split_once('#')).map(|(kind, _)| kind);
    let unnamed = kind.zip(place);
    if unnamed.is_some() {
        parts.retain(|part| !part.starts_with('{') || part.starts_with("{impl"));
    } else {
        parts.push(own);
    }
    let mut parts: Vec<String> = parts.into_iter().map(without_arguments).collect();
    let longest = if unnamed.is_some() { LONGEST_PATH / 2 } else { LONGEST_PATH };
    while parts.len() > 2 && parts.join("::").len() > longest {
        parts.remove(0);
    }
    let mut shorter = (0..=DEEPEST_ARGUMENTS).rev().map(|depth| rewrite(arguments, depth, write_last));
    let title = parts.join("::") + &shorter.find(|it| it.chars().count() <= LONGEST_ARGUMENTS).unwrap_or_default();
    match unnamed {
        Some((kind, place)) => format!("{kind} at {}:{} in {title}", place.file_name(), place.line),
        None => title,
    }
}

/// `Client` of `Client<C, B>`, and `<Disk as Store>` of `<app::Disk<T> as app::Store<K>>`.
fn without_arguments(part: &str) -> String {
    rewrite(part, usize::from(part.starts_with('<')), write_last).replace("<…>", "")
}

/// A block is known by its function.
fn write_last(path: Path<'_>, text: &mut String) {
    let named = path.text[..path.text.find('{').unwrap_or(path.text.len())].trim_end_matches(':');
    *text += &path.text[named.rfind(':').map_or(0, |colon| colon + 1)..];
}

#[cfg(test)]
mod tests {
    use super::title;
    use crate::report::SourcePlace;

    #[test]
    fn a_title_keeps_what_tells_futures_apart() {
        assert_eq!(title("app::retried<app::traced<app::fetch>>", None), "app::retried<traced<fetch>>");
        assert_eq!(
            title("hyper::client::legacy::connect::http::Connector<R>::call<fn(a::B) -> a::C>", None),
            "legacy::connect::http::Connector::call<fn(B) -> C>"
        );
        let place = SourcePlace { file: "src/main.rs".into(), line: 7, column: None };
        assert_eq!(
            title("<app::Disk<T> as app::Store<K>>::load::{async block#1}<u8>", Some(&place)),
            "async block at main.rs:7 in <Disk as Store>::load<u8>"
        );
    }
}
