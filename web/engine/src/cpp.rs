//! C++ as input: telling it from IR, asking clang for it, and reading what clang says about it.

use coroscope::clang::Request;
use coroscope::report::Severity;
use serde::{Deserialize, Serialize};

use crate::positions::{Input, Position};
use crate::protocol::Problem;

/// The name under which clang is given the source.
pub const FILE: &str = "input.cpp";

pub const DEFAULT_FLAGS: &str = "-O0 -g";

/// What clang is run for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Build,
    Check,
    Shrink,
}

pub(crate) fn looks_like_cpp(text: &str) -> bool {
    let code = text.lines().map(str::trim_start).filter(|line| !line.starts_with([';', '!']));
    let marks = ["#include", "co_await ", "co_yield ", "co_return"];
    code.take(2000).any(|line| marks.iter().any(|mark| line.contains(mark)))
}

/// `flags` are the user's, quoted as for a shell. An error has the form of clang's.
pub fn request(folder: &str, site_flags: Vec<String>, flags: &str) -> Result<Request, String> {
    let mut request = Request::new(FILE, folder);
    request.flags = site_flags;
    request.flags.extend(shlex::split(flags).ok_or("error: a quotation in the flags is not closed")?);
    Ok(request)
}

/// clang's errors and warnings, as it prints them without carets.
pub fn problems(messages: &str, source: &str) -> Vec<Problem> {
    let source = Input::new(source.to_owned());
    let mut problems: Vec<Problem> = Vec::new();
    for line in messages.lines() {
        let kinds = [("error: ", Some(Severity::Error)), ("warning: ", Some(Severity::Warning)), ("note: ", None)];
        let found = kinds.into_iter().filter_map(|(word, severity)| Some((line.split_once(word)?, severity)));
        let Some(((place, message), severity)) = found.min_by_key(|((place, _), _)| place.len()) else { continue };
        let position = position(place, &source);
        match (severity, problems.last_mut()) {
            (Some(severity), _) => {
                problems.push(Problem { range: position.map(|at| [at, at]), ..Problem::plain(severity, message) });
            }
            (None, Some(problem)) => {
                // An error inside a header is shown where the source brings it about.
                problem.range = problem.range.or(position.map(|at| [at, at]));
                problem.related.extend(position.map(|at| (at.line, message.to_owned())));
            }
            (None, None) => {}
        }
    }
    problems
}

fn position(place: &str, source: &Input) -> Option<Position> {
    let mut numbers = place.strip_prefix(FILE)?.split(':').skip(1).map(|number| number.parse::<u32>().ok());
    let line = numbers.next()??;
    let column = numbers.next()??;
    Some(source.position(source.line_start(line)? + column.saturating_sub(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_in_a_header_is_placed_by_its_note() {
        let messages = "In file included from input.cpp:1:\n/usr/include/v.h:9:2: error: no member 'x'\n\
            input.cpp:2:4: note: in instantiation here\n\
            input.cpp:1:1: warning: an error: of sorts\n2 errors generated.\n";
        let [first, second] = &problems(messages, "int a;\n\u{e9} b;\n")[..] else { panic!("expected two problems") };
        assert_eq!(
            (first.message.as_str(), first.range.unwrap()[0]),
            ("no member 'x'", Position { line: 2, column: 2 })
        );
        assert_eq!((second.severity, second.message.as_str()), (Severity::Warning, "an error: of sorts"));
    }

    #[test]
    fn flags_are_quoted_as_in_a_shell() {
        let flags = |text| request("scratch", vec!["-site".to_owned()], text).map(|request| request.flags);
        assert_eq!(flags("-O2 '-DT=long long'").unwrap(), ["-site", "-O2", "-DT=long long"]);
        assert!(flags("'-DT").unwrap_err().contains("not closed"));
    }

    #[test]
    fn comments_in_ir_do_not_make_it_cpp() {
        assert!(looks_like_cpp("task f() {\n  co_return;\n}"));
        assert!(!looks_like_cpp("; co_await x\ndefine void @f( {"));
    }
}
