//! The types of the arithmetic intrinsics. The emitter and the interpreter rely on them.

use crate::ir::{Arithmetic, FunctionType, IntegerFunction, Reducer, Type, Types};

pub fn fits_its_overload(types: &Types, intrinsic: Arithmetic, signature: Type) -> bool {
    let FunctionType { result, params, is_variadic } = types.signature(signature);
    let Some(&first) = params.first() else { return false };
    if is_variadic {
        return false;
    }
    let is_integer = |ty: Type| types.int_bits(types.scalar(ty)).is_some();
    let is_float = |ty: Type| types.is_float(types.scalar(ty));
    let is_shaped_as_first = |ty: Type| types.lanes(ty) == types.lanes(first);
    let is_truth = |ty: Type| types.scalar(ty) == Type::I1 && is_shaped_as_first(ty);
    let are_alike = |count: usize| params.len() == count && params.iter().all(|&param| param == first);
    let results = types.struct_body(result).map(|body| &*body.fields);

    match intrinsic {
        Arithmetic::Integer(function) => {
            let Some(bits) = types.int_bits(types.scalar(first)) else { return false };
            // Old IR leaves the flag out.
            let has_flag = function.takes_flag() && params == [first, Type::I1];
            let fits_width = function != IntegerFunction::SwapBytes || bits % 16 == 0;
            result == first && fits_width && (has_flag || are_alike(function.operand_count()))
        }
        Arithmetic::Float(function) => is_float(first) && result == first && are_alike(function.operand_count()),
        Arithmetic::CopySign => is_float(first) && result == first && are_alike(2),
        Arithmetic::Canonicalize => is_float(first) && result == first && are_alike(1),
        Arithmetic::WithOverflow(..) => {
            let has_flag = matches!(results, Some(&[wrapped, flag]) if wrapped == first && is_truth(flag));
            is_integer(first) && are_alike(2) && has_flag
        }
        Arithmetic::ThreeWay(_) => {
            is_integer(first) && are_alike(2) && is_integer(result) && is_shaped_as_first(result)
        }
        Arithmetic::PointerMask => {
            let has_mask = matches!(*params, [_, mask] if is_integer(mask) && is_shaped_as_first(mask));
            types.is_pointer(types.scalar(first)) && result == first && has_mask
        }
        Arithmetic::IsFloatClass => is_float(first) && params == [first, Type::I32] && is_truth(result),
        Arithmetic::SaturateToInteger(_) | Arithmetic::RoundToInteger(_) => {
            is_float(first) && are_alike(1) && is_integer(result) && is_shaped_as_first(result)
        }
        Arithmetic::IntegerPower | Arithmetic::Scale => {
            is_float(first) && result == first && matches!(*params, [_, exponent] if is_integer(exponent))
        }
        Arithmetic::SplitExponent => {
            let has_exponent =
                matches!(results, Some(&[fraction, exponent]) if fraction == first && is_integer(exponent));
            is_float(first) && are_alike(1) && has_exponent
        }
        Arithmetic::SplitWhole | Arithmetic::SineAndCosine => {
            is_float(first) && are_alike(1) && results == Some(&[first, first])
        }
        Arithmetic::Reduce(reducer) => fits_reduction(types, reducer, result, params),
    }
}

fn fits_reduction(types: &Types, reducer: Reducer, result: Type, params: &[Type]) -> bool {
    let is_vector_of_results = |ty: Type| types.lanes(ty).is_some() && types.scalar(ty) == result;
    let takes_only_vector = matches!(*params, [vector] if is_vector_of_results(vector));
    match reducer {
        Reducer::Binary(op) if op.is_float() => {
            types.is_float(result)
                && matches!(*params, [start, vector] if start == result && is_vector_of_results(vector))
        }
        Reducer::Float(_) => types.is_float(result) && takes_only_vector,
        Reducer::Binary(_) | Reducer::Extreme(_) => types.int_bits(result).is_some() && takes_only_vector,
    }
}
