//! Users' text as HTML.

use std::fmt::{self, Write};

/// Stays text in an element, and in an attribute between double quotes.
pub struct Text<'a>(pub &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.0.chars() {
            match character {
                '&' => f.write_str("&amp;")?,
                '<' => f.write_str("&lt;")?,
                '>' => f.write_str("&gt;")?,
                '"' => f.write_str("&quot;")?,
                _ => f.write_char(character)?,
            }
        }
        Ok(())
    }
}

/// Nothing, for an empty text.
pub fn span(class: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!(r#"<span class="{class}">{}</span>"#, Text(text)) }
}

/// A message with code between backticks, given a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let mut html = String::new();
    for (index, part) in coroscope::atlas::words::sentence(message).split('`').enumerate() {
        html += &if index % 2 == 1 { format!("<code>{}</code>", Text(part)) } else { Text(part).to_string() };
    }
    html
}
