use super::{
    Align, AttrList, Block, Body, Call, CallConv, CastOp, Flags, GlobalId, Inst, InstData, IntPredicate, Md, Module,
    Name, Op, Position, Signature, TailKind, Type, Value,
};
use crate::prelude::*;
use crate::source::Span;

/// Adds instructions at one position, each with the same origin.
pub struct Builder<'a> {
    pub module: &'a mut Module,
    pub body: &'a mut Body,
    pub position: Position,
    pub span: Span,
    pub location: Option<Md>,
}

impl<'a> Builder<'a> {
    pub fn new(module: &'a mut Module, body: &'a mut Body, position: Position, span: Span) -> Self {
        Self { module, body, position, span, location: None }
    }

    /// Builds in front of an instruction, with its span and debug location.
    pub fn before(module: &'a mut Module, body: &'a mut Body, inst: Inst) -> Self {
        let span = body[inst].span;
        let location = body[inst].location;
        Self { module, body, position: Position::Before(inst), span, location }
    }

    pub fn insert(&mut self, data: InstData) -> Inst {
        self.body.insert(InstData { span: self.span, location: self.location, ..data }, self.position)
    }

    pub fn op(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.insert(InstData::new(op, ty, args)).into()
    }

    /// Names a value, if it is an instruction that has a result.
    pub fn named(&mut self, value: impl Into<Value>, name: &str) -> Value {
        let name = self.module.names.intern(name);
        self.with_name(value, name)
    }

    /// Says that a value is the frame of the ramp or continuation being built, for the interpreter to follow.
    pub fn own_frame(&mut self, frame: impl Into<Value>) -> Value {
        let frame = self.named(frame, "frame");
        if let Value::Inst(inst) = frame {
            self.body[inst].flags |= Flags::OWN_FRAME;
        }
        frame
    }

    pub fn with_name(&mut self, value: impl Into<Value>, name: Name) -> Value {
        let value = value.into();
        if let Value::Inst(inst) = value {
            self.body[inst].name = Some(name);
        }
        value
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.body.type_of(self.module, value)
    }

    pub fn int(&mut self, ty: Type, value: i128) -> Value {
        self.module.int(ty, value).into()
    }

    /// Adds an empty block in front of `before`, or last.
    pub fn block(&mut self, name: &str, before: Option<Block>) -> Block {
        self.body.add_block(Some(self.module.names.intern(name)), self.span, before)
    }

    pub fn alloca(&mut self, allocated: Type, align: Align) -> Value {
        let space = self.module.types.data_layout().alloca_space;
        let ty = self.module.types.intern(super::TypeKind::Ptr(space));
        self.op(Op::Alloca { allocated, align }, ty, &[])
    }

    /// The type's own alignment.
    pub fn align_of(&self, ty: Type) -> Align {
        Align::of(self.module.types.align(ty))
    }

    pub fn load(&mut self, ty: Type, address: Value) -> Value {
        self.load_aligned(ty, address, self.align_of(ty))
    }

    pub fn load_aligned(&mut self, ty: Type, address: Value, align: Align) -> Value {
        self.op(Op::Load { align, atomic: None }, ty, &[address])
    }

    pub fn store(&mut self, value: Value, address: Value) -> Inst {
        self.store_aligned(value, address, self.align_of(self.type_of(value)))
    }

    pub fn store_aligned(&mut self, value: Value, address: Value, align: Align) -> Inst {
        self.insert(InstData::new(Op::Store { align, atomic: None }, Type::VOID, &[value, address]))
    }

    pub fn gep(&mut self, source: Type, base: Value, indices: &[Value]) -> Inst {
        let mut data = InstData::new(Op::Gep { source }, self.type_of(base), &[base]);
        data.args.extend_from_slice(indices);
        self.insert(InstData { flags: Flags::INBOUNDS, ..data })
    }

    /// `base` plus a number of bytes.
    pub fn offset(&mut self, base: Value, bytes: i64) -> Inst {
        let bytes = self.int(Type::I64, bytes.into());
        self.gep(Type::I8, base, &[bytes])
    }

    /// Converts a value, unless it has the type already.
    pub fn cast(&mut self, op: CastOp, value: Value, ty: Type) -> Value {
        if self.type_of(value) == ty { value } else { self.op(Op::Cast(op), ty, &[value]) }
    }

