//! The files that a unit's result depends on, and a fingerprint of them.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use super::Unit;

const SEARCH_FLAGS: [&str; 4] = ["-I", "-iquote", "-isystem", "-idirafter"];

/// The files of the first rule in a makefile that a compiler wrote.
pub fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let rule = rule.replace("\\\n", " ");
    let list = rule.lines().next().and_then(|line| line.split_once(": ")).map_or("", |(_, list)| list);
    // A space in a name has a backslash in front, and no name has a line break.
    let list = list.replace("\\ ", "\n").replace("\\#", "#").replace("$$", "$");
    list.split(' ').filter(|name| !name.is_empty()).map(|name| name.replace('\n', " ").into()).collect()
}

/// Units share most of their headers, so each file and folder is read once.
#[derive(Default)]
pub struct Fingerprints {
    contents: Mutex<HashMap<PathBuf, Option<u128>>>,
    listings: Mutex<HashMap<PathBuf, Arc<HashSet<OsString>>>>,
}

impl Fingerprints {
    /// It changes with any of the files, and when a new file could be included in place of one. `None` if one is gone.
    pub fn of(&self, unit: &Unit, files: &[PathBuf]) -> Option<u128> {
        let folders: Vec<_> = search_folders(unit).into_iter().map(|it| (self.listing(&it), it)).collect();
        let mut hasher = Xxh3::new();
        for file in files {
            hasher.update(&self.contents(&unit.folder.join(file))?.to_le_bytes());
            for ancestor in file.ancestors().skip(1) {
                let ending = file.strip_prefix(ancestor).expect("it is an ancestor");
                let Some(first) = ending.iter().next() else { continue };
                for (_, folder) in folders.iter().filter(|(listing, _)| listing.contains(first)) {
                    let rival = folder.join(ending);
                    if rival.is_file() {
                        hasher.update(rival.as_os_str().as_encoded_bytes());
                    }
                }
            }
        }
        Some(hasher.digest128())
    }

    fn contents(&self, path: &Path) -> Option<u128> {
        remembered(&self.contents, path, || Some(xxh3_128(&fs::read(path).ok()?)))
    }

    fn listing(&self, folder: &Path) -> Arc<HashSet<OsString>> {
        let names = || folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        remembered(&self.listings, folder, || Arc::new(names().collect()))
    }
}

fn remembered<T: Clone>(table: &Mutex<HashMap<PathBuf, T>>, path: &Path, find: impl FnOnce() -> T) -> T {
    let lock = || table.lock().expect("no thread panics while it holds the lock");
    if let Some(known) = lock().get(path) {
        return known.clone();
    }
    let found = find();
    lock().insert(path.to_owned(), found.clone());
    found
}

fn search_folders(unit: &Unit) -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> = unit.source.parent().map(Path::to_owned).into_iter().collect();
    let mut flags = unit.flags.iter().filter_map(|flag| flag.to_str());
    while let Some(flag) = flags.next() {
        let value = SEARCH_FLAGS.iter().find_map(|start| flag.strip_prefix(start));
        let value = if value == Some("") { flags.next() } else { value };
        folders.extend(value.map(|folder| unit.folder.join(folder)));
    }
    folders
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_rule_is_read_as_make_reads_it() {
        let files = super::prerequisites("a.o: ../src\\ dir/a.cpp \\\n /usr/a\\#1.h b$$.h\nb.h:\n");
        assert_eq!(files, ["../src dir/a.cpp", "/usr/a#1.h", "b$.h"].map(std::path::PathBuf::from));
    }
}
