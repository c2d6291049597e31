//! Gives each save, suspend and end a block of its own, and each input of a phi a block on its edge, so that
//! crossing a suspend is a question about blocks.
//!
//! Under the switch ABI these are exactly the blocks that LLVM makes, because one of its rules counts blocks.

use cranelift_entity::SecondaryMap;

use crate::analysis::Cfg;
use crate::coro::shape::Shape;
use crate::ir::{Block, Body, Builder, Inst, Module, Position};
use crate::prelude::*;

pub fn isolate(module: &mut Module, body: &mut Body, shape: &Shape) {
    let mut names: SecondaryMap<Inst, Option<String>> = SecondaryMap::new();
    for (number, suspend) in shape.suspends.iter().enumerate() {
        names[suspend.inst] = Some(format!("suspend.{number}"));
        if let Some(save) = suspend.save {
            names[save] = Some(format!("save.{number}"));
        }
    }
    for &end in &shape.ends {
        names[end] = Some("end".to_owned());
    }

    let cfg = Cfg::new(body);
    let code: Vec<Inst> = body.blocks().flat_map(|block| body.code(block)).collect();
    // Last first: splitting a block moves only what follows the split.
    for pair in code.windows(2).rev() {
        let inst = pair[0];
        let next = pair[1];
        let Some(name) = &names[inst] else { continue };
        if !(shape.is_switch() && names[next].is_some())
            && let Some(first) = body.next(inst)
        {
            body.split_block(first, Some(module.names.intern(&format!("after.{name}"))));
        }
        let starts_block =
            body.code_before(inst).next().is_none() && cfg.only_predecessor(body.block_of(inst)).is_some();
        if !(shape.is_switch() && starts_block) {
            body.split_block(inst, Some(module.names.intern(name)));
        }
    }
    remove_single_input_phis(body);
    split_phi_edges(module, body);
}

fn remove_single_input_phis(body: &mut Body) {
    let phis = body.blocks().flat_map(|block| body.phis(block)).filter(|&phi| body[phi].args.len() == 1);
    body.replace_and_remove(&phis.map(|phi| (phi, body[phi].args[0])).collect::<Vec<_>>());
}

/// A reload for a phi then runs only on the way to that phi. An edge into an exception pad cannot be split.
fn split_phi_edges(module: &mut Module, body: &mut Body) {
    let ranks: SecondaryMap<Block, u32> = body.blocks().zip(0..).collect();
    let has_phis = |block: &Block| body.phis(*block).next().is_some() && !body[body.first_code(*block)].op.is_pad();
    for block in body.blocks().filter(has_phis).collect::<Vec<_>>() {
        let name = module.names.derive(body[block].name, ".edge");
        let mut middles: HashMap<Block, Block> = HashMap::default();
        // A phi lists every edge into its block.
        let phi = body.phis(block).next().expect("it has phis");
        let mut predecessors = body[phi].targets.to_vec();
        predecessors.order_by_key(|&from| ranks[from]);
        for from in predecessors {
            middles.entry(from).or_insert_with(|| {
                let terminator = body.terminator(from);
                let middle = body.add_block(Some(name), body[terminator].span, Some(block));
                Builder { position: Position::End(middle), ..Builder::before(module, body, terminator) }.jump(block);
                for target in body[terminator].targets.iter_mut().filter(|target| **target == block) {
                    *target = middle;
                }
                middle
            });
        }
        body.edit_phis(block, |phi| {
            let mut seen = HashSet::default();
            phi.retain_incoming(|from| seen.insert(from));
            for from in &mut phi.targets {
                *from = middles[&*from];
            }
        });
    }
}
