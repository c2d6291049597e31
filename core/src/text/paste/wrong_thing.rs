//! One helpful sentence for input that is not LLVM IR at all.

use crate::prelude::*;
use crate::source::{Diagnostic, Span};

pub const CLANG_COMMAND: &str =
    "clang++ -std=c++20 -g -S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names";

pub const RUSTC_COMMAND: &str = "rustc -g --emit=llvm-ir";

/// How many lines are looked at.
const GLANCE: usize = 200;

/// To be asked once the text has failed to parse.
pub fn recognise_other_language(text: &str) -> Option<Diagnostic> {
    let lines = || text.lines().take(GLANCE).map(str::trim);
    let any_starts = |starts: &[&str]| lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
    let is_instruction = |line: &str| {
        matches!(
            line.split_whitespace().next(),
            Some("mov" | "movq" | "movl" | "push" | "pushq" | "stp" | "ldr" | "bl" | "adrp")
        )
    };
    let (what, remedy) = if text.starts_with("BC\u{FFFD}")
        || text.get(..16).is_some_and(|start| start.contains("\u{17}\u{B}"))
    {
        ("LLVM bitcode", "turn it into text with `llvm-dis`, or compile with `-S`".into())
    } else if text.starts_with("\u{7F}ELF") || text.bytes().take(64).any(|byte| byte == 0) {
        ("a binary file", format!("`coroscope frames` reads its frames; for the rest, get IR with `{CLANG_COMMAND}`"))
    } else if text.lines().any(is_line_of_ir) {
        return None;
    } else if ["async fn ", ".await", "fn main()"].iter().any(|words| text.contains(words))
        && !text.contains("co_await")
    {
        (
            "Rust source",
            format!("build it with `cargo build` and open the program, or get its IR with `{RUSTC_COMMAND}`"),
        )
    } else if any_starts(&["#include", "import std", "template"])
        || ["co_await", "co_yield", "co_return"].iter().any(|word| text.contains(word))
    {
        ("C++ source", format!("compile it as C++, or get its IR with `{CLANG_COMMAND}`"))
    } else if any_starts(&[".text", ".globl", ".section", ".file", ".cfi_", ".p2align"])
        || lines().filter(|line| is_instruction(line)).count() > 1
    {
        ("assembly", format!("frames can be seen only in IR, which `{CLANG_COMMAND}` gives"))
    } else if any_starts(&["func ", "import Foundation", "@main", "actor "]) {
        (
            "Swift source",
            "get its IR with `swift-frontend -frontend -emit-irgen`, or its SIL with `-emit-silgen`".into(),
        )
    } else {
        return None;
    };
    Some(Diagnostic::error(Span::new(0..text.ceil_char_boundary(1)), format!("this is {what}, not LLVM IR: {remedy}")))
}

/// Asked of every line: a filtered paste may open with hundreds of types and globals, whose names look like any language.
fn is_line_of_ir(line: &str) -> bool {
    let starts = |words: &[&str]| words.iter().any(|start| line.trim_start().starts_with(start));
    starts(&["target triple", "target datalayout", "source_filename", "; ModuleID"])
        || (starts(&["define ", "declare "]) && line.contains('@'))
}
