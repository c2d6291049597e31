//! The standard library's names as people write them: `std::vector<std::string>`, without what the compiler fills in.

use crate::prelude::*;

/// The inline namespaces of libstdc++ and libc++, and the tag that goes with one.
const VERSIONING: [&str; 6] = ["__cxx11::", "__exception_ptr::", "__n4861::", "__1::", "__ndk1::", "[abi:cxx11]"];

/// The templates whose later arguments have defaults.
const TEMPLATES: [&str; 18] = [
    "basic_string",
    "basic_string_view",
    "basic_ostream",
    "basic_istream",
    "vector",
    "deque",
    "list",
    "forward_list",
    "map",
    "multimap",
    "set",
    "multiset",
    "unordered_map",
    "unordered_multimap",
    "unordered_set",
    "unordered_multiset",
    "unique_ptr",
    "basic_stringstream",
];

/// Those defaults, as long as nothing else follows them.
const DEFAULTS: [&str; 6] =
    ["std::allocator<", "std::char_traits<", "std::default_delete<", "std::less<", "std::hash<", "std::equal_to<"];

const ALIASES: [(&str, &str); 5] = [
    ("std::basic_string<char>", "std::string"),
    ("std::basic_string_view<char>", "std::string_view"),
    ("std::basic_ostream<char>", "std::ostream"),
    ("std::basic_istream<char>", "std::istream"),
    ("std::basic_stringstream<char>", "std::stringstream"),
];

/// A template's argument list that is not closed yet.
struct OpenList {
    has_defaults: bool,
    /// Where each argument after the first starts in the result, with its comma.
    later_arguments: Vec<usize>,
}

pub fn as_written(name: &str) -> String {
    let mut name = name.to_owned();
    for noise in VERSIONING {
        name = name.replace(noise, "");
    }
    let mut text = without_defaults(&name);
    for (long, short) in ALIASES {
        text = text.replace(long, short);
    }
    text
}

fn without_defaults(name: &str) -> String {
    let mut text = String::new();
    let mut open: Vec<OpenList> = Vec::new();
    for character in name.chars() {
        match (character, open.last_mut()) {
            ('<', _) => {
                let has_defaults =
                    TEMPLATES.iter().any(|it| text.strip_suffix(it).is_some_and(|it| it.ends_with("std::")));
                open.push(OpenList { has_defaults, later_arguments: Vec::new() });
            }
            (',', Some(list)) if list.has_defaults => list.later_arguments.push(text.len()),
            ('>', Some(list)) => {
                text.truncate(text.trim_end().len());
                while let Some(start) = list.later_arguments.pop()
                    && is_default(&text[start + 1..])
                {
                    text.truncate(start);
                }
                open.pop();
            }
            _ => {}
        }
        text.push(character);
    }
    text
}

fn is_default(argument: &str) -> bool {
    let argument = argument.trim_start();
    // `std::less<void>` is something that people ask for.
    argument.ends_with('>') && !argument.ends_with("<void>") && DEFAULTS.iter().any(|known| argument.starts_with(known))
}

#[cfg(test)]
mod tests {
    use super::as_written;

    #[test]
    fn defaults_and_inline_namespaces_go() {
        let string = "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >";
        let name = alloc::format!("f(std::vector<{string}, std::allocator<{string} > > const&, char)");
        assert_eq!(as_written(&name), "f(std::vector<std::string> const&, char)");
    }

    #[test]
    fn what_the_author_chose_stays() {
        for name in [
            "f(std::set<int, std::less<int>, Arena<int>>)",
            "f(std::set<int, std::less<void>>)",
            "f(Pool<int, std::allocator<int>>)",
            "Task::operator<<(int)",
            "Task::operator->()",
        ] {
            assert_eq!(as_written(name), name);
        }
    }
}
