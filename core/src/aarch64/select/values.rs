//! The parts of IR values: constants, aggregates and the addresses of symbols.

use regalloc2::Operand;
use smallvec::smallvec;

use super::Selector;
use super::emit::{reg, word};
use crate::aarch64::code::{Part, Parts, append, slice};
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{Arg, View, physical};
use crate::aarch64::signing::{SignedPointer, is_signing_record};
use crate::call::{Platform, Register, Registers, Scalar, Supported, Unsupported, member_pieces, pieces};
use crate::ir::{Const, ConstKind, GlobalId, Inst, InstData, Type, Value};
use crate::prelude::*;

/// The same at every use.
pub fn frozen(part: Part) -> Part {
    if part == Part::Undefined { Part::Bits(0) } else { part }
}

/// The words of an integer constant.
pub fn constant_words(value: u128, bits: u32) -> Parts {
    let word = |index: u32| {
        (value.checked_shr(64 * index).unwrap_or(0) as u64) & crate::aarch64::immediates::mask(bits - 64 * index)
    };
    (0..bits.div_ceil(64)).map(|index| Part::Bits(word(index))).collect()
}

impl<'a> Selector<'a, '_> {
    pub(super) fn type_of(&self, value: Value) -> Type {
        self.body.type_of(self.module, value)
    }

    pub(super) fn scalar(&self, ty: Type) -> Supported<Scalar> {
        Scalar::of(&self.module.types, ty)
    }

    pub(super) fn scalar_of(&self, value: Value) -> Supported<Scalar> {
        self.scalar(self.type_of(value))
    }

    pub(super) fn is_vector(&self, ty: Type) -> bool {
        self.module.types.lanes(ty).is_some()
    }

    pub(super) fn define(&mut self, inst: Inst, parts: &[Part]) {
        self.results[inst] = append(&mut self.pool, parts.iter().copied());
    }

    pub(super) fn parts(&mut self, value: Value) -> Supported<Parts> {
        match value {
            Value::Param(index) => Ok(Parts::from_slice(slice(&self.pool, &self.params[index as usize]))),
            Value::Inst(inst) => Ok(Parts::from_slice(slice(&self.pool, &self.results[inst]))),
            Value::Const(constant) => self.constant(constant),
        }
    }

    /// The only part of a value, or the lowest.
    pub(super) fn part(&mut self, value: Value) -> Supported<Part> {
        self.parts(value)?.first().copied().ok_or_else(|| Unsupported::new("an operand without a value"))
    }

    pub(super) fn definition(&self, value: Value) -> Option<&'a InstData> {
        Some(&self.body[value.as_inst()?])
    }

    /// The definition of a value that has one use, in this block, so that folding it in saves an instruction.
    pub(super) fn foldable(&self, value: Value) -> Option<&'a InstData> {
        let inst = value.as_inst()?;
        (self.usage.only_user(inst).is_some() && self.body.block_of(inst) == self.block).then(|| &self.body[inst])
    }

    fn constant(&mut self, constant: Const) -> Supported<Parts> {
        let module = self.module;
        let ty = self.module.constants.ty(constant);
        let filled = |part| Ok(smallvec![part; pieces(&module.types, ty)?.len()]);
        match &module.constants[constant] {
            ConstKind::Int(value) => Ok(constant_words(*value, self.scalar(ty)?.bits())),
            ConstKind::WideInt(words) => {
                pieces(&module.types, ty).map(|_| words.iter().map(|&word| Part::Bits(word)).collect())
            }
            ConstKind::Float(value) => self.scalar(ty).map(|_| smallvec![self.vector_constant(*value)]),
            ConstKind::Zero => filled(Part::Bits(0)),
            ConstKind::Undef | ConstKind::Poison => filled(Part::Undefined),
            ConstKind::Bytes(bytes) => {
                pieces(&module.types, ty).map(|_| bytes.iter().map(|&byte| Part::Bits(byte.into())).collect())
            }
            ConstKind::Aggregate(members) => self.assemble(ty, members.iter().copied()),
            ConstKind::Splat(element) => {
                self.assemble(ty, (0..module.types.lanes(ty).expect("a splat is a vector")).map(|_| *element))
            }
            ConstKind::Global(id) if is_signing_record(module, *id) => self.signed_pointer(constant),
            ConstKind::Global(id) | ConstKind::DsoLocalEquivalent(id) | ConstKind::NoCfi(id) => {
                Ok(smallvec![if module.globals[*id].thread_local.is_some() {
                    self.thread_local(*id)
                } else {
                    Part::Global(*id, 0)
                }])
            }
            ConstKind::Expr { op, flags, args, .. } => {
                let args: Vec<Value> = args.iter().map(|&arg| arg.into()).collect();
                self.operation(&InstData { flags: *flags, ..InstData::new(*op, ty, &args) })
            }
            ConstKind::BlockAddress { function, block } => {
                let label = self.symbols.block_label(*function, *block);
                let address = self.fresh(X);
                let text = match self.lowerer.platform {
                    Platform::Linux => format!("adrp\t$0, {label}\nadd\t$0, $0, :lo12:{label}"),
                    Platform::Apple => format!("adrp\t$0, {label}@PAGE\nadd\t$0, $0, {label}@PAGEOFF"),
                };
                self.asm_block(text, Registers::NONE, [Arg::Reg(Operand::reg_def(address), X)]);
                Ok(smallvec![Part::Reg(address)])
            }
            ConstKind::SignedPointer(_) => self.signed_pointer(constant),
            ConstKind::InlineAsm(_) | ConstKind::Metadata(_) => Ok(Parts::new()),
        }
    }

    fn signed_pointer(&mut self, constant: Const) -> Supported<Parts> {
        let signed = SignedPointer::of(self.module, constant);
        let signed = signed.ok_or_else(|| Unsupported::new("a ptrauth constant with such a key or discriminator"))?;
        Ok(smallvec![self.signed_constant(signed)?])
    }

    fn assemble(&mut self, ty: Type, members: impl Iterator<Item = Const>) -> Supported<Parts> {
        pieces(&self.module.types, ty)?;
        let mut parts = Parts::new();
        for member in members {
            parts.extend(self.constant(member)?);
        }
        if self.is_vector(ty) { self.join_lanes(ty, &parts) } else { Ok(parts) }
    }

    /// Any value of a vector register.
    pub(super) fn vector_constant(&mut self, value: u128) -> Part {
        let [low, high] = [value as u64, (value >> 64) as u64].map(Part::Bits);
        if value >> 64 == 0 { low } else { self.join_halves(low, high) }
    }

    pub(super) fn join_halves(&mut self, low: Part, high: Part) -> Part {
        if low == high {
            return self.op("dup", View::lanes(64, 128), &[reg(low, X)]);
        }
        self.update(
            "mov",
            View::Lane { bits: 64, index: 1 },
            reg(low, View::lanes(64, 64)),
            &[super::emit::src(high, X)],
        )
    }

    pub(super) fn split_halves(&mut self, whole: Part) -> [Part; 2] {
        match whole {
            Part::Reg(_) => [0, 1].map(|index| self.op("mov", X, &[reg(whole, View::Lane { bits: 64, index })])),
            _ => [whole, Part::Bits(0)],
        }
    }

    fn thread_local(&mut self, id: GlobalId) -> Part {
        let name = self.symbols.name(id);
        let model = self.module.globals[id].thread_local.map_or("", |model| &self.module.names[model]);
        let result = self.fresh(X);
        let in_any = Operand::reg_def(result);
        let in_x0 = Operand::reg_fixed_def(result, physical(Register::x(0)));
        let (text, operand) = if self.lowerer.platform == Platform::Apple {
            let call = if self.module.function_has(self.function, "ptrauth-calls") { "blraaz" } else { "blr" };
            let load = format!("adrp\tx0, {name}@TLVPPAGE\nldr\tx0, [x0, {name}@TLVPPAGEOFF]");
            (format!("{load}\nldr\tx16, [x0]\n{call}\tx16"), in_x0)
        } else if model.contains("localexec") {
            (format!("movz\t$0, #:tprel_g1:{name}\nmovk\t$0, #:tprel_g0_nc:{name}"), in_any)
        } else if model.contains("initialexec") {
            (format!("adrp\t$0, :gottprel:{name}\nldr\t$0, [$0, :gottprel_lo12:{name}]"), in_any)
        } else {
            let load = format!("adrp\tx0, :tlsdesc:{name}\nldr\tx1, [x0, :tlsdesc_lo12:{name}]");
            (format!("{load}\nadd\tx0, x0, :tlsdesc_lo12:{name}\n.tlsdesccall {name}\nblr\tx1"), in_x0)
        };
        let calls = operand == in_x0;
        self.code.frame.needs_record |= calls;
        let clobbers = if calls { Registers::general(0, 1) } else { Registers::NONE };
        self.asm_block(text.replace(name, &name.replace('$', "$$")), clobbers, [Arg::Reg(operand, X)]);
        if self.lowerer.platform == Platform::Apple {
            return Part::Reg(result);
        }
        let thread = self.op("mrs", X, &[word("TPIDR_EL0")]);
        self.simple("add", X, &[thread, Part::Reg(result)])
    }

    /// Where the member that `indices` name starts among the parts of an aggregate.
    fn member_start(&self, aggregate: Value, indices: &[Value]) -> Supported<usize> {
        let mut ty = self.type_of(aggregate);
        let mut start = 0;
        for &index in indices {
            let (member, before) = member_pieces(
                &self.module.types,
                ty,
                self.module.as_uint(index).expect("the reader makes it a number"),
            )?;
            (ty, start) = (member, start + before);
        }
        Ok(start)
    }

    pub(super) fn extract_value(&mut self, data: &InstData) -> Supported<Parts> {
        let parts = self.parts(data.args[0])?;
        let start = self.member_start(data.args[0], &data.args[1..])?;
        Ok(Parts::from_slice(&parts[start..][..pieces(&self.module.types, data.ty)?.len()]))
    }

    pub(super) fn insert_value(&mut self, data: &InstData) -> Supported<Parts> {
        let mut parts = self.parts(data.args[0])?;
        let member = self.parts(data.args[1])?;
        let start = self.member_start(data.args[0], &data.args[2..])?;
        parts[start..][..member.len()].copy_from_slice(&member);
        Ok(parts)
    }

    /// Gives each debug record the parts of its operands, without adding any code.
    pub(super) fn resolve_bindings(&mut self) {
        let module = self.module;
        let peek = |value: Value| match value {
            Value::Param(index) => Parts::from_slice(slice(&self.pool, &self.params[index as usize])),
            Value::Inst(inst) => Parts::from_slice(slice(&self.pool, &self.results[inst])),
            Value::Const(constant) => match module.constants[constant] {
                ConstKind::Int(value) | ConstKind::Float(value) => constant_words(
                    value,
                    module.types.bits(module.constants.ty(constant)).expect("it is a number") as u32,
                ),
                ConstKind::Zero if module.types.is_pointer(module.constants.ty(constant)) => smallvec![Part::Bits(0)],
                ConstKind::Global(id)
                    if !module.globals[id].is_declaration() && module.globals[id].thread_local.is_none() =>
                {
                    smallvec![Part::Global(id, 0)]
                }
                _ => Parts::new(),
            },
        };
        for binding in &mut self.code.bindings {
            binding.operands = self.body[binding.record].args.iter().map(|&value| peek(value)).collect();
        }
    }
}
