//! Numbers and lists in sentences.

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `3,104`
pub fn grouped(number: u64) -> String {
    let mut text = number.to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

pub fn bytes(count: u64) -> String {
    format!("{} byte{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// There must be one.
pub fn some_of(names: &[String]) -> String {
    match names.len() {
        1 => names[0].clone(),
        count => format!("{} and {} more", names[0], count - 1),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, 1000, 123_456, 1_234_567].map(super::grouped),
            ["0", "999", "1,000", "123,456", "1,234,567"]
        );
    }
}
