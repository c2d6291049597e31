//! Intrinsics, by name. A declaration may give one any type, so each checks the operands that it relies on.

use smallvec::smallvec;

use super::Selector;
use super::emit::{Input, imm, word};
use super::float::{FloatOp, by_kind, piece_of, working_kind};
use super::integer::Sign;
use super::values::constant_words;
use crate::aarch64::code::{Part, Parts};
use crate::aarch64::inst::View::X;
use crate::aarch64::inst::{Area, Arg, Effects, Kind};
use crate::call::{Piece, Scalar, Supported, Unsupported, pieces};
use crate::ir::{BinaryOp, CastOp, FloatKind, InstData, IntPredicate, Intrinsic, Type, Value};
use crate::prelude::*;

/// `llvm.sadd.sat.v4i32` gives `sadd.sat`.
fn stem(symbol: &str) -> &str {
    let is_type = |word: &str| {
        let rest = ["nxv", "bf", "ppcf", "i", "f", "p", "v"].iter().find_map(|prefix| word.strip_prefix(prefix));
        rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let mut name = symbol.strip_prefix("llvm.").unwrap_or(symbol);
    while let Some((shorter, _)) = name.rsplit_once('.').filter(|(_, last)| is_type(last)) {
        name = shorter;
    }
    name
}

/// Splits `sadd` into its sign and its operation.
fn signed_operation(name: &str) -> Option<(Sign, BinaryOp)> {
    let (sign, op) = name.split_at_checked(1)?;
    let op =
        op.parse().ok().filter(|op| matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul | BinaryOp::Shl))?;
    matches!(sign, "s" | "u").then_some((if sign == "s" { Sign::Signed } else { Sign::Unsigned }, op))
}

