//! Swift's calling convention: which LLVM parameters and results a SIL function type has.
//!
//! ```text
//! sync:   swiftcc     results (indirect results, arguments, swiftself?, swifterror?)
//! async:  swifttailcc void    (indirect results, swiftasync, arguments, swiftself?)
//!         and it returns by a tail call of (swiftasync, results, swiftself error?)
//! yields: swiftcc     (continuation, yields) (buffer, arguments, swiftself?)
//! ```

use alloc::rc::Rc;

use super::layout::{Kind, Layouts, LoweredType, Scalar, is_error_existential};
use crate::ir::{self, AttrList, AttrSet, AttrValue, CallConv, Module};
use crate::prelude::*;
use crate::sil::signature::{Convention, Signature};
use crate::sil::types::Type;

/// A value that needs more registers is passed in memory.
const MAX_REGISTERS: usize = 4;

pub fn llvm_type(module: &mut Module, kind: Kind) -> ir::Type {
    match kind {
        Kind::Int(bits) => module.types.int(bits),
        Kind::Pointer => ir::Type::PTR,
        Kind::Float => ir::Type::FLOAT,
        Kind::Double => ir::Type::DOUBLE,
    }
}

pub fn llvm_types(module: &mut Module, scalars: &[Scalar]) -> Vec<ir::Type> {
    scalars.iter().map(|scalar| llvm_type(module, scalar.kind)).collect()
}

/// How one argument or the result travels.
#[derive(Clone)]
pub struct Passing {
    pub layout: Rc<LoweredType>,
    /// `None` if it goes through memory.
    pub registers: Option<Vec<Scalar>>,
}

impl Passing {
    fn new(layout: Rc<LoweredType>) -> Self {
        Self { registers: Some(registers(&layout)).filter(|all| all.len() <= MAX_REGISTERS), layout }
    }

    pub fn direct(&self) -> &[Scalar] {
        self.registers.as_deref().unwrap_or(&[])
    }
}

/// Integers that share an aligned word travel as one; floats never merge.
fn registers(layout: &LoweredType) -> Vec<Scalar> {
    let is_int = |scalar: &Scalar| matches!(scalar.kind, Kind::Int(_));
    let words = layout.scalars.iter().flat_map(|&scalar| match scalar.kind.size() {
        16 => vec![Scalar { kind: Kind::Int(64), ..scalar }, Scalar { offset: scalar.offset + 8, kind: Kind::Int(64) }],
        _ => vec![scalar],
    });
    let words: Vec<Scalar> = words.collect();
    let merged = words.chunk_by(|a, b| is_int(a) && is_int(b) && a.offset / 8 == b.offset / 8).map(|run| match run {
        [only] if !is_int(only) || only.kind == Kind::Int(1) => *only,
        _ => {
            let start = run[0].offset;
            let end = run[run.len() - 1].end();
            let size = [1, 2, 4].into_iter().find(|size| start / size * size + size >= end).unwrap_or(8);
            Scalar { offset: start / size * size, kind: Kind::Int(size as u32 * 8) }
        }
    });
    merged.collect()
}

/// What one or more LLVM parameters carry.
#[derive(Clone)]
pub enum Parameter {
    /// Memory for a direct result that is too large for registers.
    ResultMemory,
    AsyncContext,
    YieldBuffer,
    /// The SIL argument with this index.
    Argument(usize, Passing),
    /// A closure's context; a thin function that throws has an unused one.
    Context,
    Error,
}

pub struct Abi {
    pub parameters: Vec<Parameter>,
    pub result: Passing,
    /// Of a `@yield_once` function.
    pub yields: Option<Vec<Passing>>,
    pub is_async: bool,
    pub throws: bool,
    pub conv: CallConv,
    pub ty: ir::Type,
    pub attrs: AttrList,
}

