//! Colours one line at a time, for the editor and the output panes alike.

use std::ops::Range;

use coroscope::report::Language;
use logos::Logos;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Syntax {
    #[default]
    Llvm,
    Sil,
    Assembly,
    Cpp,
    Swift,
}

impl Syntax {
    pub fn name(self) -> &'static str {
        match self {
            Self::Llvm => "LLVM IR",
            Self::Sil => "SIL",
            Self::Assembly => "AArch64",
            Self::Cpp => "C++",
            Self::Swift => "Swift",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Llvm => "ll",
            Self::Sil => "sil",
            Self::Assembly => "s",
            Self::Cpp => "cpp",
            Self::Swift => "swift",
        }
    }
}

impl From<Language> for Syntax {
    fn from(language: Language) -> Self {
        if language == Language::Sil { Self::Sil } else { Self::Llvm }
    }
}

/// Its name is its CSS class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "t-")]
pub enum Class {
    Comment,
    Keyword,
    /// What makes the code a coroutine: its intrinsics, `co_await` and the like.
    Coroutine,
    Type,
    Local,
    Global,
    Label,
    Literal,
    Quiet,
}

#[derive(Logos, Clone, Copy, PartialEq)]
#[logos(skip r"[ \t]+")]
enum Token {
    #[regex(r#"[%@!#$]([-a-zA-Z0-9_.$]+|"[^"]*")"#)]
    Name,
    #[regex(r"[a-zA-Z_.][a-zA-Z0-9_.$]*")]
    Word,
    #[regex(r"-?[0-9][0-9a-zA-Z_.]*")]
    Number,
    #[regex(r#""([^"\\]|\\.)*""#)]
    String,
    #[token(";")]
    Semicolon,
    #[token("//")]
    Slashes,
}

const LLVM_TYPES: [&str; 10] =
    ["ptr", "void", "token", "label", "metadata", "float", "double", "half", "bfloat", "fp128"];
const LLVM_LITERALS: [&str; 7] = ["null", "true", "false", "none", "undef", "poison", "zeroinitializer"];
const SOURCE_COROUTINE_WORDS: &str = "co_await co_yield co_return async await yield _read _modify";
const SOURCE_KEYWORDS: &str = "\
    break case catch class continue default do else enum false final for if import operator private public return \
    static struct switch throw true try while";
const CPP_KEYWORDS: &str = "\
    alignas auto const constexpr delete explicit extern inline namespace new noexcept nullptr sizeof template this \
    typename using virtual";
const SWIFT_KEYWORDS: &str = "defer func guard in inout let throws var";
const CPP_TYPES: &str = "bool char double float int long short signed unsigned void";

fn among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

