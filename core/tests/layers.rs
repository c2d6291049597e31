//! Each part of the core uses only those above it in the table of docs/architecture.md. `make lint` runs this.

use std::fs;
use std::path::{Path, PathBuf};

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");

/// What a part must not use, though it stands above.
const UNKNOWN_TO: [(&str, &str); 5] =
    [("call", "coro"), ("aarch64", "coro"), ("sil", "coro"), ("sil", "aarch64"), ("interp", "aarch64")];

fn layers() -> Vec<&'static str> {
    let (_, section) = ARCHITECTURE.split_once("## The core").unwrap();
    let rows = section.lines().skip_while(|line| !line.starts_with("|---")).take_while(|line| line.starts_with('|'));
    rows.filter_map(|row| row.split('`').nth(1)).map(|name| name.trim_end_matches(".rs")).collect()
}

fn files_under(root: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut pending = vec![root.to_owned()];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// The words after `crate::`, also in a list. Comments and a file's own tests may name anything.
fn parts_used(source: &str) -> Vec<String> {
    let lines = source.lines().take_while(|line| *line != "#[cfg(test)]");
    let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut parts = Vec::new();
    for path in code.split("crate::").skip(1) {
        let list =
            path.strip_prefix('{').map_or(vec![path], |list| list.split('}').next().unwrap().split(',').collect());
        for item in list {
            parts.push(item.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect());
        }
    }
    parts
}

#[test]
fn each_part_uses_only_those_above_it() {
    let layers = layers();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in files_under(&root) {
        let relative = file.strip_prefix(&root).unwrap();
        let part = relative.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if matches!(part, "bin" | "lib" | "prelude") {
            continue;
        }
        let own = layers.iter().position(|&layer| layer == part).unwrap_or_else(|| panic!("the table lacks `{part}`"));
        for used in parts_used(&fs::read_to_string(&file).unwrap()) {
            let is_above = used == "prelude" || layers[..=own].contains(&used.as_str());
            if !is_above || UNKNOWN_TO.contains(&(part, &used)) {
                faults.push(format!("{} uses `{used}`", relative.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
