//! Sends the exceptions of code that was inlined at an `invoke` to that invoke's landing pad.

use crate::ir::{Block, Body, ConstKind, Inst, InstData, Module, Op, Position, Value};
use crate::prelude::*;

/// Afterwards the pad no longer expects the invoke's own edge.
pub fn route_exceptions(module: &mut Module, body: &mut Body, invoke: Inst, inlined: &[Inst]) {
    let site = body.block_of(invoke);
    let pad_block = body[invoke].targets[1];
    let pad = body.first_code(pad_block);
    let mut resumes = Vec::new();
    for &inst in inlined {
        match body[inst].op {
            Op::Call(call) if may_unwind(module, &body[inst]) => {
                let Some(next) = body.next(inst) else { continue };
                let block = body.block_of(inst);
                let normal = body.split_block(next, Some(module.names.derive(body[block].name, ".noexc")));
                body.remove(body.terminator(block));
                body[inst].op = Op::Invoke(crate::ir::Call { tail: crate::ir::TailKind::Unmarked, ..call });
                body[inst].targets.extend([normal, pad_block]);
                add_like(body, pad_block, site, block);
            }
            Op::LandingPad { cleanup } => {
                let outer = body[pad].clone();
                body[inst].op = Op::LandingPad { cleanup: cleanup || outer.op == Op::LandingPad { cleanup: true } };
                body[inst].args.extend(outer.args);
            }
            Op::Resume => resumes.push(inst),
            _ => {}
        }
    }
    if !resumes.is_empty() {
        rejoin_behind_pad(module, body, pad, site, &resumes);
    }
    body.forget_edge(site, pad_block);
}

fn may_unwind(module: &Module, call: &InstData) -> bool {
    let is_asm =
        call.args[0].as_const().is_some_and(|callee| matches!(module.constants[callee], ConstKind::InlineAsm(_)));
    let cannot = module.intrinsic(call).is_some_and(|intrinsic| !intrinsic.may_be_invoked());
    !is_asm && !cannot && !module.call_has(call, "nounwind")
}

/// Gives the phis of `block` an input for `new` that equals the one for `model`.
fn add_like(body: &mut Body, block: Block, model: Block, new: Block) {
    body.edit_phis(block, |phi| {
        phi.args.extend(phi.incoming(model));
        phi.targets.push(new);
    });
}

/// An inlined `resume` already has its exception, so it enters the handler behind the `landingpad`.
fn rejoin_behind_pad(module: &mut Module, body: &mut Body, pad: Inst, site: Block, resumes: &[Inst]) {
    let pad_block = body.block_of(pad);
    let Some(first) = body.next(pad) else { return };
    let handler = body.split_block(first, Some(module.names.derive(body[pad_block].name, ".body")));
    let sources: Vec<Block> = resumes.iter().map(|&resume| body.block_of(resume)).collect();
    for original in body.phis(pad_block).chain([pad]).collect::<Vec<_>>() {
        let joined = InstData {
            name: body[original].name,
            span: body[original].span,
            ..InstData::new(Op::Phi, body[original].ty, &[])
        };
        let joined = body.create(joined);
        // Before the phi is filled, so that its own use of the original survives.
        body.replace_value(original, joined.into());
        let from_resume =
            |&resume: &Inst| if original == pad { Some(body[resume].args[0]) } else { body[original].incoming(site) };
        let inputs: Vec<Value> = resumes.iter().filter_map(from_resume).collect();
        body[joined].args = [original.into()].into_iter().chain(inputs).collect();
        body[joined].targets = [pad_block].iter().chain(&sources).copied().collect();
        body.place(joined, Position::Before(first));
    }
    for &resume in resumes {
        body[resume].rewrite(Op::Br, &[], &[handler]);
    }
}