fn numbered(word: &str, prefixes: &str) -> bool {
    let digits = word.strip_prefix(|c| prefixes.contains(c)).unwrap_or("");
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The coloured parts of a line, in order.
pub fn tokens(syntax: Syntax, line: &str) -> Vec<(Range<usize>, Class)> {
    let mut found = Vec::new();
    let mut opcode_seen = false;
    for (token, range) in Token::lexer(line).spanned() {
        let Ok(token) = token else { continue };
        let text = &line[range.clone()];
        let is_label =
            range.start == 0 && !matches!(syntax, Syntax::Cpp | Syntax::Swift) && line[range.end..].starts_with(':');
        let class = match token {
            Token::Semicolon if !matches!(syntax, Syntax::Llvm | Syntax::Assembly) => None,
            Token::Semicolon | Token::Slashes => {
                found.push((range.start..line.len(), Class::Comment));
                break;
            }
            _ if syntax == Syntax::Assembly && text.trim_start_matches(['"', '_']).starts_with(['Z', '$']) => {
                Some(Class::Global)
            }
            _ if is_label => Some(Class::Label),
            Token::Number | Token::String => Some(Class::Literal),
            Token::Name => name_class(syntax, text),
            Token::Word if syntax == Syntax::Sil && text.strip_prefix('b').is_some_and(|rest| numbered(rest, "b")) => {
                Some(Class::Label)
            }
            Token::Word if std::mem::replace(&mut opcode_seen, true) => word_class(syntax, text),
            Token::Word => first_word_class(syntax, text),
        };
        found.extend(class.map(|class| (range, class)));
    }
    found
}

fn name_class(syntax: Syntax, name: &str) -> Option<Class> {
    Some(match (syntax, name.as_bytes()[0]) {
        (Syntax::Assembly, b'#') => Class::Literal,
        (Syntax::Cpp | Syntax::Swift, b'%' | b'!') => return None,
        (_, b'%') => Class::Local,
        (_, b'@') if name.starts_with("@llvm.coro.") || name == "@async" => Class::Coroutine,
        (Syntax::Llvm | Syntax::Sil, b'@') => Class::Global,
        (Syntax::Sil, b'$') => Class::Type,
        _ => Class::Quiet,
    })
}

fn first_word_class(syntax: Syntax, word: &str) -> Option<Class> {
    match syntax {
        Syntax::Assembly if word.starts_with('.') => Some(Class::Quiet),
        Syntax::Assembly => Some(Class::Keyword),
        Syntax::Llvm | Syntax::Sil => word_class(syntax, word).or(Some(Class::Keyword)),
        Syntax::Cpp | Syntax::Swift => word_class(syntax, word),
    }
}

fn word_class(syntax: Syntax, word: &str) -> Option<Class> {
    match syntax {
        Syntax::Llvm if LLVM_TYPES.contains(&word) || numbered(word, "i") => Some(Class::Type),
        Syntax::Llvm if LLVM_LITERALS.contains(&word) => Some(Class::Literal),
        Syntax::Llvm if word == "presplitcoroutine" => Some(Class::Coroutine),
        Syntax::Llvm if word == "call" => Some(Class::Keyword),
        Syntax::Sil if word.contains("async_continuation") => Some(Class::Coroutine),
        Syntax::Assembly if numbered(word, "xwbhsdqv") || matches!(word, "sp" | "xzr" | "wzr") => Some(Class::Local),
        Syntax::Assembly if word.starts_with(".L") => Some(Class::Label),
        Syntax::Cpp | Syntax::Swift if among(SOURCE_COROUTINE_WORDS, word) => Some(Class::Coroutine),
        Syntax::Cpp | Syntax::Swift if among(SOURCE_KEYWORDS, word) => Some(Class::Keyword),
        Syntax::Cpp if among(CPP_KEYWORDS, word) => Some(Class::Keyword),
        Syntax::Swift if among(SWIFT_KEYWORDS, word) => Some(Class::Keyword),
        Syntax::Cpp if among(CPP_TYPES, word) => Some(Class::Type),
        Syntax::Swift if word.starts_with(char::is_uppercase) => Some(Class::Type),
        _ => None,
    }
}

/// As [`tokens`]: the start and end in the UTF-16 units that the editor counts, and the class's index.
pub fn editor_tokens(syntax: Syntax, line: &str) -> Vec<[u32; 3]> {
    let mut byte = 0;
    let mut unit = 0;
    let mut advance = |to: usize| {
        unit += line[std::mem::replace(&mut byte, to)..to].encode_utf16().count() as u32;
        unit
    };
    tokens(syntax, line)
        .into_iter()
        .map(|(range, class)| [advance(range.start), advance(range.end), class as u32])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Class::*;
    use super::*;

    fn classes(syntax: Syntax, line: &str) -> Vec<(&str, Class)> {
        tokens(syntax, line).into_iter().map(|(range, class)| (&line[range], class)).collect()
    }

    #[test]
    fn ir() {
        assert_eq!(
            classes(Syntax::Llvm, r#"%"a;b" = call i8 @llvm.coro.suspend(token none), !dbg !7 ; why"#),
            [
                (r#"%"a;b""#, Local),
                ("call", Keyword),
                ("i8", Type),
                ("@llvm.coro.suspend", Coroutine),
                ("token", Type),
                ("none", Literal),
                ("!dbg", Quiet),
                ("!7", Quiet),
                ("; why", Comment)
            ]
        );
        assert_eq!(classes(Syntax::Llvm, "12:"), [("12", Label)]);
    }

    #[test]
    fn sil_and_assembly() {
        assert_eq!(
            classes(Syntax::Sil, "br bb1(%0 : $Int) // back"),
            [("br", Keyword), ("bb1", Label), ("%0", Local), ("$Int", Type), ("// back", Comment)]
        );
        assert_eq!(
            classes(Syntax::Assembly, "\tldr w8, [sp, #16]"),
            [("ldr", Keyword), ("w8", Local), ("sp", Local), ("#16", Literal)]
        );
    }

    #[test]
    fn the_editor_gets_utf16_offsets() {
        assert_eq!(editor_tokens(Syntax::Llvm, "\"\u{1f600}\" %x"), [[0, 4, Literal as u32], [5, 7, Local as u32]]);
    }
}
