//! The story of something that is used after its life has ended.

use super::{Narrator, participle, verb};
use crate::check::{Access, Borrower, Dangling, Thing};
use crate::prelude::*;
use crate::report::{Finding, FindingKind};

impl Narrator<'_> {
    pub(super) fn dangling(self, dangling: &Dangling) -> Finding {
        let (thing, ends) = match dangling.thing {
            Thing::Local(local) => (self.local(local), "destroyed"),
            Thing::Heap { owner: Some(owner) } => (format!("the memory that {} owns", self.local(owner)), "freed"),
            Thing::Heap { owner: None } => ("an object on the heap".to_owned(), "freed"),
            Thing::Frame(coroutine) => (format!("the frame of {}", self.function(coroutine)), "destroyed"),
        };
        let again = definite(&thing);
        let mut steps = Vec::new();
        let message;
        if let Some(borrower) = &dangling.borrower {
            let coroutine = self.function(borrower.coroutine);
            message = format!("{thing} is {ends} while {coroutine} may still {} it", verb(dangling.access));
            for (index, &call) in borrower.calls.iter().enumerate() {
                let label = match borrower.calls.get(index + 1) {
                    Some(next) => format!("{} is called with {again}", self.function(next.function)),
                    None => self.loan(borrower, &again),
                };
                steps.push((call, label));
            }
            steps.push((dangling.ended, format!("{again} is {ends} here")));
            let when = match borrower.suspend {
                Some(suspend) => format!("after {}", self.suspend(suspend)),
                None => "after its initial suspend".to_owned(),
            };
            let label = match dangling.used.function == borrower.coroutine {
                true => format!("{coroutine} {}s it {when}", verb(dangling.access)),
                false => format!("it is {} here, as {coroutine} goes on {when}", participle(dangling.access)),
            };
            steps.push((dangling.used, label));
        } else {
            let used = participle(dangling.access);
            message = match dangling.thing {
                Thing::Local(local) => {
                    format!("{thing} is {used} after {} has destroyed it", self.function(local.function))
                }
                _ => format!("{thing} is {used} after it is {ends}"),
            };
            steps.push((dangling.ended, format!("{again} is {ends} here")));
            steps.push((dangling.used, format!("it is {used} here")));
        }
        Finding { kind: FindingKind::Dangling, message, places: self.steps(steps), help: self.cure(dangling, &again) }
    }

    fn loan(self, borrower: &Borrower, thing: &str) -> String {
        let coroutine = self.function(borrower.coroutine);
        let Some(index) = borrower.argument else { return format!("{coroutine} is started here") };
        match self.parameter(borrower.coroutine, index) {
            Some("this") if self.is_lambda(borrower.coroutine) => {
                format!("the lambda starts with its captures in {thing}, not in its frame")
            }
            Some("this") => format!("{coroutine} keeps `this`, which points to {thing}"),
            _ if self.is_reference(borrower.coroutine, index) => format!("{coroutine} keeps a reference to {thing}"),
            _ => format!("{coroutine} keeps a pointer into {thing}"),
        }
    }

    fn cure(self, dangling: &Dangling, thing: &str) -> String {
        if dangling.access == Access::Resume {
            return "keep the coroutine alive until it has finished, or take its handle back before destroying it"
                .to_owned();
        }
        let Some(borrower) = dangling.borrower.as_ref().filter(|borrower| !borrower.calls.is_empty()) else {
            return format!("copy the value while {thing} is alive, instead of keeping a reference");
        };
        let coroutine = self.function(borrower.coroutine);
        let owner = match dangling.thing {
            Thing::Heap { owner: Some(owner) } => definite(&self.local(owner)),
            _ => thing.to_owned(),
        };
        let keep = format!("keep {owner} alive until {coroutine} has finished");
        let is_closure = matches!(dangling.thing, Thing::Local(local) if self.is_closure(local));
        let parameter = borrower.argument.and_then(|index| Some((index, self.parameter(borrower.coroutine, index)?)));
        match parameter {
            _ if is_closure && self.is_lambda(borrower.coroutine) => {
                format!("pass the captures as parameters, or take the closure by value with `this auto`, or {keep}")
            }
            Some((_, "this")) => format!("give {coroutine} a share in the object's ownership, or {keep}"),
            Some((index, name)) if self.is_reference(borrower.coroutine, index) => {
                format!("take `{name}` by value, or {keep}")
            }
            Some((_, name)) => format!("give `{name}` a type that owns the data, or {keep}"),
            None => keep,
        }
    }
}

/// For the second mention.
fn definite(thing: &str) -> String {
    thing.replace("a temporary", "the temporary").replace("an object", "the object")
}
