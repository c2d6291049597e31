//! One compile command, taken apart so that it can be run again without touching the build.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Family;
use crate::clang::{Setting, is_source};
use crate::places::joined;

const LAUNCHERS: [&str; 7] = ["ccache", "sccache", "distcc", "icecc", "buildcache", "env", "gomacc"];

/// Left out with their value, which may also be joined to them.
const OUTPUTS: [&str; 8] = ["-o", "-MF", "-MT", "-MQ", "-MJ", "-dumpdir", "-dumpbase", "-aux-info"];

const DROPPED: [&str; 11] = [
    "-c",
    "-S",
    "-MD",
    "-MMD",
    "--write-dependencies",
    "--write-user-dependencies",
    "-MP",
    "-MG",
    "-Winvalid-pch",
    "-fpch-preprocess",
    "--",
];

/// Left out if a word starts with one: GCC would write a file for each.
const DROPPED_STARTS: [&str; 11] = [
    "-Wp,-M",
    "-save-temps",
    "--save-temps",
    "-fdump-",
    "-fopt-info",
    "-fdeps-",
    "-fprofile-note",
    "-fdiagnostics-format",
    "-fdiagnostics-add-output",
    "-fdiagnostics-color",
    "-time",
];

/// Response files may name each other.
const MOST_RESPONSE_FILES: usize = 64;

/// The header that each precompiled one is made from.
pub type Headers = HashMap<PathBuf, PathBuf>;

pub struct CommandLine {
    pub environment: Vec<Setting>,
    pub compiler: String,
    flags: Vec<String>,
    pub output: Option<PathBuf>,
    pub is_cpp: bool,
    /// Whether it precompiles a header.
    pub is_header: bool,
}

impl CommandLine {
    /// `source` is absolute.
    pub fn parse(words: Vec<String>, folder: &Path, source: &Path) -> Result<Self, String> {
        let mut words = expand_response_files(words, folder)?.into_iter();
        let mut environment = Vec::new();
        let compiler = loop {
            let word = words.next().ok_or("its command is empty")?;
            match word.split_once('=') {
                Some((name, value)) if !name.contains('/') => environment.push((name.to_owned(), value.to_owned())),
                _ if is_launcher(&word) => {}
                _ => break word,
            }
        };
        let mut flags = Vec::new();
        let mut output = None;
        let mut language = None;
        while let Some(word) = words.next() {
            if let Some(flag) = OUTPUTS.iter().find(|flag| word.starts_with(**flag)) {
                let value =
                    if word == *flag { words.next().unwrap_or_default() } else { word[flag.len()..].to_owned() };
                if *flag == "-o" {
                    output = Some(joined(folder, Path::new(&value)));
                }
            } else if word == "-Xclang" {
                flags.push(word);
                flags.extend(words.next());
            } else if let Some(joined) = word.strip_prefix("-x") {
                language = if joined.is_empty() { words.next() } else { Some(joined.to_owned()) };
            } else {
                let is_source = !word.starts_with('-') && joined(folder, Path::new(&word)) == source;
                let is_dropped = DROPPED.contains(&&*word) || DROPPED_STARTS.iter().any(|it| word.starts_with(it));
                if !is_source && !is_dropped {
                    flags.push(word);
                }
            }
        }
        let extension = source.extension().and_then(|extension| extension.to_str()).unwrap_or("");
        let language = language.filter(|language| language != "none");
        let (is_cpp, is_header) = match &language {
            Some(language) => (language.contains("c++"), language.ends_with("-header")),
            // A C++ driver takes a C file for C++.
            None => (is_source(source) || extension == "c" && compiler.contains("++"), extension.starts_with('h')),
        };
        // As a module it would take two jobs.
        let language = language.map(|language| language.replace("c++-module", "c++"));
        flags.extend(language.into_iter().flat_map(|language| ["-x".to_owned(), language]));
        Ok(Self { environment, compiler, flags, output, is_cpp, is_header })
    }

