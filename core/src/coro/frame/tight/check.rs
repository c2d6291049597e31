//! Proves that no two live fields overlap, without the ranges or the interference graph that placed them: it walks
//! the instructions themselves, from each access of a field, looking for a write to the same bytes by another.

use super::usage::{Accesses, Usage};
use crate::coro::frame::{Content, Coroutine, Field, shared_fields};
use crate::ir::{Block, Inst};
use crate::prelude::*;

/// On failure, gives a field and the one that would destroy it.
pub fn no_live_fields_overlap(
    coroutine: &Coroutine<'_>,
    fields: &[Field],
    usages: &[&Usage],
) -> Result<(), [Content; 2]> {
    let mut writers: HashMap<Inst, Vec<usize>> = HashMap::default();
    for (index, usage) in usages.iter().enumerate() {
        let writes: Vec<Inst> = match usage {
            Usage::Always => Vec::new(),
            Usage::Value { store, .. } => vec![*store],
            Usage::Private(accesses) => accesses.writes.clone(),
            Usage::Exposed { accesses, starts, .. } => [&accesses.writes[..], starts].concat(),
        };
        for write in writes {
            writers.entry(write).or_default().push(index);
        }
    }
    let checker = Checker { coroutine, fields, usages, writers };
    let shared = shared_fields(fields);
    for index in (0..fields.len()).filter(|&index| shared.contains(&fields[index].content)) {
        let culprit = match usages[index] {
            Usage::Always => (0..fields.len()).find(|&other| checker.overlap(index, other)),
            Usage::Value { store, loads } => checker.foreign_write_before(index, loads, &[*store], &[*store]),
            Usage::Private(accesses) => checker.check_accesses(index, accesses),
            Usage::Exposed { accesses, starts, ends } => {
                checker.check_accesses(index, accesses).or_else(|| checker.foreign_write_between(index, starts, ends))
            }
        };
        if let Some(other) = culprit {
            return Err([fields[index].content, fields[other].content]);
        }
    }
    Ok(())
}

struct Checker<'a> {
    coroutine: &'a Coroutine<'a>,
    fields: &'a [Field],
    usages: &'a [&'a Usage],
    /// The fields that each instruction writes.
    writers: HashMap<Inst, Vec<usize>>,
}

