//! What a call does: by the callee's body, by what we know of the standard library, or else by assuming little.

use super::Unseen;
use super::library::{Known, Returns, Summary};
use super::memory::{Object, Origin, Pointer, Pointers};
use super::solve::Solver;
use crate::ir::operand::coro_await_suspend;
use crate::ir::{Body, ConstKind, GlobalId, Inst, InstData, Intrinsic, System, Type};
use crate::prelude::*;

/// Past these, a callee counts as unseen.
const MAX_DEPTH: usize = 48;
const MAX_ACTIVATIONS_PER_SITE: usize = 2_000;
const MAX_ACTIVATIONS: usize = 40_000;

struct Call<'a> {
    caller: usize,
    inst: Inst,
    data: &'a InstData,
    arguments: Vec<Pointers>,
}

impl<'a> Solver<'a> {
    pub fn call(&mut self, caller: usize, inst: Inst, data: &'a InstData) -> Pointers {
        let module = self.module;
        let arguments = data.call_args().iter().map(|&argument| self.value(caller, argument)).collect();
        let call = Call { caller, inst, data, arguments };
        if let Some(intrinsic) = module.intrinsic(data) {
            return self.intrinsic(&call, intrinsic);
        }
        if let Some(ConstKind::InlineAsm(asm)) = data.args[0].as_const().map(|callee| &module.constants[callee]) {
            // With no instruction in it, it only holds the optimiser back.
            let is_empty = module.names[asm.text].trim().is_empty();
            return if is_empty { self.given_back(&call) } else { self.unseen(&call, None) };
        }
        let mut result = Pointers::default();
        let mut is_unknown = false;
        for target in self.value(caller, data.args[0]).objects() {
            match self.memory.origin(target) {
                Origin::Constant(function) if module.globals[function].function().is_some() => {
                    result.add_all(&self.direct(&call, function));
                }
                Origin::World | Origin::Foreign => is_unknown = true,
                _ => {}
            }
        }
        if is_unknown {
            result.add_all(&self.unseen(&call, None));
        }
        if is_unknown && self.guesses > 0 {
            self.guesses -= 1;
            for function in self.library.possible_targets(self.activations[caller].body, data) {
                result.add_all(&self.direct(&call, function));
            }
            self.guesses += 1;
        }
        result
    }

    fn direct(&mut self, call: &Call<'a>, function: GlobalId) -> Pointers {
        let is_in_library = self.library.name(self.activations[call.caller].function).is_standard;
        if is_in_library && self.module.call_has(call.data, "noreturn") {
            self.footprint().may_throw |= self.library.name(function).throws_for_cause();
            return Pointers::default();
        }
        match (self.library.known(function), self.module.globals[function].body()) {
            (Some(known), _) => self.known(call, function, known),
            (None, Some(body)) => self.enter(call, function, body),
            (None, None) => self.unseen(call, Some(function)),
        }
    }

    fn enter(&mut self, call: &Call<'a>, function: GlobalId, body: &'a Body) -> Pointers {
        let mut callers = core::iter::successors(Some(call.caller), |&inner| self.activations[inner].caller);
        let recursive = callers.find(|&outer| outer > 0 && self.activations[outer].function == function);
        let key = (call.caller, call.inst, function);
        let callee = match recursive.or(self.callees.get(&key).copied()) {
            Some(callee) => callee,
            None => {
                let spent = self.spent.entry(self.site).or_default();
                if *spent >= MAX_ACTIVATIONS_PER_SITE
                    || self.activations.len() >= MAX_ACTIVATIONS
                    || self.activations[call.caller].depth >= MAX_DEPTH
                {
                    return self.unseen(call, Some(function));
                }
                *spent += 1;
                let callee = self.activate(function, body, Some(call.caller));
                self.callees.insert(key, callee);
                callee
            }
        };
        for (parameter, argument) in self.activations[callee].parameters.iter_mut().zip(&call.arguments) {
            self.grew |= parameter.add_all(argument);
        }
        for (index, argument) in call.arguments.iter().enumerate().skip(body.params.len()) {
            let reached = self.memory.reach(argument.objects());
            self.note_reads(reached);
            let is_copied = self.argument_has(call, index, "byval");
            let passed = if is_copied { self.memory.load(argument, u64::MAX) } else { argument.clone() };
            self.grew |= self.activations[callee].variadic.add_all(&passed);
        }
        if recursive.is_none() {
            self.run(callee);
        }
        self.activations[callee].result.clone()
    }

