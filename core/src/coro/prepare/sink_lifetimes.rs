//! When all of an alloca's real uses lie between one resume and the next suspend, its lifetime may as well start
//! at that resume. It then stays out of the frame.

use cranelift_entity::SecondaryMap;

use crate::analysis::Use;
use crate::coro::flow::Flow;
use crate::coro::shape::{Shape, landing_of};
use crate::ir::{Block, Body, Inst, Intrinsic, Module, Op, Position};
use crate::prelude::*;

pub fn sink(module: &Module, body: &mut Body, shape: &Shape, flow: &mut Flow) {
    let Flow { cfg, dominators, uses, crossing } = &*flow;
    let resumes: HashSet<Block> = shape.suspends.iter().map(|suspend| landing_of(body, suspend.inst)).collect();
    let mut nearest_resume: SecondaryMap<Block, Option<Block>> = SecondaryMap::new();
    for &block in cfg.reverse_postorder() {
        nearest_resume[block] = match dominators.parent(block) {
            Some(parent) if !resumes.contains(&block) => nearest_resume[parent],
            _ => Some(block),
        };
    }

    let mut moves = Vec::new();
    for alloca in body.all_insts().filter(|&inst| matches!(body[inst].op, Op::Alloca { .. })) {
        let is_start = |at: &Use| module.intrinsic(&body[at.user]) == Some(Intrinsic::LifetimeStart);
        let (starts, others): (Vec<Use>, Vec<Use>) = uses.of(alloca).iter().partition(|at| is_start(at));
        let Some(region) = others.first().and_then(|at| nearest_resume[at.block(body)]) else { continue };
        let is_inside =
            |at: &Use| dominators.dominates(region, at.block(body)) && !crossing.separates(region, at.block(body));
        let outside: Vec<Inst> = starts.iter().filter(|at| !is_inside(at)).map(|at| at.user).collect();
        if !outside.is_empty()
            && others.iter().all(is_inside)
            && body.block_of(alloca) != region
            && dominators.dominates(body.block_of(alloca), region)
        {
            moves.push((region, outside));
        }
    }
    if moves.is_empty() {
        return;
    }
    for (region, starts) in moves {
        for &start in &starts {
            body.remove(start);
        }
        body.place(starts[0], Position::Before(body.first_code(region)));
    }
    flow.follow_instructions(body);
}
