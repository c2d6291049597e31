//! The intrinsics that compute with numbers and vectors.

use smallvec::smallvec;

use super::Selector;
use super::float::{FloatOp, by_kind, piece_of, working_kind};
use super::integer::Sign;
use crate::aarch64::code::{Part, Parts};
use crate::call::{Piece, Scalar, Supported};
use crate::ir::{BinaryOp, CastOp, FloatKind, IntPredicate, Type, Value};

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
    /// Whether the first `count` operands are there and of one type.
    fn are_alike(&self, args: &[Value], count: usize) -> bool {
        args.len() >= count && args[..count].iter().all(|&arg| self.type_of(arg) == self.type_of(args[0]))
    }

    pub(super) fn numeric_intrinsic(&mut self, name: &str, ty: Type, args: &[Value]) -> Supported<Option<Parts>> {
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
