//! Checks that need one instruction or argument at a time: each takes the kind of ownership that it is given.

use crate::prelude::*;
use crate::sil::borrows::Borrows;
use crate::sil::function::{Function, Operand, Value};
use crate::sil::graph::{ArgumentKind, Graph, Phi, TerminatorResult};
use crate::sil::ownership::{Ownership, Use};
use crate::sil::signature::Slot;
use crate::sil::table::Produces;
use crate::source::Diagnostic;

const RUN_UPDATE: &str = "run `update-borrowed-from` before `verify`";

pub fn check(graph: &Graph<'_>, found: &mut Vec<Diagnostic>) {
    let function = graph.function;
    for inst in function.all_insts() {
        found.extend(function.operands(inst).filter_map(|operand| check_operand(graph, operand)));
    }
    let recorded = Borrows::recorded(graph);
    let computed = Borrows::computed(graph);
    for &block in &function.layout {
        let arguments = &function[block].arguments;
        for (index, &argument) in arguments.iter().enumerate() {
            found.extend(match graph.argument_kind(argument) {
                Some(ArgumentKind::Phi(phi)) => check_phi(function, phi, &recorded, &computed),
                _ if function[argument].is_reborrow => {
                    Some(Diagnostic::error(function[argument].span, "only a phi can be a `@reborrow`"))
                }
                Some(ArgumentKind::TerminatorResult(result)) => check_result(function, argument, result),
                _ => function
                    .signature
                    .parameter(index, arguments.len())
                    .and_then(|slot| check_parameter(function, argument, slot)),
            });
        }
    }
    found.extend(unjudged(function));
}

fn check_operand(graph: &Graph<'_>, operand: Operand) -> Option<Diagnostic> {
    let function = graph.function;
    let user = &function[operand.user];
    let kind = function.use_kind(operand);
    let value = function.through_borrowed(function.used(operand));
    let ownership = function[value].ownership;
    let ends_scope = matches!(kind, Use::EndBorrow | Use::Reborrow) && ownership == Ownership::Guaranteed;
    let is_misplaced_end = ends_scope && !function.opens_local_scope(value);
    if kind.accepts(ownership) && !is_misplaced_end {
        return None;
    }
    let name = function.describe(value);
    let opcode = &user.opcode;
    let (message, help) = match kind {
        _ if is_misplaced_end && graph.phi(value).is_some() => {
            (format!("`{opcode}` ends the scope of {name}, which is not marked `@reborrow`"), RUN_UPDATE)
        }
        _ if is_misplaced_end => (
            format!("`{opcode}` ends a borrow scope, but {name} does not open one"),
            "only the result of `begin_borrow` or `load_borrow`, or a reborrow, has a scope of its own",
        ),
        Use::Consume => (format!("`{opcode}` consumes {name}, which is {ownership}"), "consume a `copy_value` of it"),
        Use::Trivial => (
            format!("{name} is {ownership}, but the block argument that receives it has no ownership"),
            "mark the argument `@owned` or `@guaranteed`",
        ),
        _ if ownership == Ownership::Unowned => {
            (format!("`{opcode}` needs {name} kept alive, but it is unowned"), "use a `copy_value` of it")
        }
        _ => (format!("`{opcode}` needs a guaranteed value, but {name} is {ownership}"), "use a `begin_borrow` of it"),
    };
    Some(Diagnostic::error(user.span, message).with_label(function[value].span, "defined here").with_help(help))
}

fn check_phi(function: &Function, phi: Phi, recorded: &Borrows<'_>, computed: &Borrows<'_>) -> Option<Diagnostic> {
    let data = &function[phi.value];
    let name = function.describe(phi.value);
    if data.is_address() {
        let error =
            Diagnostic::error(data.span, format!("the phi {name} is an address, which `[ossa]` does not allow"));
        return Some(
            error.with_help("pass a `Builtin.RawPointer`, with `address_to_pointer` and `pointer_to_address`"),
        );
    }
    if data.ownership == Ownership::Guaranteed && !recorded.is_listed(phi.value) {
        let message = format!("the guaranteed phi {name} has no `borrowed … from`");
        return Some(Diagnostic::error(data.span, message).with_help(RUN_UPDATE));
    }
    let &missing = computed.of_phi(phi.value).iter().find(|outer| !recorded.of_phi(phi.value).contains(outer))?;
    let message = format!("the `borrowed … from` of {name} leaves out {}", function.describe(missing));
    Some(
        Diagnostic::error(data.span, message)
            .with_label(function[missing].span, "it encloses the phi")
            .with_help(RUN_UPDATE),
    )
}

fn mismatch(function: &Function, argument: Value, source: &str, wanted: Ownership) -> Option<Diagnostic> {
    let declared = function[argument].ownership;
    let is_judged = [declared, wanted].iter().all(|kind| !matches!(kind, Ownership::None | Ownership::Unknown));
    let message =
        || format!("{} is marked `@{declared}`, but {source} gives it as {wanted}", function.describe(argument));
    (is_judged && declared != wanted).then(|| Diagnostic::error(function[argument].span, message()))
}

fn check_parameter(function: &Function, argument: Value, slot: &Slot) -> Option<Diagnostic> {
    mismatch(function, argument, "the function's type", Ownership::of_convention(slot.convention))
}

fn check_result(function: &Function, argument: Value, result: TerminatorResult) -> Option<Diagnostic> {
    let terminator = &function[result.terminator];
    let wanted = match &terminator.signature {
        Some(callee) if function[terminator.targets[0]].arguments.contains(&argument) => match &callee.results[..] {
            [only] => Ownership::of_convention(only.convention),
            _ => return None,
        },
        Some(callee) => Ownership::of_convention(callee.error.as_ref()?.convention),
        None => result.forwarded_operand(function).map(|_| terminator.forwarding)?,
    };
    let error = mismatch(function, argument, &format!("`{}`", terminator.opcode), wanted)?;
    Some(error.with_label(terminator.span, "it comes from here"))
}

/// One warning for each instruction and each type that is not modelled.
fn unjudged(function: &Function) -> impl Iterator<Item = Diagnostic> {
    let mut seen = HashSet::default();
    function.all_insts().filter_map(move |inst| {
        let data = &function[inst];
        let is_source = data.operands.iter().all(|&operand| function[operand].ownership != Ownership::Unknown);
        let unknown =
            data.results.iter().find(|&&result| is_source && function[result].ownership == Ownership::Unknown);
        let takes_owned = data.operands.iter().any(|&operand| function[operand].ownership == Ownership::Owned);
        let reason = match unknown.map(|&result| &function[result].ty) {
            _ if !data.spec.is_modelled() => {
                format!("the operands and results of `{}`, an instruction that is not modelled", data.opcode)
            }
            _ if data.is("builtin") && data.spec.produces == Produces::Unknown && takes_owned => {
                format!("whether the builtin `{}` consumes its operand", data.quoted().unwrap_or(""))
            }
            Some(Some(ty)) => format!("the `${ty}` from `{}`, whose ownership is not known", data.opcode),
            Some(None) => format!("the result of `{}`, whose type is not known", data.opcode),
            None => return None,
        };
        seen.insert(reason.clone()).then(|| Diagnostic::warning(data.span, format!("not checked: {reason}")))
    })
}
