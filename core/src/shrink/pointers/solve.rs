//! Runs over a coroutine and its callees until no set of pointers grows.

use cranelift_entity::EntityRef;

use super::library::Library;
use super::memory::{Memory, Object, Origin, Pointer, Pointers};
use super::{Analysis, Footprint};
use crate::debug::{SourceType, Variable};
use crate::ir::{
    Base, BinaryOp, Body, CastOp, Const, GlobalId, GlobalKind, Inst, InstData, Leaf, Md, Module, Op, Type, Value,
};
use crate::prelude::*;

const MAX_NESTED_GUESSES: usize = 2;

/// One call's copy of a function.
pub struct Activation<'a> {
    pub function: GlobalId,
    pub body: &'a Body,
    pub caller: Option<usize>,
    pub depth: usize,
    pub parameters: Vec<Pointers>,
    /// All that it is given for its `...`.
    pub variadic: Pointers,
    pub result: Pointers,
    values: Vec<Pointers>,
}

pub struct Solver<'a> {
    pub module: &'a Module,
    pub library: &'a Library<'a>,
    pub memory: Memory,
    /// The coroutine is the first.
    pub activations: Vec<Activation<'a>>,
    /// By caller, call and callee.
    pub callees: HashMap<(usize, Inst, GlobalId), usize>,
    /// The coroutine's instruction that is being followed.
    pub site: Inst,
    /// How many activations each site has led to.
    pub spent: HashMap<Inst, usize>,
    /// Through how many more calls of unknown functions we may guess at the callee.
    pub guesses: usize,
    pub grew: bool,
    footprints: HashMap<Inst, Footprint>,
    made: HashMap<(usize, Inst, usize), Object>,
    globals: HashMap<GlobalId, Object>,
    /// Constants whose contents are yet to be read.
    unread: Vec<(Pointer, Const)>,
}

/// `None` if it takes too long.
pub fn analyse<'a>(library: &'a Library<'a>, coroutine: GlobalId, body: &'a Body) -> Option<Analysis> {
    // Guesses lead into schedulers, and from there to nearly everything.
    (0..=MAX_NESTED_GUESSES).rev().find_map(|guesses| analyse_guessing(library, coroutine, body, guesses))
}

fn analyse_guessing<'a>(
    library: &'a Library<'a>,
    coroutine: GlobalId,
    body: &'a Body,
    guesses: usize,
) -> Option<Analysis> {
    let mut solver = Solver {
        module: library.module,
        library,
        memory: Memory::new(),
        activations: Vec::new(),
        callees: HashMap::default(),
        site: body.first_inst().expect("a body has an instruction"),
        spent: HashMap::default(),
        guesses,
        grew: true,
        footprints: HashMap::default(),
        made: HashMap::default(),
        globals: HashMap::default(),
        unread: Vec::new(),
    };
    solver.activate(coroutine, body, None);
    for (parameter, declared) in solver.activations[0].parameters.iter_mut().zip(&body.params) {
        if library.module.types.is_pointer(declared.ty) {
            parameter.add(Pointer::WORLD);
        }
    }
    while core::mem::take(&mut solver.grew) | core::mem::take(&mut solver.memory.grew) {
        solver.run(0);
        solver.read_constants();
        if solver.memory.is_exhausted() {
            return None;
        }
    }
    let values = &solver.activations[0].values;
    let targets = body.all_insts().map(|inst| (inst, values[inst.index()].objects().collect())).collect();
    Some(Analysis { memory: solver.memory, footprints: solver.footprints, targets })
}

impl<'a> Solver<'a> {
    pub fn activate(&mut self, function: GlobalId, body: &'a Body, caller: Option<usize>) -> usize {
        self.activations.push(Activation {
            function,
            body,
            caller,
            depth: caller.map_or(0, |caller| self.activations[caller].depth + 1),
            parameters: vec![Pointers::default(); body.params.len()],
            variadic: Pointers::default(),
            result: Pointers::default(),
            values: vec![Pointers::default(); body.inst_capacity()],
        });
        self.activations.len() - 1
    }

    /// The depth of calls is bounded in `calls`.
    pub fn run(&mut self, activation: usize) {
        let body = self.activations[activation].body;
        for inst in body.all_insts() {
            if self.memory.is_exhausted() {
                return;
            }
            if activation == 0 {
                self.site = inst;
            }
            let value = self.evaluate(activation, inst, &body[inst]);
            self.memory.charge(&value);
            self.grew |= self.activations[activation].values[inst.index()].add_all(&value);
        }
    }

