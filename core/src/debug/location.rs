//! Places in the source. The *main file* is the one that was compiled, as opposed to the headers that it includes.

use crate::ir::{Md, Module};
use crate::prelude::*;
use crate::report::SourcePlace;

/// Where a `DILocation` points, or where a variable, member or function is declared. `None` for line 0.
pub fn source_place(module: &Module, node: Md) -> Option<SourcePlace> {
    let line = positive(module, node, "line")?;
    let file = file_name(module, file_of(module, node)?)?;
    Some(SourcePlace { file, line, column: positive(module, node, "column") })
}

/// A location, and then each call that its code was inlined at. The last is in the function that holds the code.
pub fn inline_chain(module: &Module, location: Md) -> impl Iterator<Item = Md> {
    // Damaged input can make a circle.
    core::iter::successors(Some(location), |&inner| module.md_node(inner, "inlinedAt")).take(module.metadata.count())
}

/// The innermost location of the chain that is on a line of the main file.
pub fn location_in_main_file(module: &Module, location: Md) -> Option<Md> {
    inline_chain(module, location).find(|&link| main_file_line(module, link).is_some())
}

/// The user's own line where code was inlined from a header. If the main file has no part in the chain, the line in
/// the function that holds the code.
pub fn own_place(module: &Module, location: Md) -> Option<SourcePlace> {
    let own = location_in_main_file(module, location).or_else(|| inline_chain(module, location).last())?;
    source_place(module, own)
}

/// The line of a location or declaration, if it is in the main file.
pub fn main_file_line(module: &Module, node: Md) -> Option<u32> {
    let line = positive(module, node, "line")?;
    unit_of_file(module, file_of(module, node)?)?;
    Some(line)
}

/// The function whose source a location, or a local scope or variable, is in.
pub fn subprogram_of(module: &Module, node: Md) -> Option<Md> {
    let scopes = core::iter::successors(Some(node), |&inner| module.md_node(inner, "scope"));
    scopes.take(module.metadata.count()).find(|&scope| module.md_kind(scope) == "DISubprogram")
}

fn positive(module: &Module, node: Md, key: &str) -> Option<u32> {
    let number = u32::try_from(module.md_int(node, key)?).ok()?;
    (number > 0).then_some(number)
}

/// A `DILocation` has the file of its scope.
fn file_of(module: &Module, node: Md) -> Option<Md> {
    module.md_node(node, "file").or_else(|| module.md_node(module.md_node(node, "scope")?, "file"))
}

/// The files of the compile units. There is one, unless modules were linked.
fn main_files(module: &Module) -> impl Iterator<Item = Md> {
    module.named_metadata("llvm.dbg.cu").filter_map(|unit| module.md_node(unit, "file"))
}

/// The compile unit's own node for a file. clang splits one path into directory and name in more than one way.
fn unit_of_file(module: &Module, file: Md) -> Option<Md> {
    main_files(module).find(|&main| main == file || reversed_path(module, main).eq(reversed_path(module, file)))
}

fn reversed_path(module: &Module, file: Md) -> impl Iterator<Item = &str> {
    let name = match module.md_text(file, "filename").unwrap_or("") {
        "-" => "<stdin>",
        name => name,
    };
    let directory = if is_absolute(name) { "" } else { module.md_text(file, "directory").unwrap_or("") };
    let parts = name.rsplit(['/', '\\']).chain(directory.rsplit(['/', '\\']));
    parts.filter(|part| !matches!(*part, "" | "."))
}

fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.as_bytes().get(1) == Some(&b':')
}

/// A path that opens the file from the directory in which the compiler ran.
fn file_name(module: &Module, file: Md) -> Option<String> {
    let file = unit_of_file(module, file).unwrap_or(file);
    let name = module.md_text(file, "filename")?;
    let directory = module.md_text(file, "directory").unwrap_or("");
    let is_working_directory = main_files(module).any(|main| module.md_text(main, "directory") == Some(directory));
    if is_absolute(name) || directory.is_empty() || is_working_directory {
        return Some(name.to_owned());
    }
    Some(format!("{}/{name}", directory.trim_end_matches('/')))
}
