//! The examples that have a lifetime bug. `make examples` remakes their IR and their findings.

use super::{Example, Text, text_of};
use crate::highlight::Syntax;
use crate::view::{Pane, View};

const TOPIC: &str = "Lifetime bugs";

fn opens_on_source(view: &mut View) {
    view.turn_to(Pane::Source);
    view.pane = Pane::Input;
}

pub static LIFETIMES: &[Example] = &[
    Example {
        slug: "dangling-reference",
        topic: TOPIC,
        title: "A reference that dangles",
        summary: "A frame keeps the reference, but not what it refers to.",
        lesson: "`send` returns while `audit` still waits. Press Run to the fault to see it happen. Then take `rows` \
            by value and press Compile: the finding goes, and the frame grows.",
        input: Text::Served("dangling-reference.ll"),
        source: Some((Syntax::Cpp, text_of!("dangling-reference.cpp"), "-O0 -g")),
        opens_on: opens_on_source,
    },
    Example {
        slug: "dangling-closure",
        topic: TOPIC,
        title: "A closure that is gone",
        summary: "A lambda’s captures are in its closure, and not in the frame.",
        lesson: "`id` is captured by value, and still it dangles: the frame holds only a pointer to the closure, \
            which is a temporary. Make `id` a parameter of the lambda, and it is copied into the frame.",
        input: Text::Served("dangling-closure.ll"),
        source: Some((Syntax::Cpp, text_of!("dangling-closure.cpp"), "-O0 -g")),
        opens_on: opens_on_source,
    },
    Example {
        slug: "held-lock",
        topic: TOPIC,
        title: "A lock across a suspend",
        summary: "A guard in the frame keeps its mutex while the coroutine waits.",
        lesson: "The first `deposit` suspends with the mutex locked, so the second waits for ever on the one thread \
            that could resume the first. Move the guard below the `co_await`.",
        input: Text::Served("held-lock.ll"),
        source: Some((Syntax::Cpp, text_of!("held-lock.cpp"), "-O0 -g")),
        opens_on: opens_on_source,
    },
];

pub fn findings_json(slug: &str) -> Option<&'static str> {
    match slug {
        "dangling-reference" => Some(text_of!("dangling-reference.json")),
        "dangling-closure" => Some(text_of!("dangling-closure.json")),
        "held-lock" => Some(text_of!("held-lock.json")),
        _ => None,
    }
}
