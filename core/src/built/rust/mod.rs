//! rustc's futures. Each is an enum: `Unresumed` has the arguments or captures, and `SuspendN` adds what is kept across
//! one `.await`, the awaited future among it. A variant is declared on the line of its `.await`.

mod advice;
mod names;
mod namesakes;
mod nesting;
mod paths;
mod title;

pub use names::{Impls, is_future, name_futures, poll_function_name, raw_name};

use self::names::Rust;
use self::namesakes::Hidden;
use super::function::{Base, Function, Local};
use super::layout::{self, field};
use crate::debug::{Entry, Slot, TypeView};
use crate::explain::{Dialect, members};
use crate::frame::{Allocation, Await, Compiler, Field, Frame, Role};
use crate::prelude::*;
use crate::report::{Abi, SourcePlace, Storage, Suspend, SuspendKind};

const AWAITEE: &str = "__awaitee";

/// Its name, and those of the futures that it mentions, are as in the debug info until [`name_futures`] has run.
pub fn frame<'a, E: Entry<'a>>(ty: E, functions: &[Function<'a, E>]) -> Option<Frame> {
    let variants = ty.variants()?;
    let unresumed = variants.cases.iter().find(|case| case.ty.name() == Some("Unresumed"))?;
    let mut future = Future {
        functions,
        is_function: ty.name()?.starts_with("{async_fn"),
        place: unresumed.entry.place(),
        fields: Vec::new(),
        suspends: Vec::new(),
        awaits: Vec::new(),
        hidden: Vec::new(),
    };
    let arguments = unresumed.ty.members();
    for case in variants.cases.iter().filter(|case| case.ty.name().is_some_and(|name| name.starts_with("Suspend"))) {
        // The arguments come last in every variant.
        let slots = case.ty.members();
        future.add_state(case.entry.place(), &slots[..slots.len().saturating_sub(arguments.len())]);
    }
    let always: Vec<u32> = (0..future.suspends.len() as u32).collect();
    for slot in &arguments {
        let field = future.argument(slot);
        // The local that it is moved into is declared twice, which leaves its place in doubt.
        for local in future.fields.iter_mut().filter(|local| local.name == field.name && local.size == field.size) {
            local.source = local.source.take().or_else(|| field.source.clone());
        }
        future.fields.push(Field { live_at: Some(always.clone()), ..field });
    }
    if let Some(slot) = variants.discriminant {
        let state = field(Role::Index, "state", slot.offset, slot.bytes);
        future.fields.push(Field { align: slot.entry.align(), live_at: Some(always), ..state });
    }
    let size = ty.bytes()?;
    future.recover_hidden(size);
    future.fill_holes(size, ty.align().unwrap_or(1));

    let mut frame = layout::frame(Compiler::Rustc, &raw_name(ty), size, future.fields);
    frame.abi = Abi::Poll;
    frame.storage = Storage::Inline;
    frame.align = ty.align();
    frame.source = future.place;
    frame.suspends = future.suspends;
    frame.awaits = future.awaits;
    // A saving can be worked out only from every field.
    if future.hidden.is_empty() {
        frame.advice = advice::advise(&frame);
    }
    Some(frame)
}

struct Future<'f, 'a, E> {
    functions: &'f [Function<'a, E>],
    /// As opposed to a block or a closure.
    is_function: bool,
    place: Option<SourcePlace>,
    fields: Vec<Field>,
    suspends: Vec<Suspend>,
    awaits: Vec<Await>,
    hidden: Vec<Hidden<'a>>,
}