impl Abi {
    /// The error is what is unsupported, in words.
    pub fn new(signature: &Signature, layouts: &mut Layouts<'_>, module: &mut Module) -> Result<Self, String> {
        check(signature)?;
        let is_async = signature.has("async");
        let throws = signature.error.is_some();
        let result = Passing::new(layouts.get(&signature.direct_result_type())?);
        let mut parameters = Vec::new();
        parameters.extend(result.registers.is_none().then_some(Parameter::ResultMemory));
        for (index, slot) in signature.arguments().enumerate() {
            parameters.push(Parameter::Argument(index, Passing::new(layouts.get(&slot.passed_type())?)));
        }
        let outputs = parameters.len() - signature.parameters.len();
        let has_self = match (signature.parameters.last(), parameters.last()) {
            (Some(slot), Some(Parameter::Argument(_, passing))) if signature.representation() == Some("method") => {
                passing.registers.is_none() || is_self_pointer(&slot.passed_type(), layouts)
            }
            _ => false,
        };
        if is_async {
            parameters.insert(outputs, Parameter::AsyncContext);
        }
        let yields = signature.has("yield_once").then(|| yields_of(signature, layouts)).transpose()?;
        if yields.is_some() {
            parameters.insert(0, Parameter::YieldBuffer);
        }
        let self_index = has_self.then(|| parameters.len() - 1);
        parameters.extend((signature.is_thick() || throws && !is_async && !has_self).then_some(Parameter::Context));
        parameters.extend((throws && !is_async).then_some(Parameter::Error));

        let conv = match signature.representation() {
            Some("c") => check_c(&parameters, &result).map(|()| CallConv::C)?,
            _ if is_async => CallConv::SWIFT_TAIL,
            _ => CallConv::SWIFT,
        };
        let has_sret = outputs == 1 && !is_async && result.direct().is_empty();
        let mut types = Vec::new();
        let mut params = Vec::new();
        for (index, parameter) in parameters.iter().enumerate() {
            let attrs = match parameter {
                _ if index == 0 && has_sret => module.with_attr(AttrSet::EMPTY, "sret", AttrValue::Type(ir::Type::I8)),
                _ if Some(index) == self_index => module.flag_attrs(&["swiftself"]),
                Parameter::Context => module.flag_attrs(&["swiftself"]),
                Parameter::AsyncContext => module.flag_attrs(&["swiftasync"]),
                Parameter::Error => module.flag_attrs(&["swifterror"]),
                Parameter::ResultMemory | Parameter::YieldBuffer | Parameter::Argument(..) => AttrSet::EMPTY,
            };
            match parameter {
                Parameter::Argument(_, Passing { registers: Some(registers), .. }) => {
                    types.extend(llvm_types(module, registers))
                }
                _ => types.push(ir::Type::PTR),
            }
            params.resize(types.len(), attrs);
        }
        let mut returned = llvm_types(module, if is_async { &[] } else { result.direct() });
        if let Some(yields) = &yields {
            returned.push(ir::Type::PTR);
            for passing in yields {
                returned.extend(llvm_types(module, passing.direct()));
            }
        }
        let returned = match returned[..] {
            [] => ir::Type::VOID,
            [only] => only,
            ref several => module.types.structure(several),
        };
        let ty = module.types.function(returned, &types);
        let attrs = module.attrs.list(ir::Signature { params, ..ir::Signature::EMPTY });
        Ok(Self { parameters, result, yields, is_async, throws, conv, ty, attrs })
    }

    /// The parameter types and attributes of the function through which an async function returns.
    pub fn resumption(&self, module: &mut Module) -> (Vec<ir::Type>, AttrList) {
        let mut types = [vec![ir::Type::PTR], llvm_types(module, self.result.direct())].concat();
        let mut params = vec![module.flag_attrs(&["swiftasync"])];
        params.resize(types.len(), AttrSet::EMPTY);
        if self.throws {
            types.push(ir::Type::PTR);
            params.push(module.flag_attrs(&["swiftself"]));
        }
        (types, module.attrs.list(ir::Signature { params, ..ir::Signature::EMPTY }))
    }
}

/// The continuation takes one register. Swift would put what does not fit in the others in memory.
fn yields_of(signature: &Signature, layouts: &mut Layouts<'_>) -> Result<Vec<Passing>, String> {
    if signature.has("async") || signature.error.is_some() || !signature.results.is_empty() {
        return Err("a function that yields, and also is async, throws or has results".into());
    }
    let mut yields = Vec::new();
    let mut count = 1;
    for slot in &signature.yields {
        let passing = Passing::new(layouts.get(&slot.passed_type())?);
        count += passing.registers.as_ref().map_or(MAX_REGISTERS, Vec::len);
        yields.push(passing);
    }
    if count > MAX_REGISTERS {
        return Err(format!("yields that need more than {} registers", MAX_REGISTERS - 1));
    }
    Ok(yields)
}

fn is_self_pointer(ty: &Type, layouts: &Layouts<'_>) -> bool {
    ty.is_address() || layouts.is_class(ty) || ty.text().starts_with("@thick ")
}

fn check(signature: &Signature) -> Result<(), String> {
    match (signature.representation(), &signature.error) {
        _ if !signature.generics.is_empty() => Err("a generic function".into()),
        _ if signature.has("yield_once_2") || signature.has("yield_many") => {
            Err("a `@yield_once_2` or `@yield_many` function".into())
        }
        _ if signature.arguments().chain(&signature.results).any(|slot| slot.ty.text() == "Builtin.IntLiteral") => {
            Err("a function that takes or returns a `Builtin.IntLiteral`".into())
        }
        (Some(other), _) if !matches!(other, "thin" | "method" | "c" | "thick" | "swift") => {
            Err(format!("`@convention({other})`"))
        }
        (_, Some(error)) if error.convention == Convention::Out || !is_error_existential(&error.ty) => {
            Err(format!("throwing `{}` rather than `any Error`", error.ty))
        }
        _ => Ok(()),
    }
}

/// C has rules of its own for aggregates.
fn check_c(parameters: &[Parameter], result: &Passing) -> Result<(), String> {
    let is_scalar = |passing: &Passing| passing.layout.scalars.len() <= 1 && passing.layout.size <= 8;
    let are_scalars =
        parameters.iter().all(|parameter| matches!(parameter, Parameter::Argument(_, passing) if is_scalar(passing)));
    if are_scalars && is_scalar(result) {
        Ok(())
    } else {
        Err("a `@convention(c)` function over more than scalars".into())
    }
}
