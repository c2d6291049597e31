//! Makes a function from the part of the template that a resume reaches.

use cranelift_entity::SecondaryMap;

use crate::analysis::{Cfg, Dominators, Use};
use crate::coro::frame::{Content, Field, Plan};
use crate::coro::prepare::error_parameter;
use crate::coro::shape::{Shape, landing_of};
use crate::debug::{self, Base};
use crate::ir::{
    AttrSet, AttrValue, BinaryOp, Block, Body, Builder, CallConv, CastOp, Function, Global, GlobalId, GlobalKind, Inst,
    InstData, Linkage, Module, Name, Op, Param, Position, Signature, Type, Value,
};
use crate::prelude::*;
use crate::transform::{Copier, compact, dead_values, locate_calls, simplify_cfg};

/// How to find again, in another function, a pointer into the frame.
#[derive(Clone, Copy)]
pub struct Address {
    field: Field,
    offset: i64,
}

/// What is known about a body once it goes through its frame.
pub struct Template<'a> {
    pub shape: &'a Shape,
    pub plan: &'a Plan,
    /// The fields' names.
    pub labels: HashMap<Content, Name>,
    /// The pointers into the frame that the ramp computes once, after `coro.begin`.
    pub addresses: HashMap<Value, Address>,
    /// The debug declarations of what lives in the frame, which every function gets.
    pub declarations: Vec<InstData>,
    /// The prepared body's order of blocks.
    pub ranks: SecondaryMap<Block, Option<u32>>,
    pub debug_base: Base,
}

/// A continuation's header.
pub struct Header {
    pub suffix: String,
    pub ty: Type,
    pub conv: CallConv,
    pub attrs: Signature,
}

/// A continuation whose entry block is being written.
pub struct Draft<'a> {
    pub function: GlobalId,
    pub body: Body,
    pub copier: Copier<'a>,
}

impl Template<'_> {
    /// A field's address, computed from `frame`.
    pub fn address(&self, builder: &mut Builder<'_>, frame: Value, field: &Field, name: Name) -> Value {
        let start = builder.offset(frame, field.offset as i64);
        builder.body[start].frame_field = Some(self.labels[&field.content]);
        let Some(align) = field.realign else { return builder.with_name(start, name) };
        let word = builder.module.types.bits(Type::PTR).map_or(Type::I64, |bits| builder.module.types.int(bits as u32));
        let zero = builder.int(word, 0);
        let mask = builder.int(word, (align - 1).into());
        let number = builder.cast(CastOp::PtrToInt, start.into(), word);
        let negated = builder.op(Op::Binary(BinaryOp::Sub), word, &[zero, number]);
        let slack = builder.op(Op::Binary(BinaryOp::And), word, &[negated, mask]);
        let aligned = builder.gep(Type::I8, start.into(), &[slack]);
        builder.with_name(aligned, name)
    }

    /// The address of one of the fields that the ABI demands.
    pub fn abi_address(&self, builder: &mut Builder<'_>, frame: Value, content: Content, name: &str) -> Value {
        let name = builder.module.names.intern(name);
        self.plan.field(content).map_or(frame, |field| self.address(builder, frame, field, name))
    }

    /// Builds the pointer into the frame that replaces `pointer`, and remembers how.
    pub fn add_address(&mut self, builder: &mut Builder<'_>, field: &Field, pointer: Inst, offset: i64) -> Value {
        let address = Address { field: *field, offset };
        let like = builder.body[pointer].clone();
        let value = self.build_address(builder, self.shape.begin.into(), address, &like);
        self.addresses.insert(value, address);
        value
    }

    fn build_address(&self, builder: &mut Builder<'_>, frame: Value, address: Address, like: &InstData) -> Value {
        let name = like
            .name
            .filter(|&name| builder.module.names.number(name).is_none())
            .unwrap_or_else(|| builder.module.names.derive(like.name, ""));
        let mut value = self.address(builder, frame, &address.field, name);
        if address.offset != 0 {
            value = builder.offset(value, address.offset).into();
        }
        let value = builder.cast(CastOp::AddrSpaceCast, value, like.ty);
        builder.with_name(value, name)
    }

    /// The coroutine's own function attributes, as far as they hold for a continuation.
    pub fn inherited_attrs(&self, module: &mut Module) -> AttrSet {
        module.without_attrs(
            module.function_attrs(self.shape.function),
            &["presplitcoroutine", "noreturn", "memory", "allocsize"],
        )
    }

    /// Adds a continuation to the module, as yet without a body.
    pub fn declare(&self, module: &mut Module, header: Header, after: GlobalId) -> GlobalId {
        let original = module.globals[self.shape.function].clone();
        let (personality, gc) =
            original.function().map_or((None, None), |function| (function.personality, function.gc));
        let function =
            Function { personality, gc, ..Function::declaration(header.conv, module.attrs.list(header.attrs)) };
        let stem = &module.names[original.name];
        let name = format!(
            "{}{stem}{}",
            if module.names.number(original.name).is_some() { "coroutine." } else { "" },
            header.suffix
        );
        let global = Global::new(module.names.intern(&name), header.ty, GlobalKind::Function(function), original.span);
        let Global { section, align, pointer_type, .. } = original;
        module.add_global(Global { linkage: Linkage::Internal, section, align, pointer_type, ..global }, Some(after))
    }

    /// Fills in the code behind a draft's entry block, which must define `frame` and already be terminated.
    pub fn complete(
        &self,
        module: &mut Module,
        source: &Body,
        draft: Draft<'_>,
        frame: Value,
        base: Base,
        first_line: Option<u32>,
    ) {
        let Draft { function, mut body, mut copier } = draft;
        let body = &mut body;
        let prologue_end = body
            .blocks()
            .next_back()
            .map(|block| body.terminator(block))
            .unwrap_or_else(|| body.terminator(body.entry()));
        copier.values.insert(self.shape.begin.into(), frame);
        copier.values.extend(self.shape.error_slot.map(Value::from).zip(error_parameter(module, function)));
        copier.copy(module, body, None, |block| self.rank(source, block));
        copier.map_operands(module, body, |module, body, value| {
            let Some(original) = value.as_inst().map(|inst| &source[inst]) else {
                return module.poison(source.type_of(module, value)).into();
            };
            match self.addresses.get(&value) {
                Some(&address) => self.build_address(
                    &mut Builder::new(module, body, Position::Before(prologue_end), original.span),
                    frame,
                    address,
                    original,
                ),
                None if module.fixed_alloca(original).is_some() => {
                    body.insert(original.clone(), body.start_of(body.entry())).into()
                }
                None => module.poison(original.ty).into(),
            }
        });
        self.declare_variables(body, frame, Position::Before(prologue_end));
        cut_stale_uses(module, body);
        debug::give_subprogram(module, self.shape.function, function, body, first_line);
        simplify_cfg(module, body);
        debug::rebase_on_parameter(module, body, frame, base);
        remove_unneeded(module, function, body);
        let body = compact(module, core::mem::take(body));
        module.set_body(function, body);
    }

    /// A block that splitting added goes in front of the next one that was there before.
    fn rank(&self, source: &Body, block: Block) -> u32 {
        const GAP: u32 = 64;
        let following = core::iter::successors(Some(block), |&block| source.next_block(block));
        following
            .zip(0..GAP)
            .find_map(|(block, distance)| Some((self.ranks[block]? + 1) * GAP - distance))
            .unwrap_or(u32::MAX)
    }

    pub fn declare_variables(&self, body: &mut Body, frame: Value, position: Position) {
        for declaration in &self.declarations {
            body.insert(InstData { args: [frame].as_slice().into(), ..declaration.clone() }, position);
        }
    }
}