impl Checker<'_> {
    fn overlap(&self, first: usize, second: usize) -> bool {
        let a = &self.fields[first];
        let b = &self.fields[second];
        first != second && a.offset.max(b.offset) < (a.offset + a.size).min(b.offset + b.size)
    }

    fn foreign_write_at(&self, field: usize, inst: Inst) -> Option<usize> {
        self.writers.get(&inst)?.iter().copied().find(|&other| self.overlap(field, other))
    }

    fn check_accesses(&self, field: usize, accesses: &Accesses) -> Option<usize> {
        // One call may touch two allocas in either order. A value is stored only once the call is over.
        let is_alloca = |other: &usize| !matches!(self.usages[*other], Usage::Value { .. });
        let at_once = accesses
            .reads
            .iter()
            .chain(&accesses.writes)
            .find_map(|&inst| self.foreign_write_at(field, inst).filter(is_alloca));
        at_once.or_else(|| self.foreign_write_before(field, &accesses.reads, &accesses.writes, &accesses.overwrites))
    }

    /// Walks back from the reads. It is a fault to pass a foreign write and then to find a write of the field itself.
    fn foreign_write_before(
        &self,
        field: usize,
        reads: &[Inst],
        writes: &[Inst],
        overwrites: &[Inst],
    ) -> Option<usize> {
        let body = self.coroutine.body;
        let writes = writes.iter().collect::<HashSet<_>>();
        let overwrites = overwrites.iter().collect::<HashSet<_>>();
        let mut seen: HashSet<(Inst, bool)> = HashSet::default();
        let mut pending: Vec<(Inst, Option<usize>)> = reads.iter().map(|&read| (read, None)).collect();
        while let Some((later, passed)) = pending.pop() {
            let entries =
                self.coroutine.cfg.predecessors(body.block_of(later)).iter().map(|&from| body.terminator(from));
            let entries = body.previous(later).is_none().then_some(entries);
            for inst in body.previous(later).into_iter().chain(entries.into_iter().flatten()) {
                let passed = passed.or_else(|| self.foreign_write_at(field, inst));
                if passed.is_some() && writes.contains(&inst) {
                    return passed;
                }
                if !overwrites.contains(&inst) && seen.insert((inst, passed.is_some())) {
                    pending.push((inst, passed));
                }
            }
        }
        None
    }

    /// Walks on from the starts of a lifetime to its ends.
    fn foreign_write_between(&self, field: usize, starts: &[Inst], ends: &[Inst]) -> Option<usize> {
        let body = self.coroutine.body;
        let ends = ends.iter().collect::<HashSet<_>>();
        let (mut entered, mut pending): (HashSet<Block>, Vec<Inst>) = (HashSet::default(), starts.to_vec());
        while let Some(first) = pending.pop() {
            let mut code = core::iter::successors(Some(first), |&inst| body.next(inst));
            match code.find(|inst| ends.contains(inst) || self.foreign_write_at(field, *inst).is_some()) {
                Some(stop) if ends.contains(&stop) => {}
                Some(write) => return self.foreign_write_at(field, write),
                None => {
                    let successors = self.coroutine.successors_within_coroutine(body.block_of(first));
                    pending.extend(
                        successors
                            .iter()
                            .filter(|&&next| entered.insert(next))
                            .filter_map(|&next| body.insts(next).next()),
                    );
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coro::frame::Sharing;
    use crate::coro::prepare::prepare;
    use crate::coro::shape::Shape;

    /// `a` and `c` are live together at the first suspend, and `b` and `c` at the second.
    const THREE_VALUES: &str = "
        define void @f() presplitcoroutine {
          %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
          %frame = call ptr @llvm.coro.begin(token %id, ptr null)
          %a = call i64 @get()
          %c = call i64 @get()
          call i8 @llvm.coro.suspend(token none, i1 false)
          call void @put(i64 %a)
          %b = call i64 @get()
          call i8 @llvm.coro.suspend(token none, i1 false)
          call void @put(i64 %b)
          call void @put(i64 %c)
          ret void
        }
        declare i64 @get()
        declare void @put(i64)";

    fn is_accepted([a, c, b]: [u64; 3]) -> bool {
        let mut module = crate::text::read(THREE_VALUES).unwrap().module;
        let function = module.find_global("f").unwrap();
        let mut body = module.take_body(function);
        let mut shape = Shape::find(&module, function, &body).unwrap().unwrap();
        prepare(&mut module, &mut body, &mut shape).unwrap();
        let coroutine = Coroutine::new(&module, &body, &shape);
        let plan = coroutine.plan(crate::Layout::Llvm, Sharing::None).unwrap();
        let values = plan.fields.iter().filter_map(|field| Some((field, field.content.value()?)));
        let placed = values.zip([a, c, b]).map(|((&field, value), offset)| {
            (
                Field { offset, ..field },
                Usage::Value { store: coroutine.store_point(value), loads: plan.reloads.loads[&value].clone() },
            )
        });
        let (fields, usages): (Vec<Field>, Vec<Usage>) = placed.unzip();
        no_live_fields_overlap(&coroutine, &fields, &usages.iter().collect::<Vec<_>>()).is_ok()
    }

    #[test]
    fn values_that_are_never_live_together_may_share() {
        assert!(is_accepted([24, 32, 24]));
    }

    #[test]
    fn even_a_partial_overlap_of_live_values_is_caught() {
        assert!(!is_accepted([24, 24, 40]));
        assert!(!is_accepted([24, 32, 36]));
    }
}
