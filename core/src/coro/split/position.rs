//! How a switch coroutine's frame says at which suspend it is paused.
//!
//! Usually an index field does. Where that one byte would cost a whole word, the tight layout has none, and the
//! header's resume pointer says it instead: each suspend stores another function there, all of which go on to the
//! real resume function. The header means to everyone else what it always did.
//!
//! These forwarders are told apart by address, and a linker may give functions with the same code one address
//! (lld's `--icf=all`, MSVC's `/OPT:ICF`). So each first does something of its own: a volatile store of its number.

use super::continuation::{Draft, Template};
use super::pieces::SwitchFunctions;
use super::switch::declare;
use crate::coro::frame::Content;
use crate::ir::{
    Align, Body, Builder, Const, Flags, GlobalId, IntPredicate, Module, Op, Position, TailKind, Type, Value,
};
use crate::prelude::*;

pub enum Marker {
    /// With the field's type.
    Index(Type),
    /// The resume pointer for each suspend.
    ResumePointer(Vec<Const>),
}

impl Marker {
    /// Adds any forwarders that it needs to `functions`.
    pub fn new(module: &mut Module, template: &Template<'_>, functions: &mut SwitchFunctions) -> Self {
        if let Some(index) = template.plan.field(Content::Index) {
            return Self::Index(index.ty);
        }
        let mut pointers = Vec::new();
        for (number, suspend) in template.shape.suspends.iter().enumerate() {
            pointers.push(match number {
                _ if suspend.is_final => Const::NULL,
                0 => module.address_of(functions.resume),
                _ => {
                    let forwarder = add_forwarder(module, template, number, functions);
                    functions.forwarders.push(forwarder);
                    module.address_of(forwarder)
                }
            });
        }
        Self::ResumePointer(pointers)
    }

    /// At its final suspend a coroutine also loses its resume function, which is what `coro.done` looks at.
    pub fn store(&self, builder: &mut Builder<'_>, template: &Template<'_>, number: usize) {
        match self {
            Self::ResumePointer(pointers) => store_resume_pointer(builder, template, pointers[number]),
            Self::Index(ty) => {
                if template.shape.suspends[number].is_final {
                    store_resume_pointer(builder, template, Const::NULL);
                }
                let slot = template.abi_address(builder, template.shape.begin.into(), Content::Index, "index.slot");
                let index = builder.int(*ty, number as i128);
                builder.store(index, slot);
            }
        }
    }

    /// The suspend's number, in a continuation.
    pub fn load(&self, builder: &mut Builder<'_>, template: &Template<'_>) -> Value {
        let index = match self {
            Self::Index(ty) => {
                let slot = template.abi_address(builder, Value::Param(0), Content::Index, "index.slot");
                builder.load(*ty, slot)
            }
            Self::ResumePointer(pointers) => {
                let stored = builder.load(Type::PTR, Value::Param(0));
                let stored = builder.named(stored, "resume.fn");
                let first = builder.int(Type::I8, 0);
                (0..).zip(pointers).skip(1).fold(first, |earlier, (number, &pointer)| {
                    let is_here = builder.icmp(IntPredicate::Eq, stored, pointer.into());
                    let number = builder.int(Type::I8, number);
                    let is_here = builder.named(is_here, "is.paused.here");
                    let index = builder.op(Op::Select, Type::I8, &[is_here, number, earlier]);
                    builder.named(index, "index")
                })
            }
        };
        builder.named(index, "index")
    }
}

pub fn store_resume_pointer(builder: &mut Builder<'_>, template: &Template<'_>, pointer: Const) {
    let slot = template.abi_address(builder, template.shape.begin.into(), Content::ResumeFunction, "resume.slot");
    builder.store(pointer.into(), slot);
}

fn add_forwarder(module: &mut Module, template: &Template<'_>, number: usize, functions: &SwitchFunctions) -> GlobalId {
    let previous = functions.forwarders.last().copied().unwrap_or(functions.cleanup);
    let function = declare(module, template, &format!(".resume.at{number}"), previous);
    let nothing = Body::default();
    let span = module.globals[function].span;
    let mut body = Draft::new(module, function, &nothing, |_| "frame".to_owned()).body;
    let position = Position::End(body.entry());
    let mut builder = Builder::new(module, &mut body, position, span);
    let tag = builder.alloca(Type::I8, Align::of(1));
    let tag = builder.named(tag, "against.folding");
    let number = builder.int(Type::I8, number as i128);
    let store = builder.store(number, tag);
    let call = builder.call(functions.resume, &[Value::Param(0)]);
    builder.ret(None);
    body[store].flags |= Flags::VOLATILE;
    // Only a chain of symmetric transfers needs the guarantee, which some targets cannot give.
    let tail = if template.shape.transfers.is_empty() { TailKind::Tail } else { TailKind::MustTail };
    body[call].call_mut().expect("it was built as a call").tail = tail;
    module.set_body(function, body);
    function
}
