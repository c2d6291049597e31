//! Gathers all that a value's lifetime must cover: its own uses, and those of whatever borrows from it.

use crate::prelude::*;
use crate::sil::borrows::Borrows;
use crate::sil::function::{Block, Inst, Operand, Value};
use crate::sil::graph::Graph;
use crate::sil::ownership::{Ownership, Use};
use crate::sil::table::{Produces, Takes};

/// The lifetime of an owned value or a borrow scope.
#[derive(Default)]
pub struct Lifetime {
    pub ends: Vec<Operand>,
    /// Every other use that needs the value alive. Its operand is the value itself, or one that depends on it.
    pub uses: Vec<Operand>,
    /// Whether an instruction that is not modelled uses it, and so might end it.
    pub is_in_doubt: bool,
}

pub struct Scopes<'a> {
    graph: &'a Graph<'a>,
    /// The guaranteed phis that each value encloses.
    inner_phis: HashMap<Value, Vec<Value>>,
}

/// How much of a dependent value's uses count.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Follow {
    /// All of them: it has no scope of its own.
    Uses,
    /// Only its ends: its own lifetime is checked apart.
    Ends,
    /// Where it is destroyed, after any forwarding.
    Destroys,
}

impl<'a> Scopes<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        let borrows = Borrows::computed(graph);
        let mut inner_phis: HashMap<Value, Vec<Value>> = HashMap::default();
        for phi in graph.phis() {
            for &outer in borrows.of_phi(phi.value) {
                inner_phis.entry(outer).or_default().push(phi.value);
            }
        }
        Self { graph, inner_phis }
    }

    pub fn lifetime(&self, value: Value) -> Lifetime {
        let function = self.graph.function;
        let mut lifetime = Lifetime::default();
        let mut pending = Vec::new();
        for operand in self.graph.uses_through_borrowed(value) {
            let kind = function.use_kind(operand);
            lifetime.is_in_doubt |=
                !function[operand.user].spec.is_modelled() || !kind.accepts(function[value].ownership);
            if kind.ends_lifetime() {
                lifetime.ends.push(operand);
            } else {
                lifetime.uses.push(operand);
                self.push_dependents(operand, &mut pending);
            }
        }
        // A builtin that has no row of its own may be one that consumes.
        lifetime.is_in_doubt |= lifetime.ends.is_empty()
            && function[value].ownership == Ownership::Owned
            && lifetime.uses.iter().any(|at| function[at.user].spec.produces == Produces::Unknown);
        self.push_inner_values(value, &mut pending);
        let mut seen = HashSet::default();
        while let Some((dependent, follow)) = pending.pop() {
            if dependent != value && seen.insert((dependent, follow)) {
                self.follow(dependent, follow, &mut lifetime.uses, &mut pending);
            }
        }
        let is_reachable = |operand: &Operand| self.graph.cfg.is_reachable(self.graph.point(operand.user).0);
        lifetime.ends.retain(is_reachable);
        lifetime
            .uses
            .retain(|operand| is_reachable(operand) && self.graph.is_available(value, self.graph.point(operand.user)));
        lifetime
    }

    /// The blocks at whose start the value is still needed.
    pub fn live_in_blocks(&self, value: Value, lifetime: &Lifetime) -> HashSet<Block> {
        let home = self.graph.definition_point(value).0;
        let mut pending: Vec<Block> =
            lifetime.ends.iter().chain(&lifetime.uses).map(|at| self.graph.point(at.user).0).collect();
        let mut live = HashSet::default();
        while let Some(block) = pending.pop() {
            if block != home && self.graph.cfg.is_reachable(block) && live.insert(block) {
                pending.extend(self.graph.cfg.predecessors(block));
            }
        }
        live
    }

    fn follow(&self, dependent: Value, follow: Follow, uses: &mut Vec<Operand>, pending: &mut Vec<(Value, Follow)>) {
        let function = self.graph.function;
        let count = uses.len();
        for operand in self.graph.uses_through_borrowed(dependent) {
            let user = &function[operand.user];
            match follow {
                Follow::Uses => {
                    uses.push(operand);
                    self.push_dependents(operand, pending);
                }
                Follow::Ends if function.use_kind(operand).ends_lifetime() => uses.push(operand),
                Follow::Destroys if user.is("destroy_value") => uses.push(operand),
                Follow::Destroys if user.spec.takes(operand.index) == Takes::Forward || user.is("move_value") => {
                    pending.extend(user.results.iter().map(|&result| (result, Follow::Destroys)));
                }
                _ => {}
            }
        }
        // A scope that runs into a dead end has no end to stand for its uses.
        if follow == Follow::Ends && uses.len() == count {
            pending.push((dependent, Follow::Uses));
        }
        if follow == Follow::Uses {
            self.push_inner_values(dependent, pending);
        }
    }

    /// The phis that a value encloses, and what a coroutine yields while its token lives.
    fn push_inner_values(&self, value: Value, pending: &mut Vec<(Value, Follow)>) {
        let function = self.graph.function;
        for &phi in self.inner_phis.get(&value).into_iter().flatten() {
            pending.push((phi, if function[phi].is_reborrow { Follow::Ends } else { Follow::Uses }));
        }
        if let Some(call) =
            function.defining_inst(value).filter(|inst| inst.is("begin_apply") && function.opens_local_scope(value))
        {
            let yields = call.results.iter().take_while(|&&result| result != value);
            pending.extend(
                yields
                    .filter(|&&result| function[result].ownership == Ownership::Guaranteed)
                    .map(|&result| (result, Follow::Uses)),
            );
        }
    }

    /// The results of a use that are valid only while its operand is.
    fn push_dependents(&self, operand: Operand, pending: &mut Vec<(Value, Follow)>) {
        let function = self.graph.function;
        let user = &function[operand.user];
        let is_address = function[function.used(operand)].is_address();
        let kind = function.use_kind(operand);
        for result in self.results(operand.user) {
            let data = &function[result];
            let follow = match kind {
                Use::Project if data.ownership == Ownership::Guaranteed || data.is_address() => Follow::Uses,
                Use::Interior => Follow::Uses,
                Use::Borrow if user.is("store_borrow") => Follow::Uses,
                Use::Borrow if data.ownership == Ownership::Owned && !user.is("begin_apply") => Follow::Destroys,
                _ if (kind == Use::Borrow || is_address) && function.opens_local_scope(result) => Follow::Ends,
                _ if is_address && data.is_address() && operand.index == 0 => Follow::Uses,
                _ => continue,
            };
            pending.push((result, follow));
        }
    }

    /// An instruction's results, or a terminator's. Phis are reached through their enclosing values instead.
    fn results(&self, inst: Inst) -> impl Iterator<Item = Value> {
        let function = self.graph.function;
        let targets = function[inst].targets.iter().filter(move |_| !function[inst].is_branch());
        function[inst].results.iter().chain(targets.flat_map(|&target| &function[target].arguments)).copied()
    }
}
