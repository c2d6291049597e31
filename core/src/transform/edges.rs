use crate::analysis::Cfg;
use crate::ir::{Block, Body, Builder, Inst, Module, Op, Position};

/// The first place at which an instruction's result exists. For an invoke, that may take a new block.
pub fn position_after(module: &mut Module, body: &mut Body, cfg: &Cfg, inst: Inst) -> Position {
    if !body[inst].op.is_terminator() {
        return body.after(inst);
    }
    let normal = *body[inst].targets.first().expect("a terminator with a result goes on somewhere");
    let is_own = cfg.only_predecessor(normal).is_some() && body.phis(normal).next().is_none();
    let block = if is_own { normal } else { split_edge(module, body, body.block_of(inst), normal) };
    body.start_of(block)
}

/// Puts a new block on the edges from `from` to `to`, which must not be an exception pad.
fn split_edge(module: &mut Module, body: &mut Body, from: Block, to: Block) -> Block {
    let terminator = body.terminator(from);
    let name = module.names.derive(body[to].name, ".edge");
    let middle = body.add_block(Some(name), body[terminator].span, body.next_block(from));
    Builder { position: Position::End(middle), ..Builder::before(module, body, terminator) }.jump(to);
    let mut edges = 0;
    for target in body[terminator].targets.iter_mut().filter(|target| **target == to) {
        *target = middle;
        edges += 1;
    }
    for _ in 1..edges {
        body.forget_edge(from, to);
    }
    body.rename_predecessor(to, from, middle);
    middle
}

/// Drops everything after `inst`, which is no terminator; the caller then ends the block anew. What is dropped
/// stays behind as an unreachable block, so that the values it defines still exist.
pub fn cut_after<'a>(module: &'a mut Module, body: &'a mut Body, inst: Inst) -> Builder<'a> {
    let block = body.block_of(inst);
    if let Some(next) = body.next(inst) {
        body.split_block(next, None);
        body.remove(body.terminator(block));
    }
    Builder { position: Position::End(block), ..Builder::before(module, body, inst) }
}

/// Turns a branch or switch into a jump to one of its successors.
pub fn keep_only_edge(body: &mut Body, terminator: Inst, taken: Block) {
    let block = body.block_of(terminator);
    let mut dropped = body[terminator].targets.clone();
    dropped.swap_remove(
        dropped.iter().position(|&target| target == taken).expect("the edge that is kept is one of its own"),
    );
    for target in dropped {
        body.forget_edge(block, target);
    }
    body[terminator].rewrite(Op::Br, &[], &[taken]);
}
