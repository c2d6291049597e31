//! The AArch64 back end: selection, register allocation, stack frames, and assembly for ELF and Mach-O.

mod allocate;
mod code;
mod data;
mod dwarf;
mod exceptions;
mod frame;
mod function;
mod globals;
mod hardening;
mod immediates;
mod inst;
mod live_ranges;
mod locations;
mod order;
mod positions;
mod print;
mod reaching;
mod returns_twice;
mod sections;
mod select;
mod signing;
mod symbols;
mod threads;
mod tidy;
mod writer;

use alloc::sync::Arc;

use self::data::write_constant;
use self::dwarf::{DebugInfo, Dwarf};
use self::exceptions::Pointers;
pub use self::function::Compiler;
pub use self::hardening::missing_protections;
pub use self::locations::{Claim, Holder, Placed, Variable, locate_variables};
pub use self::print::Compiled;
use self::print::print_code;
use self::sections::{Contents, Sections, write_linkage};
pub use self::symbols::Symbols;
use self::threads::Definition;
pub use self::threads::{Threads, compile_in_order};
use self::writer::{Sink, Writer};
use crate::call::{Platform, Supported, direct_callee};
use crate::ir::{Body, GlobalId, Linkage, Module, unescape};
use crate::prelude::*;
use crate::source::{Listing, Result, Span};

