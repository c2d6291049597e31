//! The gallery. Each example teaches one thing, and opens on the view that shows it.

mod built;
mod lifetimes;

use self::built::BUILT;
use self::lifetimes::{LIFETIMES, findings_json};
use crate::highlight::Syntax;
use crate::selection::Selection;
use crate::view::{FrameTab, MachineTab, PageState, Pane, Provenance, Source, Subject, View};

/// What `make examples` compiled the C++ with.
const TOOLCHAIN: &str = "clang 22 for AArch64 Linux, with libstdc++ 12 and glibc 2.36";

pub struct Example {
    /// In URLs, so it never changes.
    pub slug: &'static str,
    pub topic: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// Paragraphs on lines of their own, with code between backticks.
    pub lesson: &'static str,
    pub input: Text,
    /// With clang's flags, if it is C++.
    source: Option<(Syntax, &'static str, &'static str)>,
    opens_on: fn(&mut View),
}

pub enum Text {
    Inline(&'static str),
    /// A file in the site's `examples` folder. What clang emits is too long to be part of the first load.
    Served(&'static str),
}

impl Example {
    pub fn page(&self) -> PageState {
        let mut view = View::default();
        (self.opens_on)(&mut view);
        let source = self.source.map(|(syntax, text, flags)| Source {
            syntax,
            text: text.into(),
            flags: flags.into(),
            provenance: Provenance::Compiled { toolchain: TOOLCHAIN.to_owned() },
            is_ir_edited: false,
            findings: findings_json(self.slug).map(|json| serde_json::from_str(json).expect("the page saved them")),
        });
        PageState { view, source, ..PageState::default() }
    }
}

fn all() -> impl Iterator<Item = &'static Example> {
    EXAMPLES.iter().chain(BUILT).chain(LIFETIMES)
}

pub fn find(slug: &str) -> Option<&'static Example> {
    all().find(|example| example.slug == slug)
}

/// In the gallery's order.
pub fn topics() -> Vec<&'static [Example]> {
    let mut topics: Vec<_> = EXAMPLES.chunk_by(|one, next| one.topic == next.topic).collect();
    topics.splice(1..1, [BUILT, LIFETIMES]);
    topics
}

pub fn served_files() -> Vec<String> {
    let mut files = Vec::new();
    for example in all() {
        if let Text::Served(file) = example.input {
            files.push(file.to_owned());
        }
    }
    files
}

macro_rules! text_of {
    ($file:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/examples/", $file))
    };
}
use text_of;

impl Text {
    /// For tests. A program that calls this holds every text.
    pub fn whole(&self) -> &'static str {
        match *self {
            Self::Inline(text) => text,
            Self::Served("generator.ll") => text_of!("generator.ll"),
            Self::Served("shared-slot.ll") => text_of!("shared-slot.ll"),
            Self::Served("long-scope.ll") => text_of!("long-scope.ll"),
            Self::Served(file) => panic!("{file} is not listed here"),
        }
    }
}

pub const CPP_TEMPLATE: &str = text_of!("generator.cpp");

const FRAMES: &str = "What goes into a frame";
const ABIS: &str = "Swift’s coroutines";
const OPTIMISATIONS: &str = "Making frames smaller";
const MACHINE: &str = "Calls and debugging";
const SIL: &str = "Swift SIL";

fn field(key: &str) -> Selection {
    Selection::Field(key.to_owned())
}

