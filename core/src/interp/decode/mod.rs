//! Turns a function into register code. What cannot be run becomes a step that fails, so it matters only if reached.

mod arithmetic;
mod calls;
mod coroutines;
mod frames;
mod intrinsics;
mod locals;
mod memory;

use cranelift_entity::{EntityRef, SecondaryMap};

use super::code::{Code, Control, Label, Op, Origin, Reg, Step, Switch, words_for};
use super::image::Image;
use super::{Flow, Machine, Program, Stop, fault};
use crate::debug::location_in_main_file;
use crate::ir::{self, Block, Body, Const, GlobalId, Inst, InstData, Md, Module, Type, Types, Value};
use crate::prelude::*;
use crate::source::Span;

/// The most registers that one function may have. Positions of bits in them fit in 32 bits.
const MAX_WINDOW: u64 = 1 << 22;

pub fn decode(machine: &Machine<'_>, function: GlobalId, body: &Body) -> Flow<Code> {
    let program = machine.program;
    let code = Code {
        function,
        steps: Vec::new(),
        origins: Vec::new(),
        labels: vec![0; body.block_capacity()],
        registers: SecondaryMap::new(),
        params: Vec::new(),
        by_value: Vec::new(),
        is_variadic: program.module.types.signature(program.globals[function].value_type).is_variadic,
        first_constant: 0,
        constants: Vec::new(),
        suspends: Vec::new(),
    };
    let mut decoder = Decoder {
        program,
        module: program.module,
        types: &program.module.types,
        image: &machine.image,
        checks_scopes: machine.options.checks_scopes,
        slot_locations: locals::slot_locations(program.module, body),
        body,
        code,
        constants: HashMap::default(),
        plain_locals: HashMap::default(),
        edges: Vec::new(),
        origin: Origin {
            inst: body.first_code(body.entry()),
            span: Span::default(),
            location: None,
            in_main_file: None,
        },
        begins_instruction: false,
        coroutine: coroutines::Context::default(),
        frames: frames::Context::new(program.splits),
    };
    decoder.assign_registers()?;
    decoder.survey_coroutine()?;
    for block in body.blocks() {
        decoder.block(block);
    }
    while let Some((label, from, to)) = decoder.edges.pop() {
        decoder.place(label);
        decoder.move_to_phis(from, to)?;
        decoder.emit(Op::Jump(to.index() as Label));
    }
    Ok(decoder.code)
}

struct Decoder<'a> {
    program: Program<'a>,
    module: &'a Module,
    types: &'a Types,
    image: &'a Image,
    checks_scopes: bool,
    slot_locations: HashMap<Inst, Md>,
    body: &'a Body,
    code: Code,
    constants: HashMap<Const, Reg>,
    plain_locals: HashMap<Value, Type>,
    /// The edges into blocks with phis, whose moves are still to be made.
    edges: Vec<(Label, Block, Block)>,
    origin: Origin,
    begins_instruction: bool,
    coroutine: coroutines::Context,
    frames: frames::Context,
}

/// A value in registers.
#[derive(Clone, Copy)]
struct Typed {
    register: Reg,
    ty: Type,
}

fn unsupported<T>(what: impl core::fmt::Display) -> Flow<T> {
    fault(format!("unsupported: running {what}"))
}

