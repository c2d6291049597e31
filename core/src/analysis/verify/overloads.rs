//! The types of the arithmetic intrinsics, each of which is overloaded on one type.

use crate::ir::{Module, Type};

#[derive(Clone, Copy)]
enum Form {
    /// This many operands of the result's type, which is an integer or a vector of them.
    Integers(usize),
    Floats(usize),
    /// An integer, and a flag that says when the result is poison. Old IR leaves the flag out.
    IntegerAndFlag,
    WholeBytePairs,
    WithOverflow,
    /// From a vector to its element.
    Reduction,
}

fn form_of(stem: &str) -> Option<Form> {
    Some(match stem {
        "ctpop" | "bitreverse" => Form::Integers(1),
        "smax" | "smin" | "umax" | "umin" | "sadd.sat" | "uadd.sat" | "ssub.sat" | "usub.sat" | "sshl.sat"
        | "ushl.sat" => Form::Integers(2),
        "fshl" | "fshr" => Form::Integers(3),
        "ctlz" | "cttz" | "abs" => Form::IntegerAndFlag,
        "bswap" => Form::WholeBytePairs,
        "sqrt" | "fabs" | "floor" | "ceil" | "trunc" | "round" | "roundeven" | "rint" | "nearbyint"
        | "canonicalize" | "sin" | "cos" | "tan" | "exp" | "exp2" | "exp10" | "log" | "log2" | "log10" => {
            Form::Floats(1)
        }
        "pow" | "copysign" | "minnum" | "maxnum" | "minimum" | "maximum" | "minimumnum" | "maximumnum" => {
            Form::Floats(2)
        }
        "fma" | "fmuladd" => Form::Floats(3),
        "vector.reduce.fadd" | "vector.reduce.fmul" => return None,
        _ if stem.starts_with("vector.reduce.") => Form::Reduction,
        _ if stem.ends_with(".with.overflow") && stem.len() == "sadd.with.overflow".len() => Form::WithOverflow,
        _ => return None,
    })
}

/// True of an intrinsic that is not one of these.
pub fn fits_its_overload(module: &Module, stem: &str, signature: Type) -> bool {
    let types = &module.types;
    let Some(form) = form_of(stem) else { return true };
    let (result, params, variadic) = types.signature(signature);
    let bits = |ty: Type| types.int_bits(types.scalar(ty));
    let are_all_results = |count: usize| params.len() == count && params.iter().all(|&param| param == result);
    let fits = match form {
        Form::Integers(count) => bits(result).is_some() && are_all_results(count),
        Form::Floats(count) => types.is_float(types.scalar(result)) && are_all_results(count),
        Form::IntegerAndFlag => bits(result).is_some() && (params == [result, Type::I1] || params == [result]),
        Form::WholeBytePairs => bits(result).is_some_and(|bits| bits % 16 == 0) && are_all_results(1),
        Form::Reduction => matches!(*params, [vector] if types.element(vector) == Some(result)),
        Form::WithOverflow => match (types.struct_body(result).map(|body| &*body.fields), params) {
            (Some(&[sum, flag]), &[left, right]) => {
                bits(sum).is_some() && left == sum && right == sum && bits(flag) == Some(1)
            }
            _ => false,
        },
    };
    fits && !variadic
}
