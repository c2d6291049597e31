//! In a module made from several dumps, a coroutine may call one that had been split by its time, but is unsplit
//! here. What the optimiser then knew of the callee moves to the calls.

use super::Part;
use super::glance::uncaptured_parameters;
use crate::ir::{AttrSet, AttrValue, GlobalId, Module};
use crate::prelude::*;

impl Part<'_> {
    pub fn settle(&self, module: &mut Module) {
        for symbol in &self.coroutines {
            let defined = module.find_global(symbol).filter(|&id| module.globals[id].body().is_some());
            if let Some(coroutine) = defined {
                settle_calls(module, coroutine, &|callee| self.ramps.get(callee).copied());
            }
        }
    }
}

/// `ramp_of` gives the text of a coroutine's ramp, if it was split before `caller` was.
pub fn settle_calls<'a>(module: &mut Module, caller: GlobalId, ramp_of: &dyn Fn(&str) -> Option<&'a str>) {
    let mut known: HashMap<GlobalId, Option<Vec<usize>>> = HashMap::default();
    let nothing = AttrValue::Text(module.names.intern("none"));
    module.edit_body(caller, |module, body| {
        for inst in body.all_insts().collect::<Vec<_>>() {
            let Some(callee) = module.callee(&body[inst]) else { continue };
            let uncaptured =
                known.entry(callee).or_insert_with(|| ramp_of(module.symbol(callee)).map(uncaptured_parameters));
            let (Some(uncaptured), Some(call)) = (uncaptured, body[inst].call_mut()) else { continue };

            let mut attrs = module.attrs[call.attrs].clone();
            // LLVM has had its chance to elide this frame, and did not take it.
            attrs.function = module.without_attrs(attrs.function, &["coro_elide_safe"]);
            attrs.params.resize(call.arg_count as usize, AttrSet::EMPTY);
            for &index in uncaptured.iter().filter(|&&index| index < call.arg_count as usize) {
                attrs.params[index] = module.with_attr(attrs.params[index], "captures", nothing);
            }
            call.attrs = module.attrs.list(attrs);
        }
    });
}