/// Those of IR or SIL. The first one is what a first visit opens.
pub static EXAMPLES: &[Example] = &[
    Example {
        slug: "first-frame",
        topic: FRAMES,
        title: "Why is this in my frame?",
        summary: "A value is in the frame if it is needed after a suspend.",
        lesson: "The compiler cuts `@totals` into pieces at its suspends. What one piece makes and a later one needs \
            is kept in the frame: `%step` and `%total` are, and `%start` is not.\n\
            Click any field or line to follow it through every pane. Edit the IR, or paste your own.",
        input: Text::Inline(text_of!("first-frame.ll")),
        source: None,
        opens_on: |view| view.selection = field("%total"),
    },
    Example {
        slug: "generator",
        topic: FRAMES,
        title: "A C++ generator",
        summary: "The frame holds much that you never wrote.",
        lesson: "Beside `total` and `i` are two function pointers, the promise, a copy of `count`, the index of the \
            current suspend, and a byte for each empty awaiter. Edit the C++ and press Compile to see yours.",
        input: Text::Served("generator.ll"),
        source: Some((Syntax::Cpp, text_of!("generator.cpp"), "-O0 -g")),
        opens_on: |view| view.selection = field("%total"),
    },
    Example {
        slug: "escape",
        topic: FRAMES,
        title: "An address that escapes",
        summary: "A local whose address gets out is kept, used or not.",
        lesson: "Neither local is named after the suspend. `%private` stays on the stack, but anyone may read \
            `%published` through `@watched`, so it moves to the frame. Delete that store, and it leaves.",
        input: Text::Inline(text_of!("escape.ll")),
        source: None,
        opens_on: |view| view.selection = field("%published"),
    },
    Example {
        slug: "shared-slot",
        topic: FRAMES,
        title: "Two arrays, one slot",
        summary: "When optimising, locals in separate scopes share bytes.",
        lesson: "Lifetime markers show that `request` and `reply` are never alive together, so they lie at the same \
            offset. At `-O0` each has bytes of its own.",
        input: Text::Served("shared-slot.ll"),
        source: Some((Syntax::Cpp, text_of!("shared-slot.cpp"), "-O2 -g")),
        opens_on: |view| {
            view.turn_to(Pane::Source);
            view.selection = field("%reply");
        },
    },
    Example {
        slug: "long-scope",
        topic: OPTIMISATIONS,
        title: "A scope that runs too long",
        summary: "A dead array stays in the frame until its scope ends.",
        lesson: "`scratch` is finished with before the `co_await`, but its scope is not. Press Find edits under \
            Shrink and apply the edit, and it goes back to the stack.",
        input: Text::Served("long-scope.ll"),
        source: Some((Syntax::Cpp, text_of!("long-scope.cpp"), "-O2 -g")),
        opens_on: |view| (view.frame_tab, view.selection) = (FrameTab::Shrink, field("%scratch")),
    },
    Example {
        slug: "tight",
        topic: OPTIMISATIONS,
        title: "Values that could share",
        summary: "LLVM never lets two values share a slot. The tight layout does.",
        lesson: "No two of `%a`, `%b`, `%c` and `%d` are live at the same suspend, yet LLVM gives each a field. \
            Choose the tight layout under Options to see the code that shares one.",
        input: Text::Inline(text_of!("tight.ll")),
        source: None,
        opens_on: |view| view.frame_tab = FrameTab::Shrink,
    },
    Example {
        slug: "simplify",
        topic: OPTIMISATIONS,
        title: "One suspend removed, one kept",
        summary: "A coroutine that resumes itself need not suspend.",
        lesson: "Both suspends follow a `coro.resume` of the coroutine itself. The first becomes a branch. Before the \
            second, `@announce` runs after the save and might resume it first. Delete that call, and with no suspend \
            left the frame leaves the heap.",
        input: Text::Inline(text_of!("simplify.ll")),
        source: None,
        opens_on: |view| view.stage = Some("coro-simplify-suspends".to_owned()),
    },
    Example {
        slug: "elision",
        topic: OPTIMISATIONS,
        title: "Heap elision",
        summary: "A frame that its caller outlives can go on the caller’s stack.",
        lesson: "Once the ramp is inlined, `@keeps_it` can be seen to destroy the coroutine, so its `malloc` becomes \
            an `alloca`. In `@gives_it_away` the handle escapes. The remarks below say so for each.",
        input: Text::Inline(text_of!("elision.ll")),
        source: None,
        opens_on: |view| (view.subject, view.stage) = (Subject::Module, Some("coro-elide".to_owned())),
    },
    Example {
        slug: "swift-async",
        topic: ABIS,
        title: "An async function",
        summary: "Each await ends one function and starts another.",
        lesson: "This is what Swift 6.0 emits. There is no index and no switch: every suspend gets a continuation of \
            its own, reached by a tail call, and the frame is the tail of the async context.",
        input: Text::Inline(text_of!("swift-async.ll")),
        source: Some((Syntax::Swift, text_of!("swift-async.swift"), "")),
        opens_on: |_| {},
    },
    Example {
        slug: "swiftself",
        topic: ABIS,
        title: "swiftself in a resume function",
        summary: "One number tells a continuation which parameters are special.",
        lesson: "The first operand of `coro.suspend.async` packs two indices. So `job.resume.0` gets `swiftasync` on \
            its first parameter and `swiftself` on its second, which arrive in `x22` and `x20`. Change 256 to 0, and \
            `swiftself` goes.",
        input: Text::Inline(text_of!("swiftself.ll")),
        source: None,
        opens_on: |view| view.machine_tab = MachineTab::Calls,
    },
    Example {
        slug: "retcon",
        topic: ABIS,
        title: "Returned continuations",
        summary: "The frame lives in the caller’s buffer if it fits.",
        lesson: "Under the `retcon` ABI a suspend is a return, of the yielded value and of the function to call next. \
            Two `i64`s just fit this caller’s buffer, so nothing is allocated.",
        input: Text::Inline(text_of!("retcon.ll")),
        source: None,
        opens_on: |_| {},
    },
    Example {
        slug: "retcon-once",
        topic: ABIS,
        title: "A _modify accessor",
        summary: "An accessor yields exactly once.",
        lesson: "Under `retcon.once` the ramp runs up to the `yield`, and a single continuation does the rest. The \
            temporary that it lends out must outlive the ramp, so it is in the frame.",
        input: Text::Inline(text_of!("retcon-once.ll")),
        source: Some((Syntax::Swift, text_of!("retcon-once.swift"), "")),
        opens_on: |view| view.selection = field("%temporary"),
    },
    Example {
        slug: "declared-flags",
        topic: MACHINE,
        title: "Flags from a declaration",
        summary: "A call obeys attributes that only the callee’s declaration has.",
        lesson: "The same `%narrow` is sign-extended for one callee and zero-extended for the next; `%object` goes in \
            `x20` and `%slot` in `x8`. LLVM after 22 stops looking at the declaration, so each gets a remark.",
        input: Text::Inline(text_of!("declared-flags.ll")),
        source: None,
        opens_on: |view| view.machine_tab = MachineTab::Calls,
    },
    Example {
        slug: "salvage",
        topic: MACHINE,
        title: "Debug info survives the split",
        summary: "A variable in the frame is found by its offset, in the ramp too.",
        lesson: "The `#dbg_value` of `table` becomes the frame pointer plus an offset, in the ramp as well as in \
            `task.resume`. `check` is never used after the suspend, so it is not kept: that is “optimized out”.",
        input: Text::Inline(text_of!("salvage.ll")),
        source: None,
        opens_on: |view| view.frame_tab = FrameTab::Variables,
    },
    Example {
        slug: "sil-continuation",
        topic: SIL,
        title: "Awaiting a continuation",
        summary: "SIL is lowered to async coroutines, and on to assembly.",
        lesson: "Each `await_async_continuation` becomes a suspend. `%seed` and `%x` are needed after the second, so \
            they are in the frame. Click a SIL line to see its IR and its instructions.",
        input: Text::Inline(text_of!("continuation.sil")),
        source: None,
        opens_on: |_| {},
    },
    Example {
        slug: "sil-reborrow",
        topic: SIL,
        title: "A borrow round a loop",
        summary: "A reborrow carries a borrow scope through a block argument.",
        lesson: "`%view` is a phi that borrows from the phi `%owner`. Borrow scopes are drawn in the margin; put the \
            cursor on a line to see the ownership of the values that it defines.",
        input: Text::Inline(text_of!("reborrow.sil")),
        source: None,
        opens_on: |view| (view.stage, view.selection) = (Some("update-borrowed-from".to_owned()), Selection::Line(43)),
    },
    Example {
        slug: "sil-loop-rotate",
        topic: SIL,
        title: "Rotating without an address phi",
        summary: "Where rotation would need an address as a block argument, it passes a pointer.",
        lesson: "The header computes `%cell`, which the body and the exit both use. Addresses may not be block \
            arguments in OSSA, so the rotated loop goes through `address_to_pointer` and back.",
        input: Text::Inline(text_of!("address-loop.sil")),
        source: None,
        opens_on: |view| view.stage = Some("loop-rotate".to_owned()),
    },
    Example {
        slug: "sil-ownership-error",
        topic: SIL,
        title: "Destroyed while borrowed",
        summary: "The verifier names the value, its end, and the use that comes too late.",
        lesson: "This example is wrong on purpose: `%object` is destroyed inside the scope that borrows it.",
        input: Text::Inline(text_of!("ownership-error.sil")),
        source: None,
        opens_on: |_| {},
    },
];
