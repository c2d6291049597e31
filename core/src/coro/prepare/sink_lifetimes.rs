//! When all of an alloca's real uses lie between one resume and the next suspend, its lifetime may as well start
//! at that resume. It then stays out of the frame.

use cranelift_entity::SecondaryMap;

use crate::analysis::{Cfg, Dominators, Use, Uses};
use crate::coro::crossing::{Barriers, Crossing};
use crate::coro::shape::{Shape, landing_of};
use crate::ir::{Block, Body, Inst, Intrinsic, Module, Op, Position};
use crate::prelude::*;

pub fn sink(module: &Module, body: &mut Body, shape: &Shape) {
    if !module.intrinsic_calls(body).any(|call| call.1 == Intrinsic::LifetimeStart) {
        return;
    }
    let (cfg, uses) = (Cfg::new(body), Uses::new(body));
    let (dominators, crossing) = (Dominators::of_blocks(&cfg), Crossing::new(body, shape, Barriers::SavesAndSuspends));
    let resumes: HashSet<Block> = shape.suspends.iter().map(|suspend| landing_of(body, suspend.inst)).collect();
    let mut nearest_resume: SecondaryMap<Block, Option<Block>> = SecondaryMap::new();
    for &block in cfg.reverse_postorder() {
        nearest_resume[block] = dominators
            .parent(block)
            .filter(|_| !resumes.contains(&block))
            .map_or(Some(block), |parent| nearest_resume[parent]);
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
    for (region, starts) in moves {
        starts.iter().for_each(|&start| body.remove(start));
        body.place(starts[0], Position::Before(body.first_code(region)));
    }
}
