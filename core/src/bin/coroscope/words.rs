//! Numbers and lists in sentences.

pub use coroscope::atlas::words::{bytes, counted, grouped};

/// There must be one.
pub fn some_of(names: &[String]) -> String {
    match names.len() {
        1 => names[0].clone(),
        count => format!("{} and {} more", names[0], count - 1),
    }
}