    /// A precompiled header may be stale or not built yet, and hides what it includes, so its text is used instead.
    pub fn flags_for(&self, family: Family, headers: &Headers, folder: &Path) -> Vec<OsString> {
        let mut flags: Vec<OsString> = vec!["-w".into()];
        let mut words = self.flags.iter().map(String::as_str).peekable();
        while let Some(word) = words.next() {
            let is_inner =
                word == "-Xclang" && words.peek().is_some_and(|it| matches!(*it, "-include" | "-include-pch"));
            let word = if is_inner { words.next().expect("it was peeked at") } else { word };
            if family != Family::Clang || !matches!(word, "-include" | "-include-pch") {
                flags.push(word.into());
                continue;
            }
            words.next_if_eq(&"-Xclang");
            let Some(file) = words.next() else { break };
            let text =
                if word == "-include" { Some(file.into()) } else { text_of(&joined(folder, file.as_ref()), headers) };
            match text {
                // Given straight to the front end, it is not exchanged for a precompiled one that lies beside it.
                Some(header) => flags.extend(["-Xclang".into(), "-include".into(), "-Xclang".into(), header.into()]),
                None => flags.extend([word.into(), file.into()]),
            }
        }
        flags
    }
}

fn text_of(precompiled: &Path, headers: &Headers) -> Option<PathBuf> {
    let beside = || Some(precompiled.with_extension("")).filter(|header| header.is_file());
    headers.get(precompiled).cloned().or_else(beside)
}

fn is_launcher(word: &str) -> bool {
    Path::new(word).file_stem().is_some_and(|name| LAUNCHERS.iter().any(|launcher| name == *launcher))
}

fn expand_response_files(mut words: Vec<String>, folder: &Path) -> Result<Vec<String>, String> {
    for _ in 0..MOST_RESPONSE_FILES {
        let Some(at) = words.iter().position(|word| word.starts_with('@')) else { return Ok(words) };
        let name = &words[at][1..];
        let bytes = match std::fs::read(folder.join(name)) {
            // CMake writes this list of the unit's modules only while it builds.
            Err(cause) if cause.kind() == std::io::ErrorKind::NotFound && name.ends_with(".modmap") => Vec::new(),
            read => read.map_err(|cause| format!("cannot read the response file {name}: {cause}"))?,
        };
        let inner = shlex::split(&encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
            .ok_or_else(|| format!("the response file {name} has an unclosed quote"))?;
        words.splice(at..=at, inner);
    }
    Err("its response files name each other in a circle".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(command: &str, source: &str) -> CommandLine {
        CommandLine::parse(shlex::split(command).unwrap(), Path::new("/b"), Path::new(source)).unwrap()
    }

    #[test]
    fn launchers_outputs_and_the_source_are_left_out() {
        let line = parsed("env A=1 /bin/ccache g++ -O2 -MD -MFa.d -MT a.o -Wp,-MMD,x -oa.o -c ../s/a.cpp", "/s/a.cpp");
        assert_eq!((line.compiler.as_str(), &line.flags[..]), ("g++", &["-O2".to_owned()][..]));
        assert_eq!(line.environment, [("A".to_owned(), "1".to_owned())]);
        assert!(line.is_cpp && !line.is_header);
    }

    #[test]
    fn the_language_is_the_drivers() {
        assert!(!parsed("gcc -c /a.c", "/a.c").is_cpp);
        assert!(parsed("g++ -c /a.c", "/a.c").is_cpp);
        assert!(parsed("gcc -xc++ -c /a.inc", "/a.inc").is_cpp);
        assert!(parsed("g++ -x c++-header -c /p.cxx", "/p.cxx").is_header);
    }

    #[test]
    fn a_precompiled_header_gives_way_to_its_text() {
        let headers = Headers::from([("/b/all.pch".into(), "/s/all.h".into())]);
        for command in ["c++ -include-pch all.pch", "c++ -Xclang -include-pch -Xclang /b/all.pch"] {
            let flags = parsed(command, "/a.cpp").flags_for(Family::Clang, &headers, Path::new("/b"));
            assert_eq!(flags, ["-w", "-Xclang", "-include", "-Xclang", "/s/all.h"]);
        }
    }
}
