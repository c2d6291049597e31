//! Takes an exception to its handler, matching types as the Itanium C++ ABI lays them out.

use super::calls::Activation;
use super::code::{Clause, Label};
use super::runtime::TypeClass;
use super::{Flow, Machine, fault};
use crate::prelude::*;

/// What `llvm.eh.typeid.for` gives: a `type_info`'s address fits in 31 bits.
pub fn selector_of(type_info: u64) -> u64 {
    type_info.max(1)
}

const FILTER_SELECTOR: u64 = u32::MAX as u64;

/// More than any real class has, and an end to a circle of them.
const MAX_BASES: usize = 4096;

/// A base class inside an object.
#[derive(Clone, Copy)]
pub struct Subobject {
    pub type_info: u64,
    pub address: u64,
    pub is_public: bool,
}

struct Handler {
    label: Label,
    /// 0 for a cleanup.
    selector: u64,
    /// What the handler sees.
    adjusted: u64,
}

impl Machine<'_> {
    /// As in C++, nothing is unwound unless something catches the exception.
    pub(super) fn throw(&mut self, exception: u64) -> Flow {
        for activation in self.stack.iter().rev() {
            if self.handler(activation, exception)?.is_some_and(|handler| handler.selector != 0) {
                return self.unwind(exception);
            }
        }
        self.uncaught(exception)
    }

    pub(super) fn unwind(&mut self, exception: u64) -> Flow {
        while let Some(top) = self.stack.last() {
            if let Some(Handler { label, selector, adjusted }) = self.handler(top, exception)? {
                self.top_mut().next = top.code.labels[label as usize] as usize;
                self.runtime.exceptions.land(exception, selector, adjusted);
                return Ok(());
            }
            self.abandon()?;
        }
        self.uncaught(exception)
    }

    fn uncaught(&self, exception: u64) -> Flow {
        fault(format!("nothing catches this exception of type `{}`", self.exception_type_name(exception)))
    }

    fn handler(&self, activation: &Activation, exception: u64) -> Flow<Option<Handler>> {
        let Some(landing) = activation.call_site().and_then(|site| site.landing.as_ref()) else { return Ok(None) };
        let found = |selector, adjusted| Handler { label: landing.label, selector, adjusted };
        for clause in &landing.clauses {
            match clause {
                Clause::Catch(wanted) => {
                    if let Some(adjusted) = self.caught_as(exception, *wanted)? {
                        return Ok(Some(found(selector_of(*wanted), adjusted)));
                    }
                }
                Clause::Filter(allowed) => {
                    if !allowed.iter().any(|&wanted| matches!(self.caught_as(exception, wanted), Ok(Some(_)))) {
                        return Ok(Some(found(FILTER_SELECTOR, exception)));
                    }
                }
            }
        }
        Ok(landing.is_cleanup.then(|| found(0, exception)))
    }

    /// What a handler for the type `wanted` would be given, if it matches.
    fn caught_as(&self, exception: u64, wanted: u64) -> Flow<Option<u64>> {
        let thrown = self.runtime.exceptions.type_of(exception);
        if wanted == 0 {
            return Ok(Some(exception));
        }
        if self.type_class(thrown) != TypeClass::Pointer {
            return self.public_base(thrown, exception, wanted);
        }
        let qualifiers = |type_info: u64| self.memory.load(type_info + 16, 4);
        if self.type_class(wanted) != TypeClass::Pointer || qualifiers(thrown)? & !qualifiers(wanted)? != 0 {
            return Ok(None);
        }
        let pointer = self.memory.get(exception, 0)?;
        let pointee = self.memory.get(wanted, 24)?;
        if self.type_name(pointee) == b"v" {
            return Ok(Some(pointer));
        }
        self.public_base(self.memory.get(thrown, 24)?, pointer, pointee)
    }

    /// The address of the one public base of that type.
    pub(super) fn public_base(&self, type_info: u64, object: u64, wanted: u64) -> Flow<Option<u64>> {
        let mut matching = self.subobjects(type_info, object)?;
        matching.retain(|base| base.type_info == wanted);
        let public = matching.iter().find(|base| base.is_public).map(|base| base.address);
        Ok(public.filter(|&address| matching.iter().all(|base| base.address == address)))
    }

    /// The object and all its bases.
    pub(super) fn subobjects(&self, type_info: u64, address: u64) -> Flow<Vec<Subobject>> {
        const VIRTUAL: u64 = 1;
        const PUBLIC: u64 = 2;
        let mut found = vec![Subobject { type_info, address, is_public: true }];
        let mut next = 0;
        while found.len() < MAX_BASES
            && let Some(&derived) = found.get(next)
        {
            next += 1;
            let count = match self.type_class(derived.type_info) {
                TypeClass::SingleBase => {
                    found.push(Subobject { type_info: self.memory.get(derived.type_info, 16)?, ..derived });
                    0
                }
                TypeClass::ManyBases => self.memory.load(derived.type_info + 20, 4)?,
                _ => 0,
            };
            for entry in (0..count).map(|index| derived.type_info + 24 + 16 * index) {
                let type_info = self.memory.get(entry, 0)?;
                let flags = self.memory.get(entry, 8)?;
                let offset = match (flags as i64 >> 8) as u64 {
                    _ if derived.address == 0 => 0,
                    slot if flags & VIRTUAL != 0 => self.memory.get(self.memory.get(derived.address, 0)?, slot)?,
                    offset => offset,
                };
                let is_public = derived.is_public && flags & PUBLIC != 0;
                found.push(Subobject { type_info, address: derived.address.wrapping_add(offset), is_public });
            }
        }
        Ok(found)
    }
}
