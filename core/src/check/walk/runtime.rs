//! The functions of `library`, and the intrinsics that have nothing to do with coroutines.

use super::unseen::Chance;
use super::{Exit, Walker};
use crate::check::Access;
use crate::check::library::{Container, Known};
use crate::check::path::Path;
use crate::check::value::{Symbol, Val};
use crate::ir::{Arithmetic, BinaryOp, ConstKind, Hint, InstData, Intrinsic, Sign, Type};
use crate::prelude::*;

const LONGEST_STRING: u64 = 256;

/// `EBUSY`, or false.
fn failure_of(success: u64) -> u64 {
    if success == 0 { 16 } else { 0 }
}

impl Walker<'_, '_> {
    pub(super) fn call_known(&mut self, mut path: Path, known: Known, arguments: &[Val]) -> Vec<Exit> {
        let first = arguments.first().copied().unwrap_or(Val::NULL);
        let mut value = self.symbols.unknown();
        match known {
            Known::Allocate => value = self.allocate(&mut path),
            Known::Free => self.free(&mut path, first),
            Known::Lock => {
                self.lock(&mut path, first);
                value = Val::NULL;
            }
            Known::TryLock { success } => {
                path.forks += 1;
                let refused = Exit::new(path.clone(), Val::number(failure_of(success)));
                self.lock(&mut path, first);
                return vec![Exit::new(path, Val::number(success)), refused];
            }
            Known::Unlock => {
                self.unlock(&mut path, first);
                value = Val::NULL;
            }
            Known::StartThread => self.start_thread(&mut path, arguments),
            Known::Wait => self.let_others_run(&mut path, Chance::Real),
            Known::Errno => value = self.take_thread_local(&path, None),
            Known::Length => {
                self.touch(&mut path, first, Access::Read);
                value = self.length_of(&mut path, first).map_or(value, Val::number);
            }
            Known::Copy => {
                if let &[to, from, size] = arguments {
                    self.checked_copy(&mut path, to, from, size);
                }
                value = first;
            }
            Known::Read | Known::Print | Known::Write | Known::Link => {
                self.use_arguments(&mut path, known, arguments);
                if known == Known::Print {
                    value = first;
                }
            }
            Known::Container(operation) => match self.container(&mut path, operation, arguments) {
                Some(result) => value = result,
                None if matches!(operation, Container::Increment | Container::Decrement) => {
                    self.expose(&mut path, first)
                }
                None => self.use_arguments(&mut path, Known::Link, arguments),
            },
            Known::Hash => {
                self.use_arguments(&mut path, Known::Read, arguments);
                value = Val::NULL;
            }
            Known::Compare => {
                self.use_arguments(&mut path, Known::Read, arguments);
                value = self.order_of(&mut path, arguments).unwrap_or(value);
            }
            Known::BeginStatic => value = Val::number(1),
            Known::EndStatic => self.write(&mut path, first, 1, Val::number(1)),
            Known::Ignore => {}
        }
        vec![Exit::new(path, value)]
    }

    fn start_thread(&mut self, path: &mut Path, arguments: &[Val]) {
        self.notice_new_thread(path, arguments);
        // The first argument is where the thread's own handle goes.
        for (index, &argument) in arguments.iter().enumerate() {
            match index {
                0 => self.forget(path, argument, Some(8)),
                _ => self.expose(path, argument),
            }
        }
        // libstdc++ takes the closure out of the `unique_ptr` that it is passed.
        if let &[_, closure, _] = arguments {
            self.write(path, closure, 8, Val::NULL);
        }
        path.has_threads = true;
    }

    fn use_arguments(&mut self, path: &mut Path, known: Known, arguments: &[Val]) {
        let prints_addresses = arguments.iter().any(|&argument| self.is_format_of_address(argument));
        if prints_addresses {
            return;
        }
        for (index, &argument) in arguments.iter().enumerate() {
            if argument.as_number().is_some() {
                continue;
            }
            self.touch(path, argument, if known == Known::Write { Access::Use } else { Access::Read });
            if known == Known::Link {
                self.expose(path, argument);
            } else if known == Known::Write || self.argument_attribute(index, "sret").is_some() {
                self.forget(path, argument, self.argument_attribute(index, "dereferenceable"));
            }
        }
        if known == Known::Link {
            self.disturb(path);
        }
    }

    fn is_format_of_address(&self, argument: Val) -> bool {
        let Symbol::Global(global) = self.symbols[argument.base] else { return false };
        let text = self.module.globals[global].variable().and_then(|variable| variable.initializer);
        text.is_some_and(|text| {
            matches!(&self.module.constants[text], ConstKind::Bytes(bytes) if bytes.windows(2).any(|pair| pair == b"%p"))
        })
    }

    fn length_of(&mut self, path: &mut Path, text: Val) -> Option<u64> {
        for length in 0..LONGEST_STRING {
            if self.read(path, text.plus(length as i64), 1).as_number()? as u8 == 0 {
                return Some(length);
            }
        }
        None
    }

    fn order_of(&mut self, path: &mut Path, arguments: &[Val]) -> Option<Val> {
        let &[left, right, size] = arguments else { return None };
        for index in 0..size.as_number().filter(|&size| size <= LONGEST_STRING)? as i64 {
            let one = self.read(path, left.plus(index), 1).as_number()? as u8;
            let other = self.read(path, right.plus(index), 1).as_number()? as u8;
            if one != other {
                return Some(Val::NULL.plus(i64::from(one) - i64::from(other)));
            }
        }
        Some(Val::NULL)
    }

    fn checked_copy(&mut self, path: &mut Path, to: Val, from: Val, size: Val) {
        if size != Val::NULL {
            self.touch(path, from, Access::Read);
            self.touch(path, to, Access::Write);
            self.copy(path, to, from, size.as_number());
        }
    }

    /// `None` if the path cannot go on.
    pub(super) fn intrinsic(
        &mut self,
        path: &mut Path,
        call: &InstData,
        intrinsic: Intrinsic,
        arguments: &[Val],
    ) -> Option<Val> {
        let name = Intrinsic::stem(self.module.symbol(self.module.callee(call)?));
        match (intrinsic, arguments) {
            (Intrinsic::Memcpy | Intrinsic::Memmove, &[to, from, size, ..]) => self.checked_copy(path, to, from, size),
            (Intrinsic::Memset, &[to, byte, size, ..]) if size != Val::NULL => {
                self.touch(path, to, Access::Write)?;
                match size.as_number() {
                    Some(size) if byte == Val::NULL => self.write(path, to, size, Val::NULL),
                    size => self.forget(path, to, size),
                }
            }
            _ if let Some(hint) = Hint::named(name) => match (hint, arguments) {
                (Hint::FirstOperand, &[value, ..]) => return Some(value),
                (Hint::Answer(answer), _) => return Some(Val::number(answer.into())),
                _ => {}
            },
            // `new[]` computes its size with this.
            (_, &[left, right])
                if Arithmetic::named(name) == Some(Arithmetic::WithOverflow(Sign::Unsigned, BinaryOp::Mul))
                    && self.module.types.member(call.ty, 0) == Some(Type::I64) =>
            {
                if let Some(product) = left.as_number().zip(right.as_number()).and_then(|(a, b)| a.checked_mul(b)) {
                    let members = [Val::number(product), Val::number(0)];
                    return Some(Val::of(self.symbols.add(Symbol::Aggregate(members.into()))));
                }
            }
            _ => {}
        }
        Some(self.symbols.unknown())
    }
}
