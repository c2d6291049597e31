//! The latest of each part that the worker has sent.

use std::rc::Rc;

use coroscope::report::FrameReport;
use coroscope_engine::annotated::Annotated;
use coroscope_engine::drawing::Drawing;
use coroscope_engine::protocol::{
    CallsView, Contents, FlowView, FrameView, Outcome, OwnershipView, Part, RemarkView, ShrinkView, SourceMap,
    Timeline, VariablesView, Verdict,
};
use coroscope_engine::run::RunView;
use coroscope_engine::sheet::Sheet;

#[derive(Clone, Default)]
pub struct Results {
    pub verdict: Rc<Verdict>,
    /// `None` until an input has been read.
    pub contents: Option<Rc<Contents>>,
    /// `None` for the whole module.
    pub subject: Option<String>,
    pub timeline: Rc<Timeline>,
    pub frame: Option<Rc<FrameView>>,
    /// `Some(None)` if the subject has no source to show.
    pub annotated: Option<Option<Rc<Annotated>>>,
    pub remarks: Rc<Vec<RemarkView>>,
    pub source_map: Rc<SourceMap>,
    pub ownership: Rc<OwnershipView>,
    pub diff: Option<Outcome<Sheet>>,
    pub flow: Option<Rc<FlowView>>,
    pub states: Option<Outcome<Drawing>>,
    pub variables: Option<Outcome<VariablesView>>,
    pub shrink: Option<Rc<ShrinkView>>,
    pub all_frames: Option<Rc<FrameReport>>,
    pub run: Option<Rc<RunView>>,
    pub calls: Option<Outcome<CallsView>>,
    pub assembly: Option<Outcome<Sheet>>,
}

impl Results {
    pub fn take_in(&mut self, part: Part) {
        match part {
            Part::Verdict(verdict) => self.verdict = verdict,
            Part::Contents(contents) => self.contents = Some(contents),
            // They are the explorer's to hold.
            Part::Measured(_) => {}
            Part::Subject(subject) => self.subject = subject,
            Part::Timeline(timeline) => self.timeline = timeline,
            Part::Frame(frame) => self.frame = frame,
            Part::Annotated(annotated) => self.annotated = Some(annotated),
            Part::Remarks(remarks) => self.remarks = remarks,
            Part::SourceMap(source_map) => self.source_map = source_map,
            Part::Ownership(ownership) => self.ownership = ownership,
            Part::Diff(diff) => self.diff = Some(diff),
            Part::Flow(flow) => self.flow = Some(flow),
            Part::States(states) => self.states = Some(states),
            Part::Variables(variables) => self.variables = Some(variables),
            Part::Shrink(shrink) => self.shrink = shrink,
            Part::AllFrames(frames) => self.all_frames = Some(frames),
            Part::Run(run) => self.run = Some(run),
            Part::Calls(calls) => self.calls = Some(calls),
            Part::Assembly(assembly) => self.assembly = Some(assembly),
        }
    }
}
