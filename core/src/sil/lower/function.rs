//! Lowers one function: its parameters, its blocks and their arguments, and the map from SIL values to scalars.

use alloc::rc::Rc;
use core::fmt::Display;

use cranelift_entity::SecondaryMap;

use super::Unit;
use super::abi::{Abi, Parameter, llvm_types};
use super::concurrency::Continuation;
use super::layout::LoweredType;
use super::yields::Accessor;
use crate::ir::{self, Block, Body, Builder, Param, Position, Value};
use crate::prelude::*;
use crate::sil::function::{self as sil, Definition, Function};
use crate::sil::graph::Graph;
use crate::sil::inst::InstData;
use crate::sil::types::Type;
use crate::sil::verify::is_well_formed;
use crate::source::{Diagnostic, Result, Span};

pub fn outside_subset(span: Span, what: impl Display) -> Diagnostic {
    Diagnostic::unsupported(span, format!("lowering {what}")).with_help(
        "lowering takes non-generic code over Builtin types, references, tuples, and the file's own structs and enums",
    )
}

/// The parameters and values that a function needs in order to return.
#[derive(Default)]
pub struct Exit {
    pub result_memory: Option<Value>,
    pub error_slot: Option<Value>,
    /// An async function's context, and its coroutine handle.
    pub task: Option<(Value, Value)>,
    pub accessor: Option<Accessor>,
}

pub struct Lowerer<'a, 's> {
    pub unit: &'a mut Unit<'s>,
    pub b: Builder<'a>,
    pub graph: &'a Graph<'a>,
    pub abi: Rc<Abi>,
    pub exit: Exit,
    /// Where callees leave their errors.
    pub caught_error: Option<Value>,
    pub continuations: HashMap<sil::Value, Continuation>,
    values: SecondaryMap<sil::Value, Vec<Value>>,
    blocks: HashMap<Block, Block>,
    current: Block,
}

pub fn lower(unit: &mut Unit<'_>, module: &mut ir::Module, function: &Function) -> Result<Body> {
    let graph = Graph::new(function);
    is_well_formed(&graph)?;
    let abi =
        Abi::new(&function.signature, &mut unit.layouts, module).map_err(|what| outside_subset(function.span, what))?;
    let params = module.types.signature(abi.ty).params.iter().map(|&ty| Param { ty, name: None, span: function.span });
    let mut body = Body::with_params(params.collect());
    let mut blocks = HashMap::default();
    for (number, &block) in function.layout.iter().enumerate().filter(|&(_, &block)| graph.cfg.is_reachable(block)) {
        blocks.insert(
            block,
            body.add_block(Some(module.names.intern(&format!("bb{number}"))), function[block].span, None),
        );
    }
    let current = body.entry();
    let b = Builder::new(module, &mut body, Position::End(current), function.span);
    let (exit, continuations, values) = Default::default();
    Lowerer {
        unit,
        b,
        graph: &graph,
        abi: Rc::new(abi),
        exit,
        caught_error: None,
        continuations,
        values,
        blocks,
        current,
    }
    .run()?;
    Ok(body)
}

