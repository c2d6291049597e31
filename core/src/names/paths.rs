//! Paths as text. They may be of another machine, so no file is looked at.

use crate::prelude::*;

/// Each of `paths` is relative to the one before, unless it is absolute. The result has no `.`, and `..` only in front.
pub fn normal_path(paths: &[&str]) -> String {
    let is_absolute = |path: &&str| path.starts_with('/') || path.as_bytes().get(1) == Some(&b':');
    let paths = &paths[paths.iter().rposition(is_absolute).unwrap_or(0)..];
    let mut parts: Vec<&str> = Vec::new();
    for part in paths.iter().flat_map(|path| path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let root = if paths.first().is_some_and(|first| first.starts_with('/')) { "/" } else { "" };
    format!("{root}{}", parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::normal_path;

    #[test]
    fn a_path_is_relative_to_the_one_before() {
        assert_eq!(normal_path(&["/build/out", "../src", "./a.cpp"]), "/build/src/a.cpp");
        assert_eq!(normal_path(&["/build", "/usr/include", "a.h"]), "/usr/include/a.h");
        assert_eq!(normal_path(&[".", "", "../../a.h"]), "../../a.h");
    }
}
