//! The life of a field: where it is set, which suspend it crosses, and what wants it afterwards.
//!
//! LLVM's own cause is often just "its lifetime takes in a suspend". What the user can do about that depends on
//! whether anything really needs the contents, so that is worked out here.

use super::Subject;
use super::origin::SpecialMember;
use super::suspends::is_wrapper;
use crate::analysis::{PointerUses, Use};
use crate::coro::{Cause, Content, Field};
use crate::ir::{Inst, Op, Value};
use crate::prelude::*;
use crate::report::Need;

/// Each try is a walk over the coroutine.
const MOST_TRIED: usize = 8;

pub struct History {
    pub need: Need,
    /// The first instruction that gives it contents.
    pub definition: Option<Inst>,
    pub suspend: Option<u32>,
    /// The use that `need` speaks of: the one after the suspend, the one that gives its address away, or the last.
    pub deciding_use: Option<Use>,
    /// Whether it is declared before the suspend, but first used after it. That is then the deciding use.
    pub starts_late: bool,
}

/// What is done to an alloca. The uses are in the function's order.
#[derive(Default)]
struct Slot {
    definition: Option<Inst>,
    /// The starts and ends of its lifetime.
    markers: Vec<Inst>,
    /// Without those of its destructor.
    accesses: Vec<Use>,
    /// The accesses that give its address away.
    escapes: Vec<Use>,
    /// The accesses that replace all that it holds.
    overwrites: Vec<Inst>,
    destruction: Option<Use>,
}

