use super::overloads::fits_its_overload;
use super::{Check, Verifier, require};
use crate::ir::{
    Arithmetic, Body, Call, CallConv, CastOp, ConstKind, Flags, FunctionType, GlobalId, Inst, InstData, Intrinsic,
    Module, Op, System, TailKind, Type, Value,
};
use crate::prelude::*;

impl Verifier<'_> {
    pub(super) fn call(&mut self, function: GlobalId, body: &Body, inst: Inst, operands: &[Type]) -> Check {
        let module = self.module;
        let data = &body[inst];
        let is_flagged = |inst: Inst| body[inst].flags.contains(Flags::SWIFTERROR);
        if self.has_error_attribute
            || is_flagged(inst)
            || data.args.iter().filter_map(|arg| arg.as_inst()).any(is_flagged)
        {
            check_error_slots(module, function, body, data)?;
        }
        let Some(call) = data.call() else { return Ok(()) };
        let FunctionType { result, params, is_variadic } = module.types.signature(call.signature);
        let args = &operands[1..=call.arg_count as usize];
        if !(args.starts_with(params) && (is_variadic || args.len() == params.len())) {
            return Err(format!("the arguments do not fit the type {}", module.describe_type(call.signature)));
        }
        self.attributes(call.attrs, call.signature, result, args)?;
        match module.intrinsic(data) {
            Some(intrinsic) => {
                check_intrinsic(module, body, data, call, intrinsic)?;
                let starts_list =
                    intrinsic == Intrinsic::Other && System::called_by(module, data) == Some(System::VaStart);
                let is_variadic = module.types.signature(module.globals[function].value_type).is_variadic;
                require(!starts_list || is_variadic, "`llvm.va_start` needs a variadic function")?;
            }
            None => {
                if let Some(ConstKind::InlineAsm(asm)) = data.args[0].as_const().map(|it| &module.constants[it]) {
                    check_constraints(module, &module.names[asm.constraints], call.signature)?;
                }
                let is_special = args.iter().chain([&result]).any(|ty| matches!(*ty, Type::TOKEN | Type::METADATA));
                require(!is_special, "only intrinsics take or return tokens and metadata")?;
            }
        }
        if call.tail == TailKind::MustTail {
            check_guaranteed_tail_call(module, function, body, inst, call)
        } else {
            Ok(())
        }
    }
}

/// Each input and each output through memory is an argument, and the other outputs are the result.
fn check_constraints(module: &Module, constraints: &str, signature: Type) -> Check {
    let FunctionType { result, params, .. } = module.types.signature(signature);
    let mut arguments = 0;
    let mut results = 0;
    for constraint in constraints.split(',').filter(|it| !it.is_empty() && !it.starts_with(['~', '!'])) {
        match constraint.strip_prefix('=') {
            Some(output) if !output.starts_with('*') => results += 1,
            _ => arguments += 1,
        }
    }
    require(arguments == params.len(), "inline assembly needs one argument for each input constraint")?;
    let returned = module.types.struct_body(result).map_or(usize::from(result != Type::VOID), |it| it.fields.len());
    require(results == returned, "inline assembly needs one result for each output constraint")
}

/// A `swifterror` slot stands for a register, so its address is good for nothing else.
fn check_error_slots(module: &Module, function: GlobalId, body: &Body, data: &InstData) -> Check {
    let is_slot = |value: Value| match value {
        Value::Inst(inst) => body[inst].flags.contains(Flags::SWIFTERROR),
        Value::Param(index) => {
            module.has_attr(module.attrs[module.globals[function].attrs()].param(index as usize), "swifterror")
        }
        Value::Const(_) => false,
    };
    if data.flags.contains(Flags::SWIFTERROR) {
        return require(
            matches!(module.fixed_alloca(data), Some((Type::PTR, 1))),
            "a `swifterror` alloca holds one pointer",
        );
    }
    for (operand, &value) in data.args.iter().enumerate() {
        let is_argument = (1..=data.call_args().len()).contains(&operand);
        let wants_slot = is_argument
            && module.argument_attrs(data, operand - 1).iter().any(|&set| module.has_attr(set, "swifterror"));
        let takes_slot =
            wants_slot || matches!((data.op, operand), (Op::Load { .. } | Op::Debug(_), _) | (Op::Store { .. }, 1));
        require(!wants_slot || is_slot(value), "a `swifterror` argument must be a `swifterror` alloca or parameter")?;
        require(
            takes_slot || !is_slot(value),
            "a `swifterror` slot can only be loaded, stored to, or passed as `swifterror`",
        )?;
    }
    Ok(())
}

