//! Variables, aliases, and the special arrays that name constructors and what must be kept.

use super::data::{is_zero, needs_relocation, sum_of, write_constant, write_sum, write_zeros};
use super::sections::{Contents, Named, Sections, write_linkage, write_visibility};
use super::signing::is_signing_record;
use super::symbols::Symbols;
use super::writer::Writer;
use crate::call::{Platform, Supported, Unsupported, direct_callee};
use crate::ir::{Base, Const, Global, GlobalId, GlobalKind, Linkage, Module};
use crate::prelude::*;

/// The priority of a constructor that has none.
const DEFAULT_PRIORITY: u64 = 65535;

/// The elements of a special array such as `llvm.used`.
fn elements<'m>(module: &'m Module, symbol: &str) -> &'m [Const] {
    let initializer = module.find_global(symbol).and_then(|id| module.globals[id].variable()?.initializer);
    initializer.map_or(&[], |array| module.constants.parts(array))
}

fn used(module: &Module) -> impl Iterator<Item = GlobalId> {
    elements(module, "llvm.used").iter().filter_map(|&element| direct_callee(module, element.into()))
}

fn contents_of(module: &Module, global: &Global) -> Option<Contents> {
    let Some(variable) = global.variable() else { return global.body().map(|_| Contents::Code) };
    let initializer = variable.initializer?;
    let may_be_zeros = global.section.is_none() && is_zero(module, initializer);
    Some(match (global.thread_local.is_some(), variable.is_constant) {
        (true, _) if may_be_zeros => Contents::ThreadZeros,
        (true, _) => Contents::ThreadData,
        (false, true) if needs_relocation(module, initializer) => Contents::Relocated,
        (false, true) => Contents::Constant,
        (false, false) if may_be_zeros => Contents::Zeros,
        (false, false) => Contents::Data,
    })
}

pub fn survey_sections(module: &Module) -> Sections {
    let mut sections = Sections::default();
    for global in module.globals.ids().map(|id| &module.globals[id]) {
        if let Some((name, contents)) = global.section.and_then(|name| Some((name, contents_of(module, global)?))) {
            let named = sections.named.entry(name).or_insert(Named { contents, is_retained: false });
            named.contents = named.contents.max(contents);
        }
    }
    for section in used(module).filter_map(|id| module.globals[id].section) {
        sections.named.entry(section).and_modify(|named| named.is_retained = true);
    }
    sections
}

/// Anything but a function's definition.
pub fn write_global(out: &mut Writer, symbols: &Symbols<'_>, sections: &Sections, id: GlobalId) -> Supported<()> {
    let module = symbols.module;
    let global = &symbols.module.globals[id];
    let is_for_compiler = module.symbol(id).starts_with("llvm.")
        || is_signing_record(module, id)
        || global.section.is_some_and(|name| module.names[name] == *"llvm.metadata");
    match &global.kind {
        _ if is_for_compiler || global.linkage == Linkage::AvailableExternally => {}
        _ if global.linkage == Linkage::ExternWeak => {
            out.op(if symbols.platform == Platform::Apple { ".weak_reference" } else { ".weak" })
                .push(symbols.name(id))
                .end();
        }
        GlobalKind::Alias(target) => write_alias(out, symbols, id, *target)?,
        GlobalKind::IFunc(_) if symbols.platform == Platform::Apple => {
            return Err(Unsupported::new("an ifunc in Mach-O"));
        }
        GlobalKind::IFunc(resolver) => write_alias(out, symbols, id, *resolver)?,
        GlobalKind::Variable(variable) => {
            if let (Some(initializer), Some(contents)) = (variable.initializer, contents_of(module, global)) {
                write_variable(out, symbols, sections, id, initializer, contents)?;
            }
        }
        GlobalKind::Function(_) => {}
    }
    Ok(())
}

fn write_alias(out: &mut Writer, symbols: &Symbols<'_>, id: GlobalId, target: Const) -> Supported<()> {
    let global = &symbols.module.globals[id];
    let name = symbols.name(id);
    let sum = sum_of(symbols.module, target)?;
    write_linkage(out, symbols, id);
    match (symbols.platform, &global.kind) {
        (Platform::Linux, GlobalKind::IFunc(_)) => out.op(".type").push(name).push(",@gnu_indirect_function").end(),
        (Platform::Apple, _) if sum.number != 0 && matches!(*sum.added, [Base::Global(_)]) => {
            out.op(".alt_entry").push(name).end()
        }
        _ => {}
    }
    write_sum(out.op(".set").push(name).push(", "), symbols, &sum)?;
    out.end();
    Ok(())
}

