//! Works out each part of the page for one subject.

mod frame;
mod graphs;
mod machine;
mod ownership;
mod run;
mod timeline;

use std::cell::OnceCell;
use std::rc::Rc;

use coroscope::Order;
use coroscope::Scope;
use coroscope::report::{Diagnostic, Frame, Language, Remark};

pub use run::Runner;

use crate::diff;
use crate::drawing::LayOut;
use crate::protocol::{Outcome, Part, Problem, RemarkView, SourceMap, Timeline, Want};
use crate::session::Compiled;
use crate::sheet::{Code, Sheet};
use crate::view::Subject;

const MOST_REMARKS_LISTED: usize = 500;

pub struct Inspector<'a> {
    compiled: &'a Rc<Compiled>,
    lay_out: LayOut,
    /// The subject, then the functions split from it. Empty for the whole module.
    family: Vec<String>,
    /// Each stage's code, printed at most once.
    printed: Vec<OnceCell<Code>>,
    timeline: OnceCell<Rc<Timeline>>,
}

impl<'a> Inspector<'a> {
    pub fn new(compiled: &'a Rc<Compiled>, subject: &Subject, lay_out: LayOut) -> Self {
        let symbol = match subject {
            Subject::Module => None,
            Subject::Function(symbol) if compiled.compilation().functions(0).contains(symbol) => Some(symbol),
            _ => compiled.families.coroutines.first().map(|frame| &frame.name),
        };
        let family = symbol.map(|symbol| compiled.families.family(symbol)).unwrap_or_default();
        Self {
            compiled,
            lay_out,
            family,
            printed: vec![OnceCell::new(); compiled.stages.len()],
            timeline: OnceCell::new(),
        }
    }

    pub fn symbol(&self) -> Option<&str> {
        self.family.first().map(String::as_str)
    }

    pub fn part(&self, want: &Want, runner: &mut Runner) -> Part {
        match want {
            Want::Timeline => Part::Timeline(self.timeline().clone()),
            Want::Frame => Part::Frame(self.frame().map(|frame| Rc::new(self.frame_view(frame)))),
            Want::Annotated => Part::Annotated(self.annotated().map(Rc::new)),
            Want::Remarks => Part::Remarks(Rc::new(self.remarks())),
            Want::SourceMap => Part::SourceMap(Rc::new(self.source_map())),
            Want::Ownership => Part::Ownership(Rc::new(self.ownership())),
            Want::Diff { stage } => Part::Diff(self.diff(self.stage_index(stage.as_deref()))),
            Want::Flow { stage, function } => {
                Part::Flow(Rc::new(self.flow(self.stage_index(stage.as_deref()), function.as_deref())))
            }
            Want::States => Part::States(self.states()),
            Want::Variables => Part::Variables(self.variables()),
            Want::Shrink => Part::Shrink(self.shrink().map(Rc::new)),
            Want::AllFrames => Part::AllFrames(Rc::new(self.compiled.all_frames())),
            Want::Run(request) => Part::Run(Rc::new(runner.answer(self.compiled, request))),
            Want::Calls => Part::Calls(self.calls()),
            Want::Assembly => Part::Assembly(self.assembly(machine::is_code)),
            Want::AssemblyWithDirectives => Part::Assembly(self.assembly(|_| true)),
        }
    }

    fn scope(&self) -> Scope<'_> {
        if self.family.is_empty() { Scope::Module } else { Scope::Functions(&self.family) }
    }

    fn concerns(&self, symbol: &String) -> bool {
        self.family.is_empty() || self.family.contains(symbol)
    }

    fn frame(&self) -> Option<&'a Frame> {
        self.compiled.frame(self.symbol()?)
    }

    fn problem(&self, diagnostic: &Diagnostic) -> Problem {
        Problem::new(diagnostic, &self.compiled.input)
    }

    /// One past the last stage stands for the assembly.
    fn stage_index(&self, id: Option<&str>) -> usize {
        self.timeline().index_of(id)
    }

    fn first_ir_stage(&self) -> usize {
        self.compiled.stages.iter().position(|stage| stage.language == Language::Llvm).unwrap_or(0)
    }

    fn print(&self, stage: usize, scope: Scope<'_>) -> Code {
        let Compiled { stages, input, .. } = &**self.compiled;
        Code::new(stages[stage].language.into(), self.compiled.compilation().listing(stage, scope), input)
    }

    fn code(&self, stage: usize) -> &Code {
        self.printed[stage].get_or_init(|| self.print(stage, self.scope()))
    }

    fn diff(&self, stage: usize) -> Outcome<Sheet> {
        let is_assembly = stage == self.printed.len();
        let after = if is_assembly { self.machine_code()? } else { self.code(stage).clone() };
        Ok(Rc::new(diff::diff(self.code(stage.saturating_sub(1)).clone(), after, &self.compiled.families)))
    }

    fn remarks(&self) -> Vec<RemarkView> {
        let compilation = self.compiled.compilation();
        let input = &self.compiled.input;
        // The frame of a coroutine is elided in its callers, so their remarks about it belong here too.
        let is_about_subject = |remark: &&Remark| {
            self.concerns(&remark.function) || remark.callee.as_ref().is_some_and(|callee| self.concerns(callee))
        };
        let remarks = compilation.remarks().iter().filter(is_about_subject);
        let views = remarks.map(|remark| RemarkView {
            kind: remark.kind,
            pass: remark.pass.clone(),
            message: remark.message.clone(),
            lines: input.lines(remark.span),
        });
        views.take(MOST_REMARKS_LISTED).collect()
    }

    fn source_map(&self) -> SourceMap {
        let compilation = self.compiled.compilation();
        let input = &self.compiled.input;
        let located = compilation.source_lines(self.first_ir_stage());
        let mut pairs: Vec<_> = located.iter().map(|it| (input.lines(it.span).first, it.line)).collect();
        pairs.order();
        SourceMap(pairs)
    }
}