fn check_guaranteed_tail_call(module: &Module, function: GlobalId, body: &Body, inst: Inst, call: &Call) -> Check {
    let mut rest = body.code_after(inst).peekable();
    let mut result = Value::Inst(inst);
    if let Some(cast) = rest.next_if(|&next| body[next].op == Op::Cast(CastOp::BitCast) && body[next].args[0] == result)
    {
        result = cast.into();
    }
    let returns_it = |ret: Inst| {
        body[ret].op == Op::Ret && body[ret].args.iter().all(|&value| value == result || module.is_undefined(value))
    };
    require(rest.next().is_some_and(returns_it), "a `musttail` call must be followed by a `ret` of its result")?;
    let caller = &module.globals[function];
    require(
        caller.function().is_some_and(|caller| caller.conv == call.conv),
        "a `musttail` call must use its caller's convention",
    )?;
    let same_result = module.types.signature(caller.value_type).result == body[inst].ty;
    let may_differ =
        matches!(call.conv, CallConv::TAIL | CallConv::SWIFT_TAIL) || module.intrinsic(&body[inst]).is_some();
    require(
        caller.value_type == call.signature || (may_differ && same_result),
        "a `musttail` call must have its caller's type",
    )
}

fn check_intrinsic(module: &Module, body: &Body, data: &InstData, call: &Call, intrinsic: Intrinsic) -> Check {
    let Some(callee) = module.callee(data) else { return Ok(()) };
    let declared = &module.globals[callee];
    let args = data.call_args();
    if call.signature != declared.value_type {
        return Err(format!(
            "@{} is declared with the type {}",
            module.symbol(callee),
            module.describe_type(declared.value_type)
        ));
    }
    let fits = match intrinsic {
        Intrinsic::Other => Arithmetic::named(Intrinsic::stem(module.symbol(callee)))
            .is_none_or(|arithmetic| fits_its_overload(&module.types, arithmetic, call.signature)),
        _ => has_known_signature(module, intrinsic, call.signature),
    };
    if !fits {
        return Err(format!(
            "@{} does not have the type {}",
            module.symbol(callee),
            module.describe_type(call.signature)
        ));
    }
    let is_literal = |value: Value| {
        value.as_const().is_some_and(|constant| {
            matches!(module.constants[constant], crate::ir::ConstKind::Int(_) | crate::ir::ConstKind::Float(_))
        })
    };
    for (index, &arg) in args.iter().enumerate() {
        let is_immediate = intrinsic.needs_constant(index + 1)
            || module.has_attr(module.attrs[declared.attrs()].param(index), "immarg");
        require(
            !is_immediate || is_literal(arg) || module.types.lanes(body.type_of(module, arg)).is_some(),
            "an `immarg` argument must be a plain constant",
        )?;
    }
    let is_alloca = |value: Value| value.as_inst().is_some_and(|inst| matches!(body[inst].op, Op::Alloca { .. }));
    require(
        !intrinsic.is_lifetime() || is_alloca(args[0]) || module.is_undefined(args[0]),
        "a lifetime marker names an alloca",
    )?;
    let may_be_invoked = intrinsic.may_be_invoked() || intrinsic == Intrinsic::Other;
    require(matches!(data.op, Op::Call(_)) || may_be_invoked, "this intrinsic cannot be invoked")
}