    fn argument_has(&self, call: &Call<'a>, index: usize, key: &str) -> bool {
        self.module.argument_attrs(call.data, index).iter().any(|&set| self.module.has_attr(set, key))
    }

    /// On every target, a `va_list` points to memory that holds the arguments.
    fn start_variadic(&mut self, call: &Call<'a>) {
        let area = Pointer::to(self.make(call.caller, call.inst, 0, Origin::Scratch)).moved(None);
        self.memory.store(area, &self.activations[call.caller].variadic);
        for list in call.arguments[0].iter() {
            self.memory.store(list.moved(None), &Pointers::one(area));
        }
    }

    fn intrinsic(&mut self, call: &Call<'a>, intrinsic: Intrinsic) -> Pointers {
        let module = self.module;
        let system = System::called_by(module, call.data);
        match intrinsic {
            _ if system == Some(System::VaStart) => self.start_variadic(call),
            _ if system == Some(System::VaCopy) => self.copy(call),
            Intrinsic::Memcpy | Intrinsic::Memmove => self.copy(call),
            Intrinsic::Memset => self.note_writes(call.arguments[0].objects()),
            _ if intrinsic.is_await_suspend() => {
                if let Some(wrapper) = module.as_global(call.data.args[coro_await_suspend::WRAPPER]) {
                    self.direct(&Call { arguments: call.arguments[..2].to_vec(), ..*call }, wrapper);
                }
            }
            Intrinsic::CoroResume | Intrinsic::CoroDestroy => _ = self.footprint().effect.get_or_insert(None),
            _ if intrinsic.is_coroutine() && module.types.is_pointer(call.data.ty) => {
                return Pointers::one(Pointer::WORLD);
            }
            Intrinsic::Other if module.types.is_pointer(call.data.ty) => return self.given_back(call),
            _ => {}
        }
        Pointers::default()
    }

    fn copy(&mut self, call: &Call<'a>) {
        let [to, from, ..] = &call.arguments[..] else { return };
        self.note_reads(from.objects());
        self.note_writes(to.objects());
        let bytes = call.data.call_args().get(2).and_then(|&count| self.module.as_uint(count));
        let align = |index| self.module.int_attr(self.module.argument_attrs(call.data, index)[0], "align").unwrap_or(1);
        let pointer_bytes = self.module.types.size(Type::PTR);
        // A run of small numbers holds no pointer, whatever else its object holds. A run of bytes may hold anything.
        let is_small_numbers = (2..pointer_bytes).contains(&align(0).min(align(1)));
        if bytes.map_or(is_small_numbers, |bytes| bytes < pointer_bytes) {
            return;
        }
        for source in from.iter() {
            for (distance, held) in self.memory.cells(source, bytes.unwrap_or(u64::MAX)) {
                for target in to.iter() {
                    self.memory.store(target.moved(distance), &held);
                }
            }
        }
    }

    fn given_back(&self, call: &Call<'a>) -> Pointers {
        let all = call.arguments.iter().flat_map(Pointers::iter);
        if self.can_point(call.data.ty) { all.collect() } else { Pointers::default() }
    }

    fn result_slot(&self, call: &Call<'a>) -> Option<Type> {
        let sets = self.module.argument_attrs(call.data, 0);
        sets.into_iter().find_map(|set| self.module.type_attr(set, "sret"))
    }

    fn known(&mut self, call: &Call<'a>, function: GlobalId, known: Known) -> Pointers {
        let none = Pointers::default();
        let first = call.arguments.first().unwrap_or(&none);
        match known {
            Known::Allocates => {
                let block = Pointers::one(Pointer::to(self.make(call.caller, call.inst, 0, Origin::Heap)));
                block.iter().chain(self.given_back(call).iter()).collect()
            }
            Known::Reallocates => {
                self.known(call, function, Known::Frees);
                self.known(call, function, Known::Allocates)
            }
            Known::Copies => {
                self.copy(call);
                first.clone()
            }
            Known::Frees => {
                for object in first.objects() {
                    if self.matters(object) {
                        self.footprint().frees.insert(object);
                    }
                }
                none
            }
            Known::Keeps => {
                self.footprint().effect.get_or_insert(Some(function));
                for argument in &call.arguments {
                    self.note_writes(argument.objects());
                    self.memory.store(Pointer::WORLD, argument);
                }
                self.given_back(call)
            }
            Known::Links { first_link, links } => {
                let bytes = self.module.types.size(Type::PTR);
                let mut nodes: Pointers = call.arguments.iter().flat_map(Pointers::iter).collect();
                let neighbours = self.memory.load(&nodes.moved(Some((first_link * bytes) as i64)), links * bytes);
                nodes.add_all(&neighbours);
                self.note_reads(nodes.objects());
                if call.arguments.len() > 1 {
                    self.note_writes(nodes.objects());
                }
                for node in nodes.iter() {
                    for link in first_link..first_link + links {
                        self.memory.store(node.moved(Some((link * bytes) as i64)), &nodes);
                    }
                }
                nodes
            }
            Known::Summary(summary) => self.summarised(call, function, summary),
        }
    }

