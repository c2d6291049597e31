//! A stack slot or an indirect argument is initialised before it is used, once, and is destroyed before it goes.
//!
//! Memory is followed only as a whole. Any that is set up in parts, or has a use that is not listed here, is left alone.

use cranelift_entity::SecondaryMap;

use super::calls::slots;
use super::type_identity::Judge;
use crate::prelude::*;
use crate::sil::declarations::{DeclarationKind, Triviality};
use crate::sil::function::{Block, Inst, Operand, Value};
use crate::sil::graph::Graph;
use crate::sil::ownership::Ownership;
use crate::sil::signature::{Convention, Slot};
use crate::sil::types::Type;
use crate::source::{Diagnostic, Span};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// It must be initialised, and stays so.
    Use,
    Take,
    Initialise,
    /// By a `try_apply`, if it leaves by this edge.
    InitialiseOnEdge(usize),
    Deallocate,
}

struct Event {
    inst: Inst,
    effect: Effect,
}

/// How a path arrives at a block.
#[derive(Clone, Copy)]
struct State {
    is_initialised: bool,
    /// What made it so.
    cause: Span,
}

struct Location<'a> {
    graph: &'a Graph<'a>,
    address: Value,
    /// `None` for a stack slot.
    convention: Option<Convention>,
    /// Otherwise it needs no destroying, and a take leaves it as it was.
    is_managed: bool,
    events: HashMap<Block, Vec<Event>>,
}

pub fn check(graph: &Graph<'_>, judge: &Judge<'_>, found: &mut Vec<Diagnostic>) {
    let function = graph.function;
    let mut roots = Vec::new();
    let arguments = &function[function.layout[0]].arguments;
    let has_indirect_error = function.signature.error.as_ref().is_some_and(|slot| slot.convention == Convention::Out);
    for (&argument, slot) in arguments.iter().zip(slots(&function.signature, arguments.len())) {
        let may_be_error = has_indirect_error && slot.convention == Convention::Out;
        if function[argument].is_address() && !may_be_error {
            roots.push((argument, Some(slot.convention)));
        }
    }
    for inst in function.all_insts().filter(|&inst| graph.cfg.is_reachable(graph.point(inst).0)) {
        if function[inst].is("alloc_stack") && !function[inst].has_flag("dynamic_lifetime") {
            roots.extend(function[inst].results.first().map(|&slot| (slot, None)));
        }
    }
    let exits = graph.blocks_that_exit();
    for (address, convention) in roots {
        found.extend(Location::new(graph, judge, address, convention).and_then(|it| it.follow(&exits).err()));
    }
}

fn effect_of_passing(slot: &Slot) -> Option<Effect> {
    match slot.convention {
        Convention::In => Some(Effect::Take),
        Convention::InGuaranteed | Convention::InOut => Some(Effect::Use),
        Convention::Out => Some(Effect::Initialise),
        _ => None,
    }
}

/// `None` if it is not known.
fn effect(graph: &Graph<'_>, Operand { user, index }: Operand) -> Option<Effect> {
    let function = graph.function;
    let inst = &function[user];
    let initialises = inst.has_flag("init") || inst.has_flag("initialization") || inst.has_flag("trivial");
    match (&*inst.opcode, index) {
        ("load" | "copy_addr" | "explicit_copy_addr", 0) if inst.has_flag("take") => Some(Effect::Take),
        ("load" | "load_borrow" | "copy_addr" | "explicit_copy_addr", 0) => Some(Effect::Use),
        ("store" | "copy_addr" | "explicit_copy_addr", 1) if initialises => Some(Effect::Initialise),
        ("store" | "copy_addr" | "explicit_copy_addr", 1) => Some(Effect::Use),
        ("destroy_addr", _) => Some(Effect::Take),
        ("dealloc_stack", _) => Some(Effect::Deallocate),
        ("yield", _) => effect_of_passing(function.signature.yields.get(index)?),
        ("apply" | "try_apply" | "begin_apply", 1..) => {
            let callee = inst.signature.as_ref()?;
            let effect = effect_of_passing(slots(callee, inst.operands.len() - 1).get(index - 1)?)?;
            let is_error = index > callee.results.iter().filter(|slot| slot.convention == Convention::Out).count();
            match effect {
                Effect::Initialise if inst.is("try_apply") => Some(Effect::InitialiseOnEdge(is_error.into())),
                Effect::Initialise if is_error || inst.is("begin_apply") => None,
                _ => Some(effect),
            }
        }
        _ => None,
    }
}

/// `None` if nothing can be said of it: it may have no bytes, or may or may not need destroying.
fn is_managed(judge: &Judge<'_>, ty: &Type) -> Option<bool> {
    let is_builtin = |ty: &Type| ty.text().starts_with("Builtin.");
    let may_be_bits = ["BitwiseCopyable", "_Trivial"].iter().any(|bound| judge.function.ty.text().contains(bound));
    match judge.declarations.triviality(ty) {
        Triviality::Managed => Some(true),
        _ if judge.is_generic_parameter(ty) => (!may_be_bits).then_some(true),
        Triviality::Unknown => None,
        Triviality::Trivial => {
            let is_struct = judge.declarations.instantiate(ty).is_some_and(|it| it.kind == DeclarationKind::Struct);
            let wraps_builtin = is_struct && judge.declarations.parts(ty)?.iter().any(is_builtin);
            (is_builtin(ty) || wraps_builtin).then_some(false)
        }
    }
}

