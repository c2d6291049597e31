//! Compiles functions on several threads, and still writes them in order on one.
//!
//! Selection and allocation know only their own function. Printing depends on what came before: the current section,
//! the numbers of source files, the entries of the debug info. So one batch is printed while the next is compiled.

use alloc::sync::Arc;
use core::mem::take;

use regalloc2::Output;

use super::code::Code;
use super::frame::Frame;
use super::function::Compiler;
use super::print::{BlockOrder, Compiled};
use super::symbols::Symbols;
use crate::call::CallLocations;
use crate::ir::{Body, GlobalId};
use crate::prelude::*;
use crate::source::Result;

/// A few milliseconds of work: enough to be worth a thread, and little enough to keep memory low.
const INSTRUCTIONS_PER_SHARE: usize = 1 << 13;

/// Lends threads to [`Compilation::write_assembly_on`](crate::Compilation::write_assembly_on).
pub trait Threads {
    /// How many jobs are worth running at once.
    fn count(&self) -> usize;

    /// Runs each job on some other thread and `meanwhile` on this one, and returns when all are done.
    fn run(&self, jobs: Vec<Box<dyn FnOnce() + Send + '_>>, meanwhile: &mut dyn FnMut());
}

pub struct Definition {
    pub id: GlobalId,
    pub body: Arc<Body>,
}

/// [`Compiled`], with a copy of what the compiler would overwrite.
struct Kept {
    id: GlobalId,
    body: Arc<Body>,
    own: CallLocations,
    code: Code,
    output: Output,
    frame: Frame,
    layout: BlockOrder,
}

struct Worker<'a, 'm> {
    compiler: Compiler<'a, 'm>,
    share: Vec<Definition>,
    results: Vec<Result<Kept>>,
}

/// Gives each function to `write` in order, and stops at the first error in that order.
pub fn compile_in_order(
    threads: &dyn Threads,
    symbols: &Symbols<'_>,
    definitions: &mut dyn Iterator<Item = Definition>,
    write: &mut dyn FnMut(Compiled<'_>) -> Result<()>,
) -> Result<()> {
    let new_worker = |_| Worker { compiler: Compiler::new(symbols), share: Vec::new(), results: Vec::new() };
    let mut workers: Vec<Worker> = (0..threads.count().max(1)).map(new_worker).collect();
    let mut batch: Vec<Result<Kept>> = Vec::new();
    loop {
        let mut jobs: Vec<Box<dyn FnOnce() + Send>> = Vec::new();
        for worker in &mut workers {
            worker.take_share(definitions);
            if !worker.share.is_empty() {
                jobs.push(Box::new(|| worker.compile_share()));
            }
        }
        if jobs.is_empty() && batch.is_empty() {
            return Ok(());
        }
        let mut written = Ok(());
        threads.run(jobs, &mut || written = batch.drain(..).try_for_each(|result| write(result?.view())));
        written?;
        for worker in &mut workers {
            batch.append(&mut worker.results);
        }
    }
}

impl Worker<'_, '_> {
    fn take_share(&mut self, definitions: &mut dyn Iterator<Item = Definition>) {
        let mut size = 0;
        while size < INSTRUCTIONS_PER_SHARE
            && let Some(definition) = definitions.next()
        {
            size += definition.body.inst_capacity();
            self.share.push(definition);
        }
    }

    fn compile_share(&mut self) {
        for Definition { id, body } in take(&mut self.share) {
            self.results.push(self.compiler.compile(id, &body, |compiled| Ok(Kept::new(compiled, &body))));
        }
    }
}

impl Kept {
    fn new(compiled: Compiled<'_>, given: &Arc<Body>) -> Self {
        // A function that calls `setjmp` is compiled from an edited copy.
        let is_given = core::ptr::eq(compiled.body, &**given);
        Self {
            id: compiled.id,
            body: if is_given { Arc::clone(given) } else { Arc::new(compiled.body.clone()) },
            own: compiled.own.clone(),
            code: compiled.code.clone(),
            output: compiled.output.clone(),
            frame: compiled.frame.clone(),
            layout: compiled.layout.clone(),
        }
    }

    fn view(&self) -> Compiled<'_> {
        let Self { id, body, own, code, output, frame, layout } = self;
        Compiled { id: *id, body, own, code, output, frame, layout }
    }
}
