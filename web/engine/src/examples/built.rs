//! The examples that are a binary's frames. `make examples` remakes them from the sources beside them.

use super::{Example, Text};

const TOPIC: &str = "Built programs";

pub static BUILT: &[Example] = &[
    Example {
        slug: "rust-futures",
        topic: TOPIC,
        title: "A large Rust future",
        summary: "One local, three calls down, sets the size of every future above it.",
        lesson: "These are the futures of a small server, read from its debug build. A future holds the one that it \
            awaits, so `buffer` in `read_file` makes `serve` large even when that branch never runs. Select a box to \
            zoom in, and drop a binary of your own on the page: it never leaves the browser.",
        input: Text::Served("built/server.json"),
        source: None,
        opens_on: |_| {},
    },
    Example {
        slug: "gcc-locals",
        topic: TOPIC,
        title: "What GCC keeps",
        summary: "GCC puts every local in the frame, needed after a suspend or not.",
        lesson: "This program was built with `g++ -O2 -g`. In `upload`, the block of `scratch` ends before the \
            `co_await`, and still its 512 bytes are in the frame. Moving that block to a plain function takes them \
            out. Drop a binary of your own on the page: it never leaves the browser.",
        input: Text::Served("built/upload.json"),
        source: None,
        opens_on: |_| {},
    },
];
