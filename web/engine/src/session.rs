//! The worker's memory between requests.

use std::cell::OnceCell;
use std::rc::Rc;

use coroscope::frame::Report;
use coroscope::report::{Frame, FrameReport, Stage};
use coroscope::{Compilation, Layout, Options};

use crate::cpp::looks_like_cpp;
use crate::drawing::LayOut;
use crate::inspect::{Inspector, Runner};
use crate::positions::Input;
use crate::protocol::{Contents, Coroutine, Measured, Part, Problem, Reply, Request, Verdict};
use crate::subject::{Families, display_name};

/// A list of more would be no use for choosing from.
const MOST_FUNCTIONS_LISTED: usize = 300;
const MOST_PROBLEMS_LISTED: usize = 200;

self_cell::self_cell! {
    struct OwnedCompilation {
        owner: Rc<Input>,
        #[covariant]
        dependent: Compilation,
    }
}

/// An input that could be read, with what the compiler made of it.
pub(crate) struct Compiled {
    pub input: Rc<Input>,
    compilation: OwnedCompilation,
    pub stages: Vec<Stage>,
    pub options: Options,
    pub families: Families,
    /// One for each coroutine, explained when it is first looked at.
    frames: Vec<OnceCell<Option<Box<Frame>>>>,
    report: OnceCell<Report>,
    under_other_layout: OnceCell<OwnedCompilation>,
}

impl Compiled {
    pub fn new(input: Rc<Input>, options: &Options) -> Self {
        let compilation = OwnedCompilation::new(input.clone(), |input| coroscope::compile(&input.text, options));
        let stages = compilation.borrow_dependent().stages();
        let families = Families::new(compilation.borrow_dependent().frame_summaries());
        let frames = vec![OnceCell::new(); families.coroutines.len()];
        Self {
            input,
            compilation,
            stages,
            options: options.clone(),
            families,
            frames,
            report: OnceCell::new(),
            under_other_layout: OnceCell::new(),
        }
    }

    pub fn frame(&self, symbol: &str) -> Option<&Frame> {
        let explain = || self.compilation().frame(symbol).map(Box::new);
        self.frames[self.families.index_of(symbol)?].get_or_init(explain).as_deref()
    }

    pub fn all_frames(&self) -> FrameReport {
        let mut report = FrameReport::default();
        report.coroutines.extend(self.families.coroutines.iter().filter_map(|it| self.frame(&it.name)).cloned());
        report
    }

    /// Under the layout that was not chosen. That takes a second compile, which serves every coroutine.
    pub fn other_frame(&self, symbol: &str) -> Option<Frame> {
        let compilation = self.under_other_layout.get_or_init(|| {
            let mut options = self.options.clone();
            options.layout = if options.layout == Layout::Tight { Layout::Llvm } else { Layout::Tight };
            options.only_last_stage = true;
            options.only_frames = true;
            OwnedCompilation::new(self.input.clone(), |input| coroscope::compile(&input.text, &options))
        });
        compilation.borrow_dependent().frame(symbol)
    }

    /// Of all the coroutines, which a tree of awaits needs.
    pub fn report(&self) -> &Report {
        self.report.get_or_init(|| self.compilation().report())
    }

