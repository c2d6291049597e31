//! Makes everything that crosses a suspend go through the frame.
//!
//! ```text
//! %x = call i32 @f()           %x = call i32 @f()
//!                              store i32 %x, ptr (%frame + 24)
//! suspend                      suspend
//!                              %x.reload = load i32, ptr (%frame + 24)
//! call void @g(i32 %x)         call void @g(i32 %x.reload)
//! ```

use super::FieldNames;
use super::continuation::Template;
use super::move_allocas::move_allocas;
use crate::analysis::Cfg;
use crate::coro::crossing::{Barriers, Crossing};
use crate::coro::frame::{Content, Field, Plan};
use crate::coro::shape::Shape;
use crate::debug::{self, Base, FramePlace, Member};
use crate::ir::{Align, Block, Body, Builder, Inst, InstData, Intrinsic, Module, Op, Position, Type, Value};
use crate::prelude::*;
use crate::report::Abi;
use crate::source::Result;
use crate::transform::position_after;

pub fn through_frame<'a>(
    module: &mut Module,
    body: &mut Body,
    cfg: Cfg,
    shape: &'a Shape,
    plan: &'a Plan,
) -> Result<Template<'a>> {
    let names = FieldNames::new(module, body);
    let labels = plan
        .fields
        .iter()
        .map(|field| {
            let name = names.name(module, body, field.content);
            (field.content, module.names.intern(&name))
        })
        .collect();
    let mut template = Template {
        shape,
        plan,
        labels,
        addresses: HashMap::default(),
        declarations: Vec::new(),
        ranks: body.blocks().zip((0..).map(Some)).collect(),
        debug_base: Base::Parameter,
    };
    template.declarations = salvage_debug_records(module, body, &template, &names);
    let fields = plan.fields.iter().filter_map(|field| Some((field.content.value()?, field))).collect();
    Rewriter { module, body, template: &template, fields, cfg, available: HashMap::default() }.run();
    move_allocas(module, body, &mut template)?;
    answer_size_queries(module, body, plan);
    Ok(template)
}

fn salvage_debug_records(
    module: &mut Module,
    body: &mut Body,
    template: &Template<'_>,
    names: &FieldNames,
) -> Vec<InstData> {
    let Template { shape, plan, .. } = *template;
    let Some(subprogram) = module.subprogram(shape.function) else {
        return Vec::new();
    };
    let members: Vec<Member> = plan
        .fields
        .iter()
        .filter(|field| field.size > 0 && shape.is_switch())
        .map(|field| Member {
            name: module.names[template.labels[&field.content]].replace('%', "value_"),
            offset: field.offset,
            size: field.size,
            ty: field.ty,
            variable: names.variable(field.content),
        })
        .collect();
    let place_of = |field: &Field| match field.content {
        Content::Value(_) => FramePlace::Slot { offset: field.offset },
        _ => FramePlace::Address { offset: field.offset, realign: field.realign },
    };
    let places = plan.fields.iter().filter_map(|field| Some((field.content.value()?, place_of(field)))).collect();
    let crossing = Crossing::new(body, shape, Barriers::Suspends);
    let is_at_hand =
        |body: &Body, value, record| !crossing.separates(crossing.definition_block(body, value), body.block_of(record));
    let declares_values = |module: &Module, ty| shape.abi() == Abi::Async || !module.types.is_pointer(ty);
    let declarations =
        debug::salvage_into_frame(module, body, shape.begin.into(), &places, is_at_hand, declares_values);
    let mut declarations: Vec<InstData> = declarations.into_iter().map(|record| body[record].clone()).collect();
    if shape.is_switch() {
        declarations.extend(debug::declare_frame_variable(module, subprogram, shape.begin.into(), plan.size, &members));
    }
    declarations
}

struct Rewriter<'a> {
    module: &'a mut Module,
    body: &'a mut Body,
    template: &'a Template<'a>,
    fields: HashMap<Value, &'a Field>,
    cfg: Cfg,
    /// What stands for a value in each block where it has been brought back.
    available: HashMap<(Value, Block), Value>,
}

