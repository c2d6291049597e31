//! What an address points to.

use crate::interp::image::Function;
use crate::interp::memory::{Life, Region, offset_of};
use crate::interp::{Machine, unsplit};
use crate::prelude::*;

impl Machine<'_> {
    pub(super) fn describe_pointer(&self, address: u64) -> String {
        let plus = |name: String, offset: u64| if offset == 0 { name } else { format!("{name} + {offset}") };
        if unsplit::is_continuation(address) {
            return if unsplit::destroys(address) { "its destroy path" } else { "a suspend" }.to_owned();
        }
        if let Some(watched) = self.watch.frames.get(&address) {
            return format!("frame #{}", watched.lane);
        }
        match (
            self.program.function_at(address),
            self.image.variable_at(self.program, address),
            self.memory.allocation(address),
        ) {
            (Some(Function::Global(id)), ..) => format!("@{}", self.name_of(id)),
            (Some(Function::Runtime(_)), ..) => "a runtime function".to_owned(),
            (_, Some((id, offset)), _) => plus(format!("@{}", self.name_of(id)), offset),
            (.., Some(found)) if found.life == Life::Freed => "freed memory".to_owned(),
            (.., Some(found)) if found.region == Region::Stack => plus("a stack slot".to_owned(), offset_of(address)),
            (.., Some(found)) if found.region == Region::Heap => {
                let start = address - offset_of(address) + u64::from(found.frame_offset);
                let offset = offset_of(address);
                match self.watch.frames.get(&start) {
                    Some(watched) if address >= start => plus(format!("frame #{}", watched.lane), address - start),
                    _ => plus(format!("{} bytes of heap", found.size), offset),
                }
            }
            _ => format!("{address:#x}"),
        }
    }
}