fn write_variable(
    out: &mut Writer,
    symbols: &Symbols<'_>,
    sections: &Sections,
    id: GlobalId,
    initializer: Const,
    contents: Contents,
) -> Supported<()> {
    let types = &symbols.module.types;
    let global = &symbols.module.globals[id];
    let name = symbols.name(id);
    let size = types.size(global.value_type);
    let is_apple = symbols.platform == Platform::Apple;
    let align = global.align.map_or(types.preferred_align(global.value_type), |align| align.bytes());
    out.end();
    if global.linkage == Linkage::Common {
        write_visibility(out, symbols, id);
        out.line(format_args!(".comm\t{name},{},{}", size.max(1), if is_apple { align.ilog2().into() } else { align }));
        return Ok(());
    }
    if is_apple && contents == Contents::Zeros && (global.linkage == Linkage::External || global.linkage.is_local()) {
        write_linkage(out, symbols, id);
        out.line(format_args!(".zerofill\t__DATA,__bss,{name},{},{}", size.max(1), align.ilog2()));
        return Ok(());
    }
    // Mach-O's symbol for a thread-local names a descriptor, which points at the initial value.
    let template = (is_apple && global.thread_local.is_some()).then(|| format!("l_tlv_init{}", id.as_u32()));
    if let Some(template) = &template {
        out.enter(".section\t__DATA,__thread_vars,thread_local_variables");
        write_linkage(out, symbols, id);
        out.op(".p2align").push("3").end();
        out.label(name);
        out.line(format_args!(".quad\t__tlv_bootstrap, 0, {template}"));
    }
    sections.enter(out, symbols, global, contents)?;
    if template.is_none() {
        write_linkage(out, symbols, id);
    }
    if !is_apple && global.linkage != Linkage::Private {
        out.op(".type").push(name).push(",@object").end();
        out.op(".size").push(name).push(", ").number(size).end();
    }
    if align > 1 {
        out.op(".p2align").number(align.ilog2()).end();
    }
    out.label(template.as_deref().unwrap_or(name));
    write_zeros(out, u64::from(is_apple && size == 0));
    write_constant(out, symbols, initializer)
}

/// What `llvm.global_ctors`, `llvm.global_dtors` and `llvm.used` ask for.
pub fn write_special_arrays(out: &mut Writer, symbols: &Symbols<'_>) -> Supported<()> {
    let module = symbols.module;
    for (symbol, elf, mach_o) in
        [("llvm.global_ctors", "init_array", "mod_init_func"), ("llvm.global_dtors", "fini_array", "mod_term_func")]
    {
        let mut entries: Vec<&[Const]> =
            elements(module, symbol).iter().map(|&entry| module.constants.parts(entry)).collect();
        entries.retain(|entry| entry.len() >= 2 && !is_zero(module, entry[1]));
        entries.order_by_key(|entry| module.as_uint(entry[0]));
        for entry in entries {
            let priority = module.as_uint(entry[0]).filter(|&priority| priority != DEFAULT_PRIORITY);
            let suffix = priority.map(|priority| format!(".{priority}")).unwrap_or_default();
            // The entry goes wherever the variable that it initialises goes.
            let owner = entry.get(2).and_then(|&owner| direct_callee(module, owner.into()));
            let group = owner
                .and_then(|owner| module.globals[owner].comdat)
                .map(|comdat| super::symbols::quoted(module.names[comdat].to_owned()));
            out.enter(&match (symbols.platform, group) {
                (Platform::Apple, _) => format!(".section\t__DATA,__{mach_o},{mach_o}s"),
                (Platform::Linux, Some(group)) => format!(".section\t.{elf}{suffix},\"awG\",@{elf},{group},comdat"),
                (Platform::Linux, None) => format!(".section\t.{elf}{suffix},\"aw\",@{elf}"),
            });
            out.op(".p2align").push("3").end();
            write_constant(out, symbols, entry[1])?;
        }
    }
    if symbols.platform == Platform::Apple {
        for id in used(module) {
            out.op(".no_dead_strip").push(symbols.name(id)).end();
        }
    }
    Ok(())
}
