//! Short names for libstdc++'s functions, whose symbols nobody could check by eye.
//!
//! `_ZNKSt9basic_iosIcSt11char_traitsIcEE4goodEv` is `ios::good() const`: there is no `std::`, `basic_`, return type
//! or template argument. The variants of a constructor or destructor that differ end in ` [base]` or ` [deleting]`.

use cpp_demangle::{DemangleOptions, Symbol};

use crate::prelude::*;

/// `None` unless the symbol is in `std`, and is about `char` and the string ABI of C++11 if about any.
pub fn short_name(symbol: &str) -> Option<String> {
    let is_standard = ["_ZS", "_ZNS", "_ZNKS", "_ZNKRS", "_ZNOS"].iter().any(|prefix| symbol.starts_with(prefix));
    if !is_standard {
        return None;
    }
    let full = Symbol::new(symbol).ok()?.demangle_with_options(&DemangleOptions::new().no_return_type()).ok()?;
    if ["wchar_t", "char8_t", "char16_t", "char32_t", "std::basic_string", "std::string"]
        .iter()
        .any(|other| full.contains(other))
    {
        return None;
    }
    let mut name = without_template_arguments(&full);
    for noise in ["std::", "__cxx11::", "_V2::", "basic_", "[abi:cxx11]"] {
        name = name.replace(noise, "");
    }
    // Only a class with a virtual base is made and destroyed in another way when it is a base itself.
    let has_virtual_base = name.split("::").next()?.ends_with("stream") && !name.contains("sentry");
    if symbol.ends_with("D0Ev") {
        name += " [deleting]";
    } else if has_virtual_base && (symbol.ends_with("D2Ev") || symbol.contains("C2E")) {
        name += " [base]";
    }
    Some(name)
}

fn without_template_arguments(name: &str) -> String {
    let mut text = String::new();
    let mut depth = 0u32;
    for character in name.chars() {
        let is_in_operator = depth == 0 && ["operator", "operator<", "operator>"].iter().any(|end| text.ends_with(end));
        match character {
            '<' if !is_in_operator => {
                text.truncate(text.trim_end().len());
                depth += 1;
            }
            '>' if depth > 0 => depth -= 1,
            _ if depth == 0 => text.push(character),
            _ => {}
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::short_name;

    #[test]
    fn names_are_short() {
        let cases = [
            ("_ZNKSt9basic_iosIcSt11char_traitsIcEE4goodEv", Some("ios::good() const")),
            ("_ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_PKc", Some("operator<<(ostream&, char const*)")),
            ("_ZNSirsERi", Some("istream::operator>>(int&)")),
            ("_ZNSoD2Ev", Some("ostream::~ostream() [base]")),
            ("_ZNKSt9basic_iosIwSt11char_traitsIwEE4goodEv", None),
            ("_Z4mainv", None),
        ];
        for (symbol, name) in cases {
            assert_eq!(short_name(symbol).as_deref(), name);
        }
    }
}