/// Compiles functions and hands each over, in order. The first error ends it.
pub type Schedule<'a> = &'a dyn Fn(
    &Symbols<'_>,
    &mut dyn Iterator<Item = Definition>,
    &mut dyn FnMut(Compiled<'_>) -> Result<()>,
) -> Result<()>;

/// One function after another, on this thread.
pub fn in_turn(
    symbols: &Symbols<'_>,
    definitions: &mut dyn Iterator<Item = Definition>,
    write: &mut dyn FnMut(Compiled<'_>) -> Result<()>,
) -> Result<()> {
    let mut compiler = Compiler::new(symbols);
    for Definition { id, body } in definitions {
        compiler.compile(id, &body, |compiled| Ok(write(compiled)))??;
    }
    Ok(())
}

/// Writes a file that assembles and links, up to its ending. Each function's code comes from `body_of`, and is let go
/// once it is written.
pub fn module_assembly(
    module: &Module,
    platform: Platform,
    body_of: &mut dyn FnMut(GlobalId) -> Arc<Body>,
    schedule: Schedule<'_>,
    sink: &mut Sink<'_>,
) -> Result<Ending> {
    let symbols = Symbols::new(module, platform);
    let mut emitter = Emitter::new(&symbols, globals::survey_sections(module));
    emitter.debug_info = DebugInfo::start(module, &mut emitter.out);
    for &lines in &module.assembly {
        for line in String::from_utf8_lossy(&unescape(&module.names[lines])).lines() {
            emitter.out.push(line).end();
        }
    }
    let mut definition = |id| Definition { id, body: body_of(id) };
    let defined = || module.globals.definitions().map(|(id, _)| id);
    let own = defined().filter(|&id| module.globals[id].linkage != Linkage::AvailableExternally);
    schedule(&symbols, &mut own.map(&mut definition), &mut |compiled| {
        emitter.function(compiled)?;
        emitter.out.offer(sink);
        Ok(())
    })?;
    for id in module.globals.ids() {
        emitter.out.offer(sink);
        emitter.out.origin = module.globals[id].span;
        globals::write_global(&mut emitter.out, &symbols, &emitter.sections, id)
            .map_err(|cause| cause.at(module.globals[id].span))?;
    }
    emitter.out.origin = Span::default();
    globals::write_special_arrays(&mut emitter.out, &symbols).map_err(|cause| cause.at(Span::default()))?;
    // One borrowed function may be the first to mention another.
    let mut borrowed: Vec<GlobalId> = defined().filter(|&id| symbols.is_borrowed(id)).collect();
    loop {
        let mentioned: Vec<GlobalId> = borrowed.extract_if(.., |id| symbols.is_mentioned(*id)).collect();
        if mentioned.is_empty() {
            break;
        }
        in_turn(&symbols, &mut mentioned.into_iter().map(&mut definition), &mut |compiled| emitter.function(compiled))?;
    }
    emitter.out.origin = Span::default();
    emitter.pointers.write(&mut emitter.out, &symbols);
    let dwarf = emitter.debug_info.map(|info| info.finish(&mut emitter.out, &symbols));
    Ok(Ending { out: emitter.out, dwarf, platform })
}

/// The rest of a file. It needs the module no more, so the debug sections can take the module's memory.
pub struct Ending {
    out: Writer,
    dwarf: Option<Dwarf>,
    platform: Platform,
}

impl Ending {
    /// Gives all that the sink has not taken.
    pub fn write(mut self, sink: &mut Sink<'_>) -> Result<Listing> {
        self.dwarf
            .map_or(Ok(()), |dwarf| dwarf.write(&mut self.out, sink))
            .map_err(|cause| cause.at(Span::default()))?;
        self.out.enter(match self.platform {
            Platform::Linux => ".section\t.note.GNU-stack,\"\",@progbits",
            Platform::Apple => ".subsections_via_symbols",
        });
        Ok(self.out.listing.finish())
    }
}

/// Just the code of some functions, for reading.
pub fn function_assembly(module: &Module, platform: Platform, functions: &[GlobalId]) -> Result<Listing> {
    let symbols = Symbols::new(module, platform);
    let mut emitter = Emitter::new(&symbols, Sections::default());
    let mut definitions =
        functions.iter().filter_map(|&id| Some(Definition { id, body: module.globals[id].body()?.clone() }));
    in_turn(&symbols, &mut definitions, &mut |compiled| emitter.function(compiled))?;
    Ok(emitter.out.listing.finish())
}

struct Emitter<'a, 'm> {
    out: Writer,
    symbols: &'a Symbols<'m>,
    sections: Sections,
    pointers: Pointers,
    debug_info: Option<DebugInfo<'m>>,
    has_functions: bool,
}

impl<'a, 'm> Emitter<'a, 'm> {
    fn new(symbols: &'a Symbols<'m>, sections: Sections) -> Self {
        Self {
            out: Writer::default(),
            symbols,
            sections,
            pointers: Pointers::default(),
            debug_info: None,
            has_functions: false,
        }
    }

    fn function(&mut self, compiled: Compiled<'_>) -> Result<()> {
        let module = self.symbols.module;
        let id = compiled.id;
        self.out.origin = Span::default();
        if core::mem::replace(&mut self.has_functions, true) || self.out.listing.line_count() > 0 {
            self.out.end();
        }
        let first_line = self.out.listing.line_count();
        self.write_function(compiled).map_err(|cause| cause.at(module.globals[id].span))?;
        self.out.listing.end_section(module.symbol(id), first_line);
        Ok(())
    }

    fn write_function(&mut self, compiled: Compiled<'_>) -> Supported<()> {
        let out = &mut self.out;
        let symbols = self.symbols;
        let id = compiled.id;
        let global = &symbols.module.globals[id];
        let name = symbols.name(id);
        let is_elf = symbols.platform == Platform::Linux;
        let Some(function) = global.function() else { return Ok(()) };
        out.origin = global.span;
        let notes = self.debug_info.as_mut().and_then(|info| info.add_function(compiled));
        if let Some(info) = &mut self.debug_info {
            info.announce_files(out);
        }
        self.sections.enter(out, symbols, global, Contents::Code)?;
        write_linkage(out, symbols, id);
        out.op(".p2align").number(global.align.map_or(4, |align| align.bytes().max(4)).ilog2()).end();
        if is_elf {
            out.op(".type").push(name).push(",@function").end();
        }
        function.prefix.into_iter().try_for_each(|prefix| write_constant(out, symbols, prefix))?;
        out.label(name);
        out.push("\t.cfi_startproc").end();
        // Without a personality routine, nothing would read a table.
        let personality = match function.personality {
            Some(routine) if !compiled.code.handlers.actions.is_empty() => {
                direct_callee(symbols.module, routine.into())
            }
            _ => None,
        };
        let handlers = personality.map(|_| &compiled.code.handlers);
        if let Some(personality) = personality {
            self.pointers.announce_table(out, symbols, id, personality);
        }
        function.prologue.into_iter().try_for_each(|prologue| write_constant(out, symbols, prologue))?;

        let leftovers = print_code(out, symbols, compiled, notes.as_ref());
        out.origin = global.span;
        let end = [symbols.label_prefix(), "end", itoa::Buffer::new().format(id.as_u32())].concat();
        if handlers.is_some() {
            out.label(&end);
        }
        if is_elf {
            out.op(".size").push(name).push(", .-").push(name).end();
        }
        out.push("\t.cfi_endproc").end();
        if !compiled.code.asm_blocks.is_empty() {
            out.forget_section();
        }
        for (label, entries) in leftovers.tables {
            out.enter(Contents::Constant.section(symbols.platform));
            out.op(".p2align").push("2").end();
            out.label(&label);
            for entry in &entries {
                out.op(".long").push(entry).end();
            }
        }
        if let Some(handlers) = handlers {
            self.pointers.write_table(out, symbols, id, handlers, &leftovers.regions, &end);
        }
        Ok(())
    }
}