impl Decoder<'_> {
    fn assign_registers(&mut self) -> Flow {
        let attrs = &self.module.attrs[self.program.globals[self.code.function].attrs()];
        for (index, param) in self.body.params.iter().enumerate() {
            let register = self.reserve(param.ty)?;
            self.code.params.push(register);
            let pointee = self.module.type_attr(attrs.param(index), "byval");
            self.code.by_value.extend(pointee.map(|ty| (register, self.types.size(ty))));
        }
        self.code.params.push(self.code.first_constant);
        for inst in self.body.all_insts().filter(|&inst| self.body[inst].ty != Type::VOID) {
            self.code.registers[inst] = self.reserve(self.body[inst].ty)?;
        }
        Ok(())
    }

    fn reserve(&mut self, ty: Type) -> Flow<Reg> {
        let register = self.next_register(ty)?;
        self.code.first_constant += self.words(ty);
        Ok(register)
    }

    fn next_register(&self, ty: Type) -> Flow<Reg> {
        match self.code.window() as u64 + words_for(self.types.size(ty)) {
            ..MAX_WINDOW => Ok(self.code.window() as Reg),
            _ => unsupported("a function whose values take more than 32 MiB"),
        }
    }

    fn words(&self, ty: Type) -> u32 {
        if ty == Type::VOID { 0 } else { words_for(self.types.store_size(ty)) as u32 }
    }

    /// The width of a number or vector, or all the bits of an aggregate.
    fn bits(&self, ty: Type) -> u32 {
        self.types.bits(ty).unwrap_or(self.types.store_size(ty) * 8) as u32
    }

    /// For a type that fits one register, how many of its bits are left over.
    fn unused(&self, ty: Type) -> Option<u8> {
        Some(self.bits(ty)).filter(|bits| (1..=64).contains(bits)).map(|bits| 64 - bits as u8)
    }

    /// Registers that are zero when the function is entered.
    fn temporary(&mut self, ty: Type) -> Flow<Typed> {
        let register = self.next_register(ty)?;
        self.code.constants.resize(self.code.constants.len() + self.words(ty) as usize, 0);
        Ok(Typed { register, ty })
    }

    fn literal(&mut self, ty: Type, value: u64) -> Typed {
        self.code.constants.push(value);
        Typed { register: self.code.window() as Reg - 1, ty }
    }

    fn value(&mut self, value: Value) -> Flow<Typed> {
        let ty = self.body.type_of(self.module, value);
        let register = match value {
            Value::Param(index) => self.code.params[index as usize],
            Value::Inst(inst) => self.code.registers[inst],
            Value::Const(constant) => match self.constants.get(&constant) {
                Some(&register) => register,
                None => {
                    let register = self.next_register(ty)?;
                    self.code.constants.extend(self.image.words(self.program, constant)?);
                    self.constants.insert(constant, register);
                    register
                }
            },
        };
        Ok(Typed { register, ty })
    }

    fn values(&mut self, values: &[Value]) -> Flow<Vec<Typed>> {
        values.iter().map(|&value| self.value(value)).collect()
    }

    fn emit(&mut self, op: Op) {
        self.code.steps.push(Step { op, begins_instruction: core::mem::take(&mut self.begins_instruction) });
        self.code.origins.push(self.origin);
    }

    fn control(&mut self, control: Control) {
        self.emit(Op::Control(control));
    }

    fn copy(&mut self, to: Typed, from: Reg) {
        match self.words(to.ty) {
            1 => self.emit(Op::Move { to: to.register, from }),
            words => self.emit(Op::Copy { to: to.register, from, words }),
        }
    }

    fn new_label(&mut self) -> Label {
        self.code.labels.push(0);
        self.code.labels.len() as Label - 1
    }

    fn place(&mut self, label: Label) {
        self.code.labels[label as usize] = self.code.steps.len() as u32;
    }

    /// Where the current terminator jumps to reach a block.
    fn edge(&mut self, to: Block) -> Label {
        if self.body.phis(to).next().is_none() {
            return to.index() as Label;
        }
        let label = self.new_label();
        self.edges.push((label, self.body.block_of(self.origin.inst), to));
        label
    }

    fn jump(&mut self, to: Block) -> Flow {
        self.move_to_phis(self.body.block_of(self.origin.inst), to)?;
        self.emit(Op::Jump(to.index() as Label));
        Ok(())
    }

    /// The phis all read before any writes, so one that feeds another is first put aside.
    fn move_to_phis(&mut self, from: Block, to: Block) -> Flow {
        let body = self.body;
        let mut moves = Vec::new();
        for (phi, input) in body.phis(to).filter_map(|phi| Some((phi, body[phi].incoming(from)?))) {
            let mut source = self.value(input)?;
            if input.as_inst().is_some_and(|inst| body[inst].is_phi() && body.block_of(inst) == to) {
                let aside = self.temporary(source.ty)?;
                self.copy(aside, source.register);
                source = aside;
            }
            moves.push((self.value(phi.into())?, source.register));
        }
        for (to, from) in moves {
            self.copy(to, from);
        }
        Ok(())
    }

    fn block(&mut self, block: Block) {
        let body = self.body;
        if block != body.entry() {
            self.place(block.index() as Label);
        }
        for inst in body.code(block).filter(|&inst| !body[inst].is_phi()) {
            self.origin = self.origin_of(inst);
            self.begins_instruction = true;
            if let Err(Stop::Fault(error)) = self.instruction(inst, &body[inst]) {
                self.control(Control::Fail(error.message.into()));
            }
            if self.begins_instruction {
                self.emit(Op::Nothing);
            }
            self.watch_for_frame(inst);
        }
    }

    fn origin_of(&self, inst: Inst) -> Origin {
        let span = self.body[inst].span;
        let location = self.body[inst].location.or_else(|| self.slot_locations.get(&inst).copied());
        if location == self.origin.location {
            return Origin { inst, span, ..self.origin };
        }
        let in_main_file = location.and_then(|location| location_in_main_file(self.module, location));
        Origin { inst, span, location, in_main_file }
    }

    fn instruction(&mut self, inst: Inst, data: &InstData) -> Flow {
        let to = self.value(inst.into())?;
        if data.call().is_some() {
            self.call(to, data)?;
            return data.targets.first().map_or(Ok(()), |&normal| self.jump(normal));
        }
        let args = self.values(&data.args)?;
        match (data.op, &args[..]) {
            (ir::Op::Ret, _) => self.return_value(args.first().copied()),
            (ir::Op::Br, []) => self.jump(data.targets[0])?,
            (ir::Op::Br, [condition]) => {
                let targets = [0, 1].map(|index| self.edge(data.targets[index]));
                self.emit(Op::Branch { condition: condition.register, targets });
            }
            (ir::Op::Switch, [value, cases @ ..]) => self.switch(*value, cases, data)?,
            (ir::Op::IndirectBr, [address]) => self.indirect_branch(*address, &data.targets),
            (ir::Op::Unreachable, _) => return fault("the program reached `unreachable`"),
            (ir::Op::LandingPad { .. }, _) if self.words(to.ty) == 2 => self.control(Control::Land(to.register)),
            (ir::Op::Resume, [exception]) => self.control(Control::Unwind(exception.register)),
            (ir::Op::Fence(_), _) => {}
            _ if self.access_plain_local(to, &args, data) => {}
            _ => return self.memory_instruction(to, &args, data),
        }
        Ok(())
    }

    fn return_value(&mut self, value: Option<Typed>) {
        let (from, words) = value.map_or((0, 0), |value| (value.register, self.words(value.ty)));
        self.control(Control::Return { from, words });
    }

    fn switch(&mut self, value: Typed, cases: &[Typed], data: &InstData) -> Flow {
        let labels: Vec<Label> = data.targets.iter().map(|&target| self.edge(target)).collect();
        if self.unused(value.ty).is_some() {
            let numbers = data.args[1..].iter().map(|&case| self.module.as_uint(case).unwrap_or(0));
            let cases = numbers.zip(labels[1..].iter().copied()).collect();
            self.emit(Op::Switch(Box::new(Switch { value: value.register, cases, default: labels[0] })));
            return Ok(());
        }
        let is_equal = self.temporary(Type::I1)?;
        for (&case, &label) in cases.iter().zip(&labels[1..]) {
            self.compare(ir::IntPredicate::Eq, is_equal, value, case)?;
            let otherwise = self.new_label();
            self.emit(Op::Branch { condition: is_equal.register, targets: [label, otherwise] });
            self.place(otherwise);
        }
        self.emit(Op::Jump(labels[0]));
        Ok(())
    }

    /// A block's address is the number of its name, plus one.
    fn indirect_branch(&mut self, address: Typed, targets: &[Block]) {
        let body = self.body;
        let default = self.new_label();
        let named = targets.iter().filter_map(|&target| Some((body[target].name?, target)));
        let cases = named.map(|(name, target)| (name.index() as u64 + 1, self.edge(target))).collect();
        self.emit(Op::Switch(Box::new(Switch { value: address.register, cases, default })));
        self.place(default);
        self.control(Control::Fail("the address is not one of this `indirectbr`'s blocks".into()));
    }
}