    pub fn compilation(&self) -> &Compilation<'_> {
        self.compilation.borrow_dependent()
    }

    fn verdict(&self) -> Verdict {
        let diagnostics = self.compilation().diagnostics().iter().take(MOST_PROBLEMS_LISTED);
        let problems = diagnostics.map(|diagnostic| Problem::new(diagnostic, &self.input)).collect();
        let is_unreadable = self.stages.is_empty();
        Verdict { problems, is_unreadable, is_cpp: is_unreadable && looks_like_cpp(&self.input.text) }
    }

    fn measured(&self) -> Option<Measured> {
        if !self.families.coroutines.is_empty() || self.report().coroutines.is_empty() {
            return None;
        }
        let compilation = self.compilation();
        let mut gaps =
            if compilation.is_from_rustc() { Vec::new() } else { Vec::from_iter(compilation.why_no_frames()) };
        let mut missing = compilation.unmeasured_coroutines();
        missing.retain(|symbol| !self.report().coroutines.iter().any(|frame| frame.name == *symbol));
        if let Some(first) = missing.first() {
            let others = if missing.len() > 1 { format!(" and {} more", missing.len() - 1) } else { String::new() };
            gaps.push(format!("no frame is described for `{}`{others}", display_name(first)));
        }
        Some(Measured { frames: self.report().to_json(), gaps })
    }

    fn contents(&self) -> Contents {
        let coroutines = self.families.coroutines.iter().map(|frame| Coroutine {
            symbol: frame.name.clone(),
            name: display_name(&frame.name),
            abi: frame.abi,
            size: frame.size,
            is_estimate: frame.is_estimate,
            padding: frame.padding,
            suspends: frame.suspend_count,
            lines: frame.place.map(|place| self.input.function_lines(place.line)).unwrap_or_default(),
        });
        let others =
            self.compilation().functions(0).into_iter().filter(|symbol| self.families.parent(symbol).is_none());
        let functions = others.take(MOST_FUNCTIONS_LISTED).map(|symbol| (display_name(&symbol), symbol));
        Contents {
            syntax: self.stages[0].language.into(),
            why_no_frames: self.compilation().why_no_frames(),
            coroutines: coroutines.collect(),
            functions: functions.map(|(name, symbol)| (symbol, name)).collect(),
        }
    }
}

pub struct Session {
    lay_out: LayOut,
    input: Option<Rc<Input>>,
    /// It outlives edits that break the input, so that the last good result can still be explored.
    last_good: Option<Rc<Compiled>>,
    runner: Runner,
    previous: Request,
}

impl Session {
    pub fn new(lay_out: LayOut) -> Self {
        Self { lay_out, input: None, last_good: None, runner: Runner::default(), previous: Request::default() }
    }

    /// Sends the wanted parts that differ from those sent before. `text` is `None` if the input is unchanged.
    pub fn answer(&mut self, text: Option<String>, request: Request, send: &mut dyn FnMut(Reply)) {
        let mut sent = std::mem::replace(&mut self.previous, request.clone());
        if request.document != sent.document {
            self.last_good = None;
        }
        let must_compile = text.is_some() || request.options != sent.options;
        self.input = text.map(|text| Rc::new(Input::new(text))).or(self.input.take());
        // Freeing a result takes time, so it waits until the page has the next one.
        let _outdated = self.last_good.clone();
        let is_new = must_compile && self.compile(&request.options, send);
        if is_new || request.subject != sent.subject {
            sent.wants.clear();
        }
        if let Some(compiled) = &self.last_good {
            let inspector = Inspector::new(compiled, &request.subject, self.lay_out);
            send(Reply::Part(Part::Subject(inspector.symbol().map(str::to_owned))));
            for want in request.wants.iter().filter(|want| !sent.wants.contains(want)) {
                send(want.progress());
                send(Reply::Part(inspector.part(want, &mut self.runner)));
            }
        }
        send(Reply::Done);
    }

    /// Whether the input could be read.
    fn compile(&mut self, options: &Options, send: &mut dyn FnMut(Reply)) -> bool {
        let Some(input) = self.input.clone() else { return false };
        send(Reply::Working("Compiling".to_owned()));
        let compiled = Compiled::new(input, options);
        send(Reply::Part(Part::Verdict(Rc::new(compiled.verdict()))));
        if compiled.stages.is_empty() {
            return false;
        }
        send(Reply::Part(Part::Contents(Rc::new(compiled.contents()))));
        send(Reply::Part(Part::Measured(compiled.measured())));
        (self.last_good, self.runner) = (Some(Rc::new(compiled)), Runner::default());
        true
    }
}
