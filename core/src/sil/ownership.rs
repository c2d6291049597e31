//! The ownership of values, and what each use does to it: the table's entries, resolved for one instruction.

use super::declarations::{Declarations, Triviality};
use super::function::{Function, Inst, Operand, Value};
use super::graph::PhiOperand;
use super::inst::InstData;
use super::signature::{Convention, Signature};
use super::table::{Produces, ResultType, Takes};
pub use crate::report::Ownership;

impl Ownership {
    /// Reads `@owned` and its like.
    pub(crate) fn from_attribute(word: &str) -> Option<Self> {
        word.strip_prefix('@')?.parse().ok()
    }

    pub(crate) fn of_convention(convention: Convention) -> Self {
        match convention {
            Convention::Owned | Convention::In | Convention::Out => Self::Owned,
            Convention::Guaranteed | Convention::InGuaranteed | Convention::InOut => Self::Guaranteed,
            Convention::Unowned => Self::Unowned,
        }
    }
}

/// What one use does to the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Read,
    Hold,
    /// Takes only a value without ownership.
    Trivial,
    Consume,
    Borrow,
    EndBorrow,
    /// Ends a borrow scope by handing it to a phi.
    Reborrow,
    /// The results are guaranteed, inside the same scope.
    Project,
    Interior,
}

impl Use {
    pub fn ends_lifetime(self) -> bool {
        matches!(self, Self::Consume | Self::EndBorrow | Self::Reborrow)
    }

    pub fn accepts(self, ownership: Ownership) -> bool {
        match (self, ownership) {
            (Self::Read, _) | (_, Ownership::None | Ownership::Unknown) => true,
            (Self::Trivial, _) | (_, Ownership::Unowned) => false,
            (Self::Hold | Self::Borrow, _) => true,
            (Self::Consume, _) => ownership == Ownership::Owned,
            (Self::EndBorrow | Self::Reborrow | Self::Project | Self::Interior, _) => {
                ownership == Ownership::Guaranteed
            }
        }
    }

    fn of_convention(convention: Convention) -> Self {
        match Ownership::of_convention(convention) {
            Ownership::Owned => Self::Consume,
            Ownership::Guaranteed => Self::Hold,
            _ => Self::Read,
        }
    }
}

impl Function {
    pub fn use_kind(&self, operand: Operand) -> Use {
        let inst = &self[operand.user];
        let ownership = self[self.used(operand)].ownership;
        match inst.spec.takes(operand.index) {
            Takes::Read
                if inst.is("mark_dependence") && inst.has_flag("nonescaping") && ownership != Ownership::Unowned =>
            {
                Use::Borrow
            }
            Takes::Read | Takes::Nothing => Use::Read,
            Takes::Hold => Use::Hold,
            Takes::Consume => Use::Consume,
            Takes::Borrow => Use::Borrow,
            Takes::EndBorrow => Use::EndBorrow,
            Takes::Project => Use::Project,
            // A box is the one thing that may be projected without a borrow.
            Takes::Interior if inst.is("project_box") && ownership != Ownership::Guaranteed => Use::Read,
            Takes::Interior => Use::Interior,
            Takes::Forward => match inst.forwarding {
                Ownership::Owned => Use::Consume,
                Ownership::Guaranteed => Use::Project,
                Ownership::Unknown if ownership == Ownership::Owned => Use::Consume,
                _ => Use::Read,
            },
            Takes::Argument => {
                inst.signature.as_ref().map_or(Use::Read, |callee| argument_use(inst, callee, operand.index, ownership))
            }
            Takes::Passed => PhiOperand::new(self, operand).map_or(Use::Read, |input| self.phi_use(input.phi.value)),
            Takes::Returned => Use::of_convention(result_convention(&self.signature, self.has_opaque_results())),
            Takes::Yielded => {
                self.signature.yields.get(operand.index).map_or(Use::Read, |slot| Use::of_convention(slot.convention))
            }
        }
    }

    fn phi_use(&self, phi: Value) -> Use {
        match self[phi].ownership {
            Ownership::Owned => Use::Consume,
            Ownership::Guaranteed if self[phi].is_reborrow => Use::Reborrow,
            Ownership::Guaranteed => Use::Project,
            Ownership::None => Use::Trivial,
            Ownership::Unowned | Ownership::Unknown => Use::Read,
        }
    }

    /// With opaque values, an `@out` result is returned like any other.
    pub fn has_opaque_results(&self) -> bool {
        self[self.layout[0]].arguments.len() == self.signature.parameters.len()
    }

    /// Works out the ownership of an instruction's results from its operands'.
    pub fn infer_ownership(&mut self, inst: Inst, declarations: &Declarations) {
        self[inst].forwarding = self.forwarded_ownership(inst);
        for index in 0..self[inst].results.len() {
            let result = self[inst].results[index];
            let triviality = self[result].ty.as_ref().map_or(Triviality::Unknown, |ty| declarations.triviality(ty));
            self[result].ownership = self.result_ownership(&self[inst], index, triviality);
        }
    }

