//! Leads clang through a build, and then through the trials.

use super::search::Search;
use super::survey::{Read, survey};
use super::{Note, Report, Trust, words};
use crate::clang::{self, Build, Extent, Failure, Finished, Job, Record, Request, Trials};
use crate::facade::{Options, compile};
use crate::prelude::*;
use crate::{pipeline, text};

/// What to do next.
#[derive(Clone, Debug)]
pub enum Step {
    /// Run this, and call [`Shrink::advance`] again.
    Run(Job),
    /// Nothing.
    Done(Report),
}

/// The search for one file's edits.
pub struct Shrink {
    request: Request,
    trust: Trust,
    build: Build,
    trials: Option<Trials>,
    front_end_ir: Option<String>,
    search: Option<Search>,
    withheld: Vec<Note>,
    compiles: u32,
}

impl Shrink {
    /// Gives the first job too.
    pub fn start(mut request: Request, trust: Trust) -> (Self, Job) {
        request.extent = Extent::Coroutines;
        request.flags.push("-gcolumn-info".to_owned());
        let (build, job) = Build::start(request.clone());
        let shrink = Self {
            request,
            trust,
            build,
            trials: None,
            front_end_ir: None,
            search: None,
            withheld: Vec::new(),
            compiles: 1,
        };
        (shrink, job)
    }

    /// Takes what came of the last job. `read` gives the text at a path, or why it is not to be edited.
    pub fn advance(&mut self, finished: Finished, read: &mut Read<'_>) -> Result<Step, Failure> {
        match (&self.trials, &mut self.search) {
            (Some(trials), Some(search)) if finished.succeeded => search.measured(&trials.sizes(&finished)),
            (_, Some(search)) => search.failed(&finished.messages),
            (_, None) => match self.advance_build(finished)? {
                clang::Step::Run(job) => return Ok(Step::Run(job)),
                clang::Step::Done(built) => self.search = Some(self.begin_search(&built.ir, read)?),
            },
        }
        let (Some(trials), Some(search)) = (&self.trials, &mut self.search) else { unreachable!("the build is over") };
        if let Some(files) = search.next_trial() {
            self.compiles += 1;
            return Ok(Step::Run(trials.job(files)));
        }
        Ok(Step::Done(Report {
            withheld: core::mem::take(&mut self.withheld),
            clang: trials.version().to_owned(),
            compiles: self.compiles,
            is_estimate: trials.is_thin_lto(),
            ..words::report(search)
        }))
    }

    fn advance_build(&mut self, finished: Finished) -> Result<clang::Step, Failure> {
        match &self.trials {
            // If this fails, so does the build, which says why.
            None => self.trials = Trials::new(&finished, &self.request).ok(),
            Some(trials) if self.front_end_ir.is_none() => self.front_end_ir = trials.front_end_ir(&finished),
            Some(_) => {}
        }
        self.build.advance(finished)
    }

    fn begin_search(&mut self, ir: &str, read: &mut Read<'_>) -> Result<Search, Failure> {
        let Some(record) = Record::of(ir) else {
            // The file has no coroutine.
            return Ok(Search::new(Default::default(), Vec::new(), Default::default()));
        };
        let name = format!("IR of {}", self.request.source);
        let compilation = compile(ir, &Options { only_last_stage: true, ..Options::default() });
        if let Some(error) = compilation.error() {
            return Err(Failure { messages: error.render(&name, ir) });
        }
        let mut frames = compilation.report().coroutines;
        frames.retain(|frame| record.frames.contains_key(&frame.name));

        let front_end = self.front_end_ir.take().expect("the build has passed the front end");
        let admitted = text::read(&front_end).and_then(|mut reading| {
            pipeline::admit(&mut reading.module, &mut Default::default())?;
            Ok(reading.module)
        });
        let module = admitted.map_err(|error| Failure { messages: error.render(&name, &front_end) })?;
        let trials = self.trials.as_ref().expect("the build has passed the driver");
        let mut survey = survey(&module, &frames, trials, &self.request.source, read);
        if self.trust == Trust::Proven {
            for prospect in &mut survey.prospects {
                self.withheld.extend(words::withheld(prospect, &frames));
                prospect.candidates.retain(|candidate| candidate.assumptions.is_empty());
            }
        }
        let before = record.frames.into_iter().map(|(symbol, frame)| (symbol, frame.size)).collect();
        Ok(Search::new(survey, frames, before))
    }
}