    /// Reads a value's bits as another type of the same size.
    pub fn reinterpret(&mut self, value: Value, ty: Type) -> Value {
        let op = match (self.module.types.is_pointer(self.type_of(value)), self.module.types.is_pointer(ty)) {
            (true, true) => CastOp::AddrSpaceCast,
            (true, false) => CastOp::PtrToInt,
            (false, true) => CastOp::IntToPtr,
            (false, false) => CastOp::BitCast,
        };
        self.cast(op, value, ty)
    }

    /// Truncates or zero-extends an integer.
    pub fn resize(&mut self, value: Value, ty: Type) -> Value {
        let is_narrowing = self.module.types.bits(ty) < self.module.types.bits(self.type_of(value));
        self.cast(if is_narrowing { CastOp::Trunc } else { CastOp::ZExt }, value, ty)
    }

    pub fn icmp(&mut self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        self.op(Op::ICmp(predicate), Type::I1, &[left, right])
    }

    pub fn extract_value(&mut self, aggregate: Value, index: usize) -> Value {
        let ty = self.module.types.member(self.type_of(aggregate), index as u64).unwrap_or(Type::VOID);
        let index = self.int(Type::I32, index as i128);
        self.op(Op::ExtractValue, ty, &[aggregate, index])
    }

    /// A struct or array made of `members`.
    pub fn aggregate(&mut self, ty: Type, members: &[Value]) -> Value {
        let empty = self.module.poison(ty).into();
        members.iter().enumerate().fold(empty, |aggregate, (index, &member)| {
            let index = self.int(Type::I32, index as i128);
            self.op(Op::InsertValue, ty, &[aggregate, member, index])
        })
    }

    pub fn phi(&mut self, ty: Type, inputs: &[(Value, Block)]) -> Inst {
        let (args, targets) = inputs.iter().copied().unzip();
        self.insert(InstData { args, targets, ..InstData::new(Op::Phi, ty, &[]) })
    }

    /// Calls a function with its own type and convention, and the attributes of its parameters and result.
    pub fn call(&mut self, callee: GlobalId, args: &[Value]) -> Inst {
        let global = &self.module.globals[callee];
        let signature = global.value_type;
        let conv = global.function().map_or(CallConv::C, |function| function.conv);
        let declared = self.module.attrs[global.attrs()].clone();
        let attrs = self.module.attrs.list(Signature { function: super::AttrSet::EMPTY, ..declared });
        let callee = self.module.address_of(callee).into();
        self.call_indirect(callee, signature, conv, attrs, args)
    }

    pub fn call_indirect(
        &mut self,
        callee: Value,
        signature: Type,
        conv: CallConv,
        attrs: AttrList,
        args: &[Value],
    ) -> Inst {
        let call =
            Call { signature, attrs, conv, tail: TailKind::Unmarked, arg_count: args.len() as u32, bundles: None };
        let mut data = InstData::new(Op::Call(call), self.module.types.signature(signature).result, &[callee]);
        data.args.extend_from_slice(args);
        self.insert(data)
    }

    /// Calls a function by name, declaring it if need be with the types of `args`.
    pub fn call_symbol(&mut self, symbol: &str, result: Type, args: &[Value]) -> Inst {
        let params: Vec<Type> = args.iter().map(|&arg| self.type_of(arg)).collect();
        let callee = self.module.declare(symbol, result, &params);
        self.call(callee, args)
    }

    pub fn copy_bytes(&mut self, to: Value, from: Value, count: u64) -> Inst {
        let [to_suffix, from_suffix] = [to, from].map(|pointer| self.module.type_suffix(self.type_of(pointer)));
        let args = [to, from, self.int(Type::I64, count.into()), super::Const::FALSE.into()];
        self.call_symbol(&format!("llvm.memcpy.{to_suffix}.{from_suffix}.i64"), Type::VOID, &args)
    }

    pub fn terminate(&mut self, op: Op, args: &[Value], targets: &[Block]) -> Inst {
        self.insert(InstData { targets: targets.into(), ..InstData::new(op, Type::VOID, args) })
    }

    pub fn jump(&mut self, target: Block) -> Inst {
        self.terminate(Op::Br, &[], &[target])
    }

    pub fn ret(&mut self, value: Option<Value>) -> Inst {
        self.terminate(Op::Ret, value.as_slice(), &[])
    }
}
