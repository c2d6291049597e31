//! Points the uses of each alloca that lives in the frame at its field.

use super::continuation::Template;
use crate::analysis::{Alias, PointerUses, Traced, Use, Uses};
use crate::coro::frame::{Content, shared_fields};
use crate::ir::{Body, Builder, Inst, Intrinsic, Module, Op};
use crate::prelude::*;
use crate::source::{Diagnostic, Result};

pub fn move_allocas(module: &mut Module, body: &mut Body, template: &mut Template<'_>) -> Result<()> {
    let begin = template.shape.begin;
    let plan = template.plan;
    let uses = Uses::new(body);
    let prelude = template.shape.prelude(body);
    let has_frame = |body: &Body, at: &Use| {
        !prelude.contains(if body[at.user].is_phi() { body.terminator(at.block(body)) } else { at.user })
    };
    let shared = shared_fields(&plan.fields);
    let mut allocas = Vec::new();
    for field in &plan.fields {
        let (Content::Promise(alloca) | Content::Alloca(alloca)) = field.content else { continue };
        // Once the frame exists, a merged pointer follows by itself. Only a shared slot's accesses need changing.
        let is_shared = shared.contains(&field.content);
        let is_wanted = |merge: Inst| is_shared || prelude.contains(merge);
        allocas.push((alloca, field, PointerUses::through_some_merges(module, body, &uses, alloca.into(), &is_wanted)));
    }
    let position = body.after(begin);
    let mut markers = Vec::new();
    for (alloca, field, Traced { found, aliases }) in allocas {
        let is_early = |inst: &Inst| prelude.contains(*inst);
        let needs_copy = found.writes.iter().chain(&found.escapes).any(is_early);
        let mut pointers = vec![Alias { pointer: alloca, offset: Some(0) }];
        pointers.extend(aliases.iter().filter(|alias| is_early(&alias.pointer)));
        for Alias { pointer, offset } in pointers {
            let late_uses: Vec<&Use> = uses
                .of(pointer)
                .iter()
                .filter(|at| {
                    has_frame(body, at) && !module.intrinsic(&body[at.user]).is_some_and(Intrinsic::is_lifetime)
                })
                .collect();
            if late_uses.is_empty() {
                continue;
            }
            let unknown = || {
                Diagnostic::unsupported(
                    body[pointer].span,
                    "a pointer into a frame variable, made before `llvm.coro.begin` at an offset that is not constant",
                )
            };
            let offset = offset.ok_or_else(unknown)?;
            let span = body[pointer].span;
            let address = template.add_address(
                &mut Builder { position, span, ..Builder::before(module, body, begin) },
                field,
                pointer,
                offset,
            );
            for at in late_uses {
                at.set(body, address);
            }
        }
        if needs_copy {
            let mut builder = Builder { position, ..Builder::before(module, body, begin) };
            let address = template.add_address(&mut builder, field, alloca, 0);
            builder.copy_bytes(address, alloca.into(), field.own_size());
        }
        for user in found.uses.iter().map(|at| at.user) {
            if module.intrinsic(&body[user]).is_some_and(Intrinsic::is_lifetime) {
                markers.push(user);
            } else if shared.contains(&field.content) {
                forget_alias_claims(module, body, user);
            }
        }
    }
    for marker in markers {
        body.remove(marker);
    }
    Ok(())
}

/// Bytes that serve two variables are accessed with both their types.
fn forget_alias_claims(module: &mut Module, body: &mut Body, access: Inst) {
    if matches!(body[access].op, Op::Load { .. } | Op::Store { .. } | Op::Call(_)) {
        body[access].attachments =
            module.without_attachments(body[access].attachments, &["tbaa", "tbaa.struct", "alias.scope", "noalias"]);
    }
}
