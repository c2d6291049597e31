//! The metadata attachments whose shape LLVM insists on. Others pass through unread.

use super::{Check, Verifier};
use crate::ir::{Attachments, InstData, Md, MdValue, Module, Op};
use crate::prelude::*;

impl Verifier<'_> {
    pub(super) fn attachments(&mut self, data: &InstData) -> Check {
        if data.attachments == Attachments::NONE {
            return Ok(());
        }
        let module = self.module;
        for &(name, md) in &module.metadata[data.attachments] {
            let kind = &module.names[name];
            if !belongs_on(module, kind, md, data) {
                return Err(format!("`!{kind}` does not belong on this instruction"));
            }
            if self.attachments.insert((name, md)) && !has_shape(module, kind, md) {
                return Err(format!("this node is not what `!{kind}` takes"));
            }
        }
        Ok(())
    }
}

fn belongs_on(module: &Module, kind: &str, md: Md, data: &InstData) -> bool {
    let is_load = matches!(data.op, Op::Load { .. });
    let is_call = data.call().is_some();
    let fields = &module.metadata[md].fields;
    match kind {
        "tbaa" => {
            is_load
                || matches!(
                    data.op,
                    Op::Store { .. } | Op::Call(_) | Op::VaArg | Op::AtomicRmw { .. } | Op::CmpXchg { .. }
                )
        }
        "nonnull" | "align" => is_load && module.types.is_pointer(data.ty),
        "dereferenceable" | "dereferenceable_or_null" => !is_call && module.types.is_pointer(data.ty),
        "range" => {
            let lane = module.types.scalar(data.ty);
            let is_bound = |value| matches!(value, MdValue::Const(bound) if module.constants.ty(bound) == lane);
            (is_load || is_call) && fields.iter().all(|field| is_bound(field.value))
        }
        "prof" if first_string(module, md) == Some("branch_weights") => {
            let weights = fields.iter().filter(|field| matches!(field.value, MdValue::Const(_))).count();
            match data.op {
                Op::Select => weights == 2,
                Op::Call(_) => weights == 1,
                Op::Invoke(_) => matches!(weights, 1 | 2),
                op => op.is_terminator() && weights == data.targets.len(),
            }
        }
        _ => true,
    }
}

fn first_string(module: &Module, md: Md) -> Option<&str> {
    if let MdValue::String(text) = module.metadata[md].fields.first()?.value { Some(&module.names[text]) } else { None }
}

fn has_shape(module: &Module, kind: &str, md: Md) -> bool {
    let values = |md: Md| module.metadata[md].fields.iter().map(|field| field.value).collect::<Vec<_>>();
    // A scope names itself or has a name, and then its domain.
    let is_scope = |value: &MdValue| {
        let MdValue::Node(scope) = *value else { return false };
        let [first, MdValue::Node(_), ..] = values(scope)[..] else { return false };
        first == *value || matches!(first, MdValue::String(_))
    };
    match (kind, &values(md)[..]) {
        // The second form is the scalar one of old.
        ("tbaa", fields) => {
            matches!(fields, [MdValue::Node(_), MdValue::Node(_), MdValue::Const(_), ..] | [MdValue::String(_), ..])
        }
        ("nonnull", fields) => fields.is_empty(),
        ("align" | "dereferenceable" | "dereferenceable_or_null", fields) => {
            matches!(fields, &[MdValue::Const(bytes)] if module.as_uint(bytes).is_some())
        }
        ("range", fields) => !fields.is_empty() && fields.len() % 2 == 0,
        ("prof", fields) => matches!(fields, [MdValue::String(_), _, ..]),
        ("alias.scope" | "noalias", fields) => fields.iter().all(is_scope),
        _ => true,
    }
}
