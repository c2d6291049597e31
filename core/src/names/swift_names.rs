//! Reads the common forms of Swift's mangled function names.
//!
//! A mangled name is postfix: the context and the name come first, then the type, then what kind of thing it is.
//! Only the two ends are read here, so `$s4bank7AccountC7deposit6amountySi_tYaFTY0_` becomes
//! `bank.Account.deposit, suspend resume 0`.

use crate::prelude::*;

/// The identifiers that later ones may abbreviate are named by a single letter.
const MOST_WORDS: usize = 26;

const STANDARD_TYPES: [(&str, &str); 12] = [
    ("Sa", "Array"),
    ("Sb", "Bool"),
    ("SD", "Dictionary"),
    ("Sd", "Double"),
    ("Sh", "Set"),
    ("Si", "Int"),
    ("Sq", "Optional"),
    ("SS", "String"),
    ("ScA", "Actor"),
    ("ScG", "TaskGroup"),
    ("ScM", "MainActor"),
    ("ScT", "Task"),
];

/// Endings that make one function from another.
const WRAPPERS: [(&str, &str); 6] = [
    ("Tu", "async function pointer"),
    ("TA", "partial apply"),
    ("Tj", "dispatch thunk"),
    ("Tm", "merged"),
    ("TO", "thunk"),
    ("To", "thunk"),
];

/// Endings that say what a declaration is. Those that begin with `v` follow a property's name.
const KINDS: [(&str, &str); 15] = [
    ("vg", "getter"),
    ("vs", "setter"),
    ("vr", "read"),
    ("vM", "modify"),
    ("ig", "subscript.getter"),
    ("is", "subscript.setter"),
    ("ir", "subscript.read"),
    ("iM", "subscript.modify"),
    ("fC", "__allocating_init"),
    ("fc", "init"),
    ("fD", "__deallocating_deinit"),
    ("fd", "deinit"),
    ("Ma", "metadata accessor"),
    ("vpfi", "initial value"),
    ("F", ""),
];

pub fn demangle(symbol: &str) -> Option<String> {
    let mangled = symbol.trim_start_matches('_').strip_prefix("$s").filter(|rest| rest.is_ascii())?;
    let (mangled, mut notes) = strip_wrappers(mangled);
    let mut reader = Reader { rest: mangled, words: Vec::new() };
    let (mut path, name) = reader.path()?;
    // A closure's own type lies between the ending of the function that encloses it and its own.
    let is_closure = notes.last().is_some_and(|note| note.starts_with("closure"));
    let ending = reader.rest.strip_suffix('Z').unwrap_or(reader.rest);
    let (code, kind) = if is_closure { ("F", "") } else { *KINDS.iter().find(|(code, _)| ending.ends_with(code))? };
    if code.starts_with(['v', 'F']) {
        path.push(name?);
    }
    path.extend((!kind.is_empty()).then(|| kind.to_owned()));
    notes.push(path.join("."));
    notes.reverse();
    Some(notes.join(", "))
}

/// What is left, and a note for each wrapper, outermost first.
fn strip_wrappers(mut mangled: &str) -> (&str, Vec<String>) {
    let mut notes = Vec::new();
    loop {
        let fixed = WRAPPERS.iter().find_map(|(code, note)| Some((mangled.strip_suffix(code)?, (*note).to_owned())));
        let Some((rest, note)) = fixed.or_else(|| numbered_wrapper(mangled)) else { return (mangled, notes) };
        mangled = rest;
        notes.push(note);
    }
}

fn numbered_wrapper(mangled: &str) -> Option<(&str, String)> {
    let numbered = mangled.strip_suffix('_')?;
    let stem = numbered.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = numbered[stem.len()..].parse::<u32>().ok();
    let (rest, code) = stem.split_at(stem.len().checked_sub(2)?);
    let note = match code {
        "TQ" => format!("await resume {}", number?),
        "TY" => format!("suspend resume {}", number?),
        "fU" | "fu" => format!("closure #{}", number.map_or(1, |number| u64::from(number) + 2)),
        _ => return None,
    };
    Some((rest, note))
}

