//! Lowerings in words, for the Calls view.

use crate::call::{
    ArgFlags, Argument, Bank, CallLocations, Location, Lowerer, Platform, Slot, Transfer, direct_callee,
};
use crate::debug::display_name;
use crate::ir::{Body, CallConv, ConstKind, GlobalId, Inst, Module, Op, Type, TypeKind, Value, write_name};
use crate::prelude::*;
use crate::report::{self, CallKind, CallReport, Flag, FlagOrigin, FunctionCalls, Passed, Signature};
use crate::source::{LineIndex, Remark, RemarkKind, Result, Span};

pub fn describe_calls(
    module: &Module,
    platform: Platform,
    functions: &[GlobalId],
    lines: &LineIndex<'_>,
) -> Result<CallReport> {
    let mut lowerer = Lowerer::new(module, platform);
    let bodies = functions.iter().filter_map(|&id| Some((id, module.globals[id].body()?)));
    let functions = bodies.map(|(id, body)| Describer { module, platform, lines, id, body }.function(&mut lowerer));
    let standard = if platform == Platform::Apple { "Apple arm64" } else { "AAPCS64" }.to_owned();
    Ok(CallReport { standard, functions: functions.collect::<Result<_>>()? })
}

struct Describer<'a> {
    module: &'a Module,
    platform: Platform,
    lines: &'a LineIndex<'a>,
    id: GlobalId,
    body: &'a Body,
}

impl Describer<'_> {
    fn function(&self, lowerer: &mut Lowerer<'_>) -> Result<FunctionCalls> {
        let global = &self.module.globals[self.id];
        let own = lowerer.function(self.id).map_err(|cause| cause.at(global.span))?;
        let params: Vec<Value> = (0..self.body.params.len() as u32).map(Value::Param).collect();
        let conv = global.function().map_or(CallConv::C, |function| function.conv);
        let calls = self.body.all_insts().filter_map(|inst| self.call(lowerer, &own, inst).transpose());
        Ok(FunctionCalls {
            name: self.module.symbol(self.id).to_owned(),
            display_name: display_name(self.module, self.id),
            place: self.lines.known_place(global.span),
            signature: self.signature(&own, conv, &params, None, global.span),
            calls: calls.collect::<Result<_>>()?,
        })
    }

    fn call(&self, lowerer: &mut Lowerer<'_>, own: &CallLocations, inst: Inst) -> Result<Option<report::Call>> {
        let module = self.module;
        let data = &self.body[inst];
        let Some(call) = data.call() else { return Ok(None) };
        let is_asm =
            data.args[0].as_const().is_some_and(|callee| matches!(module.constants[callee], ConstKind::InlineAsm(_)));
        if is_asm || module.intrinsic(data).is_some() {
            return Ok(None);
        }
        let lowering = lowerer.call(self.body, data, call).map_err(|cause| cause.at(data.span))?;
        let mut signature = self.signature(&lowering, call.conv, data.call_args(), Some(inst.into()), data.span);
        let transfer = Transfer::of(module, self.id, self.body, inst, own, &lowering);
        if let Transfer::Refused(reason) = transfer {
            signature.remarks.push(self.remark(
                RemarkKind::Missed,
                format!("not a tail call, because {reason}"),
                data.span,
            ));
        }
        let kind = match (transfer, data.op) {
            (Transfer::Jump, _) => CallKind::TailCall,
            (_, Op::Invoke(_)) => CallKind::Invoke,
            _ => CallKind::Call,
        };
        let callee = direct_callee(module, data.args[0]);
        Ok(Some(report::Call {
            callee: callee.map(|callee| module.symbol(callee).to_owned()),
            display_name: callee.map(|callee| display_name(module, callee)),
            place: self.lines.known_place(data.span),
            kind,
            signature,
        }))
    }

    fn remark(&self, kind: RemarkKind, message: String, span: Span) -> Remark {
        Remark {
            callee: None,
            kind,
            pass: "call-lowering".to_owned(),
            function: self.module.symbol(self.id).to_owned(),
            message,
            span,
        }
    }

    /// `result` is the call, or `None` for the function's own signature.
    fn signature(
        &self,
        lowering: &CallLocations,
        conv: CallConv,
        values: &[Value],
        result: Option<Value>,
        span: Span,
    ) -> Signature {
        let arguments: Vec<Passed> = lowering
            .arguments
            .iter()
            .zip(values)
            .map(|(argument, &value)| self.passed(argument, Some(value)))
            .collect();
        let mut returned = (lowering.result.ty != Type::VOID).then(|| self.passed(&lowering.result, result));
        if lowering.is_result_demoted
            && let Some(returned) = returned.as_mut()
        {
            returned.locations.push(report::Location::Register { name: "x8".to_owned() });
            returned.reason =
                Some("too many values for the result registers, so it is written to the address in x8".to_owned());
        }
        let subjects = (1..)
            .map(|number| format!("argument {number}"))
            .zip(&arguments)
            .chain(returned.iter().map(|passed| ("the result".to_owned(), passed)));
        let mut remarks = Vec::new();
        for (subject, passed) in subjects {
            for Flag { name, origin, effect } in &passed.flags {
                let message = match (origin, effect) {
                    (_, None) => format!("`{name}` on {subject} has no meaning on AArch64"),
                    (FlagOrigin::Declaration, _) if result.is_some() => {
                        format!(
                            "`{name}` on {subject} comes from the callee's declaration alone; LLVM after 22 stops looking there"
                        )
                    }
                    _ => continue,
                };
                remarks.push(self.remark(RemarkKind::Note, message, span));
            }
        }
        let stack_bytes = lowering.stack_bytes();
        let callee_pops = lowering.convention.callee_pops();
        Signature {
            convention: conv.keyword(&self.module.names).to_owned(),
            arguments,
            result: returned,
            stack_bytes,
            callee_pops,
            remarks,
        }
    }

    fn passed(&self, argument: &Argument, value: Option<Value>) -> Passed {
        let flags = argument.flags().iter_names().map(|(name, flag)| Flag {
            name: name.to_ascii_lowercase(),
            origin: match (argument.at_call.contains(flag), argument.declared.contains(flag)) {
                (true, true) => FlagOrigin::Both,
                (true, false) => FlagOrigin::CallSite,
                _ => FlagOrigin::Declaration,
            },
            effect: effect(flag).map(str::to_owned),
        });
        Passed {
            value: value.and_then(|value| self.spelling(value)),
            ty: self.module.type_text(argument.ty),
            flags: flags.collect(),
            locations: argument.slots.iter().map(location).collect(),
            reason: self.reason(argument),
        }
    }

    fn spelling(&self, value: Value) -> Option<String> {
        let module = self.module;
        let mut text = String::new();
        match value.as_const().map(|constant| &module.constants[constant]) {
            None => write_name(&mut text, "%", &module.names[self.body.name_of(value)?]),
            Some(ConstKind::Global(id)) => write_name(&mut text, "@", module.symbol(*id)),
            Some(ConstKind::Zero) if module.types.is_pointer(self.body.type_of(module, value)) => text += "null",
            Some(_) if self.body.type_of(module, value) == Type::I1 => text = (module.as_uint(value)? == 1).to_string(),
            Some(_) => text = module.as_int(value)?.to_string(),
        }
        Some(text)
    }

    fn reason(&self, argument: &Argument) -> Option<String> {
        let first = argument.slots.first()?;
        let last = argument.slots.last()?;
        let is_array = matches!(self.module.types[argument.ty], TypeKind::Array { .. });
        let bank = if last.piece.bank == Bank::General { "x0 to x7" } else { "v0 to v7" };
        Some(match (argument.copied_bytes, first.location, last.location) {
            (Some(bytes), ..) => format!("the {bytes} bytes that it points at are copied to the stack"),
            (_, Location::Stack { .. }, _) if argument.is_variadic && self.platform == Platform::Apple => {
                "Apple passes variadic arguments on the stack".to_owned()
            }
            (_, Location::Stack { .. }, _) if is_array || first.piece.opens_wide_integer => {
                format!("it does not fit whole in what is left of {bank}")
            }
            (_, _, Location::Stack { .. }) => format!("{bank} are taken"),
            _ if first.piece.opens_wide_integer && self.platform == Platform::Linux => {
                "a wide integer starts at an even register".to_owned()
            }
            _ => return None,
        })
    }
}

