//! The steps from one function's IR to its allocated code.

use super::allocate::Allocator;
use super::code::Code;
use super::frame::Frame;
use super::print::{BlockOrder, Compiled};
use super::returns_twice::with_values_in_slots;
use super::select::select;
use super::symbols::Symbols;
use super::tidy;
use crate::call::{Lowerer, Supported, Unsupported};
use crate::ir::{Body, GlobalId};
use crate::source::Result;

/// Keeps its tables and memory from one function to the next.
pub struct Compiler<'a, 'm> {
    symbols: &'a Symbols<'m>,
    lowerer: Lowerer<'m>,
    allocator: Allocator,
    code: Code,
}

impl<'a, 'm> Compiler<'a, 'm> {
    pub fn new(symbols: &'a Symbols<'m>) -> Self {
        let lowerer = Lowerer::new(symbols.module, symbols.platform);
        Self { symbols, lowerer, allocator: Allocator::default(), code: Code::default() }
    }

    /// Hands the result to `finish`.
    pub fn compile<T>(
        &mut self,
        id: GlobalId,
        body: &Body,
        finish: impl FnOnce(Compiled<'_>) -> Supported<T>,
    ) -> Result<T> {
        let module = self.symbols.module;
        let code = &mut self.code;
        let at_header = |cause: Unsupported| cause.at(module.globals[id].span);
        if module.types.data_layout().is_big_endian {
            return Err(at_header(Unsupported::new("code for a big-endian data layout")));
        }
        let protected = with_values_in_slots(module, body);
        let body = protected.as_ref().unwrap_or(body);
        let own = self.lowerer.function(id).map_err(at_header)?;
        select(self.symbols, &mut self.lowerer, id, body, own.clone(), code)?;
        tidy::remove_unused(code);
        // Unoptimised code keeps each access where its statement put it, for stepping.
        if !module.function_has(id, "optnone") {
            tidy::pair_accesses(code);
        }
        let output = self.allocator.allocate(code).map_err(at_header)?;
        let frame = Frame::new(code, output, &own).map_err(at_header)?;
        let layout = BlockOrder::new(code, output);
        finish(Compiled { id, body, own: &own, code, output, frame: &frame, layout: &layout }).map_err(at_header)
    }
}