impl<'a> Location<'a> {
    fn new(graph: &'a Graph<'a>, judge: &Judge<'_>, address: Value, convention: Option<Convention>) -> Option<Self> {
        let function = graph.function;
        let is_managed = is_managed(judge, &function[address].ty.as_ref()?.object())?;
        let mut events: HashMap<Block, Vec<Event>> = HashMap::default();
        let mut pending = vec![(address, true)];
        while let Some((alias, is_whole)) = pending.pop() {
            for &operand in graph.uses(alias) {
                let user = &function[operand.user];
                match &*user.opcode {
                    "debug_value" | "end_access" | "end_borrow" => continue,
                    "begin_access" => pending.push((*user.results.first()?, is_whole)),
                    "struct_element_addr" | "tuple_element_addr" => pending.push((*user.results.first()?, false)),
                    // A case without a payload needs no destroying.
                    "store" if is_managed && function[user.operands[0]].ownership == Ownership::None => return None,
                    _ => {
                        let effect = effect(graph, operand).filter(|&effect| is_whole || effect == Effect::Use)?;
                        events
                            .entry(graph.point(operand.user).0)
                            .or_default()
                            .push(Event { inst: operand.user, effect });
                    }
                }
            }
        }
        for in_block in events.values_mut() {
            in_block.order_by_key(|event| (graph.point(event.inst).1, event.effect != Effect::Use));
        }
        Some(Self { graph, address, convention, is_managed, events })
    }

    /// Stops at the first error.
    fn follow(&self, exits: &SecondaryMap<Block, bool>) -> Result<(), Diagnostic> {
        let function = self.graph.function;
        let home = self.graph.definition_point(self.address).0;
        let is_initialised = self.convention.is_some_and(|convention| convention != Convention::Out);
        let mut pending = vec![(home, State { is_initialised, cause: function[self.address].span })];
        let mut seen = HashSet::default();
        'blocks: while let Some((block, mut state)) = pending.pop() {
            let mut initialising_edge = None;
            for event in self.events.get(&block).into_iter().flatten() {
                // Swift lets a dead end forget what it has.
                if exits[block] {
                    self.check_event(event, state)?;
                }
                let cause = function[event.inst].span;
                match event.effect {
                    Effect::Take if self.is_managed => state = State { is_initialised: false, cause },
                    Effect::Use | Effect::Take => {}
                    Effect::Initialise => state = State { is_initialised: true, cause },
                    Effect::InitialiseOnEdge(edge) => initialising_edge = Some(edge),
                    Effect::Deallocate => continue 'blocks,
                }
            }
            let terminator = function.terminator(block);
            self.check_exit(terminator, state)?;
            for (edge, &next) in function.successors(block).iter().enumerate() {
                let initialised = State { is_initialised: true, cause: function[terminator].span };
                let state = if initialising_edge == Some(edge) { initialised } else { state };
                if next != home && seen.insert((next, state.is_initialised)) {
                    pending.push((next, state));
                }
            }
        }
        Ok(())
    }

    fn check_event(&self, event: &Event, state: State) -> Result<(), Diagnostic> {
        let holds_value = state.is_initialised && self.is_managed;
        let complaint = match event.effect {
            Effect::Use | Effect::Take if !state.is_initialised => "is not initialised here",
            Effect::Initialise | Effect::InitialiseOnEdge(_) if holds_value => {
                "is initialised again, so its old value leaks"
            }
            Effect::Deallocate if holds_value => "is deallocated while it holds a value, which leaks",
            _ => return Ok(()),
        };
        Err(self.error(event.inst, state, complaint))
    }

    fn check_exit(&self, terminator: Inst, state: State) -> Result<(), Diagnostic> {
        let opcode = &*self.graph.function[terminator].opcode;
        let holds_value = state.is_initialised && self.is_managed;
        let complaint = match (self.convention, opcode) {
            (Some(Convention::Out), "return") if !state.is_initialised => "is the result, but is not initialised here",
            (Some(Convention::Out), "throw") if holds_value => "holds a result as the function throws, which leaks",
            (Some(Convention::In), "return" | "throw") if holds_value => {
                "is `@in`, but still holds its value, which leaks"
            }
            (Some(Convention::InGuaranteed | Convention::InOut), "return" | "throw") if !state.is_initialised => {
                "belongs to the caller, but is not initialised here"
            }
            _ => return Ok(()),
        };
        Err(self.error(terminator, state, complaint))
    }

    fn error(&self, at: Inst, state: State, complaint: &str) -> Diagnostic {
        let function = self.graph.function;
        let label = match state.is_initialised {
            true => "it gets its value here",
            false if state.cause == function[self.address].span => "it starts with no value",
            false => "its value is taken here",
        };
        let message = format!("the memory at {} {complaint}", function.describe(self.address));
        Diagnostic::error(function[at].span, message).with_label(state.cause, label)
    }
}