impl<'a, E: Entry<'a>> Future<'_, 'a, E> {
    fn add_state(&mut self, place: Option<SourcePlace>, slots: &[Slot<'a, E>]) {
        let number = self.suspends.len() as u32;
        let mut names = HashSet::default();
        for slot in slots {
            let name = slot.name.unwrap_or("");
            if !names.insert(name) {
                self.hidden.push(Hidden { name, suspend: number });
                continue;
            }
            if name == AWAITEE {
                let awaited = self.awaited(slot, place.as_ref());
                self.fields.push(Field { live_at: Some(vec![number]), ..awaited });
                continue;
            }
            // A temporary is numbered by its position in the variant.
            let name = if is_temporary(name) { "temporary" } else { name };
            let source_type = Rust::spell(TypeView(slot.ty));
            let is_same = |known: &&mut Field| {
                known.offset == slot.offset && known.name == name && known.source_type.as_ref() == Some(&source_type)
            };
            match self.fields.iter_mut().find(is_same).and_then(|known| known.live_at.as_mut()) {
                Some(live_at) => live_at.push(number),
                None => {
                    let local = self.local(slot, &source_type);
                    self.fields.push(Field { name: name.to_owned(), live_at: Some(vec![number]), ..local });
                }
            }
        }
        self.suspends.push(Suspend {
            number,
            is_final: false,
            kind: SuspendKind::Await,
            source_line: place.as_ref().map(|place| place.line),
            source: place,
            place: None,
            continuation: None,
        });
    }

    fn awaited(&mut self, slot: &Slot<'a, E>, place: Option<&SourcePlace>) -> Field {
        let mut field = typed_field(Role::Awaiter, "awaited value", slot);
        field.source = place.cloned();
        let mut start = |callee: Option<String>, allocation, why: &str| {
            let why = why.to_owned();
            self.awaits.push(Await { source: place.cloned(), callee: None, symbol: callee, allocation, why });
        };
        for held in &field.holds {
            start(Some(held.clone()), Allocation::Inline, "an awaited future is a part of the one that awaits it");
        }
        if let Some(boxed) = nesting::boxed(slot.ty) {
            let callee = nesting::futures_in(boxed).into_iter().next();
            start(callee, Allocation::Heap, "it is in a Box");
        }
        if !field.holds.is_empty() {
            field.role = Role::AwaitedFrame;
            field.label = "awaited future".to_owned();
        }
        field.name.clone_from(&field.label);
        field
    }

    fn local(&self, slot: &Slot<'a, E>, source_type: &str) -> Field {
        match slot.name.filter(|name| !is_temporary(name)) {
            Some(name) => Field { source: self.declaration(name, slot), ..typed_field(Role::Variable, name, slot) },
            None => typed_field(Role::Temporary, &format!("temporary {source_type}"), slot),
        }
    }

    fn argument(&self, slot: &Slot<'a, E>) -> Field {
        let member = slot.name.unwrap_or("");
        if self.is_function {
            let name = if is_temporary(member) { "unnamed parameter" } else { member };
            return Field { source: self.place.clone(), ..typed_field(Role::Parameter, name, slot) };
        }
        // A block captures `a.b` by reference as `_ref__a__b`.
        let by_reference = member.strip_prefix("_ref__");
        let name = by_reference.unwrap_or(member).replace("__", ".");
        let label = if by_reference.is_some() { format!("{name}, borrowed") } else { format!("{name}, captured") };
        let source = self.declaration(&name, slot).or_else(|| self.place.clone());
        Field { name, source, ..typed_field(Role::Parameter, &label, slot) }
    }

    /// `None` if several locals fit, as when a name is shadowed and the optimiser has dropped the locations.
    fn declaration(&self, name: &str, slot: &Slot<'a, E>) -> Option<SourcePlace> {
        let locals = self.functions.iter().flat_map(|function| &function.locals);
        let namesakes: Vec<&Local<'a, E>> = locals.filter(|local| local.name == name).collect();
        let is_here = |local: &Local<'a, E>| offsets_in_future(local).any(|offset| offset == slot.offset);
        let has_type = |local: &Local<'a, E>| local.ty.is_some_and(|ty| ty.0.key() == slot.ty.key());
        for must_be_here in [true, false] {
            let fitting = namesakes.iter().filter(|local| has_type(local) && (!must_be_here || is_here(local)));
            let mut places = fitting.filter_map(|local| local.place.as_ref());
            if let Some(first) = places.next() {
                return places.all(|place| place == first).then(|| first.clone());
            }
        }
        None
    }
}

/// The function that polls a future keeps its address on the stack.
fn offsets_in_future<E>(local: &Local<'_, E>) -> impl Iterator<Item = u64> {
    let in_future = local.locations.iter().filter(|location| matches!(location.base, Base::Loaded { .. }));
    in_future.filter_map(|location| u64::try_from(location.offset).ok())
}

/// A parameter that is a pattern has a number too.
fn is_temporary(member: &str) -> bool {
    let number = member.strip_prefix("__arg").or_else(|| member.strip_prefix("__"));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

fn typed_field<'a, E: Entry<'a>>(role: Role, label: &str, slot: &Slot<'a, E>) -> Field {
    Field {
        align: slot.entry.align(),
        source_type: Some(Rust::spell(TypeView(slot.ty))),
        members: members::<Rust, E>(TypeView(slot.ty)),
        holds: nesting::futures_in(slot.ty),
        ..field(role, label, slot.offset, slot.bytes)
    }
}