    fn summarised(&mut self, call: &Call<'a>, function: GlobalId, summary: Summary) -> Pointers {
        let slot = self.result_slot(call);
        let (result, arguments) = call.arguments.split_at(usize::from(slot.is_some()));
        for (index, argument) in arguments.iter().enumerate() {
            let reached = self.memory.reach(argument.objects());
            self.note_reads(reached);
            if summary.writes.contains(index) {
                self.note_writes(argument.objects());
            }
        }
        if summary.has_effect {
            self.footprint().effect.get_or_insert(Some(function));
        }
        self.footprint().may_throw |= summary.may_throw;
        if let Some(stream) = arguments.first().filter(|_| summary.is_stream && summary.writes.contains(0)) {
            self.write_through(stream, function);
        }
        if let Some((holder, held)) = summary.stores
            && let (Some(holder), Some(held)) = (arguments.get(holder), arguments.get(held))
        {
            for at in holder.iter() {
                self.memory.store(at, held);
            }
        }
        let value = match summary.returns {
            Returns::First => arguments.first().cloned().unwrap_or_default(),
            Returns::Outside => Pointers::one(Pointer::WORLD),
        };
        if let (Some(ty), [result]) = (slot, result) {
            self.note_writes(result.objects());
            self.fill_view(result, ty, &value);
        }
        if self.library.may_borrow(call.data.ty) { value } else { Pointers::default() }
    }

    /// A stream writes wherever its buffer points, and calls the virtual functions of a buffer of the user's.
    fn write_through(&mut self, stream: &Pointers, function: GlobalId) {
        let reached = self.memory.reach(stream.objects());
        for &object in &reached {
            if let Origin::Constant(global) = self.memory.origin(object)
                && self.library.is_users_stream_buffer(global)
            {
                self.footprint().effect.get_or_insert(Some(function));
            }
        }
        self.note_writes(reached);
    }

    fn fill_view(&mut self, result: &Pointers, ty: Type, value: &Pointers) {
        if self.library.may_borrow(ty) {
            for at in result.iter() {
                self.memory.store(at.moved(None), value);
            }
        }
    }

    /// It may read and write all that it is given, and return a pointer into it. That it keeps none is for the user
    /// to vouch for.
    fn unseen(&mut self, call: &Call<'a>, function: Unseen) -> Pointers {
        let module = self.module;
        match function.filter(|&function| self.library.name(function).is_destructor()) {
            Some(destructor) => _ = self.footprint().unseen_destructor.get_or_insert(destructor),
            None if module.call_has(call.data, "readnone") || self.library.is_declared_pure(call.data) => {}
            None => _ = self.footprint().effect.get_or_insert(function),
        }
        let slot = self.result_slot(call);
        let mut given: Vec<Object> = Vec::new();
        for (index, argument) in call.arguments.iter().enumerate() {
            if self.argument_has(call, index, "byval") {
                self.note_reads(argument.objects());
                given.extend(argument.objects().flat_map(|copy| self.memory.held_by(copy)));
                continue;
            }
            if self.argument_has(call, index, "sret") {
                self.note_writes(argument.objects());
            } else {
                given.extend(argument.objects());
            }
            let foreign = Pointer::to(self.make(call.caller, call.inst, 1 + index, Origin::Foreign)).moved(None);
            for at in argument.iter().chain([foreign]) {
                if !self.memory.is_outside(at.object) && !matches!(self.memory.origin(at.object), Origin::Constant(_)) {
                    self.memory.store(at.moved(None), &Pointers::one(foreign));
                }
            }
        }
        let mut value = Pointers::one(Pointer::WORLD);
        for object in self.memory.reach(given) {
            value.add(Pointer { object, offset: None });
            if self.matters(object) {
                self.footprint().exposes.entry(object).or_insert(function);
            }
        }
        if let Some(ty) = slot {
            self.fill_view(&call.arguments[0], ty, &value);
        }
        if self.library.may_borrow(call.data.ty) { value } else { Pointers::default() }
    }
}