    fn forwarded_ownership(&self, inst: Inst) -> Ownership {
        let data = &self[inst];
        let stated = data.words().skip_while(|&word| word != "forwarding").find_map(Ownership::from_attribute);
        let forwarded =
            self.operands(inst).filter(|at| matches!(data.spec.takes(at.index), Takes::Forward | Takes::Project));
        let kinds = forwarded.map(|operand| self[self.used(operand)].ownership);
        // Mixed operands are an error, which is best reported against the one that would be consumed.
        let rank = |kind: &Ownership| {
            [Ownership::Owned, Ownership::Guaranteed, Ownership::Unowned, Ownership::Unknown]
                .iter()
                .position(|own| own == kind)
        };
        stated.or_else(|| kinds.filter(|&kind| kind != Ownership::None).min_by_key(rank)).unwrap_or(Ownership::None)
    }

    fn result_ownership(&self, inst: &InstData, index: usize, triviality: Triviality) -> Ownership {
        let is_doubtful = triviality == Triviality::Unknown;
        let copies_trivial = || {
            inst.spec.result == ResultType::Operand(0)
                && inst.operands.first().is_some_and(|&first| self[first].ownership == Ownership::None)
        };
        match inst.spec.produces {
            Produces::Called => called_ownership(inst, index, triviality),
            _ if triviality == Triviality::Trivial => Ownership::None,
            Produces::Owned | Produces::Scope if is_doubtful && copies_trivial() => Ownership::None,
            Produces::Owned if inst.is("begin_cow_mutation") && index == 0 => Ownership::None,
            Produces::Owned => Ownership::Owned,
            Produces::Scope => Ownership::Guaranteed,
            Produces::Unowned if is_doubtful => Ownership::Unknown,
            Produces::Unowned => Ownership::Unowned,
            Produces::Part if is_doubtful && inst.forwarding != Ownership::None => Ownership::Unknown,
            Produces::Part if inst.spec.takes(0) == Takes::Project && inst.forwarding == Ownership::Owned => {
                Ownership::Unknown
            }
            Produces::Forwarded | Produces::Part => inst.forwarding,
            Produces::Loaded if inst.has_flag("copy") || inst.has_flag("take") => Ownership::Owned,
            Produces::Stated => inst.words().rev().find_map(Ownership::from_attribute).unwrap_or(Ownership::Unknown),
            Produces::Unknown => Ownership::Unknown,
            Produces::None | Produces::Loaded => Ownership::None,
        }
    }
}

/// The convention of all that a function returns, taken together.
fn result_convention(signature: &Signature, is_opaque: bool) -> Convention {
    let mut conventions = signature.results.iter().map(|slot| slot.convention);
    let managed = conventions.find(|&own| own != Convention::Unowned && (is_opaque || own != Convention::Out));
    managed.unwrap_or(Convention::Unowned)
}

fn argument_use(inst: &InstData, callee: &Signature, index: usize, ownership: Ownership) -> Use {
    if inst.is("partial_apply") {
        return if inst.has_flag("on_stack") { Use::Borrow } else { Use::Consume };
    }
    let count = inst.operands.len() - 1;
    let direct = match index.checked_sub(1) {
        // Before Swift 5.9 a closure that does not escape had no owner.
        None if callee.has("callee_owned") && (!callee.has("noescape") || ownership == Ownership::Owned) => {
            Use::Consume
        }
        None => Use::Read,
        Some(index) => callee.parameter(index, count).map_or(Use::Read, |slot| Use::of_convention(slot.convention)),
    };
    match direct {
        Use::Hold if inst.is("begin_apply") => Use::Borrow,
        // A borrow accessor's result lives inside the scope of `self`.
        Use::Hold if index == count && result_convention(callee, false) == Convention::Guaranteed => Use::Project,
        other => other,
    }
}

fn called_ownership(inst: &InstData, index: usize, triviality: Triviality) -> Ownership {
    let Some(callee) = &inst.signature else { return Ownership::Unknown };
    let convention = match callee.yields.get(index) {
        _ if inst.is("apply") => result_convention(callee, inst.operands.len() - 1 == callee.parameters.len()),
        Some(slot) => slot.convention,
        // The token stands for the coroutine's scope; an allocation may follow it.
        None => return if index == callee.yields.len() { Ownership::Guaranteed } else { Ownership::None },
    };
    match (triviality, Ownership::of_convention(convention)) {
        (Triviality::Trivial, _) | (Triviality::Unknown, Ownership::Unowned) => Ownership::None,
        // A generic `@owned` result is trivial for some arguments.
        (Triviality::Unknown, _) if !inst.substitutions().is_empty() => Ownership::Unknown,
        (_, ownership) => ownership,
    }
}