fn location(slot: &Slot) -> report::Location {
    match slot.location {
        Location::Stack { offset, bytes } => report::Location::Stack { offset, bytes },
        Location::Register(register) => {
            let letter = match (slot.piece.bank, slot.piece.bits) {
                (Bank::General, ..=32) => 'w',
                (Bank::General, _) => 'x',
                (Bank::Vector, 16) => 'h',
                (Bank::Vector, 32) => 's',
                (Bank::Vector, 64) => 'd',
                (Bank::Vector, _) => 'q',
            };
            report::Location::Register { name: format!("{letter}{}", register.number()) }
        }
    }
}

fn effect(flag: ArgFlags) -> Option<&'static str> {
    Some(match flag {
        ArgFlags::SIGNEXT => "whoever produces it sign-extends it to 32 bits",
        ArgFlags::ZEROEXT => "whoever produces it zero-extends it to 32 bits",
        ArgFlags::SRET => "the address of the result goes in x8",
        ArgFlags::NEST => "the static chain goes in x15",
        ArgFlags::BYVAL => "the callee gets its own copy on the stack",
        ArgFlags::RETURNED => "the callee returns it unchanged; it is passed as usual",
        ArgFlags::SWIFTSELF => "self goes in x20",
        ArgFlags::SWIFTERROR => "the error goes in x21, and comes back in x21",
        ArgFlags::SWIFTASYNC => "the async context goes in x22",
        _ => return None,
    })
}
