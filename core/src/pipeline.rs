//! The passes as one flat list, and how `-passes=` spells them.

use crate::analysis::{verify, verify_debug_info};
use crate::coro::{self, Sharing, Split, SplitOptions, SplitRequest};
use crate::ir::Module;
use crate::prelude::*;
use crate::source::{Diagnostic, Remark, Result};
use crate::{debug, transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Verify,
    CoroEarly,
    AlwaysInline,
    SimplifySuspends,
    CoroSplit(SplitOptions),
    AnnotationElide,
    InlineRamps,
    CoroElide,
    CoroCleanup,
    SimplifyCfg,
}

const DEFAULT: [Pass; 9] = [
    Pass::CoroEarly,
    Pass::AlwaysInline,
    Pass::SimplifySuspends,
    Pass::CoroSplit(SplitOptions { sharing: None, elides_awaited_frames: true, skips_unused: false }),
    Pass::AnnotationElide,
    Pass::InlineRamps,
    Pass::CoroElide,
    Pass::CoroCleanup,
    Pass::SimplifyCfg,
];

/// What the passes have to tell.
#[derive(Default)]
pub struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    pub remarks: Vec<Remark>,
    pub splits: Vec<Split>,
}

/// Checks a module that was just read. Invalid debug info is dropped with a warning.
pub fn admit(module: &mut Module, findings: &mut Findings) -> Result<()> {
    verify(module, module.globals.ids())?;
    if let Err(warning) = verify_debug_info(module) {
        findings.diagnostics.push(warning.with_help("all debug info is dropped, as LLVM would drop it"));
        debug::strip(module);
    }
    Ok(())
}

impl Pass {
    pub fn run(self, module: &mut Module, request: SplitRequest, findings: &mut Findings) -> Result<()> {
        let remarks = &mut findings.remarks;
        match self {
            Self::Verify => verify(module, module.globals.ids())?,
            Self::CoroEarly => coro::early(module),
            Self::AlwaysInline => transform::always_inline(module, remarks),
            Self::SimplifySuspends => coro::simplify_suspends(module, request, remarks)?,
            Self::CoroSplit(options) => findings.splits.extend(coro::split_all(module, options, request, remarks)?),
            Self::AnnotationElide => coro::annotation_elide(module, remarks),
            Self::InlineRamps => coro::inline_ramps(module, remarks),
            Self::CoroElide => coro::elide(module, remarks),
            Self::CoroCleanup => coro::cleanup(module)?,
            Self::SimplifyCfg => transform::simplify_module(module),
        }
        Ok(())
    }

    /// With the sharing that a known build has.
    pub fn for_level(self, is_optimised: bool) -> Self {
        let sharing = Some(if is_optimised { Sharing::Allocas } else { Sharing::None });
        if let Self::CoroSplit(options) = self { Self::CoroSplit(SplitOptions { sharing, ..options }) } else { self }
    }

    /// Whether it moves frames to a caller's stack, or prepares for that.
    pub fn elides_onto_stack(self) -> bool {
        matches!(self, Self::InlineRamps | Self::CoroElide)
    }

    pub fn name(self) -> &'static str {
        self.texts().0
    }

    pub fn description(self) -> &'static str {
        self.texts().1
    }

    fn texts(self) -> (&'static str, &'static str) {
        match self {
            Self::Verify => ("verify", "Checks that the IR is well formed."),
            Self::CoroEarly => {
                ("coro-early", "Lowers resume, destroy, done and promise, which need only the frame's header.")
            }
            Self::AlwaysInline => ("always-inline", "Inlines the functions marked alwaysinline."),
            Self::SimplifySuspends => {
                ("coro-simplify-suspends", "Removes suspends at which a coroutine only resumes or destroys itself.")
            }
            Self::CoroSplit(_) => {
                ("coro-split", "Builds each frame, and cuts each coroutine into a ramp and continuations.")
            }
            Self::AnnotationElide => {
                ("coro-annotation-elide", "Puts the frame of a call marked coro_elide_safe inside its caller's.")
            }
            Self::InlineRamps => ("coro-inline-ramps", "Inlines a ramp where that lets its frame leave the heap."),
            Self::CoroElide => {
                ("coro-elide", "Moves a frame to the stack of the function that both starts and destroys it.")
            }
            Self::CoroCleanup => ("coro-cleanup", "Lowers the coroutine intrinsics that are left."),
            Self::SimplifyCfg => ("simplifycfg", "Folds branches that go only one way, and removes empty blocks."),
        }
    }
}

/// `None` gives the default pipeline.
pub fn parse(list: Option<&str>) -> core::result::Result<Vec<Pass>, String> {
    let Some(list) = list else { return Ok(DEFAULT.into()) };
    let mut passes = Vec::new();
    let mut depth = 0usize;
    let mut previous = "";
    for piece in list.split_inclusive([',', '(', ')']) {
        let word = piece.trim_end_matches([',', '(', ')']).trim();
        match word {
            "module" | "cgscc" | "function" if piece.ends_with('(') => depth += 1,
            _ if piece.ends_with('(') => return Err(format!("`{word}(...)` is not one of module, cgscc and function")),
            "" => {}
            _ => add(&mut passes, word, previous)?,
        }
        if piece.ends_with(')') {
            depth = depth.checked_sub(1).ok_or("the list of passes has a `)` too many")?;
        }
        previous = if piece.ends_with(',') { word } else { "" };
    }
    if depth == 0 { Ok(passes) } else { Err("the list of passes lacks a `)`".to_owned()) }
}

/// `previous` is the pass before it inside the same parentheses.
fn add(passes: &mut Vec<Pass>, word: &str, previous: &str) -> core::result::Result<(), String> {
    let split = |sharing| {
        [
            Pass::SimplifySuspends,
            Pass::CoroSplit(SplitOptions { sharing: Some(sharing), elides_awaited_frames: false, skips_unused: true }),
        ]
    };
    let known = || [Pass::Verify].into_iter().chain(DEFAULT);
    match word {
        "coro-split" | "coro-split<no-reuse-storage>" => passes.extend(split(Sharing::None)),
        "coro-split<reuse-storage>" => passes.extend(split(Sharing::Allocas)),
        _ => {
            let pass = known().find(|pass| pass.name() == word);
            let names = || known().map(Pass::name).collect::<Vec<_>>().join(", ");
            let pass = pass.ok_or_else(|| format!("unknown pass `{word}`; the passes are {}", names()))?;
            // Side by side, LLVM runs the two on each callee before it splits the caller.
            if let (Pass::AnnotationElide, Some(Pass::CoroSplit(options)), true) =
                (pass, passes.last_mut(), previous.starts_with("coro-split"))
            {
                options.elides_awaited_frames = true;
            }
            passes.push(pass);
        }
    }
    Ok(())
}
