//! The files that a unit's result depends on, and a fingerprint of them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ffi::{OsStr, OsString};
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

/// What is known of a file that a unit reads.
struct Contents {
    hash: u128,
    /// The headers that it asks for with `__has_include`, which the compiler lists only if they are there.
    probed: Vec<PathBuf>,
}

/// The folders in which a unit's headers may be found, by the names of what is in them.
type Folders<'a> = HashMap<&'a OsStr, Vec<&'a Path>>;

/// Units share most of their headers, so each file and folder is read once.
#[derive(Default)]
pub struct Fingerprints {
    contents: Mutex<HashMap<PathBuf, Option<Arc<Contents>>>>,
    listings: Mutex<HashMap<PathBuf, Arc<Vec<OsString>>>>,
    files: Mutex<HashMap<PathBuf, bool>>,
}

impl Fingerprints {
    /// It changes with any of the files, and when a new file could be included. `None` if one is gone.
    pub fn of(&self, unit: &Unit, files: &[PathBuf]) -> Option<u128> {
        let listings: Vec<_> = search_folders(unit, files).into_iter().map(|it| (self.listing(&it), it)).collect();
        let mut folders = Folders::new();
        for (names, folder) in &listings {
            for name in names.iter() {
                folders.entry(name).or_default().push(folder);
            }
        }
        let mut hasher = Xxh3::new();
        for file in files {
            let contents = self.contents(&unit.folder.join(file))?;
            hasher.update(&contents.hash.to_le_bytes());
            for ancestor in file.ancestors().skip(1) {
                self.add_places(&folders, file.strip_prefix(ancestor).expect("it is an ancestor"), &mut hasher);
            }
            for header in &contents.probed {
                self.add_places(&folders, header, &mut hasher);
            }
        }
        Some(hasher.digest128())
    }

    /// Every file that an `#include` of this name could find.
    fn add_places(&self, folders: &Folders<'_>, name: &Path, hasher: &mut Xxh3) {
        let Some(holders) = name.iter().next().and_then(|first| folders.get(first)) else { return };
        for folder in holders {
            let place = folder.join(name);
            if remembered(&self.files, &place, || place.is_file()) {
                hasher.update(place.as_os_str().as_encoded_bytes());
            }
        }
    }

    fn contents(&self, path: &Path) -> Option<Arc<Contents>> {
        remembered(&self.contents, path, || {
            let bytes = fs::read(path).ok()?;
            Some(Arc::new(Contents { hash: xxh3_128(&bytes), probed: probed_headers(&bytes) }))
        })
    }

    fn listing(&self, folder: &Path) -> Arc<Vec<OsString>> {
        let names = || folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        remembered(&self.listings, folder, || Arc::new(names().chain(["..".into()]).collect()))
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

fn probed_headers(text: &[u8]) -> Vec<PathBuf> {
    let mut headers = Vec::new();
    for start in memchr::memmem::find_iter(text, "__has_include") {
        let rest = &text[start..];
        let operand = String::from_utf8_lossy(&rest[..memchr::memchr2(b')', b'\n', rest).unwrap_or(rest.len())]);
        headers.extend(operand.split(['"', '<', '>']).nth(1).map(PathBuf::from));
    }
    headers
}

/// Those that the flags name, and those of the files, since a name in quotes is first looked for beside its includer.
fn search_folders(unit: &Unit, files: &[PathBuf]) -> BTreeSet<PathBuf> {
    let own: HashSet<&Path> = files.iter().filter_map(|file| file.parent()).collect();
    let mut folders: BTreeSet<PathBuf> = own.into_iter().map(|folder| unit.folder.join(folder)).collect();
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
