//! The tables that the C++ personality routine reads: which calls have a landing pad, and what each pad catches.

use gimli::leb128::write::sleb128_size;

use super::code::{Clause, Handlers};
use super::sections::Contents;
use super::symbols::{Symbols, quoted};
use super::writer::Writer;
use crate::call::Platform;
use crate::ir::GlobalId;
use crate::prelude::*;

/// `DW_EH_PE_indirect | DW_EH_PE_pcrel | DW_EH_PE_sdata4`: the distance to a pointer.
const INDIRECT: u8 = 0x9B;
/// `DW_EH_PE_pcrel | DW_EH_PE_sdata4` and `DW_EH_PE_pcrel`.
const RELATIVE: [u8; 2] = [0x1B, 0x10];

/// A stretch of a function, which ends where the next one starts.
pub struct Region {
    pub start: String,
    /// The landing pad's label and action. Without one, an exception passes through.
    pub handler: Option<(String, u32)>,
}

/// The pointers to personalities and type information that ELF tables refer to.
#[derive(Default)]
pub struct Pointers(IndexSet<GlobalId>);

fn pointer_name(symbols: &Symbols<'_>, id: GlobalId) -> String {
    symbols.name(id);
    quoted(format!(".Lpointer.{}", symbols.module.symbol(id)))
}

impl Pointers {
    fn to(&mut self, symbols: &Symbols<'_>, id: GlobalId) -> String {
        self.0.insert(id);
        pointer_name(symbols, id)
    }

    /// Follows `.cfi_startproc`.
    pub fn announce_table(
        &mut self,
        out: &mut Writer,
        symbols: &Symbols<'_>,
        function: GlobalId,
        personality: GlobalId,
    ) {
        let is_apple = symbols.platform == Platform::Apple;
        let personality = if is_apple { symbols.name(personality).to_owned() } else { self.to(symbols, personality) };
        out.line(format_args!(".cfi_personality {INDIRECT}, {personality}"));
        out.line(format_args!(".cfi_lsda {}, {}", RELATIVE[usize::from(is_apple)], table_name(symbols, function)));
    }

    pub fn write(&self, out: &mut Writer, symbols: &Symbols<'_>) {
        for &id in &self.0 {
            out.enter(Contents::Relocated.section(symbols.platform));
            out.op(".p2align").push("3").end();
            out.label(&pointer_name(symbols, id));
            out.op(".quad").push(symbols.name(id)).end();
        }
    }

    /// The first region starts the function, and `end` is the label after it.
    pub fn write_table(
        &mut self,
        out: &mut Writer,
        symbols: &Symbols<'_>,
        function: GlobalId,
        handlers: &Handlers,
        regions: &[Region],
        end: &str,
    ) {
        let actions = Actions::new(handlers);
        let label = |name: &str| format!("{}{name}{}", symbols.label_prefix(), function.as_u32());
        let has_types = !handlers.types.is_empty() || !actions.filters.is_empty();
        out.enter(match symbols.platform {
            Platform::Linux => ".section\t.gcc_except_table,\"a\",@progbits",
            Platform::Apple => ".section\t__TEXT,__gcc_except_tab",
        });
        out.op(".p2align").push("2").end();
        out.label(&table_name(symbols, function));
        out.op(".byte").push("255, ").number(if has_types { INDIRECT } else { 255 }).end();
        let distance = |out: &mut Writer, to: &str, from: &str| {
            out.op(".uleb128").push(&label(to)).push("-").push(&label(from)).end();
            out.label(&label(from));
        };
        if has_types {
            distance(out, "types", "header");
        }
        out.op(".byte").push("1").comment().push("each region: start, length, landing pad, action").end();
        distance(out, "actions", "regions");
        let first = &regions[0].start;
        for (region, end) in regions.iter().zip(regions[1..].iter().map(|next| &*next.start).chain([end])) {
            out.op(".uleb128")
                .push(&region.start)
                .push("-")
                .push(first)
                .push(", ")
                .push(end)
                .push("-")
                .push(&region.start);
            match &region.handler {
                Some((pad, action)) => out
                    .push(", ")
                    .push(pad)
                    .push("-")
                    .push(first)
                    .push(", ")
                    .number(actions.starts[*action as usize])
                    .end(),
                None => out.push(", 0, 0").end(),
            }
        }
        out.label(&label("actions"));
        for (selector, has_next) in actions.records {
            out.op(".sleb128").number(selector).push(", ").number(u8::from(has_next)).end();
        }
        if has_types {
            out.op(".p2align").push("2").end();
            for &caught in handlers.types.iter().rev() {
                self.write_type(out, symbols, caught);
            }
            out.label(&label("types"));
            for entry in actions.filters {
                out.op(".uleb128").number(entry).end();
            }
        }
    }

    fn write_type(&mut self, out: &mut Writer, symbols: &Symbols<'_>, caught: Option<GlobalId>) {
        match (caught, symbols.platform) {
            (None, _) => out.op(".long").push("0").comment().push("catches everything").end(),
            (Some(id), Platform::Linux) => out.op(".long").push(&self.to(symbols, id)).push("-.").end(),
            (Some(id), Platform::Apple) => out.op(".long").push(symbols.name(id)).push("@GOT-.").end(),
        }
    }
}

/// Mach-O's linker wants a real symbol at the start of each table.
fn table_name(symbols: &Symbols<'_>, function: GlobalId) -> String {
    format!("{}exceptions{}", if symbols.platform == Platform::Apple { "l_" } else { ".L" }, function.as_u32())
}

#[derive(Default)]
struct Actions {
    /// A selector, and whether the next record belongs to the same landing pad.
    records: Vec<(i64, bool)>,
    /// For each list of clauses, one more than the offset of its first record; 0 for a mere cleanup.
    starts: Vec<usize>,
    /// Lists of type numbers, each ending in 0.
    filters: Vec<u32>,
}

impl Actions {
    fn new(handlers: &Handlers) -> Self {
        let mut actions = Self::default();
        let mut offset = 0;
        let mut filter_offset = 0;
        for clauses in &handlers.actions {
            actions.starts.push(if clauses.is_empty() { 0 } else { offset + 1 });
            for (index, clause) in clauses.iter().enumerate() {
                let selector = match clause {
                    Clause::Catch(number) => i64::from(*number),
                    Clause::Cleanup => 0,
                    Clause::Filter(allowed) => {
                        let selector = -1 - filter_offset as i64;
                        actions.filters.extend(allowed.iter().chain(&[0]));
                        filter_offset += 1 + allowed
                            .iter()
                            .map(|&number| gimli::leb128::write::uleb128_size(number.into()))
                            .sum::<usize>();
                        selector
                    }
                };
                actions.records.push((selector, index + 1 < clauses.len()));
                offset += sleb128_size(selector) + 1;
            }
        }
        actions
    }
}