fn extreme_predicate(name: &str) -> Option<IntPredicate> {
    let predicates = [
        ("smin", IntPredicate::Slt),
        ("smax", IntPredicate::Sgt),
        ("umin", IntPredicate::Ult),
        ("umax", IntPredicate::Ugt),
    ];
    predicates.into_iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

impl Selector<'_, '_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, data: &InstData) -> Supported<Parts> {
        if intrinsic.is_lifetime() && data.ty == Type::VOID {
            return Ok(Parts::new());
        }
        let symbol = self.module.callee(data).map_or("", |callee| self.module.symbol(callee));
        let (name, args) = (stem(symbol), data.call_args());
        let mut parts = self.system_intrinsic(name, data.ty, args)?;
        if parts.is_none() && args.first().is_some_and(|&first| self.scalar_of(first).is_ok()) {
            parts = self.numeric_intrinsic(name, data.ty, args)?;
        }
        let expected = pieces(&self.module.types, data.ty)?.len();
        parts.filter(|parts| parts.len() == expected).ok_or_else(|| match intrinsic.is_coroutine() {
            true => Unsupported::new(format!("the intrinsic {symbol}, which the coroutine passes should have removed")),
            false => Unsupported::new(format!("the intrinsic {symbol}")),
        })
    }

    fn system_intrinsic(&mut self, name: &str, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        let module = self.module;
        let nothing = |()| Parts::new();
        let is_set = |flag: &Value| module.as_uint(*flag) == Some(1);
        Ok(Some(match (name, args) {
            (
                "assume" | "donothing" | "sideeffect" | "va_end" | "invariant.start" | "invariant.end" | "fake.use",
                _,
            )
            | ("experimental.noalias.scope.decl" | "var.annotation" | "codeview.annotation" | "pseudoprobe", _) => {
                Parts::new()
            }
            (
                "expect" | "expect.with.probability" | "threadlocal.address" | "ssa.copy" | "arithmetic.fence",
                &[value, ..],
            )
            | ("launder.invariant.group" | "strip.invariant.group" | "ptr.annotation" | "annotation", &[value, ..]) => {
                self.parts(value)?
            }
            ("is.constant" | "allow.ubsan.check" | "allow.runtime.check", _) => {
                smallvec![Part::Bits((name != "is.constant").into())]
            }
            ("objectsize", [_, wants_least, ..]) => {
                constant_words(if is_set(wants_least) { 0 } else { u128::MAX }, self.scalar(ty)?.bits())
            }
            (
                "memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline",
                &[to, from, length, ref rest @ ..],
            ) => nothing(self.block_operation(name, [to, from, length], rest.last().is_some_and(is_set))?),
            ("trap" | "ubsantrap", _) => nothing(self.trap()),
            ("debugtrap", _) => nothing(self.act(Kind::Plain("brk"), Effects::KEEP, &[imm(0xF000)])),
            ("prefetch", &[address, is_write, ..]) => {
                let address = self.part(address)?;
                let address = Input::Ready(Arg::Indirect(regalloc2::Operand::reg_use(self.register(address, X))));
                nothing(self.act(
                    Kind::Plain("prfm"),
                    Effects::KEEP,
                    &[word(if is_set(&is_write) { "pstl1keep" } else { "pldl1keep" }), address],
                ))
            }
            ("aarch64.hint", &[hint]) => {
                nothing(self.act(Kind::Plain("hint"), Effects::KEEP, &[imm(module.as_int(hint).unwrap_or(0))]))
            }
            ("readcyclecounter" | "readsteadycounter", []) => {
                smallvec![self.op_with("mrs", Effects::KEEP, X, &[word("CNTVCT_EL0")])]
            }
            ("thread.pointer", []) => smallvec![self.op("mrs", X, &[word("TPIDR_EL0")])],
            ("eh.typeid.for", &[type_info]) => smallvec![Part::Bits(self.type_id(type_info).into())],
            ("load.relative", &[base, offset]) => {
                let (base, parts, bits) = (self.part(base)?, self.parts(offset)?, self.scalar_of(offset)?.bits());
                let offset = self.resize(Sign::Signed, &parts, bits, 64)[0];
                let place = self.integer(BinaryOp::Add, 64, base, offset);
                let distance = self.load_piece(Piece::general(32), place.into());
                let distance = self.extend(Sign::Signed, distance, 32, X);
                smallvec![self.integer(BinaryOp::Add, 64, base, distance)]
            }
            _ => return self.stack_intrinsic(name, args),
        }))
    }

    fn stack_intrinsic(&mut self, name: &str, args: &[Value]) -> Supported<Option<Parts>> {
        match (name, args) {
            ("stacksave", []) => return Ok(Some(smallvec![self.stack_pointer()])),
            ("sponentry", []) => return Ok(Some(smallvec![Part::Stack(Area::Incoming, 0)])),
            ("frameaddress" | "returnaddress", &[depth]) => {
                let mut address = self.frame_record(self.module.as_uint(depth).unwrap_or(0))?;
                if name == "returnaddress" {
                    let place = self.offset(address, 8);
                    address = self.load_piece(Piece::WORD, place.into());
                }
                return Ok(Some(smallvec![address]));
            }
            ("swift.async.context.addr", []) => {
                self.code.frame.needs_async_context = true;
                return Ok(Some(smallvec![Part::Stack(Area::Record, -8)]));
            }
            ("stackrestore", &[saved]) => self.part(saved).map(|saved| self.restore_stack(saved))?,
            ("va_start", &[list]) => self.part(list).map(|list| self.start_variadic(list))?,
            ("va_copy", &[to, from]) => {
                let (to, from) = (self.part(to)?, self.part(from)?);
                self.copy("memcpy", to.into(), from.into(), Part::Bits(self.list_bytes()));
            }
            _ => return Ok(None),
        }
        Ok(Some(Parts::new()))
    }

    fn block_operation(&mut self, name: &str, [to, from, length]: [Value; 3], is_volatile: bool) -> Supported<()> {
        let (to, from) = (self.block_address(to, is_volatile)?, (self.part(from)?, from));
        let (parts, bits) = (self.parts(length)?, self.scalar_of(length)?.bits());
        let length = self.resize(Sign::Unsigned, &parts, bits, 64)[0];
        if name.starts_with("memset") {
            self.fill(to, from.0, length);
        } else {
            let from = self.block_address(from.1, is_volatile)?;
            self.copy(if name == "memmove" { "memmove" } else { "memcpy" }, to, from, length);
        }
        Ok(())
    }

    /// Whether the first `count` operands are there and of one type.
    fn are_alike(&self, args: &[Value], count: usize) -> bool {
        args.len() >= count && args[..count].iter().all(|&arg| self.type_of(arg) == self.type_of(args[0]))
    }

    fn numeric_intrinsic(&mut self, name: &str, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        let scalar = self.scalar_of(args[0])?;
        if let Some(operation) = name.strip_prefix("vector.reduce.") {
            return self.reduction(operation, scalar, args);
        }
        match scalar {
            Scalar::Int(bits) if matches!(name, "scmp" | "ucmp") => self.ordering_intrinsic(name, bits, ty, args),
            Scalar::Int(bits) if self.type_of(args[0]) == ty => self.integer_intrinsic(name, bits, ty, args),
            Scalar::Int(bits) => self.overflow_intrinsic(name, bits, ty, args),
            Scalar::Float(kind) => self.float_intrinsic(name, kind, ty, args),
        }
    }

    /// Those whose result is of their operands' type.
    fn integer_intrinsic(&mut self, name: &str, bits: u32, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        let saturating = name.strip_suffix(".sat").and_then(signed_operation).filter(|(_, op)| *op != BinaryOp::Mul);
        let count = match name {
            "abs" | "ctpop" | "ctlz" | "cttz" | "bswap" | "bitreverse" => 1,
            "fshl" | "fshr" => 3,
            "ptrmask" if args.len() == 2 && self.scalar_of(args[1])?.bits() == bits => {
                return self
                    .map_lanes(ty, args, |this, lanes| {
                        this.arithmetic(BinaryOp::And, Scalar::Int(bits), lanes[0], lanes[1])
                    })
                    .map(Some);
            }
            _ if saturating.is_some() || extreme_predicate(name).is_some() => 2,
            _ => return Ok(None),
        };
        if !self.are_alike(args, count) {
            return Ok(None);
        }
        let neon = [
            ("abs", "abs"),
            ("sadd.sat", "sqadd"),
            ("uadd.sat", "uqadd"),
            ("ssub.sat", "sqsub"),
            ("usub.sat", "uqsub"),
        ];
        let narrow_neon = ["smin", "smax", "umin", "umax"].map(|name| (name, name)).into_iter().filter(|_| bits < 64);
        if let Some((_, mnemonic)) = neon.into_iter().chain(narrow_neon).find(|entry| entry.0 == name)
            && let Some(parts) = self.neon(mnemonic, self.vector(ty)?, &args[..count])?
        {
            return Ok(Some(parts));
        }
        let compute = |this: &mut Self, lanes: &[&[Part]]| match (name, saturating, extreme_predicate(name)) {
            (_, Some((sign, op)), _) => this.saturating(op, sign, bits, lanes[0], lanes[1]),
            (_, _, Some(predicate)) => Ok(this.extreme(predicate, bits, lanes[0], lanes[1])),
            ("abs", ..) => this.absolute(bits, lanes[0]),
            ("ctpop", ..) => Ok(this.population(bits, lanes[0])),
            ("ctlz", ..) => Ok(this.leading_zeros(bits, lanes[0])),
            ("cttz", ..) => Ok(this.trailing_zeros(bits, lanes[0])),
            ("bswap", ..) => Ok(this.reverse("rev", bits, lanes[0])),
            ("bitreverse", ..) => Ok(this.reverse("rbit", bits, lanes[0])),
            _ => this.funnel(
                if name == "fshl" { BinaryOp::Shl } else { BinaryOp::LShr },
                bits,
                [lanes[0], lanes[1], lanes[2]],
            ),
        };
        self.map_lanes(ty, &args[..count], compute).map(Some)
    }

    fn overflow_intrinsic(&mut self, name: &str, bits: u32, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        let Some((sign, op)) =
            name.strip_suffix(".with.overflow").and_then(signed_operation).filter(|_| self.are_alike(args, 2))
        else {
            return Ok(None);
        };
        let operand = self.type_of(args[0]);
        let Some(flag) = self.module.types.member(ty, 1) else { return Ok(None) };
        let mut flags = Parts::new();
        let mut parts = self.map_lanes(operand, &args[..2], |this, lanes| {
            let (result, overflowed) = this.checked(op, sign, bits, lanes[0], lanes[1])?;
            flags.push(this.boolean(overflowed));
            Ok(result)
        })?;
        parts.extend(self.join_lanes(flag, &flags)?);
        Ok(Some(parts))
    }

    fn ordering_intrinsic(&mut self, name: &str, bits: u32, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        if !self.are_alike(args, 2) {
            return Ok(None);
        }
        let (sign, result) = (if name == "scmp" { Sign::Signed } else { Sign::Unsigned }, self.scalar(ty)?);
        let compute = |this: &mut Self, lanes: &[&[Part]]| {
            let order = this.three_way(sign, bits, lanes[0], lanes[1]);
            this.convert(CastOp::SExt, Scalar::Int(32), result, &[order])
        };
        self.map_lanes(ty, &args[..2], compute).map(Some)
    }

    fn float_intrinsic(&mut self, name: &str, kind: FloatKind, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        if let Some(operation) = FloatOp::named(name)
            .filter(|operation| self.are_alike(args, operation.operands) && self.type_of(args[0]) == ty)
        {
            let args = &args[..operation.operands];
            if let Some(mnemonic) = operation.instruction.filter(|_| args.len() < 3)
                && let Some(parts) = self.neon(mnemonic, self.vector(ty)?, args)?
            {
                return Ok(Some(parts));
            }
            let compute = |this: &mut Self, lanes: &[&[Part]]| {
                let operands: Parts = lanes.iter().map(|lane| lane[0]).collect();
                Ok(smallvec![match name {
                    "fabs" if !matches!(kind.bits(), 32 | 64) =>
                        this.copy_sign(kind.bits(), operands[0], Part::Bits(0)),
                    "fmuladd" if !matches!(kind.bits(), 32 | 64) => {
                        let product = this.float_binary(BinaryOp::FMul, kind, operands[0], operands[1])?;
                        this.float_binary(BinaryOp::FAdd, kind, product, operands[2])?
                    }
                    _ => this.float_operation(operation, kind, &operands),
                }])
            };
            return self.map_lanes(ty, args, compute).map(Some);
        }
        let classes = args.get(1).and_then(|&classes| self.module.as_uint(classes)).unwrap_or(0);
        let parts = match (name, args.len()) {
            ("canonicalize", 1) => self.parts(args[0]),
            ("copysign", 2) if self.are_alike(args, 2) => self.map_lanes(ty, args, |this, lanes| {
                Ok(smallvec![this.copy_sign(kind.bits(), lanes[0][0], lanes[1][0])])
            }),
            ("is.fpclass", 2) => self.map_lanes(ty, &args[..1], |this, lanes| {
                Ok(smallvec![this.is_float_class(kind, lanes[0][0], classes)])
            }),
            ("fptosi.sat" | "fptoui.sat", 1) => {
                let (sign, bits) =
                    (if name == "fptosi.sat" { Sign::Signed } else { Sign::Unsigned }, self.scalar(ty)?.bits());
                self.map_lanes(ty, args, |this, lanes| this.saturating_to_int(sign, kind, bits, lanes[0][0]))
            }
            ("lround" | "llround" | "lrint" | "llrint", 1) => {
                let (result, Some(rounding)) = (self.scalar(ty)?, FloatOp::named(name.trim_start_matches('l'))) else {
                    return Ok(None);
                };
                self.map_lanes(ty, args, |this, lanes| {
                    let rounded = this.float_operation(rounding, kind, lanes[0]);
                    this.convert(CastOp::FpToSi, Scalar::Float(kind), result, &[rounded])
                })
            }
            _ => return self.library_intrinsic(name, kind, ty, args),
        };
        parts.map(Some)
    }

    /// Those that take an integer besides, or have two results.
    fn library_intrinsic(&mut self, name: &str, kind: FloatKind, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
        let working = working_kind(kind);
        let call = |this: &mut Self, function, value, second| {
            let value = this.convert_float(value, kind, working);
            let result =
                this.call_runtime(function, &[(value, piece_of(working)), (second, Piece::WORD)], &[piece_of(working)]);
            this.convert_float(result[0], working, kind)
        };
        let function = FloatOp::mixed_functions(name).map(|functions| by_kind(functions, working));
        match (name, function, args) {
            ("powi" | "ldexp", Some(function), &[_, exponent]) if self.scalar_of(exponent)? == Scalar::Int(32) => self
                .map_lanes(ty, args, |this, lanes| Ok(smallvec![call(this, function, lanes[0][0], lanes[1][0])]))
                .map(Some),
            ("frexp" | "modf", Some(function), &[value]) if !self.is_vector(self.type_of(value)) => {
                let (value, slot) = (self.part(value)?, self.temporary(Type::I128, "second result"));
                let first = call(self, function, value, slot);
                let second =
                    self.load_piece(if name == "modf" { piece_of(working) } else { Piece::general(32) }, slot.into());
                Ok(Some(smallvec![
                    first,
                    if name == "modf" { self.convert_float(second, working, kind) } else { second }
                ]))
            }
            ("sincos", _, &[value]) => {
                let halves = [
                    self.float_intrinsic("sin", kind, self.type_of(value), args)?,
                    self.float_intrinsic("cos", kind, self.type_of(value), args)?,
                ];
                Ok(Some(halves.into_iter().flatten().flatten().collect()))
            }
            _ => Ok(None),
        }
    }

    fn reduction(&mut self, name: &str, scalar: Scalar, args: &[Value]) -> Supported<Option<Parts>> {
        let (start, vector) = match *args {
            [vector] => (None, vector),
            [start, vector] if self.type_of(start) == self.module.types.scalar(self.type_of(vector)) => {
                (Some(start), vector)
            }
            _ => return Ok(None),
        };
        let float_name = [("fmin", "minnum"), ("fmax", "maxnum"), ("fminimum", "minimum"), ("fmaximum", "maximum")];
        let float_operation =
            float_name.into_iter().find(|entry| entry.0 == name).and_then(|entry| FloatOp::named(entry.1));
        let parts = match (name.parse::<BinaryOp>(), extreme_predicate(name), float_operation, scalar) {
            (Ok(op), ..) if op.is_float() == matches!(scalar, Scalar::Float(_)) => {
                self.reduce_lanes(start, vector, |this, a, b| this.arithmetic(op, scalar, a, b))
            }
            (_, Some(predicate), _, Scalar::Int(bits)) => {
                self.reduce_lanes(start, vector, |this, a, b| Ok(this.extreme(predicate, bits, a, b)))
            }
            (_, _, Some(operation), Scalar::Float(kind)) => self.reduce_lanes(start, vector, |this, a, b| {
                Ok(smallvec![this.float_operation(operation, kind, &[a[0], b[0]])])
            }),
            _ => return Ok(None),
        };
        parts.map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::stem;

    #[test]
    fn type_suffixes_are_not_part_of_the_name() {
        assert_eq!(stem("llvm.sadd.sat.v4i32"), "sadd.sat");
        assert_eq!(stem("llvm.memcpy.inline.p0.p0.i64"), "memcpy.inline");
        assert_eq!(stem("llvm.is.fpclass.bf16"), "is.fpclass");
        assert_eq!(stem("llvm.eh.typeid.for"), "eh.typeid.for");
    }
}