struct Reader<'a> {
    rest: &'a str,
    words: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    /// The module and the enclosing types, and the identifier that follows them if there is one.
    fn path(&mut self) -> Option<(Vec<String>, Option<String>)> {
        let standard = STANDARD_TYPES.iter().find(|(code, _)| self.eat(code)).map(|(_, name)| (*name).to_owned());
        let mut path =
            vec![standard.or_else(|| self.eat("s").then(|| "Swift".to_owned())).or_else(|| self.identifier())?];
        loop {
            // An extension in the type's own module.
            let _ = self.eat("sE") || self.eat("AAE");
            // `AA` stands for the first identifier, as in `main.App.main`.
            let Some(name) = self.identifier().or_else(|| self.eat("AA").then(|| path[0].clone())) else {
                return Some((path, None));
            };
            self.skip_private_discriminator();
            if ["C", "V", "O", "P"].iter().any(|kind| self.eat(kind)) {
                path.push(name);
            } else if !self.eat("E") {
                return Some((path, Some(name)));
            }
        }
    }

    fn skip_private_discriminator(&mut self) {
        const LENGTH: usize = "33_".len() + 32;
        if let Some(rest) = self.rest.get(LENGTH..).filter(|_| self.rest.starts_with("33_")) {
            self.rest = rest.strip_prefix("LL").unwrap_or(self.rest);
        }
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn identifier(&mut self) -> Option<String> {
        if !self.eat("0") {
            return self.literal().map(str::to_owned);
        }
        // Letters stand for earlier words, and a capital for the last of them.
        let mut name = String::new();
        loop {
            let letter = *self.rest.as_bytes().first()?;
            if !letter.is_ascii_alphabetic() {
                name += self.literal()?;
                continue;
            }
            self.rest = &self.rest[1..];
            name += self.words.get(usize::from(letter.to_ascii_lowercase() - b'a'))?;
            if letter.is_ascii_uppercase() {
                return Some(name + if self.eat("0") { "" } else { self.literal()? });
            }
        }
    }

    /// A length and that many characters.
    fn literal(&mut self) -> Option<&'a str> {
        let (digits, rest) = self.rest.split_at(self.rest.find(|c: char| !c.is_ascii_digit())?);
        let (text, rest) = rest.split_at_checked(digits.parse().ok().filter(|_| !digits.starts_with('0'))?)?;
        self.rest = rest;
        let mut start = 0;
        for run in text
            .as_bytes()
            .chunk_by(|a, b| *a != b'_' && *b != b'_' && (a.is_ascii_uppercase() || !b.is_ascii_uppercase()))
        {
            let word = text[start..start + run.len()].trim_start_matches(|c: char| c.is_ascii_digit());
            start += run.len();
            if word.len() >= 2 && self.words.len() < MOST_WORDS {
                self.words.push(word);
            }
        }
        Some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::demangle;

    #[test]
    fn common_forms() {
        for (symbol, name) in [
            ("$s4bank5totalySiSaySiGYaF", "bank.total"),
            ("$s4bank7AccountC7deposit6amountySi_tYaFTY0_", "bank.Account.deposit, suspend resume 0"),
            ("_$s4bank3runyyYaKFTQ12_", "bank.run, await resume 12"),
            ("$s4bank4GridV5firstSivM", "bank.Grid.first.modify"),
            ("$s4bank4GridVyS2icir", "bank.Grid.subscript.read"),
            ("$s4bank7AccountC7balanceACSi_tcfC", "bank.Account.__allocating_init"),
            ("$s4bank3runyyYaFSiyYaYbcfU0_TATu", "bank.run, closure #2, partial apply, async function pointer"),
            ("$s10async_loop0B4OnceyyYaF", "async_loop.loopOnce"),
            ("$s4main3AppVAAyyYaFZ", "main.App.main"),
            ("$sScG4nextxSgyYaF", "TaskGroup.next"),
        ] {
            assert_eq!(demangle(symbol).as_deref(), Some(name));
        }
    }

    #[test]
    fn what_is_not_understood_is_left_mangled() {
        for symbol in ["main", "$s", "$s99short", "$s4bank0Z0yyF", "$sSiIeghHd_Sis5Error_pIegHrzo_TR", "$s4caf\u{e9}F"]
        {
            assert_eq!(demangle(symbol), None, "{symbol}");
        }
    }
}