    fn evaluate(&mut self, activation: usize, inst: Inst, data: &'a InstData) -> Pointers {
        match data.op {
            Op::Alloca { .. } => {
                let function = self.activations[activation].function;
                let origin = match activation {
                    0 => Origin::Local(inst),
                    _ if self.library.is_coroutine(function) => Origin::Frame { coroutine: function, site: self.site },
                    _ => Origin::Scratch,
                };
                Pointers::one(Pointer::to(self.make(activation, inst, 0, origin)))
            }
            Op::Load { .. } => {
                let from = self.value(activation, data.args[0]);
                self.note_reads(from.objects());
                self.loaded(&from, data.ty)
            }
            Op::Store { .. } => {
                self.store(activation, data.args[1], data.args[0]);
                Pointers::default()
            }
            Op::CmpXchg { .. } | Op::AtomicRmw { .. } => {
                self.store(activation, data.args[0], data.args[data.args.len() - 1]);
                let from = self.value(activation, data.args[0]);
                self.loaded(&from, data.ty)
            }
            Op::Gep { source } => self.element(activation, source, &data.args),
            Op::Cast(_) if !self.can_point(data.ty) => Pointers::default(),
            Op::Cast(CastOp::IntToPtr) => {
                let value = self.value(activation, data.args[0]);
                value.iter().chain([Pointer::WORLD]).collect()
            }
            Op::Binary(BinaryOp::Sub) if self.is_address(activation, data.args[1]) => {
                self.note_comparison(activation, data);
                Pointers::default()
            }
            Op::ICmp(_) => {
                self.note_comparison(activation, data);
                Pointers::default()
            }
            Op::Debug(record) if activation > 0 => {
                self.note_parameter(activation, data, record.variable);
                Pointers::default()
            }
            Op::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::And | BinaryOp::Or | BinaryOp::Xor) => {
                self.union(activation, &data.args).moved(None)
            }
            Op::ExtractValue if !self.can_point(data.ty) => Pointers::default(),
            Op::Cast(_) | Op::Phi | Op::Select | Op::Freeze | Op::ExtractValue | Op::InsertValue => {
                self.union(activation, &data.args)
            }
            Op::Ret => {
                let value = self.union(activation, &data.args);
                self.grew |= self.activations[activation].result.add_all(&value);
                Pointers::default()
            }
            Op::Call(_) | Op::Invoke(_) | Op::CallBr(_) => self.call(activation, inst, data),
            Op::VaArg => {
                let list = self.value(activation, data.args[0]);
                self.loaded(&self.loaded(&list, Type::PTR), data.ty)
            }
            _ => Pointers::default(),
        }
    }

    /// An integer as wide as a pointer may be one in disguise.
    pub fn can_point(&self, ty: Type) -> bool {
        let types = &self.module.types;
        types.is_pointer(ty)
            || types.is_aggregate(ty)
            || types.int_bits(ty).is_some_and(|bits| u64::from(bits) >= 8 * types.size(Type::PTR))
    }

    /// The distance between two addresses is not one.
    fn is_address(&self, activation: usize, value: Value) -> bool {
        let body = self.activations[activation].body;
        value.as_inst().is_some_and(|inst| matches!(body[inst].op, Op::Cast(CastOp::PtrToInt | CastOp::PtrToAddr)))
    }

    fn loaded(&self, from: &Pointers, ty: Type) -> Pointers {
        let types = &self.module.types;
        if !self.can_point(ty) {
            return Pointers::default();
        }
        let value = self.memory.load(from, types.size(ty));
        if types.int_bits(ty).is_none() {
            return value;
        }
        // Most such integers are just numbers.
        value.iter().filter(|it| !matches!(self.memory.origin(it.object), Origin::World | Origin::Foreign)).collect()
    }

    fn store(&mut self, activation: usize, address: Value, stored: Value) {
        let types = &self.module.types;
        let to = self.value(activation, address);
        let value = self.value(activation, stored);
        self.note_writes(to.objects());
        let bytes = types.size(self.activations[activation].body.type_of(self.module, stored));
        for at in to.iter() {
            for step in (0..bytes as i64).step_by(types.size(Type::PTR) as usize) {
                self.memory.store(at.moved(Some(step)), &value);
            }
        }
    }

    fn element(&mut self, activation: usize, source: Type, operands: &[Value]) -> Pointers {
        let types = &self.module.types;
        let indices = &operands[1..];
        let exact = self.module.constant_offset(source, indices.iter().copied());
        // Steps in bytes reach base classes, and anything else.
        let is_by_bytes = types.int_bits(source) == Some(8) && exact != Some(0);
        let mut ty = source;
        let mut collapsed = 0;
        for &index in indices.iter().skip(1) {
            if let Some(element) = types.element(ty) {
                ty = element;
            } else if let Some(member) = self.module.as_uint(index) {
                collapsed += types.member_offset(ty, member) as i64;
                ty = types.member(ty, member).expect("the verifier checked the index");
            }
        }
        let mut result = Pointers::default();
        for base in self.value(activation, operands[0]).iter() {
            let is_constant = matches!(self.memory.origin(base.object), Origin::Constant(_));
            result.add(base.moved(if is_constant || is_by_bytes { exact } else { Some(collapsed) }));
        }
        result
    }

    pub fn value(&mut self, activation: usize, value: Value) -> Pointers {
        match value {
            Value::Inst(inst) => self.activations[activation].values[inst.index()].clone(),
            Value::Param(index) => self.activations[activation].parameters[index as usize].clone(),
            Value::Const(constant) => self.constant(constant),
        }
    }

    fn union(&mut self, activation: usize, values: &[Value]) -> Pointers {
        let mut all = Pointers::default();
        for &value in values {
            all.add_all(&self.value(activation, value));
        }
        all
    }

    fn constant(&mut self, constant: Const) -> Pointers {
        let module = self.module;
        let step = match module.evaluate(constant) {
            Ok(sum) if matches!(*sum.added, [Base::Global(_)]) && sum.subtracted.is_empty() => Some(sum.number as i64),
            _ => None,
        };
        let mut value = Pointers::default();
        module.constants.for_each_global(constant, &mut |global| {
            value.add(Pointer::to(self.global(global)).moved(step));
        });
        value
    }

    fn global(&mut self, global: GlobalId) -> Object {
        let global = self.library.without_alias(global);
        if let Some(&object) = self.globals.get(&global) {
            return object;
        }
        let object = match &self.module.globals[global].kind {
            GlobalKind::Variable(variable) if !variable.is_constant => self.memory.add(Origin::Global(global)),
            GlobalKind::Variable(variable) => {
                let object = self.memory.add(Origin::Constant(global));
                match variable.initializer {
                    Some(contents) => self.unread.push((Pointer::to(object), contents)),
                    None => self.memory.store(Pointer { object, offset: None }, &Pointers::one(Pointer::WORLD)),
                }
                object
            }
            _ => self.memory.add(Origin::Constant(global)),
        };
        self.globals.insert(global, object);
        object
    }

    /// This is how a virtual call finds its function.
    fn read_constants(&mut self) {
        let module = self.module;
        while let Some((start, contents)) = self.unread.pop() {
            for Leaf { offset, constant } in module.leaves(contents) {
                let value = self.constant(constant);
                self.memory.store(start.moved(Some(offset as i64)), &value);
            }
        }
    }

    /// One of the objects that an instruction makes, the same on every run.
    pub fn make(&mut self, activation: usize, inst: Inst, number: usize, origin: Origin) -> Object {
        *self.made.entry((activation, inst, number)).or_insert_with(|| self.memory.add(origin))
    }

    pub fn footprint(&mut self) -> &mut Footprint {
        self.footprints.entry(self.site).or_default()
    }

    pub fn matters(&self, object: Object) -> bool {
        !matches!(self.memory.origin(object), Origin::Scratch | Origin::Frame { .. })
    }

    pub fn note_reads(&mut self, objects: impl IntoIterator<Item = Object>) {
        for object in objects {
            if self.matters(object) {
                self.footprint().reads.insert(object);
            }
        }
    }

    fn note_comparison(&mut self, activation: usize, data: &InstData) {
        let left = self.value(activation, data.args[0]);
        let right = self.value(activation, data.args[1]);
        for one in left.objects() {
            for other in right.objects() {
                if one != other && self.matters(one) && self.matters(other) {
                    self.footprint().compares.insert([one, other]);
                }
            }
        }
    }

    /// `record` says in which alloca a callee keeps `variable`.
    fn note_parameter(&mut self, activation: usize, record: &InstData, variable: Md) {
        if self.library.name(self.activations[activation].function).is_standard {
            return;
        }
        let Some(variable) = Variable::new(self.module, variable) else { return };
        let Some(&slot) = record.args.first() else { return };
        if !variable.is_parameter() || !variable.ty().is_some_and(SourceType::points_to_mutable) {
            return;
        }
        let slot = self.value(activation, slot);
        for object in self.loaded(&slot, Type::PTR).objects() {
            if self.matters(object) {
                self.footprint().lends_as_mutable.insert(object);
            }
        }
    }

    pub fn note_writes(&mut self, objects: impl IntoIterator<Item = Object>) {
        for object in objects {
            if self.matters(object) && !matches!(self.memory.origin(object), Origin::Constant(_)) {
                self.footprint().writes.insert(object);
            }
        }
    }
}