impl<'a> Draft<'a> {
    /// Starts a continuation's body. Its parameters take the given names.
    pub fn new(module: &mut Module, function: GlobalId, source: &'a Body, name_of: impl Fn(usize) -> String) -> Self {
        let span = module.globals[function].span;
        let types = module.types.signature(module.globals[function].value_type).params.to_vec();
        let params = types.into_iter().enumerate().map(|(index, ty)| Param {
            ty,
            name: Some(module.names.intern(&name_of(index))),
            span,
        });
        let mut body = Body::with_params(params.collect());
        body.add_block(Some(module.names.intern("entry")), span, None);
        Self { function, body, copier: Copier::new(source) }
    }

    /// Builds at the end of the last block, with the origin of one of the template's instructions.
    pub fn builder<'b>(&'b mut self, module: &'b mut Module, origin: &InstData) -> Builder<'b> {
        let position = Position::End(self.body.blocks().next_back().unwrap_or_else(|| self.body.entry()));
        Builder { module, body: &mut self.body, position, span: origin.span, location: origin.location }
    }

    /// Ends the entry with a jump to the code that follows a suspend.
    pub fn continue_after(&mut self, module: &mut Module, source: &Body, suspend: Inst) {
        let next = self.copier.block(&mut self.body, landing_of(source, suspend));
        self.builder(module, &source[suspend]).jump(next);
    }
}

/// The attributes of a pointer to `size` bytes.
pub fn frame_pointer_attrs(module: &mut Module, others: AttrSet, size: u64, align: u64) -> AttrSet {
    let attrs = [
        ("noundef", AttrValue::Flag),
        ("nonnull", AttrValue::Flag),
        ("align", AttrValue::Int(align)),
        ("dereferenceable", AttrValue::Int(size)),
    ];
    attrs
        .into_iter()
        .filter(|attr| attr.1 != AttrValue::Int(0))
        .fold(others, |set, (key, value)| module.with_attr(set, key, value))
}

/// A copy is entered in the middle, so a definition may no longer come before all its uses. Whatever matters at run
/// time has gone through the frame; what is left is debug records, and code after a `coro.end`.
fn cut_stale_uses(module: &mut Module, body: &mut Body) {
    let cfg = Cfg::new(body);
    let dominators = Dominators::new(body, &cfg);
    let mut stale: Vec<(Use, Inst)> = Vec::new();
    for user in body.all_insts() {
        for (operand, inst) in (0..).zip(&body[user].args).filter_map(|(operand, arg)| Some((operand, arg.as_inst()?)))
        {
            let at = Use { user, operand };
            stale.extend((!dominators.reaches(body, &cfg, inst, at)).then_some((at, inst)));
        }
    }
    for (at, inst) in stale {
        if module.fixed_alloca(&body[inst]).is_some() {
            body.place(inst, body.start_of(body.entry()));
        } else {
            at.set(body, module.poison(body[inst].ty).into());
        }
    }
}

/// Removes the addresses, reloads and allocas that this function does not need.
pub fn remove_unneeded(module: &mut Module, function: GlobalId, body: &mut Body) {
    let is_marker = |inst: &Inst| module.intrinsic(&body[*inst]).is_some_and(|kind| kind.is_lifetime());
    let is_stray = |marker: &Inst| {
        body[*marker].args[1].as_inst().is_none_or(|pointer| !matches!(body[pointer].op, Op::Alloca { .. }))
    };
    for marker in body.all_insts().filter(is_marker).filter(is_stray).collect::<Vec<_>>() {
        body.remove(marker);
    }
    for inst in dead_values(body) {
        body.remove(inst);
    }
    debug::drop_lost_records(module, body);
    locate_calls(module, function, body);
}
