//! A switch becomes a binary search whose leaves are jump tables or a few comparisons.

use super::Selector;
use super::emit::{reg, src};
use crate::aarch64::code::Part;
use crate::aarch64::immediates::{mask, sign_extend};
use crate::aarch64::inst::{Cond, Effects, Kind, Test, View};
use crate::call::Supported;
use crate::ir::{Block, InstData, IntPredicate, Op, Sign};
use crate::prelude::*;

const FEWEST_TABLE_CASES: usize = 5;
/// A table has at most this many entries for each case.
const MOST_ENTRIES_PER_CASE: u64 = 8;
const MOST_CHAINED_CASES: usize = 4;

#[derive(Clone, Copy)]
struct Search {
    /// Extended to fill `view`.
    value: Part,
    view: View,
    /// `None` if every value that can occur has a case.
    default: Option<Block>,
}

type Case = (i64, Block);

impl Selector<'_, '_> {
    pub(super) fn switch(&mut self, data: &InstData) -> Supported<()> {
        let parts = self.parts(data.args[0])?;
        let bits = self.scalar_of(data.args[0])?.bits();
        let default = data.targets[0];
        let cases = data.args[1..].iter().zip(&data.targets[1..]);
        if bits > 64 {
            for (&case, &target) in cases {
                let case = self.parts(case)?;
                let cond = self.compare(IntPredicate::Eq, bits, &parts, &case);
                self.branch_or_continue(Test::Flags(cond), None, target);
            }
            return self.jump(default);
        }
        let view = View::general(bits);
        let number = |case| {
            sign_extend(self.module.as_uint(case).expect("a case is a number that fits a register"), view.bits())
        };
        let mut cases: Vec<Case> = cases.map(|(&case, &target)| (number(case), target)).collect();
        cases.order();
        let value = self.extend(Sign::Unsigned, parts[0], bits, view);
        let value = Part::Reg(self.register(value, view));
        let is_possible = self.body[self.body.first_code(default)].op != Op::Unreachable;
        self.search(Search { value, view, default: is_possible.then_some(default) }, &cases)
    }

    fn branch_or_continue(&mut self, test: Test, input: Option<super::emit::Input>, target: Block) {
        let targets = [self.edge(target), self.new_label()];
        self.branch(test, input, targets);
        self.continue_at(targets[1]);
    }

    fn compare_case(&mut self, search: Search, predicate: IntPredicate, case: i64) -> Cond {
        self.compare(
            predicate,
            search.view.bits(),
            &[search.value],
            &[Part::Bits(case as u64 & mask(search.view.bits()))],
        )
    }

    /// Recurses on halves, so only as deep as the logarithm of the number of cases.
    fn search(&mut self, search: Search, cases: &[Case]) -> Supported<()> {
        let span = cases[cases.len() - 1].0.abs_diff(cases[0].0);
        if cases.len() >= FEWEST_TABLE_CASES && span / MOST_ENTRIES_PER_CASE < cases.len() as u64 {
            self.jump_table(search, cases, span);
        } else if cases.len() <= MOST_CHAINED_CASES {
            self.chain_cases(search, cases);
        } else {
            let (lower, upper) = cases.split_at(cases.len() / 2);
            let cond = self.compare_case(search, IntPredicate::Slt, upper[0].0);
            let labels = [self.new_label(), self.new_label()];
            self.branch(Test::Flags(cond), None, labels);
            for (label, half) in labels.into_iter().zip([lower, upper]) {
                self.continue_at(label);
                self.search(search, half)?;
            }
        }
        Ok(())
    }

    fn chain_cases(&mut self, search: Search, cases: &[Case]) {
        let tested = &cases[..cases.len() - usize::from(search.default.is_none())];
        for &(case, target) in tested {
            if case == 0 {
                self.branch_or_continue(Test::Zero, Some(src(search.value, search.view)), target);
            } else {
                let cond = self.compare_case(search, IntPredicate::Eq, case);
                self.branch_or_continue(Test::Flags(cond), None, target);
            }
        }
        let last = self.split_edge(search.default.unwrap_or(cases[cases.len() - 1].1));
        self.push(Kind::Jump, Effects::KEEP, []);
        self.end_block(&[last]);
    }

    fn jump_table(&mut self, search: Search, cases: &[Case], span: u64) {
        let first = cases[0].0;
        let index = self.add_constant(search.value, first.wrapping_neg(), search.view);
        if let Some(default) = search.default {
            let cond = self.compare_case(Search { value: index, ..search }, IntPredicate::Ugt, span as i64);
            let targets = [self.split_edge(default), self.new_label()];
            self.branch(Test::Flags(cond), None, targets);
            self.continue_at(targets[1]);
        }
        let mut targets = IndexSet::default();
        let mut entries = Vec::new();
        for &(case, target) in cases {
            let at = case.abs_diff(first) as usize;
            entries.resize_with(at, || targets.insert_full(search.default.unwrap_or(target)).0 as u32);
            entries.push(targets.insert_full(target).0 as u32);
        }
        let labels: Vec<u32> = targets.into_iter().map(|target| self.split_edge(target)).collect();
        self.code.tables.push(entries);
        self.act(Kind::Table(self.code.tables.len() as u32 - 1), Effects::KEEP, &[reg(index, search.view)]);
        self.end_block(&labels);
    }
}
