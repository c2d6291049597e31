//! The address of a thread-local that a coroutine takes before a suspend and uses after it.

use crate::check::path::{Object, Path};
use crate::check::value::{Id, Symbol, Taking, Val};
use crate::check::walk::Walker;
use crate::check::{Access, Hazard, KeptThreadLocal, Site};
use crate::ir::GlobalId;

impl Walker<'_, '_> {
    pub fn take_thread_local(&mut self, path: &Path, variable: Option<GlobalId>) -> Val {
        let mut taking = Taking { variable, by: None, wakes: 0 };
        if let Some((depth, frame)) = self.running()
            && let Some(coroutine) = path.coroutine(frame)
            && self.is_in_body(depth)
        {
            taking.by = Some((frame, self.first_users_site(depth)));
            taking.wakes = coroutine.wakes;
        }
        self.symbols.thread_local(taking)
    }

    /// What a promise notes as it is made, such as its scheduler, belongs to the starting thread on purpose.
    fn is_in_body(&self, depth: usize) -> bool {
        let shape = &self.stack[depth].shape;
        let rank = |inst| shape.rank(shape.body.block_of(inst));
        let initial = shape.coroutine.as_ref().and_then(|coroutine| coroutine.initial_suspend);
        initial.is_some_and(|initial| rank(self.stack[depth].inst) > rank(initial))
    }

    pub(super) fn check_thread_local(&mut self, path: &mut Path, id: Id, access: Access) {
        let Symbol::ThreadLocal(Taking { variable, by: Some((taker, taken)), wakes }) = self.symbols[id] else {
            return;
        };
        let Some(coroutine) = path.coroutine(taker) else { return };
        if coroutine.wakes == wakes {
            // A coroutine that waits in a thread's own queue is resumed by that thread.
            if variable.is_some() && path.watches.last().is_some_and(|watch| watch.frame == taker) {
                let object = path.objects.get(&id).cloned().unwrap_or(Object { is_exposed: true, ..Object::default() });
                path.objects.insert_mut(id, Object { is_scheduler: true, ..object });
            }
            return;
        }
        let Some(depth) = self.stack.iter().rposition(|entered| entered.frame == Some(taker)) else { return };
        if let Some(inst) = coroutine.woken_from
            && !path.objects.get(&id).is_some_and(|object| object.is_scheduler)
        {
            let suspend = Site { function: self.symbols.start_of(taker).function, inst };
            let used = self.first_users_site(depth);
            self.report(Hazard::ThreadLocal(KeptThreadLocal { variable, taken, suspend, used, access }));
        }
    }
}