impl<'a> Lowerer<'a, '_> {
    pub fn function(&self) -> &'a Function {
        self.graph.function
    }

    fn run(&mut self) -> Result<()> {
        let function = self.function();
        let cfg = &self.graph.cfg;
        self.receive_parameters()?;
        for &block in cfg.reverse_postorder().iter().filter(|&&block| cfg.predecessors(block).len() > 1) {
            self.move_to(self.blocks[&block]);
            for &argument in &function[block].arguments {
                self.b.span = function[argument].span;
                let layout = self.layout_of(argument)?;
                let phis = llvm_types(self.b.module, &layout.scalars)
                    .into_iter()
                    .map(|ty| self.b.phi(ty, &[]).into())
                    .collect();
                self.bind(argument, phis)?;
            }
        }
        for &block in cfg.reverse_postorder() {
            self.move_to(self.blocks[&block]);
            for inst in function[block].insts.iter().map(|&inst| &function[inst]) {
                self.b.span = inst.span;
                if inst.is_terminator() { self.terminator(inst)? } else { self.instruction(inst)? }
            }
        }
        Ok(())
    }

    fn receive_parameters(&mut self) -> Result<()> {
        let function = self.function();
        let abi = self.abi.clone();
        if let Some(index) = abi.parameters.iter().position(|parameter| matches!(parameter, Parameter::AsyncContext)) {
            self.begin_coroutine(index as u32)?;
        }
        if abi.yields.is_some() {
            self.begin_accessor();
        }
        let mut next = 0;
        let mut take = |count: usize| (0..count).map(|_| Value::Param((next, next += 1).0)).collect::<Vec<_>>();
        for parameter in &abi.parameters {
            let Parameter::Argument(index, passing) = parameter else {
                let pointer = take(1)[0];
                match parameter {
                    Parameter::ResultMemory => self.exit.result_memory = Some(self.name(pointer, "result")),
                    Parameter::Error => self.exit.error_slot = Some(self.name(pointer, "error")),
                    Parameter::YieldBuffer => drop(self.name(pointer, "buffer")),
                    _ => drop(self.name(pointer, "context")),
                }
                continue;
            };
            let argument = function[function.layout[0]].arguments.get(*index).copied();
            let argument = argument.ok_or_else(|| self.unsupported("opaque values"))?;
            self.b.span = function[argument].span;
            let scalars = match &passing.registers {
                Some(registers) => self.repack(&take(registers.len()), registers, &passing.layout.scalars),
                None => self.load(take(1)[0], &passing.layout),
            };
            self.bind(argument, scalars)?;
        }
        Ok(())
    }

    pub fn unsupported(&self, what: impl Display) -> Diagnostic {
        outside_subset(self.b.span, what)
    }

    /// For SIL that Swift's own parser or verifier would refuse.
    pub fn malformed(&self, problem: &str) -> Diagnostic {
        Diagnostic::error(self.b.span, problem)
    }

    pub fn layout(&mut self, ty: &Type) -> Result<Rc<LoweredType>> {
        self.unit.layouts.get(ty).map_err(|what| self.unsupported(what))
    }

    pub fn type_of(&self, value: sil::Value) -> Result<&'a Type> {
        let function = self.function();
        function[value]
            .ty
            .as_ref()
            .ok_or_else(|| self.unsupported(format!("{}, whose type is not known", function.describe(value))))
    }

    /// For an address, the layout of what it points to.
    pub fn object_layout(&mut self, value: sil::Value) -> Result<Rc<LoweredType>> {
        self.layout(&self.type_of(value)?.object())
    }

    pub fn layout_of(&mut self, value: sil::Value) -> Result<Rc<LoweredType>> {
        self.layout(self.type_of(value)?)
    }

    pub fn operand(&self, inst: &InstData, index: usize) -> Result<sil::Value> {
        inst.operands
            .get(index)
            .copied()
            .ok_or_else(|| self.malformed(&format!("`{}` needs more operands", inst.opcode)))
    }

    pub fn result(&self, inst: &InstData) -> Result<sil::Value> {
        inst.results.first().copied().ok_or_else(|| self.malformed(&format!("`{}` needs a result", inst.opcode)))
    }

    /// A value's scalars, which must fit `layout`. An `undef` fits any.
    pub fn scalars_as(&mut self, value: sil::Value, layout: &LoweredType) -> Result<Vec<Value>> {
        if self.function()[value].definition == Definition::Undef {
            let types = llvm_types(self.b.module, &layout.scalars);
            return Ok(types.into_iter().map(|ty| self.b.module.zero(ty).into()).collect());
        }
        self.check_fit(&self.values[value].clone(), layout, value)
    }

    pub fn scalars(&mut self, value: sil::Value) -> Result<Vec<Value>> {
        let layout = self.layout_of(value)?;
        self.scalars_as(value, &layout)
    }

    /// An operand that is one scalar of the given Builtin type.
    pub fn scalar(&mut self, inst: &InstData, index: usize, builtin: &str) -> Result<Value> {
        let layout = self.layout(&Type::new(&format!("Builtin.{builtin}")))?;
        Ok(self.scalars_as(self.operand(inst, index)?, &layout)?[0])
    }

    pub fn pointer(&mut self, inst: &InstData, index: usize) -> Result<Value> {
        self.scalar(inst, index, "RawPointer")
    }

    fn check_fit(&mut self, scalars: &[Value], layout: &LoweredType, value: sil::Value) -> Result<Vec<Value>> {
        let wanted = llvm_types(self.b.module, &layout.scalars);
        if scalars.iter().map(|&scalar| self.b.type_of(scalar)).eq(wanted) {
            return Ok(scalars.to_vec());
        }
        let function = self.function();
        let error = self.malformed(&format!("{} does not have the type that is needed here", function.describe(value)));
        Err(error.with_label(function[value].span, "defined here"))
    }

    pub fn bind(&mut self, value: sil::Value, scalars: Vec<Value>) -> Result<()> {
        let layout = self.layout_of(value)?;
        self.check_fit(&scalars, &layout, value)?;
        let data = &self.function()[value];
        for (index, &scalar) in scalars.iter().enumerate() {
            if let (Some(name), None) = (&data.name, self.b.body.name_of(scalar)) {
                // LLVM keeps numbers for values without a name.
                let prefix = if name[1..].starts_with(|c: char| c.is_ascii_digit()) { "v" } else { "" };
                let suffix = if scalars.len() > 1 { format!(".{index}") } else { String::new() };
                self.name(scalar, &format!("{prefix}{}{suffix}", &name[1..]));
            }
        }
        self.values[value] = scalars;
        Ok(())
    }

    pub fn name(&mut self, value: Value, name: &str) -> Value {
        if let Value::Param(index) = value {
            let param = &mut self.b.body.params[index as usize];
            (param.name, param.span) = (Some(self.b.module.names.intern(name)), self.b.span);
        }
        self.b.named(value, name)
    }

    pub fn move_to(&mut self, block: Block) {
        (self.current, self.b.position) = (block, Position::End(block));
    }

    /// An empty block right after the current one.
    pub fn new_block(&mut self, name: &str) -> Block {
        self.b.block(name, self.b.body.next_block(self.current))
    }

    /// Branches to a SIL block, with the scalars for each of its arguments.
    pub fn jump(&mut self, target: Block, arguments: Vec<Vec<Value>>) -> Result<()> {
        let receivers = &self.function()[target].arguments;
        if arguments.len() < receivers.len() {
            return Err(self.malformed("this gives its successor nothing for its argument"));
        }
        for (&receiver, scalars) in receivers.iter().zip(arguments) {
            if self.graph.cfg.predecessors(target).len() == 1 {
                self.bind(receiver, scalars)?;
                continue;
            }
            let layout = self.layout_of(receiver)?;
            self.check_fit(&scalars, &layout, receiver)?;
            for (phi, scalar) in self.values[receiver].iter().filter_map(|phi| phi.as_inst()).zip(scalars) {
                self.b.body[phi].args.push(scalar);
                self.b.body[phi].targets.push(self.current);
            }
        }
        self.b.jump(self.blocks[&target]);
        Ok(())
    }

    /// The LLVM block for one edge of a terminator. `argument` runs on the edge, if the target takes anything.
    pub fn edge(
        &mut self,
        target: Block,
        arguments: impl FnOnce(&mut Self) -> Result<Vec<Vec<Value>>>,
    ) -> Result<Block> {
        if self.function()[target].arguments.is_empty() {
            return Ok(self.blocks[&target]);
        }
        self.on_new_block("edge", |this| {
            let arguments = arguments(this)?;
            this.jump(target, arguments)
        })
    }

    /// Fills a new block, and comes back to the current one.
    pub fn on_new_block(&mut self, name: &str, fill: impl FnOnce(&mut Self) -> Result<()>) -> Result<Block> {
        let here = self.current;
        let block = self.new_block(name);
        self.move_to(block);
        fill(self)?;
        self.move_to(here);
        Ok(block)
    }
}