impl Subject<'_> {
    pub(super) fn history(&self, field: &Field, live_at: &[u32]) -> History {
        match (field.content, field.cause) {
            (Content::Alloca(alloca), _) => {
                let history = self.history_of_slot(alloca, field.cause, live_at);
                match self.pauses.iter().position(|pause| pause.awaiter == Some(alloca.into())) {
                    Some(suspend) => {
                        History { need: Need::Awaited, suspend: Some(suspend as u32), deciding_use: None, ..history }
                    }
                    None => history,
                }
            }
            (content, Cause::Crosses { from, to, user, .. }) => History {
                need: Need::UsedLater,
                definition: content.value().and_then(|value| self.located_definition(value)),
                suspend: self.coroutine.crossing.suspend_before(&self.coroutine.cfg, from, to),
                deciding_use: Some(self.telling_use(content.value(), user)),
                starts_late: false,
            },
            _ => History { need: Need::Abi, definition: None, suspend: None, deciding_use: None, starts_late: false },
        }
    }

    /// A phi has no line, so the nearest of its inputs that has one stands for it.
    fn located_definition(&self, value: Value) -> Option<Inst> {
        let inst = value.as_inst()?;
        let inputs = |inst: Inst| self.split.body[inst].args.iter().filter_map(|input| input.as_inst());
        let users = |inst: Inst| self.coroutine.uses.users(inst);
        self.nearest_located(inst, inputs).or_else(|| self.nearest_located(inst, users)).or(Some(inst))
    }

    /// The same for a use.
    fn telling_use(&self, value: Option<Value>, user: Inst) -> Use {
        let user = self.nearest_located(user, |inst| self.coroutine.uses.users(inst)).unwrap_or(user);
        let operand = self.split.body[user].args.iter().position(|&argument| Some(argument) == value);
        Use { user, operand: operand.unwrap_or(0) as u32 }
    }

    fn nearest_located<Next: Iterator<Item = Inst>>(&self, start: Inst, next: impl Fn(Inst) -> Next) -> Option<Inst> {
        const MOST_VISITED: usize = 32;
        let mut reached: IndexSet<Inst> = [start].into_iter().collect();
        for index in 0..MOST_VISITED {
            let &inst = reached.get_index(index)?;
            if self.place_of(inst).is_some() {
                return Some(inst);
            }
            reached.extend(next(inst).take(MOST_VISITED));
        }
        None
    }

    fn history_of_slot(&self, alloca: Inst, cause: Cause, live_at: &[u32]) -> History {
        let found = self.coroutine.pointer_uses(alloca);
        let slot = self.slot(alloca, &found);
        self.history_of_used_slot(&slot).unwrap_or_else(|| self.history_of_idle_slot(&slot, cause, live_at))
    }

    fn slot(&self, alloca: Inst, found: &PointerUses) -> Slot {
        let mut all: Vec<Use> = found.uses.iter().copied().filter(|&at| self.is_access(at)).collect();
        all.order_by_key(|at| self.coroutine.dominators.position(at.user));
        let first = all.iter().find(|at| self.place_of(at.user).is_some()).or(all.first());
        let mut slot = Slot {
            definition: first.map(|at| at.user).or(found.lifetime_starts.first().copied()),
            markers: [&found.lifetime_starts[..], &found.lifetime_ends].concat(),
            ..Slot::default()
        };
        let escapes: HashSet<Inst> = found.escapes.iter().copied().collect();
        for at in all {
            if Some(at.user) != slot.definition && self.is_destruction(at.user, found) {
                slot.destruction.get_or_insert(at);
                continue;
            }
            slot.accesses.push(at);
            if escapes.contains(&at.user) {
                slot.escapes.push(at);
            }
            if self.is_overwrite(alloca, at) {
                slot.overwrites.push(at.user);
            }
        }
        slot
    }

    /// `None` unless a suspend lies between two of its accesses.
    fn history_of_used_slot(&self, slot: &Slot) -> Option<History> {
        let stops = [&slot.markers[..], &slot.overwrites].concat();
        let (at, suspend) = self.use_after_suspend(&slot.accesses, &stops)?;
        let users = slot.accesses.iter().map(|at| at.user);
        let mut located = users.filter(|&user| self.place_of(user).is_some()).take(MOST_TRIED);
        let reaching = located.find(|&user| self.coroutine.suspends_after(&[user], &stops).contains(&suspend));
        Some(History {
            need: Need::UsedLater,
            definition: reaching.or(slot.definition),
            suspend: Some(suspend),
            deciding_use: Some(at),
            starts_late: false,
        })
    }

    fn history_of_idle_slot(&self, slot: &Slot, cause: Cause, live_at: &[u32]) -> History {
        let coroutine = &self.coroutine;
        let Slot { accesses, markers, .. } = slot;
        let is_followed_by_suspend = |at: &Use| !coroutine.suspends_after(&[at.user], markers).is_empty();
        let escape = slot.escapes.iter().rev().take(MOST_TRIED).copied().find(is_followed_by_suspend);
        let starts: Vec<Inst> = match escape {
            Some(at) => vec![at.user],
            None => accesses.iter().map(|at| at.user).collect(),
        };
        let following = coroutine.suspends_after(&starts, markers).first().copied();
        let preceding = accesses.first().and_then(|first| coroutine.suspends_before(first.user, markers).pop());

        let starts_late = following.is_none() && preceding.is_some() && matches!(cause, Cause::LifetimeSpans { .. });
        let suspend = match cause {
            _ if starts_late => preceding,
            Cause::EscapesAndRestarts { suspend, .. } => Some(suspend),
            _ if following.is_some() => following,
            Cause::LifetimeSpans { suspend, .. } => Some(suspend),
            Cause::Crosses { from, to, .. } => coroutine.crossing.suspend_before(&coroutine.cfg, from, to),
            _ => live_at.first().copied(),
        };
        let escape = escape.or(slot.escapes.last().copied());
        let (need, deciding_use) = match cause {
            Cause::LifetimeTooLong { .. } => (Need::Assumed, accesses.last().copied()),
            _ if starts_late => (Need::InScope, accesses.first().copied()),
            _ if slot.destruction.is_some() && escape.is_none_or(|at| self.is_construction(at.user)) => {
                (Need::Destructor, slot.destruction)
            }
            _ if escape.is_some() => (Need::AddressEscapes, escape),
            _ => (Need::InScope, accesses.last().copied()),
        };
        History { need, definition: slot.definition, suspend, deciding_use, starts_late }
    }

    /// Working out an address is none, and neither is marking a lifetime.
    fn is_access(&self, at: Use) -> bool {
        let data = &self.split.body[at.user];
        let is_address = matches!(data.op, Op::Gep { .. } | Op::Cast(_) | Op::Phi | Op::Select | Op::Freeze);
        !is_address && !self.module.intrinsic(data).is_some_and(|intrinsic| intrinsic.is_lifetime())
    }

    /// A store of the whole variable.
    fn is_overwrite(&self, alloca: Inst, at: Use) -> bool {
        let body = &self.split.body;
        let data = &body[at.user];
        matches!(data.op, Op::Store { .. })
            && data.args[1] == alloca.into()
            && self.module.fixed_alloca(&body[alloca]) == Some((body.type_of(self.module, data.args[0]), 1))
    }

    fn is_construction(&self, user: Inst) -> bool {
        self.users_callee(user).is_some_and(|callee| self.special_member(callee) == Some(SpecialMember::Constructor))
    }

    /// An inlined destructor is known by its place, which is that of the lifetime's end.
    fn is_destruction(&self, user: Inst, found: &PointerUses) -> bool {
        let body = &self.split.body;
        if self.is_swift() {
            return false;
        }
        if self.users_callee(user).is_some_and(|callee| self.special_member(callee) == Some(SpecialMember::Destructor))
        {
            return true;
        }
        let location = body[user].location;
        let is_at = |marker: &Inst| location.is_some() && body[*marker].location == location;
        found.lifetime_ends.iter().any(is_at) && !self.is_awaiting(user)
    }

    fn is_awaiting(&self, inst: Inst) -> bool {
        self.module.callee(&self.split.body[inst]).is_some_and(|callee| is_wrapper(self.module.symbol(callee)))
    }

    /// The first access that follows a suspend which follows another access, all in one lifetime; with that suspend.
    /// Unlike a value, an array that is written again still holds what the earlier turns of a loop put there.
    fn use_after_suspend(&self, accesses: &[Use], markers: &[Inst]) -> Option<(Use, u32)> {
        let coroutine = &self.coroutine;
        let users: Vec<Inst> = accesses.iter().map(|at| at.user).collect();
        let crossed = coroutine.suspends_after(&users, markers);
        let mut suspends: Vec<Inst> =
            crossed.iter().map(|&number| coroutine.shape.suspends[number as usize].inst).collect();
        // The first usually leads to all the others, which then add nothing.
        let after_first = coroutine.lifetime_between(suspends.get(..1)?, markers);
        suspends.retain(|&suspend| !coroutine.is_among(&after_first, suspend));
        let resumed = after_first.union(&coroutine.lifetime_between(&suspends, markers));
        let later = accesses.iter().copied().filter(|at| coroutine.is_among(&resumed, at.user));
        let is_write = |at: &Use| matches!(coroutine.body[at.user].op, Op::Store { .. }) && at.operand == 1;
        let later = later.min_by_key(is_write)?;
        let leading = coroutine.suspends_before(later.user, markers);
        let suspend = crossed.into_iter().find(|suspend| leading.binary_search(suspend).is_ok())?;
        Some((later, suspend))
    }
}
