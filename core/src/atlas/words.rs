//! Numbers and places in sentences.

use crate::prelude::*;
use crate::report::SourcePlace;

/// `3,104`
pub fn grouped(number: u64) -> String {
    let mut text = number.to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// "1 frame", "3,104 frames".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "3,104 bytes".
pub fn bytes(count: u64) -> String {
    counted(count, "byte")
}

/// `main.rs:12`, or nothing.
pub fn short_place(place: Option<&SourcePlace>) -> String {
    place.map(|place| format!("{}:{}", place.file_name(), place.line)).unwrap_or_default()
}

/// Messages have neither a capital nor a full stop.
pub fn sentence(message: &str) -> String {
    let message = message.trim_end_matches('.');
    // A function's name keeps its case.
    let first_word = message.split(' ').next().unwrap_or_default();
    if first_word.contains(['(', '<', '_']) || first_word.contains("::") {
        return format!("{message}.");
    }
    let mut characters = message.chars();
    characters.next().map(|first| format!("{}{}.", first.to_uppercase(), characters.as_str())).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sentence_starts_with_a_capital_unless_it_starts_with_a_name() {
        assert_eq!(super::sentence("set on line 3"), "Set on line 3.");
        assert_eq!(super::sentence("audit() reads it"), "audit() reads it.");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, 1000, 123_456, 1_234_567].map(super::grouped),
            ["0", "999", "1,000", "123,456", "1,234,567"]
        );
    }
}