impl Rewriter<'_> {
    fn run(mut self) {
        // In this order, so that where a store and a load meet, the store comes first.
        self.store_values();
        self.load_values();
    }

    fn store_values(&mut self) {
        let Template { shape, plan, .. } = *self.template;
        let prelude = shape.prelude(self.body);
        let after_begin = self.body.after(shape.begin);
        let mut after_phis: HashMap<Block, Position> = HashMap::default();
        for field in &plan.fields {
            let (Content::Value(value) | Content::Pointee(value)) = field.content else { continue };
            let origin = prelude.store_point(value);
            let position = if origin == shape.begin {
                after_begin
            } else if self.body[origin].is_phi() {
                // Finding the end of the phis anew for each would be quadratic.
                *after_phis.entry(self.body.block_of(origin)).or_insert_with(|| self.first_place_after(origin))
            } else {
                self.first_place_after(origin)
            };
            let span = self.body.span_of(value);
            let mut builder = Builder { position, span, ..Builder::before(self.module, self.body, origin) };
            let name = builder.module.names.derive(builder.body.name_of(value), ".slot");
            let slot = self.template.address(&mut builder, shape.begin.into(), field, name);
            match field.content {
                Content::Pointee(_) => builder.copy_bytes(slot, value, builder.module.types.size(field.ty)),
                _ => builder.store_aligned(value, slot, Align::of(field.align)),
            };
        }
        // A parameter in the frame outlives the call.
        let mut signature = self.module.attrs[self.module.globals[shape.function].attrs()].clone();
        for (_, set) in
            (0..).zip(&mut signature.params).filter(|(index, _)| self.fields.contains_key(&Value::Param(*index)))
        {
            *set = self.module.without_attrs(*set, &["captures"]);
        }
        self.module.set_attrs(shape.function, signature);
    }

    fn first_place_after(&mut self, inst: Inst) -> Position {
        let block = self.body.block_of(inst);
        if self.module.intrinsic(&self.body[inst]).is_some_and(Intrinsic::is_suspend) {
            return self.body.start_of(self.body.successors(block)[0]);
        }
        let pad = self.body.first_code(block);
        if !matches!(self.body[pad].op, Op::CatchSwitch { .. }) {
            return position_after(self.module, self.body, &self.cfg, inst);
        }
        // No code can stand beside a catchswitch, so a cleanup that does nothing else goes in front of it.
        let dispatch = self.body.split_block(pad, Some(self.module.names.derive(self.body[block].name, ".dispatch")));
        let jump = self.body.terminator(block);
        let parent = self.body[pad].args[0];
        let cleanup = Builder::before(self.module, self.body, jump).op(Op::CleanupPad, Type::TOKEN, &[parent]);
        self.body[jump].rewrite(Op::CleanupRet, &[cleanup], &[dispatch]);
        self.cfg = Cfg::new(self.body);
        Position::Before(jump)
    }

    fn load_values(&mut self) {
        let demands = &self.template.plan.reloads.demands;
        let restored: Vec<Value> = demands.iter().map(|demand| self.restore(demand.value, demand.point, 0)).collect();
        // Only now, so that recomputing always starts from the original operands.
        for (demand, value) in demands.iter().zip(restored) {
            demand.at.set(self.body, value);
        }
    }

    /// Brings a value back in front of `point`, with whatever it is recomputed from.
    fn restore(&mut self, wanted: Value, point: Inst, depth: u32) -> Value {
        let block = self.body.block_of(point);
        if self.body[point].op.is_pad() {
            return self.restore_before_pad(wanted, block, depth);
        }
        let recomputed = &self.template.plan.reloads.recomputed;
        let mut pending = vec![wanted];
        while let Some(&value) = pending.last() {
            let recipe = value.as_inst().filter(|inst| recomputed.contains(inst));
            let is_missing =
                |operand: &&Value| self.is_brought_back(**operand) && !self.available.contains_key(&(**operand, block));
            if let Some(&operand) = recipe.and_then(|inst| self.body[inst].args.iter().find(is_missing)) {
                pending.push(operand);
                continue;
            }
            pending.pop();
            if !self.available.contains_key(&(value, block)) {
                let restored = match recipe {
                    Some(inst) => self.recompute(inst, point),
                    None => self.load(value, point),
                };
                self.available.insert((value, block), restored);
            }
        }
        self.available[&(wanted, block)]
    }

    fn is_brought_back(&self, value: Value) -> bool {
        let reloads = &self.template.plan.reloads;
        reloads.loads.contains_key(&value) || value.as_inst().is_some_and(|inst| reloads.recomputed.contains(&inst))
    }

    /// Nothing but phis can precede a pad, so the value is brought back in each predecessor.
    fn restore_before_pad(&mut self, wanted: Value, block: Block, depth: u32) -> Value {
        if depth > crate::ir::MAX_NESTING {
            return wanted;
        }
        let edges = self.cfg.predecessors(block).to_vec();
        let inputs: Vec<_> =
            edges.into_iter().map(|from| (self.restore(wanted, self.body.terminator(from), depth + 1), from)).collect();
        let ty = self.body.type_of(self.module, wanted);
        let pad = self.body.first_code(block);
        Builder::before(self.module, self.body, pad).phi(ty, &inputs).into()
    }

    fn recompute(&mut self, inst: Inst, point: Inst) -> Value {
        let block = self.body.block_of(point);
        let mut copy = self.body[inst].clone();
        for operand in &mut copy.args {
            *operand = self.available.get(&(*operand, block)).copied().unwrap_or(*operand);
        }
        (copy.name, copy.location) = (Some(self.module.names.derive(copy.name, ".again")), self.body[point].location);
        self.body.insert(copy, Position::Before(point)).into()
    }

    fn load(&mut self, value: Value, point: Inst) -> Value {
        let field = self.fields[&value];
        let name = self.body.name_of(value);
        let span = self.body.span_of(value);
        let mut builder = Builder { span, ..Builder::before(self.module, self.body, point) };
        let slot_name = builder.module.names.derive(name, ".slot");
        let slot = self.template.address(&mut builder, self.template.shape.begin.into(), field, slot_name);
        if let Content::Pointee(_) = field.content {
            return slot;
        }
        let reload = builder.load_aligned(field.ty, slot, Align::of(field.align));
        let name = builder.module.names.derive(name, ".reload");
        builder.with_name(reload, name)
    }
}

fn answer_size_queries(module: &mut Module, body: &mut Body, plan: &Plan) {
    let mut answers = Vec::new();
    for (inst, intrinsic) in module.intrinsic_calls(body).collect::<Vec<_>>() {
        let answer = match intrinsic {
            Intrinsic::CoroSize => plan.size,
            Intrinsic::CoroAlign => plan.align,
            _ => continue,
        };
        answers.push((inst, module.int(body[inst].ty, answer.into()).into()));
    }
    body.replace_and_remove(&answers);
}