/// The passes index these intrinsics' operands without looking, so their types must be the real ones.
fn has_known_signature(module: &Module, intrinsic: Intrinsic, signature: Type) -> bool {
    use Intrinsic as I;
    const PTR: Type = Type::PTR;
    let FunctionType { result, params, is_variadic } = module.types.signature(signature);
    let is_pointer = |ty| module.types.is_pointer(ty);
    let is_int = |ty| module.types.int_bits(ty).is_some();
    let takes_more =
        matches!(intrinsic, I::CoroEndAsync | I::CoroEndResults | I::CoroSuspendAsync | I::CoroSuspendRetcon);
    match (intrinsic, result, params) {
        // Swift's own LLVM has added operands to these from release to release.
        (I::CoroIdRetconOnce, Type::TOKEN, [Type::I32, Type::I32, PTR, PTR, PTR, PTR])
        | (I::CoroIdRetconOnceDynamic, Type::TOKEN, [Type::I32, Type::I32, PTR, PTR, PTR, PTR, PTR, PTR, ..]) => true,
        _ if is_variadic != takes_more => false,
        (I::CoroId, Type::TOKEN, [Type::I32, PTR, PTR, PTR])
        | (I::CoroIdAsync, Type::TOKEN, [Type::I32, Type::I32, Type::I32, PTR])
        | (I::CoroIdRetcon, Type::TOKEN, [Type::I32, Type::I32, PTR, PTR, PTR, PTR])
        | (I::CoroAlloc, Type::I1, [Type::TOKEN])
        | (I::CoroBegin | I::CoroFree, PTR, [Type::TOKEN, PTR])
        | (I::CoroEnd, Type::VOID, [PTR, Type::I1, Type::TOKEN])
        | (I::CoroEndAsync, Type::VOID, [PTR, Type::I1])
        | (I::CoroEndResults, Type::TOKEN, [])
        | (I::CoroFrame | I::CoroNoop | I::CoroAsyncResume, PTR, [])
        | (I::CoroIsInRamp, Type::I1, [])
        | (I::CoroSave, Type::TOKEN, [PTR])
        | (I::CoroSuspend, Type::I8, [Type::TOKEN, Type::I1])
        | (I::CoroSuspendAsync, _, [Type::I32, PTR, PTR])
        | (I::CoroSuspendRetcon, _, [])
        | (I::CoroAwaitSuspendVoid | I::CoroAwaitSuspendHandle, Type::VOID, [PTR, PTR, PTR])
        | (I::CoroAwaitSuspendBool, Type::I1, [PTR, PTR, PTR])
        | (I::CoroResume | I::CoroDestroy, Type::VOID, [PTR])
        | (I::CoroDone, Type::I1, [PTR])
        | (I::CoroPromise, PTR, [PTR, Type::I32, Type::I1])
        | (I::CoroSubfnAddr, PTR, [PTR, Type::I8])
        | (I::CoroAsyncSizeReplace, Type::VOID, [PTR, PTR])
        | (I::CoroPrepareAsync | I::CoroPrepareRetcon, PTR, [PTR])
        | (I::CoroAllocaGet, PTR, [Type::TOKEN])
        | (I::CoroAllocaFree, Type::VOID, [Type::TOKEN]) => true,
        (I::CoroSize | I::CoroAlign, number, []) | (I::CoroAllocaAlloc, Type::TOKEN, &[number, Type::I32]) => {
            is_int(number)
        }
        (I::LifetimeStart | I::LifetimeEnd | I::StackRestore, Type::VOID, &[pointer]) | (I::StackSave, pointer, []) => {
            is_pointer(pointer)
        }
        (I::Memcpy | I::Memmove, Type::VOID, &[to, from, count, _]) => {
            is_pointer(to) && is_pointer(from) && is_int(count)
        }
        (I::Memset, Type::VOID, &[to, _, count, _]) => is_pointer(to) && is_int(count),
        _ => false,
    }
}
