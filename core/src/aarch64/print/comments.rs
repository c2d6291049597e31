//! Comments that say what an address or a register stands for.

use super::Printer;
use crate::aarch64::code::{CallSite, Continuation, SlotLabel};
use crate::aarch64::inst::{Access, Area, Mode};
use crate::call::{CallLocations, Register};

/// The dedicated registers that a signature uses, with what they hold.
fn roles(lowering: &CallLocations) -> impl Iterator<Item = (Register, &'static str)> {
    let flagged = lowering.arguments.iter().filter_map(|argument| {
        argument
            .flags()
            .dedicated_register()
            .filter(|(register, _)| argument.slots.iter().any(|slot| slot.register() == Some(*register)))
    });
    lowering.is_result_demoted.then_some((Register::INDIRECT_RESULT, "result address")).into_iter().chain(flagged)
}

impl Printer<'_> {
    pub(super) fn describe_parameters(&mut self) {
        for (register, role) in roles(self.function.own) {
            self.out.line(format_args!("// {register} = {role}"));
        }
    }

    pub(super) fn describe_call(&mut self, site: &CallSite) {
        let mut is_first = !matches!(site.continuation, Continuation::Tail(_));
        if !is_first {
            self.out.comment().push("tail call");
        }
        for (register, role) in site.lowering.iter().flat_map(|lowering| roles(lowering)) {
            let out = if core::mem::take(&mut is_first) { self.out.comment() } else { self.out.push(", ") };
            out.push("x").number(register.number()).push(" = ").push(role);
        }
    }

    pub(super) fn describe_area(&mut self, area: Area) {
        let (sigil, text) = match area {
            Area::Slot(slot) => match self.function.code.frame.slots[slot as usize].label {
                SlotLabel::Alloca(Some(name)) => ("%", &self.symbols.module.names[name]),
                SlotLabel::Alloca(None) => return,
                SlotLabel::SwiftError => ("", "swifterror"),
                SlotLabel::Purpose(purpose) => ("", purpose),
            },
            Area::Incoming | Area::Outgoing => ("", "stack argument"),
            Area::Dynamic | Area::Record => return,
        };
        self.out.comment().push(sigil).push(text);
    }

    pub(super) fn describe_access(&mut self, access: Access) {
        let mut fields = access.fields.into_iter().flatten().map(|field| &self.symbols.module.names[field]);
        if let Some(first) = fields.next() {
            self.out.comment().push("frame: ").push(first);
            if let Some(second) = fields.next().filter(|&second| second != first) {
                self.out.push(", ").push(second);
            }
        } else if let Mode::Stack(area, _) = access.mode {
            self.describe_area(area);
        }
    }
}
